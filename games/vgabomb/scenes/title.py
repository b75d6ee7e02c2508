"""The title screen, with its optional names and computer opponent."""

from games.vgabomb import sounds
from games.vgabomb.art.title import draw_title
from games.vgabomb.duel import Player, Players
from games.vgabomb.revisions import REVISIONS
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import STRENGTHS
from games.vgabomb.rules.records import NAME_LENGTH
from games.vgabomb.saves import Saves
from games.vgabomb.scenes.extras import Extras
from games.vgabomb.scenes.match import MatchPlan, start_match
from retro import Canvas, Console, Event, KeyDown, NameEntry, Scene

_DEFAULT_NAMES = ("Left", "Right")
_OPPONENTS = (None, *STRENGTHS)


class Title(Scene):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._names = list(_DEFAULT_NAMES)
        self._opponent = 0
        self._saves = Saves(console)
        console.end_game()
        console.play(sounds.OPENING)
        self._naming: Side | None = None
        self._entry: NameEntry | None = None

    @property
    def players(self) -> Players:
        strength = _OPPONENTS[self._opponent]
        return Player(self._names[Side.LEFT]), Player(strength.name if strength else self._names[Side.RIGHT], strength)

    def handle(self, event: Event) -> Scene | None:
        if self._entry and self._naming is not None:
            self._write(self._naming, self._entry, event)
            return None
        match event:
            case KeyDown("enter"):
                return start_match(self.console, MatchPlan(self.players, self._saves, self))
            case KeyDown("f1") if REVISIONS[self.console.revision].has_extras:
                return Extras(self.console, tuple(self._names), self._saves, self)
            case KeyDown("space"):
                self._opponent = (self._opponent + 1) % len(_OPPONENTS)
            case KeyDown("tab"):
                self._ask_for_name(Side.LEFT)
            case KeyDown("escape" | "f10"):
                self.console.quit()
        return None

    def _ask_for_name(self, side: Side | None) -> None:
        self._naming = side
        self._entry = None if side is None else NameEntry(NAME_LENGTH, default=self._names[side])

    def _write(self, side: Side, entry: NameEntry, event: Event) -> None:
        match event:
            case KeyDown("escape" | "f10"):
                self._ask_for_name(None)
            case KeyDown("enter" | "tab"):
                self._names[side] = entry.name
                another = side is Side.LEFT and not self.players[Side.RIGHT].strength
                self._ask_for_name(Side.RIGHT if another else None)
            case _:
                entry.handle(event)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.players, self._naming, self._entry.text if self._entry else "", self.console.tick)
