"""The speech and effects of Arcade Darts, as Paula samples, and its music.

    sounds = load()
    call = sounds.speech.total(140)
    console.play(call, channel=0)
    console.play(call, channel=1)

A channel is heard on one side only, so play a sample on a pair: say 0 and 1 for speech, 3 and 2 for effects.
A new sample cuts off the one on its channel; `Sample.seconds` tells how long to leave it.
"""

from functools import cache, cached_property
from importlib import resources

from games.arcade_darts.sound.bank import read_bank
from games.arcade_darts.sound.effects import Effects
from games.arcade_darts.sound.speech import Speech
from retro import Music, load_music

__all__ = ["Sounds", "load"]


class Sounds:
    """Everything that the game can play. Each file is read when first wanted, so the title waits only for its tune."""

    @cached_property
    def speech(self) -> Speech:
        return Speech(read_bank("speech.npz"))

    @cached_property
    def effects(self) -> Effects:
        return Effects(read_bank("effects.npz"))

    @cached_property
    def title_tune(self) -> Music:
        return _read_tune("title.mod")

    @cached_property
    def win_tune(self) -> Music:
        return _read_tune("win.mod")

    @cached_property
    def total_bytes(self) -> int:
        """How much memory the samples take."""
        return sum(len(sample.data) for name in ("speech.npz", "effects.npz") for sample in read_bank(name).values())


@cache
def load() -> Sounds:
    return Sounds()


def _read_tune(filename: str) -> Music:
    with resources.as_file(resources.files(__package__) / filename) as path:
        return load_music(path)
