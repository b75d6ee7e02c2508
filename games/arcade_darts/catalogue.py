"""What can be chosen: the six games with their variations and rules, and the terms of a match."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from games.arcade_darts.play.tiers import TIERS


class GameType(StrEnum):
    SINGLE = "Single Game"
    CHALLENGE = "Challenge"
    SPEED = "Speed Challenge"


@dataclass(frozen=True)
class Variation:
    option: str
    """Its name in the options file. For the six games, that is the argument of `new_game` that it sets."""
    choices: Mapping[str, int | str]
    """Each value under its name on the options screen."""

    usual: str = ""
    """The default, if it is not the first."""

    @property
    def default(self) -> str:
        return self.usual or next(iter(self.choices))


@dataclass(frozen=True, eq=False)
class Listing:
    name: str
    """As `new_game` knows it."""
    title: str
    types: tuple[GameType, ...]
    variations: tuple[Variation, ...]
    rules: tuple[str, ...]

    @property
    def most_players(self) -> int:
        return 8 if SEATS in self.variations else 2


SEATS = Variation("players", {f"{seats} players": seats for seats in (8, 2, 3, 4, 5, 6, 7)})
MATCH_GAME = Variation("match_start", {"501": 501, "301": 301})
MATCH_START = Variation("match_double_in", {"Straight start": False, "Double start": True})
MATCH_LEGS = Variation("match_legs", {f"Best of {2 * legs - 1}": legs for legs in (2, 3, 4, 5, 6, 1)})
MATCH_SETS = Variation("match_sets", {f"Best of {2 * sets - 1}": sets for sets in (1, 2, 3, 4)})
TIER = Variation("tier", {tier.name: tier.name for tier in TIERS})
_HEAD_TO_HEAD = (GameType.SINGLE, GameType.CHALLENGE)

GAMES = (
    Listing(
        "x01",
        "301/501",
        _HEAD_TO_HEAD,
        (
            Variation("start", {"501": 501, "301": 301}),
            Variation("double_in", {"Straight start": False, "Double start": True}),
        ),
        (
            "Count down from 301 or 501, three darts a turn. The first to reach exactly nothing wins, and the last "
            "dart must be a double or the inner bull.",
            "Go below zero, leave 1, or reach zero without a double, and you are bust: your turn ends and your score "
            "goes back to where the turn began.",
            "With a double start, nothing counts until you have hit a double.",
            "Tip: leave 32. Miss double 16 on the inside and you still have double 8, then 4, 2 and 1.",
        ),
    ),
    Listing(
        "mickey-mouse",
        "Mickey Mouse",
        _HEAD_TO_HEAD,
        (),
        (
            "Only 10 to 20 and the bull are in play. A single earns one mark, a double two and a treble three. The "
            "outer bull is one mark and the inner two.",
            "Three marks close a number. After that your hits on it score points, until your opponent closes it too "
            "and it is rubbed out.",
            "You win by closing all twelve while level or ahead on points. If you are behind, keep scoring on "
            "whatever is still open.",
        ),
    ),
    Listing(
        "shove-hapenny",
        "Shove Ha'penny",
        _HEAD_TO_HEAD,
        (),
        (
            "Chalk up three marks on every number from 1 to 9, in any order. A double is worth two marks and a "
            "treble three. The first to fill all nine wins.",
            "Take care: marks that you have no room for go to your opponent.",
            "A gift can never be the last mark, though. Everyone must throw their own winner.",
        ),
    ),
    Listing(
        "round-the-board",
        "Round the Board",
        (GameType.SINGLE, GameType.SPEED),
        (Variation("ring", {"Singles": "any", "Doubles": "double", "Trebles": "treble"}),),
        (
            "Hit 1, then 2, and so on up to 20. Finish with the outer bull and then the inner. The first one home "
            "wins.",
            "In Singles, any part of the number will do, and moves you on by one. In Doubles and Trebles, only that "
            "ring counts.",
            "In a Speed Challenge you go round alone, against the clock.",
        ),
    ),
    Listing(
        "killer",
        "Killer",
        (GameType.SINGLE,),
        (Variation("vicious", {"Standard": False, "Vicious": True}), SEATS),
        (
            "Everyone is dealt a number and three lives. Only doubles count.",
            "Hit your own double to become a killer, marked K. From then on, each double you hit costs its owner a "
            "life. That includes your own!",
            "With no lives left you are out. The last one standing wins.",
            "In the vicious game, killers are safe from each other until everyone still alive is a killer.",
        ),
    ),
    Listing(
        "shanghai",
        "Shanghai",
        (GameType.SINGLE,),
        (Variation("eliminate", {"Standard": False, "Elimination": True}), SEATS),
        (
            "There are seven rounds. In the first only the 1 scores, in the second only the 2, and so on. The best "
            "total wins.",
            "A single, a double and a treble of the number in one turn is a Shanghai. It wins outright, unless "
            "someone else throws one in the same round.",
            "With elimination, anyone who scores nothing in round 3, 5 or 7 is out.",
        ),
    ),
)
