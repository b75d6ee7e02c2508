"""Functions that are run both natively and in the page's Python, so that their results can be compared."""

import gc
import hashlib
import json
import time
from pathlib import Path

from retro import MODES
from retro.audio.mixer import Mixer
from retro.cli import main
from retro.machine.console import Ports
from retro.machine.loading import open_named
from retro.machine.machine import Machine
from retro.machine.sound import now_playing
from retro.replay.script import parse_script

SEED = 1


def log_of(recording, folder):
    (script := Path(folder, "recording.txt")).write_text(recording, "utf-8")
    assert main(["play", "--headless", f"--input={script}", f"--log={folder}/log.jsonl"]) == 0
    return [json.loads(line) for line in Path(folder, "log.jsonl").read_text("utf-8").splitlines()]


def _ticking(name, text):
    cartridge, script = open_named(name).cartridge, parse_script(text)
    machine = Machine(cartridge, cartridge.mode, SEED, Ports())
    for tick in range(script.length):
        machine.tick(script.events.get(tick, ()))
        yield tick / script.length, machine


def frame_digests(name, text):
    """Of a hundred moments of the game in its own mode, and of its title and its middle in every mode."""
    digests = {}
    for done, machine in _ticking(name, text):
        own, percent = machine.mode, int(100 * done)
        if f"{own.name} at {percent}%" not in digests:
            for machine.mode in [*MODES.values(), own] if percent in (0, 50) else [own]:
                digests[f"{machine.mode.name} at {percent}%"] = hashlib.sha256(machine.draw().rgba()).hexdigest()
    return digests


def sound_levels(name, text):
    """The mean level of each tick's sound, over the first tenth of the game."""
    mixer, levels = Mixer(), []
    for done, machine in _ticking(name, text):
        if done > 0.1:
            break
        mixer.follow(now_playing(machine.console))
        levels.append(float(abs(mixer.mix(800).astype(float)).mean()))
    return levels


def frame_seconds(name, text):
    """The mean of a tick, its drawing and its conversion. Of each second's worth, the best of three replays counts."""
    replays = []
    for _ in range(3):
        marks = []
        gc.freeze()
        for count, (_, machine) in enumerate(_ticking(name, text)):
            machine.draw().rgba()
            if count % 60 == 0:
                marks.append(time.perf_counter())
        replays.append([after - before for before, after in zip(marks, marks[1:], strict=False)])  # noqa: RUF007
    return sum(map(min, *replays)) / (60 * len(replays[0]))
