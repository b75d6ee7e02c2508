"""The bristle board. Each pixel asks the rules which bed it lies in, so what is drawn is what is scored."""

import math

import numpy as np
from numpy.typing import NDArray

from games.arcade_darts.art.lettering import BOLD, PLAIN, text_mask
from games.arcade_darts.layout import Floats, pixel_size
from games.darts import BEDS, BULL, DOUBLE_RADII, NUMBERS, RIM_RADIUS, Bed, bed_indices
from retro import Bob, Canvas, clouds, grain

SMALL = 0.55
"""The size of the board on the options screen and in the last-dart window, which share one picture."""

_RAMPS = ("dark bed", "red bed", "pale bed", "green bed", "wire", "metal", None)
_DARK, _RED, _PALE, _GREEN, _WIRE, _METAL, _OFF = range(len(_RAMPS))
_NUMBER_RADIUS = 194
_NUMBER_RING_RADIUS = 215
_BAND_WIDTH = 5
_CLOSE_UP = 1.6
_LAMPLIGHT = 0xFFD8A0


def _dye(bed: Bed) -> int:
    if bed.number == BULL:
        return _RED if bed.is_double else _GREEN
    if bed.number not in NUMBERS:
        return _DARK
    return ((_DARK, _RED), (_PALE, _GREEN))[NUMBERS.index(bed.number) % 2][bed.multiplier > 1]


_DYES = np.array([_dye(bed) for bed in BEDS])


def board(canvas: Canvas, size: float = 1) -> Bob:
    """The whole board, placed by its centre."""
    return canvas.cached(_whole_board, size)


def chalk_board(canvas: Canvas, size: float) -> Bob:
    """Only its wires and numbers, as they would be drawn on a slate."""
    x, y = _axes(canvas, size)
    wires = Bob(np.full((len(y), len(x)), canvas.ink["grey"], np.uint8)).masked(_wires(x, y))
    return _numbered(canvas, wires, size)


def _whole_board(canvas: Canvas, size: float) -> Bob:
    return _numbered(canvas, _face(canvas, *_axes(canvas, size)), size)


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


def close_up(canvas: Canvas, x: float, y: float, width: int, height: int) -> Bob:
    """A magnified piece of the board, with that point on its middle pixel."""
    across, down = (length / _CLOSE_UP for length in pixel_size(canvas))
    columns, rows = np.arange(width) - width // 2, np.arange(height)[:, None] - height // 2
    return _face(canvas, x + columns * across, y - rows * down)


def _face(canvas: Canvas, x: Floats, y: Floats) -> Bob:
    """The board at a row of x and a column of y, both evenly spaced."""
    across, down = x[1] - x[0], y[0, 0] - y[1, 0]
    radius = np.sqrt(x * x + y * y)
    towards_lamp = (0.8 * y - 0.6 * x) / np.maximum(radius, 1)
    lamplight = 1 / (1 + ((x + 50) ** 2 + (y - 110) ** 2) / 50_000)
    which = _DYES[bed_indices(x, y)]
    light = 0.2 + 0.56 * lamplight + _sisal(x / across, y / down) + 0.1 * clouds(x / 26, y / 26)
    light[radius > DOUBLE_RADII[1]] -= 0.14

    wire = _wires(x, y)
    light[1:, 1:] -= 0.24 * wire[:-1, :-1]
    one_pixel = np.maximum(np.abs(x) * across, np.abs(y) * down) / np.maximum(radius, 1)
    number_ring = np.abs(radius - _NUMBER_RING_RADIUS) < one_pixel / 2
    band = radius > RIM_RADIUS - _BAND_WIDTH
    glint = np.maximum(towards_lamp, 0) ** 2
    glint *= glint
    which[wire | number_ring], which[band], which[radius > RIM_RADIUS] = _WIRE, _METAL, _OFF
    light[wire] = (0.36 + 0.26 * lamplight + 0.1 * glint)[wire]
    light[number_ring] = (0.3 + 0.16 * towards_lamp + 0.2 * glint)[number_ring]
    light[band] = (0.36 + 0.26 * towards_lamp + 0.34 * glint * glint)[band]
    return canvas.shade(_RAMPS, light, which, still=True, tint=(_LAMPLIGHT, 0.1 * lamplight * lamplight))


def _wires(x: Floats, y: Floats) -> NDArray[np.bool_]:
    """A pixel is wire if a bed changes between its opposite edges, which gives a centred line one pixel thick."""
    across, down = x[1] - x[0], y[0, 0] - y[1, 0]
    sides = bed_indices(np.append(x, x[-1] + across) - across / 2, y)
    ends = bed_indices(x, np.append(y, y[-1:] - down, axis=0) + down / 2)
    wire: NDArray[np.bool_] = (sides[:, 1:] != sides[:, :-1]) | (ends[1:] != ends[:-1])
    return wire


def _sisal(columns: Floats, rows: Floats) -> Floats:
    """The cut ends of the fibres, and the bundles that they are packed in."""
    columns, rows = np.floor(columns + 0.25), np.floor(rows + 0.25)
    return 0.2 * grain(columns, rows) + 0.1 * grain((columns + rows // 2) // 3, rows // 2 + 999)
