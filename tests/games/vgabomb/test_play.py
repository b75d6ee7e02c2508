"""The manual's game, played through the keys."""

import random

import pytest

from games.vgabomb import cartridge, sounds
from games.vgabomb.rules.ballistics import Aim, fly
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.match import Match, Result
from games.vgabomb.scenes.battle import Battle
from games.vgabomb.scenes.match import LAST_SUMMARY_TICKS, FinalStatistics, Summary
from games.vgabomb.scenes.title import Title
from retro import MODES, KeyDown, KeyUp, MouseDown, Playthrough
from retro.replay.script import parse_script
from tests.games.vgabomb.whole_game import (
    SHORT_SHOT,
    await_summary,
    begin,
    bullseye,
    fire,
    play_whole_game,
    press_enter,
    shoot,
    win_game,
)


def men(play):
    return [play.scene.duel.game.men(side) for side in Side]


def settings_fired(play):
    return [(shot["player"], shot["angle"], shot["speed"]) for shot in play.logged("shot")]


def test_enter_starts_two_humans_at_once():
    play = begin()
    play.wait(600)
    assert [player.strength for player in play.scene.duel.players] == [None, None]
    assert not play.logged("shot")


def test_keys_in_one_tick_carry_on_into_the_next_screen():
    play = Playthrough(cartridge)
    play.play("0 key enter\n0 key up\n0 key enter")
    assert settings_fired(play) == [(0, 46, 100)]


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        (["key tab", "type Ann", "key enter", "type Bartholomew", "key enter"], ["Ann", "Bartholome"]),
        (["key tab", "key space", "key enter", "key up", "key right", "key up", "key enter"], ["Left", "AB"]),
        (["key tab", "type Ann", "key escape"], ["Left", "Right"]),
        (["key space", "key tab", "type Ann", "key enter"], ["Ann", "Recruit"]),
        (["key space"] * 3, ["Left", "Veteran"]),
        (["key space"] * 4, ["Left", "Right"]),
    ],
)
def test_names_and_the_computer_are_chosen_on_the_title_screen(keys, names):
    play = Playthrough(cartridge)
    play.do(*keys, "key enter")
    assert play.logged("match")[0]["names"] == names


def test_arrows_set_angle_and_speed_and_enter_shoots():
    play = begin()
    play.do("key up", "key up", "key down", "key left", "keydown shift", "key right", "key up", "key enter")
    assert settings_fired(play) == [(0, 56, 109)]
    assert play.logged("shot")[0]["hit"] is False


@pytest.mark.parametrize(("keys", "limits"), [(("up", "right"), Aim(90, 200)), (("down", "left"), Aim(0, 10))])
def test_held_arrows_repeat_as_far_as_the_limits(keys, limits):
    play = begin()
    play.do(*(f"keydown {key}" for key in keys))
    play.wait(400)
    assert play.scene.duel.game.aims == [limits, Aim()]


def test_a_held_enter_fires_once():
    play = begin()
    play.do("keydown enter")
    play.wait(900)
    assert len(play.logged("shot")) == 1


def test_players_take_turns_and_keep_their_own_settings():
    play = begin()
    shoot(play, Aim(40, 50))
    shoot(play, Aim(50, 55))
    for _ in range(4):
        press_enter(play)
    assert settings_fired(play) == [(0, 40, 50), (1, 50, 55)] * 2


def test_while_a_shell_flies_arrows_do_nothing_and_enter_only_hurries_it():
    play = begin()
    play.do("key enter", "key up", "key enter")
    assert play.scene.duel.is_aiming
    assert play.scene.duel.game.aims == [Aim(45, 100), Aim(45, 100)]
    assert len(play.logged("shot")) == 1


def test_an_arrow_held_through_a_shot_leaves_the_next_players_gun_alone():
    play = begin()
    play.play("0 keydown up\n1 key enter\n2 key enter\n90 end")
    assert play.scene.duel.game.aims == [Aim(46, 100), Aim(45, 100)]


def test_each_position_starts_with_100_men_and_ten_desert_at_each_shot():
    play = begin()
    assert men(play) == [100, 100]
    fire(play, SHORT_SHOT)
    assert men(play) == [90, 100]
    play.do("key enter")
    press_enter(play)
    assert men(play) == [90, 90]


def test_ten_shots_each_and_twenty_misses_are_a_draw():
    play = begin()
    for _ in range(20):
        shoot(play, SHORT_SHOT)
    await_summary(play)
    (result,) = play.logged("result")
    assert (result["winner"], result["shots"], result["casualties"]) == (None, [10, 10], [0, 0])
    press_enter(play)
    assert play.scene.duel.number == 2


@pytest.mark.parametrize(("misses", "killed"), [(0, 100), (4, 60), (9, 10)])
def test_the_more_shots_a_hit_takes_the_fewer_men_it_kills(misses, killed):
    play = begin()
    win_game(play, Side.LEFT, misses)
    assert play.logged("result")[0]["casualties"] == [0, killed]
    assert (play.logged("shot")[-1]["hit"], play.logged("shot")[-1]["victim"]) == (True, 1)


def test_the_very_last_shell_still_wins_though_nobody_is_left():
    play = begin()
    win_game(play, Side.RIGHT, misses=9)
    assert (play.logged("result")[0]["winner"], play.logged("result")[0]["casualties"]) == (1, [0, 0])


def test_a_self_hit_gives_the_other_side_the_win_and_the_credit():
    play = begin()
    assert fly(play.scene.duel.game.field, Side.LEFT, Aim(90, 10)).victim is Side.LEFT
    shoot(play, Aim(90, 10))
    play.do("key f10")
    assert (play.logged("final")[0]["wins"], play.logged("final")[0]["ratings"]) == ([0, 1], [0, 90 + 25])


@pytest.mark.parametrize(
    ("key", "stage"),
    [("y", Battle), ("enter", Battle), ("n", FinalStatistics), ("escape", FinalStatistics), ("left", Summary)],
)
def test_a_summary_follows_each_game_and_asks_whether_to_play_again(key, stage):
    play = begin()
    win_game(play, Side.LEFT)
    play.wait(2 * LAST_SUMMARY_TICKS)
    play.do(f"key {key}")
    assert isinstance(play.scene, stage)


def test_the_answer_need_not_wait_for_the_explosion():
    play = begin()
    shoot(play, bullseye(play))
    play.do("key y")
    assert play.scene.duel.number == 2


def test_ten_games_end_in_final_statistics_with_the_opener_alternating():
    play = play_whole_game()
    assert [scene["opener"] for scene in play.logged("scene")] == [0, 1] * 5
    assert isinstance(play.scene, FinalStatistics)
    (final,) = play.logged("final")
    assert final["games"] == sum(final["wins"]) == 10
    assert final["ratings"] == [final["casualties"][1 - side] + 25 * final["wins"][side] for side in Side]


def test_the_side_with_fewer_wins_can_come_top_and_nothing_is_asked_after_game_ten():
    play = begin()
    for number in range(10):
        if number:
            play.do("key y")
        win_game(play, *((Side.LEFT, 6) if number < 6 else (Side.RIGHT, 0)))
    play.wait(LAST_SUMMARY_TICKS)
    (final,) = play.logged("final")
    assert (final["wins"], final["ratings"], final["winner"]) == ([6, 4], [210 + 150, 380 + 100], 1)


def test_level_ratings_go_to_more_wins_and_otherwise_tie():
    left_wins_with_nobody_left = [Result(Side.RIGHT, (10, 10))] * 3
    assert Match([*left_wins_with_nobody_left, Result(Side.LEFT, (5, 5))]).leader is Side.LEFT
    assert Match([Result(Side.RIGHT, (2, 2)), Result(Side.LEFT, (2, 2))]).leader is None


def test_nothing_but_enter_plays_a_whole_match_and_quits():
    play = Playthrough(cartridge)
    for _ in range(500):
        press_enter(play)
    assert [final["games"] for final in play.logged("final")] == [10]
    assert play.console.quitting


def test_f1_resets_the_scene_and_the_game_is_not_counted():
    play = begin()
    shoot(play, SHORT_SHOT)
    before = play.scene.duel.game.layout
    play.do("key f1")
    duel = play.scene.duel
    assert duel.game.layout != before
    assert (duel.number, duel.game.turn, men(play), duel.game.aims) == (1, Side.LEFT, [100, 100], [Aim(), Aim()])


def test_f1_cannot_dodge_a_shell_in_the_air():
    play = begin()
    fire(play, bullseye(play))
    play.do("key f1")
    await_summary(play)
    assert len(play.logged("scene")) == 1


def test_f10_quits_in_the_middle_of_the_first_game():
    play = begin()
    play.do("key f10")
    assert play.console.quitting
    assert not play.logged("final")


def test_f10_after_a_completed_game_shows_final_statistics_so_far():
    play = begin()
    win_game(play, Side.LEFT)
    play.do("key y")
    shoot(play, SHORT_SHOT)
    play.do("key f10")
    assert not play.console.quitting
    assert (play.logged("final")[0]["games"], play.logged("final")[0]["ratings"]) == (1, [125, 0])


def test_space_on_final_statistics_leads_to_a_fresh_match():
    play = begin()
    win_game(play, Side.LEFT)
    play.do("key n", "key space")
    assert isinstance(play.scene, Title)
    play.do("key enter")
    assert play.scene.duel.number == 1


def test_a_gamepad_has_f1_f10_and_names():
    assert {"f1", "f10", "tab"} <= set(cartridge.gamepad.values())


def test_a_shell_whistles_up_and_down_until_it_booms():
    play = begin()
    fire(play, bullseye(play))
    whistle, shot = play.sounds[-1], play.scene.duel.in_flight
    pitches = [hertz for hertz, _ in whistle.notes[-len(whistle.notes) * 3 // 4 :]]
    assert pitches[0] < max(pitches) > pitches[-1]
    assert whistle.seconds == pytest.approx((shot.lands - shot.fired) / 60, abs=0.03)
    play.wait_until(lambda: play.logged("result"))
    assert play.sounds[-1] == sounds.DESTRUCTION


@pytest.fixture(scope="module")
def recorded():
    """One game against the computer, its summary, the start of another, and the Final Statistics."""
    play = Playthrough(cartridge, seed=1)
    play.do("key space", "key enter")
    shoot(play, SHORT_SHOT)
    play.wait_until(lambda: len(play.logged("turn")) == 2)
    shoot(play, bullseye(play))
    await_summary(play)
    press_enter(play)
    play.wait(120)
    play.do("key f10")
    play.wait(10)
    assert play.logged("final")
    return play


def log_while_drawing(recorded, mode):
    replay, script = Playthrough(cartridge, mode=mode, seed=1), parse_script(recorded.script())
    for tick in range(script.length):
        if tick % 5 == 0:
            replay.draw()
        replay.tick(*script.events.get(tick, ()))
    return replay.log


@pytest.mark.parametrize("mode", MODES)
def test_one_script_gives_one_log_in_every_mode(recorded, mode):
    assert log_while_drawing(recorded, mode) == recorded.log


@pytest.mark.parametrize("scene", [Title, Battle, Summary])
def test_that_comparison_catches_a_scene_that_draws_on_the_games_chance(recorded, scene, monkeypatch):
    monkeypatch.setattr(scene, "draw", lambda self, canvas: canvas.mode.is_amiga and self.console.chance.random())
    assert log_while_drawing(recorded, "vga") == recorded.log
    assert log_while_drawing(recorded, "amiga") != recorded.log


@pytest.mark.parametrize("mode", MODES)
def test_random_events_neither_crash_nor_wedge_it(mode):
    chance = random.Random(mode)
    keys = ["enter"] * 30 + ["up", "down", "left", "right", "shift"] * 10 + ["space", "tab", "y", "backspace"] * 3
    keys += ["f1", "f1", "f10", "n", "escape", "other"]
    play = Playthrough(cartridge, mode=mode)
    for tick in range(600):
        if play.console.quitting:
            play = Playthrough(cartridge, mode=mode, seed=tick)
        pressed = chance.choices(keys, k=chance.randrange(4))
        presses = [KeyDown(key, chance.choice(["", "W", "é", "語", "\n"])) for key in pressed]
        play.tick(*presses, KeyUp(chance.choice(keys)), MouseDown("left"))
        if tick % 100 == 0:
            assert not play.draw().cut_text
    play.do(*["key f10"] * 6)
    assert play.console.quitting
