"""Several ends of one game in one process, on links in memory that are as slow and as unreliable as a test wants."""

import contextlib
import json
import random
from collections import deque
from unittest import mock

from retro import Cartridge, Document, KeyDown, MouseDown, Scene
from retro.host.network_session import NetworkSession
from retro.host.run_files import Outputs
from retro.host.session import Plan
from retro.machine.loading import Loaded
from retro.machine.machine import finish
from retro.net import meeting
from retro.net.messages import NetworkError
from retro.replay.script import parse_script

THROWS = Document("throws", type=int)


class Dice(Scene):
    """Enter or a click throws and passes the turn. What is held, and where the pointer is, go into the log."""

    players = 3
    turn = 0

    def whose_turn(self):
        return self.turn

    def handle(self, event):
        console = self.console
        if isinstance(event, MouseDown) or (isinstance(event, KeyDown) and event.key == "enter"):
            throws = console.save(THROWS, lambda old: (old or 0) + 1)
            die, held = console.chance.randint(1, 6), console.key_held("space")
            console.log("dart", player=self.turn, die=die, throws=throws, held=held, at=console.pointer)
            self.turn = (self.turn + 1) % self.players
        elif event == KeyDown("q"):
            console.quit()
        elif isinstance(event, KeyDown):
            console.log("key", player=self.turn, key=event.key, char=event.char)


def dice(players=3, scene=Dice, **details):
    start = type("Dice", (scene,), {"players": players})
    return Loaded("dice", Cartridge("Dice", start, players=players, self_contained=True, **details))


class SlowLink:
    def __init__(self, network, owner):
        self.network, self.owner = network, owner
        self.other, self.on_the_way = None, deque()
        self.is_open, self.is_dead, self.bytes_sent = True, False, 0

    def send(self, message):
        """None is the news that it has closed."""
        network, queue = self.network, self.other.on_the_way
        if self.is_open and not self.is_dead:
            self.bytes_sent += len(message or b"")
            delay = network.delay + network.chance.random() * network.jitter
            queue.append((max(network.now + delay, queue[-1][0] if queue else 0), message))

    def receive(self):
        arrived = []
        while self.on_the_way and self.on_the_way[0][0] <= self.network.now:
            arrived.append(self.on_the_way.popleft()[1])
        self.is_open &= None not in arrived
        return [message for message in arrived if message is not None]

    def close(self):
        self.send(None)
        self.is_open = False


class SlowTransport:
    address = b"here"

    def __init__(self, network, owner):
        self.network, self.owner = network, owner

    def accept(self):
        calls, self.network.calls = self.network.calls, []
        return calls

    def dial(self):
        near, far = SlowLink(self.network, self.owner), SlowLink(self.network, self.owner)
        near.other, far.other = far, near
        near.is_dead = far.is_dead = self.owner in self.network.cut_off
        self.network.links += [near, far]
        self.network.calls.append(far)
        return near

    def close(self):
        pass


class End:
    def __init__(self, network, name, loaded, met, script):
        folder = network.folder / name
        folder.mkdir(exist_ok=True)
        self.name, self.folder, self.notices, self.invitations, self.error, self.pressing = (
            name,
            folder,
            [],
            [],
            None,
            [],
        )
        script = parse_script(script)
        outputs = Outputs(log=folder / "log.jsonl", record=folder / "recording.txt")
        plan = Plan(loaded, folder, script=script, ticks=script.end, outputs=outputs)
        self.session = NetworkSession(
            plan, met, self.notices.append, self.invitations.append, clock=lambda: network.now
        )
        finish(self.session.load())

    @property
    def tick(self):
        return self.session.timeline.ticks

    @property
    def banner(self):
        return self.session.banner[0]

    def log(self, *kinds):
        lines = map(json.loads, (self.folder / "log.jsonl").read_text(encoding="utf-8").splitlines())
        return [line for line in lines if line["event"] in kinds]


class Network:
    def __init__(self, folder, *, delay=0.0, jitter=0.0, seed=0, rate=60):
        self.folder, self.delay, self.jitter, self.rate = folder, delay, jitter, rate
        self.chance = random.Random(seed)
        self.now = 0.0
        self.calls, self.links, self.running, self.cut_off, self.paused = [], [], [], set(), set()

    def host(self, loaded, script="", seed=1, saved=None):
        notices, games = [], self.folder / "host/network"
        transport = SlowTransport(self, "host")
        met = meeting.host(loaded, lambda: transport, games, notices.append, name="Ann", seed=seed, saved=saved)
        self.loaded, self.referee = loaded, met.referee
        self.first = self._start("host", loaded, met, script)
        self.first.referees_notices = notices
        return self.first

    def join(self, name, script="", *, loaded=None, invitation=None, home=None):
        loaded, invitation = loaded or self.loaded, invitation or self.first.invitations[-1]
        met = meeting.join(loaded, SlowTransport(self, name), invitation, self.folder / (home or name), name=name)
        return self._start(name, loaded, met, script)

    def _start(self, name, loaded, met, script):
        self.running.append(end := End(self, name, loaded, met, script))
        return end

    def step(self):
        self.now += 1 / self.rate
        for end in list(self.running):
            if end not in self.running:
                continue
            try:
                end.session.pause(end in self.paused)
                finish(end.session.work())
                if not end.session.finished and end not in self.paused:
                    events, end.pressing = end.pressing, []
                    end.session.tick(events)
            except NetworkError as error:
                self.leave(end, error)
            else:
                if end.session.finished:
                    self.leave(end)

    def wait(self, seconds):
        for _ in range(round(seconds * self.rate)):
            self.step()

    def run_until(self, condition, seconds=400):
        deadline = self.now + seconds
        while not condition():
            assert self.now < deadline, [(end.name, end.tick, end.banner) for end in self.running]
            self.step()

    def leave(self, end, error=None):
        """While it waits for its last words to arrive, the others play on."""
        self.running.remove(end)
        end.error = error
        with mock.patch("retro.host.network_session.time.sleep", lambda _: self.step()):
            try:
                end.session.__exit__(None, error, None)
            except NetworkError as late:
                end.error = late

    def break_links(self, name):
        for link in self.links:
            if link.owner == name:
                link.is_dead = True
                link.on_the_way.clear()

    def crash(self, end):
        self.break_links(end.name)
        self.running.remove(end)
        with contextlib.suppress(NetworkError):
            end.session.__exit__(None, NetworkError(""), None)

    def close(self):
        while self.running:
            self.leave(self.running[-1])
