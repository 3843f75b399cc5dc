"""Yajilin: clue cells first, then an answer with much shading, then arrows that pin it down."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from gridpress.generate.answers import answer_granting
from gridpress.generate.judging import cells_of
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.generate.thinning import Thinner
from gridpress.kinds.clues.arrows import ARROW_NUMBERS, WAYS, Pointer
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Step
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.solve.problem import Problem

CLUES = {1: 0.2, 2: 0.16, None: 0.14}  # to a cell at most, by stars
FIRST_CLUES = 0.7  # the share of those that is placed at once
WISHED_SHADED = 0.45  # more than will fit: shading is what leaves the loop one way to go
MENDINGS = 0.5  # for each cell
REACH = 2  # how far from the trouble an answer is redrawn

Arrows = dict[Cell, Step | None]
"""The clue cells, each with its arrow once that is chosen."""


class ArrowsAndLoop(Setter):
    kinds = (ARROW_NUMBERS,)
    removable = False

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 4:
            raise InputError(f"a grid of {self.spec.grid} cells is too small; try 4x4 or more")

    @property
    def most(self) -> float:
        return 1 + CLUES.get(self.spec.difficulty, 0.125) * len(self.spec.grid.cells)

    def draft(self, puzzle: Puzzle) -> Draft | None:
        grid, arrows = puzzle.grid, Arrows()
        for cell in self.random.sample(grid.cells, len(grid.cells)):
            crowded = not arrows.keys().isdisjoint(grid.touching[cell])
            if len(arrows) < FIRST_CLUES * self.most - 1 and not (crowded and self._chance(0.8)):
                arrows |= self._added(cell)
        return self._unique(self._redrawn(puzzle, arrows, {}, grid.cells))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """A clue moves into the trouble, or else one is turned."""
        arrows, cell = _arrows_of(draft), self.random.choice(near)
        chosen = self.random.choice(list(arrows))
        if self._chance(0.3):
            arrows[chosen] = self.random.choice(self._ways(chosen))
            return self._unique(self._counted(draft.puzzle, arrows, draft.answer)) or draft
        if len(arrows) + 1 > self.most or self._chance(0.5):
            arrows = {c: step for c, step in arrows.items() if c not in self._added(chosen)}
        arrows |= self._added(cell)
        return self._unique(self._redrawn(draft.puzzle, arrows, draft.answer, ())) or draft

    def accepts(self, draft: Draft) -> bool:
        """The numbers are not mostly zeros."""
        values = [clue.value for clue in draft.puzzle.clues]
        zeros = sum(isinstance(value, Pointer) and not value.number for value in values)
        return 2 * zeros <= len(values)

    def _unique(self, draft: Draft | None) -> Draft | None:
        """Each second solution is ruled out by turning an arrow, by a new clue, or by redrawing."""
        rivals: list[Mapping[Spot, int]] = []
        for _ in range(round(MENDINGS * len(self.spec.grid.cells))):
            if not draft or not (second := Thinner(draft, (), self.clock).second_solution(())):
                return draft
            puzzle, answer, arrows = draft.puzzle, draft.answer, _arrows_of(draft)
            rivals.append(rival := dict(zip(answer, second, strict=True)))
            if turned := self._turned(arrows, answer, rivals):
                draft = self._counted(puzzle, turned, answer)
                continue
            rivals.clear()
            doubtful = cells_of(spot for spot in answer if answer[spot] != rival[spot])
            row, col = cell = self.random.choice(doubtful)
            if len(arrows) + len(self._added(cell)) <= self.most and self._chance(0.5):
                draft = self._redrawn(puzzle, arrows | self._added(cell), answer, ())
            else:
                near = [
                    (r, c) for r, c in puzzle.grid.cells if abs(r - row) + abs(c - col) <= REACH
                ]
                draft = self._redrawn(puzzle, arrows, answer, near)
        return None

    def _turned(
        self, arrows: Arrows, answer: Mapping[Spot, int], rivals: Sequence[Mapping[Spot, int]]
    ) -> Arrows | None:
        """With one arrow turned, so that the numbers fit none of the rivals."""

        def excluded(cell: Cell, step: Step | None) -> set[int]:
            ours = self._count(cell, step, answer)
            return {n for n, rival in enumerate(rivals) if self._count(cell, step, rival) != ours}

        now = {cell: excluded(cell, step) for cell, step in arrows.items()}
        for cell in self.random.sample(list(arrows), len(arrows)):
            others = set[int]().union(*(now[other] for other in arrows if other != cell))
            for step in self._ways(cell):
                if len(others | excluded(cell, step)) == len(rivals):
                    return arrows | {cell: step}
        return None

    def _redrawn(
        self, puzzle: Puzzle, arrows: Arrows, answer: Mapping[Spot, int], cells: Collection[Cell]
    ) -> Draft | None:
        """An answer that is new in these cells, and elsewhere changes as little as it can."""
        blocked = tuple(Clue(ARROW_NUMBERS.name, (cell,)) for cell in arrows)
        blank = Draft.of(replace(puzzle, clues=blocked), {})
        free = self.random.sample(blank.puzzle.board.cells, len(blank.puzzle.board.cells))
        wishes = [{cell: 1} for cell in free if cell in cells and self._chance(WISHED_SHADED)]
        wishes[:0] = [{cell: answer[cell]} for cell in free if cell not in cells]
        if solution := answer_granting(Problem.of(blank.puzzle), wishes, self.clock):
            return self._counted(puzzle, arrows, Draft(blank.puzzle, solution).answer)
        return None

    def _counted(self, puzzle: Puzzle, arrows: Arrows, answer: Mapping[Spot, int]) -> Draft:
        """A new arrow points where there is much to count, and where no other arrow does."""
        ray = puzzle.grid.ray
        seen = {each for cell, step in arrows.items() if step for each in ray(cell, step)}
        clues = []
        for cell, step in arrows.items():
            if not step:
                worth = {
                    way: len(set(ray(cell, way)) - seen)
                    + 2 * self._count(cell, way, answer)
                    + 4 * self.random.random()
                    for way in self._ways(cell)
                }
                step = max(worth, key=worth.__getitem__)
                seen.update(ray(cell, step))
            value = Pointer(step, self._count(cell, step, answer))
            clues.append(Clue(ARROW_NUMBERS.name, (cell,), value))
        return Draft.of(replace(puzzle, clues=tuple(clues)), answer)

    def _count(self, cell: Cell, step: Step | None, answer: Mapping[Spot, int]) -> int:
        return sum(map(answer.__getitem__, self.spec.grid.ray(cell, step))) if step else 0

    def _ways(self, cell: Cell) -> list[Step]:
        return [step for step in WAYS if len(self.spec.grid.ray(cell, step)) > 1]

    def _added(self, cell: Cell) -> Arrows:
        return dict.fromkeys(orbit(cell, self.spec.grid, self.symmetry))

    def _chance(self, share: float) -> bool:
        return self.random.random() < share


def _arrows_of(draft: Draft) -> Arrows:
    clues = draft.puzzle.clues
    return {clue.cells[0]: clue.value.step for clue in clues if isinstance(clue.value, Pointer)}


SETTERS = (ArrowsAndLoop,)
