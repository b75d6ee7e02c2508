"""Under the scoreboard: the last-dart window and the Power/Throw indicator."""

from typing import NamedTuple

from games.arcade_darts import layout
from games.arcade_darts.art.board import SMALL, board, close_up
from games.arcade_darts.art.lettering import CAPTION, CHALK, write
from games.arcade_darts.art.pub import slate_face
from games.arcade_darts.layout import pixel_size
from games.arcade_darts.play.commentary import bed_label
from games.arcade_darts.play.contest import Contest
from games.arcade_darts.play.landing import Fate, Landing
from games.arcade_darts.play.swing import FULL_POWER, LATEST_RELEASE, TRUE_POWER, TRUE_RELEASE, Swing
from games.darts import BULL, bed_named
from retro import Box, Canvas

_LOSSES = {Fate.WIRE: "wire", Fate.DART: "dart", Fate.WALL: "wall", Fate.STUCK: "miss"}
_MARKS = (("POWER", TRUE_POWER / FULL_POWER, "white"), ("THROW", TRUE_RELEASE / LATEST_RELEASE, "sky"))


def draw_last_dart(canvas: Canvas, contest: Contest) -> None:
    face = slate_face(canvas, canvas.box(*layout.LAST_DART))
    if (dart := contest.latest) is None:
        write(canvas, "Game on!", face, "grey")
        return
    bed = bed_named(dart.bed)
    lens, words = face.part(0, 0, 0.38, 1), face.part(0.39, 0, 1, 1)
    if bed.multiplier > 1 or bed.number == BULL:
        canvas.put(close_up(canvas, dart.x, dart.y, lens.width, lens.height), lens.left, lens.top)
    else:
        _wide_view(canvas, lens, dart)
    canvas.fill(lens._replace(left=lens.right), "tan")
    (x, y), (across, down) = lens.center, canvas.dot
    spot = Box(x, y, x, y).inset(-across, -down)
    canvas.fill(spot.inset(-1), "black")
    canvas.fill(spot, "sky" if dart.fate is Fate.STUCK else "yellow")
    is_lost = not bed.points
    write(canvas, bed_label(dart.bed), words.part(0, 0.02, 1, 0.66), "red" if is_lost else "white", CHALK)
    write(canvas, _LOSSES[dart.fate] if is_lost else contest.effect, words.part(0, 0.66, 1, 0.98), "grey")


def _wide_view(canvas: Canvas, lens: Box, dart: Landing) -> None:
    """For the broad beds, any of which would fill a close-up with one colour."""
    across, down = (length / SMALL for length in pixel_size(canvas))
    x, y = lens.width // 2 - round(dart.x / across), lens.height // 2 + round(dart.y / down)
    canvas.fill(lens, "ribbon")
    canvas.setviewport(*lens, 1)
    canvas.put(board(canvas, SMALL), x, y)
    canvas.setviewport(*canvas.box(), 1)


class _Gauge(NamedTuple):
    name: str
    trough: Box
    mark: Box
    mark_ink: str

    def label(self, canvas: Canvas) -> None:
        write(canvas, self.name, self.trough.inset(3, 0), "cream", CAPTION, "left")
        canvas.fill(self.mark.inset(-1, 0), "black")
        canvas.fill(self.mark, self.mark_ink)

    def show(self, canvas: Canvas, part: float, gradient: str) -> None:
        if part > 0:
            bar = self.trough._replace(right=_column(self.trough, part))
            canvas.gradient(bar, gradient)
            self.label(canvas)


def _column(trough: Box, part: float) -> int:
    return trough.left + round(min(part, 1) * (trough.width - 1))


def _gauges(canvas: Canvas) -> list[_Gauge]:
    (across, down), gauges = canvas.dot, []
    rows = slate_face(canvas, canvas.box(*layout.INDICATOR)).rows(len(_MARKS))
    for row, (name, part, ink) in zip(rows, _MARKS, strict=True):
        trough = row.inset(across, down)
        x = _column(trough, part)
        gauges.append(_Gauge(name, trough, Box(x, row.top, x + across - 1, row.bottom), ink))
    return gauges


def draw_empty_indicator(canvas: Canvas) -> None:
    across, down = canvas.dot
    for gauge in _gauges(canvas):
        canvas.fill(gauge.trough, "trough")
        gauge.label(canvas)
        wide = gauge.mark.inset(-across, 0)
        for serif in (wide._replace(bottom=wide.top + down - 1), wide._replace(top=wide.bottom - down + 1)):
            canvas.fill(serif, gauge.mark_ink)


def draw_bars(canvas: Canvas, swing: Swing) -> None:
    """Over the empty indicator."""
    power, throw = canvas.cached(_gauges)
    power.show(canvas, swing.power / FULL_POWER, "flame")
    throw.show(canvas, swing.release / LATEST_RELEASE, "emerald")
