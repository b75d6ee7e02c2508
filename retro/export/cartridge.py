"""The cartridge that is being exported, and copying its files and the console's."""

import ast
import contextlib
import re
import shutil
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from retro.errors import InputError
from retro.export.contents import MOST_BYTES, Contents
from retro.export.naming import imports_of
from retro.files import noting_reads, own_data, read_bytes
from retro.formats.decoded_at_export import noting
from retro.machine.cartridge import Cartridge
from retro.machine.loading import (
    DISTRIBUTION,
    ENTRY_POINT_GROUP,
    CartridgeFile,
    find_point,
    is_file_name,
    load_installed,
)
from retro.testing.playthrough import Playthrough

_CLASSIC_MODULES = {"retro.bgi", "retro.conio", "retro.pascal", "retro.stdlib"}


class Exported(NamedTuple):
    name: str
    """As `retro play` takes it."""
    cartridge: Cartridge
    contents: Contents
    decoded: dict[str, bytes]
    """The pictures and sounds that it read as it loaded, some of which may be inside other files."""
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
        _refuse_classic(file.path)
        with noting() as decoded, noting_reads() as loaded:
            cartridge = file.load().cartridge
            with contextlib.chdir(file.path.parent):
                _start(cartridge)
        exported = Exported(file.path.name, cartridge, Contents.of_file(file.sources(), included), decoded)
    else:
        point = find_point(name)
        with noting() as decoded, noting_reads() as loaded:
            cartridge = load_installed(point)
            _start(cartridge)
        exported = Exported(
            point.name.lower(), cartridge, Contents.of_modules([point.module], included), decoded, point
        )
    exported.contents.take_loaded(loaded)
    return exported


def _start(cartridge: Cartridge) -> None:
    """Many a game loads its art in its first scene. If that fails, the export's own trial says so."""
    with contextlib.suppress(Exception, SystemExit):
        game = Playthrough(cartridge)
        game.wait(1)
        game.draw()


def _refuse_classic(path: Path) -> None:
    """Without running it, since it would open its window and wait."""
    try:
        tree = ast.parse(read_bytes(path, MOST_BYTES))
    except (SyntaxError, ValueError):
        return  # loading it will say what is wrong
    names = {getattr(node, field, "") for node in ast.walk(tree) for field in ("id", "name", "asname")}
    if imports_of(tree) & _CLASSIC_MODULES and "cartridge" not in names:
        raise InputError(f"{path.name} is a classic program, and only a cartridge can be exported")


def copy_console(into: Path) -> None:
    folders = {"retro": Path(__file__).parents[1]} | {f"retro/{name}": own_data(name) for name in ("fonts", "palettes")}
    for target, folder in folders.items():
        shutil.copytree(folder, into / target, ignore=shutil.ignore_patterns("__pycache__", ".*"), dirs_exist_ok=True)


def modules_in(root: Path, package: str = "") -> dict[str, Path]:
    paths = (path for path in (root / package).rglob("*.py") if path.stem != "__main__")
    return {".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path for path in paths}


def copy_contents(contents: Contents, into: Path) -> None:
    for path in contents.files:
        target = into / path.relative_to(contents.root)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


def copy_our_games(exported: Exported, into: Path) -> None:
    """What a cartridge borrows from them, such as the rules of a game."""
    if modules := sorted(name for name in exported.libraries if name.partition(".")[0] == "games"):
        copy_contents(Contents.of_modules(modules), into)


def write_metadata(games: Iterable[Exported], into: Path) -> None:
    """The release and the cartridges. What is installed stays behind, as it tells where the author keeps things."""
    version = metadata.version(DISTRIBUTION)
    folder = into / f"{DISTRIBUTION.replace('-', '_')}-{version}.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {DISTRIBUTION}\nVersion: {version}\n", "utf-8")
    points = (game.point for game in games if game.point)
    lines = [f"[{ENTRY_POINT_GROUP}]", *(f"{point.name} = {point.value}" for point in points)]
    (folder / "entry_points.txt").write_text("\n".join(lines), "utf-8")
