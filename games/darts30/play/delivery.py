"""One dart, from taking aim to letting go, in a person's hand or the computer's."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from games.darts.board import Point
from games.darts30 import sounds
from games.darts30.play import cursor
from games.darts30.play.swing import MM_A_SPAN, TICKS_A_SPAN, Swing
from games.darts30.setup.options import Player
from retro import Console, KeyDown, KeyRepeat

_COMPUTER_TICKS_A_SPAN = 5
_GLIDE_TICKS = 16


class Delivery(ABC):
    def __init__(self, console: Console, player: Player) -> None:
        self.console = console
        self.player = player
        self.is_aim_fixed = False
        self.swing: Swing | None = None
        self.landing: Point | None = None
        """Known once the dart has left the hand."""

    @abstractmethod
    def press(self, event: KeyDown | KeyRepeat) -> None: ...

    @abstractmethod
    def advance(self) -> None: ...

    def _fix_aim(self) -> None:
        self.is_aim_fixed = True
        x, y = self.player.cursor
        self.console.log("aim", player=self.player.seat, x=x, y=y)

    def _release(self, error: Point) -> None:
        # Rounded here, so that the logged place is exactly the one that is scored.
        x, y = self.player.cursor
        self.landing = round(x + error[0], 2), round(y + error[1], 2)


class HumanDelivery(Delivery):
    def __init__(self, console: Console, player: Player, skill: int) -> None:
        super().__init__(console, player)
        self._skill = skill

    def press(self, event: KeyDown | KeyRepeat) -> None:
        match event:
            case KeyDown("enter") if not self.is_aim_fixed:
                self._fix_aim()
                self.console.play(sounds.FIX_AIM)
            case _ if not self.is_aim_fixed:
                self.player.cursor = cursor.moved(self.player.cursor, event)
            case KeyDown("escape" | "backspace") if not self.swing:
                self.is_aim_fixed = False
            case KeyDown("space") if self.swing:
                self.console.play(sounds.TURN if self.swing.ticks_past_line else sounds.ON_THE_LINE)
                self.swing.press()
                self._follow(self.swing)
            case KeyDown("space"):
                self.swing = Swing(TICKS_A_SPAN[self._skill])
                self.console.play(sounds.SWING)

    def advance(self) -> None:
        if self.swing:
            self.swing.advance()
            self._follow(self.swing)

    def _follow(self, swing: Swing) -> None:
        if swing.is_released:
            self._release(swing.error(self.console.chance))


class ComputerDelivery(Delivery):
    """The error is drawn first; the cursor and the bar then act it out. Enter or Space cuts the acting short."""

    def __init__(self, console: Console, player: Player, choose_aim: Callable[[], Point | None]) -> None:
        """`choose_aim` gives None for as long as the computer is thinking."""
        super().__init__(console, player)
        self._choose_aim = choose_aim
        self._aim = choose_aim()
        self._glide_ticks_left = _GLIDE_TICKS
        self._error = console.chance.gauss(0, player.spread_mm), console.chance.gauss(0, player.spread_mm)

    def press(self, event: KeyDown | KeyRepeat) -> None:
        if isinstance(event, KeyDown) and event.key in ("enter", "space"):
            while self._aim and not self.landing:
                self.advance()

    def advance(self) -> None:
        if not self._aim:
            self._aim = self._choose_aim()
        elif not self.swing:
            self._glide(self._aim)
        else:
            self._work(self.swing)

    def _glide(self, aim: Point) -> None:
        (x, y), share = self.player.cursor, 2 / (self._glide_ticks_left + 1)
        self.player.cursor = round(x + (aim[0] - x) * share, 2), round(y + (aim[1] - y) * share, 2)
        self._glide_ticks_left -= 1
        if not self._glide_ticks_left:
            self._fix_aim()
            self.swing = Swing(_COMPUTER_TICKS_A_SPAN)

    def _work(self, swing: Swing) -> None:
        right, up = self._error
        lateness = up if swing.is_backswing else -right
        if swing.ticks_past_line >= round(lateness / MM_A_SPAN * swing.ticks_a_span):
            swing.press()
        swing.advance()
        if swing.is_released:
            self._release(self._error)
