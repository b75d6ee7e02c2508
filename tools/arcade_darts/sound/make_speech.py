"""Synthesise speech.npz, retaking each clip until a recogniser understands every call that it is part of.

Takes differ from run to run. Use an environment of its own, since the game depends on none of these:

    pip install --group speech .
    python -m tools.arcade_darts.sound.make_speech [CLIP ...]

Clips already in the file are kept unless named, as in `make_speech 180 "game shot"`. Delete it to retake them all.
"""

import re
import sys
from collections.abc import Iterator
from typing import get_args

import numpy as np

from games.arcade_darts.sound.bank import Bank, read_bank
from games.arcade_darts.sound.speech import Phrase, Speech
from retro import Sample
from tools.arcade_darts.sound.bank import (
    PAULA_CLOCK,
    Clip,
    Signal,
    equalise,
    fade,
    resample,
    to_eight_bits,
    write_bank,
)
from tools.arcade_darts.sound.recogniser import Recogniser
from tools.arcade_darts.sound.voice import Voice

FILENAME = "speech.npz"
PERIOD = 296
RATE = PAULA_CLOCK / PERIOD
MAX_TAKES = 25
OPENING = "you require"
PAUSE_AFTER_OPENING_SECONDS = 0.08
CLIPS = (OPENING, *get_args(Phrase), *map(str, range(1, 181)))

UNITS = (
    "", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
RESPELLINGS = {"shanghai": "shang high", "bullseye": "bull's eye"}
HOMOPHONES = {"won": "one", "to": "two", "too": "two", "for": "four", "ate": "eight"}


def in_words(text: str) -> str:
    """`text` with its numbers below 200 spelt out."""

    def spell(number: int) -> str:
        if number >= 100:
            return f"one hundred and {spell(number - 100)}".removesuffix(" and ")
        return UNITS[number] if number < 20 else f"{TENS[number // 10]}-{UNITS[number % 10]}".removesuffix("-")

    return re.sub(r"\b1?\d?\d\b", lambda digits: spell(int(digits[0])), text)


def sounds_like(text: str) -> str:
    """The same for any two ways of writing the same spoken words."""
    return "".join(HOMOPHONES.get(word, word) for word in re.findall(r"\w+", in_words(text).lower()))


def loudness(signal: Signal, seconds: float) -> Signal:
    """The root mean square round each sample, as a share of its greatest."""
    window = np.hanning(round(seconds * RATE))
    level = np.sqrt(np.convolve(signal**2, window, "same"))
    return np.asarray(level / level.max())


def master(take: Signal, rate: float) -> Clip:
    """Trimmed, and evened out so that quiet consonants stand well clear of the steps of eight bits."""

    def tone(hertz: Signal) -> Signal:
        # Makes up for some of what the DAC's hold and the A500's fixed filter take, short of sharpening each S.
        return np.interp(hertz, [40, 90, 2000, 4000, 0.47 * RATE, 0.5 * RATE], [0, 1, 1.4, 1.4, 1, 0])

    signal = equalise(resample(take, rate, RATE), RATE, tone)
    audible = np.flatnonzero(loudness(signal, 0.02) > 0.02)
    margin = round(0.015 * RATE)
    signal = signal[max(0, audible[0] - margin) : audible[-1] + margin]
    compressed = signal / np.sqrt(np.maximum(loudness(signal, 0.06), 0.15))
    limited = np.tanh(compressed / compressed.std() / 4)
    return to_eight_bits(fade(limited, margin // 3, margin))


def record(voice: Voice, name: str) -> Clip:
    if name == "180":
        return master(voice.call_the_maximum(), voice.rate)
    if name == OPENING:
        clip = master(voice.say("You require,", slowness=1), voice.rate)
        return np.pad(clip, (0, round(PAUSE_AFTER_OPENING_SECONDS * RATE)))
    words = RESPELLINGS.get(name, in_words(name).replace("-", " "))
    slowness = 0.92 if "hundred and" in words else 1.05
    # After a full stop or an exclamation mark the voice sinks to a whisper. A comma keeps it up.
    return master(voice.say(f"{words.capitalize()},", slowness), voice.rate)


def calls_using(name: str, bank: Bank) -> Iterator[tuple[str, Sample]]:
    """The words and the sample of everything that the game can play with the clip `name`."""
    if not name.isdigit():
        yield name, bank[name]
        return
    speech, score = Speech(bank), int(name)
    yield name, speech.total(score)
    if 2 <= score <= 170:
        yield f"{OPENING} {score}", speech.require(score)


def good_take(voice: Voice, recogniser: Recogniser, name: str, bank: Bank) -> Sample | None:
    for _ in range(MAX_TAKES):
        take = Sample(record(voice, name), PERIOD)
        for words, sample in calls_using(name, {**bank, name: take}):
            heard = recogniser.transcribe(sample)
            if sounds_like(heard) != sounds_like(words):
                print(f"retake: {words!r} came out as {heard!r}")
                break
        else:
            return take
    return None


def main(retakes: list[str]) -> None:
    try:
        bank = {name: take for name, take in read_bank(FILENAME).items() if take.period == PERIOD}
    except FileNotFoundError:
        bank = {}
    voice, recogniser = Voice(), Recogniser()
    failed = []
    for name in [name for name in CLIPS if name in retakes or name not in bank]:
        if take := good_take(voice, recogniser, name, bank):
            bank[name] = take
        else:
            failed.append(name)
    write_bank(FILENAME, {name: np.frombuffer(bank[name].data, np.int8) for name in CLIPS if name in bank}, PERIOD)
    if failed:
        sys.exit(f"no take of {failed} was understood; run again")


if __name__ == "__main__":
    main(sys.argv[1:])
