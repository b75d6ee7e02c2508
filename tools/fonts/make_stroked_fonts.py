"""Write the ten stroked faces into fonts/.

Needs Debian's hershey-fonts-data. Every face is assembled in Hershey's units, in which capitals are 21 high. Each glyph
is then fitted to the heights and the advance that were measured in the BGI font that the face stands for.
"""

import json
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from retro.video.fonts import cell_font
from retro.video.fonts.cp437 import GLYPHS
from tools import ROOT

HERSHEY = Path("/usr/share/hershey-fonts")
METRICS = ROOT / "tests" / "reference" / "stroked-font-metrics.json"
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
    greek: str = "greeks"
    widening: float = 1
    """What Hershey's widths are multiplied by, before each glyph is fitted."""
    gap: float = 2
    """The least room between two glyphs' strokes, unless Hershey's own is less."""
    stretch: float = 1
    """How much wider a glyph may be made to fill its advance. That would split a stem of several strokes."""
    accent_gap: float = 3.5
    outline: float = 0
    """Half the thickness of the stems, in a face that is drawn as their outline."""
    keeps_heights: bool = True
    """Whether Hershey's heights are BGI's already."""


FACES = {
    "triplex": Face("timesrb", greek="greekc"),
    "small": Face(None, widening=1 / GRID, accent_gap=2 * GRID, keeps_heights=False),
    "sans-serif": Face("rowmand", gap=3),
    "gothic": Face("gothiceng", greek="greekc", gap=1),
    "script": Face("scripts", stretch=1.15),
    "simplex": Face("rowmans", gap=3, stretch=1.1),
    "triplex-script": Face("timesib", greek="greekc", gap=1),
    "complex": Face("timesr", greek="greekc"),
    "european": Face("futural", widening=2, gap=6, stretch=1.3, keeps_heights=False),
    "bold": Face("futural", widening=12 / 7, gap=10, stretch=1.3, accent_gap=6, outline=3, keeps_heights=False),
}
"""In the order of BGI's numbers."""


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
    # And in some the stops float above the baseline.
    lift = np.concatenate(glyphs["."].lines)[:, 1].min()
    glyphs |= {stop: glyphs[stop].placed(shift=(0, -lift)) for stop in ".,:;"}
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


def with_heights(glyph: Glyph, face: Face, ink: dict[str, list[int]]) -> Glyph:
    """Brings descenders, small letters and capitals to the rows that BGI's p, x and H reached."""
    inset, far = face.outline, 2 * CAP_HEIGHT
    heights = [-DESCENT, 0, X_HEIGHT, CAP_HEIGHT]
    rows = [ink["p"][1] + inset, inset, ink["x"][0] - inset, ink["H"][0] - inset]
    beyond = far * (rows[-1] - inset) / CAP_HEIGHT
    heights, rows = [heights[0] - far, *heights, heights[-1] + far], [rows[0] - beyond, *rows, rows[-1] + beyond]
    lines = [np.column_stack([line[:, 0], np.interp(line[:, 1], heights, rows)]) for line in glyph.lines]
    return replace(glyph, lines=lines)


def with_advance(glyph: Glyph, face: Face, advance: int, character: str) -> Glyph:
    """The strokes keep their width where they fit, and share the room that is left between their two sides."""
    if not glyph.lines:
        return Glyph(advance, [])
    across = np.concatenate(glyph.lines)[:, 0]
    left, width = across.min(), np.ptp(across)
    room = max(advance - np.clip(glyph.width - width, 2 * face.outline, face.gap), 0)
    new_width = np.floor(min(width * (face.stretch if character.isalnum() else 1), room) + 1e-6)
    scale, margin = new_width / width if width else 1, (advance - new_width) // 2
    if not face.source:
        margin = max(margin - 1, 0)  # as drawn, all of the small face's gap is on the right
    if character == ",":  # BGI's is as wide as a digit, but belongs with the word before it
        margin = min(margin, np.floor(left))
    return Glyph(advance, glyph.placed((scale, 1), (margin - left * scale, 0)).lines)


def edges_of(shape: shapely.Geometry) -> list[Polyline]:
    return [np.array(ring.coords) for ring in shapely.get_rings(shapely.get_parts(shape))]


def outlined(glyph: Glyph, radius: float) -> Glyph:
    stems = shapely.union_all([shapely.LineString(line).buffer(radius, cap_style="square") for line in glyph.lines])
    return replace(glyph, lines=edges_of(stems.simplify(0.4)))


def traced(code: int, advance: int, top: int, bottom: int) -> Glyph:
    """The outline of the PC's 8x8 glyph, for the frames, blocks and symbols that no face has."""
    rows, columns = np.nonzero(np.unpackbits(cell_font("8x8")[code]).reshape(8, 8))
    dots = shapely.union_all(shapely.box(columns, 7 - rows, columns + 1, 8 - rows)).simplify(0)
    cell = Glyph(8, edges_of(dots)).placed((advance / 8, (top - bottom) / 8), (0, bottom))
    return replace(cell, width=advance)


def fitted(glyph: Glyph, face: Face, ink: dict[str, list[int]], advance: int, character: str) -> Glyph:
    glyph = glyph.placed((face.widening, 1))
    glyph = with_advance(glyph if face.keeps_heights else with_heights(glyph, face, ink), face, advance, character)
    return outlined(glyph, face.outline) if face.outline else glyph


def path_text(glyph: Glyph) -> str:
    steps = []
    for line in glyph.lines:
        # Rounding twice keeps floating-point dust from deciding the ties.
        points = np.floor(line.round(6) + 0.5).astype(int)
        steps += [f"{'L' if index else 'M'}{u},{v}" for index, (u, v) in enumerate(points)]
    return " ".join([*steps, f"M{round(glyph.width)},0"])


def write(name: str, face: Face, metrics: dict[str, Any]) -> None:
    """A character that takes no room in BGI's font is left out."""
    glyphs, top, bottom = assemble(face), metrics["ascent"], -metrics["descent"]
    lines = [f"top {top} bottom {bottom}"]
    for code, (character, advance) in enumerate(zip(GLYPHS, metrics["advances"], strict=True)):
        if advance and character in glyphs:
            lines.append(
                f"{code:02X}: {path_text(fitted(glyphs[character], face, metrics['ink'], advance, character))}"
            )
        elif advance:
            lines.append(f"{code:02X}: {path_text(traced(code, advance, top, bottom))}")
    (ROOT / "fonts" / f"stroked-{name}.txt").write_text("\n".join(lines) + "\n", "ascii", newline="\n")


if __name__ == "__main__":
    measured = json.loads(METRICS.read_text("utf-8"))["fonts"]
    for number, (face_name, design) in enumerate(FACES.items(), 1):
        write(face_name, design, measured[str(number)])
