"""Saves, loads and rewinds, on a run with no files."""

import dataclasses
import importlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from retro import MODES, Cartridge, KeyDown, KeyUp, MouseMove, Playthrough, Scene, Screen
from retro.errors import ReplayError
from retro.machine.console import Ports
from retro.machine.loading import Loaded, open_named
from retro.machine.machine import finish
from retro.replay.commands import Load, Rewind, Save
from retro.replay.recent_frames import REWIND_SECONDS, RecentFrames
from retro.replay.script import parse_script
from retro.replay.slots import Slot
from retro.replay.timeline import Timeline
from retro.video.screen import freeze
from tests.replay.tangle import cartridge as tangle


def start(cartridge=tangle, script=None, **ports):
    lines = []
    run = Timeline(
        Loaded("it", cartridge), mode=cartridge.mode, seed=3, ports=Ports(**ports), record=lines.append, script=script
    )
    finish(run.start())
    return run, lines


def picture(run):
    return run.machine.draw().rgb()


events = st.sampled_from([KeyDown("a"), KeyUp("a"), KeyDown("l"), KeyDown("other", "é"), MouseMove(0.25, 1 / 3)])
steps = st.one_of(
    st.tuples(st.lists(events, max_size=3), st.sampled_from([1, 7, 40, 1100])),
    st.builds(Save, st.sampled_from("12")),
    st.builds(Load, st.sampled_from("12")),
    st.builds(Rewind, st.sampled_from([0, 1, 30, 1024, 1700, 10**9])),
)


@settings(max_examples=40)
@given(st.lists(steps, max_size=14))
def test_any_mixture_ends_in_the_frame_of_the_straight_game_and_its_recording_plays_back(steps):
    (run, lines), path, slots = start(), [], {}
    for step in steps:
        match step:
            case Load(slot) if slot not in slots:
                continue
            case Save(slot):
                slots[slot] = list(path)
            case Load(slot):
                path = list(slots[slot])
            case Rewind(ticks):
                path = path[: max(len(path) - ticks, 0)]
            case (events, ticks):
                for tick in [events, *[[]] * (ticks - 1)]:
                    run.tick(tick)
                    path.append(tick)
                finish(run.catch_up())
                continue
        finish(run.perform(step))
    straight, _ = start()
    for tick in path:
        straight.tick(tick)
    playback, _ = start(script=parse_script("\n".join(lines)))
    for _ in range(run.ticks):
        playback.tick()
    finish(playback.obey_script())
    assert np.array_equal(picture(run), picture(straight))
    assert np.array_equal(picture(playback), picture(straight))


@pytest.mark.parametrize("name", ["arcade-darts", "darts30", "vgabomb"])
def test_our_own_games_come_back_exactly(name, tmp_path):
    straight = importlib.import_module(f"tests.games.{name.replace('-', '_')}.whole_game").play_whole_game(seed=1)
    script, game = parse_script(straight.script()), Playthrough(open_named(name).cartridge, seed=1, data_dir=tmp_path)
    halfway = next(tick for tick in range(script.length // 2, script.length) if tick not in script.events)
    for tick in range(script.length):
        if tick == halfway:
            game.play("0 save 1\n0 rewind 150\n30 load 1\n40 rewind 10")
            break
        game.tick(*script.events.get(tick, ()))
    assert (game.console.tick, game.console.counts) == (halfway + 1, False)


def test_replayed_ticks_make_no_sound_log_or_save(tmp_path):
    game = Playthrough(tangle, data_dir=tmp_path)
    game.play("3 key w\n10 save 1\n20 rewind 5\n30 load 1\n40 end")
    assert (len(game.sounds), len(game.logged("win")), game.scene.wins) == (1, 1, 1)
    assert '"data": 1' in (tmp_path / "wins.json").read_text()


@pytest.mark.parametrize(("way_back", "timeline"), [("rewind 8", "rewound"), ("load 1", "loaded")])
def test_a_game_that_went_back_does_not_count_and_saves_on_top_of_what_is_stored_now(tmp_path, way_back, timeline):
    game = Playthrough(tangle, data_dir=tmp_path)
    game.play(f"0 key t\n2 save 1\n5 key w\n10 {way_back}\n13 key w\n14 key w\n15 key t")
    assert (game.scene.wins, '"data": 3' in (tmp_path / "wins.json").read_text()) == (3, True)
    assert [(line["timeline"], line["counts"]) for line in game.logged("timeline")] == [
        ("straight", True),
        (timeline, False),
    ]


def test_a_restarted_game_counts_again(tmp_path):
    game = Playthrough(tangle, data_dir=tmp_path)
    game.play("5 rewind 2\n6 key w\n7 restart 9\n8 key w")
    assert (game.console.tick, game.console.counts) == (2, True)
    assert '"data": 2' in (tmp_path / "wins.json").read_text()


def test_a_cartridge_that_acts_on_its_timeline_still_replays_the_same():
    class Asker(Scene):
        spent = 0

        def advance(self):
            self.spent += not self.console.counts

    game = Playthrough(Cartridge("Asker", Asker))
    game.play("10 rewind 5\n20 save 1\n30 load 1\n31 end")
    assert game.scene.spent == 11


def test_a_rewind_replays_only_half_a_minute_however_long_the_game():
    played = []

    class Counted(Scene):
        def advance(self):
            played.append(self.console.tick)

    def replayed_by(rewind):
        played.clear()
        finish(run.perform(rewind))
        return len(played)

    run, _ = start(Cartridge("Counted", Counted))
    for _ in range(10_000):
        run.tick()
    finish(run.catch_up())
    for times_running in (1, 2):
        assert all(replayed_by(Rewind(100)) < 2 * (REWIND_SECONDS + 3) * 60 for _ in range(times_running))
        finish(run.catch_up())
    assert replayed_by(Rewind(30 * 60)) < (REWIND_SECONDS + 8) * 60


def test_a_cartridge_that_does_not_play_the_same_again_loses_only_the_rewind():
    started = []

    class Fickle(Scene):
        def advance(self):
            assert started[0] is self

    fickle = dataclasses.replace(tangle, start=lambda console: started.append(Fickle(console)) or started[-1])
    run, _ = start(fickle)
    for _ in range(2000):
        run.tick()
    finish(run.catch_up())
    with pytest.raises(ReplayError, match="does not play the same again: at tick 0"):
        finish(run.perform(Rewind(5)))
    run.tick()
    assert (run.machine.console.tick, run.machine.console.counts) == (2001, True)


def test_a_slot_of_format_1_loads_for_good():
    """The file stays as it is."""
    slot = Slot.from_json(Path(__file__).with_name("slot_format_1.json").read_text(encoding="utf-8"), "it")
    run = Timeline(Loaded("it", tangle), mode=slot.mode, seed=0, ports=Ports(), record=lambda line: None)
    finish(run.start(("resume", slot)))
    assert (run.machine.scene.state, run.machine.scene.wins, run.machine.console.timeline) == (3878918198, 2, "rewound")


def noise(mode, seed, rows):
    screen = Screen(mode)
    screen.pixels[:rows] = np.random.default_rng(seed).integers(0, 2, screen.pixels[:rows].shape)
    return freeze(screen)


@given(st.lists(st.tuples(st.integers(-40, 40), st.sampled_from(["vga256", "hercules"]), st.integers(0, 200))))
@settings(max_examples=20)
def test_recent_frames_come_back_as_they_were_in_any_order(moves):
    recent, shown, tick = RecentFrames(60), {}, 1000
    for seed, (step, mode, rows) in enumerate(moves):
        tick += step
        shown.setdefault(tick, []).append(noise(mode, seed, rows))
        recent.add(tick, shown[tick][-1])
        kept, frame = recent.at(tick - rows)
        assert kept <= tick
        assert frame in shown[kept]


def test_recent_frames_reach_half_a_minute_back_in_bounded_memory_when_everything_moves():
    mode = max(MODES.values(), key=lambda mode: mode.width * mode.height)
    recent, frames = RecentFrames(60), [noise(mode.name, seed, mode.height) for seed in range(7)]
    for tick in range(3000):
        recent.add(tick, frames[tick % 7])
    assert 3000 - recent.oldest >= 30 * 60
    assert sum(step.flips.nbytes + step.blocks.nbytes for step in recent._steps) < 36 << 20
