"""Finding cartridges: those that packages install, and single files."""

import ast
import contextlib
import hashlib
import re
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from retro.errors import BadCartridgeError, InputError
from retro.files import read_bytes
from retro.machine.cartridge import Cartridge
from retro.storage.whole_files import storable_name

ENTRY_POINT_GROUP = "retro.cartridges"

_OUR_PACKAGES = ("games", "retro")
_LARGEST_SOURCE = 16 << 20
_MODULE_NAME = "__cartridge__"


class Loaded(NamedTuple):
    """A cartridge, and where it came from."""

    name: str
    """What a recording calls it."""
    cartridge: Cartridge
    digest: str = ""
    """Of its code, if it is a FILE.py."""
    copy: Callable[[], Cartridge] | None = None
    """Runs its code again. A second machine needs that, or it would change the first one's global variables."""

    @property
    def owner(self) -> str:
        """The name of its saves. A file keeps them when it is moved, and shares them with no other game.py."""
        name = f"{Path(self.name).stem}-{self.cartridge.title}" if is_file_name(self.name) else self.name
        return storable_name(re.sub(r"[^\w-]", "_", name.lower())[:100])


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".py")


def installed() -> dict[str, metadata.EntryPoint]:
    """By name, the console's own first; where two packages claim one name, the first keeps it."""
    points = metadata.entry_points(group=ENTRY_POINT_GROUP)
    found: dict[str, metadata.EntryPoint] = {}
    for point in sorted(points, key=lambda point: (_rank(point), point.name)):
        found.setdefault(point.name.lower(), point)
    return found


def _package(point: metadata.EntryPoint) -> str:
    return point.module.partition(".")[0]


def _rank(point: metadata.EntryPoint) -> int:
    return (*_OUR_PACKAGES, _package(point)).index(_package(point))


def load_installed(point: metadata.EntryPoint) -> Cartridge:
    try:
        cartridge = point.load()
    except (Exception, SystemExit) as error:
        raise BadCartridgeError(f"the cartridge {point.name} is broken: {type(error).__name__}: {error}") from error
    if not isinstance(cartridge, Cartridge):
        raise BadCartridgeError(f"the cartridge {point.name} is broken: {point.value} is not a Cartridge")
    return cartridge


def open_installed(point: metadata.EntryPoint) -> Loaded:
    cartridge, package = load_installed(point), _package(point)

    def copy() -> Cartridge:
        names = [name for name in sys.modules if name.partition(".")[0] == package and _source(name).endswith(".py")]
        with contextlib.suppress(BadCartridgeError), _forgetting(names):
            return load_installed(point)
        return cartridge

    return Loaded(point.name.lower(), cartridge, copy=None if package in _OUR_PACKAGES else copy)


def find_point(name: str) -> metadata.EntryPoint:
    points = installed()
    if name.lower() not in points:
        raise InputError(f"unknown cartridge {name!r}; the cartridges are {', '.join(points)}, or a FILE.py")
    return points[name.lower()]


def find_installed(name: str) -> Cartridge:
    return load_installed(find_point(name))


class CartridgeFile:
    """A cartridge in a Python file, which may import others that lie beside it."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._modules_before = set(sys.modules)

    def load(self) -> Loaded:
        """Runs the file afresh, and its neighbours too."""
        for name in self._neighbours():
            del sys.modules[name]
        cartridge = self._run()
        sources = self.sources()
        digest = _digest(sources)

        def copy() -> Cartridge:
            with contextlib.suppress(InputError), _forgetting([_MODULE_NAME, *self._neighbours()]):
                if _digest(sources) == digest:
                    return self._run()
            return cartridge

        return Loaded(str(self.path), cartridge, digest, copy)

    def sources(self) -> list[Path]:
        """The file, and the neighbours that it has imported so far."""
        return [self.path, *(path for _, path in sorted(self._neighbours().items()))]

    def name_clash(self) -> str:
        """A line about any neighbour that was meant to be imported, but lost to a library of the same name."""
        for name in sorted(_imported_names(self.sources())):
            neighbour = self.path.with_name(f"{name}.py")
            is_library = name in sys.modules and Path(_source(name)).resolve() != neighbour.resolve()
            if is_library and neighbour != self.path and neighbour.is_file():
                return f"{neighbour.name} is named like a library, which `import {name}` finds first: rename it"
        return ""

    def _run(self) -> Cartridge:
        source = read_bytes(self.path, _LARGEST_SOURCE)
        if str(self.path.parent) not in sys.path:
            sys.path.append(str(self.path.parent))  # last, so that a file named like a library cannot replace it
        module = sys.modules[_MODULE_NAME] = types.ModuleType(_MODULE_NAME)
        module.__file__ = str(self.path)
        # Cached bytecode is stamped to the second, so it could hide a quick edit.
        wrote_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            exec(compile(source, self.path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            cause = "; ".join(filter(None, [f"{type(error).__name__}: {error}", self.name_clash()]))
            raise BadCartridgeError(f"{self.path.name} failed to load: {cause}") from error
        finally:
            sys.dont_write_bytecode = wrote_bytecode
        cartridge = getattr(module, "cartridge", None)
        if not isinstance(cartridge, Cartridge):
            raise BadCartridgeError(f'{self.path.name} needs a line like: cartridge = Cartridge("Title", FirstScene)')
        return cartridge

    def _neighbours(self) -> dict[str, Path]:
        """The modules that were imported from the file's own folder."""
        folder, found = self.path.parent, {}
        for name in sys.modules.keys() - self._modules_before - {_MODULE_NAME}:
            top, source = name.partition(".")[0], _source(name)
            if top != "retro" and source.startswith(str(folder)):
                path = Path(source)
                if path.parent == folder or path.is_relative_to(folder / top):
                    found[name] = path
        return found


def _source(module_name: str) -> str:
    return getattr(sys.modules.get(module_name), "__dict__", {}).get("__file__") or ""


@contextlib.contextmanager
def _forgetting(module_names: Iterable[str]) -> Iterator[None]:
    """Meanwhile, importing one of these runs it again."""
    kept = {name: sys.modules.pop(name) for name in module_names if name in sys.modules}
    try:
        yield
    finally:
        sys.modules.update(kept)


def _digest(sources: Iterable[Path]) -> str:
    """The same on every system, whatever has become of the line ends."""
    lines = [line for path in sources for line in read_bytes(path, _LARGEST_SOURCE).splitlines()]
    return hashlib.sha256(b"\n".join(lines)).hexdigest()


def _imported_names(sources: Iterable[Path]) -> set[str]:
    names = set()
    for path in sources:
        with contextlib.suppress(SyntaxError, ValueError):
            for node in ast.walk(ast.parse(read_bytes(path, _LARGEST_SOURCE))):
                if isinstance(node, ast.Import):
                    names |= {alias.name.partition(".")[0] for alias in node.names}
                elif isinstance(node, ast.ImportFrom) and node.module:
                    names.add(node.module.partition(".")[0])
    return names
