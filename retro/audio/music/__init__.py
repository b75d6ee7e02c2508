"""ProTracker's modules, and its way of playing them."""

from typing import Self

from retro.audio.limits import CHANNELS, RATE, real_number, whole_number
from retro.audio.music.driver import MusicDriver
from retro.audio.music.module import Module
from retro.audio.music.player import ModulePlayer, Song
from retro.audio.output import Output, Pcm
from retro.audio.paula import Paula

_MAX_RENDERED_SECONDS = 2 * 3600


class Music:
    """A ProTracker module, from `load_music`, for `Console.play_music`."""

    def __init__(self, module: Module) -> None:
        self._song = Song(module)

    @property
    def title(self) -> str:
        """The name that its composer gave it, which may be empty."""
        return self._song.module.title

    @property
    def seconds(self) -> float:
        """The length of one pass."""
        return self._song.route.seconds

    def render(self, seconds: float | None = None, rate: int = RATE) -> Pcm:
        """The [n, 2] frames of its first `seconds`, or else of one pass. It loops, and is panned hard, as by Paula."""
        seconds = self.seconds if seconds is None else real_number("seconds", seconds, 0, _MAX_RENDERED_SECONDS)
        output = Output(whole_number("rate", rate, 8000, 192_000))
        paula = Paula(output)
        driver = MusicDriver(output, paula.channels, player_of(self, 0), loop=True)

        def run(frames: int) -> None:
            driver.run(frames, lent=[False] * CHANNELS)
            paula.run(frames)

        return output.record(run, seconds)

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Music {self.title!r}, {self.seconds:.1f} s>"


def player_of(music: Music, time: float) -> ModulePlayer:
    return ModulePlayer(music._song, time)
