"""Numberlink: paths that fill the grid trade their ends until they are few and long.

None runs beside itself, as a short cut would be a second solution. The rest is left to the proof.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import exp

from gridpress.generate.judging import doubtful_cells
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, edge, links_of
from gridpress.model.puzzle import Puzzle

PAIRS = {1: 1.25, 2: 1.2, None: 1.1, 3: 1.17, 4: 0.9, 5: 0.9}  # for each cell of a side
TRADES = 400  # at most, for each cell
COST = {1: 9.0, 2: 6.0, 3: 2.0, 4: 1.0, 5: 0.4}  # of a path so short

Path = list[Cell]


class TradedEnds(Setter):
    kinds = (NUMBERS,)
    removable = False
    no_mask = "its numbers are the ends of paths that are drawn first"
    variations = 0  # a fresh draft costs less than a grading

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 4:
            raise InputError("paths need a grid of at least 4x4 cells to make a puzzle")
        if self.symmetry != "none":
            raise InputError("the ends of the paths cannot be set in a pattern; leave out symmetry")

    def draft(self, puzzle: Puzzle) -> Draft | None:
        cells = puzzle.grid.cells
        owner = {cell: [cell] for cell in cells}
        size = len(cells) ** 0.5 * max(1, len(cells) / 80) ** 0.35
        wanted = round(size * PAIRS[self.spec.difficulty])
        for turn in range(TRADES):
            count = len(_paths(owner))
            if turn > TRADES // 8 and count <= wanted and (made := self._drafted(puzzle, owner)):
                return made
            for cell in self.random.choices(cells, k=len(cells)):
                count -= self._trade(owner, cell, count > wanted)
        return self._drafted(puzzle, owner)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        links = links_of(step for step in self.spec.grid.edges if draft.answer[step])
        owner: dict[Cell, Path] = {}
        for start in (clue.cells[0] for clue in draft.puzzle.clues):
            path = [start]
            while onward := [cell for cell in links[path[-1]] if cell not in path[-2:]]:
                path += onward
            owner |= dict.fromkeys(path, path)
        for _ in range(TRADES):
            for cell in self.random.choices(near, k=6):
                self._trade(owner, cell, False)
            if (made := self._drafted(draft.puzzle, owner)) and made.solution != draft.solution:
                return made
        return None

    def accepts(self, draft: Draft) -> bool:
        """Even a puzzle that asks for every cell must not depend on that."""
        bare = replace(draft, puzzle=replace(draft.puzzle, rules=()))
        return not draft.puzzle.rules or not doubtful_cells(bare, self.clock)

    def _trade(self, owner: dict[Cell, Path], cell: Cell, merging: bool) -> bool:
        """An end of the cell's path may take over part of a neighbour. True if it took it all."""
        beside, random = self.spec.grid.neighbours, self.random
        mine = owner[cell][:: random.choice((1, -1))]
        met = random.choice(beside[mine[-1]])
        if owner[met] is owner[cell]:
            return False
        theirs = owner[met][:: random.choice((1, -1))]
        cut = theirs.index(met)
        rest, taken = theirs[:cut], theirs[cut:]
        if not (rest or merging):
            return False
        if sum(owner[other] is owner[cell] for each in taken for other in beside[each]) > 1:
            return False
        longer = mine + taken
        gain = _cost(mine) + _cost(theirs) - _cost(longer) - _cost(rest)
        if gain < 0 and random.random() > exp(gain):
            return False
        owner |= dict.fromkeys(longer, longer) | dict.fromkeys(rest, rest)
        return not rest

    def _drafted(self, puzzle: Puzzle, owner: dict[Cell, Path]) -> Draft | None:
        paths = sorted(_paths(owner), key=lambda path: min(path[0], path[-1]))
        if min(map(len, paths)) < 3:
            return None
        ends = [(path[end], n) for n, path in enumerate(paths, 1) for end in (0, -1)]
        clues = tuple(Clue(NUMBERS.name, (cell,), number) for cell, number in ends)
        steps = {edge(a, b): 1 for path in paths for a, b in pairwise(path)}
        return Draft.of(replace(puzzle, clues=clues), dict(steps.items()))


def _paths(owner: dict[Cell, Path]) -> list[Path]:
    return [path for cell, path in owner.items() if path[0] == cell]


def _cost(path: Path) -> float:
    return COST.get(len(path), 0)


SETTERS = (TradedEnds,)
