"""The one search behind every genre.

Draw an answer, propose every clue, mend the draft until it is unique, take away what can be
spared, then put clues back or vary the draft until it grades as asked.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from gridpress.generate.judging import Judgement, cells_of, judge
from gridpress.generate.order import Draft, Order
from gridpress.generate.setter import Setter
from gridpress.generate.setters import blank_puzzle, setters_for
from gridpress.generate.thinning import Group, Thinner
from gridpress.genres import settle
from gridpress.model.grid import Cell
from gridpress.solve.clock import Clock

MENDINGS = 150  # variations tried on a draft with a second solution
THINNINGS = 10  # orders in which one draft's clues are taken away
ROUNDS = 60  # gradings spent on each
SECOND_THOUGHTS = 4  # other clues tried when one that is put back helps too much


class Attempt:
    def __init__(self, order: Order, random: Random, clock: Clock) -> None:
        self.order, self.random, self.clock = order, random, clock
        made = [make(order, random, clock) for make in setters_for(order)]
        self.setters: list[Setter] = sorted(made, key=lambda setter: -setter.rank)

    def run(self) -> Draft | None:
        """A unique draft of the difficulty asked for, or None if this attempt came to nothing."""
        draft = self._first_draft()
        draft = draft and self._finished(draft)
        return draft if draft and all(setter.accepts(draft) for setter in self.setters) else None

    def _first_draft(self) -> Draft | None:
        puzzle = blank_puzzle(self.order)
        for setter in self.setters:
            puzzle = replace(puzzle, clues=(*puzzle.clues, *setter.frame(puzzle)))
        puzzle = settle(puzzle)
        solution = next(filter(None, (setter.answer(puzzle) for setter in self.setters)), None)
        if solution is None:
            return None
        draft = Draft(puzzle, solution)
        for setter in self.setters:
            if clues := list(setter.propose(draft)):
                draft = draft.with_clues([*draft.puzzle.clues, *clues])
        return draft

    def _doubtful(self, draft: Draft) -> list[Cell]:
        """Where a second solution differs, if there is one."""
        rival = Thinner(draft, (), self.clock).rival(()) or draft.solution
        each = zip(draft.answer, draft.solution, rival, strict=True)
        return cells_of(spot for spot, ours, theirs in each if ours != theirs)

    def _varied(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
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

    def _groups(self, draft: Draft) -> list[Group]:
        """The spare clues, in the order in which they are taken away."""
        groups: list[Group] = []
        for setter in reversed(self.setters):
            if setter.spare and (setter.telling or not self.order.every_clue):
                own = list(setter.groups([c for c in draft.puzzle.clues if setter.owns(c)]))
                groups += self.random.sample(own, len(own))
        return groups

    def _finished(self, full: Draft) -> Draft | None:
        stars, groups = self.order.difficulty, self._groups(full)
        thinner = Thinner(full, groups, self.clock)
        if thinner.rival(range(len(groups))):
            mended = self._mended(full)
            return mended and self._finished(mended)
        if not groups:
            return self._climbed(full, stars) if stars else full
        order = list(range(len(groups)))
        novice = Thinner(full, groups, self.clock) if self._obvious_is_too_easy else None
        for _ in range(THINNINGS):
            kept = thinner.thinned(order)
            too_easy = novice and novice.obvious(kept)
            if not too_easy and (draft := self._landed(full, groups, thinner, kept)):
                return draft
            # Another order leaves other clues, at half the cost of a new draft.
            order.sort(key=lambda number: (self._rank(groups[number]), self.random.random()))
        return None

    @property
    def _obvious_is_too_easy(self) -> bool:
        return all(setter.obvious_stars < (self.order.difficulty or 0) for setter in self.setters)

    def _landed(
        self, full: Draft, groups: Sequence[Group], thinner: Thinner, kept: list[int]
    ) -> Draft | None:
        ceilings = [setter.most_stars for setter in self.setters if setter.most_stars]
        stars = self.order.difficulty or min(ceilings, default=None)
        needed = set(kept)  # those that could not be taken away at the last try
        idle: set[int] = set()  # those that made it too easy
        overshot = None
        for _ in range(ROUNDS):
            gone = [number for number in range(len(groups)) if number not in kept]
            dropped = {clue for number in gone for clue in groups[number]}
            draft = full.with_clues(clue for clue in full.puzzle.clues if clue not in dropped)
            if not stars or not (judged := judge(draft, stars, self.clock)).miss:
                return self._pared(draft, groups, thinner, kept, stars) if stars else draft
            if judged.miss < 0 and not self.order.difficulty:
                return self._pared(draft, groups, thinner, kept, stars)
            if judged.miss < 0 and overshot and len(idle) < SECOND_THOUGHTS:
                idle.add(kept.pop())
                judged = overshot
            if judged.miss > 0:
                if not (untried := [number for number in gone if number not in idle]):
                    return None if gone else self._climbed(draft, stars)
                kept.append(self._most_help(untried, groups, judged))
                needed, overshot = {kept[-1]}, judged
                continue
            overshot = None
            for number in sorted(set(kept) - needed):
                needed.add(number)
                if thinner.unique([other for other in kept if other != number]):
                    kept.remove(number)
                    break
            else:
                return None
        return None

    def _pared(
        self, draft: Draft, groups: Sequence[Group], thinner: Thinner, kept: list[int], stars: int
    ) -> Draft:
        """Without the telling clues that those put back after them have made needless."""
        if not any(setter.frugal for setter in self.setters):
            return draft
        for number in list(kept):
            rest = [other for other in kept if other != number]
            telling = any(s.telling and s.owns(groups[number][0]) for s in self.setters)
            if telling and thinner.unique(rest):
                fewer = draft.with_clues(c for c in draft.puzzle.clues if c not in groups[number])
                miss = judge(fewer, stars, self.clock).miss
                if miss == 0 or (miss < 0 and not self.order.difficulty):
                    draft, kept = fewer, rest
        return draft

    def _rank(self, group: Group) -> int:
        return next(setter.rank for setter in self.setters if setter.owns(group[0]))

    def _most_help(self, gone: Sequence[int], groups: Sequence[Group], judged: Judgement) -> int:
        """Of the groups taken away last, one that lies where the solving got stuck."""
        trouble = set(judged.trouble)
        around = trouble.union(*(self.order.grid.touching.get(cell, ()) for cell in trouble))

        def promise(number: int) -> tuple[bool, int, bool, float]:
            cells = {cell for clue in groups[number] for cell in clue.cells}
            near, inside = not around.isdisjoint(cells), not trouble.isdisjoint(cells)
            return near, self._rank(groups[number]), inside, self.random.random()

        return max(gone, key=promise)

    def _climbed(self, draft: Draft, stars: int) -> Draft | None:
        """With no clue to add or spare: keep each variation that is unique and no further off."""
        judged = judge(draft, stars, self.clock)
        for _ in range(ROUNDS):
            if not judged.miss:
                return draft
            varied = self._varied(draft, judged.trouble)
            if varied is None:
                return None
            if not self._doubtful(varied):
                again = judge(varied, stars, self.clock)
                if abs(again.miss) <= abs(judged.miss):
                    draft, judged = varied, again
        return None if judged.miss else draft
