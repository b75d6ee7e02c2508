"""The inks and ramps, and each landscape's own colours for them.

Where a mode has sixteen colours they are picked by eye, and lettered: k is black; z, s, p and h are the sky from zenith
to haze; d, l, t and n the rock and a, b and c the plants, from dark to light; and r, o, y and w are red, orange, yellow
and white. A ramp names the letters that it runs through there.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from retro import Ink, Ramp

SIDE_INKS = ("left", "right")
SIDE_RAMPS = ("scarlet", "gold")
SIDE_BARS = ("left bar", "right bar")

_LETTERS = "kzsphdltnabcroyw"
_STANDARD_SIXTEEN = (
    "000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa 555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff"
)

Stops = Sequence[float] | Mapping[float, float]
_Patterns = tuple[Stops, Stops]
"""A ramp's stops in four colours and in two."""


def _colors(text: str) -> list[int]:
    return [int(color, 16) for color in text.split()]


class _Sixteen(NamedTuple):
    """The colours from z to c."""

    free: str
    ega: str
    """Red, green and blue, each from 0 to 3."""
    rgbi: str
    """Numbers of the standard sixteen."""
    dim: str = "t"
    """The letter for lesser text."""

    def by_kind_of_mode(self) -> dict[str, list[int]]:
        """All sixteen, under the names of `Ramp`'s arguments."""
        ega = [int.from_bytes(0x55 * int(gun) for gun in color) for color in self.ega.split()]
        rgbi = [_colors(_STANDARD_SIXTEEN)[int(number, 16)] for number in self.rgbi.replace(" ", "")]
        return {
            "sixteen": [0, *_colors(self.free), 0xE83C30, 0xF08C20, 0xFCE040, 0xFCFCFC],
            "ega": [0, *ega, 0xFF5555, 0xFFAA00, 0xFFFF55, 0xFFFFFF],
            "rgbi": [0, *rgbi, 0xFF5555, 0xAA5500, 0xFFFF55, 0xFFFFFF],
        }


class _Surface(NamedTuple):
    colors: str
    letters: str
    cga: Stops
    mono: Stops


class Palette:
    """One landscape at one hour."""

    def __init__(self, few: _Sixteen, is_close_up: bool = False, **surfaces: _Surface) -> None:
        self._few, self._surfaces = few, _EVERYWHERE | surfaces
        self._options = _OPTIONS | {name: {"weight": 6, "dither": 0.8} for name in _CLOSE_UP if is_close_up}

    @cached_property
    def close_up(self) -> "Palette":
        """For metal and wood that fill the picture. On the field they are too small to be dithered."""
        return Palette(self._few, is_close_up=True, **self._surfaces | _CLOSE_UP)

    @cached_property
    def colors(self) -> dict[str, Ink | Ramp]:
        """Made when first shown, since checking every palette's ramps would slow the start."""
        kinds = self._few.by_kind_of_mode().items()

        def ink(color: int, letter: str, cga: int, mono: float) -> Ink:
            picked: dict[str, Any] = {kind: colors[_LETTERS.index(letter)] for kind, colors in kinds}
            return Ink(color, cga=cga, mono=mono, **picked)

        def ramp(surface: _Surface, options: dict[str, Any]) -> Ramp:
            places = [_LETTERS.index(letter) for letter in surface.letters]
            picked: dict[str, Any] = {kind: [colors[place] for place in places] for kind, colors in kinds}
            return Ramp(_colors(surface.colors), cga=surface.cga, mono=surface.mono, **options, **picked)

        return {
            "black": ink(0x000000, "k", 0, 0),
            "white": ink(0xFCFCFC, "w", 3, 1),
            "left": ink(0xF04434, "r", 2, 1),
            "right": ink(0xFCE040, "y", 3, 0.5),
            "dim": ink(0xA8A8B8, self._few.dim, 1, 1),
            **{name: ramp(surface, self._options[name]) for name, surface in self._surfaces.items()},
        }


_OPTIONS: dict[str, dict[str, Any]] = {
    "sky": {"weight": 20, "dither": 1, "copper": "back"},
    "cloud": {"weight": 3, "dither": 0.8},
    "distance": {"weight": 4, "dither": 0.9},
    "turf": {"weight": 6, "dither": 0.8},
    "rock": {"weight": 9, "dither": 0.8},
    "cap": {"weight": 2, "dither": 0.8},
    "water": {"weight": 3, "dither": 1, "copper": "back"},
    "surf": {"weight": 0.01, "dither": 0, "cycles": True},
    "flame": {"weight": 0.01, "dither": 0, "cycles": True},
    "fire": {"weight": 0.5},
    "smoke": {"weight": 0.2},
    "iron": {"weight": 0.5, "dither": 0},
    "wood": {"weight": 1.2, "dither": 0},
    "yard": {"weight": 0.1, "dither": 0},
    "scarlet": {"weight": 0.3, "dither": 0},
    "gold": {"weight": 0.3, "dither": 0},
    "sun": {"weight": 0.2},
    "stone": {"weight": 0.3, "dither": 0},
    "silver": {"weight": 0.05, "dither": 0},
    "bronze": {"weight": 0.05, "dither": 0},
    "left bar": {"weight": 0.1, "dither": 0, "copper": "front"},
    "right bar": {"weight": 0.1, "dither": 0, "copper": "front"},
    "plate": {"weight": 0.6, "dither": 0, "copper": "back"},
    "unlit": {"weight": 0.1, "dither": 0},
    "frame": {"weight": 0.6, "dither": 0},
    "glass": {"weight": 2, "dither": 0, "copper": "front"},
    "logo": {"weight": 0.3, "dither": 1, "copper": "front"},
}

_EVERYWHERE = {
    "plate": _Surface("242838 4c546c 8c94ac d0d8e4", "l", [1], [0.5]),
    "unlit": _Surface("303448", "l", {-1: 0, 3: 1}, [0.125]),
    "frame": _Surface("242838 4c546c 8c94ac d0d8e4", "l", [1], [0.5]),
    "glass": _Surface("000008 081030 182858", "k", [0], [0]),
    "logo": _Surface("a01010 e83c30 f08c20 fce040 fcfcd0", "royyw", [2, 2, 3, 3], [0.4, 1, 1]),
    "flame": _Surface("c02000 f87010 fcf080 f89818 c02000", "royor", [2, 3, 2], [1]),
    "fire": _Surface("801808 d83808 f88018 fcd838 fcfcf0", "rroyyw", [2, 2, 3, 3], [0.4, 1, 1]),
    "smoke": _Surface("101014 484450 a8a4a8 fcfcfc", "kdltw", [0, 3], [0, 1]),
    "iron": _Surface("080810 303448 687088 b8c0d0 fcfcfc", "kdltw", [0, 3, 3, 3], [0, 1, 1, 1]),
    "wood": _Surface("301808 804820 c88840 f0d8a8", "dlton", [0, 0, 2, 3, 3], [0, 0, 1, 1]),
    "scarlet": _Surface("500c10 b02020 f04434 fc9878", "drrr", [0, 2, 2, 2], [1]),
    "gold": _Surface("684008 d09818 fce040 fcfcc0", "dooyy", [0, 2, 3, 3, 3], [1]),
    "sun": _Surface("fcf8e8 fcfcfc", "w", [3], [1]),
    "stone": _Surface("202028 585460 989088 d8d0c0", "kdltn", [0, 0, 1, 1, 1], [0, 0, 1, 1]),
    "silver": _Surface("303448 8890a8 d0d8e4 fcfcfc", "dlltww", [0, 1, 1, 3], [1]),
    "bronze": _Surface("401808 984818 d88038 f8c080", "ddrooy", [0, 2, 2, 2], [1]),
    "left bar": _Surface("b82420 f04434 fca080", "r", [2], [1]),
    "right bar": _Surface("d09010 fce040 fcfcc8", "y", [3], [1]),
}
_CLOSE_UP = {
    "iron": _Surface("080810 303448 687088 b8c0d0 fcfcfc", "kdltw", {0.1: 0, 0.95: 3}, {0.1: 0, 0.95: 1}),
    "wood": _Surface("201004 703818 b87838 f0d098", "kkoy", {0.15: 0, 0.7: 2, 1.2: 3}, {0.2: 0, 1.2: 1}),
    "scarlet": _Surface("400810 a81818 f04434 fcd0c0", "krrw", {0: 0, 0.45: 2, 0.8: 2, 1.2: 3}, [0, 0.75]),
    "gold": _Surface("503008 c08818 fce040 fcfce0", "koyw", [0, 2, 3, 3], [0, 1, 1]),
    "silver": _Surface("303448 8890a8 d0d8e4 fcfcfc", "dthww", [0, 1, 3], [0.1, 1, 1]),
}

_DAY_SKY: _Patterns = [0], [0]
_CLOUD: _Patterns = [0, 3, 3], [0.2, 0.5, 1, 1]
_DISTANCE: _Patterns = [0], [0]
_TURF: _Patterns = {0.15: 0, 0.55: 1, 0.85: 1, 1.3: 3}, {0.42: 0, 1: 0.5}
_ROCK: _Patterns = {0.15: 0, 0.5: 2, 0.7: 2, 1.1: 3}, {0.1: 0, 0.85: 1}
_SNOW: _Patterns = {0: 0, 0.65: 3}, [0.25, 0.5, 1, 1]
_WATER: _Patterns = [0], [0]
_SURF: _Patterns = [1, 3, 1], [1]

NOON = Palette(
    _Sixteen(
        "1c3c94 4478cc 8cb8e8 dce4ec 2c283c 585468 a08c7c d8bc90 14402c 38782c 84ac3c",
        "012 123 223 233 001 111 222 332 010 020 231",
        "19bf 0877 02a",
    ),
    sky=_Surface("10308c 2c60c4 609ce4 a8d0f4 e4f0f8 fcfcfc", "zsphw", *_DAY_SKY),
    cloud=_Surface("6890cc 98b0dc d0dcf0 fcfcfc", "sphw", *_CLOUD),
    distance=_Surface("183860 40689c 7ca4d0 b4d0ec e4f0f8", "zzsph", *_DISTANCE),
    turf=_Surface("041818 103c28 2c6c28 60982c b4c850", "kaabbc", *_TURF),
    rock=_Surface("101428 343854 6c6468 ac9478 e8d0a0", "kdltnn", *_ROCK),
    cap=_Surface("283868 5070b0 98b4e0 e4ecf8 fcfcfc", "dzphww", *_SNOW),
    yard=_Surface("386428 8c9040", "b", [0], [0]),
    water=_Surface("0c3070 2868b0 68b0e0", "zs", *_WATER),
    surf=_Surface("3078c0 4890d0 e4f4fc 4890d0 3078c0", "sphps", *_SURF),
)
DAWN = Palette(
    _Sixteen(
        "28346c 6870ac c4a0b8 fcdcb0 2c2840 544464 a07470 dca474 183834 40703c 98ac50",
        "012 112 223 332 001 111 211 321 010 121 221",
        "197f 0877 02a",
    ),
    sky=_Surface("1c2864 48589c 9488bc e4b0b8 fcdcb0 fcf8e0", "zsphw", *_DAY_SKY),
    cloud=_Surface("6c68a4 b890b4 f8c8b4 fcf4e0", "sphw", *_CLOUD),
    distance=_Surface("242858 4c508c 8880b0 c8a8c0 f8d8bc", "zzsph", *_DISTANCE),
    turf=_Surface("081420 143438 346440 789844 d0c868", "kaabbc", *_TURF),
    rock=_Surface("141028 3c3458 785868 c08870 fcc890", "kdltnn", *_ROCK),
    cap=_Surface("30306c 6868ac c0a4c8 fcdcc8 fcf8ec", "dzphhw", *_SNOW),
    yard=_Surface("385c38 948c50", "b", [0], [0]),
    water=_Surface("283470 7878b0 e0b8c0", "zsp", *_WATER),
    surf=_Surface("7878b0 a090b8 fcecd0 a090b8 7878b0", "sphps", *_SURF),
)
SUNSET = Palette(
    _Sixteen(
        "201850 6c3c80 d0687c fcbc78 281c34 54405c b47c68 f4b880 1c3028 486028 a49c38",
        "001 102 212 321 001 101 211 321 010 110 220",
        "15ce 0877 022",
        dim="n",
    ),
    sky=_Surface("100c40 442878 a04488 f07868 fcbc68 fcf4c0", "zsphy", {0.4: 0, 0.85: 2, 1.1: 3}, _DAY_SKY[1]),
    cloud=_Surface("502c70 a84c80 f89070 fce8b0", "sphw", [2, 2, 3, 3], _CLOUD[1]),
    distance=_Surface("20143c 4c2868 8c4480 d8707c fcb478", "zzsph", *_DISTANCE),
    turf=_Surface("080c18 182828 3c4c24 7c7c28 d0b040", "kaabbc", *_TURF),
    rock=_Surface("100c20 38284c 784858 c87858 fcc078", "kdltnn", *_ROCK),
    cap=_Surface("30205c 6c4890 d080a0 fcc8a0 fcf4d8", "dsphhw", *_SNOW),
    yard=_Surface("384420 8c7038", "b", [0], [0]),
    water=_Surface("301c5c 904080 f08868", "zsp", *_WATER),
    surf=_Surface("984480 c06078 fce4a0 c06078 984480", "sphps", [2, 3, 2], _SURF[1]),
)
DESERT = Palette(
    _Sixteen(
        "205c88 58a0a8 c0c8a4 fce4a8 381c2c 7c3830 c46838 eca860 284024 946840 d4b070",
        "012 122 222 332 100 200 210 320 010 211 321",
        "93be 04ce 086",
        dim="p",
    ),
    sky=_Surface("144c84 3888a8 84bcb8 dcd8ac fcdc98 fcfcec", "zsphw", *_DAY_SKY),
    cloud=_Surface("78a0b0 c8bcb0 fce4c0 fcfcf0", "sphw", *_CLOUD),
    distance=_Surface("583850 90606c c49080 e8bc94 fcdca0", "dlbch", *_DISTANCE),
    turf=_Surface(
        "382030 7c4838 b87c48 e0ac64 fcdc94", "dlbcch", {0.05: 0, 0.35: 2, 0.72: 2, 1.1: 3}, {0.3: 0, 1: 0.5}
    ),
    rock=_Surface("200c20 542030 983c28 d8702c fcb868", "kdltnn", *_ROCK),
    cap=_Surface("0c2014 28502c 5c8838 a8c060", "kaas", [0, 1, 1], [0, 1, 1]),
    yard=_Surface("885434 b88450", "b", [0], [0]),
    water=_Surface("104858 2c8890 98d0b8", "zs", *_WATER),
    surf=_Surface("389098 58a8a8 fcf8d8 58a8a8 389098", "sphps", *_SURF),
)
ISLANDS = Palette(
    _Sixteen(
        "10409c 2888d4 78d0e8 dcf4f4 24303c 5c6468 a4a08c ece0b0 0c482c 288c34 90c840",
        "012 023 133 233 001 111 222 332 010 020 231",
        "19bf 0877 02a",
    ),
    sky=_Surface("0c48b8 1c80dc 50b8f0 a0e0f8 e0f8f8 fcfcfc", "zsphw", *_DAY_SKY),
    cloud=_Surface("60a0d8 9cc4e8 dcecf8 fcfcfc", "sphw", *_CLOUD),
    distance=_Surface("083050 1c6084 58a0c0 a0d4e8 e0f8f8", "azsph", *_DISTANCE),
    turf=_Surface("041c1c 0c482c 208030 60b030 c0dc58", "kaabbc", *_TURF),
    rock=_Surface("101c2c 384858 788080 c0b89c f8f0d0", "kdltnw", *_ROCK),
    cap=_Surface("686058 b8a478 f0dca0 fcf8d8", "ltnn", [2, 3, 3], [0.5, 1, 1]),
    yard=_Surface("287830 80a040", "b", [0], [0]),
    water=_Surface("041c5c 0848a0 1080c8 48c0d8 b0ecf0", "zzsp", *_WATER),
    surf=_Surface("1888c8 38b8d0 fcfcfc 70d8e0 1888c8", "spwps", *_SURF),
)
NIGHT = Palette(
    _Sixteen(
        "080c2c 1c2460 48387c 983c48 101830 30406c 7c90bc c4d4ec 082028 184448 501828",
        "001 002 102 201 001 111 112 223 000 011 100",
        "0154 0877 014",
        dim="n",
    ),
    sky=_Surface("000008 080c30 182460 44307c a03c48 f88838", "kzspho", {0.62: 0, 1.1: 2}, {0.55: 0, 1: 0.375}),
    cloud=_Surface("101844 202c60 485890", "ssl", {0.3: 0, 1.4: 1}, [0, 0.25]),
    sun=_Surface("283468 8094c0 f0f4fc", "ltw", [0, 1, 3], [0.25, 1]),
    distance=_Surface("000410 081028 141c48 283068 50508c", "kkzsp", *_DISTANCE),
    turf=_Surface("000408 041820 103438 285c58 589080", "kaabbl", {0.3: 0, 1.3: 1}, {0.45: 0, 1: 0.25}),
    rock=_Surface("000008 0c1430 283860 5870a0 a8bce0", "kdllt", {0.15: 0, 0.75: 1, 1.3: 3}, {0.15: 0, 1: 0.875}),
    cap=_Surface("100818 481020 982018 e85818", "dchr", [0, 2], [0, 0, 0.25]),
    yard=_Surface("143838 60583c", "b", [0], [0]),
    water=_Surface("040820 142058 384888", "zs", [0], [0]),
    surf=_Surface("182860 283c78 c8d8f4 283c78 182860", "sltls", [0, 1, 3, 1, 0], [1]),
)
