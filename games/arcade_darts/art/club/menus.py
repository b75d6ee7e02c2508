"""The sign that leads to the club room, and the room's menus."""

from games.arcade_darts.art import pages, pub
from games.arcade_darts.art.lettering import BOLD, CAPTION, CHALK, HEADING, PLAIN, write, write_name
from games.arcade_darts.art.screens.menus import MENU_SLATE, Rows, draw_rows
from games.arcade_darts.play.figures import decimal, percentage
from games.arcade_darts.play.players import Player
from games.arcade_darts.play.tiers import TIERS
from games.darts.career import Career
from retro import Canvas

SIGN = (0.075, 0.8, 0.335, 0.895)

_CUPS = (0.105, 0.19, 0.29)
"""Where each tier's stands on the bar."""


def draw_sign(canvas: Canvas, *, is_lit: bool) -> None:
    face = pub.slate_face(canvas, canvas.box(*SIGN))
    canvas.put(canvas.bob(_blank_sign), *canvas.point(0.5, 0.5))
    if is_lit:
        pages.highlight(canvas, face)
    write(canvas, "CLUB ROOM", face, "on ruby" if is_lit else "yellow", BOLD)


def _blank_sign(canvas: Canvas) -> None:
    pub.slate(canvas, canvas.box(*SIGN))


def draw_menu(
    canvas: Canvas, heading: str, player: Player, career: Career, rows: Rows, selected: int, prompt: str
) -> None:
    figures, record = career.statistics, career.record
    lines = (
        ("Won", str(record.won)),
        ("Lost", str(record.lost)),
        ("Average", decimal(figures.average)),
        ("Checkouts", percentage(figures.checkout_rate)),
        ("180s", str(figures.maximums)),
        ("Titles", str(career.titles)),
    )
    canvas.layer(_club_room, heading, player.name, lines, tuple(career.cups.items()))
    draw_rows(canvas, rows, selected, prompt)


def _club_room(
    canvas: Canvas, heading: str, name: str, lines: tuple[tuple[str, str], ...], cups: tuple[tuple[str, bool], ...]
) -> None:
    canvas.layer(pub.bar_room)
    pub.slate(canvas, canvas.box(*MENU_SLATE))
    write(canvas, heading, canvas.box(0.435, 0.05, 0.965, 0.14), "brass", HEADING)
    pub.hang_slate(canvas, canvas.box(0.03, 0.09, 0.385, 0.64))
    write_name(canvas, name, canvas.box(0.05, 0.125, 0.365, 0.22), "white", CHALK, BOLD, PLAIN)
    pages.rule(canvas, canvas.box(0.065, 0.235, 0.35, 0.3))
    pages.ledger(canvas, canvas.box(0.06, 0.255, 0.355, 0.605), lines, face=PLAIN)
    pub.stand(canvas, "stout", 0.04, 0.9, 0.9)
    pub.stand(canvas, "pint", 0.385, 0.905, 0.7)
    for x, tier in zip(_CUPS, TIERS, strict=True):
        if (is_unaided := dict(cups).get(tier.name)) is not None:
            pub.stand(canvas, "trophy", x, 0.9, 0.6 * tier.cup_size)
            write(canvas, "" if is_unaided else "*", canvas.box(x - 0.03, 0.855, x + 0.03, 0.905), "white", CAPTION)
