"""What Turbo Pascal's Graph and Crt units have that C has not, and their spellings of the rest."""

from typing import overload

from retro.classic.c_values import truncated
from retro.classic.headers import conio, dos
from retro.classic.program import this_program
from retro.video.arguments import integer

# Each is C's name but for capitals and underscores, or is followed by it.
SPELLINGS = """
    InitGraph CloseGraph DetectGraph GraphDefaults GraphResult GraphErrorMsg GetGraphMode SetGraphMode GetMaxMode
    GetModeName GetModeRange GetDriverName RestoreCrtMode SetActivePage SetVisualPage ClearDevice ClearViewPort
    SetViewPort GetViewSettings GetMaxX GetMaxY GetX GetY MoveTo MoveRel GetAspectRatio SetAspectRatio SetWriteMode
    PutPixel GetPixel Line LineTo LineRel Rectangle DrawPoly SetLineStyle GetLineSettings Arc Circle Ellipse
    GetArcCoords Bar Bar3D FillPoly FillEllipse PieSlice Sector FloodFill SetFillStyle SetFillPattern GetFillSettings
    GetFillPattern GetImage PutImage ImageSize SetColor GetColor SetBkColor GetBkColor GetMaxColor SetPalette
    SetAllPalette SetRGBPalette GetPalette GetDefaultPalette GetPaletteSize OutText OutTextXY SetTextStyle
    SetTextJustify SetUserCharSize GetTextSettings TextWidth TextHeight InstallUserFont

    ClrScr ClrEol InsLine DelLine GotoXY WhereX WhereY Window TextColor TextBackground HighVideo LowVideo NormVideo
    KeyPressed=kbhit Delay Sound NoSound Randomize Blink

    Detect CGA MCGA EGA EGA64 EGAMono IBM8514 HercMono ATT400 VGA PC3270 CGAC0 CGAC1 CGAC2 CGAC3 CGAHi MCGAC0 MCGAC1
    MCGAC2 MCGAC3 MCGAMed MCGAHi EGALo EGAHi HercMonoHi VGALo VGAMed VGAHi MaxColors UserCharSize

    Black Blue Green Cyan Red Magenta Brown LightGray DarkGray LightBlue LightGreen LightCyan LightRed LightMagenta
    Yellow White EGABlack EGABlue EGAGreen EGACyan EGARed EGAMagenta EGABrown EGALightGray EGADarkGray EGALightBlue
    EGALightGreen EGALightCyan EGALightRed EGALightMagenta EGAYellow EGAWhite

    SolidLn=solidline DottedLn=dottedline CenterLn=centerline DashedLn=dashedline UserBitLn=userbitline NormWidth
    ThickWidth EmptyFill SolidFill LineFill LtSlashFill SlashFill BkSlashFill LtBkSlashFill HatchFill XHatchFill
    InterleaveFill WideDotFill CloseDotFill UserFill NormalPut=copyput CopyPut XORPut OrPut AndPut NotPut
    DefaultFont TriplexFont SmallFont SansSerifFont GothicFont HorizDir VertDir LeftText CenterText RightText
    BottomText TopText

    grOk grNoInitGraph grNotDetected grFileNotFound grInvalidDriver grNoLoadMem grNoScanMem grNoFloodMem
    grFontNotFound grNoFontMem grInvalidMode grError grIOerror grInvalidFont grInvalidFontNum
"""
CONSTANTS = {"ClipOn": True, "ClipOff": False, "TopOn": True, "TopOff": False}

_MULTIPLIER = 0x08088405


def ReadKey() -> str:  # noqa: N802
    """Waits for a key. One with no character gives `chr(0)`, and the character of its scan code the next time."""
    return chr(dos.getch())


def Write(*values: object) -> None:  # noqa: N802
    """Writes the values one after another, as with the Crt unit."""
    for value in values:
        conio.cprintf("%s", str(value).upper() if isinstance(value, bool) else value)


def WriteLn(*values: object) -> None:  # noqa: N802
    """`Write`, and a new line."""
    Write(*values, "\r\n")


def ReadLn() -> str:  # noqa: N802
    """Reads a line. For a number, write `int(ReadLn())`."""
    return conio.cgets()


@overload
def Random() -> float: ...
@overload
def Random(limit: float) -> int: ...
def Random(limit: float | None = None) -> float:  # noqa: N802
    """A whole number from 0 to `limit` - 1, or without one a fraction, by Turbo Pascal 7's generator."""
    program = this_program()
    program.seed = (program.seed or 0) * _MULTIPLIER + 1 & 0xFFFFFFFF
    return program.seed / 2**32 if limit is None else program.seed * integer("limit", truncated(limit)) >> 32
