"""Smullyanic Dynasty: true counts for the knights, and near misses for the knaves."""

from collections.abc import Iterable, Sequence

from gridpress.generate.setters.dynasty import Dynasty, as_solution, reshaded, shaded_in
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell

MOST_FOR_A_KNIGHT = {3: 1, 5: 2, 8: 4}  # by the number of cells that touch it
BLATANCY = {1: 25.0, 2: 2.0, 3: 0.2, 4: 0.05, 5: 0.01}  # by stars, the odds of a telltale lie


class Liars(Dynasty):
    share = 1

    def propose(self, draft: Draft) -> Iterable[Clue]:
        knaves = shaded_in(draft)
        return [self._said(cell, knaves) for cell in self.spec.grid.cells]

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        grid, before = self.spec.grid, shaded_in(draft)
        centre = self.random.choice(near)
        knaves = reshaded(before, centre, grid, self.random, self.clock)
        moved = {centre, *(knaves ^ before)}
        retold = moved.union(*(grid.touching[cell] for cell in moved))
        return Draft(draft.puzzle, as_solution(knaves, grid)).with_clues(
            self._said(clue.cells[0], knaves) if clue.cells[0] in retold else clue
            for clue in draft.puzzle.clues
        )

    def _said(self, cell: Cell, knaves: set[Cell]) -> Clue:
        around = self.spec.grid.touching[cell]
        truth = len(knaves.intersection((cell, *around)))
        if cell not in knaves:
            return Clue(NUMBERS.name, (cell,), truth)
        most = MOST_FOR_A_KNIGHT.get(len(around), 2)
        lies = [lie for lie in range(max(most + 1, truth) + 1) if 0 < abs(lie - truth) <= 2]
        # A 0 clears the cells beside it, and a number that no knight could say betrays a knave.
        blatant = BLATANCY[self.spec.difficulty or 3]
        if self.spec.every_clue:
            blatant = min(blatant, 1)  # so many numbers are help enough
        odds = [(1 if 0 < lie <= most else blatant) / (lie - truth) ** 2 for lie in lies]
        return Clue(NUMBERS.name, (cell,), self.random.choices(lies, odds)[0])


SETTERS = (Liars,)
