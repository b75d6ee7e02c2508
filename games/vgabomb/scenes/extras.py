"""What the manual's game lacks, behind one key on the title: the campaign, a custom match and the records."""

from functools import partial

from msgspec.structs import replace

from games.vgabomb.art.menus import EXTRA_AREAS, SETUP_AREAS, draw_extras, draw_records, draw_setup
from games.vgabomb.duel import Player, Players
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import STRENGTHS
from games.vgabomb.rules.landscapes import LANDSCAPES, Landscape
from games.vgabomb.rules.match import Conditions
from games.vgabomb.saves import ALL_LANDSCAPES, CHOICES, Saves
from games.vgabomb.scenes.campaign import Briefing
from games.vgabomb.scenes.match import MatchPlan, start_match
from retro import Canvas, Console, Event, KeyDown, Menu, MouseDown, Option, OptionList, Scene

_LABELS = {"left": "Left gun", "right": "Right gun", "landscape": "Landscape", "wind": "Wind"}


class Extras(Scene):
    def __init__(self, console: Console, names: tuple[str, ...], saves: Saves, title: Scene) -> None:
        super().__init__(console)
        self.names, self.saves, self._title = names, saves, title
        self.menu = Menu(EXTRA_AREAS, across=True)

    def handle(self, event: Event) -> Scene | None:
        if isinstance(event, KeyDown) and event.key in ("escape", "f10", "f1"):
            return self._title
        match self.menu.handle(event):
            case 0:
                return Briefing(self.console, Player(self.names[Side.LEFT]), self.saves.campaigns, self)
            case 1:
                return CustomMatch(self)
            case 2:
                return RecordTables(self)
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_extras(canvas, self.menu.selected, self.console.tick)


class CustomMatch(Scene):
    def __init__(self, extras: Extras) -> None:
        super().__init__(extras.console)
        self._extras = extras
        self.setup = extras.saves.setup.read()
        self.menu = OptionList(self._settings, SETUP_AREAS)

    @property
    def landscapes(self) -> tuple[Landscape, ...]:
        return tuple(each for each in LANDSCAPES if self.setup.landscape in (each.name, ALL_LANDSCAPES))

    @property
    def players(self) -> Players:
        strengths = {strength.name: strength for strength in STRENGTHS}
        left, right = (
            Player(choice, strengths[choice]) if choice in strengths else Player(name)
            for choice, name in zip((self.setup.left, self.setup.right), self._extras.names, strict=True)
        )
        return left, right._replace(name=f"{right.name} 2") if left.strength and left == right else right

    def handle(self, event: Event) -> Scene | None:
        match event:
            case KeyDown("escape" | "f10"):
                return self._extras
            case KeyDown("enter"):
                saves, setup = self._extras.saves, self.setup
                saves.setup.change(lambda _: setup)
                conditions = Conditions(gusts=setup.wind == "Gusts")
                return start_match(self.console, MatchPlan(self.players, saves, self, self.landscapes, conditions))
            case MouseDown("right"):
                pass
            case _:
                self.menu.handle(event)
        return None

    def _settings(self) -> list[Option[None]]:
        return [
            Option(label, value=getattr(self.setup, key), turn=partial(self._turn, key))
            for key, label in _LABELS.items()
        ]

    def _turn(self, key: str, step: int) -> None:
        choices = CHOICES[key]
        following = choices[(choices.index(getattr(self.setup, key)) + step) % len(choices)]
        self.setup = replace(self.setup, **{key: following})

    def draw(self, canvas: Canvas) -> None:
        draw_setup(canvas, self.menu, self.landscapes, self.console.tick)


class RecordTables(Scene):
    def __init__(self, extras: Extras) -> None:
        super().__init__(extras.console)
        self._extras = extras
        self.records, self._progress = extras.saves.records.read(), extras.saves.campaigns.read().shared

    def handle(self, event: Event) -> Scene | None:
        return self._extras if isinstance(event, KeyDown) and event.key in ("enter", "space", "escape", "f10") else None

    def draw(self, canvas: Canvas) -> None:
        draw_records(canvas, self.records, self._progress, self.console.tick)
