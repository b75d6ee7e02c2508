"""What Turbo Pascal's Graph and Crt units have that C has not, and their spellings of the rest."""
# ruff: noqa: N802 - the names are Pascal's

from collections.abc import Callable
from typing import Any, NoReturn, overload

from retro.classic.c_values import truncated
from retro.classic.drivers import DETECT_MODE, FREE_PASCAL_BITS, FREE_PASCAL_SIZES
from retro.classic.headers import characters, conio, dos, interrupts
from retro.classic.headers.line_input import read_value
from retro.classic.program import this_program
from retro.video.arguments import integer, integers

# Each is C's name but for capitals and underscores, or is followed by it.
SPELLINGS = """
    InitGraph CloseGraph DetectGraph GraphDefaults GraphResult GraphErrorMsg GetGraphMode SetGraphMode GetMaxMode
    GetModeName GetModeRange GetDriverName RestoreCrtMode SetActivePage SetVisualPage ClearDevice ClearViewPort
    SetViewPort GetViewSettings GetMaxX GetMaxY GetX GetY MoveTo MoveRel GetAspectRatio SetAspectRatio SetWriteMode
    PutPixel GetPixel Line LineTo LineRel Rectangle DrawPoly SetLineStyle GetLineSettings Arc Circle Ellipse
    GetArcCoords Bar Bar3D FillPoly FillEllipse PieSlice Sector FloodFill SetFillStyle SetFillPattern GetFillSettings
    GetFillPattern GetImage PutImage ImageSize SetColor GetColor SetBkColor GetBkColor GetMaxColor SetPalette
    SetAllPalette GetPalette GetDefaultPalette GetPaletteSize OutText OutTextXY SetTextStyle
    SetTextJustify SetUserCharSize GetTextSettings TextWidth TextHeight InstallUserFont InstallUserDriver

    ClrScr ClrEol InsLine DelLine GotoXY WhereX WhereY Window TextColor TextBackground HighVideo LowVideo NormVideo
    KeyPressed=kbhit Delay Sound NoSound GetTime Randomize
    Blink BW40 CO40=c40 BW80 CO80=c80 Mono C40 C80 LastMode
    Chr Ord chr ord Registers=regs

    Detect CGA MCGA EGA EGA64 EGAMono IBM8514 HercMono ATT400 VGA PC3270 CGAC0 CGAC1 CGAC2 CGAC3 CGAHi MCGAC0 MCGAC1
    MCGAC2 MCGAC3 MCGAMed MCGAHi EGALo EGAHi HercMonoHi VGALo VGAMed VGAHi MaxColors UserCharSize

    Black Blue Green Cyan Red Magenta Brown LightGray DarkGray LightBlue LightGreen LightCyan LightRed LightMagenta
    Yellow White EGABlack EGABlue EGAGreen EGACyan EGARed EGAMagenta EGABrown EGALightGray EGADarkGray EGALightBlue
    EGALightGreen EGALightCyan EGALightRed EGALightMagenta EGAYellow EGAWhite

    SolidLn=solidline DottedLn=dottedline CenterLn=centerline DashedLn=dashedline UserBitLn=userbitline NormWidth
    ThickWidth EmptyFill SolidFill LineFill LtSlashFill SlashFill BkSlashFill LtBkSlashFill HatchFill XHatchFill
    InterleaveFill WideDotFill CloseDotFill UserFill NormalPut=copyput CopyPut XORPut OrPut AndPut NotPut
    DefaultFont TriplexFont SmallFont SansSerifFont GothicFont ScriptFont SimpleFont=simplexfont
    TSCRFont=triplexscrfont LCOMFont=complexfont EuroFont=europeanfont BoldFont HorizDir VertDir
    LeftText CenterText RightText BottomText TopText

    grOk grNoInitGraph grNotDetected grFileNotFound grInvalidDriver grNoLoadMem grNoScanMem grNoFloodMem
    grFontNotFound grNoFontMem grInvalidMode grError grIOerror grInvalidFont grInvalidFontNum
"""
_MULTIPLIER = 0x08088405
_FONT_8X8 = 256

CONSTANTS = {
    "ClipOn": True,
    "ClipOff": False,
    "TopOn": True,
    "TopOff": False,
    "Font8x8": _FONT_8X8,
    **{f"D{bits}bit": driver for driver, bits in FREE_PASCAL_BITS.items()},
    **{f"m{width}x{height}": mode for mode, (width, height) in FREE_PASCAL_SIZES.items()},
    "detectMode": DETECT_MODE,
}


def ReadKey() -> str:
    """Waits for a key. One with no character gives `chr(0)`, and the character of its scan code the next time."""
    return characters.chr(dos.getch())


def Write(*values: object) -> None:
    """Writes the values one after another, as with the Crt unit."""
    for value in values:
        conio.cprintf("%s", str(value).upper() if isinstance(value, bool) else value)


def WriteLn(*values: object) -> None:
    """`Write`, and a new line."""
    Write(*values, "\r\n")


def Read(*kinds: Callable[[Any], Any]) -> Any:
    """Reads a value of each kind, and returns it, or a tuple of several: `x, y = Read(int, float)`.

    `int` and `float` read numbers, `Chr` one character, and `str` the rest of the line. With no kind it reads a word.
    """
    values = tuple(map(_read_one, kinds)) or (read_value("s", colored=True),)
    return values if len(values) > 1 else values[0]


def _read_one(kind: Callable[[Any], Any]) -> Any:
    program = this_program()
    if kind in (int, float):
        return read_value("d" if kind is int else "f", colored=True)
    if kind not in (str, characters.chr, chr):
        raise TypeError(f"Read takes int, float, str and Chr, not {kind!r}")
    line = program.typed or conio.cgets() + "\n"
    length = len(line) - 1 if kind is str else 1
    program.typed = line[length:]
    return line[:length]


def ReadLn(*kinds: Callable[[Any], Any]) -> Any:
    """`Read`, which then drops the rest of the line. With no kind it returns the line as a string."""
    values = Read(*kinds or [str])
    this_program().typed = ""
    return values


def TextMode(mode: int) -> None:
    """Starts a clear text screen: `CO80`, `CO40`, `CO80 + Font8x8` for 50 rows, or `LastMode`."""
    conio.textmode(conio.CONSTANTS["C4350"] if integer("mode", mode) >= _FONT_8X8 else mode)


def SetRGBPalette(colornum: float, red: float, green: float, blue: float) -> None:
    """Defines a DAC entry from six-bit guns. In one of Free Pascal's modes it sets a colour from eight-bit guns."""
    screen = this_program().graphics()
    number, *guns = integers(
        colornum=truncated(colornum), red=truncated(red), green=truncated(green), blue=truncated(blue)
    )
    if this_program().mode_number < DETECT_MODE:
        screen.setrgbpalette(number, *guns)
    elif 0 <= number < screen.mode.registers:
        screen.setcolors([[gun & 0xFF for gun in guns]], number)


def CursorOff() -> None:
    """Hides the text screen's cursor."""
    this_program().teletype().shows_cursor = False


def CursorOn() -> None:
    """Shows the text screen's cursor."""
    this_program().teletype().shows_cursor = True


def Halt(code: int = 0) -> NoReturn:
    """Ends the program."""
    raise SystemExit(code)


def Intr(intno: int, regs: interrupts.REGS) -> None:
    """Calls the mouse driver, interrupt 0x33, with registers made by `Registers()`."""
    interrupts.int86(intno, regs, regs)


@overload
def Random() -> float: ...
@overload
def Random(limit: float) -> int: ...
def Random(limit: float | None = None) -> float:
    """A whole number from 0 to `limit` - 1, or without one a fraction, by Turbo Pascal 7's generator."""
    program = this_program()
    program.seed = (program.seed or 0) * _MULTIPLIER + 1 & 0xFFFFFFFF
    return program.seed / 2**32 if limit is None else program.seed * integer("limit", truncated(limit)) >> 32
