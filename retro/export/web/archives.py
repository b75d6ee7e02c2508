"""What Python finds in a browser: the console, the libraries that it and the games import, and the games."""

import ast
import codecs
import contextlib
import re
import sys
import tempfile
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path, PurePosixPath

from retro.errors import InputError, RetroError
from retro.export import CARTRIDGE_FOLDER
from retro.export.cartridge import Exported, copy_console, copy_contents, copy_our_games, write_metadata
from retro.export.kernels import KERNEL_SETS
from retro.export.naming import imports_of
from retro.export.web.runtime import WHEELS, Files
from retro.formats.decoded_at_export import noting
from retro.formats.pictures import is_picture, read_picture
from retro.formats.sound import read_sound
from retro.formats.tiled import load_map
from retro.native.bitcode import for_browser, shipped_bitcode
from retro.native.cache import seal
from retro.reporting import say

_NEVER_PLAYED = re.compile(r"retro/(export/web|cli/new|native/bitcode|host/page/static)")
_COMMANDS = ("retro.cli.standalone", "retro.cli.play", "retro.cli.launch")
_FOR_DESKTOPS = {"pyglet", "filelock", "pytest", "watchfiles", "numba", "llvmlite", "PIL", "miniaudio"}
"""The console does without these in a browser."""
_FOR_DEVELOPERS = re.compile(r"/(tests|include|_pyinstaller)/|\.(pyi|pxd|a|pyc)$|_tests\.|conftest|/RECORD$")
_LICENCE = re.compile(r"(^|/)(licenses/|(LICEN[CS]E|COPYING|NOTICE|CREDITS)[^/]*(?<!\.py)$)", re.IGNORECASE)
_BEFORE_TEXT = codecs.BOM_UTF8 + b" \t\r\n"
_COMPILED = (".so", ".pyd", ".dylib")


def game_files(games: Sequence[Exported]) -> Files:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for game in games:
            copy_contents(game.contents, root if game.point else root / CARTRIDGE_FOLDER)
            copy_our_games(game, root)
        write_metadata(games, root)
        files = _read_all(root)
        files |= _decoded(files, root)
    return files | {name: data for game in games for name, data in game.decoded.items()}


def library_files(games: Sequence[Exported], wheels: Iterable[Files]) -> Files:
    with tempfile.TemporaryDirectory() as name:
        copy_console(Path(name))
        console = {path: data for path, data in _read_all(Path(name)).items() if not _NEVER_PLAYED.match(path)}
    console = _reached(console, {name for game in games for name in game.contents.imports})
    libraries = {path: data for wheel in wheels for path, data in wheel.items() if not _FOR_DEVELOPERS.search(path)}
    for files in _distributions(modules_named(console), {name for game in games for name in game.libraries}):
        libraries |= files
    return console | _kernels() | libraries


def modules_named(files: Files) -> set[str]:
    """Those that their code imports, and those that numpy would import for it on first use."""
    names: set[str] = set()
    for source in (data for path, data in files.items() if path.endswith(".py")):
        with contextlib.suppress(SyntaxError, ValueError):
            tree = ast.parse(source)
            names |= imports_of(tree)
            uses = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
            names |= {f"numpy.{use.attr}" for use in uses if getattr(use.value, "id", "") in ("np", "numpy")}
    return {name for name in names if name.partition(".")[0] not in ("retro", "games")}


def licences_in(files: Files) -> Files:
    return {path: data for path, data in files.items() if _LICENCE.search(path)}


def _reached(console: Files, imported: set[str]) -> Files:
    """Its data, and the modules that its command line, its public names or those imports lead to."""
    waiting = [*_COMMANDS, *imported, *imports_of(ast.parse(console["retro/__init__.pyi"]), "retro")]
    reached = {path: data for path, data in console.items() if not path.endswith(".py")}
    waiting += [path.rpartition("/")[0].replace("/", ".") for path in reached]  # data is found by its package
    for module in waiting:
        stem = module.replace(".", "/")
        for path in ({f"{stem}.py", f"{stem}/__init__.py"} & console.keys()) - reached.keys():
            reached[path] = console[path]
            waiting += [module.rpartition(".")[0], *imports_of(ast.parse(console[path]))]
    return reached


def _read_all(root: Path) -> Files:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def _kernels() -> Files:
    files = {}
    for kernels in KERNEL_SETS:
        for file in kernels.files:
            if not (part := shipped_bitcode(for_browser(file), kernels.digest)):
                raise RetroError(f"the {kernels.name} kernels have changed: run python tools/make_kernels.py")
            files[f"retro/native/bundle/{file}"] = seal(part)
    return files


def _decoded(files: Files, root: Path) -> Files:
    with noting() as decoded:
        for path, data in files.items():
            with contextlib.suppress(InputError):  # it is no picture or sound
                (read_picture if is_picture(data) else read_sound)(data)
            if data.lstrip(_BEFORE_TEXT).startswith((b"<", b"{")):
                with contextlib.suppress(InputError):  # it is no map, which may have its pictures inside it
                    load_map(root / path)
    return decoded


def _distributions(of_console: set[str], of_games: set[str]) -> list[Files]:
    """Those that are written in Python alone, with what they require."""
    owners, done = metadata.packages_distributions(), {wheel.name for wheel in WHEELS}
    of_console, of_games = ({name.partition(".")[0] for name in names} for names in (of_console, of_games))
    packages = (of_console | of_games) - {"retro", "games", *sys.stdlib_module_names, *done}
    waiting = [(package, owner) for package in sorted(packages) for owner in owners.get(package, ())]
    found = []
    for package, name in waiting:
        if (name := name.lower().replace("_", "-")) in done:
            continue
        done.add(name)
        distribution = metadata.distribution(name)
        if files := package not in _FOR_DESKTOPS and _python_files(distribution):
            found.append(files)
            required = (each for each in distribution.requires or () if ";" not in each)
            waiting += [(package, re.split(r"[^\w.-]", each)[0]) for each in required]
        elif package in of_games:
            say(f"leaving out {name}: it cannot run in a browser")
    return found


def _python_files(distribution: metadata.Distribution) -> Files:
    """None at all if it needs compiled code. Some compile modules only for speed, and keep the source beside them."""
    paths = {path.as_posix(): path for path in distribution.files or () if path.parts[0] != ".."}
    for path in map(PurePosixPath, paths):
        has_source = str(path.with_name(path.name.partition(".")[0] + ".py")) in paths
        if path.suffix in _COMPILED and not has_source and "mypyc" not in path.name:
            return {}
    return {
        name: path.read_binary()
        for name, path in paths.items()
        if not name.endswith((*_COMPILED, ".pyc", ".pth")) and "__editable__" not in name
        if ".dist-info/" not in name or name.endswith("/METADATA") or _LICENCE.search(name)
    }
