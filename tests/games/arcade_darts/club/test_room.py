import json
import random

import pytest

from games.arcade_darts.art.club.career import PAGES, TABS
from games.arcade_darts.art.club.menus import SIGN
from games.arcade_darts.saves.careers import MOST_PLAYERS
from retro import KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from tests.games.arcade_darts.club.steps import SHORT, in_club, start
from tests.games.arcade_darts.whole_game import at_options, choose, click, rows, set_items, shown


@pytest.mark.parametrize(
    "way_in", [("key left", "key space"), ("key tab", "key enter"), ("move .2 .85", "mousedown left")]
)
def test_the_sign_leads_to_the_club_room_by_gamepad_keys_and_mouse(way_in):
    play = at_options()
    play.do(*way_in, "key space")
    assert (play.scene.name, shown(play, "PLAYER")) == ("club", "Player 1")
    play.do("key escape", "key down", "key enter")
    assert play.scene.name == "players"


def test_revision_1_has_no_sign():
    play = at_options(revision=1)
    click(play, SIGN)
    play.do("key left", "key enter")
    assert play.scene.name == "players"


def test_backing_out_of_the_first_name_makes_no_player(tmp_path):
    play = at_options(data_dir=tmp_path)
    play.do("key left", "key enter", "type An", "key escape")
    assert (play.scene.name, list(tmp_path.glob("*.json"))) == ("options", [])


def test_the_player_and_the_terms_are_remembered(tmp_path):
    first = in_club("Ann", "Bo", "Cy", data_dir=tmp_path)
    set_items(first, PLAYER="Bo")
    choose(first, "MATCH")
    set_items(first, AGAINST="Cy", SETS="Best of 3", START="Double start")
    later = in_club(data_dir=tmp_path)
    assert shown(later, "PLAYER") == "Bo"
    choose(later, "MATCH")
    assert rows(later) == rows(first)


def test_a_name_that_is_taken_stands_for_its_owner():
    play = in_club("Ann", "Bo", "ANN")
    assert (shown(play, "PLAYER"), list(play.scene.context.careers.value)) == ("Ann", ["Ann", "Bo"])


def test_the_club_has_a_limit():
    play = in_club(*(f"P{number}" for number in range(MOST_PLAYERS)))
    choose(play, "NEW PLAYER")
    assert (play.scene.name, play.scene.menu.option.note) == ("club", "The club is full at 16. Remove somebody first")


def test_removing_a_player_asks_first_and_takes_their_knockout_too(tmp_path):
    play = start(in_club("Ann", "Bo", data_dir=tmp_path), "KNOCKOUT", **SHORT)
    play.do("key escape", "key escape")
    for answer, left in ((["key enter"], ["Ann", "Bo"]), (["key right", "key enter"], ["Ann"])):
        choose(play, "REMOVE PLAYER")
        play.do(*answer)
        assert list(json.loads((tmp_path / "careers.json").read_bytes())["data"]) == left
    assert (shown(play, "PLAYER"), play.scene.context.knockouts.value) == ("Ann", {})


def test_a_careers_pages_turn_by_any_control():
    play = in_club("Ann")
    choose(play, "CAREER")
    play.do("key left")
    click(play, TABS[2])
    play.do("key space", "move 0.5 0.5", "mousedown left", "key enter")
    assert [line["name"] for line in play.logged("page")] == [PAGES[page] for page in (4, 2, 3, 4)]
    assert play.scene.name == "club"


@pytest.mark.parametrize("seed", range(4))
def test_random_events_in_the_club_room_do_no_harm(seed):
    play, chance = in_club("Ann", "Bo", seed=seed), random.Random(seed)
    keys = ["down"] * 4 + ["enter", "space"] * 4 + ["up", "left", "right", "h", "escape"]
    for step in range(500):
        key, (x, y) = chance.choice(keys), (chance.random(), chance.random())
        if play.scene.name == "options":
            click(play, SIGN)
        elif step % 4:
            play.tick(KeyDown(key))
            play.wait(chance.choice((0, 8, 20)))
            play.tick(KeyUp(key))
        else:
            play.tick(MouseMove(x, y), MouseDown("left"), MouseUp("left"))
        if step % 5 == 0:
            assert play.draw().cut_text == []
    assert len({line["name"] for line in play.logged("screen")}) > 6
    assert play.logged("save_failed") == []
