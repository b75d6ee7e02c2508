"""Tennis against the computer, in WinBGIm's manner: a window of its own size, held keys, two pages and RGB colours."""

from retro.bgi import *

WIDTH, HEIGHT, REACH = 720, 400, 36

initwindow(WIDTH, HEIGHT, "Tennis", dbflag=True)
bats, scores = [HEIGHT / 2, HEIGHT / 2], [0, 0]
x, y, dx, dy = WIDTH / 2, HEIGHT / 2, -5.5, 2.25

while not keyheld("escape") and max(scores) < 5:
    bats[0] += 6 * (keyheld("down") - keyheld("up"))
    bats[1] += max(-3.5, min(y - bats[1], 3.5))
    bats = [max(REACH, min(bat, HEIGHT - REACH)) for bat in bats]
    x, y = x + dx, y + dy
    if not 8 < y < HEIGHT - 8:
        dy = abs(dy) if y < HEIGHT / 2 else -abs(dy)
    if not 40 < x < WIDTH - 40:
        side = int(dx > 0)
        if abs(y - bats[side]) < REACH + 8:
            dx, dy = -dx * 1.04, (y - bats[side]) / 7
        else:
            scores[1 - side] += 1
            x, y, dx = WIDTH / 2, HEIGHT / 2, 5.5 if side else -5.5

    for band in range(40):
        setfillstyle(SOLID_FILL, COLOR(10, 50 + 2 * band, 40 + band))
        bar(0, band * 10, WIDTH, band * 10 + 9)
    setcolor(WHITE)
    setlinestyle(DASHED_LINE, 0, THICK_WIDTH)
    line(WIDTH / 2, 0, WIDTH / 2, HEIGHT)
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH)
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 5)
    setbkcolor(COLOR(5, 30, 25))
    for side, (left, color) in enumerate([(20, COLOR(255, 150, 40)), (WIDTH - 32, COLOR(110, 200, 255))]):
        outtextxy(WIDTH / 2 - 140 + 160 * side, 24, f" {scores[side]} ")
        setfillstyle(SOLID_FILL, color)
        bar(left, bats[side] - REACH, left + 12, bats[side] + REACH)
    setfillstyle(SOLID_FILL, YELLOW)
    fillellipse(x, y, 8, 8)
    swapbuffers()
closegraph()
