"""Between edges (pairs of cells) and the lines drawn along the sides that they share."""

from collections.abc import Iterable
from itertools import pairwise

from gridpress.model.grid import Edge, Grid
from gridpress.model.sheet import Depth, Line, Mark, Pen, Role, Weight, lightness

WALL_PEN = Pen(width=Weight.HEAVY)


def wall_mark(between: Edge) -> Line:
    (above, _), (row, col) = between
    end = (col + 1, row) if above < row else (col, row + 1)
    return Line(
        role=Role.WALL, layer=Depth.WALL, cells=between, points=((col, row), end), pen=WALL_PEN
    )


def sides_of(line: Line) -> list[Edge] | None:
    """The edges that a line runs between, or None if it leaves the cell sides."""
    if any(x % 1 or y % 1 for x, y in line.points):
        return None
    sides: list[Edge] = []
    for start, end in pairwise(line.points):
        (x0, y0), (x1, y1) = sorted((int(x), int(y)) for x, y in (start, end))
        if x0 != x1 and y0 != y1:
            return None
        sides += [((y0 - 1, x), (y0, x)) for x in range(x0, x1)]
        sides += [((y, x0 - 1), (y, x0)) for y in range(y0, y1)]
    return sides


def walls_in(marks: Iterable[Mark], grid: Grid) -> dict[Mark, list[Edge]]:
    """Each solid dark line along the board's cell sides, with the inner edges that it blocks."""
    walls: dict[Mark, list[Edge]] = {}
    for mark in marks:
        if not isinstance(mark, Line) or mark.role is not Role.WALL or not mark.pen:
            continue
        sides = sides_of(mark)
        plain = not mark.pen.dash and not mark.head and lightness(mark.pen.colour) < 0.1
        if plain and sides and all(a in grid or b in grid for a, b in sides):
            walls[mark] = [(a, b) for a, b in sides if a in grid and b in grid]
    return walls
