"""conio.h's and bios.h's keyboard, and dos.h's clock and speaker."""

from datetime import datetime, timedelta
from numbers import Real
from typing import NamedTuple

from retro.audio.limits import MAX_HERTZ, MIN_HERTZ
from retro.classic import waiting
from retro.classic.pc.headless import HeadlessPc
from retro.classic.pc.keycodes import bios_word
from retro.classic.program import this_program
from retro.video.arguments import within

_READ, _PEEK, _MODIFIERS = range(3)
_MODIFIER_BITS = {"shift": 0x02, "ctrl": 0x04, "alt": 0x08}
_HEADLESS_START = datetime(1992, 1, 1, 10, 10)


class Time(NamedTuple):
    ti_hour: int
    ti_min: int
    ti_sec: int
    ti_hund: int


def kbhit() -> bool:
    """Whether a key is waiting for `getch`."""
    return waiting.key_is_waiting()


def getch() -> int:
    """Waits for a key and returns its code. A key with no character gives 0, and its scan code the next time."""
    return waiting.read_key()


def bioskey(cmd: int) -> int:
    """With 0, waits for a key and returns 256 times its scan code plus its character.

    With 1, returns the same without waiting or taking the key, or 0 if there is none. With 2, says which of Shift (2),
    Ctrl (4) and Alt (8) are held.
    """
    command = within("cmd", cmd, _READ, _MODIFIERS)
    if command == _READ:
        return bios_word(code) if (code := getch()) else getch() << 8
    if command == _MODIFIERS:
        keys = waiting.poll().state.keys
        return sum(bit for key, bit in _MODIFIER_BITS.items() if key in keys)
    if not kbhit():
        return 0
    codes = this_program().pc.inputs.codes or b"\r"  # a terminal cannot tell what is coming
    return bios_word(codes[0]) if codes[0] else codes[1] << 8


def _number(name: str, value: float) -> float:
    if not isinstance(value, (int, float, Real)):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return float(value)


def delay(milliseconds: float) -> None:
    """Waits."""
    wait = _number("milliseconds", milliseconds)
    waiting.wait(wait if wait > 0 else 0)


def gettime() -> Time:
    """The time of day, to a hundredth of a second. In a headless run it is the program's own, and starts at 10:10."""
    waiting.poll()  # a program may do nothing but watch the clock
    pc = this_program().pc
    now = _HEADLESS_START + timedelta(milliseconds=pc.clock()) if isinstance(pc, HeadlessPc) else datetime.now()
    return Time(now.hour, now.minute, now.second, now.microsecond // 10_000)


def sound(frequency: float) -> None:
    """Sounds the speaker until `nosound`."""
    hertz = _number("frequency", frequency)
    this_program().running().sound(hertz if MIN_HERTZ <= hertz <= MAX_HERTZ else 0)


def nosound() -> None:
    """Silences the speaker."""
    this_program().running().sound(0)
