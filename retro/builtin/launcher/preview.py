"""A cartridge playing by itself on a second machine, shrunk to fit the launcher's monitor."""

import dataclasses
import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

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
    mode = frame.mode
    picture = Image.frombuffer("RGBX", (mode.width, mode.height), frame.rgba(), "raw", "RGBX", 0, 1)
    picture = picture.reduce((2 if mode.width == 2 * SIZE[0] else 1, 2 if mode.height >= 480 else 1))
    picture = picture.resize((SIZE[0], round(SIZE[0] / mode.picture_aspect)), Image.Resampling.BILINEAR)
    indexed = picture.convert("RGB").quantize(COLORS, Image.Quantize.FASTOCTREE)
    return Thumbnail(np.array(indexed), np.array(indexed.getpalette(), np.uint8).reshape(-1, 3)[:COLORS])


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
