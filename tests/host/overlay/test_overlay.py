"""The menu, the rewind key and a replay's controls, with a stand-in for the window's input."""

import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from retro import Cartridge, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp, Scene
from retro.cli.options import Options
from retro.host.overlay.controls_pages import ControlsPage
from retro.host.overlay.menu import MainMenu
from retro.host.overlay.overlay import Overlay
from retro.host.overlay.signs import Notices, help_page
from retro.host.run_files import Outputs
from retro.host.session import Session
from retro.machine.loading import Loaded
from retro.machine.machine import finish
from retro.machine.settings import Settings
from retro.replay.script import parse_script
from tests.replay.tangle import cartridge as tangle

RATE = tangle.tick_rate
RECORDING = "version 2\ncartridge tangle\nseed 1\n100 key w\n700 rewind 50\n1200 key a\n1500 end"


class Controls:
    wants_rewind = is_in_use = False
    pointed_at = None

    def __init__(self):
        self.events = []

    def take(self, seconds, is_typing=False):
        events, self.events = self.events, []
        return events

    def press_held_keys(self):
        pass

    def hand_over(self, keys, gamepad, second_gamepad=None):
        self.keys, self.gamepad = keys, gamepad
        return self.take(0)


class Player:
    """Does what the host's loop does, a tick at a time."""

    def __init__(self, data_dir, script=None, record=None):
        self.plan = Options(Outputs(record), data_dir=data_dir, seed=1).plan(Loaded("tangle", tangle), script)
        self.settings, self.controls, self.notices = Settings(), Controls(), Notices()
        self.session = Session(self.plan, self.notices.add)
        finish(self.session.load())
        self.overlay = Overlay(self.session, self.settings, self.controls, self.notices)
        self.now = self.overlay._now

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.now += 1 / RATE
            self.overlay.update(self.now)
            finish(self.session.work())
            for _ in range(self.overlay.ticks_to_run(1)):
                self.session.tick(self.overlay.game_events(1 / RATE))
            self.session.shown(self.session.frame())
            self.overlay.signs(filming=False)

    def press(self, *keys):
        for key in keys:
            if not self.overlay.press(key.removeprefix("shift+"), shift=key.startswith("shift+")):
                self.controls.events += [KeyDown(key), KeyUp(key)]
            self.wait()

    def select(self, label):
        page = self.overlay._dialog
        while page.rows()[page._list.selected].label != label:
            self.press("down")

    def choose(self, *labels):
        for label in labels:
            self.select(label)
            self.press("enter")

    def click(self, x, y, *, drag_to=None):
        """In pixels of the sign that takes the mouse."""
        height, width, _ = self.controls.pointed_at.rgba.shape
        drag = [MouseMove(drag_to / width, y / height)] if drag_to else []
        self.controls.events += [MouseMove(x / width, y / height), MouseDown("left"), *drag, MouseUp("left")]
        self.wait()

    @property
    def tick(self):
        return self.session.timeline.machine.console.tick


@pytest.fixture
def open_player(data_dir):
    players = []
    yield lambda *arguments: players.append(Player(data_dir, *arguments)) or players[-1]
    for player in players:
        player.session.__exit__(None, None, None)


@pytest.fixture
def player(open_player):
    player = open_player()
    player.wait(100)
    return player


@pytest.fixture
def viewer(open_player):
    return open_player(parse_script(RECORDING))


def test_the_menu_halts_play_and_keeps_its_keys_from_the_game(player):
    player.press("f6", "w", "down", "f2", "escape")
    assert (player.tick, player.session.timeline.machine.scene.wins) == (100, 0)
    player.press("escape")
    assert player.tick == 101


def test_every_page_fits_the_smallest_window_with_none_of_its_text_cut(player, monkeypatch):
    monkeypatch.setattr(
        "retro.host.overlay.panel.shortened", lambda text, room: text if len(text) <= room else pytest.fail(text)
    )
    player.settings.keys["tangle"] = dict.fromkeys("abcdefghijkl", "mouse middle")
    for page in ([], ["Save"], ["Rewind"], ["Controls"], ["Controls", "Gamepad"]):
        player.press("f6")
        player.choose(*page)
        for _ in range(15):
            player.press("down")
            height, width, _ = player.controls.pointed_at.rgba.shape
            assert (width <= 640, height <= 480) == (True, True), page
        player.press("f6")


def test_saving_and_loading_by_keys(player):
    player.press("f6")
    player.choose("Save")
    player.press("down", "right", "enter")
    player.wait(30)
    player.press("f6")
    player.choose("Load")
    player.press("1", "enter", "5", "enter")
    assert (player.tick, player.session.timeline.machine.console.timeline) == (101, "loaded")
    assert player.plan.slots.read("5").rgba().shape == (108, 144, 4)


def test_replacing_a_slot_and_restarting_must_be_chosen_twice(player):
    for presses, ticks in ((1, 100), (1, 100), (2, 102)):
        player.press("f6")
        player.choose("Save")
        player.press("1", *["enter"] * presses)
        player.press(*["f6"] * (not player.overlay.speed))
        assert player.plan.slots.read("1").ticks == ticks
    player.press("f6")
    player.choose("Restart")
    assert player.tick == 103
    player.press("enter")
    assert player.tick == 1


def test_the_mouse_chooses_turns_and_goes_back(player):
    player.press("f6")
    player.click(60, 75)
    player.click(250, 230)
    assert player.plan.slots.read("5")
    player.press("f6")
    player.click(250, 172)
    player.click(138, 216)
    player.click(190, player.controls.pointed_at.rgba.shape[0] - 18)
    assert (player.settings.filter, player.settings.volume, player.overlay.speed) == ("integer", 90, 1)


def test_a_mode_is_remembered_from_the_menu_but_not_from_f8(player):
    player.press("f8", "shift+f7")
    assert (player.session.mode, player.settings) == ("vga256", Settings(monitor="green"))
    player.press("f6")
    player.choose("Mode")
    assert player.settings.modes == {"tangle": "ega"}


def test_keys_and_pad_buttons_are_remapped_and_reset(player):
    player.press("f6")
    player.choose("Controls", "Change a key")
    player.press("j", "w")
    player.choose("Gamepad", "X")
    player.press("a")
    player.choose("Stick")
    player.press("f6")
    assert (player.controls.keys, player.controls.gamepad) == ({"j": "w"}, {"x": "a", "stick": "pointer"})
    player.press("f6")
    assert (player.controls.keys, player.controls.gamepad) == ({}, {}), "the menu keeps the usual ones"
    player.choose("Controls", "Reset all")
    assert player.settings == Settings()


def test_holding_the_key_runs_the_picture_backwards_and_letting_go_plays_from_there(player):
    player.controls.wants_rewind = True
    pictures = set()
    for _ in range(38):
        player.wait()
        pictures.add(player.overlay.frame and player.overlay.frame.indices)
    shown = player.overlay.frame
    assert (player.tick, len(pictures) > 6) == (100, True)
    player.controls.wants_rewind = False
    player.overlay.update(player.now + 1 / RATE)
    finish(player.session.work())
    assert (player.session.frame() == shown, 50 < player.tick < 70) == (True, True)
    assert len(player.overlay.signs(filming=False)) == 1, "the badge"


def test_a_slip_of_the_finger_rewinds_nothing(player):
    player.controls.wants_rewind = True
    player.wait(6)
    player.controls.wants_rewind = False
    player.wait()
    assert (player.tick, player.session.timeline.machine.console.counts) == (101, True)


def test_a_rewind_that_is_cancelled_leaves_a_game_that_counts(player):
    player.press("f6")
    player.choose("Rewind")
    player.press("left", "left", "escape", "escape")
    assert (player.tick, player.session.timeline.machine.console.counts) == (101, True)


def test_the_rewind_bar_can_be_dragged(player):
    player.press("f6")
    player.choose("Rewind")
    player.click(400, 18, drag_to=292)
    player.press("enter")
    assert player.tick == pytest.approx(50, abs=3)


def test_a_replay_pauses_steps_and_hurries(viewer):
    viewer.press("w", "space", "period", "period")
    viewer.wait(5)
    assert (viewer.tick, viewer.session.timeline.machine.scene.wins) == (3, 0)
    viewer.press("up", "up", "space")
    assert viewer.tick == 7
    viewer.press("escape")
    assert viewer.overlay.leaving


def test_seeking_either_way_over_a_rewind_gives_the_recordings_own_frame(viewer, open_player):
    viewer.press("space", "right", "right")
    viewer.click(450, 18)
    viewer.press("left")
    straight = open_player(parse_script(RECORDING))
    while straight.session.position < viewer.session.position:
        straight.session.tick()
    assert (viewer.session.position, viewer.session.frame()) == (pytest.approx(925, abs=5), straight.session.frame())


def test_taking_over_drops_the_rest_counts_for_nothing_and_is_recorded(open_player, retro, data_dir):
    viewer = open_player(parse_script(RECORDING), Path("run.txt").absolute())
    viewer.press("right", "right", "left", "t", "w")
    viewer.wait(1000)
    assert (viewer.session.finished, viewer.session.timeline.machine.console.counts, data_dir.exists()) == (
        False,
        False,
        False,
    )
    again = open_player(parse_script(Path("run.txt").read_text()))
    while again.session.position < viewer.session.position:
        again.session.timeline.tick()
    assert np.array_equal(again.session.frame().rgba(), viewer.session.frame().rgba())


keys = st.sampled_from([*["down", "enter"] * 4, "f6", "f6", "f2", "f8", "escape", "left", "up", "space", "1", "t", "w"])
moves = keys | st.tuples(st.integers(0, 520), st.integers(0, 470)) | st.booleans() | st.integers(1, 40)


@settings(max_examples=40)
@given(st.booleans(), st.lists(moves, min_size=20, max_size=40))
def test_whatever_the_player_does_the_recording_ends_in_the_frame_that_they_saw(is_replay, moves):
    with tempfile.TemporaryDirectory() as name:
        recording = Path(name, "run.txt")
        player = Player(Path(name), parse_script(RECORDING) if is_replay else None, recording)
        with player.session:
            for move in moves:
                match move:
                    case bool():
                        player.controls.wants_rewind = move
                    case int():
                        player.wait(move)
                    case str():
                        player.press(move)
                    case (x, y) if player.controls.pointed_at:
                        player.click(x, y)
        again = Player(Path(name), parse_script(recording.read_text()))
        with again.session:
            while not again.session.finished:
                again.session.tick()
            finish(again.session.work())
        assert again.session.frame() == player.session.frame()


def test_controls_lists_the_games_actions_and_gives_one_another_key(retro_golden):
    cartridge = Cartridge("Jumper", Scene, actions={"space": "Jump", "left": "Walk to the left", "mouse left": "Fire"})
    settings = Settings()
    page = ControlsPage(SimpleNamespace(cartridge=cartridge, owner="jumper"), settings, None)
    for key in ("down", "down", "down", "enter", "j", "enter", "k", "down", "enter", "a"):
        page.handle(KeyDown(key))
    assert settings.keys == {"jumper": {"k": "space", "a": "left"}}
    retro_golden(page.sign().rgba[..., :3], "menu/controls-with-actions")
    for key in ("enter", "left"):
        page.handle(KeyDown(key))
    assert settings.keys == {"jumper": {"k": "space"}}


@pytest.mark.parametrize(("mode", "words"), [("vga", "640x480, 16 colours."), ("amiga-ham", "320x256, 4096 colours.")])
def test_the_menu_counts_a_modes_colours_as_the_launcher_does(mode, words):
    playable = SimpleNamespace(cartridge=tangle, game=None, friends=None, mode=mode)
    rows = MainMenu(playable, Settings(), lambda: None, print).rows()
    assert rows[1].note.startswith(words)


def test_help_leaves_out_what_a_changed_key_used_to_do():
    cartridges = (Cartridge("It", Scene, controls=controls) for controls in ({"Space": "Jump"}, {}))
    assert np.array_equal(*(help_page(cartridge, {"space": "enter"}).rgba for cartridge in cartridges))
