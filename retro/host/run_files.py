"""The files that a run writes, and the rule that none of them replaces one that it reads."""

import contextlib
import itertools
import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from retro.audio.sounding import Sounding
from retro.capture.gif import GifFile
from retro.capture.outputs import LineFile, check_writable, save_screenshot
from retro.errors import InputError
from retro.video.scanout import Image

if TYPE_CHECKING:
    from retro.capture.wav import WavFile

_RECORDING_KEPT_IN_MEMORY = 1 << 20


class _OpenedFiles:
    """The files that this process opens, by whatever library. Python cannot remove the hook, so few runs get it."""

    def __init__(self) -> None:
        self.read: set[str] = set()
        self.written: set[str] = set()
        self._following = False

    def follow(self) -> None:
        self.read.clear()
        self.written.clear()
        if not self._following:
            self._following = True
            sys.addaudithook(self._audit)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            with contextlib.suppress(OSError):  # the current folder is gone
                path = os.path.abspath(os.fsdecode(arguments[0]))  # noqa: PTH100 - it runs for every open
                (self.written if arguments[2] & (os.O_WRONLY | os.O_RDWR) else self.read).add(path)


opened_files = _OpenedFiles()


def _identity(path: str | Path) -> object:
    """Equal for two names of one file. None for a device or a pipe, which any number of outputs may share."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return os.path.normcase(os.path.realpath(path))
    return (status.st_dev, status.st_ino) if Path(path).is_file() else None


@dataclass(frozen=True)
class Outputs:
    """Each field is named for its flag."""

    record: Path | None = None
    log: Path | None = None
    screenshot: Path | None = None
    gif: Path | None = None
    wav: Path | None = None

    def paths(self) -> dict[str, Path]:
        return {f"--{flag}": path for flag, path in vars(self).items() if path}

    def check(self, inputs: dict[str, Path]) -> None:
        """Before anything runs. From here on, what is read is noted for `check_unread`."""
        for (first, path), (second, other) in itertools.combinations((inputs | self.paths()).items(), 2):
            if second not in inputs and _identity(path) is not None and _identity(path) == _identity(other):
                raise InputError(f"{first} and {second} are both {other}")
        for path in self.paths().values():
            check_writable(path)
        if any(path.is_file() for path in self.paths().values()):
            opened_files.follow()

    def check_unread(self, data_folder: Path, flags: Iterable[str]) -> None:
        """Just before the files of those flags are written."""
        existing = {_identity(path): flag for flag, path in self.paths().items() if flag in flags and path.is_file()}
        if not existing:
            return
        modules = [getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values())]
        stored = [data_folder / "settings.json", *data_folder.glob("saves/*/*"), *data_folder.glob("slots/*/*")]
        code = [path for path in self.paths().values() if path.resolve().suffix.lower() == ".py"]  # imported later?
        for path in filter(None, [*opened_files.read, *modules, *stored, *code]):
            if flag := existing.get(_identity(path)):
                raise InputError(f"{flag} would replace {path}, which the run may read")


def _plain(value: Any) -> Any:
    """numpy's numbers and arrays as JSON knows them."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} cannot be logged as JSON")


def _json_line(fields: dict[str, Any]) -> str:
    """JSON has no NaN or infinity, so they become null."""
    text = json.dumps(fields, default=_plain)
    return json.dumps(json.loads(text, parse_constant=lambda _: None)) if "NaN" in text or "Infinity" in text else text


class RunFiles:
    """Nothing is touched before `open`, which comes once the cartridge has read what it starts with.

    Every run is recorded, with `--record` or without, in case it ends in a crash.
    """

    def __init__(self, outputs: Outputs, data_folder: Path, tick_rate: int) -> None:
        self.is_open = False
        self._outputs, self._data_folder, self._tick_rate = outputs, data_folder, tick_rate
        self._files = contextlib.ExitStack()
        self._recording = tempfile.SpooledTemporaryFile(_RECORDING_KEPT_IN_MEMORY)  # noqa: SIM115 - see `closing`
        self._early_log: list[str] = []
        self._record: LineFile | None = None
        self._log: LineFile | None = None
        self._gif: GifFile | None = None
        self._wav: WavFile | None = None

    @property
    def wants_last_frame(self) -> bool:
        return bool(self._gif or self._outputs.screenshot)

    def open(self) -> None:
        outputs = self._outputs
        outputs.check_unread(self._data_folder, outputs.paths())
        self.is_open = True
        self._open_record()
        if outputs.gif:
            self._gif = GifFile(outputs.gif)
        if outputs.wav:
            from retro.capture.wav import WavFile  # it loads the mixer

            self._wav = self._files.enter_context(contextlib.closing(WavFile(outputs.wav, self._tick_rate)))
        if outputs.log:
            self._log = self._files.enter_context(contextlib.closing(LineFile(outputs.log)))
            for line in self._early_log:
                self._log.write(line)

    def log(self, fields: dict[str, Any]) -> None:
        if self._outputs.log:
            (self._log.write if self._log else self._early_log.append)(_json_line(fields))

    def record(self, line: str) -> None:
        with contextlib.suppress(OSError):  # the spare copy is not worth ending a game for
            self._recording.write(line.encode() + b"\n")
        if self._record:
            self._record.write(line)

    def recording(self) -> bytes:
        self._recording.seek(0)
        return self._recording.read()

    def restart_recording(self) -> None:
        self._recording.seek(0)
        self._recording.truncate()
        self._open_record()

    def tick(self, frame: Callable[[], Image], sounding: Callable[[], Sounding]) -> None:
        if self._gif:
            self._gif.tick(frame, self._tick_rate)
        if self._wav:
            self._wav.tick(sounding())

    @contextlib.contextmanager
    def closing(self) -> Iterator[Callable[[Image], None]]:
        """Gives a function that takes the last frame, if there is one. The files are completed whatever happens."""
        frames: list[Image] = []
        with self._files, self._recording:
            try:
                yield frames.append
            finally:
                if self._gif:
                    self._gif.finish(*frames)
            if frames and self._outputs.screenshot:
                self._outputs.check_unread(self._data_folder, ["--screenshot"])
                save_screenshot(frames[0], self._outputs.screenshot)

    def _open_record(self) -> None:
        if self._record:
            self._record.close()
        if self._outputs.record:
            self._record = self._files.enter_context(contextlib.closing(LineFile(self._outputs.record)))
            for line in self.recording().decode().splitlines():
                self._record.write(line)
