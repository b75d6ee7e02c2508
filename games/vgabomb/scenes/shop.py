"""The arsenal's stall, where each side in turn buys shells before a game."""

from collections import Counter
from collections.abc import Callable

from games.vgabomb import sounds
from games.vgabomb.art.stall import BAY_AREAS, FIGHT_AREA, Stall, draw_stall
from games.vgabomb.duel import Players, person_at
from games.vgabomb.revisions import EnterGuard
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.landscapes import Landscape
from games.vgabomb.rules.match import Match
from games.vgabomb.rules.quartermaster import purchases
from games.vgabomb.rules.shells import FOR_SALE, Shell
from retro import Canvas, Console, Event, KeyDown, Menu, MouseDown, Scene

_TICKS_A_PURCHASE = 45
_FIGHT = Menu([FIGHT_AREA])


class Shop(Scene):
    def __init__(
        self,
        console: Console,
        players: Players,
        match: Match,
        landscape: Landscape,
        fight: Callable[[], Scene],
        leave: Callable[[], Scene | None],
    ) -> None:
        super().__init__(console)
        self._players, self.match, self._landscape = players, match, landscape
        self._fight, self._leave = fight, leave
        self._guard = EnterGuard(console)
        self._serve(Side.LEFT)

    def _serve(self, side: Side) -> None:
        self.side, self.menu, self._idle_ticks = side, Menu(BAY_AREAS, across=True), 0
        self._bought: Counter[Shell] = Counter()
        """Only these can be given back."""
        self._computers_wishes = purchases(self.match, side, self._landscape, self.console.chance)
        self._guard.arm()

    @property
    def _is_computer(self) -> bool:
        return self._players[self.side].strength is not None

    def whose_turn(self) -> int:
        return person_at(self._players, self.side)

    def handle(self, event: Event) -> Scene | None:
        if not self._is_computer and self._guard.swallows(event):
            return None
        match event:
            case KeyDown("f10"):
                return self._leave()
            case KeyDown("enter" | "escape"):
                return self._finish()
            case MouseDown("left", x, y) if _FIGHT.item_at(x, y) is not None:
                return self._finish()
            case _ if self._is_computer:
                pass
            case KeyDown("down" | "backspace"):
                self._trade(FOR_SALE[self.menu.selected], -1)
            case MouseDown("right", x, y) if (bay := self.menu.item_at(x, y)) is not None:
                self._trade(FOR_SALE[bay], -1)
            case KeyDown("up"):
                self._trade(FOR_SALE[self.menu.selected], 1)
            case _ if (bay := self.menu.handle(event)) is not None:
                self._trade(FOR_SALE[bay], 1)
        return None

    def _trade(self, shell: Shell, count: int) -> None:
        self.menu.selected = FOR_SALE.index(shell)
        if not (self.match.can_buy(self.side, shell) if count > 0 else self._bought[shell]):
            self.console.play(sounds.REFUSAL)
            return
        self.match.buy(self.side, shell, count)
        self._bought[shell] += count
        self.console.play(sounds.COINS if count > 0 else sounds.CLICK)

    def _finish(self) -> Scene | None:
        for shell in self._computers_wishes if self._is_computer else ():
            self._trade(shell, 1)
        shells = {shell.name: count for shell, count in self._bought.items() if count}
        self.console.log("bought", player=int(self.side), shells=shells, purse=self.match.purse(self.side))
        if self.side is Side.RIGHT:
            return self._fight()
        self._serve(Side.RIGHT)
        return None

    def advance(self) -> Scene | None:
        self._idle_ticks += 1
        if not self._is_computer or self._idle_ticks % _TICKS_A_PURCHASE:
            return None
        if shell := next(self._computers_wishes, None):
            self._trade(shell, 1)
        return self._finish() if not shell else None

    def draw(self, canvas: Canvas) -> None:
        match, side = self.match, self.side
        stock = tuple(match.stocks[side][shell] for shell in FOR_SALE)
        number = len(match.results) + 1
        stall = Stall(self._players[side], side, match.purse(side), stock, self.menu.selected, self._landscape, number)
        draw_stall(canvas, stall)
