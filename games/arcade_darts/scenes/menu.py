"""A list of settings and commands, worked by mouse, keys or gamepad."""

from functools import partial
from typing import Protocol

from games.arcade_darts.art.screens.menus import row_areas
from games.arcade_darts.catalogue import Variation
from games.arcade_darts.context import Context
from games.arcade_darts.scenes.view import View, is_escape
from retro import Event, MouseDown, Option, OptionList

DEAF_TICKS = 30
"""How long clicks are ignored after a game, so that one too many on the results does not choose something."""


class Home(Protocol):
    """Leads back to the menu that a game was started from."""

    def __call__(self, *, after_game: bool = False) -> View: ...


Item = Option[View | None]


class MenuView(View):
    """No game is in progress while one is on show."""

    def __init__(self, context: Context, selected: str = "", *, after_game: bool = False) -> None:
        super().__init__(context)
        self._deaf_ticks = DEAF_TICKS if after_game else 0
        labels = [item.label for item in self.items()]
        first = labels.index(selected) if selected else 0
        self.menu = OptionList(self.items, row_areas(len(labels)), first, on_choose=self.click, on_turn=self._remember)
        self.console.end_game()
        context.caller.hush()
        self.play_title_tune(fade=0.3)

    def items(self) -> list[Item]:
        """As they stand now. Their number never changes."""
        raise NotImplementedError

    def escape(self) -> View | None:
        raise NotImplementedError

    def shown(self) -> tuple[list[Item], int, str]:
        """The rows, the one that is lit, and its line of help."""
        items, selected = self.items(), self.menu.selected
        return items, selected, items[selected].note

    def setting(self, label: str, note: str, variation: Variation) -> Item:
        settings = self.context.settings
        return Item(label, note, value=settings.choice(variation), turn=partial(settings.step_variation, variation))

    def is_deaf_to(self, event: Event) -> bool:
        return isinstance(event, MouseDown) and self.age < self._deaf_ticks

    def respond(self, event: Event) -> View | None:
        if is_escape(event):
            return self.escape()
        return None if self.is_deaf_to(event) else self.menu.handle(event)

    def _remember(self) -> None:
        self.click()
        self.console.log("option", item=self.menu.option.label, value=self.menu.option.value)
        self.context.remember_options()
