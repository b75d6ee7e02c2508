"""Choosing the palette registers that serve a picture best in a mode."""

import numpy as np
from numpy.typing import NDArray

from retro.video.gamut import Bytes, nearest_index, nearest_showable, shown_colors, with_twins
from retro.video.modes import Mode
from retro.video.pictures import ham
from retro.video.pictures.colors import Floats, distinct_colors, squared_distance

_MAX_SAMPLES = 16384
_ROUNDS = 8


def exact_registers(rgb: Bytes, visible: NDArray[np.bool_], mode: Mode) -> Bytes | None:
    """Registers with which `mode` shows every pixel in its nearest showable colour, if it has enough of them."""
    if mode.is_ham:
        nibbles = nearest_showable(np.arange(256), mode)[rgb]
        changed_guns = (nibbles != np.roll(nibbles, 1, axis=1)).sum(axis=-1)
        visible = ham.row_starts(visible) | visible & (changed_guns > 1)
    colors = _darkest_first(distinct_colors(nearest_showable(distinct_colors(rgb[visible])[0], mode))[0])
    if mode.is_half_brite and mode.registers < len(colors) <= mode.colors:
        colors = _without_twins(colors)
    return colors if len(colors) <= mode.registers else None


def best_registers(colors: Bytes, mode: Mode) -> Bytes:
    """Registers for the [n, 3] pixels by k-means, with every mean moved to a colour that `mode` can show."""
    samples, weights = _histogram(colors)
    registers = nearest_showable(samples[[weights.argmax()]], mode)
    for _ in range(_ROUNDS):
        registers = _filled_up(registers, samples, weights, mode)
        registers = distinct_colors(nearest_showable(_means(registers, samples, weights, mode), mode))[0]
    return _darkest_first(_filled_up(registers, samples, weights, mode))


def _darkest_first(colors: Bytes) -> Bytes:
    """Register 0 is also the background and the border."""
    return np.asarray(colors[colors.sum(axis=1).argsort(kind="stable")])


def _without_twins(darkest_first: Bytes) -> Bytes:
    kept, twins = [], set()
    for color in darkest_first[::-1]:
        if color.tobytes() not in twins:
            kept.append(color)
            twins.add(with_twins(color[None])[1].tobytes())
    return np.array(kept[::-1])


def _histogram(pixels: Bytes) -> tuple[Floats, Floats]:
    """The colours and their weights, with close colours merged until there are few enough."""
    colors, counts = distinct_colors(pixels)
    for dropped_bits in range(8):
        cells, cell_of = np.unique((colors >> dropped_bits) @ np.array([1 << 16, 1 << 8, 1]), return_inverse=True)
        if len(cells) <= _MAX_SAMPLES:
            break
    weights = np.bincount(cell_of, counts).astype(np.float64)
    sums = np.column_stack([np.bincount(cell_of, counts * gun) for gun in colors.T])
    return sums / weights[:, None], weights


def _filled_up(registers: Bytes, samples: Floats, weights: Floats, mode: Mode) -> Bytes:
    """With each free register given to the colour that gains most by having it."""
    candidates = nearest_showable(samples, mode)
    least_errors = squared_distance(samples, candidates.astype(np.float64))
    shown = shown_colors(registers, mode)
    errors = squared_distance(samples, shown[nearest_index(samples, shown)].astype(np.float64))
    while len(registers) < mode.registers:
        gains = weights * (errors - least_errors)
        if gains.max() <= 0:
            break
        added = candidates[[gains.argmax()]]
        registers = np.concatenate([registers, added])
        for color in shown_colors(added, mode):
            errors = np.minimum(errors, squared_distance(samples, color))
    return registers


def _means(registers: Bytes, samples: Floats, weights: Floats, mode: Mode) -> Floats:
    """For each register in use, the colour with the least squared error over the samples that it or its twin serves."""
    is_twin, owner = np.divmod(nearest_index(samples, shown_colors(registers, mode)), len(registers))
    brightness = np.where(is_twin, 0.5, 1.0)
    totals = np.bincount(owner, weights * brightness**2)
    sums = np.column_stack([np.bincount(owner, weights * brightness * gun) for gun in samples.T])
    return np.asarray((sums[totals > 0] / totals[totals > 0, None]).clip(0, 255))
