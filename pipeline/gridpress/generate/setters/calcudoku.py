"""Calcudoku: cages cut from a Latin square, and cut again where the puzzle is at fault."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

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
    target_of,
)
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.latin.arithmetic import cages_of, result

SIZES = {1: (2, 2, 2, 2, 2, 3), 2: (2, 2, 2, 3), 3: (2, 2, 2, 3, 3, 4), 4: (2, 2, 3, 3, 4)}
"""The sizes that cages aim at, by stars."""
SINGLES = {1: 0.14, 2: 0.08}  # the share of cells that may be cages of their own, by stars
PAIRS = {PLUS: 2, MINUS: 3, TIMES: 2, DIVIDE: 6}  # division seldom fits, so it is preferred
LARGEST = 4
MOST_PRODUCT = 999

Cages = dict[Cells, Target]
Digits = dict[Cell, int]


class TargetSetter(Setter):
    kinds = (TARGET_CAGES, TARGETS)
    removable = False
    rank = 2
    most_stars = 4
    fresh_starts = 8
    _answer: Solution | None = None

    @property
    def stars(self) -> int:
        return min(self.spec.difficulty or 3, 4)

    def answer(self, puzzle: Puzzle) -> Solution | None:
        """Fresh drafts share one, unless a variant rule's clues may have changed."""
        if self._answer is None or self.spec.rules:
            self._answer = any_answer(puzzle, self.random, self.clock)
        return self._answer

    def propose(self, draft: Draft) -> Iterable[Clue]:
        """Most second solutions only exchange digits between two lines. Those are mended here."""
        cages = self._caged(self.spec.grid.cells, draft, self._most_singles)
        exchanges = [*_exchanges(draft)]
        for _ in self.spec.grid.cells:
            if not (rival := next(_allowed(exchanges, cages, draft), None)):
                break
            cages = self._recut(cages, self.random.choice([*rival]), draft)
        return _clues(cages)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        cages = {cage: target_of(clue) for clue, cage in cages_of(draft.puzzle)}
        cages = self._recut(cages, self.random.choice(near), draft)
        kept = [clue for clue in draft.puzzle.clues if not self.owns(clue)]
        return draft.with_clues([*kept, *_clues(cages)])

    def _recut(self, cages: Cages, cell: Cell, draft: Draft) -> Cages:
        around = {cell, *self.random.sample(self.spec.grid.neighbours[cell], 2)}
        kept = {cage: target for cage, target in cages.items() if around.isdisjoint(cage)}
        cells = sorted(set(self.spec.grid.cells).difference(*kept))
        singles = sum(len(cage) == 1 for cage in kept)
        return kept | self._caged(cells, draft, self._most_singles - singles)

    @property
    def _most_singles(self) -> int:
        return max(1, round(SINGLES.get(self.stars, 0.03) * len(self.spec.grid.cells)))

    def _caged(self, cells: Sequence[Cell], draft: Draft, singles: int) -> Cages:
        cut = (tuple(sorted(cage)) for cage in self._cut(cells, singles))
        return {cage: self._target([draft.answer[cell] for cell in cage]) for cage in cut}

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


def _clues(cages: Cages) -> Iterator[Clue]:
    for cage, target in cages.items():
        yield Clue(TARGET_CAGES.name, cage)
        yield Clue(TARGETS.name, cage[:1], target)


def _exchanges(draft: Draft) -> Iterator[Digits]:
    """The new digits of some cells of two lines, which change places and leave a Latin square."""
    grid, answer = draft.puzzle.grid, draft.answer
    for lines in (grid.row_cells, grid.col_cells):
        for one, other in combinations(lines, 2):
            pairs = {answer[a]: (a, b) for a, b in zip(one, other, strict=True)}
            while pairs:
                changed, digit = {}, next(iter(pairs))
                while digit in pairs:
                    a, b = pairs.pop(digit)
                    changed[b], changed[a] = digit, (digit := answer[b])
                yield changed


def _allowed(exchanges: Iterable[Digits], cages: Cages, draft: Draft) -> Iterator[Digits]:
    """Those that leave every cage making its target."""
    cage_at = {cell: (cage, target) for cage, target in cages.items() for cell in cage}
    for changed in exchanges:
        for cage, target in map(cage_at.__getitem__, changed):
            digits = [changed.get(cell) or draft.answer[cell] for cell in cage]
            if result(target.operation, digits) != target.number:
                break
        else:
            yield changed


SETTERS = (TargetSetter,)
