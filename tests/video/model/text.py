"""The model's bitmap and stroked text."""

import struct
from fractions import Fraction
from itertools import product
from math import floor

from retro.video.fonts import cell_font, encode
from tests.video.model.geometry import inside
from tests.video.model.shapes import Shapes

SCALES = [Fraction(scale) for scale in ("3/5", "2/3", "3/4", "1", "4/3", "5/3", "2", "5/2", "3", "4")]


def seven_bits(byte):
    return (byte & 63) - (byte & 64)


class ChrFont:
    def __init__(self, data):
        header = data[struct.unpack_from("<H", data, data.index(0x1A) + 1)[0] :]
        count, first, strokes_at, top, bottom = struct.unpack_from("<xHxBHxbxb", header)
        self.height, self.widths, self.strokes = top - bottom, {}, {}
        for i, offset in enumerate(struct.unpack_from(f"<{count}H", header, 16)):
            self.widths[first + i], self.strokes[first + i] = header[16 + 2 * count + i], []
            at = strokes_at + offset
            while (header[at] | header[at + 1]) & 128:
                u, v = header[at : at + 2]
                self.strokes[first + i] += [(seven_bits(u), seven_bits(v), v >> 7)] if u & 128 else []
                at += 2


class Text(Shapes):
    user_scale = (1, 1)

    def graphdefaults(self):
        super().graphdefaults()
        self.font, self.turned, self.vertical, self.size, self.justify = None, False, False, 1, (0, 2)

    def installuserfont(self, path):
        return ChrFont(path.read_bytes())

    def settextstyle(self, font, direction, size):
        if isinstance(font, int) and font:
            self.error, font, direction, size = -14, 0, 0, 1
        if font and font is not self.font:
            self.error = 0
        self.font, self.turned, self.size = font, direction > 0, size
        self.vertical = self.turned if font else direction == 1
        self.scale = (SCALES[min(size, 10) - 1],) * 2 if size else self.user_scale

    def setusercharsize(self, mx, dx, my, dy):
        self.scale = self.user_scale = (Fraction(mx, dx), Fraction(my, dy))

    def settextjustify(self, horizontal, vertical):
        if horizontal > 2 or vertical > 2:
            self.error = -11
        else:
            self.justify = (horizontal, vertical)

    def textheight(self, text):
        if self.font:
            return floor(self.font.height * self.scale[1])
        return 8 * (self.size + 1 if self.hercules and self.size > 1 else max(self.size, 1))

    def textwidth(self, text):
        if self.font:
            return floor(sum(self.font.widths.get(code, 0) for code in encode(text)) * self.scale[0])
        return 8 * max(self.size, 1) * len(text)

    def outtext(self, text):
        self.outtextxy(*self.cursor, text)
        if not self.turned and self.justify[0] == 0:
            self.moverel(self.textwidth(text), 0)

    def outtextxy(self, x, y, text):
        w, h = self.textwidth(text), self.textheight(text)
        xs, ys = {
            (False, 0): ((x, x - w // 2 + 1, x - w), (y - h, y - h // 2, y)),
            (False, 1): ((x - h, x - h // 2 + 1, x - h), (y, y + w // 2, y + w)),
            (True, 0): ((x, x - w // 2 + 1, x - w), (y, y + h // 2, y + h)),
            (True, 1): ((x + h, x + h - h // 2 + 1, x), (y, y + w // 2, y + w)),
        }[bool(self.font), self.vertical]
        (self.stroked_text if self.font else self.bitmap_text)(xs[self.justify[0]], ys[self.justify[1]], encode(text))

    def bitmap_text(self, x, y, codes):
        width, height = self.textwidth(" "), self.textheight("")
        self.pen = (x, y - width * len(codes)) if self.vertical else (x, y)
        x, y = self.on_screen(x, y)
        if x < 0:
            return
        for i, code in enumerate(codes.partition(b"\0")[0]):
            left, top = (x, y - (i + 1) * width) if self.vertical else (x + i * width, y)
            if inside((left, top), self.window) and inside((left + width - 1, top + height - 1), self.window):
                glyph = cell_font("8x8" if self.vga256 else "bgi")[code].tolist()
                for dx, dy in product(range(width), range(height)):
                    across, down = dx * 8 // width, dy * 8 // height
                    row, column = (across, 7 - down) if self.turned else (down, across)
                    if glyph[row] >> 7 - column & 1:
                        self.rows[top + dy][left + dx] = self.color

    def stroked_text(self, x, y, codes):
        for code in codes:
            pen = (x, y)
            for u, v, draw in self.font.strokes.get(code, ()):
                u, v = int(u * self.scale[0]), int(v * self.scale[1])
                point = (x - v, y - u) if self.vertical else (x + u, y - v)
                if draw:
                    self.thin_line(*self.edge_from(pen, point), 0xFFFF)
                pen = point
            x, y = pen
        self.pen = (x, y)
