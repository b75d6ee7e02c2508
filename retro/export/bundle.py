"""Freezing a program with PyInstaller, and putting it in its place."""

import importlib.util
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from retro.errors import InputError, RetroError
from retro.export.contents import MARKER, copy_package, imported_by, modules_of
from retro.export.kernels import write_kernel_bundle

_OUR_PACKAGES = ("retro", "retro.fonts", "retro.palettes")
_NEVER_PLAYED = ("retro.export", "retro.cli.export", "retro.cli.new", "retro.testing.plugin", "retro.native.bitcode")
# What libraries import for purposes of their own. A cartridge that imports one itself gets all of it.
_UNWANTED = {
    *("numba", "pytest", "hypothesis", "mypy", "setuptools", "pkg_resources", "PyInstaller", "yaml"),
    *("IPython", "matplotlib", "scipy", "tkinter", "ssl", "readline", "PIL._avif", "PIL._imagingft", "PIL._imagingcms"),
}
# The player's graphics driver may need newer ones than ours, and every Linux has them.
_SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1")


class Bundle:
    """The program NAME, and the folder NAME-files beside it."""

    def __init__(self, name: str, work: Path) -> None:
        self.program = name + ".exe" * (sys.platform == "win32")
        self.files = f"{name}-files"
        self._name, self._work = name, work
        self._sources, self._built = work / "sources", work / "dist" / name
        self._modules = {"_cffi_backend"}  # miniaudio's C code imports it
        self._imported: set[str] = set()
        """The top-level names that the cartridge's own code imports."""
        self._distributions: set[str] = set()

    def check_place(self, folder: Path) -> None:
        """An earlier export of this name is replaced, but nothing else is."""
        is_an_export = (folder / self.files / MARKER).is_file() and not (folder / self.program).is_dir()
        for taken in (folder / self.program, folder / self.files):
            if taken.exists() and not is_an_export:
                raise InputError(f"{taken} is in the way, and is not an earlier export")

    def add_package(self, name: str, distribution: str | None = None) -> None:
        for package in _OUR_PACKAGES if name == "retro" else (name,):
            copy_package(package, self._sources)
        modules = modules_of(self._sources, name)
        self._modules |= {module for module in modules if not module.startswith(_NEVER_PLAYED)}
        if name != "retro":
            self._imported |= {module.partition(".")[0] for module in imported_by(modules.values())}
        self._distributions |= {distribution} if distribution else set()

    def add_imports(self, names: set[str]) -> None:
        """Those of code that goes in as files, which PyInstaller does not read."""
        self._modules |= names
        self._imported |= {name.partition(".")[0] for name in names}

    def add_files(self, root: Path, paths: Iterable[Path], folder: str) -> None:
        for path in paths:
            target = self._work / "files" / folder / path.relative_to(root)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, target)

    def build(self, main: str) -> None:
        """`main` is the source of the program's first module."""
        needs_llvm = write_kernel_bundle(self._work / "files/retro/native/bundle")
        data = (path for path in self._sources.rglob("*") if path.is_file() and path.suffix != ".py")
        self.add_files(self._sources, data, ".")
        pyglet = importlib.util.find_spec("pyglet")
        assert pyglet and pyglet.origin
        self._modules.update(modules_of(Path(pyglet.origin).parents[1], "pyglet"))  # it picks its back ends by name
        unwanted = _UNWANTED | (set() if needs_llvm or "numba" in self._imported else {"llvmlite", "retro.native.jit"})
        (self._work / "main.py").write_text(main, "utf-8")
        self._freeze({name for name in unwanted if name.partition(".")[0] not in self._imported - {"retro"}})
        files = self._built / self.files
        shutil.copytree(self._work / "files", files, dirs_exist_ok=True)
        (files / MARKER).write_text(f"{self.program} needs this folder beside it.\n", "utf-8")
        for library in _SYSTEM_LIBRARIES:
            (files / library).unlink(missing_ok=True)
        # What was left out should come to light here, and not on a player's machine.
        self._run("the exported program", [self._built / self.program, "--headless", "--ticks=1", "--data-dir=data"])

    def _freeze(self, excluded: set[str]) -> None:
        arguments = [
            *("main.py", "--noconfirm", "--noupx", "--log-level=ERROR", "--paths=sources"),
            *(f"--name={self._name}", f"--contents-directory={self.files}"),
            *(f"--hidden-import={name}" for name in sorted(self._modules - excluded)),
            *(f"--exclude-module={name}" for name in sorted(excluded)),
            *(f"--copy-metadata={name}" for name in sorted(self._distributions)),
        ]
        # Through its input, since Windows allows a command only 32,767 characters.
        runner = "import sys, PyInstaller.__main__ as main; main.run(sys.stdin.read().splitlines())"
        self._run("PyInstaller", [sys.executable, "-X", "utf8", "-P", "-c", runner], "\n".join(arguments))

    def _run(self, what: str, command: list[str | Path], given: str = "") -> None:
        ended = subprocess.run(
            command, input=given, cwd=self._work, capture_output=True, encoding="utf-8", errors="replace"
        )
        if ended.returncode:
            last_words = ended.stderr.strip().splitlines() or [f"status {ended.returncode}"]
            raise RetroError(f"{what} failed: {last_words[-1].removeprefix('retro: ')}")

    def move_to(self, folder: Path) -> Path:
        """The work folder must be on the same disk, so that the old export goes only when the new one is there."""
        for name in (self.files, self.program):
            if (folder / name).exists():
                (folder / name).rename(self._work / f"old-{name}")
            (self._built / name).rename(folder / name)
        return folder / self.program
