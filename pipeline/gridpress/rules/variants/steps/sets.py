"""Techniques that choose among sets of different digits: in a cage, on a renban, in a sandwich."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from math import prod
from operator import and_, or_
from typing import NamedTuple

from gridpress.model.message import NUMBERS, Message, listed, say, word
from gridpress.model.reasoning import Known, Notebook, Premise, Scene, mask_of, once_only, values_in
from gridpress.model.reasoning.arguments import Argument
from gridpress.model.reasoning.ideas import idea

MOST_LISTED = 4  # sets
MOST_DIGITS = 16  # with more, the sets are too many to go through


@lru_cache(maxsize=256)
def _by_sum(digits: int, size: int) -> dict[int, list[int]]:
    sets: dict[int, list[int]] = {}
    for chosen in combinations(values_in(digits), size):
        sets.setdefault(sum(chosen), []).append(mask_of(chosen))
    return sets


def sets_making(total: int, size: int, digits: int) -> list[int]:
    return _by_sum(digits, size).get(total, [])


def _fits(digits: int, masks: Iterable[int]) -> bool:
    """Each digit has a cell, and no cells share fewer candidates than they need."""
    own = [mask & digits for mask in masks]
    return reduce(or_, own, 0) == digits and all(own.count(m) <= m.bit_count() for m in own)


def as_sums(sets: Iterable[int]) -> Message:
    return listed((say("sum.set", "{terms:+}", terms=values_in(each)) for each in sets), "or")


class DigitSets(Argument):
    """The cells all differ, and hold one of these sets."""

    lists_ways = True

    def __init__(self, premises: Sequence[Premise], sets: Sequence[int]) -> None:
        super().__init__(premises)
        self.sets = sets

    def digit_sets(self, known: Known) -> list[int]:
        somewhere = reduce(or_, known)
        return [each for each in self.sets if not each & ~somewhere and _fits(each, known)]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        used = reduce(or_, self.digit_sets(known), 0)
        return [mask & used for mask in known]

    def brief(self, known: Known) -> bool:
        return len(self.digit_sets(known)) <= MOST_LISTED


class CageCombinations(DigitSets):
    technique = idea(
        "cage combinations",
        "List the sets of different digits that make a sum. Very low and very high sums have few, "
        "and a digit that is in none of them is ruled out.",
    )
    weight = 1.8

    def because(self, scene: Scene, known: Known) -> list[Message]:
        sets = self.digit_sets(known)
        if self.brief(known):
            return [say("sum.sets", "the sum can only be {sets}", sets=as_sums(sets))]
        used, needed = reduce(or_, sets), reduce(and_, sets)
        if unused := reduce(or_, (struck for _, struck in scene.strikes)) & ~used:
            said = say("sum.unused", "no combination that fits has {unused:a}")
            return [said(unused=values_in(unused))]
        said = say("sum.needed", "every combination that fits has {needed}")
        return [said(needed=values_in(needed))] if needed else []


class RenbanRange(DigitSets):
    technique = idea(
        "renban range",
        "A renban line of three cells stays within 2 of any digit on it, one of four within 3, and "
        "so on. It cannot reach across a digit that it has no place for.",
    )
    weight = 1.8

    def because(self, scene: Scene, known: Known) -> list[Message]:
        runs = [values_in(each) for each in self.digit_sets(known)]
        each = (say("renban.run", "{low} to {high}", low=run[0], high=run[-1]) for run in runs)
        return [say("renban.runs", "the run can only be {runs}", runs=listed(each, "or"))]


class CageFactors(DigitSets):
    technique = idea(
        "factors of a cage",
        "List the sets of different digits that multiply to a cage’s number. A digit that is in "
        "none of them is ruled out.",
    )
    weight = 1.8

    def __init__(self, premises: Sequence[Premise], total: int, digits: Iterable[int]) -> None:
        factors = [digit for digit in digits if not total or (digit and not total % digit)]
        chosen = combinations(factors, len(premises[0].spots))
        super().__init__(premises, [mask_of(each) for each in chosen if prod(each) == total])

    def because(self, scene: Scene, known: Known) -> list[Message]:
        each = (say("product.set", "{terms:×}", terms=values_in(s)) for s in self.digit_sets(known))
        return [say("product.sets", "the product can only be {sets}", sets=listed(each, "or"))]


class OnlyPlaceInClue(Argument):
    technique = idea(
        "digit that a clue must hold",
        "If every set of digits that fits a cage or line has some digit, and just one of its cells "
        "can take that digit, it goes there.",
    )
    weight = 2.1

    def __init__(self, clue: DigitSets) -> None:
        super().__init__(clue.premises)
        self.clue = clue

    def narrowed(self, known: Known) -> Sequence[int] | None:
        lone = reduce(and_, self.clue.digit_sets(known), once_only(known)[1])
        return [mask & lone or mask for mask in known]

    def reasons(self, scene: Scene) -> list[Message]:
        digits = reduce(or_, (scene.after[spot] for spot, _ in scene.strikes))
        why = self.clue.told(
            scene, lambda known: all(s & digits == digits for s in self.clue.digit_sets(known))
        )
        said = say("needed.place", "just one of its cells can take {needed|the|each of} {needed}")
        return [*why, *scene.so(said(needed=values_in(digits)))]


class Split(NamedTuple):
    """One way to meet an outside clue: what marks off its sum, and the sum's cells and digits."""

    ends: tuple[int, ...]
    marks: int
    inside: range
    digits: int


def whole_line(line: Premise, notebook: Notebook) -> int:
    """The mask of 1 to N, if the line holds just those and their sets are not too many."""
    every = mask_of(range(1, len(line.spots) + 1))
    whole = {notebook.start[spot] for spot in line.spots} == {every}
    return every if whole and len(line.spots) <= MOST_DIGITS else 0


class _OfSplits(Argument):
    """The line holds every digit once."""

    def __init__(self, premises: Sequence[Premise], splits: Iterable[Split], every: int) -> None:
        super().__init__(premises)
        self.parts: dict[Split, list[tuple[Sequence[int], int]]] = {}
        for each in splits:
            rest = [p for p in range(len(self.spots)) if p not in (*each.ends, *each.inside)]
            others = every & ~each.marks & ~each.digits
            self.parts[each] = [(each.ends, each.marks), (each.inside, each.digits), (rest, others)]

    def left(self, known: Known) -> list[Split]:
        return [
            split
            for split, parts in self.parts.items()
            if all(_fits(digits, map(known.__getitem__, places)) for places, digits in parts)
        ]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = [0] * len(known)
        for places, digits in (part for split in self.left(known) for part in self.parts[split]):
            for place in places:
                kept[place] |= known[place] & digits
        return kept

    def brief(self, known: Known) -> bool:
        return len({split.digits for split in self.left(known)}) <= MOST_LISTED


def sandwiches(total: int, every: int) -> list[Split]:
    size, crusts = every.bit_count(), 2 | 1 << every.bit_count()
    return [
        Split((first, last), crusts, range(first + 1, last), digits)
        for first, last in combinations(range(size), 2)
        for digits in sets_making(total, last - first - 1, every & ~crusts)
    ]


class SandwichCrusts(Argument):
    technique = idea(
        "sandwich crusts",
        "Work out how many cells a sandwich sum can take. The lowest and the highest digit stand "
        "that far apart, so a large sum keeps them out of the middle.",
    )
    weight = 1.9

    def __init__(self, premises: Sequence[Premise], splits: Sequence[Split]) -> None:
        super().__init__(premises)
        self.ends, self.crusts = {split.ends for split in splits}, splits[0].marks

    def narrowed(self, known: Known) -> Sequence[int] | None:
        crusts, kept = self.crusts, [0] * len(known)
        for ends in self.ends:
            own = [mask & (crusts if n in ends else ~crusts) for n, mask in enumerate(known)]
            if all(own) and _fits(crusts, (own[end] for end in ends)):
                kept = [*map(or_, kept, own)]
        return kept

    def asks(self, scene: Scene) -> list[Message]:
        sizes = sorted({last - first - 1 for first, last in self.ends})
        said = say("sandwich.sizes", "that takes {sizes:or} {most|cell|cells} between them")
        in_words = tuple(word(NUMBERS[n]) if 0 < n < len(NUMBERS) else n for n in sizes)
        if sizes == [0]:
            said = say("sandwich.empty", "that puts them side by side")
        return [scene.demand, said(sizes=in_words, most=sizes[-1])]


class SandwichFilling(_OfSplits):
    technique = idea(
        "sandwich filling",
        "For each place that a sandwich can take, list the sets of digits that make its sum. The "
        "other digits must fit outside it.",
    )
    weight = 2.5

    def because(self, scene: Scene, known: Known) -> list[Message]:
        left = self.left(known)
        ends, sets = sorted({s.ends for s in left}), sorted({s.digits for s in left})
        pairs = tuple(scene.names(self.spots[end] for end in each) for each in ends)
        where = say("sandwich.ends", "those two can only be in {pairs:, or }", pairs=pairs)
        what = say("sandwich.sets", "between them there can only be {sets}", sets=as_sums(sets))
        said = [where] * (len(ends) <= MOST_LISTED) + [what] * (self.brief(known) and all(sets))
        return said or [say("sandwich.try", "try each place for the two, with the sums that fit")]


def first_sums(total: int, every: int) -> list[Split]:
    return [
        Split((0,), 1 << first, range(1, first), digits)
        for first in values_in(every)
        for digits in sets_making(total - first, first - 1, every & ~(1 << first))
    ]


class XSumLengths(_OfSplits):
    technique = idea(
        "X-sum lengths",
        "The first digit of an X-sum is both its length and a part of it. Try each, and see which "
        "sets of digits make up the rest.",
    )
    weight = 2.1

    def because(self, scene: Scene, known: Known) -> list[Message]:
        left = self.left(known)
        if len(left) <= MOST_LISTED:
            each = ((*values_in(s.marks), *values_in(s.digits)) for s in left)
            sums = listed((say("sum.set", "{terms:+}", terms=terms) for terms in each), "or")
            return [
                say("x-sum.sets", "with that digit first, the sum can only be {sums}", sums=sums)
            ]
        sizes = values_in(reduce(or_, (split.marks for split in left)))
        return [say("x-sum.sizes", "only sums of {sizes:or} digits fit", sizes=sizes)]


def sums_before_highest(total: int, every: int) -> list[Split]:
    highest = 1 << every.bit_count()
    return [
        Split((place,), highest, range(place), digits)
        for place in range(every.bit_count())
        for digits in sets_making(total, place, every & ~highest)
    ]


class RoomBeforeHighest(_OfSplits):
    technique = idea(
        "room before the highest",
        "Work out how many cells the sum can take, and with which digits. The highest digit comes "
        "straight after them.",
    )
    weight = 2.1

    def because(self, scene: Scene, known: Known) -> list[Message]:
        left = self.left(known)
        places = scene.listed(dict.fromkeys(self.spots[split.ends[0]] for split in left), "or")
        said = [say("before.places", "that digit can only be in {places}", places=places)]
        if self.brief(known) and all(sets := sorted({split.digits for split in left})):
            said.append(say("sum.sets", "the sum can only be {sets}", sets=as_sums(sets)))
        return said
