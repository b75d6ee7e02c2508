import json
import random
from dataclasses import replace

import pytest

from games.arcade_darts import cartridge, sound
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.scenes.menu import DEAF_TICKS
from retro import MODES, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp, Playthrough
from retro.replay.script import parse_script
from tests.games.arcade_darts.whole_game import (
    CANVASES,
    at_oche,
    at_options,
    await_throw,
    choose,
    click,
    finish_game,
    place,
    play_darts,
    play_whole_game,
)

MISSES = ("MISS",) * 3
SPEED_CHALLENGE = {"GAME": "Round the Board", "TYPE": "Speed Challenge"}


def calls(play):
    return [line["words"] for line in play.logged("call")]


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ({}, {"start": 501, "double_in": False}),
        ({"OPTIONS1": "301", "OPTIONS2": "Double start", "PLAYERS": "2"}, {"start": 301, "double_in": True}),
        ({"GAME": "Mickey Mouse"}, {}),
        ({"GAME": "Shove Ha'penny"}, {}),
        ({"GAME": "Round the Board"}, {"ring": "any"}),
        ({"GAME": "Round the Board", "OPTIONS1": "Doubles"}, {"ring": "double"}),
        ({"GAME": "Round the Board", "OPTIONS1": "Trebles"}, {"ring": "treble"}),
        ({"GAME": "Killer"}, {"vicious": False, "players": 8}),
        ({"GAME": "Killer", "OPTIONS1": "Vicious", "OPTIONS2": "3 players"}, {"vicious": True, "players": 3}),
        ({"GAME": "Shanghai", "PLAYERS": "8"}, {"eliminate": False, "players": 8}),
        ({"GAME": "Shanghai", "OPTIONS1": "Elimination"}, {"eliminate": True, "players": 8}),
    ],
    ids=lambda value: " ".join(map(str, value.values())),
)
def test_every_single_game_plays_to_its_end_and_a_click_returns_to_the_options(settings, options):
    play = at_oche(**settings)
    game = play.scene.contest.game
    assert {option: getattr(game, option) for option in options} == options
    play_darts(play)
    play.wait(90)
    assert play.draw("ega320").cut_text == []
    click(play)
    assert play.logged("game_over")[0]["winners"] == game.winners != []
    assert play.scene.name == "options"


def test_the_computers_play_on_at_one_click_once_every_person_is_out():
    play = at_oche(GAME="Shanghai", OPTIONS1="Elimination")
    place(play, *MISSES * 3)
    leg = play.scene.contest
    while not leg.game.is_out(0):
        click(play)
    play.wait_until(lambda: leg.phase is Phase.OVER, limit=1200)
    assert 0 not in leg.game.winners


def test_a_bust_restores_the_score_forfeits_the_other_darts_and_is_called():
    play = at_oche(OPTIONS1="301", PLAYERS="2")
    place(play, "T20", "T20", "T20", *MISSES, "T20", "T20")
    assert (play.scene.contest.headline.words, calls(play)[-1]) == ("BUST", "bust")
    await_throw(play)
    assert (play.scene.contest.seat, play.scene.contest.game.standing(0)) == (1, 121)


def test_the_caller_gives_totals_the_score_required_and_game_shot():
    play = at_oche(OPTIONS1="301", PLAYERS="2")
    place(play, "T20", "T20", "T20", *MISSES)
    play.wait(150)
    place(play, "T20", "T7", "D20")
    assert calls(play) == ["game on", "180", "no score", "you require 121", "game shot"]
    play.wait(20)
    assert sound.load().speech.total(180) in play.sounds
    assert play.sounds[-1] == sound.load().effects.applause(big=True)


def test_a_call_waits_for_the_one_before():
    play = at_oche(OPTIONS1="301", PLAYERS="2")
    place(play, "T20", "T20", "T20", "T20", "T20", "T20")
    click(play)
    play.wait(300)
    total, required = play.logged("call")[-2:]
    assert required["tick"] - total["tick"] >= sound.load().speech.total(180).seconds * cartridge.tick_rate


def test_speech_off_silences_the_caller_but_not_the_darts():
    play = at_oche(SPEECH="Off")
    place(play, "T20", "T20", "T20")
    assert calls(play) == []
    assert sound.load().speech.total(180) not in play.sounds
    assert play.sounds[-1] in map(sound.load().effects.thud, range(4))


def test_killers_and_shanghais_are_announced():
    killer, shanghai = at_oche(GAME="Killer"), at_oche(GAME="Shanghai")
    place(killer, f"D{killer.scene.contest.game.numbers[0]}")
    place(shanghai, "T1", "S1", "D1")
    assert (calls(killer)[-1], calls(shanghai)[-1]) == ("killer", "shanghai")


def test_statistics_follow_a_game():
    play = at_oche(OPTIONS1="301", PLAYERS="2")
    place(play, "T20", "T20", "T20", "S20", "S1", "S5", "T20", "T7", "D20")
    assert play.logged("game_over")[0]["statistics"] == [
        {"Darts": "6", "Avg": "150.5", "Best": "180", "100+": "2"},
        {"Darts": "3", "Avg": "26.0", "Best": "26", "100+": "0"},
    ]


def test_a_click_on_the_winning_dart_shows_the_results_before_another_leaves_them():
    play = at_oche(OPTIONS1="301")
    play_darts(play)
    click(play)
    assert play.scene.name == "game"
    click(play)
    assert play.scene.name == "options"


@pytest.mark.parametrize("settings", [{"OPTIONS1": "301"}, SPEED_CHALLENGE], ids=["single", "by way of the table"])
def test_clicks_just_after_a_game_do_not_reach_the_options_but_keys_do(settings):
    play = at_oche(**settings)
    finish_game(play)
    while play.scene.name != "options":
        play.do("key enter")
    choose(play, "QUIT")
    play.do("key up")
    assert (play.console.quitting, play.scene.menu.option.label) == (False, "ABOUT")
    play.wait(DEAF_TICKS)
    choose(play, "QUIT")
    assert play.console.quitting


def test_one_script_gives_one_log_in_every_mode():
    original = at_oche(seed=3, OPTIONS1="301")
    finish_game(original)
    events = parse_script(original.script()).events
    for mode in MODES:
        replay = Playthrough(cartridge, mode=mode, seed=3)
        for tick in range(original.console.tick):
            replay.tick(*events.get(tick, ()))
            if tick % 10 == 0:
                CANVASES.show(replay, mode)
        assert json.dumps(replay.log) == json.dumps(original.log)


def test_the_benchmarks_game_ends_on_its_high_score():
    assert play_whole_game().scene.name == "scores"


def test_the_preview_plays_leg_after_leg():
    play = Playthrough(replace(cartridge, start=cartridge.preview))
    play.wait_until(lambda: play.logged("dart"), limit=75)
    play.wait_until(lambda: len(play.logged("game")) == 3)
    assert play.draw().cut_text == []


KEYS = ("enter", "space", "space", "up", "down", "left", "right", "backspace", "h", "w", "é", "語")


def random_event(chance):
    key, button = chance.choice(KEYS), chance.choice(["left", "left", "right", "middle"])
    events = (MouseMove(chance.random(), chance.random()), MouseDown(button), MouseUp(button), KeyUp(key))
    typed = KeyDown("escape") if chance.random() < 0.02 else KeyDown(key, key if len(key) == 1 else "")
    return chance.choice([*events, typed])


@pytest.mark.parametrize("mode", MODES)
def test_random_events_neither_crash_nor_wedge_the_game(mode):
    chance = random.Random(mode)
    # Chance alone would never win a game, so the storm starts from a finished one.
    play = at_oche(mode=mode, **chance.choice([{"TYPE": "Challenge"}, SPEED_CHALLENGE]))
    play_darts(play)
    for tick in range(2000):
        play.tick(*(random_event(chance) for _ in range(chance.randrange(4))))
        play.console.quitting = False
        if tick < 40 or tick % 25 == 0:
            assert play.draw().cut_text == []
    play.tick(*map(KeyUp, KEYS))
    play.do(*["key escape"] * 5, "key enter")
    assert play.console.quitting


@pytest.mark.parametrize(("target", "tune"), [(None, "win_tune"), ("MISS", None)])
def test_music_plays_on_the_menus_and_for_a_win_but_never_during_a_throw(target, tune):
    play = at_options(OPTIONS1="301")
    assert play.console.music is sound.load().title_tune
    play.do(*["key up"] * 3, "key enter", "key enter")
    play_darts(play, target=target)
    assert play.console.music is None
    play.wait(90)
    assert play.console.music is (tune and getattr(sound.load(), tune))
