"""The throw bar: red going left, blue coming back, and the two lines above it."""

from games.darts30.art.furniture import fill, is_narrow, paint, sunken
from games.darts30.play.swing import BAR_SPANS, BLUE_LINE, RED_LINE, Swing
from retro import Box, Canvas, FillStyle

_LINES = ((RED_LINE, "red"), (BLUE_LINE, "blue"))
_NOTCHES_A_SPAN = 8


def column(bar: Box, spans: float) -> int:
    """The pixel so many spans from the right end."""
    return bar.right - round(spans / BAR_SPANS * (bar.width - 1))


def draw_track(canvas: Canvas, bar: Box) -> None:
    sunken(canvas, bar, "black")
    top = bar.top - round(canvas.mode.height * 0.036)
    canvas.setcolor(canvas.ink["dim"])
    for notch in range(1, BAR_SPANS * _NOTCHES_A_SPAN):
        x = column(bar, notch / _NOTCHES_A_SPAN)
        canvas.line(x, bar.top - 1, x, bar.top - 1 - (bar.top - top) // (3 if notch % 4 == 0 else 6))
    for spans, color in _LINES:
        x, reach = column(bar, spans), canvas.mode.width // 120
        paint(canvas, color)
        canvas.bar(x - (not is_narrow(canvas)), top, x + (not is_narrow(canvas)), bar.top - 1)
        canvas.fillpoly([(x - reach, top), (x + reach, top), (x, (top + bar.top) // 2)])


def draw_swing(canvas: Canvas, bar: Box, swing: Swing | None) -> None:
    if swing:
        if swing.turned_at is not None:
            # What the backswing reached stays as a trace, to be compared with the red line.
            turn = column(bar, swing.turned_at / swing.ticks_a_span)
            paint(canvas, "red", pattern=FillStyle.CLOSE_DOT_FILL)
            canvas.bar(*bar._replace(left=turn))
            fill(canvas, bar._replace(left=turn, right=min(turn + 1, bar.right)), "red")
        filled = bar._replace(left=column(bar, swing.place / swing.ticks_a_span))
        fill(canvas, filled, "red" if swing.is_backswing else "blue")
        canvas.setcolor(canvas.ink["pink" if swing.is_backswing else "cyan"])
        canvas.line(filled.left, bar.top + bar.height // 6, filled.right, bar.top + bar.height // 6)
    canvas.setcolor(canvas.ink["white"])
    for spans, _ in _LINES:
        canvas.line(column(bar, spans), bar.top, column(bar, spans), bar.bottom)
