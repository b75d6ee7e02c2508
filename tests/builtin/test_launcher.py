import codecs
import json

import pytest

from retro import Cartridge, Playthrough, Scene
from retro.builtin.launcher.choices import SETTINGS, Entry, Settings
from retro.builtin.launcher.scene import launcher
from retro.machine.library import find_installed, installed
from retro.storage.folder_store import FolderStore
from tests.probe import cartridge as probe

SAVED = '{\n "version": 1,\n "data": {\n  "cartridge": "vgabomb",\n  "mode": "ega-lo",\n  "filter": "crt"\n }\n}\n'


class Faulty(Scene):
    def draw(self, canvas):
        raise RuntimeError("no ink")


ENTRIES = [Entry("probe", probe), Entry("wreck", None, "it is broken"), Entry("faulty", Cartridge("Faulty", Faulty))]


def open_launcher(entries=ENTRIES, **settings):
    settings, started = Settings(**settings), []
    return Playthrough(launcher(entries, settings, started.append)), settings, started


def test_it_looks_right(retro_golden):
    game, _, _ = open_launcher(cartridge="wreck")
    game.tick()
    retro_golden(game.draw(), "launcher/broken-cartridge")


@pytest.mark.parametrize("name", ["arcade-darts", "darts30", "vgabomb", "testcard"])
def test_each_cartridge_has_a_live_preview_and_a_card_that_fits(name):
    game, _, _ = open_launcher([Entry(name, find_installed(name)) for name in installed()], cartridge=name)
    seen = set()
    game.wait_until(lambda: seen.add(game.draw().pixels.tobytes()) or len(seen) > 3, limit=600)
    assert game.draw().cut_text == []


def test_keys_choose_the_cartridge_mode_and_filter():
    game, settings, started = open_launcher()
    game.do("key up", "key right", "key right", "key tab", "key enter")
    assert (settings, started, game.console.quitting) == (Settings("faulty", "vga256", "integer"), [ENTRIES[2]], True)


def test_the_mouse_does_the_same():
    game, settings, started = open_launcher()
    for place in ("0.14 0.6", "0.35 0.68", "0.2 0.33", "0.2 0.33"):
        game.do(f"move {place}", "mousedown left", "mouseup left")
    assert (settings, started) == (Settings("faulty", "amiga-lace", "integer"), [ENTRIES[2]])


def test_broken_cartridges_take_nothing_down():
    game, _, started = open_launcher()
    game.play("0 key down\n1 key enter\n2 key down\n9 key f8")
    assert (started, game.console.quitting, game.draw().cut_text) == ([], False, [])


def test_a_long_list_scrolls():
    game, _, started = open_launcher([Entry(f"game{i}", probe) for i in range(12)])
    game.do("key up", "move 0.2 0.15", "mousedown left", "key enter")
    assert started[0].name == "game7"


@pytest.mark.parametrize(
    "saved",
    [
        SAVED.encode(),
        codecs.BOM_UTF8 + SAVED.replace("\n", "\r\n\r\n").replace(" ", "\t").encode(),
        SAVED.upper().encode(),
    ],
)
def test_settings_as_people_save_them(tmp_path, saved):
    (tmp_path / "settings.json").write_bytes(saved)
    assert SETTINGS.unwrap(FolderStore(tmp_path, pytest.fail).read(SETTINGS)) == Settings("vgabomb", "ega-lo", "crt")


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("ega-lo", "cga", "line 5: expected one of native, vga"),
        ("filter", "fitler", "line 6"),
        ('"crt"', "crt", "line 6"),
    ],
)
def test_a_mistake_in_the_settings_is_named_with_its_line(tmp_path, good, bad, cause):
    (tmp_path / "settings.json").write_text(SAVED.replace(good, bad))
    notices = []
    assert FolderStore(tmp_path, notices.append).read(SETTINGS) is None
    assert f"settings.json, {cause}" in notices[0]


def test_in_the_window_a_game_returns_to_it_and_choices_are_remembered(desktop):
    desktop.python("-m", "retro", "--scale", 1, "--data-dir", "data")
    desktop.wait_for(lambda: "Launcher" in desktop.title())
    desktop.focus()
    desktop.keys("Down", "Down", "Left", "F7", "Return")
    desktop.wait_for(lambda: "VGABOMB - amiga-lace" in desktop.title())
    desktop.keys("F10")
    desktop.wait_for(lambda: "Launcher" in desktop.title())
    desktop.keys("Escape")
    assert (desktop.status(), desktop.errors()) == (0, "")
    saved = json.loads((desktop.folder / "data/settings.json").read_text())
    assert saved == {"version": 1, "data": {"cartridge": "vgabomb", "mode": "amiga-lace", "filter": "integer"}}
    desktop.python("-m", "retro", "--scale", 1, "--data-dir", "data")
    desktop.wait_for(lambda: "Launcher" in desktop.title())
    desktop.focus()
    desktop.keys("Return")
    desktop.wait_for(lambda: "VGABOMB - amiga-lace" in desktop.title())
