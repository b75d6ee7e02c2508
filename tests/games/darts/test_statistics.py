import random

import pytest

from games.darts import BEDS, new_game
from games.darts.statistics import Statistics, statistics_of


def figures(name, darts, player=0, players=1, **options):
    game = new_game(name, players, **options)
    for dart in darts.split():
        game.throw(dart)
    return statistics_of(game, player)


def test_a_nine_dart_leg():
    leg = figures("x01", "T20 T20 T20  T20 T20 T20  T20 T19 D12")
    assert (leg.average, leg.first_nine_average, leg.checkout_rate) == (167, 167, 1)
    assert (leg.maximums, leg.tons, leg.best_leg, leg.best_checkout, leg.best_turn) == (2, 3, 9, 141, 180)


def test_a_bust_scores_nothing_and_its_forfeited_darts_are_not_thrown():
    leg = figures("x01", "S20 T20  S20 S20 D10", start=60)
    assert (leg.darts, leg.points, leg.average) == (5, 60, 36)


def test_the_first_nine_are_the_first_three_turns():
    leg = figures("x01", "S20 " * 9 + "S1 " * 3)
    assert (leg.first_nine_average, leg.average) == (60, 45.75)


@pytest.mark.parametrize(
    ("start", "darts", "at_double"),
    [
        (40, "MISS S20 D10", 3),
        (41, "S1 D20", 1),
        (50, "S10 D20", 1),
        (50, "50", 1),
        (90, "S20 S20 25", 1),
        (39, "S1", 0),
    ],
)
def test_darts_at_a_double_are_those_that_could_have_finished(start, darts, at_double):
    assert figures("x01", darts, start=start).darts_at_double == at_double


def test_the_loser_has_no_best_leg_and_an_idle_player_no_rates():
    loser = figures("x01", "D20", player=1, players=2, start=40)
    assert loser == Statistics(games=1)
    assert (loser.average, loser.first_nine_average, loser.checkout_rate, loser.hit_rate) == (None,) * 4


def test_hits_marks_and_runs():
    leg = figures("cricket", "T20 S19 S1  D18 S18 S18")
    assert (leg.hits, leg.marks, leg.best_marks, leg.best_run, leg.maximums) == (4, 7, 4, 2, 0)


def test_a_kill_goes_to_whoever_took_the_last_life():
    darts = "D1 D3 D3  D2 D3 D2  D1 D1 D1"
    first, second = (figures("killer", darts, player, 3, numbers=[1, 2, 3]) for player in (0, 1))
    assert (first.lives_taken, first.kills, second.lives_taken, second.kills) == (2, 0, 1, 1)


def test_figures_add_up_and_keep_their_bests():
    short, long = figures("x01", "S20 D20", start=60), figures("x01", "S1 S1 S2  D10", start=24)
    career = sum([short, figures("x01", "S1"), long], Statistics())
    assert (career.games, career.darts, career.best_leg, career.best_checkout, career.best_turn) == (2, 7, 2, 60, 60)


def test_the_points_are_what_came_off_the_score():
    chance = random.Random(1)
    for _ in range(30):
        game = new_game("x01", start=101, double_in=chance.random() < 0.5)
        while not game.is_over and len(game.turns) < 40:
            game.throw(chance.choice(BEDS).name)
        for player in (0, 1):
            leg = statistics_of(game, player)
            assert (leg.points, leg.darts) == (101 - game.standing(player), game.darts_thrown[player])
            assert leg.checkouts <= leg.darts_at_double <= leg.darts
