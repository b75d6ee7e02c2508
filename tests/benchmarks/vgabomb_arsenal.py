"""How VGABOMB's shells differ, and whether any is always best: `python -m tests.benchmarks.vgabomb_arsenal [GAMES]`.

The first table is what one shot kills, by how far its speed is out. In the second a computer spends a purse on one kind
of shell, and fights an equal who has only the free ball. Each figure there is how much its lead in rating exceeds that
of the same game fought with balls alone, which takes out most of the luck.
"""

import random
import statistics
import sys
from collections import Counter

from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import STRENGTHS, Gunner
from games.vgabomb.rules.landscapes import LANDSCAPES
from games.vgabomb.rules.layout import random_layout, winning_aim
from games.vgabomb.rules.match import GARRISON, MOST_OF_A_KIND, Conditions, Game, Match
from games.vgabomb.rules.quartermaster import shell_to_load
from games.vgabomb.rules.shells import BALL, FOR_SALE

GAMES = 300
PURSE = 120
"""About what a side has for a game in mid-match."""
SPEED_ERRORS = (-20, -12, -6, 0, 6, 12, 20)
SCENES_FOR_TOLLS = 25
"""Of each landscape."""


def toll(shell, layout, aim):
    game = Game(layout, Side.LEFT, Conditions(arsenal=True), [Counter([shell]), Counter()])
    game.aims[Side.LEFT], game.loaded[Side.LEFT] = aim, shell
    game.land(game.fire())
    return GARRISON - game.men(Side.RIGHT)


def lead(stock, strength, layout, seed):
    buyer = Side(seed % 2)
    stocks = [Counter(stock if side is buyer else {}) for side in Side]
    game = Game(layout, Side(seed // 2 % 2), Conditions(arsenal=True), stocks)
    gunners = [Gunner(strength, game.field, side, random.Random(f"{seed} {side}")) for side in Side]
    while not game.result:
        side = game.turn
        game.aims[side], game.loaded[side] = gunners[side].aim, shell_to_load(gunners[side], game.stocks[side])
        game.land(salvo := game.fire())
        gunners[side].observe(salvo.flight.impact)
    match = Match([game.result])
    return match.rating(buyer) - match.rating(buyer.enemy)


def gains(strength, layouts):
    """By shell, for each scene."""
    scenes = list(enumerate(layouts))
    plain = [lead({}, strength, layout, seed) for seed, layout in scenes]
    stocks = {shell.name: {shell: min(PURSE // shell.price, MOST_OF_A_KIND)} for shell in FOR_SALE}
    return {
        name: [lead(stock, strength, layout, seed) - plain[seed] for seed, layout in scenes]
        for name, stock in stocks.items()
    }


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(*cells):
    print_row(*cells)
    print("|" + "---|" * len(cells))


def print_tolls(layouts):
    hits = [(layout, winning_aim(layout.field, Side.LEFT)) for layout in layouts]
    print_heading("Speed out by, m/s", *(f"{error:+}" if error else "0" for error in SPEED_ERRORS))
    for shell in (BALL, *FOR_SALE):
        tolls = ([toll(shell, layout, aim.adjusted(speed=error)) for layout, aim in hits] for error in SPEED_ERRORS)
        print_row(shell.name, *(f"{statistics.mean(each):.0f}" for each in tolls))


def print_gains(layouts):
    print_heading("Gunner", "Landscape", *(shell.name for shell in FOR_SALE))
    errors = []
    for strength in STRENGTHS:
        for landscape, scenes in layouts.items():
            by_shell = gains(strength, scenes).values()
            means = [statistics.mean(each) for each in by_shell]
            errors += [statistics.stdev(each) / len(each) ** 0.5 for each in by_shell]
            cells = (f"**{mean:.0f}**" if mean == max(means) else f"{mean:.0f}" for mean in means)
            print_row(strength.name, landscape.name, *cells)
    print(f"\nStandard error: about {statistics.mean(errors):.0f}.")


def main(games=GAMES):
    layouts = {land: [random_layout(random.Random(seed), land) for seed in range(games)] for land in LANDSCAPES}
    print_tolls([layout for scenes in layouts.values() for layout in scenes[:SCENES_FOR_TOLLS]])
    print()
    print_gains(layouts)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
