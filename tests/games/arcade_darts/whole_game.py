"""A bot that plays Arcade Darts by input events alone, and the steps that the tests share."""

from games.arcade_darts import cartridge, layout
from games.arcade_darts.play.contest import FLIGHT_TICKS, Phase
from games.arcade_darts.play.landing import Fate, Landing
from games.arcade_darts.play.swing import LONGEST_TAP, MM_PER_TICK, TRUE_POWER, TRUE_RELEASE, Stage
from games.arcade_darts.scenes.menu import DEAF_TICKS
from games.darts import bed_centre, best_aim
from retro import MouseDown, MouseMove, MouseUp, Playthrough
from tests.games.canvases import Canvases

CANVASES = Canvases(cartridge)
PRESS, LET_GO = MouseDown("left"), MouseUp("left")


def in_picture(x, y):
    """Where the pointer must be to ask for a point on the wall."""
    return layout.BULL[0] + x / layout.PICTURE_WIDTH, layout.BULL[1] - y / layout.PICTURE_HEIGHT


def at_options(mode=None, seed=1, data_dir=None, revision=None, **settings):
    """Settings are named for their items, as in `GAME="Killer"`."""
    play = Playthrough(cartridge, mode=mode, seed=seed, data_dir=data_dir, revision=revision)
    play.do("key enter")
    set_items(play, **settings)
    return play


def set_items(play, **settings):
    for item, value in settings.items():
        for _ in range(20):
            if shown(play, item) != value:
                choose(play, item)
        assert shown(play, item) == value


def shown(play, item):
    return next(row.value for row in play.scene.items() if row.label == item)


def rows(play):
    return [(row.label, row.value) for row in play.scene.items()]


def area_of(play, item):
    return play.scene.menu.areas[[row.label for row in play.scene.items()].index(item)]


def click(play, area=None):
    if area:
        play.tick(MouseMove((area[0] + area[2]) / 2, (area[1] + area[3]) / 2))
    play.tick(PRESS, LET_GO)


def choose(play, item):
    click(play, area_of(play, item))


def at_oche(**arguments):
    play = at_options(**arguments)
    choose(play, "START GAME")
    click(play)
    return play


def await_throw(play):
    """Hurries everything until a person can throw, or the game is over."""
    leg = play.scene.contest
    while not leg.awaits_person and leg.phase is not Phase.OVER:
        click(play)
    if leg.awaits_person and not all(player.is_human for player in leg.players):
        play.wait(max(play.scene.context.revision.guard_ticks - leg.phase_age, 0))


def swing(play, power=TRUE_POWER, release=TRUE_RELEASE):
    """Press and hold, let go, press; then waits for the dart to arrive."""
    leg, earlier = play.scene.contest, play.scene.contest.latest
    for event, ticks in ((PRESS, power), (LET_GO, release)):
        play.tick(event)
        play.wait(ticks - 1)
    if leg.swing.stage is Stage.THROW:
        click(play)
    play.wait_until(lambda: leg.latest is not earlier)
    return leg.latest


def throw_at(play, target, settle=14):
    """Aims at a bed or a point, and makes up for the drift with power and release."""
    x, y = bed_centre(target) if isinstance(target, str) else target
    await_throw(play)
    play.tick(MouseMove(*in_picture(x, y)))
    play.wait(settle)
    aim_x, aim_y = play.scene.contest.aim
    late, strong = (max(min(round(error / MM_PER_TICK), 12), -12) for error in (x - aim_x, y - aim_y))
    return swing(play, TRUE_POWER + strong, TRUE_RELEASE + late)


def fling(play):
    """The quickest throw that there is. It leaves the dart in the air."""
    play.tick(PRESS)
    play.wait(LONGEST_TAP)
    play.tick(LET_GO, PRESS, LET_GO)


def place(play, *beds):
    """Has the people's next darts land in exactly these beds or points, for a test that needs a position."""
    for bed in beds:
        await_throw(play)
        leg = play.scene.contest
        fling(play)
        leg.flying = Landing(*(bed_centre(bed) if isinstance(bed, str) else bed), Fate.STUCK)
        play.wait(FLIGHT_TICKS - 1)


def play_darts(play, darts=10_000, target=None):
    """Throws well, or at a fixed target, until the game ends or the darts run out."""
    leg = play.scene.contest
    for _ in range(darts):
        await_throw(play)
        if leg.game.is_over:
            break
        throw_at(play, target or best_aim(leg.game, 4))


def finish_game(play, target=None):
    """Plays to the end, and leaves the results."""
    play_darts(play, target=target)
    play.wait(90)
    click(play)


def leave_ending(play):
    if play.scene.name == "ending":
        play.wait(80)
        click(play)


def play_whole_game(mode=None, seed=1):
    """Shanghai for eight, and then a Challenge at 501 of one win and one defeat, up to its table."""
    play = at_oche(mode=mode, seed=seed, GAME="Shanghai")
    finish_game(play)
    play.wait(DEAF_TICKS)
    for item in ("GAME", "TYPE", "START GAME"):
        choose(play, item)
    for target in (None, "MISS"):
        click(play)
        finish_game(play, target)
        play.wait(60)
        click(play)
    play.do("type Ann", "key enter")
    play.wait(30)
    return play
