"""Looks for the techniques of `pointing`, whose cells and clues change as the grid fills."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from operator import itemgetter

from gridpress.explain.pointing import (
    MOST_SETS,
    Candidate,
    ClaimingForClue,
    ClashingSets,
    ExtendedPointing,
    Links,
    PointingFromClue,
    TableInWords,
    must_hold,
)
from gridpress.explain.steps import Deduction
from gridpress.explain.tables import Table
from gridpress.explain.toolkit import Toolkit
from gridpress.model.reasoning import (
    Known,
    Masks,
    Premise,
    Reasoner,
    is_open,
    once_only,
    values_in,
)
from gridpress.model.reasoning.arguments import Argument
from gridpress.rules.variants.steps.several_sums import WEIGHTS, several_sums

MOST_PLACES = 6  # of a digit, that a solver follows up one by one


def _found(reasoners: Iterable[Reasoner], masks: Masks) -> Deduction | None:
    for each in reasoners:
        if strikes := each.look(masks):
            return Deduction(each.technique, each.weight, strikes, each.premises, reasoner=each)
    return None


class Sightings:
    def __init__(self, kit: Toolkit) -> None:
        self.kit, self.notebook = kit, kit.notebook
        self._needed: dict[Argument, tuple[Known, list[int]]] = {}
        self._ruled_out: dict[Candidate, dict[Candidate, Links]] = {}
        self._claims: dict[tuple[Argument, Premise, int], Reasoner] = {}

    def finders(self) -> list[tuple[float, Callable[[Masks], Deduction | None]]]:
        if not any(premise.rule.heading for premise in self.notebook.premises):
            return []  # no variant rule
        return [
            (PointingFromClue.weight, lambda masks: _found(self._from_clues(masks), masks)),
            (ExtendedPointing.weight, lambda masks: _found(self._from_units(masks), masks)),
            (ClaimingForClue.weight, lambda masks: _found(self._into_clues(masks), masks)),
            (WEIGHTS[2], lambda masks: _found(self._several_sums, masks)),
            (ClashingSets.weight, lambda masks: _found(self._clashing(masks), masks)),
        ]

    @cached_property
    def _cells(self) -> set[int]:
        book = self.notebook
        return {spot for spot in range(book.answer_size) if book.layer(spot).pencilled}

    @cached_property
    def _units(self) -> list[Premise]:
        return [unit for unit in self.kit.units if self._cells.issuperset(unit.spots)]

    @cached_property
    def _clues(self) -> list[Argument]:
        named = [each for each in self.kit.alone if isinstance(each, Argument) and each.lists_ways]
        tables = [
            TableInWords(each)
            for each in self.kit.singly
            if isinstance(each, Table) and each.premises[0].rule.reads and each.spots[1:]
        ]
        clues = [each for each in (*named, *tables) if self._cells.issuperset(each.spots)]
        return sorted(clues, key=lambda each: each.weight)

    def _from_clues(self, masks: Masks) -> Iterator[Reasoner]:
        for clue in self._clues:
            known = clue.known(masks)
            if self._needed.get(clue, ((),))[0] != known:
                self.kit.clock.check()
                somewhere, once = once_only(known)
                digits = (1 << value for value in values_in(somewhere & ~once))
                self._needed[clue] = known, [d for d in digits if must_hold(clue, known, d)]
            for digit in self._needed[clue][1]:
                places = [spot for spot in clue.spots if masks[spot] & digit]
                if targets := self._targets(masks, places, digit, plain=True):
                    # The other digits that it needs in those same cells go in the same step.
                    for other in self._needed[clue][1]:
                        own = [spot for spot in clue.spots if masks[spot] & other]
                        if own == places and (more := self._targets(masks, own, other, plain=True)):
                            digit, targets = digit | other, targets | more
                    yield PointingFromClue(clue, digit, targets)

    def _from_units(self, masks: Masks) -> Iterator[Reasoner]:
        for unit, digit, places in self._few_places(masks):
            if targets := self._targets(masks, places, digit, plain=False):
                yield ExtendedPointing([unit], unit.spots, digit, targets)

    def _into_clues(self, masks: Masks) -> Iterator[Reasoner]:
        for unit, digit, places in self._few_places(masks):
            for clue in self._clues_at[places[0]]:
                if all(place in clue.spots for place in places):
                    if (key := (clue, unit, digit)) not in self._claims:
                        self._claims[key] = ClaimingForClue(*key)
                    yield self._claims[key]

    @cached_property
    def _several_sums(self) -> list[Reasoner]:
        sums = [each for each in self.kit.others if self._cells.issuperset(each.spots)]
        made = several_sums(sums, self._units, self.notebook)
        return sorted(made, key=lambda each: (each.weight, len(each.spots)))

    def _clashing(self, masks: Masks) -> Iterator[Reasoner]:
        for clue, clashes in self._clashes.items():
            self.kit.clock.check()
            if 1 < len(clue.digit_sets(clue.known(masks))) <= MOST_SETS:
                yield from clashes

    @cached_property
    def _clashes(self) -> dict[Argument, list[Reasoner]]:
        found: dict[Argument, list[Reasoner]] = {}
        # The sums that the rule of 45 leaves are no clues on the page.
        clues = [each for each in self._clues if {*each.spots} == {*each.premises[0].spots}]
        for unit in self._units:
            cells = set(unit.spots)
            near = [each for each in clues if len(cells.intersection(each.spots)) > 1]
            for clue in (each for each in near if cells.issuperset(each.spots)):
                others = (each for each in near if set(each.spots).isdisjoint(clue.spots))
                found.setdefault(clue, []).extend(
                    ClashingSets(clue, unit, o) for o in (None, *others)
                )
        return found

    @cached_property
    def _clues_at(self) -> list[list[Argument]]:
        spots = range(len(self.notebook.spots))
        return [[clue for clue in self._clues if spot in clue.spots] for spot in spots]

    def _few_places(self, masks: Masks) -> Iterator[tuple[Premise, int, list[int]]]:
        for unit in self._units:
            self.kit.clock.check()
            cells = [spot for spot in unit.spots if is_open(masks[spot])]
            for value in values_in(once_only([masks[spot] for spot in cells])[0]):
                places = [spot for spot in unit.spots if masks[spot] >> value & 1]
                if 1 < len(places) <= MOST_PLACES:
                    yield unit, 1 << value, places

    def _targets(
        self, masks: Masks, places: Sequence[int], digit: int, plain: bool
    ) -> dict[Candidate, dict[int, Links]]:
        """The candidates that every place rules out; if `plain`, only by seeing them."""
        each = [self._rules_out(place, digit) for place in places]
        common = set(each[0]).intersection(*each[1:])
        targets = {}
        for spot, struck in sorted(pair for pair in common if masks[pair[0]] & pair[1]):
            links = {p: own[spot, struck] for p, own in zip(places, each, strict=True)}
            shared = (g for g in self.kit.groups_at[spot] if set(places).issubset(g.spots))
            if struck == digit and (group := next(shared, None)):
                links = dict.fromkeys(places, (group,))
            seen = all(len(own) == 1 and own[0].condition.distinct for own in links.values())
            if seen or not plain:
                targets[spot, struck] = links
        return targets

    @cached_property
    def _pairs_at(self) -> list[list[Premise]]:
        pairs = (each for each in self.kit.others if len({*each.spots}) == len(each.spots) == 2)
        return self.notebook.by_spot(each for each in pairs if self._cells.issuperset(each.spots))

    def _seen_from(self, spot: int) -> Iterator[tuple[int, Premise]]:
        for group in self.kit.groups_at[spot]:
            yield from ((s, group) for s in group.spots if s != spot and s in self._cells)

    def _rules_out(self, spot: int, digit: int) -> dict[Candidate, Links]:
        """What a digit there would rule out at once, or through a cell that must match it."""
        if (spot, digit) in self._ruled_out:
            return self._ruled_out[spot, digit]
        start, (value,) = self.notebook.start, values_in(digit)
        found: dict[Candidate, Links] = {(spot, 1 << v): () for v in values_in(start[spot] ^ digit)}
        for other, group in self._seen_from(spot):
            found.setdefault((other, digit), (group,))
        for pair in self._pairs_at[spot]:
            first = pair.spots[0] == spot
            other, ordered = pair.spots[first], itemgetter(not first, first)
            rows = product([value], values_in(start[other]))
            wrong = [row[1] for row in rows if not pair.condition.holds(ordered(row))]
            for each in wrong:
                found.setdefault((other, 1 << each), (pair,))
            if set(values_in(start[other])).difference(wrong) == {value}:
                for beyond, group in self._seen_from(other):
                    found.setdefault((beyond, digit), (pair, group))
        self._ruled_out[spot, digit] = found
        return found
