"""What a module's `Fxx` means, which the file does not say.

The first trackers ticked with the vertical blank, 50 times a second, and `Fxx` was the number of ticks to a row.
ProTracker can tick with a timer instead, and then takes 32 or more for a tempo. The choices here are libopenmpt's.
"""

import math
from collections.abc import Callable
from dataclasses import replace

from retro.audio.music.module import LOWEST_TEMPO, Cell, Module
from retro.audio.music.route import Route
from retro.errors import InputError

_TAGS_OF_EITHER = (b"M.K.", b"M&K!", b"N.T.")
_SUSPECT_TEMPOS = range(LOWEST_TEMPO, 100)
_SUSPECT_SECONDS = 8 * 60


def timed(module: Module, tag: bytes) -> Module:
    """The module as the tracker with that tag would have timed it. Soundtracker has no tag."""
    if not tag:
        return _with_speeds(module, lambda speed: speed & 15)
    if tag == b"FLT4":
        return _with_speeds(module, lambda speed: min(speed, LOWEST_TEMPO - 1))
    if tag in _TAGS_OF_EITHER and _could_lack_timer(module):
        # A long row that is mistaken for a slow tempo makes the rest of the song crawl.
        without, seconds = replace(module, has_timer=False), _seconds(module)
        if seconds >= _SUSPECT_SECONDS and _seconds(without) < seconds:
            return without
    return module


def _with_speeds(module: Module, speed_of: Callable[[int], int]) -> Module:
    def changed(cell: Cell) -> Cell:
        if cell.effect != 0xF or not cell.argument:
            return cell
        speed = speed_of(cell.argument)
        return cell._replace(effect=0xF if speed else 0, argument=speed)

    return replace(module, patterns=tuple(tuple(tuple(map(changed, row)) for row in rows) for rows in module.patterns))


def _could_lack_timer(module: Module) -> bool:
    """A speed and a tempo in one row show that the composer had both."""
    rows = ([cell.argument for cell in row if cell.effect == 0xF] for pattern in module.patterns for row in pattern)
    settings = [row for row in rows if row]
    has_both = any(min(row) < LOWEST_TEMPO <= max(row) for row in settings)
    return not has_both and any(value in _SUSPECT_TEMPOS for row in settings for value in row)


def _seconds(module: Module) -> float:
    try:
        return Route(module).seconds
    except InputError:
        return math.inf
