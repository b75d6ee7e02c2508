"""Where the cells lie in a map whose cells are diamonds or hexagons. Rows and columns may be numbers or arrays."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Lattice(ABC):
    width: int
    height: int
    """Of the box round one cell."""
    rows: int
    columns: int

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]:
        """The whole map's width and height."""

    @abstractmethod
    def corner(self, row: Any, column: Any) -> tuple[Any, Any]:
        """The top left pixel of the box round a cell."""

    @abstractmethod
    def near(self, x: int, y: int) -> tuple[int, int]:
        """A row and a column that are each within one of the cell at that pixel."""

    def cell_at(self, x: int, y: int) -> tuple[int, int]:
        """The row and column, which may be outside the map."""

        def distance(cell: tuple[int, int]) -> float:
            left, top = self.corner(*cell)
            return self._distance(abs(2 * (x - left) + 1 - self.width), abs(2 * (y - top) + 1 - self.height))

        row, column = self.near(x, y)
        return min(((row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)), key=distance)

    def _distance(self, across: int, down: int) -> float:
        """For so many half pixels from a cell's middle. It is 1 all along the cell's edge."""
        return across / self.width + down / self.height


class Isometric(Lattice):
    """One large diamond, with the first cell at its top. Columns run down to the right, and rows down to the left."""

    @property
    def size(self) -> tuple[int, int]:
        return (self.rows + self.columns) * self.width // 2, (self.rows + self.columns) * self.height // 2

    def corner(self, row: Any, column: Any) -> tuple[Any, Any]:
        return (column - row + self.rows - 1) * self.width // 2, (column + row) * self.height // 2

    def near(self, x: int, y: int) -> tuple[int, int]:
        across, down = x / self.width - self.rows / 2, y / self.height
        return int((down - across) // 1), int((down + across) // 1)


@dataclass(frozen=True)
class Staggered(Lattice):
    """Every other row is moved right by half a cell, or every other column down. A cell's width and height are even."""

    by_columns: bool
    parity: int
    """1 if the odd ones are moved, and 0 if the even."""
    side: int
    """The length of a hexagon's two edges that are upright, or with `by_columns` level. A diamond has 0."""

    @property
    def size(self) -> tuple[int, int]:
        width, height, step = self.width, self.height, self.step
        if self.by_columns:
            return (self.columns - 1) * step + width, self.rows * height + (self.columns > 1) * height // 2
        return self.columns * width + (self.rows > 1) * width // 2, (self.rows - 1) * step + height

    def corner(self, row: Any, column: Any) -> tuple[Any, Any]:
        if self.by_columns:
            return column * self.step, row * self.height + (column % 2 == self.parity) * self.height // 2
        return column * self.width + (row % 2 == self.parity) * self.width // 2, row * self.step

    def near(self, x: int, y: int) -> tuple[int, int]:
        return (y // self.height, x // self.step) if self.by_columns else (y // self.step, x // self.width)

    @property
    def step(self) -> int:
        """From one of the rows or columns that interlock to the next."""
        return ((self.width if self.by_columns else self.height) + self.side) // 2

    def _distance(self, across: int, down: int) -> float:
        to_point, length, to_side, breadth = (
            (across, self.width, down, self.height) if self.by_columns else (down, self.height, across, self.width)
        )
        return max(to_side / breadth, (to_point + to_side / breadth * (length - self.side)) / length)
