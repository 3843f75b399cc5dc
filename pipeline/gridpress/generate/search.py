"""The one search behind every genre.

Draw an answer, propose every clue, mend the draft until it is unique, take away what can be
spared, then put clues back or vary the draft until it grades as asked.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from gridpress.generate.difficulty import DifficultySearch
from gridpress.generate.judging import cells_of, judge
from gridpress.generate.setters import blank_puzzle, setters_for
from gridpress.generate.spec import Draft, Spec
from gridpress.generate.thinning import Thinner
from gridpress.model.clock import Clock
from gridpress.model.grid import Cell
from gridpress.puzzles import normalise

MENDINGS = 150  # variations tried on a draft with a second solution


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
        return draft

    def _doubtful(self, draft: Draft) -> list[Cell]:
        """Where a second solution differs, if there is one."""
        second_solution = Thinner(draft, (), self.clock).second_solution(()) or draft.solution
        each = zip(draft.answer, draft.solution, second_solution, strict=True)
        return cells_of(spot for spot, ours, theirs in each if ours != theirs)

    def _varied(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        near = near or self.spec.grid.cells
        setters = self.random.sample(self.setters, len(self.setters))
        return next(filter(None, (setter.vary(draft, near) for setter in setters)), None)

    def _mended(self, draft: Draft) -> Draft | None:
        for _ in range(MENDINGS):
            self.clock.check()
            if not (doubtful := self._doubtful(draft)):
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
            stars = self.spec.difficulty
            return self._varied_to_stars(full, stars) if stars else full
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
            if not judged.miss:
                return draft
            varied = self._varied(draft, judged.trouble)
            if varied is None:
                return None
            if varied is not draft and not self._doubtful(varied):
                again = judge(varied, stars, self.clock)
                if abs(again.miss) <= abs(judged.miss):
                    draft, judged = varied, again
        return None if judged.miss else draft
