"""The opening screen: two names, the skill and the game."""

import pytest

from games.darts30 import cartridge
from games.darts30.play.contests import BullOff
from games.darts30.scenes.game import Playing
from games.darts30.scenes.questions import Questions
from games.darts30.setup.options import LONGEST_NAME
from retro import Playthrough
from tests.games.darts30 import bot


def names(run):
    return run.logged("game")[-1]["players"]


def after_answers(*answers):
    run = Playthrough(cartridge)
    for answer in answers:
        bot.answer_with(run, answer)
    return run


def test_every_answer_and_a_whole_throw_can_come_in_the_first_tick():
    run = Playthrough(cartridge)
    keys = ("type Ann", "key enter", "key enter", "type 5", "key enter", "type 3", "key enter", "key enter")
    run.play("\n".join(f"0 {action}" for action in (*keys, *["key space"] * 3)))
    assert isinstance(run.scene.play.contest, BullOff)
    assert run.logged("aim") == [{"tick": 0, "event": "aim", "player": 0, "x": 0, "y": 0}]
    assert bot.await_landing(run)["name"] == "Ann"


def test_a_second_name_makes_a_game_for_two_people():
    players = bot.start().scene.play.options.players
    assert [(player.name, player.is_computer) for player in players] == [("Ann", False), ("Bob", False)]


@pytest.mark.parametrize("second", ["", '"  "'])
def test_an_empty_second_name_brings_the_computer(second):
    assert bot.start(second=second).scene.play.options.players[1].is_computer


def test_an_empty_first_name_gets_a_default():
    assert names(bot.start(first="")) == ["Player 1", "Bob"]


def test_q_is_a_letter_in_a_name():
    assert names(bot.start(first="Quentin", second="q")) == ["Quentin", "q"]


def test_a_name_stops_at_its_limit():
    assert names(bot.start(first="W" * 40))[0] == "W" * LONGEST_NAME


@pytest.mark.parametrize("skill", range(6))
def test_skill_is_from_0_to_5(skill):
    assert bot.start(skill=skill).logged("game")[0]["skill"] == skill


@pytest.mark.parametrize(("number", "title"), [(1, "Cricket"), (2, "Around the Clock"), (3, "301")])
def test_there_are_three_games(number, title):
    assert bot.start(number).logged("game")[0]["game"] == title


@pytest.mark.parametrize("bad", ["", "6", "x", "12", "-1", "\N{SUPERSCRIPT TWO}"])
def test_a_bad_skill_is_asked_again(bad):
    assert after_answers("Ann", "", bad, 2, 1).logged("game")[0]["skill"] == 2


@pytest.mark.parametrize("bad", ["", "0", "4", "301"])
def test_a_bad_game_is_asked_again(bad):
    assert after_answers("Ann", "", 2, bad, 1).logged("game")[0]["game"] == "Cricket"


def test_a_digit_waits_for_enter():
    run = after_answers("Ann", "", 5)
    run.do("key kp3")
    assert isinstance(run.scene, Questions)
    run.do("key enter")
    assert isinstance(run.scene, Playing)


@pytest.mark.parametrize("answers", [("Ann", ""), ("Ann", "", 5)])
def test_q_quits_at_the_skill_and_at_the_game(answers):
    run = after_answers(*answers)
    run.do("key q")
    assert run.console.quitting


def test_escape_goes_back_a_question():
    run = after_answers("Ann", "Bo")
    run.do("key escape", "type b", "key enter", "type 1", "key enter", "type 1", "key enter")
    assert names(run) == ["Ann", "Bob"]


def test_escape_at_the_first_question_quits():
    run = Playthrough(cartridge)
    run.do("key escape")
    assert run.console.quitting


def test_a_gamepad_can_answer_everything():
    run = Playthrough(cartridge)
    run.do(*(f"key {key}" for key in ("up", "right", "up", "enter", "enter", "left", "enter", "down", "down", "enter")))
    game = run.logged("game")[0]
    assert (game["players"], game["skill"], game["game"]) == (["AB", "Computer"], 5, "Around the Clock")
