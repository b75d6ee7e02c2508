# Made by tools/make_classic_stubs.py; do not edit.
# ruff: noqa: N811, N812, N816, RUF022
"""Turbo Pascal's Graph and Crt units: `from retro.pascal import *`.

These are the functions and constants of `retro.bgi` and `retro.conio`, under Pascal's spellings.
"""

from retro.bgi import (
    arc as Arc,
    bar as Bar,
    bar3d as Bar3D,
    circle as Circle,
    cleardevice as ClearDevice,
    clearviewport as ClearViewPort,
    ellipse as Ellipse,
    fillellipse as FillEllipse,
    floodfill as FloodFill,
    getarccoords as GetArcCoords,
    getaspectratio as GetAspectRatio,
    getdefaultpalette as GetDefaultPalette,
    getdrivername as GetDriverName,
    getfillpattern as GetFillPattern,
    getimage as GetImage,
    getlinesettings as GetLineSettings,
    getmaxcolor as GetMaxColor,
    getmaxx as GetMaxX,
    getmaxy as GetMaxY,
    getpalette as GetPalette,
    getpalettesize as GetPaletteSize,
    gettextsettings as GetTextSettings,
    getviewsettings as GetViewSettings,
    getx as GetX,
    gety as GetY,
    imagesize as ImageSize,
    line as Line,
    linerel as LineRel,
    lineto as LineTo,
    moverel as MoveRel,
    moveto as MoveTo,
    outtext as OutText,
    outtextxy as OutTextXY,
    pieslice as PieSlice,
    putimage as PutImage,
    rectangle as Rectangle,
    sector as Sector,
    setactivepage as SetActivePage,
    setallpalette as SetAllPalette,
    setaspectratio as SetAspectRatio,
    setbkcolor as SetBkColor,
    setcolor as SetColor,
    setfillpattern as SetFillPattern,
    setfillstyle as SetFillStyle,
    setlinestyle as SetLineStyle,
    setpalette as SetPalette,
    settextjustify as SetTextJustify,
    settextstyle as SetTextStyle,
    setusercharsize as SetUserCharSize,
    setviewport as SetViewPort,
    setvisualpage as SetVisualPage,
    setwritemode as SetWriteMode,
    textheight as TextHeight,
    textwidth as TextWidth,
)
from retro.classic.headers.characters import chr as Chr, chr as chr, ord as Ord, ord as ord
from retro.classic.headers.conio import (
    clreol as ClrEol,
    clrscr as ClrScr,
    delline as DelLine,
    gotoxy as GotoXY,
    highvideo as HighVideo,
    insline as InsLine,
    lowvideo as LowVideo,
    normvideo as NormVideo,
    textbackground as TextBackground,
    textcolor as TextColor,
    wherex as WhereX,
    wherey as WhereY,
    window as Window,
)
from retro.classic.headers.dos import (
    delay as Delay,
    gettime as GetTime,
    kbhit as KeyPressed,
    nosound as NoSound,
    sound as Sound,
)
from retro.classic.headers.drawing import (
    drawpoly as DrawPoly,
    fillpoly as FillPoly,
    getbkcolor as GetBkColor,
    getcolor as GetColor,
    getfillsettings as GetFillSettings,
    getpixel as GetPixel,
    graphdefaults as GraphDefaults,
    putpixel as PutPixel,
)
from retro.classic.headers.graphics import (
    closegraph as CloseGraph,
    detectgraph as DetectGraph,
    getgraphmode as GetGraphMode,
    getmaxmode as GetMaxMode,
    getmodename as GetModeName,
    getmoderange as GetModeRange,
    grapherrormsg as GraphErrorMsg,
    graphresult as GraphResult,
    initgraph as InitGraph,
    installuserdriver as InstallUserDriver,
    installuserfont as InstallUserFont,
    restorecrtmode as RestoreCrtMode,
    setgraphmode as SetGraphMode,
)
from retro.classic.headers.interrupts import REGS as Registers
from retro.classic.headers.pascal import (
    CursorOff as CursorOff,
    CursorOn as CursorOn,
    Halt as Halt,
    Intr as Intr,
    Random as Random,
    Read as Read,
    ReadKey as ReadKey,
    ReadLn as ReadLn,
    SetRGBPalette as SetRGBPalette,
    TextMode as TextMode,
    Write as Write,
    WriteLn as WriteLn,
)
from retro.classic.headers.stdlib import randomize as Randomize

ATT400: int
AndPut: int
BW40: int
BW80: int
BkSlashFill: int
Black: int
Blink: int
Blue: int
BoldFont: int
BottomText: int
Brown: int
C40: int
C80: int
CGA: int
CGAC0: int
CGAC1: int
CGAC2: int
CGAC3: int
CGAHi: int
CO40: int
CO80: int
CenterLn: int
CenterText: int
ClipOff: bool
ClipOn: bool
CloseDotFill: int
CopyPut: int
Cyan: int
D12bit: int
D15bit: int
D16bit: int
D1bit: int
D24bit: int
D2bit: int
D32bit: int
D4bit: int
D64bit: int
D6bit: int
D8bit: int
DarkGray: int
DashedLn: int
DefaultFont: int
Detect: int
DottedLn: int
EGA: int
EGA64: int
EGABlack: int
EGABlue: int
EGABrown: int
EGACyan: int
EGADarkGray: int
EGAGreen: int
EGAHi: int
EGALightBlue: int
EGALightCyan: int
EGALightGray: int
EGALightGreen: int
EGALightMagenta: int
EGALightRed: int
EGALo: int
EGAMagenta: int
EGAMono: int
EGARed: int
EGAWhite: int
EGAYellow: int
EmptyFill: int
EuroFont: int
Font8x8: int
GothicFont: int
Green: int
HatchFill: int
HercMono: int
HercMonoHi: int
HorizDir: int
IBM8514: int
InterleaveFill: int
LCOMFont: int
LastMode: int
LeftText: int
LightBlue: int
LightCyan: int
LightGray: int
LightGreen: int
LightMagenta: int
LightRed: int
LineFill: int
LtBkSlashFill: int
LtSlashFill: int
MCGA: int
MCGAC0: int
MCGAC1: int
MCGAC2: int
MCGAC3: int
MCGAHi: int
MCGAMed: int
Magenta: int
MaxColors: int
Mono: int
NormWidth: int
NormalPut: int
NotPut: int
OrPut: int
PC3270: int
Red: int
RightText: int
SansSerifFont: int
ScriptFont: int
SimpleFont: int
SlashFill: int
SmallFont: int
SolidFill: int
SolidLn: int
TSCRFont: int
ThickWidth: int
TopOff: bool
TopOn: bool
TopText: int
TriplexFont: int
UserBitLn: int
UserCharSize: int
UserFill: int
VGA: int
VGAHi: int
VGALo: int
VGAMed: int
VertDir: int
White: int
WideDotFill: int
XHatchFill: int
XORPut: int
Yellow: int
detectMode: int
grError: int
grFileNotFound: int
grFontNotFound: int
grIOerror: int
grInvalidDriver: int
grInvalidFont: int
grInvalidFontNum: int
grInvalidMode: int
grNoFloodMem: int
grNoFontMem: int
grNoInitGraph: int
grNoLoadMem: int
grNoScanMem: int
grNotDetected: int
grOk: int
m1024x768: int
m1280x1024: int
m1600x1200: int
m2048x1536: int
m320x200: int
m320x256: int
m320x400: int
m512x384: int
m640x200: int
m640x256: int
m640x350: int
m640x400: int
m640x480: int
m800x600: int
m832x624: int
__all__ = [
    "ATT400", "AndPut", "Arc", "BW40", "BW80", "Bar", "Bar3D", "BkSlashFill", "Black", "Blink", "Blue", "BoldFont",
    "BottomText", "Brown", "C40", "C80", "CGA", "CGAC0", "CGAC1", "CGAC2", "CGAC3", "CGAHi", "CO40", "CO80", "CenterLn",
    "CenterText", "Chr", "Circle", "ClearDevice", "ClearViewPort", "ClipOff", "ClipOn", "CloseDotFill", "CloseGraph",
    "ClrEol", "ClrScr", "CopyPut", "CursorOff", "CursorOn", "Cyan", "D12bit", "D15bit", "D16bit", "D1bit", "D24bit",
    "D2bit", "D32bit", "D4bit", "D64bit", "D6bit", "D8bit", "DarkGray", "DashedLn", "DefaultFont", "DelLine", "Delay",
    "Detect", "DetectGraph", "DottedLn", "DrawPoly", "EGA", "EGA64", "EGABlack", "EGABlue", "EGABrown", "EGACyan",
    "EGADarkGray", "EGAGreen", "EGAHi", "EGALightBlue", "EGALightCyan", "EGALightGray", "EGALightGreen",
    "EGALightMagenta", "EGALightRed", "EGALo", "EGAMagenta", "EGAMono", "EGARed", "EGAWhite", "EGAYellow", "Ellipse",
    "EmptyFill", "EuroFont", "FillEllipse", "FillPoly", "FloodFill", "Font8x8", "GetArcCoords", "GetAspectRatio",
    "GetBkColor", "GetColor", "GetDefaultPalette", "GetDriverName", "GetFillPattern", "GetFillSettings", "GetGraphMode",
    "GetImage", "GetLineSettings", "GetMaxColor", "GetMaxMode", "GetMaxX", "GetMaxY", "GetModeName", "GetModeRange",
    "GetPalette", "GetPaletteSize", "GetPixel", "GetTextSettings", "GetTime", "GetViewSettings", "GetX", "GetY",
    "GothicFont", "GotoXY", "GraphDefaults", "GraphErrorMsg", "GraphResult", "Green", "Halt", "HatchFill", "HercMono",
    "HercMonoHi", "HighVideo", "HorizDir", "IBM8514", "ImageSize", "InitGraph", "InsLine", "InstallUserDriver",
    "InstallUserFont", "InterleaveFill", "Intr", "KeyPressed", "LCOMFont", "LastMode", "LeftText", "LightBlue",
    "LightCyan", "LightGray", "LightGreen", "LightMagenta", "LightRed", "Line", "LineFill", "LineRel", "LineTo",
    "LowVideo", "LtBkSlashFill", "LtSlashFill", "MCGA", "MCGAC0", "MCGAC1", "MCGAC2", "MCGAC3", "MCGAHi", "MCGAMed",
    "Magenta", "MaxColors", "Mono", "MoveRel", "MoveTo", "NoSound", "NormVideo", "NormWidth", "NormalPut", "NotPut",
    "OrPut", "Ord", "OutText", "OutTextXY", "PC3270", "PieSlice", "PutImage", "PutPixel", "Random", "Randomize", "Read",
    "ReadKey", "ReadLn", "Rectangle", "Red", "Registers", "RestoreCrtMode", "RightText", "SansSerifFont", "ScriptFont",
    "Sector", "SetActivePage", "SetAllPalette", "SetAspectRatio", "SetBkColor", "SetColor", "SetFillPattern",
    "SetFillStyle", "SetGraphMode", "SetLineStyle", "SetPalette", "SetRGBPalette", "SetTextJustify", "SetTextStyle",
    "SetUserCharSize", "SetViewPort", "SetVisualPage", "SetWriteMode", "SimpleFont", "SlashFill", "SmallFont",
    "SolidFill", "SolidLn", "Sound", "TSCRFont", "TextBackground", "TextColor", "TextHeight", "TextMode", "TextWidth",
    "ThickWidth", "TopOff", "TopOn", "TopText", "TriplexFont", "UserBitLn", "UserCharSize", "UserFill", "VGA", "VGAHi",
    "VGALo", "VGAMed", "VertDir", "WhereX", "WhereY", "White", "WideDotFill", "Window", "Write", "WriteLn",
    "XHatchFill", "XORPut", "Yellow", "chr", "detectMode", "grError", "grFileNotFound", "grFontNotFound", "grIOerror",
    "grInvalidDriver", "grInvalidFont", "grInvalidFontNum", "grInvalidMode", "grNoFloodMem", "grNoFontMem",
    "grNoInitGraph", "grNoLoadMem", "grNoScanMem", "grNotDetected", "grOk", "m1024x768", "m1280x1024", "m1600x1200",
    "m2048x1536", "m320x200", "m320x256", "m320x400", "m512x384", "m640x200", "m640x256", "m640x350", "m640x400",
    "m640x480", "m800x600", "m832x624", "ord",
]  # fmt: skip
