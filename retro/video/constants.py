"""graphics.h's constants and the records that its queries fill in."""

from enum import IntEnum
from typing import NamedTuple


class Color(IntEnum):
    """The standard sixteen colours."""

    BLACK = 0
    BLUE = 1
    GREEN = 2
    CYAN = 3
    RED = 4
    MAGENTA = 5
    BROWN = 6
    LIGHTGRAY = 7
    DARKGRAY = 8
    LIGHTBLUE = 9
    LIGHTGREEN = 10
    LIGHTCYAN = 11
    LIGHTRED = 12
    LIGHTMAGENTA = 13
    YELLOW = 14
    WHITE = 15


class EgaColor(IntEnum):
    """The same sixteen as values for `setpalette`."""

    EGA_BLACK = 0
    EGA_BLUE = 1
    EGA_GREEN = 2
    EGA_CYAN = 3
    EGA_RED = 4
    EGA_MAGENTA = 5
    EGA_BROWN = 20
    EGA_LIGHTGRAY = 7
    EGA_DARKGRAY = 56
    EGA_LIGHTBLUE = 57
    EGA_LIGHTGREEN = 58
    EGA_LIGHTCYAN = 59
    EGA_LIGHTRED = 60
    EGA_LIGHTMAGENTA = 61
    EGA_YELLOW = 62
    EGA_WHITE = 63


class LineStyle(IntEnum):
    """The dashes of a line. USERBIT_LINE takes the caller's 16 bits."""

    SOLID_LINE = 0
    DOTTED_LINE = 1
    CENTER_LINE = 2
    DASHED_LINE = 3
    USERBIT_LINE = 4


class Thickness(IntEnum):
    """A line's width in pixels."""

    NORM_WIDTH = 1
    THICK_WIDTH = 3


class FillStyle(IntEnum):
    """BGI's fill patterns. Only `setfillpattern` selects USER_FILL."""

    EMPTY_FILL = 0
    SOLID_FILL = 1
    LINE_FILL = 2
    LTSLASH_FILL = 3
    SLASH_FILL = 4
    BKSLASH_FILL = 5
    LTBKSLASH_FILL = 6
    HATCH_FILL = 7
    XHATCH_FILL = 8
    INTERLEAVE_FILL = 9
    WIDE_DOT_FILL = 10
    CLOSE_DOT_FILL = 11
    USER_FILL = 12


class PutOp(IntEnum):
    """`putimage`'s operations. The first two are also the write modes."""

    COPY_PUT = 0
    XOR_PUT = 1
    OR_PUT = 2
    AND_PUT = 3
    NOT_PUT = 4


class Font(IntEnum):
    """The 8x8 bitmap font, and the ten stroked ones."""

    DEFAULT_FONT = 0
    TRIPLEX_FONT = 1
    SMALL_FONT = 2
    SANS_SERIF_FONT = 3
    GOTHIC_FONT = 4
    SCRIPT_FONT = 5
    SIMPLEX_FONT = 6
    TRIPLEX_SCR_FONT = 7
    COMPLEX_FONT = 8
    EUROPEAN_FONT = 9
    BOLD_FONT = 10


class Direction(IntEnum):
    """Which way text runs: to the right, or upwards."""

    HORIZ_DIR = 0
    VERT_DIR = 1


class Justify(IntEnum):
    """Where the given point lies in the text, across and down."""

    LEFT_TEXT = 0
    CENTER_TEXT = 1
    RIGHT_TEXT = 2
    BOTTOM_TEXT = 0
    TOP_TEXT = 2


class GraphError(IntEnum):
    """What `graphresult` returns."""

    grOk = 0
    grNoInitGraph = -1
    grNotDetected = -2
    grFileNotFound = -3
    grInvalidDriver = -4
    grNoLoadMem = -5
    grNoScanMem = -6
    grNoFloodMem = -7
    grFontNotFound = -8
    grNoFontMem = -9
    grInvalidMode = -10
    grError = -11
    grIOerror = -12
    grInvalidFont = -13
    grInvalidFontNum = -14
    grInvalidDeviceNum = -15
    grInvalidVersion = -18


class ArcCoords(NamedTuple):
    """A curve's centre and its two ends."""

    x: int
    y: int
    xstart: int
    ystart: int
    xend: int
    yend: int


class LineSettings(NamedTuple):
    """What `setlinestyle` was given."""

    linestyle: int
    upattern: int
    thickness: int


class FillSettings(NamedTuple):
    """The fill's pattern number and colour."""

    pattern: int
    color: int


class TextSettings(NamedTuple):
    """What `settextstyle` and `settextjustify` were given."""

    font: int
    direction: int
    charsize: int
    horiz: int
    vert: int


class ViewSettings(NamedTuple):
    """What `setviewport` was given."""

    left: int
    top: int
    right: int
    bottom: int
    clip: int


class PaletteSettings(NamedTuple):
    """How many colours can be set, and the DAC entry that each one shows."""

    size: int
    colors: tuple[int, ...]
