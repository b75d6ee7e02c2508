"""Lag and traffic of a game between two hosts in network namespaces. As root: python -m tests.benchmarks.network

Each end ticks by the clock, as in a window. The host has the turn, and moves the mouse at every tick.
"""

import contextlib
import json
import math
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from retro import KeyDown, MouseMove
from retro.host.network_session import NetworkSession
from retro.host.session import Plan
from retro.machine.machine import finish
from retro.net import meeting
from retro.net.invitation import Invitation
from tests.benchmarks.timing import table
from tests.net.hosts import Hosts
from tests.net.simulation import Dice, dice

RATE, TICKS, SETTLING_TICKS = 60, 1380, 180


class Counting(Dice):
    presses = 0

    def handle(self, event):
        self.presses += isinstance(event, KeyDown)


def play(line=None):
    """One end. It prints when it played each tick, how many it played at each of its own, and each press's delay."""
    loaded, transport = dice(2, Counting), meeting.real_transport()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if line:
            invitation = Invitation.in_text(line)
            met = meeting.join(loaded, transport(address=invitation.address), invitation, folder)
        else:
            met = meeting.host(loaded, lambda: transport(key=bytes(range(32))), folder, print)
        times, steps, delays = [], [], []
        plan = Plan(loaded, folder, ticks=TICKS)
        with NetworkSession(plan, met, lambda _: None, lambda line: print(line, flush=True)) as session:
            finish(session.load())
            due, scene, timeline = time.monotonic(), session.timeline.machine.scene, session.timeline
            while not session.finished:
                time.sleep(max((due := due + 1 / RATE) - time.monotonic(), 0))
                finish(session.work())
                tick, presses, is_pressing = timeline.ticks, scene.presses, timeline.ticks % 30 == 29
                move = MouseMove(round(0.5 + math.sin(tick / 40) / 3, 4), round(0.5 + math.cos(tick / 31) / 3, 4))
                session.tick([move, *[KeyDown("a", "a")] * is_pressing])
                delays += [int(scene.presses == presses)] * is_pressing
                times += [time.monotonic()] * (timeline.ticks - tick)
                steps += [timeline.ticks - tick] * (tick >= SETTLING_TICKS)
    print(json.dumps({"times": times, "steps": steps, "delays": delays}))


def measure(delay):
    with contextlib.closing(Hosts(2, delay=delay)) as hosts:
        host = hosts.python(0, "-m", __spec__.name, "host", stdout=subprocess.PIPE)
        guest = hosts.python(1, "-m", __spec__.name, host.stdout.readline().strip(), stdout=subprocess.PIPE)
        seen, played = (json.loads(end.communicate()[0]) for end in (guest, host))
        lags = [late - early - delay for early, late in zip(played["times"], seen["times"], strict=True)]
        lags = lags[SETTLING_TICKS:]
        return (
            f"{delay * 1000:.0f} ms",
            f"{max(played['delays'])} ticks",
            f"{statistics.mean(lags) * 1000:.0f} ms",
            f"{max(lags) * 1000:.0f} ms",
            f"{sum(step != 1 for step in seen['steps'])} of {len(seen['steps'])}",
            f"{hosts.bytes_moved[1] / 1000 / (TICKS / RATE):.1f} KB/s",
        )


def main():
    heading = [
        "The link, one way",
        "Own press",
        "Watcher, beyond the link",
        "At most",
        "Uneven ticks",
        "Sent and received",
    ]
    table(heading, [measure(delay) for delay in (0, 0.3)])


if __name__ == "__main__":
    main() if len(sys.argv) == 1 else play(None if sys.argv[1] == "host" else sys.argv[1])
