"""Kernels that are loaded together: from a bundle, the cache or a compiler, or at worst through numba itself."""

import contextlib
import functools
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import llvmlite

from retro.errors import RetroError
from retro.native.cache import Cache, read_sealed, seal, unseal
from retro.native.linking import Bound, Linked, Part, this_processor
from retro.reporting import say

BUNDLE = Path(__file__).parent / "bundle"
"""An exported program has this folder. Nothing is compiled then, and neither numba nor any source is needed."""

PROGRESS = bytes(range(32, 127))
"""A compiler says how far it has come by one of these."""

_PACKAGE_PARENT = Path(__file__).parents[2]
# The compiler must find this copy of retro, but a cartridge's folder on the path must not hide a library from it.
_RUN_COMPILER = """
import os, sys
own, others, *arguments = sys.argv[1:]
sys.path = [own, *sys.path, *others.split(os.pathsep)]
import retro
del sys.path[0]
from retro.native.compiler import main
main(*arguments)
"""


class Library:
    def __init__(self, name: str, parts: Sequence[Sequence[str]], sources: Iterable[Path]) -> None:
        """Each part is some modules of kernels, compiled in a process of its own. `sources` is every file they use."""
        self.name = name
        self.progress = 0.0
        """How much of the compiling is done, from 0 to 1. Other threads may watch it."""
        self._modules = {f"{name}-{number}.bin": modules for number, modules in enumerate(parts)}
        self._sources = sources
        self._parts: dict[str, bytes] = {}
        self._compilers: dict[str, subprocess.Popen[bytes]] = {}
        self._linked: list[Linked] = []
        self._kernels: SimpleNamespace | None = None
        self._cancelled = False
        self._lock = threading.RLock()

    @functools.cached_property
    def _cache(self) -> Cache:
        machine = (sys.version, sys.platform, object.__basicsize__, llvmlite.__version__, this_processor())
        sources = sorted([*self._sources, *Path(__file__).parent.glob("*.py")], key=lambda path: path.parts[-2:])
        return Cache([repr(machine).encode(), *(source.read_bytes() for source in sources)])

    def start(self) -> bool:
        """Sets compilers going for whatever the cache lacks, and returns whether there are any."""
        with self._lock:
            self._cancelled = False
            if self._kernels or _checks_bounds():
                return False
            for file in self._modules.keys() - self._parts.keys() - self._compilers.keys():
                if data := read_sealed(BUNDLE / file) if BUNDLE.is_dir() else self._cache.read(file):
                    self._parts[file] = data
                elif BUNDLE.is_dir():
                    raise RetroError(f"{BUNDLE / file} is missing or damaged; install the program again")
                else:
                    with contextlib.suppress(OSError):
                        self._compilers[file] = _start_compiler("host", self._modules[file])
            return bool(self._compilers)

    def will_be_kept(self) -> bool:
        return self._cache.can_write()

    def cancel(self) -> None:
        """Ends the compilers, so that a `load` on another thread raises at once."""
        self._cancelled = True
        for compiler in list(self._compilers.values()):
            compiler.kill()

    def load(self) -> Any:
        """The kernels, as attributes. The first call may take seconds; any thread may make it."""
        if self._kernels is None:
            with self._lock:
                self._kernels = self._kernels or SimpleNamespace(**self._functions())
        return self._kernels

    def _functions(self) -> dict[str, Callable[..., Any]]:
        if not self._compilers:
            self.start()
        for file, compiler in list(self._compilers.items()):
            try:
                if data := self._output(compiler):
                    self._parts[file] = data
                    self._cache.write(file, data)
            finally:
                del self._compilers[file]
        if self._cancelled:
            raise RetroError(f"compiling the {self.name} kernels was cancelled")
        if not _checks_bounds():
            try:
                return self._link()
            except Exception as error:
                if BUNDLE.is_dir():
                    raise RetroError(f"the {self.name} kernels cannot be loaded on this system: {error}") from error
                say(f"the {self.name} kernels cannot be loaded ({error}), so numba compiles them at every start")
        from retro.native.language import compile_here, kernels_of

        return {each.__name__: compile_here(each) for modules in self._modules.values() for each in kernels_of(modules)}

    def _link(self) -> dict[str, Callable[..., Any]]:
        if len(self._parts) < len(self._modules):
            raise RuntimeError("their compiler failed")
        self._linked = [Linked(Part.from_bytes(data)) for data in self._parts.values()]
        return {name: function for linked in self._linked for name, function in linked.functions.items()}

    def _output(self, compiler: "subprocess.Popen[bytes]") -> bytes | None:
        with compiler:
            assert compiler.stdout
            while (mark := compiler.stdout.read(1)) not in (b"", b"\n"):
                self.progress = max(self.progress, PROGRESS.find(mark) / len(PROGRESS))
            return unseal(compiler.stdout.read())

    def add_shortcuts(self, owner: type[Bound], kernels: Mapping[str, str]) -> None:
        """Lets each named method go straight to its kernel, where the arguments are plain. It does nothing else."""
        self.load()
        for name, kernel in kernels.items():
            for linked in self._linked:
                if kernel in linked.functions and name not in vars(owner):
                    setattr(owner, name, linked.shortcut(kernel, owner, getattr(owner, name)))

    def write_bundle(self, folder: Path) -> None:
        """Compiles for any processor of this one's family, into files that belong in `BUNDLE`."""
        compilers = {file: _start_compiler("baseline", modules) for file, modules in self._modules.items()}
        for file, data in [(file, self._output(compiler)) for file, compiler in compilers.items()]:
            if not data:
                raise RetroError(f"the {self.name} kernels cannot be compiled ahead of time on this system")
            (folder / file).write_bytes(seal(data))


def _checks_bounds() -> bool:
    """Only numba's own dispatcher can raise an IndexError."""
    return os.environ.get("NUMBA_BOUNDSCHECK") == "1" and not BUNDLE.is_dir()


def _start_compiler(target: str, modules: Sequence[str]) -> "subprocess.Popen[bytes]":
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment |= {"NUMBA_OPT": "0", "OPENBLAS_NUM_THREADS": "1"}
    path = os.pathsep.join(map(str, sys.path))
    command = [sys.executable, "-P", "-c", _RUN_COMPILER, str(_PACKAGE_PARENT), path, target, *modules]
    pipes = subprocess.DEVNULL, subprocess.PIPE, subprocess.DEVNULL
    return subprocess.Popen(command, stdin=pipes[0], stdout=pipes[1], stderr=pipes[2], env=environment)
