"""A human figure for the ray marcher: its build, its pose, its hair and its clothes.

It is modelled in true millimetres, standing on the origin and facing away from the viewer. Nobody is portrayed.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from games.arcade_darts.art.figures import Part
from games.arcade_darts.layout import Floats
from tools.arcade_darts.art.solids import Distance, Drawing, Solid, blend, common, limb, render, turn

Place = tuple[float, float, float]
Parts = NDArray[np.int64]

_HEAD = np.array([0.0, 1665, -14])
_HIPS = np.array([0.0, 960, 0])


class Build(NamedTuple):
    shoulders: float
    """Half their width. So are the next two."""
    waist: float
    hips: float
    limbs: float
    """As a share of an ordinary thickness."""


class Arm(NamedTuple):
    """From the shoulder, with x outwards on either side."""

    elbow: Place = (45, -285, 25)
    wrist: Place = (50, -530, -45)
    holds: str = ""
    """A key of `_HELD`, or "open" for spread fingers."""


class Leg(NamedTuple):
    knee: Place = (108, 510, -15)
    ankle: Place = (122, 85, 10)


class Pose(NamedTuple):
    left: Arm = Arm()
    right: Arm = Arm()
    legs: tuple[Leg, Leg] = (Leg(), Leg())
    yaw: float = 0
    """In degrees, to the figure's right. At 180 it faces the viewer."""
    lean: float = 0
    """Forwards, from the hips."""
    sway: float = 0
    """To its right, from the hips."""
    nod: float = 0
    glance: float = 0
    mouth: float = 0
    """From 0 for shut to 1 for a roar."""


class Look(NamedTuple):
    build: Build
    hair: str = "short"
    wears_jacket: bool = False
    has_moustache: bool = False


def figure(look: Look, pose: Pose, scale: float, lowest: float = -40) -> Drawing:
    """At `scale` pixels to the millimetre, and cut off below `lowest`. The origin is between the feet."""
    view = turn(1, -pose.yaw) @ turn(0, 5)
    trunk = turn(2, -pose.sway) @ turn(0, -pose.lean)
    neck = np.array([0.0, 1560, 0])
    head = turn(0, -pose.nod) @ turn(1, -pose.glance)

    def to_body(points: Floats) -> Floats:
        return points / scale @ view.T

    def to_trunk(points: Floats) -> Floats:
        return (to_body(points) - _HIPS) @ trunk.T + _HIPS

    def to_head(points: Floats) -> Floats:
        return ((to_trunk(points) - neck) @ head.T + neck - _HEAD) / _HEAD_SIZE

    solids = [
        *(_placed(solid, to_body, scale) for solid in _legs(look, pose)),
        *(_placed(solid, to_trunk, scale) for solid in _trunk(look, pose)),
        *(_placed(solid, to_head, scale * _HEAD_SIZE) for solid in _head(look, pose)),
    ]
    return render(solids, *(round(edge * scale) for edge in (-760, 2300, 960, lowest)), rim=0.3)


_HEAD_SIZE = 1.2
"""A true head would have too few pixels for a face."""


def _placed(solid: Solid, to_model: Callable[[Floats], Floats], scale: float) -> Solid:
    material = solid.material
    return solid._replace(
        distance=lambda points: solid.distance(to_model(points)) * scale,
        material=(lambda points: material(to_model(points))) if callable(material) else material,
    )


def _egg(centre: ArrayLike, radii: ArrayLike) -> Distance:
    sizes = np.asarray(radii, float)

    def distance(points: Floats) -> Floats:
        offset = (points - np.asarray(centre, float)) / sizes
        reach, slope = np.linalg.norm(offset, axis=1), np.linalg.norm(offset / sizes, axis=1)
        outside: Floats = reach * (reach - 1) / (slope + 1e-9)
        return outside

    return distance


def _either(*parts: Distance) -> Distance:
    return lambda points: np.min([part(points) for part in parts], axis=0)


def _tube(start: Floats, end: Floats, start_radius: float, end_radius: float) -> Distance:
    """A limb whose far end is cut square, as a sleeve's is."""
    rod, along = limb(start, end, start_radius, end_radius), (end - start) / np.linalg.norm(end - start)
    return lambda points: common(rod(points), (points - end) @ along)


def _legs(look: Look, pose: Pose) -> list[Solid]:
    girth, cloth, shoes = look.build.limbs, [], []
    for side, leg in zip((-1, 1), pose.legs, strict=True):
        hip, knee, ankle = (np.multiply(joint, (side, 1, 1)) for joint in ((look.build.hips - 88, 900, 8), *leg))
        cloth.append(blend(20, limb(hip, knee, 98 * girth, 70 * girth), limb(knee, ankle, 70 * girth, 55)))
        shoes.append(limb(ankle + np.array([0, -45, 25]), ankle + np.array([side * 30, -52, -150]), 46, 40))
    whole = blend(30, _egg((0, 940, 10), (look.build.hips, 130, 125)), _either(*cloth))

    def creased(points: Floats) -> Floats:
        x, y, _ = points.T
        return whole(points) + 3 * np.sin(y / 24 + np.abs(x) / 30) * np.exp(-(((y - 520) / 130) ** 2))

    return [Solid(Part.TROUSERS, creased, 0.95), Solid(Part.DARK, _either(*shoes), 0.7, 0.6)]


def _trunk(look: Look, pose: Pose) -> list[Solid]:
    shoulders, waist, hips, _ = look.build
    hem = 810 if look.wears_jacket else 880
    body = blend(
        70,
        _egg((0, 1300, 0), (shoulders + 2, 205, 128)),
        _egg((0, 1100, (160 - waist) / 2), (waist, 210, waist * 0.76)),
        _egg((0, 900, 8), (hips + 30, 230, hips * 0.5 + 62)),
        _either(*(limb((0, 1490, 14), (side * shoulders, 1418, 6), 46, 50) for side in (-1, 1))),
    )

    def shirt(points: Floats) -> Floats:
        x, y, z = points.T
        drape = 5 * np.sin(x / 24 - y / 60 + 1.6 * np.sin(y / 90 + x / 130)) * np.clip((1330 - y) / 300, 0, 1)
        spine = 7 * np.exp(-((x / 34) ** 2)) * (z > 0)
        return common(body(points) + drape + spine, hem + 5 * np.sin(x / 45) - y)

    def cut(points: Floats) -> Parts:
        x, y, z = points.T
        aside = np.abs(x)
        if look.wears_jacket:
            opening = np.where(z < 0, (y - 1130) * 0.24 - aside, -99)
            return np.select([opening > 0, opening > -34], [Part.WHITE, Part.TRIM], Part.SHIRT)
        yoke = y - 1385 - 0.12 * aside
        zones = [(yoke > 0), (yoke > -24) | (y < hem + 30), np.abs(aside - waist * 0.66) < waist * 0.16]
        return np.select(zones, [Part.YOKE, Part.TRIM, Part.PANEL], Part.SHIRT)

    def collar(points: Floats) -> Floats:
        height = points @ (0, 1, -0.22)
        return common(limb((0, 1480, 6), (0, 1570, 0), 98, 70)(points), np.abs(height - 1524) - 26)

    solids = [Solid(cut, shirt, 1, 0.12), Solid(Part.WHITE if look.wears_jacket else Part.TRIM, collar, 1.05)]
    if look.wears_jacket:
        wings = (limb((0, 1492, -96), (side * 50, 1492, -92), 10, 24) for side in (-1, 1))
        solids.append(Solid(Part.PANEL, _either(*wings)))
    for side, arm in zip((-1, 1), (pose.left, pose.right), strict=True):
        solids += _arm(look, arm, side)
    return solids


def _arm(look: Look, arm: Arm, side: int) -> list[Solid]:
    girth, shoulder = look.build.limbs, np.array([side * look.build.shoulders, 1412, 6])
    elbow, wrist = (shoulder + np.multiply(joint, (side, 1, 1)) for joint in (arm.elbow, arm.wrist))
    along = (wrist - elbow) / np.linalg.norm(wrist - elbow)
    across = np.cross(along, (0.1, 0.05, 1)) * side
    across /= np.linalg.norm(across)
    palm = wrist + along * 55
    reach, fan = (92, 1.8) if arm.holds == "open" else (42, 1.1)
    fingers = [limb(palm + across * gap, palm + across * gap * fan + along * reach, 16, 13) for gap in (-27, -9, 9, 27)]
    thumb = limb(wrist + along * 25, palm - across * 30 * fan + along * 12, 20, 14)
    bulge = elbow + (wrist - elbow) * 0.25
    flesh = blend(
        14,
        _either(
            limb(shoulder, elbow, 58 * girth, 47 * girth),
            limb(elbow, bulge, 47 * girth, 50 * girth),
            limb(bulge, wrist, 50 * girth, 31),
        ),
        limb(wrist + along * 30, palm, 32, 38),
        _either(thumb, *fingers),
    )
    solids = [Solid(Part.SKIN, flesh), *(_HELD[arm.holds](palm + along * 20) if arm.holds in _HELD else ())]
    if look.wears_jacket:
        sleeve = blend(10, limb(shoulder, elbow, 68, 62), _tube(elbow, wrist - along * 30, 62, 49))
        return [*solids, Solid(Part.SLEEVE, sleeve), Solid(Part.WHITE, _tube(bulge, wrist, 40, 41))]
    cuff = shoulder + (elbow - shoulder) * 0.68

    def cut(points: Floats) -> Parts:
        return np.where(
            (cuff - points) @ (cuff - shoulder) < 26 * np.linalg.norm(cuff - shoulder), Part.TRIM, Part.SLEEVE
        )

    return [*solids, Solid(cut, _tube(shoulder, cuff, 66 * girth, 70 * girth), 1, 0.12)]


def _dart(hand: Floats) -> list[Solid]:
    grip, along = hand + np.array([0, 38, 0]), np.array([0.3, 0.26, -0.92])
    flight = limb(grip - along * 85, grip - along * 150, 9, 27)
    return [Solid(Part.GOLD, limb(grip - along * 80, grip + along * 120, 10, 7), 1.2), Solid(Part.FLIGHT, flight, 1.2)]


def _pint(hand: Floats) -> list[Solid]:
    foot, rim = hand + np.array([0, -60, -45]), hand + np.array([0, 115, -45])
    return [
        Solid(
            lambda points: np.where(points[:, 1] > rim[1] - 42, Part.WHITE, Part.ALE),
            _tube(foot, rim, 44, 58),
            1.2,
            0.4,
        )
    ]


def _microphone(hand: Floats) -> list[Solid]:
    tip = hand + np.array([-25, 105, -5])
    return [
        Solid(Part.DARK, limb(hand + np.array([15, -70, -25]), tip, 15, 19)),
        Solid(Part.WHITE, _egg(tip, (34, 36, 34)), 0.75, 0.5),
    ]


_HELD = {"dart": _dart, "pint": _pint, "microphone": _microphone}


def _head(look: Look, pose: Pose) -> list[Solid]:
    jaw = 14 * pose.mouth
    skull = blend(
        22,
        _egg((0, 14, 4), (76, 86, 92)),
        _egg((0, -44 - jaw, -26), (60, 62, 62)),
        limb((0, -50, 18), (0, -100, 14), 46, 44),
    )
    ears = (_egg((side * 77, -8, 4), (13, 27, 17)) for side in (-1, 1))
    flesh = blend(8, skull, _either(limb((0, 8, -86), (0, -24, -102), 8, 14), *ears))

    def features(points: Floats) -> Parts:
        x, y, z = points.T
        aside, is_front = np.abs(x), z < -40
        mouth = (x / (30 - 5 * pose.mouth)) ** 2 + ((y + 60 + jaw - x * x / 130) / (5.5 + 17 * pose.mouth)) ** 2 < 1
        marks = {
            Part.DARK: (((aside - 31) / 10) ** 2 + ((y - 6) / 10) ** 2 < 1) | mouth,
            Part.HAIR: ((np.abs(aside - 33) < 19) & (np.abs(y - 33 - 5 * pose.mouth + aside / 12) < 5))
            | (look.has_moustache & (aside < 38) & (np.abs(y + 40 + aside / 6) < 9)),
        }
        return np.select([is_front & where for where in marks.values()], list(marks), Part.SKIN)

    return [Solid(features, flesh, 1.05), *_hair(look.hair)]


def _hair(style: str) -> list[Solid]:
    mass = {
        "long": blend(30, _egg((0, 24, 10), (88, 90, 100)), _egg((0, -70, 44), (98, 125, 72))),
        "curls": _egg((0, 30, 12), (100, 98, 110)),
        "bun": blend(8, _egg((0, 22, 8), (83, 88, 99)), _egg((0, 92, 72), (46, 44, 46))),
        "bald": _egg((0, 6, 10), (84, 84, 96)),
    }.get(style, _egg((0, 24, 7), (83, 86, 99)))

    def hair(points: Floats) -> Floats:
        x, y, z = points.T
        if style == "curls":
            texture = 4.5 * np.sin(x / 7.5) * np.sin(y / 7.5) * np.sin(z / 7.5 + 1)
        else:
            texture = 1.7 * np.sin(11 * np.arctan2(x - 14, z) + y / 26)
        hairline = np.interp(
            z, (-90, -52, -22, 22, 60), (58, 48, 14, -260 if style == "long" else 6, -260 if style == "long" else -62)
        )
        cropped = common(mass(points) + texture, (hairline - y) * (0.15 if style == "long" else 0.5))
        return common(cropped, y - 42) if style == "bald" else cropped

    solids = [Solid(Part.HAIR, hair, 0.95, 0.22)]
    if style == "cap":
        crown = blend(14, _egg((0, 74, -4), (94, 46, 112)), _egg((0, 54, -92), (70, 10, 58)))
        solids.append(Solid(Part.TROUSERS, crown, 1.25))
    return solids
