"""Finding out whether a cartridge plays the same game twice from the same input.

It is played in two new processes, as on two days: with fresh global variables, and another order in its sets.
"""

import importlib
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from retro.errors import ReplayError
from retro.machine.cartridge import Cartridge
from retro.machine.copies import Copy
from retro.machine.global_chance import GlobalChance
from retro.machine.machine import finish
from retro.replay.checks import picture_check
from retro.replay.replica import Replica
from retro.replay.slots import Slot

_MOST_STOPS = 200
_NOT_IMPORTABLE = 3


class _Stop(NamedTuple):
    tick: int
    digest: int
    picture: str
    """Its check, if it was drawn there."""
    failure: str = ""


def check_replay(cartridge: Cartridge, slot: Slot) -> None:
    courses = [
        _in_new_process(cartridge, slot, turn) or list(_course(Copy(lambda: cartridge), slot, turn)) for turn in (1, 2)
    ]
    for first, second in zip(*courses, strict=False):
        if fault := first.failure or second.failure or _difference(cartridge, first, second):
            raise AssertionError(f"{fault}. Look for a clock, a set's order, or a `draw` that changes the state.")


def _difference(cartridge: Cartridge, first: _Stop, second: _Stop) -> str:
    if first.digest == second.digest and second.picture in ("", first.picture):
        return ""
    what = "picture differs" if first.digest == second.digest else "chance, log or saves differ"
    return f"{cartridge.title} does not replay truly: at tick {first.tick} its {what}"


def _course(copy: Copy, slot: Slot, turn: int) -> Iterator[_Stop]:
    """The second turn draws half as often as the first."""
    game, step = Replica(copy, slot.history(), slot.mode), 1 + slot.ticks // _MOST_STOPS
    try:
        for stop, tick in enumerate([*range(0, slot.ticks, step), slot.ticks]):
            finish(game.replay(tick))
            is_drawn = stop % turn == 0 or tick == slot.ticks
            yield _Stop(tick, game.digest, picture_check(game.frame(game.machine), copy.cartridge) if is_drawn else "")
    except ReplayError as error:
        yield _Stop(game.tick, 0, "", str(error))


def _in_new_process(cartridge: Cartridge, slot: Slot, turn: int) -> list[_Stop] | None:
    """None for a cartridge that no module holds, such as one that a test has just made."""
    modules = {
        name: getattr(module, "__dict__", {}) for name, module in list(sys.modules.items()) if name != "__main__"
    }
    homes = [(name, key) for name, names in modules.items() for key, value in names.items() if value is cartridge]
    if not homes:
        return None
    home = min(homes, key=lambda home: home[0] != getattr(cartridge.start, "__module__", ""))
    task = json.dumps([list(map(str, sys.path)), *home, turn, slot.to_json()])
    command, environment = [sys.executable, "-m", __name__], os.environ | {"PYTHONHASHSEED": str(turn)}
    done = subprocess.run(command, input=task, env=environment, capture_output=True, text=True, check=False)
    if done.returncode not in (0, _NOT_IMPORTABLE):
        raise AssertionError(f"{cartridge.title} could not be played again:\n{done.stderr}")
    return None if done.returncode else [_Stop(*stop) for stop in json.loads(done.stdout.splitlines()[-1])]


def _play_as_asked() -> None:
    sys.path[:], module, name, turn, text = json.load(sys.stdin)
    slot = Slot.from_json(text, "the game")
    try:
        copy = Copy(lambda: getattr(importlib.import_module(module), name), chance=GlobalChance(slot.seed))
    except (ImportError, AttributeError):
        sys.exit(_NOT_IMPORTABLE)
    print("\n", json.dumps(list(_course(copy, slot, turn))))


if __name__ == "__main__":
    _play_as_asked()
