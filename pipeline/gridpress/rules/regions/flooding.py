"""The regions that borders enclose, each with the sides that a cut about it must name."""

from collections.abc import Callable
from dataclasses import dataclass

from gridpress.model.grid import Cell, Edge, Grid

IsBorder = Callable[[Edge], object]


@dataclass(slots=True, eq=False)
class Flood:
    cells: list[Cell]  # nearest to the first come first
    tree: list[Edge]  # the open side by which each later cell was reached
    rim: list[Edge]  # the sides that it shares with other regions

    def between(self, a: Cell, b: Cell) -> set[Edge]:
        """Open sides that lead from one of its cells to another."""
        entry, way = dict(zip(self.cells[1:], self.tree, strict=True)), set[Edge]()
        for cell in a, b:
            while side := entry.get(cell):
                way ^= {side}
                cell = side[side[0] == cell]
        return way


def flood(grid: Grid, start: Cell, is_border: IsBorder) -> Flood:
    cells, seen, tree, borders = [start], {start}, [], []
    for cell in cells:
        for side in grid.edges_at[cell]:
            if (other := side[side[0] == cell]) in seen:
                continue
            if is_border(side):
                borders.append((side, other))
            else:
                seen.add(other)
                cells.append(other)
                tree.append(side)
    return Flood(cells, tree, [side for side, other in borders if other not in seen])


def floods(grid: Grid, is_border: IsBorder) -> list[Flood]:
    regions, seen = [], set[Cell]()
    for cell in grid.cells:
        if cell not in seen:
            regions.append(region := flood(grid, cell, is_border))
            seen.update(region.cells)
    return regions
