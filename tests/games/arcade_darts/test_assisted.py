"""A game that was rewound, loaded or played on elsewhere enters no record, and takes back no progress."""

import random

import pytest

from games.arcade_darts.scenes.menu import DEAF_TICKS
from games.darts import best_aim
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
from tests.games.arcade_darts.scores_file import (
    CHALLENGE_TABLE,
    SPEED,
    go_round,
    names,
    resumed,
    store,
    stored,
    win_301,
)
from tests.games.arcade_darts.whole_game import at_oche, await_throw, choose, click, finish_game, place, throw_at


def at_tie(folder, *names):
    play = start(in_club(*names, data_dir=folder), "KNOCKOUT", **SHORT)
    if play.scene.name == "requester":
        play.do("key enter")
    watch_other_ties(play)
    go_on(play)
    if play.scene.name == "bull":
        throw_for_bull(play)
    return play


def club(folder):
    return in_club(data_dir=folder).scene.context


def test_an_assisted_time_stays_out_of_the_table_and_the_next_one_counts(tmp_path):
    play = at_oche(data_dir=tmp_path, **SPEED)
    play.console.mark_assisted()
    go_round(play)
    assert (play.scene.name, (tmp_path / "scores.json").exists()) == ("options", False)
    play.wait(DEAF_TICKS)
    choose(play, "START GAME")
    click(play)
    go_round(play, "Ann")
    assert names(tmp_path) == ["Ann"]


def test_an_assisted_challenge_is_saved_and_is_still_assisted_another_day(tmp_path):
    store(tmp_path, challenges={CHALLENGE_TABLE: [{"wins": 5, "score": 3000}]})
    play = resumed(tmp_path)
    play.console.mark_assisted()
    win_301(play)
    later = resumed(tmp_path)
    assert (later.scene.contest.players[1].rank, later.console.counts) == (10, False)
    assert "will not enter the high scores" in later.notices[0]
    finish_game(later, "MISS")
    assert stored(tmp_path) == {"tables": {}, "challenges": {}}


@pytest.mark.parametrize("target", [None, "MISS"])
def test_an_old_state_of_a_challenge_takes_back_no_win(tmp_path, target):
    store(tmp_path, challenges={CHALLENGE_TABLE: [{"wins": 5, "score": 3000}]})
    old = resumed(tmp_path)
    for _ in range(2):
        win_301(resumed(tmp_path))
    before = stored(tmp_path)
    finish_game(old, target)
    assert stored(tmp_path) == before


def test_an_assisted_tie_advances_with_a_mark_and_the_next_one_counts(tmp_path):
    play = at_tie(tmp_path, "Ann")
    tie = play.scene.context.knockouts.value["Ann"].restored().own_tie
    play.console.mark_assisted()
    win_leg(play)
    context = club(tmp_path)
    assert (context.knockouts.value["Ann"].marked, context.career.statistics.darts) == ((tie,), 0)
    lose_leg(at_tie(tmp_path))
    career = club(tmp_path).career
    assert (career.record, career.knockouts) == ((0, 1, 0, 1), 0)


@pytest.mark.parametrize("leg", [win_leg, lose_leg])
def test_an_old_state_of_a_knockout_takes_back_no_tie(tmp_path, leg):
    old = at_tie(tmp_path, "Ann")
    for _ in range(2):
        win_leg(at_tie(tmp_path))
    before = {path: path.read_bytes() for path in tmp_path.glob("*.json")}
    leg(old)
    assert {path: path.read_bytes() for path in before} == before


def test_an_old_state_that_lacks_only_the_computers_ties_still_counts(tmp_path):
    win_leg(at_tie(tmp_path, "Ann"))
    play = start(in_club(data_dir=tmp_path), "KNOCKOUT", **SHORT)
    play.do("key enter")
    began = play.console.tick
    watch_other_ties(play)
    assert play.logged("tie")
    play.do(f"rewind {play.console.tick - began}")
    watch_other_ties(play)
    go_on(play)
    assert (play.console.counts, club(tmp_path).knockouts.value["Ann"].assisted) == (True, False)


def rename(folder, name):
    play = in_club(data_dir=folder)
    choose(play, "RENAME PLAYER")
    play.do(f"type {name}", "key enter")


def test_a_tie_that_was_left_under_an_old_name_is_won_for_the_new_one(tmp_path):
    old = at_tie(tmp_path, "Ann")
    for name in ("Anna", "Annie"):
        rename(tmp_path, name)
    win_leg(old)
    context = club(tmp_path)
    wins = {name: kept.restored().extent[0] for name, kept in context.knockouts.value.items()}
    assert (wins, context.career.record, old.notices) == ({"Annie": 1}, (1, 0, 1, 0), [])


def test_a_match_that_was_left_under_an_old_name_is_finished_under_the_new_one(tmp_path):
    old = start(in_club("Ann", data_dir=tmp_path), "MATCH", **SHORT)
    throw_for_bull(old)
    rename(tmp_path, "Anna")
    win_leg(old)
    context = club(tmp_path)
    assert (context.matches.value, context.career.record, old.notices) == ([], (1, 0, 1, 0), [])


def test_an_old_state_of_the_club_room_renames_and_plays_as_the_player_is_now(tmp_path):
    win_leg(at_tie(tmp_path, "Ann"))
    renaming, playing = in_club(data_dir=tmp_path), in_club(data_dir=tmp_path)
    choose(renaming, "RENAME PLAYER")
    choose(playing, "KNOCKOUT")
    rename(tmp_path, "Anna")
    renaming.do("type Annie", "key enter")
    choose(playing, "PLAY")
    assert (playing.scene.title, [*club(tmp_path).knockouts.value]) == ("Unfinished Knockout", ["Annie"])


def test_an_assisted_drill_measures_nothing(tmp_path):
    play = start(in_club("Ann", data_dir=tmp_path), "PRACTICE", "FREE THROWING")
    play.console.mark_assisted()
    place(play, "T20")
    play.do("key escape")
    assert club(tmp_path).career.misses == ()


def test_an_old_state_of_the_options_takes_back_no_later_choice(tmp_path):
    old = in_club("Ann", data_dir=tmp_path)
    start(in_club(data_dir=tmp_path), "MATCH", "BACK", GAME="301")
    start(old, "MATCH", "BACK", SETS="Best of 3")
    assert club(tmp_path).settings.variations == {"player": "Ann", "match_start": "301", "match_sets": "Best of 3"}


def test_a_game_is_in_progress_only_from_the_oche_to_its_last_dart():
    play = at_oche(**SPEED)
    assert play.console.in_game
    place(play, *(f"S{number}" for number in range(1, 21)), "25", "50")
    assert play.console.in_game is False


def play_on(play):
    """One dart, or one step between games, by input alone."""
    if play.scene.name == "bracket":
        watch_other_ties(play)
    elif play.scene.name in ("bull", "game"):
        await_throw(play)
        contest = play.scene.contest
        if contest.awaits_person:
            throw_at(play, best_aim(contest.game, 4) if play.scene.name == "game" else "50")
            return
    play.wait(DEAF_TICKS)
    play.do("key enter")


def test_through_any_rewinds_no_tie_that_was_won_is_lost_and_none_counts_twice(tmp_path):
    play, chance = start(in_club("Ann", data_dir=tmp_path), "KNOCKOUT", **SHORT), random.Random(1)
    won, drawn_at = set(), play.console.tick
    while "Final" not in won and play.scene.name != "knockout menu":
        play_on(play)
        won |= {tie["round"] for tie in play.logged("tie") if tie["players"][tie["result"][1]] == "Ann"}
        if chance.random() < 0.06:
            play.do(f"rewind {min(chance.choice((5, 120, 1200)), play.console.tick - drawn_at)}")
        context = club(tmp_path)
        kept, career = context.knockouts.value.get("Ann"), context.career
        assert career.record.won == career.statistics.wins <= len(won)
        assert "Final" in won or not kept or kept.restored().extent[0] == len(won)
    assert play.logged("rewind")
    assert (career.cups, career.titles) == ({"Pub": False} if "Final" in won else {}, 0)
    play.check_replay()
