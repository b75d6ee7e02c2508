from retro import Canvas
from retro.builtin.failure import failure
from retro.machine.console import Ports
from retro.machine.machine import Machine


def test_a_long_error_is_broken_between_words(monkeypatch):
    labels = []
    monkeypatch.setattr(Canvas, "label", lambda _, text, *args, **options: labels.append(text))
    error = "InputError: " + "expected a tile's number, " * 9
    machine = Machine(failure("game.py", error), "vga", 0, Ports())
    machine.tick()
    machine.draw()
    assert labels[-1].count("\n") == 3
    assert labels[-1].split() == error.split()
