"""Layers that are paths with two ends: drawn as lines, or counted out cell by cell."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.cells import Digits, code_text, line_of
from gridpress.kinds.layers.loops import LoopThroughCells
from gridpress.model.grid import Cell, areas, edge, links_of
from gridpress.model.layer import Change, Term, Terms
from gridpress.model.message import Message, say
from gridpress.model.progress import Progress
from gridpress.model.puzzle import Code, Puzzle, Solution
from gridpress.model.sheet import Line, Mark, Text

PATH_MARKS = Message(
    "walk-paths", "A cross marks where no path can go. New marks are black, and earlier ones grey."
)


class Paths(LoopThroughCells):
    """Lines through the centres of cells, which end at numbers."""

    name = key = "paths"
    code_reading = "For each cell in order, give the number of its path, or 0 if it has none."
    terms = Terms(Term("on a path", "on a path", "line"), Term("unused", "unused", "unused step"))

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        drawn = {
            edge(*((round(y - 0.5), round(x - 0.5)) for x, y in pair))
            for mark in marks
            if isinstance(mark, Line) and mark.role is self.role
            for pair in pairwise(mark.points)
        }
        solution = tuple(int(step in drawn) for step in self.spots(puzzle))
        ends = {cell for cell, n in Counter(c for step in drawn for c in step).items() if n != 2}
        whole = ends == {clue.cells[0] for clue in puzzle.of_kind(NUMBERS.name)}
        return solution if whole and 0 < sum(solution) == len(drawn) else None

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        links = links_of(self.steps(puzzle.grid, solution))
        numbers = {clue.cells[0]: clue.number or 0 for clue in puzzle.of_kind(NUMBERS.name)}
        for path in areas(links, links.__getitem__):
            numbers |= dict.fromkeys(path, max(numbers.get(cell, 0) for cell in path))
        labels = tuple(numbers.get(cell, 0) for cell in puzzle.grid.cells)
        return code_text(line_of(puzzle.grid, labels, code))

    def legend(self, progress: Progress) -> Iterable[Message]:
        return (PATH_MARKS,)

    def facts(
        self, changes: Sequence[Change], puzzle: Puzzle, near: Sequence[Cell]
    ) -> list[Message]:
        taken, avoided = ([spot for spot, left, _ in changes if left == (on,)] for on in (1, 0))
        on = say("paths.takes", "a line runs along {steps}")
        off = say("paths.avoids", "{steps} {n|is|are} unused", n=len(avoided))
        return [on(steps=self.stretches(taken, puzzle, near))] * bool(taken) + [
            off(steps=self.names(avoided, puzzle))
        ] * bool(avoided)


class CellCount(Digits):
    """The numbers from 1 to the count of cells. They are too many for pencil marks."""

    pencilled = False
    code_reading = "Give the numbers in order, left to right or downward."

    def values(self, puzzle: Puzzle) -> range:
        return range(1, max(1, len(puzzle.grid.cells) - len(puzzle.closed)) + 1)

    def value_key(self, value: int, puzzle: Puzzle) -> int:
        return value

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        texts = (mark for mark in super().draw(puzzle, solution) if isinstance(mark, Text))
        return [replace(text, size=min(text.size, 0.56)) for text in texts]

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        return super().draw_progress(puzzle, replace(progress, pencil={}, struck={}))

    def legend(self, progress: Progress) -> Iterable[Message]:
        return super().legend(replace(progress, pencil={}))

    def facts(
        self, changes: Sequence[Change], puzzle: Puzzle, near: Sequence[Cell]
    ) -> list[Message]:
        return super().facts(changes, puzzle, near)[::-1]  # counting upward


PATHS = Paths()
