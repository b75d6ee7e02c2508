"""All that one end can say to another, and its limits. None of it is code, a path or a command."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from retro.errors import RetroError
from retro.machine.events import Event, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from retro.machine.keys import HOST_KEYS, KEYS

LARGEST_MESSAGE = 16 << 10
MOST_TICKS, MOST_EVENTS = 64, 512
"""In one message."""
MOST_TICKS_AHEAD = 1200
"""How far a player may run ahead of what the host has seen."""
MOST_TICKS_BEHIND = 8192
"""How much of the game is sent to an end before it has played it."""
MOST_GUESTS = 15
LONGEST_NAME = 16
HOST = 0
"""People are numbered from the host, in the order in which they first came."""

HEARTBEAT_SECONDS, SILENCE_SECONDS = 0.5, 6
"""Every end speaks that often, and a link that has been silent for that long is taken to be broken."""

_GAME_KEYS = KEYS - HOST_KEYS
_POINTER_STEPS = 10_000

Tick = Annotated[int, Meta(ge=0, lt=1 << 31)]
Number = Annotated[int, Meta(ge=0, le=MOST_GUESTS)]
Secret = Annotated[bytes, Meta(min_length=16, max_length=16)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Line = Annotated[str, Meta(max_length=400)]
_Offset = Annotated[int, Meta(ge=0, lt=MOST_TICKS)]
_Place = Annotated[int, Meta(ge=0, le=_POINTER_STEPS)] | Annotated[float, Meta(ge=0, le=1)]
"""A real pointer's place is a whole number of steps, which is a third as long as a script's fraction."""
_Button = Literal["left", "middle", "right"]


class NetworkError(RetroError):
    """The game over the network cannot begin, or cannot go on."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        """What the others may be told. The message may come to have a path of this machine as well."""


class BreachError(Exception):
    """The other end has sent what the rules do not allow."""


class Part(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    def __post_init__(self) -> None:
        if not all(field.isprintable() for field in msgspec.structs.astuple(self) if isinstance(field, str)):
            raise ValueError("text must be printable")


class _Key(Part, frozen=True):
    offset: _Offset
    key: str

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.key not in _GAME_KEYS:
            raise ValueError("no such key reaches a game")


class _KeyDown(_Key, frozen=True, tag=0):
    char: Annotated[str, Meta(max_length=1)]


class _KeyUp(_Key, frozen=True, tag=1):
    interrupted: bool


class _Move(Part, frozen=True, tag=2):
    offset: _Offset
    x: _Place
    y: _Place


class _ButtonDown(Part, frozen=True, tag=3):
    offset: _Offset
    button: _Button


class _ButtonUp(Part, frozen=True, tag=4):
    offset: _Offset
    button: _Button
    interrupted: bool


Input = _KeyDown | _KeyUp | _Move | _ButtonDown | _ButtonUp


def _place(fraction: float) -> int | float:
    fraction = min(max(float(fraction), 0.0), 1.0)
    steps = round(fraction * _POINTER_STEPS)
    return steps if steps / _POINTER_STEPS == fraction else fraction


def _fraction(place: int | float) -> float:
    return place / _POINTER_STEPS if isinstance(place, int) else place


def as_input(offset: int, event: Event) -> Input | None:
    """None for what is not sent: the console's own keys, and the repeats that each machine makes for itself."""
    match event:
        case KeyDown(key, char) if key in _GAME_KEYS:
            return _KeyDown(offset, key, char if len(char) == 1 and char.isprintable() else "")
        case KeyUp(key, interrupted) if key in _GAME_KEYS:
            return _KeyUp(offset, key, interrupted)
        case MouseMove(x, y):
            return _Move(offset, _place(x), _place(y))
        case MouseDown(button) | MouseUp(button):
            name = next(name for name in get_args(_Button) if name == button)
            return _ButtonUp(offset, name, event.interrupted) if type(event) is MouseUp else _ButtonDown(offset, name)
    return None


def as_event(sent: Input) -> Event:
    match sent:
        case _KeyDown():
            return KeyDown(sent.key, sent.char)
        case _KeyUp():
            return KeyUp(sent.key, sent.interrupted)
        case _Move():
            return MouseMove(_fraction(sent.x), _fraction(sent.y))
        case _ButtonDown():
            return MouseDown(sent.button)
        case _ButtonUp():
            return MouseUp(sent.button, interrupted=sent.interrupted)


class Hello(Part, frozen=True, tag=10):
    """A guest's first word. Its form never changes, so that any two releases can tell each other that they differ."""

    secret: Secret
    """The invitation's."""
    edition: Line
    """The release, the cartridge and its revision, in words."""
    token: Secret
    """The same whenever this person comes back to this game."""
    run: Secret
    """The same until their program is started again."""
    name: Name
    tick: Tick
    """They have the game up to there."""


class Goodbye(Part, frozen=True, tag=11):
    """Its form never changes either. With no reason, the other end has simply left."""

    reason: Line = ""


class Ticks(Part, frozen=True, tag=12):
    """Some of the game's ticks, with all their input and the timeline's digest after them. Saved games hold these."""

    first: Tick
    count: Annotated[int, Meta(ge=1, le=MOST_TICKS)]
    digest: Annotated[int, Meta(ge=0, lt=1 << 32)]
    inputs: Annotated[tuple[Input, ...], Meta(max_length=MOST_EVENTS)]

    def __post_init__(self) -> None:
        if any(each.offset >= self.count for each in self.inputs):
            raise ValueError("an input lies outside its ticks")

    @property
    def end(self) -> int:
        return self.first + self.count

    @property
    def has_a_press(self) -> bool:
        return any(isinstance(each, _KeyDown | _ButtonDown) for each in self.inputs)

    def events(self) -> Sequence[Sequence[Event]]:
        """Those of each tick."""
        by_tick: list[list[Event]] = [[] for _ in range(self.count)]
        for each in self.inputs:
            by_tick[each.offset].append(as_event(each))
        return by_tick


class Alive(Part, frozen=True, tag=13):
    """From a player to the referee."""

    tick: Tick
    is_paused: bool


class Drifted(Part, frozen=True, tag=14):
    """From a player whose game is no longer the referee's."""

    tick: Tick


class Clock(Part, frozen=True, tag=15):
    """From the referee to a player."""

    tick: Tick
    """The game has come that far."""
    sent: Tick
    """This player has been sent, or has themselves sent, all that lies before this."""
    allowed: Tick
    """Nobody may play beyond this."""


class Person(Part, frozen=True):
    number: Number
    name: Name
    is_present: bool
    is_paused: bool


class Table(Part, frozen=True, tag=16):
    """From the referee to a player: who is there. A `Clock` comes just before it."""

    you: Number
    has_begun: bool
    people: Annotated[tuple[Person, ...], Meta(max_length=MOST_GUESTS + 1)]
    played_by_host: Annotated[frozenset[Number], Meta(max_length=MOST_GUESTS)]


Message = Hello | Goodbye | Ticks | Alive | Drifted | Clock | Table

encode = msgspec.msgpack.Encoder().encode
_decoder: msgspec.msgpack.Decoder[Message] = msgspec.msgpack.Decoder(Message)


def decode(data: bytes) -> Message:
    if len(data) > LARGEST_MESSAGE:
        raise BreachError(f"a message was larger than {LARGEST_MESSAGE >> 10} KiB")
    try:
        return _decoder.decode(data)
    except (msgspec.MsgspecError, ValueError, RecursionError):  # their words would quote the other end's
        raise BreachError("a message was not understood, or was past a limit") from None
