"""Two machines of one cartridge in one process, neither of which disturbs the other."""

import contextlib
import io
import sys
from collections.abc import Callable, Iterable, Iterator
from types import ModuleType

from retro.machine.cartridge import Cartridge
from retro.machine.global_chance import GlobalChance


class Copy:
    """A cartridge with its own share of what Python keeps once for a whole process: its modules, and its chance.

    `make` gives the cartridge. Whichever of `module_names` it or the game imports, however late, is run again.
    """

    def __init__(
        self,
        make: Callable[[], Cartridge],
        module_names: Callable[[], Iterable[str]] = tuple,
        chance: GlobalChance | None = None,
    ) -> None:
        self.chance = chance
        self._module_names = module_names
        self._modules: dict[str, ModuleType] = {}
        with self.in_background(), chance or contextlib.nullcontext():
            self.cartridge = make()
        self.was_run_again = bool(self._modules)

    @contextlib.contextmanager
    def in_background(self) -> Iterator[None]:
        """For running it between the live game's ticks. What it prints has been printed before, and is dropped."""
        nowhere = io.TextIOWrapper(io.BytesIO(), "utf-8", "replace")
        self._swap()
        try:
            with contextlib.redirect_stdout(nowhere), contextlib.redirect_stderr(nowhere):
                yield
        finally:
            self._swap()

    def go_live(self) -> None:
        """Its modules become those in use, for good."""
        self._swap()
        self._module_names, self._modules = tuple, {}

    def _swap(self) -> None:
        modules = {name: sys.modules.pop(name) for name in self._module_names()}
        sys.modules.update(self._modules)
        self._modules = modules


class ModuleNames:
    """Lists the imported modules that pass a test. It is asked often, so it remembers the thousand that do not."""

    def __init__(self, is_wanted: Callable[[str], bool], unwanted: Iterable[str] = ()) -> None:
        self._is_wanted, self._unwanted = is_wanted, set(unwanted)

    def __call__(self) -> set[str]:
        names = sys.modules.keys() - self._unwanted
        wanted = set(filter(self._is_wanted, names))
        self._unwanted |= names - wanted
        return wanted
