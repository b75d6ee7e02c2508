"""Sharing out a mode's colour registers among a cartridge's inks and ramps."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from retro.draw.inks import Colors, Ink, Ramp, Stops, as_ramp, placed
from retro.draw.mixing import LEVELS, nearest_points, perceived, shades
from retro.video.arguments import Integers
from retro.video.bob import CLEAR
from retro.video.gamut import Bytes, nearest_index, nearest_showable, shown_colors, split_rgb, with_twins
from retro.video.modes import Mode
from retro.video.raster import kernels

_CYCLE_REGISTERS = {256: 16, 32: 4}
"""How many a cycling ramp takes, by how many the mode has."""
_SHADOW_WEIGHT = 0.08


@dataclass
class Registers:
    loaded: Bytes
    """What they hold. A long palette goes on beyond the mode's own, into those of the hardware sprites."""
    colors: Bytes
    """What each index shows. Half-bright twins are among them; hold-and-modify's values are not."""
    steady: Integers
    """The indices that neither the copper nor cycling changes, and that anything may therefore be mixed from."""
    inks: Mapping[str, int] = field(default_factory=dict)
    copper: Mapping[str, int] = field(default_factory=dict)
    cycles: Mapping[str, range] = field(default_factory=dict)
    """These three say which names have registers of their own."""


def chosen_stops(ramp: Ramp, mode: Mode) -> Stops | None:
    """What the artist picked for this kind of mode, if anything."""
    if mode.colors <= 4:
        return ramp.mono if mode.colors == 2 else ramp.cga
    return {0: ramp.rgbi, 2: ramp.ega}.get(mode.gun_bits, ramp.sixteen if mode.registers == 16 else None)


def allocate(mode: Mode, colors: Colors, power_on: Bytes) -> Registers:
    """`power_on` is what the registers hold before anything is loaded."""
    if mode.colors <= 4:
        return Registers(power_on, power_on, np.arange(len(power_on)))
    # Plain colours alone are a palette, whose order a program may count on: none is merged or left out.
    is_palette = not any(isinstance(color, Ink | Ramp) for color in colors.values())
    if mode.gun_bits == 0 and not is_palette:
        # All sixteen are wanted whatever the art, but the first name is the background.
        background = nearest_showable(_stop_colors(as_ramp(next(iter(colors.values()))), mode)[:1], mode)
        table = np.vstack([background, power_on[(power_on != background).any(axis=1)]])
        return Registers(table, table, np.arange(16))
    count = min(mode.registers, CLEAR)
    claimed, inks, copper, cycles = _claims_in_order(mode, colors, None if is_palette else count)
    changing = {*copper.values(), *(register for run in cycles.values() for register in run)}
    steady = [color for register, color in enumerate(claimed) if register not in changing]
    claimed += _neediest_shades(mode, colors, steady, count - len(claimed))
    loaded = np.vstack([np.array(claimed, np.uint8).reshape(-1, 3), power_on[len(claimed) :]])
    table = loaded[: mode.registers]
    indices = np.delete(np.arange(mode.registers if is_palette else count), list(changing))
    for name, register in inks.items():
        if register >= mode.registers:
            inks[name] = int(nearest_index(_stop_colors(as_ramp(colors[name]), mode)[0], table))
    if mode.is_half_brite and not is_palette:
        table, indices = with_twins(table), np.concatenate([indices, indices + mode.registers])
    return Registers(loaded, table, indices, inks, copper, cycles)


def _stop_colors(ramp: Ramp, mode: Mode) -> Bytes:
    return split_rgb([color for _, color in placed(chosen_stops(ramp, mode) or ramp.colors)])


def _claims_in_order(
    mode: Mode, colors: Colors, count: int | None
) -> tuple[list[Bytes], dict[str, int], dict[str, int], dict[str, range]]:
    """Inks, the copper's registers and cycles, in up to `count` registers, of which equal inks share one.

    With no count, every colour has the next.
    """
    loaded: list[Bytes] = []
    shown_by_inks: set[bytes] = set()
    inks: dict[str, int] = {}
    copper: dict[str, int] = {}
    cycles: dict[str, range] = {}
    cycle_length = _CYCLE_REGISTERS.get(mode.registers, 0)
    for name, color in colors.items():
        if not isinstance(color, Ramp) or not loaded:
            shown = nearest_showable(_stop_colors(as_ramp(color), mode)[0], mode)
            if count is None or (len(loaded) < count and shown.tobytes() not in shown_by_inks):
                shown_by_inks.add(shown.tobytes())
                if not isinstance(color, Ramp):
                    inks[name] = len(loaded)
                loaded.append(shown)
        if count is None or not isinstance(color, Ramp):
            continue
        room = count - len(loaded)
        if color.copper and color.copper not in copper and mode.is_amiga and room:
            copper[color.copper] = len(loaded)
            loaded.append(nearest_showable(shades(color.colors)[LEVELS // 2], mode))
        elif color.cycles and 0 < cycle_length <= room:
            cycles[name] = range(len(loaded), len(loaded) + cycle_length)
            loaded += list(nearest_showable(shades(color.colors)[:: LEVELS // cycle_length], mode))
    return loaded, inks, copper, cycles


def _neediest_shades(mode: Mode, colors: Colors, steady: list[Bytes], room: int) -> list[Bytes]:
    """Again and again, the shade whose weight and distance from every register so far make it most missed."""
    samples: list[Bytes] = []
    weights: list[float] = []
    for ramp in colors.values():
        if isinstance(ramp, Ramp) and not (ramp.copper and mode.is_amiga):
            samples.append(_stop_colors(ramp, mode) if chosen_stops(ramp, mode) else shades(ramp.colors))
            weights += [ramp.weight] * len(samples[-1])
    if not weights or not room:
        return []
    if mode.registers == 256:  # enough to keep the hue of what lies in shadow, too
        samples += [np.vstack(samples) // 2]
        weights += [weight * _SHADOW_WEIGHT for weight in weights]
    wanted = nearest_showable(np.vstack(samples), mode)
    points, present = perceived(wanted), perceived(shown_colors(np.array(steady), mode))
    missed = ((points - present[nearest_points(points, present)]) ** 2).sum(axis=1)
    twins, chosen = perceived(shown_colors(wanted, mode)[len(wanted) :]), np.empty(room, np.int64)
    count = kernels().most_missed(points, twins, np.array(weights, np.float64), missed, chosen)
    return list(wanted[chosen[:count]])
