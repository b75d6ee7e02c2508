"""The host's copy of a network game, from which it can go on another day.

It is a file of JSON lines that only grows: a `Heading`, and then the game's `Ticks` and each new `Guests`. So the host
loses nothing if it is killed. The game's documents need no file, since playing its input makes them again.
"""

import contextlib
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec

from retro.errors import InputError
from retro.net.messages import Name, Number, Secret, Ticks
from retro.storage import disk

FORMAT_VERSION = 1
KEPT_GAMES = 5
LARGEST_GAME = 512 << 20


class _Versioned(msgspec.Struct):
    version: int


class Heading(_Versioned):
    revision: int
    seed: int
    game: Secret


class Guest(msgspec.Struct, frozen=True, array_like=True):
    number: Number
    name: Name
    token: Secret


class Guests(msgspec.Struct, frozen=True, array_like=True, tag=20):
    """Who has a seat, and the secret of the invitation by which a newcomer gets one."""

    secret: Secret
    seated: tuple[Guest, ...] = ()


class SavedGame(NamedTuple):
    path: Path
    date: str


def saved_games(folder: Path) -> list[SavedGame]:
    """The latest first."""
    found = []
    for path in folder.glob("*.jsonl"):
        with contextlib.suppress(OSError):
            found.append((path.stat().st_mtime, path))
    return [SavedGame(path, time.strftime("%Y-%m-%d %H:%M", time.localtime(at))) for at, path in sorted(found)[::-1]]


def read_game(contents: bytes) -> tuple[Heading, Iterator[Ticks | Guests]]:
    """A last line without its end was being written when the host died, and is left out."""
    first, *lines = contents.split(b"\n")[:-1] or [b""]
    decoder = msgspec.json.Decoder(Ticks | Guests)

    @contextlib.contextmanager
    def line(number: int) -> Iterator[None]:
        try:
            yield
        except msgspec.MsgspecError as error:
            raise InputError(f"line {number} is damaged: {error}") from None

    def records() -> Iterator[Ticks | Guests]:
        for number, text in enumerate(lines, 2):
            with line(number):
                record = decoder.decode(text)
            yield record

    with line(1):
        if msgspec.json.decode(first, type=_Versioned).version > FORMAT_VERSION:
            raise InputError("it is from a newer release")
        return msgspec.json.decode(first, type=Heading), records()


class GameFile:
    """Nothing is written before somebody has pressed a key, so a look at the title costs no waiting game."""

    def __init__(self, folder: Path, heading: Heading, notify: Callable[[str], None], supersedes: Path | None) -> None:
        self._folder, self._notify = folder, notify
        self._unwritten = bytearray(msgspec.json.encode(heading) + b"\n")
        self._file: BinaryIO | None = None
        self._is_worth_keeping = self._has_failed = False
        self._supersedes = supersedes
        """The file that this game was taken up from, which goes once this one holds it all."""

    def add(self, record: Ticks | Guests) -> None:
        self._unwritten += msgspec.json.encode(record) + b"\n"
        self._is_worth_keeping |= isinstance(record, Ticks) and record.has_a_press

    def flush(self) -> None:
        """What cannot be written waits for the next call."""
        if not (self._is_worth_keeping and self._unwritten):
            return
        try:
            self._file = self._file or self._create()
            while self._unwritten:
                del self._unwritten[: self._file.write(self._unwritten)]
        except OSError as error:
            if not self._has_failed:
                self._notify(f"the network game is not being saved: {disk.reason(error)}")
            self._has_failed = True
        else:
            self._has_failed = False
            if self._supersedes:
                self._remove([self._supersedes])
                self._supersedes = None

    def close(self) -> None:
        self.flush()
        if self._file:
            self._file.close()
            self._remove([game.path for game in saved_games(self._folder)[KEPT_GAMES:]])

    def _create(self) -> BinaryIO:
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.jsonl"
        path.touch(0o600, exist_ok=False)  # it holds the invitation's secret
        return path.open("ab", buffering=0)

    @staticmethod
    def _remove(paths: list[Path]) -> None:
        for path in paths:
            with contextlib.suppress(OSError):
                path.unlink()
