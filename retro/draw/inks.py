"""What a cartridge says about its colours. `scheme.py` works out what each mode can afford of them."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

Stops = Sequence[float] | Mapping[float, float]
"""Values from one end of a ramp to the other: evenly spaced, or by their places from 0 to 1."""

_HIGHEST = {"colors": 0xFFFFFF, "sixteen": 0xFFFFFF, "ega": 0xFFFFFF, "rgbi": 0xFFFFFF, "cga": 3, "mono": 1}


@dataclass(frozen=True, eq=False)
class Ink:
    """One colour, 0xRRGGBB, with what it must stand out from and what it becomes where colours are few."""

    color: int
    _: KW_ONLY
    unlike: str | Sequence[str] = ()
    """Names of other inks and ramps that every mode must tell it from."""
    sixteen: int | None = None
    """Its colour where there are sixteen registers of fine colours: vga, and the Amiga's hires, lace and HAM."""
    ega: int | None = None
    """Its colour among EGA's 64."""
    rgbi: int | None = None
    """Its colour among the fixed sixteen of the 200-line modes."""
    cga: int | tuple[int, int] | None = None
    """Its index in CGA's four colours, or two that it is a chequer of."""
    mono: float | None = None
    """The share of dots that it lights in two colours."""

    def __post_init__(self) -> None:
        as_ramp(self)  # which checks it


@dataclass(frozen=True, eq=False)
class Ramp:
    """A run of shades, usually from dark to light. Art picks among them with a number from 0 to 1."""

    colors: Stops
    _: KW_ONLY
    weight: float = 1
    """Its claim on the registers that the inks leave over."""
    dither: float = 0.6
    """How much of the way between two shades is dithered. At 0 they are plain bands."""
    copper: str | None = None
    """On an Amiga its gradients run in a register of this name. Ramps that never share a row may share one."""
    cycles: bool = False
    """It is a loop with registers of its own, where the mode has enough, for `Canvas.cycle` to turn."""
    unlike: str | Sequence[str] = ()
    sixteen: Stops | None = None
    ega: Stops | None = None
    rgbi: Stops | None = None
    cga: Stops | None = None
    mono: Stops | None = None
    """These six are as an `Ink`'s. Given stops are the only colours that the ramp uses in those modes."""

    def __post_init__(self) -> None:
        if not self.weight > 0:
            raise ValueError(f"weight must be above 0, not {self.weight!r}")
        if not 0 <= self.dither <= 1:
            raise ValueError(f"dither must be from 0 to 1, not {self.dither!r}")
        for name, highest in _HIGHEST.items():
            if (stops := getattr(self, name)) is not None or name == "colors":
                _check_stops(name, stops, highest)


Colors = Mapping[str, int | Ink | Ramp]


@functools.lru_cache(maxsize=1024)
def as_ramp(color: int | Ink | Ramp) -> Ramp:
    """An ink is a ramp of one shade."""
    if isinstance(color, Ramp):
        return color
    if not isinstance(color, Ink):
        return Ramp([int(color)])
    choices = {name: getattr(color, name) for name in _HIGHEST if name != "colors"}
    stops: dict[str, Any] = {name: one if isinstance(one, tuple | None) else [one] for name, one in choices.items()}
    return Ramp([color.color], unlike=color.unlike, **stops)


def placed(stops: Stops) -> list[tuple[float, float]]:
    """Each stop's place and value, in order."""
    if isinstance(stops, Mapping):
        return sorted(stops.items())
    last = max(len(stops) - 1, 1)
    return [(number / last, value) for number, value in enumerate(stops)]


def rivals(color: int | Ink | Ramp) -> Sequence[str]:
    unlike = color.unlike if isinstance(color, Ink | Ramp) else ()
    return [unlike] if isinstance(unlike, str) else unlike


def check_colors(colors: Colors, known: Colors) -> None:
    """`known` has all the names that may be referred to."""
    for name, color in colors.items():
        if not isinstance(color, Ink | Ramp) and not (isinstance(color, int) and 0 <= color <= 0xFFFFFF):
            raise ValueError(f"the colour {name!r} must be a number like 0xRRGGBB, an Ink or a Ramp, not {color!r}")
        if unknown := set(rivals(color)) - known.keys():
            raise ValueError(f"the colour {name!r} is to be unlike {min(unknown)!r}, which is not in colors")


def _check_stops(name: str, stops: Stops, highest: int) -> None:
    if isinstance(stops, str) or not isinstance(stops, Sequence | Mapping) or not stops:
        raise TypeError(f"{name} must be a list of one or more stops, or a dict of them by place, not {stops!r}")
    for _, value in placed(stops):
        if not isinstance(value, (int, float) if name == "mono" else int) or not 0 <= value <= highest:
            wanted = {"cga": "whole numbers from 0 to 3", "mono": "numbers from 0 to 1"}.get(name, "0xRRGGBB")
            raise ValueError(f"{name} takes {wanted}, not {value!r}")
