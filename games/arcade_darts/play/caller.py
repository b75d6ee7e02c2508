"""The caller and the noises of the room. Calls wait for each other; the game never waits for them."""

import math
from collections import deque
from typing import NamedTuple

from games.arcade_darts import TICK_RATE, sound
from games.arcade_darts.saves.settings import Settings
from games.arcade_darts.sound.effects import Effects
from games.arcade_darts.sound.speech import Phrase
from retro import Console, Sample

# Each pair is one of Paula's left channels and one of her right.
_SPEECH_CHANNELS = (0, 1)
_EFFECT_CHANNELS = (3, 2)


class _Call(NamedTuple):
    words: str
    sample: Sample


class Caller:
    def __init__(self, console: Console, settings: Settings) -> None:
        self._console = console
        self._settings = settings
        self._waiting: deque[_Call] = deque()
        self._busy_until = 0

    @property
    def effects(self) -> Effects:
        return sound.load().effects

    def play(self, effect: Sample) -> None:
        for channel in _EFFECT_CHANNELS:
            self._console.play(effect, channel)

    def say(self, words: Phrase) -> None:
        self._interrupt(_Call(words, sound.load().speech.phrase(words)))

    def total(self, score: int) -> None:
        self._interrupt(_Call(str(score or "no score"), sound.load().speech.total(score)))

    def require(self, score: int) -> None:
        self._waiting.append(_Call(f"you require {score}", sound.load().speech.require(score)))

    def hush(self) -> None:
        self._waiting.clear()

    def advance(self) -> None:
        if self._waiting and self._console.tick >= self._busy_until:
            self._speak(self._waiting.popleft())

    def _interrupt(self, call: _Call) -> None:
        self.hush()
        self._speak(call)

    def _speak(self, call: _Call) -> None:
        if self._settings.speech:
            self._console.log("call", words=call.words)
            self._busy_until = self._console.tick + math.ceil(call.sample.seconds * TICK_RATE)
            for channel in _SPEECH_CHANNELS:
                self._console.play(call.sample, channel)
