# Made by tools/make_classic_stubs.py; do not edit.
# ruff: noqa: RUF022
"""graphics.h as plain functions, with WinBGIm's additions, the keyboard and the speaker: `from retro.bgi import *`.

Every drawing method of `Screen` is a function here, acting on the screen that `initgraph` made, and every constant is
a global. Closing the window ends the program at its next call.
"""

from collections.abc import Iterable

from numpy.typing import ArrayLike

from retro.classic.headers.characters import chr as chr, ord as ord
from retro.classic.headers.dos import (
    bioskey as bioskey,
    delay as delay,
    getch as getch,
    gettime as gettime,
    kbhit as kbhit,
    nosound as nosound,
    sound as sound,
)
from retro.classic.headers.drawing import (
    drawpoly as drawpoly,
    fillpoly as fillpoly,
    getbkcolor as getbkcolor,
    getcolor as getcolor,
    getfillsettings as getfillsettings,
    getpixel as getpixel,
    graphdefaults as graphdefaults,
    putpixel as putpixel,
)
from retro.classic.headers.graphics import (
    closegraph as closegraph,
    detectgraph as detectgraph,
    getgraphmode as getgraphmode,
    getmaxmode as getmaxmode,
    getmodename as getmodename,
    getmoderange as getmoderange,
    getscreen as getscreen,
    grapherrormsg as grapherrormsg,
    graphresult as graphresult,
    headless as headless,
    initgraph as initgraph,
    installuserdriver as installuserdriver,
    installuserfont as installuserfont,
    restorecrtmode as restorecrtmode,
    setgraphmode as setgraphmode,
)
from retro.classic.headers.image_files import readimagefile as readimagefile, writeimagefile as writeimagefile
from retro.classic.headers.interrupts import REGS as REGS, int86 as int86
from retro.classic.headers.winbgim import (
    BLUE_VALUE as BLUE_VALUE,
    COLOR as COLOR,
    GREEN_VALUE as GREEN_VALUE,
    RED_VALUE as RED_VALUE,
    clearmouseclick as clearmouseclick,
    getmaxheight as getmaxheight,
    getmaxwidth as getmaxwidth,
    getmouseclick as getmouseclick,
    getwindowheight as getwindowheight,
    getwindowwidth as getwindowwidth,
    initwindow as initwindow,
    ismouseclick as ismouseclick,
    keyheld as keyheld,
    mousex as mousex,
    mousey as mousey,
    refresh as refresh,
    registermousehandler as registermousehandler,
    swapbuffers as swapbuffers,
)
from retro.classic.headers.windows import (
    RGB as RGB,
    Beep as Beep,
    GetAsyncKeyState as GetAsyncKeyState,
    GetCursorPos as GetCursorPos,
    GetKeyState as GetKeyState,
    GetSystemMetrics as GetSystemMetrics,
    GetTickCount as GetTickCount,
    Sleep as Sleep,
)
from retro.video.constants import ArcCoords, LineSettings, PaletteSettings, TextSettings, ViewSettings
from retro.video.gamut import Bytes
from retro.video.pictures import TileMap
from retro.video.screen.pictures import AnyImage

ALL_WINDOWS: int
AND_PUT: int
ATT400: int
BKSLASH_FILL: int
BLACK: int
BLUE: int
BOLD_FONT: int
BOTTOM_TEXT: int
BROWN: int
CENTER_LINE: int
CENTER_TEXT: int
CGA: int
CGAC0: int
CGAC1: int
CGAC2: int
CGAC3: int
CGAHI: int
CLOSE_DOT_FILL: int
COMPLEX_FONT: int
COPY_PUT: int
CURRENT_WINDOW: int
CYAN: int
DARKGRAY: int
DASHED_LINE: int
DEFAULT_FONT: int
DETECT: int
DOTTED_LINE: int
EGA: int
EGA64: int
EGAHI: int
EGALO: int
EGAMONO: int
EGA_BLACK: int
EGA_BLUE: int
EGA_BROWN: int
EGA_CYAN: int
EGA_DARKGRAY: int
EGA_GREEN: int
EGA_LIGHTBLUE: int
EGA_LIGHTCYAN: int
EGA_LIGHTGRAY: int
EGA_LIGHTGREEN: int
EGA_LIGHTMAGENTA: int
EGA_LIGHTRED: int
EGA_MAGENTA: int
EGA_RED: int
EGA_WHITE: int
EGA_YELLOW: int
EMPTY_FILL: int
EUROPEAN_FONT: int
GOTHIC_FONT: int
GREEN: int
HATCH_FILL: int
HERCMONO: int
HERCMONOHI: int
HORIZ_DIR: int
IBM8514: int
INTERLEAVE_FILL: int
KEY_CENTER: int
KEY_DELETE: int
KEY_DOWN: int
KEY_END: int
KEY_F1: int
KEY_F2: int
KEY_F3: int
KEY_F4: int
KEY_F5: int
KEY_F6: int
KEY_F7: int
KEY_F8: int
KEY_F9: int
KEY_HOME: int
KEY_INSERT: int
KEY_LEFT: int
KEY_PGDN: int
KEY_PGUP: int
KEY_RIGHT: int
KEY_UP: int
LEFT_TEXT: int
LIGHTBLUE: int
LIGHTCYAN: int
LIGHTGRAY: int
LIGHTGREEN: int
LIGHTMAGENTA: int
LIGHTRED: int
LINE_FILL: int
LTBKSLASH_FILL: int
LTSLASH_FILL: int
MAGENTA: int
MAXCOLORS: int
MCGA: int
MCGAC0: int
MCGAC1: int
MCGAC2: int
MCGAC3: int
MCGAHI: int
MCGAMED: int
NORM_WIDTH: int
NOT_PUT: int
NO_CLICK: int
OR_PUT: int
PC3270: int
RED: int
RIGHT_TEXT: int
SANS_SERIF_FONT: int
SCRIPT_FONT: int
SIMPLEX_FONT: int
SLASH_FILL: int
SMALL_FONT: int
SM_CXSCREEN: int
SM_CYSCREEN: int
SOLID_FILL: int
SOLID_LINE: int
THICK_WIDTH: int
TOP_TEXT: int
TRIPLEX_FONT: int
TRIPLEX_SCR_FONT: int
USERBIT_LINE: int
USER_CHAR_SIZE: int
USER_FILL: int
VCENTER_TEXT: int
VERT_DIR: int
VGA: int
VGAHI: int
VGALO: int
VGAMED: int
VK_ADD: int
VK_BACK: int
VK_CONTROL: int
VK_DELETE: int
VK_DOWN: int
VK_END: int
VK_ESCAPE: int
VK_F1: int
VK_F10: int
VK_F11: int
VK_F12: int
VK_F2: int
VK_F3: int
VK_F4: int
VK_F5: int
VK_F6: int
VK_F7: int
VK_F8: int
VK_F9: int
VK_HOME: int
VK_INSERT: int
VK_LBUTTON: int
VK_LCONTROL: int
VK_LEFT: int
VK_LMENU: int
VK_LSHIFT: int
VK_MBUTTON: int
VK_MENU: int
VK_NEXT: int
VK_NUMPAD0: int
VK_NUMPAD1: int
VK_NUMPAD2: int
VK_NUMPAD3: int
VK_NUMPAD4: int
VK_NUMPAD5: int
VK_NUMPAD6: int
VK_NUMPAD7: int
VK_NUMPAD8: int
VK_NUMPAD9: int
VK_OEM_COMMA: int
VK_OEM_MINUS: int
VK_OEM_PERIOD: int
VK_OEM_PLUS: int
VK_PRIOR: int
VK_RBUTTON: int
VK_RCONTROL: int
VK_RETURN: int
VK_RIGHT: int
VK_RMENU: int
VK_RSHIFT: int
VK_SHIFT: int
VK_SPACE: int
VK_SUBTRACT: int
VK_TAB: int
VK_UP: int
WHITE: int
WIDE_DOT_FILL: int
WM_LBUTTONDBLCLK: int
WM_LBUTTONDOWN: int
WM_LBUTTONUP: int
WM_MBUTTONDBLCLK: int
WM_MBUTTONDOWN: int
WM_MBUTTONUP: int
WM_MOUSEMOVE: int
WM_RBUTTONDBLCLK: int
WM_RBUTTONDOWN: int
WM_RBUTTONUP: int
XHATCH_FILL: int
XOR_PUT: int
YELLOW: int

def arc(x: float, y: float, stangle: float, endangle: float, radius: float) -> None:
    """A part of a circle's outline, in degrees anticlockwise from three o'clock."""

def bar(left: float, top: float, right: float, bottom: float) -> None:
    """Filled, with no outline."""

def bar3d(left: float, top: float, right: float, bottom: float, depth: float, topflag: float) -> None:
    """A filled and outlined bar with a side `depth` pixels deep, and with `topflag` a top."""

def bars(corners: ArrayLike, colors: ArrayLike | None = None) -> None:
    """Rows of (left, top, right, bottom), in the current fill pattern."""

def celltext(
    x: float,
    y: float,
    text: str | bytes,
    font: str = "8x16",
    *,
    background: float | None = None,
    scale: tuple[float, float] = (1, 1),
) -> None:
    """Text-mode characters in the drawing colour, from their top left corner, clipped to the pixel."""

def circle(x: float, y: float, radius: float) -> None:
    """The outline alone. The radius is across; the aspect ratio gives the height."""

def cleardevice() -> None:
    """Paints the active page in colour 0, on Hercules both pages, and moves the cursor to (0, 0)."""

def clearviewport() -> None:
    """Paints the viewport in colour 0, and moves the cursor to (0, 0)."""

def cyclepalette(first: float, last: float, steps: float = 1) -> None:
    """Moves the colours of a range up by `steps` registers; those that fall off the end return at the start."""

def drawpicture(x: float, y: float, picture: AnyImage, *, own_colors: bool = False, dither: bool = False) -> None:
    """Draws a picture's opaque pixels, clipped, in the nearest of the screen's present colours."""

def ellipse(x: float, y: float, stangle: float, endangle: float, xradius: float, yradius: float) -> None:
    """A part of an ellipse's outline, in degrees anticlockwise from three o'clock; 0 to 360 for all of it."""

def fillellipse(x: float, y: float, xradius: float, yradius: float) -> None:
    """Filled, and outlined in the drawing colour."""

def floodfill(x: float, y: float, border: float) -> None:
    """Fills outwards from the point as far as pixels of colour `border`, or those that already look filled."""

def getactivepage() -> int:
    """The page that is drawn on."""

def getarccoords() -> ArcCoords:
    """The last curve's centre and ends."""

def getaspectratio() -> tuple[int, int]:
    """Circles are drawn the first over the second times as many pixels high as wide."""

def getcolors() -> Bytes:
    """A copy of what the mode's registers hold, as rows of eight-bit (red, green, blue)."""

def getdefaultpalette() -> PaletteSettings:
    """What `getpalette` gives on a new screen."""

def getdrivername() -> str:
    """BGI's name for the mode's driver, such as "EGAVGA"; "AMIGA" for the modes that had none."""

def getfillpattern() -> tuple[int, ...]:
    """The last pattern given to `setfillpattern`."""

def getimage(left: float, top: float, right: float, bottom: float) -> Bytes:
    """A copy, corners included. What lies off the screen is colour 0."""

def getlinesettings() -> LineSettings:
    """The line style, user pattern and thickness."""

def getmaxcolor() -> int:
    """The highest value that a pixel can take."""

def getmaxx() -> int:
    """The last column."""

def getmaxy() -> int:
    """The last row."""

def getpalette() -> PaletteSettings:
    """The DAC entry that each colour shows, as `setallpalette` takes them."""

def getpalettesize() -> int:
    """How many colours can be set; 1 on CGA, MCGA and Hercules, as their drivers say."""

def gettextsettings() -> TextSettings:
    """The font, direction, size and justification."""

def getviewsettings() -> ViewSettings:
    """The viewport's edges on the screen, and whether it clips."""

def getvisualpage() -> int:
    """The page that is shown."""

def getwritemode() -> int:
    """COPY_PUT or XOR_PUT."""

def getx() -> int:
    """The cursor's column in the viewport."""

def gety() -> int:
    """The cursor's row in the viewport."""

grError: int
grFileNotFound: int
grFontNotFound: int
grIOerror: int
grInvalidDeviceNum: int
grInvalidDriver: int
grInvalidFont: int
grInvalidFontNum: int
grInvalidMode: int
grInvalidVersion: int
grNoFloodMem: int
grNoFontMem: int
grNoInitGraph: int
grNoLoadMem: int
grNoScanMem: int
grNotDetected: int
grOk: int

def hidesprite(number: float) -> None:
    """Takes sprite 0 to 7 off the screen."""

def imagesize(left: float, top: float, right: float, bottom: float) -> int:
    """The bytes that BGI would need, or 0 beyond 64 KB. Nothing here depends on it."""

def line(x1: float, y1: float, x2: float, y2: float) -> None:
    """In the drawing colour, line style and write mode, with both ends. The cursor stays where it is."""

def linerel(dx: float, dy: float) -> None:
    """As `lineto`, to the point that far from the cursor."""

def lines(ends: ArrayLike, colors: ArrayLike | None = None) -> None:
    """Rows of (x1, y1, x2, y2), in the current line style."""

def lineto(x: float, y: float) -> None:
    """Draws to the point, and moves the cursor there."""

def moverel(dx: float, dy: float) -> None:
    """Moves the cursor by that much, and draws nothing."""

def moveto(x: float, y: float) -> None:
    """Moves the cursor, and draws nothing."""

def outtext(textstring: str | bytes) -> None:
    """Draws at the cursor, which moves on only past horizontal, left-justified text."""

def outtextxy(x: float, y: float, textstring: str | bytes) -> None:
    """Draws text justified about the point. The cursor stays where it is."""

def pieslice(x: float, y: float, stangle: float, endangle: float, radius: float) -> None:
    """A filled and outlined slice of a circle. It never crosses 0 degrees: BGI swaps the angles instead."""

def putbob(x: float, y: float, image: AnyImage, transparent: float = 0, angle: float = 0, scale: float = 1) -> None:
    """Draws a `Picture`, a `Bob` or an array of indices by its top left corner, clipped like any other shape."""

def putbobs(places: ArrayLike, image: AnyImage, transparent: float = 0) -> None:
    """One image at each row of (x, y)."""

def putimage(left: float, top: float, bitmap: AnyImage, op: float = ...) -> None:
    """As in BGI, it ignores the viewport's clipping, is cut at the bottom, and vanishes at any other edge."""

def putpixels(xs: ArrayLike, ys: ArrayLike, colors: ArrayLike) -> None:
    """Sets many pixels. Each argument has one value a pixel, or one for them all."""

def puttiles(tilemap: TileMap, x: float = 0, y: float = 0, layer: str | None = None) -> None:
    """Fills the viewport with a map's visible layers, or with a named one, as a camera sees them."""

def rectangle(left: float, top: float, right: float, bottom: float) -> None:
    """The outline alone, as four lines."""

def sector(x: float, y: float, stangle: float, endangle: float, xradius: float, yradius: float) -> None:
    """As `pieslice`, of an ellipse."""

def setactivepage(page: float) -> None:
    """Chooses the page that is drawn on."""

def setallpalette(palette: PaletteSettings | Iterable[float]) -> None:
    """`setpalette` for each colour in turn; -1 leaves one alone."""

def setaspectratio(xasp: float, yasp: float) -> None:
    """Circles are drawn `xasp / yasp` times as many pixels high as wide."""

def setbkcolor(color: float) -> None:
    """Makes colour 0 look as that colour does now."""

def setcolor(color: float) -> None:
    """Sets the colour of lines, outlines and text."""

def setcolors(colors: ArrayLike, first: float = 0) -> None:
    """Sets registers from rows of eight-bit (red, green, blue), each to the nearest that the mode can show."""

def setcopper(moves: ArrayLike) -> None:
    """Replaces the copper list. Each (row, register, 0xRGB) holds from its row to the foot of the frame."""

def setfade(amount: float, color: float = 0) -> None:
    """Moves everything shown, copper and sprites too, towards a 0xRRGGBB colour: 0 not at all, 1 all the way."""

def setfillpattern(upattern: Iterable[float], color: float) -> None:
    """Eight rows of eight bits, the high bit leftmost."""

def setfillstyle(pattern: float, color: float) -> None:
    """Sets one of BGI's twelve patterns and its colour. A pattern's clear bits paint colour 0."""

def setlinestyle(linestyle: float, upattern: float = 0, thickness: float = ...) -> None:
    """Sets the dashes and the thickness, 1 or 3. The 16 bits of `upattern` count only for USERBIT_LINE."""

def setpalette(colornum: float, color: float) -> None:
    """Makes colour `colornum` show DAC entry `color`: at first one of EGA's 64, or of mode 13h's 256."""

def setrgb4(register: float, r: float, g: float, b: float) -> None:
    """Sets one of the Amiga's colour registers from the low four bits of each gun."""

def setrgbpalette(colornum: float, red: float, green: float, blue: float) -> None:
    """Defines a DAC entry, which is not the colour of that number, from the low six bits of each gun."""

def setsprite(
    number: float, x: float, y: float, image: ArrayLike, *, attached: bool = False, behind: bool = False
) -> None:
    """Shows sprite 0 to 7 at a screen position. The image is up to 16 wide and holds 0 (clear) to 3."""

def settextjustify(horiz: float, vert: float) -> None:
    """Sets where the point lies in the text: 0 is its left or bottom, 1 its centre, 2 its right or top."""

def settextstyle(font: float, direction: float = 0, charsize: float = 1) -> None:
    """With a stroked font, size 4 is its natural one and 0 the one from `setusercharsize`."""

def setusercharsize(multx: float, divx: float, multy: float, divy: float) -> None:
    """Scales stroked fonts by `multx / divx` across and `multy / divy` down, at once and for size 0."""

def setviewport(left: float, top: float, right: float, bottom: float, clip: float = 1) -> None:
    """Moves the origin, and the cursor with it. With `clip`, drawing stays inside."""

def setvisualpage(page: float) -> None:
    """Chooses the page that is shown."""

def setwritemode(mode: float) -> None:
    """XOR_PUT affects lines, outlines made of lines, and stroked text."""

def textheight(textstring: str | bytes) -> int:
    """The height in pixels of the present font and size, whatever the text."""

def textwidth(textstring: str | bytes) -> int:
    """The text's length in pixels, in the present font and size."""

__all__ = [
    "ALL_WINDOWS", "AND_PUT", "ATT400", "BKSLASH_FILL", "BLACK", "BLUE", "BLUE_VALUE", "BOLD_FONT", "BOTTOM_TEXT",
    "BROWN", "Beep", "CENTER_LINE", "CENTER_TEXT", "CGA", "CGAC0", "CGAC1", "CGAC2", "CGAC3", "CGAHI", "CLOSE_DOT_FILL",
    "COLOR", "COMPLEX_FONT", "COPY_PUT", "CURRENT_WINDOW", "CYAN", "DARKGRAY", "DASHED_LINE", "DEFAULT_FONT", "DETECT",
    "DOTTED_LINE", "EGA", "EGA64", "EGAHI", "EGALO", "EGAMONO", "EGA_BLACK", "EGA_BLUE", "EGA_BROWN", "EGA_CYAN",
    "EGA_DARKGRAY", "EGA_GREEN", "EGA_LIGHTBLUE", "EGA_LIGHTCYAN", "EGA_LIGHTGRAY", "EGA_LIGHTGREEN",
    "EGA_LIGHTMAGENTA", "EGA_LIGHTRED", "EGA_MAGENTA", "EGA_RED", "EGA_WHITE", "EGA_YELLOW", "EMPTY_FILL",
    "EUROPEAN_FONT", "GOTHIC_FONT", "GREEN", "GREEN_VALUE", "GetAsyncKeyState", "GetCursorPos", "GetKeyState",
    "GetSystemMetrics", "GetTickCount", "HATCH_FILL", "HERCMONO", "HERCMONOHI", "HORIZ_DIR", "IBM8514",
    "INTERLEAVE_FILL", "KEY_CENTER", "KEY_DELETE", "KEY_DOWN", "KEY_END", "KEY_F1", "KEY_F2", "KEY_F3", "KEY_F4",
    "KEY_F5", "KEY_F6", "KEY_F7", "KEY_F8", "KEY_F9", "KEY_HOME", "KEY_INSERT", "KEY_LEFT", "KEY_PGDN", "KEY_PGUP",
    "KEY_RIGHT", "KEY_UP", "LEFT_TEXT", "LIGHTBLUE", "LIGHTCYAN", "LIGHTGRAY", "LIGHTGREEN", "LIGHTMAGENTA", "LIGHTRED",
    "LINE_FILL", "LTBKSLASH_FILL", "LTSLASH_FILL", "MAGENTA", "MAXCOLORS", "MCGA", "MCGAC0", "MCGAC1", "MCGAC2",
    "MCGAC3", "MCGAHI", "MCGAMED", "NORM_WIDTH", "NOT_PUT", "NO_CLICK", "OR_PUT", "PC3270", "RED", "RED_VALUE", "REGS",
    "RGB", "RIGHT_TEXT", "SANS_SERIF_FONT", "SCRIPT_FONT", "SIMPLEX_FONT", "SLASH_FILL", "SMALL_FONT", "SM_CXSCREEN",
    "SM_CYSCREEN", "SOLID_FILL", "SOLID_LINE", "Sleep", "THICK_WIDTH", "TOP_TEXT", "TRIPLEX_FONT", "TRIPLEX_SCR_FONT",
    "USERBIT_LINE", "USER_CHAR_SIZE", "USER_FILL", "VCENTER_TEXT", "VERT_DIR", "VGA", "VGAHI", "VGALO", "VGAMED",
    "VK_ADD", "VK_BACK", "VK_CONTROL", "VK_DELETE", "VK_DOWN", "VK_END", "VK_ESCAPE", "VK_F1", "VK_F10", "VK_F11",
    "VK_F12", "VK_F2", "VK_F3", "VK_F4", "VK_F5", "VK_F6", "VK_F7", "VK_F8", "VK_F9", "VK_HOME", "VK_INSERT",
    "VK_LBUTTON", "VK_LCONTROL", "VK_LEFT", "VK_LMENU", "VK_LSHIFT", "VK_MBUTTON", "VK_MENU", "VK_NEXT", "VK_NUMPAD0",
    "VK_NUMPAD1", "VK_NUMPAD2", "VK_NUMPAD3", "VK_NUMPAD4", "VK_NUMPAD5", "VK_NUMPAD6", "VK_NUMPAD7", "VK_NUMPAD8",
    "VK_NUMPAD9", "VK_OEM_COMMA", "VK_OEM_MINUS", "VK_OEM_PERIOD", "VK_OEM_PLUS", "VK_PRIOR", "VK_RBUTTON",
    "VK_RCONTROL", "VK_RETURN", "VK_RIGHT", "VK_RMENU", "VK_RSHIFT", "VK_SHIFT", "VK_SPACE", "VK_SUBTRACT", "VK_TAB",
    "VK_UP", "WHITE", "WIDE_DOT_FILL", "WM_LBUTTONDBLCLK", "WM_LBUTTONDOWN", "WM_LBUTTONUP", "WM_MBUTTONDBLCLK",
    "WM_MBUTTONDOWN", "WM_MBUTTONUP", "WM_MOUSEMOVE", "WM_RBUTTONDBLCLK", "WM_RBUTTONDOWN", "WM_RBUTTONUP",
    "XHATCH_FILL", "XOR_PUT", "YELLOW", "arc", "bar", "bar3d", "bars", "bioskey", "celltext", "chr", "circle",
    "cleardevice", "clearmouseclick", "clearviewport", "closegraph", "cyclepalette", "delay", "detectgraph",
    "drawpicture", "drawpoly", "ellipse", "fillellipse", "fillpoly", "floodfill", "getactivepage", "getarccoords",
    "getaspectratio", "getbkcolor", "getch", "getcolor", "getcolors", "getdefaultpalette", "getdrivername",
    "getfillpattern", "getfillsettings", "getgraphmode", "getimage", "getlinesettings", "getmaxcolor", "getmaxheight",
    "getmaxmode", "getmaxwidth", "getmaxx", "getmaxy", "getmodename", "getmoderange", "getmouseclick", "getpalette",
    "getpalettesize", "getpixel", "getscreen", "gettextsettings", "gettime", "getviewsettings", "getvisualpage",
    "getwindowheight", "getwindowwidth", "getwritemode", "getx", "gety", "grError", "grFileNotFound", "grFontNotFound",
    "grIOerror", "grInvalidDeviceNum", "grInvalidDriver", "grInvalidFont", "grInvalidFontNum", "grInvalidMode",
    "grInvalidVersion", "grNoFloodMem", "grNoFontMem", "grNoInitGraph", "grNoLoadMem", "grNoScanMem", "grNotDetected",
    "grOk", "graphdefaults", "grapherrormsg", "graphresult", "headless", "hidesprite", "imagesize", "initgraph",
    "initwindow", "installuserdriver", "installuserfont", "int86", "ismouseclick", "kbhit", "keyheld", "line",
    "linerel", "lines", "lineto", "mousex", "mousey", "moverel", "moveto", "nosound", "ord", "outtext", "outtextxy",
    "pieslice", "putbob", "putbobs", "putimage", "putpixel", "putpixels", "puttiles", "readimagefile", "rectangle",
    "refresh", "registermousehandler", "restorecrtmode", "sector", "setactivepage", "setallpalette", "setaspectratio",
    "setbkcolor", "setcolor", "setcolors", "setcopper", "setfade", "setfillpattern", "setfillstyle", "setgraphmode",
    "setlinestyle", "setpalette", "setrgb4", "setrgbpalette", "setsprite", "settextjustify", "settextstyle",
    "setusercharsize", "setviewport", "setvisualpage", "setwritemode", "sound", "swapbuffers", "textheight",
    "textwidth", "writeimagefile",
]  # fmt: skip
