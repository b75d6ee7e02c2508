"""The model's settings, palette, pixels and images."""

from tests.video.model.geometry import inside

# Width, height, colours, aspect ratio.
MODES = {
    "vga": (640, 480, 16, 10000),
    "vga256": (320, 200, 256, 8500),
    "ega": (640, 350, 16, 7750),
    "ega-lo": (640, 200, 16, 4500),
    "ega320": (320, 200, 16, 8333),
    "amiga": (320, 256, 32, 10400),
    "amiga-ehb": (320, 256, 64, 10400),
    "amiga-ham": (320, 256, 64, 10400),
    "amiga-hires": (640, 256, 16, 5200),
    "amiga-lace": (640, 512, 16, 10400),
    **{f"cga{palette}": (320, 200, 4, 8333) for palette in range(4)},
    "cga-hi": (640, 200, 2, 4167),
    "mcga-hi": (640, 480, 2, 10000),
    "hercules": (720, 348, 2, 7500),
}
FILLS = [
    0x0000000000000000, 0xFFFFFFFFFFFFFFFF, 0xFFFF0000FFFF0000, 0x0102040810204080,
    0xE0C183070E1C3870, 0xF0783C1E0F87C3E1, 0xA5D269B45A2D964B, 0xFF888888FF888888,
    0x8142241818244281, 0xCC33CC33CC33CC33, 0x8000080080000800, 0x8800220088002200,
]  # fmt: skip


class State:
    def __init__(self, mode):
        self.width, self.height, self.colors, aspect = MODES[mode]
        self.amiga, self.hercules, self.top = mode.startswith("amiga"), mode == "hercules", self.colors - 1
        self.vga256 = mode == "vga256"
        self.rows = [bytearray(self.width) for _ in range(self.height)]
        self.aspect, self.error = (aspect, 10000), 0
        self.dac = [[42 * (v >> gun & 1) + 21 * (v >> gun + 3 & 1) for gun in (2, 1, 0)] for v in range(256)]
        self.graphdefaults()

    def graphdefaults(self):
        self.xor, self.background = False, 0
        self.setcolor(min(15, self.top))
        self.registers = [0, 1, 2, 3, 4, 5, 20, 7, *range(56, 64)]
        self.setfillstyle(1, 15)
        self.setlinestyle(0, 0, 1)
        self.setviewport(0, 0, self.width - 1, self.height - 1, 1)

    def graphresult(self):
        error, self.error = self.error, 0
        return error

    def setcolor(self, color):
        self.asked_color, self.color = color & 255, self.index(color)

    def index(self, color):
        return min(color & 255, self.top) if self.top <= 3 else color & self.top

    def setwritemode(self, mode):
        self.xor = mode == 1

    def setaspectratio(self, p, q):
        self.aspect = (p, q)

    def setlinestyle(self, style, pattern, thickness):
        if style > 4 or thickness > 3:
            self.error = -11
        else:
            self.line_pattern, self.thick = [0xFFFF, 0xCCCC, 0xFC78, 0xF8F8, pattern][style], thickness == 3

    def setfillstyle(self, style, color):
        if style > 11:
            self.error = -11
        else:
            rows = 0x8040201008040201 if self.vga256 and style == 6 else FILLS[style]
            self.use_fill(style, rows.to_bytes(8), self.index(color))

    def setfillpattern(self, rows, color):
        if not 0 <= color <= self.top:
            self.error = -11
        else:
            self.use_fill(12, rows, color)

    def use_fill(self, style, rows, color):
        color, shift = 1 if self.top == 1 and style > 1 else color, 4 * (self.top == 3)
        self.fill_rows = [bytes(color * (row >> 7 - (x + shift) % 8 & 1) for x in range(8)) * 128 for row in rows]
        self.blank_rows = [row == 0 and style != 0 if self.top == 3 else row == 0 or color == 0 for row in rows]
        self.empty_fill = style == 0

    def setviewport(self, left, top, right, bottom, clip):
        if not (0 <= left <= right < self.width and 0 <= top <= bottom < self.height):
            self.error = -11
            return
        self.viewport = (left, top, right, bottom)
        self.moveto(0, 0)
        self.window = self.viewport if clip else (0, 0, self.width - 1, self.height - 1)

    def on_screen(self, x, y):
        return x + self.viewport[0], y + self.viewport[1]

    def cleardevice(self):
        self.rows = [bytearray(self.width) for _ in self.rows]
        self.moveto(0, 0)

    def clearviewport(self):
        left, top, right, bottom = self.viewport
        for row in self.rows[top : bottom + 1]:
            row[left : right + 1] = bytes(right + 1 - left)
        self.moveto(0, 0)

    def moveto(self, x, y):
        self.cursor = self.pen = (x, y)

    def moverel(self, dx, dy):
        self.moveto(self.cursor[0] + dx, self.cursor[1] + dy)

    def putpixel(self, x, y, color):
        x, y = self.on_screen(x, y)
        if inside((x, y), self.window):
            self.rows[y][x] = color & self.top

    def getpixel(self, x, y):
        x, y = self.on_screen(x, y)
        return self.rows[y][x] if inside((x, y), (0, 0, self.width - 1, self.height - 1)) else 0

    def imagesize(self, left, top, right, bottom):
        planes = (self.colors - 1).bit_length()
        size = 6 + planes * (bottom - top + 1) * -((left - right - 1) // 8)
        return size if size < 65536 else 0

    def getimage(self, left, top, right, bottom):
        return [[self.getpixel(x, y) for x in range(left, right + 1)] for y in range(top, bottom + 1)]

    def putimage(self, left, top, image, op):
        left, top = self.on_screen(left, top)
        if left < 0 or top < 0 or left + len(image[0]) > self.width:
            return
        for row, source in zip(self.rows[top:], image, strict=False):
            for x, new in enumerate(source, left):
                row[x] = (new, row[x] ^ new, row[x] | new, row[x] & new, self.colors - 1 - new)[op]

    def setpalette(self, register, entry):
        if register < 16:
            self.registers[register] = entry
        if register == 0:
            self.background = 0

    def setbkcolor(self, color):
        if color < 16:
            self.registers[0], self.background = self.registers[color] if color else 0, color

    def setrgbpalette(self, entry, *guns):
        self.dac[entry] = [gun & 63 for gun in guns]

    def palette(self):
        """What the sixteen colours show on a VGA."""
        return [[gun << 2 | gun >> 4 for gun in self.dac[entry]] for entry in self.registers]

    def getx(self):
        return self.cursor[0]

    def gety(self):
        return self.cursor[1]

    def getmaxx(self):
        return self.width - 1

    def getmaxy(self):
        return self.height - 1

    def getmaxcolor(self):
        return self.colors - 1

    def getcolor(self):
        return self.asked_color

    def getbkcolor(self):
        return self.background

    def getaspectratio(self):
        return self.aspect
