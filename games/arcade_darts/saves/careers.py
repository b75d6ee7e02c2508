"""The careers file. Version 2 holds each player under their name, in the order in which they joined:

    {"ANN": {"statistics": {"501": {"games": 12, "darts": 410, ...}},
             "rivals": [{"rival": 16, "won": 2, "lost": 1, "legs_won": 5, "legs_lost": 3}, {"rival": "BO", ...}],
             "knockouts": 2, "titles": 1, "cups": {"Pub": true}, "form": [41.2, 48.0], "practice": {"Doubles": 7},
             "darts": "2,103 -12,96", "misses": "1.5,-3 12,6.2", "former_names": ["Player 1"]}}

A rival is a computer's rank or a person's name. A cup is false if it was only won assisted. Version 1 had no cups,
and its one knockout was as large as the Championship.
"""

from typing import Annotated, Self

from msgspec import Meta, Struct

from games.arcade_darts.play.players import GUEST
from games.arcade_darts.play.tiers import CHAMPIONSHIP
from games.arcade_darts.saves.fields import Name, PlayerKey, points_from, points_text
from games.darts.career import DARTS_KEPT, FORM_LEGS, MISSES_KEPT, Career, Rivalry
from games.darts.statistics import MAXIMUM, Count, Statistics
from retro import Document

MOST_PLAYERS = 16


class SavedRivalry(Struct):
    rival: PlayerKey
    won: Count
    lost: Count
    legs_won: Count
    legs_lost: Count


class SavedCareer(Struct):
    statistics: dict[int, Statistics]
    rivals: list[SavedRivalry]
    knockouts: Count
    titles: Count
    form: tuple[Annotated[float, Meta(ge=0, le=MAXIMUM)], ...]
    practice: dict[str, Count]
    darts: str
    misses: str
    cups: dict[str, bool] | None = None
    former_names: tuple[Name, ...] = ()

    def __post_init__(self) -> None:
        points_from(self.darts)
        points_from(self.misses)

    @classmethod
    def of(cls, career: Career, former_names: tuple[str, ...] = ()) -> Self:
        return cls(
            statistics=career.by_start,
            rivals=[SavedRivalry(rival, *record) for rival, record in career.rivals.items()],
            knockouts=career.knockouts,
            titles=career.titles,
            form=career.form,
            practice=career.practice_bests,
            darts=points_text(career.darts),
            misses=points_text(career.misses),
            cups=career.cups,
            former_names=former_names,
        )

    def restored(self) -> Career:
        return Career(
            by_start=dict(self.statistics),
            rivals={row.rival: Rivalry(row.won, row.lost, row.legs_won, row.legs_lost) for row in self.rivals},
            knockouts=self.knockouts,
            titles=self.titles,
            form=self.form[-FORM_LEGS:],
            darts=points_from(self.darts)[-DARTS_KEPT:],
            misses=points_from(self.misses)[-MISSES_KEPT:],
            practice_bests=dict(self.practice),
            cups=dict(self.cups) if self.cups is not None else {CHAMPIONSHIP.name: True} if self.titles else {},
        )

    def renamed(self, old: str, new: str, *, is_own: bool) -> Self:
        """After its own player, or a rival, has taken a new name."""
        (career := self.restored()).rename_rival(old, new)
        others = tuple(name for name in self.former_names if name != old)
        return self.of(career, (*others, old) if is_own else others)


Careers = dict[Name, SavedCareer]
CAREERS: Document[Careers] = Document("careers", 2, type=Careers)


def present_name(careers: Careers, name: str) -> str:
    """A slot or a waiting game may know a player by a name that they have given up."""
    if name in careers or name == GUEST.name:
        return name
    return next((present for present, kept in careers.items() if name in kept.former_names), name)
