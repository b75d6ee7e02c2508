"""The options: the computer's strength, and the tally."""

from games.darts30.art.opening import paint_wallpaper
from games.darts30.setup.menu import OptionsMenu
from games.darts30.setup.options import STRENGTHS
from retro import Canvas


def draw(canvas: Canvas, menu: OptionsMenu) -> None:
    canvas.layer(paint_wallpaper)
    for (number, strength), box in zip(STRENGTHS.items(), canvas.box(0, 0.1, 1, 0.3).columns(3), strict=True):
        color = "yellow" if number == menu.saved.answers.strength else "gray"
        canvas.label(f"{number} {strength.title}", box, canvas.ink[color])
    for (one, other), row in zip(menu.saved.tally[menu.line :], canvas.box(0, 0.4, 1, 0.9).rows(8), strict=False):
        canvas.label(f"{one.title} {one.wins} - {other.wins} {other.title}", row, canvas.ink["white"])
    canvas.label(
        "Erase the first line? (Y/N)" * menu.is_asking_to_erase, canvas.box(0, 0.9, 1, 0.96), canvas.ink["white"]
    )
