"""Writes the API reference, from the docstrings, to build/reference/index.html. It needs the `docs` extra."""

from pathlib import Path

import pdoc

PUBLIC_MODULES = ("retro", "retro.bgi", "retro.conio", "retro.stdlib", "retro.pascal", "games.darts")
FOLDER = Path(__file__).parents[1] / "build" / "reference"

if __name__ == "__main__":
    pdoc.render.configure(show_source=False)
    pdoc.pdoc(*PUBLIC_MODULES, output_directory=FOLDER)
    print(FOLDER / "index.html")
