"""The title screen: the manual's game, its optional names and computer opponent, and the ways to all the rest."""

from functools import partial

from games.vgabomb import sounds
from games.vgabomb.art.title import BUTTON_AREAS, OPPONENT_AREA, SEAT_AREAS, START_AREA, Front, draw_title
from games.vgabomb.duel import Player, Players, person_at
from games.vgabomb.revisions import REVISIONS
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import STRENGTHS
from games.vgabomb.rules.records import NAME_LENGTH
from games.vgabomb.saves import DEFAULT_NAMES, Saves
from games.vgabomb.scenes.clicks import as_key
from games.vgabomb.scenes.extras import EXTRAS, Extras
from games.vgabomb.scenes.match import MatchPlan, start_match
from retro import Canvas, Console, Event, KeyDown, Menu, MouseDown, MouseMove, NameEntry, Scene

_OPPONENTS = (None, *STRENGTHS)
_EXTRA_KEYS = ("c", "m", "r")
_PLACES = Menu([*BUTTON_AREAS, START_AREA, OPPONENT_AREA, *SEAT_AREAS])
_START, _OPPONENT, _LEFT_SEAT, _RIGHT_SEAT = range(len(BUTTON_AREAS), len(_PLACES.areas))


class Title(Scene):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._revision, self._saves = REVISIONS[console.revision], Saves(console)
        self._names = list(self._saves.names.read() if self._revision.knows_people else DEFAULT_NAMES)
        self._opponent = 0
        self._pointed_at: int | None = None
        self._to_name: list[Side] = []
        """The side whose name is being typed, and then any that is to follow."""
        self._entry: NameEntry | None = None
        console.end_game()
        console.play(sounds.OPENING)

    @property
    def players(self) -> Players:
        strength = _OPPONENTS[self._opponent]
        return Player(self._names[Side.LEFT]), Player(strength.name if strength else self._names[Side.RIGHT], strength)

    def whose_turn(self) -> int:
        return person_at(self.players, self._to_name[0]) if self._to_name else 0

    def handle(self, event: Event) -> Scene | None:
        if self._entry:
            self._write(self._entry, as_key(self.console, event, left="enter"))
            return None
        match event:
            case KeyDown("enter"):
                return start_match(self.console, MatchPlan(self.players, self._saves, self))
            case KeyDown("f1") if self._revision.has_extras:
                return Extras(self.console, tuple(self._names), self._saves, self)
            case KeyDown("space"):
                self._opponent = (self._opponent + 1) % len(_OPPONENTS)
            case KeyDown("tab"):
                self._ask_for_names([side for side in Side if not self.players[side].strength])
            case KeyDown("escape" | "f10"):
                self.console.quit()
            case KeyDown(key) if key in _EXTRA_KEYS and self._revision.takes_mouse:
                return self._choose(_EXTRA_KEYS.index(key))
            case MouseMove(x, y) | MouseDown("left", x, y) if self._revision.takes_mouse:
                self._pointed_at = place = _PLACES.item_at(x, y)
                return self._choose(place) if isinstance(event, MouseDown) and place is not None else None
        return None

    def _choose(self, place: int) -> Scene | None:
        """The pointer only lights a button, and never changes what Enter does."""
        self._pointed_at = None
        if place < len(EXTRAS):
            return EXTRAS[place](self.console, tuple(self._names), self._saves, self)
        if place == _START:
            return self.handle(KeyDown("enter"))
        if place == _OPPONENT or (place == _RIGHT_SEAT and self._opponent):
            return self.handle(KeyDown("space"))
        self._ask_for_names([Side(place - _LEFT_SEAT)])
        return None

    def _ask_for_names(self, sides: list[Side]) -> None:
        self._to_name = sides
        self._entry = NameEntry(NAME_LENGTH, default=self._names[sides[0]]) if sides else None

    def _write(self, entry: NameEntry, event: Event) -> None:
        match event:
            case KeyDown("escape" | "f10"):
                self._ask_for_names([])
            case KeyDown("enter" | "tab"):
                side, *others = self._to_name
                if self._revision.knows_people:
                    self._saves.names.change(partial(_renamed, side, entry.name))
                self._names[side] = entry.name
                self._ask_for_names(others)
            case _:
                entry.handle(event)

    def draw(self, canvas: Canvas) -> None:
        naming, typed = (self._to_name[0], self._entry.text) if self._entry else (None, "")
        front = Front(self.players, self._revision.takes_mouse, self._pointed_at, naming, typed)
        draw_title(canvas, front, self.console.tick)


def _renamed(side: Side, name: str, names: tuple[str, str]) -> tuple[str, str]:
    return (names[0], name) if side else (name, names[1])
