import math
import random

import numpy as np
import pytest

from games.arcade_darts.play.commentary import bed_label
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.landing import Fate, Landing, land
from games.arcade_darts.play.swing import FULL_POWER, LATEST_RELEASE, MM_PER_TICK, TRUE_POWER, TRUE_RELEASE
from games.darts import dart_at
from retro import MouseMove
from tests.games.arcade_darts.simulated_person import play_legs
from tests.games.arcade_darts.whole_game import (
    PRESS,
    at_oche,
    await_throw,
    choose,
    click,
    in_picture,
    place,
    swing,
    throw_at,
)

WITHIN = MM_PER_TICK / 2 + 3


def aiming_at(x, y, **settings):
    play = at_oche(**settings)
    play.tick(MouseMove(*in_picture(x, y)))
    play.wait(50)
    return play


def track(play, ticks):
    return np.array([play.tick() or play.scene.contest.aim for _ in range(ticks)])


def test_the_hand_drifts_about_a_still_mouse():
    path = track(aiming_at(0, 103), 1000) - (0, 103)
    assert np.ptp(path, axis=0).min() > 16
    assert np.abs(path).max() < 15


def test_the_hand_lags_behind_a_sharp_movement_and_overshoots():
    play = aiming_at(-150, 0)
    play.tick(MouseMove(*in_picture(150, 0)))
    across = track(play, 30)[:, 0]
    assert across[1] < 0
    assert across.max() > 165


def test_the_aim_freezes_at_the_first_press():
    play = aiming_at(0, 0)
    aim = play.scene.contest.aim
    play.tick(PRESS, MouseMove(0.1, 0.1))
    assert (track(play, 20) == aim).all()


@pytest.mark.parametrize(
    ("strong", "late"),
    [(0, 0), (5, 0), (-5, 0), (0, -5), (0, 5)],
    ids=["true", "more-power-is-higher", "less-power-is-lower", "too-soon-veers-left", "too-late-swerves-right"],
)
def test_power_and_release_steer_the_dart(strong, late):
    play = aiming_at(0, 0)
    x, y = play.scene.contest.aim
    dart = swing(play, TRUE_POWER + strong, TRUE_RELEASE + late)
    assert (dart.x - x, dart.y - y) == pytest.approx((late * MM_PER_TICK, strong * MM_PER_TICK), abs=WITHIN)


def test_power_stops_at_full_and_an_unstopped_throw_bar_releases_fully_late():
    play = aiming_at(0, -150)
    swing(play, 200, 100)
    thrown = play.scene.contest.last_swing
    assert (thrown.power, thrown.release) == (FULL_POWER, LATEST_RELEASE)


def test_a_dart_is_logged_with_its_player_place_and_bed():
    play = at_oche()
    throw_at(play, "S19")
    (dart,) = play.logged("dart")
    assert (dart["player"], dart["bed"], dart_at(dart["x"], dart["y"])) == (0, "S19", "S19")


def test_arrows_and_space_play_without_a_mouse():
    play = aiming_at(0, 0)
    play.play("0 keydown up\n37 keyup up\n80 keydown space\n110 keyup space\n140 key space\n160 end")
    assert play.logged("dart")[0]["bed"] == "S20"


def test_enter_does_nothing_on_the_game_screen():
    play = at_oche()
    play.do(*["key enter"] * 5)
    play.wait(200)
    assert (play.scene.name, play.logged("dart")) == ("game", [])


def test_darts_bounce_off_wires_and_off_darts_of_the_same_turn():
    stuck, fallen = Landing(0, 130, Fate.STUCK), Landing(0, 130, Fate.WIRE)
    assert land((0, 107), []).fate is Fate.WIRE
    assert land((0, 106.5), []).bed == "T20"
    assert land((1, 130), [stuck]).fate is Fate.DART
    assert land((1, 130), [fallen]).bed == "S20"


@pytest.mark.parametrize("point", [(0, 107), (0, 200), (0, 240)], ids=["bounce-out", "surround", "wall"])
def test_a_lost_dart_shows_as_four_stars(point):
    assert bed_label(land(point, []).bed) == "****"


def test_one_or_two_darts_in_a_hundred_bounce_out():
    chance, fates = random.Random(1), []
    for _ in range(2000):
        turn = []
        for _ in range(3):
            turn.append(land((chance.gauss(0, 15), chance.gauss(103, 15)), turn))
        fates += [dart.fate for dart in turn]
    assert 0.01 < sum(fate in (Fate.WIRE, Fate.DART) for fate in fates) / len(fates) < 0.02


def test_the_board_stays_marked_until_the_game_is_loaded_again():
    def board(play):
        play.do("move 0.35 1")
        play.wait(60)
        return play.draw().pixels[:100, :200].copy()

    play = at_oche(PLAYERS="2")
    place(play, "S20", "S1", "T5")
    play.do("key escape")
    choose(play, "START GAME")
    click(play)
    assert (board(play) != board(at_oche(PLAYERS="2"))).sum() == 3 * 5, "each hole is a cross of five pixels"


def computers_turn(hurry):
    play = at_oche()
    play.wait(100)
    place(play, "S1", "S1", "S1")
    play.wait_until(lambda: play.scene.contest.seat == 1)
    began = play.console.tick
    play.do(*hurry)
    play.wait_until(lambda: play.scene.contest.seat == 0)
    return play, play.console.tick - began, [(dart["x"], dart["y"]) for dart in play.logged("dart")]


@pytest.mark.parametrize("hurry", [["key space"], ["mousedown left", "mouseup left"]])
def test_a_click_or_space_hurries_the_computer_without_changing_its_darts(hurry):
    (_, slow, darts), (_, quick, same_darts) = computers_turn([]), computers_turn(hurry)
    assert quick < slow / 4
    assert darts == same_darts


@pytest.mark.parametrize(("ticks", "darts"), [(0, 0), (1, 0), (4, 0), (5, 1)])
@pytest.mark.parametrize(("press", "let_go"), [("mousedown left", "mouseup left"), ("keydown space", "keyup space")])
def test_a_tap_goes_back_to_aiming_and_a_longer_hold_throws(press, let_go, ticks, darts):
    play = at_oche()
    play.play(f"0 {press}\n{ticks} {let_go}\n100 end")
    assert len(play.logged("dart")) == darts
    swing(play)
    assert play.scene.contest.last_swing.power == TRUE_POWER


@pytest.mark.parametrize("held", [5, 6, 7])
@pytest.mark.parametrize(("revision", "is_thrown"), [(1, True), (2, False)])
def test_clicking_through_the_computers_turn_throws_no_dart_of_yours(revision, is_thrown, held):
    play = at_oche(revision=revision)
    place(play, "S1", "S1", "S1")
    play.play("".join(f"{tick} mousedown left\n{tick + held} mouseup left\n" for tick in range(0, 400, 13)))
    assert (play.scene.contest.game.darts_thrown[0] > 3) == is_thrown


def test_a_throw_after_a_rest_of_three_tenths_of_a_second_is_true():
    play, _, darts = computers_turn(["key space"])
    click(play)
    play.wait(14)
    swing(play)
    thrown = play.scene.contest.last_swing
    assert (thrown.power, thrown.release, len(play.logged("dart"))) == (TRUE_POWER, TRUE_RELEASE, len(darts) + 1)


def test_a_computers_darts_scatter_by_its_spread_and_wear_the_same_board():
    play, misses = at_oche(GAME="Round the Board", OPTIONS1="Trebles"), []
    leg = play.scene.contest
    while len(misses) < 150 and not leg.game.is_over:
        place(play, "MISS", "MISS", "MISS")
        while leg.phase is not Phase.OVER and not leg.awaits_person:
            play.tick()
            if leg.seat == 1 and leg.phase is Phase.FLIGHT and leg.phase_age == 0:
                misses.append(math.dist(leg.aim, (leg.flying.x, leg.flying.y)))
    assert math.sqrt(np.mean(np.square(misses)) / 2) == pytest.approx(leg.players[1].spread, rel=0.12)
    assert len(play.scene.context.wear.holes) == sum(dart["fate"] == "stuck" for dart in play.logged("dart"))


@pytest.mark.parametrize("seat", [0, 1])
def test_escape_quits_the_game_in_anyones_turn(seat):
    play = at_oche()
    if seat:
        place(play, "S1", "S1", "S1")
        click(play)
    assert play.scene.contest.seat == seat
    play.do("key escape")
    assert play.scene.name == "options"


def test_the_checkout_hint_is_off_at_first_and_knows_the_darts_left():
    play = at_oche(OPTIONS1="301", PLAYERS="2")
    place(play, "T20", "T20", "T20", "MISS", "MISS", "MISS", "S1")
    await_throw(play)
    assert "D20" not in play.scene.advice
    play.do("key h")
    assert play.scene.advice == "Player 1: no finish yet"
    place(play, "T20", "S20", "MISS", "MISS", "MISS")
    await_throw(play)
    assert play.scene.advice == "Player 1: D20"


@pytest.mark.parametrize(("mistiming", "least", "most"), [(35, 40, 55), (15, 70, 100)])
def test_the_throw_is_fair_to_a_simulated_person(mistiming, least, most):
    average, _ = play_legs(mistiming, 20, compensates=True)
    assert least < average < most


def test_clicking_through_a_computers_winning_turn_does_not_skip_the_results():
    play = at_oche()
    play.scene.contest.game.scores[1] = play.scene.contest.game.turn_start_scores[1] = 40
    while not play.scene.contest.game.is_over:
        place(play, "MISS", "MISS", "MISS")
        while not (play.scene.contest.awaits_person or play.scene.contest.game.is_over):
            play.play("0 mousedown left\n7 mouseup left\n18 end")
    play.play("".join(f"{tick} mousedown left\n{tick + 7} mouseup left\n" for tick in range(0, 200, 18)))
    assert play.scene.name == "game"
