"""Who gets in, and what becomes of a peer that breaks a rule."""

import random

import msgspec
import pytest
from hypothesis import given, strategies as st

from retro import KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from retro.errors import InputError
from retro.net import messages
from retro.net.invitation import Invitation
from retro.net.messages import MOST_GUESTS, Alive, BreachError, Clock, Goodbye, Hello, Ticks, as_input, decode, encode
from tests.net.simulation import SlowTransport, dice
from tests.net.test_playing import begun, throw

INVITATION = Invitation("dice", 1, "-7", bytes(16), bytes(range(16)), bytes(range(60)))
EVENTS = [KeyDown("a", "é"), KeyUp("a", True), MouseMove(0.1234, 1 / 3), MouseDown("left"), MouseUp("right")]
TICKS = Ticks(5, 5, 99, tuple(as_input(offset, event) for offset, event in enumerate(EVENTS)))


def test_input_arrives_as_it_was():
    assert [events[0] for events in decode(encode(TICKS)).events()] == EVENTS


def is_refused_or_sound(data):
    try:
        message = decode(data)
    except BreachError:
        return True
    return decode(encode(message)) == message and (not isinstance(message, Ticks) or message.events())


@given(st.binary(max_size=200))
def test_the_decoder_takes_any_bytes(data):
    assert is_refused_or_sound(data)


def test_the_decoder_takes_any_damage_to_a_real_message():
    chance = random.Random(1)
    samples = [TICKS, Hello(bytes(16), "x", bytes(16), bytes(16), "Bo", 3), Alive(1, True), Goodbye("why")]
    for _ in range(20_000):
        data = bytearray(encode(chance.choice(samples)))
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(data))
            data[place : place + chance.randrange(3)] = chance.randbytes(chance.randint(1, 2))
        assert is_refused_or_sound(bytes(data))


@pytest.mark.parametrize(
    "words",
    [
        [12, 0, 65, 0, []],
        [12, 0, 1, 0, [[0, 0, "f6", ""]]],
        [12, 0, 1, 0, [[0, 0, "a", "\x1b"]]],
        [12, 0, 1, 0, [[0, 1, "a", ""]]],
        [12, 0, 1, 0, [[2, 0, float("nan"), 0]]],
        [12, 0, 1, 0, [[3, 0, "left"]] * 513],
        [11, "\x1b[2J"],
        [11, "x" * 20_000],
        [10, bytes(16), "", bytes(16), bytes(16), "n" * 17, 0],
    ],
)
def test_what_is_past_a_limit_is_refused(words):
    with pytest.raises(BreachError):
        decode(msgspec.msgpack.encode(words))


@pytest.mark.parametrize("form", ["{}", "  {}\r\n", 'Join me: "{}"! See you', "{upper}", "> {start}\n> {end}"])
def test_an_invitation_is_found_as_people_send_it(form):
    line = str(INVITATION)
    assert Invitation.in_text(form.format(line, upper=line.upper(), start=line[:70], end=line[70:])) == INVITATION


@pytest.mark.parametrize(
    ("text", "words"), [("", "no invitation"), (str(INVITATION)[:-3], "cut short"), ("retro2_abc", "newer release")]
)
def test_what_is_no_invitation_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        Invitation.in_text(text)


def test_only_a_holder_of_the_invitation_gets_in(network):
    host = network.host(dice(2))
    stranger = network.join("Eve", invitation=host.invitations[0].with_secret(bytes(16)))
    network.wait(1)
    assert (str(stranger.error), host.tick) == (
        "the host has refused you: that invitation is not the one for this game",
        0,
    )


@pytest.mark.parametrize("difference", ["release", "revision", "cartridge"])
def test_another_edition_is_refused_naming_both(network, monkeypatch, difference):
    host, theirs = network.host(dice(2)), dice(2, revision=1 + (difference == "revision"))
    if difference == "release":
        monkeypatch.setattr("retro.net.meeting.metadata.version", lambda _: "9.9")
    guest = network.join("Bo", loaded=theirs._replace(name="cards") if difference == "cartridge" else theirs)
    network.wait(1)
    both = {"release": ("retro 9.9", "retro 1."), "revision": ("revision 2", "revision 1")}.get(difference)
    for line in (str(guest.error), *host.referees_notices):
        assert all(words in line for words in both or ("(cards)", "(dice)"))
    assert (host.tick, len(host.referees_notices)) == (0, 1)


def test_a_guest_who_is_removed_stays_out_and_the_others_can_still_come_back(network):
    host, bo, cy = begun(network, guests=("Bo", "Cy"))
    old = host.invitations[0]
    host.session.remove(2)
    network.crash(bo)
    network.wait(1)
    again, bo = network.join("Cy", invitation=old), network.join("Bo", invitation=old)
    network.join("Di")
    network.wait(10)
    assert ("removed you" in str(cy.error), "not the one" in str(again.error)) == (True, True)
    assert [(each.name, each.is_present) for each in host.session.people] == [("Ann", True), ("Bo", True), ("Di", True)]


def test_one_guest_too_many_is_refused(network):
    *_, last = begun(network, guests=[f"g{number}" for number in range(MOST_GUESTS + 1)])
    assert (f"its {MOST_GUESTS} guests" in str(last.error), len(network.running)) == (True, MOST_GUESTS + 1)


@pytest.mark.parametrize(
    "misdeed",
    [
        lambda tick: b"\xc1",
        lambda tick: bytes(messages.LARGEST_MESSAGE + 1),
        lambda tick: encode(Clock(0, 0, 0)),
        lambda tick: encode(Ticks(tick, 1, 0, (as_input(0, KeyDown("enter")),))),
        lambda tick: encode(Ticks(tick + messages.MOST_TICKS_AHEAD, 1, 0, ())),
    ],
)
def test_a_peer_that_breaks_a_rule_is_dropped_and_the_others_play_on(network, misdeed):
    host, guest = begun(network)
    link, secret = SlowTransport(network, "Eve").dial(), host.invitations[0].secret
    edition = host.session._meeting.edition
    link.send(encode(Hello(secret, edition, bytes(16), bytes(16), "Eve", 0)))
    network.paused = {host}
    network.wait(1)
    link.send(misdeed(host.tick))
    network.wait(1)
    network.paused = set()
    assert "dropped you" in decode(link.receive()[-1]).reason
    network.wait(1)
    throw(network, host)
    throw(network, guest)
    assert [line["player"] for line in guest.log("dart")] == [0, 1]
