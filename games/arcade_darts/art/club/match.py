"""The throw for the bull, and the card that shows how a match stands."""

from games.arcade_darts.art import pages
from games.arcade_darts.art.effects import SHOWER_TICKS, confetti
from games.arcade_darts.art.game_screen import draw_contest
from games.arcade_darts.art.lettering import BOLD, CHALK, HUGE, PLAIN, text_mask, write, write_name
from games.arcade_darts.art.scoreboards import head_scoreboard
from games.arcade_darts.play.bull_off import BullOff
from games.arcade_darts.play.figures import checkouts, decimal
from games.arcade_darts.play.landing import Wear
from games.arcade_darts.play.match import Match
from games.arcade_darts.play.players import Player
from games.darts.match import MatchScore
from games.darts.statistics import Statistics
from retro import Box, Canvas

_SIDES = ((0.09, 0.385), (0.615, 0.91))


def score_line(score: MatchScore, gap: str = "  ") -> str:
    """Only what can change before the match is over: nothing, in a match of one leg."""
    counts = ("Sets", score.sets, score.length.sets), ("Legs", score.legs, score.length.legs)
    return gap.join(f"{name} {ours}-{theirs}" for name, (ours, theirs), needed in counts if needed > 1)


def draw_bull_off(canvas: Canvas, bull_off: BullOff, wear: Wear, advice: str) -> None:
    draw_contest(canvas, bull_off, wear, advice, _distances)


def _distances(canvas: Canvas, face: Box, bull_off: BullOff) -> None:
    body = head_scoreboard(canvas, face, "Nearest the bull")
    for seat, (player, part) in enumerate(
        zip(bull_off.players, body.part(0.03, 0.06, 0.97, 0.82).rows(2), strict=True)
    ):
        ink = "white" if seat == (bull_off.seat if bull_off.winner is None else bull_off.winner) else "grey"
        write_name(canvas, player.short_name, part.part(0, 0.1, 1, 0.35), ink, BOLD, PLAIN)
        distance = bull_off.distances.get(seat)
        write(canvas, "-" if distance is None else f"{distance:.0f} mm", part.part(0, 0.35, 1, 0.8), ink, CHALK)
    write(canvas, "The nearer starts", body.part(0, 0.86, 1, 0.96), "sky")


def draw_card(canvas: Canvas, title: str, match: Match, age: int, *, is_staged: bool) -> None:
    score = match.score
    assert score
    if score.winner is not None:
        prompt = f"{match.players[score.winner].name} wins the match. {pages.GO_ON}"
    elif match.darts:
        prompt = "Click to take up the leg where it was left"
    else:
        prompt = f"{match.players[score.starter].name} throws first. Click to play"
    is_open = score.winner is None
    legs = "Legs {}-{}".format(*score.legs) if min(score.length.sets, score.length.legs) > 1 and is_open else ""
    result = "{}-{}".format(*score.result) if score_line(score) else ""
    canvas.layer(
        _card, title, str(match.terms), prompt, match.players, match.statistics, result, legs, score.winner, is_staged
    )
    if score.winner is not None and match.players[score.winner].is_human:
        confetti(canvas, canvas.box(), age % SHOWER_TICKS, canvas.box(0.09, 0.14, 0.91, 0.86))


def _card(
    canvas: Canvas,
    title: str,
    terms: str,
    prompt: str,
    players: tuple[Player, ...],
    statistics: tuple[Statistics, ...],
    result: str,
    legs: str,
    winner: int | None,
    is_staged: bool,
) -> None:
    pages.page(canvas, title, prompt, is_staged=is_staged)
    pages.subheading(canvas, terms)
    write(canvas, result or "v", canvas.box(0.39, 0.23, 0.61, 0.39), "white", HUGE if result else CHALK)
    write(canvas, legs, canvas.box(0.39, 0.39, 0.61, 0.44), "sky")
    pages.rule(canvas, canvas.box(0.12, 0.45, 0.88, 0.5))
    room = canvas.box(_SIDES[0][0], 0, _SIDES[0][1], 1).width
    face = CHALK if all(text_mask(canvas, player.short_name, CHALK).shape[1] < room for player in players) else BOLD
    columns = [_figures(side) for side in statistics]
    for side, (player, (left, right)) in enumerate(zip(players, _SIDES, strict=True)):
        ink = "grey" if winner == 1 - side else "yellow"
        write_name(canvas, player.short_name, canvas.box(left, 0.25, right, 0.35), ink, face, PLAIN)
        standing = "The winner" if winner == side else "" if player.is_human else f"Ranked {player.rank}"
        write(canvas, standing, canvas.box(left, 0.36, right, 0.42), "sky" if winner == side else "grey")
        rows = canvas.box(left, 0.47, right, 0.85).rows(len(columns[side]))
        for row, figure in zip(rows, columns[side].values(), strict=True):
            write(canvas, figure, row, "white", BOLD)
    for row, words in zip(canvas.box(0.36, 0.47, 0.64, 0.85).rows(len(columns[0])), columns[0], strict=True):
        write(canvas, words, row, "grey")


def _figures(side: Statistics) -> dict[str, str]:
    return {
        "Average": decimal(side.average),
        "First nine": decimal(side.first_nine_average),
        "100 or more": str(side.tons),
        "180s": str(side.maximums),
        "Checkouts": checkouts(side),
        "Highest finish": str(side.best_checkout or "-"),
        "Fewest darts": str(side.best_leg or "-"),
    }
