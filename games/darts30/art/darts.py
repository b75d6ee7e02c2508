"""A dart of any length, at any angle."""

import math

import numpy as np

from games.darts30.art.colors import SEAT_INKS
from games.darts30.art.surfaces import profile
from retro import Bob, Canvas

# For a dart of length 1, from its tip: how far along, and how far out from its axis.
_OUTLINE = (
    (0, 0.002), (0.19, 0.01), (0.2, 0.02), (0.26, 0.042), (0.44, 0.042), (0.51, 0.022), (0.63, 0.014),
    (0.8, 0.135), (1, 0.155),
)  # fmt: skip
_BARREL, _SHAFT, _FLIGHT = 0.2, 0.51, 0.64
_GRIPS, _GRIP_PITCH = (0.28, 0.43), 0.03

_SHADOW_DEGREES = -62


def dart(canvas: Canvas, length: float, degrees: float, seat: int) -> Bob:
    """Anchored at its tip. `length` is in pixels across, and the tail points `degrees` anticlockwise from the right."""
    return canvas.cached(_dart, round(length), round(degrees), seat)


def _dart(canvas: Canvas, length: int, degrees: int, seat: int) -> Bob:
    aspect = canvas.mode.pixel_aspect
    cos, sin = (round(function(math.radians(degrees)), 4) for function in (math.cos, math.sin))
    columns, rows = (
        np.arange(math.floor((min(reach, 0) - 0.17) * scale) - 1, math.ceil((max(reach, 0) + 0.17) * scale) + 2)
        for reach, scale in ((cos, length), (-sin, length * aspect))
    )
    x, y = (columns / length).astype(np.float32), (rows[:, None] / (-length * aspect)).astype(np.float32)
    along, out = x * cos + y * sin, (y * cos - x * sin) * (1 if cos + 0.6 * sin > 0 else -1)
    pixel = max(abs(sin), abs(cos) / aspect) / length
    half_width = np.maximum(profile(along, _OUTLINE), pixel / 2)
    is_solid = (abs(out) <= half_width) & (along >= 0) & (along <= 0.92 + 0.55 * abs(out))

    is_groove = (along > _GRIPS[0]) & (along < _GRIPS[1]) & (along % _GRIP_PITCH < _GRIP_PITCH / 3) & (length > 70)
    metal = 0.95 - 0.5 * abs(out / half_width - 0.35) - 0.3 * is_groove
    # The second player's flights are barred, which tells them apart without colour.
    is_barred = (abs(along - 0.8 - abs(out) * 0.45) < 0.03) & bool(seat)
    vanes = np.where(out > 0, 0.62 + out, 0.52 + out) - 0.3 * (abs(out) < pixel / 2) * (length > 30) - 0.6 * is_barred
    is_flight = along > _FLIGHT
    which = np.where(is_flight, 2, (along > _BARREL) & (along < _SHAFT))
    ramps = "steel", "brass", f"{SEAT_INKS[seat]} flight"
    bob = canvas.shade(ramps, np.where(is_flight, vanes, metal), which, cover=is_solid)
    return bob.anchored(-int(columns[0]), -int(rows[0])).outlined(canvas.ink["black"])


def put_on_board(canvas: Canvas, bob: Bob, place: tuple[int, int]) -> None:
    """With few colours the beds are dots, among which a thin black edge would be lost."""
    canvas.outline(bob, *place, "black")
    canvas.put(bob, *place)


def cast_shadow(canvas: Canvas, tip: tuple[int, int], length: float) -> None:
    """A short smudge that fades from the tip. A shadow with a dart's outline would be counted as a dart."""
    canvas.shadow(canvas.cached(_smudge, round(0.42 * length)), *tip)


def _smudge(canvas: Canvas, length: int) -> Bob:
    rows = round(length * canvas.mode.pixel_aspect)
    x, y = np.arange(length) / length, -np.arange(rows)[:, None] / rows
    cos, sin = (round(function(math.radians(_SHADOW_DEGREES)), 4) for function in (math.cos, math.sin))
    along, out = x * cos + y * sin, y * cos - x * sin
    cover = 1.5 * (1 - along) * (1 - (out / (0.07 + 0.17 * along)) ** 2)
    return canvas.shade("black", 0, cover=cover)


def put_with_shadow(canvas: Canvas, tip: tuple[int, int], length: float, degrees: float, seat: int) -> None:
    cast_shadow(canvas, tip, length)
    put_on_board(canvas, dart(canvas, length, degrees, seat), tip)
