"""Castle Wall: a loop with long walls, and a clue in every cell it misses. Spare ones then go."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from gridpress.generate.judging import doubtful_cells, judge
from gridpress.generate.setters.loops import STRAIGHT, RandomLoop, WindingLoop
from gridpress.generate.spec import MIDDLING, Draft, Spec
from gridpress.generate.thinning import Thinner
from gridpress.kinds.clues.arrows import WAYS, Pointer
from gridpress.kinds.clues.coloured_arrows import COLOURED_ARROWS, Coloured
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Edge
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.loops.coloured import steps_ahead
from gridpress.rules.loops.inside import way_in

MENDINGS = 60
THINNINGS = 4  # orders in which one draft's clues are taken away
MOST_CLUES = 0.27  # of the cells


class CluesBesideLoop(WindingLoop):
    """The shared search cannot take away a clue that closes its cell, so that is done here."""

    heats = (0.5, 0.7, 0.9, 0.7, 0.5)
    removable = False
    variations = 1
    most_stars = 4

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        super().__init__(spec, random, clock)
        self.kinds = (COLOURED_ARROWS,)

    def check(self) -> None:
        self.check_sides(4)
        if self.symmetry != "none":
            raise InputError("Castle Wall's clues follow its loop, so they can have no symmetry")

    def worth(self, drawn: RandomLoop, point: int) -> float:
        ways = drawn.ways[point]
        return 0.5 if not ways else 1 if ways in STRAIGHT else 0.7

    def draft(self, puzzle: Puzzle) -> Draft | None:
        solution = self.answer(puzzle)
        draft = self.clued(puzzle, solution) if solution else None
        for _ in range(MENDINGS):
            if draft is None:
                break
            if not (doubtful := doubtful_cells(draft, self.clock)):
                return draft if self.spec.every_clue else self._thinned(draft)
            draft = self.vary(draft, doubtful)
        return None

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return ()

    def clued(self, puzzle: Puzzle, solution: Solution) -> Draft:
        """An arrow points where there is much to count, and where no other arrow does."""
        bare, grid = Draft(self.without_own(puzzle), solution), puzzle.grid
        taken, seen, clues = bare.answer.__getitem__, set[Edge](), []

        def worth(steps: list[Edge]) -> float:
            return len(set(steps) - seen) + sum(map(taken, steps)) + 3 * self.random.random()

        for cell in self.random.sample(grid.cells, len(grid.cells)):
            ahead = {way: steps_ahead(bare.puzzle, cell, way) for way in WAYS}
            if any(ahead.values()) and not any(map(taken, grid.edges_at[cell])):
                _, way = max((worth(steps), way) for way, steps in ahead.items() if steps)
                seen.update(ahead[way])
                colour = "white" if sum(map(taken, way_in(grid, cell))) % 2 else "black"
                value = Coloured(colour, Pointer(way, sum(map(taken, ahead[way]))))
                clues.append(Clue(COLOURED_ARROWS.name, (cell,), value))
        return bare.with_clues(clues)

    def _thinned(self, draft: Draft) -> Draft | None:
        stars, thinner = self.spec.difficulty or self.most_stars, self._thinner(draft)
        everything = range(len(draft.puzzle.clues))

        def easy_enough(kept: Iterable[int]) -> bool:
            return judge(_keeping(draft, kept), stars, self.clock).miss <= 0

        if stars < MIDDLING:  # the barest are nearly all too hard, so each on the way is graded
            if not easy_enough(everything):
                return None
            kept = self._spared(draft, lambda kept: thinner.unique(kept) and easy_enough(kept))
            return _keeping(draft, kept)
        for _ in range(THINNINGS):
            kept = self._spared(draft, thinner.unique)
            while (judged := judge(fewer := _keeping(draft, kept), stars, self.clock)).miss > 0:
                if not (gone := [number for number in everything if number not in kept]):
                    return None
                kept.append(next(thinner.helping(judged.stuck, gone), gone[0]))
            if not (judged.miss and self.spec.difficulty):
                return fewer
        return None

    def _thinner(self, draft: Draft) -> Thinner:
        """Every cell is open, and a clue shuts its own only for as long as it is kept."""
        clues, opened = draft.puzzle.clues, replace(draft.puzzle, closed=frozenset())
        thinner = Thinner(Draft(opened, draft.solution), [[clue] for clue in clues], self.clock)
        for clue, guard in zip(clues, thinner.guards, strict=True):
            for step in self.spec.grid.edges_at[clue.cells[0]]:
                thinner.solver.add([-guard, thinner.search.statements(step)[0]])
        return thinner

    def _spared(self, draft: Draft, will_do: Callable[[list[int]], object]) -> list[int]:
        """The numbers of the clues that are left. Those in a crowd are the first to go."""
        touching = self.spec.grid.touching
        cells = [clue.cells[0] for clue in draft.puzzle.clues]
        kept, untried = [*range(len(cells))], self.random.sample(range(len(cells)), len(cells))
        while untried:
            closed = {cells[number] for number in kept}
            number = max(untried, key=lambda each: len(closed.intersection(touching[cells[each]])))
            untried.remove(number)
            if will_do([other for other in kept if other != number]):
                kept.remove(number)
        return kept

    def accepts(self, draft: Draft) -> bool:
        most = max(6, MOST_CLUES * len(self.spec.grid.cells))
        return self.spec.every_clue or len(draft.puzzle.clues) <= most


def _keeping(draft: Draft, kept: Iterable[int]) -> Draft:
    return draft.with_clues(draft.puzzle.clues[number] for number in kept)


SETTERS = (CluesBesideLoop,)
