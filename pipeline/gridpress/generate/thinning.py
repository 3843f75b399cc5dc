"""Taking clues away while the solution stays unique, with one solver for all the questions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from gridpress.generate.spec import Draft
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Solution, Spot
from gridpress.model.reasoning import is_open
from gridpress.model.rule import Condition
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search
from gridpress.solve.solvers import Minicard

CONFLICTS = 300  # for one question about a clue
SLICES = 40  # of solver work for one draft; one that needs more is no puzzle for a person

Group = Sequence[Clue]


class Thinner:
    """Groups are named by their place in `groups`. Every other clue always binds."""

    def __init__(self, draft: Draft, groups: Sequence[Group], clock: Clock) -> None:
        problem = Problem.of(draft.puzzle, clock)
        group_of: dict[Clue | None, int] = {c: n for n, group in enumerate(groups) for c in group}
        always: list[Condition] = []
        optional: list[list[Condition]] = [[] for _ in groups]
        for whole in problem.conditions:
            parts = list(whole.parts()) if groups else []
            if not any(part.clue in group_of for part in parts):
                always.append(whole)
                continue
            for part in parts:
                (optional[group_of[part.clue]] if part.clue in group_of else always).append(part)
        self.solver = Minicard(SLICES)
        self.search = Search(replace(problem, conditions=always), clock, self.solver)
        self.guards = [self.search.optional(conditions) for conditions in optional]
        self.search.solver.add(self.search.other_than(draft.solution))

    def second_solution(self, kept: Sequence[int]) -> Solution | None:
        """Another solution that these groups allow."""
        return self.search.find([self.guards[number] for number in kept])

    def unique(self, kept: Sequence[int], conflicts: int = CONFLICTS) -> bool | None:
        """None if that is hard to prove: no person would solve such a puzzle."""
        guards = [self.guards[number] for number in kept]
        self.search.clock.check()
        found = self.solver.within(guards, conflicts)
        if found and self.search.formula.lazy:  # the model may yet be in pieces
            return self.search.find(guards) is None
        return None if found is None else not found

    def obvious(self, kept: Sequence[int]) -> bool:
        """Whether it is unique by propagation alone. Ask a thinner that has never searched."""
        return self.solver.refutes_outright([self.guards[number] for number in kept])

    def helping(self, masks: Mapping[Spot, int], groups: Iterable[int]) -> Iterator[int]:
        """Those of the groups that alone would strike one of these candidates, by propagation."""
        known, strikes = [], set()
        for spot in filter(masks.__contains__, self.search.problem.domains):
            mask, lits = masks[spot], self.search.statements(spot).items()
            if is_open(mask):
                known += [-lit for value, lit in lits if not mask >> value & 1]
                strikes |= {-lit for value, lit in lits if mask >> value & 1}
            else:
                known += [lit for value, lit in lits if mask >> value & 1]
        strikes.difference_update(self.solver.implied(known))
        for number in groups if strikes else ():
            if not strikes.isdisjoint(self.solver.implied([*known, self.guards[number]])):
                yield number

    def thinned_while_obvious(self, order: Sequence[int]) -> list[int]:
        """As `thinned`, but propagation alone must still solve what is left."""
        kept = list(order)
        for number in self.search.clock.during(order):
            if self.obvious([other for other in kept if other != number]):
                kept.remove(number)
        return kept

    def thinned(self, order: Sequence[int], conflicts: int, needed: set[int]) -> list[int]:
        """What is left when each group in turn is taken away if it can be. All must allow none.

        Those without which there is a second solution join `needed`, and are not tried again.
        """
        kept, blamed = list(order), set(self.guards)
        for number in [number for number in order if number not in needed]:
            # The solver meets the groups that we most want to keep first, and so blames those.
            rest = [other for other in reversed(kept) if other != number]
            if self.guards[number] not in blamed:
                kept.remove(number)
            elif unique := self.unique(rest, conflicts):
                kept.remove(number)
                blamed = set(self.search.solver.core())
            elif unique is not None:
                needed.add(number)
        return kept
