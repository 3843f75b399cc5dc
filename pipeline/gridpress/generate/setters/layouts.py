"""A sudoku's layout and letters: a jigsaw's regions, and a wordoku's hidden word."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil, sqrt
from random import Random

from gridpress.generate.answers import any_answer
from gridpress.generate.judging import doubtful_cells
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft, Spec
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS, boxes
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.letters import is_run
from gridpress.model.puzzle import Code, Puzzle
from gridpress.puzzles.layouts import JIGSAW, WINDOKU
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search
from gridpress.solve.solvers import Minicard

SWAPS = 40  # tried for each cell of a jigsaw
LAYINGS = 30  # of a jigsaw's regions, in one attempt
CONFLICTS = 2000  # spent on finding out whether they can be filled at all
LARGEST_JIGSAW = 12


class LayoutSetter(Setter):
    removable = False
    obvious_stars = 0  # it adds no clue that could make a puzzle harder
    most_stars = 4

    def check(self) -> None:
        spec = self.spec
        if spec.layout == JIGSAW and spec.grid.rows > LARGEST_JIGSAW:
            raise InputError(f"a generated jigsaw has at most {LARGEST_JIGSAW} cells a side")
        if spec.rules and spec.layout not in (JIGSAW, WINDOKU):
            raise InputError("overlapping grids cannot be generated with variant rules")

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        """Some regions cannot be filled, and to prove it may take hours. Those are passed over."""
        for _ in range(LAYINGS if self.spec.layout == JIGSAW else 0):
            regions = [Clue(REGIONS.name, cells) for cells in jigsaw(puzzle.grid, self.random)]
            problem = Problem.of(replace(puzzle, clues=tuple(regions)), self.clock)
            Search(problem, self.clock, solver := Minicard())
            if regions and solver.within([], CONFLICTS):
                return regions
        return ()

    def accepts(self, draft: Draft) -> bool:
        """A jigsaw has its regions, and a Windoku needs its windows."""
        if self.spec.layout == WINDOKU:
            plain = draft.with_clues(clue for clue in draft.puzzle.clues if not clue.rules)
            return bool(doubtful_cells(plain, self.clock))
        return self.spec.layout != JIGSAW or bool(draft.puzzle.of_kind(REGIONS.name))


def jigsaw(grid: Grid, random: Random) -> list[Cells]:
    """Compact regions that look the same upside down. None if too many stayed rectangles."""
    side = grid.rows
    regions = [set(cells) for cells in boxes(side) or grid.row_cells]
    longest = 2 * ceil(2 * sqrt(side)) + (4 if side > 6 else 2)  # the least outline, and some

    def excess(region: set[Cell]) -> int:
        shared = sum(other in region for cell in region for other in grid.neighbours[cell])
        return max(0, 4 * side - shared - longest)

    for _ in range(SWAPS * side * side):
        first, beside = random.sample(random.choice(grid.edges), 2)
        own, other = (next(r for r in regions if cell in r) for cell in (first, beside))
        if own is other:
            continue
        second = random.choice([c for c in sorted(other) if own.intersection(grid.neighbours[c])])
        pairs = [(first, second), (_opposite(first, grid), _opposite(second, grid))]
        swap = {a: b for pair in pairs for a, b in (pair, pair[::-1])}
        if any(swap[swap[cell]] != cell for cell in swap):
            continue
        old = [region for region in regions if not region.isdisjoint(swap)]
        new = [{swap.get(cell, cell) for cell in region} for region in old]
        whole = all(len(next(grid.areas(region))) == side for region in new)
        if whole and sum(map(excess, new)) <= sum(map(excess, old)):
            regions = [region for region in regions if region not in old] + new
    plain = sum(len({r for r, _ in each}) * len({c for _, c in each}) == side for each in regions)
    handsome = plain <= (1 if side > 4 else 2) and not any(map(excess, regions))
    return sorted(tuple(sorted(region)) for region in regions) if handsome else []


def _opposite(cell: Cell, grid: Grid) -> Cell:
    return next((other for other in orbit(cell, grid, "half-turn") if other != cell), cell)


class HiddenWord(Setter):
    """The puzzle's own letters are in alphabetical order, or every link would give the word."""

    removable = False
    obvious_stars = 0
    rank = 3  # it draws the answer

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        super().__init__(spec, random, clock)
        self.word = "" if is_run(spec.letters) else spec.letters
        self.line: Cells = ()

    def draft(self, puzzle: Puzzle) -> Draft | None:
        if not self.word or not (solution := any_answer(puzzle, self.random, self.clock)):
            return None
        grid, overlap = Grid.of(len(self.word), len(self.word)), puzzle.overlap
        across = self.random.random() < 0.5
        line = self.random.choice(grid.row_cells if across else grid.col_cells)
        self.line = overlap.placed(line, self.random.choice(overlap.corners)) if overlap else line
        answer = Draft(puzzle, solution).answer
        each = zip(self.line, self.word, strict=True)
        renamed = {answer[cell]: puzzle.letters.index(letter) + 1 for cell, letter in each}
        place = Code("row", self.line[0][0]) if across else Code("column", self.line[0][1])
        about = replace(puzzle.about, notes=f"The word {self.word} is hidden in {place}.")
        return Draft(replace(puzzle, about=about), tuple(renamed.get(d, 0) for d in solution))

    def accepts(self, draft: Draft) -> bool:
        """The givens do not give the word away."""
        given = sum(clue.cells[0] in self.line for clue in draft.puzzle.of_kind(GIVENS.name))
        return 2 * given <= len(self.line)
