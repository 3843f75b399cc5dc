"""Connectivity by lazy cuts: solve, find the parts that are cut off, forbid their walls, repeat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gridpress.model.encoder import Lit
from gridpress.model.grid import Grid, areas


@lru_cache(maxsize=64)
def _links(grid: Grid) -> list[list[int]]:
    return [[r * grid.cols + c for r, c in grid.neighbours[cell]] for cell in grid.cells]


@dataclass(frozen=True, slots=True)
class Area:
    """While `guard` is true, the cells that are inside form one area."""

    grid: Grid
    inside: Sequence[Lit]
    guard: Lit

    def cuts(self, model: Sequence[Lit]) -> Iterator[list[Lit]]:
        """Clauses that every connected area obeys and this model breaks, if it is in parts."""
        if model[abs(self.guard) - 1] != self.guard:
            return
        inside, links = self.inside, _links(self.grid)
        members = [cell for cell, lit in enumerate(inside) if model[abs(lit) - 1] == lit]
        parts = sorted(areas(members, links.__getitem__), key=len)
        for part in parts[:-1]:
            wall = {other for cell in part for other in links[cell]}.difference(part)
            ends = -inside[part[0]], -inside[parts[-1][0]]
            yield [-self.guard, *ends, *[inside[cell] for cell in wall]]
