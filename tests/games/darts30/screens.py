"""Every screen of the game, each reached by keys."""

from games.darts30 import cartridge
from games.darts30.scenes.game import Playing
from games.darts30.setup.form import Form
from games.darts30.setup.saves import Answers, Side
from retro import Playthrough
from tests.games.canvases import Canvases
from tests.games.darts30 import bot

CANVASES = Canvases(cartridge)


def _question(*answers):
    run = Playthrough(cartridge)
    for answer in answers[:-1]:
        bot.answer_with(run, answer)
    if answers[-1] != "":
        run.do(f"type {answers[-1]}")
    return run


def _bull_off(first, second, tie=False):
    run = bot.start(first=first, second=second)
    bot.throw_all(run, "25 25" if tie else "25")
    run.wait(20)
    if not tie:
        bot.aim(run, (-20, -30))
    return run


def _match(game, beds, first, second):
    run = bot.start_match(game, first=first, second=second)
    bot.throw_all(run, beds)
    run.wait(20)
    return run


def backswing(first, second):
    run = _match(bot.X01, "D20 T20 T20 S1 D5 MISS T20", first, second)
    bot.aim(run, "T19")
    run.do("key enter", "key space")
    run.wait(60)
    return run


def _cricket(first, second):
    run = _match(bot.CRICKET, "T20 D19 S18 T19 25 D16 T17 50", first, second)
    bot.aim(run, "T15")
    bot.swing(run, 2, -1)
    run.wait(6)
    return run


def _clock(first, second):
    run = _match(bot.CLOCK, "S1 S2 S3 S1 S5 S2 S4", first, second)
    bot.aim(run, "S5")
    return run


def _winner(first, second):
    run = _match(bot.X01, "D20 T20 T20 S1 D5 MISS T20 T19 D12", first, second)
    run.wait_until(lambda: not isinstance(run.scene, Playing))
    run.wait(70)
    return run


def _options(first, second):
    run = Playthrough(cartridge)
    for number, name in enumerate(("Di", "Ed", "Flo", "Gus", second, first)):
        for win in range(3 + 2 * number):
            run.scene.saves.count_win(
                (Side(name), Side(second) if number == 5 else Side("Computer", 1 + number % 3)), win % 3 == 0
            )
    run.do("key tab", "key down")
    return run


def _offer(first, second):
    run = Playthrough(cartridge)
    run.scene.form = Form(Answers((first, second), 3, 1), is_rematch=False)
    run.do("key enter")
    return run


SCREENS = {
    "options": _options,
    "offer": _offer,
    "first-name": lambda first, second: _question(first),
    "second-name": lambda first, second: _question(first, ""),
    "skill": lambda first, second: _question(first, second, 4),
    "handicap": lambda first, second: _question(first, second, "2 4"),
    "bad-skill": lambda first, second: _question(first, second, 9, ""),
    "game": lambda first, second: _question(first, second, 4, 2),
    "bull-off": _bull_off,
    "tie": lambda first, second: _bull_off(first, second, tie=True),
    "cricket": _cricket,
    "around-the-clock": _clock,
    "301": backswing,
    "bust": lambda first, second: _match(bot.X01, "D20 T20 T20 S1 D5 MISS T20 T19 T20", first, second),
    "winner": _winner,
}
"""By name, a function of the two players' names."""
