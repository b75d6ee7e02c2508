"""The dartboard in the manual's colours: light gray singles, green doubles and red triples."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.darts import BEDS, BULL, DOUBLE_RADII, NUMBERS, RIM_RADIUS, TREBLE_RADII, Bed, bed_indices
from games.darts.board import OUTER_BULL_RADIUS, SECTOR_DEGREES, WIRE_RADII, Point, point_at
from games.darts30.art.lettering import write_figures
from games.darts30.art.surfaces import DEEP_SHADOW, Field, lamp, speckle
from retro import Bob, Box, Canvas, clouds

RAMPS = ("pale bed", "dark bed", "double", "triple", "rim", "steel", None)
_PALE, _DARK, _DOUBLE, _TRIPLE, _RIM, _BAND, _CLEAR = range(len(RAMPS))

_NUMBER_RADIUS = 194
_NUMBER_HEIGHT, _NUMBER_WIDTH = 22, 48
_BAND_MM = 6
_FEWEST_ROWS_BETWEEN_WIRES = 4.5
"""On a smaller board, the rings' wires would hide the rings themselves."""


class BoardView(NamedTuple):
    """Where a board hangs: its centre, and pixels to the millimetre."""

    x: int
    y: int
    across: float
    down: float

    @classmethod
    def within(cls, canvas: Canvas, box: Box) -> "BoardView":
        aspect = canvas.mode.pixel_aspect
        down = min(box.height, box.width * aspect) / (2 * RIM_RADIUS)
        return cls(*box.center, down / aspect, down)

    def pixel(self, point: Point) -> tuple[int, int]:
        return self.x + round(point[0] * self.across), self.y - round(point[1] * self.down)


def ramp_of(bed: Bed) -> int:
    """Its place in `RAMPS`."""
    if bed.number == BULL:
        return _TRIPLE if bed.is_double else _DOUBLE
    if bed.multiplier == 1:
        return _PALE if NUMBERS.index(bed.number) % 2 else _DARK
    return {0: _RIM, 2: _DOUBLE, 3: _TRIPLE}[bed.multiplier]


def paint_board(canvas: Canvas, view: BoardView) -> None:
    face = canvas.cached(_face, view.across, view.down)
    canvas.shadow(face, *view.pixel((15, -19)), strength=0.25)
    canvas.shadow(face, *view.pixel((9, -11)), strength=DEEP_SHADOW)
    canvas.put(face, view.x, view.y)
    if view.down * (TREBLE_RADII[1] - TREBLE_RADII[0]) >= _FEWEST_ROWS_BETWEEN_WIRES:
        _draw_wires(canvas, view)
    for number in NUMBERS:
        draw_number(canvas, view, number, "white")


def _face(canvas: Canvas, across: float, down: float) -> Bob:
    light, which = _sisal(across, down)
    return canvas.shade(RAMPS, light, which, still=True).anchored(light.shape[1] // 2, len(light) // 2)


@lru_cache(maxsize=4)  # Modes of one size share it.
def _sisal(across: float, down: float) -> tuple[Field, NDArray[np.uint8]]:
    """Each pixel's light, and the ramp of the bed that is scored at its centre."""
    columns, rows = int(RIM_RADIUS * across), int(RIM_RADIUS * down)
    box = Box(-columns, -rows, columns, rows)
    x, y = np.arange(-columns, columns + 1) / across, np.arange(rows, -rows - 1, -1)[:, None] / down
    which = np.array([ramp_of(bed) for bed in BEDS], np.uint8).take(bed_indices(x, y))
    x, y = x.astype(np.float32), y.astype(np.float32)
    radius = np.sqrt(x * x + y * y)

    # Sisal is packed in tufts, end on, and pricked most where most darts go.
    fibres = speckle(box)
    wear = 0.012 + 0.12 * lamp(x, y, (0, 105), 30) + 0.08 * lamp(x, y, (0, 0), 25) + 0.06 * lamp(x, y, (-32, -98), 25)
    sisal = 0.08 * fibres + 0.07 * clouds(x / 7, y / 7) + 0.05 * clouds(x / 40, y / 40) - 0.13 * (fibres < wear - 0.5)
    glow = lamp(x, y, (-55, 105), 175)
    light = np.where(which == _RIM, 1.1 * glow**2 - 0.04, 0.34 + 0.6 * glow) + sisal
    # Each wire shades the sisal beside it, which also smooths the beds' edges.
    pixel = 1 / min(across, down)
    quarter = np.maximum(1 - _to_a_wire(x[columns:], y[: rows + 1], radius[: rows + 1, columns:]) / pixel, 0)
    beside_wire = np.pad(quarter, ((0, rows), (columns, 0)), "reflect")
    light -= np.where(which <= _DARK, 0.27, 0.2) * beside_wire

    is_band = radius > RIM_RADIUS - max(_BAND_MM, 1.3 / down)
    facing = (0.8 * y - 0.6 * x) / RIM_RADIUS
    band = (
        0.42 + 0.2 * facing + 0.42 * np.square(facing * facing) - 0.04 * (radius - RIM_RADIUS + _BAND_MM / 2) * -facing
    )
    band *= np.clip((RIM_RADIUS - radius) / pixel + 0.4, 0, 1)
    which[is_band] = _BAND
    which[radius > RIM_RADIUS] = _CLEAR
    return np.where(is_band, band, light), which


def _to_a_wire(x: Field, y: Field, radius: Field) -> Field:
    """For the upper right quarter. It needs no trigonometry, whose last digits differ between platforms."""
    spokes = (point_at(1000, (sector + 0.5) * SECTOR_DEGREES) for sector in range(len(NUMBERS) // 4))
    to_a_spoke = np.minimum.reduce([np.abs(x * up - y * right) for right, up in spokes]) / 1000
    to_a_spoke[(radius < OUTER_BULL_RADIUS) | (radius > DOUBLE_RADII[1])] = RIM_RADIUS
    return np.asarray(np.minimum.reduce([to_a_spoke, *(np.abs(radius - ring) for ring in WIRE_RADII)]))


def _draw_wires(canvas: Canvas, view: BoardView) -> None:
    canvas.setcolor(canvas.tone("wire", 0))
    for sector in range(len(NUMBERS)):
        degrees = (sector + 0.5) * SECTOR_DEGREES
        canvas.line(*view.pixel(point_at(OUTER_BULL_RADIUS, degrees)), *view.pixel(point_at(DOUBLE_RADII[1], degrees)))
    for radius in WIRE_RADII:
        canvas.setcolor(canvas.tone("wire", 0.7 if radius == DOUBLE_RADII[1] else 0))
        canvas.ellipse(view.x, view.y, 0, 360, round(radius * view.across), round(radius * view.down))


def draw_number(canvas: Canvas, view: BoardView, number: int, ink: str) -> None:
    x, y = view.pixel(point_at(_NUMBER_RADIUS, NUMBERS.index(number) * SECTOR_DEGREES))
    across, down = max(round(view.across * _NUMBER_WIDTH / 2), 8), max(round(view.down * _NUMBER_HEIGHT / 2), 4)
    write_figures(canvas, str(number), Box(x - across + 1, y - down + 1, x + across, y + down), ink)
