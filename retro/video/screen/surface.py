"""Video memory and how it is addressed: pages, the viewport, the cursor and single pixels."""

import copy
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from retro.native.parameters import Bound
from retro.video.arguments import integer, integers, shorts
from retro.video.constants import GraphError, ViewSettings
from retro.video.drivers import driver_name, getmoderange, mode_name, siblings
from retro.video.fonts import cell_font
from retro.video.gamut import Bytes
from retro.video.modes import MODES, Mode
from retro.video.pen import FROM_FIRST, FROM_LEFT, FROM_TOP, Pen
from retro.video.raster import kernels

LARGEST_SIDE = 4096
"""The most pixels across or down that a mode can have."""

_CACHE_LINE = 64
_ERROR_MESSAGES = {
    GraphError.grOk: "No error",
    GraphError.grNoInitGraph: "(BGI) graphics not installed",
    GraphError.grNotDetected: "Graphics hardware not detected",
    GraphError.grFileNotFound: "Device driver file not found",
    GraphError.grInvalidDriver: "Invalid device driver file",
    GraphError.grNoLoadMem: "Not enough memory to load driver",
    GraphError.grNoScanMem: "Out of memory in scan fill",
    GraphError.grNoFloodMem: "Out of memory in flood fill",
    GraphError.grFontNotFound: "Font file not found",
    GraphError.grNoFontMem: "Not enough memory to load font",
    GraphError.grInvalidMode: "Invalid graphics mode for selected driver",
    GraphError.grError: "Graphics error",
    GraphError.grIOerror: "Graphics I/O error",
    GraphError.grInvalidFont: "Invalid font file",
    GraphError.grInvalidFontNum: "Invalid font number",
    GraphError.grInvalidDeviceNum: "Invalid device number",
    GraphError.grInvalidVersion: "Invalid version number",
}


def _video_memory(mode: Mode) -> Bytes:
    """[pages, height, width], starting on a line of the processor's cache, for the fills' speed."""
    if not (0 < mode.width <= LARGEST_SIDE and 0 < mode.height <= LARGEST_SIDE):
        raise ValueError(f"a screen must be 1 to {LARGEST_SIDE} pixels each way, not {mode.width}x{mode.height}")
    size = mode.pages * mode.height * mode.width
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].reshape(mode.pages, mode.height, mode.width)


class Surface(Bound):
    # Slots keep attribute access quick however many attributes the other chapters add.
    __slots__ = ("__dict__", "_kernels", "_max_color", "_pen", "_pixels", "_window")

    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._kernels = kernels()
        self._max_color = mode.colors - 1
        line_rule = FROM_FIRST if mode.is_amiga else FROM_LEFT if mode.fixed_colors else FROM_TOP
        self._pen = Pen(max_color=self._max_color, line_rule=line_rule)
        self._pages = _video_memory(mode)
        self._visual_page = 0
        self._error = GraphError.grOk
        self._select_page(0)

    def graphdefaults(self) -> None:
        self._set_viewport(ViewSettings(0, 0, self._mode.width - 1, self._mode.height - 1, 1))

    def __copy__(self) -> Self:
        """Two screens that shared a pen would each believe in a viewport of its own."""
        return copy.deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        """What a copy needs. The other slots are views of these, and are made again."""
        return {**vars(self), "_pen": self._pen, "_window": self._window, "_max_color": self._max_color}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self._kernels = kernels()
        self._select_page(self._active_page)

    @property
    def mode(self) -> Mode:
        """The display mode, with its size and colours."""
        return self._mode

    @property
    def pixels(self) -> Bytes:
        """The active page's colour indices, [height, width]: live, and writable."""
        # A view of its own, so that nothing done to its shape can mislead a kernel.
        return self._pixels.view()

    @pixels.setter
    def pixels(self, indices: ArrayLike) -> None:
        self._pixels[:] = indices

    def getmaxx(self) -> int:
        """The last column."""
        return self._mode.width - 1

    def getmaxy(self) -> int:
        """The last row."""
        return self._mode.height - 1

    def getmaxcolor(self) -> int:
        """The highest value that a pixel can take."""
        return self._max_color

    def getdrivername(self) -> str:
        """ "EGAVGA", "CGA" or "HERC", as BGI names the mode's driver; "AMIGA" for the modes that had none."""
        return driver_name(self._mode)

    def getgraphmode(self) -> int:
        """This mode's number among those of its driver."""
        return siblings(self._mode.name).index(self._mode.name)

    def getmaxmode(self) -> int:
        """The highest mode number of this mode's driver."""
        return len(siblings(self._mode.name)) - 1

    getmoderange = staticmethod(getmoderange)

    def getmodename(self, mode_number: int | None = None) -> str:
        """Of this mode, or of another of its driver's. Empty if there is no such mode."""
        number = self.getgraphmode() if mode_number is None else integer("mode_number", mode_number)
        if not 0 <= number <= self.getmaxmode():
            return ""
        return mode_name(self._mode if number == self.getgraphmode() else MODES[siblings(self._mode.name)[number]])

    def graphresult(self) -> int:
        """The last error, which this clears."""
        error, self._error = self._error, GraphError.grOk
        return error

    @staticmethod
    def grapherrormsg(errorcode: int) -> str:
        """BGI's message for a code from `graphresult`."""
        code = integer("errorcode", errorcode)
        return _ERROR_MESSAGES[GraphError(code)] if code in _ERROR_MESSAGES else f"Graphics error ({code})"

    def _accepts(self, valid: bool) -> bool:
        """BGI does not stop for a bad setting: it keeps the old one and leaves a note for `graphresult`."""
        if not valid:
            self._error = GraphError.grError
        return valid

    def _select_page(self, page: int) -> None:
        self._active_page = page
        self._pixels: Bytes = self._pages[page]
        self._bind(self._pixels, self._pen, cell_font("bgi"))

    def _has_page(self, page: int) -> bool:
        """The drivers with one page ignore any other, with no error."""
        return self._mode.pages > 1 and self._accepts(0 <= page < self._mode.pages)

    def setactivepage(self, page: int) -> None:
        """Chooses the page that is drawn on."""
        page = integer("page", page)
        if self._has_page(page) and page != self._active_page:
            self._select_page(page)

    def setvisualpage(self, page: int) -> None:
        """Chooses the page that is shown."""
        page = integer("page", page)
        if self._has_page(page):
            self._visual_page = page

    def getactivepage(self) -> int:
        """The page that is drawn on."""
        return self._active_page

    def getvisualpage(self) -> int:
        """The page that is shown."""
        return self._visual_page

    def setviewport(self, left: int, top: int, right: int, bottom: int, clip: int = 1) -> None:
        """Moves the origin, and the cursor with it. With `clip`, drawing stays inside."""
        view = ViewSettings(*integers(left=left, top=top, right=right, bottom=bottom, clip=clip))
        if self._accepts(
            0 <= view.left <= view.right < self._mode.width and 0 <= view.top <= view.bottom < self._mode.height
        ):
            self._set_viewport(view)

    def _set_viewport(self, view: ViewSettings) -> None:
        pen = self._pen
        window = view[:4] if view.clip else (0, 0, self._mode.width - 1, self._mode.height - 1)
        pen.origin_x, pen.origin_y = x, y = view.left, view.top
        pen.left, pen.top, pen.right, pen.bottom = left, top, right, bottom = window
        self._window = (left - x, top - y, right - x, bottom - y, x, y)
        self._viewport = view
        self._place_cursor(0, 0)

    def getviewsettings(self) -> ViewSettings:
        """The viewport's edges on the screen, and whether it clips."""
        return self._viewport

    def cleardevice(self) -> None:
        """Paints the active page in colour 0, on Hercules both pages, and moves the cursor to (0, 0)."""
        self._kernels.clear(self._pixels, self._pen)
        if self._mode.chipset == "hercules":
            self._pages.fill(0)

    def clearviewport(self) -> None:
        """Paints the viewport in colour 0, and moves the cursor to (0, 0)."""
        left, top, right, bottom, _ = self._viewport
        self._pixels[top : bottom + 1, left : right + 1] = 0
        self._place_cursor(0, 0)

    def _place_cursor(self, x: int, y: int) -> None:
        self._kernels.move(self._pixels, self._pen, x, y)

    def moveto(self, x: int, y: int) -> None:
        """Moves the cursor, and draws nothing."""
        self._place_cursor(*shorts(x=x, y=y))

    def moverel(self, dx: int, dy: int) -> None:
        """Moves the cursor by that much, and draws nothing."""
        dx, dy = shorts(dx=dx, dy=dy)
        self.moveto(self._pen.cursor_x + dx, self._pen.cursor_y + dy)

    def getx(self) -> int:
        """The cursor's column in the viewport."""
        return self._pen.cursor_x

    def gety(self) -> int:
        """The cursor's row in the viewport."""
        return self._pen.cursor_y

    def putpixel(self, x: int, y: int, color: int) -> None:
        """Sets one pixel, whatever the write mode. The colour loses the bits that the mode has no plane for."""
        x, y, color = integer("x", x), integer("y", y), integer("color", color)
        left, top, right, bottom, origin_x, origin_y = self._window
        if left <= x <= right and top <= y <= bottom:
            self._pixels[y + origin_y, x + origin_x] = color & self._max_color

    def getpixel(self, x: int, y: int) -> int:
        """Ignores the viewport's clipping, as BGI does. Off the screen it is 0."""
        x, y = integer("x", x) + self._viewport.left, integer("y", y) + self._viewport.top
        return int(self._pixels[y, x]) if 0 <= x < self._mode.width and 0 <= y < self._mode.height else 0
