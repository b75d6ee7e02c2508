"""Plays the machine's sounds.

pyglet reads a stream most of a second ahead, so each sound is rendered whole and played as a static source. Rendering
is done on a thread, so that a long sound does not hold up a frame.
"""

import contextlib
import functools
import os
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from retro.audio import RATE, Sound
from retro.host.quiet import silenced_stderr

_LONGEST_KEPT_SECONDS = 1.0


def _render(sound: Sound, channel: int) -> bytes:
    return sound.render(channel).tobytes()


_render_and_keep = functools.lru_cache(maxsize=64)(_render)


def _source_class() -> Any:
    from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

    class Pcm(StaticMemorySource):
        def __init__(self, pcm: bytes) -> None:
            super().__init__(pcm, AudioFormat(channels=2, sample_size=16, sample_rate=RATE))

        def get_queue_source(self) -> "Pcm":
            return self

    return Pcm


class Loudspeaker:
    """Silent until `open` finds a device, and whenever it is muted."""

    def __init__(self, *, muted: bool) -> None:
        self.muted = muted
        self._media: Any = None
        self._renderer = ThreadPoolExecutor(1, "sound")
        self._starting: dict[int, tuple[Future[bytes], bool]] = {}
        self._players: dict[int, Any] = {}

    def open(self) -> None:
        if self.muted or self._media:
            return
        os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
        with contextlib.suppress(Exception), silenced_stderr():
            from pyglet import media

            if "silent" not in type(media.get_audio_driver()).__module__:
                self._media, self._source_class = media, _source_class()

    def play(self, sound: Sound, channel: int, *, loop: bool = False) -> None:
        if self._media and not self.muted:
            render = _render_and_keep if sound.seconds <= _LONGEST_KEPT_SECONDS else _render
            if superseded := self._starting.get(sound.voice(channel)):
                superseded[0].cancel()
            self._starting[sound.voice(channel)] = (self._renderer.submit(render, sound, channel), loop)

    def update(self) -> None:
        """Starts what has been rendered: all together, since one sound is often played on two channels."""
        if not all(rendering.done() for rendering, _ in self._starting.values()):
            return
        starting, self._starting = self._starting, {}
        for voice, (rendering, loop) in starting.items():
            # A device that is unplugged in mid-game costs the sound and no more.
            with contextlib.suppress(Exception):
                self._start(voice, rendering.result(), loop)

    def _start(self, voice: int, pcm: bytes, loop: bool) -> None:
        if old := self._players.pop(voice, None):
            old.delete()
        self._players[voice] = player = self._media.Player()
        player.loop = loop
        player.queue(self._source_class(pcm))
        player.play()

    def hold(self, held: bool) -> None:
        for player in self._players.values():
            with contextlib.suppress(Exception):
                if player.source:
                    player.pause() if held else player.play()

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        self.hush()
        self.open()

    def hush(self) -> None:
        self._starting.clear()
        while self._players:
            with contextlib.suppress(Exception):
                self._players.popitem()[1].delete()

    def close(self) -> None:
        self.hush()
        self._renderer.shutdown(cancel_futures=True)
