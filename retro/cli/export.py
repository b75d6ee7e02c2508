"""`retro export`."""

import argparse
import importlib.util
import re
import tempfile
from pathlib import Path

from retro.capture.outputs import writing
from retro.cli import flags
from retro.cli.standalone import CARTRIDGE_FOLDER
from retro.errors import RetroError
from retro.export.bundle import Bundle
from retro.export.contents import files_beside, imported_by
from retro.host.startup.garbage import resume_collection
from retro.machine.library import CartridgeFile, find_point, is_file_name, load_installed
from retro.reporting import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cartridge", help="one of `retro list`, or a FILE.py, whose folder goes with it")
    parser.add_argument("--to", type=flags.path, required=True, metavar="FOLDER", help="where to put the program")


def run(given: argparse.Namespace) -> None:
    resume_collection()
    file = flags.path(given.cartridge) if is_file_name(given.cartridge) else None
    if file:
        CartridgeFile(file).load()
        beside, name = files_beside(file), file.stem
    else:
        load_installed(point := find_point(given.cartridge))
        name = point.name.lower()
    if importlib.util.find_spec("PyInstaller") is None:
        raise RetroError('exporting needs PyInstaller: in the project\'s folder, pip install ".[export]"')
    with writing(given.to):
        given.to.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".export-", dir=given.to) as work:
            bundle = Bundle(re.sub(r"[^\w-]", "_", name), Path(work))
            bundle.check_place(given.to)
            bundle.add_package("retro")
            if file:
                say(f"taking {len(beside)} file{'s' * (len(beside) > 1)} from {file.parent}")
                _add_file(bundle, file, beside)
            else:
                bundle.add_package(point.module.partition(".")[0], point.dist.name if point.dist else None)
            say("building; it takes a minute or two")
            played = file.name if file else name
            bundle.build(f"from retro.cli.standalone import main\n\nraise SystemExit(main({played!r}))\n")
            print(bundle.move_to(given.to))


def _add_file(bundle: Bundle, file: Path, beside: list[Path]) -> None:
    """Its code stays as source, and so finds its art by `__file__` as it did."""
    bundle.add_files(file.parent, beside, CARTRIDGE_FOLDER)
    imported = imported_by(path for path in beside if path.suffix == ".py")
    packages = {name.partition(".")[0] for name in imported}
    neighbours = {path.relative_to(file.parent).parts[0].removesuffix(".py") for path in beside if path.suffix == ".py"}
    if "games" in packages - neighbours:
        bundle.add_package("games")
    bundle.add_imports({name for name in imported if name.partition(".")[0] not in {"retro", "pytest", *neighbours}})
