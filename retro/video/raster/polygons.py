"""Paths and their even-odd fill."""

from retro.native.language import inlined, kernel
from retro.video.pen import Pen
from retro.video.raster.arrays import Pixels, Table
from retro.video.raster.fills import brush_of, span

_ACTIVE, _CROSSINGS = 0, 1
"""The rows of `fill_polygon`'s work space."""


@inlined
def _set_edge(edges: Table, row: int, points: Table, first: int, second: int) -> None:
    edges[row, 0], edges[row, 1] = points[first, 0], points[first, 1]
    edges[row, 2], edges[row, 3] = points[second, 0], points[second, 1]


@kernel
def path_edges(points: Table, edges: Table, close: int) -> int:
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
def _find_active(edges: Table, work: Table, y: int, limit: int) -> tuple[int, int]:
    """Lists the edges that cross row y. Returns how many, and the first row for which the list is out of date."""
    count = 0
    for i in range(len(edges)):
        upper, lower = min(edges[i, 1], edges[i, 3]), max(edges[i, 1], edges[i, 3])
        if y < upper:
            limit = min(limit, upper)
        elif y < lower:
            limit = min(limit, lower)
            work[_ACTIVE, count] = i
            count += 1
    return count, limit


@inlined
def _sort_crossings(work: Table, count: int) -> None:
    """Shell sort: as quick as insertion for the usual two, and not quadratic for thousands."""
    gap = count
    while gap > 1:
        gap = (gap + 1) // 3
        for i in range(gap, count):
            value, j = work[_CROSSINGS, i], i
            while j >= gap and work[_CROSSINGS, j - gap] > value:
                work[_CROSSINGS, j] = work[_CROSSINGS, j - gap]
                j -= gap
            work[_CROSSINGS, j] = value


@inlined
def _downwards(edges: Table, edge: int) -> tuple[int, int, int, int]:
    """An edge as its upper end, dx and dy."""
    x1, y1, x2, y2 = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
    return (x1, y1, x2 - x1, y2 - y1) if y1 < y2 else (x2, y2, x1 - x2, y1 - y2)


@inlined
def _crossing(edge: tuple[int, int, int, int], row: int) -> int:
    x, y, dx, dy = edge
    # Quicker than dividing integers, and as exact: the quotient is whole, or at least 1/dy from a whole number.
    return x + int((row - y) * dx / dy)


@kernel
def fill_polygon(pixels: Pixels, pen: Pen, edges: Table, work: Table) -> None:
    """An edge covers its upper row but not its lower one. `work` has two rows with room for every edge."""
    brush, origin_x, origin_y = brush_of(pen, pen.fill_color), pen.origin_x, pen.origin_y
    y, end = pen.top - origin_y, pen.bottom - origin_y + 1
    while y < end:
        count, change = _find_active(edges, work, y, end)
        if count == 2:  # as on every row of a convex shape
            one, other = _downwards(edges, work[_ACTIVE, 0]), _downwards(edges, work[_ACTIVE, 1])
            for row in range(y, change):
                a, b = origin_x + _crossing(one, row), origin_x + _crossing(other, row)
                span(pixels, brush, min(a, b), max(a, b), origin_y + row)
        elif count:
            for row in range(y, change):
                for i in range(count):
                    work[_CROSSINGS, i] = origin_x + _crossing(_downwards(edges, work[_ACTIVE, i]), row)
                _sort_crossings(work, count)
                for i in range(count >> 1):
                    span(pixels, brush, work[_CROSSINGS, 2 * i], work[_CROSSINGS, 2 * i + 1], origin_y + row)
        y = change
