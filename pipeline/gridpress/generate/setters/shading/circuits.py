"""How short an argument a Hitori number offers, judged far more cheaply than by grading.

One of two twins is shaded. Whatever follows from both is certain, and the two chains that lead to
it make a circuit with the twins. A sandwich is a circuit of three links.
"""

from collections.abc import Mapping
from functools import cache
from itertools import combinations

from gridpress.model.grid import Cell, Grid

Fact = tuple[Cell, bool]  # a cell, and whether it is shaded


def in_line(cell: Cell, grid: Grid) -> list[Cell]:
    return [each for each in grid.row_cells[cell[0]] + grid.col_cells[cell[1]] if each != cell]


@cache
def _excluded(grid: Grid) -> dict[Cell, list[Cell]]:
    """What a shaded cell leaves unshaded: its neighbours, and the other way out of a corner."""
    excluded = {cell: list(sides) for cell, sides in grid.neighbours.items()}
    for sides in grid.neighbours.values():
        if len(sides) == 2:
            excluded[sides[0]].append(sides[1])
            excluded[sides[1]].append(sides[0])
    return excluded


class Circuits:
    """Those of fewer than `limit` links that a number in one empty cell would close."""

    def __init__(self, cell: Cell, numbers: Mapping[Cell, int], grid: Grid, limit: int) -> None:
        self.cell, self.grid, self.limit = cell, grid, limit
        self.numbers = numbers
        self.twins: dict[Cell, list[Cell]] = {}
        self.own = self._consequences(cell)

    def shortest(self, number: int) -> int:
        """The limit, if there is none."""
        chains = [self._consequences(twin) for twin in self._holding(number, self.cell)]
        lengths = [1 + chain[f] + self.own[f] for chain in chains for f in chain if f in self.own]
        # Two twins that cannot both be shaded leave the cell itself to be.
        lengths += [
            2 + links + other[cell, not shaded]
            for one, other in combinations(chains, 2)
            for (cell, shaded), links in one.items()
            if (cell, not shaded) in other
        ]
        return min([self.limit, *lengths])

    def _holding(self, number: int, cell: Cell) -> list[Cell]:
        return [each for each in in_line(cell, self.grid) if self.numbers.get(each) == number]

    def _consequences(self, shaded: Cell) -> dict[Fact, int]:
        links, queue = {(shaded, True): 0}, [(shaded, True)]
        for fact in queue:
            cell, is_shaded = fact
            if links[fact] >= self.limit - 3:
                break
            if not is_shaded and cell not in self.twins:
                self.twins[cell] = self._holding(self.numbers.get(cell, 0), cell)
            for other in _excluded(self.grid)[cell] if is_shaded else self.twins[cell]:
                if (other, not is_shaded) not in links:
                    links[other, not is_shaded] = links[fact] + 1
                    queue.append((other, not is_shaded))
        return links
