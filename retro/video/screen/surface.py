"""Video memory and how it is addressed: pages, the viewport, single pixels and rectangles of them."""

import numpy as np

from retro.video.constants import PutOp, ViewSettings
from retro.video.drivers import driver_of
from retro.video.fonts import cell_font
from retro.video.gamut import Bytes
from retro.video.modes import Mode
from retro.video.pen import Pen
from retro.video.raster import kernels

LARGEST_SIDE = 4096
"""The most pixels across or down that a mode can have."""

Area = tuple[slice, slice]

_CACHE_LINE = 64
_COLOR_COUNTS = (2, 4, 8, 16, 32, 64, 128, 256)
_COMBINE = {PutOp.XOR_PUT: np.bitwise_xor, PutOp.OR_PUT: np.bitwise_or, PutOp.AND_PUT: np.bitwise_and}


def _video_memory(mode: Mode) -> Bytes:
    """[pages, height, width], starting on a line of the processor's cache, for the fills' speed."""
    if not (0 < mode.width <= LARGEST_SIDE and 0 < mode.height <= LARGEST_SIDE):
        raise ValueError(f"a screen must be 1 to {LARGEST_SIDE} pixels each way, not {mode.width}x{mode.height}")
    if mode.colors not in _COLOR_COUNTS:
        raise ValueError(f"a screen's colours must be a power of two from 2 to 256, not {mode.colors}")
    size = mode.pages * mode.height * mode.width
    # numpy lets an array that owns its memory be resized under its views. This one does not own it.
    memory = np.frombuffer(bytearray(size + _CACHE_LINE), np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].reshape(mode.pages, mode.height, mode.width)


class Surface:
    """What is drawn on, with all that a kernel needs to draw there."""

    pixels: Bytes
    """The active page."""
    viewport: ViewSettings
    window: tuple[int, int, int, int, int, int]
    """The left, top, right and bottom that drawing is clipped to, from the viewport's corner; then that corner."""

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.driver = driver = driver_of(mode)
        self.kernels = kernels()
        self.pages = _video_memory(mode)
        self.max_color = mode.colors - 1
        self.glyphs = cell_font(driver.font)
        self.pen = Pen(
            max_color=self.max_color,
            line_start=driver.line_start,
            dashes_from_high_bit=driver.dashes_from_high_bit,
            draws_back_to_pen=driver.draws_back_to_pen,
        )
        self.visual_page = 0
        self.select_page(0)
        self.reset_viewport()

    def __getstate__(self) -> dict[str, object]:
        """Machine code cannot be copied, and a copy of `pixels` would not be a page of the copy."""
        return {name: value for name, value in vars(self).items() if name not in ("kernels", "pixels")}

    def __setstate__(self, state: dict[str, object]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self.kernels = kernels()
        self.select_page(self.active_page)

    def deepen(self, mode: Mode) -> None:
        self.mode = mode
        self.max_color = self.pen.max_color = mode.colors - 1

    def select_page(self, page: int) -> None:
        self.active_page, self.pixels = page, self.pages[page]

    @property
    def shown(self) -> Bytes:
        """The visual page."""
        page: Bytes = self.pages[self.visual_page]
        return page

    def reset_viewport(self) -> None:
        self.set_viewport(ViewSettings(0, 0, self.mode.width - 1, self.mode.height - 1, 1))

    def set_viewport(self, view: ViewSettings) -> None:
        pen = self.pen
        window = view[:4] if view.clip else (0, 0, self.mode.width - 1, self.mode.height - 1)
        pen.origin_x, pen.origin_y = x, y = view.left, view.top
        pen.left, pen.top, pen.right, pen.bottom = left, top, right, bottom = window
        self.window = (left - x, top - y, right - x, bottom - y, x, y)
        self.viewport = view
        self.move_cursor(0, 0)

    def move_cursor(self, x: int, y: int) -> None:
        self.kernels.move(self.pixels, self.pen, x, y)

    def clear(self) -> None:
        self.kernels.clear(self.pixels, self.pen)
        if self.driver.clears_both_pages:
            self.pages.fill(0)

    def clear_viewport(self) -> None:
        left, top, right, bottom, _ = self.viewport
        self.pixels[top : bottom + 1, left : right + 1] = 0
        self.move_cursor(0, 0)

    def overlap(self, x: int, y: int, height: int, width: int) -> tuple[Area, Area]:
        """The part of a block at (x, y) that is inside the window: in the page, and in the block."""
        left, top, right, bottom, origin_x, origin_y = self.window
        left, top = max(left, x), max(top, y)
        right, bottom = max(min(right + 1, x + width), left), max(min(bottom + 1, y + height), top)
        in_page = slice(top + origin_y, bottom + origin_y), slice(left + origin_x, right + origin_x)
        return in_page, (slice(top - y, bottom - y), slice(left - x, right - x))

    def put_pixel(self, x: int, y: int, color: int) -> None:
        left, top, right, bottom, origin_x, origin_y = self.window
        if left <= x <= right and top <= y <= bottom:
            self.pixels[y + origin_y, x + origin_x] = color & self.max_color

    def get_pixel(self, x: int, y: int) -> int:
        _, _, _, _, origin_x, origin_y = self.window
        (height, width), x, y = self.pixels.shape, x + origin_x, y + origin_y
        return self.pixels.item(y, x) if 0 <= x < width and 0 <= y < height else 0

    def get_image(self, x: int, y: int, width: int, height: int) -> Bytes:
        x, y = x + self.viewport.left, y + self.viewport.top
        if width * height > 16 * self.pixels.size:
            raise ValueError(f"an image of {width}x{height} is too much larger than the screen")
        image = np.zeros((height, width), np.uint8)
        part = self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        image[max(-y, 0) :, max(-x, 0) :][: part.shape[0], : part.shape[1]] = part
        return image

    def put_image(self, x: int, y: int, image: Bytes, op: int) -> None:
        x, y = x + self.viewport.left, y + self.viewport.top
        if x < 0 or y < 0 or x + image.shape[1] > self.mode.width:
            return
        target = self.pixels[y : y + image.shape[0], x : x + image.shape[1]]
        source = (~image if op == PutOp.NOT_PUT else image)[: len(target)] & self.max_color
        target[:] = _COMBINE[PutOp(op)](target, source) if op in _COMBINE else source
