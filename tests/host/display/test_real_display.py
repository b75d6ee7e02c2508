"""The monitors in a real window, and a display that dies under one."""

import contextlib

import numpy as np
import pytest
from PIL import Image

from retro import Playthrough
from retro.host.display.monitors import switch_on
from retro.video.screen import freeze
from tests import probe
from tests.desktop import Desktop, x_server


@pytest.mark.parametrize("monitor", ["amber", "composite"])
def test_a_monitor_changes_the_window_and_not_the_screenshot(desktop, monitor):
    desktop.play(probe.__file__, "--seed", 1, "--scale", 1, "--monitor", monitor, "--screenshot", "last.png")
    canvas = Playthrough(probe.cartridge, seed=1).draw()
    desktop.shows(switch_on(monitor).picture(freeze(canvas), 0)[..., :3])
    desktop.keys("q")
    assert desktop.status() == 0
    assert np.array_equal(Image.open(desktop.folder / "last.png"), canvas.rgb())


def test_an_afterglow_goes_on_fading_while_the_frame_stands_still(desktop):
    desktop.play(probe.__file__, "--seed", 1, "--scale", 1, "--monitor", "green")
    desktop.keys("s")
    game = Playthrough(probe.cartridge, seed=1)
    game.do("key s")
    desktop.shows(switch_on("green").picture(freeze(game.draw()), 0)[..., :3])


def test_a_display_that_dies_leaves_one_line_a_whole_gif_and_a_finished_recording(tmp_path):
    with contextlib.ExitStack() as clean_up:
        with x_server() as display:
            desktop = clean_up.enter_context(contextlib.closing(Desktop(display, tmp_path)))
            desktop.play(probe.__file__, "--scale", 1, "--gif", "run.gif", "--record", "run.txt")
            desktop.keys("m")
            desktop.wait_for(lambda: (tmp_path / "run.gif").stat().st_size)
        assert (desktop.status(), desktop.errors()) == (1, "retro: the display has gone\n")
    assert (tmp_path / "run.txt").read_text(encoding="utf-8").endswith(" end\n")
    assert (tmp_path / "run.gif").read_bytes().endswith(b"\0;")
    with Image.open(tmp_path / "run.gif") as gif:
        gif.seek(gif.n_frames - 1)
        gif.load()
