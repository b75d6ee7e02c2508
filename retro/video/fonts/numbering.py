"""The stroked fonts that one screen can choose by number: BGI's ten, and those that its program installs."""

import os
from pathlib import Path, PureWindowsPath

from retro.files import StrPath
from retro.video.fonts import StrokedFont, read_chr, stroked_font

_BGI_FILES = [
    f"{name}.CHR" for name in ("TRIP", "LITT", "SANS", "GOTH", "SCRI", "SIMP", "TSCR", "LCOM", "EURO", "BOLD")
]
"""Of fonts 1 to 10."""


class NumberedFonts:
    """Borland's own files are used where they lie in `folder`. The built-in faces stand in for the rest."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._loaded: dict[int, StrokedFont] = {}
        self.last_number = len(_BGI_FILES)

    def look_in(self, folder: Path | None) -> None:
        """From now on BGI's ten come from that folder. The fonts that were installed stay."""
        self._folder = folder
        self._loaded = {number: font for number, font in self._loaded.items() if number > len(_BGI_FILES)}

    def load(self, number: int) -> StrokedFont:
        if number not in self._loaded:
            path = _find(self._folder, _BGI_FILES[number - 1])
            self._loaded[number] = read_chr(path) if path else stroked_font(number)
        return self._loaded[number]

    def install(self, name: StrPath) -> int:
        """Takes a path, or a name as DOS did: in any letter case, with or without ".CHR". Returns the font's number."""
        if not isinstance(name, str | os.PathLike):
            raise TypeError(f"name must be a path, not {type(name).__name__}")
        in_dos = PureWindowsPath(name)
        file = in_dos.name.upper() + ("" if in_dos.suffix else ".CHR")
        is_there = os.path.isfile(name)  # noqa: PTH113 - Path's raises for a name that is too long
        path = name if is_there else _find(Path(in_dos.parent.as_posix()), file) or _find(self._folder, file)
        if not path and file in _BGI_FILES and len(in_dos.parts) == 1:
            return _BGI_FILES.index(file) + 1
        self._loaded[self.last_number + 1] = read_chr(path or name)
        self.last_number += 1
        return self.last_number


def _find(folder: Path | None, capitals: str) -> Path | None:
    """The file whose name is that, in any letter case."""
    return min((path for path in folder.glob("*") if path.name.upper() == capitals), default=None) if folder else None
