"""Clues on just the cells of a mask. None can go or come, so their values change instead."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import dist
from random import Random

from gridpress.generate.judging import cells_of, doubtful_cells, judge
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue, Value
from gridpress.model.encoder import Lit
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.rule import Condition
from gridpress.puzzles import violations
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search
from gridpress.solve.solvers import Minicard

CHANGES = 600  # tried in one attempt
STALE = 200  # changes in a row that bring no gain, after which a fresh start is better
GRADINGS = 40
SLICES = 10  # of solver work

Values = dict[Cell, Value]


def filled(puzzle: Puzzle, kind: ClueKind, values: Values) -> Puzzle:
    """With these as its only clues of the kind."""
    others = [clue for clue in puzzle.clues if clue.kind != kind.name or clue.rules]
    own = [Clue(kind.name, (cell,), value) for cell, value in values.items()]
    return replace(puzzle, clues=(*others, *own))


def _parts(problem: Problem) -> Iterable[Condition]:
    return (part for whole in problem.conditions for part in whole.parts())


class MaskSearch:
    """One solver knows every value for every cell of the mask, and is told which to assume."""

    def __init__(
        self, first: Draft, kind: ClueKind, cells: Cells, random: Random, clock: Clock
    ) -> None:
        self.first, self.kind, self.cells = first, kind, cells
        self.random, self.clock = random, clock
        # The values that the genre's setter chose are those that suit the size and difficulty.
        seen = [clue.value for clue in first.puzzle.of_kind(kind.name) if clue.value is not None]
        digits = [digit for digit in first.solution if digit and kind is GIVENS]
        self.usual: list[Value] = [*(seen or digits)] or [None]
        self.guards: dict[Cell, dict[Value, Lit]] = {cell: {} for cell in cells}
        self.search = self._search()

    def _search(self) -> Search:
        search = None
        for value in dict.fromkeys(self.usual):
            puzzle = filled(self.first.puzzle, self.kind, dict.fromkeys(self.cells, value))
            if self.kind.closes:
                puzzle = replace(puzzle, closed=frozenset(self.cells))
            problem = Problem.of(puzzle, self.clock)
            own: dict[Clue | None, list[Condition]] = {
                Clue(self.kind.name, (cell,), value): [] for cell in self.cells
            }
            always: list[Condition] = []
            for part in _parts(problem):
                own.get(part.clue, always).append(part)
            search = search or Search(
                replace(problem, conditions=always), self.clock, Minicard(SLICES)
            )
            for cell, conditions in zip(self.cells, own.values(), strict=True):
                self.guards[cell][value] = search.optional(conditions)
        assert search
        for guards in self.guards.values():
            search.solver.add([*guards.values()])
        return search

    def draft(self, stars: int | None, exact: bool) -> Draft | None:
        """A unique one, of these stars or, unless `exact`, of fewer."""
        state = self._granting(self._first_wishes())
        if state is None:
            return None
        best, trouble = (len(self.search.problem.spots) + 1.0, 0.0), list(self.cells)
        held, gradings, gained = state, 0, 0
        for change in range(CHANGES):
            if change - gained > STALE or gradings >= GRADINGS:
                break
            if change and not (state := self._changed(held[0], trouble)):
                continue
            assert state
            sameness = self._sameness(state[0])
            near = self._doubtful(*state, most=best[0] - sameness)
            score = len(near) + sameness, 0.0
            if not score[0]:
                if (draft := self._draft(*state)) is None:
                    continue
                judged = judge(draft, stars, self.clock) if stars else None
                if not judged or not judged.miss or (judged.miss < 0 and not exact):
                    return draft
                gradings += 1
                score, near = (0, abs(judged.miss)), judged.trouble
            if score <= best:
                gained = change if score < best else gained
                held, best, trouble = state, score, near or list(self.cells)
        return None

    def _draft(self, values: Values, solution: Solution) -> Draft | None:
        """None if a value cannot stand in its place, or the clues say more together than apart."""
        answer = dict(zip(self.search.problem.spots, solution, strict=True))
        try:
            draft = Draft.of(filled(self.first.puzzle, self.kind, values), answer)
        except InputError:
            return None
        wrong = violations(draft.puzzle, draft.solution) or doubtful_cells(draft, self.clock)
        return None if wrong else draft

    def _sameness(self, values: Values) -> int:
        """How far one value is commoner than a setter would allow. Zeros settle most, cheaply."""
        choices = len(set(self.usual))
        ((_, commonest),) = Counter(values.values()).most_common(1)
        return 2 * max(0, commonest - 1 - int(len(values) * (0.3 + 0.7 / choices)))

    def _first_wishes(self) -> list[Lit]:
        own = {clue.cells[0]: clue.value for clue in self.first.puzzle.of_kind(self.kind.name)}
        return [
            guards.get(own.get(cell)) or guards[self.random.choice(self.usual)]
            for cell, guards in self.guards.items()
        ]

    def _granting(
        self, wishes: list[Lit], must: Sequence[Lit] = ()
    ) -> tuple[Values, Solution] | None:
        """A value for each cell and an answer that bears them out, with most of the wishes."""
        while (solution := self.search.find([*must, *wishes])) is None:
            if not (blamed := sorted(set(self.search.solver.core()) - set(must))):
                return None
            wishes.remove(self.random.choice(blamed))
        model = self.search.solver.model()
        values = {
            cell: next(value for value, guard in guards.items() if model[guard - 1] > 0)
            for cell, guards in self.guards.items()
        }
        return values, solution

    def _changed(self, values: Values, trouble: Sequence[Cell]) -> tuple[Values, Solution] | None:
        """A new value near the trouble, and as few others as that calls for."""
        centre = self.random.choice(trouble)
        cell = min(self.cells, key=lambda cell: dist(cell, centre) + 4 * self.random.random())
        if not (others := [value for value in self.usual if value != values[cell]]):
            return None
        guards = self.guards[cell]
        must = guards[self.random.choice(others)], -guards[values[cell]]
        return self._granting([self.guards[c][v] for c, v in values.items() if c != cell], must)

    def _doubtful(self, values: Values, solution: Solution, most: float) -> list[Cell]:
        """The spots in which other solutions differ. It stops once there are more than `most`."""
        search, spots = self.search, self.search.problem.spots
        assumed = [self.guards[cell][value] for cell, value in values.items()]
        differing = search.other_than(solution)
        firm, doubtful = list(range(len(spots))), list[int]()
        while firm and len(doubtful) <= most:
            asking = search.formula.flag()
            search.solver.add([-asking, *(differing[n] for n in firm)])
            other = search.find([*assumed, asking])
            search.solver.add([-asking])
            if other is None:
                break
            doubtful += [n for n in firm if other[n] != solution[n]]
            firm = [n for n in firm if other[n] == solution[n]]
        return cells_of(spots[n] for n in doubtful)
