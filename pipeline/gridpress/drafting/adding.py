"""For an ambiguous puzzle: the fewest clues to add, so that one of its solutions is left.

It is a covering problem: each other solution must break a new clue. Where a cover of the known
solutions leaves an unknown one, that joins them.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, reduce
from operator import add, and_

from gridpress.drafting.edits import (
    answer_of,
    fix_of,
    place_of,
    prove,
    size_of,
    solves,
    stands_alone,
)
from gridpress.drafting.marks import mark_offers
from gridpress.drafting.offers import Offer, Pool, own_offers
from gridpress.drafting.report import Fix
from gridpress.drafting.survey import SolutionSurvey
from gridpress.generate.symmetry import orbit
from gridpress.model.clock import Clock
from gridpress.model.encoder import Lit
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

MOST_WORK = 400_000  # offers looked at in the search for a smallest cover
RIVAL_WORK = 2_500  # what a question to the solver counts for
MOST_REFUTED = 6  # covers that the proof refuses, before adding clues is given up
MOST_EXTRA = 3  # clues added to a cover that the proof refuses
GREEDY_TARGETS = 4

Group = tuple[Offer, ...]
"""Clues that are added together, for the sake of a pattern."""

_orbit = lru_cache(maxsize=4096)(orbit)


class Spent(Exception):
    """The search has done all the work that it was allowed."""


def added_clues(
    puzzle: Puzzle, survey: SolutionSurvey, pattern: str | None, clock: Clock
) -> Iterator[tuple[Fix, bool]]:
    """First the fixes that keep the stored solution and the pattern, then any that are smaller.

    Each comes with whether every smaller set of clues was tried on every solution.
    """
    solutions, meant = _meant_first(puzzle, survey)
    pool = Pool(puzzle, survey.problem, solutions, own_offers, clock)
    adder = Adder(puzzle, survey.problem, pool, MOST_WORK, clock)
    every = range(len(adder.pool.solutions))
    whole = survey.complete and adder.pool.whole
    wishes = [(t, p) for t in [every[:1]] * meant + [every] for p in dict.fromkeys([pattern, None])]
    least: int | None = None
    for wish in wishes:
        sizes = []
        for fix in adder.fixes(*wish, wanted=5 if len(wishes) == 1 else 3):
            size = size_of(puzzle, fix.puzzle)
            if least is not None and size >= least:
                break
            sizes.append(size)
            yield fix, whole and adder.exhaustive and wish == wishes[-1]
        if (least := min(sizes, default=least)) == 1:
            return


def added_marks(puzzle: Puzzle, survey: SolutionSurvey, clock: Clock) -> Iterator[Fix]:
    """Fixes made of a variant's marks alone. There are too many of those to try them all."""
    solutions, meant = _meant_first(puzzle, survey)
    pool = Pool(puzzle, survey.problem, solutions, mark_offers, clock)
    if pool.offers:
        adder = Adder(puzzle, survey.problem, pool, MOST_WORK // 8, clock)
        yield from adder.fixes(range(1 if meant else len(pool.solutions)), None, wanted=3)


def givens_for(
    puzzle: Puzzle, survey: SolutionSurvey, target: Solution, pattern: str | None, clock: Clock
) -> Iterator[Fix]:
    """Fixes that lead to this solution, which the survey may not have met."""
    solutions = [target, *(each for each in survey.solutions if each != target)]
    pool = Pool(puzzle, survey.problem, solutions, own_offers, clock)
    adder = Adder(puzzle, survey.problem, pool, MOST_WORK // 8, clock)
    for wish in dict.fromkeys([pattern, None]):
        yield from adder.fixes(range(1), wish, wanted=2)


def _meant_first(puzzle: Puzzle, survey: SolutionSurvey) -> tuple[list[Solution], bool]:
    """The known solutions, and whether the first is the stored one."""
    solutions, stored = survey.solutions, puzzle.solution
    whole = stored and len(stored) == len(solutions[0])
    if stored and whole and solves(answer_of(puzzle, stored), survey.problem):
        return [stored, *(each for each in solutions if each != stored)], True
    return solutions, False


def _beside(group: Group, others: Sequence[Group]) -> list[Group]:
    """Those that still have room."""
    room = group[0].room
    return [each for each in others if room.isdisjoint(each[0].room)] if room else list(others)


class Adder:
    def __init__(
        self, puzzle: Puzzle, problem: Problem, pool: Pool, most_work: int, clock: Clock
    ) -> None:
        self.puzzle, self.problem, self.clock = puzzle, problem, clock
        self.pool, self.most_work = pool, most_work
        self.exhaustive = False  # the last search passed over no smaller cover
        self._guards: dict[Offer | int, Lit] = {}
        self._work = self._refuted = 0

    def fixes(self, targets: Sequence[int], pattern: str | None, wanted: int) -> Iterator[Fix]:
        """Up to `wanted` that each leave one of these solutions of the pool. Raises OutOfTime."""
        self._work = self._refuted = 0
        self._turn = Clock(self.clock.left / 4)  # the rest is kept for a quicker search
        self.exhaustive = False
        given: set[frozenset[object]] = set()
        with suppress(Spent):
            for cover in self._covers(targets, pattern):
                offers = [offer for group in cover for offer in group]
                if (places := frozenset(place_of(each.clue) for each in offers)) in given:
                    continue
                if fix := self._proved(offers):
                    given.add(places)
                    yield fix
                    if len(given) == wanted:
                        return

    def _proved(self, offers: list[Offer]) -> Fix | None:
        """New clues may let in new solutions, as when they end a convention about which colour
        is which. A few more are added against those.
        """
        target = reduce(and_, (offer.allows for offer in offers))
        for _ in range(MOST_EXTRA + 1):
            if not (changed := reduce(add, (each.edit for each in offers)).made(self.puzzle)):
                break
            if (proof := prove(changed, self.clock)).solution is not None:
                return fix_of(self.puzzle, changed, proof)
            self.exhaustive = False
            answers = [answer_of(changed, solution) for solution in proof.solutions]
            true = (offer for offer in self.pool.offers if offer.allows & target)
            extra = next((o for o in true if not all(map(o.is_true_of, answers))), None)
            if extra is None:
                break
            offers = [*offers, extra]
        self._refuted += 1
        self.exhaustive = False
        if self._refuted > MOST_REFUTED:
            raise Spent
        return None

    def _covers(self, targets: Sequence[int], pattern: str | None) -> Iterator[list[Group]]:
        """Those of the least size; or, if that takes too long, some with no group to spare."""
        groups: dict[int, list[Group]] = {}
        found, size = False, 0
        with suppress(Spent):
            self.exhaustive = True
            while targets and not found:
                size += 1
                for target in self.clock.during(targets):
                    if target not in groups:
                        groups[target] = self._groups(target, pattern)
                    for cover in self._extended([], size, target, groups[target]):
                        found = True
                        yield cover
                targets = [t for t in targets if self._left(groups[t], t) == 0]
                if size == 1:
                    self._work = 0  # one clue is always looked for to the end
        if not found and self._refuted <= MOST_REFUTED:
            self.exhaustive = False
            spread = targets[:: -(-len(targets) // GREEDY_TARGETS)] if targets else ()
            covers: list[list[Group] | None] = []
            for target in spread:
                if not any(covers) or self._turn.left > 0:
                    covers.append(self._greedy(target, self._groups(target, pattern)))
            least = min((sum(map(len, cover)) for cover in covers if cover), default=0)
            yield from (cover for cover in covers if cover and sum(map(len, cover)) == least)

    def _groups(self, target: int, pattern: str | None) -> list[Group]:
        true = [offer for offer in self.pool.offers if offer.allows >> target & 1]
        if pattern is None:
            return [(offer,) for offer in true]
        # A number for a `?` changes no place, so it needs no partners.
        groups: list[Group] = [(o,) for o in true if o.edit.removed or not stands_alone(o.clue)]
        at = {o.clue.cells[0]: o for o in true if stands_alone(o.clue) and not o.edit.removed}
        for cell in at:
            cells = _orbit(cell, self.puzzle.grid, pattern)
            if cell == cells[0] and all(each in at for each in cells):
                groups.append(tuple(at[each] for each in cells))
        return sorted(groups, key=len)

    def _left(self, groups: Sequence[Group], target: int) -> int:
        """The other solutions of the pool that all these groups allow."""
        allowed = (offer.allows for group in groups for offer in group)
        return reduce(and_, allowed, self.pool.everything & ~(1 << target))

    def _extended(
        self, chosen: list[Group], more: int, target: int, groups: Sequence[Group]
    ) -> Iterator[list[Group]]:
        """Some group must rule out the first solution that is left, so only those are tried."""
        left = self._left(chosen, target)
        if not left:
            if self._turn.left < 0:
                raise Spent
            self._work += RIVAL_WORK
            if not self._has_rival(chosen, target):
                yield chosen
                return
            left = self._left(chosen, target)
        if not more:
            return
        self._work += len(groups)
        if self._work > self.most_work and (chosen or more > 1):
            raise Spent
        first, rest = left & -left, list(groups)
        for group in groups:
            kept = left
            for offer in group:
                kept &= offer.allows
            if not kept & first and (more > 1 or not kept):
                rest.remove(group)
                yield from self._extended(
                    [*chosen, group], more - 1, target, _beside(group, rest) if more > 1 else ()
                )

    def _greedy(self, target: int, groups: Sequence[Group]) -> list[Group] | None:
        chosen: list[Group] = []
        while self._left(chosen, target) or self._has_rival(chosen, target):
            left = self._left(chosen, target)
            scores = [(left & self._left([each], target)).bit_count() for each in groups]
            if min(scores, default=left.bit_count()) == left.bit_count():
                return None
            chosen.append(groups[scores.index(min(scores))])
            groups = _beside(chosen[-1], groups)
        for group in list(chosen):
            rest = [each for each in chosen if each is not group]
            if not self._left(rest, target) and not self._has_rival(rest, target):
                chosen = rest
        return chosen

    def _has_rival(self, chosen: Sequence[Group], target: int) -> bool:
        """Whether the solver knows another solution that they allow. It joins the pool."""
        search, offers = self._search, [offer for group in chosen for offer in group]
        for offer in offers:
            if offer not in self._guards:
                self._guards[offer] = search.optional(offer.conditions)
        if target not in self._guards:
            self._guards[target] = guard = search.formula.flag()
            search.solver.add([-guard, *search.other_than(self.pool.solutions[target])])
        rival = search.find([self._guards[each] for each in offers] + [self._guards[target]])
        if rival is not None:
            self.pool.add(rival)
        return rival is not None

    @cached_property
    def _search(self) -> Search:
        return Search(self.problem, self.clock)
