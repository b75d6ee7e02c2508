"""`retro list`, `retro modes` and `retro --version`. None of them imports numba or pyglet."""

import sys
from collections.abc import Sequence
from importlib import metadata

from retro.errors import CartridgeError
from retro.machine.library import installed, load_installed
from retro.reporting import say
from retro.video.modes import MODES


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    encoding = sys.stdout.encoding or "ascii"
    for row in rows:
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        print(line.encode(encoding, "replace").decode(encoding))


def print_list() -> None:
    rows = []
    for name, point in installed().items():
        try:
            cartridge = load_installed(point)
        except CartridgeError as error:
            say(str(error))
        else:
            rows.append((name, cartridge.title, cartridge.mode))
    _print_table(rows)


def print_modes() -> None:
    _print_table([(mode.name, f"{mode.width}x{mode.height}", f"colours: {mode.summary}") for mode in MODES.values()])


def print_version() -> None:
    print("retro", metadata.version("retro-bgi"))
