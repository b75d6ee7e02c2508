import struct

import pytest

from games.arcade_darts.sound import load
from retro import MODES, Playthrough, load_music
from retro.builtin.tracker import tracker
from tests.reference.music.make_modules import duet

SECTION = 4 * 4 * 60 / 152


@pytest.fixture
def viewer():
    return Playthrough(tracker(load().title_tune, "title.mod"))


def place(viewer):
    return viewer.logged("music")[-1]["seconds"]


@pytest.mark.parametrize("mode", ["amiga", "vga", "cga1"])
def test_the_screen(viewer, retro_golden, mode):
    viewer.wait(1343)
    retro_golden(viewer.draw(mode), f"tracker/{mode}")


def test_the_keys_step_from_position_to_position(viewer):
    viewer.do("key right", "key right")
    assert place(viewer) == pytest.approx(2 * SECTION, abs=0.01)
    viewer.do("key left")
    assert place(viewer) == pytest.approx(SECTION, abs=0.01)
    viewer.play("100 key left")
    assert place(viewer) == pytest.approx(SECTION, abs=0.01)
    viewer.do(*["key right"] * 7)
    assert place(viewer) == 0


def test_a_click_on_the_bar_goes_there(viewer):
    viewer.do("move 0.5 0.5", "mousedown left", "mouseup left", "move 0.75 0.98", "mousedown left")
    assert [line["seconds"] for line in viewer.logged("music")] == pytest.approx([0, 6 * SECTION], abs=0.01)


def test_a_pause_stops_music_and_picture_even_on_a_later_pass(viewer):
    viewer.play("3000 key space")
    paused = viewer.draw().pixels.copy()
    viewer.wait(20)
    assert viewer.console.music is None
    assert (viewer.draw().pixels == paused).all()
    viewer.do("key space")
    assert viewer.console.music is load().title_tune
    assert place(viewer) == pytest.approx(60 - 8 * SECTION, abs=0.01)


def test_an_odd_module_is_shown_in_every_mode(tmp_path):
    data = bytearray(duet("C-1 1 EFF, 2 0FF", "B-3 1 4FF, 99"))
    data[:20] = "Très long: Æ, ÿ & ©!".encode("latin-1")
    data[1092:1100] = struct.pack(">II", 0x0FFF1000, 0x00011000)
    (tmp_path / "odd.mod").write_bytes(data)
    viewer = Playthrough(tracker(load_music(tmp_path / "odd.mod"), "odd.mod"))
    for mode in MODES:
        viewer.do("key down")
        canvas = viewer.draw(mode)
        assert canvas.pixels.any()
        assert not canvas.cut_text
