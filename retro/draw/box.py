"""Rectangles for laying out a screen by proportion."""

from typing import NamedTuple


class Box(NamedTuple):
    """Pixels with their edges included, in BGI's order: `canvas.bar(*box)` fills one."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        """In pixels."""
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        """In pixels."""
        return self.bottom - self.top + 1

    @property
    def center(self) -> tuple[int, int]:
        """Its middle pixel."""
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def slices(self) -> tuple[slice, slice]:
        """Its rows and columns, for `canvas.pixels[box.slices]`."""
        left, top, end, foot = (int(max(edge, 0)) for edge in (self.left, self.top, self.right + 1, self.bottom + 1))
        return slice(top, foot), slice(left, end)

    def contains(self, x: float, y: float) -> bool:
        """Whether that place is in it, edges included. Floats are rounded down, as a canvas draws them."""
        return self.overlaps((x, y, x, y))

    def overlaps(self, other: tuple[float, float, float, float]) -> bool:
        """Whether the two have a pixel in common."""
        left, top, right, bottom = other
        return bool(
            max(self.left, left) // 1 <= min(self.right, right) // 1
            and max(self.top, top) // 1 <= min(self.bottom, bottom) // 1
        )

    def inset(self, across: int, down: int | None = None) -> "Box":
        """Smaller by that many pixels on every side."""
        down = across if down is None else down
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def moved(self, across: int, down: int) -> "Box":
        """Further right and down by that many pixels."""
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """The part between those fractions of this box. Parts that share a fraction meet without overlapping."""
        x, y, width, height = self.left, self.top, self.width, self.height
        return Box(
            x + round(left * width),
            y + round(top * height),
            x + round(right * width) - 1,
            y + round(bottom * height) - 1,
        )

    def rows(self, count: int) -> list["Box"]:
        """Cut into that many, from the top."""
        return [self.part(0, i / count, 1, (i + 1) / count) for i in range(count)]

    def columns(self, count: int) -> list["Box"]:
        """Cut into that many, from the left."""
        return [self.part(i / count, 0, (i + 1) / count, 1) for i in range(count)]
