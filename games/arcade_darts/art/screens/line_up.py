"""The list of players before a game."""

from games.arcade_darts.art import pages
from games.arcade_darts.art.lettering import BOLD, CHALK, PLAIN, write
from games.arcade_darts.play.challenge import STAGES, Progress
from games.arcade_darts.play.players import OPPONENTS, Player
from retro import Canvas

_PROMPT = "Click to play.  Aim - press and hold - let go - press"


def draw_players(canvas: Canvas, heading: str, description: str, players: tuple[Player, ...]) -> None:
    canvas.layer(_list_page, heading, description, players)


def draw_ladder(canvas: Canvas, description: str, progress: Progress, par_darts: int) -> None:
    canvas.layer(_ladder_page, description, progress, par_darts)


def _standing(player: Player) -> str:
    return "Human" if player.is_human else f"Ranked {player.rank}"


def _list_page(canvas: Canvas, heading: str, description: str, players: tuple[Player, ...]) -> None:
    pages.page(canvas, heading, _PROMPT)
    pages.subheading(canvas, description)
    if len(players) > 2:
        rows = canvas.box(0.22, 0.24, 0.78, 0.84).rows(max(len(players), 5))
        for seat, (player, row) in enumerate(zip(players, rows, strict=False), 1):
            write(canvas, f"{seat}.  {player.name}", row, "white" if player.is_human else "yellow", BOLD, "left")
            write(canvas, _standing(player), row, "grey", PLAIN, "right")
        return
    sides = [(player.name, _standing(player)) for player in players] + [("The Clock", "It starts at once")]
    for (name, standing), top, ink in zip(sides, (0.29, 0.6), ("white", "yellow"), strict=False):
        write(canvas, name, canvas.box(0.1, top, 0.9, top + 0.1), ink, CHALK)
        write(canvas, standing, canvas.box(0.1, top + 0.11, 0.9, top + 0.16), "grey")
    write(canvas, "v", canvas.box(0.1, 0.46, 0.9, 0.56), "red", CHALK)


def _ladder_page(canvas: Canvas, description: str, progress: Progress, par_darts: int) -> None:
    pages.page(canvas, f"Match {progress.wins + 1} of {STAGES}", _PROMPT)
    pages.subheading(canvas, description)
    write(canvas, f"Player 1  v  {progress.opponent.name}", canvas.box(0.09, 0.22, 0.91, 0.32), "white", CHALK)
    cells = [row for column in canvas.box(0.12, 0.35, 0.9, 0.78).columns(2) for row in column.rows(STAGES // 2)]
    for opponent, cell in zip(OPPONENTS, cells, strict=True):
        to_go = progress.opponent.rank - opponent.rank
        ink = "grey" if to_go > 0 else "green" if to_go else "yellow"
        write(canvas, str(opponent.rank), cell.part(0, 0, 0.12, 1), ink, PLAIN, "right")
        write(canvas, opponent.name, cell.part(0.17, 0, 1, 1), ink, PLAIN if to_go else BOLD, "left")
        if to_go < 0:
            write(canvas, "won", cell.part(0, 0, 0.92, 1), ink, PLAIN, "right")
    footer = f"Score {progress.score}      Par {par_darts} darts"
    write(canvas, footer, canvas.box(0.1, 0.795, 0.9, 0.85), "sky", BOLD)
