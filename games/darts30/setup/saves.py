"""What is kept between runs: the last answers, and the tally of games between each pair of players."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.darts30.play.swing import TICKS_A_SPAN
from games.darts30.revisions import REVISIONS
from games.darts30.setup.options import DEFAULT_STRENGTH, GAMES, LONGEST_NAME, STRENGTHS, Player
from retro import Console, Document, Saved

Value = TypeVar("Value")

MOST_PAIRS = 500
MOST_WINS = 9999

Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=r"^[^\x00-\x1f]*\Z")]
Skill = Annotated[int, Meta(ge=min(TICKS_A_SPAN), le=max(TICKS_A_SPAN))]
GameNumber = Annotated[int, Meta(ge=min(GAMES), le=max(GAMES))]
StrengthNumber = Annotated[int, Meta(ge=min(STRENGTHS), le=max(STRENGTHS))]


class Answers(Struct, frozen=True):
    """An empty second name is the computer. None is a question that was never answered."""

    names: tuple[Name, Name] = ("", "")
    skill: Skill | None = None
    game: GameNumber | None = None
    strength: StrengthNumber = DEFAULT_STRENGTH
    second_skill: Skill | None = None


class Side(Struct, frozen=True):
    """A line of the tally has two. Each strength of computer is an opponent of its own."""

    name: Name
    strength: StrengthNumber | None = None
    wins: Annotated[int, Meta(ge=0, le=MOST_WINS)] = 0

    @property
    def identity(self) -> tuple[str, int]:
        return self.name.casefold(), self.strength or 0

    @property
    def title(self) -> str:
        return f"[{STRENGTHS[self.strength].title}]" if self.strength else self.name


Pair = Annotated[tuple[Side, ...], Meta(min_length=2, max_length=2)]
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


ANSWERS: Document[Answers] = Document("answers", type=Answers)
TALLY: Document[Tally] = Document("tally", type=Tally)


class _InMemory(Generic[Value]):
    """Stands for a `Saved` in the revision that kept no files."""

    def __init__(self, value: Value) -> None:
        self.value = value

    def read(self) -> Value:
        return self.value

    def change(self, change: Callable[[Value], Value]) -> None:
        self.value = change(self.value)


class Saves:
    def __init__(self, console: Console) -> None:
        keeps_files = REVISIONS[console.revision].keeps_files
        self._answers = Saved(console, ANSWERS, Answers()) if keeps_files else _InMemory(Answers())
        self._tally = Saved(console, TALLY, ()) if keeps_files else _InMemory[Tally](())
        self.read()

    def read(self) -> None:
        """Takes in what has been saved elsewhere: by another window, or since a slot was made."""
        self._answers.read()
        self._tally.read()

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
