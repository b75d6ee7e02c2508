"""The drawing calls. Each checks its arguments as BGI did, and leaves the work to one of the screen's parts."""

import copy
import functools
from collections.abc import Callable, Iterable
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from retro.files import StrPath
from retro.native.parameters import SHORT_MAX, Bound
from retro.video import drivers
from retro.video.arguments import (
    Integers,
    column,
    image_array,
    integer,
    integer_array,
    integers,
    pattern_rows,
    short_rows,
    shorts,
    text_codes,
    within,
)
from retro.video.bob import UNTURNED, Bob, turn_of
from retro.video.constants import (
    ArcCoords,
    FillSettings,
    FillStyle,
    GraphError,
    Justify,
    LineSettings,
    LineStyle,
    PaletteSettings,
    PutOp,
    TextSettings,
    Thickness,
    ViewSettings,
)
from retro.video.fonts import CELL_FONTS
from retro.video.gamut import Bytes, widen
from retro.video.modes import MODES, Mode, find_mode
from retro.video.palette import FixedPalette, Palette
from retro.video.raster import DRAWING
from retro.video.scanout import Frame, scan_out
from retro.video.screen import figures
from retro.video.screen.adapter import Adapter
from retro.video.screen.effects import Effects
from retro.video.screen.errors import error_message
from retro.video.screen.pictures import Pictures, is_picture, notebook_png
from retro.video.screen.style import Style
from retro.video.screen.surface import Surface
from retro.video.screen.typesetter import Typesetter
from retro.video.sprites import SPRITE_COUNT, Sprite

if TYPE_CHECKING:
    from retro.video.pictures import TileMap
    from retro.video.screen.pictures import AnyImage

_ASPECT_LIMIT = 2**47  # times a radius, it still fits a kernel's integers
_IMAGE_HEADER_BYTES = 6
_PATTERN_COUNT = int(FillStyle.USER_FILL)


class Screen(Bound):
    """An indexed framebuffer in one of the modes, with BGI's drawing calls as methods.

    Settings that BGI rejects change nothing and set `graphresult`. A wrong type raises TypeError, and a coordinate
    beyond 16 bits ValueError.

    `mode` is a name, or a `Mode` of any size up to 4096 pixels each way, such as
    `dataclasses.replace(MODES["vga256"], width=801, height=600)`. Stroked fonts are read from Borland's own files, such
    as TRIP.CHR, where those lie in `font_folder`.
    """

    def __init__(self, mode: str | Mode = "vga", *, font_folder: StrPath | None = None) -> None:
        self._mode = mode = find_mode(mode)
        self._surface = Surface(mode)
        self._style = Style(self._surface)
        self._typesetter = Typesetter(self._surface, None if font_folder is None else Path(font_folder).absolute())
        self._palette = FixedPalette(mode) if mode.fixed_colors else Palette(mode)
        self._effects = Effects(mode)
        self._pictures = Pictures(self._surface, self._palette)
        self._adapter = Adapter()
        self._graph_error = GraphError.grOk
        self._power_on()
        _add_shortcuts()

    def _power_on(self) -> None:
        """Makes all the settings as on a new screen."""
        surface = self._surface
        surface.visual_page = 0
        surface.pen.aspect_x, surface.pen.aspect_y = self._mode.bgi_aspect, 10000
        self._select_page(0)
        self._typesetter.set_user_scale((1, 1, 1, 1))
        self._palette.reset(dac=True)
        self._effects.stop()
        self.graphdefaults()

    def _deepen(self, mode: Mode) -> None:
        """Changes to a mode of the same size with more colours. The picture's memory and every setting stay."""
        self._palette.deepen(mode)
        self._mode = self._effects.mode = mode
        self._surface.deepen(mode)
        self._style.match_colors()
        self._pictures = Pictures(self._surface, self._palette)
        self._colors_changed()

    def graphdefaults(self) -> None:
        """Restores the viewport, cursor, styles, font and palette registers. The picture stays."""
        self._surface.reset_viewport()
        self._style.reset()
        self._typesetter.reset()
        self._palette.reset()
        self._colors_changed()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.mode.name!r})"

    def __copy__(self) -> Self:
        """Two screens that shared their parts would each believe in a viewport of its own."""
        return copy.deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self._select_page(self._surface.active_page)
        self._colors_changed()
        _add_shortcuts()

    # The mode, and errors

    @property
    def mode(self) -> Mode:
        """The display mode, with its size and colours."""
        return self._mode

    def getmaxx(self) -> int:
        """The last column."""
        return self._mode.width - 1

    def getmaxy(self) -> int:
        """The last row."""
        return self._mode.height - 1

    def getmaxcolor(self) -> int:
        """The highest value that a pixel can take."""
        return self._surface.max_color

    def getdrivername(self) -> str:
        """BGI's name for the mode's driver, such as "EGAVGA"; "AMIGA" for the modes that had none."""
        return self._surface.driver.name

    def getgraphmode(self) -> int:
        """This mode's number among those of its driver."""
        return drivers.siblings(self._mode.name).index(self._mode.name)

    def getmaxmode(self) -> int:
        """The highest mode number of this mode's driver."""
        return len(drivers.siblings(self._mode.name)) - 1

    getmoderange = staticmethod(drivers.getmoderange)

    def getmodename(self, mode_number: int | None = None) -> str:
        """Of this mode, or of another of its driver's. Empty if there is no such mode."""
        number = self.getgraphmode() if mode_number is None else integer("mode_number", mode_number)
        if not 0 <= number <= self.getmaxmode():
            return ""
        name = drivers.siblings(self._mode.name)[number]
        return drivers.mode_name(self._mode if name == self._mode.name else MODES[name])

    def graphresult(self) -> int:
        """The last error, which this clears."""
        error, self._graph_error = self._graph_error, GraphError.grOk
        return error

    @staticmethod
    def grapherrormsg(errorcode: int) -> str:
        """BGI's message for a code from `graphresult`."""
        return error_message(integer("errorcode", errorcode))

    def _accepts(self, valid: bool) -> bool:
        """BGI does not stop for a bad setting: it keeps the old one and leaves a note for `graphresult`."""
        if not valid:
            self._graph_error = GraphError.grError
        return valid

    # Pages, the viewport and the cursor

    @property
    def pixels(self) -> Bytes:
        """The active page's colour indices, [height, width]: live, and writable."""
        # A view of its own, so that nothing done to its shape reaches the screen.
        return self._surface.pixels.view()

    @pixels.setter
    def pixels(self, indices: ArrayLike) -> None:
        self._surface.pixels[:] = indices

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """`numpy.asarray(screen)` is `screen.pixels`."""
        return self.pixels.astype(dtype or np.uint8, copy=bool(copy))

    def _select_page(self, page: int) -> None:
        surface = self._surface
        surface.select_page(page)
        self._bind(surface.pixels, surface.pen, surface.glyphs)

    def _has_page(self, page: int) -> bool:
        """The drivers with one page ignore any other, with no error."""
        return self._mode.pages > 1 and self._accepts(0 <= page < self._mode.pages)

    def setactivepage(self, page: int) -> None:
        """Chooses the page that is drawn on."""
        page = integer("page", page)
        if self._has_page(page) and page != self._surface.active_page:
            self._select_page(page)

    def setvisualpage(self, page: int) -> None:
        """Chooses the page that is shown."""
        page = integer("page", page)
        if self._has_page(page):
            self._surface.visual_page = page

    def getactivepage(self) -> int:
        """The page that is drawn on."""
        return self._surface.active_page

    def getvisualpage(self) -> int:
        """The page that is shown."""
        return self._surface.visual_page

    def setviewport(self, left: int, top: int, right: int, bottom: int, clip: int = 1) -> None:
        """Moves the origin, and the cursor with it. With `clip`, drawing stays inside."""
        edges = map(self._adapter.place, ("left", "top", "right", "bottom"), (left, top, right, bottom))
        view = ViewSettings._make([*edges, integer("clip", clip)])
        if self._accepts(
            0 <= view.left <= view.right < self._mode.width and 0 <= view.top <= view.bottom < self._mode.height
        ):
            self._surface.set_viewport(view)

    def getviewsettings(self) -> ViewSettings:
        """The viewport's edges on the screen, and whether it clips."""
        return self._surface.viewport

    def cleardevice(self) -> None:
        """Paints the active page in colour 0, on Hercules both pages, and moves the cursor to (0, 0)."""
        self._surface.clear()

    def clearviewport(self) -> None:
        """Paints the viewport in colour 0, and moves the cursor to (0, 0)."""
        self._surface.clear_viewport()

    def moveto(self, x: int, y: int) -> None:
        """Moves the cursor, and draws nothing."""
        self._surface.move_cursor(*self._adapter.places(x=x, y=y))

    def moverel(self, dx: int, dy: int) -> None:
        """Moves the cursor by that much, and draws nothing."""
        self.moveto(*self._from_cursor(dx, dy))

    def _from_cursor(self, dx: int, dy: int) -> tuple[int, int]:
        (dx, dy), pen = self._adapter.places(dx=dx, dy=dy), self._surface.pen
        return pen.cursor_x + dx, pen.cursor_y + dy

    def getx(self) -> int:
        """The cursor's column in the viewport."""
        return self._surface.pen.cursor_x

    def gety(self) -> int:
        """The cursor's row in the viewport."""
        return self._surface.pen.cursor_y

    # Styles

    def setcolor(self, color: int) -> None:
        """Sets the colour of lines, outlines and text.

        One that the mode lacks loses its high bits, or in two and four colours becomes the highest.
        """
        self._style.set_color(self._adapter.color("color", color))

    def getcolor(self) -> int:
        """The low eight bits of the colour last given to `setcolor`."""
        return self._style.color

    def setwritemode(self, mode: int) -> None:
        """XOR_PUT affects lines, outlines made of lines, and stroked text."""
        self._surface.pen.xor = integer("mode", mode) & 1

    def getwritemode(self) -> int:
        """COPY_PUT or XOR_PUT."""
        return self._surface.pen.xor

    def setlinestyle(self, linestyle: int, upattern: int = 0, thickness: int = Thickness.NORM_WIDTH) -> None:
        """Sets the dashes and the thickness, 1 or 3. The 16 bits of `upattern` count only for USERBIT_LINE."""
        style, bits = integer("linestyle", linestyle), integer("upattern", upattern) & 0xFFFF
        thickness = integer("thickness", thickness)
        if self._accepts(0 <= style <= LineStyle.USERBIT_LINE and 0 <= thickness <= Thickness.THICK_WIDTH):
            self._style.set_line(style, bits, thickness)

    def getlinesettings(self) -> LineSettings:
        """The line style, user pattern and thickness."""
        return LineSettings(*self._style.line)

    def setfillstyle(self, pattern: int, color: int) -> None:
        """Sets one of BGI's twelve patterns and its colour. A pattern's clear bits paint colour 0."""
        pattern, color = integer("pattern", pattern), self._adapter.color("color", color)
        if self._accepts(0 <= pattern < _PATTERN_COUNT):
            self._style.set_fill(pattern, color)

    def setfillpattern(self, upattern: Iterable[int], color: int) -> None:
        """Eight rows of eight bits, the high bit leftmost."""
        rows, color = pattern_rows("upattern", upattern), self._adapter.color("color", color)
        if self._accepts(0 <= color <= self._surface.max_color):
            self._style.user_pattern = rows
            self._style.set_fill(FillStyle.USER_FILL, color)

    def getfillsettings(self) -> FillSettings:
        """The fill's pattern number and colour."""
        return FillSettings(self._style.fill_style, self._style.fill_color)

    def getfillpattern(self) -> tuple[int, ...]:
        """The last pattern given to `setfillpattern`."""
        return tuple(self._style.user_pattern)

    # Pixels, and shapes with straight sides

    def _run_kernel(self, kernel: Callable[..., object], *arguments: object) -> None:
        kernel(self._surface.pixels, self._surface.pen, *arguments)

    def putpixel(self, x: int, y: int, color: int) -> None:
        """Sets one pixel, whatever the write mode. The colour loses the bits that the mode has no plane for."""
        adapter = self._adapter
        self._surface.put_pixel(adapter.place("x", x), adapter.place("y", y), adapter.color("color", color))

    def getpixel(self, x: int, y: int) -> int:
        """Ignores the viewport's clipping, as BGI does. Off the screen it is 0."""
        return self._surface.get_pixel(self._adapter.place("x", x), self._adapter.place("y", y))

    def line(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """In the drawing colour, line style and write mode, with both ends. The cursor stays where it is."""
        self._run_kernel(self._surface.kernels.line, *self._adapter.places(x1=x1, y1=y1, x2=x2, y2=y2))

    def lineto(self, x: int, y: int) -> None:
        """Draws to the point, and moves the cursor there.

        It starts at the cursor, unless a curve, text or `bar3d` came since: as in BGI, it then starts where that ended.
        """
        self._run_kernel(self._surface.kernels.line_to, *self._adapter.places(x=x, y=y))

    def linerel(self, dx: int, dy: int) -> None:
        """As `lineto`, to the point that far from the cursor."""
        self.lineto(*self._from_cursor(dx, dy))

    def rectangle(self, left: int, top: int, right: int, bottom: int) -> None:
        """The outline alone, as four lines."""
        corners = self._adapter.places(left=left, top=top, right=right, bottom=bottom)
        self._run_kernel(self._surface.kernels.rectangle, *corners)

    def bar(self, left: int, top: int, right: int, bottom: int) -> None:
        """Filled, with no outline."""
        corners = self._adapter.places(left=left, top=top, right=right, bottom=bottom)
        self._run_kernel(self._surface.kernels.bar, *corners)

    def bar3d(self, left: int, top: int, right: int, bottom: int, depth: int, topflag: int) -> None:
        """A filled and outlined bar with a side `depth` pixels deep, and with `topflag` a top."""
        left, top, right, bottom, depth = self._adapter.places(
            left=left, top=top, right=right, bottom=bottom, depth=depth
        )
        figures.bar3d(self._surface, left, top, right, bottom, depth, bool(integer("topflag", topflag)))

    def drawpoly(self, polypoints: ArrayLike) -> None:
        """Joins the points, and does not close the figure."""
        figures.path(self._surface, short_rows("polypoints", polypoints, 2, self._adapter.place_array))

    def fillpoly(self, polypoints: ArrayLike) -> None:
        """Closes, fills and outlines. In colour 0 there is no outline, and with EMPTY_FILL no fill."""
        points, style = short_rows("polypoints", polypoints, 2, self._adapter.place_array), self._style
        figures.path(self._surface, points, True, style.fill_style != FillStyle.EMPTY_FILL, style.color != 0)

    def floodfill(self, x: int, y: int, border: int) -> None:
        """Fills outwards from the point as far as pixels of colour `border`, or those that already look filled."""
        x, y = self._adapter.places(x=x, y=y)
        border = self._adapter.color("border", border) & self._surface.driver.border_mask
        figures.flood(self._surface, x, y, self._style.indices[border])

    # Curves

    def getaspectratio(self) -> tuple[int, int]:
        """Circles are drawn the first over the second times as many pixels high as wide."""
        return self._surface.pen.aspect_x, self._surface.pen.aspect_y

    def setaspectratio(self, xasp: int, yasp: int) -> None:
        """Circles are drawn `xasp / yasp` times as many pixels high as wide."""
        xasp, yasp = integers(xasp=xasp, yasp=yasp)
        if self._accepts(0 <= xasp < _ASPECT_LIMIT and 0 < yasp < _ASPECT_LIMIT):
            self._surface.pen.aspect_x, self._surface.pen.aspect_y = xasp, yasp

    def getarccoords(self) -> ArcCoords:
        """The last curve's centre and ends."""
        pen = self._surface.pen
        x, y = pen.arc_x, pen.arc_y
        return ArcCoords(x, y, x + pen.arc_start_u, y - pen.arc_start_v, x + pen.arc_end_u, y - pen.arc_end_v)

    def _radii(self, radius: int) -> tuple[int, int]:
        (radius,) = self._adapter.places(radius=radius)
        return radius, figures.yradius_of(self._surface.pen, radius)

    def circle(self, x: int, y: int, radius: int) -> None:
        """The outline alone. The radius is across; the aspect ratio gives the height."""
        self.arc(x, y, 0, 360, radius)

    def arc(self, x: int, y: int, stangle: int, endangle: int, radius: int) -> None:
        """A part of a circle's outline, in degrees anticlockwise from three o'clock."""
        self.ellipse(x, y, stangle, endangle, *self._radii(radius))

    def ellipse(self, x: int, y: int, stangle: int, endangle: int, xradius: int, yradius: int) -> None:
        """A part of an ellipse's outline, in degrees anticlockwise from three o'clock; 0 to 360 for all of it."""
        values = self._adapter.places(x=x, y=y, stangle=stangle, endangle=endangle, xradius=xradius, yradius=yradius)
        figures.ellipse(self._surface, *values)

    def fillellipse(self, x: int, y: int, xradius: int, yradius: int) -> None:
        """Filled, and outlined in the drawing colour."""
        figures.filled_ellipse(self._surface, *self._adapter.places(x=x, y=y, xradius=xradius, yradius=yradius))

    def pieslice(self, x: int, y: int, stangle: int, endangle: int, radius: int) -> None:
        """A filled and outlined slice of a circle. It never crosses 0 degrees: BGI swaps the angles instead."""
        self.sector(x, y, stangle, endangle, *self._radii(radius))

    def sector(self, x: int, y: int, stangle: int, endangle: int, xradius: int, yradius: int) -> None:
        """As `pieslice`, of an ellipse."""
        x, y, xradius, yradius = self._adapter.places(x=x, y=y, xradius=xradius, yradius=yradius)
        start, end = self._slice_angles(*self._adapter.places(stangle=stangle, endangle=endangle))
        is_filled = self._style.fill_style != FillStyle.EMPTY_FILL
        figures.sector(self._surface, is_filled, x, y, start, end, xradius, yradius)

    def _slice_angles(self, start: int, end: int) -> tuple[int, int]:
        return figures.slice_angles(start, end)

    # Many shapes in one call. Each gives the same picture as the single calls in order.

    def putpixels(self, xs: ArrayLike, ys: ArrayLike, colors: ArrayLike) -> None:
        """Sets many pixels. Each argument has one value a pixel, or one for them all."""
        adapter = self._adapter
        xs, ys = adapter.place_array("xs", xs), adapter.place_array("ys", ys)
        colors, count = adapter.color_array("colors", colors), xs.size if xs.ndim else ys.size
        columns = column("xs", xs, count), column("ys", ys, count), column("colors", colors, count)
        self._run_kernel(self._surface.kernels.dots, *columns)

    def lines(self, ends: ArrayLike, colors: ArrayLike | None = None) -> None:
        """Rows of (x1, y1, x2, y2), in the current line style."""
        rows = short_rows("ends", ends, 4, self._adapter.place_array)
        self._run_kernel(self._surface.kernels.lines, rows, self._batch_indices(colors, len(rows)))

    def bars(self, corners: ArrayLike, colors: ArrayLike | None = None) -> None:
        """Rows of (left, top, right, bottom), in the current fill pattern."""
        rows = short_rows("corners", corners, 4, self._adapter.place_array)
        self._run_kernel(self._surface.kernels.bars, rows, self._batch_indices(colors, len(rows), is_fill=True))

    def _batch_indices(self, colors: ArrayLike | None, count: int, *, is_fill: bool = False) -> Integers:
        if colors is None:
            return figures.PEN_COLOR
        colors = column("colors", self._adapter.color_array("colors", colors), count)
        indices = self._style.fill_indices() if is_fill else self._style.indices
        return np.frombuffer(indices, np.uint8).astype(np.int64).take(colors & 0xFF)

    # Text

    def installuserfont(self, name: StrPath) -> int:
        """Reads a CHR file, and returns its number for `settextstyle`.

        A name such as "TRIP" is looked for in any letter case, here and in the screen's `font_folder`. One of BGI's
        ten that has no file gives the built-in face.
        """
        return self._typesetter.fonts.install(name)

    def settextstyle(self, font: int, direction: int = 0, charsize: int = 1) -> None:
        """With a stroked font, size 4 is its natural one and 0 the one from `setusercharsize`."""
        font, direction, size = integers(font=font, direction=direction, charsize=charsize)
        if not 0 <= font <= self._typesetter.fonts.last_number:
            self._graph_error = GraphError.grInvalidFontNum
            font, direction, size = 0, 0, 1
        is_valid = self._accepts(0 <= direction <= 3 and 0 <= size <= SHORT_MAX)
        if is_valid and self._typesetter.choose(font, direction, size):
            self._graph_error = GraphError.grOk  # BGI reports the success of loading it

    def setusercharsize(self, multx: int, divx: int, multy: int, divy: int) -> None:
        """Scales stroked fonts by `multx / divx` across and `multy / divy` down, at once and for size 0."""
        multx, divx, multy, divy = shorts(multx=multx, divx=divx, multy=multy, divy=divy)
        if self._accepts(min(multx, multy) >= 0 and min(divx, divy) > 0):
            self._typesetter.set_user_scale((multx, divx, multy, divy))

    def settextjustify(self, horiz: int, vert: int) -> None:
        """Sets where the point lies in the text: 0 is its left or bottom, 1 its centre, 2 its right or top."""
        horiz, vert = integers(horiz=horiz, vert=vert)
        if self._accepts(0 <= horiz <= 2 and 0 <= vert <= 2):
            self._typesetter.justify(horiz, vert)

    def gettextsettings(self) -> TextSettings:
        """The font, direction, size and justification."""
        return self._typesetter.settings

    def textwidth(self, textstring: str | bytes) -> int:
        """The text's length in pixels, in the present font and size."""
        return self._typesetter.width(text_codes("textstring", textstring))

    def textheight(self, textstring: str | bytes) -> int:
        """The height in pixels of the present font and size, whatever the text."""
        text_codes("textstring", textstring)
        return self._typesetter.height()

    def outtext(self, textstring: str | bytes) -> None:
        """Draws at the cursor, which moves on only past horizontal, left-justified text."""
        pen, settings = self._surface.pen, self._typesetter.settings
        x, y = pen.cursor_x, pen.cursor_y
        self.outtextxy(x, y, textstring)
        if not settings.direction and settings.horiz == Justify.LEFT_TEXT:
            self._surface.move_cursor(min(x + self.textwidth(textstring), SHORT_MAX), y)

    def outtextxy(self, x: int, y: int, textstring: str | bytes) -> None:
        """Draws text justified about the point. The cursor stays where it is."""
        codes = text_codes("textstring", textstring)
        x, y = self._adapter.places(x=x, y=y)
        self._adapter.write(lambda: self._typesetter.write(x, y, codes))

    def celltext(
        self,
        x: int,
        y: int,
        text: str | bytes,
        font: str = "8x16",
        *,
        background: int | None = None,
        scale: tuple[int, int] = (1, 1),
    ) -> None:
        """Text-mode characters in the drawing colour, from their top left corner, clipped to the pixel.

        `font` is "8x8", "8x14", "8x16", "amiga" or "bgi". `scale` repeats each dot across and down.
        """
        x, y = self._adapter.places(x=x, y=y)
        try:
            across, down = scale
        except (TypeError, ValueError):
            raise TypeError(f"scale must be two integers, across and down, not {scale!r}") from None
        across, down = within("scale", across, 1, SHORT_MAX), within("scale", down, 1, SHORT_MAX)
        if not (isinstance(font, str) and font in CELL_FONTS):
            error = ValueError if isinstance(font, str) else TypeError
            raise error(f"font must be one of {', '.join(CELL_FONTS)}, not {font!r}")
        codes, typesetter, pen = text_codes("text", text), self._typesetter, self._surface.pen
        color = None if background is None else self._adapter.color("background", background)
        ground = None if color is None else self._style.indices[color & 0xFF]
        # An adapter that keeps text legible leaves out a ground that would hide it.
        if pen.text_in_python and ground in (None, pen.color):
            self._adapter.write(functools.partial(typesetter.write_cells, x, y, codes, font, across, down))
            return
        if ground is not None:
            typesetter.fill_cells(x, y, len(codes), font, across, down, ground)
        typesetter.write_cells(x, y, codes, font, across, down)

    # Images, which are uint8 arrays of colour indices, [height, width]; and pictures, which have colours of their own

    def _extent(self, left: int, top: int, right: int, bottom: int) -> tuple[int, int, int, int]:
        left, top, right, bottom = self._adapter.places(left=left, top=top, right=right, bottom=bottom)
        return min(left, right), min(top, bottom), abs(right - left) + 1, abs(bottom - top) + 1

    def imagesize(self, left: int, top: int, right: int, bottom: int) -> int:
        """The bytes that BGI would need, or 0 beyond 64 KB. Nothing here depends on it."""
        _, _, width, height = self._extent(left, top, right, bottom)
        size = _IMAGE_HEADER_BYTES + self._surface.max_color.bit_length() * height * ((width + 7) // 8)
        return size if size <= 0xFFFF else 0

    def getimage(self, left: int, top: int, right: int, bottom: int) -> Bytes:
        """A copy, corners included. What lies off the screen is colour 0."""
        return self._surface.get_image(*self._extent(left, top, right, bottom))

    def putimage(self, left: int, top: int, bitmap: "AnyImage", op: int = PutOp.COPY_PUT) -> None:
        """As in BGI, it ignores the viewport's clipping, is cut at the bottom, and vanishes at any other edge.

        The clear pixels of a `Picture` or a `Bob` are colour 0.
        """
        left, top = self._adapter.places(left=left, top=top)
        if isinstance(bitmap, Bob) or is_picture(bitmap):
            indices, clear = self._as_bob(bitmap, 0)
            bitmap = np.where(indices == clear, np.uint8(0), indices)
        image, op = self._adapter.image("bitmap", bitmap), integer("op", op)
        if self._accepts(0 <= op < len(PutOp)):
            self._put_image(left, top, image, op)

    def _put_image(self, left: int, top: int, image: Bytes, op: int) -> None:
        self._surface.put_image(left, top, image, op)

    def putbob(
        self, x: int, y: int, image: "AnyImage", transparent: int = 0, angle: float = 0, scale: float = 1
    ) -> None:
        """Draws a `Picture`, a `Bob` or an array of indices by its top left corner, clipped like any other shape.

        An array is clear where it is `transparent`. A picture is drawn in the nearest of the present colours.
        `angle` turns it anticlockwise by that many degrees, and `scale` enlarges it, both about its middle.
        """
        x, y = self._adapter.corner(x, y)
        indices, clear = self._as_bob(image, transparent)
        turn = turn_of(angle, scale)
        self._pictures.put_bob(x, y, indices, clear, turn)
        if isinstance(image, Bob) and image.true_colors is not None:
            self._adapter.keep_colors(image, x, y, turn)

    def putbobs(self, places: ArrayLike, image: "AnyImage", transparent: int = 0) -> None:
        """One image at each row of (x, y)."""
        rows = short_rows("places", places, 2, self._adapter.place_array)
        self._pictures.put_bobs(rows, *self._as_bob(image, transparent))
        if isinstance(image, Bob) and image.true_colors is not None:
            for x, y in rows.tolist():
                self._adapter.keep_colors(image, x, y, UNTURNED)

    def _as_bob(self, image: "AnyImage", transparent: int) -> tuple[Bytes, int]:
        """From the first picture on, `putbob`'s shortcut finds the matched ones by itself."""
        if matched := self._stand_ins.get(id(image)):
            return matched[0], matched[1]
        if is_picture(image):
            self._stand_ins = self._pictures.matches()
        return self._pictures.as_bob(image, transparent)

    def _colors_changed(self) -> None:
        self._stand_ins = {}

    def drawpicture(
        self, x: int, y: int, picture: "AnyImage", *, own_colors: bool = False, dither: bool = False
    ) -> None:
        """Draws a picture's opaque pixels, clipped, in the nearest of the screen's present colours.

        With `own_colors`, the registers are first set to suit the picture, which recolours all else on the screen.
        Matching colours takes time; a picture that `fit` made for this mode and these colours is simply copied.
        A `Bob` or an array has no colours of its own, and is drawn as by `putbob`.
        """
        if not is_picture(picture):
            self.putbob(x, y, picture if isinstance(picture, Bob) else integer_array("picture", picture))
            return
        x, y = self._adapter.places(x=x, y=y)
        self._pictures.draw(x, y, picture, bool(integer("own_colors", own_colors)), bool(integer("dither", dither)))
        self._colors_changed()

    def puttiles(self, tilemap: "TileMap", x: float = 0, y: float = 0, layer: str | None = None) -> None:
        """Fills the viewport with a map's visible layers, or with a named one, as a camera sees them.

        (x, y) is the pixel of the map that comes at the top left. The tiles are drawn as `putbob` draws pictures.
        """
        self._pictures.put_tiles(tilemap, x, y, layer)

    # The palette. Nothing here changes a pixel's index, only what it shows.

    def getpalettesize(self) -> int:
        """How many colours can be set; 1 on CGA, MCGA and Hercules, as their drivers say."""
        return self._palette.size

    def getpalette(self) -> PaletteSettings:
        """The DAC entry that each colour shows, as `setallpalette` takes them."""
        return self._palette.settings(self._palette.entries)

    def getdefaultpalette(self) -> PaletteSettings:
        """What `getpalette` gives on a new screen."""
        return self._palette.settings(self._palette.default_entries)

    def setpalette(self, colornum: int, color: int) -> None:
        """Makes colour `colornum` show DAC entry `color`: at first one of EGA's 64, or of mode 13h's 256."""
        register, entry = integers(colornum=colornum, color=color)
        if 0 <= register < self._palette.length:
            self._palette.point(register, entry)
            self._colors_changed()
            if register == 0:
                self._palette.background = 0

    def setallpalette(self, palette: PaletteSettings | Iterable[int]) -> None:
        """`setpalette` for each colour in turn; -1 leaves one alone."""
        entries = integer_array("palette", palette.colors if isinstance(palette, PaletteSettings) else palette)
        if entries.ndim != 1:
            raise TypeError("palette must be a list of integers, or what getpalette returns")
        if self._accepts(len(entries) <= self._palette.length):
            for register in np.flatnonzero(entries != -1):
                self.setpalette(int(register), entries[register])
            self._palette.send_first()
            self._colors_changed()

    def setrgbpalette(self, colornum: int, red: int, green: int, blue: int) -> None:
        """Defines a DAC entry, which is not the colour of that number, from the low six bits of each gun."""
        entry, *guns = integers(colornum=colornum, red=red, green=green, blue=blue)
        if self._accepts(0 <= entry < 256):
            self._palette.define_entry(entry, widen([gun & 63 for gun in guns], 6))
            self._colors_changed()

    def setbkcolor(self, color: int) -> None:
        """Makes colour 0 look as that colour does now."""
        color = integer("color", color)
        if 0 <= color < self._palette.length:
            self._palette.background = color
            self._palette.choose_background(color)
            self._colors_changed()

    def getbkcolor(self) -> int:
        """The colour last given to `setbkcolor`."""
        return self._palette.background

    def setrgb4(self, register: int, r: int, g: int, b: int) -> None:
        """Sets one of the Amiga's colour registers from the low four bits of each gun."""
        register = within("register", register, 0, len(self._palette.colors) - 1)
        self._palette.load(register, widen([[gun & 15 for gun in integers(r=r, g=g, b=b)]], 4))
        self._colors_changed()

    def setcolors(self, colors: ArrayLike, first: int = 0) -> None:
        """Sets registers from rows of eight-bit (red, green, blue), each to the nearest that the mode can show.

        Rows beyond the last register are left out. The colours of CGA, MCGA and Hercules stay as they are.
        """
        first = within("first", first, 0, len(self._palette.colors) - 1)
        rgb = integer_array("colors", colors)
        if rgb.ndim != 2 or rgb.shape[1] != 3 or (rgb >> 8).any():
            raise ValueError("colors must be rows of red, green and blue from 0 to 255")
        self._palette.load(first, rgb[: len(self._palette.colors) - first].astype(np.uint8))
        self._colors_changed()

    def getcolors(self) -> Bytes:
        """A copy of what the mode's registers hold, as rows of eight-bit (red, green, blue)."""
        return self._palette.registers().copy()

    def cyclepalette(self, first: int, last: int, steps: int = 1) -> None:
        """Moves the colours of a range up by `steps` registers; those that fall off the end return at the start."""
        first = within("first", first, 0, len(self._palette.colors) - 1)
        last = within("last", last, first, len(self._palette.colors) - 1)
        self._palette.rotate(first, last, integer("steps", steps) % (last - first + 1))
        self._colors_changed()

    # Between video memory and the monitor

    def setcopper(self, moves: ArrayLike) -> None:
        """Replaces the copper list. Each (row, register, 0xRGB) holds from its row to the foot of the frame.

        PC modes show the same bands, dithered from the colours of their palette; CGA, MCGA and Hercules none.
        """
        self._effects.set_copper(short_rows("moves", moves, 3))

    def setsprite(
        self, number: int, x: int, y: int, image: ArrayLike, *, attached: bool = False, behind: bool = False
    ) -> None:
        """Shows sprite 0 to 7 at a screen position. The image is up to 16 wide and holds 0 (clear) to 3.

        `attached` joins an even sprite to the next, for values up to 15. With `behind`, it shows only over colour 0.
        """
        if isinstance(image, Bob) or is_picture(image):
            raise TypeError("a hardware sprite's image is an array of 0 to 3; draw a Picture or a Bob with putbob")
        number = within("number", number, 0, SPRITE_COUNT - 1)
        x, y = self._adapter.places(x=x, y=y)
        attached, behind = bool(integer("attached", attached)), bool(integer("behind", behind))
        self._effects.sprites[number] = Sprite.of(number, x, y, image_array("image", image), attached, behind)

    def hidesprite(self, number: int) -> None:
        """Takes sprite 0 to 7 off the screen."""
        self._effects.sprites.pop(within("number", number, 0, SPRITE_COUNT - 1), None)

    def setfade(self, amount: float, color: int = 0x000000) -> None:
        """Moves everything shown, copper and sprites too, towards a 0xRRGGBB colour: 0 not at all, 1 all the way."""
        if not isinstance(amount, (float, Real)):
            raise TypeError(f"amount must be a number, not {type(amount).__name__}")
        rgb = tuple(within("color", color, 0, 0xFFFFFF).to_bytes(3))
        self._effects.fade = (float(min(amount, 1)) if amount > 0 else 0.0, rgb)

    def rgba(self) -> Bytes:
        """What the monitor is sent for the visual page, as uint8 [height, width, 4]."""
        return self._scan_out(4)

    def rgb(self) -> Bytes:
        """What the monitor is sent for the visual page, as uint8 [height, width, 3]."""
        return self._scan_out(3)

    def _scan_out(self, depth: int) -> Bytes:
        effects = self._effects
        return scan_out(self._surface.shown, effects.color_state(self._palette), effects.sprites, depth)

    def save(self, path: StrPath) -> None:
        """Writes what the monitor is sent, pixel for pixel, as the kind of file that the name ends in, or else PNG.

        The file has the screen's own indices and palette, where those alone make the picture.
        """
        self._pictures.save(path, self.rgb())

    def _repr_png_(self) -> bytes:
        """What a notebook shows: the picture in the shape that it had on the monitor."""
        return notebook_png(self.rgb(), self._mode.pixel_aspect)


def freeze(screen: Screen) -> Frame:
    """The picture as it is now, for the host to compare, show or keep."""
    effects = screen._effects
    return Frame(effects.color_state(screen._palette), dict(effects.sprites), screen._surface.shown.tobytes())


SHORTCUTS: dict[Callable[..., None], str] = {
    Screen.cleardevice: "clear",
    Screen.putpixel: "pixel",
    Screen.moveto: "move",
    Screen.line: "line",
    Screen.lineto: "line_to",
    Screen.rectangle: "rectangle",
    Screen.bar: "bar",
    Screen.circle: "circle",
    Screen.arc: "arc",
    Screen.ellipse: "ellipse",
    Screen.fillellipse: "fill_ellipse",
    Screen.outtextxy: "plain_text",
    Screen.putbob: "bob",
}
"""Python would cost these methods more than their drawing. Each with its kernel, which must do just what it does."""


@functools.cache
def _add_shortcuts() -> None:
    DRAWING.add_shortcuts(Screen, SHORTCUTS)
