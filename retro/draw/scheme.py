"""A cartridge's inks and ramps, as one mode shows them."""

import functools
from collections.abc import Mapping
from typing import Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from retro.draw.inks import Colors, Ink, Ramp, as_ramp, placed, rivals
from retro.draw.mixing import (
    CELLS,
    LEVELS,
    Floats,
    best_mixtures,
    by_level,
    chain_tiles,
    distances,
    mixed_tiles,
    nearest_points,
    perceived,
    shades,
)
from retro.draw.registers import allocate, chosen_stops
from retro.video.arguments import Integers
from retro.video.gamut import Bytes, nearest_showable, split_rgb
from retro.video.modes import Mode

Value = TypeVar("Value")

# About the distance from black to the dark grey of the standard sixteen.
_LEAST_CONTRAST = 1300**2
# Finer mixtures than these turn to noise among so few colours, when they are fixed.
_STEPS = {2: 8, 4: 4, 16: 4}
_MIDDLE = slice(LEVELS // 2, LEVELS // 2 + 1)


class Named(dict[str, Value]):
    """Its error for a misspelt name lists the right ones."""

    def __missing__(self, name: str) -> Value:
        raise KeyError(f"{name!r} is not one of: {', '.join(self) or 'nothing, as the cartridge names no colors'}")


class PatternedInk(int):
    """The index for an ink's lines and text, in a mode that has to fill its areas with a pattern."""

    tile: Bytes

    @classmethod
    def of(cls, tile: Bytes) -> Self:
        ink = cls(tile.max())
        ink.tile = tile
        return ink


class Scheme:
    def __init__(self, mode: Mode, colors: Colors, power_on: Bytes) -> None:
        self.mode = mode
        self.ramps: Mapping[str, Ramp] = Named({name: as_ramp(color) for name, color in colors.items()})
        self.colors = Named(colors)
        self._tables: dict[str, Bytes] = {}
        self._settled: dict[str, Bytes] = {}
        self.registers = allocate(mode, colors, power_on)
        self._points = perceived(self.registers.colors)
        self._steady_points = self._points[self.registers.steady]

    @functools.cached_property
    def inks(self) -> Mapping[str, int]:
        """A cartridge that recolours every frame never asks for its usual scheme's."""
        return Named({name: self._as_ink(self._middle(name)) for name in self.colors})

    def __deepcopy__(self, _: object) -> Self:
        """Nothing changes it, and what is cached for it is found by its identity."""
        return self

    def table(self, name: str) -> Bytes:
        """[LEVELS, CELLS]: the index for each level, by rank in the dither pattern."""
        _ = self.inks  # settling them may make a ramp flat
        if name not in self._tables:
            is_ramp = isinstance(self.colors[name], Ramp)
            tiles = self._mixed(name, slice(None)) if is_ramp else self._settled[name][None]
            self._tables[name] = tiles.repeat(LEVELS // len(tiles), axis=0)
        return self._tables[name]

    def tone(self, name: str, light: float) -> int:
        return self._as_ink(self.table(name)[round(min(max(light, 0), 1) * (LEVELS - 1))])

    def names_by_index(self) -> dict[int, str]:
        """For messages: the inks that each index shows, or failing any, the ramps that use it."""
        ramps: dict[int, list[str]] = {}
        inks: dict[int, list[str]] = {}
        for name, color in self.colors.items():
            if isinstance(color, Ramp):
                copper = self.registers.copper.get(color.copper or "")
                for index in np.unique(self.table(name)).tolist() if copper is None else [copper]:
                    ramps.setdefault(index, []).append(name)
            else:
                inks.setdefault(int(self.inks[name]), []).append(name)
        return {index: ", ".join(names) for index, names in (ramps | inks).items()}

    @functools.cached_property
    def true_shades(self) -> Mapping[str, Bytes]:
        return Named({name: shades(ramp.colors) for name, ramp in self.ramps.items()})

    def nearest(self, rgb: Bytes | Integers) -> Bytes:
        """The steady index that is most like each of the [n, 3] colours."""
        return self.registers.steady[nearest_points(perceived(rgb), self._steady_points)].astype(np.uint8)

    def _as_ink(self, tile: Bytes) -> int:
        is_patterned = self.mode.colors <= 4 and tile.min() != tile.max()
        return PatternedInk.of(tile) if is_patterned else int(tile[CELLS // 2])

    def _mixed(self, name: str, levels: slice) -> Bytes:
        """A tile for each of those levels."""
        if name in self.registers.inks:
            return np.full((1, CELLS), self.registers.inks[name], np.uint8)
        ramp, mode = self.ramps[name], self.mode
        is_ink = not isinstance(self.colors[name], Ramp)
        stops, steps = chosen_stops(ramp, mode), CELLS if mode.gun_bits else _STEPS[mode.colors]
        dither = ramp.dither if mode.colors > 4 else float(ramp.dither > 0)
        if name in self.registers.cycles:
            run = self.registers.cycles[name]
            return chain_tiles(np.arange(LEVELS)[levels] * len(run) / LEVELS, [*run, run[0]], dither)
        if not stops and is_ink and name == next(iter(self.colors)):
            return np.zeros((1, CELLS), np.uint8)
        if mode.colors == 2:
            shares = by_level(stops) if stops else self._from_background(shades(ramp.colors))
            return mixed_tiles(0, 1, shares[levels], dither, steps)
        if stops or (is_ink and mode.colors > 4):
            places, values = zip(*placed(stops or ramp.colors), strict=True)
            links = values if mode.colors == 4 else self.nearest(nearest_showable(split_rgb(values), mode))
            return chain_tiles(
                by_level(dict(zip(places, range(len(links)), strict=True)))[levels], links, dither, steps
            )
        return best_mixtures(shades(ramp.colors)[levels], self._steady_points, self.registers.steady, dither, steps)

    def _from_background(self, rgb: Bytes) -> Floats:
        """Brightness from 0 to 1, turned over for a light background, since colour 0 is always dark."""
        white = perceived([255] * 3)[0]
        brightness = perceived(rgb)[:, 0] / white
        background = perceived(shades(next(iter(self.ramps.values())).colors)[0])[0] / white
        return np.asarray(np.clip(((1 - brightness if background > 0.5 else brightness) - 0.1) / 0.7, 0, 1))

    def _middle(self, name: str) -> Bytes:
        """The tile that stands for a name, moved if need be to one that keeps its contrasts."""
        if name not in self._settled:
            self._settled[name] = tile = self._mixed(name, _MIDDLE)[0]
            others = [self._middle(other) for other in self._rivals(name)]
            if others and not self._is_clear_of(tile[None], others)[0]:
                self._settled[name] = tile = self._nearest_clear(tile, others)
                self._tables[name] = np.tile(tile, (LEVELS, 1))
        return self._settled[name]

    def _rivals(self, name: str) -> list[str]:
        """A plain colour was chosen with no thought of four or two, so there it has to differ from the background."""
        color, first = self.colors[name], next(iter(self.colors))
        if self.mode.colors <= 4 and not isinstance(color, Ink | Ramp) and color != self.colors[first]:
            return [first]
        return list(rivals(color))

    def _means(self, mixtures: Bytes) -> Integers:
        means: Integers = self._points[mixtures].sum(axis=1) // CELLS
        return means

    def _is_clear_of(self, mixtures: Bytes, others: list[Bytes]) -> NDArray[np.bool_]:
        # A pattern is told from another by its texture as well as by its mean.
        least = _LEAST_CONTRAST // 4 if self.mode.colors <= 4 else _LEAST_CONTRAST
        return np.asarray(distances(self._means(mixtures), self._means(np.array(others))).min(axis=1) >= least)

    def _nearest_clear(self, tile: Bytes, others: list[Bytes]) -> Bytes:
        steady = self.registers.steady
        options = mixed_tiles(steady, steady, np.zeros(len(steady)), 1)
        if self.mode.colors <= 4:
            patterns = [mixed_tiles(0, steady[1:], np.full(len(steady) - 1, share), 1) for share in (0.25, 0.5, 0.75)]
            options = np.vstack([options, *patterns])
        # Best is one whose lines show on a solid rival too; failing any that is clear, the least unclear.
        lines_differ = ~np.isin(options.max(axis=1), [other[0] for other in others if other.min() == other.max()])
        is_clear, means = self._is_clear_of(options, others), self._means(options)
        contrast = distances(means, self._means(np.array(others))).min(axis=1)
        closeness = np.where(is_clear, distances(means, self._means(tile[None]))[:, 0], -contrast)
        best: Bytes = options[np.lexsort((closeness, ~(lines_differ & is_clear), ~is_clear))[0]]
        return best
