"""What all the screens have in common."""

from __future__ import annotations

from collections.abc import Callable

from games.arcade_darts import sound
from games.arcade_darts.art.effects import fade_in, show_assisted, show_pointer
from games.arcade_darts.context import Context
from retro import Canvas, Event, KeyDown, MouseDown, Scene

_UNTOUCHED_POINTER = (0.5, 0.5)


class View(Scene):
    """A screen that fades in, shows the pointer, and is logged by name when it takes over."""

    name: str
    fades = True
    has_pointer = True

    def __init__(self, context: Context) -> None:
        super().__init__(context.console)
        self.context = context
        self.age = 0

    def respond(self, event: Event) -> View | None:
        return None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> View | None:
        return self.announced(self.respond(event))

    def announced(self, following: View | None) -> View | None:
        if following:
            self.console.log("screen", name=following.name)
        return following

    def advance(self) -> View | None:
        self.age += 1
        return None

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        if self.has_pointer and self.console.pointer != _UNTOUCHED_POINTER:
            show_pointer(canvas, self.console.pointer)
        if self.fades:
            fade_in(canvas, self.age)

    def show_if_assisted(self, canvas: Canvas) -> None:
        if not self.console.counts:
            show_assisted(canvas)

    def play_title_tune(self, fade: float = 0) -> None:
        """It carries on if it is playing already."""
        self.console.play_music(sound.load().title_tune, fade=fade)

    def applaud(self, *, big: bool) -> None:
        self.context.caller.play(self.context.caller.effects.applause(big=big))

    def click(self) -> None:
        self.context.caller.play(self.context.caller.effects.click())


Next = Callable[[], View]
"""Makes the screen that follows."""


def is_go_on(event: Event) -> bool:
    return isinstance(event, MouseDown) or (isinstance(event, KeyDown) and event.key in ("enter", "space"))


def is_escape(event: Event) -> bool:
    return isinstance(event, KeyDown) and event.key == "escape"
