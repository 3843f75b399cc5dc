"""One numbered attempt at a puzzle. Its outcome depends on the spec and the number alone.

Draw an answer, propose every clue, mend the draft until it is unique, take away what can be
spared, then put clues back or vary the draft until it grades as asked.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from math import inf
from random import Random
from time import perf_counter

from gridpress.explain import NotExplained
from gridpress.generate import needs
from gridpress.generate.counted import CountedSearch
from gridpress.generate.difficulty import DifficultySearch
from gridpress.generate.judging import (
    Judgement,
    doubtful_cells,
    graded,
    judge,
    most_open,
)
from gridpress.generate.masked import MaskSearch
from gridpress.generate.requests import bend, masked_kind, owner_of
from gridpress.generate.setters import blank_puzzle, setters_for
from gridpress.generate.spec import MIDDLING, Draft, Spec
from gridpress.generate.thinning import Group
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import normalise, violations
from gridpress.solve.solvers import TooHard

MENDINGS = 150  # variations tried on a draft with a second solution
EASINGS = 12  # variations in a row that fail to ease a draft, when a new one is likelier to do
RETHINNINGS = 5  # of one draft, until its variant rules are needed, and from the start


class TimedRandom(Random):
    """Random's own numbers, until time is up. So no setter's trial and error can overrun."""

    def __init__(self, seed: str, clock: Clock) -> None:
        super().__init__(seed)
        self.deadline = clock.start + clock.limit

    # Setters call these in their innermost loops, so no other call is made.

    def random(self) -> float:
        if perf_counter() > self.deadline:
            raise OutOfTime
        return Random.random(self)

    def getrandbits(self, k: int, /) -> int:
        if perf_counter() > self.deadline:
            raise OutOfTime
        return Random.getrandbits(self, k)


@dataclass(frozen=True, slots=True)
class Miss:
    """No puzzle, for a reason that the user can act on."""

    reason: str
    off: int = 0  # by how many clues

    def __bool__(self) -> bool:
        return False


def attempt(spec: Spec, number: int, timeout: float) -> Puzzle | Miss | None:
    """Raises OutOfTime: to pass over a slow attempt would make a run depend on the machine."""
    clock = Clock(timeout)
    # The sections of a book may share a seed, but must not share their answers.
    random = TimedRandom(f"{spec.genre}/{spec.difficulty}/{spec.seed}/{number}", clock)
    try:
        draft = (making := Attempt(spec, random, clock)).run()
    except TooHard:
        return None
    if draft is None:
        return making.miss
    # The search's own bookkeeping is not trusted: the ordinary verifier has the say.
    puzzle = replace(draft.puzzle, solution=draft.solution)
    try:
        stars = graded(draft, clock).difficulty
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
        bend(self.setters, spec)
        self.miss: Miss | None = None

    def run(self) -> Draft | None:
        """A unique draft of the difficulty asked for, or None if this attempt came to nothing."""
        full = self._first_draft()
        full = self._masked(full) if full and self.spec.mask else full
        draft = full and self._finished(full)
        draft = full and draft and self._needing_rules(full, draft)
        return draft if draft and self._within_counts(draft) and self._handsome(draft) else None

    def _handsome(self, draft: Draft) -> bool:
        """A setter's limit on the number of its clues gives way to a count, and all to a mask."""
        spec = self.spec
        masked = spec.mask and owner_of(masked_kind(spec).name, self.setters)
        counted = [owner_of(count.kind, self.setters) for count in spec.counts]
        for setter in self.setters:
            if setter in counted:
                setter = copy(setter)
                setter.spec = replace(setter.spec, every_clue=True)
            if setter is not masked and not setter.accepts(draft):
                return False
        return True

    def _masked(self, first: Draft) -> Draft | None:
        assert self.spec.mask
        search = MaskSearch(
            first, masked_kind(self.spec), self.spec.mask.cells, self.random, self.clock
        )
        # Where other clues can be spared, to take those away will make it harder.
        alone = not self._spare_groups(first)
        draft = search.draft(self.spec.difficulty or 4, exact=alone and bool(self.spec.difficulty))
        if draft is None:
            stars = " and the stars asked for" if self.spec.difficulty else ""
            self.miss = Miss(f"no clues were found for the mask that give one solution{stars}")
        return draft

    def _spare_groups(self, full: Draft) -> list[Group]:
        return DifficultySearch(full, self.spec, self.setters, self.random, self.clock).groups

    def _counted(self, full: Draft) -> Draft | None:
        search = CountedSearch(full, self.spec, self.setters, self.random, self.clock)
        if (draft := search.draft()) is None and self._within_counts(search.nearest):
            stars = "more" if search.miss > 0 else "fewer" if search.miss else "other"
            self.miss = Miss(f"those with so many clues had {stars} stars")
        return draft

    def _within_counts(self, draft: Draft) -> bool:
        for count in self.spec.counts:
            if off := count.miss(found := count.among(draft.puzzle.clues)):
                self.miss = Miss(f"the nearest had {found} {count.noun}", abs(off))
                return False
        return True

    def _needing_rules(self, full: Draft, draft: Draft) -> Draft | None:
        """If a rule is needless or comes late, the clues to keep are chosen again."""
        rules = needs.rules_to_need(self.spec)
        early = needs.rules_to_open_with(self.spec)
        for _ in range(RETHINNINGS):
            if rule := next(needs.needless(draft, rules, self.clock), None):
                why = ", as one star seldom leaves a rule any work" * (self.spec.difficulty == 1)
                self.miss = Miss(f"they were unique without the rule {rule}{why}")
                if not (fewer := needs.needing(full, rule, self._spare_groups(full), self.clock)):
                    return None
                full = fewer
            elif late := needs.late(draft, early, self.clock):
                self.miss = Miss(f"their first steps did not use the rule {late[0]}")
            else:
                return draft
            if (again := self._finished(full)) is None or again == draft:
                return None
            draft = again
        return None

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
        if self.spec.mask:  # a setter would put its clues back where it likes
            return None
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
        if not search.groups:
            if (draft := self._mended(full)) and search.stars:
                return self._varied_to_stars(draft, search.stars)
            return draft
        if search.thinner.second_solution(search.everything):
            mended = self._mended(full)
            return mended and self._finished(mended)
        if self.spec.counts:
            return self._counted(full)
        draft, on_target = search.draft()
        if on_target or draft is None:
            return draft
        if not (search.stars and (eased := self._varied_to_stars(draft, search.stars, ease=True))):
            return None
        search = DifficultySearch(eased, self.spec, self.setters, self.random, self.clock)
        draft, on_target = search.draft()
        return draft if on_target else None

    @property
    def _fresh_starts(self) -> int:
        if self.spec.difficulty != MIDDLING or self.spec.mask:
            return 0
        return min(setter.fresh_starts for setter in self.setters)

    def _judge(self, draft: Draft, stars: int, widest: float) -> Judgement:
        judged = judge(draft, stars, self.clock, widest)
        return judged if judged.miss or judged.sure else judge(draft, stars, self.clock)

    def _varied_to_stars(self, draft: Draft, stars: int, ease: bool = False) -> Draft | None:
        """With no clue to add or spare: keep each other draft that is unique and no further off.

        To `ease` it, fewer stars will do too, as clues are yet to be taken away.
        """
        patience = EASINGS if ease and stars >= MIDDLING else inf
        widest = inf if ease else most_open(draft, self.setters)
        fresh_starts, ease = self._fresh_starts, ease or not self.spec.difficulty

        def off(judged: Judgement) -> float:
            return max(judged.miss, 0) if ease else abs(judged.miss)

        judged, gained = self._judge(draft, stars, widest), 0
        for tried in range(fresh_starts + max(setter.variations for setter in self.setters)):
            if not off(judged) or tried - gained > patience:
                break
            if tried < fresh_starts:
                other = (first := self._first_draft()) and self._mended(first)
            elif (other := self._varied(draft, judged.trouble)) is None:
                break
            elif other is draft or doubtful_cells(other, self.clock):
                continue
            if other and off(again := self._judge(other, stars, widest)) <= off(judged):
                gained = tried if off(again) < off(judged) else gained
                draft, judged = other, again
        return None if off(judged) else draft
