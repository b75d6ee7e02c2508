"""Barnsley's fern on a CGA. With Borland's generator, the same seed gives the same dots as in C."""

from retro.bgi import *
from retro.stdlib import *

# How many times in a hundred, and the six numbers of an affine map.
MAPS = [
    (1, 0, 0, 0, 0.16, 0, 0),
    (85, 0.85, 0.04, -0.04, 0.85, 0, 1.6),
    (7, 0.2, -0.26, 0.23, 0.22, 0, 1.6),
    (7, -0.15, 0.28, 0.26, 0.24, 0, 0.44),
]
LOTS = [numbers for share, *numbers in MAPS for _ in range(share)]

initgraph(CGA, CGAC0, "")
if (error := graphresult()) != grOk:
    raise SystemExit(grapherrormsg(error))
srand(1992)
x = y = 0.0
for _ in range(20000):
    a, b, c, d, e, f = LOTS[random(100)]
    x, y = a * x + b * y + e, c * x + d * y + f
    putpixel(10 + 30 * y, 100 + 32 * x, 1 if random(12) else 3)
setcolor(2)
outtextxy(0, 0, chr(219) + " Fern")
getch()
closegraph()
