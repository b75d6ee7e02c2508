"""The pages for the Amiga's chipset. Where a mode lacks a trick, its page shows the nearest thing and says so."""

import functools
import math

import numpy as np
from numpy.typing import NDArray

from retro import Box, Canvas, Color, Font, Mode
from retro.builtin.testcard.page import Page, area, block, plane, write

Indices = NDArray[np.int64]

_BAR_HUES = np.array([(15, 2, 2), (15, 9, 0), (15, 15, 0), (2, 15, 2), (0, 13, 15), (4, 4, 15), (15, 2, 15)])
_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
_CUBE_START, _CUBE_SIDE = 32, 6
_CUBE = np.indices([_CUBE_SIDE] * 3).reshape(3, -1).T * 51
_SPRITE_REGISTERS = [
    color
    for dark, light in [
        ((170, 0, 0), (255, 85, 85)),
        ((0, 170, 0), (85, 255, 85)),
        ((170, 85, 0), (255, 255, 85)),
        ((0, 170, 170), (85, 255, 255)),
    ]
    for color in [(85, 85, 255), dark, light, (255, 255, 255)]
]
_TUNNEL = [(0, 0, 85), (0, 0, 170), (0, 85, 170), (0, 170, 170), (0, 85, 255)]
_FIXED_COLOR_TUNNEL = [(0, 0, 0), (0, 0, 170), (85, 85, 255), (0, 170, 170), (0, 0, 170)]
_TUNNEL_FIRST = 2
_DUSK = (0x001, 0x002, 0x003, 0x004, 0x005, 0x006, 0x107, 0x207, 0x307, 0x407, 0x507, 0x607, 0x706, 0x815, 0x924, 0xA33)


def _banner(canvas: Canvas, box: Box, text: str) -> None:
    """Written many times over, which thickens the strokes; first in blue, for a shadow."""
    weight = box.width // 160, box.height // 140 + 1
    place = box.part(0.1, 0.25, 0.9, 0.75)
    for start, color in ((place.moved(*weight), Color.BLUE), (place, Color.WHITE)):
        for across, down in np.ndindex(weight):
            write(canvas, text, Font.TRIPLEX_FONT, start.moved(across, down), color)


def _copper_bars(canvas: Canvas, box: Box, tick: int) -> None:
    rows, guns = np.arange(box.top, box.bottom + 1), np.zeros((box.height, 3))
    phases = tick / 30 + np.arange(len(_BAR_HUES)) * 0.42
    for bar in np.argsort(np.cos(phases)):
        glow = 1 - abs(np.linspace(-1, 1, box.height) - 0.86 * math.sin(phases[bar])) / 0.13
        lit = glow[glow > 0, None]
        guns[glow > 0] = _BAR_HUES[bar] * np.minimum(1.4 * lit + 0.1, 1) + 9 * lit**4
    colors = np.minimum(guns, 15).astype(int) @ [0x100, 0x10, 1]
    canvas.setcopper(np.column_stack([rows, np.zeros_like(rows), colors]))


def _quilt(canvas: Canvas, box: Box) -> None:
    x, y = plane(canvas, box)
    bright = np.array([12, 14, 10, 11, 9, 13, 15, 7])
    area(canvas, box)[:] = bright[(np.floor(2.5 * (x + y)) + 3 * np.floor(2.5 * (x - y))).astype(int) % len(bright)]


def _spotlight(canvas: Canvas, box: Box) -> NDArray[np.bool_]:
    """True in the shade, over twice the box's width so that the light can move."""
    x, y = plane(canvas, box._replace(right=box.left + 2 * box.width - 1))
    shade = x * x + y * y > 0.8**2
    if not canvas.mode.is_half_brite:
        shade[::2, 1::2] = shade[1::2, ::2] = False
    return shade


def _shade(canvas: Canvas, box: Box, tick: int) -> None:
    # Even steps keep a chequered shade from flickering.
    left = 2 * round(box.width * (0.25 + 0.1 * math.sin(tick / 50)))
    shade, pixels = canvas.cached(_spotlight, box)[:, left : left + box.width], area(canvas, box)
    if canvas.mode.is_half_brite:
        pixels |= shade * np.uint8(32)
    else:
        pixels *= ~shade


def _spectrum(canvas: Canvas, box: Box) -> None:
    """Every hue across, from white at the top to black at the foot."""
    hues = np.clip(abs((np.linspace(0, 6, box.width)[:, None] + [0, 4, 2]) % 6 - 3) - 1, 0, 1)
    light = np.linspace(1, -1, box.height)[:, None, None]
    rgb = hues * (1 - abs(light)) + np.maximum(light, 0)
    ys, xs = np.indices(rgb.shape[:2])
    threshold = _BAYER[ys % 4, xs % 4, None]
    if canvas.mode.is_ham:
        # Each pixel can replace one gun, so red, green and blue take turns.
        levels = (rgb * 15 + 0.4999).astype(int)
        area(canvas, box)[:] = np.array([32, 48, 16])[xs % 3] + levels[ys, xs, xs % 3]
    elif canvas.mode.registers == 256:
        area(canvas, box)[:] = _CUBE_START + (rgb * (_CUBE_SIDE - 1) + threshold).astype(int) @ [36, 6, 1]
    else:
        guns = (rgb > threshold) @ np.array([Color.RED, Color.GREEN, Color.BLUE])
        area(canvas, box)[:] = guns + 8 * (guns > 0)


def _load_cube(canvas: Canvas, box: Box, tick: int) -> None:
    if canvas.mode.registers == 256:
        canvas.setcolors(_CUBE, _CUBE_START)


@functools.cache
def _ball(width: int, height: int) -> Indices:
    """0 outside, and 1 to 3 from shadow to highlight."""
    y, x = np.meshgrid(*((2 * np.arange(side) + 1) / side - 1 for side in (height, width)), indexing="ij")
    return np.where(np.hypot(x, y) < 1, 3 - np.digitize(np.hypot(x + 0.35, y + 0.35), [0.3, 0.95]), 0)


def _colonnade(canvas: Canvas, box: Box) -> None:
    for bay in box.columns(5):
        shaft = bay.part(0.34, 0, 0.66, 1)
        for flute, color in zip(shaft.columns(5), (7, 15, 7, 7, 8), strict=True):
            block(canvas, flute, color)
        for top, bottom in ((0, 0.05), (0.95, 1)):
            block(canvas, bay.part(0.24, top, 0.76, bottom), Color.LIGHTGRAY)


def _orbit(canvas: Canvas, box: Box, tick: int) -> None:
    canvas.setcolors(_SPRITE_REGISTERS, 16)
    canvas.setcopper([(box.top + i * box.height // len(_DUSK), 0, color) for i, color in enumerate(_DUSK)])
    ball = _ball(16, 16 if canvas.mode.height != 350 else 22)  # EGA's rows are flatter, and not doubled
    beach_ball = np.where(ball > 0, ball + np.arange(16) // 4 * 4, 0)
    for number in range(7):
        angle = tick / 60 + number * math.tau / 7
        x = box.center[0] + round(box.width * (0.43 * math.sin(angle) - 0.025))
        y = box.center[1] + round(box.height * (0.3 * math.cos(angle) + 0.08 * math.sin(3 * angle) - 0.04))
        image = beach_ball if number == 6 else ball
        canvas.setsprite(number, x, y, image, attached=number == 6, behind=math.cos(angle) < 0)


def _tunnel(canvas: Canvas, box: Box) -> None:
    x, y = plane(canvas, box)
    turns = np.log(np.hypot(x, y) + 0.02) * 1.6 + np.arctan2(y, x) * 3 / math.tau
    area(canvas, box)[:] = _TUNNEL_FIRST + np.floor(turns * len(_TUNNEL)) % len(_TUNNEL)


def _swarm(canvas: Canvas, box: Box, tick: int) -> None:
    canvas.setcolors(_TUNNEL if canvas.mode.gun_bits else _FIXED_COLOR_TUNNEL, _TUNNEL_FIRST)
    canvas.cyclepalette(_TUNNEL_FIRST, _TUNNEL_FIRST + len(_TUNNEL) - 1, tick // 4)
    height = box.height // 7
    width = round(height / canvas.mode.pixel_aspect)
    bob = np.array([0, Color.LIGHTRED, Color.YELLOW, Color.WHITE], np.uint8)[_ball(width, height)]
    times = tick / 70 + np.arange(18)[:, None] * 0.11
    canvas.setviewport(*box)
    canvas.putbobs(((0.5 + 0.47 * np.sin(times * [2, 3])) * [box.width - width, box.height - height]).astype(int), bob)
    canvas.setfade(1 - abs(tick % 480 - 440) / 40)


def _on_amiga(real: str, otherwise: str, mode: Mode) -> str:
    return real if mode.is_amiga else otherwise


PAGES = (
    Page(
        "Copper bars",
        functools.partial(_on_amiga, "One register, rewritten on every row", "No copper here: dithered instead"),
        lambda canvas, box: _banner(canvas, box, "Copper"),
        _copper_bars,
    ),
    Page(
        "Half-Brite",
        lambda mode: "A sixth plane halves every colour" if mode.is_half_brite else "Only in amiga-ehb: chequered here",
        _quilt,
        _shade,
    ),
    Page(
        "Hold-and-modify",
        lambda mode: "Any of 4096 colours from six planes" if mode.is_ham else "Only in amiga-ham: dithered here",
        _spectrum,
        _load_cube,
    ),
    Page(
        "Sprites",
        functools.partial(_on_amiga, "Six sprites and an attached pair", "No sprite hardware here: imitated"),
        _colonnade,
        _orbit,
    ),
    Page("Bobs", lambda _: "Masked bobs, colour cycling and a fade", _tunnel, _swarm),
)
