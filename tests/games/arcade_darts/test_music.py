"""A whole game, as `--wav` hears it."""

from pathlib import Path

from games.arcade_darts import TICK_RATE, sound
from tests.audio.analysis import likeness, part, read_wav
from tests.games.arcade_darts.whole_game import at_oche, await_throw, play_darts


def hear(retro, script, ticks):
    Path("game.txt").write_text(script, encoding="utf-8")
    flags = ["--headless", "--seed", 1, "--input", "game.txt", "--ticks", ticks, "--wav", "game.wav"]
    assert retro("play", "arcade-darts", *flags)[0] == 0
    return read_wav("game.wav")


def test_the_title_tune_plays_on_into_the_menu(retro):
    heard = hear(retro, f"{TICK_RATE} key enter", 4 * TICK_RATE)
    assert likeness(heard, sound.load().title_tune.render(4)) > 0.98


def test_a_throw_is_made_in_silence_and_a_win_has_its_tune(retro):
    play, win_tune = at_oche(OPTIONS1="301", PLAYERS="1"), sound.load().win_tune
    await_throw(play)
    play.wait(3 * TICK_RATE)
    aiming = play.console.tick / TICK_RATE
    play_darts(play)
    play.wait_until(lambda: play.console.music is win_tune)
    won = (play.console.tick - 1) / TICK_RATE
    heard = hear(retro, play.script(), play.console.tick + 7 * TICK_RATE)
    assert not part(heard, aiming - 1, aiming).any()
    # The caller and the applause have the channels at first.
    assert likeness(part(heard, won + 3.5, won + 5), part(win_tune.render(), 3.5, 5)) > 0.9
    assert not part(heard, won + 6, won + 7).any()
