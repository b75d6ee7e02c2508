from games.arcade_darts.play.players import OPPONENTS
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
from tests.games.arcade_darts.whole_game import choose, click, place


def at_draw(**arguments):
    return start(in_club("Ann", **arguments), "KNOCKOUT", **SHORT)


def play_tie(play, leg):
    go_on(play)
    throw_for_bull(play)
    leg(play)
    click(play)


def test_the_draw_is_the_player_and_fifteen_of_the_sixteen_in_any_order():
    draws = [at_draw(seed=seed).scene.tournament.bracket.entrants for seed in range(3)]
    assert [(len(draw), len(set(draw) & set(OPPONENTS))) for draw in draws] == [(16, 15)] * 3
    assert len(set(draws)) == 3


def test_four_wins_take_the_title(tmp_path):
    play = at_draw(data_dir=tmp_path)
    for _ in range(4):
        play_tie(play, win_leg)
        watch_other_ties(play)
    rounds = [tie["round"] for tie in play.logged("tie")]
    assert rounds == ["Last 16"] * 8 + ["Quarter-final"] * 4 + ["Semi-final"] * 2 + ["Final"]
    assert play.scene.tournament.bracket.champion.name == "Ann"
    context = in_club(data_dir=tmp_path).scene.context
    assert (context.career.titles, context.career.knockouts, context.career.record.won) == (1, 1, 4)
    assert context.knockouts.value == {}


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
