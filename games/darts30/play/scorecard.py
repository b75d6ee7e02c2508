"""What is chalked up and what is in the board, as a plain value: the picture is painted again only when it changes."""

from dataclasses import dataclass

from games.darts import X01, MarksGame, Race, Target
from games.darts30.play.contests import Contest, Dart, Match
from games.darts30.play.course import Flight, Play
from games.darts30.setup.options import Player

_DARTS_ADVISED = 2
"""Finding a finish in three darts can take longer than a frame."""


@dataclass(frozen=True)
class Nearness:
    millimetres: float | None


@dataclass(frozen=True)
class Countdown:
    old: int
    new: int
    is_in: bool
    darts_to_advise: int


@dataclass(frozen=True)
class Progress:
    wanted: Target
    done: int
    total: int


@dataclass(frozen=True)
class Marks:
    by_number: tuple[tuple[int, int], ...]


Standing = Nearness | Countdown | Progress | Marks


@dataclass(frozen=True)
class Scorecard:
    title: str
    names: tuple[str, ...]
    standings: tuple[Standing, ...]
    thrower: int
    """A seat, which is also the index of `names` and `standings`."""
    darts: tuple[Dart, ...]
    is_dart_flying: bool


def scorecard_of(play: Play) -> Scorecard:
    contest, players = play.contest, play.options.players
    return Scorecard(
        play.options.game.title if isinstance(contest, Match) else "Bull-off",
        tuple(player.name for player in players),
        tuple(_standing(contest, player) for player in players),
        play.delivery.player.seat,
        tuple(contest.darts),
        isinstance(play.phase, Flight),
    )


def _standing(contest: Contest, player: Player) -> Standing:
    if not isinstance(contest, Match):
        return Nearness(next((dart.distance for dart in contest.darts if dart.seat == player.seat), None))
    game, number = contest.game, contest.number_of(player)
    if isinstance(game, X01):
        darts = min(game.darts_left, _DARTS_ADVISED) if number == game.thrower else _DARTS_ADVISED
        return Countdown(contest.old_standings[player.seat], game.standing(number), game.doubled_in[number], darts)
    if isinstance(game, Race):
        return Progress(game.wanted(number), game.standing(number), len(game.targets))
    assert isinstance(game, MarksGame)
    return Marks(tuple(game.marks[number].items()))
