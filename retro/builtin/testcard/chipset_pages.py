"""The pages for the Amiga's chipset. Where a mode lacks a trick, its page shows the nearest thing and says so."""

import functools
import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro import CLEAR, Bob, Box, Canvas, Color, Mode
from retro.builtin.testcard.page import Page

Indices = NDArray[np.int64]

_BAR_HUES = np.array([(15, 2, 2), (15, 9, 0), (15, 15, 0), (2, 15, 2), (0, 13, 15), (4, 4, 15), (15, 2, 15)])
_LUMA = np.array([0.3, 0.59, 0.11])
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
_QUILT = ("light red", "yellow", "light green", "light cyan", "light blue", "light magenta", "white", "light gray")
_TUNNEL_FIRST = 2
_DUSK = (0x001, 0x002, 0x003, 0x004, 0x005, 0x006, 0x107, 0x207, 0x307, 0x407, 0x507, 0x607, 0x706, 0x815, 0x924, 0xA33)


def _banner(canvas: Canvas, box: Box) -> None:
    (x, y), (across, down) = box.center, canvas.dot
    for ink, depth in (("banner", 3), ("white", 0)):
        if letters := canvas.strokes("Copper", box.width * 4 // 5, box.height // 3, ink):
            edged = letters.outlined(canvas.ink["black"]) if canvas.mode.fixed_colors else letters
            canvas.put(edged, x + depth * across, y + depth * down - box.height // 20)


def _copper_bars(canvas: Canvas, box: Box, tick: int) -> None:
    rows, guns = np.arange(box.top, box.bottom + 1), np.zeros((box.height, 3))
    phases = tick / 30 + np.arange(len(_BAR_HUES)) * 0.42
    for bar in np.argsort(np.cos(phases)):
        glow = 1 - abs(np.linspace(-1, 1, box.height) - 0.86 * math.sin(phases[bar])) / 0.13
        lit = glow[glow > 0, None]
        guns[glow > 0] = _BAR_HUES[bar] * np.minimum(1.4 * lit + 0.1, 1) + 9 * lit**4
    if canvas.mode.fixed_colors:
        canvas.paint(box, "brightness", guns.mean(axis=1, keepdims=True) / 14)
        _banner(canvas, box)
    colors = np.minimum(guns, 15).astype(int) @ [0x100, 0x10, 1]
    canvas.setcopper(np.column_stack([rows, np.zeros_like(rows), colors]))


def _quilt(canvas: Canvas, box: Box) -> None:
    x, y = canvas.plane(box)
    patch = (np.floor(2.5 * (x + y)) + 3 * np.floor(2.5 * (x - y))).astype(int)
    canvas.put(canvas.shade(_QUILT, 0, patch % len(_QUILT)), box.left, box.top)


def _dithered(canvas: Canvas, share: ArrayLike) -> NDArray[np.bool_]:
    return canvas.shade("white", 0, cover=share).mask


def _spotlight(canvas: Canvas, box: Box) -> NDArray[np.bool_]:
    """True in the shade, over twice the box's width so that the light can move."""
    x, y = canvas.plane(box._replace(right=box.left + 2 * box.width - 1))
    shade = x * x + y * y > 0.8**2
    # Patterns would hide a chequer, so in a mode that needs them the shade is black.
    return shade if canvas.mode.is_half_brite or canvas.mode.fixed_colors else _dithered(canvas, shade / 2)


def _shade(canvas: Canvas, box: Box, tick: int) -> None:
    # Even steps keep a chequered shade from flickering.
    left = 2 * round(box.width * (0.25 + 0.1 * math.sin(tick / 50)))
    shade, pixels = canvas.cached(_spotlight, box)[:, left : left + box.width], canvas.pixels[box.slices]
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
    if canvas.mode.is_ham:
        # Each pixel can replace one gun, so red, green and blue take turns.
        levels = (rgb * 15 + 0.4999).astype(int)
        canvas.pixels[box.slices] = np.array([32, 48, 16])[xs % 3] + levels[ys, xs, xs % 3]
    elif canvas.mode.registers == 256:
        canvas.pixels[box.slices] = _CUBE_START + _in_steps(canvas, rgb, _CUBE_SIDE - 1) @ [36, 6, 1]
    elif canvas.mode.fixed_colors:
        canvas.paint(box, "brightness", rgb @ _LUMA)
    else:
        guns = _in_steps(canvas, rgb, 1) @ np.array([Color.RED, Color.GREEN, Color.BLUE])
        canvas.pixels[box.slices] = guns + 8 * (guns > 0)


def _in_steps(canvas: Canvas, rgb: NDArray[np.float64], steps: int) -> Indices:
    """Each gun as a whole number up to `steps`, dithered."""
    shares, wholes = np.modf(rgb * steps)
    return wholes.astype(np.int64) + np.dstack([_dithered(canvas, shares[..., gun]) for gun in range(3)])


def _load_cube(canvas: Canvas, box: Box, tick: int) -> None:
    if canvas.mode.registers == 256:
        canvas.setcolors(_CUBE, _CUBE_START)


def _ball(canvas: Canvas, width: int, height: int) -> Indices:
    """0 outside, and 1 to 3 from shadow to highlight."""
    y, x = np.meshgrid(*((2 * np.arange(side) + 1) / side - 1 for side in (height, width)), indexing="ij")
    return np.where(np.hypot(x, y) < 1, 3 - np.digitize(np.hypot(x + 0.35, y + 0.35), [0.3, 0.95]), 0)


def _colonnade(canvas: Canvas, box: Box) -> None:
    for bay in box.columns(5):
        shaft = bay.part(0.34, 0, 0.66, 1)
        for flute, color in zip(
            shaft.columns(5), ("light gray", "white", "light gray", "light gray", "dark gray"), strict=True
        ):
            canvas.fill(flute, color)
        for top, bottom in ((0, 0.05), (0.95, 1)):
            canvas.fill(bay.part(0.24, top, 0.76, bottom), "light gray")


def _orbit(canvas: Canvas, box: Box, tick: int) -> None:
    canvas.setcolors(_SPRITE_REGISTERS, 16)
    canvas.setcopper([(box.top + i * box.height // len(_DUSK), 0, color) for i, color in enumerate(_DUSK)])
    ball_height = 22 if 300 < canvas.mode.height < 400 else 16  # these rows are flat, and not doubled
    ball = canvas.cached(_ball, 16, ball_height)
    beach_ball = np.where(ball > 0, ball + np.arange(16) // 4 * 4, 0)
    for number in range(7):
        angle = tick / 60 + number * math.tau / 7
        x = box.center[0] + round(box.width * (0.43 * math.sin(angle) - 0.025))
        y = box.center[1] + round(box.height * (0.3 * math.cos(angle) + 0.08 * math.sin(3 * angle) - 0.04))
        image = beach_ball if number == 6 else ball
        canvas.setsprite(number, x, y, image, attached=number == 6, behind=math.cos(angle) < 0)


def _tunnel_rings(canvas: Canvas, box: Box) -> Indices:
    x, y = canvas.plane(box)
    turns = np.log(np.hypot(x, y) + 0.02) * 1.6 + np.arctan2(y, x) * 3 / math.tau
    return np.asarray(np.floor(turns * len(_TUNNEL)) % len(_TUNNEL), np.int64)


def _tunnel(canvas: Canvas, box: Box) -> None:
    canvas.pixels[box.slices] = _TUNNEL_FIRST + canvas.cached(_tunnel_rings, box)


def _patterned_tunnel(canvas: Canvas, box: Box, turn: int) -> Bob:
    """With no registers to cycle, each step is a picture of its own."""
    return canvas.shade("brightness", np.roll((0, 0.1, 0.22, 0.33, 0.15), turn)[canvas.cached(_tunnel_rings, box)])


def _fireball(canvas: Canvas, width: int, height: int) -> Bob:
    ball = canvas.shade((None, "light red", "yellow", "white"), 0, _ball(canvas, width, height))
    return ball.outlined(canvas.ink["black"])


def _swarm(canvas: Canvas, box: Box, tick: int) -> None:
    if canvas.mode.fixed_colors:
        canvas.put(canvas.cached(_patterned_tunnel, box, tick // 4 % len(_TUNNEL)), box.left, box.top)
    canvas.setcolors(_TUNNEL if canvas.mode.gun_bits else _FIXED_COLOR_TUNNEL, _TUNNEL_FIRST)
    canvas.cyclepalette(_TUNNEL_FIRST, _TUNNEL_FIRST + len(_TUNNEL) - 1, tick // 4)
    height = box.height // 7
    width = round(height / canvas.mode.pixel_aspect)
    bob = canvas.cached(_fireball, width, height).image
    times = tick / 70 + np.arange(18)[:, None] * 0.11
    canvas.setviewport(*box)
    canvas.putbobs(
        ((0.5 + 0.47 * np.sin(times * [2, 3])) * [box.width - width, box.height - height]).astype(int), bob, CLEAR
    )
    canvas.setfade(1 - abs(tick % 480 - 440) / 40)


def _on_amiga(real: str, otherwise: str, mode: Mode) -> str:
    return real if mode.is_amiga else otherwise


PAGES = (
    Page(
        "Copper bars",
        functools.partial(_on_amiga, "One register, rewritten on every row", "No copper here: dithered instead"),
        _banner,
        _copper_bars,
    ),
    Page(
        "Half-Brite",
        lambda mode: "A sixth plane halves every colour" if mode.is_half_brite else "Only in amiga-ehb: imitated here",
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
