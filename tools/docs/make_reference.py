"""Writes the API reference, from the docstrings, to build/reference/index.html. It needs the `docs` extra."""

import pdoc

from tools import ROOT

PUBLIC_MODULES = ("retro", "retro.bgi", "retro.conio", "retro.stdlib", "retro.pascal", "games.darts")
FOLDER = ROOT / "build" / "reference"

if __name__ == "__main__":
    pdoc.render.configure(show_source=False)
    pdoc.pdoc(*PUBLIC_MODULES, output_directory=FOLDER)
    print(FOLDER / "index.html")
