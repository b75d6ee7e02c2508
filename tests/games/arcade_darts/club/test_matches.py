import pytest

from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.landing import Fate, Landing
from games.darts.career import Rivalry
from tests.games.arcade_darts.club.steps import (
    SHORT,
    SIX_DARTER,
    go_on,
    in_club,
    lose_leg,
    start,
    throw_for_bull,
    win_leg,
)
from tests.games.arcade_darts.whole_game import await_throw, choose, click, fling, place, play_darts


def at_card(*names, data_dir=None, **settings):
    play = start(in_club(*names, data_dir=data_dir), "MATCH", **SHORT | settings)
    throw_for_bull(play)
    return play


def careers(folder):
    return {name: saved.restored() for name, saved in in_club(data_dir=folder).scene.context.careers.value.items()}


@pytest.mark.parametrize(("revision", "friends_at"), [(2, 16), (3, 0)])
def test_a_friend_a_guest_or_any_of_the_sixteen_can_be_played(revision, friends_at):
    play, seen = in_club("Ann", "Bo", revision=revision), []
    choose(play, "MATCH")
    for _ in range(18):
        seen.append(play.scene.items()[1].value)
        choose(play, "AGAINST")
    assert [seen.pop(friends_at), seen.pop(friends_at)] == ["Ann", "Guest"]
    assert (seen[0], seen[-1]) == ("16. Leighton Rees", "1. Eric Bristow")


def test_the_nearer_dart_starts_and_a_tie_is_thrown_again_in_the_other_order():
    play = start(in_club("Ann"), "MATCH", AGAINST="Guest")
    place(play, (0, 8), (10, 0), (0, 30))
    await_throw(play)
    fling(play)
    play.scene.contest.flying = Landing(0, 6.35, Fate.WIRE)
    play.wait(20)
    place(play, (40, 0))
    assert [dart["player"] for dart in play.logged("dart")] == [0, 1, 1, 0, 0]
    go_on(play)
    click(play)
    assert (play.scene.name, play.scene.contest.player.name) == ("game", "Guest")


def test_a_match_in_sets_alternates_the_start_and_fills_the_career(tmp_path):
    play = at_card("Ann", data_dir=tmp_path, LEGS="Best of 3", SETS="Best of 3")
    for leg in (win_leg, win_leg, lose_leg, win_leg, win_leg):
        assert play.logged("match_over") == []
        leg(play)
    assert [game["options"]["first"] for game in play.logged("game")] == [0, 1, 1, 0, 1]
    assert [(line["winner"], line["result"]) for line in play.logged("match_over")] == [(0, (2, 0))]
    click(play)
    assert play.scene.name == "match menu"

    career, darts = careers(tmp_path)["Ann"], [dart for dart in play.logged("dart") if dart["player"] == 0][1:]
    figures = career.statistics
    assert career.rivals == {16: Rivalry(1, 0, 4, 1)}
    assert (figures.maximums, figures.best_leg, figures.best_checkout, figures.checkout_rate) == (4, 6, 121, 1)
    assert (figures.darts, len(career.darts)) == (len(darts), len(darts))
    assert [average == 150.5 for average in career.form] == [True, True, False, True, True]


def test_a_match_with_a_friend_goes_into_both_careers_and_a_guest_has_none(tmp_path):
    play = start(in_club("Ann", "Bo", data_dir=tmp_path), "MATCH", AGAINST="Ann", **SHORT)
    place(play, (0, 0), (0, 50))
    go_on(play)
    click(play)
    place(play, *SIX_DARTER[:3], "S1", "S1", "S1", *SIX_DARTER[3:])
    stored = careers(tmp_path)
    assert [stored[name].rivals for name in stored] == [{"Bo": (0, 1, 0, 1)}, {"Ann": (1, 0, 1, 0)}]
    assert stored["Ann"].form == (3,)


def test_a_match_survives_quitting_as_it_stood(tmp_path):
    first = at_card("Ann", data_dir=tmp_path, LEGS="Best of 3")
    win_leg(first)
    match = first.scene.match
    click(first)
    play_darts(first, 4, "S20")
    later = start(in_club(data_dir=tmp_path, seed=7), "MATCH")
    later.do("key enter")
    assert later.scene.match == match
    click(later)
    assert vars(later.scene.contest.game) == vars(first.scene.contest.game)


def test_leaving_cannot_take_back_a_bad_dart_at_the_bull():
    play = start(in_club("Ann"), "MATCH")
    place(play, (0, 150))
    play.do("key escape", "key enter", "key enter")
    play.wait_until(lambda: play.scene.contest.phase is Phase.OVER)
    assert play.logged("bull")[0]["first"] == 1


def test_conceding_is_a_defeat(tmp_path):
    play = at_card("Ann", data_dir=tmp_path)
    play.do("key escape", "key enter", "key right", "key enter")
    assert careers(tmp_path)["Ann"].record == (0, 1, 0, 0)
    choose(play, "PLAY")
    assert play.scene.name == "walk-on"


def test_two_running_copies_both_add_to_a_career(tmp_path):
    copies = [in_club("Ann", data_dir=tmp_path), in_club("Bo", data_dir=tmp_path)]
    for play, friend in zip(copies, ("Guest", "Ann"), strict=True):
        start(play, "MATCH", AGAINST=friend, **SHORT)
        place(play, (0, 0), (0, 50))
        go_on(play)
        click(play)
    for play in copies:
        place(play, *SIX_DARTER[:3], "S1", "S1", "S1", *SIX_DARTER[3:])
    assert careers(tmp_path)["Ann"].rivals == {"Guest": (1, 0, 1, 0), "Bo": (0, 1, 0, 1)}


@pytest.mark.parametrize("name", ["careers", "matches"])
def test_a_failed_save_asks_between_legs_and_loses_nothing(tmp_path, name):
    play = at_card("Ann", data_dir=tmp_path, LEGS="Best of 5")
    obstacle = tmp_path / f"{name}.json.new"
    obstacle.mkdir()
    for _ in range(2):
        win_leg(play)
        assert play.scene.name == "requester"
        play.do("key escape")
    assert play.scene.context.career.statistics.wins == 2
    obstacle.rmdir()
    win_leg(play)
    assert (play.scene.name, careers(tmp_path)["Ann"].record) == ("card", (1, 0, 3, 0))


@pytest.mark.parametrize("menu", ["MATCH", "KNOCKOUT"])
@pytest.mark.parametrize("is_overtaken", [False, True])
def test_a_resumed_match_counts_unless_another_run_has_gone_on_with_it(tmp_path, menu, is_overtaken):
    closed = start(in_club("Ann", data_dir=tmp_path), menu, **SHORT)
    if menu == "KNOCKOUT":
        go_on(closed)
    throw_for_bull(closed)
    if is_overtaken:
        start(in_club(data_dir=tmp_path), menu).do("key right", "key enter")
    win_leg(closed)
    assert careers(tmp_path)["Ann"].record == ((0, 1, 0, 0) if is_overtaken else (1, 0, 1, 0))
    assert ["career" in notice for notice in closed.notices] == [True] * is_overtaken
