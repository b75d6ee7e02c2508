"""Video memory and how it is addressed: pages, the viewport, the cursor and single pixels."""

import copy
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from retro.video.arguments import integer, integers, shorts
from retro.video.constants import GraphError, ViewSettings
from retro.video.drivers import driver_name, getmoderange, mode_name, siblings
from retro.video.gamut import Bytes
from retro.video.modes import MODES, Mode
from retro.video.pen import Pen
from retro.video.raster import kernels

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
    """[pages, height, width], with every row starting on a line of the processor's cache, for the fills' speed."""
    size = mode.pages * mode.height * mode.width
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].reshape(mode.pages, mode.height, mode.width)


class Surface:
    # Slots keep attribute access quick however many attributes the other chapters add.
    __slots__ = ("__dict__", "_dots", "_kernels", "_max_color", "_pen", "_pixels", "_window")

    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._kernels = kernels()
        self._max_color = mode.colors - 1
        self._pen = Pen(max_color=self._max_color, blitter=mode.is_amiga)
        self._pages = _video_memory(mode)
        self._visual_page = 0
        self._error = GraphError.grOk
        self._active_page = 0
        self._pixels: Bytes = self._pages[0]

    def graphdefaults(self) -> None:
        """Restores the viewport, cursor, styles and palette registers. The picture stays."""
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
        return self._mode.width - 1

    def getmaxy(self) -> int:
        return self._mode.height - 1

    def getmaxcolor(self) -> int:
        return self._max_color

    def getdrivername(self) -> str:
        return driver_name(self._mode)

    def getgraphmode(self) -> int:
        return siblings(self._mode.name).index(self._mode.name)

    def getmaxmode(self) -> int:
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
        code = integer("errorcode", errorcode)
        return _ERROR_MESSAGES[GraphError(code)] if code in _ERROR_MESSAGES else f"Graphics error ({code})"

    def _accepts(self, valid: bool) -> bool:
        """BGI does not stop for a bad setting: it keeps the old one and leaves a note for `graphresult`."""
        if not valid:
            self._error = GraphError.grError
        return valid

    def _select_page(self, page: int) -> None:
        self._active_page = page
        self._pixels = self._pages[page]
        self._aim_dots()

    def _aim_dots(self) -> None:
        """`_dots` is the part of the window that lies right of and below the origin."""
        _, _, right, bottom, x, y = self._window
        self._dots: Any = self._pixels[y : y + bottom + 1, x : x + right + 1].data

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
        return self._active_page

    def getvisualpage(self) -> int:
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
        self._aim_dots()
        self._viewport = view
        self._cursor = (0, 0)

    def getviewsettings(self) -> ViewSettings:
        return self._viewport

    def cleardevice(self) -> None:
        (self._pages if self._mode.chipset == "hercules" else self._pixels).fill(0)
        self._cursor = (0, 0)

    def clearviewport(self) -> None:
        left, top, right, bottom, _ = self._viewport
        self._pixels[top : bottom + 1, left : right + 1] = 0
        self._cursor = (0, 0)

    def moveto(self, x: int, y: int) -> None:
        x, y = shorts(x=x, y=y)
        self._cursor = (x, y)

    def moverel(self, dx: int, dy: int) -> None:
        dx, dy = shorts(dx=dx, dy=dy)
        self.moveto(self._cursor[0] + dx, self._cursor[1] + dy)

    def getx(self) -> int:
        return self._cursor[0]

    def gety(self) -> int:
        return self._cursor[1]

    def putpixel(self, x: int, y: int, color: int) -> None:
        # One byte is quicker to store from Python than a kernel is to call, and the memoryview does the checking.
        try:
            if x >= 0 and y >= 0:
                self._dots[y, x] = color & self._max_color
                return
        except (IndexError, TypeError, ValueError, OverflowError):
            pass
        x, y, color = integer("x", x), integer("y", y), integer("color", color)
        left, top, right, bottom, origin_x, origin_y = self._window
        if left <= x <= right and top <= y <= bottom:
            self._pixels[y + origin_y, x + origin_x] = color & self._max_color

    def getpixel(self, x: int, y: int) -> int:
        """Ignores the viewport's clipping, as BGI does. Off the screen it is 0."""
        x, y = integer("x", x) + self._viewport.left, integer("y", y) + self._viewport.top
        return int(self._pixels[y, x]) if 0 <= x < self._mode.width and 0 <= y < self._mode.height else 0
