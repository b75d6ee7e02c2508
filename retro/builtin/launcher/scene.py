"""What the launcher does with keys and clicks."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from retro.audio import Tones
from retro.audio.music import Music
from retro.builtin.launcher import backdrop, view
from retro.builtin.launcher.entry import Desk, Entry
from retro.builtin.launcher.friend_page import FriendPage, NetworkChoice
from retro.builtin.launcher.preview import Preview
from retro.draw.canvas import Canvas
from retro.formats.sound import load_music
from retro.machine.cartridge import Cartridge, Scene
from retro.machine.console import Console
from retro.machine.events import Event, KeyDown, KeyRepeat, MouseDown
from retro.machine.settings import MODE_CHOICES, OWN_CGA, Settings
from retro.machine.widgets import turned
from retro.video.modes import CGA_PALETTES, LAUNCHER_MODE

_TICK_RATE = 60
_CLICK = Tones([(1320, 0.012)])
_CONTROLS = {
    "Up, Down": "Choose a cartridge",
    "Enter, click": "Play it",
    "Left, Right": "Display mode",
    "Tab, Space": "Filter",
    "M, Backspace": "Monitor",
    "Esc": "Quit",
}


class Choice(NamedTuple):
    entry: Entry
    place: str | None
    """That of the game to continue."""
    friend: NetworkChoice | None = None


def launcher(entries: Sequence[Entry], settings: Settings, *, offers_friend: bool = False) -> Cartridge:
    """It changes `settings` in place. When it quits to play a cartridge, its scene has a `choice`."""
    return Cartridge(
        "Launcher",
        lambda console: Launcher(console, tuple(entries), settings, offers_friend),
        mode=LAUNCHER_MODE.name,
        tick_rate=_TICK_RATE,
        colors=backdrop.COLORS,
        controls=_CONTROLS | ({"F": "Play a friend (pad: RB)"} if offers_friend else {}),
        gamepad={"rightshoulder": "f"} if offers_friend else {},
        self_contained=True,
    )


@functools.cache
def _tune() -> Music:
    return load_music(Path(__file__).with_name("tune.mod"))


def _pixel(x: float, y: float) -> tuple[int, int]:
    return int(x * LAUNCHER_MODE.width), int(y * LAUNCHER_MODE.height)


def _is_paste(event: Event) -> bool:
    """With Ctrl or Command, V types nothing."""
    return isinstance(event, KeyDown) and (event.key, event.char) == ("v", "")


class Launcher(Scene):
    def __init__(self, console: Console, entries: tuple[Entry, ...], settings: Settings, offers_friend: bool) -> None:
        super().__init__(console)
        self.choice: Choice | None = None
        self._entries, self._settings = entries, settings
        self._selected = next((i for i, entry in enumerate(entries) if entry.name == settings.cartridge), 0)
        self._offer: int | None = None
        self._game = 0
        self._offers_friend = offers_friend
        self._friend_page: FriendPage | None = None
        self._preview: Preview | None = None
        self._previewing: tuple[int, str] | None = None
        console.play_music(_tune(), volume=48, fade=1)

    @property
    def mode_choice(self) -> str:
        """A mode that was picked in the selected cartridge's menu comes before the switch's own."""
        return self._settings.modes.get(self._owner, self._settings.mode)

    def turn_mode(self, step: int) -> None:
        choice = OWN_CGA if self.mode_choice in CGA_PALETTES else self.mode_choice
        self._settings.mode = turned(MODE_CHOICES, choice, step)
        self._settings.modes.pop(self._owner, None)

    def wants_text(self) -> bool:
        return bool(self._friend_page and self._friend_page.naming)

    def update(self, events: Sequence[Event]) -> None:
        for event in events:
            before = self._desk()
            if self.console.quitting:
                break
            if self._offers_friend and _is_paste(event):
                self._meet(NetworkChoice(self._friend_page.name if self._friend_page else ""))
            elif self._friend_page:
                self._friend_page = self._friend_page if self._friend_page.handle(event) else None
            elif self._offer is None:
                self._handle(event)
            else:
                self._handle_offer(event)
            if self._desk() != before:
                self.console.play(_CLICK)
        cartridge = self._entry.cartridge
        if self._previewing != (self._selected, self.mode_choice):
            self._previewing = (self._selected, self.mode_choice)
            self._preview = None
            if cartridge and not self._entry.waiting:
                self._preview = Preview(cartridge, self._settings.mode_for(self._owner, cartridge), _TICK_RATE)
        elif self._preview:
            self._preview.tick()

    def draw(self, canvas: Canvas) -> None:
        view.draw(canvas, self._desk(), self._preview)
        if self._friend_page:
            self._friend_page.draw(canvas)

    @property
    def _entry(self) -> Entry:
        return self._entries[self._selected]

    @property
    def _owner(self) -> str:
        return self._entry.owner or self._entry.name

    def _desk(self) -> Desk:
        settings, cartridge = self._settings, self._entry.cartridge
        mode = cartridge.cga if cartridge and self.mode_choice == OWN_CGA else self.mode_choice
        game = 0 if self._offer is None else self._game
        return Desk(
            self._entries,
            self._selected,
            mode,
            settings.filter,
            settings.monitor,
            self._offer,
            game,
            self._offers_friend,
        )

    def _handle(self, event: Event) -> None:
        match event:
            case KeyDown("escape"):
                self.console.quit()
            case KeyDown("enter"):
                self._play()
            case KeyDown("f"):
                self._open_friend_page()
            case KeyDown("tab" | "space", shift=backwards):
                self._settings.turn_filter(-1 if backwards else 1)
            case KeyDown("m" | "backspace", shift=backwards):
                self._settings.turn_monitor(-1 if backwards else 1)
            case KeyDown("up" | "down" as key) | KeyRepeat("up" | "down" as key):
                self._selected = (self._selected + (1 if key == "down" else -1)) % len(self._entries)
            case KeyDown("left" | "right" as key) | KeyRepeat("left" | "right" as key):
                self.turn_mode(1 if key == "right" else -1)
            case MouseDown("left", x, y):
                self._click(*_pixel(x, y))

    def _handle_offer(self, event: Event) -> None:
        match event:
            case KeyDown("escape"):
                self._offer = None
            case KeyDown("enter" | "space"):
                self._start(resume=self._offer == 0)
            case KeyDown("up" | "down" as key) if len(self._entry.waiting) > 1:
                self._turn_game(1 if key == "down" else -1)
            case MouseDown("left", x, y) if view.WAITING_LABEL.contains(*_pixel(x, y)):
                self._turn_game(1)
            case KeyDown("left" | "right" | "up" | "down" | "tab"):
                self._offer = 0 if self._offer else 1
            case MouseDown("left", x, y):
                place = _pixel(x, y)
                self._offer = next((number for number, box in enumerate(view.OFFERS) if box.contains(*place)), None)
                if self._offer is not None:
                    self._start(resume=self._offer == 0)

    def _click(self, x: int, y: int) -> None:
        slots = enumerate(view.SLOTS, view.first_visible(self._selected, len(self._entries)))
        index = next((i for i, slot in slots if slot.contains(x, y) and i < len(self._entries)), None)
        if index == self._selected or backdrop.TUBE.contains(x, y):
            self._play()
        elif index is not None:
            self._selected = index
        elif view.FRIEND_BUTTON.contains(x, y):
            self._open_friend_page()
        for switch, turn in (
            (view.MODE_SWITCH, self.turn_mode),
            (view.FILTER_SWITCH, self._settings.turn_filter),
            (view.MONITOR_SWITCH, self._settings.turn_monitor),
        ):
            if switch.contains(x, y):
                turn(view.switch_step(switch, x))

    def _open_friend_page(self) -> None:
        if self._offers_friend:
            self._friend_page = FriendPage(self._entry, self._meet)

    def _meet(self, friend: NetworkChoice) -> None:
        self._settings.cartridge, self.choice = self._entry.name, Choice(self._entry, None, friend)
        self.console.quit()

    def _turn_game(self, step: int) -> None:
        self._offer, self._game = 0, (self._game + step) % len(self._entry.waiting)

    def _play(self) -> None:
        if self._entry.waiting:
            self._offer = self._game = 0
        elif self._entry.cartridge:
            self._start(resume=False)

    def _start(self, *, resume: bool) -> None:
        place = self._entry.waiting[self._game].place if resume else None
        self._settings.cartridge, self.choice = self._entry.name, Choice(self._entry, place)
        self.console.quit()
