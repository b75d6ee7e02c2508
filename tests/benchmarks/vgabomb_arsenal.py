"""Whether any of VGABOMB's shells is always best: `python -m tests.benchmarks.vgabomb_arsenal [GAMES]`.

A computer spends a purse on one kind of shell, and fights an equal who has only the free ball. Each figure is its mean
lead in rating for a game. All kinds meet the same scenes, with the sides and the first shot taken in turn.
"""

import random
import statistics
import sys
from collections import Counter

from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import STRENGTHS, Gunner
from games.vgabomb.rules.landscapes import LANDSCAPES
from games.vgabomb.rules.layout import random_layout
from games.vgabomb.rules.match import MOST_OF_A_KIND, Conditions, Game, Match
from games.vgabomb.rules.quartermaster import shell_to_load
from games.vgabomb.rules.shells import FOR_SALE

GAMES = 300
PURSE = 120
"""About what a side has for a game in mid-match."""


def lead(shell, strength, layout, seed):
    buyer = Side(seed % 2)
    stocks = [Counter({shell: min(PURSE // shell.price, MOST_OF_A_KIND)} if side is buyer else {}) for side in Side]
    game = Game(layout, Side(seed // 2 % 2), Conditions(arsenal=True), stocks)
    gunners = [Gunner(strength, game.field, side, random.Random(f"{seed} {side}")) for side in Side]
    while not game.result:
        side = game.turn
        game.aims[side], game.loaded[side] = gunners[side].aim, shell_to_load(gunners[side], game.stocks[side])
        game.land(salvo := game.fire())
        gunners[side].observe(salvo.flight.impact)
    match = Match([game.result])
    return match.rating(buyer) - match.rating(buyer.enemy)


def main(games=GAMES):
    print("| Landscape | Gunner |", *(f"{shell.name} |" for shell in FOR_SALE))
    print("|---|---|" + "---|" * len(FOR_SALE))
    best, errors = Counter(), []
    for landscape in LANDSCAPES:
        layouts = [random_layout(random.Random(seed), landscape) for seed in range(games)]
        for strength in STRENGTHS:
            leads = {
                shell.name: [lead(shell, strength, layout, seed) for seed, layout in enumerate(layouts)]
                for shell in FOR_SALE
            }
            means = {name: statistics.mean(each) for name, each in leads.items()}
            errors += [statistics.stdev(each) / games**0.5 for each in leads.values()]
            best[winner := max(means, key=means.get)] += 1
            cells = (f"**{mean:.0f}** |" if name == winner else f"{mean:.0f} |" for name, mean in means.items())
            print(f"| {landscape.name} | {strength.name} |", *cells, flush=True)
    print(f"\nStandard error: about {statistics.mean(errors):.0f}. Rows won: {dict(best)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
