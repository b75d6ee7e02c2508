"""The left of the game screen: the worn board, the darts in it and on their way, and the hand."""

import cmath
import itertools
import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from games.arcade_darts import layout
from games.arcade_darts.art.plates import LEANS, TEAMS, TUMBLES, USUAL_LEANS, plate
from games.arcade_darts.layout import pixel_size
from games.arcade_darts.play.contest import FLIGHT_TICKS, Contest, Phase
from games.arcade_darts.play.landing import Fate, Landing
from games.arcade_darts.play.swing import TRUE_POWER, Stage
from games.darts.board import Point
from retro import Bob, Box, Canvas

_HAND_FRAMES = ("aim", "draw", "cocked", "release", "follow")
_FLIGHT_SIZES = (1.9, 1.6, 1.35, 1.15)
_ARC_HEIGHT = 46
_QUIVER = (1, -1, 1, 0, -1, 0)
_FALLING_TICKS = 40
_FIBRE = 0xA08050
_HAND_SHADOW = (9, 12)
_RING_RADII = (9.5, 13)
_DART_LENGTH = 52
_FLIGHT_WIDTH = 32
"""Both as they look in the board, in millimetres."""


def shade_hands(canvas: Canvas) -> Iterator[Bob]:
    """One at a time, beforehand, so that none holds up a throw."""
    for team, frame in itertools.product(TEAMS, _HAND_FRAMES):
        yield plate(canvas, frame, 1, team)


def pixel_at(canvas: Canvas, x: float, y: float) -> tuple[int, int]:
    (column, row), (across, down) = canvas.point(*layout.BULL), pixel_size(canvas)
    return column + round(x / across), row - round(y / down)


def draw_wear(canvas: Canvas, holes: NDArray[np.float64]) -> None:
    """A hole is a dark pit among bruised fibres, which show dark on the pale beds and pale on the black."""
    if not len(holes):
        return
    wall, (across, down) = canvas.box(*layout.WALL), pixel_size(canvas)
    columns, rows = (np.rint(holes / (across, -down)).astype(np.intp) + canvas.point(*layout.BULL)).T
    (wide, tall), sheet = canvas.dot, Bob(np.zeros((wall.height, wall.width), np.uint8))
    bruises, pits = np.zeros((2, wall.height, wall.width), np.bool_)
    for right, below in itertools.product(range(-wide, 2 * wide), range(-tall, 2 * tall)):
        is_across, is_down = 0 <= right < wide, 0 <= below < tall
        if is_across or is_down:
            (pits if is_across and is_down else bruises)[rows + below, columns + right] = True
    canvas.shadow(sheet.masked(bruises), color=_FIBRE, strength=0.6)
    canvas.shadow(sheet.masked(pits), strength=0.85)


def draw_play(canvas: Canvas, contest: Contest) -> None:
    team = _team(contest, contest.seat)
    stuck = tuple(dart for dart in contest.darts if dart.fate is Fate.STUCK)
    for dart, lean in zip(stuck, canvas.cached(fanned_out, stuck), strict=True):
        quiver = _QUIVER[contest.latest_age] if dart is contest.latest and contest.latest_age < len(_QUIVER) else 0
        stuck_dart(canvas, pixel_at(canvas, dart.x, dart.y), lean + quiver, _team(contest, contest.thrower_of(dart)))
    # What is in the air passes behind the slates, so that it never hides the score or the bars.
    canvas.setviewport(*canvas.box(*layout.WALL), 1)
    if (
        contest.latest in contest.darts
        and contest.latest.fate is not Fate.STUCK
        and contest.latest_age < _FALLING_TICKS
    ):
        _falling_dart(canvas, contest.latest, contest.latest_age, team)
    if contest.phase is Phase.FLIGHT:
        _flying_dart(canvas, contest.aim, contest.flying, (contest.phase_age + 1) / (FLIGHT_TICKS + 1), team)
    _hand(canvas, contest, team)
    canvas.setviewport(*canvas.box(), 1)


def _team(contest: Contest, seat: int) -> str:
    return TEAMS[seat if len(contest.players) == 2 else not contest.players[seat].is_human]


def stuck_dart(canvas: Canvas, point: tuple[int, int], lean: int, team: str, size: float = 1) -> None:
    bob, (x, y) = plate(canvas, f"stuck {lean}", size, team), point
    shadow = plate(canvas, f"stuck {min(lean + 1, len(LEANS) - 1)}", 1.15 * size)
    canvas.shadow(shadow, x, y + canvas.dot[1])
    canvas.put(bob, x, y)
    canvas.putpixel(x, y, canvas.ink["white"])


def fanned_out(canvas: Canvas, darts: tuple[Landing, ...]) -> tuple[int, ...]:
    """How each dart leans: as it happens to, or as little further as takes its flight clear of the earlier ones."""
    if not darts:
        return ()
    earlier, dart = canvas.cached(fanned_out, darts[:-1]), darts[-1]
    flights, usual = list(map(_flight, darts, earlier)), USUAL_LEANS[round(dart.x * 100) % len(USUAL_LEANS)]

    def merit(lean: int) -> tuple[float, int]:
        room = min([_FLIGHT_WIDTH, *(abs(_flight(dart, lean) - flight) for flight in flights)])
        return room, -abs(lean - usual)

    # The outermost leans are left for quivering.
    return *earlier, max(range(1, len(LEANS) - 1), key=merit)


def _flight(dart: Landing, lean: int) -> complex:
    return complex(dart.x, dart.y) + cmath.rect(_DART_LENGTH, math.radians(LEANS[lean]))


def _flying_dart(canvas: Canvas, start: Point, end: Landing, part: float, team: str) -> None:
    """It shrinks with distance, and swerves late."""
    x = start[0] + (end.x - start[0]) * part**2
    y = start[1] + (end.y - start[1]) * part + _ARC_HEIGHT * 4 * part * (1 - part)
    size = _FLIGHT_SIZES[int(part * len(_FLIGHT_SIZES))]
    lean = USUAL_LEANS[-1 - int(part * len(USUAL_LEANS))]
    canvas.put(plate(canvas, f"stuck {lean}", size, team), *pixel_at(canvas, x, y))


def _falling_dart(canvas: Canvas, dart: Landing, age: int, team: str) -> None:
    x, y = dart.x + math.copysign(1.6, dart.x) * age, dart.y + 5 * age - 0.55 * age**2
    canvas.put(plate(canvas, f"tumble {age // 3 % TUMBLES}", 1, team), *pixel_at(canvas, x, y))
    if age < 4 and dart.fate is not Fate.WALL:
        draw_rays(canvas, pixel_at(canvas, dart.x, dart.y), 1 + age, 3 + 2 * age, "yellow")


def _hand(canvas: Canvas, contest: Contest, team: str) -> None:
    swing, age, (x, y) = contest.swing, contest.phase_age, contest.aim
    if contest.phase is Phase.FLIGHT:
        frame, drop = ("release", 0) if age < 3 else ("follow", (age - 3) ** 2)
    elif contest.phase is not Phase.THROWING:
        frame, drop = "follow", (min(age, 20) + FLIGHT_TICKS - 3) ** 2
    elif swing.stage is Stage.AIMING:
        frame, drop = "aim", 2 * max(7 - age, 0) ** 2
    else:
        drawn_back = swing.power * (1 - swing.release / 36) / TRUE_POWER
        frame, drop = _HAND_FRAMES[(drawn_back > 0.25) + (drawn_back > 0.65)], 0
    hand, x_hand, y_hand = plate(canvas, frame, 1, team), x + drop / 3, y - drop
    canvas.shadow(hand, *pixel_at(canvas, x_hand + _HAND_SHADOW[0], y_hand - _HAND_SHADOW[1]))
    canvas.put(hand, *pixel_at(canvas, x_hand, y_hand))
    if contest.phase is Phase.THROWING and contest.player.is_human:
        draw_rays(canvas, pixel_at(canvas, x, y), 3, 5, "sky" if swing.stage is Stage.AIMING else "yellow")


def draw_ring(canvas: Canvas, centre: tuple[int, int]) -> None:
    """Marks a point to aim at."""
    canvas.put(canvas.cached(_ring), *centre)


def _ring(canvas: Canvas) -> Bob:
    (across, down), (wide, tall) = pixel_size(canvas), (round(_RING_RADII[1] / size) for size in pixel_size(canvas))
    squares = (np.arange(-wide, wide + 1) * across) ** 2 + (np.arange(-tall, tall + 1)[:, None] * down) ** 2
    is_ring = (_RING_RADII[0] ** 2 <= squares) & (squares <= _RING_RADII[1] ** 2)
    ring = Bob(np.full(is_ring.shape, canvas.ink["yellow"], np.uint8)).masked(is_ring)
    return ring.anchored(wide, tall).outlined(canvas.ink["black"])


def draw_rays(canvas: Canvas, centre: tuple[int, int], inner: int, outer: int, ink: str) -> None:
    """Four strokes round a point, edged in black so that they show on any bed."""
    (x, y), (across, down) = centre, canvas.dot
    level = Box(x + inner * across, y, x + outer * across, y + down - 1)
    upright = Box(x, y + inner * down, x + across - 1, y + outer * down)
    for stroke in (
        level,
        level.moved(-(inner + outer) * across, 0),
        upright,
        upright.moved(0, -(inner + outer) * down),
    ):
        canvas.fill(stroke.inset(-1), "black")
        canvas.fill(stroke, ink)
