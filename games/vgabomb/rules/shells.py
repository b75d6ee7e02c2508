"""The manual's shell and the arsenal's. All leave the gun alike, so a range found with one holds for the rest."""

import math
from typing import NamedTuple

from games.vgabomb.rules.ballistics import GRAVITY, Aim, Flight, Path, fly, follow
from games.vgabomb.rules.field import CRATER_RADIUS, POSITION_REACH, POSTS, WIDTH, Field, Point, Side

SQUAD = 10
"""Men come and go by this many."""


class Shell(NamedTuple):
    name: str
    purpose: str = ""
    price: int = 0
    toll: int = 0
    """The men lost to a burst at the edge of a position."""
    reach: int = 1
    """The metres beyond that edge over which the toll falls to nothing."""
    crater: int = CRATER_RADIUS


PLAIN_SHELL = Shell("Shell")
BALL = Shell("Ball", "Free. A near miss costs a few men", toll=20, reach=60)
ROLLER = Shell("Roller", "Rolls downhill, to either camp", 20, toll=20, reach=60)
EARTH = Shell("Earth", "Heaps up a hill that buries and blocks", 25, crater=145)
FLAK = Shell("Flak", "Bursts as it passes over the enemy", 35, toll=80, reach=850)
CLUSTER = Shell("Cluster", "Opens on high into five, spread wide", 45, toll=30, reach=130, crater=20)
HEAVY = Shell("Heavy", "A vast blast that brings down cliffs", 60, toll=120, reach=185, crater=75)
FOR_SALE = (ROLLER, EARTH, FLAK, CLUSTER, HEAVY)

SECONDS_A_POST = 0.2
"""A roller's pace."""

_SCATTER = (-30, -15, 0, 15, 30)
"""What each bomblet adds to the cluster's speed across."""
_FRICTION = 0.28
"""The gentlest slope on which a roller keeps going."""
_FIRST_PUSH, _MOST_PUSH = 24, 60
"""A roller's energy, as the metres that it could climb."""
_LONGEST_ROLL = 160


class Burst(NamedTuple):
    place: Point
    seconds: float
    victim: Side | None = None
    """Whose position it destroyed."""


class Salvo(NamedTuple):
    """All that comes of one shot. Its times are seconds from the firing."""

    shell: Shell
    flight: Flight
    """To the first thing that it touches. A cluster's is its middle bomblet's."""
    bursts: tuple[Burst, ...]
    opens: float = math.inf
    bomblets: tuple[Flight, ...] = ()
    """Their times are from the cluster's opening."""
    roll: tuple[Point, ...] = ()
    is_air_burst: bool = False

    @property
    def victim(self) -> Side | None:
        return self.bursts[0].victim

    @property
    def seconds(self) -> float:
        return max(burst.seconds for burst in self.bursts)

    def toll(self, gun: Point) -> int:
        """The men that its bursts cost the position there, short of a direct hit."""
        gaps = (max(math.dist(burst.place, gun) - POSITION_REACH, 0) for burst in self.bursts)
        # Flak does its harm from above, and on the ground is no better than a ball.
        shell = BALL if self.shell is FLAK and not self.is_air_burst else self.shell
        return sum(SQUAD * math.ceil(shell.toll * max(1 - gap / shell.reach, 0) / SQUAD) for gap in gaps)


def launch(field: Field, side: Side, aim: Aim, shell: Shell) -> Salvo:
    flight = fly(field, side, aim)
    summit = flight.path.velocity.y / GRAVITY
    if shell is CLUSTER and summit < flight.seconds:
        return _scattered(field, flight, summit)
    if shell is ROLLER and flight.victim is None and 0 < flight.impact.x < WIDTH and not field.is_sea(flight.impact):
        return _rolled(field, flight)
    if shell is FLAK and flight.victim is None and (overhead := _passing(flight, field.guns[side.enemy].x)):
        return Salvo(shell, overhead, (Burst(overhead.impact, overhead.seconds),), is_air_burst=True)
    return Salvo(shell, flight, (Burst(flight.impact, flight.seconds, flight.victim),))


def _passing(flight: Flight, x: float) -> Flight | None:
    """The flight as far as that place, if it gets there."""
    path = flight.path
    run, across = x - path.start.x, path.velocity.x
    if (squared := across * across + 2 * path.push * run) <= 0:
        return None
    speeds = across + math.copysign(math.sqrt(squared), run)
    seconds = 2 * run / speeds if speeds else 0
    return Flight(path, seconds, None) if 0 < seconds < flight.seconds else None


def _scattered(field: Field, flight: Flight, opens: float) -> Salvo:
    """No bomblet is large enough to destroy a position."""
    path = flight.path
    start, across = Point(*path.at(opens)), path.velocity.x + path.push * opens
    bomblets = tuple(follow(field, Path(start, Point(across + extra, 0), path.push)) for extra in _SCATTER)
    return Salvo(CLUSTER, flight, tuple(Burst(each.impact, opens + each.seconds) for each in bomblets), opens, bomblets)


def _rolled(field: Field, flight: Flight) -> Salvo:
    """From post to post. It turns back once from a slope that it cannot climb, and bursts where it stops."""
    heights, path = field.heights.tolist(), flight.path
    post, push, has_turned = round(flight.impact.x / POSTS[1]), float(_FIRST_PUSH), False
    way = 1 if path.velocity.x + path.push * flight.seconds > 0 else -1
    roll, victim = [flight.impact], None
    while victim is None and 0 < post < len(heights) - 1 and len(roll) < _LONGEST_ROLL and not field.is_sea(roll[-1]):
        climb = heights[post + way] - heights[post]
        push = min(push - climb - _FRICTION * POSTS[1], _MOST_PUSH)
        if push >= 0:
            post += way
            roll.append(Point(float(POSTS[post]), heights[post]))
            victim = next((side for side in Side if abs(POSTS[post] - field.guns[side].x) <= POSITION_REACH), None)
        elif has_turned or climb < _FRICTION * POSTS[1]:
            break
        else:
            way, push, has_turned = -way, _FIRST_PUSH / 2, True
    burst = Burst(roll[-1], flight.seconds + SECONDS_A_POST * (len(roll) - 1), victim)
    return Salvo(ROLLER, flight, (burst,), roll=tuple(roll))
