"""The pub's colours. Text and anything that matters keeps to the inks, which have registers in every mode of 16."""

from dataclasses import replace

from retro import Ink, Ramp

_BROWN, _GREY, _DARK_GREY, _YELLOW, _WHITE = 0xAA5500, 0xAAAAAA, 0x555555, 0xFFFF55, 0xFFFFFF

_INKS = {
    "black": Ink(0x000000),
    "white": Ink(0xFFFFFF, cga=3, mono=1),
    "grey": Ink(0x9999AA, ega=_GREY, rgbi=_GREY, cga=1, mono=1),
    "charcoal": Ink(0x222222, ega=_DARK_GREY, rgbi=_DARK_GREY, cga=0, mono=0),
    "cream": Ink(0xEEDDAA, ega=0xFFFFAA, rgbi=_WHITE, cga=3, mono=1),
    "tan": Ink(0xBB7755, ega=0xAA5555, rgbi=_BROWN, cga=2, mono=1),
    "red": Ink(0xDD2222, ega=0xFF0000, rgbi=0xFF5555, cga=2, mono=1),
    "green": Ink(0x22AA44, ega=0x00AA00, rgbi=0x55FF55, cga=1, mono=1),
    "brown": Ink(0x774422, ega=_BROWN, rgbi=_BROWN, cga=2, mono=1),
    "peach": Ink(0xEEAA88, ega=0xFFAAAA, rgbi=_GREY, cga=3, mono=1),
    "yellow": Ink(0xFFDD33, ega=_YELLOW, rgbi=_YELLOW, cga=2, mono=1),
    "sky": Ink(0x77DDFF, ega=0x55FFFF, rgbi=0x55FFFF, cga=1, mono=1),
    "blue": Ink(0x2244BB, ega=0x0000AA, rgbi=0x0000AA, cga=0, mono=0),
    "on ruby": Ink(0xFFFFFF, cga=0, mono=0),
    "trough": Ink(0x000000, ega=_DARK_GREY, rgbi=_DARK_GREY, cga=0, mono=0),
}


def _bar(*colors: int, ega: list[int], rgbi: list[int], cga: int) -> Ramp:
    """Headings, highlights and gauges never share a line, so one register serves them all."""
    return Ramp(colors, copper="bars", dither=0, weight=0.4, ega=ega, rgbi=rgbi, cga=[cga], mono=[1])


_FIREWORKS = (0xFFFFFF, 0xFFFF66, 0xFFCC11, 0xFF7711, 0xFF3333, 0xFF9911, 0xFFEE33)
_WARM = [_WHITE, _YELLOW, _YELLOW, 0xFFAA00, _YELLOW]
_HOT = [_WHITE, _YELLOW, 0xFF5555, _YELLOW] * 2 + [_WHITE]

_BRASS = _bar(0xFFFFFF, 0xFFFFBB, 0xFFEE55, 0xFFCC22, 0xDD7700, 0xFFBB22, 0xFFEE77, ega=_WARM, rgbi=_WARM[:3], cga=3)

GRADIENTS = {
    "brass": _BRASS,
    "painted brass": replace(_BRASS, copper=None, weight=0.01),  # For a heading that has a highlight beside it.
    "fireworks": _bar(*_FIREWORKS, *_FIREWORKS, _WHITE, ega=_HOT, rgbi=_HOT, cga=3),
    "ruby": _bar(0x440000, 0xAA1111, 0xDD2222, 0x991111, 0x330000, ega=[0xAA0000], rgbi=[0xAA0000], cga=2),
    "flame": _bar(0xBB2200, 0xFFDD55, 0xFF8800, 0xCC3300, 0x771100, ega=[0xFF0000], rgbi=[0xFF5555], cga=2),
    "emerald": _bar(0x115522, 0x88FF88, 0x22BB44, 0x117733, 0x003311, ega=[0x00AA00], rgbi=[0x00AA00], cga=1),
}
"""These run from top to bottom. `fireworks` goes round twice, so that any half of it is one whole turn."""

_WALL = {0: 0x080004, 0.25: 0x300810, 0.55: 0x701420, 0.8: 0xA83028, 1: 0xE87040}
_FLOCK = {0: 0x040002, 0.25: 0x1C040C, 0.55: 0x480C1C, 0.8: 0x781820, 1: 0xB04030}

_BACKDROP = {0: 0x000010, 0.3: 0x101458, 0.6: 0x2038B8, 1: 0x58A0FF}
_RAY = {0: 0x000008, 0.3: 0x180830, 0.6: 0x301470, 1: 0x7038C0}

_STAGE = {
    "backdrop": Ramp(
        _BACKDROP,
        copper="wall",
        sixteen={0.15: 0, 0.75: 0x2244BB},
        ega={0.05: 0, 0.35: 0x000055, 0.65: 0x0000AA, 1.1: 0x0055FF},
        rgbi={0.1: 0, 0.55: 0x0000AA, 0.7: 0x0000AA, 1.3: 0x5555FF},
        cga={0.3: 0, 2.2: 1},
        mono={0.35: 0, 0.6: 0.125},
    ),
    "ray": Ramp(
        _RAY,
        copper="flock",
        weight=0.5,
        sixteen={0.3: 0, 1.7: 0x2244BB},
        ega={0.15: 0, 0.7: 0x000055, 1.2: 0x5500AA},
        rgbi={0.3: 0, 1.6: 0x0000AA},
        cga=[0],
        mono=[0],
    ),
}
"""They take the wallpaper's two copper registers, since the stage has no wallpaper."""

_ROOM = {
    "wall": Ramp(
        _WALL,
        copper="wall",
        weight=2,
        sixteen={0.05: 0, 0.5: 0x551111, 1.3: 0xDD2222},
        ega={0.05: 0, 0.45: 0x550000, 0.6: 0x550000, 1: 0xAA0000},
        rgbi={0.15: 0, 0.85: 0xAA0000},
        cga={-0.9: 0, 4.5: 2},
        mono=[0.125],
    ),
    "flock": Ramp(
        _FLOCK,
        copper="flock",
        sixteen={0.2: 0, 0.85: 0x551111},
        ega={0.3: 0, 0.9: 0x550000},
        rgbi=[0],
        cga=[0],
        mono=[0],
    ),
    "ribbon": Ramp([0x220008, 0x661122, 0x330011], dither=0, sixteen=[0x551111], ega=[0], rgbi=[0], cga=[0], mono=[0]),
    "oak": Ramp(
        {0: 0x000000, 0.22: 0x442211, 0.44: 0x774422, 0.62: 0x995533, 0.82: 0xBB7755, 1: 0xE8B880},
        weight=2,
        sixteen={0.32: 0x441111, 0.44: 0x774422, 0.82: 0xBB7755, 1: 0xEEAA88},  # Dark oak is flat, to be written on.
        ega={0: 0, 0.28: 0x550000, 0.6: _BROWN, 1.5: _YELLOW},
        rgbi={0.33: 0, 0.35: _BROWN, 0.7: _BROWN, 1.3: _YELLOW},
        cga={0.33: 0, 0.34: 2},
        mono={0.33: 0, 0.34: 0.5},
    ),
    "slate": Ramp(
        [0x000000, 0x101416, 0x222A2C, 0x3A4648], sixteen=[0x222222], ega=[0], rgbi=[0], cga=[0], mono=[0], weight=3
    ),
}

_WIRE = (0x222228, 0x9999AA, 0xFFFFFF)

_BOARD = {
    "dark bed": Ramp([0x000000, 0x111111, 0x242422, 0x403C38], weight=3, ega=[0], rgbi=[0], cga=[0], mono=[0]),
    "pale bed": Ramp(
        {0: 0x987850, 0.25: 0xBBA070, 0.5: 0xDDC898, 0.75: 0xEEDDAA, 1: 0xFFF4CC},
        weight=4,
        sixteen={-0.4: 0xBB7755, 0.6: 0xEEDDAA},
        ega=[0xFFFFAA],
        rgbi=[_WHITE],
        cga=[3],
        mono=[0.25],  # Dim, so that whatever is in front of the board can be white.
    ),
    "red bed": Ramp(
        [0x660C14, 0xB01820, 0xDD2222, 0xF84838],
        unlike=("dark bed", "pale bed"),
        sixteen=[0xDD2222],
        ega=[0xFF0000],
        rgbi=[0xAA0000],
        cga=[2],
        mono=[0.5],
    ),
    "green bed": Ramp(
        [0x0C4420, 0x188038, 0x22AA44, 0x48CC60],
        unlike=("pale bed", "red bed"),
        sixteen=[0x22AA44],
        ega=[0x00AA00],
        rgbi=[0x00AA00],
        cga=[1],
        mono=[0.75],
    ),
    "wire": Ramp(_WIRE, weight=0.3, ega=[_GREY], rgbi=[_GREY], cga=[3], mono=[1]),
}

_THINGS = {
    "skin": Ramp(
        {0: 0x481410, 0.16: 0x774422, 0.44: 0xBB7755, 0.58: 0xDD9970, 0.72: 0xEEAA88, 0.88: 0xFFCCAA, 1: 0xFFE4C8},
        weight=5,
        ega={0: 0x550000, 0.34: 0xAA5555, 0.62: 0xFFAAAA, 0.8: 0xFFAAAA, 1.1: 0xFFFFAA},
        rgbi={0.05: 0, 0.25: _BROWN, 0.3: _BROWN, 0.98: _WHITE},
        dither=0.9,
        cga={0.1: 0, 0.3: 2, 0.62: 3},
        mono={0.12: 0, 0.52: 1},
    ),
    "metal": Ramp(
        {0: 0x000000, 0.14: 0x222222, 0.36: 0x555566, 0.58: 0x9999AA, 0.8: 0xCCCCDD, 1: 0xFFFFFF},
        ega={0: 0, 0.3: _DARK_GREY, 0.6: _GREY, 0.94: _WHITE},
        rgbi={0: 0, 0.3: _DARK_GREY, 0.6: _GREY, 0.94: _WHITE},
        cga={0.05: 0, 0.3: 1, 0.7: 3},
        mono={0: 0, 0.6: 1},
    ),
    "gold": Ramp(
        {0: 0x000000, 0.12: 0x442211, 0.36: 0x995533, 0.54: 0xEE9911, 0.74: 0xFFDD33, 1: 0xFFFFFF},
        ega={0: 0, 0.26: _BROWN, 0.52: 0xFFAA00, 0.74: _YELLOW, 1: _WHITE},
        rgbi={0: 0, 0.3: _BROWN, 0.7: _YELLOW, 1: _WHITE},
        cga={0.05: 0, 0.3: 2, 0.6: 3},
        mono={0.05: 0, 0.6: 1},
    ),
    "blue team": Ramp(
        {0: 0x000000, 0.2: 0x112266, 0.44: 0x2244BB, 0.7: 0x4477EE, 1: 0x77DDFF},
        rgbi={0: 0, 0.32: 0x0000AA, 0.7: 0x5555FF, 1.04: 0x55FFFF},
        cga={0.15: 0, 0.55: 1, 0.8: 1, 1.1: 3},
        mono={0.2: 0.5, 0.55: 1},
    ),
    "red team": Ramp(
        {0: 0x000000, 0.18: 0x551111, 0.38: 0x991122, 0.62: 0xDD2222, 1: 0xFF9988},
        unlike="blue team",
        rgbi={0: 0, 0.38: 0xAA0000, 0.8: 0xFF5555},
        cga={0.15: 0, 0.55: 2, 0.8: 2, 1.1: 3},
        mono=[0.25, 0.75],
    ),
    "bottle": Ramp(
        {0: 0x000000, 0.24: 0x114422, 0.66: 0x22AA44, 1: 0xE8FFE8},
        weight=0.3,
        rgbi={0.06: 0, 0.56: 0x00AA00, 1.1: _WHITE},
        cga={0.1: 0, 0.5: 1, 1: 3},
    ),
    "foam": Ramp(
        {0.1: 0x774422, 0.48: 0xBBAA77, 0.76: 0xEEDDAA, 0.96: 0xFFFFFF},
        weight=0.3,
        rgbi={0.1: _BROWN, 0.44: _GREY, 0.76: _WHITE},
        cga={0.1: 1, 0.5: 3},
        mono={0: 0.25, 0.5: 1},
    ),
    "ale": Ramp(
        {0: 0x000000, 0.18: 0x551111, 0.44: 0x995522, 0.66: 0xEE9911, 0.92: 0xFFDD33},
        weight=0.5,
        ega={0: 0, 0.18: 0x550000, 0.38: _BROWN, 0.66: 0xFFAA00, 0.92: _YELLOW},
        rgbi={0: 0, 0.4: _BROWN, 0.92: _YELLOW},
        cga={0.1: 0, 0.55: 2, 1.1: 3},
    ),
    "neon": Ramp(
        {0: 0x000000, 0.16: 0x112266, 0.34: 0x2244BB, 0.54: 0x4477EE, 0.74: 0x77DDFF, 0.96: 0xFFFFFF},
        weight=0.3,
        rgbi={0: 0, 0.3: 0x0000AA, 0.55: 0x5555FF, 0.74: 0x55FFFF, 0.96: _WHITE},
        cga={0.3: 0, 0.5: 1, 0.9: 3},
        mono={0.45: 0, 0.55: 1},
    ),
    "graph": Ramp(
        [0x99EEFF, 0x3388EE, 0x2244BB, 0x112266],
        copper="bars",
        weight=0.4,
        ega=[0x55FFFF, 0x0000AA],
        rgbi=[0x55FFFF, 0x5555FF, 0x0000AA],
        cga=[1],
        mono=[0.5],
    ),
    "heat": Ramp(
        [0x2244BB, 0xDD2222, 0xFFDD33, 0xFFFFFF],
        weight=0.2,
        rgbi=[0x0000AA, 0xFF5555, _YELLOW, _WHITE],
        cga={-0.3: 0, 0.3: 1, 0.6: 2, 0.95: 3},
        mono=[0.125, 1],
    ),
}

# The game's own mode has sixteen registers to spare, and they are chosen by eye: weights alone would neglect the quiet
# greys and tans that cover most of the screen. In other modes these inks are black, and so take no register.
_AMIGA_SHADES = {
    f"shade {color:06X}": Ink(color)
    for color in (
        *(0x111111, 0x333333, 0x555566, 0xCCCCDD, 0xDDCC99, 0xBBAA77, 0x991122, 0x117733),
        *(0x551111, 0x442211, 0x995533, 0xFFCCAA, 0xDD9966, 0xEE9911, 0x112266, 0x4477EE),
    )
}

COLORS: dict[str, Ink | Ramp] = {**_INKS, **GRADIENTS, **_ROOM, **_BOARD, **_THINGS, **_STAGE}
COLORS |= dict.fromkeys(_AMIGA_SHADES, _INKS["black"])

_AMIGA_SISAL = {
    "pale bed": Ramp({0: 0xBBAA77, 0.5: 0xDDCC99, 0.75: 0xEEDDAA}, weight=12),
    "dark bed": Ramp([0x000000, 0x111111, 0x222222, 0x333333]),
}
MODE_COLORS: dict[str, dict[str, Ink | Ramp]] = {
    "amiga": {
        **_AMIGA_SHADES,
        **_AMIGA_SISAL,
        "red bed": Ramp({0.15: 0x991122, 0.65: 0xDD2222}),
        "green bed": Ramp({0.25: 0x117733, 0.65: 0x22AA44}),
        "slate": Ramp([0x000000, 0x111111, 0x222222, 0x444444]),
    },
    "amiga-ehb": {**_AMIGA_SISAL},
    # Hold-and-modify can light the wall from the side too, and has better uses for the two registers: the wires' greys.
    "amiga-ham": {
        "wall": Ramp(_WALL, weight=3),
        "flock": Ramp(_FLOCK),
        "backdrop": Ramp(_BACKDROP, weight=0.1),
        "ray": Ramp(_RAY, weight=0.1),
        "wire": Ramp(_WIRE, weight=9),
    },
}
