"""The real transport, between hosts in network namespaces. It needs root and iroh, so `.ci/network` runs it by name."""

import contextlib
import json
import subprocess
import time

import pytest

from tests.net.hosts import Hosts
from tests.net.whole_games import GAMES, darts_and_shots

PATIENCE_SECONDS = 240


@pytest.fixture
def hosts():
    with contextlib.closing(Hosts(3, delay=0.3, jitter=0.05, loss=0.05)) as hosts:
        yield hosts


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


class Match:
    def __init__(self, hosts, folder, name):
        self.hosts, self.folder, play = hosts, folder, GAMES[name]()
        self.wanted = darts_and_shots(play.log)
        (folder / "keys.txt").write_text(play.script(), encoding="utf-8")
        self.host = self.start(0, "play", name, "--host", "--seed", 1, "--invitation", "invitation.txt")
        self.invitation = self.host.stdout.readline().strip()

    def start(self, number, *arguments):
        flags = ["--headless", "--input", "keys.txt", "--log", f"{number}.jsonl", "--data-dir", f"data{number}"]
        return self.hosts.retro(number, *arguments, *flags, cwd=self.folder)

    def played(self, number):
        path = self.folder / f"{number}.jsonl"
        lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
        return darts_and_shots([*map(json.loads, lines)])

    def assert_all_end_well(self, *guests):
        for number, end in enumerate([self.host, *guests]):
            _, errors = end.communicate(timeout=PATIENCE_SECONDS)
            assert (end.returncode, self.played(number)) == (0, self.wanted), errors
        assert list(self.folder.glob("data*/saves")) == []


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_over_a_bad_link_with_a_late_watcher(hosts, tmp_path, name):
    match = Match(hosts, tmp_path, name)
    guest = match.start(1, "join", match.invitation)
    wait_for(lambda: match.played(0))
    hosts.cut_off = {1}  # so that the game is not over before the watcher has come
    watcher = match.start(2, "join", "invitation.txt")
    wait_for(lambda: match.played(2))
    hosts.cut_off = set()
    match.assert_all_end_well(guest, watcher)


@pytest.mark.parametrize("mishap", ["partition", "crash"])
def test_the_game_goes_on_after_a_mishap_in_mid_throw(hosts, tmp_path, mishap):
    match = Match(hosts, tmp_path, "arcade-darts")
    guest = match.start(1, "join", match.invitation)
    wait_for(lambda: any(dart["player"] == 1 for dart in match.played(1)))
    hosts.cut_off = {1}
    if mishap == "crash":
        guest.kill()
        guest = match.start(1, "join", match.invitation)
    time.sleep(8 if mishap == "partition" else 1)
    assert not any(dart["player"] == 1 for dart in match.played(0))
    hosts.cut_off = set()
    match.assert_all_end_well(guest)


@pytest.mark.parametrize("is_behind_a_router", [True, False])
def test_a_call_that_a_router_has_forwarded_from_the_internet_is_not_answered(tmp_path, is_behind_a_router):
    """Some VPNs give everybody public addresses, and a host with one of those does answer."""
    addresses = {0: "10.77.0.1" if is_behind_a_router else "192.88.99.1", 2: "192.88.99.3"}
    with contextlib.closing(Hosts(3, addresses=addresses)) as hosts:
        flags = ["--headless", "--ticks", 10**6, "--data-dir"]
        host = hosts.retro(0, "play", "darts30", "--host", *flags, tmp_path / "0")
        invitation = host.stdout.readline().strip()
        hosts.retro(2, "join", invitation, "--name", "Outside", *flags, tmp_path / "2")
        if is_behind_a_router:
            wait_for(lambda: hosts.bytes_moved[2])
            hosts.retro(1, "join", invitation, "--name", "Inside", *flags, tmp_path / "1")
        assert f"{'Inside' if is_behind_a_router else 'Outside'} has joined" in host.stderr.readline()


def test_two_launchers_meet_by_the_clipboard_and_each_window_fires_in_its_turn(hosts, desktop):
    hosts.delay, hosts.jitter, hosts.loss = 0.05, 0, 0
    windows, programs = [], []

    def press(number, *keys):
        desktop.xdotool("windowfocus", "--sync", windows[number], "sleep", 0.3, "key", "--delay", 80, *keys)

    def titled(words):
        return desktop.xdotool("search", "--onlyvisible", "--name", words, check=False).split()

    def enters_in_the_game():
        return sum(path.read_text().count('"enter",""]') for path in desktop.folder.glob("0/network/vgabomb/*.jsonl"))

    for number in range(2):
        flags = ["--mute", "--scale", 1, "--data-dir", number]
        programs.append(hosts.retro(number, *flags, cwd=desktop.folder, env=desktop.environment))
        windows.extend(wait_for(lambda: set(titled("Launcher")) - set(windows)))
        desktop.xdotool("windowmove", windows[number], 660 * number, 0)
    press(0, "Up", "f", "Return")
    assert programs[0].stdout.readline().startswith("retro1_")
    press(1, "ctrl+v")
    assert "has joined" in next(line for line in programs[0].stderr if "copied" not in line)
    fall_short = ["Left"] * 40  # the gun's first aim hits in one game of nine, and the guest would then get no turn
    # The title, and then the left gun.
    for number, keys, total in [(1, [], 0), (0, [], 1), (1, [], 1), (0, fall_short, 2)]:
        press(number, *keys, "Return")
        time.sleep(1.5)
        wait_for(lambda total=total: enters_in_the_game() == total)
    wait_for(lambda: press(1, "Return") or time.sleep(1) or enters_in_the_game() > 2)
    programs[0].terminate()
    wait_for(lambda: len(titled("Launcher")) == 1)
    with pytest.raises(subprocess.TimeoutExpired):
        programs[1].wait(0.1)
