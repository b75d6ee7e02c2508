"""Freezing a program with PyInstaller, and putting it in its place."""

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from retro.capture.outputs import move_aside, writing
from retro.errors import InputError, RetroError
from retro.export import CARTRIDGE_FOLDER
from retro.export.cartridge import Exported, copy_console, copy_contents, copy_our_games, modules_in, write_metadata
from retro.export.contents import MARKER
from retro.export.kernels import write_kernel_bundle
from retro.reporting import say

_NEVER_PLAYED = (
    "retro.export.",
    "retro.host.page",
    "retro.cli.export",
    "retro.cli.new",
    "retro.testing.plugin",
    "retro.native.bitcode",
)
# What libraries import for purposes of their own. A cartridge that imports one itself gets all of it.
_UNWANTED = {
    *("numba", "pytest", "hypothesis", "mypy", "setuptools", "pkg_resources", "PyInstaller", "yaml"),
    *("IPython", "matplotlib", "scipy", "tkinter", "ssl", "readline", "PIL._avif", "PIL._imagingft", "PIL._imagingcms"),
}
# The player's graphics driver may need newer ones than ours, and every Linux has them.
_SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1")


def export_program(exported: Exported, folder: Path) -> Path:
    if importlib.util.find_spec("PyInstaller") is None:
        raise RetroError('exporting needs PyInstaller: in your clone of retro, run pip install ".[export]"')
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".export-", dir=folder) as work:
            bundle = Bundle(exported.plain_name, Path(work))
            bundle.check_place(folder)
            say("building; it takes a minute or two")
            bundle.build(exported)
            return bundle.move_to(folder)


class Bundle:
    """The program NAME, and the folder NAME-files beside it."""

    def __init__(self, name: str, work: Path) -> None:
        self.program = f"{name}.exe" if sys.platform == "win32" else name
        self.files = f"{name}-files"
        self._name, self._work = name, work
        self._sources, self._built = work / "sources", work / "dist" / name
        self._files = work / "files"
        """What goes in as it is. PyInstaller freezes what is in `_sources`."""

    def check_place(self, folder: Path) -> None:
        """An earlier export of this name is replaced, but nothing else is."""
        is_an_export = (folder / self.files / MARKER).is_file() and not (folder / self.program).is_dir()
        for taken in (folder / self.program, folder / self.files):
            if taken.exists() and not is_an_export:
                raise InputError(f"{taken} is in the way, and is not an earlier export")

    def build(self, exported: Exported) -> None:
        libraries = self._gather(exported)
        needs_llvm = write_kernel_bundle(self._files / "retro/native/bundle")
        imported = {name.partition(".")[0] for name in libraries}
        unwanted = _UNWANTED | (set() if needs_llvm or "numba" in imported else {"llvmlite", "retro.native.jit"})
        pyglet = importlib.util.find_spec("pyglet")
        assert pyglet and pyglet.origin
        modules = {
            *libraries,
            *(name for name in modules_in(self._sources) if not name.startswith(_NEVER_PLAYED)),
            *modules_in(Path(pyglet.origin).parents[1], "pyglet"),  # it picks its back ends by name
            "_cffi_backend",  # miniaudio's C code imports it
        }
        main = f"from retro.cli.standalone import main\n\nraise SystemExit(main({exported.name!r}))\n"
        (self._work / "main.py").write_text(main, "utf-8")
        self._freeze(modules, {name for name in unwanted if name.partition(".")[0] not in imported})
        self._complete(self._built / self.files)
        # What was left out should come to light here, and not on a player's machine.
        check: list[str | Path] = [self._built / self.program, "--headless", "--ticks=1", "--data-dir=data"]
        self._run("the exported program", check, advice="; if it lacks a file, add that with --include")

    def _gather(self, exported: Exported) -> set[str]:
        """Copies the code and data, and returns the modules that the game takes from elsewhere.

        An editable install is found through an import hook, which PyInstaller does not follow. A copy it can.
        """
        copy_console(self._sources)
        libraries = exported.libraries
        if exported.point:
            copy_contents(exported.contents, self._sources)
        else:  # it stays as source, and so finds its art by `__file__` as it did
            copy_contents(exported.contents, self._files / CARTRIDGE_FOLDER)
        write_metadata([exported], self._sources)
        copy_our_games(exported, self._sources)
        shutil.copytree(self._sources, self._files, ignore=shutil.ignore_patterns("*.py"), dirs_exist_ok=True)
        if os.name == "posix":  # how Python was built, which sysconfig would otherwise bring with all its paths
            name = sysconfig._get_sysconfigdata_name()  # type: ignore[attr-defined]
            built_with = f"build_time_vars = {importlib.import_module(name).build_time_vars!r}"
            (self._sources / f"{name}.py").write_bytes(_without_own_paths(built_with.encode()))
        return libraries

    def _complete(self, files: Path) -> None:
        for path in (*files.glob("*.dist-info/direct_url.json"), *(files / name for name in _SYSTEM_LIBRARIES)):
            path.unlink(missing_ok=True)
        if sys.platform == "linux":  # a Python built in one's home names it. Other systems sign their libraries.
            for path in (path for path in files.rglob("*.so*") if path.is_file() and not path.is_symlink()):
                path.write_bytes(_without_own_paths(path.read_bytes()))
        shutil.copytree(self._files, files, dirs_exist_ok=True)
        (files / MARKER).write_text(f"{self.program} needs this folder beside it.\n", "utf-8")

    def _freeze(self, modules: set[str], excluded: set[str]) -> None:
        arguments = [
            *("main.py", "--noconfirm", "--noupx", "--log-level=ERROR", "--paths=sources"),
            *(f"--name={self._name}", f"--contents-directory={self.files}"),
            *(f"--hidden-import={name}" for name in sorted(modules - excluded)),
            *(f"--exclude-module={name}" for name in sorted(excluded)),
        ]
        # Through its input, since Windows allows a command only 32,767 characters.
        runner = "import sys, PyInstaller.__main__ as main; main.run(sys.stdin.read().splitlines())"
        self._run("PyInstaller", [sys.executable, "-X", "utf8", "-P", "-c", runner], "\n".join(arguments))

    def _run(self, what: str, command: list[str | Path], given: str = "", advice: str = "") -> None:
        ended = subprocess.run(
            command, input=given, cwd=self._work, capture_output=True, encoding="utf-8", errors="replace"
        )
        if ended.returncode:
            last_words = ended.stderr.strip().splitlines() or [f"status {ended.returncode}"]
            raise RetroError(f"{what} failed: {last_words[-1].removeprefix('retro: ')}{advice}")

    def move_to(self, folder: Path) -> Path:
        """The work folder must be on the same disk, so that the old export goes only when the new one is there."""
        for name in (self.files, self.program):
            if (folder / name).exists():
                say(f"the old {name} is kept as {move_aside(folder / name)}")
            (self._built / name).rename(folder / name)
        return folder / self.program


def _without_own_paths(data: bytes) -> bytes:
    """The way to this Python's folders is struck out, and nothing moves.

    A linker lets a string share the end of another: in `.pyenv/versions/3.11.7`, the last name is also `sys.version`'s.
    """
    own = {sys.prefix, sys.base_prefix} - {"/", "/usr", "/usr/local"}
    for folder in sorted(own, key=len, reverse=True):
        whole, end = os.fsencode(folder), b"" if Path(folder) == Path.home() else os.fsencode(Path(folder).name)
        data = data.replace(whole, b"/".ljust(len(whole) - len(end), b"x") + end)
    return data
