"""The arsenal's shells, at any size: turned on a lathe, or heaped from balls."""

from typing import NamedTuple

import numpy as np

from games.vgabomb.rules.shells import BALL, CLUSTER, EARTH, FLAK, HEAVY, ROLLER, Shell
from retro import Bob, Canvas, grain

_RAMPS = ("iron", "gold", "scarlet", "wood", "silver", "stone")
_IRON, _BRASS, _RED, _WOOD, _SILVER, _STONE = range(len(_RAMPS))


class _Turned(NamedTuple):
    """Heights and radii are shares of the tallest shell's height."""

    ramp: int
    outline: tuple[tuple[float, float], ...]


class _Ball(NamedTuple):
    ramp: int
    x: float
    y: float
    radius: float


def _band(ramp: int, foot: float, top: float, radius: float) -> _Turned:
    return _Turned(ramp, ((foot, radius), (top, radius)))


_STUDS = ((1, 0), (0.71, 0.71), (0, 1), (-0.71, 0.71), (-1, 0), (-0.71, -0.71), (0.71, -0.71))
_GRAPES = (
    *((x, 0.16) for x in (-0.15, 0.15, 0)),
    *((x, 0.31) for x in (-0.16, 0.16, -0.075, 0.075)),
    *((x, 0.46) for x in (-0.15, 0.15, 0)),
    *((x, 0.61) for x in (-0.075, 0.075)),
)
_PARTS: dict[Shell, tuple[_Turned | _Ball, ...]] = {
    BALL: (_Ball(_IRON, 0, 0.3, 0.3),),
    ROLLER: (
        _Turned(_WOOD, ((0, 0.22), (0.09, 0.17))),
        *(_Ball(_SILVER, 0.26 * x, 0.33 + 0.26 * y, 0.05) for x, y in _STUDS),
        _Ball(_RED, 0, 0.33, 0.26),
        _Ball(_SILVER, 0.02, 0.32, 0.055),
    ),
    EARTH: (
        *(_Ball(_STONE, x, y, 0.09) for x, y in ((0.02, 0.69), (-0.1, 0.63), (0.11, 0.63))),
        _Turned(_WOOD, ((0, 0.2), (0.12, 0.245), (0.31, 0.27), (0.5, 0.245), (0.62, 0.2))),
        *(_band(_IRON, foot, foot + 0.05, radius) for foot, radius in ((0.04, 0.23), (0.53, 0.23))),
        *(_band(_IRON, foot, foot + 0.035, 0.268) for foot in (0.18, 0.405)),
    ),
    FLAK: (
        _Turned(_SILVER, ((0.4, 0.125), (0.66, 0.125), (0.75, 0.1), (0.82, 0.06))),
        _Turned(_BRASS, ((0.81, 0.07), (0.85, 0.06), (0.92, 0.015))),
        _band(_RED, 0.55, 0.61, 0.127),
        _Turned(_BRASS, ((0.03, 0.15), (0.36, 0.14), (0.42, 0.128))),
        _band(_BRASS, 0, 0.035, 0.175),
    ),
    CLUSTER: (
        _band(_BRASS, 0, 0.8, 0.025),
        _Ball(_BRASS, 0, 0.8, 0.05),
        *(_Ball(_IRON, x, y, 0.09) for x, y in _GRAPES),
        _band(_WOOD, 0, 0.08, 0.25),
        _Turned(_RED, ((0.68, 0.16), (0.73, 0.1))),
    ),
    HEAVY: (
        _Turned(_IRON, ((0, 0.2), (0.07, 0.245), (0.55, 0.245), (0.7, 0.215), (0.83, 0.15), (0.93, 0.07))),
        _Turned(_RED, ((0.83, 0.15), (0.93, 0.07), (1, 0.02))),
        *(_band(_BRASS, foot, foot + 0.045, 0.258) for foot in (0.1, 0.18)),
        _band(_RED, 0.48, 0.55, 0.247),
    ),
}
_HALF_WIDTH = 0.33


def _shell(canvas: Canvas, shell: Shell, height: int) -> Bob:
    """Lit from the left, and placed by the middle of its foot. `height` is the tallest shell's, in pixels."""
    columns = round(_HALF_WIDTH * height / canvas.mode.pixel_aspect)
    xs, ys = np.linspace(-_HALF_WIDTH, _HALF_WIDTH, 2 * columns + 1), np.linspace(1, 0, height)[:, None]
    light, which = np.zeros((height, len(xs))), np.full((height, len(xs)), -1)
    for part in _PARTS[shell]:
        if isinstance(part, _Ball):
            across, up = (xs - part.x) / part.radius, (ys - part.y) / part.radius
            is_inside = across * across + up * up < 1
            gleam = 1.15 - 0.8 * np.sqrt((across + 0.38) ** 2 + (up - 0.42) ** 2)
        else:
            heights, radii = np.transpose(part.outline)
            across = xs / np.interp(ys, heights, radii, left=1e-6, right=1e-6)
            is_inside = (np.abs(across) < 1) & (ys >= heights[0]) & (ys <= heights[-1])
            gleam = 1.05 - 0.72 * np.abs(across + 0.4) + 0.3 * (across > 0.8)
        lit = 0.16 + 0.8 * np.clip(gleam, 0, 1.1) ** 2
        if part.ramp == _WOOD:
            staves = np.clip(across, -1, 1) * 3 + 0.5
            lit = 0.2 + 0.6 * lit + 0.2 * grain(np.floor(staves), 0) - 0.25 * (staves % 1 < 0.16)
        light, which = np.where(is_inside, lit, light), np.where(is_inside, part.ramp, which)
    bob = canvas.shade(_RAMPS, light, np.maximum(which, 0), cover=which >= 0, still=True).anchored(columns, height - 1)
    return bob.outlined(canvas.ink["black"])


def put_shell(canvas: Canvas, shell: Shell, height: int, x: int, foot: int) -> None:
    bob = canvas.cached(_shell, shell, height)
    canvas.outline(bob, x, foot, "white")  # With few colours, iron is black on its dark side.
    canvas.put(bob, x, foot)
