"""Setting up and reading the scores file, and quick ways to earn a place in it."""

import itertools
import json

from tests.games.arcade_darts.whole_game import at_options, choose, finish_game, place

CHALLENGE = {"TYPE": "Challenge", "OPTIONS1": "301"}
CHALLENGE_TABLE = "x01 start=301 double_in=false"
SPEED = {"GAME": "Round the Board", "TYPE": "Speed Challenge"}
SPEED_TABLE = "round-the-board ring=any"


def stored(folder):
    """The tables and unfinished Challenges, without the numbers of their runs."""
    data = json.loads((folder / "scores.json").read_text())["data"]
    del data["runs"]
    for record in itertools.chain(*data["tables"].values(), *data["challenges"].values()):
        del record["run"]
    return data


def store(folder, tables=None, challenges=None):
    runs = itertools.count(1)
    data = {
        key: {table: [{"run": next(runs), **record} for record in records] for table, records in section.items()}
        for key, section in (("tables", tables or {}), ("challenges", challenges or {}))
    }
    (folder / "scores.json").write_text(json.dumps({"version": 1, "data": {"runs": next(runs), **data}}))


def resumed(folder, revision=None):
    play = at_options(data_dir=folder, revision=revision, **CHALLENGE)
    choose(play, "START GAME")
    play.do("key enter", "key enter")
    return play


def win_301(play):
    place(play, "T20", "T20", "T20", "T20", "T7", "D20")
    finish_game(play)


def go_round(play, name=None):
    place(play, *(f"S{number}" for number in range(1, 21)), "25", "50")
    finish_game(play)
    if name:
        play.do(f"type {name}", "key enter")


def names(folder, table=SPEED_TABLE):
    return [entry["name"] for entry in stored(folder)["tables"][table]]
