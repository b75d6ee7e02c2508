"""The kernels keep inside the arrays that they are given, whatever the numbers beside them say."""

import numpy as np
from hypothesis import given, settings, strategies as st

from retro.audio.output import SOUND

NUMBERS = st.integers(-3, 70) | st.sampled_from([1 << 31, 1 << 32, 1 << 40, (1 << 63) - 1, -(1 << 63)])
MARGIN = 4096


def fenced(shape, dtype):
    """An array of zeros, and the zeros on both sides of it."""
    whole = np.zeros(2 * MARGIN + int(np.prod(shape)), dtype)
    return whole[MARGIN:-MARGIN].reshape(shape), (whole[:MARGIN], whole[-MARGIN:])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(NUMBERS, min_size=10, max_size=10), st.sampled_from([-1, 0, 1 << 30, 1 << 33, (1 << 63) - 1]))
def test_a_channel_neither_reads_nor_writes_outside(numbers, interval):
    line, location, length, first, last, *counters = numbers
    steps, fences = fenced((3, 40), np.int32)
    memory, around = fenced(16, np.int8)
    around[0][:] = around[1][:] = 99
    memory[:] = np.arange(16)
    state = np.array([*counters[:4], 1, 0])
    shapes = np.ones((4, 8), np.int32)
    SOUND.load().run_channel(steps, line % 5 - 1, shapes, memory, state, location, length, interval, 64, first, last)
    assert not np.any(fences) and state[4] != 99


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 60), st.integers(1, 2), st.integers(1, 3), NUMBERS)
def test_the_sum_keeps_inside_its_frames_and_steps(count, sides, lines, taps):
    (frames, beside_frames), (steps, beside_steps) = fenced((count, sides), np.int16), fenced((lines, 40), np.int32)
    steps[:], beside_steps[1][:] = 1 << 20, 7
    SOUND.load().sum_steps(frames, steps, np.zeros(3, np.int64), taps, 0, 1024)
    assert not np.any(beside_frames) and not beside_steps[0].any() and (beside_steps[1] == 7).all()
