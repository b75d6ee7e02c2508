"""Games for several people: their names, the matches that they share, and whose turn it is."""

import itertools

import pytest

from games.arcade_darts.art.screens.line_up import NAMES
from tests.games.arcade_darts.club.steps import SHORT, back_to_club, go_on, in_club, start, throw_for_bull, win_leg
from tests.games.arcade_darts.whole_game import (
    CANVASES,
    at_oche,
    at_options,
    await_throw,
    choose,
    click,
    place,
    rows,
    set_items,
    shown,
)


def names(play):
    return [player.name for player in play.scene.contest.players]


def turns(play, darts):
    """Whose turn it is as each of so many darts is thrown, and as it lands."""
    seen = []
    for _ in range(darts):
        await_throw(play)
        seen.append(play.scene.whose_turn())
        place(play, "MISS")
        seen.append(play.scene.whose_turn())
    return [person for person, _ in itertools.groupby(seen)]


def test_each_person_types_a_name_that_is_remembered(tmp_path):
    play, asked = at_options(data_dir=tmp_path, GAME="Killer", PLAYERS="3"), []
    choose(play, "START GAME")
    click(play, NAMES)
    for typed in (["type Ann"], [], ["type Cy"]):
        asked.append(play.scene.whose_turn())
        play.do(*typed, "key enter")
    play.do("key enter")
    assert (asked, play.logged("game")[0]["players"][:3]) == ([0, 1, 2], ["Ann", "Player 2", "Cy"])
    assert names(at_oche(data_dir=tmp_path))[:3] == ["Ann", "Player 2", "Cy"]
    assert names(at_oche(data_dir=tmp_path, revision=2))[0] == "Player 1"


@pytest.mark.parametrize("revision", [1, 2, 3])
def test_two_people_take_turns(revision):
    assert turns(at_oche(PLAYERS="2", revision=revision), 12) == [0, 1, 0, 1]


def test_a_computers_turn_is_the_first_persons_to_hurry():
    play = at_oche(GAME="Shanghai", PLAYERS="3")
    assert turns(play, 9) == [0, 1, 2]
    play.wait_until(lambda: play.scene.contest.seat == 3)
    assert play.scene.whose_turn() == 0


def test_in_the_club_the_second_to_join_types_their_name_and_throws_their_own_darts():
    play = in_club("Ann")
    choose(play, "NEW PLAYER")
    assert play.scene.whose_turn() == 1
    play.do("type Bo", "key enter")
    start(play, "MATCH")
    assert (play.scene.contest.player.name, play.scene.whose_turn()) == ("Bo", 1)
    place(play, (0, 50), (0, 0))
    go_on(play)
    click(play)
    assert (play.scene.contest.player.name, turns(play, 12)) == ("Ann", [0, 1, 0, 1])


def one_leg_up(folder):
    """Bo has begun a match with Ann, won its first leg, and left it."""
    play = start(in_club("Ann", "Bo", data_dir=folder), "MATCH", **SHORT | {"LEGS": "Best of 3"})
    place(play, (0, 0), (0, 50))
    go_on(play)
    click(play)
    place(play, (-5, 103), (0, 103), (5, 103), "S1", "S1", "S1", "T20", "T7", "D20")
    back_to_club(play)
    return play


def test_both_players_see_a_match_as_unfinished_and_either_can_concede(tmp_path):
    play = one_leg_up(tmp_path)
    set_items(play, PLAYER="Ann")
    start(play, "MATCH", "UNFINISHED")
    assert rows(play)[0] == ("Bo", "Legs 0-1")
    play.do("key enter", "key right", "key enter")
    assert (play.scene.context.career.rivals, shown(play, "UNFINISHED")) == ({"Bo": (0, 1, 0, 1)}, "None")


def test_a_new_match_leaves_the_old_one_to_be_finished(tmp_path):
    play = start(one_leg_up(tmp_path), "MATCH", AGAINST="16. Leighton Rees", LEGS="Best of 1")
    assert CANVASES.cut_text(play) == {}
    play.do("key left", "key enter", "key enter")
    throw_for_bull(play)
    back_to_club(play)
    start(play, "MATCH", "UNFINISHED")
    assert rows(play)[:2] == [("Rees", "One leg"), ("Ann", "Legs 1-0")]
    play.do("key enter", "key enter")
    win_leg(play)
    (left,) = in_club(data_dir=tmp_path).scene.context.matches.value
    assert (left.players, play.scene.context.career.record.lost) == (("Bo", "Ann"), 0)


def test_a_new_name_takes_everything_with_it(tmp_path):
    play = start(one_leg_up(tmp_path), "KNOCKOUT", **SHORT)
    go_on(play)
    throw_for_bull(play)
    back_to_club(play)
    choose(play, "RENAME PLAYER")
    for taken in ("ANN", "guest"):
        play.do(f"type {taken}", "key enter")
        assert play.scene.name == "name"
    play.do("type Bob", "key enter")
    later = in_club(data_dir=tmp_path)
    context = later.scene.context
    assert (list(context.careers.value), context.player.name) == (["Ann", "Bob"], "Bob")
    assert (context.career.statistics.wins, list(context.careers.value["Ann"].restored().rivals)) == (1, ["Bob"])
    assert (context.matches.value[0].players, context.knockouts.value["Bob"].match.players[0]) == (
        ("Bob", "Ann"),
        "Bob",
    )
    assert later.notices == []
