"""A list of settings and commands, worked by mouse, keys or gamepad."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from games.arcade_darts.art.screens.menus import Row, row_areas
from games.arcade_darts.scenes.view import View
from games.arcade_darts.session import Session
from retro import Event, KeyDown, Menu, MouseDown

DEAF_TICKS = 30
"""How long clicks are ignored after a game, so that one too many on the results does not choose something."""


class Home(Protocol):
    """Leads back to the menu that a game was started from."""

    def __call__(self, *, after_game: bool = False) -> View: ...


class Item(NamedTuple):
    """A setting has a value and a step, and a command an action. With neither step nor action, it is greyed."""

    label: str
    help: str
    value: str | None = None
    step: Callable[[int], None] | None = None
    action: Callable[[], View | None] | None = None


class MenuView(View):
    def __init__(self, session: Session, selected: str = "", *, after_game: bool = False) -> None:
        super().__init__(session)
        self._deaf_ticks = DEAF_TICKS if after_game else 0
        labels = [item.label for item in self.items()]
        self.menu = Menu(row_areas(len(labels)), labels.index(selected) if selected else 0)
        session.caller.hush()
        self.play_title_tune(fade=0.3)

    def items(self) -> list[Item]:
        """As they stand now. Their number never changes."""
        raise NotImplementedError

    def escape(self) -> View | None:
        raise NotImplementedError

    @property
    def item(self) -> Item:
        return self.items()[self.menu.selected]

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(item.label, item.value, bool(item.step or item.action)) for item in self.items())

    def is_deaf_to(self, event: Event) -> bool:
        return isinstance(event, MouseDown) and self.age < self._deaf_ticks

    def respond(self, event: Event) -> View | None:
        match event:
            case _ if self.is_deaf_to(event):
                pass
            case KeyDown("left" | "right" as key):
                self._step(1 if key == "right" else -1)
            case MouseDown("right", x, y) if (item := self.menu.item_at(x, y)) is not None:
                self.menu.selected = item
                self._step(-1)
            case KeyDown("escape"):
                return self.escape()
            case _ if self.menu.handle(event) is not None:
                if action := self.item.action:
                    self.click()
                    return action()
                self._step(1)
        return None

    def _step(self, step: int) -> None:
        if change := self.item.step:
            change(step)
            self.click()
            self.console.log("option", item=self.item.label, value=self.item.value)
            self.session.remember_options()
