"""The file of unfinished matches. Version 2 is a list of them, with the one that was left last at the end:

    [{"players": ["ANN", 12], "start": 501, "double_in": false, "legs": 2, "sets": 1,
      "score": {"first": 0, "legs": [1, 0], "sets": [0, 0]}, "darts": "1.5,103 -12,96.25",
      "statistics": [{"games": 1, ...}, {"games": 1, ...}], "assisted": false, "begun": 4410}]

A player is a computer's rank or a person's name. "legs" and "sets" are those needed to win, and "score" is null until
the bull is won. Version 1 held one match for each player, under their name.
"""

from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct, structs

from games.arcade_darts.play.match import Match, Terms
from games.arcade_darts.saves.careers import Careers, present_name
from games.arcade_darts.saves.fields import PlayerKey, player_from, points_from, points_text
from games.arcade_darts.saves.keeper import Keeper
from games.darts.match import Length, MatchScore
from games.darts.statistics import Count, Statistics
from retro import Console, Document, Saved

LONGEST = 9


class SavedTerms(Struct, frozen=True):
    start: Literal[301, 501]
    double_in: bool
    legs: Annotated[int, Meta(ge=1, le=LONGEST)]
    sets: Annotated[int, Meta(ge=1, le=LONGEST)]

    @property
    def terms(self) -> Terms:
        return Terms(self.start, self.double_in, Length(self.legs, self.sets))


def term_fields(terms: Terms) -> dict[str, Any]:
    return terms.options | vars(terms.length)


class SavedScore(Struct, frozen=True):
    first: Annotated[int, Meta(ge=0, le=1)]
    legs: tuple[Count, ...]
    sets: tuple[Count, ...]


class SavedMatch(SavedTerms, frozen=True):
    players: tuple[PlayerKey, PlayerKey]
    score: SavedScore | None
    darts: str
    statistics: tuple[Statistics, Statistics]
    assisted: bool = False
    begun: int = 0
    """The tick of its start, which tells it from another match between the same two."""

    def __post_init__(self) -> None:
        points_from(self.darts)
        for won, needed in ((self.score.legs, self.legs), (self.score.sets, self.sets)) if self.score else ():
            if len(won) != 2 or max(won) >= needed:
                raise ValueError('"score" must be that of two players, neither of whom has won')

    @classmethod
    def of(cls, match: Match) -> Self:
        score, (first, second) = match.score, match.players
        return cls(
            **term_fields(match.terms),
            players=(first.key, second.key),
            score=SavedScore(score.first, tuple(score.legs), tuple(score.sets)) if score else None,
            darts=points_text(match.darts),
            statistics=match.statistics,
            assisted=match.is_assisted,
            begun=match.begun,
        )

    def restored(self) -> Match:
        score, (first, second) = self.score, map(player_from, self.players)
        return Match(
            (first, second),
            self.terms,
            self.begun,
            MatchScore(self.terms.length, score.first, list(score.legs), list(score.sets)) if score else None,
            points_from(self.darts),
            self.statistics,
            self.assisted,
        )

    def renamed(self, old: str, new: str) -> Self:
        first, second = (new if key == old else key for key in self.players)
        return structs.replace(self, players=(first, second))


def _upgraded(data: Any, version: int) -> Any:
    return list(data.values()) if version == 1 and isinstance(data, dict) else data


Matches = list[SavedMatch]
MATCHES: Document[Matches] = Document("matches", 2, _upgraded, type=Matches)


class KeptMatch(Keeper[Matches, SavedMatch]):
    def __init__(
        self,
        console: Console,
        file: Saved[Matches],
        careers: Saved[Careers],
        match: Match,
        saved: SavedMatch | None = None,
    ) -> None:
        super().__init__(console, file, saved)
        self.match, self.saved_as = match, f"match {match.begun}, {match.terms}"
        self._careers = careers

    def _follow_renames(self) -> None:
        careers = self._careers.read()
        for old in [player.name for player in self.match.players if player.is_human]:
            self.match.rename(old, new := present_name(careers, old))
            self._record = self._record and self._record.renamed(old, new)

    def _find(self, contents: Matches) -> SavedMatch | None:
        if self._record in contents:
            return self._record
        own = tuple(player.key for player in self.match.players), self.match.begun
        return next((saved for saved in contents if (saved.players, saved.begun) == own), None)

    def _replaced(self, contents: Matches, old: SavedMatch | None, new: SavedMatch | None) -> Matches:
        if old and old in contents:
            contents.remove(old)
        return [*contents, new] if new else contents

    def _as_record(self) -> SavedMatch | None:
        return None if self.match.is_over else SavedMatch.of(self.match)

    def _is_further_than(self, record: SavedMatch) -> bool:
        return self.match.extent > record.restored().extent

    def _mark_assisted(self) -> None:
        self.match.is_assisted = True
