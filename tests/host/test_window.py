"""The real window, with real keys. These need Xvfb and xdotool."""

import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from retro import Playthrough, Screen
from tests import probe
from tests.desktop import KEYPAD_8, KEYPAD_ENTER, NUM_LOCK

PROBE = probe.__file__


def frame(mode="vga", across=1, down=1):
    return Playthrough(probe.cartridge, mode=mode, seed=1).draw().rgb().repeat(down, axis=0).repeat(across, axis=1)


def pressed(desktop):
    return [(line["key"], line["char"]) for line in desktop.logged("KeyDown")]


@pytest.mark.parametrize(
    ("mode", "flags", "across", "down"),
    [
        ("vga", "--scale 2", 2, 2),
        ("amiga-ham", "--scale 3 --filter integer", 3, 3),
        ("ega-lo", "--scale 1 --filter integer", 1, 2),
    ],
)
def test_the_windows_pixels_are_the_screens_at_a_whole_scale(desktop, mode, flags, across, down):
    desktop.play(PROBE, "--seed", 1, "--mode", mode, *flags.split())
    desktop.shows(frame(mode, across, down))
    desktop.keys("q")
    assert (desktop.status(), desktop.errors()) == (0, "")


def test_real_keys_with_and_without_num_lock(desktop):
    desktop.play(PROBE, "--scale", 1)
    desktop.keys(KEYPAD_8, NUM_LOCK, KEYPAD_8, NUM_LOCK, KEYPAD_ENTER, "Escape", "F1", "F10", "A", "8", "q")
    assert desktop.status() == 0
    assert pressed(desktop) == [
        *[("up", ""), ("kp8", "8"), ("enter", ""), ("escape", ""), ("f1", ""), ("f10", "")],
        *[("shift", ""), ("a", "A"), ("8", "8"), ("q", "q")],
    ]


def test_a_key_comes_up_even_if_num_lock_changed_while_it_was_down(desktop):
    desktop.play(PROBE, "--scale", 1)
    desktop.xdotool("keydown", KEYPAD_8, "key", NUM_LOCK, "keyup", KEYPAD_8, "key", NUM_LOCK, KEYPAD_8, "q")
    assert desktop.status() == 0
    assert [line["key"] for line in desktop.logged("KeyUp")][:2] == ["up", "up"]


def test_losing_the_focus_pauses_and_lets_go_of_keys(desktop):
    desktop.play(PROBE, "--seed", 1, "--scale", 1)
    desktop.shows(frame())
    desktop.xdotool("keydown", "space")
    desktop.wait_for(lambda: pressed(desktop))
    desktop.xdotool("mousemove", 1399, 1099, "windowfocus", desktop.xdotool("search", "--maxdepth", 0, "").split()[0])
    desktop.wait_for(lambda: not np.array_equal(desktop.pixels(), frame()))
    desktop.xdotool("keyup", "space")
    desktop.focus()
    desktop.keys("space", "q")
    assert desktop.status() == 0
    assert [key for key, _ in pressed(desktop)] == ["space", "space", "q"]
    assert [line["key"] for line in desktop.logged("KeyUp")][:2] == ["space", "space"]


def test_a_resized_window_keeps_the_pictures_shape_and_the_pointer_follows_it(desktop):
    desktop.play(PROBE, "--seed", 1, "--scale", 1)
    desktop.xdotool("windowmove", desktop.window(), 0, 0, "windowsize", desktop.window(), 1000, 480)
    desktop.shows(np.pad(frame(), ((0, 0), (180, 180), (0, 0))))
    desktop.xdotool("mousemove", 340, 360, "mousedown", 1, "mousemove", 660, 120, "mouseup", 1)
    (down,), (up,) = (
        desktop.wait_for(lambda: desktop.logged("MouseDown")),
        desktop.wait_for(lambda: desktop.logged("MouseUp")),
    )
    assert [down["x"], down["y"], up["x"], up["y"]] == pytest.approx([0.25, 0.75, 0.75, 0.25], abs=0.004)


def test_f11_goes_to_full_screen_and_back(desktop):
    desktop.play(PROBE, "--seed", 1, "--scale", 1)
    desktop.keys("F11")
    desktop.wait_for(lambda: desktop.pixels().shape == (1100, 1400, 3) and desktop.pixels()[-100].any())
    desktop.focus()
    desktop.keys("F11")
    desktop.shows(frame())


def test_host_keys_work_and_stay_out_of_captures_and_the_game(desktop):
    desktop.play(PROBE, "--seed", 1, "--scale", 1)
    desktop.shows(frame())
    desktop.keys("F9", "F2")
    desktop.wait_for(lambda: not np.array_equal(desktop.pixels()[200], frame()[200]))
    desktop.keys("F12", "Escape", "F6", "a", "F5", "F7", "F7", "F9", "F8", "F6")
    desktop.wait_for(lambda: "vga256" in desktop.title())
    desktop.keys("q")
    assert desktop.status() == 0
    assert pressed(desktop) == [("q", "q")]
    captures = list(desktop.folder.glob("data/captures/*"))
    assert sorted(path.suffix for path in captures) == [".gif", ".png"]
    for path in captures:
        assert np.array_equal(Image.open(path).convert("RGB"), frame())
        assert str(path) in desktop.errors()


def test_a_recording_made_in_the_window_replays_there_and_headless(desktop, retro):
    desktop.play(PROBE, "--scale", 1, "--record", "run.txt", "--screenshot", "live.png")
    desktop.keys("s", "m", "F8", "s", "a", "q")
    assert desktop.status() == 0
    desktop.python("-m", "retro", "play", PROBE, "--input", "run.txt", "--screenshot", "window.png")
    assert (desktop.status(), desktop.errors()) == (0, "")
    assert retro("play", PROBE, "--input", "run.txt", "--headless", "--screenshot", "headless.png") == (0, "", "")
    live, *replays = (np.array(Image.open(f"{name}.png")) for name in ("live", "window", "headless"))
    assert live.shape == (200, 320, 3)
    assert all(np.array_equal(live, replay) for replay in replays)


@pytest.mark.parametrize("height", [600, 768, 900, 1000, 1080])
def test_the_crt_filter_has_scan_lines_but_no_moire(desktop, height):
    (desktop.folder / "grey.py").write_text(
        "from retro import *\ncartridge = Cartridge('Grey', Scene, mode='amiga', colors={'grey': 0x999999})"
    )
    desktop.play("grey.py", "--filter", "crt", "--scale", 1)
    width = round(height * 1.3)
    desktop.xdotool("windowmove", desktop.window(), 0, 0, "windowsize", desktop.window(), min(width, 1400), height)
    desktop.wait_for(lambda: desktop.pixels()[[5, -5], 600].all())
    light = (desktop.pixels()[8:-8, 300:600] ** 2.0).mean(axis=(1, 2))
    spectrum = np.abs(np.fft.rfft((light / light.mean() - 1) * np.hanning(len(light)))) * 4 / len(light)
    assert spectrum[200:].max() > 0.05
    assert spectrum[:150].max() < 0.01


def test_without_opengl_it_says_what_to_install(desktop):
    desktop.python("-m", "retro", "play", PROBE, LIBGL_DRIVERS_PATH="nowhere", MESA_GL_VERSION_OVERRIDE="2.1")
    assert desktop.status() == 1
    assert ["libgl1-mesa-dri" in line and "--headless" in line for line in desktop.errors().splitlines()] == [True]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_to_use_headless(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    result = subprocess.run([sys.executable, "-m", "retro", "play", PROBE], capture_output=True, text=True)
    assert result.returncode == 1
    assert ["--headless" in line for line in result.stderr.splitlines()] == [True]


def test_watch_reloads_on_a_save_and_survives_a_mistake(desktop):
    source = "from retro import *\nfrom paint import SKY\ncartridge = Cartridge('Sky', Scene, colors={'sky': SKY})"
    (desktop.folder / "sky.py").write_text(source)
    paint = desktop.folder / "paint.py"
    paint.write_text("SKY = 0xFF0000")
    desktop.play("sky.py", "--watch", "--scale", 1)
    desktop.wait_for(lambda: tuple(desktop.pixels()[0, 0]) == (255, 0, 0))
    paint.write_text("SKY = 1 / 0")
    desktop.wait_for(lambda: 'paint.py", line 1' in desktop.errors())
    paint.write_text("SKY = 0x00FF00")
    desktop.wait_for(lambda: tuple(desktop.pixels()[0, 0]) == (0, 255, 0))


def test_watch_follows_late_imports_and_art_and_can_return_to_where_you_were(desktop):
    (desktop.folder / "walk.py").write_text(
        "from retro import *\nclass Walk(Scene):\n steps = 0\n"
        " def handle(self, event): self.steps += isinstance(event, KeyDown)\n"
        " def draw(self, canvas):\n  import pace\n  canvas.pixels[:] = self.steps * pace.PACE + int(ART)\n"
        "with open('art.txt') as file: ART = file.read()\ncartridge = Cartridge('Walk', Walk)"
    )
    pace, art = desktop.folder / "pace.py", desktop.folder / "art.txt"
    pace.write_text("PACE = 1")
    art.write_text("0")
    desktop.play("walk.py", "--watch", "--resume", "--scale", 1)

    def shows(index):
        desktop.wait_for(lambda: tuple(desktop.pixels()[240, 320]) == tuple(Screen().getcolors()[index]))

    desktop.keys("a", "a")
    shows(2)
    pace.write_text("PACE = 2")
    shows(4)
    art.write_text("oops")
    desktop.wait_for(lambda: "ValueError" in desktop.errors())
    art.write_text("1")
    shows(5)


def test_the_menu_by_mouse_a_remapped_key_and_the_rewind_key(desktop, retro):
    desktop.play(PROBE, "--seed", 1, "--scale", 1, "--record", "run.txt", "--screenshot", "live.png")
    desktop.xdotool("windowmove", desktop.window(), 0, 0)
    desktop.keys("F6")
    desktop.wait_for(lambda: not np.array_equal(desktop.pixels(), frame()))
    desktop.xdotool("mousemove", 80, 303, "click", 1)
    desktop.keys("Return", "j", "m", "F6", "j")
    desktop.wait_for(lambda: not desktop.pixels()[30:70, :60].any())
    desktop.xdotool("keydown", "shift", "keydown", "F6")
    desktop.wait_for(lambda: desktop.pixels()[30:70, :25].any())
    desktop.xdotool("keyup", "F6", "keyup", "shift")
    desktop.wait_for(lambda: desktop.logged("rewind"))
    desktop.keys("q")
    assert (desktop.status(), pressed(desktop)[0]) == (0, ("m", "m"))
    assert '"j": "m"' in (desktop.folder / "data/settings.json").read_text()
    assert retro("play", PROBE, "--input", "run.txt", "--headless", "--screenshot", "again.png") == (0, "", "")
    assert np.array_equal(Image.open("live.png"), Image.open("again.png"))


def test_a_window_that_is_closed_keeps_its_place_and_the_launcher_offers_it(desktop):
    desktop.play("vgabomb", "--scale", 1)
    desktop.keys("Return", "Return", "F12")
    desktop.wait_for(lambda: "saved" in desktop.errors())
    desktop.keys("F6", "Up", "Return")
    assert desktop.status() == 0
    place = desktop.folder / "data/slots/vgabomb/resume.json"
    first = json.loads(place.read_text())["data"]
    desktop.python("-m", "retro", "--scale", 1, "--data-dir", "data")
    desktop.wait_for(lambda: "Launcher" in desktop.title())
    desktop.focus()
    desktop.keys("Down", "Down", "Return", "Return")
    desktop.wait_for(lambda: "VGABOMB" in desktop.title())
    desktop.process.terminate()
    assert desktop.status() == 1
    second = json.loads(place.read_text())["data"]
    assert (second["seed"], second["pages"] != first["pages"]) == (first["seed"], True)


PAD = """
import sys, types, unittest.mock
import pyglet
from retro.cli import main
from retro.host.input.gamepad import Gamepads

def presses(pads, pad):
    def tap(*buttons):
        for act in (pads.on_button_press, pads.on_button_release):
            for button in buttons:
                yield act(pad, button)
    def push(y):
        for place in (y, 0):
            yield pads.on_dpad_motion(pad, types.SimpleNamespace(x=0, y=place))
    for moves in (tap("x"), tap("back", "start"), push(-1), tap("a"), tap("a"), tap("guide"), push(1), tap("a")):
        yield from moves

def discover(pads):
    pads.on_connect(pad := unittest.mock.Mock())
    moves = presses(pads, pad)
    pyglet.clock.schedule_interval(lambda _: next(moves, None), 0.05)

Gamepads.discover = discover
sys.exit(main())
"""


def test_a_pad_opens_the_menu_saves_and_quits(desktop):
    desktop.python("-c", PAD, "play", PROBE, "--scale", 1, "--data-dir", "data", "--log", "log.jsonl")
    assert (desktop.status(), desktop.errors()) == (0, "retro: saved slot 1\n")
    assert pressed(desktop) == [("space", " ")]
