"""The model's lines, fills and curves."""

from tests.video.model import geometry
from tests.video.model.geometry import arc_list, at_angle, inside, path
from tests.video.model.state import State


class Shapes(State):
    arc_centre, arc_ends = (0, 0), ((0, 0), (0, 0))

    def thin_line(self, first, second, pattern):
        rule = geometry.blitter_line if self.amiga else geometry.cga_line if self.top <= 3 else geometry.bgi_line
        rule = geometry.vga256_line if self.vga256 else rule
        for x, y in rule(self.on_screen(*first), self.on_screen(*second), pattern, self.window):
            self.rows[y][x] = self.rows[y][x] ^ self.color if self.xor else self.color

    def stroke(self, edges, pattern=None):
        for (x1, y1), (x2, y2) in edges:
            for shift in (-1, 0, 1) if self.thick else (0,):
                dx, dy = (0, shift) if abs(x2 - x1) >= abs(y2 - y1) else (shift, 0)
                self.thin_line((x1 + dx, y1 + dy), (x2 + dx, y2 + dy), pattern or self.line_pattern)

    def line(self, x1, y1, x2, y2):
        self.stroke([((x1, y1), (x2, y2))])

    def edge_from(self, pen, point):
        return (pen, point) if self.amiga else (point, pen)

    def lineto(self, x, y):
        self.stroke([self.edge_from(self.pen, (x, y))])
        self.moveto(x, y)

    def linerel(self, dx, dy):
        self.lineto(self.cursor[0] + dx, self.cursor[1] + dy)

    def rectangle(self, a, b, c, d):
        self.stroke([((a, b), (c, b)), ((c, b), (c, d)), ((c, d), (a, d)), ((a, d), (a, b))])

    def drawpoly(self, points):
        self.stroke(path([tuple(point) for point in points]))

    def paint(self, left, right, y):
        """A span, in screen coordinates."""
        left, right = max(left, self.window[0]), min(right, self.window[2])
        if left <= right and self.window[1] <= y <= self.window[3]:
            self.rows[y][left : right + 1] = self.fill_rows[y % 8][left : right + 1]

    def span(self, left, right, y):
        self.paint(left + self.viewport[0], *self.on_screen(right, y))

    def bar(self, a, b, c, d):
        for y in range(min(b, d), max(b, d) + 1):
            self.span(min(a, c), max(a, c), y)

    def bar3d(self, a, b, c, d, z, top):
        a, b, c, d = min(a, c), min(b, d), max(a, c), max(b, d)
        self.bar(a + 1, b + 1, c - 1, d - 1)
        a, c = (c, a) if a < 0 <= c else (a, c)
        b, d = (d, b) if b < 0 <= d else (b, d)
        u = 3 * z // 4
        self.rectangle(a, b, c, d)
        self.pen = (c + z, b - u) if z else (c, d)
        if z > 0:
            self.line(c, d, c + z, d - u)
            self.line(c + z, d - u, c + z, b - u)
            if top:
                self.line(c + z, b - u, a + z, b - u)
                self.line(a + z, b - u, a, b)
                self.line(c, b, c + z, b - u)

    def fill(self, edges):
        if not self.empty_fill:
            for span in geometry.polygon_spans(edges):
                self.span(*span)

    def fillpoly(self, points):
        edges = path([tuple(point) for point in points], close=True)
        self.fill(edges)
        if self.asked_color:
            self.stroke(edges)

    def floodfill(self, x, y, border, chance=None):
        """With `chance`, pending scans are taken in any order, and repeated as often as BGI would repeat them.

        That takes exponential time on blank rows, so by default each scan is made once.
        """
        (x, y), border = self.on_screen(x, y), self.index(border & 3 if self.top <= 3 else border)
        if not inside((x, y), self.window) or self.rows[y][x] == border:
            return
        left, top, right, bottom = self.window

        def paint_span_at(x, y):
            first = max(self.rows[y].rfind(border, left, x) + 1, left)
            stop = self.rows[y].find(border, x, right + 1)
            last = right if stop < 0 else stop - 1
            self.paint(first, last, y)
            return first, last

        span = paint_span_at(x, y)
        pending = [(*span, y, -1), (*span, y, 1)]
        made = set()
        while pending:
            first, last, y, step = scan = pending.pop(chance.randrange(len(pending)) if chance else -1)
            if scan in made and not chance:
                continue
            made.add(scan)
            y += step
            if not top <= y <= bottom:
                continue
            x = low = first + (first == left)
            high = min(max(last - (last == right), low), right)
            row, wanted = self.rows[y], self.fill_rows[y % 8]
            blank = self.blank_rows[y % 8]
            while x <= high:
                stop = row.find(border, x, high + 1)
                stop = high + 1 if stop < 0 else stop
                if stop > x and (blank or row[x:stop] != wanted[x:stop]):
                    span = paint_span_at(x, y)
                    pending += [(*span, y, step)] if blank else [(*span, y, step), (*span, y, -step)]
                x = stop + 1

    def squashed(self, radius):
        return radius * self.aspect[0] // self.aspect[1]

    def circle(self, x, y, radius):
        self.arc(x, y, 0, 360, radius)

    def arc(self, x, y, start, end, radius):
        self.ellipse(x, y, start, end, radius, self.squashed(radius))

    def ellipse(self, x, y, start, end, rx, ry):
        self.arc_centre = self.pen = (x, y)
        if self.thick or start != end:
            self.arc_ends = (at_angle(start, rx, ry), at_angle(end, rx, ry))
        if self.thick:
            last = end + 360 if end % 65536 <= start % 65536 else end
            offsets = [at_angle(t, rx, ry) for t in range(start, last + 1)]
            self.stroke(path([(x + u, y - v) for u, v in offsets]), 0xFFFF)
        else:
            for u, v in arc_list(start, end, rx, ry):
                self.putpixel(x + u, y - v, self.asked_color if self.top == 1 else self.color)

    def fillellipse(self, x, y, rx, ry):
        for u, v in geometry.quarter(rx, ry):
            self.span(x - u, x + u, y - v)
            self.span(x - u, x + u, y + v)
        self.ellipse(x, y, 0, 360, rx, ry)

    def pieslice(self, x, y, start, end, radius):
        self.sector(x, y, start, end, radius, self.squashed(radius))

    def sector(self, x, y, start, end, rx, ry):
        start, end = start % 65536, end % 65536
        start, end = start % 360, end if end == 360 else end % 360
        if start > end:
            start, end = end, start
        for quarter in (0, 90, 180, 270):
            low, high = max(start, quarter), min(end, quarter + 90)
            if low < high:
                points = [(x + u, y - v) for u, v in arc_list(low, high, rx, ry)]
                self.fill(path([*points, (x, y)], close=True))
                self.stroke(path(points))
        self.arc_centre = self.pen = (x, y)
        self.arc_ends = [(0, 0) if start == end else at_angle(t, rx, ry) for t in (start, end)]
        for u, v in self.arc_ends:
            self.line(x, y, x + u, y - v)

    def getarccoords(self):
        (x, y), ((u1, v1), (u2, v2)) = self.arc_centre, self.arc_ends
        return x, y, x + u1, y - v1, x + u2, y - v2
