"""Reading the fields of a saved file, with errors that say which is wrong and where."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from games.arcade_darts.play.players import OPPONENTS, Player
from games.darts.board import Point
from games.darts.statistics import Statistics

Kind = TypeVar("Kind")

LARGEST_FIGURE = 99_999_999
_FURTHEST_DART = 2000
"""In millimetres: well beyond the wildest throw."""
_LINES_KEPT = 128
"""Of places. Every save reads its whole file several times, and loading a slot repeats every save."""
_KINDS = {str: "text", bool: "true or false", list: "a list", dict: "a set of named fields"}


@contextlib.contextmanager
def within(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def field(record: Any, key: str) -> Any:
    if not isinstance(record, dict) or key not in record:
        raise ValueError(f'"{key}" is missing')
    return record[key]


def typed(record: Any, key: str, kind: type[Kind]) -> Kind:
    if not isinstance(value := field(record, key), kind):
        raise ValueError(f'"{key}" must be {_KINDS[kind]}')
    return value


def figure(record: Any, key: str, largest: int | None = LARGEST_FIGURE) -> int:
    value = field(record, key)
    if type(value) is not int or value < 0:
        raise ValueError(f'"{key}" must be a whole number, 0 or more')
    if largest is not None and value > largest:
        raise ValueError(f'"{key}" must be at most {largest}')
    return value


def points(record: Any, key: str) -> tuple[Point, ...]:
    """Places in millimetres, which are kept as one line of text: "1.5,103 -12,96.25"."""
    if (places := _places(typed(record, key, str))) is None:
        raise ValueError(f'"{key}" must be places on or near the board, as in "1.5,103 -12,96"')
    return places


@functools.lru_cache(_LINES_KEPT)
def _places(text: str) -> tuple[Point, ...] | None:
    with contextlib.suppress(ValueError):
        places = tuple((float(x), float(y)) for x, y in (pair.split(",") for pair in text.split()))
        if all(abs(x) + abs(y) <= _FURTHEST_DART for x, y in places):
            return places
    return None


@functools.lru_cache(_LINES_KEPT)
def points_text(places: tuple[Point, ...]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in places)


def by_number(record: Any, key: str) -> dict[int, Any]:
    """JSON's names are all text."""
    entries = typed(record, key, dict)
    if not all(name.isdecimal() for name in entries):
        raise ValueError(f'"{key}" must be listed by number')
    return {int(name): entry for name, entry in entries.items()}


def by_name(data: Any, parse: Callable[[Any], Kind]) -> dict[str, Kind]:
    if not isinstance(data, dict):
        raise ValueError("expected an entry for each player, under their name")
    parsed = {}
    for name, record in data.items():
        with within(f'"{name}"'):
            parsed[player(name).name] = parse(record)
    return parsed


def player(key: Any) -> Player:
    if isinstance(key, str) and key.strip():
        return Player(key)
    if type(key) is int and 1 <= key <= len(OPPONENTS):
        return OPPONENTS[key - 1]
    raise ValueError(f"a player must be a name, or a rank from 1 to {len(OPPONENTS)}")


def statistics(record: Any) -> Statistics:
    return Statistics(**{key: figure(record, key) for key in vars(Statistics())})
