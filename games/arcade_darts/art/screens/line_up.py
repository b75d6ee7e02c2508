"""The players before a game: two walk on, and any other number are listed."""

from games.arcade_darts.art import pages, pub
from games.arcade_darts.art.lettering import BOLD, CAPTION, CHALK, PLAIN, write, write_name
from games.arcade_darts.art.room.walk_on import draw_walk_on
from games.arcade_darts.play.challenge import STAGES, Progress
from games.arcade_darts.play.players import Player
from retro import Canvas

NAMES = (0.83, pub.COUNTER_FRONT + 0.01, 0.99, 0.99)

_LADDER = (0, 0.745, 1, 0.8)


def draw_players(canvas: Canvas, heading: str, description: str, players: tuple[Player, ...], age: int) -> None:
    if len(players) == 2:
        draw_walk_on(canvas, players, heading, description, age, is_staged=False)
    else:
        canvas.layer(_list_page, heading, description, players)
    _prompt(canvas)


def draw_ladder(canvas: Canvas, players: tuple[Player, ...], progress: Progress, par_darts: int, age: int) -> None:
    """The sixteen are in a row, by rank, from the first to be met."""
    heading, terms = f"Match {progress.wins + 1}", f"Score {progress.score}, par {par_darts}"
    draw_walk_on(canvas, players, heading, terms, age, is_staged=progress.is_staged)
    for stage, rung in enumerate(canvas.box(*_LADDER).columns(STAGES)):
        to_go = stage - progress.wins
        cell = rung._replace(top=rung.top - (0 if to_go else 3 * canvas.dot[1]))
        canvas.fill(cell, "black")
        canvas.fill(cell.inset(1), "charcoal" if to_go > 0 else "green" if to_go else "yellow")
        write(canvas, str(STAGES - stage), cell, "grey" if to_go > 0 else "black", PLAIN if to_go else BOLD)
    _prompt(canvas)


def _prompt(canvas: Canvas) -> None:
    rail = canvas.box(0.02, pub.COUNTER_FRONT, NAMES[0], 1)
    write(canvas, "Click to play.  Aim - press and hold - let go - press", rail, "cream", CAPTION, "left")


def draw_names_button(canvas: Canvas) -> None:
    button = canvas.box(*NAMES)
    canvas.fill(button, "black")
    canvas.bevel(button, "yellow", "yellow")
    write(canvas, "N: names", button, "yellow")


def _standing(player: Player) -> str:
    return "Human" if player.is_human else f"Ranked {player.rank}"


def _list_page(canvas: Canvas, heading: str, description: str, players: tuple[Player, ...]) -> None:
    pages.page(canvas, heading, "")
    pages.subheading(canvas, description)
    if len(players) > 1:
        rows = canvas.box(0.18, 0.24, 0.82, 0.84).rows(max(len(players), 5))
        for seat, (player, row) in enumerate(zip(players, rows, strict=False), 1):
            write(canvas, f"{seat}.  {player.name}", row, "white" if player.is_human else "yellow", BOLD, "left")
            write(canvas, _standing(player), row, "grey", PLAIN, "right")
        return
    sides = (players[0].name, "Human", 0.29, "white"), ("The Clock", "It starts at once", 0.6, "yellow")
    for name, standing, top, ink in sides:
        write_name(canvas, name, canvas.box(0.1, top, 0.9, top + 0.1), ink, CHALK)
        write(canvas, standing, canvas.box(0.1, top + 0.11, 0.9, top + 0.16), "grey")
    write(canvas, "v", canvas.box(0.1, 0.46, 0.9, 0.56), "red", CHALK)
