"""One whole game by input events alone, for tests and the frame-time benchmark."""

from random import Random

from games.darts30.scenes.game import Playing
from tests.games.darts30 import bot


def play_whole_game(mode=None, seed=1, game=bot.X01):
    """A simulated player with human timing plays the computer, up to the winner's screen."""
    run, hands = bot.start(game, skill=4, second="", mode=mode, seed=seed), Random(seed)
    while isinstance(run.scene, Playing):
        bot.throw_at(run, run.scene.play.contest.computer_aim(), bot.mistiming(hands), bot.mistiming(hands))
        bot.await_turn(run)
    run.wait(120)
    return run
