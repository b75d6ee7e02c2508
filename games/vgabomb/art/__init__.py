"""Everything that is drawn. Nothing here changes the game."""

from collections.abc import Iterator

from games.vgabomb.art.blasts import prepare_blasts
from games.vgabomb.art.scenery import ALPINE_HOURS, use_colors
from games.vgabomb.art.sky import prepare_backdrop
from games.vgabomb.rules.landscapes import ALPS
from retro import Canvas


def prepare(canvas: Canvas) -> Iterator[float]:
    """What the manual's game needs, so that a change of hour makes no pause."""
    prepare_blasts(canvas)
    hours = dict.fromkeys(ALPINE_HOURS)
    for done, scenery in enumerate(hours, 1):
        use_colors(canvas, scenery, 0)
        prepare_backdrop(canvas, ALPS, scenery)
        yield done / len(hours)
