"""From Tiled's cells and coordinates to a map's pixels, in each of its four orientations."""

from typing import NamedTuple

from retro.errors import InputError
from retro.formats.tiled import saved
from retro.video.pictures.lattices import Isometric, Lattice, Staggered


class Extent(NamedTuple):
    """The cells that a map's layers span. Only an infinite map begins anywhere but at row 0 and column 0."""

    row: int
    column: int
    rows: int
    columns: int


class Projection(NamedTuple):
    lattice: Lattice | None = None
    origin: tuple[int, int] = (0, 0)
    """Where the map's top left pixel is in Tiled's view."""
    apex: int = 0
    """How far right, in that view, the top of an isometric map's diamond is."""

    @property
    def is_isometric(self) -> bool:
        return isinstance(self.lattice, Isometric)

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        """For an object's place."""
        across, down = self.step(x, y)
        return across + self.apex - self.origin[0], down - self.origin[1]

    def step(self, x: float, y: float) -> tuple[float, float]:
        """An isometric map measures its objects along the diamond's two edges, with a cell's height to each cell."""
        if not isinstance(self.lattice, Isometric):
            return x, y
        return scaled(x - y, self.lattice.width, 2 * self.lattice.height), scaled(x + y, 1, 2)


FLAT = Projection()


def projection_of(fields: saved.Map, extent: Extent) -> Projection:
    width, height = fields.tilewidth, fields.tileheight
    row, column, rows, columns = extent
    if fields.orientation == "orthogonal":
        return Projection(None, (column * width, row * height))
    if fields.orientation == "isometric":
        apex = fields.height * width // 2
        origin = apex + (column - row - rows) * width // 2, (column + row) * height // 2
        return Projection(Isometric(width, height, rows, columns), origin, apex)
    if fields.orientation not in ("staggered", "hexagonal"):
        raise InputError(
            f"its orientation is {fields.orientation!r}, not orthogonal, isometric, staggered or hexagonal"
        )
    by_columns = fields.staggeraxis == "x"
    parity = ((fields.staggerindex == "odd") + (column if by_columns else row)) % 2
    side = fields.hexsidelength if fields.orientation == "hexagonal" else 0
    # Tiled rounds the cell down to even sides, so that half of it is whole.
    lattice = Staggered(max(width & ~1, 2), max(height & ~1, 2), rows, columns, by_columns, parity, side)
    across, down = (lattice.step, lattice.height) if by_columns else (lattice.width, lattice.step)
    return Projection(lattice, (column * across, row * down))


def scaled(length: float, times: float, over: float) -> float:
    """A whole number where it can be, since games use places to index cells."""
    result = length * times / over if length and over else 0.0
    return int(result) if result.is_integer() else result
