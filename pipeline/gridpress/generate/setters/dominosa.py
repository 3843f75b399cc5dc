"""Dominosa: a shuffled set is laid at random, and then a domino or two is moved at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations_with_replacement

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.pips import PIPS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, borders
from gridpress.model.puzzle import Puzzle
from gridpress.rules.regions.domino_set import check_size

TURNS = 12  # tries at turning two dominoes, for each cell


class ShuffledSet(Setter):
    kinds = (PIPS,)
    removable = False
    no_mask = "every cell has a number"
    fresh_starts, variations = 12, 300
    opens_plainly = True

    def check(self) -> None:
        if check_size(len(self.spec.grid.cells)) < 3 or self.spec.grid.rows < 2:
            raise InputError("dominoes need a grid of at least 3x4 cells to make a puzzle")
        if self.symmetry != "none":
            raise InputError("every cell has a number, so there is no symmetry to choose")

    @cached_property
    def _tiling(self) -> dict[Cell, Cell]:
        """Each cell's partner. Fresh drafts share it, and differ in their numbers."""
        grid = self.spec.grid
        lines = grid.col_cells if grid.cols % 2 else grid.row_cells
        partner = {cell: line[at ^ 1] for line in lines for at, cell in enumerate(line)}
        for cell in self.random.choices(grid.cells, k=TURNS * len(grid.cells)):
            self._turn(cell, partner)
        return partner

    def draft(self, puzzle: Puzzle) -> Draft:
        grid, partner = self.spec.grid, self._tiling
        pairs = [*combinations_with_replacement(range(check_size(len(grid.cells))), 2)]
        self.random.shuffle(pairs)
        places = (each for each in partner.items() if each[0] < each[1])
        number = {
            cell: value
            for place, pair in zip(places, pairs, strict=True)
            for cell, value in zip(place, self.random.sample(pair, 2), strict=True)
        }
        return self._laid(puzzle, partner, number)

    def _either_way(self, partner: dict[Cell, Cell], number: dict[Cell, int]) -> list[Cell]:
        """Where two dominoes could be turned and stay the same: the commonest second solution."""
        return [
            cell
            for cell, mate in partner.items()
            for other in self.spec.grid.neighbours[mate]
            if number[other] == number[cell] and other != cell
            if partner[other] != mate and partner[other] in self.spec.grid.neighbours[cell]
        ]

    def _turn(self, cell: Cell, partner: dict[Cell, Cell]) -> None:
        """Two dominoes that make a square are laid the other way."""
        mate, other = partner[cell], self.random.choice(self.spec.grid.neighbours[cell])
        if other != mate and (last := partner[other]) in self.spec.grid.neighbours[mate]:
            partner |= {cell: other, other: cell, mate: last, last: mate}

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft:
        joins = [side for side in self.spec.grid.edges if not draft.answer[side]]
        partner = dict(joins) | {b: a for a, b in joins}
        number = {clue.cells[0]: clue.number or 0 for clue in draft.puzzle.clues}
        number = self._swapped(partner, number, self.random.choice(near))
        return self._laid(draft.puzzle, partner, number)

    def _swapped(
        self, partner: dict[Cell, Cell], number: dict[Cell, int], cell: Cell
    ) -> dict[Cell, int]:
        """Swaps the cell's domino with another, or with itself the other way round."""
        other = self.random.choice((partner[cell], *self.random.sample(self.spec.grid.cells, 2)))
        moves = {cell: other, partner[cell]: partner[other]}
        moves |= {b: a for a, b in moves.items()}
        return number | {a: number[b] for a, b in moves.items()}

    def _laid(self, puzzle: Puzzle, partner: dict[Cell, Cell], number: dict[Cell, int]) -> Draft:
        """Dominoes that could lie either way are moved first."""
        for _ in range(len(number)):
            if not (doubtful := self._either_way(partner, number)):
                break
            number = self._swapped(partner, number, self.random.choice(doubtful))
        clues = tuple(Clue(PIPS.name, (cell,), value) for cell, value in number.items())
        walls = borders(self.spec.grid, partner.items())
        return Draft.of(replace(puzzle, clues=clues), dict.fromkeys(walls, 1))


SETTERS = (ShuffledSet,)
