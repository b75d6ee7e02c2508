# Made by tools/make_classic_stubs.py; do not edit.
# ruff: noqa: N812, RUF022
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
    getbkcolor as GetBkColor,
    getcolor as GetColor,
    getdefaultpalette as GetDefaultPalette,
    getdrivername as GetDriverName,
    getfillpattern as GetFillPattern,
    getfillsettings as GetFillSettings,
    getgraphmode as GetGraphMode,
    getimage as GetImage,
    getlinesettings as GetLineSettings,
    getmaxcolor as GetMaxColor,
    getmaxx as GetMaxX,
    getmaxy as GetMaxY,
    getpalette as GetPalette,
    getpalettesize as GetPaletteSize,
    getpixel as GetPixel,
    gettextsettings as GetTextSettings,
    getviewsettings as GetViewSettings,
    getx as GetX,
    gety as GetY,
    imagesize as ImageSize,
    installuserfont as InstallUserFont,
    line as Line,
    linerel as LineRel,
    lineto as LineTo,
    moverel as MoveRel,
    moveto as MoveTo,
    outtext as OutText,
    outtextxy as OutTextXY,
    pieslice as PieSlice,
    putimage as PutImage,
    putpixel as PutPixel,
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
    setrgbpalette as SetRGBPalette,
    settextjustify as SetTextJustify,
    settextstyle as SetTextStyle,
    setusercharsize as SetUserCharSize,
    setviewport as SetViewPort,
    setvisualpage as SetVisualPage,
    setwritemode as SetWriteMode,
    textheight as TextHeight,
    textwidth as TextWidth,
)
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
from retro.classic.headers.dos import delay as Delay, kbhit as KeyPressed, nosound as NoSound, sound as Sound
from retro.classic.headers.drawing import drawpoly as DrawPoly, fillpoly as FillPoly, graphdefaults as GraphDefaults
from retro.classic.headers.graphics import (
    closegraph as CloseGraph,
    detectgraph as DetectGraph,
    getmaxmode as GetMaxMode,
    getmodename as GetModeName,
    grapherrormsg as GraphErrorMsg,
    graphresult as GraphResult,
    initgraph as InitGraph,
    restorecrtmode as RestoreCrtMode,
    setgraphmode as SetGraphMode,
)
from retro.classic.headers.pascal import (
    Random as Random,
    ReadKey as ReadKey,
    ReadLn as ReadLn,
    Write as Write,
    WriteLn as WriteLn,
)
from retro.classic.headers.stdlib import randomize as Randomize
from retro.video.drivers import getmoderange as GetModeRange

ATT400: int
AndPut: int
BkSlashFill: int
Black: int
Blink: int
Blue: int
BottomText: int
Brown: int
CGA: int
CGAC0: int
CGAC1: int
CGAC2: int
CGAC3: int
CGAHi: int
CenterLn: int
CenterText: int
ClipOff: bool
ClipOn: bool
CloseDotFill: int
CopyPut: int
Cyan: int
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
GothicFont: int
Green: int
HatchFill: int
HercMono: int
HercMonoHi: int
HorizDir: int
IBM8514: int
InterleaveFill: int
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
NormWidth: int
NormalPut: int
NotPut: int
OrPut: int
PC3270: int
Red: int
RightText: int
SansSerifFont: int
SlashFill: int
SmallFont: int
SolidFill: int
SolidLn: int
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
__all__ = [
    "ATT400", "AndPut", "Arc", "Bar", "Bar3D", "BkSlashFill", "Black", "Blink", "Blue", "BottomText", "Brown", "CGA",
    "CGAC0", "CGAC1", "CGAC2", "CGAC3", "CGAHi", "CenterLn", "CenterText", "Circle", "ClearDevice", "ClearViewPort",
    "ClipOff", "ClipOn", "CloseDotFill", "CloseGraph", "ClrEol", "ClrScr", "CopyPut", "Cyan", "DarkGray", "DashedLn",
    "DefaultFont", "DelLine", "Delay", "Detect", "DetectGraph", "DottedLn", "DrawPoly", "EGA", "EGA64", "EGABlack",
    "EGABlue", "EGABrown", "EGACyan", "EGADarkGray", "EGAGreen", "EGAHi", "EGALightBlue", "EGALightCyan",
    "EGALightGray", "EGALightGreen", "EGALightMagenta", "EGALightRed", "EGALo", "EGAMagenta", "EGAMono", "EGARed",
    "EGAWhite", "EGAYellow", "Ellipse", "EmptyFill", "FillEllipse", "FillPoly", "FloodFill", "GetArcCoords",
    "GetAspectRatio", "GetBkColor", "GetColor", "GetDefaultPalette", "GetDriverName", "GetFillPattern",
    "GetFillSettings", "GetGraphMode", "GetImage", "GetLineSettings", "GetMaxColor", "GetMaxMode", "GetMaxX", "GetMaxY",
    "GetModeName", "GetModeRange", "GetPalette", "GetPaletteSize", "GetPixel", "GetTextSettings", "GetViewSettings",
    "GetX", "GetY", "GothicFont", "GotoXY", "GraphDefaults", "GraphErrorMsg", "GraphResult", "Green", "HatchFill",
    "HercMono", "HercMonoHi", "HighVideo", "HorizDir", "IBM8514", "ImageSize", "InitGraph", "InsLine",
    "InstallUserFont", "InterleaveFill", "KeyPressed", "LeftText", "LightBlue", "LightCyan", "LightGray", "LightGreen",
    "LightMagenta", "LightRed", "Line", "LineFill", "LineRel", "LineTo", "LowVideo", "LtBkSlashFill", "LtSlashFill",
    "MCGA", "MCGAC0", "MCGAC1", "MCGAC2", "MCGAC3", "MCGAHi", "MCGAMed", "Magenta", "MaxColors", "MoveRel", "MoveTo",
    "NoSound", "NormVideo", "NormWidth", "NormalPut", "NotPut", "OrPut", "OutText", "OutTextXY", "PC3270", "PieSlice",
    "PutImage", "PutPixel", "Random", "Randomize", "ReadKey", "ReadLn", "Rectangle", "Red", "RestoreCrtMode",
    "RightText", "SansSerifFont", "Sector", "SetActivePage", "SetAllPalette", "SetAspectRatio", "SetBkColor",
    "SetColor", "SetFillPattern", "SetFillStyle", "SetGraphMode", "SetLineStyle", "SetPalette", "SetRGBPalette",
    "SetTextJustify", "SetTextStyle", "SetUserCharSize", "SetViewPort", "SetVisualPage", "SetWriteMode", "SlashFill",
    "SmallFont", "SolidFill", "SolidLn", "Sound", "TextBackground", "TextColor", "TextHeight", "TextWidth",
    "ThickWidth", "TopOff", "TopOn", "TopText", "TriplexFont", "UserBitLn", "UserCharSize", "UserFill", "VGA", "VGAHi",
    "VGALo", "VGAMed", "VertDir", "WhereX", "WhereY", "White", "WideDotFill", "Window", "Write", "WriteLn",
    "XHatchFill", "XORPut", "Yellow", "grError", "grFileNotFound", "grFontNotFound", "grIOerror", "grInvalidDriver",
    "grInvalidFont", "grInvalidFontNum", "grInvalidMode", "grNoFloodMem", "grNoFontMem", "grNoInitGraph", "grNoLoadMem",
    "grNoScanMem", "grNotDetected", "grOk",
]  # fmt: skip
