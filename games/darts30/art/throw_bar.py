"""The throw bar: red going left, blue coming back, and the two lines above it."""

from games.darts30.play.swing import BAR_SPANS, BLUE_LINE, RED_LINE, Swing
from retro import Box, Canvas, FillStyle

_LINES = ((RED_LINE, "red"), (BLUE_LINE, "blue"))
_NOTCHES_A_SPAN = 8


def column(bar: Box, spans: float) -> int:
    """The pixel so many spans from the right end."""
    return bar.right - round(spans / BAR_SPANS * (bar.width - 1))


def draw_track(canvas: Canvas, bar: Box) -> None:
    canvas.fill(bar, "black")
    canvas.bevel(bar.inset(-1), "brown", "amber")
    canvas.setcolor(canvas.ink["amber"])
    for notch in range(1, BAR_SPANS * _NOTCHES_A_SPAN):
        x = column(bar, notch / _NOTCHES_A_SPAN)
        canvas.line(x, bar.top - 1, x, bar.top - 1 - bar.height // (3 if notch % 4 == 0 else 7))
    top, reach = bar.top - bar.height + 1, 5 * canvas.dot[0]
    for spans, ink in _LINES:
        x = column(bar, spans)
        canvas.setfillstyle(FillStyle.SOLID_FILL, canvas.ink[ink])
        canvas.setcolor(canvas.ink["white"])
        canvas.fillpoly([(x - reach, top), (x + reach, top), (x, bar.top)])


def draw_swing(canvas: Canvas, bar: Box, swing: Swing | None) -> None:
    if swing:
        ramp, split = "backswing" if swing.is_backswing else "foreswing", bar.top + bar.height // 4
        canvas.gradient(bar._replace(bottom=split - 1), ramp, 0.55, 0.9)
        canvas.gradient(bar._replace(top=split), ramp, 0.8, 0.1)
        empty = bar._replace(right=column(bar, swing.place / swing.ticks_a_span) - 1)
        canvas.fill(empty, "black")
        if swing.turned_at is not None:
            # What the backswing reached stays as a trace, to be compared with the red line.
            trace = empty._replace(left=column(bar, swing.turned_at / swing.ticks_a_span))
            canvas.fill(trace.inset(0, bar.height * 2 // 5), "red")
            canvas.fill(trace._replace(right=min(trace.left + 1, trace.right)), "red")
    for spans, _ in _LINES:
        x = column(bar, spans)
        canvas.fill(Box(x, bar.top, x, bar.bottom), "white")
