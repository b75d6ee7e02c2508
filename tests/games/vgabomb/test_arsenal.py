"""The arsenal: its shells, falling earth, the stall, and the computer's use of them."""

import random
from collections import Counter

import numpy as np
import pytest

from games.vgabomb.art.stall import BAY_AREAS, FIGHT_AREA
from games.vgabomb.rules.ballistics import Aim
from games.vgabomb.rules.campaign import MISSIONS
from games.vgabomb.rules.field import LEVEL_REACH, POSTS, Side
from games.vgabomb.rules.landscapes import LANDSCAPES
from games.vgabomb.rules.landslide import landslide
from games.vgabomb.rules.layout import random_layout, winning_aim
from games.vgabomb.rules.match import WAGES, Conditions, Game, Match
from games.vgabomb.rules.shells import BALL, CLUSTER, EARTH, FLAK, FOR_SALE, HEAVY, PLAIN_SHELL, ROLLER, launch
from games.vgabomb.scenes.match import FinalStatistics, Summary
from games.vgabomb.scenes.shop import Shop
from tests.games.vgabomb.whole_game import SHORT_SHOT, buy, click, load, open_the_arsenal, press_enter, shoot, win_game

HILL, WALL = MISSIONS[0].layout, MISSIONS[3].layout


def game_on(layout, garrison=100):
    return Game(layout, Side.LEFT, Conditions(garrison=garrison, arsenal=True), [Counter(FOR_SALE * 9)] * 2)


def toll(shell, error):
    """What the enemy loses to a lob whose speed is out by that much."""
    game = game_on(HILL)
    game.aims[0], game.loaded[0] = winning_aim(game.field, Side.LEFT).adjusted(speed=error), shell
    game.land(game.fire())
    return 100 - game.men(Side.RIGHT)


def test_each_shell_has_a_miss_that_it_punishes_most():
    best = {max(FOR_SALE, key=lambda shell: toll(shell, error)) for error in range(-20, 21)}
    assert best >= {ROLLER, EARTH, FLAK, CLUSTER}
    assert min(toll(CLUSTER, error) for error in range(-20, 21, 4)) > 0
    assert toll(BALL, 0) == 100 > toll(CLUSTER, 0) > toll(BALL, 5) > toll(BALL, 12) == toll(PLAIN_SHELL, 5) == 0
    assert toll(HEAVY, -5) > toll(BALL, -5) == toll(FLAK, -5) and toll(FLAK, 16) > toll(HEAVY, 16)


def test_a_roller_that_falls_short_of_the_crest_comes_back():
    salvo = launch(HILL.field, Side.LEFT, Aim(45, 60), ROLLER)
    assert salvo.bursts[0].place.x < salvo.flight.impact.x - 100


def test_a_heavy_shell_brings_down_a_cliff_and_no_earth_is_made_by_sliding():
    slide = landslide(WALL.field, launch(WALL.field, Side.RIGHT, Aim(45, 100), HEAVY))
    moved = slide.settled.heights - slide.blasted.heights
    assert moved.min() < -20 and moved.max() > 20 and moved.sum() < 1e-6


@pytest.mark.parametrize("landscape", LANDSCAPES, ids=lambda landscape: landscape.name)
def test_any_game_ends_with_every_man_accounted_for_and_the_positions_level(landscape):
    chance = random.Random(1)
    for _ in range(8):
        game = game_on(layout := random_layout(chance, landscape), garrison=chance.choice((40, 100)))
        while not game.result:
            side = game.turn
            wild = Aim(chance.randint(0, 90), chance.randint(10, 200))
            near = (winning_aim(layout.field, side) or wild).adjusted(speed=chance.randint(-14, 14))
            game.aims[side], game.loaded[side] = chance.choice((wild, near, near)), chance.choice(FOR_SALE)
            assert game.men(side) > 0
            game.land(game.fire())
        result, heights = game.result, game.field.heights
        for side, gun in zip(Side, game.field.guns, strict=True):
            assert min(game.men(side), result.casualties(side)) >= 0
            assert game.men(side) + result.casualties(side) + result.deserters(side) == game.conditions.garrison
            assert heights[np.abs(POSTS - gun.x) <= LEVEL_REACH] == pytest.approx(gun.y)
        assert heights.min() >= game.field.sea_level


def test_twenty_wide_misses_are_still_a_draw():
    game = game_on(HILL)
    while not game.result:
        game.aims[game.turn] = SHORT_SHOT
        game.land(game.fire())
    assert (game.result.winner, game.shots) == (None, [10, 10])


def test_a_camp_that_near_misses_empty_surrenders():
    game = game_on(HILL, garrison=20)
    game.aims[0], game.loaded[0] = winning_aim(game.field, Side.LEFT).adjusted(speed=5), HEAVY
    game.land(game.fire())
    assert (game.result.winner, game.result.is_direct_hit) == (Side.LEFT, False)
    assert Match([game.result]).rating(Side.LEFT) == 20 + 25


def test_shells_are_bought_with_what_was_won_and_kept_until_they_are_fired():
    play = open_the_arsenal()
    buy(play, ROLLER, EARTH, HEAVY)
    buy(play)
    assert play.logged("bought")[0] == play.logged("bought")[0] | {"shells": {"Roller": 1, "Earth": 1}, "purse": 15}
    load(play, EARTH)
    shoot(play, SHORT_SHOT.adjusted(45, 150))
    play.do("key f1")
    load(play, ROLLER)
    win_game(play, Side.LEFT)
    press_enter(play)
    match = play.scene.match
    assert +match.stocks[0] == {EARTH: 1}
    assert [match.purse(side) for side in Side] == [15 + WAGES + 125, 2 * WAGES]
    play.do("key right", "key down")
    assert match.stocks[0][EARTH] == 1, "only what was bought on this visit can be put back"
    play.do("key f10")
    assert isinstance(play.scene, FinalStatistics)
    assert [key for key, entries in play.scene._plan.saves.records.read().items() if entries] == ["arsenal"]


def test_the_stall_takes_the_mouse():
    play = open_the_arsenal()
    for area, button in ((BAY_AREAS[0], "left"), (BAY_AREAS[2], "left"), (BAY_AREAS[0], "right"), (FIGHT_AREA, "left")):
        click(play, area, button)
    assert play.logged("bought")[0]["shells"] == {"Flak": 1}


def test_the_computer_buys_and_fires_every_kind():
    play = open_the_arsenal("All four", against="Sergeant")
    while not isinstance(play.scene, FinalStatistics):
        if isinstance(play.scene, Shop | Summary) or not play.scene.duel.is_aiming or play.scene.duel.computer_has_turn:
            press_enter(play)
        else:
            shoot(play, SHORT_SHOT)
    assert {line["shell"] for line in play.logged("shot") if line["player"]} >= {shell.name for shell in FOR_SALE}
    assert min(line["purse"] for line in play.logged("bought")) >= 0
