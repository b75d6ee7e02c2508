"""What the host says should be heard, for a sound device to take its frames from."""

from typing import TYPE_CHECKING

from retro.audio.now_playing import SILENCE, NowPlaying

if TYPE_CHECKING:  # a start need not wait for them
    from retro.audio.mixer import Mixer
    from retro.audio.output import Pcm


class Loudspeaker:
    """Its attributes may be changed at any time."""

    def __init__(self, *, muted: bool) -> None:
        self.muted = muted
        self.volume = 1.0
        self.music = True
        self._now_playing = SILENCE

    def follow(self, now_playing: NowPlaying | None) -> None:
        """None is a pause, after which the sound is taken up wherever the game then is."""
        self._now_playing = now_playing or SILENCE

    def frames(self, mixer: "Mixer", count: int) -> "Pcm":
        now_playing = SILENCE if self.muted else self._now_playing
        mixer.follow(now_playing if self.music else now_playing.without_music())
        return mixer.mix(count, self.volume**2)  # loudness is heard as about the square root of the level

    def close(self) -> None:
        """Lets go of the device, if there is one."""
