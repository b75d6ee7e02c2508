import codecs
import json

import numpy as np
import pytest

from retro import MODES, Cartridge, KeyDown, Playthrough, Scene
from retro.builtin.launcher import preview
from retro.builtin.launcher.backdrop import FIRST_PREVIEW_REGISTER, TUBE
from retro.builtin.launcher.entry import Entry, WaitingGame
from retro.builtin.launcher.friend_page import NetworkChoice
from retro.builtin.launcher.scene import launcher
from retro.machine.loading import installed, open_named
from retro.machine.settings import SETTINGS, Settings
from retro.net.saved_games import SavedGame
from retro.storage.folder_store import FolderStore
from tests.probe import cartridge as probe

SAVED = '{\n "version": 1,\n "data": {\n  "cartridge": "vgabomb",\n  "mode": "ega-lo",\n  "filter": "crt"\n }\n}\n'


class Faulty(Scene):
    def draw(self, canvas):
        raise RuntimeError("no ink")


ENTRIES = [Entry("probe", probe), Entry("wreck", None, "it is broken"), Entry("faulty", Cartridge("Faulty", Faulty))]


def open_launcher(entries=ENTRIES, **settings):
    settings = Settings(**settings)
    return Playthrough(launcher(entries, settings, offers_friend=True)), settings


def test_it_looks_right(retro_golden):
    game, _ = open_launcher(cartridge="wreck")
    game.tick()
    retro_golden(game.draw(), "launcher/broken-cartridge")


@pytest.mark.parametrize("name", ["arcade-darts", "darts30", "vgabomb"])
def test_each_cartridge_has_a_live_preview_and_a_card_that_fits(name):
    game, _ = open_launcher([Entry(name, open_named(name).cartridge) for name in installed()], cartridge=name)
    seen = set()
    game.wait_until(lambda: seen.add(game.draw().pixels.tobytes()) or len(seen) > 3, limit=600)
    assert game.draw().cut_text == []


@pytest.mark.parametrize("mode", MODES)
def test_a_preview_has_its_modes_shape_and_colours(mode):
    class Bars(Scene):
        def draw(self, canvas):
            for color, bar in enumerate(canvas.box().columns(4)):
                canvas.fill(bar, color % canvas.mode.colors)

    cartridge = Cartridge("Bars", Bars)
    game, _ = open_launcher([Entry("bars", cartridge)], mode=mode)
    game.wait(5)
    canvas, true = game.draw(), Playthrough(cartridge, mode=mode).draw().rgb()
    tube = canvas.rgb()[TUBE.slices].astype(int)
    assert abs(tube[100, 40::80] - true[100, true.shape[1] // 8 :: true.shape[1] // 4]).max() <= 4
    assert TUBE.width / tube[:, 120].any(axis=1).sum() == pytest.approx(MODES[mode].picture_aspect, abs=0.01)
    assert not canvas.cut_text


def test_only_the_preview_uses_the_registers_that_it_loads():
    pixels = open_launcher([Entry("probe", probe)])[0].draw().pixels
    assert not ((pixels >= FIRST_PREVIEW_REGISTER) & (pixels < FIRST_PREVIEW_REGISTER + preview.COLORS)).any()


def test_keys_choose_the_cartridge_mode_and_filter():
    game, settings = open_launcher()
    game.do("key up", "key right", "key right", "key tab", "key m", "key enter")
    assert settings == Settings("faulty", "vga256", "integer", "green")
    assert (game.scene.choice, game.console.quitting) == ((ENTRIES[2], None, None), True)


def test_the_mouse_does_the_same():
    game, settings = open_launcher()
    for place in ("0.14 0.58", "0.35 0.64", "0.14 0.7", "0.2 0.33", "0.2 0.33"):
        game.do(f"move {place}", "mousedown left", "mouseup left")
    assert (settings, game.scene.choice.entry) == (Settings("faulty", "hercules", "integer", "composite"), ENTRIES[2])


@pytest.mark.parametrize(
    ("actions", "place"),
    [
        (["key enter"], "resume"),
        (["key down", "key enter"], "resume-2"),
        (["key right", "key enter"], None),
        (["move 0.8 0.62", "mousedown left"], None),
    ],
)
def test_it_offers_to_continue_a_game_that_was_left(actions, place):
    picture = np.full((108, 144, 4), (0, 255, 51, 255), np.uint8)
    games = [
        WaitingGame(name, "Killer, 8 players", "2026-01-02 03:04", picture.copy) for name in ("resume", "resume-2")
    ]
    entry = Entry("probe", probe, waiting=tuple(games))
    game, _ = open_launcher([entry])
    game.do("key enter", "key escape", "key enter")
    assert (game.scene.choice, game.draw().cut_text) == (None, [])
    assert game.draw().rgb()[TUBE.center[::-1]] == pytest.approx(picture[0, 0, :3], abs=3)
    game.do(*actions)
    assert game.scene.choice == (entry, place, None)


def test_the_test_card_is_not_among_the_games():
    assert [name for name in installed() if not open_named(name).cartridge.in_launcher] == ["testcard"]


def test_the_switch_offers_the_cartridges_own_cga_palette_and_starts_from_its_own_mode():
    cartridge = Cartridge("Green", Scene, cga="cga2")
    game, settings = open_launcher([Entry("green", cartridge)], modes={"green": "amiga-lace"})
    game.do("key right")
    assert (settings.mode_for("green", cartridge), settings.mode_for("probe", probe)) == ("cga2", "cga1")


def test_broken_cartridges_take_nothing_down():
    game, _ = open_launcher()
    game.play("0 key down\n1 key enter\n2 key down\n9 key f8")
    assert (game.scene.choice, game.console.quitting, game.draw().cut_text) == (None, False, [])


@pytest.mark.parametrize(
    ("actions", "wish"),
    [
        (["key f", "key enter"], NetworkChoice("", is_host=True)),
        (["move 0.2 0.49", "mousedown left", "key down", "key enter"], NetworkChoice("")),
        (
            ["key f", "key down", "key down", "key right", "key up", "key up", "key enter"],
            NetworkChoice("", True, True),
        ),
        (["key f", "key up", "key enter"], NetworkChoice("", True, False, SavedGame(None, "today"))),
        (["key f", "key up", "key up", "key enter", "type Eve", "key enter", "paste"], NetworkChoice("Eve")),
    ],
)
def test_a_friend_is_invited_or_joined(actions, wish):
    entry = Entry("two", Cartridge("Two", Scene, players=2), network_games=(SavedGame(None, "today"),))
    game, _ = open_launcher([entry])
    for action in actions:
        assert game.draw().cut_text == []
        game.tick(KeyDown("v")) if action == "paste" else game.do(action)
    assert game.scene.choice == (entry, None, wish)


def test_a_long_list_scrolls():
    game, _ = open_launcher([Entry(f"game{i}", probe) for i in range(12)])
    game.do("key up", "move 0.2 0.15", "mousedown left", "key enter")
    assert game.scene.choice.entry.name == "game8"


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
        ("ega-lo", "svga", "line 5: expected one of native, vga"),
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
    desktop.wait_for(lambda: "VGABOMB - hercules" in desktop.title())
    desktop.keys("F10")
    desktop.wait_for(lambda: "Launcher" in desktop.title())
    desktop.keys("Escape")
    assert (desktop.status(), desktop.errors()) == (0, "")
    saved = json.loads((desktop.folder / "data/settings.json").read_text())
    assert saved == {"version": 2, "data": vars(Settings("vgabomb", "hercules", "integer"))}
    desktop.python("-m", "retro", "--scale", 1, "--data-dir", "data")
    desktop.wait_for(lambda: "Launcher" in desktop.title())
    desktop.focus()
    desktop.keys("Return")
    desktop.wait_for(lambda: "VGABOMB - hercules" in desktop.title())
