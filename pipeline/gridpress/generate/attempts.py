"""One numbered attempt at a puzzle. Its outcome depends on the spec and the number alone.

Draw an answer, propose every clue, mend the draft until it is unique, take away what can be
spared, then put clues back or vary the draft until it grades as asked.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from gridpress.explain import NotExplained, grade
from gridpress.generate.difficulty import DifficultySearch
from gridpress.generate.judging import doubtful_cells, judge
from gridpress.generate.setters import blank_puzzle, setters_for
from gridpress.generate.spec import Draft, Spec
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import normalise, violations
from gridpress.solve.solvers import TooHard

MENDINGS = 150  # variations tried on a draft with a second solution


class TimedRandom(Random):
    """Random's own numbers, until time is up. So no setter's trial and error can overrun."""

    def __init__(self, seed: str, clock: Clock) -> None:
        super().__init__(seed)
        self.check = clock.check

    def random(self) -> float:
        self.check()
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self.check()
        return super().getrandbits(k)


def attempt(spec: Spec, number: int, timeout: float) -> Puzzle | None:
    """Raises OutOfTime: to pass over a slow attempt would make a run depend on the machine."""
    clock = Clock(timeout)
    # The sections of a book may share a seed, but must not share their answers.
    random = TimedRandom(f"{spec.genre}/{spec.difficulty}/{spec.seed}/{number}", clock)
    try:
        draft = Attempt(spec, random, clock).run()
    except TooHard:
        return None
    if draft is None:
        return None
    # The search's own bookkeeping is not trusted: the ordinary verifier and grader have the say.
    puzzle = replace(draft.puzzle, solution=draft.solution)
    try:
        stars = grade(puzzle, clock.left).difficulty
    except NotExplained as refusal:
        if refusal.verdict == "timeout":
            raise OutOfTime from None
        return None
    if spec.difficulty not in (None, stars):
        return None
    return replace(puzzle, about=replace(puzzle.about, difficulty=str(stars)))


class Attempt:
    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        self.spec, self.random, self.clock = spec, random, clock
        self.setters = setters_for(spec, random, clock)

    def run(self) -> Draft | None:
        """A unique draft of the difficulty asked for, or None if this attempt came to nothing."""
        draft = self._first_draft()
        draft = draft and self._finished(draft)
        return draft if draft and all(setter.accepts(draft) for setter in self.setters) else None

    def _first_draft(self) -> Draft | None:
        puzzle = blank_puzzle(self.spec)
        for setter in self.setters:
            puzzle = replace(puzzle, clues=(*puzzle.clues, *setter.layout(puzzle)))
        puzzle = normalise(puzzle)
        draft = next(filter(None, (setter.draft(puzzle) for setter in self.setters)), None)
        if draft is None:
            return None
        for setter in self.setters:
            if clues := list(setter.propose(draft)):
                draft = draft.with_clues([*draft.puzzle.clues, *clues])
        # Clues that are each true may yet be false together, where a rule reads several at once.
        return None if violations(draft.puzzle, draft.solution) else draft

    def _varied(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        near = near or self.spec.grid.cells
        setters = self.random.sample(self.setters, len(self.setters))
        return next(filter(None, (setter.vary(draft, near) for setter in setters)), None)

    def _mended(self, draft: Draft) -> Draft | None:
        for _ in range(MENDINGS):
            self.clock.check()
            if not (doubtful := doubtful_cells(draft, self.clock)):
                return draft
            if (varied := self._varied(draft, doubtful)) is None:
                return None
            draft = varied
        return None

    def _finished(self, full: Draft) -> Draft | None:
        search = DifficultySearch(full, self.spec, self.setters, self.random, self.clock)
        if search.thinner.second_solution(search.everything):
            mended = self._mended(full)
            return mended and self._finished(mended)
        if not search.groups:
            return self._varied_to_stars(full, search.stars) if search.stars else full
        for draft, on_target in search.drafts():
            if on_target:
                return draft
            if search.stars and (varied := self._varied_to_stars(draft, search.stars)):
                return varied
        return None

    def _varied_to_stars(self, draft: Draft, stars: int) -> Draft | None:
        """With no clue to add or spare: keep each variation that is unique and no further off."""
        judged = judge(draft, stars, self.clock)
        for _ in range(max(setter.variations for setter in self.setters)):
            if not judged.miss or (judged.miss < 0 and not self.spec.difficulty):
                return draft
            varied = self._varied(draft, judged.trouble)
            if varied is None:
                return None
            if varied is not draft and not doubtful_cells(varied, self.clock):
                again = judge(varied, stars, self.clock)
                if abs(again.miss) <= abs(judged.miss):
                    draft, judged = varied, again
        return None if judged.miss else draft
