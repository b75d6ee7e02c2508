"""Under the scoreboard: the last-dart window and the Power/Throw indicator."""

from typing import NamedTuple

from games.arcade_darts import layout
from games.arcade_darts.art.board import close_up
from games.arcade_darts.art.lettering import CAPTION, CHALK, text_bob, text_mask, write
from games.arcade_darts.art.pub import slate_face
from games.arcade_darts.play.commentary import bed_label
from games.arcade_darts.play.contest import Contest
from games.arcade_darts.play.landing import Fate
from games.arcade_darts.play.swing import FULL_POWER, LATEST_RELEASE, TRUE_POWER, TRUE_RELEASE, Swing
from games.darts import BULL, bed_named
from retro import Box, Canvas

_LOSSES = {Fate.WIRE: "wire", Fate.DART: "dart", Fate.WALL: "wall", Fate.STUCK: "miss"}
_NARROW_BED_SIZE, _BROAD_BED_SIZE = 1.6, 0.55
"""Of the board in the last-dart window. A broad bed would fill a close-up with one colour."""
_MARKS = (("POWER", TRUE_POWER / FULL_POWER, "white"), ("THROW", TRUE_RELEASE / LATEST_RELEASE, "sky"))


def draw_last_dart(canvas: Canvas, contest: Contest) -> None:
    face = slate_face(canvas, canvas.box(*layout.LAST_DART))
    if (dart := contest.latest) is None:
        write(canvas, "Game on!", face, "grey")
        return
    bed = bed_named(dart.bed)
    lens, words = face.part(0, 0, 0.38, 1), face.part(0.39, 0, 1, 1)
    size = _NARROW_BED_SIZE if bed.multiplier > 1 or bed.number == BULL else _BROAD_BED_SIZE
    canvas.fill(lens, "ribbon")
    canvas.put(close_up(canvas, dart.x, dart.y, lens, size), lens.left, lens.top)
    canvas.fill(lens._replace(left=lens.right), "tan")
    (x, y), (across, down) = lens.center, canvas.dot
    spot = Box(x, y, x, y).inset(-across, -down)
    canvas.fill(spot.inset(-1), "black")
    canvas.fill(spot, "sky" if dart.fate is Fate.STUCK else "yellow")
    is_lost = not bed.points
    note = _LOSSES[dart.fate] if is_lost else contest.effect
    write(
        canvas,
        bed_label(dart.bed),
        words.part(0, 0.02, 1, 0.66) if note else words,
        "red" if is_lost else "white",
        CHALK,
    )
    write(canvas, note, words.part(0, 0.66, 1, 0.98), "grey")


class _Gauge(NamedTuple):
    name: str
    trough: Box
    mark: Box
    mark_ink: str

    def show(self, canvas: Canvas, part: float, gradient: str) -> None:
        if part > 0:
            bar = self.trough._replace(right=_column(self.trough, part))
            canvas.gradient(bar, gradient)
            canvas.put(canvas.bob(_label, self), *canvas.point(0.5, 0.5))


def _label(canvas: Canvas, gauge: _Gauge) -> None:
    top = gauge.trough.top + (gauge.trough.height - len(text_mask(canvas, gauge.name, CAPTION))) // 2
    canvas.put(text_bob(canvas, gauge.name, CAPTION, "cream"), gauge.trough.left + 3, top)
    canvas.fill(gauge.mark.inset(-1, 0), "black")
    canvas.fill(gauge.mark, gauge.mark_ink)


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
        _label(canvas, gauge)
        wide = gauge.mark.inset(-across, 0)
        for serif in (wide._replace(bottom=wide.top + down - 1), wide._replace(top=wide.bottom - down + 1)):
            canvas.fill(serif, gauge.mark_ink)


def draw_bars(canvas: Canvas, swing: Swing) -> None:
    """Over the empty indicator."""
    power, throw = canvas.cached(_gauges)
    power.show(canvas, swing.power / FULL_POWER, "flame")
    throw.show(canvas, swing.release / LATEST_RELEASE, "emerald")
