"""The best that people have done in a match. A computer gunner sets no records."""

from collections.abc import Callable
from itertools import groupby
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from games.vgabomb.rules.field import Side
from games.vgabomb.rules.match import Match

NAME_LENGTH = 10

Name = Annotated[str, Meta(max_length=NAME_LENGTH, pattern=r"^[^\x00-\x1f]*\Z")]


class Entry(Struct, frozen=True):
    score: Annotated[int, Meta(ge=1, le=9999)]
    name: Name
    enemy: Name


class Table(NamedTuple):
    title: str
    places: int
    score: Callable[[Match, Side], int]
    arsenal: bool = False
    """Whether it is for matches with the arsenal, which enter no other."""


def _longest_run(match: Match, side: Side) -> int:
    runs = groupby(result.winner for result in match.results)
    return max((len(list(run)) for winner, run in runs if winner is side), default=0)


def _first_shot_hits(match: Match, side: Side) -> int:
    return sum(result.winner is side and result.shots[side] == 1 and not result.own_shell for result in match.results)


TABLES = {
    "rating": Table("Best ratings", 5, Match.rating),
    "run": Table("Most wins in a row", 1, _longest_run),
    "first_shots": Table("Most first-shot hits", 1, _first_shot_hits),
    "arsenal": Table("Best rating with the arsenal", 1, Match.rating, arsenal=True),
}

Records = dict[str, tuple[Entry, ...]]
"""The entries of each of `TABLES`, best first."""


def with_match(records: Records, match: Match, side: Side, name: str, enemy: str, arsenal: bool = False) -> Records:
    """The records once that side's match has been entered. A tie ranks below the older entry."""
    entered = {}
    for key, table in TABLES.items():
        score = table.score(match, side) if table.arsenal == arsenal else 0
        entries = [*records.get(key, ()), Entry(score, name, enemy)]
        ranked = sorted((entry for entry in entries if entry.score), key=lambda entry: -entry.score)
        entered[key] = tuple(ranked[: table.places])
    return entered
