"""The lines that sets of cells make, in grid units: closed borders and the rulings within them."""

from collections.abc import Iterable, Iterator, Set
from itertools import groupby, pairwise

from gridpress.model.grid import Cell
from gridpress.model.sheet import Point

_Corner = tuple[int, int]  # (x, y)


def loops(cells: Iterable[Cell], inset: float = 0) -> Iterator[list[Point]]:
    """The corners of each closed border of `cells`, moved inward by `inset`."""
    sides = _sides(set(cells))
    for first in sorted(sides):
        if first not in sides:
            continue
        left, corners, side = set(), [], first
        while side not in left:
            left.add(side)
            (x, y), (dx, dy) = side
            x, y = x + dx, y + dy
            # Turning right first keeps apart the cells that touch only at a corner.
            ex, ey = next(way for way in ((-dy, dx), (dx, dy), (dy, -dx)) if ((x, y), way) in sides)
            if (ex, ey) != (dx, dy):
                corners.append((x - inset * (dy + ey), y + inset * (dx + ex)))
            side = (x, y), (ex, ey)
        sides -= left
        yield corners


def _sides(cells: Set[Cell]) -> set[tuple[_Corner, _Corner]]:
    """Each outer side as a start and a direction, with its cell on the right."""
    return {
        side
        for r, c in cells
        for beyond, side in (
            ((r - 1, c), ((c, r), (1, 0))),
            ((r, c + 1), ((c + 1, r), (0, 1))),
            ((r + 1, c), ((c + 1, r + 1), (-1, 0))),
            ((r, c - 1), ((c, r + 1), (0, -1))),
        )
        if beyond not in cells
    }


def rulings(cells: Set[Cell]) -> Iterator[tuple[Point, Point]]:
    """The longest straight lines that have one of `cells` on both sides all the way."""
    for y, start, end in _stretches((r, c) for r, c in cells if (r - 1, c) in cells):
        yield (start, y), (end, y)
    for x, start, end in _stretches((c, r) for r, c in cells if (r, c - 1) in cells):
        yield (x, start), (x, end)


def without(
    lines: Iterable[tuple[Point, Point]], gaps: Set[tuple[Point, ...]]
) -> Iterator[tuple[Point, Point]]:
    """What is left of level and upright lines when some cell sides, each sorted, are taken out."""
    for (x, y), end in map(sorted, lines):
        dx, dy = (1, 0) if y == end[1] else (0, 1)
        count = round(end[0] - x + end[1] - y)
        sides = pairwise((x + i * dx, y + i * dy) for i in range(count + 1))
        for gone, group in groupby(sides, gaps.__contains__):
            if not gone:
                run = list(group)
                yield run[0][0], run[-1][1]


def _stretches(units: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int, int]]:
    numbered = enumerate(sorted(units))
    for (line, _), group in groupby(numbered, lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        places = [place for _, (_, place) in group]
        yield line, places[0], places[-1] + 1
