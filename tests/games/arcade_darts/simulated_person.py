"""A simulated person at the mouse, who knows only what the screen showed 200 ms ago, to the nearest pixel."""

import random
from collections import deque

from games.arcade_darts import TICK_RATE
from games.arcade_darts.layout import pixel_size
from games.arcade_darts.play.swing import LONGEST_TAP, MM_PER_TICK, TRUE_POWER, TRUE_RELEASE
from games.darts import best_aim
from games.darts.statistics import turn_points
from retro import MouseMove, Screen
from tests.games.arcade_darts.whole_game import at_oche, await_throw, in_picture, swing

REACTION_TICKS = TICK_RATE // 5

_SETTLING_TICKS = 20
_STEADYING_TICKS = (30, 70)
_CORRECTION = 0.05
"""The part of the error that is steered out in a tick. Any more, at this delay, and the hand would swing about."""
_PIXEL = pixel_size(Screen("amiga"))


class SimulatedPerson:
    """`mistiming` is the standard deviation of each press, in milliseconds.

    One who `compensates` sees where the aim froze, and times the bars to make up for it.
    """

    def __init__(self, mistiming, seed, *, compensates):
        self._slip = mistiming / 1000 * TICK_RATE
        self._random = random.Random(seed)
        self._compensates = compensates

    def throw(self, play):
        leg = play.scene.contest
        target = best_aim(leg.game, 5 + 7 * self._slip)
        pointer, memory = list(target), deque(maxlen=REACTION_TICKS + 1)
        for tick in range(self._random.randint(*_STEADYING_TICKS)):
            play.tick(MouseMove(*in_picture(*pointer)))
            memory.append(_error_seen(leg.aim, target))
            if tick >= _SETTLING_TICKS:
                pointer = [place + _CORRECTION * error for place, error in zip(pointer, memory[0], strict=True)]
        # The frozen aim has been on the screen for 600 ms by the time that the button must be let go.
        right, up = memory[-1] if self._compensates else (0, 0)
        swing(play, self._timed(TRUE_POWER, up), self._timed(TRUE_RELEASE, right))

    def _timed(self, mark, correction):
        return max(round(mark + correction / MM_PER_TICK + self._random.gauss(0, self._slip)), REACTION_TICKS)


def _error_seen(aim, target):
    return [wanted - round(place / size) * size for place, wanted, size in zip(aim, target, _PIXEL, strict=True)]


def play_legs(mistiming, legs, *, compensates):
    """Whole legs of 501 with the person in both seats. Returns the three-dart average and every dart's log line.

    Only the first seat is counted, and the second throws its darts away, so no leg is cut short.
    """
    points = darts = 0
    log = []
    for leg in range(legs):
        play, person = at_oche(seed=leg, PLAYERS="2"), SimulatedPerson(mistiming, leg, compensates=compensates)
        leg = play.scene.contest
        while await_throw(play) or not leg.game.is_over:
            if leg.seat == 0:
                person.throw(play)
            else:
                swing(play, LONGEST_TAP + 1, 1)
        points += sum(map(turn_points, leg.turns[0]))
        darts += leg.game.darts_thrown[0]
        log += [dart for dart in play.logged("dart") if dart["player"] == 0]
    return 3 * points / darts, log
