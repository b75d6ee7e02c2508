"""`retro compose`: a ProTracker module from each score."""

import argparse
from pathlib import Path

from retro.audio.music import Music
from retro.capture.outputs import write_output
from retro.errors import InputError
from retro.formats.sound.protracker import parse_module
from retro.formats.sound.score import compose


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scores", nargs="+", type=Path, metavar="SCORE.toml", help="a tune, as docs/sound.md explains")
    parser.add_argument("--to", type=Path, metavar="FILE.mod", help="where to write it (default: beside the score)")


def run(given: argparse.Namespace) -> None:
    if given.to and len(given.scores) > 1:
        raise InputError("--to names one module, so it takes one score")
    for score in given.scores:
        module, path = compose(score), given.to or score.with_suffix(".mod")
        if path.exists() and path.samefile(score):
            raise InputError(f"{path} is the score itself; give the module another name with --to")
        write_output(path, module)
        print(f"wrote {path}: {Music(parse_module(module)).seconds:.1f} seconds")
