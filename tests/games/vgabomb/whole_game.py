"""Players for the tests. They look at the game as much as they like, but touch it through the keys alone."""

from games.vgabomb import cartridge
from games.vgabomb.rules.ballistics import Aim
from games.vgabomb.rules.layout import winning_aim
from games.vgabomb.rules.match import GAMES
from games.vgabomb.rules.shells import FOR_SALE
from games.vgabomb.scenes.match import Summary
from retro import Playthrough

SHORT_SHOT = Aim(45, 50)
"""Clears the firer's own position and falls far short of the other, in any wind."""


PAUSE = 18
"""The ticks for which Enter is ignored after a shell has landed or a report has appeared."""


def begin(seed=1, mode=None):
    play = Playthrough(cartridge, mode=mode, seed=seed)
    play.do("key enter")
    return play


def set_aim(play, aim):
    game = play.scene.duel.game
    for wanted, now, more, less in zip(aim, game.aims[game.turn], ("up", "right"), ("down", "left"), strict=True):
        tens, ones = divmod(abs(wanted - now), 10)
        press = f"key {more if wanted > now else less}"
        play.do("keydown shift", *[press] * tens, "keyup shift", *[press] * ones)


def bullseye(play):
    game = play.scene.duel.game
    return winning_aim(game.field, game.turn)


def press_enter(play):
    play.wait(PAUSE)
    play.do("key enter")


def click(play, area, button="left"):
    left, top, right, bottom = area
    play.do(f"move {(left + right) / 2:.3f} {(top + bottom) / 2:.3f}", f"mousedown {button}", f"mouseup {button}")


def fire(play, aim):
    set_aim(play, aim)
    press_enter(play)


def shoot(play, aim):
    fire(play, aim)
    play.wait_until(lambda: not play.scene.duel.in_flight)


def await_summary(play):
    play.wait_until(lambda: isinstance(play.scene, Summary))


def win_game(play, side, misses=0):
    """`side` misses that often and then hits, while the other only misses. Ends on the summary."""
    game = play.scene.duel.game
    while game.turn != side or game.shots[side] < misses:
        shoot(play, SHORT_SHOT)
    shoot(play, bullseye(play))
    await_summary(play)


def open_the_arsenal(landscape="Alps", against="Human", purse=0, **options):
    """A custom match, at the left side's first visit to the stall. `purse` is a gift to each side."""
    play = Playthrough(cartridge, **{"seed": 12, **options})
    play.do("key m")
    for row, wanted in ((1, against), (2, landscape), (4, "Arsenal")):
        play.do(*["key down"] * (row - play.scene.menu.selected))
        while play.scene.menu.option.value != wanted:
            play.do("key right")
    play.do("key enter")
    play.scene.match.spent = [-purse, -purse]
    return play


def buy(play, *shells):
    """Ends that side's visit."""
    for shell in shells:
        while FOR_SALE[play.scene.menu.selected] is not shell:
            play.do("key right")
        play.do("key up")
    press_enter(play)


def load(play, shell):
    game = play.scene.duel.game
    for _ in FOR_SALE:
        if game.loaded[game.turn] is not shell:
            play.do("key space")
    assert game.loaded[game.turn] is shell


def play_whole_game(mode=None, seed=1) -> Playthrough:
    """Ten games of ranging shots and a hit, to the Final Statistics."""
    play = begin(seed, mode)
    for number in range(GAMES):
        for error in (-14, 25, 9, -8)[: 2 + number % 3]:
            if not play.scene.duel.game.result:
                shoot(play, bullseye(play).adjusted(speed=error))
        if not play.scene.duel.game.result:
            shoot(play, bullseye(play))
        await_summary(play)
        play.wait(30)
        play.do("key enter")
    play.wait(30)
    return play
