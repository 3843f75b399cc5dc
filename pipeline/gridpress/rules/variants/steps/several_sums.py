"""Sums that run through one row, column or box share its low digits, and its high ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from gridpress.model.message import Message, say
from gridpress.model.reasoning import Notebook, Premise, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.counting.sums import Sum
from gridpress.rules.variants.steps.sums import SumBounds, terms_of, unrepeated_within

WEIGHTS = {2: 3.0, 3: 3.3, 4: 3.5}  # by the number of sums that are added up
MOST_CELLS = 14


class SumInUnit(NamedTuple):
    """A sum, turned so that its cells in the unit count upwards."""

    premise: Premise
    weights: dict[int, int]
    total: int
    inside: frozenset[int]


def several_sums(
    premises: Sequence[Premise], units: Sequence[Premise], notebook: Notebook
) -> Iterator["SeveralSums"]:
    seen = set()
    for unit in units:
        here = [each for premise in premises for each in _in_unit(premise, unit)]
        for group in (each for count in WEIGHTS for each in combinations(here, count)):
            inside = [spot for each in group for spot in each.inside]
            cells = {spot for each in group for spot in each.weights}
            own = tuple(each.premise for each in group)
            # Cages that lie wholly in the unit are better served by their combinations.
            if len(own) == len({*own}) and len({*inside}) == len(inside) < len(cells) <= MOST_CELLS:
                weights = Counter[int]()
                for each in group:
                    weights.update(each.weights)
                if +weights and (key := (own, frozenset(weights.items()))) not in seen:
                    seen.add(key)
                    yield from (SeveralSums(group, weights, notebook, sign) for sign in (1, -1))


def _in_unit(premise: Premise, unit: Premise) -> Iterator[SumInUnit]:
    terms = terms_of(premise)
    if not terms or not {*terms[0]} <= {1, -1} or not premise.condition.cited():
        return
    for sign in (1, -1):
        weights = {spot: sign * w for spot, w in zip(premise.spots, terms[0], strict=True)}
        inside = frozenset(spot for spot in unit.spots if weights.get(spot) == 1)
        if len(inside) > 1 and sign * terms[1] >= 0:
            yield SumInUnit(premise, weights, sign * terms[1], inside)


class SeveralSums(SumBounds):
    technique = idea(
        "sums taken together",
        "Where two or more arrows or other sums run through one row, column or box, they cannot "
        "all have its lowest digits, or its highest. Add them up, and bound the whole.",
    )

    def __init__(
        self, group: Sequence[SumInUnit], weights: Counter[int], notebook: Notebook, sign: int
    ) -> None:
        self.sums = [each.premise for each in group]
        spots, total = tuple(s for s in sorted(weights) if weights[s]), sum(e.total for e in group)
        times = [weights[spot] for spot in spots]
        own = Premise(
            self.sums[0].rule, Sum([notebook.spots[spot] for spot in spots], times, total), spots
        )
        self.groups = unrepeated_within(own, notebook)
        super().__init__([own, *self.groups], times, total, sign)
        self.premises, self.weight = (*self.sums, *self.groups), WEIGHTS[len(group)]

    def asks(self, scene: Scene) -> list[Message]:
        first, second = (self.counted(scene, self.side(sign)) for sign in (1, -1))
        said = say("together.equal", "taken together, {first} make as much as {second}")
        if min(self.weights) > 0:
            said = say("together.total", "taken together, {first} make {total}")
        elif self.total:
            said = say("together.more", "taken together, {first} make {total} more than {second}")
        return [
            *dict.fromkeys(scene.about(each).demand for each in self.sums),
            said(first=first, second=second, total=self.total),
            *self._differing(scene),
        ]

    def _differing(self, scene: Scene) -> Iterator[Message]:
        said = say("innies.differ", "{cells} must differ ({unit})")
        for places, _ in self.bunches:
            if (cells := {self.spots[place] for place in places}) and places[1:]:
                unit = next(group for group in self.groups if cells.issubset(group.spots))
                yield said(cells=scene.names(cells), unit=scene.about(unit).subject)
