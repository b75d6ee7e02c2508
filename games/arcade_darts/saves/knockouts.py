"""The file of unfinished knockouts. Version 2 holds one for a player, under their name:

    {"ANN": {"start": 501, "double_in": false, "legs": 2, "sets": 1, "seed": 81234, "draw": [3, "ANN", 14, ...],
             "results": {"8": [0, 2]}, "match": MATCH, "tier": "Pub", "assisted": true, "marked": [8]}}

MATCH is as in the file of matches, and null between ties. Results are by tie, as `Knockout` numbers them. "marked" are
the player's ties that were assisted. Version 1 had only the Championship.
"""

import functools
from typing import Annotated, Self

from msgspec import Meta, structs

from games.arcade_darts.play.match import Tournament
from games.arcade_darts.play.tiers import CHAMPIONSHIP, TIERS_BY_NAME
from games.arcade_darts.saves.careers import Careers, present_name
from games.arcade_darts.saves.fields import Name, PlayerKey, player_from
from games.arcade_darts.saves.keeper import Keeper
from games.arcade_darts.saves.matches import LONGEST, SavedMatch, SavedTerms, term_fields
from games.darts.knockout import Knockout
from games.darts.statistics import Count
from retro import Console, Document, Saved

_Won = Annotated[int, Meta(ge=0, le=LONGEST)]


class SavedKnockout(SavedTerms, frozen=True):
    seed: Count
    draw: tuple[PlayerKey, ...]
    results: dict[int, tuple[_Won, _Won]]
    match: SavedMatch | None
    tier: str = CHAMPIONSHIP.name
    assisted: bool = False
    marked: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.tier not in TIERS_BY_NAME or len(self.draw) != len(TIERS_BY_NAME[self.tier].field) + 1:
            raise ValueError(f'"tier" must be one of {", ".join(TIERS_BY_NAME)}, with a "draw" of its size')
        due = _tie_due(self.draw, tuple(self.results.items()))
        if self.match and self.match.players != due:
            raise ValueError('"match" is not the tie that is due')

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        return cls(
            **term_fields(tournament.terms),
            seed=tournament.seed,
            draw=tuple(player.key for player in tournament.bracket.entrants),
            results=dict(tournament.bracket.results),
            match=SavedMatch.of(tournament.match) if tournament.match else None,
            tier=tournament.tier.name,
            assisted=tournament.is_assisted,
            marked=tournament.marked,
        )

    def restored(self) -> Tournament:
        bracket = Knockout(tuple(map(player_from, self.draw)), self.results)
        match = self.match.restored() if self.match else None
        return Tournament(TIERS_BY_NAME[self.tier], self.terms, self.seed, bracket, match, self.assisted, self.marked)

    def renamed(self, old: str, new: str) -> Self:
        draw = tuple(new if key == old else key for key in self.draw)
        return structs.replace(self, draw=draw, match=self.match and self.match.renamed(old, new))


@functools.lru_cache(64)
def _tie_due(draw: tuple[int | str, ...], results: tuple[tuple[int, tuple[int, int]], ...]) -> tuple[object, ...]:
    """The person and their next opponent. It is cached because the file is read at every dart."""
    names = [key for key in draw if isinstance(key, str)]
    if len(names) != 1:
        raise ValueError('"draw" must be one name, and ranks')
    bracket = Knockout(draw, dict(results))
    due = (side for tie in bracket.waiting if names[0] in bracket.sides(tie) for side in bracket.sides(tie))
    return names[0], *(side for side in due if side != names[0])


def _without_others_ties(saved: SavedKnockout) -> tuple[object, ...]:
    tournament = saved.restored()
    bracket = tournament.bracket
    results = {tie: result for tie, result in bracket.results.items() if tournament.person in bracket.sides(tie)}
    return saved.seed, saved.draw, results, saved.match, saved.assisted


Knockouts = dict[Name, SavedKnockout]
KNOCKOUTS: Document[Knockouts] = Document("knockouts", 2, type=Knockouts)


class KeptKnockout(Keeper[Knockouts, SavedKnockout]):
    def __init__(
        self,
        console: Console,
        file: Saved[Knockouts],
        careers: Saved[Careers],
        tournament: Tournament,
        saved: SavedKnockout | None = None,
    ) -> None:
        super().__init__(console, file, saved)
        self.tournament, self._name = tournament, tournament.person.name
        self.saved_as = f"knockout {tournament.seed}"
        self._careers = careers

    def _follow_renames(self) -> None:
        old, self._name = self._name, present_name(self._careers.read(), self._name)
        self.tournament.rename(old, self._name)
        self._record = self._record and self._record.renamed(old, self._name)

    def _is_same(self, found: SavedKnockout | None, own: SavedKnockout) -> bool:
        """The computers' ties always go the same way, so going back over them is no help."""
        return found == own or (found is not None and _without_others_ties(found) == _without_others_ties(own))

    def _find(self, contents: Knockouts) -> SavedKnockout | None:
        return contents.get(self._name)

    def _replaced(self, contents: Knockouts, old: SavedKnockout | None, new: SavedKnockout | None) -> Knockouts:
        contents.pop(self._name, None)
        return contents | {self._name: new} if new else contents

    def _as_record(self) -> SavedKnockout | None:
        return None if self.tournament.is_over else SavedKnockout.of(self.tournament)

    def _is_further_than(self, record: SavedKnockout) -> bool:
        return record.seed == self.tournament.seed and self.tournament.extent > record.restored().extent

    def _mark_assisted(self) -> None:
        self.tournament.is_assisted = True
        if self.tournament.match:
            self.tournament.match.is_assisted = True
