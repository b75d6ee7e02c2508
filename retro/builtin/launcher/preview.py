"""A cartridge playing by itself on a second machine, shrunk to fit the launcher's monitor."""

import dataclasses
import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from retro.machine.cartridge import Cartridge
from retro.machine.console import Ports
from retro.machine.machine import Machine
from retro.video.gamut import Bytes
from retro.video.modes import find_mode
from retro.video.scanout import Frame
from retro.video.screen import freeze

SIZE = (320, 246)
"""Most modes keep every column or average two, so their patterns do not beat. An Amiga's picture is the tallest."""
COLORS = 192

_PREPARATION_STEPS_A_TICK = 4
_TICKS_A_PICTURE = 4


class Thumbnail(NamedTuple):
    indices: Bytes
    palette: Bytes


def _shrink(frame: Frame) -> Thumbnail:
    """In numpy alone, since a browser has no Pillow."""
    rgba = frame.rgba()
    for axis, length in enumerate((round(SIZE[0] / frame.mode.picture_aspect), SIZE[0])):
        rgba = _averaged(rgba, axis, length)
    cells = (rgba.view(np.uint32)[..., 0] & 0xF0F0F0) >> 4
    cells = (cells & 0xF | cells >> 4 & 0xF0 | cells >> 8 & 0xF00).astype(np.intp)  # four bits a gun
    counts = np.bincount(cells.ravel())
    used = np.flatnonzero(counts)
    used = used[np.argsort(-counts[used], kind="stable")]
    example = np.zeros(len(counts), np.uint32)
    example[cells] = rgba.view(np.uint32)[..., 0]
    colors = example[used].view(np.uint8).reshape(-1, 4)[:, :3]
    index = np.zeros(len(counts), np.uint8)
    index[used[:COLORS]] = np.arange(len(used[:COLORS]))
    distances = np.abs(colors[COLORS:, None].astype(np.int16) - colors[:COLORS]).sum(axis=2)
    index[used[COLORS:]] = distances.argmin(axis=1)
    return Thumbnail(index[cells], colors[:COLORS])


def _averaged(rgba: Bytes, axis: int, length: int) -> Bytes:
    """Each new pixel is the mean of two old ones, a quarter of its size from its middle."""
    pixels, places = rgba.view(np.uint32), np.arange(1, 4 * length, 2) * rgba.shape[axis] // (4 * length)
    one, other = (pixels.take(places[start::2], axis) for start in (0, 1))
    mean: Bytes = ((one & other) + ((one ^ other) >> 1 & 0x7F7F7F7F)).view(np.uint8)
    return mean


class Preview:
    """It is silent and saves nothing. If the cartridge fails, `fault` says how, and the launcher goes on."""

    def __init__(self, cartridge: Cartridge, mode: str, host_tick_rate: int) -> None:
        self.thumbnail: Thumbnail | None = None
        self.fault = ""
        self.mode = find_mode(mode)
        self._steps = self._run(cartridge, mode, host_tick_rate)

    def tick(self) -> None:
        try:
            next(self._steps, None)
        except (Exception, SystemExit) as error:
            self.thumbnail, self.fault = None, f"{type(error).__name__}: {error}"

    def _run(self, cartridge: Cartridge, mode: str, host_tick_rate: int) -> Iterator[None]:
        """Yields once for each of the launcher's ticks."""
        machine = Machine(dataclasses.replace(cartridge, start=cartridge.preview or cartridge.start), mode, 0, Ports())
        preparation, shown = machine.prepare(), None
        while list(itertools.islice(preparation, _PREPARATION_STEPS_A_TICK)):
            yield
        for ticks in itertools.count():
            while machine.console.tick * host_tick_rate <= ticks * cartridge.tick_rate:
                machine.tick()
            if ticks % _TICKS_A_PICTURE == 0 and (frame := freeze(machine.draw())) != shown:
                shown, self.thumbnail = frame, _shrink(frame)
            yield
