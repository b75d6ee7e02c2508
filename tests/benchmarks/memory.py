"""An hour of each game playing itself, with every frame drawn and converted. Linux only."""

import multiprocessing
import resource
from dataclasses import replace
from pathlib import Path

from retro.machine.console import Ports
from retro.machine.loading import open_named
from retro.machine.machine import Machine
from tests.benchmarks.startup import GAMES
from tests.benchmarks.timing import table

_MINUTES = (10, 30, 60)


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def an_hour(name):
    cartridge, row = open_named(name).cartridge, [name]
    machine = Machine(replace(cartridge, start=cartridge.preview), cartridge.mode, 1, Ports())
    for minutes in _MINUTES:
        while machine.console.tick < minutes * 60 * cartridge.tick_rate:
            machine.tick()
            machine.draw().rgba()
        row.append(f"{megabytes():.0f} MB")
    return row


def main():
    # A new process for each, so that one game's memory is not counted against the next.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        rows = pool.imap(an_hour, GAMES)
        table(["Headless", *(f"After {minutes} minutes" for minutes in _MINUTES)], rows)


if __name__ == "__main__":
    main()
