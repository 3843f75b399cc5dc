"""Choosing which spare clues to keep, so that a draft grades as asked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import inf
from random import Random

from gridpress.generate.judging import Judgement, estimate, judge, most_open
from gridpress.generate.setter import Setter
from gridpress.generate.spec import MIDDLING, Draft, Spec
from gridpress.generate.thinning import CONFLICTS, Group, Thinner
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.puzzles import genre_of

THINNINGS = 10  # orders in which one draft's clues are taken away
FEW_THINNINGS = 3  # the same, where no early supposition is looked for
ROUNDS = 60  # gradings spent on each
LARGE, BLOCK = 200, 6  # cells of a large grid, and the side of a block of it
FAR = 0.5  # from the score that was asked for
PUT_BACK, MOST_PUT_BACK = 0.05, 3  # of the groups where the solving got stuck, at once
FEW_CONFLICTS: dict[int | None, Sequence[int]] = {1: (3, 8), 2: (3, 8, 20), 3: (6, 12, 30)}
"""By stars: the solver's limits, one after another, for proving that a clue can be spared."""

OBVIOUS, ON_TARGET = Judgement(-1, []), Judgement(0, [])


class DifficultySearch:
    """Groups of spare clues are named by their place in `groups`, and `kept` lists some.

    The setters come highest rank first.
    """

    def __init__(
        self, full: Draft, spec: Spec, setters: Sequence[Setter], random: Random, clock: Clock
    ) -> None:
        self.full, self.spec, self.random, self.clock = full, spec, random, clock
        self.groups: list[Group] = []
        self.owners: list[Setter] = []
        # To take away a clue that closes its cell would change the answer's spots.
        kinds = genre_of(full.puzzle).kinds
        self.emptied = {clue: kinds[clue.kind].emptied(clue) for clue in full.puzzle.clues}
        spare = [clue for clue, left in self.emptied.items() if left or not kinds[clue.kind].closes]
        for setter in reversed(setters):
            if setter.removable and (setter.reveals_answer or not spec.every_clue):
                own = list(setter.groups([clue for clue in spare if setter.owns(clue)]))
                self.groups += random.sample(own, len(own))
                self.owners += [setter] * len(own)
        self.everything = range(len(self.groups))
        ceilings = [setter.most_stars for setter in setters if setter.most_stars]
        self.stars = spec.difficulty or min(ceilings, default=None)
        self.wants_few_givens = any(setter.wants_few_givens for setter in setters)
        self.plain = all(setter.obvious_stars < (spec.difficulty or 0) for setter in setters)
        self.gentle = any(setter.thins_gently for setter in setters)
        self.widest = most_open(full, setters)
        self._few_conflicts: Sequence[int] = FEW_CONFLICTS.get(spec.difficulty, ())
        if spec.difficulty == MIDDLING and any(setter.seldom_too_hard for setter in setters):
            self._few_conflicts = ()
        self._missed: dict[tuple[frozenset[int], float], Judgement] = {}
        self._last: tuple[set[int], Draft] | None = None

    @cached_property
    def thinner(self) -> Thinner:
        return Thinner(self.full, self.groups, self.clock)

    @cached_property
    def propagator(self) -> Thinner | None:
        """For asking what is obvious, if that is too easy."""
        return Thinner(self.full, self.groups, self.clock) if self.plain else None

    def draft(self) -> tuple[Draft | None, bool]:
        """A unique draft, and whether it is on target. If not, even every clue is too few."""
        turns, before = list(self.everything), 0.0
        # Some answers are hard only at the start, however they are thinned.
        for _ in range(FEW_THINNINGS if self.widest < len(self.full.solution) else THINNINGS):
            kept, first = self._thinned(turns)
            if judged := self._steer(kept, first):
                few = self.wants_few_givens
                return self._without_needless(kept, judged) if few else self._draft(kept), True
            if len(kept) == len(self.groups):
                return self.full, False
            if first.trouble and first.miss == before < -FAR:
                break  # this answer gives itself away, whichever clues are left
            before = first.miss
            # Another order leaves other clues, at half the cost of a new draft.
            turns.sort(key=lambda number: (self.owners[number].rank, self.random.random()))
        return None, False

    def _thinned(self, turns: list[int]) -> tuple[list[int], Judgement]:
        """What the solver proves with few conflicts, a person seldom finds hard.

        So more are allowed only while it is too easy, which is quicker to judge than too hard.
        """
        if self.propagator and self.gentle:
            return (kept := self.propagator.thinned_while_obvious(turns)), self._judge(kept)
        kept, judged, needed = turns, OBVIOUS, set[int]()
        for conflicts in (*self._few_conflicts, CONFLICTS):
            fewer = self.thinner.thinned(kept, conflicts, needed)
            if len(fewer) < len(kept) or judged is OBVIOUS:
                kept, judged = fewer, self._judge(fewer)
            if judged.miss >= 0:
                break
        else:
            self._few_conflicts = ()  # even the barest is too easy, as the next is likely to be
        return kept, judged

    def _clues(self, kept: Sequence[int]) -> Iterator[Clue]:
        dropped = {c for number in set(self.everything) - set(kept) for c in self.groups[number]}
        return filter(None, (left if c in dropped else c for c, left in self.emptied.items()))

    def _draft(self, kept: Sequence[int]) -> Draft:
        """The last one is kept, since its grade is remembered only for as long as it lives."""
        if self._last is None or self._last[0] != set(kept):
            self._last = set(kept), self.full.with_clues(self._clues(kept))
        return self._last[1]

    def _judge(self, kept: Sequence[int], earlier: Judgement = OBVIOUS) -> Judgement:
        """Most tries miss, and an estimate from the steps of an earlier one shows that sooner."""
        if known := self._missed.get(key := (frozenset(kept), self.widest)):
            return known
        judged = self._estimate(kept, earlier)
        if self.stars and not (judged.miss or judged.sure):
            judged = self._as_asked(judge(self._draft(kept), self.stars, self.clock))
        if judged.miss:
            self._missed[key] = replace(judged, steps=(), notebook=None)  # those take much memory
        return judged

    def _estimate(self, kept: Sequence[int], earlier: Judgement) -> Judgement:
        if self.propagator and self.propagator.obvious(kept):
            return replace(earlier, miss=OBVIOUS.miss)
        if not self.stars:
            return ON_TARGET
        if not earlier.steps:
            return self._as_asked(judge(self._draft(kept), self.stars, self.clock, self.widest))
        # Normalising is slow, and nothing but a whole judgement depends on it.
        draft = Draft(replace(self.full.puzzle, clues=tuple(self._clues(kept))), self.full.solution)
        return self._as_asked(estimate(draft, self.stars, self.clock, earlier, self.widest))

    def _as_asked(self, judged: Judgement) -> Judgement:
        """With no difficulty asked for, nothing is too easy."""
        return judged if self.spec.difficulty else replace(judged, miss=max(judged.miss, 0))

    def _steer(self, kept: list[int], judged: Judgement) -> Judgement | None:
        """Puts groups back into `kept`, and takes others out, until it is on target, if ever."""
        needed = set() if self.propagator and self.gentle else set(kept)  # as of the last try
        misses, tried, idle = list[float](), {frozenset(kept)}, set[int]()
        while judged.miss:
            before, stuck = set(kept), judged.stuck
            misses.append(judged.miss)
            if judged.stuck and misses[-3:].count(judged.miss) == 3:
                self.widest = inf  # no clue moves it on, so it must open with a supposition
            if judged.miss > 0:
                if not (untried := sorted(set(self.everything) - set(kept))):
                    return None
                if len(idle) > 1 and kept[-1] in idle and not self.wants_few_givens:
                    givens = [n for n in untried if self.owners[n].reveals_answer]
                    untried = givens or untried  # other clues have failed to move it on
                for _ in range(min(len(untried), self._at_once(judged))):
                    kept.append(self._most_help(untried, judged))
                    untried.remove(kept[-1])
                needed = {kept[-1]}
            elif not self._spare_one(kept, needed):
                return None
            if frozenset(kept) in tried or len(tried) == ROUNDS:
                return None
            tried.add(frozenset(kept))
            judged = self._judge(kept, judged)
            if stuck and judged.stuck == stuck:
                idle |= set(kept) - before
        # Those that were put back in vain would only crowd the puzzle.
        fewer = [number for number in kept if number not in idle]
        crowded = len(kept) - len(fewer) > 1 and self.thinner.unique(fewer)
        if crowded and not (again := self._judge(fewer)).miss:
            kept[:], judged = fewer, again
        return judged

    def _at_once(self, judged: Judgement) -> int:
        """How many groups to put back. Troubles far apart each need a clue of their own."""
        if len(self.spec.grid.cells) > LARGE:
            return max(1, len({(r // BLOCK, c // BLOCK) for r, c in judged.trouble}) // 2)
        undone = len(judged.trouble) / len(judged.stuck) if judged.stuck else 0
        return min(MOST_PUT_BACK, 1 + int(PUT_BACK * undone * len(self.groups)))

    def _spare_one(self, kept: list[int], needed: set[int]) -> bool:
        for number in sorted(set(kept) - needed):
            needed.add(number)
            if self.thinner.unique([other for other in kept if other != number]):
                kept.remove(number)
                return True
        return False

    def _most_help(self, gone: Sequence[int], judged: Judgement) -> int:
        """A group where the solving got stuck, of the highest rank there, that moves it on."""
        trouble = set(judged.trouble)
        around = trouble.union(*(self.spec.grid.touching.get(cell, ()) for cell in trouble))

        def promise(number: int) -> tuple[bool, int, bool, float]:
            cells = {cell for clue in self.groups[number] for cell in clue.cells}
            near, inside = not around.isdisjoint(cells), not trouble.isdisjoint(cells)
            return near, self.owners[number].rank, inside, self.random.random()

        ranked = sorted(((promise(number), number) for number in gone), reverse=True)
        best = [number for promised, number in ranked if promised[:2] == ranked[0][0][:2]]
        if self.owners[best[0]].reveals_answer and ranked[0][0][2]:  # it settles its own cell
            return best[0]
        return next(self.thinner.helping(judged.stuck, best), best[0])

    def _without_needless(self, kept: list[int], judged: Judgement) -> Draft:
        """Without the answer-revealing clues that those put back later have made needless."""
        draft, fewer = self._draft(kept), kept
        for number in [number for number in kept if self.owners[number].reveals_answer]:
            rest = [other for other in fewer if other != number]
            if self.thinner.unique(rest) and not (again := self._estimate(rest, judged)).miss:
                fewer, judged = rest, again
        return draft if fewer is kept or self._judge(fewer).miss else self._draft(fewer)
