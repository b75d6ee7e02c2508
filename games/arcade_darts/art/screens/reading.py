"""RULES and ABOUT."""

from games.arcade_darts import sound
from games.arcade_darts.art import pages
from games.arcade_darts.art.lettering import BOLD, PLAIN, wrapped, write
from games.arcade_darts.catalogue import Listing
from retro import Canvas

_LINE_WIDTH = 240
_LINE_HEIGHT = 0.054

_CHIP_MEMORY = 2 << 20
_SCREEN_MEMORY = 2 * 5 * 320 * 256 // 8
"""Two pages of five bitplanes."""
_FAST_MEMORY = 4 << 20

_CREDITS = (
    "Arcade Darts was written by Rob Massey in 1996,",
    "and tested by Simon Dew. This unofficial port was made",
    "from its manual, with new art and a synthesised caller.",
)
_CONTROLS = (
    ("Aim", "Mouse or arrow keys"),
    ("Throw", "Hold, let go, press: button or Space"),
    ("Checkout hints", "H or the right button"),
    ("Leave a game", "Esc"),
)


def draw_rules(canvas: Canvas, game: Listing) -> None:
    canvas.layer(_rules_page, game)


def _rules_page(canvas: Canvas, game: Listing) -> None:
    pages.page(canvas, game.title, pages.GO_ON)
    top = 0.19
    for number, paragraph in enumerate(game.rules):
        for line in wrapped(paragraph, _LINE_WIDTH):
            write(
                canvas,
                line,
                canvas.box(0.12, top, 0.89, top + _LINE_HEIGHT),
                ("white", "sky")[number % 2],
                PLAIN,
                "left",
            )
            top += _LINE_HEIGHT
        top += _LINE_HEIGHT * 0.6


def draw_about(canvas: Canvas) -> None:
    canvas.layer(_about_page)


def _about_page(canvas: Canvas) -> None:
    pages.page(canvas, "Arcade Darts", pages.GO_ON)
    for line, row in zip(_CREDITS, canvas.box(0.1, 0.17, 0.9, 0.34).rows(len(_CREDITS)), strict=True):
        write(canvas, line, row, "white")
    for (action, keys), row in zip(_CONTROLS, canvas.box(0.13, 0.38, 0.87, 0.62).rows(len(_CONTROLS)), strict=True):
        write(canvas, action, row, "yellow", BOLD, "left")
        write(canvas, keys, row, "sky", PLAIN, "right")
    samples = sound.load().total_bytes
    memory = (
        ("Speech and effects", samples),
        ("Chip memory available", _CHIP_MEMORY - _SCREEN_MEMORY),
        ("Fast memory available", _FAST_MEMORY - samples),
    )
    pages.ledger(canvas, canvas.box(0.13, 0.66, 0.87, 0.84), [(words, f"{size:,} bytes") for words, size in memory])
