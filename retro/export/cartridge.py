"""The cartridge that is being exported: and copying its files and the console's."""

import importlib.util
import re
import shutil
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from retro.export.contents import Contents
from retro.machine.cartridge import Cartridge
from retro.machine.loading import ENTRY_POINT_GROUP, CartridgeFile, find_point, is_file_name, load_installed

_OUR_PACKAGES = ("retro", "retro.fonts", "retro.palettes")


class Exported(NamedTuple):
    name: str
    """As `retro play` takes it."""
    cartridge: Cartridge
    contents: Contents
    point: metadata.EntryPoint | None = None

    @property
    def plain_name(self) -> str:
        """Fit for a file on any system."""
        return re.sub(r"[^\w-]", "_", self.name if self.point else Path(self.name).stem)

    @property
    def libraries(self) -> set[str]:
        """The modules that it imports from neither its own files nor retro."""
        own = {"retro", *self.contents.own_packages}
        return {name for name in self.contents.imports if name.partition(".")[0] not in own}


def open_cartridge(name: str, included: Sequence[Path] = ()) -> Exported:
    """`name` is an installed cartridge's, or the path of a FILE.py."""
    if is_file_name(name):
        file = CartridgeFile(Path(name))
        return Exported(file.path.name, file.load().cartridge, Contents.of_file(file.sources(), included))
    point = find_point(name)
    return Exported(point.name.lower(), load_installed(point), Contents.of_modules([point.module], included), point)


def copy_console(into: Path) -> None:
    for package in _OUR_PACKAGES:
        spec = importlib.util.find_spec(package)
        assert spec and spec.origin
        target, hidden = into.joinpath(*package.split(".")), shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(Path(spec.origin).parent, target, ignore=hidden, dirs_exist_ok=True)


def modules_in(root: Path, package: str = "") -> dict[str, Path]:
    paths = (path for path in (root / package).rglob("*.py") if path.stem != "__main__")
    return {".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path for path in paths}


def copy_contents(contents: Contents, into: Path) -> None:
    for path in contents.files:
        target = into / path.relative_to(contents.root)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


def write_entry_points(points: Iterable[metadata.EntryPoint], into: Path) -> None:
    """The installed metadata stays behind, since it tells where the author keeps things."""
    folder = into / "exported-0.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: exported\nVersion: 0\n", "utf-8")
    lines = [f"[{ENTRY_POINT_GROUP}]", *(f"{point.name} = {point.value}" for point in points)]
    (folder / "entry_points.txt").write_text("\n".join(lines), "utf-8")
