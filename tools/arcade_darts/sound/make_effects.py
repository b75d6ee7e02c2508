"""Synthesise effects.npz, the same every time: python -m tools.arcade_darts.sound.make_effects"""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from tools.arcade_darts.sound.bank import PAULA_CLOCK, Clip, Signal, equalise, fade, to_eight_bits, write_bank

PERIOD = 200
RATE = PAULA_CLOCK / PERIOD


def instants(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """The sum of signals that each start at their own time in seconds."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def hiss(chance: Generator, seconds: float, hertz: float, octaves: float) -> Signal:
    """Noise of unit power in a band round `hertz`."""
    white = chance.standard_normal(len(instants(seconds)))
    band = equalise(white, RATE, lambda each: np.exp(-0.5 * (np.log2((each + 1) / hertz) / octaves) ** 2))
    return band / float(band.std())


def burst(chance: Generator, seconds: float, hertz: float, decay: float) -> Signal:
    """The noise of a contact, falling by a factor of e every `decay` seconds."""
    return hiss(chance, seconds, hertz, 0.8) * np.exp(-instants(seconds) / decay)


def ring(seconds: float, *modes: tuple[float, float, float]) -> Signal:
    """A struck body, as its modes of (hertz, level, decay)."""
    time = instants(seconds)
    waves = [level * np.sin(2 * np.pi * hertz * time) * np.exp(-time / decay) for hertz, level, decay in modes]
    return np.asarray(np.sum(waves, axis=0))


def in_a_room(chance: Generator, signal: Signal, wetness: float) -> Signal:
    echoes = burst(chance, 0.45, 1200, 0.1)
    return mix([(0, signal), (0.015, wetness * np.convolve(signal, echoes / np.linalg.norm(echoes)))])


def thud(chance: Generator, hertz: float) -> Signal:
    """Sisal is dead, so the point's tick is brief and the board's knock on the wall carries the sound."""
    board = ring(0.2, (hertz, 1, 0.035), (hertz * 1.9, 0.8, 0.022), (hertz * 3.4, 0.5, 0.012))
    return np.tanh(board + 0.5 * burst(chance, 0.2, hertz * 5, 0.012) + 0.25 * burst(chance, 0.2, 3000, 0.003))


def ping(chance: Generator) -> Signal:
    wire = ring(0.45, (2140, 1, 0.09), (2163, 0.5, 0.11), (3610, 0.7, 0.06), (5890, 0.6, 0.035), (310, 0.5, 0.012))
    return wire + 0.6 * burst(chance, 0.45, 4000, 0.002)


def clack(chance: Generator) -> Signal:
    barrels = ring(0.09, (1480, 0.8, 0.008), (3270, 1, 0.013), (4930, 0.9, 0.009))
    return mix((start, level * (barrels + burst(chance, 0.09, 2500, 0.003))) for start, level in ((0, 1), (0.028, 0.5)))


def wall(chance: Generator) -> Signal:
    panel = ring(0.25, (235, 0.8, 0.045), (520, 1, 0.028), (890, 0.7, 0.018), (1570, 0.4, 0.01))
    return panel + 0.7 * burst(chance, 0.25, 1800, 0.005)


def floor(chance: Generator) -> Signal:
    """Each bounce keeps the same share of the dart's speed, so they come sooner as they get softer."""

    def knock() -> Signal:
        dart = ring(0.1, (410, 0.7, 0.014), (chance.uniform(1700, 2100), 0.6, 0.01), (3900, 0.5, 0.014))
        return dart + 0.5 * burst(chance, 0.1, 2200, 0.004)

    return mix((0.45 * (1 - speed), speed * knock()) for speed in (0.65**bounce for bounce in range(7)))


def whoosh(chance: Generator) -> Signal:
    swell = np.sin(np.pi * instants(0.2) / 0.2) ** 2
    bands = ((0, 2200, 0.6), (0.05, 1400, 1), (0.11, 800, 0.6))
    return mix((start, level * swell * hiss(chance, 0.2, hertz, 0.45)) for start, hertz, level in bands)


def clapping(chance: Generator, people: int, seconds: float) -> Signal:
    """Each person has their own hands, pace, distance and moment of losing interest."""
    claps = []
    for _ in range(people):
        hertz, pace, nearness = chance.uniform(800, 2400), chance.uniform(0.18, 0.28), chance.uniform(0.3, 1)
        for start in np.arange(chance.uniform(0.02, 0.3), seconds * chance.uniform(0.6, 1), pace).tolist():
            level = nearness * chance.uniform(0.7, 1) * min(1, 2.2 * (1.05 - start / seconds))
            claps.append((start + chance.uniform(-0.02, 0.02), level * burst(chance, 0.05, hertz, 0.006)))
    return in_a_room(chance, mix(claps), 0.5)


def cheering(chance: Generator, people: int, seconds: float) -> Signal:
    """Voices that rise and fall on an open vowel."""

    def shout() -> Signal:
        time = instants(seconds * chance.uniform(0.4, 1))
        arch = np.sin(np.pi * (time / time[-1]) ** 0.55)
        waver = 0.02 * hiss(chance, len(time) / RATE, 9, 1)
        cycles = np.cumsum(chance.uniform(130, 330) * (1 + 0.35 * arch + waver)) / RATE
        return np.asarray(arch * (cycles % 1 - 0.5))

    def vowel(hertz: Signal) -> Signal:
        formants = [np.exp(-(((hertz - centre) / 260) ** 2)) for centre in (700, 1250, 2600)]
        return np.asarray(np.sum(formants, axis=0))

    voices = mix((chance.uniform(0, 0.3), shout()) for _ in range(people))
    return in_a_room(chance, equalise(voices, RATE, vowel), 1)


def groan(chance: Generator, people: int = 40, seconds: float = 1.5) -> Signal:
    """Voices that sink on a rounded vowel."""

    def sigh() -> Signal:
        time = instants(seconds * chance.uniform(0.6, 1))
        part = time / time[-1]
        waver = 0.015 * hiss(chance, len(time) / RATE, 7, 1)
        cycles = np.cumsum(chance.uniform(120, 260) * (1.15 - 0.45 * part + waver)) / RATE
        return np.asarray(np.sin(np.pi * part**0.5) * (cycles % 1 - 0.5))

    def vowel(hertz: Signal) -> Signal:
        return np.asarray(np.exp(-(((hertz - 430) / 190) ** 2)) + 0.6 * np.exp(-(((hertz - 800) / 170) ** 2)))

    voices = mix((chance.uniform(0, 0.18), sigh()) for _ in range(people))
    return in_a_room(chance, equalise(voices, RATE, vowel), 0.8)


def applause(chance: Generator, people: int, seconds: float, cheer: float) -> Signal:
    hands, voices = clapping(chance, people, seconds), cheering(chance, people, 0.7 * seconds)
    crowd = mix([(0, hands / hands.std()), (0, cheer * voices / voices.std())])
    return np.tanh(crowd / 4)


def synthesise() -> dict[str, Clip]:
    chance = np.random.default_rng(180)
    signals = {
        **{f"thud {variant}": thud(chance, hertz) for variant, hertz in enumerate((132, 118, 149, 165))},
        "ping": ping(chance),
        "clack": clack(chance),
        "wall": wall(chance),
        "floor": floor(chance),
        "whoosh": whoosh(chance),
        "small applause": applause(chance, people=9, seconds=1.8, cheer=0),
        "big applause": applause(chance, people=60, seconds=3.7, cheer=0.8),
        "click": ring(0.04, (1250, 1, 0.006), (2900, 0.6, 0.003)),
        "groan": groan(chance),
    }
    return {name: to_eight_bits(fade(signal, 4, len(signal) // 10)) for name, signal in signals.items()}


if __name__ == "__main__":
    write_bank("effects.npz", synthesise(), PERIOD)
