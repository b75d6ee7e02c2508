"""The sound kernels: a DMA channel that turns bytes into steps of voltage, and the sum of the steps.

A step is added as the differences between neighbouring frames of its filtered, band-limited shape. So the work goes
by the byte played, not by the frame, and nothing aliases. All is in integers, and the same on every run.
"""

from typing import Annotated

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from retro.native.language import inlined, kernel
from retro.native.parameters import Array

Memory = Annotated[NDArray[np.int8], Array(np.int8, 1)]
Steps = Annotated[NDArray[np.int32], Array(np.int32, 2)]
State = Annotated[NDArray[np.int64], Array(np.int64, 1)]
Frames = Annotated[NDArray[np.int16], Array(np.int16, 2)]

_LONGEST = 1 << 61  # so that no sum of times overflows


@inlined
def _add_step(steps: Steps, line: int, shapes: Steps, time: int, height: int) -> None:
    frame, phase = uint64(time >> 32), uint64((time & 0xFFFFFFFF) * len(shapes) >> 32)
    for tap in range(uint64(shapes.shape[1])):
        steps[uint64(line), frame + tap] += shapes[phase, tap] * height


@kernel
def run_channel(
    steps: Steps,
    line: int,
    shapes: Steps,
    memory: Memory,
    counters: State,
    location: int,
    length: int,
    interval: int,
    volume: int,
    first: int,
    last: int,
) -> None:
    """Plays from frame `first` up to `last`. Times, and the `interval` between bytes, are frames times 2 ** 32."""
    room = steps.shape[1] - shapes.shape[1]
    if not (0 <= line < len(steps) and 0 <= first <= room and len(shapes) and len(counters) >= 6):
        return
    pointer, block_end, blocks, countdown = counters[0], counters[1], counters[2], counters[3]
    byte, level = counters[4], counters[5]
    if byte * volume != level:
        _add_step(steps, line, shapes, first << 32, byte * volume - level)
        level = byte * volume
    time, end = (first << 32) + min(max(countdown, 0), _LONGEST), max(min(last, room), 0) << 32
    while block_end and time < end and 0 < interval <= _LONGEST:
        if pointer == block_end and blocks:
            pointer, block_end, blocks = location, location + length, blocks - 1
        if pointer == block_end or not 0 <= pointer < len(memory):
            byte = block_end = 0
        else:
            byte = memory[pointer]
            pointer += 1
        if byte * volume != level:
            _add_step(steps, line, shapes, time, byte * volume - level)
            level = byte * volume
        time += interval
    counters[0], counters[1], counters[2], counters[3] = pointer, block_end, blocks, max(time - end, 0)
    counters[4], counters[5] = byte, level


@kernel
def sum_steps(frames: Frames, steps: Steps, sums: State, taps: int, leak: int, gain: int) -> None:
    """Fills `frames` from the lines left, right and speaker, and keeps the `taps` steps that reach beyond them.

    The speaker's level loses `leak` / 2 ** 20 of itself each frame. A frame is its level times `gain` / 2 ** 24.
    """
    if not (len(steps) == len(sums) == 3 and frames.shape[1] == 2 and 0 <= taps <= steps.shape[1] - len(frames)):
        return
    left, right, speaker = sums[0], sums[1], sums[2]
    count = uint64(len(frames))
    for frame in range(count):
        left += steps[0, frame]
        right += steps[1, frame]
        speaker += steps[2, frame] - (speaker * leak >> 20)
        frames[frame, 0] = min(max((left + speaker) * gain + (1 << 23) >> 24, -32768), 32767)
        frames[frame, 1] = min(max((right + speaker) * gain + (1 << 23) >> 24, -32768), 32767)
    sums[0], sums[1], sums[2] = left, right, speaker
    reach = uint64(taps)
    for line in range(uint64(3)):
        for frame in range(reach):
            steps[line, frame] = steps[line, count + frame]
        for frame in range(count):
            steps[line, reach + frame] = 0
