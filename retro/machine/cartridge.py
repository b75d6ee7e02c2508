"""What a program gives the console: a `Cartridge`, which starts the first of its `Scene`s."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING

from retro.draw.inks import Colors, check_colors
from retro.machine.events import BUTTONS, Event, MouseMove
from retro.machine.keys import KEYS, PAD_KEYS, STICK_ACTIONS
from retro.machine.widgets import NameEntry
from retro.video.modes import CGA_PALETTES, find_mode

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from retro.draw.canvas import Canvas
    from retro.machine.console import Console
    from retro.video.pictures import Picture

_SIDES = range(16, 1025)
_MOST_PLAYERS = 8
_DIRECTIONS = ("up", "down", "left", "right")
_PAD_ACTIONS = KEYS | {f"mouse {button}" for button in BUTTONS}


class Scene:
    """One screen of a program."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def update(self, events: Sequence[Event]) -> Scene | None:
        """Runs one tick. Returns the scene that takes over, or None to stay.

        Override this, or else `handle` and `advance`. With those, a scene that takes over gets the rest of the tick.
        """
        scene = self
        for event in events:
            scene = scene.handle(event) or scene
            if self.console.quitting:
                return scene
        return scene.advance() or scene

    def handle(self, event: Event) -> Scene | None:
        """Takes one of the tick's events."""
        return None

    def advance(self) -> Scene | None:
        """Lets the tick's time pass, after its events."""
        return None

    def whose_turn(self) -> int:
        """Who acts in the next tick of a network game: 0 is the host, who also has the menus, and 1 the first guest."""
        return 0

    def wants_text(self) -> bool:
        """Whether the player is typing. Remapped keys then type their own letters, and a phone shows its keyboard.

        It is true while one of the scene's attributes is an unfinished `NameEntry`. Override it for anything else.
        """
        return any(isinstance(value, NameEntry) and not value.is_done for value in vars(self).values())

    def draw(self, canvas: Canvas) -> None:
        """Paints the state, and changes none of it: it may be called in any mode, often or never.

        The canvas comes cleared, with BGI's default styles, the cartridge's colours, and no copper, sprites or fade.
        """


@dataclass(frozen=True, eq=False)
class Cartridge:
    """A program for the console: its first scene, its colours, and what the launcher says of it."""

    title: str
    start: Callable[[Console], Scene]
    """Makes the first scene. A `Scene` class will do."""
    _: KW_ONLY
    mode: str = "vga"
    tick_rate: int = 60
    colors: Colors = field(default_factory=dict)
    """Names, each for an 0xRRGGBB, an `Ink` or a `Ramp`. The first is the background."""
    mode_colors: Mapping[str, Colors] = field(default_factory=dict)
    """Other values for some names, by mode, where the nearest colour is not the best."""
    origin: str = ""
    """A sentence or two for the launcher: who made it, and when."""
    controls: Mapping[str, str] = field(default_factory=dict)
    """Keys and what they do, for the launcher and the help page."""
    gamepad: Mapping[str, str] = field(default_factory=dict)
    """Pad buttons and the keys that they press, where the usual ones do not suit."""
    second_gamepad: Mapping[str, str] = field(default_factory=dict)
    """The same for a second player's pad, whose "up", "down", "left" and "right" can be given keys too."""
    actions: Mapping[str, str] = field(default_factory=dict)
    """Key names, or "mouse left" and its like, and what each does, for the menu's Controls."""
    hears_pauses: bool = field(default=False, kw_only=True)
    """Whether a pause sends an interrupted release of the key "other", even when nothing is held."""
    draws_pointer: bool = False
    """Hides the system's mouse pointer over the picture."""
    prepare: Callable[[Canvas], Iterable[float]] | None = None
    """Fills caches before the first tick, and again for each new mode. It yields its progress, from 0 to 1.

    If it begins with `yield 1`, the rest is left for idle time.
    """
    preview: Callable[[Console], Scene] | None = None
    """A scene that plays by itself, for the launcher. Without one, it shows the first."""
    revision: int = 1
    """Raise it when a change makes old recordings play differently."""
    oldest_revision: int | None = None
    """Recordings from this revision on play by their own rules, which the cartridge finds in `console.revision`."""
    cga: str = "cga1"
    """Which of CGA's four palettes F8 and the launcher offer."""
    size: tuple[int, int] | None = None
    """A width and height of its own, which its canvas then has in every mode. The picture is scaled to the screen."""
    palette: Picture | ArrayLike | None = None
    """A picture, or what `load_palette` returns, whose colours take the registers that `colors` leaves."""
    players: int = 1
    """The most people in one game. Above 1, its scenes say `whose_turn`, and it can be played over a network."""
    in_launcher: bool = True
    """False for a tool, which is then run only by its name."""
    self_contained: bool = False
    """A promise that it keeps no state in global variables, and takes no chance from `random`'s or numpy's own.

    The spare machines for a rewind then share its code and caches, which is quicker and takes less memory.
    """

    def __post_init__(self) -> None:
        for name, function in {"start": self.start, "preview": self.preview, "prepare": self.prepare}.items():
            if not callable(function) and (function is not None or name == "start"):
                raise TypeError(f"{name} must be a class or a function, not {function!r}")
        if type(self.revision) is not int:
            raise TypeError(f"revision must be a whole number, not {self.revision!r}")
        if not isinstance(self.tick_rate, int) or not 1 <= self.tick_rate <= 1000:
            raise ValueError(f"tick_rate must be a whole number from 1 to 1000, not {self.tick_rate!r}")
        for name in ("colors", "mode_colors", "controls", "gamepad", "second_gamepad", "actions"):
            if not isinstance(getattr(self, name), Mapping):
                raise TypeError(f"{name} must be a dict, not {type(getattr(self, name)).__name__}")
        texts = {"title": [self.title], "origin": [self.origin], "controls": [*self.controls, *self.controls.values()]}
        for name, values in texts.items():
            if not all(isinstance(value, str) for value in values):
                raise TypeError(f"{name} must be text")
        if self.oldest_revision is not None and type(self.oldest_revision) is not int:
            raise TypeError(f"oldest_revision must be a whole number, not {self.oldest_revision!r}")
        if type(self.players) is not int or not 1 <= self.players <= _MOST_PLAYERS:
            raise ValueError(f"players must be a whole number from 1 to {_MOST_PLAYERS}, not {self.players!r}")
        if self.cga not in CGA_PALETTES:
            raise ValueError(f"cga must be one of {', '.join(CGA_PALETTES)}, not {self.cga!r}")
        find_mode(self.mode)
        self._check_controls()
        self._check_size()
        self._check_colors()

    def _check_controls(self) -> None:
        for name, buttons in {"gamepad": [*PAD_KEYS], "second_gamepad": [*PAD_KEYS, *_DIRECTIONS]}.items():
            for button, action in getattr(self, name).items():
                if button not in buttons:
                    raise ValueError(f"{name} has {button!r}; the controls are {', '.join(buttons)}")
                if action not in (STICK_ACTIONS if button == "stick" else _PAD_ACTIONS):
                    raise ValueError(f"{name}[{button!r}] cannot be {action!r}")
        for key, text in self.actions.items():
            if key not in _PAD_ACTIONS or not isinstance(text, str):
                raise ValueError(f"actions must be key names or mouse buttons, each with a text, not {key!r}: {text!r}")

    def _check_size(self) -> None:
        sides = self.size if isinstance(self.size, tuple | list) else ()
        is_valid = len(sides) == 2 and all(type(side) is int and side in _SIDES for side in sides)
        if self.size is not None and not is_valid:
            raise ValueError(f"size must be a width and a height from {_SIDES[0]} to {_SIDES[-1]}, not {self.size!r}")

    def _check_colors(self) -> None:
        if self.palette is not None:
            from retro.draw.picture_colors import palette_colors

            palette_colors(self.palette)
        for mode, colors in self.mode_colors.items():
            find_mode(mode)
            if unknown := colors.keys() - self.colors.keys():
                raise ValueError(f"mode_colors[{mode!r}] names {min(unknown)!r}, which is not in colors")
        for colors in (self.colors, *self.mode_colors.values()):
            check_colors(colors, self.colors)


def revision_to_play(cartridge: Cartridge, recorded: int | None) -> int:
    """The recorded revision if the cartridge still has its rules, and otherwise the present one."""
    oldest = cartridge.revision if cartridge.oldest_revision is None else cartridge.oldest_revision
    return recorded if recorded is not None and oldest <= recorded <= cartridge.revision else cartridge.revision


def make_canvas(cartridge: Cartridge, mode: str) -> Canvas:
    # `retro list` loads every cartridge, and draws nothing.
    from retro.draw.canvas import Canvas

    colors: Colors = {**cartridge.colors, **cartridge.mode_colors.get(mode, {})}
    if cartridge.palette is not None:
        from retro.draw.picture_colors import with_palette

        colors = with_palette(colors, cartridge.palette, find_mode(mode))
    if cartridge.size is None:
        return Canvas(mode, colors)
    from retro.draw.fixed_size import FixedCanvas

    return FixedCanvas(find_mode(mode), colors, cartridge.size)


def in_own_picture(cartridge: Cartridge, events: Sequence[Event]) -> Sequence[Event]:
    """With the pointer as fractions of the cartridge's picture, where its `size` leaves borders on the screen."""
    if cartridge.size is None:
        return events
    from retro.draw.fixed_size import with_borders

    def moved(at: float, axis: int) -> float:
        return at if whole[axis] == own[axis] else (at - 0.5) * whole[axis] / own[axis] + 0.5

    own, whole = cartridge.size, with_borders(cartridge.size)
    return [MouseMove(moved(one.x, 0), moved(one.y, 1)) if isinstance(one, MouseMove) else one for one in events]
