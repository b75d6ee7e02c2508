"""The inks and ramps. The first sixteen inks are the palette of `vga`, and the ramps are mixed from them there.

Stops placed far beyond 0 and 1 give a pattern that hardly changes with the light.
"""

from dataclasses import replace

from retro import Ink, Ramp

_BLACK, _BROWN, _DARK_GRAY, _GRAY, _WHITE = 0x000000, 0xAA5500, 0x555555, 0xAAAAAA, 0xFFFFFF
_YELLOW, _CYAN, _PINK = 0xFFFF55, 0x55FFFF, 0xFF5555

COLORS: dict[str, Ink | Ramp] = {
    "black": Ink(_BLACK, cga=0, mono=0),
    "white": Ink(_WHITE, cga=3, mono=1),
    "yellow": Ink(0xFFE858, ega=_YELLOW, rgbi=_YELLOW, cga=3, mono=1),
    "cyan": Ink(0x60DCFF, ega=_CYAN, rgbi=_CYAN, cga=1, mono=1),
    "red": Ink(0xD82018, ega=0xFF0000, rgbi=_PINK, cga=2, mono=1),
    "green": Ink(0x109C38, ega=0x00AA00, rgbi=0x00AA00, cga=1, mono=1),
    "blue": Ink(0x2C54E0, ega=0x0055FF, rgbi=0x5555FF, cga=1, mono=1),
    "ash": Ink(0x909090, sixteen=0x848484, ega=_GRAY, rgbi=_GRAY, cga=3, mono=1),
    "gray": Ink(0xA8A8A8, sixteen=0xD8D8D8, ega=_GRAY, rgbi=_GRAY, cga=3, mono=1),
    "dim": Ink(0x545454, ega=_DARK_GRAY, rgbi=_DARK_GRAY, cga=2, mono=1),
    "amber": Ink(0xD49438, ega=0xFFAA00, rgbi=_BROWN, cga=2, mono=1),
    "brown": Ink(0x8C4C20, ega=_BROWN, rgbi=_BROWN, cga=2, mono=1),
    "umber": Ink(0x44220E, ega=0x550000, rgbi=_BLACK, cga=0, mono=0),
    # Three registers for the copper: the grounds, what lies on them, and the thrower's name.
    "slate": Ramp([0x08181A, 0x14342E, 0x2C5448], copper="ground", dither=1, weight=2,
                  sixteen={-1: _BLACK, 0.4: 0x14342E}, ega=[_BLACK], rgbi=[_BLACK], cga=[0], mono=[0]),
    "lacquer": Ramp([0x0C0214, 0x101C58, 0x3068D8], copper="ground", weight=1.5,
                    ega={0: _BLACK, 0.3: 0x000055, 0.8: 0x000055, 1: 0x0055FF},
                    rgbi=[0x0000AA], cga=[0], mono=[0]),
    "gilt": Ramp([0x703008, 0xD49438, 0xFFE858, 0xFFFFFF], copper="trim", weight=0.2,
                 rgbi=[_BROWN, _YELLOW, _YELLOW, _WHITE], cga={0.15: 2, 0.4: 3}, mono=[1]),
    "backswing": Ramp([0x600C0C, 0xD82018, 0xFFA890], copper="trim", weight=0.3,
                      ega=[0x550000, 0xFF0000, 0xFFAA00], rgbi=[0xAA0000, 0xAA0000, _PINK], cga=[2], mono=[1]),
    "foreswing": Ramp([0x101C58, 0x2C54E0, 0x90E0FF], copper="trim", weight=0.3,
                      rgbi=[0x0000AA, 0x5555FF, _CYAN], cga=[1], mono=[0.5]),
    "yellow band": Ramp([0xC87818, 0xFFE858, 0xFFFFD8], copper="band", weight=0.2, sixteen=[0xFFE858],
                        ega=[_YELLOW], rgbi=[_YELLOW], cga=[3], mono=[1]),
    "cyan band": Ramp([0x2080D8, 0x60DCFF, 0xE0FFFF], copper="band", weight=0.2, sixteen=[0x60DCFF],
                      ega=[_CYAN], rgbi=[_CYAN], cga=[1], mono=[1]),
    "silver": Ink(0xD8D8D8, ega=_WHITE, rgbi=_WHITE, cga=3, mono=1),
    "maroon": Ink(0x741410, ega=0xAA0000, rgbi=0xAA0000, cga=2, mono=1),
    "pine": Ink(0x14342E, ega=0x005500, rgbi=_BLACK, cga=0, mono=0),
    "navy": Ink(0x101C58, ega=0x000055, rgbi=0x0000AA, cga=0, mono=0),
    "hand": Ink(_BLACK, cga=0, mono=0),  # The thrower's. Where it is black, it casts no shadow.
    "bubbles": Ramp({0: 0xFFF0B0, 0.12: 0xD49438, 0.88: 0xD49438, 1: 0xFFF0B0}, weight=0.1, dither=0,
                    cga=[2], mono=[0.5]),
    "wood": Ramp([0x080402, 0x44220E, 0x8C4C20, 0xD49438, 0xF8D890], dither=0.8,
                 ega=[_BLACK, 0x550000, _BROWN, 0xFFAA00, _YELLOW],
                 rgbi={0.05: _BLACK, 0.55: _BROWN, 0.75: _BROWN, 1: _YELLOW},
                 cga={0.22: 0, 0.9: 2}, mono={0.22: 0, 0.75: 0.25, 1: 1}),
    "brick": Ramp([0x080202, 0x40140E, 0x80301C, 0xC06434, 0xF0B070], weight=6, dither=0.8,
                  ega=[_BLACK, 0x550000, 0xAA0000, _BROWN, 0xFFAA00],
                  rgbi={0.08: _BLACK, 0.4: 0xAA0000, 0.6: 0xAA0000, 1: _PINK},
                  cga={0.15: 0, 0.7: 2}, mono={0.15: 0, 0.8: 0.375}),
    "velvet": Ramp([0x000008, 0x101C58, 0x2C54E0, 0x80C0FF], weight=0.01, dither=0.8,
                   ega=[_BLACK, 0x000055, 0x0055FF, _CYAN], rgbi=[_BLACK, 0x0000AA, 0x5555FF, _CYAN],
                   cga={0.2: 0, 1.2: 1}, mono={0.2: 0, 1: 0.5}),
    "pale bed": Ramp([0x383838, 0x989898, 0xD4D2CC, 0xF0ECE0, 0xFFFCE8], weight=4, dither=0.7,
                     sixteen={0: 0x545454, 0.2: 0x848484, 0.42: 0xD8D8D8, 0.62: 0xD8D8D8, 1: _WHITE},
                     ega={0.25: _GRAY, 0.45: _WHITE}, rgbi={0.25: _GRAY, 0.45: _WHITE},
                     cga={-9: 0, 10: 3}, mono=[0.5]),
    "dark bed": Ramp([0x242424, 0x606060, 0x7C7C7C, 0x888888, 0x949088], weight=3, dither=0.7,
                     sixteen={0.1: 0x545454, 0.45: 0x848484},
                     ega={0.15: _DARK_GRAY, 0.55: _GRAY}, rgbi={0.15: _DARK_GRAY, 0.35: _GRAY},
                     cga=[0], mono=[0.25]),
    "double": Ramp([0x04200C, 0x085020, 0x0C7C2C, 0x109C38, 0x50D868], weight=1.2,
                   ega=[0x00AA00], rgbi=[0x00AA00], cga=[1], mono=[1]),
    "triple": Ramp([0x280404, 0x741410, 0xB01814, 0xD82018, 0xFF6848], weight=1.2,
                   ega=[0xFF0000], rgbi=[0xAA0000], cga=[2], mono=[0]),
    "rim": Ramp([_BLACK, 0x242424, 0x545454], dither=1, sixteen={0.15: _BLACK, 1.3: 0x545454},
                ega={0.5: _BLACK, 1.5: _DARK_GRAY}, rgbi=[_BLACK], cga=[0], mono=[0]),
    "steel": Ramp([0x101014, 0x545454, 0xA8A8A8, 0xFFFFFF], dither=0.3,
                  rgbi=[_BLACK, _DARK_GRAY, _GRAY, _WHITE], cga={0.3: 0, 0.5: 3}, mono={0.3: 0, 0.5: 1}),
    "wire": Ramp([0x101014, 0x545454, 0xA8A8A8, 0xFFFFFF], dither=0, weight=0.1,
                 ega=[_BLACK, _DARK_GRAY], rgbi=[_BLACK, _DARK_GRAY], cga=[0], mono=[0]),
    "brass": Ramp([0x201004, 0x8C4C20, 0xD49438, 0xFFE858, 0xFFFFFF], weight=2,
                  ega=[_BLACK, _BROWN, 0xFFAA00, _YELLOW, _WHITE], rgbi=[_BLACK, _BROWN, _BROWN, _YELLOW, _WHITE],
                  cga={0: 0, 0.25: 2, 0.6: 3}, mono={0.1: 0, 0.7: 1}),
    "yellow flight": Ramp([0x8C4C20, 0xD49438, 0xFFE858, 0xFFFFFF], weight=0.3, dither=0.3,
                          rgbi={0.35: _BROWN, 0.55: _YELLOW}, cga=[3], mono=[1]),
    "cyan flight": Ramp([0x101C58, 0x2C84E0, 0x60DCFF, 0xFFFFFF], weight=0.3, dither=0.3,
                        rgbi=[0x0000AA, 0x00AAAA, _CYAN, _WHITE], cga={0.1: 0, 0.2: 1}, mono={0.1: 0, 0.2: 1}),
}  # fmt: skip
_RAMPS = {name: ramp for name, ramp in COLORS.items() if isinstance(ramp, Ramp)}


def _reweighted(weights: dict[str, float]) -> dict[str, Ramp]:
    return {name: replace(_RAMPS[name], weight=weight) for name, weight in weights.items()}


_PURE_GRAYS: dict[str, Ink | Ramp] = {
    "pale bed": Ramp([0x383838, 0x989898, 0xD4D4D4, 0xEEEEEE, _WHITE], weight=4, dither=0.5),
    "dark bed": Ramp([0x242424, 0x606060, 0x7C7C7C, 0x888888, 0x949494], weight=3, dither=0.5),
}

MODE_COLORS: dict[str, dict[str, Ink | Ramp]] = {
    # Elsewhere these registers are better spent on wood.
    "vga256": {"bubbles": replace(_RAMPS["bubbles"], cycles=True)},
    # With four bits a gun and so few registers, a warm gray would be speckled pink and green.
    "amiga": _PURE_GRAYS,
    # Only half-brite has a darker twin for every shade. Elsewhere a shadow as large as a hand would blot out the beds.
    "amiga-ehb": {**_PURE_GRAYS, "hand": COLORS["white"]},
    # The slate stays within a step of a register, which the pixel after a letter can take without a fringe.
    "amiga-ham": {"silver": Ink(0x113333), "slate": Ramp([0x0C2828, 0x113333, 0x1C443C])},
}

ROOM = _reweighted({"wood": 5, "brass": 1.2, "brick": 0.01})
STAGE = _reweighted({"velvet": 6, "brass": 6, "brick": 0.01, "pale bed": 0.01, "dark bed": 0.01, "double": 0.01})
"""The weights above are the opening's. The other screens spend the spare registers on what they show."""

SEAT_INKS = ("yellow", "cyan")
"""Of each player's name, ring and flights."""
