"""Slab letters of hot metal. The game's name has a bomb for its O."""

import numpy as np

from games.vgabomb.art.view import Mask, View
from games.vgabomb.rules.field import Point
from retro import CLEAR, Bob, Box, Canvas

# Outlines on a grid ten high, as x,y pairs. Any after the first are holes.
_LETTERS = {
    "V": ("0,10 3,10 4.5,4 6,10 9,10 6,0 3,0",),
    "G": ("1.5,10 8,10 8,7.6 3,7.6 3,2.4 5.4,2.4 5.4,3.8 4.4,3.8 4.4,5.8 8,5.8 8,0 1.5,0 0,1.5 0,8.5",),
    "A": ("0,0 3,10 6,10 9,0 6.2,0 5.8,1.7 3.2,1.7 2.8,0", "3.8,3.9 4.5,6.8 5.2,3.9"),
    "B": (
        "0,0 0,10 6.3,10 7.7,8.6 7.7,6.2 6.7,5.2 8,4 8,1.4 6.6,0",
        "3,6.2 3,7.9 5,7.9 5,6.2",
        "3,2.1 3,4 5.2,4 5.2,2.1",
    ),
    "M": ("0,0 0,10 3,10 5,6 7,10 10,10 10,0 7.3,0 7.3,5.2 5,1.2 2.7,5.2 2.7,0",),
    "I": ("0,0 0,10 3,10 3,0",),
    "C": ("1.5,10 8,10 8,7.4 3,7.4 3,2.6 8,2.6 8,0 1.5,0 0,1.5 0,8.5",),
    "T": ("0,10 9,10 9,7.4 6,7.4 6,0 3,0 3,7.4 0,7.4",),
    "O": ("1.5,10 7.5,10 9,8.5 9,1.5 7.5,0 1.5,0 0,1.5 0,8.5", "3,2.6 3,7.4 6,7.4 6,2.6"),
    "R": ("0,0 0,10 6.6,10 8,8.6 8,5.2 6.6,4 8.4,0 5.2,0 3.8,3.4 3,3.4 3,0", "3,5.8 3,7.8 5.2,7.8 5.2,5.8"),
    "Y": ("0,10 3.2,10 4.7,6.6 6.2,10 9.4,10 6.2,4 6.2,0 3.2,0 3.2,4",),
}

Word = tuple[tuple[str, float], ...]
"""Each letter, and how far along it stands."""

VICTORY: Word = (("V", 3), ("I", 13), ("C", 17.4), ("T", 26.4), ("O", 36.2), ("R", 46.5), ("Y", 55.2))
_NAME: Word = (("V", 0), ("G", 9.6), ("A", 18.2), ("B", 28), ("M", 48.2), ("B", 59.4))
_UNIT = 20
_CORNER = Point(120, 680)
_BOMB = Point(_CORNER.x + 42.1 * _UNIT, _CORNER.y + 4.9 * _UNIT)
_BOMB_RADIUS = 5.2 * _UNIT
_SPARK = Point(_BOMB.x + 100, _BOMB.y + 142)
_RAYS = ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0.2), (-0.5, -0.8), (0.1, -1), (0.7, -0.7), (0.9, 0.4))


def draw_word(canvas: Canvas, word: Word) -> None:
    letters = canvas.bob(_paint_faces, word)
    x, y = canvas.box().center
    left, top = x - letters.x, y - letters.y
    box = Box(left, top, left + letters.image.shape[1] - 1, top + len(letters.image) - 1)
    canvas.gradient(box, "logo", 1, 0, where=letters.mask)
    canvas.put(canvas.bob(_paint_edges, word), x, y)


def draw_logo(canvas: Canvas, pose: int) -> None:
    view = View(canvas)
    draw_word(canvas, _NAME)
    for ray, (across, up) in enumerate(_RAYS):
        length = 14 + 5 * ((pose + ray) * (ray + 2) % 5)
        view.line(_SPARK, (_SPARK.x + across * length, _SPARK.y + up * length), canvas.tone("fire", 0.5 + ray % 2 / 4))
    view.disc(*_SPARK, 9, canvas.tone("fire", 0.75))
    view.disc(*_SPARK, 5, canvas.ink["white"])


def _paint_faces(canvas: Canvas, word: Word) -> None:
    view, white = View(canvas), canvas.ink["white"]
    for letter, left in word:
        for number, outline in enumerate(_LETTERS[letter]):
            corners = [[float(value) for value in pair.split(",")] for pair in outline.split()]
            placed = ((_CORNER.x + (left + x) * _UNIT, _CORNER.y + y * _UNIT) for x, y in corners)
            view.polygon(placed, canvas.ink["black"] if number else white)
    canvas.pixels[canvas.pixels != white] = CLEAR


def _paint_edges(canvas: Canvas, word: Word) -> None:
    """All but the letters' faces, whose gradient cannot travel in a bob."""
    view = View(canvas)
    _paint_faces(canvas, word)
    top, foot = view.pixel(0, _CORNER.y + 11 * _UNIT)[1], view.pixel(0, _CORNER.y - 2 * _UNIT)[1]
    pixels = canvas.pixels[top:foot]
    face: Mask = pixels != CLEAR

    def moved(across: int, down: int) -> Mask:
        return np.roll(face, (down, across), axis=(0, 1))

    depth = round(18 * view.down)
    sides = [moved(round(step * view.across / view.down), step) for step in range(depth + 1)]
    solid = np.logical_or.reduce(sides)
    canvas.put(Bob(np.where(solid, 0, CLEAR).astype(np.uint8)).outlined(canvas.ink["black"]), 0, top)
    for step in range(depth - 1, 1, -1):
        pixels[sides[step]] = canvas.tone("scarlet", 0.15 - 0.15 * step / depth)
    pixels[sides[1]] = canvas.ink["black"]
    pixels[face] = CLEAR
    pixels[face & ~moved(-1, -1)] = canvas.ink["left"]
    pixels[face & ~moved(1, 1)] = canvas.ink["white"]
    if word is _NAME:
        _paint_bomb(view)


def _paint_bomb(view: View) -> None:
    canvas, black = view.canvas, view.canvas.ink["black"]
    neck = ((22, 88), (42, 124), (82, 102), (62, 66))
    view.polygon(((_BOMB.x + x, _BOMB.y + y) for x, y in neck), canvas.tone("iron", 0.5), black)
    for thickness in (0, 3, 6):
        canvas.setcolor(canvas.tone("wood", 0.9) if thickness else black)
        fuse = ((60, 114), (68, 134), (82, 144), (100, 142))
        canvas.drawpoly([view.pixel(_BOMB.x + x, _BOMB.y + y + thickness) for x, y in fuse])
    box = view.around(_BOMB, _BOMB_RADIUS, _BOMB_RADIUS)
    xs, ys = ((along - middle) / _BOMB_RADIUS for along, middle in zip(view.grid(box), _BOMB, strict=True))
    from_middle = xs * xs + ys * ys
    gleam = np.maximum(1.1 - np.sqrt((xs + 0.4) ** 2 + (ys - 0.42) ** 2), 0)
    glow = (from_middle - 0.72) * 2.4 * np.clip(xs - ys - 0.3, 0, 1)  # From the letters, on its dark side.
    light = np.where(glow > 0.12, glow, gleam * (0.25 + 0.65 * gleam * gleam))
    ball = canvas.shade(("smoke", "fire"), light, glow > 0.12, cover=from_middle < 0.95, still=True)
    canvas.put(ball.outlined(canvas.tone("iron", 0.22)), box.left, box.top)
