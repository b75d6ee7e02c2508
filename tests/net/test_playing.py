"""Whatever the links do, every end has the game that would have been played at one keyboard."""

import json
import random

import pytest

from retro import KeyDown, KeyUp, MouseMove, Playthrough
from retro.errors import InputError
from retro.net.saved_games import KEPT_GAMES, saved_games
from tests.net.simulation import Dice, Network, dice

ENTER = [KeyDown("enter"), KeyUp("enter")]


def at_one_keyboard(loaded, script, *kinds):
    game = Playthrough(loaded.cartridge, seed=1)
    game.play(script)
    return [line for line in json.loads(json.dumps(game.log)) if line["event"] in kinds]


def random_script(chance, ticks=900):
    actions = ["key enter", "keydown space", "keyup space", "type aÉ", "mousedown left", "mouseup left", "key f8"]
    lines = [f"{chance.randrange(ticks)} {chance.choice(actions)}" for _ in range(60)]
    lines += [f"{chance.randrange(ticks)} move {chance.random()} {round(chance.random(), 4)}" for _ in range(60)]
    return "\n".join([*lines, f"{ticks} end"])


@pytest.mark.parametrize("seed", range(20))
def test_under_any_delays_drops_and_returns_all_ends_have_the_same_log(tmp_path, seed):
    chance = random.Random(seed)
    network = Network(tmp_path, delay=chance.choice([0, 0.02, 0.3]), jitter=chance.choice([0, 0.1, 0.6]), seed=seed)
    loaded, script = dice(chance.randint(2, 4)), random_script(chance)
    host, guests = network.host(loaded, script), {}
    names = [f"guest {number}" for number in range(loaded.cartridge.players)]  # the last only watches
    for name in names[:-1]:
        guests[name] = network.join(name, script)
        network.run_until(lambda name=name: guests[name].session.people)
    while host.tick < 700:
        name, mishap = chance.choice(names), chance.choice(["break", "partition", "crash", "pause", "nothing"])
        if name not in guests or (mishap == "crash" and guests[name] in network.running):
            if name in guests:
                network.crash(guests[name])
            guests[name] = network.join(name, script)
        elif mishap in ("break", "partition"):
            network.break_links(name)
            network.cut_off = {name} if mishap == "partition" else set()
        elif mishap == "pause":
            network.paused = {chance.choice([host, guests[name]])}
        network.wait(chance.uniform(0, 3))
        network.cut_off, network.paused = set(), set()
        goal = host.tick + chance.randrange(150)
        network.run_until(lambda goal=goal: host.tick >= min(goal, 700) and all(map(is_back, guests.values())))
    network.run_until(lambda: not network.running)
    wanted = at_one_keyboard(loaded, script, "dart", "key")
    assert len(wanted) > 10
    for end in (host, *guests.values()):
        assert (end.name, end.error, end.log("dart", "key")) == (end.name, None, wanted)


def is_back(end):
    return end.session.finished or (end.session.people and "broken" not in end.banner)


def begun(network, players=2, guests=("Bo",)):
    ends = [network.host(dice(players))]
    for name in guests:
        ends.append(network.join(name))
        network.wait(0.5)
    return ends


def throw(network, end, *before):
    end.pressing = [*before, *ENTER]
    network.wait(1)


def test_tick_0_waits_for_the_first_guest(network):
    host = network.host(dice(2))
    network.wait(30)
    assert (host.tick, host.banner.startswith("Waiting for a friend")) == (0, True)
    guest = network.join("Bo")
    network.wait(1)
    assert (host.banner, guest.banner, host.notices) == ("Your turn", "Ann's turn", ["Bo has joined"])


def test_only_the_input_of_whoever_has_the_turn_counts(network):
    host, guest, watcher = begun(network, guests=("Bo", "Cy"))
    for end in (guest, watcher, host, host, watcher, guest):
        throw(network, end)
    assert [[line["player"] for line in end.log("dart")] for end in (host, guest, watcher)] == [[0, 1]] * 3


@pytest.mark.parametrize("delay", [0, 0.3])
def test_your_own_press_takes_effect_in_the_same_tick(network, delay):
    network.delay = delay
    host, guest = begun(network)
    network.wait(1)
    for end in (host, guest):
        before, end.pressing = len(end.log("dart")), ENTER
        network.step()
        assert len(end.log("dart")) == before + 1
        network.wait(1)


def test_a_watcher_keeps_close_behind_without_stutter(network):
    network.delay = 0.3
    host, guest = begun(network)
    network.wait(3)
    lags = set()
    for _ in range(300):
        network.step()
        lags.add(host.tick - guest.tick)
    assert [lag / 60 - network.delay <= 0.15 for lag in lags] == [True]


def test_the_next_player_inherits_no_key_and_has_their_own_pointer(network):
    host, guest = begun(network)
    guest.pressing = [MouseMove(0.25, 0.75)]
    throw(network, host, KeyDown("space"), MouseMove(0.1, 0.1))
    throw(network, guest)
    assert [(line["held"], line["at"]) for line in host.log("dart")] == [(True, [0.1, 0.1]), (False, [0.25, 0.75])]


def test_a_players_pause_is_shown_to_all_and_a_watchers_holds_nobody_up(network):
    host, guest, watcher = begun(network, guests=("Bo", "Cy"))
    throw(network, host)
    throw(network, guest)
    network.paused = {watcher}
    network.wait(1)
    assert host.banner == "Your turn"
    network.paused = {guest}
    network.wait(1)
    before = host.tick
    network.wait(20)
    assert (host.tick, host.banner, watcher.banner) == (before, "Bo has paused the game", "Bo has paused the game")


def test_a_late_watcher_gets_the_whole_game(network):
    host, guest = begun(network)
    for end in (host, guest, host):
        throw(network, end)
    network.wait(200)
    watcher = network.join("Cy")
    network.wait(3)
    assert (watcher.log("dart"), host.tick - watcher.tick < 30) == (host.log("dart"), True)


def test_a_second_window_at_one_computer_is_a_second_guest(network):
    host, _ = begun(network, 3)
    network.join("Cy", home="Bo")
    network.wait(3)
    assert [(each.name, each.is_present) for each in host.session.people] == [("Ann", True), ("Bo", True), ("Cy", True)]


def test_the_host_can_play_for_somebody_who_is_missing_until_they_come(network):
    host, guest = begun(network, 3)
    throw(network, host)
    throw(network, guest)
    assert (host.session.missing, guest.banner) == (2, "Waiting for player 3")
    host.session.play_for(2)
    network.wait(1)
    late = network.join("Cy")
    network.wait(2)
    for end in (late, host, host, guest, host, late):
        throw(network, end)
    assert [line["player"] for line in late.log("dart")] == [0, 1, 2, 0, 1, 2]


def test_when_the_host_leaves_the_guests_end_quietly(network):
    host, guest = begun(network)
    throw(network, host)
    network.leave(host)
    network.wait(1)
    assert (network.running, guest.error, guest.notices) == ([], None, ["the host has left the game"])


def test_the_host_goes_on_another_day_and_each_guest_has_their_seat(network, tmp_path):
    host, bo, cy = begun(network, 3, ("Bo", "Cy"))
    for end in (host, bo):
        throw(network, end)
    first_day = host.log("dart")
    for end in (host, bo, cy):
        network.crash(end)
    (game,) = saved_games(tmp_path / "host/network")
    with game.path.open("ab") as file:
        file.write(b"[12,")
    host = network.host(dice(3), seed=None, saved=game.path)
    cy = network.join("Cy")
    network.wait(6)
    throw(network, cy)
    assert host.log("dart")[:2] == first_day
    assert [(line["player"], line["throws"]) for line in cy.log("dart")] == [(0, 1), (1, 2), (2, 3)]
    assert len(saved_games(tmp_path / "host/network")) == 1
    assert list(tmp_path.glob("*/saves")) == []


def test_a_game_that_a_guests_key_has_ended_can_go_on_from_just_before(network, tmp_path):
    host, guest = begun(network)
    throw(network, host)
    guest.pressing = [KeyDown("q")]
    network.wait(1)
    assert (network.running, host.error, guest.error) == ([], None, None)
    host = network.host(dice(2), saved=saved_games(tmp_path / "host/network")[0].path)
    guest = network.join("Bo")
    network.wait(3)
    throw(network, guest)
    assert [line["player"] for line in host.log("dart")] == [0, 1]


def test_a_look_at_the_title_costs_no_waiting_game_and_the_last_few_are_kept(network, tmp_path):
    for number in range(KEPT_GAMES + 3):
        host, _ = begun(network)
        if number != 1:
            throw(network, host)
        network.close()
        assert len(saved_games(tmp_path / "host/network")) == min(max(number, 1), KEPT_GAMES)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text.replace('"version":1', '"version":2'), "from a newer release"),
        (lambda text: text.replace('"enter"', '"f6"'), "is damaged"),
        (lambda text: text.replace('"seed":1', '"seed":2'), "does not play the same again"),
    ],
)
def test_a_saved_game_that_is_not_the_same_is_refused_and_left(network, tmp_path, change, words):
    throw(network, begun(network)[0])
    network.close()
    (game,) = saved_games(tmp_path / "host/network")
    game.path.write_text(changed := change(game.path.read_text()))
    with pytest.raises(InputError, match=words):
        network.host(dice(2), saved=game.path)
    assert [path.read_text() for path in game.path.parent.iterdir()] == [changed]


class Drifting(Dice):
    def handle(self, event):
        if event == KeyDown("x"):
            self.console.chance.random()
        super().handle(event)


@pytest.mark.parametrize("drifts_in", ["the host's turn", "their own"])
def test_ends_that_drift_apart_stop_and_each_keeps_its_recording(network, drifts_in):
    host = network.host(dice(2), "10 key enter" if drifts_in == "their own" else "")
    guest = network.join("Bo", loaded=dice(2, Drifting))
    network.wait(2)
    (guest if drifts_in == "their own" else host).pressing = [KeyDown("x")]
    network.wait(2)
    for end in (host, guest):
        assert "drifted apart" in str(end.error)
        (recording,) = end.folder.glob("crashes/*.txt")
        assert str(recording) in str(end.error)
    assert str(host.folder) not in str(guest.error)


@pytest.mark.parametrize(("who", "throws"), [(1, 0), (2, 2)], ids=["the first friend's", "another's, in their turn"])
def test_a_pause_before_a_players_first_throw_is_shown(network, who, throws):
    ends = begun(network, 3, guests=("Bo", "Cy"))
    network.paused = {ends[who]}
    for end in ends[:throws]:
        throw(network, end)
    network.wait(1)
    assert ends[0].banner == f"{ends[who].name} has paused the game"


def test_a_guest_who_comes_back_on_another_computer_is_known_by_name(network):
    host, guest = begun(network)
    throw(network, host)
    network.crash(guest)
    watcher, back = network.join("Cy"), network.join("Bo", home="elsewhere")
    network.wait(10)
    assert (back.banner, watcher.banner) == ("Your turn", "Bo's turn")


def test_a_game_goes_on_after_every_computer_has_slept_for_an_hour(network):
    host, guest = begun(network)
    throw(network, host)
    network.break_links("Bo")
    network.now += 3600
    network.wait(3)
    throw(network, guest)
    assert (host.error, guest.error, len(host.log("dart"))) == (None, None, 2)
