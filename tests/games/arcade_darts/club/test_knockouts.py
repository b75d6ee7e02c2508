import random

import pytest

from games.arcade_darts.play.match import seeded_tournament
from games.arcade_darts.play.players import OPPONENTS, Player
from games.arcade_darts.play.tiers import TIERS
from tests.games.arcade_darts.club.steps import (
    SHORT,
    go_on,
    in_club,
    lose_leg,
    start,
    throw_for_bull,
    watch_other_ties,
    win_leg,
)
from tests.games.arcade_darts.whole_game import choose, click, leave_ending, place, shown


def at_draw(**arguments):
    return start(in_club("Ann", **arguments), "KNOCKOUT", **SHORT)


def play_tie(play, leg):
    go_on(play)
    throw_for_bull(play)
    leg(play)
    click(play)


def test_revision_2_draws_the_player_and_fifteen_of_the_sixteen_in_any_order():
    draws = [at_draw(seed=seed, revision=2).scene.tournament.bracket.entrants for seed in range(3)]
    assert [(len(draw), len(set(draw) & set(OPPONENTS))) for draw in draws] == [(16, 15)] * 3
    assert len(set(draws)) == 3


@pytest.mark.parametrize(
    ("tier", "first_opponents", "best"),
    [(TIERS[0], range(13, 17), 10), (TIERS[1], range(8, 12), 5), (TIERS[2], range(8, 16), 1)],
)
def test_a_tier_opens_against_its_lower_half_and_keeps_its_best_for_the_final(tier, first_opponents, best):
    met = set()
    for seed in range(60):
        tournament = seeded_tournament(Player("Ann"), tier, None, random.Random(seed))
        ranks = [player.rank for player in tournament.bracket.entrants]
        assert (ranks.index(0) < len(ranks) / 2) != (ranks.index(best) < len(ranks) / 2)
        met.add(tournament.opponent.rank)
    assert met == set(first_opponents)


def test_a_newcomer_starts_in_the_pub_ends_on_the_stage_and_moves_up(tmp_path):
    play, staged = at_draw(data_dir=tmp_path), []
    for _ in range(3):
        watch_other_ties(play)
        go_on(play)
        staged.append(play.scene.contest.is_staged)
        throw_for_bull(play)
        win_leg(play)
        click(play)
    assert staged == [False, True, True]
    assert [tie["round"] for tie in play.logged("tie")] == ["Quarter-final"] * 4 + ["Semi-final"] * 2 + ["Final"]
    click(play)
    assert play.scene.name == "ending", "one click too many skipped it"
    leave_ending(play)
    assert play.scene.tournament.bracket.champion.name == "Ann"
    later = in_club(data_dir=tmp_path)
    career = later.scene.context.career
    assert (career.titles, career.knockouts, career.record.won, career.cups) == (1, 1, 3, {"Pub": True})
    choose(later, "KNOCKOUT")
    assert (shown(later, "TIER"), later.scene.context.knockouts.value) == ("County", {})


def test_after_a_defeat_the_rest_is_played_out_and_quitting_changes_no_result(tmp_path):
    watched, quit_early = at_draw(), at_draw(data_dir=tmp_path)
    for play in (watched, quit_early):
        play_tie(play, lose_leg)
    watch_other_ties(watched)
    quit_early.wait_until(lambda: len(quit_early.logged("tie")) == 4)
    later = start(in_club(data_dir=tmp_path, seed=5), "KNOCKOUT")
    click(later)
    watch_other_ties(later)
    assert later.scene.tournament.bracket == watched.scene.tournament.bracket
    assert later.scene.tournament.bracket.champion in OPPONENTS
    click(later)
    career = later.scene.context.career
    assert (later.scene.name, career.knockouts, career.titles) == ("knockout menu", 1, 0)


def test_a_tie_survives_quitting_in_mid_leg(tmp_path):
    first = at_draw(data_dir=tmp_path)
    go_on(first)
    throw_for_bull(first)
    click(first)
    place(first, "T19", "S5")
    later = start(in_club(data_dir=tmp_path, seed=5), "KNOCKOUT")
    later.do("key enter", "key enter", "key enter")
    assert later.scene.contest.players == first.scene.contest.players
    assert vars(later.scene.contest.game) == vars(first.scene.contest.game)


def test_withdrawing_ends_it():
    play = at_draw()
    play.do("key escape", "key enter", "key right", "key enter")
    choose(play, "PLAY")
    assert (len(play.logged("draw")), play.scene.context.career.knockouts) == (2, 1)


def test_clicks_that_hurry_the_other_ties_do_not_start_your_own():
    play = at_draw()
    play_tie(play, win_leg)
    for _ in range(60):
        click(play)
        play.wait(5)
    assert (play.scene.name, play.scene.is_playing) == ("bracket", False)
