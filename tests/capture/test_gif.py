import contextlib
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from retro import Screen
from retro.capture.gif import GifFile
from retro.capture.keys import CaptureKeys
from retro.video.screen import freeze


def read(path):
    with Image.open(path) as gif:
        return [(np.array(picture.convert("RGB")), picture.info["duration"]) for picture in ImageSequence.Iterator(gif)]


def film(frames, tick_rate):
    with tempfile.TemporaryDirectory() as folder:
        gif = GifFile(Path(folder, "film.gif"))
        for frame in frames:
            gif.tick(lambda frame=frame: frame, tick_rate)
        gif.finish(frames[-1])
        return read(gif.path)


def moving(mode, count):
    screen, frames = Screen(mode), []
    for tick in range(count):
        screen.setfillstyle(1 + tick % 11, tick)
        screen.setrgb4(3, tick, 5, 9)
        screen.bar(tick * 3, tick, tick * 3 + 40, 90)
        frames.append(freeze(screen))
    return frames


@pytest.mark.parametrize(("mode", "tick_rate", "count"), [("amiga", 50, 40), ("ega320", 60, 60), ("vga256", 60, 61)])
def test_colours_and_speed_are_true(mode, tick_rate, count):
    frames = moving(mode, count)
    pictures = film(frames, tick_rate)
    assert sum(delay for _, delay in pictures) == pytest.approx(1000 * count / tick_rate, abs=10)
    assert min(delay for _, delay in pictures) >= 20
    shown = {frame.rgba()[..., :3].tobytes() for frame in frames}
    assert all(picture.tobytes() in shown for picture, _ in pictures)
    assert np.array_equal(pictures[-1][0], frames[-1].rgba()[..., :3])


def test_a_still_picture_is_one_frame():
    assert [delay for _, delay in film(moving("amiga", 1) * 100, 50)] == [2000]


def test_all_256_colours_are_exact_at_once():
    screen = Screen("vga256")
    screen.setcolors([(i & 0xF0, i << 4 & 0xF0, 9) for i in range(256)])
    screen.pixels[:] = np.arange(320) % 256
    assert np.array_equal(film([freeze(screen)], 60)[0][0], screen.rgb())


def test_a_ham_picture_becomes_exact_within_a_few_frames():
    screen = Screen("amiga-ham")
    screen.pixels[:8] = np.random.default_rng(1).integers(16, 64, (8, 320))
    assert np.array_equal(film([freeze(screen)] * 12, 50)[-1][0], screen.rgb())


def test_a_change_of_mode_keeps_the_first_size():
    assert {picture.shape for picture, _ in film(moving("vga", 4) + moving("amiga", 4), 50)} == {(480, 640, 3)}


def test_the_file_is_whole_after_every_frame(tmp_path):
    gif, frames = GifFile(tmp_path / "film.gif"), moving("amiga", 5)
    for count, frame in enumerate(frames):
        gif.tick(lambda frame=frame: frame, 50)
        if count:
            assert gif.path.read_bytes().endswith(b"\0;")
            assert np.array_equal(read(gif.path)[-1][0], frames[count - 1].rgba()[..., :3])
    gif.finish()


@pytest.mark.parametrize("interrupted_tick", [1, 3])
def test_ctrl_c_on_any_line_leaves_the_right_last_frame(tmp_path, interrupted_tick):
    frames = moving("amiga", 5)

    def interrupt(frame, event, _):
        nonlocal lines_left
        if frame.f_code.co_filename != GifFile.tick.__code__.co_filename:
            return None
        lines_left -= event == "line"
        if lines_left < 0:
            raise KeyboardInterrupt
        return interrupt

    for line in range(1000):
        gif, lines_left, tracer = GifFile(tmp_path / "film.gif"), line, sys.gettrace()
        with contextlib.suppress(KeyboardInterrupt):
            for tick, frame in enumerate(frames[: interrupted_tick + 1]):
                sys.settrace(interrupt if tick == interrupted_tick else tracer)
                gif.tick(lambda frame=frame: frame, 50)
        sys.settrace(tracer)
        gif.finish(frames[0])
        assert np.array_equal(read(gif.path)[-1][0], frames[0].rgba()[..., :3])
        if lines_left >= 0:
            break
    assert line > 30


def test_captures_make_their_folder_and_never_overwrite(tmp_path):
    notices = []
    captures = CaptureKeys(tmp_path / "new" / "captures", notices.append)
    for _ in range(2):
        captures.screenshot("Darts 3.0/x", moving("ega", 1)[0])
    assert sorted(notices) == sorted(f"saved {path}" for path in tmp_path.glob("new/captures/darts-3-0-x-*.png"))
    assert len(set(notices)) == 2


def test_a_failed_capture_is_only_a_notice(tmp_path):
    (tmp_path / "file").touch()
    notices = []
    captures = CaptureKeys(tmp_path / "file" / "captures", notices.append)
    captures.screenshot("Game", moving("ega", 1)[0])
    captures.start_gif("Game")
    assert [notice.startswith("cannot write ") for notice in notices] == [True, True]
    assert not captures.is_recording_gif
