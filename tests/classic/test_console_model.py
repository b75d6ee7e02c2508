"""Text on a graphics screen against a plain model of the captured rules, on random mixtures."""

import random

import numpy as np
import pytest

from retro import bgi, conio
from retro.video.fonts import cell_font


class Model:
    """Its methods are named as the functions are."""

    def __init__(self, pixels, height, crt):
        self.pixels, self.height, self.crt = np.zeros_like(pixels), height, crt
        self.x = self.y = self.left = self.top = 0
        self.right, self.bottom = pixels.shape[1] // 8 - 1, 24 if crt else len(pixels) // height - 1
        self.columns, self.color, self.xor = self.right + 1, 7 if crt else 15, False

    def cells(self, left, top, right, bottom):
        return self.pixels[top * self.height : (bottom + 1) * self.height, left * 8 : (right + 1) * 8]

    def down(self):
        if self.y < self.bottom:
            self.y += 1
            return
        area = self.cells(self.left, self.top, self.right, self.bottom)
        area[:] = np.roll(area, -self.height, axis=0)
        area[-self.height :] = self.color if self.crt else 0

    def write(self, codes):
        for code in codes:
            if code == 9 and not self.crt:
                self.write(b" " * (8 - self.x % 8))
            elif code == 8:
                self.x = max(self.x - 1, self.left)
            elif code == 13:
                self.x = self.left
            elif code == 10:
                self.x = self.x if self.crt else 0
                self.down()
            elif code != 7:
                dots = np.unpackbits(cell_font(f"8x{self.height}")[code][:, None], axis=1) * self.color
                cell = self.cells(self.x, self.y, self.x, self.y)
                cell[:] = cell ^ dots if self.xor else dots
                self.x += 1
                if self.x > self.right:
                    self.x = self.left
                    self.down()

    def textcolor(self, color):
        self.color, self.xor = color & 15, color > 15

    def textbackground(self, color):
        pass

    def gotoxy(self, x, y):
        if 0 < x <= self.right - self.left + 1 and 0 < y <= self.bottom - self.top + 1:
            self.x, self.y = self.left + x - 1, self.top + y - 1

    def window(self, left, top, right, bottom):
        if 0 < left <= right <= self.columns and 0 < top <= bottom <= 25:
            self.left, self.top, self.right, self.bottom = left - 1, top - 1, right - 1, bottom - 1
            self.gotoxy(1, 1)

    def clrscr(self):
        self.cells(self.left, self.top, self.right, self.bottom)[:] = self.color
        self.gotoxy(1, 1)

    def clreol(self):
        self.cells(self.x, self.y, self.right, self.y)[:] = self.color


def some_text(chance):
    return bytes(chance.choice([chance.randrange(256), chance.choice(b"\a\b\t\n\n\r")]) for _ in range(20))


def some_call(chance):
    left, top = chance.randint(0, 70), chance.randint(0, 22)
    return chance.choice(
        [
            ("textcolor", chance.randrange(24)),
            ("textbackground", chance.randrange(8)),
            ("gotoxy", chance.randint(0, 40), chance.randint(0, 30)),
            ("window", left, top, left + chance.randint(-1, 30), top + chance.randint(0, 8)),
            ("clrscr",),
            ("clreol",),
        ]
    )


@pytest.mark.parametrize("crt", [False, True])
@pytest.mark.parametrize(("mode", "height"), [("vga", 16), ("ega", 14), ("ega-lo", 8), ("vga256", 8)])
def test_text_follows_the_model(mode, height, crt):
    chance = random.Random(mode)
    with bgi.headless():
        bgi.initgraph(mode)
        pixels = bgi.getscreen().pixels
        model = Model(pixels, height, crt)
        bgi.setviewport(50, 50, 99, 99, 1)
        bgi.setwritemode(bgi.XOR_PUT)
        for step in range(60):
            pixels[:, step * 5] = model.pixels[:, step * 5] = step % 16
            if crt:
                name, *arguments = some_call(chance)
                getattr(conio, name)(*arguments), getattr(model, name)(*arguments)
            (conio.cprintf if crt else conio.printf)("%s", codes := some_text(chance))
            model.write(codes)
            assert np.array_equal(pixels, model.pixels)
            assert (conio.wherex(), conio.wherey()) == (model.x - model.left + 1, model.y - model.top + 1)


@pytest.mark.parametrize("screen", ["text", "cga", "hercules", "mcga-hi", "amiga", (3, 3), (101, 47)], ids=str)
def test_both_kinds_of_writing_mix_on_any_screen(screen):
    chance = random.Random(str(screen))
    with bgi.headless() as pc:
        if screen != "text":
            bgi.initgraph(screen) if isinstance(screen, str) else bgi.initwindow(*screen)
        for _ in range(150):
            chance.choice([conio.printf, conio.cprintf])("%s", some_text(chance))
            name, *arguments = chance.choice([some_call(chance), some_call(chance), ("insline",), ("delline",)])
            getattr(conio, name)(*arguments)
            assert pc.screen.pixels.max() <= pc.screen.getmaxcolor()
