"""Everything that is drawn. Nothing here changes the game."""

from collections.abc import Iterator

from games.vgabomb.art.battlefield import draw_at_rest, sample_layout
from games.vgabomb.art.blasts import BURST, INFERNO, PUFF, prepare_blast
from games.vgabomb.art.scenery import ALPINE_HOURS, Scenery, use_colors
from games.vgabomb.art.sky import prepare_air, prepare_ranges
from games.vgabomb.rules.landscapes import ALPS, Landscape
from retro import Canvas


def prepare(canvas: Canvas) -> Iterator[float]:
    """In idle time, what the manual's game will need, so that a change of hour makes no pause."""
    yield 1
    for scenery in dict.fromkeys(ALPINE_HOURS):
        for step in (prepare_air, prepare_ranges, _prepare_land):
            canvas.reset()
            use_colors(canvas, scenery, 0)
            step(canvas, ALPS, scenery)
            yield 1
    for blast in (PUFF, BURST, INFERNO):
        prepare_blast(canvas, blast)
        yield 1


def _prepare_land(canvas: Canvas, landscape: Landscape, scenery: Scenery) -> None:
    """Any scene will do: all have the same clouds, trees and camps."""
    draw_at_rest(canvas, sample_layout(canvas, landscape), scenery, 0)
