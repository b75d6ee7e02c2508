"""The bristle board. Each pixel asks the rules which bed it lies in, so what is drawn is what is scored."""

import functools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.arcade_darts.art.lettering import BOLD, PLAIN, text_mask
from games.arcade_darts.layout import Floats, pixel_size
from games.darts import BEDS, BULL, DOUBLE_RADII, NUMBERS, RIM_RADIUS, Bed, bed_indices
from retro import Bob, Box, Canvas, grain

SMALL = 0.55
"""The size of the board on the options screen and across the room, which share one picture."""

Parts = NDArray[np.uint8]

_RAMPS = ("dark bed", "red bed", "pale bed", "green bed", "dark bed", "wire", "wire", "metal", None)
_DARK, _RED, _PALE, _GREEN, _SURROUND, _WIRE, _NUMBER_RING, _BAND, _OFF = range(len(_RAMPS))
_NUMBER_RADIUS = 194
_NUMBER_RING_RADIUS = 215
_BAND_WIDTH = 5
_LAMPLIGHT = 0xFFD8A0


def _dye(bed: Bed) -> int:
    if bed.number == BULL:
        return _RED if bed.is_double else _GREEN
    if bed.number not in NUMBERS:
        return _DARK
    return ((_DARK, _RED), (_PALE, _GREEN))[NUMBERS.index(bed.number) % 2][bed.multiplier > 1]


_DYES = np.array([_dye(bed) for bed in BEDS], np.uint8)


def board(canvas: Canvas, size: float = 1) -> Bob:
    """The whole board, placed by its centre."""
    return canvas.cached(_whole_board, size)


def chalk_board(canvas: Canvas, size: float) -> Bob:
    """Only its wires and numbers, as they would be drawn on a slate."""
    is_wire = _whole_plan(*_axes(canvas, size)) == _WIRE
    return _numbered(canvas, Bob(np.full(is_wire.shape, canvas.ink["grey"], np.uint8)).masked(is_wire), size)


def _whole_board(canvas: Canvas, size: float) -> Bob:
    x, y = _axes(canvas, size)
    return _numbered(canvas, _face(canvas, x, y, _whole_plan(x, y)), size)


def _axes(canvas: Canvas, size: float) -> tuple[Floats, Floats]:
    """The millimetres at each column and row of a whole board."""
    across, down = (length / size for length in pixel_size(canvas))
    half_width, half_height = math.ceil(RIM_RADIUS / across), math.ceil(RIM_RADIUS / down)
    columns = np.arange(-half_width, half_width + 1, dtype=np.float64)
    rows = np.arange(-half_height, half_height + 1, dtype=np.float64)[:, None]
    return columns * across, rows * -down


def _numbered(canvas: Canvas, bob: Bob, size: float) -> Bob:
    across, down = (length / size for length in pixel_size(canvas))
    half_height, half_width = (length // 2 for length in bob.image.shape)
    for place, number in enumerate(NUMBERS):
        angle = math.tau * place / len(NUMBERS)
        figures = text_mask(canvas, str(number), BOLD if size >= 1 else PLAIN)
        # Rounded first, so that no platform's sine can tip a number that lies between two pixels.
        right, up = (round(_NUMBER_RADIUS * part(angle), 3) for part in (math.sin, math.cos))
        left = round(half_width + right / across - (figures.shape[1] - 1) / 2)
        top = round(half_height - up / down - (len(figures) - 1) / 2)
        bob.image[top : top + len(figures), left : left + figures.shape[1]][figures] = canvas.ink["white"]
    return bob.anchored(half_width, half_height)


def close_up(canvas: Canvas, x: float, y: float, box: Box, size: float) -> Bob:
    """A piece of a board of that size to fill the box, with that point on its middle pixel."""
    across, down = (length / size for length in pixel_size(canvas))
    columns, rows = np.arange(box.width) - box.width // 2, np.arange(box.height)[:, None] - box.height // 2
    xs, ys = x + columns * across, y - rows * down
    return _face(canvas, xs, ys, _plan(xs, ys))


def _whole_plan(x: Floats, y: Floats) -> Parts:
    """The four quarters mirror each other, so only one is worked out."""
    quarter = _plan(x[len(x) // 2 :], y[len(y) // 2 :])
    half = np.hstack([quarter[:, :0:-1], quarter])
    return np.vstack([half[:0:-1], half])


def _plan(x: Floats, y: Floats) -> Parts:
    """Which part of the board is at each of a row of x and a column of y, both evenly spaced."""
    across, down = x[1] - x[0], y[0, 0] - y[1, 0]
    radius = np.sqrt(x * x + y * y)
    parts: Parts = _DYES[bed_indices(x, y)]
    parts[radius > DOUBLE_RADII[1]] = _SURROUND
    # A pixel is wire if a bed changes between its opposite edges, which gives a centred line one pixel thick.
    sides = bed_indices(np.append(x, x[-1] + across) - across / 2, y)
    ends = bed_indices(x, np.append(y, y[-1:] - down, axis=0) + down / 2)
    parts[(sides[:, 1:] != sides[:, :-1]) | (ends[1:] != ends[:-1])] = _WIRE
    one_pixel = np.maximum(np.abs(x) * across, np.abs(y) * down) / np.maximum(radius, 1)
    parts[np.abs(radius - _NUMBER_RING_RADIUS) < one_pixel / 2] = _NUMBER_RING
    parts[radius > RIM_RADIUS - _BAND_WIDTH] = _BAND
    parts[radius > RIM_RADIUS] = _OFF
    return parts


def _face(canvas: Canvas, x: Floats, y: Floats, parts: Parts) -> Bob:
    lamplight = 0.56 / ((1 + (x + 50) ** 2 / 50_000) + (y - 110) ** 2 / 50_000)
    light = tiled(_sisal(), *parts.shape) + lamplight
    light -= 0.14 * (parts == _SURROUND)
    light[1:, 1:][parts[:-1, :-1] == _WIRE] -= 0.24

    rows, columns = metal = np.divmod(np.flatnonzero((parts >= _WIRE) & (parts <= _BAND)), len(x))
    right, up = x[columns], y[rows, 0]
    towards_lamp = (0.8 * up - 0.6 * right) / np.maximum(np.sqrt(right * right + up * up), 1)
    glint = np.square(np.square(np.maximum(towards_lamp, 0)))
    wire = 0.36 + 0.46 * lamplight[metal] + 0.1 * glint
    number_ring = 0.3 + 0.16 * towards_lamp + 0.2 * glint
    band = 0.36 + 0.26 * towards_lamp + 0.34 * glint * glint
    light[metal] = np.choose(parts[metal] - _WIRE, (wire, number_ring, band))
    return canvas.shade(_RAMPS, light, parts, still=True, tint=(_LAMPLIGHT, 0.32 * lamplight * lamplight))


def tiled(tile: NDArray[Any], height: int, width: int) -> NDArray[Any]:
    return np.tile(tile, (height // len(tile) + 1, width // tile.shape[1] + 1))[:height, :width]


@functools.cache
def _sisal() -> Floats:
    """The cut ends of the fibres, and the bundles that they are packed in, as a tile of pixels."""
    columns, rows = np.arange(87), np.arange(74)[:, None]
    return 0.2 + 0.2 * grain(columns, rows) + 0.12 * grain((columns + rows // 2) // 3, rows // 2 + 999)
