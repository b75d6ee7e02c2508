"""Python's and numpy's own generators, made as repeatable as the console's."""

import contextlib
import random
from collections.abc import Iterator
from typing import Any

import numpy as np

_SEED_A_GENERATOR = random.Random.seed


def _seed_a_generator(generator: random.Random, a: Any = None, version: int = 2) -> None:
    _SEED_A_GENERATOR(generator, random.getrandbits(64) if a is None else a, version)


def _seed(a: Any = None, version: int = 2, seed: Any = random.seed) -> None:
    seed(random.getrandbits(64) if a is None else a, version)


class GlobalChance:
    """Inside its `with` block, `random` and `numpy.random` go on from where they stood when it was last left.

    A generator that is given no seed there takes one from `random`, and not from the system.
    """

    def __init__(self, seed: int | str) -> None:
        generator = random.Random(f"global {seed}")
        self._numpy: Any = np.random.MT19937(generator.getrandbits(64))
        self._python = generator.getstate()
        self._seeders: dict[tuple[object, str], object] = {
            (random.Random, "seed"): _seed_a_generator,
            (random, "seed"): _seed,
            (np.random.bit_generator, "randbits"): random.getrandbits,
        }
        self._depth = 0

    def __enter__(self) -> None:
        """Entering it again costs next to nothing, so a replay does so once around many ticks."""
        self._depth += 1
        if self._depth == 1:
            self._swap()
        else:  # numpy then forgets the normal deviate that it holds in reserve, as it does at a swap
            np.random.mtrand.set_bit_generator(np.random.mtrand.get_bit_generator())

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        if not self._depth:
            self._swap()

    def is_unused(self, seed: int | str) -> bool:
        """Whether it stands where that seed put it."""
        fresh = GlobalChance(seed)
        return self._python == fresh._python and bool(self._numpy.random_raw() == fresh._numpy.random_raw())

    @contextlib.contextmanager
    def seeded(self, tick: int) -> Iterator[None]:
        with self:
            random.seed(tick)
            np.random.seed(tick)
            yield

    def during(self, steps: Iterator[float]) -> Iterator[float]:
        """The same steps, each taken inside it."""
        while True:
            with self:
                try:
                    progress = next(steps)
                except StopIteration:
                    return
            yield progress

    def _swap(self) -> None:
        python, numpy = random.getstate(), np.random.mtrand.get_bit_generator()
        random.setstate(self._python)
        np.random.mtrand.set_bit_generator(self._numpy)
        self._python, self._numpy = python, numpy
        for (owner, name), seeder in self._seeders.items():
            self._seeders[owner, name] = getattr(owner, name)
            setattr(owner, name, seeder)
