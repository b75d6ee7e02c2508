"""A match or a knockout that is under way: all that it takes to pick one up again."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.arcade_darts.play.landing import land
from games.arcade_darts.play.players import OPPONENTS, Player
from games.arcade_darts.play.tiers import CHAMPIONSHIP, Tier
from games.darts import X01, prepare
from games.darts.board import Point
from games.darts.knockout import Knockout, computer_match, round_name, seeded_draw
from games.darts.match import Length, MatchScore
from games.darts.statistics import Statistics, statistics_of

# Either takes up to about 10 ms.
_PREPARATION_STEPS_A_TICK = 4
_DARTS_A_TICK = 12


class Terms(NamedTuple):
    start: int
    double_in: bool
    length: Length

    @property
    def options(self) -> dict[str, Any]:
        """The arguments for `new_game`."""
        return {"start": self.start, "double_in": self.double_in}

    def __str__(self) -> str:
        game = f"{self.start}, double start" if self.double_in else self.start
        return f"{game}, {str(self.length).lower()}"


@dataclass
class Match:
    players: tuple[Player, Player]
    """The first is the one who began it."""
    terms: Terms
    begun: int = 0
    """The console's tick."""
    score: MatchScore | None = None
    """None until the bull is won."""
    darts: tuple[Point, ...] = ()
    """Those of the leg, or of the throw for the bull, that is being played."""
    statistics: tuple[Statistics, Statistics] = (Statistics(), Statistics())
    """Of the finished legs, by side."""
    is_assisted: bool = False
    is_conceded: bool = False

    @property
    def is_over(self) -> bool:
        return self.is_conceded or bool(self.score and self.score.winner is not None)

    @property
    def extent(self) -> tuple[int, ...]:
        """How far it has got, for comparing two states of one match."""
        return self.score is not None, self.statistics[0].games, len(self.darts)

    def side_against(self, player: Player) -> int:
        return int(self.players[0] == player)

    def rename(self, old: str, new: str) -> None:
        first, second = (Player(new) if player == Player(old) else player for player in self.players)
        self.players = first, second

    def win_bull(self, side: int) -> None:
        self.score, self.darts = MatchScore(self.terms.length, side), ()

    def add_leg(self, game: X01) -> None:
        assert self.score
        self.score.win_leg(game.winners[0])
        self.statistics = self.statistics[0] + statistics_of(game, 0), self.statistics[1] + statistics_of(game, 1)
        self.darts = ()


@dataclass
class Tournament:
    """One person's knockout."""

    tier: Tier
    terms: Terms
    seed: int
    """It decides the computers' ties, so that quitting cannot have one played again another way."""
    bracket: Knockout[Player]
    match: Match | None = None
    is_assisted: bool = False
    """Whether any part of it was. Such a knockout is in no career."""
    marked: tuple[int, ...] = ()
    """The person's ties that were assisted."""
    is_withdrawn: bool = False
    live: tuple[int, MatchScore] | None = field(default=None, compare=False)
    """The computers' tie that is being played, and how it stands."""

    @property
    def person(self) -> Player:
        return next(player for player in self.bracket.entrants if player.is_human)

    @property
    def own_tie(self) -> int | None:
        """The person's tie, if it is due."""
        return next((tie for tie in self.bracket.waiting if self.person in self.bracket.sides(tie)), None)

    @property
    def opponent(self) -> Player | None:
        sides = self.bracket.sides(self.own_tie) if self.own_tie else ()
        return next((player for player in sides if player != self.person), None)

    @property
    def is_out(self) -> bool:
        bracket = self.bracket
        return any(self.person in bracket.sides(tie) and bracket.winner(tie) != self.person for tie in bracket.results)

    @property
    def is_over(self) -> bool:
        return self.is_withdrawn or self.bracket.champion is not None

    @property
    def extent(self) -> tuple[int, ...]:
        """How far the person has got, for comparing two states of one knockout."""
        wins = sum(self.bracket.winner(tie) == self.person for tie in self.bracket.results)
        return wins, not self.is_out, len(self.bracket.results), *(self.match.extent if self.match else ())

    def road(self) -> Iterator[tuple[str, Player, tuple[int, int]]]:
        """The round, the loser and the result of each of the person's wins."""
        for tie, result in self.bracket.results.items():
            if self.bracket.winner(tie) == self.person:
                loser = next(side for side in self.bracket.sides(tie) if side and side != self.person)
                yield round_name(tie), loser, (max(result), min(result))

    def rename(self, old: str, new: str) -> None:
        self.bracket.entrants = tuple(Player(new) if player.is_human else player for player in self.bracket.entrants)
        if self.match:
            self.match.rename(old, new)

    def record_own_tie(self) -> None:
        tie, match = self.own_tie, self.match
        assert tie and match and match.score
        ours, theirs = match.score.result
        if match.is_assisted:
            self.marked += (tie,)
        self.bracket.record(tie, (ours, theirs) if self.bracket.sides(tie)[0] == self.person else (theirs, ours))
        self.match = None

    def play_other_ties(self) -> Iterator[int | None]:
        """Until the person is due, or there is a champion. A step is a tick's work, and gives any tie that it ends."""
        while self.bracket.waiting and not self.own_tie:
            tie = self.bracket.waiting[0]
            upper, lower = (player.spread for player in self.bracket.sides(tie) if player)
            score = MatchScore(self.terms.length)
            self.live = tie, score
            steps = itertools.chain(*(prepare("x01", spread, **self.terms.options) for spread in (upper, lower)))
            yield from (None for _ in itertools.islice(steps, 0, None, _PREPARATION_STEPS_A_TICK))
            chance = random.Random(f"{self.seed} {tie}")
            darts = computer_match((upper, lower), self.terms.length, chance, _bed_or_bounce, **self.terms.options)
            for score in itertools.islice(darts, 0, None, _DARTS_A_TICK):
                self.live = tie, score
                yield None
            self.bracket.record(tie, score.result)
            self.live = None
            yield tie


def seeded_tournament(person: Player, tier: Tier, terms: Terms, chance: random.Random) -> Tournament:
    """The person is the second seed, and so meets the lower half first, and the best of the field only in the final."""
    draw = seeded_draw((tier.field[0], person, *tier.field[1:]), chance)
    return Tournament(tier, terms, chance.getrandbits(24), Knockout(draw))


def open_tournament(person: Player, terms: Terms, chance: random.Random) -> Tournament:
    """As it was before the tiers: the person takes the place of one of the sixteen, and nobody is seeded."""
    draw = chance.sample(OPPONENTS, len(OPPONENTS))
    draw[chance.randrange(len(draw))] = person
    return Tournament(CHAMPIONSHIP, terms, chance.getrandbits(24), Knockout(tuple(draw)))


def _bed_or_bounce(x: float, y: float) -> str:
    return land((x, y), ()).bed
