import dataclasses

import numpy as np
import pytest

from retro import MODES, Cartridge, Playthrough, Scene
from retro.machine.console import Ports
from retro.machine.keys import HOST_KEYS
from retro.machine.machine import Machine
from tests.probe import cartridge as probe


def test_a_press_and_release_within_one_tick_both_arrive():
    game = Playthrough(probe)
    game.do("key space")
    assert [(line["tick"], line["event"]) for line in game.log[1:]] == [(0, "KeyDown"), (0, "KeyUp")]


def test_a_held_key_repeats_in_ticks_but_is_pressed_only_once():
    game = Playthrough(probe)
    game.play("0 keydown up\n20 keydown shift\n26 keyup up\n60 end")
    assert len([line for line in game.logged("KeyDown") if line["key"] == "up"]) == 1
    assert [(line["tick"], line["shift"]) for line in game.logged("KeyRepeat")] == [(18, False), (21, True), (24, True)]


def test_a_click_knows_where_the_pointer_is():
    game = Playthrough(probe)
    game.do("move 0.25 0.75", "mousedown left")
    assert game.log[-1] == {"tick": 1, "event": "MouseDown", "button": "left", "x": 0.25, "y": 0.75}
    assert game.console.button_held("left")


def test_host_keys_never_reach_a_cartridge_and_all_others_do():
    game = Playthrough(probe)
    game.do(*(f"key {key}" for key in [*sorted(HOST_KEYS), "f1", "f10", "escape"]))
    assert [line["key"] for line in game.logged("KeyDown")] == ["f1", "f10", "escape"]
    assert len(game.logged("KeyUp")) == 3


def test_f8_steps_through_every_mode_and_shift_goes_back():
    game, seen = Playthrough(dataclasses.replace(probe, cga="cga2")), []
    cycle = [name for name in MODES if name not in ("cga0", "cga1", "cga3")]
    for _ in cycle:
        seen.append(game.draw().mode.name)
        game.do("key f8")
    game.do("keydown shift", "key f8")
    assert (seen, game.draw().mode.name) == (cycle, "hercules")


def test_chance_follows_the_seed_and_looks_do_not_disturb_it():
    plain, decorated, other = (Playthrough(probe, seed=seed).console for seed in (5, 5, 6))
    decorated.looks.random()
    assert plain.chance.random() == decorated.chance.random() != other.chance.random()


def test_no_frame_depends_on_the_one_before():
    class Messy(Scene):
        def draw(self, canvas):
            canvas.circle(50, 50, 30)
            canvas.outtext("Hello")
            if self.console.tick:
                canvas.setaspectratio(1, 2)
                canvas.setrgbpalette(63, 1, 2, 3)
                canvas.setcopper([(0, 0, 0xF00)])
                canvas.setsprite(0, 0, 0, np.ones((4, 4), int))
                canvas.setfade(0.5)
                canvas.setviewport(9, 9, 99, 99, 1)
                canvas.setvisualpage(1)

    game = Playthrough(Cartridge("Messy", Messy))
    first = game.draw().rgb()
    game.wait(1)
    assert not np.array_equal(game.draw().rgb(), first)
    game.console.tick = 0
    assert np.array_equal(game.draw().rgb(), first)


def test_returning_a_class_for_a_scene_is_explained():
    class Careless(Scene):
        def update(self, events):
            return Scene

    with pytest.raises(TypeError, match=r"Careless\.update returned .* not a Scene object"):
        Playthrough(Cartridge("Careless", Careless)).tick()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"mode": "svga"}, "unknown mode"),
        ({"tick_rate": 0}, "tick_rate"),
        ({"colors": {"sky": "blue"}}, "'sky' must be a number"),
        ({"mode_colors": {"ega": {"sea": 0}}}, "'sea', which is not in colors"),
        ({"gamepad": {"a": "jump"}}, "'jump'"),
        ({"gamepad": {"fire": "a"}}, "'fire'"),
        ({"preview": Scene(None)}, "preview must be a class"),
        ({"revision": "1.1"}, "revision"),
        ({"controls": {"Up": 5}}, "controls"),
    ],
)
def test_a_wrong_cartridge_is_refused_when_it_is_made(settings, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        Cartridge("Wrong", Scene, **settings)


@pytest.mark.parametrize(("progress", "before_the_first_frame"), [([1, 1, 1], 1), ([0.5, 1, 1], 3)])
def test_preparation_that_begins_by_yielding_1_leaves_the_rest_for_idle_time(progress, before_the_first_frame):
    done = []
    cartridge = Cartridge("Slow", Scene, prepare=lambda canvas: (done.append(part) or part for part in progress))
    machine = Machine(cartridge, "vga", 0, Ports())
    list(machine.prepare())
    machine.draw()
    assert len(done) == before_the_first_frame
    assert [machine.prepare_further() for _ in range(3)].count(True) == 3 - before_the_first_frame
