"""Everything that is drawn. Nothing here changes the game."""

from collections.abc import Iterator

from games.vgabomb.art.blasts import BURST, INFERNO, PUFF, prepare_blast
from games.vgabomb.art.scenery import ALPINE_HOURS, use_colors
from games.vgabomb.art.sky import prepare_air, prepare_ranges
from games.vgabomb.rules.landscapes import ALPS
from retro import Canvas


def prepare(canvas: Canvas) -> Iterator[float]:
    """In idle time, what the manual's game will need, so that a change of hour makes no pause."""
    yield 1
    for scenery in dict.fromkeys(ALPINE_HOURS):
        for step in (prepare_air, prepare_ranges):
            use_colors(canvas, scenery, 0)
            step(canvas, ALPS, scenery)
            yield 1
    for blast in (PUFF, BURST, INFERNO):
        prepare_blast(canvas, blast)
        yield 1
