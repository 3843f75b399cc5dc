"""A layer that divides the grid into regions. Its spots are the sides that two cells share."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, compress, groupby
from operator import xor
from typing import cast

from gridpress.kinds.clues.numbers import NUMBER, NUMBERS, number_text, numbers_in
from gridpress.kinds.clues.rooms import BORDERS
from gridpress.kinds.layers.cells import Digits, code_text, json_rows, line_of, rows_of, tokens_of
from gridpress.kinds.walls import sides_of, wall_mark
from gridpress.model.clue import Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Edge, cell_name, enclosed
from gridpress.model.layer import Change, Layer, Term, Terms
from gridpress.model.message import Message, say, word
from gridpress.model.progress import Progress, stroke
from gridpress.model.puzzle import Code, Puzzle, Solution, Spot
from gridpress.model.sheet import (
    BLACK,
    DARK,
    GREY,
    Colour,
    Fill,
    Line,
    Mark,
    Pen,
    Role,
    Text,
    Weight,
    middle,
)

_FINISHED = "#d9d9d9"
_LEGEND = Message(
    "walk-division",
    "A short stroke ties two cells of one {region}. Any {region} finished earlier is shaded.",
)
_TIES = Message("walk-division-ties", "A short stroke ties two cells of one {region}.")
_STEPS = Message("walk-division-steps", "A small number is the last step that draws a line there.")
_BLANKS = (".", "-", "_")


@dataclass(frozen=True)
class Division(Layer):
    """1 is a border. Files show a label for each cell, but the labels are no part of the answer."""

    region: str = "region"  # what the genre's players call one
    shades_finished: bool = True  # in a walkthrough; not where shading is a clue

    name = "division"
    key = "regions"
    terms = Terms(Term("a border", "borders", "border"), Term("open", "open", "open side"))

    def __post_init__(self) -> None:
        reading = f"Give the number of its cells in each {self.region} that it crosses, in order."
        vars(self).update(code_reading=reading)

    def spots(self, puzzle: Puzzle) -> Sequence[Spot]:
        return puzzle.grid.edges

    def closed(self, puzzle: Puzzle) -> Collection[Edge]:
        return {side for cell in puzzle.closed for side in puzzle.grid.edges_at[cell]}

    def regions(self, puzzle: Puzzle, solution: Solution) -> list[Cells]:
        walls = [*compress(puzzle.grid.edges, solution), *self.closed(puzzle)]
        return [area for area in enclosed(puzzle.grid, walls) if area[0] not in puzzle.closed]

    def dividing(self, puzzle: Puzzle, regions: Iterable[Iterable[Cell]]) -> Solution:
        """The reverse of `regions`."""
        owner = {cell: index for index, region in enumerate(regions) for cell in region}
        return tuple(
            int(a in owner and b in owner and owner[a] != owner[b]) for a, b in puzzle.grid.edges
        )

    def labels(self, puzzle: Puzzle, solution: Solution) -> Solution:
        """Each cell's region, from 1 in reading order. A cell in none has 0."""
        regions = enumerate(self.regions(puzzle, solution), 1)
        label = {cell: number for number, region in regions for cell in region}
        return tuple(label.get(cell, 0) for cell in puzzle.grid.cells)

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        sides = compress(puzzle.grid.edges, solution)
        return [replace(wall_mark(side), answer=True) for side in sides]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        """A border that ends inside a region shows that the solver had not finished."""
        walls = (mark for mark in marks if isinstance(mark, Line) and mark.role is Role.WALL)
        drawn = {side for wall in walls for side in sides_of(wall) or ()} - {*self.closed(puzzle)}
        given = {clue.cells for clue in puzzle.of_kind(BORDERS.name)} if drawn else set()
        solution = tuple(int(side in drawn or side in given) for side in puzzle.grid.edges)
        whole = solution == self.dividing(puzzle, self.regions(puzzle, solution))
        return solution if whole and any(solution) else None

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        return self._text(puzzle, self.labels(puzzle, solution))

    def to_text_like(self, puzzle: Puzzle, solution: Solution, other: Solution) -> list[str]:
        """A region that the other has too keeps its label, and the rest get new ones."""
        number = {region: n for n, region in enumerate(self.regions(puzzle, other), 1)}
        label = {
            cell: number.setdefault(region, len(number) + 1)
            for region in self.regions(puzzle, solution)
            for cell in region
        }
        return self._text(puzzle, tuple(label.get(cell, 0) for cell in puzzle.grid.cells))

    def _text(self, puzzle: Puzzle, labels: Solution) -> list[str]:
        width, rows = len(str(max(labels))), rows_of(puzzle.grid, labels)
        return [" ".join(f"{label or '.':>{width}}" for label in row) for row in rows]

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        regions: dict[str, list[Cell]] = {}
        for cell, label in zip(puzzle.grid.cells, tokens_of(puzzle.grid, lines), strict=True):
            if cell in puzzle.closed:
                continue
            if label in _BLANKS:
                raise InputError(
                    f"{cell_name(cell)} is in no {self.region} of the solution; "
                    f"give the cells of each {self.region} one letter or number"
                )
            regions.setdefault(label, []).append(cell)
        return self.dividing(puzzle, regions.values())

    def to_json(self, puzzle: Puzzle, solution: Solution) -> object:
        return [list(row) for row in rows_of(puzzle.grid, self.labels(puzzle, solution))]

    def from_json(self, puzzle: Puzzle, data: object) -> Solution:
        return self.from_text(puzzle, json_rows(data))

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        line = line_of(puzzle.grid, self.labels(puzzle, solution), code)
        return code_text([len(list(run)) for label, run in groupby(line) if label] or [0])

    def facts(
        self, changes: Sequence[Change], puzzle: Puzzle, near: Sequence[Cell]
    ) -> list[Message]:
        parted = say("division.parted", "a border parts {a} from {b}")
        joined = say("division.joined", "{a} and {b} lie in one {region}", region=word(self.region))
        return [
            (parted if left == (1,) else joined)(a=cell_name(a), b=cell_name(b))
            for side, left, _ in changes
            for a, b in [cast(Edge, side)]
        ]

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        """A finished region shows by its borders, so only in an unfinished one are cells tied."""
        grid, known, new = puzzle.grid, progress.known, progress.new
        closed = self.closed(puzzle)
        under_clues = {pair for clue in puzzle.clues for pair in combinations(clue.cells, 2)}
        unjoined = tuple(known.get(side, 1) for side in grid.edges)
        for region in self.regions(puzzle, unjoined):
            sides = sorted({s for cell in region for s in grid.edges_at[cell] if s not in closed})
            joins = [side for side in sides if known.get(side) == 0]
            if all(side in known for side in sides):
                steps = [new[side] for side in sides if side in new]
                if self.shades_finished and not steps:
                    yield Fill(cells=region, colour=_FINISHED, answer=True)
            else:
                steps = [new[side] for side in joins if side in new]
                tied = (side for side in joins if side not in under_clues)
                yield from (_tie(side, BLACK if side in new else GREY) for side in tied)
            if steps and progress.fine:
                corner = min(region, key=lambda cell: (cell[0], -cell[1]))
                yield replace(progress, new={corner: max(steps)}).tag(corner)
        yield from Division.draw(self, puzzle, progress.values(grid.edges))

    def legend(self, progress: Progress) -> Iterable[Message]:
        legend = _LEGEND if self.shades_finished else _TIES
        return [legend(region=word(self.region)), *[_STEPS] * progress.fine]

    def differing(self, puzzle: Puzzle, first: Solution, second: Solution) -> Cells:
        sides = compress(puzzle.grid.edges, map(xor, first, second))
        return tuple(sorted({cell for side in sides for cell in side}))


class PictureDivision(Division):
    """The regions round black dots are shaded, and make a picture."""

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        black = {clue.cells[0] for clue in puzzle.clues if clue.value == "black"}
        cells = (c for own in self.regions(puzzle, solution) if black & {*own} for c in own)
        return [*(Fill(cells=(c,), answer=True) for c in cells), *super().draw(puzzle, solution)]


@dataclass(frozen=True)
class SizedDivision(Division):
    """Regions that are written as their sizes, which is enough where equal ones never meet."""

    name = "sized division"

    def __post_init__(self) -> None:
        vars(self).update(code_reading="Give the numbers in order, left to right or downward.")

    def labels(self, puzzle: Puzzle, solution: Solution) -> Solution:
        size = {cell: len(region) for region in self.regions(puzzle, solution) for cell in region}
        return tuple(size.get(cell, 0) for cell in puzzle.grid.cells)

    def sized(self, puzzle: Puzzle, sizes: Mapping[Cell, Value]) -> Solution:
        """The reverse of `labels`. Raises InputError."""
        solution = tuple(int(sizes.get(a) != sizes.get(b)) for a, b in puzzle.grid.edges)
        for cell, size in zip(puzzle.grid.cells, self.labels(puzzle, solution), strict=True):
            if sizes.get(cell) != size:
                raise InputError(
                    f"the solution has {sizes.get(cell)} at {cell_name(cell)}, "
                    f"in a region whose size is {size}"
                )
        return solution

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        sizes = dict(zip(puzzle.grid.cells, self.labels(puzzle, solution), strict=True))
        return [*super().draw(puzzle, solution), *_written(puzzle, sizes)]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        """Solvers write the numbers, or draw the borders, or both."""
        sizes = {cell: value for cell, (value, _) in numbers_in(marks).items()}
        sizes |= {c.cells[0]: c.value for c in puzzle.of_kind(NUMBERS.name) if c.value}
        with suppress(InputError):
            return self.sized(puzzle, sizes) if marks else None
        return super().find(marks, puzzle)

    def to_text_like(self, puzzle: Puzzle, solution: Solution, other: Solution) -> list[str]:
        return self.to_text(puzzle, solution)

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        """Letters may label the regions instead."""
        tokens = tokens_of(puzzle.grid, lines)
        if not any(map(NUMBER.fullmatch, tokens)):
            return super().from_text(puzzle, lines)
        sizes = Digits().from_text(puzzle, lines)
        return self.sized(puzzle, dict(zip(puzzle.grid.cells, sizes, strict=True)))

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        return code_text(line_of(puzzle.grid, self.labels(puzzle, solution), code))

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        """A cell shows its number once it is tied to a given one, or its region is finished."""
        yield from super().draw_progress(puzzle, progress)
        grid, known, sizes = puzzle.grid, progress.known, dict[Cell, int]()
        given = {clue.cells[0]: clue.number for clue in puzzle.of_kind(NUMBERS.name)}
        for region in self.regions(puzzle, tuple(known.get(side, 1) for side in grid.edges)):
            finished = all(side in known for cell in region for side in grid.edges_at[cell])
            if size := next(filter(None, map(given.get, region)), len(region) * finished):
                sizes |= dict.fromkeys(region, size)
        yield from (replace(text, size=0.5) for text in _written(puzzle, sizes))


def _written(puzzle: Puzzle, sizes: Mapping[Cell, int]) -> list[Text]:
    given = {clue.cells[0] for clue in puzzle.of_kind(NUMBERS.name)}
    texts = (number_text(cell, size) for cell, size in sizes.items() if cell not in given)
    return [replace(text, colour=DARK, answer=True) for text in texts]


def _tie(side: Edge, colour: Colour) -> Mark:
    (x, y), ((top, left), (bottom, right)) = middle(side), side
    dx, dy = 0.2 * (right - left), 0.2 * (bottom - top)
    return stroke(((x - dx, y - dy), (x + dx, y + dy)), Pen(colour, Weight.MEDIUM))
