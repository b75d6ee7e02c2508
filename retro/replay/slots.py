"""Saved games. A slot is a history and a tick, with a picture and a date to know it by."""

import base64
import contextlib
import dataclasses
import io
import json
import os
import time
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from retro.errors import InputError, RetroError
from retro.files import read_text
from retro.machine.cartridge import Cartridge, revision_to_play
from retro.replay.commands import RESUME
from retro.replay.history import History
from retro.storage.documents import DAMAGE
from retro.storage.whole_files import replace_file
from retro.video.gamut import Bytes
from retro.video.modes import find_mode
from retro.video.scanout import Image

PICTURE_SIZE = (144, 108)

_FORMAT_VERSION = 1
_EMPTY, _NEWER = "empty", "too new"
_LARGEST_SLOT = 24 << 20
_LOCK_PATIENCE_SECONDS = 5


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
    cartridge: str = ""
    source: str = ""
    """A digest of the cartridge's code, if it is a FILE.py."""
    date: str = ""
    """Local time, as 2026-12-31 23:59."""
    picture: str = ""
    """A PNG file, in base 64."""

    def history(self) -> History:
        return History.from_pages(self.seed, self.revision, self.pages)

    def rgba(self) -> Bytes:
        from PIL import Image as Pillow

        return np.array(Pillow.open(io.BytesIO(base64.b64decode(self.picture))).convert("RGBA").resize(PICTURE_SIZE))

    def to_json(self) -> str:
        return json.dumps({"version": _FORMAT_VERSION, "check": _check(vars(self)), "data": vars(self)})

    @classmethod
    def from_json(cls, text: str, source: object) -> "Slot":
        try:
            contents = json.loads(text)
            if contents["version"] <= _FORMAT_VERSION:
                if _check(contents["data"]) != contents["check"]:
                    raise ValueError
                slot = cls(**contents["data"])
                find_mode(slot.mode)
                slot.history()
                return slot
        except (*DAMAGE, zlib.error):
            raise SlotError(source, "damaged", "it is damaged, or is not a slot") from None
        raise SlotError(source, _NEWER, "it is from a newer release of retro")


def _check(data: object) -> int:
    return zlib.crc32(json.dumps(data, sort_keys=True).encode())


def _small_picture(frame: Image) -> str:
    from PIL import Image as Pillow

    file = io.BytesIO()
    Pillow.fromarray(frame.rgba()).convert("RGB").resize(PICTURE_SIZE, Pillow.Resampling.HAMMING).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


@dataclass(frozen=True)
class SlotFolder:
    """One cartridge's slots. A file that cannot be loaded is left as it is."""

    data_folder: Path
    owner: str
    """The name that the cartridge's files go by."""
    cartridge: Cartridge
    source: str = ""

    def path(self, name: str) -> Path:
        return self.data_folder / "slots" / self.owner / (f"{name}.json" if name == RESUME else f"slot-{name}.json")

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path(name))

    def read(self, name: str) -> Slot:
        path = self.path(name)
        try:
            path.open("rb").close()
            text = read_text(path, _LARGEST_SLOT)
        except (FileNotFoundError, NotADirectoryError):
            nothing = "no window was closed in mid-game" if name == RESUME else "nothing is saved there"
            raise SlotError(path, _EMPTY, nothing) from None
        except OSError as error:
            raise SlotError(path, "unreadable", error.strerror or "") from None
        except InputError:
            text = ""
        slot = Slot.from_json(text, path)
        if slot.cartridge != self.owner:
            raise SlotError(path, "another game's", f"it was saved by {slot.cartridge}, not by {self.owner}")
        if slot.source != self.source:
            raise SlotError(path, "out of date", "the cartridge's file has changed since it was saved")
        if revision_to_play(self.cartridge, slot.revision) != slot.revision:
            revisions = f"revision {slot.revision} of {self.cartridge.title}, and this is {self.cartridge.revision}"
            raise SlotError(
                path, _NEWER if slot.revision > self.cartridge.revision else "out of date", f"it is of {revisions}"
            )
        return slot

    def find(self, name: str) -> Slot | None:
        """The slot, if it can be loaded."""
        try:
            return self.read(name)
        except SlotError:
            return None

    def write(self, name: str, slot: Slot, frame: Image) -> None:
        """The old file stays whole unless the new one is."""
        from filelock import FileLock

        path = self.path(name)
        try:
            self.read(name)
        except SlotError as error:
            if error.summary == _NEWER:
                raise RetroError(f"cannot save {path}: the file there is from a newer release") from None
        date, picture = time.strftime("%Y-%m-%d %H:%M"), _small_picture(frame)
        labelled = dataclasses.replace(slot, cartridge=self.owner, source=self.source, date=date, picture=picture)
        data = labelled.to_json().encode()
        if len(data) > _LARGEST_SLOT:
            raise RetroError(f"cannot save {path}: the game is longer than the limit of {_LARGEST_SLOT >> 20} MiB")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_name(".lock"), timeout=_LOCK_PATIENCE_SECONDS):
                replace_file(path, data)
        except OSError as error:
            raise RetroError(f"cannot save {path}: {error.strerror or error}") from None

    def remove(self, name: str, slot: Slot) -> bool:
        """Deletes the file if it still holds that game, and says whether it did."""
        with contextlib.suppress(OSError):
            if self.find(name) == slot:
                self.path(name).unlink()
                return True
        return False
