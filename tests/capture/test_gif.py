import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

from retro import Screen
from retro.capture.captures import Captures
from retro.capture.gif import GifWriter
from retro.video.screen.chipset import freeze


def film(frames, tick_rate):
    writer = GifWriter(file := io.BytesIO())
    for frame in frames:
        writer.tick(lambda frame=frame: frame, tick_rate)
    writer.finish(frames[-1])
    pictures = ImageSequence.Iterator(Image.open(file))
    return [(np.array(picture.convert("RGB")), picture.info["duration"]) for picture in pictures]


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


def test_captures_make_their_folder_and_never_overwrite(tmp_path):
    notices = []
    captures = Captures(tmp_path / "new" / "captures", notices.append)
    for _ in range(2):
        captures.screenshot("Darts 3.0/x", moving("ega", 1)[0])
    assert sorted(notices) == sorted(f"saved {path}" for path in tmp_path.glob("new/captures/darts-3-0-x-*.png"))
    assert len(set(notices)) == 2


def test_a_failed_capture_is_only_a_notice(tmp_path):
    (tmp_path / "file").touch()
    notices = []
    captures = Captures(tmp_path / "file" / "captures", notices.append)
    captures.screenshot("Game", moving("ega", 1)[0])
    captures.start_gif("Game")
    assert [notice.startswith("cannot write ") for notice in notices] == [True, True]
    assert not captures.is_filming
