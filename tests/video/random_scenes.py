"""Seeded scenes in the 31 families of the reference set, leaning on the cases that are easy to get wrong."""

import random

from tests.video.model.state import MODES

FAMILIES = {
    "arc": "arc",
    "bar": "bar",
    "bar3d": "bar3d",
    "circle": "circle",
    "cursor": "cursor",
    "curve-thick": "thick_curve",
    "dartboard": "wedges",
    "drawpoly": "drawpoly",
    "ellipse": "whole_ellipse",
    "ellipse-arc": "ellipse",
    "fillellipse": "fillellipse",
    "fillpoly": "fillpoly",
    "fillpoly-crossed": "fillpoly drawpoly",
    "floodfill": "flood",
    "image": "bar image",
    "line": "line",
    "line-clip": "viewport long_line long_line",
    "line-long": "long_line",
    "line-style": "line long_line",
    "line-thick": "thick_line",
    "overpaint": "bar fillpoly sector fillellipse",
    "palette": "bar palette",
    "pieslice": "pieslice",
    "rectangle": "rectangle",
    "sector": "sector",
    "state": "state state bar text stroked_text arc cursor",
    "stroke-text": "stroked_text",
    "text": "text",
    "text-clip": "viewport text text stroked_text",
    "viewport": "viewport viewport line bar bar3d ellipse sector fillpoly fillellipse flood image cursor",
    "xor": "xor line rectangle drawpoly fillpoly bar3d ellipse sector fillellipse text stroked_text cursor",
}


def random_scene(family, mode, seed, steps=10):
    """A list of calls, as in the reference scenes."""
    author = Author(random.Random(f"{family} {mode} {seed}"), mode)
    yield "installuserfont", "PROB.CHR"
    if seed % 2:
        yield from author.viewport()
    if seed % 3 == 2:
        yield from author.xor()
    for _ in range(steps):
        yield from author.styles()
        yield from getattr(author, author.pick(*FAMILIES[family].split()))()
        yield from [("getarccoords",), ("getx",), ("gety",)]
        if not author.between(0, 3):
            yield "linerel", 9, 5
    yield ("graphresult",)


class Author:
    def __init__(self, chance, mode):
        self.chance, self.between, self.mode = chance, chance.randint, mode
        self.width, self.height, self.colors, _ = MODES[mode]
        self.size = (self.width, self.height)

    def pick(self, *options):
        return self.chance.choice(options)

    def color(self):
        return self.pick(0, 1, self.between(0, 300), *(self.between(0, self.colors - 1) for _ in range(5)))

    def point(self):
        """Half of the coordinates are near an edge of the viewport."""
        return [self.pick(self.between(0, side), self.pick(0, side) + self.between(-9, 9)) for side in self.size]

    def near(self, point, reach):
        return [value + self.between(-reach, reach) for value in point]

    def corners(self):
        point = self.point()
        return [*point, *self.near(point, self.pick(1, 3, 40, 90))]

    def radius(self):
        return self.between(0, self.pick(2, 9, 60, 60, 200))

    def angles(self):
        start = self.pick(self.between(0, 360), 90 * self.between(0, 4), self.between(-200, 500))
        return start, self.pick(self.between(0, 360), 90 * self.between(0, 4), start + self.pick(0, 1, 2, 3, 349, 350))

    def vertices(self):
        points, reach = [self.point()], self.pick(2, 30, 120)
        for _ in range(self.between(0, 12)):
            points.append(self.near(points[0], reach) if self.between(0, 4) else self.pick(*points))
        return points

    def styles(self):
        yield "setcolor", self.color()
        yield "setlinestyle", self.pick(0, self.between(0, 4)), self.between(0, 0xFFFF), self.pick(0, 1, 1, 2, 3, 3, 4)
        if self.between(0, 4):
            yield "setfillstyle", self.pick(1, self.between(0, 11), self.between(0, 11)), self.color()
        else:
            yield "setfillpattern", [self.pick(0, 255, self.between(0, 255)) for _ in range(8)], self.color()

    def xor(self):
        yield "setwritemode", self.pick(0, 1, 1, 1)

    def viewport(self):
        left, top = (self.pick(0, self.between(0, side // 2)) for side in (self.width, self.height))
        right = self.pick(self.width - 1, *(self.between(left, self.width - 1) for _ in range(4)), left + 1, left)
        bottom = self.pick(self.height - 1, *(self.between(top, self.height - 1) for _ in range(4)), top)
        self.size = (right - left, bottom - top)
        yield "setviewport", left, top, right, bottom, self.pick(0, 1, 1)
        if not self.between(0, 3):
            yield ("clearviewport",)

    def line(self):
        yield "line", *self.corners()

    def long_line(self):
        yield "line", *self.near(self.point(), self.pick(0, 200, 2000)), *self.near(self.point(), self.pick(0, 300))

    def thick_line(self):
        yield "setlinestyle", self.between(0, 4), self.between(0, 0xFFFF), 3
        yield from self.pick(self.line, self.long_line)()

    def rectangle(self):
        yield "rectangle", *self.corners()

    def bar(self):
        yield "bar", *self.corners()

    def bar3d(self):
        yield "bar3d", *self.corners(), self.between(0, self.pick(2, 30)), self.between(0, 1)

    def drawpoly(self):
        yield "drawpoly", self.vertices()

    def fillpoly(self):
        yield "fillpoly", self.vertices()

    def circle(self):
        yield "circle", *self.point(), self.radius()

    def arc(self):
        yield "arc", *self.point(), *self.angles(), self.radius()

    def ellipse(self):
        yield "ellipse", *self.point(), *self.angles(), self.radius(), self.radius()

    def whole_ellipse(self):
        yield "ellipse", *self.point(), 0, 360, self.radius(), self.radius()

    def thick_curve(self):
        yield "setlinestyle", self.between(0, 3), 0, 3
        yield from self.pick(self.arc, self.ellipse, self.circle, self.fillellipse)()

    def fillellipse(self):
        yield "fillellipse", *self.point(), self.radius(), self.radius()

    def pieslice(self):
        yield "pieslice", *self.point(), *self.angles(), self.radius()

    def sector(self):
        yield "sector", *self.point(), *self.angles(), self.radius(), self.radius()

    def wedges(self):
        centre, radius, start = self.point(), self.between(5, 220), 9 * self.between(0, 38)
        for angle in (start, start + 18):
            yield "pieslice", *centre, angle, angle + 18, radius

    def flood(self):
        border, seed = self.color(), self.point()
        yield from self.bar()
        yield "setcolor", border
        yield "rectangle", seed[0] - 45, seed[1] - 35, seed[0] + 45, seed[1] + 35
        for _ in range(self.between(0, 8)):
            yield "line", *self.near(seed, 50), *self.near(seed, 50)
        for _ in range(self.between(1, 2)):
            yield from self.styles()
            yield "floodfill", *self.near(seed, self.pick(0, 9)), border

    def image(self):
        left, top = self.point()
        yield "imagesize", left, top, left + self.between(0, 639), top + self.between(0, 479)
        yield "getimage", left, top, left + self.between(0, 40), top + self.between(0, 40)
        yield "putimage", *self.point(), "$image", self.between(0, 4)

    def cursor(self):
        yield self.pick("moveto", "lineto"), *self.point()
        yield self.pick("moverel", "linerel"), *self.near((0, 0), 30)
        point = self.point()
        yield "putpixel", *point, self.color()
        yield "getpixel", *point

    def text(self, font=0, sizes=4, letters="AgW1 ~|_é½╬█☺\0"):
        text = "".join(self.chance.choices(letters, k=self.between(0, 7)))
        yield "settextstyle", font, self.pick(0, 0, 1, 1, 2), self.between(0, sizes)
        if not self.between(0, 3):
            yield "setusercharsize", *(self.between(1, 7) for _ in range(4))
        yield "settextjustify", self.between(0, 2), self.between(0, 2)
        yield "moveto", *self.point()
        yield self.pick(("outtext", text), ("outtextxy", *self.point(), text))
        yield from [("textwidth", text), ("textheight", text)]

    def stroked_text(self):
        return self.text("$font", 12, "0123456789:;ABCDEFGH z")

    def palette(self):
        yield self.pick(
            ("setpalette", self.pick(0, self.between(0, 15)), self.between(0, 63)),
            ("setbkcolor", self.between(0, 15)),
            ("setrgbpalette", self.pick(0, 1, 20, self.between(0, 63)), *self.chance.randbytes(3)),
        )
        yield ("getbkcolor",)

    def state(self):
        yield self.pick(
            ("setlinestyle", self.between(5, 9), 0, 3),
            ("setfillstyle", self.between(12, 20), 1),
            ("settextjustify", *self.pick((3, 0), (1, 3))),
            ("setviewport", *self.pick((9, 9, 8, 20), (-1, 0, 9, 9), (0, 0, self.width, 9), (0, 0, 9, self.height)), 1),
            ("setaspectratio", self.between(1, 15000), self.pick(10000, self.between(5000, 20000))),
            ("graphdefaults",),
            ("cleardevice",),
            ("graphresult",),
        )
        yield from self.palette()
        yield from [("getcolor",), ("getaspectratio",), ("getmaxx",), ("getmaxy",), ("getmaxcolor",)]
