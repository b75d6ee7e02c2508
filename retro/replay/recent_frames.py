"""The pictures of the last half minute, to show while a game is being rewound.

Each is kept as the blocks in which it differs from the one before, exclusive-ored, so one step serves both ways. The
more of a picture changes, the longer the wait for the next: that holds the memory to a fixed budget.
"""

import bisect
from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.scanout import Frame

REWIND_SECONDS = 32
"""How far back a rewind is instant."""
_BUDGET_BYTES = 32 << 20
_MOST_A_SECOND = 10
_WORDS_A_BLOCK = 8
_BLOCK_BYTES = 8 * _WORDS_A_BLOCK


class _Step(NamedTuple):
    tick: int
    colors: Frame
    """The frame, less its indices."""
    size: int
    blocks: NDArray[np.intp]
    flips: NDArray[np.uint64]


class RecentFrames:
    def __init__(self, tick_rate: int) -> None:
        self._span = REWIND_SECONDS * tick_rate
        self._shortest_gap = max(tick_rate // _MOST_A_SECOND, 1)
        self._steps: deque[_Step] = deque()
        self._due = range(0)
        """The ticks at which no new picture is wanted."""
        self._place = -1
        self._pixels = np.zeros((0, _WORDS_A_BLOCK), np.uint64)
        """Those of the step at `_place`."""

    @property
    def oldest(self) -> int | None:
        return self._steps[0].tick if self._steps else None

    def reaches(self, tick: int) -> bool:
        return bool(self._steps) and self._steps[0].tick <= tick

    def add(self, tick: int, frame: Frame) -> None:
        """An earlier tick than the last one means that the later pictures never happened."""
        if tick in self._due:
            return
        self.forget_from(tick)
        size = len(frame.indices)
        padded = frame.indices.ljust(size + -size % _BLOCK_BYTES, b"\0")
        new = np.frombuffer(padded, np.uint64).reshape(-1, _WORDS_A_BLOCK)
        if len(new) > len(self._pixels):
            self._pixels = np.pad(self._pixels, ((0, len(new) - len(self._pixels)), (0, 0)))
        blocks = np.flatnonzero((new != self._pixels[: len(new)]).view(np.uint64))
        changed = new.take(blocks, axis=0)
        step = _Step(tick, frame._replace(indices=b""), size, blocks, changed ^ self._pixels.take(blocks, axis=0))
        self._pixels[blocks] = changed
        self._steps.append(step)
        while self._steps[0].tick < tick - self._span:
            self._steps.popleft()
        self._place = len(self._steps) - 1
        earned = (step.blocks.nbytes + step.flips.nbytes) * self._span // _BUDGET_BYTES
        self._due = range(tick, tick + max(self._shortest_gap, earned + 1))

    def forget_from(self, tick: int) -> None:
        self._move_to(bisect.bisect_left(self._steps, tick, key=lambda step: step.tick) - 1)
        while len(self._steps) > self._place + 1:
            self._steps.pop()
        self._due = range(0)

    def at(self, tick: float) -> tuple[int, Frame]:
        """The last picture that is no later than that, or else the oldest, with its own tick."""
        self._move_to(max(bisect.bisect_right(self._steps, tick, key=lambda step: step.tick) - 1, 0))
        step = self._steps[self._place]
        return step.tick, step.colors._replace(indices=self._pixels.reshape(-1).view(np.uint8)[: step.size].tobytes())

    def _move_to(self, place: int) -> None:
        first, last = sorted((self._place, place))
        for between in range(first + 1, last + 1):
            step = self._steps[between]
            self._pixels[step.blocks] ^= step.flips
        self._place = place
