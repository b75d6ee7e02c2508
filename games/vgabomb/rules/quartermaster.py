"""What the computer buys, and which of its shells it loads."""

import random
from collections import Counter
from collections.abc import Iterator

from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import Gunner
from games.vgabomb.rules.landscapes import ALPS, DESERT, ISLANDS, NIGHT, Landscape
from games.vgabomb.rules.match import Match
from games.vgabomb.rules.shells import BALL, CLUSTER, EARTH, FLAK, FOR_SALE, HEAVY, ROLLER, Shell

_ROLLING_COUNTRY = {ALPS: 1.5, DESERT: 0.7, ISLANDS: 0, NIGHT: 1.5}
"""How much it favours rollers, against 1 for any other shell."""
_MOST_STOCKED = 5
"""Few games last for more shots."""
_USEFUL_FOR = {HEAVY: (0, 330), ROLLER: (0, 900), EARTH: (0, 330), CLUSTER: (130, 2000), FLAK: (0, 600)}
"""The likely miss, in metres, for which each is worth firing. The first that suits is loaded.

A cluster destroys no position, so it would waste a shot that is likely to hit.
"""


def purchases(match: Match, side: Side, landscape: Landscape, chance: random.Random) -> Iterator[Shell]:
    """What to buy next, for as long as each is bought."""
    while match.stocks[side].total() < _MOST_STOCKED:
        liking = {shell: _ROLLING_COUNTRY[landscape] if shell is ROLLER else 1 for shell in FOR_SALE}
        wanted = [shell for shell in FOR_SALE if liking[shell] and match.can_buy(side, shell)]
        if not wanted:
            return
        yield chance.choices(wanted, [liking[shell] / (1 + match.stocks[side][shell]) for shell in wanted])[0]


def shell_to_load(gunner: Gunner, stock: Counter[Shell]) -> Shell:
    """A roller waits until a shot has cleared the mountain, since from this side it would come back."""
    miss = gunner.likely_miss
    suitable = (shell for shell, (least, most) in _USEFUL_FOR.items() if stock[shell] and least <= miss <= most)
    return next((shell for shell in suitable if shell is not ROLLER or gunner.clears_the_mountain), BALL)
