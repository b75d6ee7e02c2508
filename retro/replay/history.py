"""Everything that has reached one game, by its own clock. With the seed, that is the game's whole state.

An hour of mouse movements would be 40 MB as objects, so finished pages are kept packed, in about 1 MB. Slots store the
same pages, which makes saving quick however long the game is.
"""

import base64
import dataclasses
import functools
import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from retro.machine.events import Event, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from retro.machine.game_status import Arrival
from retro.replay.commands import Check, Found, Unsaved

START = -1
"""The tick of what the first scene read while it was being made."""

LARGEST_PAGE, LARGEST_HISTORY = 8 << 20, 96 << 20
"""Unpacked. An hour in which the mouse never rests is 7 MiB."""

_PAGE_TICKS = 1024


@dataclass(frozen=True, slots=True)
class Arrived:
    """A load, a rewind or a resume led here. A cartridge may act on that, so it is input too."""

    arrival: Arrival
    is_assisted: bool | None = None
    """None in what release 1.1 played."""


Entry = Event | Found | Unsaved | Arrived | Check
BETWEEN_TICKS = (Found, Arrived, Check)
"""The entries of a tick that hold as soon as the tick before it is over."""

_KINDS: dict[str, type[Entry]] = {
    "keydown": KeyDown,
    "keyup": KeyUp,
    "move": MouseMove,
    "mousedown": MouseDown,
    "mouseup": MouseUp,
    "stored": Found,
    "unsaved": Unsaved,
    "became": Arrived,
    "check": Check,
}
_NAMES_AND_FIELDS = {kind: (name, kind.__match_args__) for name, kind in _KINDS.items()}


def _pack(page: Mapping[int, Sequence[Entry]]) -> str:
    rows = []
    for tick, entries in page.items():
        for entry in entries:
            name, fields = _NAMES_AND_FIELDS[type(entry)]
            rows.append([tick, name, *[getattr(entry, part) for part in fields]])
    return base64.b64encode(zlib.compress(json.dumps(rows, separators=(",", ":"), default=float).encode(), 1)).decode()


@functools.lru_cache(maxsize=4)
def _unpack(packed: str) -> Mapping[int, Sequence[Entry]]:
    page: dict[int, list[Entry]] = {}
    for tick, name, *values in json.loads(zlib.decompress(base64.b64decode(packed))):
        page.setdefault(tick, []).append(_KINDS[name](*values))
    return page


@functools.lru_cache(maxsize=1024)
def _unpacked_size(packed: str) -> int:
    """Cached, because a copy that is kept in mid-game has all the pages of the last one."""
    return len(zlib.decompressobj().decompress(base64.b64decode(packed), LARGEST_PAGE + 1))


def is_within_limits(pages: Iterable[str]) -> bool:
    """It unpacks no more than the limits allow. It raises `ValueError` or `zlib.error` for a damaged page."""
    room = LARGEST_HISTORY
    for packed in pages:
        size = _unpacked_size(packed)
        if size > LARGEST_PAGE or (room := room - size) < 0:
            return False
    return True


def _page_number(tick: int) -> int:
    return (tick - START) // _PAGE_TICKS


@dataclass
class History:
    seed: int
    revision: int
    _packed: list[str] = field(default_factory=list)
    _open: dict[int, list[Entry]] = field(default_factory=dict)

    @classmethod
    def from_pages(cls, seed: int, revision: int, pages: Sequence[str]) -> "History":
        history = cls(seed, revision, list(pages))
        history._reopen(len(pages) - 1)
        return history

    def pages(self) -> list[str]:
        return [*self._packed, _pack(self._open)]

    def add(self, tick: int, entries: Iterable[Entry]) -> None:
        """Ticks come in order."""
        while len(self._packed) < _page_number(tick):
            self._packed.append(_pack(self._open))
            self._open = {}
        if kept := [entry for entry in entries if type(entry) in _NAMES_AND_FIELDS]:
            self._open.setdefault(tick, []).extend(kept)

    def at(self, tick: int) -> Sequence[Entry]:
        number = _page_number(tick)
        return (_unpack(self._packed[number]) if number < len(self._packed) else self._open).get(tick, ())

    def end_at(self, tick: int) -> None:
        """Forgets what happened once that tick had begun."""
        last = [entry for entry in self.at(tick) if isinstance(entry, BETWEEN_TICKS)]
        if _page_number(tick) < len(self._packed):
            self._reopen(_page_number(tick))
        self._open = {earlier: entries for earlier, entries in self._open.items() if earlier < tick}
        self.add(tick, last)

    def until(self, tick: int) -> "History":
        earlier = dataclasses.replace(self, _packed=list(self._packed))
        earlier.end_at(tick)
        return earlier

    def without_checks(self, ticks: int) -> "History":
        """For playing the same input on code that is meant to differ."""
        bare = History(self.seed, self.revision)
        for tick in range(START, ticks + 1):
            bare.add(tick, [entry for entry in self.at(tick) if not isinstance(entry, Check)])
        return bare

    def _reopen(self, number: int) -> None:
        self._open = {tick: list(entries) for tick, entries in _unpack(self._packed[number]).items()}
        del self._packed[number:]
