"""Text in the game's own proportional font, which is narrow enough for eight names on a 320-pixel scoreboard."""

import itertools
import unicodedata
from enum import Enum, auto
from importlib import resources
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.arcade_darts.palette import GRADIENTS
from retro import CLEAR, Bob, Box, Canvas

Bits = NDArray[np.bool_]

_LONGEST_NAME = 40
_ROWS = 9
_CAPITAL_ROWS = 7
_SPACE = np.zeros((_ROWS, 2), np.bool_)
_GAP = np.zeros((_ROWS, 1), np.bool_)
# 350 lines have room for 16 of a doubled glyph's 18 rows. These two cross nothing but upright strokes.
_ROWS_DROPPED_AT_350 = (3, 10)
_ROW_DROPPED_WHEN_SQUAT = 5
_STAND_INS = str.maketrans("ÆæÐðĐđĦħıŁłØøŒœÞþß\N{RIGHT SINGLE QUOTATION MARK}", "AaDdDdHhiLlOoOoPps'")
"""For what Unicode cannot take apart into a plain letter and an accent."""


class Finish(Enum):
    FLAT = auto()
    OUTLINED = auto()


class Face(NamedTuple):
    doublings: int = 0
    bold: bool = False
    finish: Finish = Finish.FLAT
    squat: bool = False
    """A row shorter, for figures in a list that is tight."""


PLAIN = Face()
BOLD = Face(bold=True)
CAPTION = Face(finish=Finish.OUTLINED)
CHALK = Face(1)
HEADING = Face(1, bold=True, finish=Finish.OUTLINED)
HUGE = Face(2, bold=True, finish=Finish.OUTLINED)

Align = Literal["left", "center", "right"]
_HALVES = {"left": 0, "center": 1, "right": 2}


def write(
    canvas: Canvas,
    text: str,
    box: Box,
    ink: str,
    face: Face = PLAIN,
    align: Align = "center",
    *,
    roll: float | None = None,
) -> Box:
    """Writes one line, with its capitals halfway up the box. Returns the box that they cover.

    The ink may be one of the gradients. With `roll`, from 0 to 1, it is the half of one that starts so far in.
    """
    bits, capitals = canvas.cached(_lettered, text, face)
    width = bits.shape[1]
    if width > box.width or capitals > box.height:
        canvas.cut_text.append(text)
    left, top = box.left + (box.width - width) * _HALVES[align] // 2, box.top + (box.height - capitals) // 2
    whole = Box(left, top, left + width - 1, top + len(bits) - 1)
    index = canvas.legible(whole, ink)
    canvas.put(canvas.cached(_inked, text, face, index), left, top)
    if ink in GRADIENTS and index == canvas.ink[ink]:
        start, span = (0, len(bits) / capitals) if roll is None else (roll / 2, 0.5)
        canvas.gradient(whole, ink, start, start + span, where=bits)
    return whole._replace(bottom=top + capitals - 1)


def write_name(canvas: Canvas, name: str, box: Box, ink: str, *faces: Face, align: Align = "center") -> Box:
    """For words that a player chose: in the first face that fits, or else in the last, cut short."""
    name = name[:_LONGEST_NAME]
    shortened = ((f"{name[:length].rstrip()}.", faces[-1]) for length in range(len(name) - 1, -1, -1))
    tries = itertools.chain(((name, face) for face in faces), shortened)
    text, face = next(attempt for attempt in tries if text_mask(canvas, *attempt).shape[1] <= box.width)
    return write(canvas, text, box, ink, face, align)


def text_mask(canvas: Canvas, text: str, face: Face) -> Bits:
    """Capitals or figures, without the room for descenders."""
    bits, capitals = canvas.cached(_lettered, text, face)
    return bits[:capitals]


def text_bob(canvas: Canvas, text: str, face: Face, ink: str) -> Bob:
    """Placed by the top left of its capitals."""
    return canvas.cached(_inked, text, face, canvas.ink[ink])


def wrapped(text: str, width: int) -> tuple[str, ...]:
    """Breaks a paragraph into plain lines of at most `width` low-resolution pixels."""
    lines: list[str] = []
    room = 0
    for word in text.split():
        length = sum(_glyph(char, False).shape[1] + 1 for char in f" {word}")
        if length > room:
            lines.append(word)
            room = width
        else:
            lines[-1] += f" {word}"
        room -= length
    return tuple(lines)


def _inked(canvas: Canvas, text: str, face: Face, index: int) -> Bob:
    black = canvas.ink["black"]
    bob = Bob(np.where(canvas.cached(_lettered, text, face)[0], np.uint8(index), np.uint8(CLEAR)))
    if face.finish is Finish.OUTLINED and index != black:
        for _ in range(1 + (face.doublings > 0)):
            bob = bob.outlined(black)
    return bob


def _lettered(canvas: Canvas, text: str, face: Face) -> tuple[Bits, int]:
    """The dots, down to the lowest of them, and the height of the capitals."""
    bits = np.concatenate([part for char in text or " " for part in (_GAP, _glyph(char, face.bold))][1:], axis=1)
    for _ in range(face.doublings):
        bits = _doubled(bits, face.bold)
    across, down = canvas.dot
    bits = _doubled(bits, face.bold) if down > 1 else bits.repeat(across, axis=1)
    capitals = len(bits) * _CAPITAL_ROWS // _ROWS
    dropped: tuple[int, ...] = _ROWS_DROPPED_AT_350 if down > 1 and canvas.mode.height < 400 else ()
    if face.squat:
        dropped = (*dropped, 1, 12) if down > 1 else (_ROW_DROPPED_WHEN_SQUAT,)
    if dropped:
        kept = np.delete(np.arange(down * _ROWS), dropped)
        bits = bits.reshape(down * _ROWS, -1, bits.shape[1])[kept].reshape(-1, bits.shape[1])
        capitals -= len(dropped) << face.doublings
    return bits if bits[capitals:].any() else bits[:capitals], capitals


def _doubled(bits: Bits, bold: bool) -> Bits:
    """Twice the size, with the steps of diagonals filled in (the Scale2x rule).

    Thin letters keep their square corners, or D would pass for O.
    """
    around = np.pad(bits, 1)
    above, below, left, right = around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]
    on_a_slope = (above != below) & (left != right) & (bold | ~bits)
    larger = np.empty((2 * len(bits), 2 * bits.shape[1]), np.bool_)
    for row, vertical in enumerate((above, below)):
        for column, horizontal in enumerate((left, right)):
            larger[row::2, column::2] = np.where(on_a_slope & (vertical == horizontal), vertical, bits)
    return larger


def _glyph(char: str, bold: bool) -> Bits:
    unaccented = unicodedata.normalize("NFKD", char)[0].translate(_STAND_INS)
    glyph = _FONT.get(unaccented, _FONT["?"])
    if not bold:
        return glyph
    return _FONT.get(2 * unaccented, np.hstack([glyph, _GAP]) | np.hstack([_GAP, glyph]))


def _read_font() -> dict[str, Bits]:
    glyphs = {" ": _SPACE}
    for block in resources.files(__package__).joinpath("font.txt").read_text("ascii").split("\n\n")[1:]:
        chars, *rows = (line.split() for line in block.splitlines())
        for char, *pattern in zip(chars, *rows, strict=True):
            glyphs[char] = np.array([[cell == "#" for cell in row] for row in pattern])
    return glyphs


_FONT = _read_font()
