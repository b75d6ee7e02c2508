"""The throw for the bull, the turns, the computer, and quitting."""

import pytest

from games.darts import best_aim, new_game
from games.darts30 import cartridge
from games.darts30.play.contests import BullOff
from games.darts30.play.course import Flight
from games.darts30.scenes.game import Winner
from retro import Cartridge, Playthrough
from tests.games.darts30 import bot
from tests.games.darts30.fairness import spread


def throwers(run):
    return [dart["player"] for dart in run.logged("dart")]


def in_the_computers_turn(game=bot.X01, **options):
    run = bot.start_match(game, second="", **options)
    bot.throw_all(run, "S1 S5 S5")
    run.wait_until(lambda: run.logged("turn")[-1]["player"] == 1)
    return run


@pytest.mark.parametrize(("first", "second", "starter"), [((30, 0), (0, 60), 0), ((0, -60), (30, 0), 1)])
def test_the_dart_closest_to_the_center_goes_first(first, second, starter):
    run = bot.start()
    bot.throw_at(run, first)
    bot.throw_at(run, second)
    bot.throw_all(run, "D20")
    assert throwers(run) == [0, 1, starter]
    assert [(line["player"], line["standing"]) for line in run.logged("score")] == [(starter, 261)]


def test_a_tie_is_thrown_again_in_reverse_order_until_there_is_a_winner():
    run = bot.start()
    bot.throw_all(run, "50 50 25 25 S3")
    assert isinstance(run.scene.play.contest, BullOff)
    bot.throw_all(run, "25")
    assert throwers(run) == [0, 1, 1, 0, 0, 1]
    assert len(run.logged("tie")) == 2
    assert [line["player"] for line in run.logged("first")] == [1]


def test_a_turn_is_three_darts_which_stay_in_the_board_until_it_ends():
    run = bot.start_match()
    for count, bed in enumerate(("S1", "S2", "S3"), 1):
        bot.throw_all(run, bed)
        assert len(run.scene.play.contest.darts) == count
    bot.await_turn(run)
    assert not run.scene.play.contest.darts
    assert run.scene.play.delivery.player.name == "Bob"


def test_a_dart_is_seen_to_fly():
    run, frames = bot.start(), []
    bot.swing(run)
    while isinstance(run.scene.play.phase, Flight):
        frames.append(run.draw().pixels.tobytes())
        run.tick()
    assert len(set(frames)) == len(frames) > 10


@pytest.mark.parametrize("key", ["q", "Q"])
def test_q_quits_at_once_in_a_persons_turn(key):
    run = bot.start_match()
    run.do("key enter", "key space", f"type {key}")
    assert run.console.quitting


def test_q_quits_at_once_while_a_persons_third_dart_is_on_show():
    run = bot.start_match(second="")
    bot.throw_all(run, "S1 S5 S5")
    run.do("key q")
    assert run.console.quitting


def test_q_in_the_computers_turn_quits_after_that_turn():
    run = in_the_computers_turn()
    run.do("key q")
    run.wait_until(lambda: run.console.quitting, limit=600)
    assert throwers(run)[-4:] == [0, 1, 1, 1]


def test_q_in_the_computers_throw_for_the_bull_quits_after_that_dart():
    run = bot.start(second="")
    bot.throw_all(run, "S20")
    run.wait_until(lambda: run.scene.play.delivery.player.is_computer)
    run.do("key q")
    run.wait_until(lambda: run.console.quitting, limit=600)
    assert throwers(run) == [0, 1]


def test_the_computer_aims_by_best_aim():
    run = in_the_computers_turn(bot.CLOCK)
    run.wait_until(lambda: run.logged("aim")[-1]["player"] == 1)
    aim = run.logged("aim")[-1]
    assert (aim["x"], aim["y"]) == pytest.approx(best_aim(new_game("around-the-clock"), 20), abs=0.01)


def test_hurrying_the_computer_does_not_change_its_darts():
    patient, hasty = in_the_computers_turn(), in_the_computers_turn()
    bot.await_turn(patient)
    hasty.do(*["key space"] * 6)
    assert bot.is_humans_go(hasty)
    assert [{**dart, "tick": 0} for dart in hasty.logged("dart")] == [
        {**dart, "tick": 0} for dart in patient.logged("dart")
    ]


def test_the_preview_plays_game_after_game_with_the_computers_spread_of_20_mm():
    run = Playthrough(Cartridge("Preview", cartridge.preview, colors=cartridge.colors))
    run.wait_until(lambda: len(run.logged("winner")) == 6, limit=200_000)
    pairs = zip(run.logged("aim"), run.logged("dart"), strict=True)
    assert spread([(dart["x"] - aim["x"], dart["y"] - aim["y"]) for aim, dart in pairs]) == pytest.approx(
        (20, 20), rel=0.1
    )


@pytest.mark.parametrize("gap", [1, 7, 17])
@pytest.mark.parametrize("keys", ["enter", "enter space"])
def test_a_run_of_presses_that_hurries_the_computer_never_plays_the_next_turn(keys, gap):
    run = in_the_computers_turn()
    for key in keys.split() * 30:
        run.do(f"key {key}")
        run.wait(gap - 1)
    assert bot.is_humans_go(run) and run.logged("aim")[-1]["player"] == 1
    run.wait(18)
    run.do("key enter")
    assert run.logged("aim")[-1]["player"] == 0


def test_the_ring_moves_at_once_after_the_computers_turn():
    run = in_the_computers_turn()
    run.do(*["key enter"] * 6)
    x, y = bot.cursor(run)
    run.do("key up")
    assert bot.cursor(run) == (x, y + 1)


def test_in_revision_1_the_press_that_ends_the_computers_turn_fixes_the_aim():
    run = in_the_computers_turn(revision=1)
    run.do(*["key enter"] * 6)
    assert run.logged("aim")[-1]["player"] == 0


def test_tapping_enter_does_not_skip_the_statistics():
    run = bot.start_match()
    bot.throw_all(run, "D20 T20 T20 MISS MISS MISS T20 T19 D12")
    for _ in range(20):
        run.do("key enter")
        run.wait(8)
    assert isinstance(run.scene, Winner)
