"""The three games, played by keys, and what follows a win."""

from random import Random

import pytest

from games.darts30 import cartridge
from games.darts30.art import playing
from games.darts30.play.course import Flight
from games.darts30.scenes.game import Winner
from games.darts30.scenes.questions import OptionsPage, Questions
from retro import MODES, KeyDown, KeyUp, MouseDown, Playthrough
from retro.replay.script import parse_script
from tests.games.darts30 import bot
from tests.games.darts30.screens import CANVASES
from tests.games.darts30.whole_game import play_whole_game

IDLE_TURN = "MISS MISS MISS"


def standings(game, beds):
    """The first player's, after each of their darts."""
    run = bot.start_match(game)
    bot.throw_all(run, beds)
    return [line["standing"] for line in run.logged("score") if line["player"] == 0]


def test_cricket_counts_one_for_a_single_two_for_a_double_and_three_for_a_triple():
    assert standings(bot.CRICKET, "S20 D19 T18") == [1, 3, 6]


def test_cricket_counts_the_green_bull_once_the_red_twice_and_other_numbers_not_at_all():
    assert standings(bot.CRICKET, "25 50 T14") == [1, 3, 3]


def test_cricket_is_won_by_three_each_of_20_to_15_and_bulls():
    run = bot.start_match(bot.CRICKET)
    bot.throw_all(run, f"T20 T19 T18 {IDLE_TURN} T17 T16 T15 {IDLE_TURN} 50")
    assert not run.logged("winner")
    bot.throw_all(run, "25")
    assert run.logged("winner")[0]["name"] == "Ann"


def test_around_the_clock_goes_in_order():
    assert standings(bot.CLOCK, "S2 S1 S2") == [0, 1, 2]


def test_around_the_clock_takes_no_notice_of_doubles_and_triples():
    assert standings(bot.CLOCK, "T1 D2 S3") == [1, 2, 3]


def test_around_the_clock_ends_on_a_bull():
    run = bot.start_match(bot.CLOCK)
    for number in range(1, 21):
        bot.throw_all(run, f"S{number} {IDLE_TURN * (number % 3 == 0)}")
    assert not run.logged("winner")
    bot.throw_all(run, "25")
    assert run.logged("winner")[0]["name"] == "Ann"


def test_301_needs_a_double_to_start_and_double_16_leaves_269():
    assert standings(bot.X01, "T20 D16 T20") == [301, 269, 209]


def test_301_scores_25_and_50_for_the_bulls():
    assert standings(bot.X01, "50 25 50") == [251, 226, 176]


@pytest.mark.parametrize(
    "last",
    [pytest.param("T7", id="zero without a double"), pytest.param("S20", id="one"), pytest.param("D20", id="below")],
)
def test_a_bust_in_301_restores_the_old_score_and_ends_the_turn(last):
    run = bot.start_match()
    bot.throw_all(run, f"D20 T20 T20 {IDLE_TURN} T20 S20 S20 {IDLE_TURN} S20")
    match = run.scene.play.contest
    assert (match.old_standings[0], match.standing(match.thrower)) == (41, 21)
    bot.throw_all(run, last)
    assert (run.logged("score")[-1]["standing"], run.logged("score")[-1]["bust"]) == (41, True)
    assert match.thrower.name == "Bob"


def test_301_is_won_by_doubling_out_exactly():
    run = bot.won_game()
    assert isinstance(run.scene, Winner)
    assert run.logged("winner")[0]["player"] == 0


@pytest.mark.parametrize("key", ["y", "enter"])
def test_another_game_keeps_the_players(key):
    run = bot.won_game()
    run.do(f"key {key}", "key enter", "type 1", "key enter")
    options = run.scene.play.options
    assert (options.skill, options.game.title) == (5, "Cricket")
    assert [player.name for player in options.players] == ["Ann", "Bob"]


@pytest.mark.parametrize("keys", ["n", "q", "right enter"])
def test_declining_another_game_quits(keys):
    run = bot.won_game()
    run.do(*(f"key {key}" for key in keys.split()))
    assert run.console.quitting


@pytest.mark.parametrize("game", [bot.CRICKET, bot.CLOCK, bot.X01])
def test_a_simulated_player_and_the_computer_reach_the_end(game):
    run = play_whole_game(game=game)
    assert isinstance(run.scene, Winner)
    assert len(run.logged("winner")) == 1


@pytest.fixture(scope="module")
def undrawn_game():
    return play_whole_game()


def log_when_drawn(script, mode):
    """A frame is drawn every few ticks: fewer than the shortest phase of a dart lasts."""
    run, parsed = Playthrough(cartridge, mode=mode, seed=1), parse_script(script)
    for tick in range(parsed.length):
        run.tick(*parsed.events.get(tick, ()))
        if tick % 13 == 0:
            run.draw()
    return run.log[1:]


@pytest.mark.parametrize("mode", MODES)
def test_one_script_gives_the_same_log_in_every_mode(mode, undrawn_game):
    assert log_when_drawn(undrawn_game.script(), mode) == undrawn_game.log[1:]


def test_the_same_log_test_catches_a_picture_that_takes_a_chance_in_one_mode(undrawn_game, monkeypatch):
    def faulty_draw(canvas, play):
        if canvas.mode.name == "ega" and isinstance(play.phase, Flight):
            play.console.chance.random()

    monkeypatch.setattr(playing, "draw", faulty_draw)
    assert log_when_drawn(undrawn_game.script(), "vga") == undrawn_game.log[1:]
    assert log_when_drawn(undrawn_game.script(), "ega") != undrawn_game.log[1:]


@pytest.mark.parametrize("seed", range(3))
def test_random_events_neither_crash_nor_wedge_it(seed):
    monkey, run = Random(seed), Playthrough(cartridge, seed=seed)
    keys = [
        *"0123468wy",
        "kp8",
        "kp2",
        "up",
        "down",
        "left",
        "escape",
        "backspace",
        "shift",
        "tab",
        *["enter", "space"] * 6,
    ]
    for tick in range(4000):
        for key in monkey.choices(keys, k=monkey.choice((0, 0, 0, 1, 1, 3))):
            if key == "escape" and isinstance(run.scene, Questions) and run.scene.form.page == 0:
                continue  # it would quit
            press = KeyDown(key, monkey.choice((key, key, "\N{SNOWMAN}", "é")) if len(key) == 1 else "")
            run.tick(press, monkey.choice((KeyUp(key), KeyUp(key), KeyUp(key), MouseDown("left"))))
        run.tick()
        if tick % 4 == 0:
            assert not CANVASES.show(run, list(MODES)[tick * len(MODES) // 4000]).cut_text
    assert len(run.logged("dart")) > 50

    run.tick(*map(KeyUp, keys))
    while isinstance(run.scene, OptionsPage):
        run.do("key escape")
    while isinstance(run.scene, Questions) and run.scene.form.page < 2:
        run.do("key enter")
    run.do("key q")
    run.wait_until(lambda: run.console.quitting, limit=600)
