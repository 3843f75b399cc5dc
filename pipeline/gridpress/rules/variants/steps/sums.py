"""Techniques for any sum: of a cage, an arrow, a diagonal, or two stretches of a line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from gridpress.model.layer import grouped
from gridpress.model.message import Message, listed, say
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, Scene, is_open, values_in
from gridpress.model.reasoning.arguments import Argument
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.counting.sums import DistinctSum, Sum
from gridpress.rules.variants.steps.sets import (
    MOST_DIGITS,
    CageCombinations,
    OnlyPlaceInClue,
    sets_making,
)


def unrepeated_within(premise: Premise, notebook: Notebook) -> list[Premise]:
    return [each for each in notebook.within(premise) if each.condition.distinct]


def apart(spots: Sequence[int], groups: Sequence[Premise]) -> list[list[int]]:
    """The spots in bunches whose digits all differ, the largest first. A spot may be repeated."""
    bunches, left = [], list(spots)
    while left:
        shared = ([spot for spot in dict.fromkeys(left) if spot in group.spots] for group in groups)
        bunches.append(max([left[:1], *shared], key=len))
        for spot in bunches[-1]:
            left.remove(spot)
    return bunches


def terms_of(premise: Premise) -> tuple[Sequence[int], int] | None:
    """The weights and the total, if it is a sum."""
    condition = premise.condition
    if isinstance(condition, DistinctSum):
        return [1] * len(premise.spots), condition.total
    return (condition.weights, condition.total) if isinstance(condition, Sum) else None


def sum_steps(premise: Premise, notebook: Notebook) -> Iterator[Reasoner]:
    if not (terms := terms_of(premise)) or not all(terms[0]):
        return
    (weights, total), groups = terms, unrepeated_within(premise, notebook)
    yield CompletingSum([premise], weights, total)
    if premise.spots[1:] and {*weights} <= {1, -1}:
        yield from (SumBounds([premise, *groups], weights, total, sign) for sign in (1, -1))
    digits = reduce(or_, (notebook.start[spot] for spot in premise.spots))
    differ = [group for group in groups if len(group.spots) == len(premise.spots)]
    if differ and {*weights} == {1} and digits.bit_count() <= MOST_DIGITS:
        sets = sets_making(total, len(weights), digits)
        yield (cage := CageCombinations([premise, differ[0]], sets))
        yield OnlyPlaceInClue(cage)


class OfSum(Argument):
    def __init__(self, premises: Sequence[Premise], weights: Sequence[int], total: int) -> None:
        super().__init__(premises)
        self.weights, self.total = weights, total

    def owed(self, known: Known) -> tuple[list[int], int]:
        """The places of the open cells, and what they must make."""
        each = zip(self.weights, known, strict=True)
        made = sum(weight * (mask.bit_length() - 1) for weight, mask in each if not is_open(mask))
        return [place for place, mask in enumerate(known) if is_open(mask)], self.total - made


class CompletingSum(OfSum):
    technique = idea(
        "completing a sum", "When a sum has just one empty cell left, the other digits settle it."
    )
    weight = 1.6

    def narrowed(self, known: Known) -> Sequence[int] | None:
        places, owed = self.owed(known)
        if len(places) != 1:
            return known
        digit, rest = divmod(owed, self.weights[places[0]])
        if rest or digit < 0:
            return None
        return [mask & 1 << digit if is_open(mask) else mask for mask in known]


def _extreme(masks: Sequence[int], low: bool) -> list[int]:
    """Different digits whose sum no filling of these cells can go below, or above."""
    digits, taken = values_in(reduce(or_, masks)), list[int]()
    left = iter(digits if low else digits[::-1])
    for end in sorted((values_in(mask)[0 if low else -1] for mask in masks), reverse=not low):
        taken.append(next((d for d in left if (d >= end if low else d <= end)), end))
    return taken


class SumBounds(OfSum):
    """The cells of one sign are taken as low as they can be, and the others as high."""

    technique = idea(
        "least and greatest sums",
        "Add up the lowest digits that the cells of a sum can hold, and the highest, minding "
        "which cells must differ. A digit that would overshoot or fall short is ruled out.",
    )

    def __init__(
        self, premises: Sequence[Premise], weights: Sequence[int], total: int, sign: int
    ) -> None:
        super().__init__(premises, weights, total)
        self.sign, self.weight = sign, 1.9 if len(weights) <= 5 else 2.2
        self.bunches = [
            ([*map(self.spots.index, bunch)], side == sign)
            for side in (sign, -sign)
            for bunch in apart(self.side(side), premises[1:])
        ]
        self._bunches_at = [
            (weight * sign > 0, [n for n, (own, _) in enumerate(self.bunches) if place in own])
            for place, weight in enumerate(weights)
        ]

    def side(self, sign: int) -> list[int]:
        """Each spot of that sign, as often as it counts."""
        each = zip(self.spots, self.weights, strict=True)
        return [spot for spot, weight in each for _ in range(sign * weight)]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        def bound(masks: Sequence[int], low: bool) -> int:
            return sum(_extreme(masks, low)) * (1 if low else -1)

        bounds = [bound([known[p] for p in places], low) for places, low in self.bunches]
        spare, kept = self.sign * self.total - sum(bounds), list(known)
        if spare < 0:
            return None
        for place, (low, numbers) in enumerate(self._bunches_at):
            for digit in values_in(known[place])[:: -1 if low else 1]:
                left = spare
                for n in numbers:
                    tried = [1 << digit if p == place else known[p] for p in self.bunches[n][0]]
                    left -= bound(tried, low) - bounds[n]
                if left >= 0:
                    break
                kept[place] ^= 1 << digit
        return kept

    def counted(self, scene: Scene, spots: Sequence[int]) -> Message:
        """'r1c1 and twice r2c2'."""
        twice = say("bounds.twice", "twice {cell}")
        often = say("bounds.times", "{n:word} times {cell}")
        return listed(
            (twice if n == 2 else often)(n=n, cell=scene.name(spot)) if n > 1 else scene.name(spot)
            for spot, n in sorted(Counter(spots).items())
        )

    def because(self, scene: Scene, known: Known) -> list[Message]:
        least = say("bounds.least", "{cells} {cells|makes|make} at least {terms:+} = {sum}")
        most = say("bounds.most", "{cells} {cells|makes|make} at most {terms:+} = {sum}")
        said, spare = [], self.sign * self.total
        for low, several, one in (
            (True, least, say("bounds.low", "{cells} is at least {sum}")),
            (False, most, say("bounds.high", "{cells} is at most {sum}")),
        ):
            bunches = [places for places, own in self.bunches if own == low]
            places = [place for each in bunches for place in each]
            terms = [d for each in bunches for d in _extreme([known[p] for p in each], low)]
            spare -= sum(terms) if low else -sum(terms)
            if places[1:] or any(is_open(known[place]) for place in places):
                cells = self.counted(scene, [self.spots[place] for place in places])
                told = several if places[1:] else one
                said.append(told(cells=cells, terms=tuple(terms), sum=sum(terms)))
        if said[1:]:
            said = [say("bounds.both", "{low}, while {high}", low=said[0], high=said[1])]
        tried = list(self._tried(scene, known, spare))
        if len(tried) == len(scene.strikes):
            alike = grouped(tried)
            sums = [each(cell=scene.listed(sorted(own), "or")) for each, own in alike.items()]
            return [*said, *sums] if min(self.weights) < 0 else sums
        sums = [each(cell=scene.name(cell)) for cell, each in tried]
        if not spare:
            return [*said, say("bounds.exact", "that leaves nothing to spare"), *sums]
        return [
            *said,
            say("bounds.spare", "that leaves only {spare} to spare", spare=spare),
            *sums,
        ]

    def _tried(self, scene: Scene, known: Known, spare: int) -> Iterator[tuple[int, Message]]:
        """The sum with a struck digit in place, where what is to spare does not show the strike."""
        for spot, struck in scene.strikes:
            place = self.spots.index(spot)
            own, low = next(each for each in self.bunches if place in each[0])
            nearest = values_in(struck)[0 if low else -1]
            furthest = _extreme([known[p] for p in own], low)[-1]
            if (nearest - furthest) * (1 if low else -1) > spare:
                continue
            masks = [1 << nearest if p == place else mask for p, mask in enumerate(known)]
            bunches = (places for places, side in self.bunches if side == low)
            terms = [d for each in bunches for d in _extreme([masks[p] for p in each], low)]
            said = say("bounds.over", "with {tried:a} in {cell}, the least is {terms:+} = {sum}")
            if not low:
                said = say(
                    "bounds.under", "with {tried:a} in {cell}, the most is {terms:+} = {sum}"
                )
            yield spot, said(tried=nearest, terms=tuple(terms), sum=sum(terms))
