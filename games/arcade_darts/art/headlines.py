"""The words that greet a dart: across the board when the turn is over, and on the rail while it is not."""

from games.arcade_darts import layout
from games.arcade_darts.art import pages
from games.arcade_darts.art.effects import confetti
from games.arcade_darts.art.lettering import BOLD, HEADING, HUGE, PLAIN, text_mask, wrapped, write
from games.arcade_darts.art.room import wide_view
from games.arcade_darts.play.commentary import Headline
from games.arcade_darts.play.contest import Contest, Phase
from retro import Canvas

_BOUNCE = (-26, -16, -7, 0, 5, 3, 0, -2, -1)
_RAIL_TICKS = 60
_BELOW_SMALL_BOARD = 0.62
_FIREWORK_STEPS = 7
_NOTE_WIDTH = 200
_NOTE_HEIGHT = 0.05


def draw_headline(canvas: Canvas, contest: Contest, *, is_wide: bool) -> None:
    """`is_wide` says that the whole room is on show."""
    if contest.headline is None or contest.latest is None:
        return
    if contest.phase in (Phase.PAUSE, Phase.OVER):
        middle = (
            _BELOW_SMALL_BOARD + _NOTE_HEIGHT * len(contest.headline.notes) * 0.7
            if is_wide
            else 0.69
            if contest.latest.y > 0
            else 0.235
        )
        _across_wall(canvas, contest.headline, contest.latest_age, middle, is_wide=is_wide)
    elif contest.latest_age < _RAIL_TICKS:
        _on_rail(canvas, contest.headline)


def _on_rail(canvas: Canvas, headline: Headline) -> None:
    ribbon = canvas.box(*layout.RAIL).part(0, 0, layout.ADVICE_SHARE, 1)
    pages.ribbon(canvas, ribbon, "yellow")
    line = ribbon.part(0.05, 0, 0.95, 1)
    write(canvas, headline.words, line, "yellow", BOLD, "left")
    write(canvas, " ".join(headline.notes), line, "white", PLAIN, "right")


def _across_wall(canvas: Canvas, headline: Headline, age: int, middle: float, *, is_wide: bool) -> None:
    """Drops the words to that height, which is clear of the last dart."""
    text, is_celebrated = headline.words, headline.is_celebrated
    words = text.split() if is_celebrated and not is_wide else [text]
    notes = [line for note in headline.notes for line in wrapped(note, _NOTE_WIDTH)]
    face, line_height = (HUGE, 0.2) if is_celebrated or text.isdigit() else (HEADING, 0.135)
    if is_wide:
        face, line_height = HEADING, 0.11
    large, small = line_height * len(words), _NOTE_HEIGHT * len(notes)
    height = large + small + 0.02 * bool(notes)
    top = middle - height / 2 + (_BOUNCE[age] / 400 if age < len(_BOUNCE) else 0)
    left, right = (layout.WALL[2] * part for part in ((0.28, 0.72) if text.isdigit() else (0, 1)))
    if is_wide and not notes:
        reach = 0.035 + text_mask(canvas, text, face).shape[1] / canvas.mode.width / 2
        left, right = wide_view.BOARD.place[0] - reach, wide_view.BOARD.place[0] + reach
    if is_celebrated:
        confetti(canvas, canvas.box(*layout.WALL), age)
    pages.ribbon(canvas, canvas.box(left, top, right, top + height), "black", "yellow", "black")
    for row, note in enumerate(notes):
        above = top + large - 0.01 + row * _NOTE_HEIGHT
        write(canvas, note, canvas.box(left, above, right, above + _NOTE_HEIGHT), "white")
    ink, roll = ("fireworks", age // 3 % _FIREWORK_STEPS / _FIREWORK_STEPS) if is_celebrated else ("brass", None)
    for word, line in zip(words, canvas.box(left, top, right, top + large).rows(len(words)), strict=True):
        write(canvas, word, line, ink, face, roll=roll)
