"""A sketch pad: the left button draws, the right one fills, S saves and L loads."""

from retro.bgi import *

PAINTS = [COLOR(30, 30, 40), COLOR(220, 60, 50), COLOR(250, 180, 40), COLOR(70, 160, 80), COLOR(60, 120, 220)]
PAPER = (0, 0, 479, 319)

initwindow(480, 360, "Sketch")
setfillstyle(SOLID_FILL, WHITE)
bar(*PAPER)
for number, paint in enumerate(PAINTS):
    setfillstyle(SOLID_FILL, paint)
    bar(40 * number + 4, 324, 40 * number + 39, 355)
outtextxy(216, 336, "S saves, L loads, Esc ends")
setviewport(*PAPER, 1)
setlinestyle(SOLID_LINE, 0, THICK_WIDTH)
setcolor(PAINTS[0])
paint, is_drawing, key = PAINTS[1], False, 0

while key != 27:
    if ismouseclick(WM_LBUTTONDOWN):
        x, y = getmouseclick(WM_LBUTTONDOWN)
        if y > PAPER[3] and x < 40 * len(PAINTS):
            paint = PAINTS[x // 40]
        is_drawing = y <= PAPER[3]
        moveto(x, y)
    if is_drawing:
        lineto(mousex(), mousey())
    if ismouseclick(WM_LBUTTONUP):
        clearmouseclick(WM_LBUTTONUP)
        is_drawing = False
    if ismouseclick(WM_RBUTTONDOWN):
        setfillstyle(SOLID_FILL, paint)
        floodfill(*getmouseclick(WM_RBUTTONDOWN), PAINTS[0])
    key = getch() if kbhit() else 0
    if key == ord("s"):
        writeimagefile("sketch.bmp", *PAPER)
    elif key == ord("l"):
        readimagefile("sketch.bmp")
    delay(10)
closegraph()
