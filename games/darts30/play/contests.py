"""What a dart is thrown for: first the bull, then the match. Each keeps score and has a word to say on every dart."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

from games.darts import BULL, X01, Bed, Throw, bed_named, best_aim, dart_at, new_game
from games.darts.board import Point
from games.darts.match import nearer_bull
from games.darts30 import sounds
from games.darts30.setup.options import Options, Player
from retro import Console, Tones

_BIG_TURN = 100


@dataclass(frozen=True)
class Dart:
    seat: int
    point: Point

    @property
    def bed(self) -> Bed:
        return bed_named(dart_at(*self.point))

    @property
    def distance(self) -> float:
        return math.hypot(*self.point)


@dataclass(frozen=True)
class Call:
    """What is said and heard when a dart lands."""

    words: str
    sound: Tones
    ends_turn: bool
    banner: str = ""
    is_bust: bool = False


def spoken(bed: Bed) -> str:
    if bed.number == BULL:
        return "Double bull" if bed.is_double else "Single bull"
    return f"{('Single', 'Double', 'Triple')[bed.multiplier - 1]} {bed.number}" if bed.number else "Miss"


class Contest(ABC):
    def __init__(self, console: Console, order: tuple[Player, ...]) -> None:
        self.console = console
        self.order = order
        self.darts: list[Dart] = []
        """Those in the board."""
        self.winner: Player | None = None

    @property
    @abstractmethod
    def thrower(self) -> Player:
        """Whose dart is the next to land."""

    @abstractmethod
    def begin_turn(self) -> None: ...

    @abstractmethod
    def computer_aim(self) -> Point: ...

    @abstractmethod
    def _judge(self, dart: Dart) -> Call: ...

    def land(self, point: Point) -> Call:
        player = self.thrower
        dart = Dart(player.seat, point)
        self.console.log("dart", player=player.seat, name=player.name, x=point[0], y=point[1], bed=dart.bed.name)
        self.darts.append(dart)
        return self._judge(dart)


class BullOff(Contest):
    """A dart each: the nearer to the centre starts the match."""

    @property
    def thrower(self) -> Player:
        return self.order[len(self.darts) % 2]

    def begin_turn(self) -> None:
        if len(self.darts) == 2:
            self.darts.clear()

    def computer_aim(self) -> Point:
        return 0, 0

    def _judge(self, dart: Dart) -> Call:
        if len(self.darts) == 1:
            return Call(f"{dart.distance:.1f} mm from the center", sounds.THUD, ends_turn=True)
        nearer = nearer_bull(*(dart.point for dart in self.darts))
        if nearer is None:
            self.order = self.order[::-1]
            self.console.log("tie")
            return Call("A tie: throw again", sounds.SCORE, ends_turn=True, banner="TIE!")
        self.winner = self.order[nearer]
        self.console.log("first", player=self.winner.seat, name=self.winner.name)
        return Call(f"{self.winner.name} throws first", sounds.BIG_SCORE, ends_turn=True)


class Match(Contest):
    def __init__(self, console: Console, options: Options, first: Player) -> None:
        super().__init__(console, (first, options.players[1 - first.seat]))
        self.game = new_game(options.game.rules, players=2, **options.game.settings)
        self.old_standings = [self.standing(player) for player in options.players]
        """By seat, as they were when the turn on show began."""
        self.misses: tuple[list[Point], ...] = [], []
        """By seat, how far each dart landed from its aim."""

    @property
    def thrower(self) -> Player:
        return self.order[self.game.thrower]

    def number_of(self, player: Player) -> int:
        """The rules number the players in throwing order."""
        return int(player is self.order[1])

    def standing(self, player: Player) -> int:
        return self.game.standing(self.number_of(player))

    def begin_turn(self) -> None:
        self.darts.clear()
        for player in self.order:
            self.old_standings[player.seat] = self.standing(player)
        self.console.log("turn", player=self.thrower.seat, name=self.thrower.name)

    def computer_aim(self) -> Point:
        return best_aim(self.game, self.thrower.spread_mm)

    def _judge(self, dart: Dart) -> Call:
        player = self.thrower
        self.misses[player.seat].append((dart.point[0] - player.cursor[0], dart.point[1] - player.cursor[1]))
        throw = self.game.throw(dart.bed.name)
        self.console.log("score", player=player.seat, standing=self.standing(player), bust=throw.bust)
        if self.game.is_over:
            self.winner = player
            self.console.log("winner", player=player.seat, name=player.name)
        return self._call(player, throw)

    def _call(self, player: Player, throw: Throw) -> Call:
        words, gain = spoken(throw.bed), abs(self.standing(player) - self.old_standings[player.seat])
        if self.winner:
            return Call(f"{words} wins the game!", sounds.BIG_SCORE, ends_turn=True, banner="GAME SHOT!")
        if throw.bust:
            words += f": bust, back to {self.standing(player)}"
            return Call(words, sounds.BUST, ends_turn=True, banner="BUST!", is_bust=True)
        if isinstance(self.game, X01):
            if not self.game.doubled_in[throw.player]:
                words += ": double in to start"
            elif throw.turn_over:
                words += f": {gain} for the turn"
        banner = f"{gain}!" if throw.turn_over and gain >= _BIG_TURN else ""
        return Call(words, _sound_of(throw), throw.turn_over, banner)


def _sound_of(throw: Throw) -> Tones:
    if not (throw.points or throw.marks):
        return sounds.THUD
    return sounds.BIG_SCORE if throw.bed.multiplier > 1 else sounds.SCORE
