"""Three drills for one person. A dart thrown at a known target also measures them."""

from abc import abstractmethod
from typing import ClassVar

from games.arcade_darts.context import Context
from games.arcade_darts.play import commentary
from games.arcade_darts.play.commentary import Headline
from games.arcade_darts.play.contest import Contest, Phase
from games.arcade_darts.play.figures import decimal
from games.arcade_darts.play.landing import Landing
from games.arcade_darts.play.players import Player
from games.darts import BULL, X01, bed_centre, bed_named, best_aim, checkout, dart_at, prepare
from games.darts.accuracy import Accuracy, measure
from games.darts.board import Point
from games.darts.rules.game import DARTS_PER_TURN

_FINISHES = ((2, 40), (41, 60), (61, 80), (81, 100), (101, 130), (131, 170))
"""The lowest and highest score of each level."""
_TURNS_TO_FINISH = 2
_UNMEASURED_SPREAD = 20


class Practice(Contest):
    """A fixed number of rounds, each of which leaves a mark on the slate."""

    title: ClassVar[str]
    """Also the name under which the best result is saved. It must never change."""
    purpose: ClassVar[str]
    record_name: ClassVar[str]
    rounds: ClassVar[int]
    measures: ClassVar[bool] = True

    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context, (player,))
        self.target: Point | None = None
        """Where the next dart should go."""
        self.results: list[int] = []
        """Of each finished round."""
        self.thrown: list[Point] = []
        self.misses: list[Point] = []
        self.accuracy: Accuracy | None = None

    @property
    @abstractmethod
    def goal(self) -> str:
        """In a few large letters: the bed to hit, or the score to finish."""

    @property
    @abstractmethod
    def task(self) -> str:
        """The line under the board."""

    @property
    def route(self) -> str:
        """The customary way to the goal, where there is more than one."""
        return ""

    @classmethod
    def summary(cls, result: int) -> str:
        """The sum of a whole drill's results, as it is written up."""
        return f"{result} of {cls.rounds}"

    @property
    def so_far(self) -> tuple[str, str]:
        return "Made", f"{sum(self.results)} of {len(self.results)}"

    def begin(self) -> None:
        self._console.log("practice", drill=self.title, name=self.player.name)
        super().begin()

    def choose_target(self) -> None:
        """The player has asked for the bed under the hand."""

    @abstractmethod
    def _count(self, dart: Landing) -> bool:
        """Sets `effect` and `headline`, and says whether the turn is over."""

    def _open_turn(self) -> None:
        self.darts = []

    def _score(self, dart: Landing) -> Phase:
        self.thrown.append(dart.point)
        if not self._count(dart):
            return Phase.THROWING
        return Phase.OVER if len(self.results) == self.rounds else Phase.PAUSE

    def _measure(self, dart: Landing) -> None:
        if self.target:
            self.misses.append((dart.x - self.target[0], dart.y - self.target[1]))
            self.accuracy = measure(self.misses)


class FreeThrowing(Practice):
    title = "Free throwing"
    purpose = "Thirty darts at any bed you like, to measure your throw"
    record_name = "Best 30 darts"
    rounds = 10

    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context, player)
        self._bed, self.target = "T20", bed_centre("T20")

    @property
    def goal(self) -> str:
        return commentary.bed_label(self._bed)

    @property
    def task(self) -> str:
        return "H moves the ring to the hand"

    @classmethod
    def summary(cls, result: int) -> str:
        return f"{decimal(result / cls.rounds)} avg"

    @property
    def so_far(self) -> tuple[str, str]:
        return "Average", decimal(sum(self.results) / len(self.results) if self.results else None)

    def choose_target(self) -> None:
        if self.awaits_person and (bed := bed_named(dart_at(*self.aim))).points:
            self._bed = "50" if bed.number == BULL else bed.name
            self.target = bed_centre(self._bed)
            self._console.log("target", bed=self._bed)

    def _count(self, dart: Landing) -> bool:
        self._measure(dart)
        self.effect = commentary.worth(bed_named(dart.bed))
        if len(self.darts) < DARTS_PER_TURN:
            return False
        total = sum(bed_named(thrown.bed).points for thrown in self.darts)
        self.results.append(total)
        self._caller.total(total)
        self.headline = commentary.total_headline(total)
        return True


class Doubles(Practice):
    title = "Doubles"
    purpose = "Three darts at every double, and at the bull"
    record_name = "Best doubles"
    rounds = 21

    _bed = "D1"

    @property
    def goal(self) -> str:
        return commentary.bed_label(self._bed)

    @property
    def task(self) -> str:
        return f"Hit {commentary.bed_in_words(self._bed)}"

    def _open_turn(self) -> None:
        super()._open_turn()
        number = len(self.results) + 1
        self._bed = "50" if number == self.rounds else f"D{number}"
        self.target = bed_centre(self._bed)

    def _count(self, dart: Landing) -> bool:
        self._measure(dart)
        is_hit = dart.bed == self._bed
        self.effect = "a hit" if is_hit else "no effect"
        if is_turn_over := is_hit or len(self.darts) == DARTS_PER_TURN:
            self.results.append(int(is_hit))
            self.headline = Headline("HIT!" if is_hit else "MISSED")
        return is_turn_over


class Checkouts(Practice):
    """The ring is only advice here, since there are other ways out, and so nothing is measured."""

    title = "Checkouts"
    purpose = "Ten finishes in six darts each. They rise as you make them"
    record_name = "Best finishes"
    measures = False
    rounds = 10

    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context, player)
        accuracy = context.career.accuracy
        self._spread = round(accuracy.spread) if accuracy else _UNMEASURED_SPREAD
        self._preparation = prepare("x01", self._spread, start=_FINISHES[-1][1])
        self._level = 0
        self.game = self._new_finish()

    @property
    def goal(self) -> str:
        return str(self.game.scores[0])

    @property
    def task(self) -> str:
        return "The ring is your best aim" if self.target else "Finish on a double"

    @property
    def route(self) -> str:
        route = checkout(self.game.scores[0], self.game.darts_left)
        return "" if self._is_decided else " ".join(map(commentary.bed_label, route)) if route else "Set it up"

    def advance(self, *, held: bool = False) -> None:
        super().advance(held=held)
        if self.awaits_person and self.target is None and next(self._preparation, None) is None:
            self.target = best_aim(self.game, self._spread)

    def _new_finish(self) -> X01:
        lowest, highest = _FINISHES[self._level]
        while not checkout(start := self._console.chance.randint(lowest, highest)):
            pass
        return X01(1, start=start)

    @property
    def _is_decided(self) -> bool:
        return self.game.is_over or len(self.game.turns) == _TURNS_TO_FINISH

    def _open_turn(self) -> None:
        super()._open_turn()
        if self._is_decided:
            self.game = self._new_finish()
        commentary.open_turn(self._caller, self.game)

    def _count(self, dart: Landing) -> bool:
        throw, self.target = self.game.throw(dart.bed), None
        self.effect = commentary.effect(self.game, throw)
        self.headline = commentary.call(self._caller, self.game, throw, [self.player.name], [])
        if self._is_decided:
            self.results.append(int(self.game.is_over))
            self._level = min(max(self._level + (1 if self.game.is_over else -1), 0), len(_FINISHES) - 1)
        return throw.turn_over


DRILLS: tuple[type[Practice], ...] = (FreeThrowing, Doubles, Checkouts)
