"""The options, and what is kept between runs: the last answers, the computer's strength and the tally."""

import json
from collections import Counter
from random import Random

import pytest

from games.darts30 import cartridge
from games.darts30.play.delivery import ComputerDelivery
from games.darts30.scenes.questions import OptionsPage, Questions
from games.darts30.setup.saves import Saves, Side, with_wins
from retro import KeyDown, Playthrough
from tests.games.darts30 import bot
from tests.games.darts30.fairness import spread
from tests.games.darts30.screens import CANVASES


def pressed(run, keys):
    run.do(*(f"key {key}" for key in keys.split()))
    return run


def next_run(folder, keys="", **options):
    return pressed(Playthrough(cartridge, data_dir=folder, **options), keys)


def answers(run):
    game = run.logged("game")[-1]
    return *game["players"], game["skill"], game["game"]


def tally(folder):
    return [[(side.title, side.wins) for side in pair] for pair in next_run(folder).scene.saves.tally]


@pytest.mark.parametrize(("second", "name"), [("Bob", "Bob"), ("", "Computer")])
def test_enter_four_times_gives_the_last_answers_again(tmp_path, second, name):
    bot.start(bot.CLOCK, 2, second=second, data_dir=tmp_path)
    assert answers(next_run(tmp_path, "enter enter enter enter")) == ("Ann", name, 2, "Around the Clock")


@pytest.mark.parametrize("first", ["Ann", "Cy"])
def test_the_manuals_keys_give_the_manuals_game_whatever_is_offered(tmp_path, first):
    bot.start(bot.CLOCK, 2, data_dir=tmp_path)
    assert answers(bot.start(bot.X01, 4, first, "", data_dir=tmp_path)) == (first, "Computer", 4, "301")


@pytest.mark.parametrize(
    ("keys", "second"), [("backspace", "Computer"), ("left", "Computer"), ("shift", "Bob"), ("up", "A")]
)
def test_an_editing_key_withdraws_an_offered_name(tmp_path, keys, second):
    bot.start(data_dir=tmp_path)
    assert answers(next_run(tmp_path, f"enter {keys} enter enter enter"))[:2] == ("Ann", second)


@pytest.mark.parametrize("key", ["tab", "enter", "escape"])
def test_the_options_return_to_the_question_as_it_was(key):
    run = Playthrough(cartridge)
    run.do("type An", "key tab")
    assert isinstance(run.scene, OptionsPage)
    run.do("key 3", f"key {key}", "type n")
    assert run.scene.form.question.text == "Ann"


@pytest.mark.parametrize(
    ("keys", "millimetres"), [("", 20), ("left left", 32), ("right right", 12), ("1 9 0", 32), ("kp3", 12)]
)
def test_the_computers_strength_is_kept_and_sets_its_spread(tmp_path, keys, millimetres):
    next_run(tmp_path, f"tab {keys}")
    run, misses = bot.start(second="", data_dir=tmp_path), []
    play = run.scene.play
    for _ in range(600):
        delivery = ComputerDelivery(run.console, play.options.players[1], lambda: (0, 0))
        delivery.press(KeyDown("enter"))
        misses.append(delivery.landing)
    assert spread(misses) == pytest.approx((millimetres, millimetres), rel=0.1)


def test_the_tally_adds_up_between_runs_in_any_order_and_case(tmp_path):
    bot.won_game(data_dir=tmp_path)
    bot.won_game(first="Cy", data_dir=tmp_path)
    bot.won_game(first="BOB", second="ann", data_dir=tmp_path)
    assert bot.won_game(data_dir=tmp_path).scene.report.wins == (2, 1)
    assert tally(tmp_path) == [[("Ann", 2), ("Bob", 1)], [("Cy", 1), ("Bob", 0)]]


def test_a_win_counts_even_if_q_is_pressed_as_the_dart_lands(tmp_path):
    run = bot.start_match(data_dir=tmp_path)
    bot.throw_all(run, "D20 T20 T20 MISS MISS MISS T20 T19 D12")
    run.do("key q")
    assert tally(tmp_path) == [[("Ann", 1), ("Bob", 0)]]


def test_two_running_copies_both_add_to_the_tally(tmp_path):
    for run in [bot.start_match(data_dir=tmp_path) for _ in range(2)]:
        bot.win_301(run)
    assert tally(tmp_path) == [[("Ann", 2), ("Bob", 0)]]


def test_the_tally_agrees_with_a_plain_count_and_keeps_each_computer_apart():
    chance, wins = Random(1), Counter()
    saves = Saves(Playthrough(cartridge).console)
    sides = [Side("Ann"), Side("Bob"), Side("Computer"), Side("Computer", 1), Side("Computer", 3)]
    for _ in range(100):
        pair, seat = tuple(chance.sample(sides, 2)), chance.randrange(2)
        saves.count_win(pair, seat)
        wins[pair[seat], pair[1 - seat]] += 1
        assert [side.wins for side in with_wins(pair, saves.tally)] == [wins[pair], wins[pair[::-1]]]


@pytest.mark.parametrize(
    ("keys", "left"), [("down delete y", ["Cy"]), ("space enter", ["Ann"]), ("delete n", ["Cy", "Ann"])]
)
def test_a_line_of_the_tally_is_erased_only_after_asking(tmp_path, keys, left):
    for first in ("Ann", "Cy"):
        bot.won_game(first=first, data_dir=tmp_path)
    assert isinstance(next_run(tmp_path, f"tab {keys}").scene, OptionsPage)
    assert [pair[0][0] for pair in tally(tmp_path)] == left


def test_a_win_that_cannot_be_saved_is_reported_and_saved_with_the_next(tmp_path):
    obstacle = tmp_path / "tally.json.new"
    obstacle.mkdir()
    run = bot.won_game(data_dir=tmp_path)
    assert "not saved" in run.notices[0] and run.scene.report.wins == (1, 0)
    obstacle.rmdir()
    pressed(run, "y enter enter")
    bot.throw_all(run, "50 S3")
    assert len(bot.win_301(run).notices) == 1
    assert tally(tmp_path) == [[("Ann", 2), ("Bob", 0)]]


GOOD = {"names": ["Ann", ""], "skill": 1, "game": 1, "strength": 1}


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("answers", {**GOOD, "skill": 6}, "$.skill"),
        ("answers", {**GOOD, "strength": None}, "$.strength"),
        ("answers", {**GOOD, "names": "AB"}, "$.names"),
        ("answers", {**GOOD, "names": ["W" * 13, ""]}, "<= 12"),
        ("tally", [[{"name": "Ann", "strength": None, "wins": -1}] * 2], ".wins"),
    ],
)
def test_a_damaged_file_is_set_aside_with_its_cause(tmp_path, name, data, cause):
    (tmp_path / f"{name}.json").write_text(json.dumps({"version": 1, "data": data}), encoding="utf-8")
    (notice,) = next_run(tmp_path).notices
    assert cause in notice


def test_revision_1_has_no_options_and_neither_loads_nor_saves(tmp_path):
    bot.start(data_dir=tmp_path)
    run = next_run(tmp_path, "tab", revision=1)
    assert isinstance(run.scene, Questions) and not run.scene.form.question.text
    assert bot.won_game(data_dir=tmp_path, revision=1).scene.report.wins == (1, 0)
    assert tally(tmp_path) == []


def test_a_rewound_game_stays_out_of_the_tally_and_the_next_one_counts(tmp_path):
    run = bot.start_match(data_dir=tmp_path)
    run.play("20 rewind 5")
    assert not bot.win_301(run).scene.report.was_counted and tally(tmp_path) == []
    assert CANVASES.cut_text(run) == {}
    pressed(run, "y enter enter")
    bot.throw_all(run, "50 S3")
    bot.win_301(run)
    assert tally(tmp_path) == [[("Ann", 1), ("Bob", 0)]]
