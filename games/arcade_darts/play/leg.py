"""One game of the six, played by its rules."""

import copy
import itertools
from collections.abc import Callable, Iterable
from typing import Any

from games.arcade_darts.context import Context
from games.arcade_darts.play import commentary
from games.arcade_darts.play.contest import Contest, Phase
from games.arcade_darts.play.figures import game_figures
from games.arcade_darts.play.landing import Landing, land
from games.arcade_darts.play.players import Player
from games.darts import NUMBERS, Throw, best_aim, new_game, prepare
from games.darts.board import Point
from games.darts.rules.game import Turn
from games.darts.statistics import turn_points


class Leg(Contest):
    opening_aim: Point | None = None
    """Where a computer throws until it has finished preparing. Without one, it waits."""

    def __init__(
        self, context: Context, players: tuple[Player, ...], kind: str, name: str, options: dict[str, Any]
    ) -> None:
        """`kind` is for the log. The name and the options are `new_game`'s."""
        super().__init__(context, players)
        self._kind, self._options = kind, options
        if name == "killer":
            options = {**options, "numbers": self._console.chance.sample(NUMBERS, len(players))}
        self.game = new_game(name, **options)
        self.seat = self.game.thrower
        self._preparation = itertools.chain.from_iterable(
            prepare(name, player.spread, **options) for player in players if not player.is_human
        )
        self._is_prepared = False
        self.thrown: list[tuple[int, Landing]] = []
        """Every dart so far, with the seat that threw it."""
        self._latest_throw: Throw | None = None
        self._keep: Callable[[tuple[Point, ...]], object] | None = None

    @property
    def turns(self) -> list[list[Turn]]:
        """The finished ones, by seat."""
        return [[turn for turn in self.game.turns if turn[0].player == seat] for seat in range(self.game.players)]

    @property
    def winners(self) -> list[int]:
        return self.game.winners

    @property
    def is_won_by_person(self) -> bool:
        return any(self.players[seat].is_human for seat in self.game.winners)

    def statistics(self, seat: int) -> dict[str, str]:
        return game_figures(self.game, seat, self._context.revision.killer_figure)

    def resume(self, darts: Iterable[Point], keep: Callable[[tuple[Point, ...]], object]) -> None:
        """Takes up from those darts. From now on `keep` is given them all, after each one but the winner."""
        self._keep = keep
        for point in itertools.takewhile(lambda _: not self.game.is_over, darts):
            self._throw(land(point, self._darts_of_this_turn()))
        self.seat = self.game.thrower

    def prepare_computers(self) -> None:
        """Gives them a few milliseconds to work out their tactics. It takes the same ticks every time."""
        self._is_prepared = next(self._preparation, None) is None

    def begin(self) -> None:
        names = [player.name for player in self.players]
        self._console.log("game", game=self.game.name, type=self._kind, options=self._options, players=names)
        self._caller.say("game on")
        if self.game.is_over:
            self._enter(Phase.OVER)
        else:
            super().begin()

    def advance(self, *, held: bool = False) -> None:
        self.prepare_computers()
        super().advance(held=held)

    def finish_flight(self) -> None:
        if self._context.revision.keeps_every_dart or (self.phase is Phase.FLIGHT and self._is_won_by(self.flying)):
            super().finish_flight()

    def _is_won_by(self, dart: Landing) -> bool:
        foreseen = copy.deepcopy(self.game)
        foreseen.throw(dart.bed)
        return foreseen.is_over

    def _darts_of_this_turn(self) -> list[Landing]:
        return [dart for _, dart in self.thrown[len(self.thrown) - len(self.game.turn) :]]

    def _open_turn(self) -> None:
        self.seat, self.darts = self.game.thrower, self._darts_of_this_turn()
        self._console.log("turn", player=self.seat, name=self.player.name)
        commentary.open_turn(self._caller, self.game)

    def _people_remain(self) -> bool:
        return any(self.players[seat].is_human for seat in self.game.survivors)

    def _computers_aim(self) -> Point | None:
        return best_aim(self.game, self.player.spread) if self._is_prepared else self.opening_aim

    def _throw(self, dart: Landing) -> Throw:
        self.thrown.append((self.game.thrower, dart))
        return self.game.throw(dart.bed)

    def _score(self, dart: Landing) -> Phase:
        game, survivors = self.game, self.game.survivors
        throw = self._latest_throw = self._throw(dart)
        fallen = [seat for seat in survivors if game.is_out(seat)]
        names = [player.short_name for player in self.players]
        self.headline = commentary.call(self._caller, game, throw, names, fallen)
        self.effect = commentary.effect(game, throw)
        if throw.turn_over:
            points, standing = turn_points(game.last_turn), game.standing(self.seat)
            self._console.log("turn_over", player=self.seat, points=points, bust=throw.bust, standing=standing)
        if game.is_over:
            figures = [self.statistics(seat) for seat in range(game.players)]
            self._console.log("game_over", winners=game.winners, ticks=self.ticks, statistics=figures)
            return Phase.OVER
        if self._keep:
            self._keep(tuple(dart.point for _, dart in self.thrown))
        return Phase.PAUSE if throw.turn_over else Phase.THROWING

    def _applaud(self) -> None:
        if self._latest_throw:
            commentary.applaud(self._caller, self.game, self._latest_throw)
