"""A whole game of each cartridge for several people, played at one keyboard."""

import json

from games.vgabomb.rules.field import Side
from tests.games.arcade_darts import whole_game as arcade
from tests.games.darts30 import bot as darts30
from tests.games.vgabomb import whole_game as vgabomb


def _vgabomb():
    play = vgabomb.begin()
    vgabomb.win_game(play, Side.RIGHT, misses=1)
    return play


def _arcade_darts(**settings):
    play = arcade.at_oche(**settings)
    arcade.finish_game(play)
    return play


GAMES = {
    "vgabomb": _vgabomb,
    "darts30": darts30.won_game,
    "arcade-darts": lambda: _arcade_darts(PLAYERS="2", OPTIONS1="301"),
}


def killer_for_eight():
    return _arcade_darts(GAME="Killer", PLAYERS="8")


def darts_and_shots(lines):
    return [line for line in json.loads(json.dumps(lines)) if line["event"] in ("dart", "shot")]
