"""Layers that are a loop: along the sides of the cells, or through their centres."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, compress, pairwise
from operator import xor
from typing import cast

from gridpress.kinds.clues.rooms import ROOMS
from gridpress.kinds.layers.cells import Shading, code_text, json_rows, runs
from gridpress.model.errors import InputError
from gridpress.model.grid import SIDES, Cell, Cells, Edge, Grid, cell_name, edge, links_of
from gridpress.model.layer import Change, Layer, Stacked, Term, Terms, split
from gridpress.model.message import Message, listed, say, word
from gridpress.model.progress import Progress, stroke
from gridpress.model.puzzle import Code, Puzzle, Solution, Spot
from gridpress.model.sheet import BLACK, GREY, Depth, Line, Mark, Pen, Role

_PEN = Pen(BLACK, 0.12)
_BAND = Pen(GREY, 0.2)
_ON = Term("on the loop", "on the loop", "line")
LOOP_MARKS = Message(
    "walk-loop",
    "A cross marks where the loop cannot go. New marks are black, and earlier ones grey.",
)


class Loop(Layer):
    key = "loop"
    role: Role
    inset: float  # from a cell's top left corner to its point

    @abstractmethod
    def points(self, grid: Grid) -> Grid:
        """The grid whose cells are the points that the loop may join."""

    @abstractmethod
    def beside(self, step: Edge) -> Cells:
        """The two cells that a step of the loop joins, or runs between."""

    def spots(self, puzzle: Puzzle) -> Sequence[Spot]:
        return self.points(puzzle.grid).edges

    def steps(self, grid: Grid, solution: Iterable[int]) -> list[Edge]:
        return list(compress(self.points(grid).edges, solution))

    def look(self, puzzle: Puzzle) -> tuple[Pen, Depth]:
        """Among walls it is a broad grey band, or in small print the two would look alike."""
        return (_BAND, Depth.UNDER) if puzzle.of_kind(ROOMS.name) else (_PEN, Depth.OVER)

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        pen, depth = self.look(puzzle)
        for path in _paths(self.steps(puzzle.grid, solution)):
            points = tuple((col + self.inset, row + self.inset) for row, col in path)
            yield Line(role=self.role, layer=depth, points=points, pen=pen, answer=True)

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        drawn = set()
        for mark in marks:
            if isinstance(mark, Line) and mark.role is self.role:
                path = [(round(y - self.inset), round(x - self.inset)) for x, y in mark.points]
                drawn |= {edge(a, b) for a, b in pairwise(path)}
        solution = tuple(int(step in drawn) for step in self.spots(puzzle))
        ends = Counter(point for step in drawn for point in step)
        whole = set(ends.values()) == {2} and sum(solution) == len(drawn)
        return solution if whole and len([*_paths(drawn)]) == 1 else None

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        across, down = self._rows(puzzle.grid, solution)
        lines = [" ".join(["+", *(f"{'.-'[on]} +" for on in row)]) for row in across]
        for index, row in enumerate(down):
            lines.insert(2 * index + 1, "   ".join(".|"[on] for on in row))
        return lines

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        points = self.points(puzzle.grid)
        rows = ["".join(line.replace("+", "").split()) for line in lines if line.strip()]
        if len(rows) != (wanted := 2 * points.rows - 1):
            raise InputError(f"the solution has {len(rows)} rows, but this loop takes {wanted}")
        for index, row in enumerate(rows):
            sign, count = ("|", points.cols) if index % 2 else ("-", points.cols - 1)
            if len(row) != count or row.strip(f"{sign}."):
                raise InputError(
                    f"row {index + 1} of the solution needs {count} steps, "
                    f"each {sign} for the loop or . for none"
                )
        return tuple(int(step != ".") for step in "".join(rows[::2] + rows[1::2]))

    def to_json(self, puzzle: Puzzle, solution: Solution) -> object:
        across, down = (
            ["".join(map(str, r)) for r in rows] for rows in self._rows(puzzle.grid, solution)
        )
        return {"h": across, "v": down}

    def from_json(self, puzzle: Puzzle, data: object) -> Solution:
        return tuple(map(int, steps_in_json(self.points(puzzle.grid), data, "01")))

    def differing(self, puzzle: Puzzle, first: Solution, second: Solution) -> Cells:
        grid = puzzle.grid
        near = {cell for s in self.steps(grid, map(xor, first, second)) for cell in self.beside(s)}
        return tuple(cell for cell in grid.cells if cell in near)

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        known = (step for step in self.points(puzzle.grid).edges if step in progress.known)
        for step in sorted(known, key=progress.new.__contains__):
            (x, y), (x2, y2) = ends = [(col + self.inset, row + self.inset) for row, col in step]
            if progress.known[step]:
                yield stroke(ends, Pen(BLACK, 0.14) if step in progress.new else Pen(GREY, 0.08))
            else:
                yield from progress.cross(step, ((x + x2) / 2, (y + y2) / 2))

    def legend(self, progress: Progress) -> Iterable[Message]:
        return (LOOP_MARKS,)

    def _rows(self, grid: Grid, solution: Solution) -> tuple[list[Solution], list[Solution]]:
        """The steps across, then the steps down, row by row."""
        points, values = self.points(grid), iter(solution)
        across = [tuple(next(values) for _ in row[1:]) for row in points.row_cells]
        return across, [tuple(next(values) for _ in row) for row in points.row_cells[1:]]

    def point_name(self, point: Cell, grid: Grid) -> Message:
        """A place where edges meet."""
        return listed([cell_name(point)])

    def stretches(self, spots: Sequence[Spot], puzzle: Puzzle, near: Sequence[Cell]) -> Message:
        """As `names`, for edges that the loop takes."""
        return self.names(spots, puzzle, near)

    def facts(
        self, changes: Sequence[Change], puzzle: Puzzle, near: Sequence[Cell]
    ) -> list[Message]:
        taken, avoided = ([spot for spot, left, _ in changes if left == (on,)] for on in (1, 0))
        if taken and avoided:
            fact = say("loop.takes-avoids", "{loop} takes {taken}, and avoids {avoided}")
        elif taken:
            fact = say("loop.takes", "{loop} takes {taken}")
        else:
            fact = say("loop.avoids", "{loop} avoids {avoided}")
        on, off = self.stretches(taken, puzzle, near), self.names(avoided, puzzle, near)
        return [fact(loop=word("the loop"), taken=on, avoided=off)]


class LoopOnSides(Loop):
    name = "loop on sides"
    code_reading = (
        "Give the length of each run of cells inside the loop, in order, or 0 if there is none."
    )
    terms = Terms(_ON, Term("unused", "unused", "unused side"), "side")
    role = Role.WALL
    inset = 0

    def points(self, grid: Grid) -> Grid:
        return grid.corners

    def beside(self, step: Edge) -> Cells:
        (row, col), (end_row, _) = step
        return (row - 1, col) if row == end_row else (row, col - 1), (row, col)

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        across, down = self._rows(puzzle.grid, solution)
        crossed = down[code.index] if code.axis == "row" else [row[code.index] for row in across]
        return code_text(runs(accumulate(crossed[:-1], xor)) or [0])

    def _sides(self, spot: Spot, grid: Grid) -> list[tuple[Cell, str]]:
        before, beyond = self.beside(cast(Edge, spot))
        sides = ("top", "bottom") if before[1] == beyond[1] else ("left", "right")
        return [each for each in zip((beyond, before), sides, strict=True) if each[0] in grid]

    def spot_key(self, spot: Spot, puzzle: Puzzle) -> str:
        """Such as "r2c3 top". Bottom and right are used only on the frame."""
        cell, side = self._sides(spot, puzzle.grid)[0]
        return f"{cell_name(cell)} {side}"

    def point_name(self, point: Cell, grid: Grid) -> Message:
        row, col = min(point[0], grid.rows - 1), min(point[1], grid.cols - 1)
        end = f"{'top' if row == point[0] else 'bottom'} {'left' if col == point[1] else 'right'}"
        cell = cell_name((row, col))
        return say("loop.corner", "the {end} corner of {cell}", end=word(end), cell=cell)

    def names(self, spots: Sequence[Spot], puzzle: Puzzle, near: Sequence[Cell] = ()) -> Message:
        of_cell: dict[Cell, list[str]] = {}
        for spot in spots:
            both = self._sides(spot, puzzle.grid)
            cell, side = min(both, key=lambda each: (each[0] not in near, each[0] not in of_cell))
            of_cell.setdefault(cell, []).append(side)
        alike: dict[tuple[Message, ...], list[str]] = {}
        for cell, sides in sorted(of_cell.items()):
            which = tuple(map(word, sorted(sides, key=SIDES.index)))
            alike.setdefault(which if len(which) < 4 else (), []).append(cell_name(cell))
        groups = tuple(
            say("loop.sides", "{sides|all sides|the |the }{sides} of {cells}")(
                sides=s, cells=(*at,)
            )
            for s, at in alike.items()
        )
        if groups[1:] and any(group.longest_list > 1 for group in groups):
            return say("list.nested", "{most:, }, and {last}", most=groups[:-1], last=groups[-1])
        return listed(groups)


class LoopThroughCells(Loop):
    name = "loop through cells"
    code_reading = (
        "Give the length of each stretch of the loop that runs along it, from centre to centre, "
        "in order, or 0 if there is none."
    )
    terms = Terms(_ON, Term("unused", "unused", "unused step"), "side")
    role = Role.LINE
    inset = 0.5

    def points(self, grid: Grid) -> Grid:
        return grid

    def beside(self, step: Edge) -> Cells:
        return step

    def over(self, others: Sequence[Layer]) -> Layer:
        shaded = len(others) == 1 and isinstance(others[0], Shading)
        return ShadingAndLoop((*others, self)) if shaded else super().over(others)

    def closed(self, puzzle: Puzzle) -> Collection[Spot]:
        return {step for cell in puzzle.closed for step in puzzle.grid.edges_at[cell]}

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        across, down = self._rows(puzzle.grid, solution)
        along = across[code.index] if code.axis == "row" else [row[code.index] for row in down]
        return code_text(runs(along) or [0])

    def stretches(self, spots: Sequence[Spot], puzzle: Puzzle, near: Sequence[Cell]) -> Message:
        """The edges are joined end to end."""
        edges, paths = cast(list[Edge], list(spots)), []
        while edges:
            path = list(edges.pop(0))
            for _ in range(2):
                while onward := next((each for each in edges if path[-1] in each), None):
                    edges.remove(onward)
                    path.append(onward[onward[0] == path[-1]])
                path.reverse()
            paths.append("\N{EN DASH}".join(map(cell_name, path)))
        return listed(paths)


class ShadingAndLoop(Stacked):
    """Written as one picture: the loop's, with # in place of + at a shaded cell."""

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        (_, shaded), (loop, steps) = split(self.layers, puzzle, solution)
        first, *pieces = "\n".join(loop.to_text(puzzle, steps)).split("+")
        each = zip(shaded, pieces, strict=True)
        return (first + "".join("+#"[on] + piece for on, piece in each)).split("\n")

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        rows = [re.sub("[xX]", "#", line) for line in lines if line.strip()]
        if len(rows) == 3 * puzzle.grid.rows - 1:  # the two layers, one below the other
            return super().from_text(puzzle, rows)
        steps = self.layers[1].from_text(puzzle, [row.replace("#", "+") for row in rows])
        cells = [re.sub("[^+#]", "", row).replace("+", ".") or "?" for row in rows[::2]]
        return self.layers[0].from_text(puzzle, cells) + steps

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        """A cell that a line enters needs no dot, and a shaded one no crosses."""
        known, obvious = progress.known, set[Spot]()
        for cell, steps in puzzle.grid.edges_at.items():
            if known.get(cell):
                obvious.update(steps)
            elif any(map(known.get, steps)):
                obvious.add(cell)
        return super().draw_progress(puzzle, progress.only(known.keys() - obvious))


def steps_in_json(points: Grid, data: object, allowed: str) -> str:
    """A character for each edge of `points`, in their order, from the rows under `h` and `v`."""
    if not isinstance(data, dict) or not data.keys() >= {"h", "v"}:
        raise InputError("the answer must be an object with rows under 'h' and 'v'")
    steps = ""
    sizes = {"h": (points.rows, points.cols - 1), "v": (points.rows - 1, points.cols)}
    for key, (height, width) in sizes.items():
        rows = [row.replace(" ", "") for row in json_rows(data[key])]
        if [*map(len, rows)] != [width] * height or "".join(rows).strip(allowed):
            choices = " or ".join(allowed)
            raise InputError(f"'{key}' needs {height} rows of {width} steps, each {choices}")
        steps += "".join(rows)
    return steps


def _paths(steps: Iterable[Edge]) -> Iterator[list[Cell]]:
    """The steps joined end to end, so that a loop is one stroke with clean corners."""
    links = links_of(steps)
    for start, onward in links.items():
        while onward:
            path = [start]
            while links[path[-1]]:
                path.append(links[path[-1]].pop())
                links[path[-1]].remove(path[-2])
            yield path


ON_SIDES = LoopOnSides()
THROUGH_CELLS = LoopThroughCells()
