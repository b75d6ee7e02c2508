"""The files that a run writes."""

import contextlib
import itertools
import json
import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from retro.audio.now_playing import NowPlaying
from retro.capture.gif import GifFile
from retro.capture.outputs import Output, check_writable, save_screenshot
from retro.capture.wav import WavFile
from retro.errors import InputError
from retro.video.scanout import Image

_RECORDING_KEPT_IN_MEMORY = 1 << 20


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
        """Refuses what is plainly a slip, before anything runs."""
        for (first, path), (second, other) in itertools.combinations((inputs | self.paths()).items(), 2):
            if second not in inputs and _identity(path) is not None and _identity(path) == _identity(other):
                raise InputError(f"{first} and {second} are both {other}")
        for flag, path in self.paths().items():
            if path.suffix.lower() == ".py":
                raise InputError(f"{flag} would write {path}, which is named as code is")
            check_writable(path)


def _plain(value: Any) -> Any:
    """numpy's numbers and arrays as JSON knows them."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} cannot be logged as JSON")


def _json_line(fields: dict[str, Any]) -> bytes:
    """JSON has no NaN or infinity, so they become null."""
    text = json.dumps(fields, default=_plain)
    if "NaN" in text or "Infinity" in text:
        text = json.dumps(json.loads(text, parse_constant=lambda _: None))
    return text.encode() + b"\n"


class RunFiles:
    """Nothing is touched before `open`, which comes once the cartridge has read what it starts with.

    Every run is recorded, with `--record` or without, in case it ends in a crash.
    """

    def __init__(self, outputs: Outputs, tick_rate: int) -> None:
        self.is_open = False
        self._outputs, self._tick_rate = outputs, tick_rate
        self._files = contextlib.ExitStack()
        self._recording = tempfile.SpooledTemporaryFile(_RECORDING_KEPT_IN_MEMORY)  # noqa: SIM115 - see `closing`
        self._early_log: list[bytes] = []
        self._record: Output | None = None
        self._log: Output | None = None
        self._gif: GifFile | None = None
        self._wav: WavFile | None = None

    @property
    def wants_last_frame(self) -> bool:
        return bool(self._gif or self._outputs.screenshot)

    def open(self) -> None:
        outputs = self._outputs
        self.is_open = True
        if outputs.record:
            self._record = self._files.enter_context(contextlib.closing(Output(outputs.record)))
            self._record.write(self.recording())
        if outputs.gif:
            self._gif = GifFile(outputs.gif)
        if outputs.wav:
            self._wav = self._files.enter_context(contextlib.closing(WavFile(outputs.wav, self._tick_rate)))
        if outputs.log:
            self._log = self._files.enter_context(contextlib.closing(Output(outputs.log)))
            self._log.write(b"".join(self._early_log))

    def log(self, fields: dict[str, Any]) -> None:
        if self._log:
            self._log.write(_json_line(fields))
        elif self._outputs.log:
            self._early_log.append(_json_line(fields))

    def record(self, line: str) -> None:
        with contextlib.suppress(OSError):  # the spare copy is not worth ending a game for
            self._recording.write(line.encode() + b"\n")
        if self._record:
            self._record.write(line.encode() + b"\n")

    def recording(self) -> bytes:
        self._recording.seek(0)
        return self._recording.read()

    def restart_recording(self) -> None:
        self._recording.seek(0)
        self._recording.truncate()
        if self._record and self._record.is_rewritable:
            with self._record.writing() as file:
                file.seek(0)
                file.truncate()

    def tick(self, frame: Callable[[], Image], now_playing: Callable[[], NowPlaying]) -> None:
        if self._gif:
            self._gif.tick(frame, self._tick_rate)
        if self._wav:
            self._wav.tick(now_playing())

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
                save_screenshot(frames[0], self._outputs.screenshot)
