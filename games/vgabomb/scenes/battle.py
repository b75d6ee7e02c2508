"""The keys of a duel, which a match and the campaign share."""

from abc import ABC, abstractmethod

from games.vgabomb.art.battlefield import draw_battlefield
from games.vgabomb.art.plates import write_caption
from games.vgabomb.duel import Duel, person_at
from games.vgabomb.revisions import REVISIONS, EnterGuard
from retro import Canvas, Console, Event, KeyDown, KeyRepeat, Scene

_ARROWS = {"up": (1, 0), "down": (-1, 0), "right": (0, 1), "left": (0, -1)}
_SHIFTED_STEP = 10
_TICKS_TO_REGRET = 150
"""After F1, the computer holds its first shot for this long."""


class Battle(Scene, ABC):
    leaving_keys: tuple[str, ...] = ("f10",)

    def __init__(self, console: Console, duel: Duel) -> None:
        super().__init__(console)
        self.duel = duel
        console.stop("speaker")
        self._guard = EnterGuard(console)
        self._arrows_since_shot: set[str] = set()
        """Only these repeat. An arrow that is still held from the last shot would turn the next player's gun."""
        self._replaced: Battle | None = None
        """The game that F1 wiped. It can be had back until a person fires in this one."""

    @abstractmethod
    def report(self) -> Scene:
        """What follows the last shell."""

    @abstractmethod
    def afresh(self) -> "Battle":
        """This game again, from its start."""

    def take_up(self) -> None:
        """Called when this game is had back."""

    @abstractmethod
    def leave(self) -> Scene | None:
        """What follows F10."""

    def whose_turn(self) -> int:
        return 0 if self.duel.game.result else person_at(self.duel.players, self.duel.game.turn)

    def handle(self, event: Event) -> Scene | None:
        duel = self.duel
        if duel.is_aiming and not duel.computer_has_turn and self._guard.swallows(event):
            return None
        match event:
            case KeyDown(key) if key in _ARROWS:
                self._arrows_since_shot.add(key)
                self._adjust(event)
            case KeyRepeat(key) if key in self._arrows_since_shot:
                self._adjust(event)
            case KeyDown("enter") if duel.is_aiming:
                self._arrows_since_shot.clear()
                if not duel.computer_has_turn:
                    self._replaced = None
                duel.fire()
            case KeyDown("enter") if duel.in_flight:
                duel.land()
                self._guard.arm()
            case KeyDown("enter"):
                return self.report()
            case KeyDown("y" | "n") if duel.game.result:
                report = self.report()
                return report.handle(event) or report
            case KeyDown("f1") if duel.is_aiming:
                return self._wipe()
            case KeyDown("escape" | "backspace") if self._replaced and not duel.game.result:
                self.console.log("restored", game=duel.number)
                self._replaced.take_up()
                return self._replaced
            case KeyDown("space" | "tab"):
                duel.load_next_shell()
            case KeyDown(key) if key in self.leaving_keys:
                duel.land()
                return self.leave()
        return None

    def _wipe(self) -> Scene:
        fresh = self.afresh()
        if REVISIONS[self.console.revision].takes_back_f1:
            # A second F1 must not push out a game that has been fought in.
            is_kept = self._replaced and self._replaced.duel.landed
            fresh._replaced = self._replaced if is_kept else self
            self._replaced = None
            fresh.duel.hold_fire(_TICKS_TO_REGRET)
        return fresh

    def _adjust(self, arrow: KeyDown | KeyRepeat) -> None:
        self.duel.adjust(*(step * (_SHIFTED_STEP if arrow.shift else 1) for step in _ARROWS[arrow.key]))

    def advance(self) -> Scene | None:
        if self.duel.in_flight:
            self._guard.arm()
        self.duel.advance()
        return self.report() if self.duel.is_finished else None

    def draw(self, canvas: Canvas) -> None:
        draw_battlefield(canvas, self.duel)
        if self._replaced and not self.duel.game.result:
            write_caption(canvas, "Esc brings the last game back")
