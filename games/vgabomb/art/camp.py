"""A gun position: the gun, its flag, its tent and its men."""

import numpy as np

from games.vgabomb.art import figures
from games.vgabomb.art.palette import SIDE_INKS, SIDE_RAMPS
from games.vgabomb.art.view import View
from games.vgabomb.rules.ballistics import BARREL_LENGTH, PIVOT_HEIGHT, bearing
from games.vgabomb.rules.field import POSITION_REACH, Point, Side
from games.vgabomb.rules.layout import STRONGEST_WIND
from games.vgabomb.rules.match import DESERTERS_A_SHOT
from retro import Bob, Canvas, clouds

_HERE = Point(0, 0)
_WHEEL = 23
_SPOKES = ((1, 0), (0.71, 0.71), (0, 1), (-0.71, 0.71))
_BARREL = ((-27, 3), (-21, 10.5), (8, 9.5), (BARREL_LENGTH - 9, 6), (BARREL_LENGTH - 7, 8), (BARREL_LENGTH, 8))
"""Metres from the pivot, and half the thickness there."""
_POLE = 112
_RIPPLE = (0, 0.7, 1, 0.7, 0, -0.7, -1, -0.7)
_RIPPLE_TICKS = 6
_RUNNING_SPEED = 2.8
_OUT_OF_SIGHT = 380


def _near(gun: Point, side: Side, forward: float, up: float) -> Point:
    return Point(gun.x + side.facing * forward, gun.y + up)


def paint_camp(view: View, gun: Point, side: Side) -> None:
    """The parts that never move."""
    canvas = view.canvas
    view.put(canvas.cached(_yard), _near(gun, side, -12, 0))
    canvas.shadow(canvas.cached(_ground_shadow, 56), *view.pixel(gun.x + 14, gun.y - 7))
    canvas.shadow(canvas.cached(_ground_shadow, 44), *view.pixel(gun.x - side.facing * 88 + 20, gun.y - 62))
    figures.stand(view, figures.TENT, _near(gun, side, -88, -62), side)
    figures.stand(view, figures.CANNONBALLS, _near(gun, side, -58, -15), side)


def _yard(canvas: Canvas) -> Bob:
    """Trodden earth, against which the men can be seen."""
    view = View(canvas)
    xs, ys = np.linspace(-1, 1, round(240 * view.across)), np.linspace(-0.75, 1, round(84 * view.down))[:, None]
    ragged = clouds(9 * xs, 5 * ys)
    from_middle = xs * xs * xs * xs * (1.3 - 0.3 * ys) + ys * ys * ys * ys + 0.5 * ragged
    light = 0.72 + 0.3 * ragged - 0.2 * from_middle
    return canvas.shade("yard", light, cover=from_middle < 0.8, still=True).anchored(len(xs) // 2, 0)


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
    across = offset / np.interp(length, *zip(*_BARREL, strict=True), left=0.01, right=0.01)
    gleam = 1 - np.abs(across - 0.4)
    is_band = (np.abs(length - 10) < 2.6) | (length > BARREL_LENGTH - 6)
    light = 0.2 + 0.62 * np.maximum(gleam, 0) * np.abs(gleam) + 0.3 * is_band
    x, y = view.pixel(*_HERE)
    barrel = canvas.shade(("iron", "wood"), light, is_band, cover=np.abs(across) < 1)
    return barrel.anchored(x - box.left, y - box.top).outlined(canvas.ink["black"])


def _paint_carriage(canvas: Canvas, side: Side) -> None:
    view, black = View(canvas, for_bob=True), canvas.ink["black"]
    trail = ((6, 32), (-10, 32), (-40, 8), (-56, 6), (-56, -4), (-36, -4), (6, 14))
    view.polygon((_near(_HERE, side, *corner) for corner in trail), canvas.ink[SIDE_INKS[side]], black)
    hub, rim = _near(_HERE, side, 2, _WHEEL - 8), _WHEEL - 1 / view.down
    view.disc(*hub, _WHEEL, black)
    for across, up in _SPOKES if view.is_fine else _SPOKES[::2]:
        start, end = ((hub.x + way * across * rim, hub.y + way * up * rim) for way in (-1, 1))
        view.line(start, end, canvas.tone("wood", 0.62))
    view.ring(*hub, rim, canvas.tone("wood", 0.62))
    view.ring(*hub, rim, canvas.tone("wood", 1), 50, 220)
    view.disc(*hub, 4 if view.is_fine else 0, canvas.ink[SIDE_INKS[side]])
    figures.stand(view, figures.SANDBAGS, _near(_HERE, side, 44, -7))


def paint_wreck(canvas: Canvas, side: Side) -> None:
    view, black = View(canvas, for_bob=True), canvas.ink["black"]

    def shape(ink: int, outline: int | None, *corners: tuple[float, float]) -> None:
        view.polygon((_near(_HERE, side, *corner) for corner in corners), ink, outline)

    shape(canvas.tone("smoke", 0.2), None, (-76, 0), (70, 0), (84, -12), (56, -30), (10, -24), (-30, -34), (-84, -16))
    shape(black, None, (-50, 0), (48, 0), (56, -10), (20, -18), (-46, -16))
    shape(canvas.tone("iron", 0.5), black, (-22, -4), (-16, 12), (34, 24), (40, 14), (52, 12), (46, 2), (30, 10))
    shape(canvas.ink[SIDE_INKS[side]], black, (-62, -4), (-44, 18), (-38, 8), (-32, 12), (-46, -6))
    view.ring(*_near(_HERE, side, -10, -4), _WHEEL, black, 20, 170)
    view.ring(*_near(_HERE, side, -10, -4), _WHEEL - 3, canvas.tone("wood", 0.62), 20, 170)
    figures.stand(view, figures.SANDBAGS, _near(_HERE, side, 72, -14))


def draw_flag(view: View, gun: Point, side: Side, wind: int, tick: int) -> None:
    """It hangs in still air, and stands out further and ripples faster as the wind rises."""
    phase = tick // _RIPPLE_TICKS * (2 if abs(wind) > 0.6 * STRONGEST_WIND else 1) if wind else 0
    view.put(view.canvas.bob(_paint_flag, side, wind, phase % len(_RIPPLE)), _near(gun, side, -POSITION_REACH - 14, -4))


def _paint_flag(canvas: Canvas, side: Side, wind: int, phase: int) -> None:
    """The left side flies a pennant and the right a square flag, for where they cannot differ in colour."""
    view, strength = View(canvas, for_bob=True), abs(wind) / STRONGEST_WIND
    stretch = (16 + 44 * strength**0.5) * (1 if wind > 0 else -1 if wind else -side.facing)
    droop, taper = 34 * (1 - strength**0.5), 2 if side else 12
    upper, lower, ripples = [], [], [_RIPPLE[(step + step // 2 - phase) % len(_RIPPLE)] for step in range(7)]
    for step, ripple in enumerate(ripples):
        out = step / 6
        middle = _POLE - 19 - droop * out + 5 * out**0.5 * ripple
        upper.append((stretch * out, middle + 15 - taper * out))
        lower.append((stretch * out, middle - 15 + taper * out))
    black = canvas.ink["black"]
    for step in range(6):
        fold = canvas.tone(SIDE_RAMPS[side], 0.64 + 0.2 * (ripples[step + 1] - ripples[step]))
        view.polygon([*upper[step : step + 2], *lower[step : step + 2][::-1]], fold)
    canvas.setcolor(black)
    canvas.drawpoly([view.pixel(*point) for point in (*(upper if view.is_fine else ()), *reversed(lower))])
    view.line(_HERE, (0, _POLE), canvas.tone("wood", 0.9))
    view.line((1 / view.across, 0), (1 / view.across, _POLE - 36), black)
    view.disc(0, _POLE, 2.4, canvas.ink["white"])


def _place_in_ranks(gun: Point, side: Side, squad: int) -> Point:
    file, rank = divmod(squad, 2)
    return _near(gun, side, 62 - 23 * file - 11 * rank, -46 - 24 * rank)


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
            swerve = min(run / 60, 1) * (gun.y - 72 - 2.5 * man - start.y)
            view.put(poses[(age // 5 + man) % 2], (start.x - side.facing * run, start.y + swerve))
