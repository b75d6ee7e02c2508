"""The pages for graphics.h: shapes, lines, fills and fonts."""

import math

import numpy as np

from retro import Box, Canvas, FillStyle, Font, LineStyle, Thickness
from retro.builtin.testcard.page import Page, tiles

_SHAPES = "line rectangle circle ellipse arc drawpoly bar bar3d pieslice sector fillpoly floodfill"
_LINES = ("Solid", "Dotted", "Center", "Dashed", "User")
_FILLS = "Empty Solid Line LtSlash Slash BkSlash LtBkSl Hatch XHatch Interl. Wide Close"
_USER_FILLS = ("FF 80 80 80 FF 08 08 08", "80 80 41 3E 08 08 14 E3", "10 38 7C FE 7C 38 10 00")
_FACES = (
    "Triplex",
    "Small",
    "Sans serif",
    "Gothic",
    "Script",
    "Simplex",
    "Triplex script",
    "Complex",
    "European",
    "Bold",
)
_CELL_ROWS = {"bgi": 8, "8x8": 8, "8x14": 14, "8x16": 16, "amiga": 8}
_BRIGHT = ("light red", "yellow", "light green", "light cyan", "light blue", "light magenta")
_INKS = ("white", "yellow", "light green", "light cyan", "light magenta")


def _ring(box: Box, aspect: float, count: int, stride: int = 1) -> list[tuple[int, int]]:
    """Points round the largest circle in a box, from the top, and back to the first."""
    (x, y), radius = box.center, min(box.height, box.width * aspect) / 2 - 1
    angles = [math.tau * i * stride / count for i in range(count + 1)]
    return [(x + round(radius * math.sin(a) / aspect), y - round(radius * math.cos(a))) for a in angles]


def _shape(canvas: Canvas, name: str, box: Box, step: int) -> None:
    """One of the three strokes that make up a tile, each smaller than the last."""
    aspect, (x, y) = canvas.mode.pixel_aspect, box.center
    radius = int(box.height / 2 / aspect) * (3 - step) // 3
    across, down = box.width // 2, box.height // 2
    column = box.columns(3)[step].part(0, (0.6, 0.15, 0.4)[step], 0.75, 1)
    start, end = ((0, 100), (100, 220), (220, 360))[step]
    match name:
        case "line":
            canvas.lines(
                [(box.left, box.bottom, box.part(0, 0, i / 9, 1).right, box.top) for i in range(step + 1, 10, 3)]
            )
        case "rectangle":
            canvas.rectangle(*box.inset(across * step // 3, down * step // 3))
        case "circle":
            canvas.circle(x, y, radius)
        case "ellipse":
            canvas.ellipse(x, y, 0, 360, across * (3 - step) // 3, down * (step + 1) // 3)
        case "arc":
            canvas.arc(x, y, 90 * step, 90 * step + 270, radius)
        case "drawpoly":
            canvas.drawpoly(_ring(box.inset(0, down * step // 4), aspect, (6, 3, 6)[step]))
        case "bar":
            canvas.bar(*column)
        case "bar3d":
            canvas.bar3d(*column, box.width // 16, 1)
        case "pieslice":
            canvas.pieslice(x, y, start, end, int(down / aspect))
        case "sector":
            canvas.sector(x, y, start, end, across, down * 3 // 4)
        case "fillpoly" if step == 0:
            canvas.fillpoly(_ring(box, aspect, 7, 3))
        case "floodfill":
            canvas.setcolor(canvas.ink["white"])
            for side in (-1, 1):
                canvas.ellipse(x + side * across // 3, y, 0, 360, across * 2 // 3, down)
            canvas.floodfill(x + (step - 1) * across * 2 // 3, y, canvas.ink["white"])


def _primitives(canvas: Canvas, box: Box) -> None:
    names = _SHAPES.split()
    for number, tile in enumerate(tiles(canvas, box, names, 4)):
        for step in range(3):
            color = canvas.ink[_BRIGHT[(number + step) % len(_BRIGHT)]]
            canvas.setcolor(color if number < 6 else canvas.ink["white"])
            canvas.setfillstyle(FillStyle.SOLID_FILL, color)
            _shape(canvas, names[number], tile.part(0.1, 0.1, 0.9, 0.9), step)


def _line_styles(canvas: Canvas, box: Box) -> None:
    for style, row in zip(LineStyle, box.part(0.03, 0.04, 0.36, 0.98).rows(len(LineStyle)), strict=True):
        canvas.label(_LINES[style], row.part(0, 0, 1, 0.4), "white", align="left")
        canvas.setcolor(canvas.ink[_BRIGHT[style]])
        for thickness, height in zip(Thickness, (0.5, 0.72), strict=True):
            canvas.setlinestyle(style, 0x5FF5, thickness)
            y = row.top + round(height * row.height)
            canvas.line(row.left, y, row.right, y)


def _string_art(canvas: Canvas, box: Box, tick: int) -> None:
    """Each pin is joined to a multiple of its own number, which drifts from two upwards and back."""
    frame, pins = box.part(0.4, 0.04, 0.98, 0.96), np.arange(canvas.mode.height // 3)
    radius = min(frame.height, frame.width * canvas.mode.pixel_aspect) / 2
    angles = np.outer(pins, [1, 3 - math.cos(tick / 200)]) * math.tau / len(pins)
    ends = np.stack([np.sin(angles) / canvas.mode.pixel_aspect, np.cos(angles)], axis=2) * radius + frame.center
    canvas.lines(
        np.floor(ends + 0.4999).astype(int).reshape(-1, 4),
        np.take([canvas.ink[name] for name in _BRIGHT], pins * len(_BRIGHT) // len(pins)),
    )


def _fills(canvas: Canvas, box: Box) -> None:
    for number, tile in enumerate(tiles(canvas, box, [*_FILLS.split(), "User 1", "User 2", "User 3"], 5)):
        color = int(canvas.ink[_BRIGHT[number % len(_BRIGHT)]])
        if number < FillStyle.USER_FILL:
            canvas.setfillstyle(number, color)
        else:
            canvas.setfillpattern(bytes.fromhex(_USER_FILLS[number - FillStyle.USER_FILL]), color)
        canvas.bar(*tile)


def _write(canvas: Canvas, text: str, font: int, box: Box, ink: str) -> None:
    """With BGI's own thin pen, in true proportion, and as large as the box allows."""
    canvas.settextstyle(font, 0, 4)
    aspect = canvas.mode.pixel_aspect
    scale = min(box.height / canvas.textheight(text), box.width * aspect / canvas.textwidth(text))
    canvas.setusercharsize(int(100 * scale / aspect), 100, int(100 * scale), 100)
    canvas.settextjustify(1, 2)
    canvas.setcolor(canvas.ink[ink])
    # BGI puts the baseline at the foot of the text's height, and lets descenders hang below.
    canvas.outtextxy(box.center[0], box.center[1] - canvas.textheight(text) * 3 // 4, text)


def _fonts(canvas: Canvas, box: Box) -> None:
    cells = [cell for row in box.part(0.02, 0.03, 0.98, 0.83).rows(5) for cell in row.columns(2)]
    for number, (name, cell) in enumerate(zip(_FACES, cells, strict=True), Font.TRIPLEX_FONT):
        _write(canvas, name, number, cell.part(0.03, 0.1, 0.97, 0.9), _INKS[(number - 1) // 2])
    strip = box.part(0, 0.86, 1, 1)
    canvas.fill(strip, "caption")
    canvas.setcolor(canvas.ink["white"])
    for cell, (font, rows) in zip(strip.columns(len(_CELL_ROWS)), _CELL_ROWS.items(), strict=True):
        text = f"{font} Aaé½☺" if cell.width > 100 else font
        canvas.celltext(cell.center[0] - 4 * len(text), cell.center[1] - rows // 2, text, font)


PAGES = (
    Page("Primitives", lambda _: "The shapes of Borland's graphics.h", _primitives),
    Page(
        "Line styles",
        lambda mode: "Lines by the blitter's rule" if mode.is_amiga else "Lines by BGI's rule, thin and thick",
        _line_styles,
        _string_art,
    ),
    Page("Fills", lambda _: "Twelve patterns, and any of your own", _fills),
    Page("Fonts", lambda _: "Ten stroked faces and five cell fonts", _fonts),
)
