"""Steps through the club room, for the tests that share them."""

from games.arcade_darts.art.club.menus import SIGN
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.scenes.menu import DEAF_TICKS
from tests.games.arcade_darts.whole_game import at_options, await_throw, choose, click, finish_game, place, set_items

SHORT = {"GAME": "301", "LEGS": "Best of 1", "SETS": "Best of 1"}
SIX_DARTER = ((-5, 103), (0, 103), (5, 103), "T20", "T7", "D20")
"""The first three are apart, or they would bounce out when a saved leg is taken up."""


def in_club(*newcomers, **arguments):
    """The last of the newcomers is left playing. With none, there must be a career already."""
    play = at_options(**arguments)
    click(play, SIGN)
    for name in newcomers:
        if play.scene.name == "club":
            choose(play, "NEW PLAYER")
        play.do(f"type {name}", "key enter")
    assert play.scene.name == "club"
    return play


def start(play, menu, item="PLAY", **settings):
    choose(play, menu)
    set_items(play, **settings)
    choose(play, item)
    if play.scene.name == "walk-on":
        click(play)
    return play


def back_to_club(play):
    play.wait(DEAF_TICKS)
    while play.scene.name != "club":
        play.do("key escape")


def go_on(play):
    play.wait(play.scene.context.revision.guard_ticks)
    click(play)
    if play.scene.name == "walk-on":
        click(play)


def throw_for_bull(play, point=(0, 0)):
    """Until it is decided, and on to the card."""
    while await_throw(play) or play.scene.contest.phase is not Phase.OVER:
        place(play, point)
    go_on(play)


def win_leg(play):
    """From the card before a leg of 301 to the card after it."""
    click(play)
    place(play, *SIX_DARTER)
    finish_game(play)


def lose_leg(play):
    click(play)
    finish_game(play, "MISS")


def watch_other_ties(play):
    play.wait_until(lambda: not play.scene.is_playing)
    play.wait(play.scene.context.revision.guard_ticks)
