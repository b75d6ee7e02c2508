"""Animated GIFs, written as they happen, so that memory does not grow with their length.

Each frame holds only the pixels that changed, with a colour table of its own. One that changes to more than 255
colours at once (HAM can) gets the commonest exactly and the nearest for the rest, which further frames put right
for as long as the picture stays.
"""

import contextlib
import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from retro import libraries
from retro.capture.outputs import Output
from retro.video.color_tables import Packed
from retro.video.gamut import Bytes, nearest_index
from retro.video.scanout import Image

# Delays are in hundredths of a second, and browsers stretch any below 2 to 10.
_SHORTEST_DELAY, _LONGEST_DELAY = 2, 0xFFFF
_TABLE_SIZE = 256
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_LEAVE_IN_PLACE = 1
_TRAILER = b";"


class GifFile:
    """On a disk it is a whole GIF after every frame, so even a killed run leaves one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._output = Output(path)
        self._seconds = 0.0
        self._ticks_to_skip = 0
        self._written_time = 0
        self._waiting: Image | None = None
        """The newest frame, which cannot be written until its delay is known."""
        self._shown: Packed | None = None

    def tick(self, frame: Callable[[], Image], tick_rate: int) -> None:
        """Call it after every tick. It asks for the frame only when it has a use for it."""
        if self._ticks_to_skip == 0:
            self._take(frame())
            self._ticks_to_skip = math.ceil(tick_rate * _SHORTEST_DELAY / 100)
        self._ticks_to_skip -= 1
        self._seconds += 1 / tick_rate

    def finish(self, last: Image | None = None) -> None:
        """Ends on that frame, and closes the file."""
        with contextlib.closing(self._output):
            if last is not None and last != self._waiting:
                self._seconds -= _SHORTEST_DELAY / 100
                self._take(last)
                self._seconds += _SHORTEST_DELAY / 100
            if self._waiting is not None:
                self._write(self._waiting)
            if not self._output.is_rewritable:
                self._output.write(_TRAILER)

    def _take(self, frame: Image) -> None:
        is_news = frame != self._waiting or self._delay() > _LONGEST_DELAY // 2
        if self._waiting is not None and is_news and self._delay() >= _SHORTEST_DELAY:
            self._write(self._waiting)
        self._waiting = frame

    def _delay(self) -> int:
        return round(self._seconds * 100) - self._written_time

    def _write(self, frame: Image) -> None:
        delay = left = max(self._delay(), _SHORTEST_DELAY)
        wanted = frame.rgba().view(np.uint32)[..., 0]
        shown, blocks = (np.zeros_like(wanted), _heading(wanted)) if self._shown is None else (self._shown, b"")
        wanted = _stretched(wanted, *shown.shape)
        if not blocks:
            self._shown = np.zeros_like(shown)  # if Ctrl+C stops this halfway, the next frame is written whole
        while left:
            patch = _patch(shown, wanted)
            share = left if patch.exact or left < 2 * _SHORTEST_DELAY else _SHORTEST_DELAY
            blocks += patch.encoded(share)
            left -= share
        self._append(blocks)
        self._shown, self._written_time = shown, self._written_time + delay

    def _append(self, blocks: bytes) -> None:
        with self._output.writing() as file:
            if self._output.is_rewritable and not file.closed:
                file.seek(0 if self._shown is None else file.seek(0, os.SEEK_END) - len(_TRAILER))
                blocks += _TRAILER
        self._output.write(blocks)


def _heading(pixels: Packed) -> bytes:
    return b"GIF89a" + np.array(pixels.shape[::-1], "<u2").tobytes() + b"\x70\x00\x00" + _LOOP_FOR_EVER


class _Patch(NamedTuple):
    pixels: Bytes
    palette: bytes
    corner: tuple[int, int]
    transparent: int | None
    exact: bool

    def encoded(self, delay: int) -> bytes:
        picture = libraries.Image.fromarray(self.pixels)
        picture.putpalette(self.palette)
        settings = {"duration": delay * 10, "disposal": _LEAVE_IN_PLACE, "transparency": self.transparent}
        return b"".join(libraries.GifImagePlugin.getdata(picture, self.corner, include_color_table=True, **settings))


def _patch(shown: Packed, wanted: Packed) -> _Patch:
    """Brings `shown` as near to `wanted` as one colour table can."""
    changed = wanted != shown
    rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
    area = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] if len(rows) else np.s_[0:1, 0:1]
    changed = changed[area]
    # One entry of the table means "as before", unless every pixel is new.
    room = _TABLE_SIZE if changed.all() else _TABLE_SIZE - 1
    colors, counts = np.unique(wanted[area][changed], return_counts=True)
    indices = np.searchsorted(colors, wanted[area][changed])
    if not (exact := len(colors) <= room):
        commonest = colors[np.argsort(-counts, kind="stable")[:room]]
        colors, indices = commonest, nearest_index(_guns(colors), _guns(commonest))[indices]
    shown[area][changed] = colors[indices]
    pixels = np.full(changed.shape, len(colors) % _TABLE_SIZE, np.uint8)
    pixels[changed] = indices
    palette = (_guns(colors).tobytes() + bytes(3))[: 3 * _TABLE_SIZE]
    corner = int(area[1].start), int(area[0].start)
    return _Patch(pixels, palette, corner, len(colors) if room < _TABLE_SIZE else None, exact)


def _guns(colors: Packed) -> np.ndarray:
    return colors.view(np.uint8).reshape(-1, 4)[:, :3]


def _stretched(pixels: Packed, height: int, width: int) -> Packed:
    """A GIF has one size, so frames after a change of mode take that of the first."""
    if pixels.shape == (height, width):
        return pixels
    rows, columns = np.arange(height) * pixels.shape[0] // height, np.arange(width) * pixels.shape[1] // width
    return np.asarray(pixels.take(rows, axis=0).take(columns, axis=1))
