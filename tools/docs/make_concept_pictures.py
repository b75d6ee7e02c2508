"""Writes the pictures of docs/concepts.md."""

import numpy as np
from PIL import Image

from retro import Cartridge, Ink, Playthrough, Ramp, Scene, Screen
from tools import ROOT

GAP = 8
BALL = ["..2222..", ".233222.", "23322221", "23222221", "22222211", "22222111", ".221111.", "..1111.."]
REGISTERS = [(0, 0, 85), (130, 20, 20), (230, 60, 40), (255, 235, 200)]
OTHER_REGISTERS = [(0, 0, 85), (20, 90, 30), (60, 190, 70), (235, 255, 200)]
COLORS = {
    "black": 0x000000,
    "chalk": Ink(0xFFFFFF, unlike="sky"),
    "sky": Ramp([0x102060, 0x4080D0, 0xFFD0A0], weight=3, copper="sky", mono=[0, 0.25]),
    "ball": Ramp([0x400000, 0xE02020, 0xFFFFFF], cga=[0, 2, 3]),
}


def save_row(name, pictures):
    row = Image.new("RGB", (sum(each.width + GAP for each in pictures) - GAP, pictures[0].height), "white")
    for number, picture in enumerate(pictures):
        row.paste(picture, (number * (picture.width + GAP), 0))
    row.save(ROOT / f"docs/images/{name}.png", optimize=True)


def numbered_pixels(registers):
    """Each pixel as a square with its index in it, and the registers beside them."""
    screen, cell = Screen("vga"), 28
    screen.setcolors([*registers, *[(0, 0, 0)] * 11, (255, 255, 255)])
    screen.settextjustify(1, 1)

    def square(x, y, index):
        screen.setfillstyle(1, index)
        screen.bar(x + 1, y + 1, x + cell - 1, y + cell - 1)
        screen.setcolor(4 if index == 3 else 15)
        screen.outtextxy(x + cell // 2 + 1, y + cell // 2 + 1, str(index))

    screen.setfillstyle(1, 4)
    screen.bar(0, 0, 639, 479)
    for row, line in enumerate(BALL):
        for column, mark in enumerate(line):
            square(8 + column * cell, 24 + row * cell, 0 if mark == "." else int(mark))
    for index, guns in enumerate(registers):
        square(252, 24 + index * 2 * cell, index)
        screen.setcolor(15)
        for line, (gun, level) in enumerate(zip("RGB", guns, strict=True)):
            screen.outtextxy(310, 29 + index * 2 * cell + 10 * line, f"{gun} {level:3}")
    screen.outtextxy(120, 13, "pixels")
    screen.outtextxy(294, 13, "registers")
    return Image.fromarray(screen.rgb()[:258, :344])


def ball(canvas):
    box = canvas.box(0, 0, 0.36, 0.48)
    x, y = np.linspace(-1, 1, box.width), np.linspace(-1, 1, box.height)[:, None]
    return canvas.shade("ball", 0.5 - 0.3 * (x + y), cover=x * x + y * y < 1).outlined(canvas.ink["black"])


class BallInTheSky(Scene):
    def draw(self, canvas):
        canvas.gradient(canvas.box(), "sky")
        canvas.put(canvas.cached(ball), *canvas.point(0.32, 0.36))
        canvas.label(canvas.mode.name, canvas.box(bottom=0.25), "chalk", size=2)


def in_mode(name):
    rgb = Playthrough(Cartridge("Ball", BallInTheSky, colors=COLORS), mode=name).draw().rgb()
    return Image.fromarray(rgb).resize((320, 240), Image.Resampling.NEAREST)


if __name__ == "__main__":
    save_row("registers", [numbered_pixels(REGISTERS), numbered_pixels(OTHER_REGISTERS)])
    save_row("inks", [in_mode(name) for name in ("vga256", "amiga", "cga1")])
