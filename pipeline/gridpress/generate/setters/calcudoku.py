"""Calcudoku: cages cut from a Latin square, and cut again where the puzzle is at fault."""

from collections.abc import Iterable, Sequence

from gridpress.generate.answers import any_answer
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.targets import (
    DIVIDE,
    MINUS,
    PLUS,
    TARGET_CAGES,
    TARGETS,
    TIMES,
    Target,
)
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.latin.arithmetic import result

SIZES = {1: (2, 2, 2, 2, 2, 3), 2: (2, 2, 2, 3), 3: (2, 2, 2, 3, 3, 4), 4: (2, 2, 3, 3, 4)}
"""The sizes that cages aim at, by stars."""
SINGLES = {1: 0.14, 2: 0.08}  # the share of cells that may be cages of their own, by stars
PAIRS = {PLUS: 2, MINUS: 3, TIMES: 2, DIVIDE: 6}  # division seldom fits, so it is preferred
LARGEST = 4
MOST_PRODUCT = 999


class TargetSetter(Setter):
    kinds = (TARGET_CAGES, TARGETS)
    removable = False
    rank = 2
    most_stars = 4
    fresh_starts = 8

    @property
    def stars(self) -> int:
        return min(self.spec.difficulty or 3, 4)

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return any_answer(puzzle, self.random, self.clock)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return self._caged(self.spec.grid.cells, draft, self._most_singles)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        cell = self.random.choice(near)
        around = {cell, *self.random.sample(self.spec.grid.neighbours[cell], 2)}
        cages = [cage.cells for cage in draft.puzzle.of_kind(TARGET_CAGES.name)]
        cages = cages or [self.spec.grid.cells]
        cells = [cell for cage in cages if around.intersection(cage) for cell in cage]
        singles = sum(len(cage) == 1 and cage[0] not in around for cage in cages)
        kept = [c for c in draft.puzzle.clues if not (self.owns(c) and c.cells[0] in cells)]
        return draft.with_clues([*kept, *self._caged(cells, draft, self._most_singles - singles)])

    @property
    def _most_singles(self) -> int:
        return max(1, round(SINGLES.get(self.stars, 0.03) * len(self.spec.grid.cells)))

    def _caged(self, cells: Sequence[Cell], draft: Draft, singles: int) -> Iterable[Clue]:
        for cage in self._cut(cells, singles):
            yield Clue(TARGET_CAGES.name, tuple(cage))
            yield Clue(TARGETS.name, (cage[0],), self._target([draft.answer[c] for c in cage]))

    def _cut(self, cells: Sequence[Cell], singles: int) -> list[list[Cell]]:
        """Starts where there is least room, so that few cells are left over."""
        beside = self.spec.grid.neighbours
        free = dict.fromkeys(self.random.sample(cells, len(cells)))
        cages: list[list[Cell]] = []
        while free:
            first = min(free, key=lambda cell: sum(other in free for other in beside[cell]))
            cage = [first]
            del free[first]
            alone = singles > 0 and self.random.random() < 2 * SINGLES.get(self.stars, 0)
            for _ in range(0 if alone else self.random.choice(SIZES[self.stars]) - 1):
                if more := [other for cell in cage for other in beside[cell] if other in free]:
                    cage.append(self.random.choice(more))
                    del free[cage[-1]]
            hosts = [c for c in cages if len(c) < LARGEST and {*c} & {*beside[first]}]
            if not cage[1:] and singles <= 0 and hosts:
                min(hosts, key=len).append(first)
            else:
                singles -= not cage[1:]
                cages.append(cage)
        return cages

    def _target(self, digits: list[int]) -> Target:
        """Like most publishers, it subtracts and divides only in cages of two cells."""
        weights = PAIRS if len(digits) == 2 else {PLUS: 1, TIMES: 1}
        made = ((operation, result(operation, digits)) for operation in weights)
        targets = [Target(n, operation) for operation, n in made if n and n <= MOST_PRODUCT]
        return self.random.choices(targets, [weights[each.operation] for each in targets])[0]


SETTERS = (TargetSetter,)
