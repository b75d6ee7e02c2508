"""A console's calls for sound. They only note what plays and since when, so none of them depends on a device."""

import math
from collections.abc import Callable
from typing import Literal

from retro.audio import Sound
from retro.audio.limits import MAX_VOLUME, SPEAKER_VOICE, channel_number, real_number, true_or_false, whole_number
from retro.audio.music import Music
from retro.audio.now_playing import SILENCE, Fade, NowPlaying, PlayingMusic, PlayingSound

_WIDEST_PITCH = 16
_MAX_SECONDS = 1_000_000_000


class SoundCalls:
    """The part of `Console` that plays sounds and music."""

    tick: int

    def __init__(self, tick_rate: int, observe: Callable[[Sound, int], None]) -> None:
        self._tick_rate = tick_rate
        self._observe = observe
        self._voices = list(SILENCE.voices)
        self._music: PlayingMusic | None = None

    def play(self, sound: Sound, channel: int = 0, *, loop: bool = False) -> None:
        """Starts a sound, cutting off the one on its voice. Paula's channels 0 and 3 are left, 1 and 2 right.

        A sample borrows its channel from the music until it ends. With `loop`, a sound goes on until it is stopped.
        """
        if not isinstance(sound, Sound):
            advice = "use play_music" if isinstance(sound, Music) else "retro.load_sound reads a file"
            raise TypeError(f"sound must be Tones or a Sample, not {type(sound).__name__}; {advice}")
        voice = sound.voice(channel)
        self._voices[voice] = PlayingSound.of(sound, loop=true_or_false("loop", loop), since=self._now)
        self._observe(sound, channel)

    def stop(self, channel: int | Literal["speaker"] | None = None) -> None:
        """Stops the sound on one of Paula's channels or on the speaker, or all five. Music plays on."""
        for voice in range(len(self._voices)) if channel is None else [_voice(channel)]:
            self._voices[voice] = None

    def adjust(
        self, channel: int | Literal["speaker"], *, pitch: float | None = None, volume: int | None = None
    ) -> None:
        """Changes the sound that is playing there, if any. A `pitch` of 2 is an octave above the sound's own."""
        voice = _voice(channel)
        if pitch is not None:
            pitch = real_number("pitch", pitch, 1 / _WIDEST_PITCH, _WIDEST_PITCH)
        if volume is not None:
            volume = _volume(volume)
            if voice == SPEAKER_VOICE:
                raise ValueError("volume is for Paula's channels; the speaker has none")
        if playing := self._voices[voice]:
            self._voices[voice] = playing._replace(
                since=self._now,
                position=playing.position_at(self._now),
                pitch=pitch or playing.pitch,
                volume=playing.volume if volume is None else volume,
            )

    @property
    def music(self) -> Music | None:
        """The music that is playing or fading out, whether or not anybody can hear it."""
        playing = self._music_at(self._now)
        return playing.music if playing else None

    def play_music(
        self, music: Music, *, loop: bool = True, volume: int = MAX_VOLUME, fade: float = 0, start: float | None = None
    ) -> None:
        """Plays a module from `start` seconds in, rising to `volume` over `fade` seconds.

        Without `start` it plays from the top, unless it is looping already: then it carries on.
        """
        if not isinstance(music, Music):
            raise TypeError(f"music must be what retro.load_music returns, not {type(music).__name__}")
        loop, rise = true_or_false("loop", loop), Fade(self._now, _seconds("fade", fade), 0, _volume(volume))
        origin = self._now - (0 if start is None else _seconds("start", start))
        playing = self._music_at(self._now)
        if playing and playing.music is music and playing.loop and loop and start is None:
            self._music = playing._replace(until=math.inf)
            if playing.fade.end != volume:
                self.fade_music(volume, fade)
        else:
            self._music = PlayingMusic(
                object(), music, origin, loop, rise, math.inf if loop else origin + music.seconds
            )

    def fade_music(self, volume: int, seconds: float) -> None:
        """Takes the music to a volume of 0..64. It plays on, even at 0."""
        volume, seconds = _volume(volume), _seconds("seconds", seconds)
        if playing := self._music:
            self._music = playing._replace(fade=Fade(self._now, seconds, playing.fade.volume_at(self._now), volume))

    def stop_music(self, *, fade: float = 0) -> None:
        """Stops the music, after fading it out over `fade` seconds."""
        end = self._now + _seconds("fade", fade)
        if self._music and end < self._music.until:
            self._music = self._music._replace(until=end)
            self.fade_music(0, fade)

    @property
    def _now(self) -> float:
        return self.tick / self._tick_rate

    def _music_at(self, time: float) -> PlayingMusic | None:
        return self._music if self._music and time < self._music.until else None


def now_playing(console: SoundCalls) -> NowPlaying:
    """What the console plays during the tick that it has just run."""
    time = max(console.tick - 1, 0) / console._tick_rate
    return NowPlaying(time, tuple(console._voices), console._music_at(time))


def _voice(channel: int | str) -> int:
    if not isinstance(channel, str):
        return channel_number(channel)
    if channel != "speaker":
        raise ValueError(f'channel must be a number or "speaker", not {channel!r}')
    return SPEAKER_VOICE


def _volume(volume: object) -> int:
    return whole_number("volume", volume, 0, MAX_VOLUME)


def _seconds(name: str, seconds: object) -> float:
    return real_number(name, seconds, 0, _MAX_SECONDS)
