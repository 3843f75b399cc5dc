"""Paths of cells, and the figures that several make. A closed path returns to its first cell."""

from collections.abc import Container, Iterable, Sequence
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


def forks(paths: Iterable[Cells]) -> bool:
    """Whether a branch leaves somewhere, and no cell has so many that lines may cross in it."""
    return max(map(len, links_of(paths).values())) == 3


def cut_at(stops: Container[Cell], path: Cells) -> list[Cells]:
    """The stretches of a path from one of these cells to the next, and any that are left over."""
    places = [index for index, cell in enumerate(path) if cell in stops]
    if is_closed(path) and places and places[0]:
        return cut_at(stops, path[places[0] : -1] + path[: places[0] + 1])
    return [path[a : b + 1] for a, b in pairwise(sorted({0, *places, len(path) - 1}))]


def only_cross(paths: Sequence[Cells], stops: Container[Cell] = ()) -> bool:
    """Whether the paths meet only at the stops, and where they go straight over one another."""
    links = links_of(paths)
    if len(steps_of(*paths)) < sum(len(path) - 1 for path in paths):
        return False
    for path in paths:
        if is_closed(path) and path[0] not in stops:
            path += path[1:2]
        elif any(links[end][1:] and end not in stops for end in (path[0], path[-1])):
            return False
        for before, (row, col), after in zip(path, path[1:], path[2:], strict=False):
            if links[row, col][2:] and after != (2 * row - before[0], 2 * col - before[1]):
                return False
    return True
