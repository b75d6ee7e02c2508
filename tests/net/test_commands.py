"""What `retro play --host` and `retro join` refuse before they touch the network."""

import sys
from pathlib import Path

import pytest

from retro.net.invitation import Invitation

ROOT = Path(__file__).parents[2]
PIG = ROOT / "docs/examples/pig.py"
HEADLESS = ("--headless", "--ticks", 9)


@pytest.fixture(autouse=True)
def without_iroh(monkeypatch):
    monkeypatch.setitem(sys.modules, "iroh", None)
    monkeypatch.delitem(sys.modules, "retro.net.iroh_transport", raising=False)


def invitation(cartridge):
    return Invitation(cartridge, 1, "5", bytes(16), bytes(16), b"")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["play", PIG, "--host"], 1, 'pip install ".[net]"'),
        (["join", invitation("pig.py"), PIG], 1, 'pip install ".[net]"'),
        (["play", "testcard", "--host"], 2, "Test Card cannot be played over a network"),
        (["play", PIG, "--relay"], 2, "go with --host"),
        (["play", PIG, "--host", "--load", 1], 2, "no slots and no rewind"),
        (["play", PIG, "--host", "--input", "back.txt"], 2, "no slots and no rewind"),
        (["play", PIG, "--host", "--resume"], 2, "no saved network game"),
        (["play", PIG, "--host", "--name", "n" * 17], 2, "up to 16"),
        (["join", "hello"], 2, "no invitation"),
        (["join", invitation(str(PIG))], 2, "name your copy"),
        (["join", "invitation.txt"], 2, "the host plays 'chess', and you have only"),
        (["join", invitation("pig.py"), PIG, "--seed", 6], 2, "not the host's"),
    ],
)
def test_a_refusal_is_one_line(retro, arguments, status, words):
    Path("back.txt").write_text("5 rewind 2")
    Path("invitation.txt").write_text(f"{invitation('chess')}\r\n", encoding="utf-16")
    found, _, errors = retro(*arguments, *HEADLESS)
    assert (found, [words in line for line in errors.splitlines()]) == (status, [True]), errors


def test_the_example_is_the_file_that_ships():
    assert PIG.read_text(encoding="utf-8") in (ROOT / "docs/network.md").read_text(encoding="utf-8")
