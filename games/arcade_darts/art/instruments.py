"""Under the scoreboard: the last-dart window and the Power/Throw indicator."""

from typing import NamedTuple

from games.arcade_darts import layout
from games.arcade_darts.art.board import SMALL, board, close_up
from games.arcade_darts.art.effects import EMERALD, FLAME, Band, fill
from games.arcade_darts.art.lettering import CAPTION, CHALK, write
from games.arcade_darts.art.pub import slate_face
from games.arcade_darts.art.shading import dot, is_coarse, pixel_size
from games.arcade_darts.palette import Ink
from games.arcade_darts.play.contest import Contest
from games.arcade_darts.play.landing import Fate, Landing
from games.arcade_darts.play.swing import FULL_POWER, LATEST_RELEASE, TRUE_POWER, TRUE_RELEASE, Swing
from games.darts import BULL, bed_named
from retro import Box, Canvas

_LOSSES = {Fate.WIRE: "wire", Fate.DART: "dart", Fate.WALL: "wall", Fate.STUCK: "miss"}
_MARKS = (("POWER", TRUE_POWER / FULL_POWER, Ink.WHITE), ("THROW", TRUE_RELEASE / LATEST_RELEASE, Ink.SKY))


def bed_label(bed: str) -> str:
    return {"MISS": "****", "50": "BULL"}.get(bed, bed.removeprefix("S"))


def draw_last_dart(canvas: Canvas, contest: Contest) -> None:
    face = slate_face(canvas, canvas.box(*layout.LAST_DART))
    if (dart := contest.latest) is None:
        write(canvas, "Game on!", face, Ink.GREY)
        return
    bed = bed_named(dart.bed)
    lens, words = face.part(0, 0, 0.38, 1), face.part(0.39, 0, 1, 1)
    if bed.multiplier > 1 or bed.number == BULL:
        canvas.putimage(lens.left, lens.top, close_up(canvas.mode, dart.x, dart.y, lens.width, lens.height))
    else:
        _wide_view(canvas, lens, dart)
    fill(canvas, lens._replace(left=lens.right), Ink.TAN)
    (x, y), (across, down) = lens.center, dot(canvas.mode)
    spot = Box(x, y, x, y).inset(-across, -down)
    fill(canvas, spot.inset(-1), Ink.BLACK)
    fill(canvas, spot, Ink.SKY if dart.fate is Fate.STUCK else Ink.YELLOW)
    is_lost = not bed.points
    write(canvas, bed_label(dart.bed), words.part(0, 0.02, 1, 0.66), Ink.RED if is_lost else Ink.WHITE, CHALK)
    write(canvas, _LOSSES[dart.fate] if is_lost else contest.effect, words.part(0, 0.66, 1, 0.98), Ink.GREY)


def _wide_view(canvas: Canvas, lens: Box, dart: Landing) -> None:
    """For the broad beds, any of which would fill a close-up with one colour."""
    across, down = (length / SMALL for length in pixel_size(canvas.mode))
    x, y = lens.width // 2 - round(dart.x / across), lens.height // 2 + round(dart.y / down)
    fill(canvas, lens, Ink.MAROON)
    canvas.setviewport(*lens, 1)
    board(canvas.mode, SMALL).put(canvas, x, y)
    canvas.setviewport(*canvas.box(), 1)


class _Gauge(NamedTuple):
    name: str
    trough: Box
    mark: Box
    mark_ink: int

    def label(self, canvas: Canvas) -> None:
        write(canvas, self.name, self.trough.inset(3, 0), Ink.CREAM, CAPTION, "left")
        fill(canvas, self.mark, self.mark_ink)

    def show(self, canvas: Canvas, part: float, plain_ink: int) -> None:
        if part > 0:
            bar = self.trough._replace(right=_column(self.trough, part))
            fill(canvas, bar, plain_ink if is_coarse(canvas.mode) else Ink.COPPER)
            self.label(canvas)


def _column(trough: Box, part: float) -> int:
    return trough.left + round(min(part, 1) * (trough.width - 1))


def _gauges(canvas: Canvas) -> list[_Gauge]:
    (across, down), gauges = dot(canvas.mode), []
    rows = slate_face(canvas, canvas.box(*layout.INDICATOR)).rows(len(_MARKS))
    for row, (name, part, ink) in zip(rows, _MARKS, strict=True):
        trough = row.inset(across, down)
        x = _column(trough, part)
        gauges.append(_Gauge(name, trough, Box(x, row.top, x + across - 1, row.bottom), ink))
    return gauges


def draw_empty_indicator(canvas: Canvas) -> None:
    across, down = dot(canvas.mode)
    for gauge in _gauges(canvas):
        fill(canvas, gauge.trough, Ink.CHARCOAL if is_coarse(canvas.mode) else Ink.BLACK)
        gauge.label(canvas)
        wide = gauge.mark.inset(-across, 0)
        for serif in (wide._replace(bottom=wide.top + down - 1), wide._replace(top=wide.bottom - down + 1)):
            fill(canvas, serif, gauge.mark_ink)


def draw_bars(canvas: Canvas, swing: Swing) -> list[Band]:
    """Over the empty indicator."""
    power, throw = canvas.cached(_gauges)
    power.show(canvas, swing.power / FULL_POWER, Ink.RED)
    throw.show(canvas, swing.release / LATEST_RELEASE, Ink.GREEN)
    return [Band(power.trough, FLAME)] * (swing.power > 0) + [Band(throw.trough, EMERALD)] * (swing.release > 0)
