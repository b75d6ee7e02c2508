"""The two bars along the bottom: one for rewinding, and one for watching a recording."""

import functools
from typing import NamedTuple

from retro.draw.box import Box
from retro.host.overlay import panel as look
from retro.host.overlay.dialog import Dialog, is_cancel
from retro.host.overlay.panel import Panel
from retro.host.overlay.signs import Sign
from retro.host.playable import Game
from retro.machine.events import Event, KeyDown, KeyRepeat, MouseDown, MouseMove, MouseUp
from retro.machine.widgets import turned

_WIDTH, _HEIGHT = 600, 36 + look.FOOTER_HEIGHT
_TRACK = Box(116, 11, _WIDTH - 133, 24)
_SPEEDS = (1, 2, 4, 8, 16, 32)
_JUMP_SECONDS, _NUDGE_SECONDS = 10, 0.25
_FASTEST_REWIND = 5
_ACCIDENTAL_PRESS_SECONDS = 0.2
"""A shorter press does nothing: F6 with Shift still held must not cost the player a record."""


class _Button(NamedTuple):
    key: str
    """The key that a click on it stands for."""
    label: str
    action: str


_REWIND_BUTTONS = (
    _Button("left", "←", "Back"),
    _Button("right", "→", "On"),
    _Button("enter", "Enter", "Play from here"),
    _Button("escape", "Esc", "Cancel"),
)
_HELD_BUTTONS = (_Button("", "Let go", "Play from here"), _Button("escape", "Esc", "Cancel"))
_REPLAY_BUTTONS = (
    _Button("space", "Space", "Pause"),
    _Button("period", ".", "Step"),
    _Button("right", "←→", "Seek"),
    _Button("up", "↑↓", "Speed"),
    _Button("t", "T", "Take over"),
    _Button("escape", "Esc", "Stop"),
)


class _Bar(NamedTuple):
    sign: Sign
    buttons: dict[str, Box]

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        return x * self.sign.rgba.shape[1], y * self.sign.rgba.shape[0]

    def along(self, x: float) -> float:
        """How far along the track the pointer is, from 0 to 1."""
        return min(max((self.pixel(x, 0)[0] - _TRACK.left) / _TRACK.width, 0), 1)

    def clicked(self, x: float, y: float) -> str | None:
        """A button's key, or "track"."""
        areas = {"track": _TRACK.inset(-8), **self.buttons}.items()
        return next((key for key, box in areas if box.contains(*self.pixel(x, y))), None)


@functools.lru_cache(maxsize=2)
def _paint(state: str, clock: str, filled: int, buttons: tuple[_Button, ...]) -> _Bar:
    panel = Panel(_WIDTH, _HEIGHT)
    panel.text(state, _TRACK._replace(left=12, right=_TRACK.left), look.GOLD)
    panel.text(clock, _TRACK._replace(left=_TRACK.right + 1, right=_WIDTH - 11), look.WHITE, "right")
    panel.bevel(_TRACK, look.WELL, sunken=True)
    panel.fill(_TRACK.inset(1)._replace(right=_TRACK.left + filled), *look.CHOSEN)
    panel.bevel(Box(-3, -4, 3, _TRACK.height + 3).moved(_TRACK.left + filled, _TRACK.top), look.WHITE, look.DIM)
    areas = panel.footer({button.label: button.action for button in buttons})
    return _Bar(Sign(panel.rgba, (0.5, 0.94)), {button.key: area for button, area in zip(buttons, areas, strict=True)})


def _filled(part: float, whole: float) -> int:
    return round((_TRACK.width - 1) * min(part / whole, 1)) if whole else _TRACK.width - 1


class Rewinder(Dialog):
    """Shows earlier pictures. The game itself goes back only once the player has settled on one.

    Without a `parent` it is driven by a key that is held.
    """

    def __init__(self, game: Game, parent: Dialog | None = None) -> None:
        self.is_held = parent is None
        self._game, self._parent, self._rate = game, parent, game.cartridge.tick_rate
        self._now = self._shown = game.position
        oldest = game.recent_frames.oldest
        self._oldest = self._now if oldest is None else min(oldest, self._now)
        self._wanted = float(self._now)
        self._seconds_held = 0.0
        self._dragging = False

    def run_backwards(self, seconds: float) -> None:
        """Ever faster, so that a short way can be judged and a long one does not take long."""
        self._seconds_held += seconds
        if self._seconds_held > _ACCIDENTAL_PRESS_SECONDS:
            self._show(self._wanted - seconds * self._rate * min(1 + self._seconds_held, _FASTEST_REWIND))

    def play_from_here(self) -> None:
        if self._shown < self._now:
            self._game.go_to(self._shown)

    def handle(self, event: Event) -> Dialog | None:
        match event:
            case _ if is_cancel(event):
                return self._parent
            case KeyDown("enter" | "space"):
                self.play_from_here()
                return None
            case KeyDown("left" | "right" as key) | KeyRepeat("left" | "right" as key) if not self.is_held:
                self._show(self._wanted + _NUDGE_SECONDS * self._rate * (1 if key == "right" else -1))
            case MouseDown("left", x, y) if clicked := self._bar().clicked(x, y):
                self._dragging = clicked == "track"
                return self.handle(MouseMove(x, y) if self._dragging else KeyDown(clicked))
            case MouseMove(x, _) if self._dragging:
                self._show(self._oldest + self._bar().along(x) * (self._now - self._oldest))
            case MouseUp("left"):
                self._dragging = False
        return self

    def sign(self) -> Sign:
        return self._bar().sign

    def _show(self, tick: float) -> None:
        self._wanted = min(max(tick, self._oldest), self._now)
        if self._wanted == self._now:
            self._shown, self.frame = self._now, None
        else:
            self._shown, self.frame = self._game.recent_frames.at(self._wanted)

    def _bar(self) -> _Bar:
        clock = f"{(self._shown - self._now) / self._rate:.1f} s"
        filled = _filled(self._wanted - self._oldest, self._now - self._oldest)
        return _paint("◄◄ Rewind", clock, filled, _HELD_BUTTONS if self.is_held else _REWIND_BUTTONS)


class ReplayBar:
    """A recording takes no input, so all of it is for this."""

    def __init__(self, game: Game) -> None:
        self.paused = self.stopped = False
        self._steps = 0
        """Single ticks that have been asked for, and not yet run."""
        self._game, self._rate = game, game.cartridge.tick_rate
        self._length = game.length
        self._speed = 1
        self._dragged_to: int | None = None

    @property
    def speed(self) -> int:
        return 0 if self.paused or self._dragged_to is not None else self._speed

    def take_steps(self) -> int:
        steps, self._steps = self._steps, 0
        return steps

    def handle(self, event: Event) -> None:
        match event:
            case KeyDown(key) | KeyRepeat("left" | "right" | "period" as key):
                self._press(key)
            case MouseDown("left", x, y) if clicked := self._bar().clicked(x, y):
                if clicked == "track":
                    self._drag(x)
                elif clicked == "up":
                    self._speed = turned(_SPEEDS, self._speed, 1)
                else:
                    self._press(clicked)
            case MouseMove(x, _) if self._dragged_to is not None:
                self._drag(x)
            case MouseUp("left") if self._dragged_to is not None:
                self._game.go_to(self._dragged_to)
                self._dragged_to = None

    def sign(self) -> Sign:
        return self._bar().sign

    def _drag(self, x: float) -> None:
        self._dragged_to = round(self._bar().along(x) * self._length)

    def _press(self, key: str) -> None:
        game = self._game
        if key == "space":
            self.paused = not self.paused
        elif key in ("period", "backspace"):  # the second is a pad's Y
            self.paused, self._steps = True, self._steps + 1
        elif key in ("left", "right"):
            game.go_to(game.position + _JUMP_SECONDS * self._rate * (1 if key == "right" else -1))
        elif key == "home":
            game.go_to(0)
        elif key in ("up", "down"):
            place = _SPEEDS.index(self._speed) + (1 if key == "up" else -1)
            self._speed = _SPEEDS[min(max(place, 0), len(_SPEEDS) - 1)]
        elif key == "t":
            game.take_over()
        elif key == "escape":
            self.stopped = True

    def _bar(self) -> _Bar:
        position = self._game.position if self._dragged_to is None else self._dragged_to
        clock = " / ".join(
            f"{tick // self._rate // 60}:{tick // self._rate % 60:02}" for tick in (position, self._length)
        )
        state = f"Tick {position}" if self.paused else "► Replay" if self._speed == 1 else f"►► x{self._speed}"
        return _paint(state, clock, _filled(position, self._length), _REPLAY_BUTTONS)
