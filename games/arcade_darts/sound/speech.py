"""What the caller says."""

from dataclasses import replace
from typing import Literal, get_args

from games.arcade_darts.sound.bank import Bank
from games.darts.statistics import MAXIMUM
from retro import Sample

Phrase = Literal["bullseye", "bust", "game on", "game shot", "killer", "no score", "shanghai"]

_HIGHEST_FINISH = 170


class Speech:
    """The caller. Every number is one whole take."""

    def __init__(self, bank: Bank) -> None:
        self._bank = bank

    def total(self, score: int) -> Sample:
        """A turn's total of 0..180. Zero is "no score"; the voice lifts from 100, and 180 is drawn out."""
        if not 0 <= score <= MAXIMUM:
            raise ValueError(f"score must be from 0 to {MAXIMUM}, not {score}")
        if score == 0:
            return self.phrase("no score")
        take = self._bank[str(score)]
        return replace(take, period=round(take.period / _lift(score)))

    def require(self, score: int) -> Sample:
        """The words "you require" and a score of 2..170."""
        if not 2 <= score <= _HIGHEST_FINISH:
            raise ValueError(f"score must be from 2 to {_HIGHEST_FINISH}, not {score}")
        opening = self._bank["you require"]
        return replace(opening, data=opening.data + self._bank[str(score)].data)

    def phrase(self, words: Phrase) -> Sample:
        """One of the calls that are not numbers."""
        if words not in get_args(Phrase):
            raise ValueError(f"words must be one of {get_args(Phrase)}, not {words!r}")
        return self._bank[words]


def _lift(score: int) -> float:
    """How much higher and faster a big total is called. The take of 180 has its excitement built in."""
    if score < 100 or score == MAXIMUM:
        return 1
    return 1.05 if score < 140 else 1.09
