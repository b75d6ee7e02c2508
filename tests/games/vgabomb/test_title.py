"""The title by mouse, remembered names, and having a game back after F1."""

import pytest

from games.vgabomb import cartridge
from games.vgabomb.art.title import BUTTON_AREAS, OPPONENT_AREA, SEAT_AREAS, START_AREA
from games.vgabomb.scenes.campaign import Briefing
from games.vgabomb.scenes.extras import CustomMatch, RecordTables
from games.vgabomb.scenes.shop import Shop
from games.vgabomb.scenes.title import Title
from retro import Playthrough
from tests.games.vgabomb.whole_game import SHORT_SHOT, begin, click, open_the_arsenal, press_enter, shoot

EXTRAS = list(zip(BUTTON_AREAS, "cmr", (Briefing, CustomMatch, RecordTables), strict=True))


@pytest.mark.parametrize(("area", "key", "scene"), EXTRAS)
def test_each_button_opens_by_its_key_and_by_a_click_and_a_right_click_comes_back(area, key, scene):
    play = Playthrough(cartridge)
    play.do(f"key {key}")
    assert isinstance(play.scene, scene)
    click(play, (0, 0.3, 1, 0.4), "right")
    assert isinstance(play.scene, Title)
    click(play, area)
    assert isinstance(play.scene, scene)


def test_the_pointer_never_changes_what_enter_does():
    play = Playthrough(cartridge, seed=1)
    play.do("move 0.1 0.77", "key enter")
    assert play.logged("match")[0]["names"] == ["Left", "Right"]


def test_a_match_is_set_up_by_clicks_and_its_names_are_remembered(tmp_path):
    play = Playthrough(cartridge, data_dir=tmp_path)
    click(play, SEAT_AREAS[0])
    assert play.scene.wants_text()
    play.do("type Edward", "key enter")
    assert not play.scene.wants_text()
    click(play, OPPONENT_AREA)
    click(play, START_AREA)
    later = Playthrough(cartridge, data_dir=tmp_path)
    later.do("key enter")
    assert [each.logged("match")[0]["names"] for each in (play, later)] == [["Edward", "Recruit"], ["Edward", "Right"]]


def test_revision_2_takes_no_click_and_no_letter_on_the_title():
    play = Playthrough(cartridge, revision=2)
    for area in (*BUTTON_AREAS, START_AREA):
        click(play, area)
    play.do("key c")
    assert isinstance(play.scene, Title)


@pytest.mark.parametrize("presses", [1, 3])
def test_escape_brings_back_the_game_that_f1_wiped(presses):
    play = begin()
    shoot(play, SHORT_SHOT)
    duel = play.scene.duel
    play.do(*["key f1"] * presses)
    assert play.scene.duel is not duel
    play.do("key escape")
    assert play.scene.duel is duel and duel.game.shots == [1, 0]


def test_a_shot_on_the_new_scene_gives_up_the_old():
    play = begin()
    play.do("key f1")
    shoot(play, SHORT_SHOT)
    play.do("key escape")
    assert play.scene.duel.game.shots == [1, 0]


def test_two_people_have_their_turns_at_the_names_the_stall_and_the_guns():
    play, turns = Playthrough(cartridge), []
    for key in ("tab", "enter", "enter"):
        play.do(f"key {key}")
        turns.append(play.scene.whose_turn())
    assert turns == [0, 1, 0]
    for against, expected in (("Human", [0, 1, 0, 1, 0]), ("Recruit", [0] * 5)):
        play, turns = open_the_arsenal(against=against), []
        for _ in expected:
            turns.append(play.scene.whose_turn())
            press_enter(play)
            play.wait_until(lambda play=play: isinstance(play.scene, Shop) or not play.scene.duel.in_flight)
        assert turns == expected
