"""Which of an author's files go into an export: what the code imports, names or loads, and what those refer to."""

import ast
import contextlib
import importlib.util
import os
import re
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path

from retro.errors import InputError
from retro.export.naming import GAP, WILDCARD, Code, has_suffix, imports_of, strings_of
from retro.files import own_data, read_text

MARKER = "exported-by-retro.txt"
"""In the folder of an export's files."""

MOST_FILES = 2000
MOST_BYTES = 200 << 20

_LARGEST_TEXT = 16 << 20
_LONGEST_PATH = 255
_TERMS = ("CREDITS", "LICENCE", "LICENSE", "COPYING")
_ANY_FOLDERS = WILDCARD * 2


class Contents:
    """Files in `folder`. Modules are imported from `root`, which for a package is the folder above."""

    def __init__(self, folder: Path, root: Path) -> None:
        self.folder, self.root = folder, root
        self.files: set[Path] = set()
        self.imports: set[str] = set()
        """All that its code imports, from anywhere."""
        self.left_out: dict[Path, str] = {}
        """What is named and yet not taken, with the reason."""
        self._absolute: dict[Path, Path] = {}
        """Each absolute path that is spelt out, and the file in which it stands."""
        self._trees: dict[Path, ast.AST] = {}
        self._texts: dict[Path, set[str]] = {}
        self._words: set[str] = set()
        self._size = 0

    @classmethod
    def of_file(cls, sources: list[Path], included: Iterable[Path] = ()) -> "Contents":
        """`sources` are a FILE.py, and the neighbours that it imported as it loaded."""
        contents = cls(sources[0].parent, sources[0].parent)
        contents._add(sources[0])
        for source in sources[1:]:
            contents._take(source)
        return contents._completed(included)

    @classmethod
    def of_modules(cls, modules: list[str], included: Iterable[Path] = ()) -> "Contents":
        """They are installed, and belong to one top-level package. Its licences and credits go with it."""
        spec = next(spec for spec in map(_spec, modules) if spec and spec.origin)
        root = Path(spec.origin or "").parents[spec.name.count(".") + bool(spec.submodule_search_locations)]
        package = root / modules[0].partition(".")[0]
        contents = cls(package if package.is_dir() else root, root)
        for module in modules:
            contents._take_module(module, root)
        contents._completed(included)
        for folder in {path.parent for path in contents.files} - {root}:
            for path in folder.iterdir():
                if path.is_file() and not path.is_symlink() and path.stem.upper() in _TERMS:
                    contents.files.add(path)
        return contents

    @property
    def own_packages(self) -> set[str]:
        return {path.relative_to(self.root).parts[0].removesuffix(".py") for path in self._trees}

    @property
    def unsure_of(self) -> set[Path]:
        """The modules that list a folder without naming it, and may load anything from there."""
        code = Code(self._trees.values())
        return {path for path, tree in self._trees.items() if code.lists_a_nameless_folder(tree)}

    def take_loaded(self, paths: Iterable[Path]) -> None:
        """Adds the files that the game was seen to load. It is refused if a player would lack one."""
        libraries = [own_data("fonts"), own_data("palettes"), *self._library_folders()]
        for path in sorted(filter(Path.is_file, paths)):
            if path.is_relative_to(self.folder) or not any(map(path.is_relative_to, libraries)):
                self._take(path)
            if path not in self.files and path in self.left_out:
                raise InputError(f"the game loads {path}, but {self.left_out[path]}")
            for named, source in self._absolute.items():
                if path.is_relative_to(named):
                    raise InputError(f"{source} names {named}, which only this computer has; use a relative path")
        self._completed(())

    def _library_folders(self) -> Iterator[Path]:
        for spec in map(_spec, {name.partition(".")[0] for name in self.imports} - self.own_packages):
            yield from map(Path, (spec and spec.submodule_search_locations) or ())

    def _completed(self, included: Iterable[Path]) -> "Contents":
        for path in included:
            self._include(Path(os.path.abspath(path)))  # noqa: PTH100 - a link must not be resolved
        count = 0
        while count < len(self._trees) + len(self._texts):
            count, code = len(self._trees) + len(self._texts), Code(self._trees.values())
            self._words = code.words.union(*self._texts.values())
            for path, tree in list(self._trees.items()):
                for text, is_path in set(code.paths(tree)):
                    self._take_named(text, path, is_path=is_path)
            for path, strings in list(self._texts.items()):
                for text in strings:
                    self._take_named(text, path, is_path=False)
        return self

    def _include(self, path: Path) -> None:
        """The author's own word, so it may be hidden or a link."""
        if not path.exists():
            raise InputError(f"--include {path}: there is no such file or folder")
        if not path.is_relative_to(self.folder):
            raise InputError(f"--include {path}: it is not in the game's folder, {self.folder}")
        for each in _files_in(path) if path.is_dir() else [path]:
            if not _is_linked(each, path):
                self._add(each)

    def _take_module(self, module: str, root: Path) -> None:
        names = module.split(".")
        for count in range(1, len(names) + 1):
            stem = root.joinpath(*names[:count])
            for path in (stem / "__init__.py", Path(f"{stem}.py")):
                if path.is_file() and path.is_relative_to(self.folder):
                    self._take(path)

    def _take_named(self, text: str, source: Path, *, is_path: bool) -> None:
        text = text.replace("\\", "/")
        parts = [part for part in text.split("/") if part not in ("", ".")]
        known = Path(re.split(f"[{GAP}{WILDCARD}]", text)[0])
        if known.is_absolute() and len(known.parts) > 2:
            self._absolute[known] = source
        if parts[:1] == [GAP]:  # the folder that it starts from
            del parts[0]
        is_file_name = has_suffix(text)
        is_folder_name = (is_path or "/" in text) and source in self._trees and parts and re.search(r"\w", parts[0])
        if not (is_file_name or is_folder_name) or len(text) > _LONGEST_PATH or "\n" in text:
            return
        for start in (folder for folder in source.parents if folder.is_relative_to(self.root)):
            for path in self._matches(start, parts, is_in_named_folder=False):
                if path.is_file():
                    self._take(path)
                elif is_folder_name and path.is_relative_to(self.folder) and not source.is_relative_to(path):
                    for each in [path] if _is_linked(path, self.folder) else _files_in(path):
                        self._take(each)

    def _matches(self, folder: Path, parts: list[str], *, is_in_named_folder: bool) -> Iterator[Path]:
        """In a folder that the code names, a gap stands for anything. Elsewhere, for a number or one of its words."""
        if not parts or not os.path.isdir(folder):  # noqa: PTH112 - Path's raises for a name that is too long
            if not parts and os.path.exists(folder):  # noqa: PTH110
                yield folder
        elif GAP not in parts[0] and WILDCARD not in parts[0]:
            inner = Path(os.path.normpath(folder / parts[0]))
            yield from self._matches(inner, parts[1:], is_in_named_folder=inner not in (self.folder, folder.parent))
        elif parts[0] == _ANY_FOLDERS:
            for inner in {path.parent for path in _files_in(folder)}:
                yield from self._matches(inner, parts[1:], is_in_named_folder=is_in_named_folder)
        elif folder.is_relative_to(self.folder):
            form = re.escape(parts[0]).replace(GAP, "(.+)").replace(WILDCARD, ".*")
            for name in os.listdir(folder):  # noqa: PTH208 - several times quicker
                found = re.fullmatch(form, name, re.IGNORECASE)
                is_meant = found and (is_in_named_folder or all(map(self._is_known, found.groups())))
                if is_meant and _is_content(folder / name):
                    yield from self._matches(folder / name, parts[1:], is_in_named_folder=is_in_named_folder)

    def _is_known(self, word: str) -> bool:
        return word.isdecimal() or not self._words.isdisjoint((word, word.title(), word.upper()))

    def _take(self, path: Path) -> None:
        if path in self.files:
            return
        if not path.is_relative_to(self.folder):
            self.left_out[path] = "it is outside the game's folder"
        elif _is_linked(path, self.folder):
            self.left_out[path] = "it is behind a link; --include takes it"
        elif any(part.startswith(".") for part in path.relative_to(self.folder).parts):
            self.left_out[path] = "it is hidden; --include takes it"
        else:
            self._add(path)

    def _add(self, path: Path) -> None:
        if path in self.files:
            return
        self.files.add(path)
        self._size += path.stat().st_size
        if len(self.files) > MOST_FILES or self._size > MOST_BYTES:
            raise InputError(f"with {path}, the game has more than {MOST_FILES} files or {MOST_BYTES >> 20} MiB")
        with contextlib.suppress(InputError, SyntaxError, ValueError):  # neither text nor code, so it names nothing
            if path.suffix.lower() == ".py":
                self._trees[path] = tree = ast.parse(path.read_bytes())
                self._take_imports(imports_of(tree, ".".join(path.parent.relative_to(self.root).parts)), path)
            else:
                self._texts[path] = strings_of(read_text(path, _LARGEST_TEXT))

    def _take_imports(self, modules: set[str], source: Path) -> None:
        self.imports |= modules
        is_in_package = source.with_name("__init__.py").exists() or self.folder != self.root
        for module in modules:
            for root in {self.root} if is_in_package else {self.root, source.parent}:
                self._take_module(module, root)


def _spec(module: str) -> ModuleSpec | None:
    try:
        return importlib.util.find_spec(module)
    except (ImportError, ValueError):  # a name that was taken from a module
        return None


def _is_linked(path: Path, folder: Path) -> bool:
    """Whether a link or a junction lies on the way to it from that folder."""
    return path.resolve() != folder.resolve() / path.relative_to(folder)


def _is_content(path: Path) -> bool:
    """What a folder or a pattern brings along: nothing hidden, and nothing that a tool or an export left there."""
    is_a_tools = path.name == "__pycache__" or any(os.path.exists(path / name) for name in ("pyvenv.cfg", MARKER))  # noqa: PTH110
    return not (path.name.startswith(".") or is_a_tools)


def _files_in(folder: Path) -> Iterator[Path]:
    """A link to a folder is given, and not followed."""
    for path in filter(_is_content, sorted(folder.iterdir())):
        if path.is_dir() and not _is_linked(path, folder):
            yield from _files_in(path)
        elif path.exists():
            yield path
