"""Paths and their even-odd fill."""

from retro.native.language import inlined, kernel
from retro.video.pen import Pen
from retro.video.raster.arrays import Pixels, Table, count_rows
from retro.video.raster.fills import brush_of, span
from retro.video.raster.lines import styled_line
from retro.video.raster.simd import divide

_FRACTION_BITS = 40
_ACTIVE, _CROSSINGS = 4, 5
"""The columns of the work space that follow an edge's two ends."""


@inlined
def _set_edge(edges: Table, row: int, points: Table, first: int, second: int) -> None:
    edges[row, 0], edges[row, 1] = points[first, 0], points[first, 1]
    edges[row, 2], edges[row, 3] = points[second, 0], points[second, 1]


@inlined
def _list_edges(points: Table, edges: Table, close: int) -> int:
    """Turns vertices into at most as many edges, and returns how many.

    A return to a sub-path's first point ends it, and the next vertex starts another. Closing joins the last vertex to
    the very first of the list, even when that belongs to an earlier sub-path.
    """
    count, origin, moved = 0, -1, False
    for i in range(len(points)):
        if origin < 0:
            origin, moved = i, False
            continue
        at_origin = points[i, 0] == points[origin, 0] and points[i, 1] == points[origin, 1]
        if moved or not at_origin:
            _set_edge(edges, count, points, i - 1, i)
            count, moved = count + 1, True
            if at_origin:
                origin = -1
    if close and origin >= 0:
        _set_edge(edges, count, points, len(points) - 1, 0)
        count += 1
    return count


@inlined
def _find_active(edges: Table, total: int, y: int, limit: int) -> tuple[int, int]:
    """Lists the edges that cross row y. Returns how many, and the first row for which the list is out of date."""
    count = 0
    for i in range(total):
        upper, lower = min(edges[i, 1], edges[i, 3]), max(edges[i, 1], edges[i, 3])
        if y < upper:
            limit = min(limit, upper)
        elif y < lower:
            limit = min(limit, lower)
            edges[count, _ACTIVE] = i
            count += 1
    return count, limit


@inlined
def _sort_crossings(edges: Table, count: int) -> None:
    """Shell sort: as quick as insertion for the usual two, and not quadratic for thousands."""
    gap = count
    while gap > 1:
        gap = (gap + 1) // 3
        for i in range(gap, count):
            value, j = edges[i, _CROSSINGS], i
            while j >= gap and edges[j - gap, _CROSSINGS] > value:
                edges[j, _CROSSINGS] = edges[j - gap, _CROSSINGS]
                j -= gap
            edges[j, _CROSSINGS] = value


@inlined
def _downwards(edges: Table, edge: int) -> tuple[int, int, int, int]:
    """An edge as its upper end, how far it moves sideways a row, and which way."""
    x1, y1, x2, y2 = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
    if y2 < y1:
        x1, y1, x2, y2 = x2, y2, x1, y1
    # Rounded up, it is exact: a crossing is whole or at least 1/dy from it, and the error stays below that.
    return x1, y1, divide(abs(x2 - x1) << _FRACTION_BITS, y2 - y1) + 1, 1 if x2 >= x1 else -1


@inlined
def _crossing(edge: tuple[int, int, int, int], row: int) -> int:
    x, y, slope, direction = edge
    return x + ((row - y) * slope >> _FRACTION_BITS) * direction


@inlined
def _fill(pixels: Pixels, pen: Pen, edges: Table, total: int) -> None:
    """An edge covers its upper row but not its lower one."""
    brush, origin_x, origin_y = brush_of(pixels, pen, pen.fill_color), pen.origin_x, pen.origin_y
    y, end = brush.window.top - origin_y, brush.window.bottom - origin_y + 1
    while y < end:
        count, change = _find_active(edges, total, y, end)
        if count == 2:  # as on every row of a convex shape
            one, other = _downwards(edges, edges[0, _ACTIVE]), _downwards(edges, edges[1, _ACTIVE])
            for row in range(y, change):
                a, b = origin_x + _crossing(one, row), origin_x + _crossing(other, row)
                span(pixels, brush, min(a, b), max(a, b), origin_y + row)
        elif count:
            for row in range(y, change):
                for i in range(count):
                    edges[i, _CROSSINGS] = origin_x + _crossing(_downwards(edges, edges[i, _ACTIVE]), row)
                _sort_crossings(edges, count)
                for i in range(count >> 1):
                    span(pixels, brush, edges[2 * i, _CROSSINGS], edges[2 * i + 1, _CROSSINGS], origin_y + row)
        y = change


@kernel
def path(pixels: Pixels, pen: Pen, points: Table, edges: Table, closed: int, filled: int, outlined: int) -> None:
    """`edges` is work space: six columns, and a row for every point."""
    if min(count_rows(points, 2), count_rows(edges, _CROSSINGS + 1)) < len(points):
        return
    total = _list_edges(points, edges, closed)
    if filled:
        _fill(pixels, pen, edges, total)
    for i in range(total if outlined else 0):
        styled_line(pixels, pen, edges[i, 0], edges[i, 1], edges[i, 2], edges[i, 3], pen.color)
