"""Cartridges of random sizes, colours and kit calls, in every mode. They are run again with bounds checks on."""

import random

import numpy as np
import pytest
from PIL import Image

from retro import MODES, Box, Cartridge, Ink, Playthrough, Ramp, Scene, TileMap, clouds, grain, load_image

CALLS_A_FRAME = 10


class RandomArt:
    """The same seed makes the same calls, whatever the mode."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.names = [f"color {number}" for number in range(self.chance.choice([1, 2, 5, 9, 40]))]
        self.colors = {name: self.color(self.names[:number]) for number, name in enumerate(self.names)}
        self.night = {self.name(): self.color([])}
        self.size = self.chance.choice([None, (320, 200), (16, 16), (self.side(), self.side()), (700, 530)])
        self.sheet = self.picture(24, 16)

    def side(self):
        return self.chance.randint(16, 400)

    def scale(self):
        return self.chance.choice([0, 1e-5, 0.3, 1, 1, 2.5, 40, 1e12])

    def rgb(self):
        return self.chance.randrange(1 << 24)

    def color(self, earlier):
        chance, unlike = self.chance, self.chance.sample(earlier, min(len(earlier), self.chance.randint(0, 1)))
        if chance.random() < 0.3:
            return self.rgb()
        if chance.random() < 0.4:
            return Ink(self.rgb(), unlike=unlike, cga=chance.choice([None, 2, (0, 3)]), mono=chance.choice([None, 0.5]))
        stops = [self.rgb() for _ in range(chance.randint(1, 4))]
        copper, cycles = chance.choice([None, "a", "b"]), chance.random() < 0.2
        return Ramp(stops, unlike=unlike, copper=copper, cycles=cycles, dither=chance.choice([0, 0.6, 1]))

    def name(self):
        return self.chance.choice(self.names)

    def place(self):
        return tuple(self.chance.randint(-60, self.chance.choice([20, 200, 700])) for _ in "xy")

    def box(self):
        left, top = self.place()
        return Box(left, top, left + self.chance.randint(0, 120), top + self.chance.randint(0, 120))

    def numbers(self, *shape):
        return np.random.default_rng(self.rgb()).uniform(-0.2, 1.2, shape)

    def picture(self, width, height):
        return load_image(Image.fromarray((self.numbers(height, width, 4).clip(0, 1) * 255).astype(np.uint8)))

    def shades(self, height, width):
        """The ramps, light and choice of ramp that `shade` and `paint` take, in shapes that broadcast."""
        shapes = [(height, width), (height, 1), (1, width)]
        light = self.numbers(*self.chance.choice(shapes)).astype(self.chance.choice([np.float32, np.float64]))
        which = (self.numbers(*self.chance.choice(shapes)) * 2).astype(int)
        return [self.name(), None, self.name()], light, which

    def bob(self, canvas):
        shape = self.chance.randint(1, 50), self.chance.randint(1, 50)
        bob = canvas.shade(*self.shades(*shape), cover=self.numbers(*shape), still=self.chance.random() < 0.5)
        return self.chance.choice([bob, bob.flipped(), bob.outlined(1), bob.anchored(9, -3)])

    def paint(self, canvas):
        box = self.box()
        tint = self.chance.choice([None, (self.rgb(), self.numbers(box.width))])
        canvas.paint(box, *self.shades(box.height, box.width), tint=tint)

    def noise(self, canvas):
        box = self.box()
        x, y = np.arange(box.left, box.right + 1), np.arange(box.top, box.bottom + 1)
        canvas.paint(box, self.name(), 0.5 + clouds(x / 7, y / 9) + grain(x, y[:, None]) / 4)

    def viewport(self, canvas):
        left, top = self.chance.randint(0, 9), self.chance.randint(0, 9)
        canvas.setviewport(left, top, canvas.getmaxx() - top // 2, canvas.getmaxy() - left // 2, left % 2)

    def bgi(self, canvas):
        canvas.setcolor(self.chance.randrange(256))
        canvas.setfillstyle(self.chance.randrange(3), canvas.tone(self.name(), self.chance.random()))
        canvas.fillellipse(*self.place(), 30, 20)
        canvas.putpixel(*self.place(), self.chance.randrange(256))
        canvas.outtextxy(*self.place(), "BGI")
        canvas.celltext(*self.place(), "Cell", background=self.chance.choice([None, 1, 14]))
        canvas.putimage(*self.place(), np.full((9, 9), self.chance.randrange(256)))

    def draw(self, canvas, seed, depth=0):
        self.chance = chance = random.Random(seed)
        calls = [
            lambda: canvas.fill(self.box(), self.name()),
            lambda: canvas.bevel(self.box(), self.name(), self.name()),
            lambda: canvas.gradient(chance.choice([canvas.box(), self.box()]), self.name(), chance.random()),
            lambda: canvas.put(self.bob(canvas), *self.place()),
            lambda: canvas.outline(self.bob(canvas), *self.place(), self.name()),
            lambda: canvas.shadow(self.bob(canvas), *self.place(), strength=chance.random(), color=self.rgb()),
            lambda: canvas.shadow(self.box()),
            lambda: canvas.cycle(self.name(), chance.random()),
            lambda: canvas.label("Some words", self.box(), self.name(), wrap=True, shadow=self.name()),
            lambda: canvas.putbob(*self.place(), self.sheet),
            lambda: canvas.putbob(*self.place(), self.bob(canvas), angle=chance.uniform(-400, 400), scale=self.scale()),
            lambda: canvas.putbob(self.place()[0] / 3, self.place()[1] / 7, self.sheet, scale=self.scale()),
            lambda: canvas.shadow(self.sheet, *self.place(), color=self.name()),
            lambda: canvas.fill(self.box().moved(0.5, -0.5), self.rgb()),
            lambda: canvas.putbobs([self.place(), self.place()], self.sheet),
            lambda: canvas.puttiles(TileMap([[0, 5], [-1, 2]], self.sheet.cells(8, 8)), *self.place()),
            lambda: canvas.setsprite(chance.randrange(8), *self.place(), [[1, 2, 3]] * 5),
            lambda: canvas.setactivepage(chance.randrange(2)),
            *(lambda call=call: call(canvas) for call in (self.paint, self.noise, self.viewport, self.bgi)),
        ]
        if not depth and chance.random() < 0.3:
            canvas.recolor(self.night)
        if not depth and chance.random() < 0.5:
            canvas.layer(self.draw, seed + 1, 1, where=chance.choice([None, np.tri(*canvas.pixels.shape)]))
            canvas.put(canvas.bob(self.draw, seed + 2, 1), *canvas.box().center)
            self.chance = chance
        for call in chance.choices(calls, k=CALLS_A_FRAME):
            call()


def playing(seed):
    art = RandomArt(seed)
    scene = type("Still", (Scene,), {"draw": lambda _, canvas: art.draw(canvas, seed)})
    palette = art.sheet if seed % 3 == 0 else None
    return Playthrough(Cartridge("Random", scene, colors=art.colors, size=art.size, palette=palette))


@pytest.mark.parametrize("seed", range(16))
def test_a_cartridge_draws_the_same_frame_twice_in_every_mode(seed):
    game = playing(seed)
    for mode in MODES.values():
        first = game.draw(mode.name).rgb()
        assert first.shape == (mode.height, mode.width, 3)
        assert np.array_equal(game.draw(mode.name).rgb(), first), mode.name
