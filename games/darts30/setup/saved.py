"""What is kept between runs: the last answers, and the tally of games between each pair of players."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from functools import partial, reduce
from typing import Any, Generic, TypeVar

from games.darts30.play.swing import TICKS_A_SPAN
from games.darts30.revisions import REVISIONS
from games.darts30.setup.options import DEFAULT_STRENGTH, GAMES, LONGEST_NAME, STRENGTHS, Player
from retro import Console, Document, SaveError

Value = TypeVar("Value")

MOST_PAIRS = 500
MOST_WINS = 9999


@dataclass(frozen=True)
class Answers:
    """An empty second name is the computer. None is a question that was never answered."""

    names: tuple[str, ...] = ("", "")
    skill: int | None = None
    game: int | None = None
    strength: int = DEFAULT_STRENGTH


@dataclass(frozen=True)
class Side:
    """A line of the tally has two. Each strength of computer is an opponent of its own."""

    name: str
    strength: int | None = None
    wins: int = 0

    @property
    def identity(self) -> tuple[str, int]:
        return self.name.casefold(), self.strength or 0

    @property
    def title(self) -> str:
        return f"[{STRENGTHS[self.strength].title}]" if self.strength else self.name


Pair = tuple[Side, ...]
Tally = tuple[Pair, ...]
"""The pair that played last comes first."""


def pair_of(players: Iterable[Player]) -> Pair:
    return tuple(Side(player.name, player.strength) for player in players)


def _is_same(pair: Pair, other: Pair) -> bool:
    return sorted(side.identity for side in pair) == sorted(side.identity for side in other)


def with_wins(pair: Pair, tally: Tally) -> Pair:
    """The pair with its wins so far, in whichever order and case the names were typed then."""
    known = next((other for other in tally if _is_same(pair, other)), pair)
    if known[0].identity != pair[0].identity:
        known = known[::-1]
    return tuple(replace(side, wins=before.wins) for side, before in zip(pair, known, strict=True))


def _without(pair: Pair, tally: Tally) -> Tally:
    return tuple(other for other in tally if not _is_same(pair, other))


def _after_win(pair: Pair, seat: int, tally: Tally) -> Tally:
    sides = list(with_wins(pair, tally))
    sides[seat] = replace(sides[seat], wins=min(sides[seat].wins + 1, MOST_WINS))
    return (tuple(sides), *_without(pair, tally))[:MOST_PAIRS]


def _name(value: Any) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_NAME or not value.isprintable():
        raise ValueError(f"expected a name of up to {LONGEST_NAME} characters, found {value!r}")
    return value


def _number(data: Any, key: str, choices: Iterable[int]) -> int:
    if type(value := data[key]) is not int or value not in choices:
        raise ValueError(f"{key} must be from {min(choices)} to {max(choices)}, not {value!r}")
    return value


def _optional_number(data: Any, key: str, choices: Iterable[int]) -> int | None:
    return None if data[key] is None else _number(data, key, choices)


def _two(values: Any) -> list[Any]:
    if not isinstance(values, list) or len(values) != 2:
        raise ValueError(f"expected a list of two players, found {values!r}")
    return values


def _parse_answers(data: Any, version: int) -> Answers:
    return Answers(
        tuple(map(_name, _two(data["names"]))),
        _optional_number(data, "skill", TICKS_A_SPAN),
        _optional_number(data, "game", GAMES),
        _number(data, "strength", STRENGTHS),
    )


def _parse_side(data: Any) -> Side:
    wins = _number(data, "wins", range(MOST_WINS + 1))
    return Side(_name(data["name"]), _optional_number(data, "strength", STRENGTHS), wins)


ANSWERS: Document[Answers] = Document("answers", parse=_parse_answers, dump=asdict)
TALLY: Document[Tally] = Document(
    "tally",
    parse=lambda data, _: tuple(tuple(map(_parse_side, _two(pair))) for pair in data),
    dump=lambda tally: [[asdict(side) for side in pair] for pair in tally],
)


class _Kept(Generic[Value]):
    """A document's value. A change that cannot be saved still holds, and is saved with the next."""

    def __init__(self, console: Console, document: Document[Value], empty: Value) -> None:
        self._console, self._document, self._empty = console, document, empty
        self._keeps_files = REVISIONS[console.revision].keeps_files
        self._unsaved: list[Callable[[Value], Value]] = []
        self.value = (console.load(document) if self._keeps_files else None) or empty

    def change(self, change: Callable[[Value], Value]) -> None:
        self.value = change(self.value)
        if not self._keeps_files:
            return
        self._unsaved.append(change)
        try:
            self.value = self._console.save(self._document, self._changed) or self._empty
        except SaveError as error:
            self._console.notice(f"Not saved yet: {error}")
        else:
            self._unsaved.clear()

    def _changed(self, stored: Value | None) -> Value:
        return reduce(lambda value, change: change(value), self._unsaved, stored or self._empty)


class Saved:
    def __init__(self, console: Console) -> None:
        self._answers = _Kept(console, ANSWERS, Answers())
        self._tally: _Kept[Tally] = _Kept(console, TALLY, ())

    @property
    def answers(self) -> Answers:
        return self._answers.value

    @property
    def tally(self) -> Tally:
        return self._tally.value

    def remember(self, **answers: Any) -> None:
        """Takes fields of `Answers`."""
        self._answers.change(lambda old: replace(old, **answers))

    def count_win(self, pair: Pair, seat: int) -> None:
        self._tally.change(partial(_after_win, pair, seat))

    def erase(self, pair: Pair) -> None:
        self._tally.change(partial(_without, pair))
