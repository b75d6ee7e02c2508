"""The knockout's three tiers."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from games.arcade_darts.play.players import OPPONENTS, Player


class Tier(NamedTuple):
    name: str
    """Also what stands for it in saved files. It must never change."""
    title: str
    """What its winner is called."""
    cup: str
    cup_size: float
    field: tuple[Player, ...]
    """The computers who enter, best first."""

    @property
    def following(self) -> Tier | None:
        return dict(pairwise(TIERS)).get(self)


TIERS = (
    Tier("Pub", "Pub Champion", "Landlord's Cup", 0.7, OPPONENTS[9:]),
    Tier("County", "County Champion", "County Cup", 0.86, OPPONENTS[4:11]),
    Tier("Championship", "World Champion", "Championship", 1.02, OPPONENTS[:15]),
)
TIERS_BY_NAME = {tier.name: tier for tier in TIERS}
CHAMPIONSHIP = TIERS[-1]
