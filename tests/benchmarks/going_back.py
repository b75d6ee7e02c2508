"""Loading and rewinding after an hour: python -m tests.benchmarks.going_back. Linux only, for the memory.

Each game plays itself, while the mouse moves at every tick, which makes the longest history.
"""

import dataclasses
import gc
import math
import multiprocessing
import tempfile
import time
from pathlib import Path

from retro import MouseMove
from retro.host.session import Plan, Session
from retro.machine.loading import Loaded, find_installed
from retro.machine.machine import finish
from retro.replay.commands import Load, Save
from retro.replay.slots import SlotFolder
from tests.benchmarks.memory import megabytes
from tests.benchmarks.startup import GAMES
from tests.benchmarks.timing import duration, table

_DRAWN_SECONDS = 40
"""Longer than the pictures are kept."""


def timed(work, *arguments):
    start = time.thread_time()
    work(*arguments)
    return time.thread_time() - start


def tick(session):
    angle = session.console.tick / 50
    session.tick([MouseMove(round(0.5 + math.sin(angle) / 3, 4), round(0.5 + math.cos(angle * 0.7) / 3, 4))])


def play_until(session, minutes):
    """Draws only the end. Gives what keeping pictures and the spare machines add to tick, drawing and conversion."""
    rate, plain, within, between = session.cartridge.tick_rate, 0, 0, 0
    while session.console.tick < (minutes * 60 - _DRAWN_SECONDS) * rate:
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
    cartridge = dataclasses.replace(own := find_installed(name), start=own.preview)
    with tempfile.TemporaryDirectory() as folder:
        slots = SlotFolder(Path(folder), name, cartridge) if rewindable else None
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


def main():
    memory = ["Memory at 10 minutes", "At 60"]
    frame = ["Within a frame", "Between frames"]
    table(["Going back", *memory, *frame, "Rewind", "Again at once", "Save", "Load", "The slot"], rows())


if __name__ == "__main__":
    main()
