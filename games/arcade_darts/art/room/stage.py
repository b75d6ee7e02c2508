"""The stage for the last rounds: a sunburst behind the board, curtains, a ring of bulbs, and lamps overhead."""

import numpy as np

from games.arcade_darts.art import pub
from games.arcade_darts.art.board import SMALL
from games.arcade_darts.art.room.places import BOARD_Y, FLOOR
from games.arcade_darts.layout import PICTURE_HEIGHT, Floats, grid, pixel_size
from games.darts import RIM_RADIUS
from games.darts.board import point_at
from retro import CLEAR, Bob, Box, Canvas

BEAM_TILTS = 12
"""To either side of straight down."""

_RAYS = 8
"""In each quarter of a turn, light and dark together."""
_BULBS = 30
_BULB_GROUPS = 3
_TRUSS = 0.05
_LAMPS = (-0.42, -0.28, 0.28, 0.42)


def sunburst(canvas: Canvas, box: Box, centre: tuple[float, float]) -> None:
    x, y = _from(canvas, box, centre)
    # A stand-in for the angle that takes only plain arithmetic, and so is the same on every machine.
    slant = np.abs(x) / (np.abs(x) + np.abs(y) + 1e-3)
    is_dark = (slant * (0.66 + slant * (1.02 - 0.68 * slant)) * _RAYS + 0.5).astype(np.int8) & 1
    canvas.paint(box, ("backdrop", "ray"), 0.2 + 0.75 / (1 + (x / 330) ** 2 + (y / 200) ** 2), is_dark)


def _from(canvas: Canvas, box: Box, place: tuple[float, float]) -> tuple[Floats, Floats]:
    """The millimetres to the right of a place and below it, as a row and a column."""
    (x, y), (column, row), (across, down) = grid(canvas, box), canvas.point(*place), pixel_size(canvas)
    return x - (column + 0.5) * across, y - (row + 0.5) * down


def draw_stage(canvas: Canvas, middle: float, right: float, *, with_lamps: bool = False) -> None:
    """The board hangs at `middle`, and nothing is painted beyond `right`."""
    sunburst(canvas, canvas.box(0, 0, right, FLOOR), (middle, BOARD_Y))
    _floor(canvas, canvas.box(0, FLOOR, right, 1), middle)
    _curtain(canvas, canvas.box(0, 0, middle - 0.3, FLOOR + 0.02), 1)
    if right > middle + 0.4:
        _curtain(canvas, canvas.box(middle + 0.3, 0, 1, FLOOR + 0.02), -1)
    truss(canvas, canvas.box(0, 0, right, _TRUSS))
    if with_lamps:
        shine_lamps(canvas, middle)
    mount_board(canvas, (middle, BOARD_Y), SMALL)


def wings(canvas: Canvas) -> None:
    """A layer: what shows round a slate that stands on the stage."""
    sunburst(canvas, canvas.box(0, 0, 1, pub.COUNTER_TOP), (0.5, 0.45))
    _curtain(canvas, canvas.box(0, 0, 0.1, pub.COUNTER_TOP), 1)
    _curtain(canvas, canvas.box(0.9, 0, 1, pub.COUNTER_TOP), -1)
    pub.counter(canvas)


def mount_board(canvas: Canvas, place: tuple[float, float], size: float) -> None:
    """In a red surround with a brass rim."""
    reach = RIM_RADIUS * size + 17
    (column, row), (wide, tall) = canvas.point(*place), (int(reach / step) + 1 for step in pixel_size(canvas))
    box = Box(column - wide, row - tall, column + wide, row + tall)
    x, y = _from(canvas, box, place)
    inside = reach - np.sqrt(x * x + y * y)
    light = np.where(inside < 3.5, 0.7, 0.36) - (0.6 * x + 0.8 * y) / reach * 0.16
    canvas.paint(box, ("red team", "gold"), light, inside < 3.5, cover=inside > 0)
    pub.hang_board(canvas, place, size)
    for group in range(_BULB_GROUPS):
        _bulbs(canvas, place, size, group, "yellow")


def chase_bulbs(canvas: Canvas, middle: float, step: int) -> None:
    _bulbs(canvas, (middle, BOARD_Y), SMALL, step % _BULB_GROUPS, "white")


def _bulbs(canvas: Canvas, place: tuple[float, float], size: float, group: int, ink: str) -> None:
    canvas.put(canvas.cached(_bulb_ring, size, group, ink), *canvas.point(*place))


def _bulb_ring(canvas: Canvas, size: float, group: int, ink: str) -> Bob:
    """A white one is lit, and larger."""
    radius, glow, steps = RIM_RADIUS * size + 7, 5.6 if ink == "white" else 3.2, pixel_size(canvas)
    (wide, tall), (across, down) = (int((radius + 9) / step) + 1 for step in steps), (int(glow / s) for s in steps)
    x, y = np.arange(-across, across + 1) * steps[0], np.arange(-down, down + 1)[:, None] * steps[1]
    image = np.full((2 * tall + 1, 2 * wide + 1), CLEAR, np.uint8)
    for bulb in range(group, _BULBS, _BULB_GROUPS):
        right, up = point_at(radius, 360 * bulb / _BULBS)
        column, row = wide + round(right / steps[0]), tall - round(up / steps[1])
        image[row - down : row + down + 1, column - across : column + across + 1][x * x + y * y < glow**2] = canvas.ink[
            ink
        ]
    return Bob(image, wide, tall)


def _floor(canvas: Canvas, box: Box, middle: float) -> None:
    """Black and polished, with a red carpet up to the board."""
    x, y = _from(canvas, box, (middle, FLOOR))
    aside = np.abs(x) / (y + 150)
    which = np.select([y < 4, aside < 0.56, aside < 0.61], [2, 1, 2], 0)
    pool = 1 / (1 + (x / 260) ** 2 + ((y - 25) / 60) ** 2)
    canvas.paint(
        box, ("blue team", "red team", "gold"), np.choose(which, (0.32, 0.7, 0.9)) * (0.25 + 0.75 * pool), which
    )


def _curtain(canvas: Canvas, box: Box, way: int) -> None:
    """Tied back at the waist. It hangs from the left if `way` is 1, and from the right if -1."""
    x, y = np.linspace(0, 1, box.width)[::way], np.linspace(0, 1, box.height)[:, None]
    width = np.where(y < 0.62, 1 - 0.62 * (y / 0.62) ** 2, 0.38 + 0.16 * np.sqrt(np.abs(y - 0.62) / 0.38))
    pleat = x / width * (2 + box.width / canvas.mode.width * 16) % 1
    is_cord = np.abs(y - 0.62 + 0.06 * x) < 0.014
    light = (0.14 + 2 * pleat * (1 - pleat)) * (0.6 + 0.45 * x / width) + 0.3 * is_cord
    canvas.paint(box, ("red team", "gold"), light, is_cord | (x > width - 0.035), cover=x < width)


def truss(canvas: Canvas, box: Box) -> None:
    x, y = grid(canvas, box)
    height = (y - y[0]) / (y[-1] - y[0])
    is_chord = np.abs(height - 0.5) > 0.33
    is_strut = np.abs(np.abs(x / 20 % 2 - 1) - height) < 0.13
    canvas.paint(box, "metal", np.where(is_chord, 0.85 - 0.35 * height, 0.5 * is_strut))


def shine_lamps(canvas: Canvas, middle: float, sweep: int | None = None) -> None:
    """They point at the oche, or swing to and fro as `sweep` counts up."""
    for number, aside in enumerate(_LAMPS):
        swing = abs(((sweep or 0) + 9 * number) % (4 * BEAM_TILTS) - 2 * BEAM_TILTS) - BEAM_TILTS
        tilt = round(-aside * 2 * BEAM_TILTS) if sweep is None else swing
        column, row = canvas.point(middle + aside, _TRUSS + 0.02)
        canvas.put(canvas.cached(_beam, tilt), column, row)
        canvas.put(canvas.cached(_lamp), column, row)


def _beam(canvas: Canvas, tilt: int) -> Bob:
    across, down = pixel_size(canvas)
    length, slope, spread = (FLOOR - _TRUSS) * PICTURE_HEIGHT, tilt / BEAM_TILTS * 0.5, 0.1
    first, last = (
        int(edge((slope + way * spread) * length, 0) / across) + 8 * way for edge, way in ((min, -1), (max, 1))
    )
    x, y = np.arange(first, last + 1) * across, np.arange(int(length / down))[:, None] * down
    thickness = np.clip(3 - 3 * np.abs(x - slope * y) / (7 + spread * y), 0, 1) * (0.5 - 0.42 * y / length)
    return canvas.shade("neon", 0.95 - 0.3 * y / length, cover=thickness).anchored(-first, 0)


def _lamp(canvas: Canvas) -> Bob:
    wide, tall = (int(15 / step) for step in pixel_size(canvas))
    x, y = np.linspace(-1, 1, 2 * wide + 1), np.linspace(-1, 1, 2 * tall + 1)[:, None]
    radius = np.sqrt(x * x + y * y)
    light = np.where(radius < 0.72, 1.25 - 0.75 * radius, 0.34 - 0.2 * (x + y))
    lamp = canvas.shade(("metal", "neon"), light, radius < 0.72, cover=radius <= 1.04)
    return lamp.anchored(wide, tall).outlined(canvas.ink["black"])
