"""The course of one game: the throw for the bull, then turns until somebody wins."""

from collections.abc import Callable
from dataclasses import dataclass

from games.darts import prepare
from games.darts.board import Point
from games.darts30 import sounds
from games.darts30.play import cursor
from games.darts30.play.contests import BullOff, Call, Contest, Match
from games.darts30.play.delivery import ComputerDelivery, Delivery, HumanDelivery
from games.darts30.revisions import REVISIONS
from games.darts30.setup.options import Options, Player
from retro import Console, KeyDown, KeyRepeat, MouseDown, MouseMove, PressGuard

FLIGHT_TICKS = 16

_SHIFTING_KEYS = ("shift", "ctrl", "alt")
_THROWING_KEYS = ("enter", "space")


@dataclass
class Flight:
    landing: Point
    ticks: int = FLIGHT_TICKS
    age: int = 0


@dataclass
class Pause:
    """A moment to see where a dart went."""

    call: Call
    ticks: int
    age: int = 0


class Play:
    """Each dart goes through three phases: its `Delivery`, a `Flight` and a `Pause`."""

    def __init__(
        self,
        console: Console,
        options: Options,
        first: Player | None = None,
        on_win: Callable[[int], object] | None = None,
    ) -> None:
        """Without `first`, the players throw for the bull. `on_win` gets the winner's seat as the last dart lands."""
        self._on_win = on_win
        self.console = console
        self.options = options
        self.contest: Contest = Match(console, options, first) if first else BullOff(console, options.players)
        self.is_finished = False
        self.is_quit_pending = False
        self.was_counted = False
        """Whether the game has been won, and belongs in the tally."""
        self.guard = PressGuard(console, REVISIONS[console.revision].guard_ticks)
        """Armed when the computer's turn ends, and when the game does."""
        game, rival = options.game, options.players[1]
        self._preparation = prepare(game.rules, rival.spread_mm, **game.settings) if rival.is_computer else iter(())
        self._is_preparing = True
        self._pointed: Point | None = None
        """Where the pointer has gone since a ring could last follow it."""
        self.contest.begin_turn()
        self.delivery = self._next_delivery()
        """Of the dart on show, also after it has left the hand."""
        self.phase: Delivery | Flight | Pause = self.delivery

    def press(self, event: KeyDown | KeyRepeat) -> None:
        if not isinstance(self.phase, Delivery):
            if not self._is_hurried_by(event):
                return
            self._hurry()
            if self.delivery.player.is_computer:
                return
        if isinstance(self.phase, Delivery) and not self._is_left_over(event):
            self.phase.press(event)
            self._launch_if_released()

    def point(self, event: MouseMove | MouseDown) -> None:
        """The left button is Enter on the board while aiming, and Space in the throw. The right one is Esc."""
        self._pointed = cursor.pointed_at(event.x, event.y, self.options.scores_on_left)
        if isinstance(event, MouseMove):
            self._follow_the_pointer()
        elif event.button == "right":
            self.press(KeyDown("escape"))
        elif event.button == "left":
            if isinstance(self.phase, Pause) and not self.delivery.player.is_computer:
                self._hurry()
            elif not self._is_aiming:
                self.press(KeyDown("space"))
            elif self._pointed:
                self._follow_the_pointer()
                self.press(KeyDown("enter"))

    def interrupt(self) -> None:
        """Nobody can take up a swing's timing after a pause."""
        if isinstance(self.phase, HumanDelivery) and self.phase.swing:
            self.phase = self.delivery = self._next_delivery()

    @property
    def _is_aiming(self) -> bool:
        return isinstance(self.phase, HumanDelivery) and not self.phase.is_aim_fixed

    def _follow_the_pointer(self) -> None:
        if self._pointed and self._is_aiming:
            self.delivery.player.cursor, self._pointed = self._pointed, None

    def ask_to_quit(self) -> None:
        """At once, unless the computer has a turn to finish."""
        if self.delivery.player.is_computer and not self.contest.winner:
            # The game is kept from here. Kept from the end of the turn, it would quit again when it was continued.
            self.is_quit_pending = True
            self.console.leave_game(to_quit=True)
        else:
            self.console.quit()

    def advance(self) -> None:
        # A step a tick, from the throw for the bull onwards, so that no frame waits for the computer's tables.
        self._is_preparing = next(self._preparation, None) is not None
        if isinstance(self.phase, Delivery):
            self.phase.advance()
            self._launch_if_released()
            return
        self.phase.age += 1
        if self.phase.age < self.phase.ticks:
            return
        if isinstance(self.phase, Flight):
            self._land(self.phase)
        else:
            self._go_on(self.phase)

    def _is_hurried_by(self, event: KeyDown | KeyRepeat) -> bool:
        if event.key == "space" and not self.delivery.player.is_computer:
            return False  # a release that came too late, which should not hide where the dart went
        return isinstance(event, KeyDown) and event.key not in _SHIFTING_KEYS

    def _is_left_over(self, event: KeyDown | KeyRepeat) -> bool:
        """Whether a press belongs to a run of them that was hurrying the computer."""
        is_throw = isinstance(event, KeyDown) and event.key in _THROWING_KEYS
        return is_throw and not self.delivery.player.is_computer and self.guard.blocks()

    def _hurry(self) -> None:
        if isinstance(self.phase, Flight):
            self._land(self.phase)
        if isinstance(self.phase, Pause):
            self._go_on(self.phase)

    def _next_delivery(self) -> Delivery:
        player = self.contest.thrower
        if player.is_computer:
            return ComputerDelivery(self.console, player, self._computer_aim)
        return HumanDelivery(self.console, player, self.options.skill_of(player))

    def _computer_aim(self) -> Point | None:
        return None if self._is_preparing and isinstance(self.contest, Match) else self.contest.computer_aim()

    def _launch_if_released(self) -> None:
        if self.delivery.landing:
            self.phase = Flight(self.delivery.landing)
            self.console.play(sounds.FLIGHT)

    def _land(self, flight: Flight) -> None:
        call = self.contest.land(flight.landing)
        self.console.play(call.sound)
        if self._on_win and self.contest.winner and isinstance(self.contest, Match):
            self.was_counted = self.console.counts and not self.is_quit_pending
            self._on_win(self.contest.winner.seat)
        self.phase = Pause(call, self._ticks_to_read(call))

    def _ticks_to_read(self, call: Call) -> int:
        if call.banner or self.contest.winner:
            return 100
        if call.ends_turn:
            return 70
        return 16 if self.delivery.player.is_computer else 45

    def _go_on(self, pause: Pause) -> None:
        if pause.call.ends_turn:
            if self.is_quit_pending and self.delivery.player.is_computer:
                self.console.quit()
                return
            if self.contest.winner and isinstance(self.contest, Match):
                self.is_finished = True
                self.guard.arm()
                return
            if self.delivery.player.is_computer:
                self.guard.arm()
            if self.contest.winner:
                self.contest = Match(self.console, self.options, self.contest.winner)
            self.contest.begin_turn()
        self.phase = self.delivery = self._next_delivery()
        self._follow_the_pointer()
