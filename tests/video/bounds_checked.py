"""Properties that mean most with numba's bounds checks on. test_limits.py runs them so, in a process of their own."""

import os
import tracemalloc
from contextlib import suppress
from itertools import chain

import numba
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from retro import MODES, Screen
from retro.native.language import kernels_of
from retro.native.parameters import Integer, Record, parameters
from retro.video.pen import Pen
from retro.video.raster import DRAWING, kernels
from retro.video.raster.simd import poke
from tests.video.calls import METHODS

EXAMPLES = int(os.environ.get("RETRO_EXAMPLES", "12"))
MOST_BYTES = 32 * 2**20
UNCLIPPED = {"putimage", "setviewport"}
EDGES = [-32768, -32767, -1, 0, 1, 199, 200, 319, 320, 479, 480, 639, 640, 32766, 32767]
shorts = st.one_of(st.integers(-40, 340), st.sampled_from(EDGES), st.integers(-32768, 32767))
numbers = st.one_of(shorts, st.integers(0, 4), st.sampled_from([32768, -(2**31), 2**63 - 1, -(2**63), 2**64, 10**30]))


def like(value):
    if isinstance(value, int):
        return numbers
    if isinstance(value, tuple):
        return st.tuples(*[shorts] * len(value))
    if value == [[1, 2]]:
        return st.tuples(st.integers(0, 70), st.integers(0, 70)).map(lambda shape: np.full(shape, 3))
    if isinstance(value, list):
        return st.lists(like(value[0]), min_size=len(value), max_size=len(value) * 3)
    return st.just(value) | st.text(max_size=20) if value == "Text" else st.just(value)


def test_the_checks_are_on():
    @numba.njit
    def overrun(pixels):
        poke(pixels, pixels.size, 0)

    with pytest.raises(IndexError):
        overrun(np.zeros((99, 8), np.uint8)[:8])  # roomy, so that this is harmless even if they are off


def unrelated_argument(kind, chance):
    """Of the right type, but with no regard for the sizes of the others."""
    if isinstance(kind, Record):
        pen = Pen(*chance.integers(-9, 70, len(Pen._fields_)).tolist())
        pen.left, pen.top, pen.origin_x, pen.origin_y = chance.integers(-9, 9, 4).tolist()
        pen.thick, pen.text_stroked, pen.text_in_python, pen.foreign_bits = chance.integers(0, 2), 0, 0, 0
        pen.text_across, pen.text_down, pen.text_direction = chance.integers(0, 3, 3).tolist()
        pen.text_horiz, pen.text_vert, pen.fill_color = 0, 2, chance.integers(0, 60)
        return pen
    if isinstance(kind, Integer):
        return int(chance.choice([-9, 0, 1, 1, 3, 4, 8, 40, 90]))
    shape = chance.choice([0, 1, 2, 2, 4, 6, 8, 8, 33, 257, 257], kind.dimensions)
    values = chance.integers(-2, 60, shape if shape.prod() < 2**18 else (1, 2, 256)).astype(kind.dtype)
    return values.tobytes() if kind.is_text else values


@pytest.mark.parametrize("kernel", kernels_of(chain(*DRAWING.files.values())), ids=lambda kernel: kernel.__name__)
def test_a_kernel_takes_no_size_on_trust(kernel):
    chance = np.random.default_rng(6)
    for _ in range(40 * EXAMPLES):
        getattr(kernels(), kernel.__name__)(*(unrelated_argument(each.kind, chance) for each in parameters(kernel)))


@pytest.mark.parametrize("method", [method for method in METHODS if METHODS[method]])
@settings(
    max_examples=EXAMPLES, deadline=None, database=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
@given(data=st.data(), mode=st.sampled_from(list(MODES)), corner=st.integers(0, 199), style=st.integers(0, 10))
def test_no_call_leaves_its_window(method, data, mode, corner, style):
    screen = Screen(mode)
    screen.setviewport(corner, corner, 319 - corner // 2, 199, 1)
    screen.setlinestyle(style % 4, 0, 3 * (style % 2))
    screen.setfillstyle(style + 1, 7)
    screen.settextstyle(style // 5, style % 2, style)
    page = screen.pixels
    with suppress(ValueError):
        getattr(screen, method)(**data.draw(st.fixed_dictionaries({k: like(v) for k, v in METHODS[method].items()})))
    screen.outtext("Ag")
    screen.rgba()
    assert page.max() <= screen.getmaxcolor()
    page[corner:200, corner : 320 - corner // 2] = 0
    assert method in UNCLIPPED or not page.any()


@pytest.mark.parametrize("mode", ["amiga-lace", "ega320"])
def test_extreme_shapes_stay_inside_and_take_little_memory(mode):
    screen, chance = Screen(mode), np.random.default_rng(4)
    screen.setviewport(8, 8, 300, 190, 1)
    tracemalloc.start()
    for thickness in (1, 3):
        screen.setlinestyle(0, 0, thickness)
        screen.lines(chance.choice(EDGES, (5000, 4)))
        screen.bars(chance.choice(EDGES, (500, 4)))
        for x, y, *radii in [(0, 0, 32767, 32767), (0, 32767, 0, 32767), (-32768, 9, 32767, 0), (9, 9, 32767, 999)]:
            screen.ellipse(x, y, -32768, 32767, *radii)
            screen.fillellipse(x, y, *radii)
            screen.sector(x, y, 0, 360, *radii)
    screen.fillpoly(chance.integers(-32768, 32768, (20_000, 2)))
    screen.celltext(-32768, -32768, "█" * 50_000, scale=(32767, 32767), background=1)
    screen.settextstyle(4, 0, 0)
    screen.setusercharsize(32767, 1, 32767, 1)
    screen.outtext("W" * 10_000)
    with pytest.raises(ValueError, match="larger than the screen"):
        screen.getimage(-32768, -32768, 32767, 32767)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < MOST_BYTES
    screen.clearviewport()
    assert not screen.pixels.any()


def mazes(height, width):
    """Walls that leave all else connected, but for the last."""
    ys, xs = np.mgrid[:height, :width]
    yield (xs % 2 == 0) & (ys % 2 == 0)
    yield (xs % 2 == 0) & (ys != np.where(xs % 4, 0, height - 1))
    yield (xs % 4 == ys % 2 * 2) & (ys % 2 == 0)
    yield np.random.default_rng(5).random(xs.shape) < 0.3


@pytest.mark.parametrize("mode", ["amiga-lace", "ega320"])
@pytest.mark.parametrize(("pattern", "color"), [(1, 2), (1, 0), (1, 1), (2, 2), (9, 1), (10, 2)])
def test_a_flood_ends_in_any_maze_and_keeps_its_walls(mode, pattern, color):
    screen = Screen(mode)
    screen.setfillstyle(pattern, color)
    for number, walls in enumerate(mazes(*screen.pixels.shape)):
        walls[1, 1] = False
        screen.pixels = np.where(walls, 1, 3)
        screen.floodfill(1, 1, 1)
        assert (screen.pixels[walls] == 1).all()
        if (pattern, color) == (1, 2) and number < 3:
            assert 3 not in screen.pixels[:, 1:-1]
