"""Freezing a program with PyInstaller, and putting it in its place."""

import importlib.util
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from retro.errors import InputError, RetroError
from retro.export.contents import MARKER, copy_package, module_names
from retro.host.startup.kernel_loader import write_kernel_bundle

_OUR_PACKAGES = ("retro", "retro.fonts", "retro.palettes")
_NEVER_PLAYED = ("retro.export", "retro.cli.export", "retro.cli.new", "retro.testing.plugin", "retro.native.bitcode")
# What libraries import for purposes of their own. A cartridge that imports one itself still gets it.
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
        self._distributions: set[str] = set()

    def check_place(self, folder: Path) -> None:
        """An earlier export of this name is replaced, but nothing else is."""
        if not (folder / self.files / MARKER).is_file():
            for taken in (folder / self.program, folder / self.files):
                if taken.exists():
                    raise InputError(f"{taken} is in the way, and is not an earlier export")

    def add_package(self, name: str, distribution: str | None = None) -> None:
        for package in _OUR_PACKAGES if name == "retro" else (name,):
            copy_package(package, self._sources)
        self._modules |= {found for found in module_names(self._sources, name) if not found.startswith(_NEVER_PLAYED)}
        self._distributions |= {distribution} if distribution else set()

    def add_modules(self, names: Iterable[str]) -> None:
        self._modules |= set(names)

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
        self.add_modules(module_names(Path(pyglet.origin).parents[1], "pyglet"))  # it picks its back ends by name
        unwanted = _UNWANTED | (set() if needs_llvm or "numba" in self._modules else {"llvmlite", "retro.native.jit"})
        (self._work / "main.py").write_text(main, "utf-8")
        self._freeze(unwanted - {name for name in self._modules if not name.startswith("retro.")})
        files = self._built / self.files
        shutil.copytree(self._work / "files", files, dirs_exist_ok=True)
        (files / MARKER).write_text(f"{self.program} needs this folder beside it.\n", "utf-8")
        for library in _SYSTEM_LIBRARIES:
            (files / library).unlink(missing_ok=True)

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
        ended = subprocess.run(
            [sys.executable, "-X", "utf8", "-P", "-c", runner],
            input="\n".join(arguments),
            cwd=self._work,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if ended.returncode:
            last_words = ended.stderr.strip().splitlines() or [f"status {ended.returncode}"]
            raise RetroError(f"PyInstaller failed: {last_words[-1]}")

    def move_to(self, folder: Path) -> Path:
        """The work folder must be on the same disk, so that the old export goes only when the new one is there."""
        for name in (self.files, self.program):
            if (folder / name).exists():
                (folder / name).rename(self._work / f"old-{name}")
            (self._built / name).rename(folder / name)
        return folder / self.program
