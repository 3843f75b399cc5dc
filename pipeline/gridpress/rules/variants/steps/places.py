"""Techniques for quadruples, between lines, indexers and anti-diagonals."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations, product
from operator import and_, or_

from gridpress.model.message import Message, listed, say
from gridpress.model.reasoning import Known, Notebook, Premise, Scene, mask_of, values_in
from gridpress.model.reasoning.arguments import Argument
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.variants.steps.sums import apart, unrepeated_within


class RoomForDigits(Argument):
    technique = idea(
        "room for listed digits",
        "If some digits of a quadruple have just as many cells as they need, those cells can hold "
        "nothing else.",
    )
    weight = 1.7

    def __init__(self, premises: Sequence[Premise], digits: Sequence[int]) -> None:
        super().__init__(premises)
        some = (each for size in range(len(digits)) for each in combinations({*digits}, size + 1))
        self.needs = {mask_of(each): sum(map(digits.count, each)) for each in some}

    def _filled(self, known: Known) -> dict[int, list[int]]:
        places = {d: [p for p, mask in enumerate(known) if mask & d] for d in self.needs}
        return {digits: own for digits, own in places.items() if len(own) <= self.needs[digits]}

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = list(known)
        for digits, places in self._filled(known).items():
            for place in places:
                kept[place] &= digits
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        lost, said = dict(scene.strikes), []
        for digits, places in self._filled(self.known(scene.masks)).items():
            spots = [self.spots[place] for place in places]
            if any(lost.get(spot, 0) & ~digits for spot in spots):
                lost |= {spot: lost.get(spot, 0) & digits for spot in spots}
                room = say("listed.room", "only {cells} can take the {listed}")
                if len(spots) == len(self.spots):
                    room = say("listed.full", "that leaves no room for another digit")
                said.append(room(cells=scene.names(spots), listed=values_in(digits)))
        return [scene.demand, *said, scene.conclusion]


class RoomBetween(Argument):
    technique = idea(
        "room between the circles",
        "One circle of a between line is below all its digits, and the other above them all. They "
        "must be far enough apart for the different digits that the line needs.",
    )
    weight = 1.9

    def __init__(self, triples: Sequence[Premise], notebook: Notebook) -> None:
        inner = tuple(dict.fromkeys(each.spots[1] for each in triples))
        groups = unrepeated_within(Premise(triples[0].rule, triples[0].condition, inner), notebook)
        super().__init__([*triples, *groups])
        self.ends = [*map(self.spots.index, triples[0].spots[::2])]
        self.inner = [*map(self.spots.index, inner)]
        self.differ = [*map(self.spots.index, apart(inner, groups)[0])]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = [0] * len(known)
        for a, b in product(*(values_in(known[end]) for end in self.ends)):
            between = (1 << max(a, b)) - 1 & -2 << min(a, b)
            room = reduce(or_, (known[place] for place in self.differ)) & between
            if room.bit_count() >= len(self.differ) and all(known[p] & between for p in self.inner):
                for place in self.inner:
                    kept[place] |= known[place] & between
                kept[self.ends[0]] |= 1 << a
                kept[self.ends[1]] |= 1 << b
        return kept

    def because(self, scene: Scene, known: Known) -> list[Message]:
        said = say("between.differ", "{cells} need {count:word} different digits in that range")
        cells = scene.names(self.spots[place] for place in self.differ)
        return [said(cells=cells, count=len(self.differ))] if self.differ[1:] else []


class IndexAndPlace(Argument):
    """The spots are a unit, and the digit at `position` says where that number stands."""

    technique = idea(
        "index and place",
        "An indexer’s candidates match the places that are left for the digit that it points to. "
        "Rule out either, and the other goes too.",
    )
    weight = 1.8

    def __init__(self, premises: Sequence[Premise], position: int) -> None:
        super().__init__(premises)
        self.position = position

    def narrowed(self, known: Known) -> Sequence[int] | None:
        digit, own, kept = 1 << self.position, self.position - 1, [0] * len(known)
        for named in values_in(known[own]):
            line = [mask & (digit if n == named else ~digit) for n, mask in enumerate(known, 1)]
            line[own] &= 1 << named
            if all(line) and named <= len(line):
                kept = [*map(or_, kept, line)]
        return kept


class SameFewDigits(Argument):
    """The spots hold just so many different digits, and some bunches of that many all differ."""

    technique = idea(
        "the same few digits",
        "If a diagonal holds only three different digits, each box on it has all three there. A "
        "digit that one box cannot put on it is ruled out of the whole diagonal.",
    )
    weight = 2.0

    def __init__(self, premise: Premise, count: int, notebook: Notebook) -> None:
        groups = [g for g in unrepeated_within(premise, notebook) if len(g.spots) == count]
        super().__init__([premise, *groups])
        self.bunches = [[*map(self.spots.index, group.spots)] for group in groups]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        shared = reduce(and_, (reduce(or_, (known[p] for p in b)) for b in self.bunches), -1)
        return [mask & shared for mask in known]

    def asks(self, scene: Scene) -> list[Message]:
        units = listed(scene.about(group).subject for group in self.premises[1:])
        said = say("variety.all", "its cells in {units} {units|hold|each hold} all of those digits")
        return [scene.demand, said(units=units)]
