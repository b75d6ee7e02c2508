"""BGI's geometry, as slow and as literal as possible. Nothing here knows about a screen."""

import math
from itertools import pairwise


def trunc(numerator, denominator):
    quotient = abs(numerator) // abs(denominator)
    return quotient if (numerator < 0) == (denominator < 0) else -quotient


def sign(number):
    return (number > 0) - (number < 0)


def inside(point, window):
    return window[0] <= point[0] <= window[2] and window[1] <= point[1] <= window[3]


def clip(first, second, window):
    """The ends moved on to the window, or None. At a tiny window the rule can go round for ever: that is None too."""
    left, top, right, bottom = window
    dx, dy = second[0] - first[0], second[1] - first[1]
    ends, tried = [first, second], set()
    while not (inside(ends[0], window) and inside(ends[1], window)):
        if tuple(ends) in tried:
            return None
        tried.add(tuple(ends))
        xs, ys = zip(*ends, strict=True)
        if max(xs) < left or min(xs) > right or max(ys) < top or min(ys) > bottom:
            return None
        which = 1 if inside(ends[0], window) else 0
        x, y = ends[which]
        if not left <= x <= right:
            edge = left if x < left else right
            ends[which] = (edge, y + trunc((edge - x) * dy, dx))
        else:
            edge = top if y < top else bottom
            ends[which] = (x + trunc((edge - y) * dx, dy), edge)
    return ends


def walk(first, second):
    """A line's pixels from its first end; ties round away from there."""
    dx, dy = second[0] - first[0], second[1] - first[1]
    n = max(abs(dx), abs(dy))
    if n == 0:
        return [first]
    return [
        (
            first[0] + sign(dx) * ((2 * i * abs(dx) + n) // (2 * n)),
            first[1] + sign(dy) * ((2 * i * abs(dy) + n) // (2 * n)),
        )
        for i in range(n + 1)
    ]


def bgi_line(first, second, pattern, window):
    ends = clip(first, second, window)
    if ends is None:
        return []
    upper_first = sorted(ends, key=lambda end: end[1])
    return [point for i, point in enumerate(walk(*upper_first)) if pattern >> i % 16 & 1]


def cga_line(first, second, pattern, window):
    ends = clip(first, second, window)
    if ends is None:
        return []
    left_first = ends if ends[0][0] < ends[1][0] else ends[::-1]
    return [point for i, point in enumerate(walk(*left_first)) if pattern >> 15 - i % 16 & 1]


def vga256_line(first, second, pattern, window):
    ends = clip(first, second, window)
    return [point for i, point in enumerate(walk(*ends)) if pattern >> i % 16 & 1] if ends else []


def blitter_line(first, second, pattern, window):
    """No clipped line was captured from the Amiga; retro clips there as BGI does."""
    ends = clip(first, second, window)
    return [point for i, point in enumerate(walk(*ends)) if pattern >> 15 - i % 16 & 1] if ends else []


def path(vertices, *, close=False):
    edges, origin, previous, has_edge = [], None, None, False
    for vertex in vertices:
        if origin is None:
            origin, has_edge = vertex, False
        elif vertex != origin:
            edges.append((previous, vertex))
            has_edge = True
        elif has_edge:
            edges.append((previous, vertex))
            origin = None
        previous = vertex
    if close and origin is not None:
        edges.append((previous, vertices[0]))
    return edges


def polygon_spans(edges):
    crossings = {}
    for edge in edges:
        (x1, y1), (x2, y2) = sorted(edge, key=lambda end: end[1])
        for y in range(y1, y2):
            crossings.setdefault(y, []).append(x1 + trunc((y - y1) * (x2 - x1), y2 - y1))
    return [(*pair, y) for y, xs in crossings.items() for pair in list(pairwise(sorted(xs)))[::2]]


def sine(t):
    t %= 360
    if t >= 180:
        return -sine(t - 180)
    if t > 90:
        return sine(180 - t)
    return {30: 16384, 90: 32768}.get(t, math.floor(32768 * math.sin(math.radians(t))))


def at_angle(t, rx, ry):
    return rx * sine(t + 90) // 32768, ry * sine(t) // 32768


def quarter(rx, ry):
    a, b = max(rx, 1), max(ry, 1)
    m = 100 * max(a, b) ** 2
    weight_u, weight_v = m // a**2, m // b**2

    def f(u, v):
        return weight_u * u * u + weight_v * v * v - m

    u, v, points = 0, b, []
    while weight_u * u < weight_v * v:
        points.append((u, v))
        u += 1
        if f(u, v) + f(u, v - 1) >= 0:
            v -= 1
    while v >= 0:
        points.append((u, v))
        v -= 1
        if f(u, v) + f(u + 1, v) <= 1:
            u += 1
    return points


def key(offset):
    u, v = offset
    if v >= 0:
        return 2000 - u - v if u < 0 else v - u
    return 4000 + u - v if u < 0 else 6000 + u + v


def arc_list(start, end, rx, ry):
    low, high, sweep = key(at_angle(start, rx, ry)), key(at_angle(end, rx, ry)), (end - start) % 65536
    if sweep == 0:
        return []
    if sweep == 1 or (sweep < 350 and low == high):
        return [at_angle(end, rx, ry)]
    outline = [point for u, v in quarter(rx, ry) for point in ((u, -v), (-u, -v), (u, v), (-u, v))]
    if low < high:
        return [point for point in outline if low <= key(point) <= high]
    return [point for point in outline if key(point) >= low or key(point) <= high]
