"""The furniture of the screens outside a game."""

from collections.abc import Sequence

import numpy as np

from games.arcade_darts.art import pub
from games.arcade_darts.art.lettering import BOLD, CAPTION, HEADING, Face, write
from games.arcade_darts.art.plates import Material, part_of_plate, plate
from games.arcade_darts.art.room import stage
from retro import Box, Canvas

GO_ON = "Click to continue"

HEADING_AREA = (0.1, 0.05, 0.9, 0.135)


def page(canvas: Canvas, heading: str, prompt: str, *, is_staged: bool = False) -> None:
    """A layer: a big slate standing on the bar or on the stage, with a prompt along the front."""
    canvas.layer(stage.wings if is_staged else pub.bar_room)
    pub.slate(canvas, canvas.box(0.07, 0.015, 0.93, pub.COUNTER_TOP + 0.02))
    if not is_staged:
        pub.stand(canvas, "gin", 0.035, 0.9)
        pub.stand(canvas, "pint", 0.955, 0.905, 0.75)
    write(canvas, heading, canvas.box(*HEADING_AREA), "brass", HEADING)
    write_prompt(canvas, prompt)


def subheading(canvas: Canvas, text: str) -> None:
    write(canvas, text, canvas.box(0.1, 0.15, 0.9, 0.205), "sky", BOLD)


def write_prompt(canvas: Canvas, text: str) -> None:
    write(canvas, text, canvas.box(0.01, pub.COUNTER_FRONT, 0.99, 1), "cream", CAPTION)


def ledger(canvas: Canvas, box: Box, lines: Sequence[tuple[str, str]], *, face: Face = BOLD) -> None:
    """Words on the left, figures on the right."""
    for row, (words, figure) in zip(box.rows(len(lines)), lines, strict=True):
        write(canvas, words, row, "grey", face, "left")
        write(canvas, figure, row, "white", face, "right")


def rule(canvas: Canvas, box: Box) -> None:
    """A chalk line along the top of a box."""
    canvas.fill(box._replace(bottom=box.top), "grey")


def dotted_rule(canvas: Canvas, left: int, right: int, y: int) -> None:
    across, down = canvas.dot
    for x in range(left, right + 1, 3 * across):
        canvas.fill(Box(x, y, x + across - 1, y + down - 1), "grey")


def highlight(canvas: Canvas, box: Box) -> None:
    """A copper bar to write on, in the ink "on ruby"."""
    canvas.gradient(box, "ruby")


def ribbon(canvas: Canvas, box: Box, *borders: str) -> None:
    """A dark band to write on, inside a line of each of those inks."""
    across, down = canvas.dot
    for ink in borders:
        canvas.fill(box, ink)
        box = box.inset(across, down)
    canvas.gradient(box, "ribbon")


def put_logo(canvas: Canvas, x: float, y: float, size: float, *, lit: bool = True) -> None:
    """Unless `lit`, its gradient is only painted on, which leaves the copper free for something else on those lines."""
    logo, (column, row) = plate(canvas, "logo", size), canvas.point(x, y)
    canvas.shadow(logo, column + 3 * canvas.dot[0], row + 5 * canvas.dot[1])
    canvas.put(logo, column, row)
    if lit:
        faces = part_of_plate(canvas, "logo", size, Material.BRASS)
        first, *_, last = np.flatnonzero(faces.any(axis=1)).tolist()
        box = Box(0, first, faces.shape[1] - 1, last).moved(column - logo.x, row - logo.y)
        canvas.gradient(box, "brass", where=faces[first : last + 1])
