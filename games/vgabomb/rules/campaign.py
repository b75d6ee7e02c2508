"""Ten designed positions, each with its own problem. The player has the left gun and the first shot."""

import random
from dataclasses import replace
from enum import IntEnum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from games.vgabomb.rules.ballistics import Aim
from games.vgabomb.rules.gunner import STRENGTHS, Strength
from games.vgabomb.rules.landscapes import ALPS, DESERT, ISLANDS, NIGHT, Landscape, Outline
from games.vgabomb.rules.layout import Layout, Shape
from games.vgabomb.rules.match import Conditions


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Mission(NamedTuple):
    name: str
    briefing: str
    enemy: Strength
    layout: Layout
    conditions: Conditions = Conditions()
    gold: int = 2
    """The most shots that earn gold."""
    winds: tuple[int, int] = (-14, 14)
    """From try to try the wind is anywhere between these, which keep the position's problem what it is."""
    advance: int = 170
    """How far forward of their designed places both guns may be dug in. Wind alone hardly moves a flat shot."""
    keeps_proportions: bool = False
    """Whether the ground is lower when the guns are closer, as a barrel that cannot be raised needs."""

    def varied(self, chance: random.Random, last_wind: int | None = None) -> Layout:
        """The ground for one try, with a wind that is plainly not the last one's."""
        least, most = self.winds
        wind = chance.choice(
            [wind for wind in range(least, most + 1) if last_wind is None or abs(wind - last_wind) > 2]
        )
        advance, layout = chance.randrange(0, self.advance + 1, 5), self.layout
        left, right = layout.left_place + advance, layout.right_place - advance
        size = layout.size * (right - left) // (layout.right_place - layout.left_place)
        layout = replace(layout, size=size) if self.keeps_proportions else layout
        return replace(layout, wind=wind, left_place=left, right_place=right)

    @property
    def silver(self) -> int:
        return 2 * self.gold

    def medal(self, shots: int) -> Medal:
        """For a win in that many shots."""
        return Medal.GOLD if shots <= self.gold else Medal.SILVER if shots <= self.silver else Medal.BRONZE


Shots = Annotated[int, Meta(ge=1, le=10)]


class Best(Struct, frozen=True, omit_defaults=True):
    """The fewest shots in which a position has been won: played straight, and with a load or a rewind."""

    shots: Shots | None = None
    assisted: Shots | None = None

    @property
    def fewest(self) -> int | None:
        return _fewer(self.shots, self.assisted)

    def is_marked(self, mission: Mission) -> bool:
        """Whether only an assisted win has earned the medal."""
        return bool(self.assisted and (not self.shots or mission.medal(self.assisted) > mission.medal(self.shots)))


Progress = tuple[Best, ...]
"""For each position, as far as the last that has been won."""


def _fewer(shots: int | None, others: int | None) -> int | None:
    return min(filter(None, (shots, others)), default=None)


def with_win(progress: Progress, position: int, win: Best) -> Progress:
    """A win from an old slot counts even if the campaign has been started again since, so it can leave a gap."""
    bests = [*progress, *[Best()] * (position + 1 - len(progress))]
    bests[position] = Best(_fewer(bests[position].shots, win.shots), _fewer(bests[position].assisted, win.assisted))
    return tuple(bests)


def _ground(
    landscape: Landscape, left: tuple[int, int], right: tuple[int, int], heights: tuple[int, ...], wind: int = 0
) -> Layout:
    """Each gun's place and elevation, and metres above the plain at even steps from one position to the other."""
    size = max(heights)
    outline = Outline("designed", tuple(height / size for height in heights))
    shape = Shape(landscape, outline, grain=sum(heights), is_designed=True)
    return Layout(left[1], right[1], shape, size, wind, left[0], right[0])


_RECRUIT, _SERGEANT, _VETERAN = STRENGTHS

MISSIONS = (
    Mission(
        "First Blood",
        "A low hill and a green enemy. Fire, see where it falls, and correct the speed.",
        Strength("Cadet", 0.3, 0.8, 420),
        _ground(ALPS, (290, 210), (1310, 210), (0, 25, 80, 150, 215, 250, 195, 160, 85, 30, 0)),
    ),
    Mission(
        "Into the Gale",
        "The wind is full in your face. The higher you lob, the longer it has to push.",
        Strength("Drummer", 0.26, 0.7, 330),
        _ground(ISLANDS, (170, 230), (1430, 230), (0, -90, -200, -160, 40, 190, 230, 90, -150, -200, -90, 0), -20),
        winds=(-20, -8),
    ),
    Mission(
        "High Ground",
        "They hold the mesa. Your shell must still be high when it gets there.",
        _RECRUIT,
        _ground(DESERT, (180, 150), (1390, 560), (0, 10, 30, 150, 150, 130, 100, 60, 30, 20, 130, 120, 70, 40, 0), 5),
    ),
    Mission(
        "The Wall",
        "A butte stands at your muzzle. Fire almost straight up, and let the wind carry it.",
        Strength("Bombardier", 0.2, 0.52, 210),
        _ground(DESERT, (240, 170), (1330, 190), (0, 90, 520, 530, 525, 190, 110, 60, 30, 15, 10, 5, 0, 0, 0), 17),
        winds=(4, 20),
        advance=0,
    ),
    Mission(
        "Damp Powder",
        "The sea got into the stores: 104 is all the speed you have. Few angles will do.",
        Strength("Corporal", 0.18, 0.46, 175),
        _ground(ISLANDS, (180, 250), (1420, 220), (0, -120, -200, 60, 310, 240, -90, -160, 110, -60, -190, 0), 3),
        Conditions(limits=Aim(90, 104)),
        winds=(-2, 12),
    ),
    Mission(
        "The Breach",
        "Your barrel has jammed at 35 degrees or less. Shoot the spire down, then fire through.",
        _SERGEANT,
        _ground(
            ALPS, (200, 240), (1400, 200), (0, 10, 30, 60, 90, 130, 180, 335, 190, 150, 160, 110, 70, 40, 20, 8, 0)
        ),
        Conditions(limits=Aim(35, 200)),
        gold=3,
        winds=(-18, -6),
        advance=115,
        keeps_proportions=True,
    ),
    Mission(
        "Lights Out",
        "It is too dark to read the wind gauge, and the wind keeps shifting. Watch the flags.",
        Strength("Lieutenant", 0.14, 0.34, 120),
        _ground(NIGHT, (210, 220), (1380, 170), (0, 20, 60, 130, 230, 370, 345, 360, 220, 120, 55, 15, 0), -9),
        Conditions(gusts=True, wind_gauge=False),
        gold=3,
    ),
    Mission(
        "Under the Cliff",
        "They shelter under a cliff. Lob high, and the head wind will drop it on them.",
        Strength("Captain", 0.12, 0.28, 95),
        _ground(ALPS, (300, 260), (1180, 170), (0, 15, 40, 80, 130, 200, 250, 330, 400, 500, 590, 380, 0), -16),
        winds=(-20, -6),
        advance=0,
    ),
    Mission(
        "Squalls",
        "The wind changes at every shot. Allow about two of speed for every three of wind.",
        _VETERAN,
        _ground(ISLANDS, (150, 220), (1450, 265), (0, -150, -90, 250, 400, 300, -40, 180, 310, 60, -200, -120, 0), 8),
        Conditions(gusts=True),
        gold=3,
    ),
    Mission(
        "Last Stand",
        "Forty men, so four shots, across the volcano in a rising storm. He seldom misses twice.",
        Strength("General", 0.08, 0.16, 55),
        _ground(NIGHT, (160, 180), (1440, 270), (0, 25, 75, 160, 290, 480, 440, 430, 465, 280, 140, 50, 0), -12),
        Conditions(gusts=True, garrison=40),
        gold=1,
        winds=(-20, 6),
        advance=60,
    ),
)


class Rank(NamedTuple):
    title: str
    points: int
    """The least that earn it, at 1 for a bronze medal, 2 for a silver and 3 for a gold."""


RANKS = (Rank("Major", 0), Rank("Colonel", 17), Rank("General", 24), Rank("Marshal", 30))


def rank_of(progress: Progress) -> str:
    points = sum(mission.medal(best.fewest) for mission, best in zip(MISSIONS, progress, strict=False) if best.fewest)
    return [rank.title for rank in RANKS if points >= rank.points][-1]
