"""Telling whether a replay is the game that was played: by what it did, and by what it shows."""

import functools
import json
import random
import re
import zlib
from importlib import metadata
from typing import Any

from retro.machine.cartridge import Cartridge
from retro.machine.loading import DISTRIBUTION
from retro.video.scanout import Frame

# Systems differ in the last place of a sine, so floats are compared to six decimals.
_DECIMALS = 6
_LONG_FLOAT = re.compile(r"-?\d+(?:\.\d{7,}(?:e[-+]\d+)?|(?:\.\d+)?e-\d+)|-0\.0\b")
_MAY_HAVE_ONE = re.compile(r"\.\d{7}|e-\d|-0\.0\b")


def _rounded(number: re.Match[str]) -> str:
    return repr(float(f"{round(float(number[0]), _DECIMALS):.10g}") + 0.0)


def _as_json(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else type(value).__name__


class RunningDigest:
    """Of a game's log lines and saves."""

    def __init__(self) -> None:
        self.checksum = 0

    def add_line(self, fields: dict[str, Any]) -> None:
        self.add(json.dumps(fields, default=_as_json, skipkeys=True))

    def add(self, text: str) -> None:
        text = _LONG_FLOAT.sub(_rounded, text) if _MAY_HAVE_ONE.search(text) else text
        self.checksum = zlib.crc32(text.encode(), self.checksum)

    def digest(self, chance: random.Random) -> int:
        """With how far the chance has been drawn, which the first of its words and its place among them tell."""
        words = chance.getstate()[1]
        return zlib.crc32(b"%d %d" % (words[0], words[-1]), self.checksum)


@functools.cache
def _release() -> str:
    return metadata.version(DISTRIBUTION)


def picture_check(frame: Frame, cartridge: Cartridge) -> str:
    """One word, of the mode, who drew the frame, and checksums of its colours, its indices and the cartridge's inks."""
    inks = repr((cartridge.colors, cartridge.mode_colors)).encode()
    checksums = (zlib.crc32(data) for data in (frame.rgba().tobytes(), frame.indices, inks))
    return ":".join(map(str, (frame.mode.name, _release(), cartridge.revision, *checksums)))


def mode_to_check_in(check: str, cartridge: Cartridge) -> str | None:
    """None if another release or revision drew the picture, since those are free to draw it otherwise."""
    mode, *painter = check.split(":")[:3]
    return mode if painter == [_release(), str(cartridge.revision)] else None


def shows(frame: Frame, cartridge: Cartridge, check: str) -> bool:
    """An author may give the inks other colours, and it is still the same picture."""
    ours, theirs = picture_check(frame, cartridge).split(":"), check.split(":")
    same_colors, same_indices, same_inks = (ours[place : place + 1] == theirs[place : place + 1] for place in (3, 4, 5))
    return same_colors or (same_indices and not same_inks)
