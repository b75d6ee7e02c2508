"""Write the ten stroked faces into fonts/.

Needs Debian's hershey-fonts-data. Every face is assembled in Hershey's units, in which
capitals are 21 high, and is then scaled to the size of the BGI font that it stands for.
"""

import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray

from retro.video.fonts.cp437 import GLYPHS
from tools import ROOT

HERSHEY = Path("/usr/share/hershey-fonts")
HERSHEY_ZERO = ord("R")
HERSHEY_BASELINE = 9
CAP_HEIGHT, X_HEIGHT, DESCENT = 21, 14, 7
GRID = CAP_HEIGHT / 6
"""One step of small-drawing.txt."""
SMALL_MIDDLE = 2 * GRID

# Where Hershey's Greek files keep each letter.
GREEK = dict(zip("ΓΘΣΦΩαδεµπστφ", "CHRUXadelprsu", strict=True))

# Polylines in grid steps, from the middle of the accent's foot.
ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": [[(-1, 1), (0, 0)]],
    "\N{COMBINING ACUTE ACCENT}": [[(0, 0), (1, 1)]],
    "\N{COMBINING CIRCUMFLEX ACCENT}": [[(-1, 0), (0, 1), (1, 0)]],
    "\N{COMBINING TILDE}": [[(-1.6, 0), (-0.7, 0.8), (0.7, 0), (1.6, 0.8)]],
    "\N{COMBINING DIAERESIS}": [[(x - 0.2, 0), (x, 0.4), (x + 0.2, 0), (x - 0.2, 0)] for x in (-1, 1)],
    "\N{COMBINING RING ABOVE}": [[(0, -0.3), (-0.7, 0.3), (0, 1), (0.7, 0.3), (0, -0.3)]],
}
CEDILLA = [[(0, 0), (0, -0.6), (0.7, -1.2), (0, -1.9), (-0.7, -1.9)]]

Polyline = NDArray[np.float64]


@dataclass(frozen=True)
class Glyph:
    width: float
    lines: list[Polyline]

    def placed(self, scale: tuple[float, float] = (1, 1), shift: tuple[float, float] = (0, 0)) -> "Glyph":
        return Glyph(self.width * abs(scale[0]), [line * scale + shift for line in self.lines])

    def middle_at(self, height: float) -> float:
        """Halfway across the ink near that height, which follows the lean of an italic."""
        points = np.concatenate(self.lines)
        near = points[abs(points[:, 1] - height) <= X_HEIGHT / 2, 0]
        return float(near.min() + near.max()) / 2


@dataclass(frozen=True)
class Face:
    source: str | None
    """A Hershey file, or None for the small drawing alone."""
    top: int
    bottom: int
    greek: str = "greeks"
    scale: tuple[float, float] = (1, 1)
    accent_gap: float = 3.5
    outline: float = 0
    """Half the thickness of the stems, in a face that is drawn as their outline."""


FACES = {
    "triplex": Face("timesrb", 24, -7, greek="greekc"),
    "small": Face(None, 7, -2, scale=(1 / GRID, 1 / GRID), accent_gap=2 * GRID),
    "sans-serif": Face("rowmand", 25, -7),
    "gothic": Face("gothiceng", 25, -7, greek="greekc"),
    "script": Face("scripts", 25, -12),
    "simplex": Face("rowmans", 28, -7),
    "triplex-script": Face("timesib", 24, -7, greek="greekc"),
    "complex": Face("timesr", 28, -7, greek="greekc"),
    "european": Face("futural", 43, -12, scale=(2, 12 / 7)),
    "bold": Face("futural", 46, -13, scale=(12 / 7, 11 / 7), accent_gap=6, outline=3),
}


def read_hershey(name: str) -> dict[str, Glyph]:
    """A .jhf file: after eight columns, a line holds coordinate pairs as letters, the first pair being the margins."""
    glyphs = {}
    for code, line in enumerate((HERSHEY / f"{name}.jhf").read_text("ascii").splitlines()[:95], ord(" ")):
        left, right = (ord(letter) - HERSHEY_ZERO for letter in line[8:10])
        runs = [np.array([*run.encode()], float).reshape(-1, 2) - HERSHEY_ZERO for run in line[10:].split(" R") if run]
        glyphs[chr(code)] = Glyph(right - left, runs).placed((1, -1), (-left, HERSHEY_BASELINE))
    return glyphs


def read_small_drawing() -> dict[str, Glyph]:
    glyphs = {" ": Glyph(6 * GRID, [])}
    for line in Path(__file__).with_name("small-drawing.txt").read_text("utf-8").splitlines()[3:]:
        character, *runs = line.split()
        lines = [np.array([*map(int, run)], float).reshape(-1, 2) for run in runs]
        glyphs[character] = Glyph(6, lines).placed((GRID, GRID), (0, -2 * GRID))
    return glyphs


def hershey_glyphs(source: str, greek_source: str) -> dict[str, Glyph]:
    """One of Hershey's faces, with the small face's drawing of each symbol that it lacks."""
    symbols = {character: glyph.placed(shift=(GRID, 0)) for character, glyph in read_small_drawing().items()}
    greek = read_hershey(greek_source)
    glyphs = symbols | read_hershey(source) | {letter: greek[key] for letter, key in GREEK.items()}
    # Some of the files have an arrow here.
    glyphs["^"] = read_hershey("futural")["^"]
    for ligature, first, second, overlap in (("æ", "a", "e", 6), ("Æ", "A", "E", 6)):
        join = glyphs[first].width - overlap
        moved = glyphs[second].placed(shift=(join, 0))
        glyphs[ligature] = Glyph(join + moved.width, glyphs[first].lines + moved.lines)
    return glyphs


def accented(letter: Glyph, base: str, mark: str, face: Face) -> Glyph:
    if mark == "\N{COMBINING CEDILLA}":
        shape, height, gap = CEDILLA, 0, 0.0
    else:
        shape, height, gap = ACCENTS[mark], CAP_HEIGHT if base.isupper() else X_HEIGHT, face.accent_gap
        if base == "i":
            letter = replace(letter, lines=[line for line in letter.lines if line[:, 1].min() <= X_HEIGHT])
    foot = (letter.middle_at(height) if face.source else SMALL_MIDDLE, height + gap)
    return replace(letter, lines=letter.lines + [np.array(line) * GRID + foot for line in shape])


def assemble(face: Face) -> dict[str, Glyph]:
    glyphs = hershey_glyphs(face.source, face.greek) if face.source else read_small_drawing()
    for character in GLYPHS:
        base, *marks = unicodedata.normalize("NFD", character)
        if marks:
            glyphs[character] = accented(glyphs[base], base, marks[0], face)
    for inverted, upright in ("¿?", "¡!"):
        glyph = glyphs[upright]
        turn_about = glyph.width if face.source else 2 * SMALL_MIDDLE
        glyphs[inverted] = glyph.placed((-1, -1), (turn_about, CAP_HEIGHT - DESCENT))
    glyphs["\N{NO-BREAK SPACE}"] = glyphs[" "]
    return glyphs


def outlined(glyph: Glyph, radius: float) -> Glyph:
    stems = shapely.union_all([shapely.LineString(line).buffer(radius, cap_style="square") for line in glyph.lines])
    rings = shapely.get_rings(shapely.get_parts(stems.simplify(0.4)))
    return Glyph(glyph.width + radius, [np.array(ring.coords) + np.array([radius / 2, radius]) for ring in rings])


def path_text(glyph: Glyph) -> str:
    steps = []
    for line in glyph.lines:
        # Rounding twice keeps floating-point dust from deciding the ties.
        points = np.floor(line.round(6) + 0.5).astype(int)
        steps += [f"{'L' if index else 'M'}{u},{v}" for index, (u, v) in enumerate(points)]
    return " ".join([*steps, f"M{round(glyph.width)},0"])


def write(name: str, face: Face) -> None:
    glyphs = assemble(face)
    lines = [f"top {face.top} bottom {face.bottom}"]
    for code, character in enumerate(GLYPHS):
        if code and character in glyphs:
            glyph = glyphs[character].placed(face.scale)
            lines.append(f"{code:02X}: {path_text(outlined(glyph, face.outline) if face.outline else glyph)}")
    (ROOT / "fonts" / f"stroked-{name}.txt").write_text("\n".join(lines) + "\n", "ascii", newline="\n")


if __name__ == "__main__":
    for face_name, design in FACES.items():
        write(face_name, design)
