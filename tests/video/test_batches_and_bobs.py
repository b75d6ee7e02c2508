from dataclasses import replace

import numpy as np
import pytest

from retro import MODES, Screen
from retro.video.modes import FIRST_TEN
from tests.video.calls import PICTURE

in_every_mode = pytest.mark.parametrize("mode", MODES)
with_sixteen_colors = pytest.mark.parametrize("mode", FIRST_TEN)


def styled(mode):
    screen = Screen(mode)
    screen.setviewport(20, 10, 250, 150, 1)
    screen.setlinestyle(2, 0, 3)
    screen.setfillstyle(7, 5)
    screen.setwritemode(1)
    return screen


@in_every_mode
def test_batches_equal_single_calls(mode):
    chance = np.random.default_rng(1)
    rows, colors, bob = chance.integers(-60, 300, (40, 4)), chance.integers(0, 999, 40), chance.integers(0, 4, (9, 43))
    batch, single = styled(mode), styled(mode)
    batch.bars(rows, colors)
    batch.bars(rows // 5)
    batch.lines(rows, colors)
    batch.lines(rows // 2)
    batch.putbobs(rows[:, 2:], bob, 2)
    batch.putpixels(rows[:, 0], rows[:, 1], colors)
    batch.putpixels(7, rows[:, 1], 3)

    for row, color in [*zip(rows, colors, strict=True), *((row, 5) for row in rows // 5)]:
        single.setfillstyle(7, color)
        single.bar(*row)
    for row, color in [*zip(rows, colors, strict=True), *((row, 15) for row in rows // 2)]:
        single.setcolor(color)
        single.line(*row)
    for place in rows[:, 2:]:
        single.putbob(*place, bob, 2)
    for dot in [*zip(rows[:, 0], rows[:, 1], colors, strict=True), *((7, y, 3) for y in rows[:, 1])]:
        single.putpixel(*dot)
    assert np.array_equal(batch.pixels, single.pixels)


@pytest.mark.parametrize(("x", "y", "width"), [(5, 5, 1), (-9, -3, 50), (200, 135, 77)])
@in_every_mode
def test_a_bob_is_its_opaque_pixels_clipped(mode, x, y, width):
    bob = np.random.default_rng(2).integers(0, 4, (11, width)) * 85
    whole, by_dots = styled(mode), styled(mode)
    whole.pixels = by_dots.pixels = 9
    whole.putbob(x, y, bob, 85)
    for row, column in np.argwhere(bob != 85):
        by_dots.putpixel(x + column, y + row, bob[row, column])
    assert np.array_equal(whole.pixels, by_dots.pixels)


@in_every_mode
def test_the_screen_itself_can_be_a_bob(mode):
    screen = Screen(mode)
    screen.line(0, 0, 9, 0)
    screen.putbob(0, 1, screen.pixels)
    assert np.count_nonzero(screen.pixels) == 20


@with_sixteen_colors
def test_a_picture_is_masked_clipped_and_drawn_in_the_screen_s_colours(mode):
    screen = styled(mode)
    colors = screen.getcolors()
    screen.drawpicture(-2, -2, replace(PICTURE, mask=PICTURE.pixels == 1))
    screen.drawpicture(999, 0, PICTURE)
    assert np.argwhere(screen.pixels).tolist() == [[10 + i, 20 + i] for i in range(7)]
    assert screen.rgb()[10, 20].tolist() == [255, 255, 85]
    assert np.array_equal(screen.getcolors(), colors)


@in_every_mode
def test_a_picture_can_bring_its_own_colours(mode):
    picture = replace(PICTURE, palette=np.uint8([[0, 85, 170], [255, 170, 0]]))
    screen = Screen(mode)
    screen.drawpicture(3, 4, picture, own_colors=True)
    assert np.array_equal(screen.rgb()[4:13, 3:12], picture.fit(mode).rgb())


@with_sixteen_colors
def test_a_ham_picture_keeps_its_colours_when_its_left_is_cut_off(mode):
    held = np.uint8([[32 + 10, *[16] * 8]])
    screen = Screen(mode)
    screen.drawpicture(-4, 0, replace(PICTURE, pixels=held, palette=screen.getcolors()[:16] * 0, encoding="ham"))
    assert screen.rgb()[0, :5].tolist() == [[170, 0, 0]] * 5
