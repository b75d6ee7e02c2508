"""The part of a rehearsal that Pyodide runs: it plays, and then packs again with what it has learnt."""

import contextlib
import importlib.util
import json
import marshal
import re
import sys
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

import retro

_PACKAGES = Path(retro.__file__).parents[1]
_STANDARD_LIBRARY = Path("/lib/python314.zip")
_NEVER_CHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_WITHOUT_DOCSTRINGS = 2
_LEVEL = 18

# Large, and of no use to most games. One whose code imports any of these still gets it.
_SELDOM_USED = """
    _pydatetime _pyio _pyrepl antigravity asyncio bdb cProfile cmd compileall concurrent configparser difflib doctest
    email ftplib html http imaplib ipaddress logging mailbox mimetypes modulefinder multiprocessing optparse pdb
    pickletools plistlib poplib profile pstats pyclbr pydoc smtplib socketserver sqlite3 tarfile trace unittest urllib
    wsgiref xml/dom xml/sax xmlrpc zoneinfo packaging numpy/polynomial numpy/random numpy/testing
"""
_NEVER_USED = re.compile(r"lapack_lite|^encodings/(big5|euc|gb|hz|iso2022|johab|mac_|shift|cp9|cp1?0)")


def main(play: Callable[..., int], job: str, at_boot: set[str]) -> int:
    """The job has the cartridges' names, the paths of their files, and every module that the code names."""
    names, own, named = json.loads(job)
    for name in names:
        # A recording ends with the check that slots have too, and that imports modules which a bare tick does not.
        if status := play(name, "--headless", "--ticks=1", "--record=/tmp/recording.txt"):
            return status
    for name in (*named, "retro.host.page.page", "numpy.ma"):  # np.unique imports the last
        with contextlib.suppress(Exception):  # it is no module, or the code does without it
            importlib.import_module(name)
    unused = {name for name in _SELDOM_USED.split() if name.replace("/", ".") not in sys.modules}
    # Pyodide's start and the search for cartridges need a few modules of these, and a game that names one gets it all.
    unused |= {name for name in ("asyncio", "email", "logging") if not any(each.startswith(name) for each in named)}
    used, boot = _files_of(set(sys.modules)), _files_of(at_boot)
    frozen = _files_of({name for name in at_boot if getattr(sys.modules[name].__spec__, "origin", "") == "frozen"})
    packs: dict[bool, dict[str, bytes]] = {True: {}, False: {}}
    for path, data in _all_files().items():
        if path in frozen or (path.startswith("retro/") and _needs_a_desktop(path)):
            continue
        is_spare = _NEVER_USED.search(path) or any(path.startswith((f"{name}/", f"{name}.py")) for name in unused)
        if path.endswith(".py") and (path in own or path in used or path.startswith("retro/")):
            packs[path in boot] |= _compiled(path, data, is_games=path in own)
        elif path in own or path in used or not is_spare:
            packs[False][path] = data
    Path("/tmp/boot").write_bytes(marshal.dumps(packs[True], 4))
    zstd = importlib.import_module("compression.zstd")
    options = {zstd.CompressionParameter.compression_level: _LEVEL, zstd.CompressionParameter.window_log: 25}
    by_kind = sorted(packs[False].items(), key=lambda file: (file[0].rpartition(".")[2], file[0]))
    Path("/tmp/pack").write_bytes(zstd.compress(marshal.dumps(dict(by_kind)), options=options))
    return 0


def _needs_a_desktop(path: str) -> bool:
    try:
        if path.endswith(".py") and "__main__" not in path:
            importlib.import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    except ImportError:
        return True
    return False


def _files_of(modules: set[str]) -> set[str]:
    files = (getattr(sys.modules.get(name), "__dict__", {}).get("__file__") or "" for name in modules)
    return {re.sub(r".*(site-packages|python314\.zip|python3\.14)/", "", file) for file in files}


def _all_files() -> dict[str, bytes]:
    with zipfile.ZipFile(_STANDARD_LIBRARY) as standard:
        files = {name: standard.read(name) for name in standard.namelist() if not name.endswith("/")}
    files.update(marshal.loads(zlib.decompress(Path("/tmp/given").read_bytes())))
    return files


def _compiled(path: str, source: bytes, *, is_games: bool) -> dict[str, bytes]:
    """A game keeps its source, since the console runs that again for a second machine."""
    level = 0 if is_games else _WITHOUT_DOCSTRINGS
    try:
        code = compile(source, _PACKAGES / path, "exec", dont_inherit=True, optimize=level)
    except (SyntaxError, ValueError):  # a file that the game names, and never runs
        return {path: source}
    bytecode = _NEVER_CHECKED + marshal.dumps(code)
    return {path: source, importlib.util.cache_from_source(path): bytecode} if is_games else {f"{path}c": bytecode}
