"""A whole game of each cartridge."""

import importlib

GAMES = {"darts30": "darts30", "arcade-darts": "arcade_darts", "vgabomb": "vgabomb"}
SEED = 1


def whole_game(name):
    """The input script of a game that a bot played to its end."""
    return importlib.import_module(f"tests.games.{GAMES[name]}.whole_game").play_whole_game(seed=SEED).script()
