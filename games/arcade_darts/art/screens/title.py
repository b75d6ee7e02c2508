"""The title screen, where three darts find the treble twenty."""

from games.arcade_darts.art import pages, pub
from games.arcade_darts.art.lettering import CAPTION, write
from games.arcade_darts.art.oche import stuck_dart
from games.arcade_darts.art.plates import TEAMS, plate
from games.arcade_darts.layout import pixel_size
from retro import Canvas

_LOGO = (0.26, 0.28)
_LOGO_SIZE = 0.82
_BOARD = (0.745, 0.52)
_BOARD_SIZE = 0.74
_DARTS = ((30, 9, 104, 2), (55, -1, 101, 5), (80, -11, 103, 8))
"""The tick at which each lands, where, and how it leans."""
_BLINK_TICKS = 40


def draw_title(canvas: Canvas, age: int) -> None:
    canvas.layer(title_picture)
    (column, row), (across, down) = canvas.point(*_BOARD), pixel_size(canvas)
    for tick, x, y, lean in _DARTS:
        to_go = max(tick - age, 0)
        if to_go < 12:
            right, up = x * _BOARD_SIZE + 1.2 * to_go**2, y * _BOARD_SIZE + to_go * (12 - 2.2 * to_go)
            stuck_dart(canvas, (column + round(right / across), row - round(up / down)), lean, TEAMS[1], _BOARD_SIZE)
    if age // _BLINK_TICKS % 4 < 3:
        pages.write_prompt(canvas, "Click, or press any key")


def title_picture(canvas: Canvas) -> None:
    canvas.layer(pub.bar_room)
    pub.hang_board(canvas, _BOARD, _BOARD_SIZE)
    pages.put_logo(canvas, *_LOGO, _LOGO_SIZE)
    dart = plate(canvas, "dart")
    canvas.shadow(dart, *canvas.point(0.475, 0.49))
    canvas.put(dart, *canvas.point(0.465, 0.465))
    for name, x in (("gin", 0.05), ("stout", 0.115), ("vodka", 0.18)):
        pub.stand(canvas, name, x, 0.88)
    pub.stand(canvas, "pint", 0.33, 0.9, 0.9)
    write(canvas, "Original by Rob Massey, 1996", canvas.box(0.55, 0.07, 0.98, 0.13), "cream", CAPTION, "right")
