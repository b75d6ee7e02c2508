"""Finding cartridges: those that packages install, and single files."""

import ast
import contextlib
import sys
import types
from collections.abc import Callable, Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from retro.errors import BadCartridgeError, InputError, ReplayError
from retro.files import read_bytes
from retro.machine.cartridge import Cartridge
from retro.machine.copies import Copy, ModuleNames
from retro.machine.global_chance import GlobalChance
from retro.reporting import cause_of
from retro.storage.owners import Identity

DISTRIBUTION = "retro-bgi"
ENTRY_POINT_GROUP = "retro.cartridges"

_LARGEST_SOURCE = 16 << 20
_MODULE_NAME = "__cartridge__"


class Loaded(NamedTuple):
    """A cartridge, and where it came from."""

    name: str
    """What a recording calls it, which is never a path."""
    cartridge: Cartridge
    identity: Identity = Identity()
    run_again: Callable[[int], Copy] | None = None
    """Imports it afresh, with a game's seed for whatever chance it takes meanwhile."""
    is_fresh: bool = False
    """Whether the first game can be played as it was imported, whatever the seed."""

    def copy(self, seed: int) -> Copy:
        """For one machine, which must not change another's global variables."""
        if self.run_again and not self.cartridge.self_contained:
            return self.run_again(seed)
        return Copy(lambda: self.cartridge)

    def first_copy(self, seed: int) -> Copy:
        return Copy(lambda: self.cartridge) if self.is_fresh else self.copy(seed)

    @property
    def title_for_files(self) -> str:
        return f"{Path(self.name).stem}-{self.cartridge.title}" if is_file_name(self.name) else self.name


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".py")


def installed() -> dict[str, metadata.EntryPoint]:
    """By name. Where two packages claim one name, the console's own distribution keeps it."""
    points = metadata.entry_points(group=ENTRY_POINT_GROUP)
    ours = {package for package in {point.dist for point in points} if package and package.name == DISTRIBUTION}
    found: dict[str, metadata.EntryPoint] = {}
    for point in sorted(points, key=lambda point: (0, point.module) if point.dist in ours else (1, point.name)):
        found.setdefault(point.name.lower(), point)
    return found


def load_installed(point: metadata.EntryPoint) -> Cartridge:
    try:
        cartridge = point.load()
    except (Exception, SystemExit) as error:
        raise BadCartridgeError(f"the cartridge {point.name} is broken: {cause_of(error)}") from error
    if not isinstance(cartridge, Cartridge):
        raise BadCartridgeError(f"the cartridge {point.name} is broken: {point.value} is not a Cartridge")
    return cartridge


def open_installed(point: metadata.EntryPoint) -> Loaded:
    cartridge, package = load_installed(point), point.module.partition(".")[0]
    names = ModuleNames(lambda name: name.partition(".")[0] == package and _is_python(name))

    def run_again(seed: int) -> Copy:
        try:
            return Copy(lambda: load_installed(point), names, GlobalChance(seed))
        except BadCartridgeError:  # some packages cannot be imported twice
            return Copy(lambda: cartridge)

    return Loaded(point.name.lower(), cartridge, Identity(package), run_again)


def find_point(name: str) -> metadata.EntryPoint:
    points = installed()
    if name.lower() not in points:
        raise InputError(f"unknown cartridge {name!r}; the cartridges are {', '.join(points)}, or a FILE.py")
    return points[name.lower()]


class CartridgeFile:
    """A cartridge in a Python file, which may import others that lie beside it."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._library_folders = set(sys.path)
        self._module_names = ModuleNames(self._is_its_own, sys.modules.keys() - {_MODULE_NAME})

    def load(self) -> Loaded:
        """Runs the file afresh, and its neighbours too."""
        for name in self._module_names():
            del sys.modules[name]
        source = read_bytes(self.path, _LARGEST_SOURCE)
        with (chance := GlobalChance(0)):
            cartridge = self._run(source)

        def run_again(seed: int) -> Copy:
            try:
                return Copy(lambda: self._run(source), self._module_names, GlobalChance(seed))
            except InputError as error:
                raise ReplayError(f"cannot run {self.path.name} again: {error}") from error

        lines = [line for path in self.sources() for line in read_bytes(path, _LARGEST_SOURCE).splitlines()]
        identity = Identity.of_file(self.path, lines)
        return Loaded(self.path.name, cartridge, identity, run_again, is_fresh=chance.is_unused(0))

    def sources(self) -> list[Path]:
        """The file, and the neighbours that it has imported so far."""
        files = map(_source, sorted(self._module_names() - {_MODULE_NAME}))
        return [self.path, *map(Path, filter(None, files))]

    def name_clash(self) -> str:
        """A line about any neighbour that was meant to be imported, but lost to a library of the same name."""
        for name in sorted(_imported_names(self.sources())):
            neighbour = self.path.with_name(f"{name}.py")
            is_library = name in sys.modules and Path(_source(name)).resolve() != neighbour.resolve()
            if is_library and neighbour != self.path and neighbour.is_file():
                return f"{neighbour.name} is named like a library, which `import {name}` finds first: rename it"
        return ""

    def _run(self, source: bytes) -> Cartridge:
        if str(self.path.parent) not in sys.path:
            sys.path.append(str(self.path.parent))  # last, so that a file named like a library cannot replace it
        module = sys.modules[_MODULE_NAME] = types.ModuleType(_MODULE_NAME)
        module.__file__ = str(self.path)
        # Cached bytecode is stamped to the second, so it could hide a quick edit.
        wrote_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            exec(compile(source, self.path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            cause = "; ".join(filter(None, [cause_of(error), self.name_clash()]))
            raise BadCartridgeError(f"{self.path.name} failed to load: {cause}") from error
        finally:
            sys.dont_write_bytecode = wrote_bytecode
        cartridge = getattr(module, "cartridge", None)
        if not isinstance(cartridge, Cartridge):
            raise BadCartridgeError(f'{self.path.name} needs a line like: cartridge = Cartridge("Title", FirstScene)')
        return cartridge

    def _is_its_own(self, module_name: str) -> bool:
        """Whether that module is the file, or was imported from its folder or one inside that it put on the path."""
        added = (Path(folder).absolute() for folder in set(sys.path) - self._library_folders)
        folders = {self.path.parent, *(folder for folder in added if folder.is_relative_to(self.path.parent))}
        return module_name == _MODULE_NAME or any(_is_from(folder, module_name) for folder in folders)


def open_named(name: str) -> Loaded:
    """An installed cartridge, or a FILE.py."""
    return CartridgeFile(Path(name)).load() if is_file_name(name) else open_installed(find_point(name))


def _is_from(folder: Path, module_name: str) -> bool:
    top, path = module_name.partition(".")[0], Path(_source(module_name))
    if _is_bare_folder(module_name):
        path = folder.joinpath(*module_name.split("."))
    return top != "retro" and (path.parent == folder or path.is_relative_to(folder / top)) and path.exists()


def _source(module_name: str) -> str:
    return getattr(sys.modules.get(module_name), "__dict__", {}).get("__file__") or ""


def _is_bare_folder(module_name: str) -> bool:
    """A package without an `__init__.py`."""
    return not _source(module_name) and "__path__" in getattr(sys.modules.get(module_name), "__dict__", {})


def _is_python(module_name: str) -> bool:
    """A compiled module cannot be run twice."""
    return _source(module_name).endswith(".py") or _is_bare_folder(module_name)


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
