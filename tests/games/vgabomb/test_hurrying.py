"""Enter hurries a shell and the computer. A press that was meant for that must do nothing else."""

import pytest

from games.vgabomb import cartridge
from games.vgabomb.rules.field import Side
from games.vgabomb.scenes.match import FinalStatistics, Summary
from retro import Playthrough
from tests.games.vgabomb.whole_game import PAUSE, SHORT_SHOT, begin, bullseye, fire, press_enter, win_game


def tap(play, times, held=6, gap=6):
    for _ in range(times):
        play.play(f"0 keydown enter\n{held} keyup enter\n{held + gap} end")


def firers(play):
    return [shot["player"] for shot in play.logged("shot")]


@pytest.mark.parametrize(("revision", "fired"), [(1, [0, 1]), (2, [0])])
def test_a_press_just_too_late_to_hurry_fires_only_in_the_first_revision(revision, fired):
    play = Playthrough(cartridge, seed=3, revision=revision)
    play.play("0 key enter\n30 key enter\n112 key enter\n200 end")
    assert firers(play) == fired


@pytest.mark.parametrize(("ticks_later", "fired"), [(PAUSE - 1, [0]), (PAUSE, [0, 1])])
def test_enter_fires_again_three_tenths_of_a_second_after_the_shell_lands(ticks_later, fired):
    play = begin()
    fire(play, SHORT_SHOT)
    play.play(f"0 key enter\n{ticks_later} key enter")
    assert firers(play) == fired


@pytest.mark.parametrize(("held", "gap"), [(0, 1), (6, 6), (8, PAUSE - 1)])
def test_a_run_of_presses_hurries_the_computer_and_never_fires_for_the_player(held, gap):
    play = Playthrough(cartridge, seed=1)
    play.do("key space", "key enter")
    fire(play, SHORT_SHOT)
    tap(play, 3, held, gap)
    assert len(play.logged("turn")) == 2
    tap(play, 40, held, gap)
    assert firers(play) == [0, 1]
    press_enter(play)
    assert firers(play) == [0, 1, 0]


def test_tapping_stops_at_each_summary_and_at_final_statistics():
    play = begin()
    for _ in range(9):
        win_game(play, Side.LEFT)
        tap(play, 10)
        assert isinstance(play.scene, Summary)
        press_enter(play)
    fire(play, bullseye(play))
    tap(play, 100)
    assert isinstance(play.scene, FinalStatistics)
    assert not play.console.quitting
    press_enter(play)
    assert play.console.quitting
