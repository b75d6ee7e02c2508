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
_NEEDS_NO_DOCSTRINGS = {*sys.stdlib_module_names, "numpy", "retro", "pyodide", "_pyodide"}

# The console's own games are large, so of these they take only what they import. Any other game may use anything.
_SPARE = """
    _pydatetime _pyio _pyrepl antigravity asyncio backports bdb cProfile cmd compileall concurrent configparser difflib
    doctest email ftplib html http imaplib ipaddress logging mailbox mimetypes modulefinder multiprocessing optparse pdb
    pickletools plistlib poplib profile pstats pyclbr pydoc smtplib socketserver sqlite3 tarfile trace unittest urllib
    wsgiref xml/dom xml/sax xmlrpc zoneinfo packaging numpy/f2py numpy/linalg/lapack_lite numpy/polynomial
    numpy/random numpy/testing
"""
_IS_SPARE = re.compile(f"({'|'.join(_SPARE.split())})[/.]")


def main(play: Callable[..., int], job: str, at_boot: set[str]) -> int:
    """The job has the cartridges' names, their files, the modules that the code names, and whether they are ours."""
    names, own, named, are_ours = json.loads(job)
    for name in names:
        # A recording ends with the check that slots have too, and that imports modules which a bare tick does not.
        if status := play(name, "--headless", "--ticks=1", "--record=/tmp/recording.txt"):
            return status
    for name in (*named, "retro.host.page.page", "numpy.ma"):  # np.unique imports the last
        with contextlib.suppress(Exception, SystemExit):  # it is no module, or the code does without it
            importlib.import_module(name)
    used, boot = _files_of(set(sys.modules)), _files_of(at_boot)
    frozen = _files_of({name for name in at_boot if getattr(sys.modules[name].__spec__, "origin", "") == "frozen"})
    packs: dict[bool, dict[str, bytes]] = {True: {}, False: {}}
    for path, data in _all_files().items():
        if path in frozen or (path.startswith("retro/") and _needs_a_desktop(path)):
            continue
        if path.endswith(".py") and (path in own or path in used or path.startswith("retro/")):
            packs[path in boot] |= _compiled(path, data, is_games=path in own)
        elif path in own or path in used or not (are_ours and _IS_SPARE.match(path)):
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
    is_known = not is_games and re.split("[/.]", path)[0] in _NEEDS_NO_DOCSTRINGS
    level = _WITHOUT_DOCSTRINGS if is_known else 0
    try:
        code = compile(source, _PACKAGES / path, "exec", dont_inherit=True, optimize=level)
    except (SyntaxError, ValueError):  # a file that the game names, and never runs
        return {path: source}
    bytecode = _NEVER_CHECKED + marshal.dumps(code)
    return {path: source, importlib.util.cache_from_source(path): bytecode} if is_games else {f"{path}c": bytecode}
