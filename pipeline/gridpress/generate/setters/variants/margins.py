"""Numbers around the grid, one to a margin cell."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from gridpress.generate.setters.variants.base import VariantSetter
from gridpress.generate.setters.variants.planning import Plan, Planner
from gridpress.generate.spec import Draft
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import SIDES, Cell
from gridpress.model.puzzle import Puzzle

SUMS = ("sandwich", "x-sum", "before-highest", "frame-sum")
RANKS = ("full-rank", "shared-rank")
LARGE = (*SUMS, *RANKS)  # their numbers may be higher than any digit
CLOCKWISE = {"top": (1, 1), "right": (1, -1), "bottom": (-1, -1), "left": (-1, 1)}


class MarginNumbers(Planner):
    """Each number serves all the outside rules at once."""

    serves = (*LARGE, "skyscrapers", "numbered-rooms", "hidden-skyscraper", "first-three")
    rank = 2

    def _choices(self, margin: Cell) -> list[Clue]:
        side = self.spec.grid.rows
        most = max(side * (side + 1) // 2, 4 * side) if set(self.names) <= set(LARGE) else side
        clue = self.clue(self.names[0], self.spec.grid.facing(margin), origin=(margin,))
        return [replace(clue, value=value, rules=self.names) for value in range(most + 1)]

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        """Two rules seldom agree by chance, so the answer is bent until they often do."""
        if len(self.names) == 1:
            return ()
        self.plan = plan = Plan(self, puzzle)
        margins = list(puzzle.grid.margins)
        self.random.shuffle(margins)
        for margin in margins:
            if plan.full:
                break
            choices = self._choices(margin)[1:7]
            if puzzle.grid.rows > 6:  # each choice is costly to state, and slows every later wish
                choices = [*filter(plan.bears, choices)] or self.random.sample(choices[:5], 2)
            plan.wish(*([clue] for clue in choices))
        return [clue for margin in margins for clue in self._choices(margin) if plan.bears(clue)]

    def propose(self, draft: Draft) -> Iterable[Clue]:
        if self.plan:
            return
        grid = self.spec.grid
        # A sandwich reads the same from both ends.
        sides = ("top", "left") if self.names == ("sandwich",) else SIDES
        margins = [cell for side in sides for cell in grid.margin(side)]
        # A rank says much, and is costly to reason with, so half of them are plenty.
        ranks = {*RANKS} & {*self.names} and not (self.spec.every_clue or self.spec.counts)
        if ranks or ({*DiagonalSums.serves} & {*self.spec.rules} and sides == SIDES):
            margins = self.random.sample(margins, len(margins) // 2)
        for margin in margins:
            true = self.true(self._choices(margin), draft)
            yield from self.random.sample(true, 1) if true[1:] else true

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        """A large grid has so few numbers that serve two rules that it needs them all."""
        return () if self.plan and self.spec.grid.rows > 6 else super().groups(clues)

    def accepts(self, draft: Draft) -> bool:
        return sum(map(self.owns, draft.puzzle.clues)) > 1 and super().accepts(draft)


class DiagonalSums(VariantSetter):
    """The arrows all turn one way round the grid, so that no diagonal has two."""

    serves = ("little-killer", "diagonal-skyscrapers")
    rank = 1

    def check(self) -> None:
        if self.names[1:]:
            raise InputError(f"the clues of {' and '.join(self.names)} would look alike")

    def propose(self, draft: Draft) -> Iterable[Clue]:
        grid = self.spec.grid
        taken = {cell for clue in draft.puzzle.clues for cell in clue.origin}
        for side, step in CLOCKWISE.items():
            for margin in grid.margin(side):
                cells = grid.ray(margin, step)
                if cells[1:] and margin not in taken:
                    digits, (name,) = [draft.answer[cell] for cell in cells], self.names
                    seen = len({*accumulate(digits, max)})
                    total = sum(digits) if name == "little-killer" else seen
                    yield self.clue(name, cells, total, (margin,))
