"""The furniture of the screens outside a game."""

from collections.abc import Sequence

import numpy as np

from games.arcade_darts.art import pub
from games.arcade_darts.art.effects import BRASS, RUBY, Band, fill
from games.arcade_darts.art.lettering import BOLD, CAPTION, HEADING, write
from games.arcade_darts.art.plates import plate
from games.arcade_darts.art.shading import Material, is_coarse, shade
from games.arcade_darts.palette import Ink
from retro import Box, Canvas

GO_ON = "Click to continue"

_HEADING = (0.1, 0.05, 0.9, 0.135)
_LOGO_FACE_HEIGHT = 0.19


def page(canvas: Canvas, heading: str, prompt: str) -> None:
    """A layer: a big slate standing on the bar, with a prompt along the bar's front."""
    canvas.layer(pub.bar_room)
    pub.slate(canvas, canvas.box(0.07, 0.015, 0.93, pub.COUNTER_TOP + 0.02))
    pub.stand(canvas, "gin", 0.035, 0.9)
    pub.stand(canvas, "pint", 0.955, 0.905, 0.75)
    write(canvas, heading, canvas.box(*_HEADING), Ink.COPPER, HEADING)
    write_prompt(canvas, prompt)


def heading_band(canvas: Canvas) -> Band:
    return Band(canvas.box(*_HEADING), BRASS)


def subheading(canvas: Canvas, text: str) -> None:
    write(canvas, text, canvas.box(0.1, 0.15, 0.9, 0.205), Ink.SKY, BOLD)


def write_prompt(canvas: Canvas, text: str) -> None:
    write(canvas, text, canvas.box(0.01, pub.COUNTER_FRONT, 0.99, 1), Ink.CREAM, CAPTION)


def ledger(canvas: Canvas, box: Box, lines: Sequence[tuple[str, str]], ink: int = Ink.GREY) -> None:
    """Words on the left, figures on the right."""
    for row, (words, figure) in zip(box.rows(len(lines)), lines, strict=True):
        write(canvas, words, row, ink, BOLD, "left")
        write(canvas, figure, row, Ink.WHITE, BOLD, "right")


def highlight(canvas: Canvas, box: Box) -> Band:
    """A copper bar to write on. Dithered, it would swallow the text, so EGA gets a plain one."""
    fill(canvas, box, Ink.MAROON if is_coarse(canvas.mode) else Ink.COPPER)
    return Band(box, RUBY)


def put_logo(canvas: Canvas, x: float, y: float, size: float, *, lit: bool = True) -> None:
    """Unless `lit`, its gradient is painted in, which leaves the copper free for something else on those lines."""
    logo = plate(canvas.mode, "logo", size)
    if not lit:
        rows = np.indices(logo.image.shape)[0]
        brass = shade(canvas.mode, Material.GOLD, 0.7 - (rows - logo.y) / (canvas.mode.height * size) * 2)
        logo = logo._replace(image=np.where(logo.image == Ink.COPPER, brass, logo.image))
    logo.put(canvas, *canvas.point(x, y))


def logo_band(canvas: Canvas, y: float, size: float) -> Band:
    half = _LOGO_FACE_HEIGHT * size / 2
    return Band(canvas.box(0, y - half, 1, y + half), BRASS)
