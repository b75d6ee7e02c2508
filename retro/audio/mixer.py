"""From what a console is playing to frames of sound."""

from retro.audio.limits import CHANNELS, MAX_VOLUME, RATE, SPEAKER_VOICE
from retro.audio.music import player_of
from retro.audio.music.driver import MusicDriver
from retro.audio.now_playing import SILENCE, NowPlaying, PlayingMusic, PlayingSound, period_at
from retro.audio.output import Output, Pcm
from retro.audio.paula import Paula
from retro.audio.sample import Sample, start_sample
from retro.audio.speaker_driver import SpeakerDriver

_FRESH_SECONDS = 0.1
"""A sound that began this recently is played from its start, though a tick or two went by unheard."""
_ADRIFT_SECONDS = 1.5
"""Music plays on through a hitch in the game, and is put back in its place if the two get this far apart."""


class Mixer:
    """It runs by the count of its own frames, and is told every so often what it should be playing."""

    def __init__(self) -> None:
        self._output = Output(RATE)
        self._paula = Paula(self._output)
        self._channels = self._paula.channels
        self._lent = [False] * CHANNELS
        self._speaker = SpeakerDriver(self._output)
        self._music: MusicDriver | None = None
        self._music_began = 0.0
        self._followed = SILENCE

    def follow(self, now_playing: NowPlaying) -> None:
        before, self._followed, time = self._followed, now_playing, now_playing.time
        leapt = not 0 <= time - before.time <= _ADRIFT_SECONDS
        for voice, (playing, last) in enumerate(zip(now_playing.voices, before.voices, strict=True)):
            if playing:
                is_new = leapt or not last or playing.call is not last.call
                self._play(voice, playing, _unless_fresh(playing.position_at(time)) if is_new else None)
            elif last:
                self._stop(voice)
        if not now_playing.music:
            self._stop_music()
            return
        is_new = leapt or not before.music or now_playing.music.call is not before.music.call
        # A game that stands still is waited for, or the same moment of music would go round and round.
        self._play_music(now_playing.music, time, anew=is_new or (time != before.time and self._is_adrift(time)))

    def mix(self, count: int, volume: float = 1) -> Pcm:
        """The next `count` frames."""
        return self._output.mix(self._run, count, volume)

    def _run(self, frames: int) -> None:
        self._lent = [lent and channel.is_playing for lent, channel in zip(self._lent, self._channels, strict=True)]
        if self._music:
            self._music.run(frames, self._lent)
        self._paula.run(frames)
        self._speaker.run(frames)

    def _play(self, voice: int, playing: PlayingSound, position: float | None) -> None:
        """Without a position, it is playing already."""
        sound = playing.sound
        if not isinstance(sound, Sample):
            self._speaker.pitch = playing.pitch
            if position is not None:
                self._speaker.start(sound.notes, position, playing.loop)
            return
        channel = self._channels[voice]
        if position is not None:
            start_sample(sound, channel, self._output, position, playing.loop)
            self._lent[voice] = True
            if self._music:
                self._music.forget(voice)
        if self._lent[voice]:
            channel.period, channel.volume = period_at(sound, playing.pitch), playing.volume

    def _stop(self, voice: int) -> None:
        if voice == SPEAKER_VOICE:
            self._speaker.stop()
        elif self._lent[voice]:
            self._channels[voice].stop()

    def _play_music(self, playing: PlayingMusic, time: float, *, anew: bool) -> None:
        if anew or not self._music:
            player = player_of(playing.music, _unless_fresh(time - playing.origin))
            self._music = MusicDriver(self._output, self._channels, player, playing.loop)
            self._music_began = time
        self._music.volume = playing.fade.volume_at(time) / MAX_VOLUME

    def _is_adrift(self, time: float) -> bool:
        return self._music is not None and abs(self._music_began + self._music.seconds_run - time) > _ADRIFT_SECONDS

    def _stop_music(self) -> None:
        self._music = None
        for channel, is_lent in zip(self._channels, self._lent, strict=True):
            if not is_lent:
                channel.stop()


def _unless_fresh(position: float) -> float:
    return position if position > _FRESH_SECONDS else 0
