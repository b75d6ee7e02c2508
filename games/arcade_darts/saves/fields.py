"""The kinds of field that several saved files have."""

import contextlib
import functools
from typing import Annotated

from msgspec import Meta

from games.arcade_darts.play.players import OPPONENTS, Player
from games.darts.board import Point

Name = Annotated[str, Meta(pattern=r"\S")]
PlayerKey = Name | Annotated[int, Meta(ge=1, le=len(OPPONENTS))]
"""A person's name, or a computer's rank."""

_FURTHEST_DART = 2000
"""In millimetres: well beyond the wildest throw."""


def player_from(key: int | str) -> Player:
    return Player(key) if isinstance(key, str) else OPPONENTS[key - 1]


@functools.lru_cache(128)
def points_from(text: str) -> tuple[Point, ...]:
    """Places in millimetres, which are kept as one line of text. Each save reads the same lines several times."""
    with contextlib.suppress(ValueError):
        places = tuple((float(x), float(y)) for x, y in (pair.split(",") for pair in text.split()))
        if all(abs(x) + abs(y) <= _FURTHEST_DART for x, y in places):
            return places
    raise ValueError('darts must be places on or near the board, as in "1.5,103 -12,96"')


def points_text(places: tuple[Point, ...]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in places)
