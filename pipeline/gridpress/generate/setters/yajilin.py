"""Yajilin: clue cells first, then an answer with much shading, then arrows that pin it down."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from gridpress.generate.answers import answer_granting
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.arrows import ARROW_NUMBERS, WAYS, Pointer
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Step
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

CLUES = {1: 0.18, 2: 0.16, 3: 0.145, None: 0.14}  # to a cell at most, by stars
FIRST_CLUES = 0.7  # the share of those that is placed at once
REACH = 2  # how far from the trouble an answer is redrawn
TURNS, REDRAWS = 0.3, 0.15  # the chances of these changes; otherwise a clue is added or moved

Arrows = dict[Cell, Step | None]
"""The clue cells, each with its arrow once that is chosen."""


class ArrowsAndLoop(Setter):
    kinds = (ARROW_NUMBERS,)
    removable = False
    most_stars = 4

    def check(self) -> None:
        self.check_sides(4)

    @property
    def most_clues(self) -> float:
        return 1 + CLUES.get(self.spec.difficulty, 0.125) * len(self.spec.grid.cells)

    def draft(self, puzzle: Puzzle) -> Draft | None:
        grid, arrows = puzzle.grid, Arrows()
        for cell in self.random.sample(grid.cells, len(grid.cells)):
            crowded = not arrows.keys().isdisjoint(grid.touching[cell]) and self._chance(0.8)
            if len(arrows) < FIRST_CLUES * self.most_clues - 1 and not crowded:
                arrows |= self._images(cell)
        draft = self._redrawn(puzzle, arrows, {}, grid.cells)
        return draft and self._unique(draft, len(grid.cells))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        changed = self._changed(draft, near)
        return (changed and self._unique(changed, 4)) or draft

    def accepts(self, draft: Draft) -> bool:
        """The numbers are not mostly zeros."""
        values = [clue.value for clue in draft.puzzle.clues]
        zeros = sum(isinstance(value, Pointer) and not value.number for value in values)
        return 2 * zeros <= len(values)

    def _unique(self, draft: Draft, tries: int) -> Draft | None:
        """Keeps each change that leaves no more cells in doubt, until none is."""
        doubtful = self._doubtful(draft, len(draft.solution))
        for _ in range(tries):
            if not doubtful:
                break
            if changed := self._changed(draft, doubtful):
                left = self._doubtful(changed, len(doubtful))
                if len(left) <= len(doubtful):
                    draft, doubtful = changed, left
        return None if doubtful else draft

    def _doubtful(self, draft: Draft, most: int) -> list[Cell]:
        """The cells at which other solutions differ. It stops once there are more than `most`."""
        search, grid = Search(Problem.of(draft.puzzle), self.clock), draft.puzzle.grid
        differing = dict(zip(draft.answer, search.other_than(draft.solution), strict=True))
        cells: list[Cell] = []
        while len(cells) <= most:
            search.solver.add([*differing.values()])
            if not (other := search.find()):
                break
            rival = dict(zip(draft.answer, other, strict=True))
            for cell in grid.cells:
                spots: list[Spot] = [cell, *grid.edges_at[cell]]
                if cell in differing and any(rival[s] != draft.answer[s] for s in spots):
                    cells.append(cell)
                    del differing[cell]
            differing = {s: lit for s, lit in differing.items() if rival[s] == draft.answer[s]}
        return cells

    def _changed(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """An arrow turns to the trouble, or a clue moves into it, or the answer is redrawn."""
        puzzle, answer, grid = draft.puzzle, draft.answer, draft.puzzle.grid
        arrows: Arrows = {
            clue.cells[0]: clue.value.step
            for clue in puzzle.clues
            if isinstance(clue.value, Pointer)
        }
        row, col = cell = self.random.choice(near)
        turns = [
            {at: way}
            for at in arrows
            for way in self._ways(at)
            if way != arrows[at] and cell in grid.ray(at, way)
        ]
        if turns and self._chance(TURNS):
            return self._counted(puzzle, arrows | self.random.choice(turns), answer)
        if self._chance(REDRAWS):
            around = [(r, c) for r, c in grid.cells if abs(r - row) + abs(c - col) <= REACH]
            return self._redrawn(puzzle, arrows, answer, around)
        gone = Arrows()
        if len(arrows | self._images(cell)) > self.most_clues or self._chance(0.3):
            gone = self._images(self.random.choice(list(arrows)))
        kept = {at: way for at, way in arrows.items() if at not in gone}
        return self._redrawn(puzzle, kept | self._images(cell), answer, gone)

    def _redrawn(
        self, puzzle: Puzzle, arrows: Arrows, answer: Mapping[Spot, int], cells: Collection[Cell]
    ) -> Draft | None:
        """An answer that is new in these cells, and elsewhere changes as little as it can.

        It shades all that it can there, since shading is what leaves the loop one way to go.
        """
        blocked = tuple(Clue(ARROW_NUMBERS.name, (cell,)) for cell in arrows)
        blank = Draft.of(replace(puzzle, clues=blocked), {}).puzzle
        free = self.random.sample(blank.board.cells, len(blank.board.cells))
        cells = set(cells)
        wishes = [{cell: answer[cell]} for cell in free if cell not in cells]
        wishes += [{cell: 1} for cell in free if cell in cells]
        solution = answer_granting(Search(Problem.of(blank), self.clock), wishes)
        return self._counted(puzzle, arrows, Draft(blank, solution).answer) if solution else None

    def _counted(self, puzzle: Puzzle, arrows: Arrows, answer: Mapping[Spot, int]) -> Draft:
        """A new arrow points where there is much to count, and where no other arrow does."""
        ray = puzzle.grid.ray
        seen = {each for cell, step in arrows.items() if step for each in ray(cell, step)}

        def pointer(cell: Cell, step: Step) -> Pointer:
            return Pointer(step, sum(map(answer.__getitem__, ray(cell, step))))

        def worth(cells: Sequence[Cell]) -> float:
            count = sum(map(answer.__getitem__, cells))
            return len(set(cells) - seen) + 2 * count + 4 * self.random.random()

        clues = []
        for cell, step in arrows.items():
            if not step:
                _, step = max((worth(ray(cell, way)), way) for way in self._ways(cell))
                seen.update(ray(cell, step))
            clues.append(Clue(ARROW_NUMBERS.name, (cell,), pointer(cell, step)))
        return Draft.of(replace(puzzle, clues=tuple(clues)), answer)

    def _ways(self, cell: Cell) -> list[Step]:
        return [step for step in WAYS if len(self.spec.grid.ray(cell, step)) > 1]

    def _images(self, cell: Cell) -> Arrows:
        return dict.fromkeys(orbit(cell, self.spec.grid, self.symmetry))

    def _chance(self, share: float) -> bool:
        return self.random.random() < share


SETTERS = (ArrowsAndLoop,)
