"""A stroked font in memory, laid out for the drawing kernel."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class StrokedFont:
    """Glyphs as pen movements, with u rightward from the glyph's left edge and v upward from the baseline."""

    top: int
    bottom: int
    widths: NDArray[np.int32]
    """[256], 0 where a glyph is absent."""
    starts: NDArray[np.int32]
    """[257]: the strokes of code c are rows `starts[c]:starts[c + 1]`."""
    strokes: NDArray[np.int32]
    """[n, 3] of (u, v, draw). A glyph's last stroke takes the pen to where the next glyph begins."""

    @classmethod
    def from_glyphs(cls, top: int, bottom: int, glyphs: Mapping[int, tuple[int, NDArray[np.int32]]]) -> Self:
        """The font with a width and [n, 3] strokes for each code in `glyphs`."""
        absent = (0, np.empty((0, 3), np.int32))
        widths, strokes = zip(*(glyphs.get(code, absent) for code in range(256)), strict=True)
        starts = np.cumsum([0, *map(len, strokes)], dtype=np.int32)
        return cls(top, bottom, np.array(widths, np.int32), starts, np.concatenate(strokes))
