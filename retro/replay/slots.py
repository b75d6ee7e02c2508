"""Saved games. A slot is a history and a tick, with a picture and a date to know it by."""

import base64
import contextlib
import dataclasses
import io
import json
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import numpy as np

from retro import libraries
from retro.errors import InputError, RetroError
from retro.machine.cartridge import Cartridge, revision_to_play
from retro.replay.checks import picture_check
from retro.replay.commands import PLACE_NAMES
from retro.replay.history import LARGEST_HISTORY, LARGEST_PAGE, History, is_within_limits
from retro.storage import disk
from retro.storage.documents import DAMAGE
from retro.storage.owners import plain_name
from retro.video.gamut import Bytes
from retro.video.modes import find_mode
from retro.video.scanout import Frame

PICTURE_SIZE = (144, 108)

_FORMAT_VERSION = 2
_EMPTY, _NEWER = "empty", "too new"
_LARGEST_SLOT = 24 << 20
_MOST_TICKS = 10_000_000
_LIMITS = (
    f"a slot may hold {_MOST_TICKS:,} ticks in {_LARGEST_SLOT >> 20} MiB, which unpack to at most"
    f" {LARGEST_HISTORY >> 20} MiB, and {LARGEST_PAGE >> 20} MiB a page"
)
_PNG_IN_BASE_64 = "iVBOR"


class SlotError(InputError):
    """A slot cannot be loaded. `summary` says why in a word or two."""

    def __init__(self, source: object, summary: str, detail: str = "") -> None:
        super().__init__(f"cannot load {source}: {detail or f'it is {summary}'}")
        self.summary = summary
        self.is_empty = summary == _EMPTY


@dataclass(frozen=True)
class Slot:
    seed: int
    revision: int
    ticks: int
    pages: list[str]
    mode: str
    picture_check: tuple[int, str] | None = None
    """A tick, and what the game then showed."""
    counts: bool | None = None
    """Whether the game would count if it were continued. None in format 1, where only its history tells."""
    cartridge: str = ""
    source: str = ""
    """A digest of the code of a FILE.py, which format 1 has in place of checks."""
    title: str = ""
    saved_as: str = ""
    """The name of a game that its cartridge saves too."""
    order: int = 0
    """Of two waiting games, the later has the higher."""
    date: str = ""
    """Local time, as 2026-12-31 23:59."""
    picture: str = ""
    """RGB bytes, packed by zlib, in base 64. In format 1 it is a PNG file."""

    @classmethod
    def of(cls, history: History, ticks: int, mode: str, *, counts: bool) -> "Slot":
        return cls(history.seed, history.revision, ticks, history.pages(), mode, counts=counts)

    def unlabelled(self) -> "Slot":
        return dataclasses.replace(self, cartridge="", source="", title="", saved_as="", order=0, date="", picture="")

    def history(self) -> History:
        return History.from_pages(self.seed, self.revision, self.pages)

    def rgba(self) -> Bytes:
        """Black, if the picture is damaged."""
        width, height = PICTURE_SIZE
        try:
            data = base64.b64decode(self.picture)
            if self.picture.startswith(_PNG_IN_BASE_64):
                png = libraries.Image.open(io.BytesIO(data))
                data = png.convert("RGB").tobytes() if png.size == PICTURE_SIZE else b""
            else:
                data = zlib.decompressobj().decompress(data, 3 * width * height)
            rgb = np.frombuffer(data, np.uint8).reshape(height, width, 3)
        except (ValueError, OSError, ImportError, zlib.error):
            rgb = np.zeros((height, width, 3), np.uint8)
        return np.pad(rgb, ((0, 0), (0, 0), (0, 1)), constant_values=255)

    def showing(self, frame: Frame, tick: int | None, cartridge: Cartridge, title: str, saved_as: str) -> "Slot":
        """With a picture and a title to know it by. If the picture's tick is known, it is a check too."""
        check = None if tick is None else (tick, picture_check(frame, cartridge))
        sums = frame.rgba()[..., :3]
        for axis, size in ((0, PICTURE_SIZE[1]), (1, PICTURE_SIZE[0])):
            edges = np.linspace(0, sums.shape[axis], size + 1).astype(int)
            spans = np.maximum(np.diff(edges), 1).reshape(-1, *[1] * (2 - axis))
            sums = np.add.reduceat(sums, edges[:-1], axis, np.uint16) // spans
        picture = base64.b64encode(zlib.compress(sums.astype(np.uint8).tobytes())).decode()
        return dataclasses.replace(self, picture_check=check, title=title, saved_as=saved_as, picture=picture)

    def to_json(self) -> str:
        data = json.dumps(vars(self), sort_keys=True)  # once, since it is megabytes after an hour with a mouse
        return f'{{"version": {_FORMAT_VERSION}, "check": {zlib.crc32(data.encode())}, "data": {data}}}'

    @classmethod
    def from_json(cls, text: str | bytes, source: object) -> "Slot":
        too_large = SlotError(source, "too large", _LIMITS)
        if len(text) > _LARGEST_SLOT:
            raise too_large
        try:
            contents = json.loads(text)
            if contents["version"] > _FORMAT_VERSION:
                raise SlotError(source, _NEWER, "it is from a newer release of retro")
            if zlib.crc32(json.dumps(contents["data"], sort_keys=True).encode()) != contents["check"]:
                raise ValueError
            slot = msgspec.convert(contents["data"], cls)
            if not 0 <= slot.ticks <= _MOST_TICKS or not is_within_limits(slot.pages):
                raise too_large
            find_mode(slot.mode)
            slot.history()
        except SlotError:
            raise
        except (*DAMAGE, zlib.error):
            raise SlotError(source, "damaged", "it is damaged, or is not a slot") from None
        return slot


@dataclass(frozen=True)
class SlotFolder:
    """One cartridge's slots. A file that cannot be loaded is left as it is."""

    folder: Path
    cartridge: Cartridge
    source: str = ""
    _last_seen: dict[str, tuple[bytes, Slot]] = field(default_factory=dict, init=False, repr=False, compare=False)
    """Keeping a place in mid-game looks at every other, and checking an hour's history takes several frames."""

    def path(self, name: str) -> Path:
        return self.folder / (f"{name}.json" if name in PLACE_NAMES else f"slot-{name}.json")

    def read(self, name: str) -> Slot:
        if isinstance(slot := self.look_at(name), SlotError):
            raise slot
        return slot

    def look_at(self, name: str) -> Slot | SlotError:
        """The slot, or why it cannot be loaded."""
        path, owner, cartridge = self.path(name), plain_name(self.folder.name), self.cartridge
        try:
            if (data := disk.read(path, _LARGEST_SLOT)) is None:
                return SlotError(
                    path, _EMPTY, "no game is waiting" if name in PLACE_NAMES else "nothing is saved there"
                )
            if name not in self._last_seen or self._last_seen[name][0] != data:
                self._last_seen[name] = data, Slot.from_json(data, path)
            slot = self._last_seen[name][1]
        except SlotError as error:
            return error
        except OSError as error:
            return SlotError(path, "unreadable", disk.reason(error))
        if slot.cartridge != owner:
            return SlotError(path, "another game's", f"it was saved by {slot.cartridge}, not by {owner}")
        if slot.source not in ("", self.source):
            return SlotError(path, "out of date", "the cartridge's file has changed since it was saved")
        if revision_to_play(cartridge, slot.revision) != slot.revision:
            revisions = f"it is of revision {slot.revision} of {cartridge.title}, and this is {cartridge.revision}"
            return SlotError(path, _NEWER if slot.revision > cartridge.revision else "out of date", revisions)
        return slot

    def write(self, name: str, slot: Slot) -> None:
        with self.locked():
            self.replace(name, slot)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        try:
            with disk.locked(self.folder):
                yield
        except OSError as error:
            raise RetroError(f"cannot save in {self.folder}: {disk.reason(error)}") from None

    def replace(self, name: str, slot: Slot | None) -> None:
        """While it is `locked`. None deletes the file. The old one stays whole unless the new one is."""
        path, old, data = self.path(name), self.look_at(name), None
        if isinstance(old, SlotError) and old.summary == _NEWER:
            raise RetroError(f"cannot save {path}: the file there is from a newer release")
        if slot:
            date = slot.date or time.strftime("%Y-%m-%d %H:%M")
            slot = dataclasses.replace(slot, cartridge=plain_name(self.folder.name), date=date)
            data = slot.to_json().encode()
            if len(data) > _LARGEST_SLOT or slot.ticks > _MOST_TICKS or not is_within_limits(slot.pages):
                raise RetroError(f"cannot save {path}: {_LIMITS}")
            self._last_seen[name] = data, slot
        try:
            disk.write(path, data)
        except OSError as error:
            raise RetroError(f"cannot save {path}: {disk.reason(error)}") from None
