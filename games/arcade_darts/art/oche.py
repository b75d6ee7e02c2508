"""The left of the game screen: the worn board, the darts in it and on their way, and the hand."""

import cmath
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.arcade_darts import layout
from games.arcade_darts.art.plates import LEANS, TEAMS, TUMBLES, USUAL_LEANS, edged, is_black_and_white, plate
from games.arcade_darts.layout import pixel_size
from games.arcade_darts.play.contest import FLIGHT_TICKS, Contest, Phase
from games.arcade_darts.play.landing import Fate, Landing
from games.arcade_darts.play.players import Player
from games.arcade_darts.play.swing import TRUE_POWER, Stage
from games.darts.board import Point
from retro import CLEAR, Bob, Canvas

_HAND_FRAMES = ("aim", "draw", "cocked", "release", "follow")
_FLIGHT_SIZES = (1.9, 1.6, 1.35, 1.15)
_ARC_HEIGHT = 46
_QUIVER = (1, -1, 1, 0, -1, 0)
_FALLING_TICKS = 40
_FIBRE = 0xA08050
_HAND_SHADOW = (9, 12)
_SIGHT_RADII = (7, 22)
_RING_RADII = (9.5, 13)
_DART_LENGTH = 52
_FLIGHT_WIDTH = 32
"""Both as they look in the board, in millimetres."""


def shade_hands(canvas: Canvas) -> Iterator[Bob]:
    """One at a time, beforehand, so that none holds up a throw."""
    for team, frame in itertools.product(TEAMS, _HAND_FRAMES):
        yield plate(canvas, frame, 1, team)


class Hanging(NamedTuple):
    """Where a board's bull is in the picture, and its size."""

    place: tuple[float, float]
    size: float


CLOSE_UP = Hanging(layout.BULL, 1)


def pixel_at(canvas: Canvas, x: float, y: float, board: Hanging = CLOSE_UP) -> tuple[int, int]:
    (column, row), (across, down) = canvas.point(*board.place), pixel_size(canvas)
    return column + round(x * board.size / across), row - round(y * board.size / down)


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
    """From close by. What is in the air passes behind the slates, so that it never hides the score or the bars."""
    canvas.setviewport(*canvas.box(*layout.WALL), 1)
    stuck = draw_stuck_darts(canvas, contest, CLOSE_UP)
    draw_darts_in_the_air(canvas, contest, CLOSE_UP, contest.aim)
    _hand(canvas, contest, team_of(contest.players, contest.seat))
    if contest.phase is Phase.THROWING:
        for point, lean, team in stuck:
            canvas.put(canvas.cached(_seen_through, lean, team), *point)
        aim = pixel_at(canvas, *contest.aim)
        draw_rays(canvas, aim, 3, 5, "sky" if contest.swing.stage is Stage.AIMING else "yellow")
        if is_black_and_white(canvas):
            canvas.put(canvas.cached(_sight), *aim)
    canvas.setviewport(*canvas.box(), 1)


def team_of(players: Sequence[Player], seat: int) -> str:
    return TEAMS[seat if len(players) == 2 else not players[seat].is_human]


def draw_stuck_darts(canvas: Canvas, contest: Contest, board: Hanging) -> list[tuple[tuple[int, int], int, str]]:
    """Returns the place, lean and team of each."""
    stuck, drawn = tuple(dart for dart in contest.darts if dart.fate is Fate.STUCK), []
    for dart, lean in zip(stuck, canvas.cached(fanned_out, stuck), strict=True):
        quiver = _QUIVER[contest.latest_age] if dart is contest.latest and contest.latest_age < len(_QUIVER) else 0
        team = team_of(contest.players, contest.thrower_of(dart))
        drawn.append((pixel_at(canvas, *dart.point, board), lean + quiver, team))
        stuck_dart(canvas, *drawn[-1], _dart_size(board))
    return drawn


def _dart_size(board: Hanging) -> float:
    """On a small board they are too large, or they could not be seen."""
    return (1 + 2 * board.size) / 3


def draw_darts_in_the_air(canvas: Canvas, contest: Contest, board: Hanging, hand: Point) -> None:
    team, latest = team_of(contest.players, contest.seat), contest.latest
    if latest in contest.darts and latest.fate is not Fate.STUCK and contest.latest_age < _FALLING_TICKS:
        _falling_dart(canvas, board, latest, contest.latest_age, team)
    if contest.phase is Phase.FLIGHT:
        _flying_dart(canvas, board, hand, contest.flying, (contest.phase_age + 1) / (FLIGHT_TICKS + 1), team)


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


def _flying_dart(canvas: Canvas, board: Hanging, start: Point, end: Landing, part: float, team: str) -> None:
    """It shrinks with distance, and swerves late."""
    x = start[0] + (end.x - start[0]) * part**2
    y = start[1] + (end.y - start[1]) * part + _ARC_HEIGHT * 4 * part * (1 - part)
    size = _FLIGHT_SIZES[int(part * len(_FLIGHT_SIZES))] * board.size
    lean = USUAL_LEANS[-1 - int(part * len(USUAL_LEANS))]
    canvas.put(plate(canvas, f"stuck {lean}", size, team), *pixel_at(canvas, x, y, board))


def _falling_dart(canvas: Canvas, board: Hanging, dart: Landing, age: int, team: str) -> None:
    x, y = dart.x + math.copysign(1.6, dart.x) * age, dart.y + 5 * age - 0.55 * age**2
    canvas.put(plate(canvas, f"tumble {age // 3 % TUMBLES}", _dart_size(board), team), *pixel_at(canvas, x, y, board))
    if age < 4 and dart.fate is not Fate.WALL:
        draw_rays(canvas, pixel_at(canvas, *dart.point, board), 1 + age, 3 + 2 * age, "yellow")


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


def _seen_through(canvas: Canvas, lean: int, team: str) -> Bob:
    """A dart in the board, to show through the hand: its edge and its point, and every other pixel of the rest."""
    dart, black = plate(canvas, f"stuck {lean}", 1, team), canvas.ink["black"]
    rows, columns = np.indices(dart.image.shape)
    is_near_point = np.hypot((columns - dart.x) / canvas.dot[0], (rows - dart.y) / canvas.dot[1]) < 9
    ghost = dart.masked(((rows + columns) % 2 == 0) | (dart.image == black) | is_near_point)
    ghost.image[dart.y, dart.x] = canvas.ink["white"]
    return ghost


def _sight(canvas: Canvas) -> Bob:
    """Four bold arrowheads round the cross-hair, which would be lost among the wires without a colour of its own."""
    (across, down), reach = pixel_size(canvas), _SIGHT_RADII[1]
    wide, tall = int(reach / across), int(reach / down)
    x, y = np.abs(np.arange(-wide, wide + 1) * across), np.abs(np.arange(-tall, tall + 1)[:, None] * down)
    is_arrow = np.minimum(x, y) < 0.5 * (np.maximum(x, y) - _SIGHT_RADII[0])
    return edged(canvas, Bob(np.full(is_arrow.shape, canvas.ink["white"], np.uint8), wide, tall).masked(is_arrow))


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
    canvas.put(canvas.cached(_rays, inner, outer, ink), *centre)


def _rays(canvas: Canvas, inner: int, outer: int, ink: str) -> Bob:
    across, down = canvas.dot
    x, y = np.abs(np.arange(-outer - 1, outer + 2)), np.abs(np.arange(-outer - 1, outer + 2))[:, None]
    aside, along = np.minimum(x, y), np.maximum(x, y)
    is_stroke, is_edge = (aside == 0) & (inner <= along) & (along <= outer), (aside <= 1) & (along >= inner - 1)
    dots = np.select([is_stroke, is_edge], [canvas.ink[ink], canvas.ink["black"]], CLEAR).astype(np.uint8)
    return Bob(dots.repeat(down, 0).repeat(across, 1), (outer + 1) * across, (outer + 1) * down)
