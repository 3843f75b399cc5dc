"""Square-grid geometry. Cells are (row, col), from 0 in code and `r1c1` in messages."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeVar

from gridpress.model.errors import InputError

Cell = tuple[int, int]
Cells = tuple[Cell, ...]
Step = tuple[int, int]
Edge = tuple[Cell, Cell]
"""Two neighbouring cells (or corners), in reading order."""

MAX_SIDE = 100
ORTHOGONAL: tuple[Step, ...] = ((-1, 0), (0, -1), (0, 1), (1, 0))
DIAGONAL: tuple[Step, ...] = ((-1, -1), (-1, 1), (1, -1), (1, 1))
AROUND: tuple[Step, ...] = tuple(sorted(ORTHOGONAL + DIAGONAL))
SIDES = ("top", "bottom", "left", "right")

Node = TypeVar("Node")


@dataclass(frozen=True)
class Grid:
    """A rectangle of cells. `Grid.of` shares the cached geometry between puzzles of one size."""

    rows: int
    cols: int

    def __post_init__(self) -> None:
        if not (0 < self.rows <= MAX_SIDE + 1 and 0 < self.cols <= MAX_SIDE + 1):
            raise _bad_size(self.rows, self.cols)

    @staticmethod
    @lru_cache(maxsize=64)
    def of(rows: int, cols: int) -> "Grid":
        if max(rows, cols) > MAX_SIDE:
            raise _bad_size(rows, cols)
        return Grid(rows, cols)

    def __reduce__(self) -> tuple[object, ...]:
        return Grid.of, (self.rows, self.cols)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def __str__(self) -> str:
        return f"{self.rows}x{self.cols}"

    @cached_property
    def row_cells(self) -> tuple[Cells, ...]:
        return tuple(tuple((r, c) for c in range(self.cols)) for r in range(self.rows))

    @cached_property
    def col_cells(self) -> tuple[Cells, ...]:
        return tuple(zip(*self.row_cells, strict=True))

    @cached_property
    def cells(self) -> Cells:
        return tuple(cell for row in self.row_cells for cell in row)

    @cached_property
    def neighbours(self) -> dict[Cell, Cells]:
        """The cells that share a side with each cell."""
        return {cell: self.reach(cell, ORTHOGONAL) for cell in self.cells}

    @cached_property
    def links(self) -> list[list[int]]:
        """As `neighbours`, with cells numbered in reading order for speed."""
        cols, size = self.cols, self.rows * self.cols
        links = [[cell - cols, cell - 1, cell + 1, cell + cols] for cell in range(size)]
        for first in range(0, size, cols):
            del links[first + cols - 1][2], links[first][1]
        for col in range(cols):
            del links[size - cols + col][-1], links[col][0]
        return links

    @cached_property
    def touching(self) -> dict[Cell, Cells]:
        """The cells that share a side or a corner with each cell."""
        return {cell: self.reach(cell, AROUND) for cell in self.cells}

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """Every pair of neighbours: first left and right, then above and below."""
        across = [((r, c), (r, c + 1)) for r, c in self.cells if c + 1 < self.cols]
        down = [((r, c), (r + 1, c)) for r, c in self.cells if r + 1 < self.rows]
        return (*across, *down)

    @cached_property
    def edges_at(self) -> dict[Cell, list[Edge]]:
        meeting: dict[Cell, list[Edge]] = {cell: [] for cell in self.cells}
        for pair in self.edges:
            meeting[pair[0]].append(pair)
            meeting[pair[1]].append(pair)
        return meeting

    @cached_property
    def corners(self) -> "Grid":
        """The grid whose cells are this one's corners: (r, c) is the top left of cell (r, c)."""
        return Grid(self.rows + 1, self.cols + 1)

    def reach(self, cell: Cell, steps: Iterable[Step]) -> Cells:
        (r, c), rows, cols = cell, self.rows, self.cols
        return tuple([(r + a, c + b) for a, b in steps if 0 <= r + a < rows and 0 <= c + b < cols])

    def areas(self, cells: Iterable[Cell]) -> Iterator[list[Cell]]:
        """The pieces of these cells that are joined side to side."""
        return areas(cells, self.neighbours.__getitem__)

    def ray(self, start: Cell, step: Step) -> Cells:
        """The cells beyond `start` in one direction, nearest first, as far as the frame."""
        (row, col), (down, across), cells = start, step, []
        while 0 <= (row := row + down) < self.rows and 0 <= (col := col + across) < self.cols:
            cells.append((row, col))
        return tuple(cells)

    def margin(self, side: str) -> Cells:
        """The cells just outside one side, left to right or downward."""
        if side in ("top", "bottom"):
            return tuple((-1 if side == "top" else self.rows, c) for c in range(self.cols))
        return tuple((r, -1 if side == "left" else self.cols) for r in range(self.rows))

    @cached_property
    def margins(self) -> Cells:
        """Those of all four sides, in the order of SIDES."""
        return tuple(cell for side in SIDES for cell in self.margin(side))

    def facing(self, margin: Cell) -> Cells:
        """The row or column that a margin cell faces, nearest first. Empty for any other cell."""
        if margin in self:
            return ()
        return next(filter(None, (self.ray(margin, step) for step in ORTHOGONAL)), ())


def _bad_size(rows: int, cols: int) -> InputError:
    return InputError(f"a grid of {rows}x{cols} cells is outside 1x1 to {MAX_SIDE}x{MAX_SIDE}")


def cell_name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def cell_names(cells: Iterable[Cell]) -> str:
    return " ".join(map(cell_name, cells))


def parse_cell(name: str) -> Cell:
    match = re.fullmatch(r"r([0-9]{1,3})c([0-9]{1,3})", name.strip(), re.IGNORECASE)
    if not match:
        raise InputError(f"'{name[:30]}' is not a cell; write it like r2c3")
    return int(match[1]) - 1, int(match[2]) - 1


def parse_grid(size: str) -> Grid:
    match = re.fullmatch(r"([0-9]{1,9})(?:\s*[x×]\s*([0-9]{1,9}))?", size.strip().lower())
    if not match:
        raise InputError(f"'{size[:20]}' is not a size; write it like 9, or 6x8 for 6 rows")
    return Grid.of(int(match[1]), int(match[2] or match[1]))


def area_label(number: int) -> str:
    """A to Z, then AA, AB and so on."""
    return (area_label(number // 26 - 1) if number >= 26 else "") + chr(ord("A") + number % 26)


def edge(a: Cell, b: Cell) -> Edge:
    return (a, b) if a < b else (b, a)


def links_of(edges: Iterable[Edge]) -> dict[Cell, list[Cell]]:
    """For each end of the edges, the cells that they join it to."""
    links: dict[Cell, list[Cell]] = {}
    for a, b in edges:
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    return links


def areas(nodes: Iterable[Node], links: Callable[[Node], Iterable[Node]]) -> Iterator[list[Node]]:
    """The connected parts of `nodes`, in the order of their first nodes."""
    order = list(nodes)
    left = set(order)
    for first in order:
        if first in left:
            left.remove(first)
            area = [first]
            for node in area:
                for other in links(node):
                    if other in left:
                        left.remove(other)
                        area.append(other)
            yield area


def cut_off(nodes: Iterable[Node], links: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The nodes outside the largest connected part."""
    return [node for area in sorted(areas(nodes, links), key=len)[:-1] for node in area]


def enclosed(grid: Grid, walls: Iterable[Edge]) -> list[Cells]:
    """The regions that walls enclose, in the reading order of their first cells."""
    blocked = set(walls)

    def open_sides(cell: Cell) -> list[Cell]:
        return [other for other in grid.neighbours[cell] if edge(cell, other) not in blocked]

    return [tuple(sorted(area)) for area in areas(grid.cells, open_sides)]


def borders(grid: Grid, regions: Iterable[Sequence[Cell]]) -> list[Edge]:
    """The edges that part two regions, or a region from cells in none."""
    owner = {cell: index for index, region in enumerate(regions) for cell in region}
    return [(a, b) for a, b in grid.edges if owner.get(a) != owner.get(b)]
