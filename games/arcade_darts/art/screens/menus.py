"""The options screen."""

from collections.abc import Sequence

from games.arcade_darts.art import pages, pub
from games.arcade_darts.art.board import SMALL
from games.arcade_darts.art.lettering import BOLD, PLAIN, write, write_name
from games.arcade_darts.layout import Area
from retro import Canvas, Option

Rows = Sequence[Option[object]]

MENU_SLATE = (0.415, 0.015, 0.985, pub.COUNTER_TOP + 0.02)

_LOGO = (0.2, 0.19, 0.62)
_ROW_HEIGHT = 0.073
_MOST_ROWS = 11
_BELOW_HEADING = 0.155


def row_areas(count: int) -> list[Area]:
    """A short list stands in the middle of the slate, and leaves room for a heading."""
    top = 0.05 if count == _MOST_ROWS else max(0.05 + _ROW_HEIGHT * (_MOST_ROWS - count) / 2, _BELOW_HEADING)
    return [(0.435, top + _ROW_HEIGHT * row, 0.965, top + _ROW_HEIGHT * (row + 1)) for row in range(count)]


def draw_options(canvas: Canvas, rows: Rows, selected: int, prompt: str) -> None:
    canvas.layer(options_room)
    draw_rows(canvas, rows, selected, prompt)


def draw_rows(canvas: Canvas, rows: Rows, selected: int, prompt: str) -> None:
    """With `selected` at -1, none is lit. A dead row is thin as well as grey, since two colours have no grey."""
    areas = row_areas(len(rows))
    if selected >= 0:
        pages.highlight(canvas, canvas.box(*areas[selected]))
    for place, (row, (left, top, right, bottom)) in enumerate(zip(rows, areas, strict=True)):
        box = canvas.box(left + 0.012, top, right - 0.012, bottom)
        ink = "on ruby" if place == selected else "yellow" if row.is_enabled else "grey"
        face = BOLD if row.is_enabled else PLAIN
        label = write(canvas, row.label, box, ink, face, "left" if row.value else "center")
        if row.value:
            room = box._replace(left=label.right + 4 * canvas.dot[0])
            write_name(canvas, row.value, room, "sky" if ink == "yellow" else ink, face, PLAIN, align="right")
    pages.write_prompt(canvas, prompt)


def options_room(canvas: Canvas) -> None:
    canvas.layer(pub.bar_room)
    pub.hang_board(canvas, (0.205, 0.555), SMALL)
    pages.put_logo(canvas, *_LOGO, lit=False)
    pub.slate(canvas, canvas.box(*MENU_SLATE))
    pub.stand(canvas, "stout", 0.04, 0.9, 0.9)
    pub.stand(canvas, "pint", 0.375, 0.905, 0.7)
