"""Loading and rewinding after an hour: python -m tests.benchmarks.going_back. Linux only, for the memory.

Each game plays itself, while the mouse moves at every tick, which makes the longest history. A second table has
an hour of Arcade Darts' knockouts, which saves after every dart, and what checking adds to a frame of a whole game.
"""

import dataclasses
import gc
import importlib
import json
import math
import multiprocessing
import tempfile
import time
import types
from pathlib import Path

import pytest

from games.arcade_darts.play.contest import Phase
from retro import MouseMove
from retro.host.session import Plan, Session
from retro.machine.loading import Loaded, open_named
from retro.machine.machine import finish
from retro.replay.checks import RunningDigest
from retro.replay.commands import Load, Save
from retro.replay.script import parse_script
from retro.replay.slots import Slot, SlotFolder
from retro.replay.timeline import Timeline
from tests.benchmarks.memory import megabytes
from tests.benchmarks.startup import GAMES
from tests.benchmarks.timing import duration, table
from tests.games.arcade_darts import whole_game as darts
from tests.games.arcade_darts.club import steps as club

_DRAWN_SECONDS = 40
"""Longer than the pictures are kept."""


def timed(work, *arguments):
    start = time.thread_time()
    work(*arguments)
    return time.thread_time() - start


def tick(session):
    angle = session.position / 50
    session.tick([MouseMove(round(0.5 + math.sin(angle) / 3, 4), round(0.5 + math.cos(angle * 0.7) / 3, 4))])


def play_until(session, minutes):
    """Draws only the end. Gives what keeping pictures and the spare machines add to tick, drawing and conversion."""
    rate, plain, within, between = session.cartridge.tick_rate, 0, 0, 0
    while session.position < (minutes * 60 - _DRAWN_SECONDS) * rate:
        tick(session)
    session.use_idle_time(math.inf)
    for _ in range(_DRAWN_SECONDS * rate):
        start = time.thread_time()
        tick(session)
        (frame := session.frame()).rgba()
        plain += time.thread_time() - start
        within += timed(session.shown, frame)
        between += timed(session.use_idle_time, math.inf)
    gc.collect()
    return [f"{added / plain:+.1%} ({duration(added / (_DRAWN_SECONDS * rate))})" for added in (within, between)]


def play_on(session):
    finish(session.work())
    session.tick()
    session.frame()


def rewind(session, seconds):
    session.go_to(session.position - seconds * session.cartridge.tick_rate)
    play_on(session)


def an_hour(name, *, rewindable):
    cartridge = dataclasses.replace(own := open_named(name).cartridge, start=own.preview)
    with tempfile.TemporaryDirectory() as folder:
        slots = SlotFolder(Path(folder), cartridge) if rewindable else None
        with Session(Plan(Loaded(name, cartridge), Path(folder), slots=slots, seed=1), lambda _: None) as session:
            finish(session.load())
            play_until(session, 10)
            early = megabytes()
            costs = play_until(session, 60)
            if not slots:
                return early, megabytes()
            row = [early, megabytes(), *costs]
            session.request(Save("1"))
            saving = timed(play_on, session)
            row += [duration(timed(rewind, session, seconds)) for seconds in (1, 1)]
            session.request(Load("1"))
            size = f"{slots.path('1').stat().st_size / 1e6:.1f} MB"
            return [*row, duration(saving), duration(timed(play_on, session)), size]


def rows():
    # A new process for each, so that one's memory is not counted against the next.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name in GAMES:
            without = pool.apply(an_hour, [name], {"rewindable": False})
            early, late, *rest = pool.apply(an_hour, [name], {"rewindable": True})
            yield name, f"{early - without[0]:+.0f} MB", f"{late - without[1]:+.0f} MB", *rest


def whole_game(name):
    return importlib.import_module(f"tests.games.{name.replace('-', '_')}.whole_game").play_whole_game(seed=1).script()


def share_of_checking(name):
    """The time in everything that makes a digest, against the rest of a tick, its drawing and its conversion."""
    script, spent = parse_script(whole_game(name)), [0.0]

    def counted(work):
        def run(*arguments, **more):
            start = time.thread_time()
            result = work(*arguments, **more)
            spent[0] += time.thread_time() - start
            return result

        return run

    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(RunningDigest, "add", counted(RunningDigest.add))
        patch.setattr("retro.replay.checks.json", types.SimpleNamespace(dumps=counted(json.dumps)))
        patch.setattr(Timeline, "_check", counted(Timeline._check))
        with Session(
            Plan(Loaded(name, open_named(name).cartridge), Path(folder), seed=1, script=script), print
        ) as session:
            finish(session.load())
            session.frame()
            whole = sum(timed(lambda: (session.tick(), session.frame().rgba())) for _ in range(script.length))
            asking = timed(lambda: [session.timeline._game.is_check_due for _ in range(script.length)])
    return f"{(spent[0] + asking) / (whole - spent[0] - asking):+.1%}"


def load_time(name, path):
    cartridge = open_named(name).cartridge
    origin = ("1", Slot.from_json(path.read_bytes(), path))
    with Session(Plan(Loaded(name, cartridge), path.parent, origin=origin), lambda _: None) as session:
        return duration(timed(lambda: (finish(session.load()), play_on(session))))


def hour_of_knockouts(path):
    game = club.in_club("Ann")
    darts.choose(game, "KNOCKOUT")
    while game.console.tick < 3600 * open_named("arcade-darts").cartridge.tick_rate:
        game.wait(40)
        if game.scene.name == "knockout menu":
            darts.choose(game, "PLAY")
        elif game.scene.name == "bull":
            darts.await_throw(game)
            club.go_on(game) if game.scene.contest.phase is Phase.OVER else darts.throw_at(game, "50")
        elif game.scene.name == "game":
            darts.finish_game(game)
        else:
            darts.click(game)
    game.do("save 1")
    assert game.logged("tie"), "the player should have got into a knockout"
    path.write_text(game._timeline._own_slots["1"].to_json())


def checking_rows():
    with (
        multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool,
        tempfile.TemporaryDirectory() as name,
    ):
        for game in GAMES:
            yield f"What checking adds to a frame of {game}", pool.apply(share_of_checking, [game])
        pool.apply(hour_of_knockouts, [path := Path(name, "slot.json")])
        yield "Loading an hour of knockouts, in a new process", pool.apply(load_time, ["arcade-darts", path])


def main():
    memory = ["Memory at 10 minutes", "At 60"]
    frame = ["Within a frame", "Between frames"]
    table(["Going back", *memory, *frame, "Rewind", "Again at once", "Save", "Load", "The slot"], rows())
    table(["Checked replays", "Cost"], checking_rows())


if __name__ == "__main__":
    main()
