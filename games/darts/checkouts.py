"""The way out of an x01 score that a darts player would call, whatever their skill."""

from collections.abc import Iterator
from functools import lru_cache

from games.darts.board import BEDS, BULL, Bed
from games.darts.rules.game import DARTS_PER_TURN

_Route = tuple[Bed, ...]

_DOUBLES = {bed.points: bed for bed in BEDS if bed.is_double}
_SCORING_BEDS = [bed for bed in BEDS if bed.points]
_HIGHEST_DOUBLE = max(_DOUBLES)
_HIGHEST_BED = max(bed.points for bed in BEDS)

# Players favour doubles that halve again and again, so that a dart in the single still leaves a double.
_DOUBLE_COSTS = {20: 0, 16: 0, 8: 6, 18: 6, 12: 6, 10: 9, 4: 12, 14: 18, 6: 18, 2: 21, BULL: 70}
_AWKWARD_DOUBLE_COST = 27
_SET_UP_DOUBLE_COST = 70
_SET_UP_BULL_COST = 60
_SET_UP_TREBLE_COST = 50
"""Less its number: a big treble that is missed still scores well."""
_NO_SECOND_CHANCE_COST = 36
"""For a route that cannot be rescued once its first dart has fallen in the single."""


@lru_cache(maxsize=1024)
def checkout(score: int, darts_left: int = DARTS_PER_TURN) -> tuple[str, ...] | None:
    """The beds that finish a score with the darts left, such as ("T20", "D20") for 100; None if none do."""
    if darts_left not in range(DARTS_PER_TURN + 1):
        raise ValueError(f"darts_left must be 0 to {DARTS_PER_TURN}, not {darts_left!r}")
    # With a dart to spare, a single and a double are easier than the bull.
    fewest = 2 if score == _HIGHEST_DOUBLE and darts_left > 1 else 1
    for darts in range(fewest, darts_left + 1):
        if routes := list(_routes(score, darts)):
            return tuple(bed.name for bed in min(routes, key=lambda route: _difficulty(route, darts_left)))
    return None


def _routes(score: int, darts: int) -> Iterator[_Route]:
    """Every finish in exactly so many darts."""
    if not 0 < score <= _HIGHEST_DOUBLE + (darts - 1) * _HIGHEST_BED:
        return
    if darts > 1:
        for bed in _SCORING_BEDS:
            yield from ((bed, *rest) for rest in _routes(score - bed.points, darts - 1))
    elif score in _DOUBLES:
        yield (_DOUBLES[score],)


@lru_cache(maxsize=1024)
def _can_finish(score: int, darts_left: int) -> bool:
    return any(any(_routes(score, darts)) for darts in range(1, darts_left + 1))


def _difficulty(route: _Route, darts_left: int) -> tuple[int, list[int]]:
    """Lower is better. Of two equally easy routes, the one that takes its big scores first wins."""
    *set_up, double = route
    cost = _DOUBLE_COSTS.get(double.number, _AWKWARD_DOUBLE_COST)
    cost += sum(map(_set_up_cost, set_up))
    if set_up:
        after_a_single = sum(bed.points for bed in route) - route[0].number
        if not _can_finish(after_a_single, darts_left - 1):
            cost += _NO_SECOND_CHANCE_COST
    return cost, [-bed.points for bed in set_up]


def _set_up_cost(bed: Bed) -> int:
    if bed.number == BULL:
        return _SET_UP_BULL_COST
    return (0, _SET_UP_DOUBLE_COST, _SET_UP_TREBLE_COST - bed.number)[bed.multiplier - 1]
