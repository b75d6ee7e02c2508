"""One canvas for each game and mode, shared by all tests. `Playthrough.draw(mode)` paints every backdrop anew."""

import functools

from retro import MODES
from retro.machine.cartridge import make_canvas

EVERY_SIZE = list({(mode.width, mode.height): name for name, mode in reversed(MODES.items())}.values())
"""One mode of each size, which is enough to see that text fits."""


class Canvases:
    def __init__(self, cartridge):
        self.of = functools.cache(functools.partial(make_canvas, cartridge))

    def show(self, play, mode):
        """The present frame. The next one in that mode is drawn over it."""
        canvas = self.of(mode)
        canvas.reset()
        play.scene.draw(canvas)
        return canvas.finish()

    def cut_text(self, play, modes=EVERY_SIZE):
        return {mode: [*cut] for mode in modes if (cut := self.show(play, mode).cut_text)}
