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
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.solve.clock import Clock

MENDINGS = 150  # variations tried on a draft with a second solution
ROUNDS = 60  # gradings spent on one draft


class Attempt:
    def __init__(self, order: Order, random: Random, clock: Clock) -> None:
        self.order, self.random, self.clock = order, random, clock
        made = [make(order, random, clock) for make in setters_for(order)]
        self.setters: list[Setter] = sorted(made, key=lambda setter: -setter.rank)

    def run(self) -> Draft | None:
        """A unique draft of the difficulty asked for, or None if this attempt came to nothing."""
        draft = self._first_draft()
        draft = draft and self._mended(draft)
        draft = draft and self._landed(draft)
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
            if setter.spare and not self.order.every_clue:
                own = list(setter.groups([c for c in draft.puzzle.clues if setter.owns(c)]))
                groups += self.random.sample(own, len(own))
        return groups

    def _landed(self, full: Draft) -> Draft | None:
        stars, groups = self.order.difficulty, self._groups(full)
        if not groups:
            return self._climbed(full, stars) if stars else full
        thinner = Thinner(full, groups, self.clock)
        kept = thinner.thinned(range(len(groups)))
        needed = set(kept)  # those that could not be taken away at the last try
        for _ in range(ROUNDS):
            gone = [number for number in range(len(groups)) if number not in kept]
            dropped = {clue for number in gone for clue in groups[number]}
            draft = full.with_clues(clue for clue in full.puzzle.clues if clue not in dropped)
            if not stars or not (judged := judge(draft, stars, self.clock)).miss:
                return draft
            if judged.miss > 0:
                if not gone:
                    return self._climbed(draft, stars)
                kept.append(self._most_help(gone, groups, judged))
                needed = {kept[-1]}
                continue
            for number in sorted(set(kept) - needed):
                needed.add(number)
                if thinner.rival([other for other in kept if other != number]) is None:
                    kept.remove(number)
                    break
            else:
                return None
        return None

    def _most_help(self, gone: Sequence[int], groups: Sequence[Group], judged: Judgement) -> int:
        """Of the groups taken away last, one that lies where the solving got stuck."""
        trouble = set(judged.trouble)
        around = trouble.union(*(self.order.grid.touching.get(cell, ()) for cell in trouble))

        def rank(clue: Clue) -> int:
            return next(setter.rank for setter in self.setters if setter.owns(clue))

        def promise(number: int) -> tuple[bool, int, bool, float]:
            cells = {cell for clue in groups[number] for cell in clue.cells}
            near, inside = not around.isdisjoint(cells), not trouble.isdisjoint(cells)
            return near, rank(groups[number][0]), inside, self.random.random()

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
