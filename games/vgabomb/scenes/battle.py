"""The keys of a duel, which a match and the campaign share."""

from abc import ABC, abstractmethod

from games.vgabomb.art.battlefield import draw_battlefield
from games.vgabomb.duel import Duel
from games.vgabomb.revisions import EnterGuard
from retro import Canvas, Console, Event, KeyDown, KeyRepeat, Scene

_ARROWS = {"up": (1, 0), "down": (-1, 0), "right": (0, 1), "left": (0, -1)}
_SHIFTED_STEP = 10


class Battle(Scene, ABC):
    def __init__(self, console: Console, duel: Duel) -> None:
        super().__init__(console)
        self.duel = duel
        console.stop("speaker")
        self._guard = EnterGuard(console)
        self._arrows_since_shot: set[str] = set()
        """Only these repeat. An arrow that is still held from the last shot would turn the next player's gun."""

    @abstractmethod
    def report(self) -> Scene:
        """What follows the last shell."""

    @abstractmethod
    def afresh(self) -> Scene:
        """Another game, which replaces this one if it is unfinished."""

    @abstractmethod
    def leave(self) -> Scene | None:
        """What follows F10."""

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
                return self.afresh()
            case KeyDown("f10"):
                duel.land()
                return self.leave()
        return None

    def _adjust(self, arrow: KeyDown | KeyRepeat) -> None:
        self.duel.adjust(*(step * (_SHIFTED_STEP if arrow.shift else 1) for step in _ARROWS[arrow.key]))

    def advance(self) -> Scene | None:
        if self.duel.in_flight:
            self._guard.arm()
        self.duel.advance()
        return self.report() if self.duel.is_finished else None

    def draw(self, canvas: Canvas) -> None:
        draw_battlefield(canvas, self.duel)
