"""What the manual's game lacks: the campaign, a custom match and the records."""

from functools import partial

from msgspec.structs import replace

from games.vgabomb.art.menus import EXTRA_AREAS, FOUR_SETUP_AREAS, SETUP_AREAS, draw_extras, draw_records, draw_setup
from games.vgabomb.duel import Player, Players
from games.vgabomb.revisions import REVISIONS
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import STRENGTHS
from games.vgabomb.rules.landscapes import LANDSCAPES, Landscape
from games.vgabomb.rules.match import Conditions
from games.vgabomb.saves import ALL_LANDSCAPES, ARSENAL, CHOICES, Saves
from games.vgabomb.scenes.campaign import Briefing
from games.vgabomb.scenes.clicks import as_key
from games.vgabomb.scenes.match import MatchPlan, start_match
from retro import Canvas, Console, Event, KeyDown, Menu, MouseDown, Option, OptionList, Scene, turned

_LABELS = {"left": "Left gun", "right": "Right gun", "landscape": "Landscape", "wind": "Wind", "shells": "Shells"}


class Extras(Scene):
    """The title's buttons, for arrow keys and a gamepad."""

    def __init__(self, console: Console, names: tuple[str, ...], saves: Saves, title: Scene) -> None:
        super().__init__(console)
        self.names, self.saves, self._title = names, saves, title
        self.menu = Menu(EXTRA_AREAS, across=True)

    def handle(self, event: Event) -> Scene | None:
        event = as_key(self.console, event)
        if isinstance(event, KeyDown) and event.key in ("escape", "f10", "f1"):
            return self._title
        extra = self.menu.handle(event)
        return None if extra is None else EXTRAS[extra](self.console, self.names, self.saves, self)

    def draw(self, canvas: Canvas) -> None:
        draw_extras(canvas, self.menu.selected, self.console.tick)


class CustomMatch(Scene):
    def __init__(self, console: Console, names: tuple[str, ...], saves: Saves, back: Scene) -> None:
        super().__init__(console)
        self._names, self._saves, self._back = names, saves, back
        self._has_arsenal = REVISIONS[console.revision].has_arsenal
        self.setup = saves.setup.read()
        self.menu = OptionList(self._options, SETUP_AREAS if self._has_arsenal else FOUR_SETUP_AREAS)

    @property
    def landscapes(self) -> tuple[Landscape, ...]:
        return tuple(each for each in LANDSCAPES if self.setup.landscape in (each.name, ALL_LANDSCAPES))

    @property
    def players(self) -> Players:
        strengths = {strength.name: strength for strength in STRENGTHS}
        left, right = (
            Player(choice, strengths[choice]) if choice in strengths else Player(name)
            for choice, name in zip((self.setup.left, self.setup.right), self._names, strict=True)
        )
        return left, right._replace(name=f"{right.name} 2") if left.strength and left == right else right

    def handle(self, event: Event) -> Scene | None:
        match event:
            case KeyDown("escape" | "f10"):
                return self._back
            case KeyDown("enter"):
                return self._start()
            case MouseDown("right", x, y) if not self._has_arsenal or Menu(SETUP_AREAS).item_at(x, y) is None:
                return self._back if REVISIONS[self.console.revision].takes_mouse else None
        return self.menu.handle(event)

    def _start(self) -> Scene:
        setup = self.setup
        self._saves.setup.change(lambda _: setup)
        conditions = Conditions(gusts=setup.wind == "Gusts", arsenal=self._has_arsenal and setup.shells == ARSENAL)
        return start_match(self.console, MatchPlan(self.players, self._saves, self, self.landscapes, conditions))

    def _options(self) -> list[Option[Scene]]:
        settings: list[Option[Scene]] = [
            Option(label, value=getattr(self.setup, key), turn=partial(self._turn, key))
            for key, label in _LABELS.items()
        ]
        return [*settings, Option("Start", choose=self._start)][: len(self.menu.areas)]

    def _turn(self, key: str, step: int) -> None:
        following = turned(CHOICES[key], getattr(self.setup, key), step)
        self.setup = replace(self.setup, **{key: following})

    def draw(self, canvas: Canvas) -> None:
        draw_setup(canvas, self.menu, self.landscapes, self.console.tick)


class RecordTables(Scene):
    def __init__(self, console: Console, names: tuple[str, ...], saves: Saves, back: Scene) -> None:
        super().__init__(console)
        self._back = back
        self.records, self._progress = saves.records.read(), saves.progress_of(names[Side.LEFT])

    def handle(self, event: Event) -> Scene | None:
        match as_key(self.console, event, left="enter"):
            case KeyDown("enter" | "space" | "escape" | "f10"):
                return self._back
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_records(canvas, self.records, self._progress, self.console.tick)


EXTRAS = (Briefing, CustomMatch, RecordTables)
