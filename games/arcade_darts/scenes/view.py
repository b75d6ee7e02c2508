"""What all the screens have in common."""

from __future__ import annotations

from collections.abc import Callable

from games.arcade_darts import sound
from games.arcade_darts.art.effects import fade_in, show_pointer
from games.arcade_darts.session import Session
from retro import Canvas, Event, KeyDown, MouseDown, Scene

_UNTOUCHED_POINTER = (0.5, 0.5)


class View(Scene):
    """A screen that fades in, shows the pointer, and is logged by name when it takes over."""

    name: str
    fades = True
    has_pointer = True

    def __init__(self, session: Session) -> None:
        super().__init__(session.console)
        self.session = session
        self.age = 0

    def respond(self, event: Event) -> View | None:
        return None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> View | None:
        if following := self.respond(event):
            self.console.log("screen", name=following.name)
        return following

    def advance(self) -> None:
        self.age += 1

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        if self.has_pointer and self.console.pointer != _UNTOUCHED_POINTER:
            show_pointer(canvas, self.console.pointer)
        if self.fades:
            fade_in(canvas, self.age)

    def play_title_tune(self, fade: float = 0) -> None:
        """It carries on if it is playing already."""
        self.console.play_music(sound.load().title_tune, fade=fade)

    def click(self) -> None:
        self.session.caller.play(self.session.caller.effects.click())


Next = Callable[[], View]
"""Makes the screen that follows."""


def is_go_on(event: Event) -> bool:
    return isinstance(event, MouseDown) or (isinstance(event, KeyDown) and event.key in ("enter", "space"))


def is_escape(event: Event) -> bool:
    return isinstance(event, KeyDown) and event.key == "escape"
