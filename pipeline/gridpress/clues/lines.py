"""Lines through the centres of cells. A line is closed when it returns to its first cell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid, areas, cell_name
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import LIGHT, Line, Mark, Pen, Role, centre, centred_in

BAND = Pen(LIGHT, 0.16)


def path_of(line: Line, grid: Grid) -> Cells | None:
    """Every cell that a line visits, or None unless it runs from centre to centre on the board."""
    stops = [cell for point in line.points if (cell := centred_in(point)) and cell in grid]
    if len(stops) < len(line.points) or len(set(stops)) < 2:
        return None
    path = stops[:1]
    for (r0, c0), (r1, c1) in pairwise(stops):
        rise, run = r1 - r0, c1 - c0
        if rise and run and abs(rise) != abs(run):
            return None
        steps = max(abs(rise), abs(run))
        path += [(r0 + rise * i // steps, c0 + run * i // steps) for i in range(1, steps + 1)]
    return tuple(path)


def joined(paths: Iterable[Cells]) -> list[Cells]:
    """The paths, joined wherever exactly two ends meet."""
    open_paths = list(paths)
    ends: dict[Cell, list[int]] = {}
    for index, path in enumerate(open_paths):
        for end in (path[0], path[-1]):
            ends.setdefault(end, []).append(index)
    used: set[int] = set()
    whole = []
    for index, path in enumerate(open_paths):
        if index in used:
            continue
        used.add(index)
        for _ in ("forward", "backward"):
            while len(meeting := ends[path[-1]]) == 2 and not used.issuperset(meeting):
                (following,) = set(meeting) - used
                used.add(following)
                more = open_paths[following]
                path += (more if more[0] == path[-1] else more[::-1])[1:]
            path = path[::-1]
        whole.append(path)
    return whole


def check_path(clue: Clue, what: str) -> None:
    if len(clue.cells) < 2:
        raise InputError(f"the {what} at {clue.place} needs at least two cells")
    for a, b in pairwise(clue.cells):
        if max(abs(a[0] - b[0]), abs(a[1] - b[1])) != 1:
            raise InputError(
                f"the {what} at {clue.place} jumps from {cell_name(a)} to {cell_name(b)}; "
                "list every cell on it, in order"
            )


def undirected(path: Cells) -> Cells:
    """One spelling for a line that reads the same from either end, or from anywhere if closed."""
    if path[0] != path[-1]:
        return min(path, path[::-1])
    first = min(path)
    turns = [path[i:-1] + path[: i + 1] for i, cell in enumerate(path[:-1]) if cell == first]
    return min(min(turn, turn[::-1]) for turn in turns)


class Lines(ClueKind):
    """Lines whose rules bind only cells that follow each other, so a fork is no ambiguity."""

    name = "line"
    key = "lines"

    def settle(self, clue: Clue, puzzle: Puzzle) -> Clue:
        check_path(clue, "line")
        return replace(clue, cells=undirected(clue.cells))

    def describe(self, clue: Clue) -> str:
        return f"the line from {clue.place}"

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [
            Line(points=tuple(map(centre, clue.cells)), cells=clue.cells, pen=BAND, clue=clue)
            for clue in clues
        ]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        by_pen: dict[Pen, dict[Mark, Cells]] = {}
        for mark in marks:
            if not isinstance(mark, Line) or mark.role is not Role.LINE or mark.head:
                continue
            if mark.pen and not mark.fill and (path := path_of(mark, grid)):
                by_pen.setdefault(mark.pen, {})[mark] = path
        for paths in by_pen.values():
            for figure in _figures(paths):
                whole = joined(paths[mark] for mark in figure)
                yield Found(tuple(Clue(self.name, path) for path in whole), tuple(figure))


def _figures(paths: dict[Mark, Cells]) -> Iterator[list[Mark]]:
    """The marks, grouped into those that touch."""
    through: dict[Cell, list[Mark]] = {}
    for mark, path in paths.items():
        for cell in path:
            through.setdefault(cell, []).append(mark)
    return areas(paths, lambda mark: [other for cell in paths[mark] for other in through[cell]])


LINES = Lines()
