"""The drawing kernels, one subject a file. Only a compiler imports those files; everyone else calls `kernels()`."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import cast

from retro.native.kernel_set import KernelSet
from retro.reporting import say

_FOLDER = Path(__file__).parent
# Subjects that share routines are compiled together, and the two halves take about as long as each other.
_HALVES = (
    ("lines", "glyphs", "polygons", "scan", "matching", "shading"),
    ("fills", "curves", "flood", "blits", "turns", "ham"),
)

DRAWING = KernelSet(
    "drawing",
    [[f"{__name__}.{subject}" for subject in half] for half in _HALVES],
    [*_FOLDER.glob("[!_]*.py"), _FOLDER.parent / "pen.py"],
)


class Kernels:
    """They raise TypeError for an argument of the wrong kind, and take their bounds from the arrays that they get."""

    move: Callable[..., None]
    line: Callable[..., None]
    line_to: Callable[..., None]
    rectangle: Callable[..., None]
    lines: Callable[..., None]
    clear: Callable[..., int]
    pixel: Callable[..., int]
    bar: Callable[..., None]
    bars: Callable[..., None]
    dots: Callable[..., None]
    circle: Callable[..., int]
    arc: Callable[..., int]
    ellipse: Callable[..., int]
    arc_points: Callable[..., int]
    fill_ellipse: Callable[..., int]
    path: Callable[..., None]
    flood: Callable[..., None]
    cell_text: Callable[..., None]
    bitmap_text: Callable[..., None]
    plain_text: Callable[..., int]
    stroked_text: Callable[..., None]
    bob: Callable[..., int]
    bobs: Callable[..., None]
    turned_bob: Callable[..., None]
    turned_colors: Callable[..., None]
    scan: Callable[..., int]
    scan_sixteen: Callable[..., int]
    scan_ham: Callable[..., int]
    nearest: Callable[..., None]
    most_missed: Callable[..., int]
    best_pairs: Callable[..., None]
    clouds: Callable[..., None]
    dither: Callable[..., int]
    encode_ham: Callable[..., None]


@functools.cache
def start_compiling() -> bool:
    """Whether the kernels have to be compiled. If so that is now under way, and the user has been told why."""
    if compiling := DRAWING.start():
        reason = "first run only" if DRAWING.will_be_kept() else "no cache folder is writable"
        say(f"compiling the drawing kernels ({reason})...")
    return compiling


@functools.cache
def kernels() -> Kernels:
    """All the kernels at once, so that nothing is left to compile in the middle of a game."""
    start_compiling()
    return cast(Kernels, DRAWING.load())
