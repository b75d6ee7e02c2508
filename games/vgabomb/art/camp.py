"""A gun position: the gun, its flag, its tent and its men."""

import math

import numpy as np

from games.vgabomb.art import figures
from games.vgabomb.art.palette import SIDE_INKS, SIDE_RAMPS
from games.vgabomb.art.view import View
from games.vgabomb.rules.ballistics import BARREL_LENGTH, PIVOT_HEIGHT, bearing
from games.vgabomb.rules.field import POSITION_REACH, Point, Side
from games.vgabomb.rules.layout import STRONGEST_WIND
from games.vgabomb.rules.match import DESERTERS_A_SHOT
from retro import Bob, Canvas, clouds, grain

_HERE = Point(0, 0)
_WHEEL = 23
_SPOKES = ((1, 0), (0.71, 0.71), (0, 1), (-0.71, 0.71))
_BARREL = np.array(
    ((-27, 3), (-21, 10.5), (8, 9.5), (BARREL_LENGTH - 9, 6), (BARREL_LENGTH - 7, 8), (BARREL_LENGTH, 8))
)
"""Metres from the pivot, and half the thickness there."""
_POLE = 112
_RIPPLES = 8
_RIPPLE_TICKS = 6
_RUNNING_SPEED = 2.8
_OUT_OF_SIGHT = 380


def _near(gun: Point, side: Side, forward: float, up: float) -> Point:
    return Point(gun.x + side.facing * forward, gun.y + up)


def paint_camp(view: View, gun: Point, side: Side) -> None:
    """The parts that never move."""
    canvas = view.canvas
    view.put(canvas.cached(_yard), _near(gun, side, -16, -10))
    canvas.shadow(canvas.cached(_ground_shadow, 74), *view.pixel(gun.x + 12 - 6 * side.facing, gun.y - 25))
    canvas.shadow(canvas.cached(_ground_shadow, 44), *view.pixel(gun.x - side.facing * 92 + 20, gun.y - 69))
    view.put(canvas.cached(_rampart), _near(gun, side, -6, 0))
    figures.stand(view, figures.TENT, _near(gun, side, -92, -68), side)


def _yard(canvas: Canvas) -> Bob:
    """Trodden ground, against which the men can be seen."""
    view = View(canvas)
    xs, ys = np.linspace(-1, 1, round(260 * view.across)), np.linspace(-0.9, 1, round(84 * view.down))[:, None]
    ragged = clouds(9 * xs, 5 * ys)
    from_middle = xs * xs * xs * xs + ys * ys * ys * ys + 0.4 * ragged
    light = 0.85 + 0.5 * ragged - 1.1 * from_middle
    return canvas.shade("yard", light, cover=3 * (0.85 - from_middle), still=True).anchored(len(xs) // 2, 0)


def _rampart(canvas: Canvas) -> Bob:
    """Courses of stone under the gun, placed by the middle of their top."""
    view = View(canvas)
    rows, columns = np.ogrid[: round(23 * view.down), : round(146 * view.across)]
    course, length = 1 + canvas.dot[1], round(18 * view.across)
    along = columns + rows // course * (length // 2)
    is_joint = (along % length == 0) | (view.is_fine & (rows % course == course - 1))
    light = np.where(rows == 0, 0.95, 0.66 + 0.3 * grain(along // length, rows // course) - 0.3 * is_joint)
    wall = canvas.shade("stone", light, cover=np.minimum(columns, columns[:, ::-1]) >= (len(rows) - rows) // 3)
    return wall.anchored(columns.size // 2, 0)


def _ground_shadow(canvas: Canvas, reach: int) -> Bob:
    view = View(canvas)
    xs, ys = np.linspace(-1, 1, round(2 * reach * view.across)), np.linspace(-0.8, 0.8, round(14 * view.down))[:, None]
    return canvas.shade("black", 0, cover=xs * xs + ys * ys < 1).anchored(len(xs) // 2, len(ys) // 2)


def draw_gun(view: View, gun: Point, side: Side, angle: int, recoil: int = 0) -> None:
    canvas, along = view.canvas, bearing(side, angle)
    view.put(canvas.cached(_barrel, side, angle), (gun.x - along.x * recoil, gun.y + PIVOT_HEIGHT - along.y * recoil))
    view.put(canvas.bob(_paint_carriage, side), gun)


def _barrel(canvas: Canvas, side: Side, angle: int) -> Bob:
    """An iron cylinder with brass bands, placed by its pivot."""
    view = View(canvas, for_bob=True)
    box, along = view.around(_HERE, BARREL_LENGTH + 6, BARREL_LENGTH + 6), bearing(side, angle)
    xs, ys = view.grid(box)
    # Rounding keeps a last bit of a sine, which differs between platforms, out of the picture.
    ahead, up = round(along.x, 4), round(along.y, 4)
    length, offset = xs * ahead + ys * up, (ys * ahead - xs * up) * side.facing
    across = offset / np.interp(length, _BARREL[:, 0], _BARREL[:, 1], left=0.01, right=0.01)
    gleam = 1 - np.abs(across - 0.4)
    is_band = (np.abs(length - 10) < 2.6) | (length > BARREL_LENGTH - 6)
    light = 0.2 + 0.62 * np.maximum(gleam, 0) * np.abs(gleam) + 0.3 * is_band
    x, y = view.pixel(*_HERE)
    barrel = canvas.shade(("iron", "wood"), light, is_band, cover=np.abs(across) < 1)
    return barrel.anchored(x - box.left, y - box.top).outlined(canvas.ink["black"])


def _paint_carriage(canvas: Canvas, side: Side) -> None:
    view, black = View(canvas, for_bob=True), canvas.ink["black"]
    trail = ((6, 36), (-10, 36), (-40, 12), (-56, 10), (-56, 0), (-36, 0), (6, 18))
    view.polygon((_near(_HERE, side, *corner) for corner in trail), canvas.ink[SIDE_INKS[side]], black)
    hub, rim = _near(_HERE, side, 2, _WHEEL - 2), _WHEEL - 1 / view.down
    view.disc(*hub, _WHEEL, black)
    for across, up in _SPOKES if view.is_fine else _SPOKES[::2]:
        start, end = ((hub.x + way * across * rim, hub.y + way * up * rim) for way in (-1, 1))
        view.line(start, end, canvas.tone("wood", 0.7))
    view.ring(*hub, rim, canvas.tone("wood", 0.7))
    view.ring(*hub, rim, canvas.tone("wood", 1), 50, 220)
    view.disc(*hub, 4 if view.is_fine else 0, canvas.ink[SIDE_INKS[side]])
    figures.stand(view, figures.SANDBAGS, _near(_HERE, side, 46, -1))


def paint_wreck(canvas: Canvas, side: Side) -> None:
    view, black = View(canvas, for_bob=True), canvas.ink["black"]

    def shape(ink: int, outline: int | None, *corners: tuple[float, float]) -> None:
        view.polygon((_near(_HERE, side, *corner) for corner in corners), ink, outline)

    shape(canvas.tone("smoke", 0.2), None, (-76, 0), (70, 0), (84, -12), (56, -30), (10, -24), (-30, -34), (-84, -16))
    shape(black, None, (-50, 0), (48, 0), (56, -10), (20, -18), (-46, -16))
    shape(canvas.tone("iron", 0.5), black, (-22, -4), (-16, 12), (34, 24), (40, 14), (52, 12), (46, 2), (30, 10))
    shape(canvas.ink[SIDE_INKS[side]], black, (-62, -4), (-44, 18), (-38, 8), (-32, 12), (-46, -6))
    view.ring(*_near(_HERE, side, -10, -4), _WHEEL, black, 20, 170)
    view.ring(*_near(_HERE, side, -10, -4), _WHEEL - 3, canvas.tone("wood", 0.7), 20, 170)
    figures.stand(view, figures.SANDBAGS, _near(_HERE, side, 72, -14))


def draw_flag(view: View, gun: Point, side: Side, wind: int, tick: int, is_white: bool = False) -> None:
    draw_colours(view, _near(gun, side, -POSITION_REACH - 14, 0), side, wind, tick, is_white)


def draw_colours(view: View, foot: Point, side: Side, wind: int, tick: int, is_white: bool = False) -> None:
    """It hangs in still air, and stands out further and ripples faster as the wind rises."""
    phase = tick // _RIPPLE_TICKS * (2 if abs(wind) > 0.6 * STRONGEST_WIND else 1) if wind else 0
    canvas, ramp = view.canvas, "silver" if is_white else SIDE_RAMPS[side]
    view.put(canvas.cached(_flag, side, ramp, wind, phase % _RIPPLES), (foot.x, foot.y + _POLE - 4))
    view.put(canvas.bob(_paint_pole), foot)


def _flag(canvas: Canvas, side: Side, ramp: str, wind: int, phase: int) -> Bob:
    """The left side flies a pennant and the right a square flag, for where they cannot differ in colour."""
    view, lift = View(canvas), math.sqrt(abs(wind) / STRONGEST_WIND)
    out = np.linspace(0, 1, round((22 + 44 * lift) * view.across))
    below_the_top = np.linspace(0, 72, round(72 * view.down))[:, None]
    turn = (1.2 * out - phase / _RIPPLES) % 1 * 2 - 1
    ripple, slope = 4 * turn * (1 - np.abs(turn)), 1 - 2 * np.abs(turn)
    off_the_middle = below_the_top - 16 - 34 * (1 - lift) * out - 5 * np.sqrt(out) * ripple
    is_cloth = np.abs(off_the_middle) < 15.5 - (2 if side else 12) * out
    flag = canvas.shade(ramp, 0.76 + 0.2 * slope, cover=is_cloth).outlined(canvas.ink["black"])
    return flag if (wind or -side.facing) > 0 else flag.flipped()


def _paint_pole(canvas: Canvas) -> None:
    view = View(canvas, for_bob=True)
    view.line((1 / view.across, 0), (1 / view.across, _POLE - 38), canvas.ink["black"])
    view.line(_HERE, (0, _POLE), canvas.tone("wood", 0.9))
    view.disc(0, _POLE, 2.4 * view.is_fine, canvas.ink["white"])


def _place_in_ranks(gun: Point, side: Side, squad: int) -> Point:
    file, rank = divmod(squad, 2)
    return _near(gun, side, 62 - 23 * file - 11 * rank, -54 - 22 * rank)


def draw_men(view: View, gun: Point, side: Side, men: int) -> None:
    """One figure for every ten, in two ranks."""
    for squad in sorted(range(men // DESERTERS_A_SHOT), key=lambda squad: squad % 2):
        figures.stand(view, figures.SOLDIER, _place_in_ranks(gun, side, squad), side)


def draw_deserters(view: View, gun: Point, side: Side, men_left: int, age: int) -> None:
    """The squad that has just left the ranks scatters to the rear, hands in the air."""
    start = _place_in_ranks(gun, side, men_left // DESERTERS_A_SHOT)
    poses = [view.canvas.cached(figures.bob, pose, side, not side) for pose in figures.RUNNING]
    for man in range(DESERTERS_A_SHOT):
        run = (age - 4 * man) * _RUNNING_SPEED * (0.7 + 0.06 * (man * 7 % 10))
        if 0 <= run < _OUT_OF_SIGHT:
            swerve = min(run / 60, 1) * (gun.y - 76 - 2.5 * man - start.y)
            view.put(poses[(age // 5 + man) % 2], (start.x - side.facing * run, start.y + swerve))
