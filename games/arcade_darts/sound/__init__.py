"""The speech and effects of Arcade Darts, as Paula samples, and its music.

    sounds = load()
    call = sounds.speech.total(140)
    console.play(call, channel=0)
    console.play(call, channel=1)

A channel is heard on one side only, so play a sample on a pair: say 0 and 1 for speech, 3 and 2 for effects.
A new sample cuts off the one on its channel; `Sample.seconds` tells how long to leave it.
"""

from dataclasses import dataclass
from functools import cache
from importlib import resources

from games.arcade_darts.sound.bank import read_bank
from games.arcade_darts.sound.effects import Effects
from games.arcade_darts.sound.speech import Speech
from retro import Music, load_music

__all__ = ["Sounds", "load"]


@dataclass(frozen=True)
class Sounds:
    """Everything that the game can play, and how much memory the samples take."""

    speech: Speech
    effects: Effects
    title_tune: Music
    win_tune: Music
    total_bytes: int


@cache
def load() -> Sounds:
    """Read every sample and tune, once. Nothing touches a file after this."""
    speech, effects = read_bank("speech.npz"), read_bank("effects.npz")
    total_bytes = sum(len(sample.data) for bank in (speech, effects) for sample in bank.values())
    return Sounds(Speech(speech), Effects(effects), _tune("title.mod"), _tune("win.mod"), total_bytes)


def _tune(filename: str) -> Music:
    with resources.as_file(resources.files(__package__) / filename) as path:
        return load_music(path)
