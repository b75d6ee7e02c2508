"""Where the picture goes in the window, and how its scan lines fall there."""

from typing import NamedTuple

from retro.video.modes import Mode

_MOST_OF_THE_DESKTOP = 0.9


class Placement(NamedTuple):
    """In window pixels, from the bottom left as OpenGL counts."""

    x: int
    y: int
    width: int
    height: int

    def offsets(self, x: float, y: float) -> tuple[float, float]:
        """A window pixel's centre as fractions of the picture from its top left."""
        return (x + 0.5 - self.x) / self.width, 1 - (y + 0.5 - self.y) / self.height

    def fractions(self, x: float, y: float) -> tuple[float, float]:
        """The same, held to the picture's edges."""
        across, down = self.offsets(x, y)
        return min(max(across, 0.0), 1.0), min(max(down, 0.0), 1.0)


def picture_size(mode: Mode, scale: int, filter_name: str) -> tuple[int, int]:
    """The smallest picture of the right shape in which a pixel is at least `scale` wide and high."""
    if filter_name == "integer":
        return mode.width * scale, mode.height * max(round(scale / mode.pixel_aspect), 1)
    if mode.pixel_aspect > 1:
        return round(mode.height * scale * mode.picture_aspect), mode.height * scale
    return mode.width * scale, round(mode.width * scale / mode.picture_aspect)


def largest_scale(mode: Mode, filter_name: str, width: float, height: float) -> int:
    """0 if not even the smallest picture fits."""
    scale = int(width // mode.width)
    while scale and ((size := picture_size(mode, scale, filter_name))[0] > width or size[1] > height):
        scale -= 1
    return scale


def first_window_size(mode: Mode, scale: int | None, filter_name: str, desktop: tuple[int, int]) -> tuple[int, int]:
    fitting = largest_scale(mode, filter_name, *(size * _MOST_OF_THE_DESKTOP for size in desktop))
    return picture_size(mode, scale or fitting or 1, filter_name)


def place(mode: Mode, filter_name: str, width: int, height: int) -> Placement:
    if filter_name == "integer" and (scale := largest_scale(mode, filter_name, width, height)):
        size = picture_size(mode, scale, filter_name)
    elif abs(width - height * mode.picture_aspect) < 1:  # as near to the shape as whole pixels come
        size = width, height
    else:
        size = min(width, round(height * mode.picture_aspect)), min(height, round(width / mode.picture_aspect))
    return Placement((width - size[0]) // 2, (height - size[1]) // 2, max(size[0], 1), max(size[1], 1))


def place_sign(columns: int, rows: int, anchor: tuple[float, float], width: int, height: int) -> Placement:
    """At the whole scale at which a VGA's picture would fit the window, or smaller if the sign itself would not."""
    scale = min(max(min(width // 640, height // 480), 1), width / columns, height / rows)
    size = max(round(columns * scale), 1), max(round(rows * scale), 1)
    return Placement(round((width - size[0]) * anchor[0]), round((height - size[1]) * (1 - anchor[1])), *size)


class Raster(NamedTuple):
    lines: int
    depth: float
    """How dark the gap between two lines is."""
    phase: float


def raster(mode: Mode, height: int) -> Raster:
    """The scan lines of the mode's own monitor, as far as a picture `height` pixels high can show them."""
    # A VGA scans each row of a 200-row mode twice. Its fine lines, and two laced fields, leave only faint gaps.
    lines = 2 * mode.height if mode.chipset == "vga" and mode.height == 200 else mode.height
    depth = 0.35 if lines >= 400 else 0.55 if lines == 350 else 0.75
    pitch = height / lines
    if pitch == 2:
        return Raster(lines, 0.7 * depth, 0.25)  # one window row on each line's crest, and one in each gap
    # Near two pixels a line, the lines would beat against the window's rows, so they are faded out instead.
    return Raster(lines, depth * min(max((pitch - 2.1) / 0.7, 0), 1), 0)
