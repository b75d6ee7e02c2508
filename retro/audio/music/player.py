"""ProTracker's player. It turns a module into notes, tick by tick, and makes no sound itself."""

import bisect
import copy
import itertools
import operator
from collections.abc import Iterator
from typing import NamedTuple

from retro.audio.limits import CHANNELS
from retro.audio.music.module import Module
from retro.audio.music.route import Route, Row
from retro.audio.music.track import Note, Track

_ROWS_BETWEEN_BOOKMARKS = 16


class Tick(NamedTuple):
    row: Row
    end: float
    notes: list[Note]
    filtered: bool
    inverted: list[int]
    """The addresses of bytes to turn upside down."""


class _Bookmark(NamedTuple):
    """All that is needed to play on from the start of a row."""

    time: float
    rows_played: int
    tracks: list[Track]
    filtered: bool


class Song:
    """A module, and what all of its players share so that each can start at any time."""

    def __init__(self, module: Module) -> None:
        self.module, self.route = module, Route(module)
        self.bookmarks = {0: _Bookmark(0, 0, [Track() for _ in range(CHANNELS)], False)}


class ModulePlayer:
    """A song from some time on, for ever."""

    def __init__(self, song: Song, time: float) -> None:
        self.module, self.route, self._bookmarks = song.module, song.route, song.bookmarks
        self.start = self.route.earliest_alike(time)
        """That time, in the terms of the ticks and their notes."""
        self.ticks: Iterator[Tick] = itertools.dropwhile(lambda tick: tick.end <= self.start, self._ticks())

    def _ticks(self) -> Iterator[Tick]:
        # The mixer's thread may be adding bookmarks, so they are copied first.
        bookmarks = list(self._bookmarks.copy().values())
        _, first, saved, filtered = bookmarks[bisect.bisect(bookmarks, self.start, key=operator.itemgetter(0)) - 1]
        tracks, instruments = [copy.copy(track) for track in saved], self.module.instruments
        for count in itertools.count(first):
            row, now = self.route.row(count)
            if (
                count % _ROWS_BETWEEN_BOOKMARKS == 0
                and count not in self._bookmarks
                and count < 2 * len(self.route.rows)
            ):
                self._bookmarks[count] = _Bookmark(now, count, [copy.copy(track) for track in tracks], filtered)
            running, length = [], row.tick_seconds
            for track, cell in zip(tracks, row.cells, strict=True):
                track.read(cell, instruments[cell.instrument], now)
                if cell.effect == 0xE0:
                    filtered = not cell.argument & 1
                elif cell.effect not in (0x0, 0x9, 0xC, 0xF) or (cell.argument and not cell.effect):
                    running.append((track, cell))
            inverting = [pair for pair in zip(tracks, row.cells, strict=True) if pair[0].inversion_speed]
            if not running and not inverting:
                yield Tick(row, now + row.ticks * length, [track.note for track in tracks], filtered, [])
                continue
            for tick in range(row.ticks):
                for track, cell in running if tick else ():
                    track.run(cell, tick % row.speed, now + tick * length)
                inverted = [address for track, cell in inverting if (address := track.invert_loop(cell, tick))]
                yield Tick(row, now + (tick + 1) * length, [track.note for track in tracks], filtered, inverted)
