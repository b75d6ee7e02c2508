"""2,000 moving sprites from a sheet, at float places on a canvas, against pygame-ce and Pyxel."""

import os

import numpy as np
from PIL import Image

from retro import Canvas, load_image
from tests.benchmarks.timing import duration, race, table

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
import pyxel

COUNT, SIDE, CELLS = 2000, 16, 64
RIVALS = ("retro", "pygame-ce", "Pyxel")
EACH = "for x, y, cell, angle, scale in sprites: "
# pygame-ce turns a copy, and so has to be told where its middle goes.
PYGAME_TURNED = (
    "image = pygame.transform.rotate({}, angle); pg.blit(image, (x + 8 - image.width / 2, y + 8 - image.height / 2))"
)
CALLS = {
    "plain": (
        "canvas.putbob(x, y, cells[cell])",
        "pg.blit(pg_cells[cell], (x, y))",
        "px.blt(x, y, px_sheet, cell * 16, 0, 16, 16, 0)",
    ),
    "turned": (
        "canvas.putbob(x, y, cells[cell], angle=angle)",
        PYGAME_TURNED.format("pg_cells[cell]"),
        "px.blt(x, y, px_sheet, cell * 16, 0, 16, 16, 0, rotate=angle)",
    ),
    "turned and scaled": (
        "canvas.putbob(x, y, cells[cell], angle=angle, scale=scale)",
        PYGAME_TURNED.format("pygame.transform.scale_by(pg_cells[cell], scale)"),
        "px.blt(x, y, px_sheet, cell * 16, 0, 16, 16, 0, rotate=angle, scale=scale)",
    ),
}


def surfaces(mode):
    """Everything that the statements use, by name. The sprites are discs of fifteen colours."""
    chance, canvas = np.random.default_rng(1), Canvas(mode)
    size = canvas.mode.width, canvas.mode.height
    disc = np.hypot(*np.mgrid[:SIDE, :SIDE] - (SIDE - 1) / 2) < SIDE / 2
    indices = (np.tile(disc, CELLS) * chance.integers(1, 16, (SIDE, SIDE * CELLS))).astype(np.uint8)
    colors = Canvas("vga").getcolors()
    sheet = load_image(Image.fromarray(np.dstack([colors[indices], (indices > 0) * np.uint8(255)])))

    pg, pg_sheet = pygame.Surface(size, depth=8), pygame.Surface(indices.shape[::-1], depth=8)
    pygame.surfarray.blit_array(pg_sheet, indices.T)
    pg_sheet.set_colorkey(0)
    px_sheet = pyxel.Image(SIDE * CELLS, SIDE)
    px_sheet.set(0, 0, ["".join(f"{index:x}" for index in row) for row in indices])
    columns = (
        *(chance.uniform(-SIDE, side, COUNT) for side in size),
        chance.integers(CELLS, size=COUNT),
        chance.uniform(0, 360, COUNT),
        chance.uniform(0.5, 2, COUNT),
    )
    return {
        "sprites": list(zip(*(column.tolist() for column in columns), strict=True)),
        "canvas": canvas,
        "cells": sheet.cells(SIDE, SIDE),
        "pygame": pygame,
        "pg": pg,
        "pg_cells": [pg_sheet.subsurface(cell * SIDE, 0, SIDE, SIDE).copy() for cell in range(CELLS)],
        "px": pyxel.Image(*size),
        "px_sheet": px_sheet,
    }


def rows():
    for mode in ("vga256", "vga", "cga1"):
        names = surfaces(mode)
        for call, statements in CALLS.items():
            times = race({rival: EACH + one for rival, one in zip(RIVALS, statements, strict=True)}, names)
            ours, *theirs = times.values()
            yield mode, call, *map(duration, times.values()), f"{min(theirs) / ours:.2f}x"


def main():
    table(["Mode", f"{COUNT:,} sprites", *RIVALS, "Against the faster"], rows())


if __name__ == "__main__":
    main()
