"""Saves, assisted games and the games that wait to be continued, in sessions as a window has them."""

import contextlib
import itertools
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from games.darts30 import cartridge as darts30
from games.vgabomb import cartridge as vgabomb
from retro import KeyDown, KeyUp, Playthrough
from retro.cli.options import Options
from retro.errors import CartridgeError, InputError
from retro.host.run_files import Outputs
from retro.host.session import Session, run_headless
from retro.machine.loading import Loaded
from retro.machine.machine import finish
from retro.replay.commands import Load, Rewind, Save
from retro.replay.places import waiting
from retro.replay.script import parse_script
from tests.replay.league import cartridge as league
from tests.replay.tangle import cartridge as tangle


class Window(Session):
    """Leaving its `with` block closes it."""

    def __init__(self, data_dir, cartridge=league, record=None, **flags):
        self.notices = []
        super().__init__(
            Options(Outputs(record), data_dir=data_dir, **flags).plan(Loaded("it", cartridge)), self.notices.append
        )
        finish(self.load())

    def press(self, *keys):
        for key, _, char in (key.partition(" ") for key in keys):
            self.shown(self.frame())
            self.tick([KeyDown(key, char), KeyUp(key)])

    def rest(self, seconds):
        for _ in range(seconds * self.cartridge.tick_rate):
            self.tick()
            self.use_idle_time(0)

    def open_menu(self):
        self.pause(True)
        self.pause(False)

    def do(self, command):
        self.request(command)
        finish(self.work())

    def kill(self):
        with self._files.closing():
            pass

    @property
    def scene(self):
        return self.timeline.machine.scene


def stored(data_dir, name):
    path = data_dir / f"saves/it/{name}.json"
    return json.loads(path.read_text())["data"] if path.exists() else []


def titles(window):
    return [slot.title for slot in waiting(window.slots).values()]


steps = st.one_of(
    st.sampled_from([*"nnnmmwww", "escape", "q", "close", "close", "kill", "restart", "continue", "second window"]),
    st.just("pause"),
    st.builds(Save, st.sampled_from("12")),
    st.builds(Load, st.sampled_from("12")),
    st.builds(Rewind, st.integers(1, 6)),
)


@settings(max_examples=50)
@given(st.lists(steps, min_size=10, max_size=40))
def test_whatever_the_player_does_no_progress_is_lost_and_no_record_is_entered_twice(steps):
    with tempfile.TemporaryDirectory() as name, contextlib.ExitStack() as others:
        folder, names, shown_as_won, told = Path(name), map(str, itertools.count()), set(), []
        window, other = Window(folder), None
        for step in steps:
            if step == "second window":
                window, other = other or Window(folder, resume=bool(titles(window))), window
            elif step == "pause":
                window.open_menu()
            elif step == "restart":
                window.restart()
                finish(window.work())
            elif step == "continue" and titles(window):
                window.do(Load(list(waiting(window.slots))[-1]))
            elif not isinstance(step, str):
                window.do(step)
            elif step not in ("close", "kill"):
                window.press(f"{step} {next(names)}")
            shown_as_won |= {*window.scene.progress.value}
            told += window.notices
            if step in ("close", "kill") or window.finished:
                window.kill() if step == "kill" else window.__exit__(None, None, None)
                window = Window(folder, resume=bool(titles(window)))
        for each in filter(None, (window, other)):
            others.enter_context(each)
        records = stored(folder, "records")
        assert shown_as_won <= {*stored(folder, "progress")}
        assert len(records) == len({*records})
        assert not [notice for notice in told if "the same again" in notice]


def test_going_back_marks_only_the_game_in_progress_and_says_so_at_once(data_dir):
    game = Playthrough(league, data_dir=data_dir / "saves/it")
    game.do("rewind 1", 'key n "a"', "key w", 'key n "b"', "key m", "rewind 1")
    assert game.notices == ["This game was rewound. It will not enter the records; the next game will."]
    game.do("key w", 'key n "c"', "key w")
    assert (stored(data_dir, "progress"), stored(data_dir, "records")) == (["a", "b", "c"], ["a", "c"])


def test_a_change_that_the_disk_refused_is_saved_once_though_a_rewind_replays_it(data_dir):
    obstacle = data_dir / "saves/it/records.json.new"
    obstacle.mkdir(parents=True)
    with Window(data_dir) as window:
        window.press("n a", "w", "m", "m")
        window.do(Rewind(1))
        obstacle.rmdir()
        window.press("n b", "w")
        window.do(Rewind(2))
        obstacle.mkdir()
        window.press("n c", "w")
    assert stored(data_dir, "records") == ["a", "b"]
    assert [notice.partition(":")[0] for notice in window.notices if "records" in notice.partition(":")[0]] == [
        "records not saved",
        "records not saved",
        "the latest changes to records are lost",
    ]


@pytest.mark.parametrize("way_out", [[], ["q"], ["escape"], ["c"], ["n b", "w"]], ids=str)
def test_an_unfinished_game_can_be_continued_and_counts_once(data_dir, way_out):
    with contextlib.suppress(CartridgeError), Window(data_dir) as window:
        window.press("n a", "m", "m")
        moves = window.scene.moves
        window.press(*way_out)
    with Window(data_dir, resume=True) as window:
        assert (window.scene.game, window.scene.moves, window.notices) == ("a", moves, [])
        window.press("w")
    assert (stored(data_dir, "records").count("a"), titles(window)) == (1, [])


def test_no_place_is_kept_outside_a_game_nor_for_one_that_was_left_untouched(data_dir):
    with Window(data_dir) as window:
        window.press("m", "n a", "n b", "escape", "n c", "w", "m")
    assert titles(window) == []


def test_a_new_game_a_restart_and_a_load_each_keep_the_game_before(data_dir):
    with Window(data_dir) as window:
        window.press("n a")
        window.do(Save("1"))
    with Window(data_dir) as window:
        window.press("n b")
        window.restart()
        finish(window.work())
        window.press("n c")
        for _ in range(12):
            window.do(Load("1"))
    assert titles(window) == ["a"] * 6 + ["c", "b", "a"], "assisted games make way first"


def test_the_oldest_of_nine_can_be_continued_over_a_game_in_progress(data_dir):
    with Window(data_dir) as window:
        for name in "abcdefghij":
            window.press(f"n {name}", "m")
        window.do(Load(list(waiting(window.slots))[-1]))
        window.press("w")
    assert (stored(data_dir, "records"), titles(window)) == (["a"], [*"jihgfedc"])


@pytest.mark.parametrize("script", [None, "0 key w", "version 3\n0 key w\n1 save 1"])
def test_a_run_without_a_window_leaves_the_waiting_game(data_dir, script):
    with Window(data_dir) as window:
        window.press("n a")
    options = Options(Outputs(), data_dir=data_dir, resume=True, headless=True, ticks=5)
    run_headless(options.plan(Loaded("it", league), script and parse_script(script)), print)
    with Window(data_dir, resume=True) as window:
        window.press("w")
    assert (stored(data_dir, "records"), window.slots.path("1").exists()) == (["a"], False)


def test_after_a_kill_a_continued_game_is_still_there_but_does_not_count(data_dir):
    with Window(data_dir) as window:
        window.press("n a")
    window = Window(data_dir, resume=True)
    window.press("m")
    window.kill()
    with Window(data_dir, resume=True) as window:
        assert (window.scene.game, window.status.counts, len(window.notices)) == ("a", False, 1)


@pytest.mark.parametrize(
    ("steps", "counts"), [("rest", False), ("pause", True), ("rest pause", True), ("pause x", False)]
)
def test_a_new_game_outlasts_a_kill_and_counts_only_if_it_was_paused(data_dir, steps, counts):
    window = Window(data_dir)
    window.press("n a", "m", "m")
    for step in steps.split():
        {"rest": lambda: window.rest(11), "pause": window.open_menu, "x": lambda: window.press("x")}[step]()
    assert window.waiting_games() == {}, "the menu does not offer the game in hand"
    window.kill()
    with Window(data_dir, resume=True) as again:
        assert (again.scene.game, again.scene.moves, again.status.counts) == ("a", window.scene.moves, counts)


def test_a_game_that_an_undo_has_brought_back_is_kept_if_the_next_key_leaves_it(data_dir):
    with Window(data_dir, vgabomb, mode="cga1") as window:
        window.press("c", "enter", "enter", "enter")
        fought_in = window.scene
        window.press("f1")
        assert window.scene is not fought_in
        window.press("escape")
        assert window.scene is fought_in
        window.press("escape")
    assert titles(window) == ["Campaign: First Blood"]


def test_a_game_that_is_left_straight_after_a_rewind_can_be_continued(data_dir):
    with Window(data_dir) as window:
        window.press("n a")
        for _ in range(2):
            window.rest(1)
            window.press("m")
        window.do(Rewind(1))
        window.tick([KeyDown("q")])
    with Window(data_dir, resume=True) as window:
        assert window.scene.game == "a"


def test_a_game_that_saves_itself_waits_only_until_it_is_played_on(data_dir):
    with Window(data_dir) as window:
        window.press("s a", "m")
        window.rest(11)
        assert titles(window) == []
        window.open_menu()
        assert titles(window) == ["a"]
        window.press("m")
        assert titles(window) == []
    with Window(data_dir, resume=True) as window:
        window.press("m")
        assert (titles(window), window.status.counts) == ([], True)
    assert titles(window) == ["a"]


def test_a_game_that_is_taken_up_from_the_cartridges_own_save_stops_waiting(data_dir):
    for keys in (["s a", "m"], ["s b", "m"], ["s a", "w"]):
        with Window(data_dir) as window:
            window.press(*keys)
    assert titles(window) == ["b"]


@pytest.mark.parametrize(("key", "notices"), [("escape", 1), ("f10", 0)])
def test_the_way_back_to_a_game_is_not_pointed_out_to_a_player_who_is_quitting(data_dir, key, notices):
    with Window(data_dir) as window:
        window.press("n a", "m", key)
    assert (titles(window), len(window.notices)) == (["a"], notices)


def test_a_copy_waits_while_a_key_is_held_but_not_for_ever(data_dir):
    with Window(data_dir) as window:
        window.press("n a")
        window.tick([KeyDown("m")])
        window.rest(59)
        assert titles(window) == []
        window.rest(1)
        assert titles(window) == ["a"]


def test_copies_leave_a_game_counting_and_go_when_it_ends(data_dir):
    with Window(data_dir) as window:
        window.press("n a", "m")
        window.open_menu()
        window.press("m")
    with Window(data_dir, resume=True) as window:
        window.rest(11)
        window.open_menu()
        assert [slot.counts for slot in waiting(window.slots).values()] == [True], "nothing has been pressed"
        window.press("m")
        window.rest(11)
        window.press("w")
    assert (stored(data_dir, "records"), titles(window)) == (["a"], [])


def test_a_place_that_is_kept_in_mid_game_is_replaced_by_the_next(data_dir):
    window = Window(data_dir)
    for key in ("n a", "m", "m"):
        window.press(key)
        window.keep_place()
    window.kill()
    assert [(slot.ticks, slot.counts) for slot in waiting(window.slots).values()] == [(3, True)]


def test_a_cartridge_that_never_marks_its_games_is_kept_from_its_first_press_until_it_quits(data_dir):
    for keys in ("", "a", ""):
        with Window(data_dir, tangle) as window:
            window.tick()
            window.press(*keys)
    with Window(data_dir, tangle, resume=True) as window:
        assert (window.position, len(titles(window))) == (2, 1)
        window.press("q")
    with pytest.raises(InputError, match="no game is waiting"):
        Window(data_dir, tangle, resume=True)


def test_a_key_that_is_still_down_after_a_rewind_makes_no_event_and_the_others_are_let_go(data_dir):
    with Window(data_dir, tangle) as window:
        window.tick([KeyDown("a"), KeyDown("b")])
        window.press("c", "c")
        window.do(Rewind(1))
        window.tick([KeyDown("a")])
        assert window.timeline.machine.inputs.keys == {"a": (0, "")}


def test_a_game_that_is_continued_in_mid_swing_throws_no_dart_by_itself(data_dir):
    with Window(data_dir, darts30, mode="cga1") as window:
        window.press("enter", "enter", "3 3", "enter", "1 1", "enter", "enter", "space")
        assert window.scene.play.delivery.swing
        window.press("q q")
    with Window(data_dir, darts30, resume=True) as window:
        window.rest(5)
        assert (window.scene.play.delivery.player.seat, window.scene.play.delivery.is_aim_fixed) == (0, False)


def test_a_recording_of_leaving_and_continuing_plays_back(data_dir, tmp_path):
    with Window(data_dir, record=(tmp_path / "run.txt")) as window:
        window.press("n a", "m", "escape", "n b", "w")
        window.do(Load("resume"))
        window.press("w")
    script = parse_script((tmp_path / "run.txt").read_text())
    with Session(Options(Outputs(), data_dir=data_dir).plan(Loaded("it", league), script), pytest.fail) as again:
        finish(again.load())
        while not again.finished:
            again.tick()
        assert again.timeline.machine.scene.records.value == ["b", "a"]


@pytest.mark.parametrize(("version", "wins"), [(2, [1, 1, 2, 2]), (3, [1, 2, 3, 4])])
def test_a_recording_of_format_2_takes_its_saves_back_in_time_as_its_release_did(data_dir, version, wins):
    lines = f"version {version}\n5 key w\n6 rewind 3\n7 key w\n8 key w\n9 restart 1\n10 key w\n11 end"
    plan, seen = Options(Outputs(), data_dir=data_dir).plan(Loaded("it", tangle), parse_script(lines)), []
    with Session(plan, pytest.fail) as session:
        finish(session.load())
        for tick in range(11):
            session.tick()
            seen += [session.timeline.machine.scene.wins] * (tick in (5, 7, 8, 10))
    assert seen == wins
