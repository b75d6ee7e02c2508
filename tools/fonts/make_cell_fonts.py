"""Write the PC and Amiga-style cell fonts into fonts/.

Needs Debian's seabios 1.16.2.
"""

from collections.abc import Iterable
from pathlib import Path

from unscii import unscii

from retro.video.fonts.cp437 import GLYPHS
from tools import ROOT

VGA_BIOS = Path("/usr/share/seabios/vgabios-isavga.bin")
FONT_OFFSETS = {8: 0x9020, 14: 0x8220, 16: 0x7220}


def pc_glyphs(rows: int) -> list[bytes]:
    font = VGA_BIOS.read_bytes()[FONT_OFFSETS[rows] :]
    return [font[code * rows : (code + 1) * rows] for code in range(256)]


def amiga_glyphs() -> list[bytes]:
    """unscii-8, with the PC's shape for each character that it lacks."""
    shapes = unscii("unscii_8").raw_data
    return [bytes(shapes.get(ord(glyph), pc)) for glyph, pc in zip(GLYPHS, pc_glyphs(8), strict=True)]


def write(name: str, glyphs: Iterable[bytes]) -> None:
    text = "".join(f"{code:02X}: {rows.hex(' ').upper()}\n" for code, rows in enumerate(glyphs))
    (ROOT / f"fonts/cell-{name}.txt").write_text(text, "ascii", newline="\n")


if __name__ == "__main__":
    for height in FONT_OFFSETS:
        write(f"8x{height}", pc_glyphs(height))
    write("amiga", amiga_glyphs())
