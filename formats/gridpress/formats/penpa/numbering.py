"""Penpa+ numbers every point of its canvas. This turns those indices into points and back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import floor, gcd

from gridpress.model.grid import Cell, Cells
from gridpress.model.sheet import Point, cell_at, centre

PADDING = 2  # hidden cells on every side of the canvas

# Offsets from a cell's centre. Indices run through all cells for each of the plain spots, then
# through each cell's four corner spots, then through its four side spots.
_PLAIN = ((0.0, 0.0), (0.5, 0.5), (0.0, 0.5), (0.5, 0.0))
CORNERS = ((-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25))
_SIDES = ((0.0, -0.3), (0.3, 0.0), (-0.3, 0.0), (0.0, 0.3))


@dataclass(frozen=True, slots=True)
class Numbering:
    cols: int  # margins included
    rows: int
    origin: Cell = (0, 0)  # where the playing area starts, after turning and mirroring
    turns: int = 0  # quarter turns, clockwise
    mirror: tuple[int, int] = (1, 1)  # -1 flips x or y, after the turns

    @property
    def _width(self) -> int:
        return self.cols + 2 * PADDING

    @property
    def _count(self) -> int:
        return self._width * (self.rows + 2 * PADDING)

    def starting_at(self, origin: Cell) -> "Numbering":
        return replace(self, origin=origin)

    def point(self, index: int | str) -> Point:
        """Where the author saw this index. Raises ValueError if the canvas has no such point."""
        number = int(str(index).removesuffix("E"))
        if not 0 <= number < 12 * self._count:
            raise ValueError(index)
        if number < 4 * self._count:
            spot, cell = divmod(number, self._count)
            dx, dy = _PLAIN[spot]
        else:
            cell, spot = divmod(number % (4 * self._count), 4)
            dx, dy = (CORNERS if number < 8 * self._count else _SIDES)[spot]
        row, col = divmod(cell, self._width)
        x, y = col - PADDING + 0.5 + dx, row - PADDING + 0.5 + dy
        x, y = self.seen((x, y))
        return round(x - self.origin[1], 2), round(y - self.origin[0], 2)

    def seen(self, point: Point) -> Point:
        """Turned and mirrored about (0, 0)."""
        x, y = point
        for _ in range(self.turns):
            x, y = -y, x
        return x * self.mirror[0], y * self.mirror[1]

    def angle(self, degrees: float) -> float:
        """A direction, clockwise from the right, as the author saw it."""
        degrees += 90 * self.turns
        degrees = 180 - degrees if self.mirror[0] < 0 else degrees
        return degrees * self.mirror[1] % 360

    def cell(self, index: int | str) -> Cell:
        return cell_at(self.point(index))

    def cell_index(self, cell: Cell) -> int:
        """Like the other ways back to an index, this is for an unturned board."""
        row, col = cell[0] + self.origin[0], cell[1] + self.origin[1]
        return (row + PADDING) * self._width + col + PADDING

    def index(self, point: Point) -> int:
        """The nearest centre, corner or middle of a side."""
        (col, right), (row, down) = (divmod(round(2 * v) - 1, 2) for v in point)
        return _PLAIN.index((right / 2, down / 2)) * self._count + self.cell_index((row, col))

    def small_index(self, point: Point) -> int:
        """The nearest of the spots inside a cell that hold small text and cage outlines."""
        cell = cell_at(point)
        x, y = centre(cell)
        away = [abs(complex(x + dx - point[0], y + dy - point[1])) for dx, dy in CORNERS + _SIDES]
        group, spot = divmod(away.index(min(away)), 4)
        return 4 * (group + 1) * self._count + 4 * self.cell_index(cell) + spot


def cells_around(point: Point) -> Cells:
    """The one, two or four cells that meet at a point."""
    cols, rows = (sorted({floor(v - 0.01), floor(v + 0.01)}) for v in point)
    return tuple((row, col) for row in rows for col in cols)


def steps(start: Point, end: Point) -> Iterator[tuple[Point, Point]]:
    """A stroke, cut wherever it passes a point of the same sort as its ends."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    count = gcd(int(dx), int(dy)) if dx % 1 == dy % 1 == 0 else 1
    between = [(start[0] + dx * i / count, start[1] + dy * i / count) for i in range(1, count)]
    return pairwise([start, *between, end])


def cage_outline(cells: Cells) -> set[tuple[Point, Point]]:
    """The strokes between corner spots with which the app draws a cage, each in sorted order."""
    inside = set(cells)
    strokes = set()
    for row, col in inside:
        x, y = centre((row, col))
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            flanks = [((x + (dx + fx) / 4, y + (dy + fy) / 4), fx, fy)
                      for fx, fy in ((dy, dx), (-dy, -dx))]  # fmt: skip
            if (row + dy, col + dx) not in inside:
                strokes.add((flanks[0][0], flanks[1][0]))
                continue
            for spot, fx, fy in flanks:
                if not {(row + fy, col + fx), (row + fy + dy, col + fx + dx)} <= inside:
                    strokes.add((spot, (spot[0] + dx / 2, spot[1] + dy / 2)))
    return {(min(stroke), max(stroke)) for stroke in strokes}
