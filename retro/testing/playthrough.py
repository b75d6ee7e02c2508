"""Playing a cartridge from Python, for tests."""

import copy
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from retro.audio import Sound
from retro.draw.canvas import Canvas
from retro.files import StrPath
from retro.machine.cartridge import Cartridge, Scene
from retro.machine.console import Console, Ports
from retro.machine.events import Event
from retro.machine.loading import Loaded
from retro.machine.machine import finish
from retro.replay.script import Script, parse_script
from retro.replay.timeline import Timeline
from retro.storage.folder_store import FolderStore
from retro.testing.replays import check_replay
from retro.video.modes import find_mode
from retro.video.screen import Screen, freeze


class _Frame(Canvas):
    @classmethod
    def copy_of(cls, canvas: Canvas) -> Self:
        frame = cls.__new__(cls)
        frame.__setstate__(copy.copy(canvas).__getstate__())
        return frame

    def __eq__(self, other: object) -> bool:
        return freeze(self) == freeze(other) if isinstance(other, Screen) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.mode)


class Playthrough:
    """A cartridge that runs only when told to, with no window. Without `data_dir`, saves stay in memory."""

    log: list[dict[str, Any]]
    """The lines that `--log` would write."""
    sounds: list[Sound]
    """Every sound that was started."""
    notices: list[str]
    """What the console told the player."""

    def __init__(
        self,
        cartridge: Cartridge,
        *,
        mode: str | None = None,
        seed: int = 0,
        data_dir: StrPath | None = None,
        revision: int | None = None,
    ) -> None:
        self.log, self.sounds, self.notices = [], [], []
        self._lines: list[str] = []
        ports = Ports(lambda sound, _: self.sounds.append(sound), self.log.append, self.notices.append)
        if data_dir is not None:
            ports.store = FolderStore(Path(data_dir), self.notices.append)
        self._timeline = Timeline(
            Loaded(cartridge.title, cartridge),
            mode=mode or cartridge.mode,
            seed=seed,
            ports=ports,
            record=self._lines.append,
            script=Script(revision=revision),
        )
        finish(self._timeline.start())

    @property
    def scene(self) -> Scene:
        """The scene that is running."""
        return self._timeline.machine.scene

    @property
    def console(self) -> Console:
        """The console that the cartridge was given."""
        return self._timeline.machine.console

    def draw(self, mode: str | None = None) -> Canvas:
        """The present frame, after a change of mode if one is given. It stays as it is when the game goes on.

        Two frames are equal if they have the same pixels and colours.
        """
        if mode:
            self._timeline.machine.mode = find_mode(mode)
        return _Frame.copy_of(self._timeline.machine.draw())

    def tick(self, *events: Event) -> None:
        """Runs one tick, unless the cartridge has quit."""
        if not self._timeline.has_quit:
            self._timeline.tick(events)

    def do(self, *actions: str) -> None:
        """Runs a tick for each action, written as in a script but without the tick: "key enter", "move 0.5 0.5"."""
        self.play("\n".join(f"{tick} {action}" for tick, action in enumerate(actions)))

    def play(self, script: str) -> None:
        """Runs a script's events, counting its ticks from now."""
        parsed = parse_script(script)
        for tick in range(parsed.length):
            if not self._timeline.has_quit:
                self._timeline.tick(parsed.events.get(tick, ()), parsed.commands.get(tick, ()))

    def wait(self, ticks: int) -> None:
        """Runs that many ticks with no events."""
        for _ in range(ticks):
            self.tick()

    def wait_until(self, condition: Callable[[], object], limit: int = 10_000) -> None:
        """Runs ticks until the condition holds. It fails if that takes more than `limit`."""
        for _ in range(limit):
            if condition():
                return
            self.tick()
        raise AssertionError(f"still waiting after {limit} ticks, in {type(self.scene).__name__}")

    def logged(self, event: str) -> list[dict[str, Any]]:
        """The log's lines for one kind of event."""
        return [line for line in self.log if line["event"] == event]

    def check_replay(self) -> None:
        """Fails, naming the tick, unless the game so far plays the same again, as slots and rewind need."""
        check_replay(self._timeline.machine.cartridge, self._timeline.bare_input())

    def script(self) -> str:
        """The events so far, as a script that `play` or `--input` takes, given the same seed."""
        actions = [line for line in self._lines if line[0].isdigit() and line.split()[1] != "check"]
        return "\n".join([*actions, f"{self._timeline.ticks} end\n"])
