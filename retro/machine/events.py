"""What a scene's `update` is given. Pointer positions are fractions of the picture, from its top left."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class KeyDown:
    """A key was pressed. `char` is the character that it typed, if any."""

    key: str
    char: str = ""
    shift: bool = False


@dataclass(frozen=True, slots=True)
class KeyRepeat:
    """A key is still held. It is a class of its own so that nothing repeats unless the scene asks for it."""

    key: str
    char: str = ""
    shift: bool = False


@dataclass(frozen=True, slots=True)
class KeyUp:
    """A key was let go. If `interrupted`, the console did that and not the player: for a pause, a menu or a load.

    Either way it equals `KeyUp(key)`.
    """

    key: str
    interrupted: bool = field(default=False, repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class MouseMove:
    """The pointer is now there."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class MouseDown:
    """`button` is "left", "middle" or "right"."""

    button: str
    x: float = 0.5
    y: float = 0.5


@dataclass(frozen=True, slots=True)
class MouseUp:
    """A button was let go. `interrupted` is as for a key."""

    button: str
    x: float = 0.5
    y: float = 0.5
    interrupted: bool = field(default=False, repr=False, compare=False)


Event = KeyDown | KeyRepeat | KeyUp | MouseMove | MouseDown | MouseUp

BUTTONS = ("left", "middle", "right")
