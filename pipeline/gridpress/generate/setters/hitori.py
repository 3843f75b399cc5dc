"""Hitori: a Latin square whose shaded cells are overwritten with repeats."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations
from math import inf
from random import Random

from gridpress.generate.setter import Setter
from gridpress.generate.setters.dynasty import as_solution, filled, reshaded, shaded_in
from gridpress.generate.spec import MIDDLING, Draft
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution

ODDS = {1: (5, 2.5, 1), 2: (5, 1.2, 1), 3: (6, 0.15, 0.5), 4: (9, 0.1, 0.3), 5: (9, 0.1, 0.03)}
"""By stars: a length of circuit, then a number's odds for each link short of it and each twin."""
REVISED_FROM = 4  # stars, from which every repeat is chosen a second time
REDRAWN = 0.35  # of the repeats, where it misses from below: just one would seldom change the grade
EASINGS = 8  # redrawings for each row and column, to rid a first puzzle of long connections

Fact = tuple[Cell, bool]  # a cell, and whether it is shaded
Twins = dict[Cell, list[Cell]]  # for each cell, the others in its lines that have its number


@cache
def in_line(grid: Grid) -> dict[Cell, list[Cell]]:
    """The other cells of each cell's row and column."""
    return {
        cell: [each for each in grid.row_cells[cell[0]] + grid.col_cells[cell[1]] if each != cell]
        for cell in grid.cells
    }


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
    """Those of fewer than `limit` links that a number in one empty cell would close.

    One of two twins is shaded. Whatever follows from both is certain, and the two chains that lead
    to it make a circuit with the twins: a sandwich has three links. It is cheaper than grading.
    """

    def __init__(self, cell: Cell, twins: Twins, grid: Grid, limit: int) -> None:
        self.twins, self.limit = twins, limit
        self.excluded = _excluded(grid)
        self.own = self._consequences(cell)

    def shortest(self, twins: Sequence[Cell]) -> int:
        """For the number that these cells in its lines hold. The limit, if there is none."""
        chains = [self._consequences(twin) for twin in twins]
        lengths = [1 + chain[f] + self.own[f] for chain in chains for f in chain if f in self.own]
        # Two twins that cannot both be shaded leave the cell itself to be.
        lengths += [
            2 + links + other[cell, not shaded]
            for one, other in combinations(chains, 2)
            for (cell, shaded), links in one.items()
            if (cell, not shaded) in other
        ]
        return min([self.limit, *lengths])

    def _consequences(self, shaded: Cell) -> dict[Fact, int]:
        links, queue = {(shaded, True): 0}, [(shaded, True)]
        for fact in queue:
            cell, is_shaded = fact
            if links[fact] >= self.limit - 3:
                break
            for other in self.excluded[cell] if is_shaded else self.twins.get(cell, ()):
                if (other, not is_shaded) not in links:
                    links[other, not is_shaded] = links[fact] + 1
                    queue.append((other, not is_shaded))
        return links


def latin_rectangle(grid: Grid, random: Random) -> dict[Cell, int]:
    """Each row is a random matching of columns to the numbers they lack; one always exists."""
    size = max(grid.rows, grid.cols)
    lacking = [random.sample(range(1, size + 1), size) for _ in range(size)]

    def place(col: int, column_of: dict[int, int], tried: set[int]) -> bool:
        for number in random.sample(lacking[col], len(lacking[col])):
            if number not in tried:
                tried.add(number)
                if number not in column_of or place(column_of[number], column_of, tried):
                    column_of[number] = col
                    return True
        return False

    numbers = {}
    for row in range(grid.rows):
        column_of: dict[int, int] = {}
        for col in range(size):
            place(col, column_of, set())
        for number, col in column_of.items():
            lacking[col].remove(number)
            numbers[row, col] = number
    return {cell: numbers[cell] for cell in grid.cells}


def _gates(shaded: set[Cell], grid: Grid) -> list[Cell]:
    """The cells that stay unshaded only to keep the rest connected."""
    return [cell for cell in grid.cells if shaded.isdisjoint((cell, *grid.neighbours[cell]))]


class Repeats(Setter):
    """No further cell can be shaded, or it would make a second solution."""

    kinds = (NUMBERS,)
    removable = False
    fresh_starts, opens_plainly = 16, True
    no_mask = "every cell has a number"

    def answer(self, puzzle: Puzzle) -> Solution | None:
        if len(puzzle.grid.cells) < 2:
            return None
        grid, shaded = puzzle.grid, filled(puzzle.grid, self.random, self.clock)
        for _ in range(EASINGS * (grid.rows + grid.cols) if self.spec.difficulty == 1 else 0):
            if not (gates := _gates(shaded, grid)):
                break
            other = reshaded(shaded, self.random.choice(gates), grid, self.random, self.clock)
            shaded = min(other, shaded, key=lambda each: len(_gates(each, grid)))
        return as_solution(shaded, grid)

    @cached_property
    def latin(self) -> dict[Cell, int]:
        return latin_rectangle(self.spec.grid, self.random)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return self._clues(shaded_in(draft), {}, self.spec.difficulty or 2)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """A shaded cell gets another number. Where none is to blame, the shading changes."""
        grid, shaded = self.spec.grid, shaded_in(draft)
        repeats = {c.cells[0]: c.number or 0 for c in draft.puzzle.clues if c.cells[0] in shaded}
        stars = self.spec.difficulty or 2
        if len(near) == len(grid.cells) and stars == MIDDLING:
            repeats = {c: n for c, n in repeats.items() if self.random.random() > REDRAWN}
        elif blamed := [cell for cell in near if cell in shaded]:
            del repeats[self.random.choice(blamed)]
            stars -= stars == MIDDLING  # a plainer repeat helps the solving on
        else:
            shaded = reshaded(shaded, self.random.choice(near), grid, self.random, self.clock)
        varied = Draft(draft.puzzle, as_solution(shaded, grid))
        return varied.with_clues(self._clues(shaded, repeats, stars))

    def _clues(self, shaded: set[Cell], repeats: Mapping[Cell, int], stars: int) -> list[Clue]:
        """Each shaded cell keeps its number from `repeats` if that has an unshaded twin."""
        grid = self.spec.grid
        numbers = {cell: number for cell, number in self.latin.items() if cell not in shaded}
        choices = {
            cell: [numbers[each] for each in in_line(grid)[cell] if each not in shaded]
            for cell in self.random.sample(sorted(shaded), len(shaded))
        }
        twins: Twins = {}  # a Latin square has none

        def write(cell: Cell, number: int) -> None:
            numbers[cell] = number
            twins[cell] = [each for each in in_line(grid)[cell] if numbers.get(each) == number]
            for twin in twins[cell]:
                twins.setdefault(twin, []).append(cell)

        for cell, number in repeats.items():
            if number in choices.get(cell, ()):
                write(cell, number)
        for cell, own in choices.items():
            if cell not in numbers:
                write(cell, self._repeat(cell, own, numbers, twins, stars))
        # The first were chosen on an emptier grid.
        for cell in choices if not repeats and stars >= REVISED_FROM else ():
            for twin in twins.pop(cell):
                twins[twin].remove(cell)
            write(cell, self._repeat(cell, choices[cell], numbers, twins, stars))
        return [Clue(NUMBERS.name, (cell,), number) for cell, number in numbers.items()]

    def _repeat(
        self, cell: Cell, choices: list[int], numbers: Mapping[Cell, int], twins: Twins, stars: int
    ) -> int:
        limit, short, extra = ODDS[stars]
        circuits = Circuits(cell, twins, self.spec.grid, limit)
        holding: defaultdict[int | None, list[Cell]] = defaultdict(list)
        for each in in_line(self.spec.grid)[cell]:
            holding[numbers.get(each)].append(each)
        # A race: each number's wait is divided by its odds. Circuits are sought only for those
        # that could still win.
        waits = [(self.random.expovariate(extra ** len(holding[n])), n) for n in choices]
        best_odds, winner = max(short, 1) ** limit, (inf, 0)
        for wait, number in sorted(waits):
            if wait / best_odds >= winner[0]:
                break
            odds = short ** (limit - circuits.shortest(holding[number]))
            winner = min(winner, (wait / odds, number))
        return winner[1]


SETTERS = (Repeats,)
