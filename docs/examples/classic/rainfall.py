"""Turbo Pascal's spellings: a form on the text screen, and a chart of the answers."""

from retro.pascal import *

SEASONS = ["Spring", "Summer", "Autumn", "Winter"]

TextBackground(Blue)
ClrScr()
TextColor(Yellow)
GotoXY(30, 6)
Write("╔", "═" * 20, "╗")
GotoXY(30, 7)
Write("║ Rainfall, in mm    ║")
GotoXY(30, 8)
Write("╚", "═" * 20, "╝")
Window(30, 10, 51, 14)
TextBackground(LightGray)
TextColor(Black)
ClrScr()
rain = []
for season in SEASONS:
    Write(" ", season, ": ")
    rain.append(int(ReadLn()))

InitGraph(EGA, EGAHi, "")
SetTextStyle(SansSerifFont, HorizDir, 3)
SetTextJustify(CenterText, TopText)
OutTextXY(GetMaxX() / 2, 8, "Rainfall")
SetTextStyle(DefaultFont, HorizDir, 1)
for number, season in enumerate(SEASONS):
    left, top = 70 + 135 * number, 310 - 230 * rain[number] / max(*rain, 1)
    SetFillStyle(LtSlashFill + number, LightGreen + number)
    Bar3D(left, top, left + 80, 310, 16, TopOn)
    OutTextXY(left + 40, 320, f"{season} {rain[number]}")
while not KeyPressed():
    Delay(10)
CloseGraph()
