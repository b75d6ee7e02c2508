"""Measuring sound, in place of hearing it."""

import wave

import numpy as np

from retro.audio import RATE

NOTES = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]
# Krumhansl and Kessler's ratings of how well each degree fits a key.
PROFILES = {
    "major": [6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88],
    "minor": [6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17],
}


def read_wav(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (2, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, 2)


def part(frames, start, end):
    return frames[round(start * RATE) : round(end * RATE)]


def loudness(frames):
    return float(np.sqrt(np.mean(np.square(frames, dtype=float))))


def pitch(signal):
    return (
        np.abs(np.fft.rfft(signal * np.hanning(len(signal)), max(RATE, len(signal)))).argmax()
        * RATE
        / max(RATE, len(signal))
    )


def likeness(one, other, slack=16):
    """The correlation of two signals, at the best of the shifts up to `slack` frames."""
    length = min(len(one), len(other)) - 2 * slack
    fixed = one[slack : slack + length].astype(float).ravel()
    shifted = (other[shift : shift + length].astype(float).ravel() for shift in range(2 * slack + 1))
    return max(fixed @ moved / (np.linalg.norm(fixed) * np.linalg.norm(moved) + 1) for moved in shifted)


def _spectrogram(frames, size, hop):
    windows = np.lib.stride_tricks.sliding_window_view(frames.mean(axis=1, dtype=np.float32), size)[::hop]
    return np.abs(np.fft.rfft(windows * np.hanning(size).astype(np.float32)))


def _semitones_and_levels(frames):
    hertz = np.fft.rfftfreq(16384, 1 / RATE)
    heard = (hertz > 120) & (hertz < 1500)
    return 12 * np.log2(hertz[heard] / 440) + 9, _spectrogram(frames, 16384, 8192).sum(axis=0)[heard]


def key(frames):
    semitones, levels = _semitones_and_levels(frames)
    chroma = np.bincount(np.rint(semitones).astype(int) % 12, levels, 12)
    fits = {
        f"{note} {mode}": np.corrcoef(np.roll(profile, tonic), chroma)[0, 1]
        for tonic, note in enumerate(NOTES)
        for mode, profile in PROFILES.items()
    }
    return max(fits, key=fits.get)


def cents_off_concert_pitch(frames):
    semitones, levels = _semitones_and_levels(frames)
    return 100 * np.angle(levels**2 @ np.exp(2j * np.pi * semitones)) / (2 * np.pi)


def tempo(frames, low, high):
    """The beats a minute, between those two, at which the notes' onsets recur most strongly."""
    onsets = np.maximum(np.diff(_spectrogram(frames, 1024, 480), axis=0), 0).sum(axis=1)
    echoes = np.correlate(onsets - onsets.mean(), onsets - onsets.mean(), "full")[len(onsets) - 1 :]
    tempos = np.arange(low, high, 0.25)
    lags = np.arange(1, 5)[:, None] * 60 * (RATE / 480) / tempos
    return tempos[np.interp(lags, np.arange(len(echoes)), echoes).sum(axis=0).argmax()]
