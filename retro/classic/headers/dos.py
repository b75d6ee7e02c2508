"""conio.h's keyboard, and dos.h's clock and speaker."""

from numbers import Real

from retro.classic.program import this_program

_AUDIBLE_HERTZ = (19, 20_000)


def kbhit() -> bool:
    """Whether a key is waiting for `getch`."""
    return this_program().running().kbhit()


def getch() -> int:
    """Waits for a key and returns its code. A key with no character gives 0, and its scan code the next time."""
    code = this_program().running().getch()
    this_program().running()
    return code


def _number(name: str, value: float) -> float:
    if not isinstance(value, (int, float, Real)):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return float(value)


def delay(milliseconds: float) -> None:
    """Waits."""
    program, wait = this_program(), _number("milliseconds", milliseconds)
    program.running().delay(wait if wait > 0 else 0)
    program.running()


def sound(frequency: float) -> None:
    """Sounds the speaker until `nosound`."""
    hertz = _number("frequency", frequency)
    this_program().running().sound(hertz if _AUDIBLE_HERTZ[0] <= hertz <= _AUDIBLE_HERTZ[1] else 0)


def nosound() -> None:
    """Silences the speaker."""
    this_program().running().sound(0)
