"""Throwing, tick by tick: whose turn it is, and where the hand and the darts are. Subclasses do the scoring."""

from abc import ABC, abstractmethod
from enum import Enum, auto

from games.arcade_darts.context import Context
from games.arcade_darts.play import commentary
from games.arcade_darts.play.commentary import Headline, Mood
from games.arcade_darts.play.hand import Hand
from games.arcade_darts.play.landing import Fate, Landing, land
from games.arcade_darts.play.players import Player
from games.arcade_darts.play.swing import ComputerSwing, Stage, Swing
from games.darts.board import Point
from retro import PressGuard

FLIGHT_TICKS = 12
FALL_TICKS = 26
_APPLAUSE_TICKS = 9
_COMPUTER_EASING = 0.22
_PAUSE_TICKS = 70
_BRIEF_PAUSE_TICKS = 30
_READING_TICKS = 40
_HURRY = 6
_RESTING_PLACE = (60.0, -260.0)


class Phase(Enum):
    THROWING = auto()
    FLIGHT = auto()
    PAUSE = auto()
    """Between turns, with the darts still in the board."""
    OVER = auto()


class Contest(ABC):
    is_staged = False
    """Whether it is played on the stage, and not in the pub."""

    def __init__(self, context: Context, players: tuple[Player, ...]) -> None:
        self._context, self._console, self._caller = context, context.console, context.caller
        self.players = players
        self.people = [seat if player.is_human else 0 for seat, player in enumerate(players)]
        """Who is at the controls for each seat, as `whose_turn` counts them. The first hurries the computers."""
        self.guard = PressGuard(self._console, context.revision.guard_ticks)
        """Armed whenever a computer gives up the oche to a person, or to the results."""
        self.ticks = 0
        """How long it has lasted."""
        self.phase, self.phase_age = Phase.THROWING, 0
        self.changes = 0
        """Counts the darts that have landed and the turns that have begun. The slates change only with it."""
        self.seat = 0
        """Whose darts are on show. It moves on later than the rules' thrower, when the pause is over."""
        self.wanted: Point = (0.0, 0.0)
        """Where a person is asking the hand to go."""
        self.aim = _RESTING_PLACE
        self.swing = self.last_swing = Swing()
        self.darts: list[Landing] = []
        """Those that have arrived since the board was last cleared."""
        self.latest: Landing | None = None
        self.latest_age = 0
        self.effect = ""
        """What the latest dart did, in few enough words for the last-dart window."""
        self.flying = Landing(0, 0, Fate.STUCK)
        self.headline: Headline | None = None
        self._hand = Hand(self._console.chance, self.aim)
        self._computers_target: Point | None = None
        self._hurried = False

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def awaits_person(self) -> bool:
        return self.phase is Phase.THROWING and self.player.is_human

    @property
    def mood(self) -> Mood:
        """The crowd's, which lasts until the next turn begins."""
        return self.headline.mood if self.headline else Mood.WATCHING

    @property
    def winners(self) -> list[int]:
        return []

    def thrower_of(self, dart: Landing) -> int:
        """The seat that one of the `darts` belongs to."""
        return self.seat

    def begin(self) -> None:
        self._begin_turn()

    def press(self) -> None:
        if self.guard.blocks():
            return
        self._hurried |= not self.player.is_human
        if self.phase is Phase.PAUSE:
            self._begin_turn()
        elif self.awaits_person:
            self.swing.press()
            self._release_if_due()

    def let_go(self) -> None:
        if not self.guard.blocks() and self.player.is_human:
            self.swing.let_go()

    def cancel_swing(self, stage: Stage) -> None:
        """Nobody can take up a bar's timing after a pause."""
        if self.awaits_person and self.swing.stage is stage:
            self.swing = Swing()

    def advance(self, *, held: bool = False) -> None:
        """One tick. Holding the button hurries every computer in turn."""
        self._caller.advance()
        self.ticks += self.phase is not Phase.OVER
        for _ in range(_HURRY):
            self._step()
            if self.player.is_human or self.phase is Phase.OVER or not (self._hurried or held):
                break

    def finish_flight(self) -> None:
        """Lands the dart in the air now, so that leaving cannot take it back."""
        while self.phase is Phase.FLIGHT:
            self.advance()

    @abstractmethod
    def _open_turn(self) -> None:
        """Sets `seat` and `darts` for the turn that begins."""

    @abstractmethod
    def _score(self, dart: Landing) -> Phase:
        """Counts a dart, sets `effect` and `headline`, and returns what follows: THROWING, PAUSE or OVER."""

    def _computers_aim(self) -> Point | None:
        """None while it is not ready to throw."""
        return 0, 0

    def _applaud(self) -> None:  # noqa: B027
        """Called a moment after each dart, since applause would cut off its thud."""

    def _step(self) -> None:
        self.phase_age += 1
        self.latest_age += 1
        self._follow_up()
        if self.phase is Phase.THROWING:
            if self.swing.stage is Stage.AIMING:
                self._move_hand()
            self.swing.advance()
            self._release_if_due()
        elif self.phase is Phase.FLIGHT and self.phase_age == FLIGHT_TICKS:
            self._arrive(self.flying)
        elif self.phase is Phase.PAUSE and self.phase_age >= self._pause():
            self._begin_turn()

    def _pause(self) -> int:
        if not self.headline or (len(self.players) == 1 and not self.headline.notes):
            return _BRIEF_PAUSE_TICKS
        return _PAUSE_TICKS + _READING_TICKS * len(self.headline.notes)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_age = phase, 0

    def _begin_turn(self) -> None:
        follows_computer = not self.player.is_human
        self.headline, self.aim = None, _RESTING_PLACE
        self.changes += 1
        self._open_turn()
        if follows_computer and self.player.is_human:
            self.guard.arm()
        self._hurried &= not self._people_remain()
        self._hand = Hand(self._console.chance, self.aim)
        self._take_dart()

    def _people_remain(self) -> bool:
        """Once every person is knocked out, one click sees the game through."""
        return True

    def _take_dart(self) -> None:
        self.swing = Swing() if self.player.is_human else ComputerSwing(self.player.spread, self._console.chance)
        self._computers_target = None
        self._enter(Phase.THROWING)

    def _move_hand(self) -> None:
        if self.player.is_human:
            self._hand.follow(self.wanted)
            self.aim = self._hand.position
            return
        if self._computers_target is None:
            self._computers_target = self._computers_aim()
            self.phase_age = 0
            return
        (x, y), (to_x, to_y) = self.aim, self._computers_target
        self.aim = x + (to_x - x) * _COMPUTER_EASING, y + (to_y - y) * _COMPUTER_EASING
        if self.phase_age >= (self._context.revision.aim_ticks or self.player.rhythm.aim_ticks):
            self.aim = self._computers_target
            self.swing.press()

    def _release_if_due(self) -> None:
        if self.swing.stage is Stage.RELEASED:
            right, up = self.swing.deflection(self._console.chance)
            self.flying = land((self.aim[0] + right, self.aim[1] + up), self.darts)
            self.last_swing = self.swing
            self._caller.play(self._caller.effects.whoosh())
            self._enter(Phase.FLIGHT)

    def _arrive(self, dart: Landing) -> None:
        self.changes += 1
        self.darts.append(dart)
        self.latest, self.latest_age = dart, 0
        self._context.wear.add(dart)
        self._console.log("dart", player=self.seat, x=dart.x, y=dart.y, bed=dart.bed, fate=dart.fate)
        commentary.impact(self._caller, dart, self._console.looks.getrandbits(8))
        self._enter(self._score(dart))
        if self.phase is Phase.THROWING:
            self._take_dart()
        elif self.phase is Phase.OVER and not self.player.is_human:
            self.guard.arm()

    def _follow_up(self) -> None:
        if self.latest and self.latest_age == _APPLAUSE_TICKS:
            self._applaud()
        if self.latest and self.latest.fate is not Fate.STUCK and self.latest_age == FALL_TICKS and not self.headline:
            self._caller.play(self._caller.effects.floor())
