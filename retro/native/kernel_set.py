"""Kernels that are loaded together: from a bundle, the cache or a compiler, or at worst through numba itself."""

import contextlib
import functools
import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Literal

from retro.errors import RetroError
from retro.native.cache import Cache, read_sealed, unseal
from retro.native.linking import Linked
from retro.native.parameters import Bound
from retro.native.part import Part
from retro.reporting import say

Target = Literal["bitcode", "webassembly", "host", "baseline", "shared"]
"""What a part is compiled to: bitcode, WebAssembly, code for this processor, or for any like it, or a Linux library."""

_FOLDER = Path(__file__).parent

TRANSLATOR_SOURCES = [
    _FOLDER / f"{name}.py"
    for name in ("code_generator", "entry_points", "language", "parameters", "part", "translator")
]
"""The translator and all that it imports. The files that only cache and load code have no bearing on it."""

BUNDLE = _FOLDER / "bundle"
"""An exported program has this folder. Nothing is compiled then, and neither numba nor any source is needed."""

# The compiler must find this copy of retro, but a cartridge's folder on the path must not hide a library from it.
_RUN_COMPILER = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)  # a death by Ctrl+C would pass for a failure
own, others, *arguments = sys.argv[1:]
sys.path = [own, *sys.path, *others.split(os.pathsep)]
import retro
del sys.path[0]
from retro.native.compiler import main
main(*arguments)
"""


class KernelSet:
    def __init__(self, name: str, parts: Sequence[Sequence[str]], sources: Iterable[Path]) -> None:
        """Each part is some modules of kernels, compiled in a process of its own. `sources` is every file they use."""
        self.name = name
        self.files = {f"{name}-{number}.bin": modules for number, modules in enumerate(parts)}
        self._sources = sources
        self._parts: dict[str, bytes] = {}
        self._compilers: dict[str, subprocess.Popen[bytes]] = {}
        self._linked: list[Linked] = []
        self._kernels: SimpleNamespace | None = None
        self._cancelled = False
        self._lock = threading.RLock()

    @functools.cached_property
    def digest(self) -> str:
        """Of all that the bitcode depends on: the sources, wherever they lie, and the layout of Python's objects."""
        digest = hashlib.sha256(f"{object.__basicsize__} {bytes.__basicsize__} {sys.byteorder}".encode())
        for source in sorted([*self._sources, *TRANSLATOR_SOURCES], key=lambda path: path.parts[-2:]):
            digest.update(source.read_bytes().replace(b"\r\n", b"\n"))
        return digest.hexdigest()

    @functools.cached_property
    def _cache(self) -> Cache:
        import llvmlite  # an exported program may have none

        from retro.native.jit import this_processor

        compiler = (_FOLDER / "compiler.py").read_bytes()
        return Cache(repr((self.digest, compiler, sys.version, sys.platform, llvmlite.__version__, this_processor())))

    @property
    def progress(self) -> float:
        return len(self._parts) / len(self.files)

    @property
    def is_loaded(self) -> bool:
        return self._kernels is not None

    def will_be_kept(self) -> bool:
        return self._cache.can_write()

    def start(self) -> bool:
        """Sets compilers going for whatever the cache lacks, and returns whether there are any."""
        with self._lock:
            if self._kernels or _checks_bounds():
                return False
            for file in self.files.keys() - self._parts.keys() - self._compilers.keys():
                if data := _bundled(file) if _is_exported() else self._cache.read(file):
                    self._parts[file] = data
                elif sys.executable:
                    with contextlib.suppress(OSError):
                        self._compilers[file] = self._start_compiler("host", file)
            return bool(self._compilers)

    def cancel(self) -> None:
        """Ends any compilers, so that a `load` on another thread raises at once."""
        for compiler in list(self._compilers.values()):
            self._cancelled = True
            compiler.kill()

    def load(self) -> Any:
        """The kernels, as attributes. The first call may have to wait for compilers; any thread may make it."""
        if self._kernels is None:
            with self._lock:
                self._kernels = self._kernels or SimpleNamespace(**self._functions())
        return self._kernels

    def _functions(self) -> dict[str, Callable[..., Any]]:
        if not _checks_bounds():
            self.start()
            complaints = [self._collect(file) for file in list(self._compilers)]
            if self._cancelled:
                self._cancelled = False
                raise RetroError(f"compiling the {self.name} kernels was cancelled")
            try:
                if len(self._parts) < len(self.files):
                    raise RuntimeError(max(complaints, default="no compiler could be started"))
                self._linked = [Linked(Part.from_bytes(data)) for data in self._parts.values()]
                return {name: function for linked in self._linked for name, function in linked.functions.items()}
            except Exception as error:
                if _is_exported():
                    raise RetroError(f"the {self.name} kernels cannot be loaded on this system: {error}") from error
                say(f"the {self.name} kernels cannot be loaded ({error}), so numba compiles them at every start")
        from retro.native.language import compile_here, kernels_of

        return {each.__name__: compile_here(each) for modules in self.files.values() for each in kernels_of(modules)}

    def _collect(self, file: str) -> str:
        """Waits for a compiler and keeps its part. Returns what went wrong, if anything did."""
        try:
            self._parts[file] = _output(self._compilers[file])
            self._cache.write(file, self._parts[file])
        except RetroError as error:
            return str(error)
        finally:
            del self._compilers[file]
        return ""

    def add_shortcuts(self, owner: type[Bound], kernels: Mapping[Callable[..., Any], str]) -> None:
        """Lets each method go straight to its kernel, where the arguments are plain. One that was patched is left."""
        self.load()
        for method, kernel in kernels.items():
            for linked in self._linked:
                if kernel in linked.functions and vars(owner)[method.__name__] is method:
                    setattr(owner, method.__name__, linked.shortcut(kernel, owner, method))

    def compile(self, target: Target) -> dict[str, bytes]:
        """The parts by their files' names, for use elsewhere."""
        compilers = {file: self._start_compiler(target, file) for file in self.files}
        with contextlib.ExitStack() as running:
            for compiler in compilers.values():
                running.enter_context(compiler)
            return {file: _output(compiler) for file, compiler in compilers.items()}

    def _start_compiler(self, target: Target, file: str) -> "subprocess.Popen[bytes]":
        environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
        paths = str(_FOLDER.parents[1]), os.pathsep.join(map(str, sys.path))
        return subprocess.Popen(
            [sys.executable, "-P", "-c", _RUN_COMPILER, *paths, target, file, self.digest, *self.files[file]],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=environment | {"NUMBA_OPT": "0"},
        )


def _output(compiler: "subprocess.Popen[bytes]") -> bytes:
    output, errors = compiler.communicate()
    if data := unseal(output):
        return data
    last_words = errors.decode(errors="replace").strip().splitlines() or [f"status {compiler.returncode}"]
    raise RetroError(f"the kernels' compiler failed: {last_words[-1]}")


def _is_exported() -> bool:
    """A frozen program must never start a compiler: its `sys.executable` is the program itself."""
    return getattr(sys, "frozen", False) or BUNDLE.is_dir()


def _bundled(file: str) -> bytes:
    if data := read_sealed(BUNDLE / file):
        return data
    advice = "install the program again" if BUNDLE.is_dir() else "make the program with `retro export`"
    raise RetroError(f"{BUNDLE / file} is missing or damaged; {advice}")


def _checks_bounds() -> bool:
    """Only numba's own dispatcher can raise an IndexError."""
    return os.environ.get("NUMBA_BOUNDSCHECK") == "1" and not _is_exported()
