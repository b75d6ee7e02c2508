"""The options: the computer's strength, and the tally."""

from games.darts.board import point_at
from games.darts30.art.lettering import write_heading
from games.darts30.art.opening import footer, paint_front
from games.darts30.art.surfaces import draw_rule, inset, paint_band, paint_chalkboard, slate_within
from games.darts30.setup.menu import OptionsMenu
from games.darts30.setup.options import STRENGTHS, Strength
from games.darts30.setup.saves import Tally
from retro import Box, Canvas

_STRENGTH_FRAME, _TALLY_FRAME = (0.04, 0.165, 0.96, 0.5), (0.04, 0.525, 0.96, 0.905)
_LINES = 5
_TARGET_MM = 70
_SCATTER = tuple(point_at(0.35 + 0.15 * number, 137.5 * number) for number in range(12))
"""A dozen darts of spread 1, laid out as a sunflower's seeds are."""

BUTTONS: dict[tuple[float, float, float, float], str] = {
    (0.05 + 0.3 * place, 0.25, 0.35 + 0.3 * place, 0.5): str(key) for place, key in enumerate(STRENGTHS)
}
BUTTONS[0, 0.94, 1, 1] = "escape"


def paint_options(canvas: Canvas) -> None:
    paint_front(canvas, "OPTIONS", 0.125)
    paint_chalkboard(canvas, canvas.box(*_STRENGTH_FRAME))
    paint_chalkboard(canvas, canvas.box(*_TALLY_FRAME))


def draw(canvas: Canvas, menu: OptionsMenu) -> None:
    saves, line = menu.saves, menu.lines.selected
    canvas.layer(paint_options)
    cells = _under_heading(canvas, canvas.box(*_STRENGTH_FRAME), "The computer").columns(len(STRENGTHS))
    for (number, strength), cell in zip(STRENGTHS.items(), cells, strict=True):
        _draw_strength(canvas, cell, number, strength, number == saves.answers.strength)
    heading = f"Games won, {line + 1} of {len(saves.tally)}" if len(saves.tally) > _LINES else "Games won"
    _draw_tally(canvas, _under_heading(canvas, canvas.box(*_TALLY_FRAME), heading), saves.tally, line)
    if menu.is_asking_to_erase:
        canvas.label("Erase this line? (Y/N)", footer(canvas), "yellow")
    else:
        is_roomy = canvas.dot[0] > 1
        escape = "Esc Back" if is_roomy else "Esc"
        canvas.label(f"←→ Strength  ↑↓ Line  Del Erase  {escape}", footer(canvas), "gray")


def _under_heading(canvas: Canvas, frame: Box, heading: str) -> Box:
    """Chalks a heading, and returns the rest of the slate."""
    slate = inset(canvas, slate_within(canvas, frame), 1)
    rule = slate.top + canvas.box(bottom=0.06).height
    write_heading(canvas, heading, slate._replace(bottom=rule).part(0, 0.1, 1, 0.8))
    draw_rule(canvas, slate.left, rule, slate.right, rule)
    return slate._replace(top=rule + 2 * canvas.dot[1])


def _draw_strength(canvas: Canvas, box: Box, number: int, strength: Strength, is_chosen: bool) -> None:
    """A chalked target, with darts scattered as this computer's are."""
    target, caption = box.part(0, 0, 1, 0.74), box.part(0.04, 0.76, 0.96, 1)
    (x, y), down = target.center, (target.height - 2) / 2 / _TARGET_MM
    across = down / canvas.mode.pixel_aspect
    canvas.setcolor(canvas.ink["gray" if is_chosen else "dim"])
    for radius in (_TARGET_MM, _TARGET_MM / 2):
        canvas.ellipse(x, y, 0, 360, round(radius * across), round(radius * down))
    for right, up in _SCATTER:
        left, top = x + round(right * strength.spread_mm * across), y - round(up * strength.spread_mm * down)
        hole = Box(left, top, left + canvas.dot[0], top + canvas.dot[1])
        canvas.fill(hole, "yellow" if is_chosen else "cyan")
    if is_chosen:
        paint_band(canvas, caption)
    canvas.label(f"{number} {strength.title}", caption, "black" if is_chosen else "white")


def _draw_tally(canvas: Canvas, box: Box, tally: Tally, chosen: int) -> None:
    if not tally:
        canvas.label("No game has been finished yet", box, "gray")
    first = max(min(chosen - _LINES // 2, len(tally) - _LINES), 0)
    for line, ((one, other), row) in enumerate(zip(tally[first:], box.rows(_LINES), strict=False), first):
        if line == chosen:
            paint_band(canvas, row)
        score = f"{one.wins:>4}-{other.wins:<4}"
        written = canvas.label(score, row, "black" if line == chosen else "yellow")
        ink = "black" if line == chosen else "white"
        canvas.label(one.title, row._replace(right=written.left - 5), ink, align="right")
        canvas.label(other.title, row._replace(left=written.right + 5), ink, align="left")
