"""What the launcher does with keys and clicks."""

from collections.abc import Callable, Sequence

from retro.audio import Tones
from retro.builtin.launcher import view
from retro.builtin.launcher.choices import MODE_CHOICES, Entry, Settings
from retro.builtin.launcher.preview import Preview
from retro.draw.box import Box
from retro.draw.canvas import Canvas
from retro.machine.cartridge import Cartridge, Scene
from retro.machine.console import Console
from retro.machine.events import Event, KeyDown, KeyRepeat, MouseDown
from retro.video.modes import FILTERS, LAUNCHER_MODE

_TICK_RATE = 60
_CLICK = Tones([(1320, 0.012)])
_CONTROLS = {
    "Up, Down": "Choose a cartridge",
    "Enter, click": "Play it",
    "Left, Right": "Display mode",
    "Tab, Space": "Filter",
    "Esc": "Quit",
}


def launcher(entries: Sequence[Entry], settings: Settings, start: Callable[[Entry], None]) -> Cartridge:
    """It changes `settings` in place. Before it quits to play a cartridge, it calls `start`."""
    return Cartridge(
        "Launcher",
        lambda console: Launcher(console, tuple(entries), settings, start),
        mode=LAUNCHER_MODE.name,
        tick_rate=_TICK_RATE,
        colors=view.COLORS,
        controls=_CONTROLS,
    )


def _turned(choices: Sequence[str], current: str, step: int) -> str:
    return choices[(choices.index(current) + step) % len(choices)]


def _covers(box: Box, x: int, y: int) -> bool:
    return box.left <= x <= box.right and box.top <= y <= box.bottom


class Launcher(Scene):
    def __init__(
        self, console: Console, entries: tuple[Entry, ...], settings: Settings, start: Callable[[Entry], None]
    ) -> None:
        super().__init__(console)
        self._entries, self._settings, self._start = entries, settings, start
        self._selected = next((i for i, entry in enumerate(entries) if entry.name == settings.cartridge), 0)
        self._preview: Preview | None = None
        self._previewing: tuple[int, str] | None = None

    def update(self, events: Sequence[Event]) -> None:
        for event in events:
            if not self.console.quitting:
                self._handle(event)
        cartridge = self._entries[self._selected].cartridge
        if self._previewing != (self._selected, self._settings.mode):
            self._previewing = (self._selected, self._settings.mode)
            self._preview = Preview(cartridge, self._settings.mode_for(cartridge), _TICK_RATE) if cartridge else None
        elif self._preview:
            self._preview.tick()

    def _handle(self, event: Event) -> None:
        match event:
            case KeyDown("escape"):
                self.console.quit()
            case KeyDown("enter"):
                self._play()
            case KeyDown("tab" | "space", shift=backwards):
                self._turn_filter(-1 if backwards else 1)
            case KeyDown("up" | "down" as key) | KeyRepeat("up" | "down" as key):
                self._select(self._selected + (1 if key == "down" else -1))
            case KeyDown("left" | "right" as key) | KeyRepeat("left" | "right" as key):
                self._turn_mode(1 if key == "right" else -1)
            case MouseDown("left", x, y):
                self._click(int(x * LAUNCHER_MODE.width), int(y * LAUNCHER_MODE.height))

    def _click(self, x: int, y: int) -> None:
        slots = enumerate(view.SLOTS, view.first_visible(self._selected, len(self._entries)))
        index = next((i for i, slot in slots if _covers(slot, x, y) and i < len(self._entries)), None)
        if index == self._selected or _covers(view.TUBE, x, y):
            self._play()
        elif index is not None:
            self._select(index)
        elif _covers(view.MODE_SWITCH, x, y):
            self._turn_mode(view.switch_step(view.MODE_SWITCH, x))
        elif _covers(view.FILTER_SWITCH, x, y):
            self._turn_filter(view.switch_step(view.FILTER_SWITCH, x))

    def _select(self, index: int) -> None:
        self._selected = index % len(self._entries)
        self.console.play(_CLICK)

    def _turn_mode(self, step: int) -> None:
        self._settings.mode = _turned(MODE_CHOICES, self._settings.mode, step)
        self.console.play(_CLICK)

    def _turn_filter(self, step: int) -> None:
        self._settings.filter = _turned(FILTERS, self._settings.filter, step)
        self.console.play(_CLICK)

    def _play(self) -> None:
        entry = self._entries[self._selected]
        if entry.cartridge:
            self._settings.cartridge = entry.name
            self.console.log("launch", cartridge=entry.name)
            self._start(entry)
            self.console.quit()

    def draw(self, canvas: Canvas) -> None:
        view.draw(canvas, self._entries, self._selected, self._settings.mode, self._settings.filter, self._preview)
