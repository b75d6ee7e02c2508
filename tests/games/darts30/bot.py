"""A simulated player, who reads the game's state but acts only through keys."""

from games.darts import bed_centre
from games.darts30 import cartridge
from games.darts30.play.course import Pause
from games.darts30.play.delivery import HumanDelivery
from games.darts30.play.swing import BLUE_LINE, RED_LINE, TICKS_A_SPAN
from games.darts30.revisions import REVISIONS
from games.darts30.scenes.game import Playing
from games.darts30.setup.form import COMPUTER_NAME
from retro import Playthrough

CRICKET, CLOCK, X01 = 1, 2, 3


def start(game=X01, skill=5, first="Ann", second="Bob", **options):
    """A run that has reached the throw for the bull."""
    run = Playthrough(cartridge, **{"seed": 1, **options})
    for answer in (first, second, skill, game):
        answer_with(run, answer)
    return run


def start_match(*arguments, **options):
    """A run in which the first player has won the bull, and is to throw."""
    run = start(*arguments, **options)
    throw_at(run, "50")
    if not run.scene.play.options.players[1].is_computer:
        throw_at(run, "S3")
    await_turn(run)
    assert run.logged("first")[0]["player"] == 0
    return run


def answer_with(run, answer):
    run.do(*([f"type {answer}"] if answer != "" else []), "key enter")


def is_humans_go(run):
    return isinstance(run.scene, Playing) and isinstance(run.scene.play.phase, HumanDelivery)


def await_turn(run):
    """Waits until a person is to throw, or the game is over, and for the guard against hurrying presses."""
    run.wait_until(lambda: is_humans_go(run) or not isinstance(run.scene, Playing))
    last_thrower = [dart["name"] for dart in run.logged("dart")[-1:]]
    if last_thrower == [COMPUTER_NAME] or not isinstance(run.scene, Playing):
        run.wait(REVISIONS[run.console.revision].guard_ticks)


def cursor(run):
    return run.scene.play.delivery.player.cursor


def aim(run, target):
    """Steps the cursor to a point or to the middle of a bed, a key a tick."""
    await_turn(run)
    point = bed_centre(target) if isinstance(target, str) else target
    while True:
        before = cursor(run)
        for axis, less, more in ((0, ("left", "kp4"), ("right", "kp6")), (1, ("down", "kp2"), ("up", "kp8"))):
            gap = round(point[axis]) - cursor(run)[axis]
            if gap:
                run.do(f"key {(more if gap > 0 else less)[abs(gap) >= 10]}")
        if cursor(run) == before:
            return


def swing(run, late_turn=0, late_release=0):
    """Enter and three presses of Space, the last two so many ticks after the bar reaches their lines."""
    span = TICKS_A_SPAN[run.scene.play.options.skill_of(run.scene.play.delivery.player)]
    run.do("key enter", "key space")
    run.wait(RED_LINE * span + late_turn - 1)
    run.do("key space")
    run.wait((RED_LINE - BLUE_LINE) * span + late_release - 1 + min(late_turn, 2 * span - late_turn))
    run.do("key space")


def await_landing(run):
    run.wait_until(lambda: isinstance(run.scene.play.phase, Pause))
    return run.logged("dart")[-1]


def throw_at(run, target, late_turn=0, late_release=0):
    """Returns the dart's line of the log."""
    aim(run, target)
    swing(run, late_turn, late_release)
    return await_landing(run)


def throw_all(run, beds):
    """Hits each bed named, with perfect timing."""
    for bed in beds.split():
        assert throw_at(run, bed)["bed"] == bed


def mistiming(hands, sigma_ms=35):
    """The ticks by which a press misses its moment."""
    return round(hands.gauss(0, sigma_ms / 1000) * cartridge.tick_rate)


def win_301(run):
    """From the first player's first dart to the winner's screen, against a person who misses everything."""
    throw_all(run, "D20 T20 T20 MISS MISS MISS T20 T19 D12")
    await_turn(run)
    return run


def won_game(**options):
    return win_301(start_match(**options))
