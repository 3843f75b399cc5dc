"""Random shapes on a grid: paths, convex polygons and patches."""

from functools import cache
from itertools import pairwise, product
from random import Random

from gridpress.model.grid import Cell, Cells, Grid

COMPASS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
TURNS = (0, 0, 0, 0, 1, -1, 2, -2, 2, -2)  # in eighths; sharper ones are hard to follow


def path(grid: Grid, length: int, random: Random) -> Cells:
    """Mostly straight. Empty if it left the grid, or met or crossed itself."""
    cells, heading = [random.choice(grid.cells)], random.choice((0, 2, 4, 6, *range(8)))
    while len(cells) < length:
        (row, col), (down, right) = cells[-1], COMPASS[heading % 8]
        if (cell := (row + down, col + right)) not in grid or cell in cells:
            return ()
        cells.append(cell)
        heading += random.choice(TURNS)
    crossed = corners_crossed(tuple(cells))
    return tuple(cells) if len(set(crossed)) == len(crossed) else ()


def corners_crossed(line: Cells) -> list[Cell]:
    """For each diagonal step, the top left cell of the four around it."""
    steps = pairwise(line)
    return [(min(a, c), min(b, d)) for (a, b), (c, d) in steps if abs(a - c) == abs(b - d) == 1]


@cache
def _outlines(span: int) -> dict[int, list[Cells]]:
    """Every rectangle up to this span with its corners cut off, by its number of sides."""
    found: dict[int, list[Cells]] = {}
    for high, wide in product(range(1, span + 1), repeat=2):
        for a, b, c, d in product(range(min(high, wide) + 1), repeat=4):
            sides = (wide - a - b, b, high - b - c, c, wide - c - d, d, high - d - a, a)
            corners = sum(map(bool, sides))
            if min(sides) < 0 or corners < 3:
                continue
            cells = [(0, a)]
            for (down, right), length in zip(COMPASS, sides, strict=True):
                for _ in range(length):
                    cells.append((cells[-1][0] + down, cells[-1][1] + right))
            # Lopsided shapes look like accidents.
            if a == c or b == d or (a, d) == (b, c) or (a, b) == (d, c):
                found.setdefault(corners, []).append(tuple(cells))
    return found


def polygon(grid: Grid, longest: int, random: Random) -> Cells:
    """A closed line through at most so many cells. Empty if the one drawn was longer."""
    outlines = _outlines(min(4, grid.rows // 2))
    sides = random.choice([n for n in (3, 3, 3, 4, 4, 4, 5, 6, 8) if n in outlines])
    cells = random.choice(outlines[sides])
    if len(cells) - 1 > longest:
        return ()
    down = random.randrange(grid.rows - max(row for row, _ in cells))
    right = random.randrange(grid.cols - max(col for _, col in cells))
    return tuple((row + down, col + right) for row, col in cells)


def placed_polygons(grid: Grid) -> list[Cells]:
    """Every polygon, in every place where it fits."""
    outlines = [cells for alike in _outlines(min(4, grid.rows // 2)).values() for cells in alike]
    return [
        tuple((row + down, col + right) for row, col in cells)
        for cells in outlines
        for down in range(grid.rows - max(row for row, _ in cells))
        for right in range(grid.cols - max(col for _, col in cells))
    ]


def filled(outline: Cells) -> Cells:
    """A convex polygon's cells, and those inside it."""
    rows = {row: [c for r, c in outline if r == row] for row, _ in outline}
    return tuple((row, c) for row, cols in rows.items() for c in range(min(cols), max(cols) + 1))


def patch(grid: Grid, size: int, random: Random) -> Cells:
    cells = [random.choice(grid.cells)]
    while len(cells) < size:
        cells.append(
            random.choice([n for c in cells for n in grid.neighbours[c] if n not in cells])
        )
    return tuple(sorted(cells))
