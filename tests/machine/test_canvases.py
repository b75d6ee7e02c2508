"""The next mode is made ready in idle time."""

import time

import pytest

from retro import MODES, Cartridge, KeyDown, KeyUp, Scene
from retro.machine.console import Ports
from retro.machine.machine import Machine


class Rig:
    """A machine in vga, with a clock that the test turns, and a list of the modes that its layer was painted for."""

    def __init__(self, monkeypatch, **cartridge):
        self.painted, self.now, self.fails_in = [], 0, None
        monkeypatch.setattr(time, "monotonic", lambda: self.now)
        scene = type("Still", (Scene,), {"draw": lambda _, canvas: canvas.layer(self.paint)})
        self.machine = Machine(Cartridge("", scene, **cartridge), "vga", 1, Ports())
        self.machine.draw()

    def paint(self, canvas):
        assert canvas.mode.name != self.fails_in
        self.painted.append(canvas.mode.name)

    def idle(self, seconds):
        self.now += seconds
        assert [self.machine.prepare_further() for _ in range(9)][-1] is False

    def switch(self, mode):
        self.machine.mode = MODES[mode]
        assert self.machine.draw().mode.name == mode


@pytest.mark.parametrize("size", [None, (160, 100)])
def test_after_a_quiet_second_f8_has_nothing_left_to_paint(monkeypatch, size):
    rig = Rig(monkeypatch, size=size)
    rig.idle(0.5)
    assert rig.painted == ["vga"]
    rig.idle(0.6)
    assert rig.painted == ["vga", "vga256"]
    rig.switch("vga256")
    rig.idle(2)
    rig.switch("vga")
    assert rig.painted == ["vga", "vga256", "ega", "vga"]


def test_nothing_is_warmed_up_while_the_player_is_busy(monkeypatch):
    rig = Rig(monkeypatch)
    rig.machine.tick([KeyDown("left")])
    rig.idle(5)
    rig.now += 5
    rig.machine.tick([KeyUp("left")])
    rig.idle(0.5)
    assert rig.painted == ["vga"]


def test_a_fault_in_the_next_mode_waits_until_that_is_asked_for(monkeypatch):
    rig = Rig(monkeypatch)
    rig.fails_in = "vga256"
    rig.idle(2)
    with pytest.raises(AssertionError):
        rig.switch("vga256")


def test_no_frame_comes_before_a_preparation_that_frames_wait_for(monkeypatch):
    rig = Rig(monkeypatch, prepare=lambda canvas: [0.5, 1])
    rig.idle(2)
    assert rig.painted == ["vga"]
