"""Snake, in Turbo C's manner: arrow keys by their scan codes, `random`, and `printf` on the graphics screen."""

from retro.bgi import *
from retro.conio import *
from retro.stdlib import *

CELL, COLUMNS, ROWS, TOP = 16, 40, 27, 32
TURNS = {72: (0, -1), 80: (0, 1), 75: (-1, 0), 77: (1, 0)}


def block(cell: tuple[int, int], color: int) -> None:
    x, y = cell[0] * CELL, TOP + cell[1] * CELL
    setfillstyle(SOLID_FILL, color)
    bar(x + 1, y + 1, x + CELL - 2, y + CELL - 2)


def color_at(cell: tuple[int, int]) -> int:
    return getpixel(cell[0] * CELL + CELL / 2, TOP + cell[1] * CELL + CELL / 2)


def drop_food() -> None:
    while color_at(cell := (random(COLUMNS), random(ROWS))) != BLACK:
        pass
    block(cell, LIGHTRED)


initgraph(DETECT, 0, "")
randomize()
for column in range(COLUMNS):
    for row in range(ROWS):
        if column in (0, COLUMNS - 1) or row in (0, ROWS - 1):
            block((column, row), BLUE)
snake, dx, dy, score = [(column, 13) for column in range(4, 12)], 1, 0, 0
for cell in snake:
    block(cell, GREEN)
for _ in range(5):
    drop_food()

while True:
    gotoxy(2, 1)
    printf("Score %4d    Arrows steer, Esc ends", score)
    delay(100)
    if kbhit():
        key = getch()
        if key == 27:
            break
        if key == 0 and (turn := TURNS.get(getch())) and turn != (-dx, -dy):
            dx, dy = turn
    head = snake[-1][0] + dx, snake[-1][1] + dy
    if color_at(head) == LIGHTRED:
        score += 10
        drop_food()
    elif color_at(head) == BLACK:
        block(snake.pop(0), BLACK)
    else:
        settextstyle(TRIPLEX_FONT, HORIZ_DIR, 6)
        settextjustify(CENTER_TEXT, CENTER_TEXT)
        outtextxy(320, 240, "Game over")
        getch()
        break
    block(snake[-1], GREEN)
    block(head, YELLOW)
    snake.append(head)
closegraph()
