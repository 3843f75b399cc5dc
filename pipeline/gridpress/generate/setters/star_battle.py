"""Star Battle: regions are grown from the stars, and reshaped until no other stars fit them."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import compress
from random import Random

from gridpress.generate.answers import answer_granting
from gridpress.generate.setters.regions import CHANGES, LARGEST, RegionsRoundAnswer
from gridpress.generate.spec import Draft, Spec
from gridpress.kinds.clues.stars import STARS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle
from gridpress.solve.problem import Problem
from gridpress.solve.sat import solutions

LINKINGS = 20  # tries at joining one answer's stars into groups
MOVES = 4  # for each cell of the grid, on the way to one answer
MENDINGS = 6  # moves, after a variation
TIGHT = {1: 0.55, 2: 0.45, 3: 0.35, None: 0.35, 4: 0.3, 5: 0.2}  # the share of regions kept small


class RegionsRoundStars(RegionsRoundAnswer):
    options = ("each",)

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        super().__init__(spec, random, clock)
        if self.each == 2 and spec.grid.rows <= 10 and spec.difficulty in (2, 3):
            self.variations = 0  # a fresh draft is likelier to suit, and costs less than a grading

    @property
    def each(self) -> int:
        """As publishers have it: two stars from 9x9, and three from 14x14."""
        return self.spec.each or max(1, self.spec.grid.rows * 2 // 9)

    @property
    def hard(self) -> bool:
        """With one star a row, puzzles come out easy unless the regions are kept even."""
        return self.each == 1 and (self.spec.difficulty or 0) > 2

    def check(self) -> None:
        super().check()
        grid, least = self.spec.grid, 4 * self.each
        if grid.rows != grid.cols:
            raise InputError(f"rows and columns hold as many stars only in a square, not {grid}")
        if grid.rows < least:
            raise InputError(f"{self.each} in each row need at least {least}x{least} cells")

    def owns(self, clue: Clue) -> bool:
        return False

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return ()

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        return [Clue(STARS.name, (), self.each)]

    def draft(self, puzzle: Puzzle) -> Draft | None:
        self._sort_conditions(puzzle)
        cells = self.spec.grid.cells
        wishes = [{cell: 1} for cell in self.random.sample(cells, len(cells))]
        if (solution := answer_granting(self.open, wishes)) is None:
            return None
        stars = list(compress(cells, solution))
        groups = next(filter(None, (self._linked(stars) for _ in range(LINKINGS))), None)
        if groups is None:
            return None
        regions = self._filled(groups)
        return self._without_rivals(Draft(puzzle, solution), regions, MOVES * len(cells))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """One cell changes its region, and any second solution that this lets in is ruled out."""
        regions = [clue.cells for clue in draft.puzzle.of_kind(self.kind.name)]
        for _ in range(CHANGES):
            pair = [
                cell := self.random.choice(near),
                self.random.choice(self.spec.grid.neighbours[cell]),
            ]
            self.random.shuffle(pair)
            moved = self._handed(regions, pair[0], pair[1], partial(self._fits, draft))
            if moved and self._allowed(moved):
                varied = self._without_rivals(draft, moved, MENDINGS)
                if varied and varied.puzzle != draft.puzzle:
                    return varied
        return None

    def accepts(self, draft: Draft) -> bool:
        return all(clue.cells[1:] for clue in draft.puzzle.of_kind(self.kind.name))

    def _fits(self, drawn: Draft, region: Cells) -> bool:
        return sum(map(drawn.answer.__getitem__, region)) == self.each

    def _linked(self, stars: list[Cell]) -> list[list[Cell]]:
        """Groups of stars, each with the shortest paths that join it. Empty if one is cut off."""
        grid, groups, loose = self.spec.grid, [], stars[:: self.random.choice((1, -1))]
        free = set(grid.cells)
        while loose:
            free.remove(loose[0])
            groups.append(group := [loose.pop(0)])
            for _ in range(self.each - 1):
                paths = [[cell] for cell in group]
                seen = set(group)
                for path in paths:
                    if path[-1] in loose:
                        break
                    onward = [c for c in grid.neighbours[path[-1]] if c in free and c not in seen]
                    seen.update(onward)
                    paths += ([*path, cell] for cell in self.random.sample(onward, len(onward)))
                else:
                    return []
                loose.remove(path[-1])
                free.difference_update(path)
                group += path[1:]
        return groups

    def _filled(self, groups: list[list[Cell]]) -> list[Cells]:
        """The other cells are shared out unevenly, since small regions are the way in."""
        grid, tight = self.spec.grid, 0 if self.hard else TIGHT[self.spec.difficulty]
        eager = [0.15 if place < tight * len(groups) else 1 for place in range(len(groups))]
        self.random.shuffle(eager)
        free = set(grid.cells).difference(*groups)
        first = (group for group in groups if not group[1:])  # one cell is a given star
        while free:
            group = next(first, None) or self.random.choices(groups, eager)[0]
            if rim := [c for cell in group for c in grid.neighbours[cell] if c in free]:
                group.append(self.random.choice(rim))
                free.remove(group[-1])
        return [tuple(sorted(group)) for group in groups]

    def _allowed(self, move: list[Cells]) -> bool:
        return len(move[-1]) <= LARGEST * self.spec.grid.rows

    def _without_rivals(self, drawn: Draft, regions: list[Cells], most: int) -> Draft | None:
        """To move one star of a second solution into another region rules that solution out."""
        cells, fits = self.spec.grid.cells, partial(self._fits, drawn)
        for _ in range(most):
            puzzle = self._walled(drawn.puzzle, regions)
            others = (s for s in solutions(Problem.of(puzzle), self.clock) if s != drawn.solution)
            if (rival := next(others, None)) is None:
                return Draft.of(puzzle, drawn.answer)
            wrong = [cell for cell in compress(cells, rival) if not drawn.answer[cell]]
            moves = [
                self._handed(regions, cell, other, fits)
                for cell in self.random.sample(wrong, len(wrong))
                for other in self.spec.grid.neighbours[cell]
            ]
            if not (moves := [m for m in moves if m and self._allowed(m)]):
                return None
            pick = max if self.hard else min  # the smaller a region gets, the more it gives away
            regions = pick(self.random.choices(moves, k=3), key=lambda move: len(move[-2]))
        return None


SETTERS = (RegionsRoundStars,)
