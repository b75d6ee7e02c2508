"""The words that greet a dart: across the board when the turn is over, and on the rail while it is not."""

from games.arcade_darts import layout
from games.arcade_darts.art.effects import BRASS, FIREWORKS, Band, confetti, fill, rolled
from games.arcade_darts.art.lettering import BOLD, HEADING, HUGE, PLAIN, wrapped, write
from games.arcade_darts.art.shading import dot, is_coarse
from games.arcade_darts.palette import Ink
from games.arcade_darts.play.commentary import Headline
from games.arcade_darts.play.contest import Contest, Phase
from retro import Box, Canvas

_BOUNCE = (-26, -16, -7, 0, 5, 3, 0, -2, -1)
_RAIL_TICKS = 60
_NOTE_WIDTH = 200
_NOTE_HEIGHT = 0.05


def draw_headline(canvas: Canvas, contest: Contest) -> list[Band]:
    if contest.headline is None or contest.latest is None:
        return []
    if contest.phase in (Phase.PAUSE, Phase.OVER):
        return _across_board(canvas, contest.headline, contest.latest_age, is_low=contest.latest.y > 0)
    if contest.latest_age < _RAIL_TICKS:
        _on_rail(canvas, contest.headline)
    return []


def _on_rail(canvas: Canvas, headline: Headline) -> None:
    ribbon = canvas.box(*layout.RAIL).part(0, 0, layout.ADVICE_SHARE, 1)
    _ribbon(canvas, ribbon, Ink.YELLOW)
    line = ribbon.part(0.05, 0, 0.95, 1)
    write(canvas, headline.words, line, Ink.YELLOW, BOLD, "left")
    write(canvas, " ".join(headline.notes), line, Ink.WHITE, PLAIN, "right")


def _across_board(canvas: Canvas, headline: Headline, age: int, *, is_low: bool) -> list[Band]:
    """Drops the words onto the half of the board that the last dart is not in."""
    text, is_celebrated = headline.words, headline.is_celebrated
    words = text.split() if is_celebrated else [text]
    notes = [line for note in headline.notes for line in wrapped(note, _NOTE_WIDTH)]
    face, line_height = (HUGE, 0.2) if is_celebrated or text.isdigit() else (HEADING, 0.135)
    large, small = line_height * len(words), _NOTE_HEIGHT * len(notes)
    height = large + small + 0.02 * bool(notes)
    top = (0.69 if is_low else 0.235) - height / 2 + (_BOUNCE[age] / 400 if age < len(_BOUNCE) else 0)
    left, right = (layout.WALL[2] * part for part in ((0.28, 0.72) if text.isdigit() else (0, 1)))
    if is_celebrated:
        confetti(canvas, canvas.box(*layout.WALL), age)
    _ribbon(canvas, canvas.box(left, top, right, top + height), Ink.BLACK, Ink.YELLOW, Ink.BLACK)
    for row, note in enumerate(notes):
        above = top + large - 0.01 + row * _NOTE_HEIGHT
        write(canvas, note, canvas.box(left, above, right, above + _NOTE_HEIGHT), Ink.WHITE)
    gradient = rolled(FIREWORKS, age // 3) if is_celebrated else BRASS
    lines = zip(words, canvas.box(left, top, right, top + large).rows(len(words)), strict=True)
    return [Band(write(canvas, word, line, Ink.COPPER, face), gradient) for word, line in lines]


def _ribbon(canvas: Canvas, box: Box, *borders: int) -> None:
    across, down = dot(canvas.mode)
    for depth, ink in enumerate((*borders, Ink.BLACK if is_coarse(canvas.mode) else Ink.MAROON)):
        fill(canvas, box.inset(depth * across, depth * down), ink)
