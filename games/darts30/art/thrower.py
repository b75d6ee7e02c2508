"""The thrower, who stands out of the picture: only the shadow of a hand and its dart is seen."""

import numpy as np

from games.darts.board import Point
from games.darts30.art.board import BoardView
from games.darts30.play.swing import BAR_SPANS, Swing
from retro import Bob, Canvas

# In millimetres from the dart's point, with y up: a line's two ends, each with the limb's radius there.
_LIMBS = (
    ((0, 0, 0.8), (22, -3, 1.2)), ((24, -3, 3), (58, -8, 3)), ((58, -8, 1.4), (128, -18, 1.4)),  # the dart
    ((46, 1, 5), (54, 22, 6.5)), ((54, 22, 6.5), (76, 30, 7.5)), ((76, 30, 7.5), (100, 8, 9)),  # the forefinger
    ((50, 38, 4.5), (70, 47, 5.5)), ((70, 47, 5.5), (90, 40, 6.5)), ((90, 40, 6.5), (108, 12, 8)),
    ((84, 60, 4), (100, 54, 5)), ((100, 54, 5), (116, 12, 7)),
    ((46, -14, 5.5), (62, -32, 7.5)), ((62, -32, 7.5), (92, -52, 12)),  # the thumb
    ((106, 2, 17), (106, -46, 22)), ((106, -46, 20), (114, -80, 17)), ((114, -80, 17), (120, -104, 18)),
    ((123, -116, 24), (190, -400, 38)),  # the sleeve
    ((126, -17, 1), (146, -9, 4)), ((126, -18, 1), (143, -32, 4)), ((134, -19, 5), (142, -20, 7)),  # the flights
)  # fmt: skip
_LEFT, _TOP, _RIGHT, _BOTTOM = -2, 66, 230, -400
_AT_REST, _DRAWN_BACK = (10, -18), (56, -14)
"""From the aim to the shadow's point, and how much further a full backswing takes it."""


def cast_hand(canvas: Canvas, view: BoardView, aim: Point, swing: Swing | None) -> bool:
    """Whether this mode shows it."""
    if canvas.ink["hand"] == canvas.ink["black"]:
        return False
    drawn_back = swing.place / (BAR_SPANS * swing.ticks_a_span) if swing else 0
    x, y = (place + rest + back * drawn_back for place, rest, back in zip(aim, _AT_REST, _DRAWN_BACK, strict=True))
    canvas.shadow(canvas.cached(_outline, view.across, view.down), *view.pixel((x, y)))
    return True


def _outline(canvas: Canvas, across: float, down: float) -> Bob:
    columns = np.arange(round(_LEFT * across), round(_RIGHT * across))
    rows = np.arange(round(-_TOP * down), round(-_BOTTOM * down))[:, None]
    x, y = columns / across, -rows / down
    is_covered = np.zeros((len(rows), len(columns)), np.bool_)
    for (x1, y1, radius1), (x2, y2, radius2) in _LIMBS:
        along = np.clip(((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2), 0, 1)
        radius = np.maximum(radius1 + along * (radius2 - radius1), 0.55 / down)
        is_covered |= (x - x1 - along * (x2 - x1)) ** 2 + (y - y1 - along * (y2 - y1)) ** 2 <= radius**2
    return canvas.shade("hand", 0, cover=is_covered).anchored(-int(columns[0]), -int(rows[0, 0]))
