"""A clock that asks for the time on the text screen, and then draws with floats."""

from math import cos, pi, sin

from retro.bgi import *
from retro.conio import *


def hand(turns: float, length: int, color: int, thickness: int) -> None:
    setcolor(color)
    setlinestyle(SOLID_LINE, 0, thickness)
    line(320, 240, 320 + length * sin(2 * pi * turns), 240 - length * cos(2 * pi * turns))


def hands(seconds: int) -> None:
    hand(seconds / 43200, 100, YELLOW, THICK_WIDTH)
    hand(seconds / 3600, 150, YELLOW, THICK_WIDTH)
    hand(seconds / 60, 160, LIGHTRED, NORM_WIDTH)


clrscr()
printf("Hour and minute: ")
hour, minute = scanf("%d %d")

initgraph(DETECT, 0, "")
setfillstyle(SOLID_FILL, BLUE)
fillellipse(320, 240, 220, 220)
settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4)
settextjustify(CENTER_TEXT, CENTER_TEXT)
for number in range(1, 13):
    outtextxy(320.5 + 190 * sin(number * pi / 6), 234.5 - 190 * cos(number * pi / 6), str(number))
setwritemode(XOR_PUT)
now = 3600 * hour + 60 * minute
hands(now)
while not kbhit():
    gotoxy(1, 1)
    printf("%02d:%02d:%02d", now / 3600, now / 60 % 60, now % 60)
    delay(1000)
    hands(now)
    now += 1
    hands(now)
closegraph()
