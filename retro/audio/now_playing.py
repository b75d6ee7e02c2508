"""What a console is playing, as plain data. Times are the game's own, in seconds.

A mixer needs nothing else to take up the sound at any tick, so a game that was loaded or rewound sounds as it did.
"""

import functools
from typing import NamedTuple

from retro.audio import Sample, Sound, Tones
from retro.audio.limits import MAX_PERIOD, MAX_VOLUME, MIN_PERIOD, SPEAKER_VOICE
from retro.audio.music import Music
from retro.audio.speaker import is_tune


class PlayingSound(NamedTuple):
    call: object
    """Tells this playing of the sound from any other."""
    sound: Sound
    loop: bool
    volume: int
    since: float
    """When it was started or last adjusted."""
    position: float = 0
    """How far into the sound it was then, in the sound's own seconds."""
    pitch: float = 1

    @classmethod
    def of(cls, sound: Sound, *, loop: bool, since: float) -> "PlayingSound":
        return cls(object(), sound, loop, sound.volume if isinstance(sound, Sample) else MAX_VOLUME, since)

    def position_at(self, time: float) -> float:
        """A sample goes faster at a higher pitch, and the speaker's notes do not."""
        speed = self.sound.period / period_at(self.sound, self.pitch) if isinstance(self.sound, Sample) else 1
        return self.position + (time - self.since) * speed


def period_at(sample: Sample, pitch: float) -> int:
    return min(max(round(sample.period / pitch), MIN_PERIOD), MAX_PERIOD)


class Fade(NamedTuple):
    since: float
    seconds: float
    start: float
    end: float

    def volume_at(self, time: float) -> float:
        done = min((time - self.since) / self.seconds, 1) if self.seconds else 1
        return self.start + (self.end - self.start) * done


class PlayingMusic(NamedTuple):
    call: object
    music: Music
    origin: float
    """When its first row was played, or would have been."""
    loop: bool
    fade: Fade
    until: float
    """When it stops, at the end of its one pass or of a fade."""


class NowPlaying(NamedTuple):
    time: float
    """When the tick that has just run began."""
    voices: tuple[PlayingSound | None, ...]
    """Paula's four channels, and then the speaker."""
    music: PlayingMusic | None

    def without_music(self) -> "NowPlaying":
        """Only the effects: no module, and no tune on the speaker."""
        return NowPlaying(self.time, tuple(None if one and is_tune(one.sound) else one for one in self.voices), None)


SILENCE = NowPlaying(0, (None,) * (SPEAKER_VOICE + 1), None)


def playing_alone(sound: Sound, channel: int, *, loop: bool) -> NowPlaying:
    voices = list(SILENCE.voices)
    voices[sound.voice(channel)] = PlayingSound.of(sound, loop=loop, since=0)
    return NowPlaying(0, tuple(voices), None)


@functools.lru_cache(maxsize=1)
def steady_tone(hertz: float) -> NowPlaying:
    """The speaker after Turbo C's `sound(hertz)`, or for 0 its `nosound()`. Asking again does not restart it."""
    return playing_alone(Tones([(hertz, 1)]), 0, loop=True)
