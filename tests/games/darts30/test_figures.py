"""The statistics after a game, against figures worked out from its darts."""

from random import Random

import pytest

from games.darts30.play.figures import drift, figures_of
from tests.games.darts30 import bot


def figures(game, beds):
    run = bot.start_match(game)
    bot.throw_all(run, beds)
    return [list(figures_of(run.scene.play.contest, player).values()) for player in run.scene.play.options.players]


def test_301_gives_darts_score_average_best_turn_and_doubles():
    ann, bob = figures(bot.X01, "D20 T20 T20 S1 D5 S20 T20 T19 D12")
    assert ann[:5] == ["6", "0", "150.5", "160", "1/1"]
    assert bob[:5] == ["3", "271", "30.0", "30", "0/0"]


def test_cricket_gives_marks_and_the_darts_that_made_any():
    ann, bob = figures(bot.CRICKET, "T20 S3 D19")
    assert ann[:5] == ["3", "5", "5.0", "5", "67%"]
    assert bob == ["0", "0", "-", "0", "-", "-", "-"]


def test_cricket_does_not_count_marks_beyond_the_third():
    assert figures(bot.CRICKET, "D20 T20 S20")[0][:5] == ["3", "3", "3.0", "3", "67%"]


def test_around_the_clock_counts_a_triple_as_one_target():
    assert figures(bot.CLOCK, "T1 D2 S9")[0][:5] == ["3", "2", "2.0", "2", "67%"]


def test_a_player_who_always_releases_late_is_told_of_a_drift_to_the_left():
    run = bot.start_match(bot.CLOCK)
    for _ in range(12):
        bot.throw_at(run, "S20", late_release=4)
    shown = figures_of(run.scene.play.contest, run.scene.play.options.players[0])
    assert shown["Drift"] == "left"
    assert int(shown["Off aim, mm"]) == pytest.approx(4 * 97.5 / 21, abs=2)


def test_an_even_hand_is_seldom_told_of_a_drift():
    chance = Random(1)
    verdicts = [drift([(chance.gauss(0, 20), chance.gauss(0, 20)) for _ in range(30)]) for _ in range(100)]
    assert verdicts.count("none") > 80
