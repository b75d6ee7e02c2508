"""`retro list`. It imports neither numba nor pyglet."""

import argparse

from retro.errors import CartridgeError
from retro.machine.loading import installed, load_installed
from retro.reporting import print_table, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(given: argparse.Namespace) -> None:
    rows = []
    for name, point in installed().items():
        try:
            cartridge = load_installed(point)
        except CartridgeError as error:
            say(str(error))
        else:
            rows.append((name, cartridge.title, cartridge.mode))
    print_table(rows)
