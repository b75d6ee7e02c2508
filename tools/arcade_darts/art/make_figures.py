"""Poses the players, the caller and the crowd, and writes figures.npz. It takes a few minutes."""

from collections.abc import Callable
from functools import partial

from tools.arcade_darts.art.bodies import Arm, Build, Leg, Look, Pose, figure
from tools.arcade_darts.art.make_plates import write_plates
from tools.arcade_darts.art.solids import Drawing

BUILDS = {"lean": Build(184, 150, 156, 0.9), "square": Build(210, 182, 176, 1.05), "stout": Build(226, 250, 210, 1.2)}
_SLIGHT = Build(162, 126, 160, 0.8)

_UP = Arm((135, 235, -30), (170, 480, -60))
_WIDE = Arm((200, 175, -20), (330, 385, -40), "open")
_ON_HEAD = Arm((185, 185, -50), (-20, 300, -10))
_DARTS_IN_HAND = Arm((55, -280, 20), (-10, -330, -215))
_STANCE = (Leg((135, 515, 50), (190, 110, 170)), Leg((100, 510, -80), (100, 85, -100)))


def _throwing(elbow, wrist, lean, holds) -> Pose:
    return Pose(_DARTS_IN_HAND, Arm(elbow, wrist, holds), _STANCE, yaw=24, lean=lean, sway=lean * 0.6, glance=14)


def _walking(side: int, stride: float) -> Pose:
    """That side's foot is behind."""
    back = Leg((100, 520, 70 * stride - 60 * (1 - stride)), (100, 250 - 70 * stride, 180 + 150 * stride))
    front = Leg((95, 510, -130 * stride), (80, 85, -190 * stride))
    ahead, behind = (Arm((50, -280, 25 + way * 70 * stride), (45, -490, -45 + way * 190 * stride)) for way in (-1, 1))
    return Pose(*(behind, ahead)[::side], (front, back)[::side], yaw=side * -6 * stride, sway=side * -2.5)


PLAYER_POSES = {
    "stand": Pose(_DARTS_IN_HAND, yaw=14, glance=10),
    "aim": _throwing((110, -50, -255), (95, 195, -300), 6, "dart"),
    "cocked": _throwing((110, -40, -255), (50, 175, -130), 5, "dart"),
    "release": _throwing((110, 20, -260), (150, 230, -400), 9, ""),
    "follow": _throwing((105, 80, -255), (190, 190, -470), 10, "open"),
    "cheer": Pose(_UP, _UP, yaw=8, nod=-12),
    "despair": Pose(_ON_HEAD, _ON_HEAD, yaw=10, nod=16, lean=4),
    **{
        f"walk {step}": _walking(side, stride)
        for step, (side, stride) in enumerate(((1, 1), (1, 0.2), (-1, 1), (-1, 0.2)))
    },
}
_LIFT = Arm((60, 265, -30), (-55, 490, -50))

_FANS = {
    "cap": Look(BUILDS["square"], "cap", has_moustache=True),
    "long": Look(_SLIGHT, "long"),
    "bald": Look(BUILDS["stout"], "bald"),
    "curls": Look(BUILDS["lean"], "curls"),
    "bun": Look(_SLIGHT, "bun"),
}


def _fan_poses(number: int) -> dict[str, Pose]:
    """Every other one has a drink."""
    drink = "pint" if number % 2 == 0 else ""
    rest = Arm((45, -280, 0), (-70, -250, -215), drink)
    return {
        "watch": Pose(Arm() if drink else rest._replace(wrist=(-150, -270, -160)), rest),
        "cheer 0": Pose(_UP, _UP._replace(holds=drink), sway=3, nod=-8, mouth=1),
        "cheer 1": Pose(_WIDE, _WIDE._replace(holds=drink or "open"), sway=-3, nod=-4, mouth=0.7),
        "groan": Pose(_ON_HEAD, rest if drink else _ON_HEAD, nod=8, mouth=0.45),
    }


_CALLER = Look(BUILDS["square"], wears_jacket=True, has_moustache=True)
_AT_MOUTH = Arm((60, -240, -130), (-110, -80, -215), "microphone")
CALLER_POSES = {
    "listen": Pose(right=Arm((45, -280, 0), (-80, -300, -200), "microphone"), yaw=196, glance=22),
    "speak 0": Pose(right=_AT_MOUTH, yaw=188, mouth=0.8),
    "speak 1": Pose(right=_AT_MOUTH, yaw=188, mouth=0.25),
    "roar": Pose(Arm((20, 275, -30), (-10, 520, -60), "open"), _AT_MOUTH, yaw=186, nod=-10, lean=-4, mouth=1),
}

NEAR, FAR = 0.235, 0.16
"""Pixels to the millimetre."""
_KNEES, _CHEST = 500, 1330
"""The players and the front row are never seen below these."""


def sittings() -> dict[str, Callable[[], Drawing]]:
    due = {f"caller {name}": partial(figure, _CALLER, pose, FAR) for name, pose in CALLER_POSES.items()}
    for build_name, build in BUILDS.items():
        for name, pose in PLAYER_POSES.items():
            due[f"{build_name} {name}"] = partial(figure, Look(build), pose, NEAR, _KNEES)
    due["square lift"] = partial(figure, Look(BUILDS["square"]), Pose(_LIFT, _LIFT, nod=-10), NEAR, _KNEES)
    for number, (fan, look) in enumerate(_FANS.items()):
        for name, pose in _fan_poses(number).items():
            due[f"{fan} back {name}"] = partial(figure, look, pose._replace(glance=12 * (number % 3 - 1)), NEAR, _CHEST)
            if name != "groan":
                due[f"{fan} front {name}"] = partial(figure, look, pose._replace(yaw=168 + 6 * number), FAR)
    return due


if __name__ == "__main__":
    # Fewer levels of light halve the file, and dither hides the steps.
    write_plates("figures.npz", {name: sitting() for name, sitting in sittings().items()}, levels=25)
