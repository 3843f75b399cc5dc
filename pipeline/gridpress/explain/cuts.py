"""The pieces into which walls divide a grid, and the cells at which each could be cut in two.

Sets of cells are the bits of an integer.
"""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Piece:
    cells: int
    cuts: list[tuple[int, int]]  # a cell, and cells that reach the rest only through it


def pieces(links: Sequence[Sequence[int]], walls: bytes) -> list[Piece]:
    """Tarjan's search for cut points. `walls` has a byte for each cell: 1 for a wall, else 0."""
    depth = [len(walls) + 1 if wall else 0 for wall in walls]  # so no wall is a way back
    found = []
    for root in range(len(walls)):
        if depth[root]:
            continue
        depth[root] = low = 1
        cell, onward, behind = root, iter(links[root]), 1 << root
        trail, cuts = [], []
        while True:
            for other in onward:
                if not depth[other]:
                    trail.append((cell, onward, low, behind))
                    depth[other] = low = depth[cell] + 1
                    cell, onward, behind = other, iter(links[other]), 1 << other
                    break
                if depth[other] < low:
                    low = depth[other]
            else:
                if not trail:
                    break
                cell, onward, earlier_low, earlier = trail.pop()
                if low >= depth[cell]:
                    cuts.append((cell, behind))
                if earlier_low < low:
                    low = earlier_low
                behind |= earlier
        found.append(Piece(behind, cuts))
    return found
