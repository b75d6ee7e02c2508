"""The hand and its dart, for `make_plates.py`. They are modelled side on, the dart pointing left, and then turned."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from games.arcade_darts.art.plates import Material
from games.arcade_darts.layout import Floats
from tools.arcade_darts.art.solids import Distance, Drawing, Solid, blend, common, limb, render, turn

# Each digit's joints from the palm outwards: thumb, index, middle, ring, little.
_GRIP = np.array(
    [
        [(58, -84, 0), (33, -56, 13), (13, -30, 13), (-5, -11, 8)],
        [(62, -14, -22), (31, 26, -17), (3, 25, -9), (-10, 10, -3)],
        [(60, -10, -41), (21, 37, -38), (-13, 32, -26), (-28, 13, -14)],
        [(60, -13, -59), (29, 39, -60), (-2, 52, -56), (-24, 46, -50)],
        [(62, -20, -74), (48, 26, -80), (30, 49, -82), (12, 61, -81)],
    ],
    float,
)
_OPEN = np.array(
    [
        [(58, -84, 0), (30, -62, 14), (4, -46, 19), (-19, -40, 22)],
        [(62, -14, -22), (25, 19, -17), (-3, 29, -12), (-24, 31, -8)],
        [(60, -10, -41), (21, 30, -40), (-8, 46, -37), (-30, 52, -34)],
        [(60, -13, -59), (32, 35, -62), (9, 58, -62), (-10, 70, -61)],
        [(62, -20, -74), (50, 24, -82), (38, 49, -86), (26, 66, -88)],
    ],
    float,
)
_RADII = ((19, 13.5, 11.5, 9), (13, 10.5, 9, 7.8), (13, 10.5, 9, 7.8), (12, 10, 8.5, 7.4), (11, 9, 7.8, 6.8))
_WRIST = np.array([74.0, -104, -30])
_POINT = np.array([-74.0, 0, 0])
_VIEW = turn(1, -20) @ turn(0, 8) @ turn(2, -20)
_FOREARM = np.array([0.36, -0.92, 0.16])

# For each frame: how far the wrist is cocked back, in degrees, how far the fingers are open, and where the arm is.
FRAMES = {
    "aim": (0, 0.0, (0, 0)),
    "draw": (3, 0.0, (5, -5)),
    "cocked": (7, 0.0, (9, -11)),
    "release": (-12, 0.7, (-6, 4)),
    "follow": (-40, 1.0, (-4, 2)),
}

Placing = Callable[[Floats], Floats]


def hand(frame: str) -> Drawing:
    """The origin is the dart's point while it is aimed."""
    cocked, opened, (right, up) = FRAMES[frame]
    wrist = (_WRIST - _POINT) @ _VIEW + (right, up, 0)
    posture = turn(2, -cocked) @ _VIEW

    def place(points: Floats) -> Floats:
        placed: Floats = (points - _WRIST) @ posture + wrist
        return placed

    digits = place(_GRIP + (_OPEN - _GRIP) * opened)
    solids = [Solid(Material.SKIN, _flesh(digits, wrist)), _thumbnail(digits[0]), *_sleeve(wrist)]
    if not opened:
        solids += _dart(lambda points: (points - wrist) @ posture.T + _WRIST)
    return render(solids, -40, 70, 330, -520)


def lone_dart(size: float, away: float, roll: float, girth: float = 0) -> Drawing:
    """Pointing `away` degrees into the picture, and thickened by `girth` to survive being small.

    The origin is the point.
    """
    posture = turn(0, 15) @ turn(1, -away) @ turn(2, roll)
    solids = [
        solid._replace(distance=_scaled(solid.distance, size, girth))
        for solid in _dart(lambda points: points @ posture.T + _POINT)
    ]
    reach = round(175 * size)
    return render(solids, -reach, reach, reach, -reach)


def _scaled(distance: Distance, size: float, girth: float) -> Distance:
    return lambda points: distance(points / size) * size - girth


def _flesh(digits: Floats, wrist: Floats) -> Distance:
    fingers = [
        blend(2, *(limb(*ends, *sizes) for ends, sizes in zip(pairwise(joints), pairwise(radii), strict=True)))
        for joints, radii in zip(digits, _RADII, strict=True)
    ]
    bones = [limb(wrist * 0.8 + knuckle * 0.2, knuckle, 18, 12.5) for knuckle in digits[1:, 0]]
    web = limb(digits[0, 1], digits[1, 0] * 0.75 + wrist * 0.25, 8, 10)
    ball = limb(digits[0, 0], (digits[0, 1] + digits[1, 0]) / 2, 16, 10)
    palm = blend(12, *bones, web, ball, limb(wrist, wrist + _FOREARM * 90, 23, 28))
    return blend(8, palm, blend(1, *fingers))


def _thumbnail(thumb: Floats) -> Solid:
    along = thumb[3] - thumb[2]
    lift = np.array([-0.5, -0.5, 4.6])
    return Solid(Material.SKIN, limb(thumb[2] + along * 0.62 + lift, thumb[3] + lift, 6, 5.6), 1.22, 0.3)


def _sleeve(wrist: Floats) -> list[Solid]:
    arm = limb(wrist + _FOREARM * 60, wrist + _FOREARM * 460, 33, 50)
    cuff = limb(wrist, wrist + _FOREARM * 100, 29, 31)

    def cloth(points: Floats) -> Floats:
        along = (points - wrist) @ _FOREARM
        folds = 1.5 * np.sin(along / 9 + points[:, 0] / 11 + 2.2 * np.sin(along / 37))
        return common(arm(points) + folds, 62 - along)

    def band(points: Floats) -> Floats:
        return common(cuff(points), 42 - (points - wrist) @ _FOREARM)

    return [Solid(Material.TEAM, cloth, 0.78, 0.16), Solid(Material.METAL, band, 1.2)]


def _dart(to_model: Placing) -> list[Solid]:
    point = limb(_POINT, (-40, 0, 0), 1.1, 1.9)
    body = blend(3, limb((-42, 0, 0), (-28, 0, 0), 2.8, 5), limb((-28, 0, 0), (14, 0, 0), 5, 4.2))
    shaft = limb((14, 0, 0), (66, 0, 0), 2.8, 2)

    def barrel(points: Floats) -> Floats:
        return body(points) + 0.3 * np.sin(points[:, 0] * 1.3)

    def flights(points: Floats) -> Floats:
        along, *across = (points @ turn(0, 30)).T
        reach = np.interp(along, (46, 70, 85, 94), (0, 19, 19, 4))
        vanes = [np.maximum(np.abs(thin) - 0.9, (np.abs(wide) - reach) * 0.5) for thin, wide in (across, across[::-1])]
        return common(np.minimum(*vanes), np.abs(along - 70) - 24)

    def placed(distance: Distance) -> Distance:
        return lambda points: distance(to_model(points))

    return [
        Solid(Material.METAL, placed(point), 1.3),
        Solid(Material.GOLD, placed(barrel), 0.95, 0.4),
        Solid(Material.METAL, placed(shaft), 1.1),
        Solid(Material.TEAM, placed(flights), 1.0),
    ]
