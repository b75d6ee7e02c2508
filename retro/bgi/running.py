"""Running a classic program's file, on a PC of the caller's choosing."""

import runpy
import sys
from pathlib import Path

from retro.bgi.computer import Computer, using


def run_program(path: Path, computer: Computer) -> dict[str, object]:
    """As `python FILE` would. Returns the program's globals."""
    argv, search_path = sys.argv, sys.path.copy()
    sys.argv = [str(path)]
    sys.path.append(str(path.absolute().parent))  # last, so that a file named like a library cannot replace it
    try:
        with using(computer):
            return runpy.run_path(str(path), run_name="__main__")
    finally:
        sys.argv, sys.path[:] = argv, search_path
