"""`retro modes`."""

import argparse

from retro.reporting import print_table
from retro.video.modes import MODES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(given: argparse.Namespace) -> None:
    print_table([(mode.name, f"{mode.width}x{mode.height}", f"colours: {mode.summary}") for mode in MODES.values()])
