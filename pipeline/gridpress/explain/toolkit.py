"""The reasoners for one puzzle: those that its rules offer, and exact ones for the rest."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, groupby

from gridpress.explain.tables import Glance, Oracle, Overlap, Table, exact
from gridpress.model.clock import Clock
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.reasoning import Masks, Notebook, Premise, Reasoner
from gridpress.puzzles import domains_of, genre_of, rules_of

MOST_PACKED = 30  # spots of a count that is weighed together with the routine rules
MOST_CORNERED = 4  # spots of a count that is also weighed with routine rules that reach beyond it
MOST_OVERLAPPED = 9  # spots of a count that is weighed against another


def notebook_of(puzzle: Puzzle, solution: Solution) -> Notebook:
    return Notebook(puzzle, genre_of(puzzle), rules_of(puzzle), domains_of(puzzle), solution)


class Toolkit:
    def __init__(self, notebook: Notebook, clock: Clock, masks: Masks = ()) -> None:
        """Given a path's own masks, it spares itself the reasoners for what is settled by then."""
        self.notebook, self.clock, self.masks = notebook, clock, masks
        self.givens: list[Premise] = []
        self.groups: list[Premise] = []
        self.others: list[Premise] = []
        self.routine: list[Reasoner] = []
        for premise in notebook.premises:
            condition = premise.condition
            if condition.routine:
                self.routine += self._routine(premise)
            elif condition.given:
                self.givens.append(premise)
            else:
                (self.groups if condition.distinct else self.others).append(premise)
        self.units = [group for group in self.groups if notebook.holds_every_digit(group)]
        self.groups_at = notebook.by_spot(self.groups)

    def unsettled(self, reasoners: Iterable[Reasoner]) -> list[Reasoner]:
        """Those that have an open spot: the rest will never say anything."""
        if not self.masks:
            return list(reasoners)
        closed = {spot for spot, mask in enumerate(self.masks) if not mask & (mask - 1)}
        return [each for each in reasoners if not closed.issuperset(each.spots)]

    def clear(self, spots: Sequence[int], masks: list[int]) -> tuple[Premise, ...]:
        """Strikes each spot's digit from its row and the like. Returns the groups that lost one."""
        cleared: dict[Premise, None] = {}
        for spot in spots:
            digit = masks[spot]
            for group in self.notebook.unrepeated_at[spot]:
                for other in group.spots if group.condition.unrepeated & digit else ():
                    if masks[other] & digit and other != spot:
                        masks[other] ^= digit
                        cleared[group] = None
        return tuple(cleared)

    def _routine(self, premise: Premise) -> list[Reasoner]:
        made = [*premise.condition.reasoners(premise, self.notebook)]
        made = made or [Table([premise], self.notebook, distinct=False)]
        for reasoner in made:
            reasoner.routine = True
        return made

    @cached_property
    def singly(self) -> list[Reasoner]:
        """For the conditions one by one, the easiest first."""
        made: list[Reasoner] = []
        for premise in self.others:
            self.clock.check()
            made += (offered := self.notebook.offered(premise))
            if all(reasoner.partial for reasoner in offered):
                made.append(self._exact(premise))
        return sorted(made, key=lambda reasoner: reasoner.weight)

    @cached_property
    def alone(self) -> list[Reasoner]:
        """Those, and the reasoners that rules offer for several conditions."""
        made = list(self.singly)
        for rule, own in groupby(self.notebook.premises, lambda premise: premise.rule):
            made += rule.reasoners(list(own), self.notebook)
        return sorted(made, key=lambda reasoner: reasoner.weight)

    def _exact(self, premise: Premise) -> Reasoner:
        if not self.notebook.pencilled:
            return exact([premise], self.notebook, self.clock)
        # Nobody weighs digits that repeat in a row, so those are left out from the start.
        reasoner = exact([premise, *self.notebook.within(premise)], self.notebook, self.clock)
        least = premise.rule.try_from
        reasoner.weight = least + min(len(reasoner.spots), 9) ** 2 / 50
        return reasoner

    @cached_property
    def packed(self) -> list[Reasoner]:
        """A count together with the routine rules among its cells, which limit how they pack."""
        made = []
        for single in () if self.notebook.pencilled else self.unsettled(self.singly):
            premise = single.premises[0]
            packs = single.counts or isinstance(single, Table)
            if packs and 2 < len(premise.spots) <= MOST_PACKED:
                self.clock.check()
                for routine, weight in self._packings(single):
                    made.append(reasoner := exact([premise, *routine], self.notebook, self.clock))
                    reasoner.technique, reasoner.weight = "packing", round(weight, 2)
        return sorted(made, key=lambda reasoner: reasoner.weight)

    def _packings(self, single: Reasoner) -> Iterator[tuple[list[Premise], float]]:
        premise = single.premises[0]
        weight = 1.7 + len(premise.spots) / 25
        if within := list(self.notebook.within(premise)):
            yield within, weight
        if single.counts and len(premise.spots) <= MOST_CORNERED:
            # A rule that ties two of its spots to others, as at the corner of a numbered cell.
            touching = Counter(
                each for spot in premise.spots for each in self.notebook.plain_at[spot]
            )
            corners = [each for each, shared in touching.items() if 1 < shared < len(each.spots)]
            yield from (([*within, corner], weight + 0.1) for corner in corners)
            if corners[1:]:
                yield [*within, *corners], weight + 0.5

    @cached_property
    def overlaps(self) -> list[Reasoner]:
        own = [each for each in self.packed if each.spots == each.premises[0].spots]
        tables = {each.premises[0]: each for each in (*self.singly, *own)}
        at: dict[int, list[Table]] = {}
        for premise, each in tables.items():
            if each.counts and len(premise.spots) <= MOST_OVERLAPPED:
                each = exact([premise], self.notebook, self.clock)
            if isinstance(each, Table):
                for spot in each.spots:
                    at.setdefault(spot, []).append(each)
        shared = Counter(pair for here in at.values() for pair in combinations(here, 2))
        return [Overlap(*pair) for pair, count in shared.items() if count > 1]

    @cached_property
    def in_chains(self) -> list[Reasoner]:
        grouped = [each for group in self.groups for each in self.notebook.offered(group)]
        grouped.sort(key=lambda each: not each.routine)
        rest = [Glance(r) if isinstance(r, Oracle) else r for r in (*self.alone, *self.packed)]
        return self.unsettled(each for each in (*self.routine, *grouped, *rest) if each.in_chains)
