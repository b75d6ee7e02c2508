"""What goes into an exported program: the modules for PyInstaller to freeze, and the files that lie beside them."""

import ast
import importlib.util
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from retro.errors import InputError

MARKER = "exported-by-retro.txt"
"""In the folder of an exported program's files."""

MOST_FILES = 2000
MOST_BYTES = 200 << 20

_NOT_THE_GAMES = {"__pycache__", "build", "dist", "golden", "tests"}


def copy_package(name: str, into: Path) -> None:
    """An editable install is found through an import hook, which PyInstaller does not follow. A copy it can."""
    spec = importlib.util.find_spec(name)
    assert spec is not None
    target = into.joinpath(*name.split("."))
    for folder in spec.submodule_search_locations or ():
        shutil.copytree(folder, target, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)
    if spec.origin and not spec.submodule_search_locations:
        shutil.copy(spec.origin, into)


def modules_of(root: Path, package: str) -> dict[str, Path]:
    """All of them, since some are imported by name. Tests and the scripts that made assets are not for players."""
    return {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (*root.glob(f"{package}.py"), *(root / package).rglob("*.py"))
        if not (path.name.startswith(("make_", "__main__")) or _is_a_test(path))
    }


def _is_a_test(path: Path) -> bool:
    return path.match("test_*.py") or path.name == "conftest.py"


def files_beside(cartridge: Path) -> list[Path]:
    """Its whole folder, less what is hidden or belongs to tests, tools and other exports."""
    found, size = [], 0
    for folder, subfolders, names in os.walk(cartridge.parent, followlinks=True):
        exports = {name for name in subfolders if Path(folder, name, MARKER).exists()}
        programs = {name.removesuffix("-files") + ending for name in exports for ending in ("", ".exe")}
        subfolders[:] = sorted(name for name in set(subfolders) - exports if _is_the_games(Path(folder, name)))
        for path in (Path(folder, name) for name in sorted(set(names) - programs)):
            if path == cartridge or (path.is_file() and not path.name.startswith(".") and not _is_a_test(path)):
                found.append(path)
                size += path.stat().st_size
            if len(found) > MOST_FILES or size > MOST_BYTES:
                raise InputError(
                    f"{cartridge.parent} holds more than {MOST_FILES} files or {MOST_BYTES >> 20} MiB, and all of it"
                    f" would be exported: give {cartridge.name} a folder of its own"
                )
    return found


def _is_the_games(folder: Path) -> bool:
    is_a_tools = folder.name.startswith(".") or folder.suffix == ".egg-info" or (folder / "pyvenv.cfg").exists()
    return not is_a_tools and folder.name not in _NOT_THE_GAMES


def imported_by(sources: Iterable[Path]) -> set[str]:
    """The modules that they name, anywhere in their code. A name taken from a module may be a module too."""
    names: set[str] = set()
    for source in sources:
        try:
            tree = ast.parse(source.read_bytes())
        except (SyntaxError, ValueError):
            continue  # not part of the game, which has been loaded by now
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names if alias.name != "*")}
    return names
