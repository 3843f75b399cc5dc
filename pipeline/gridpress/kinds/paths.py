"""Paths of cells, and the figures that several make. A closed path returns to its first cell."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from gridpress.model.grid import Cell, Cells, Edge


def is_closed(path: Cells) -> bool:
    return len(path) > 1 and path[0] == path[-1]


def steps_of(*paths: Cells) -> list[Edge]:
    """Each once, whichever way and however often it is taken."""
    return list(dict.fromkeys((min(s), max(s)) for path in paths for s in pairwise(path)))


def links_of(paths: Iterable[Cells]) -> dict[Cell, list[Cell]]:
    """For each cell, those that are one step from it, in order."""
    links: dict[Cell, list[Cell]] = {}
    for a, b in sorted(steps_of(*paths)):
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    return links


def walk(paths: Iterable[Cells]) -> Cells:
    """One path over every step of a figure. It comes back from a branch the way that it went."""
    links = links_of(paths)
    left = sum(map(len, links.values())) // 2
    path = [min(links, key=lambda cell: (len(links[cell]) > 1, cell))]
    way_back = path[:]
    while left:
        if ahead := links[way_back[-1]]:
            cell = ahead.pop(0)
            links[cell].remove(way_back[-1])
            way_back.append(cell)
            left -= 1
        else:
            way_back.pop()
        path.append(way_back[-1])
    return tuple(path)


def only_cross(paths: Sequence[Cells]) -> bool:
    """Whether the paths meet only where two of them go straight over one another."""
    links = links_of(paths)
    if len(steps_of(*paths)) < sum(len(path) - 1 for path in paths):
        return False
    for path in paths:
        if not is_closed(path) and (links[path[0]][1:] or links[path[-1]][1:]):
            return False
        path += path[1:2] if is_closed(path) else ()
        for before, (row, col), after in zip(path, path[1:], path[2:], strict=False):
            if links[row, col][2:] and after != (2 * row - before[0], 2 * col - before[1]):
                return False
    return True
