"""Slitherlink's corners. Two sides of a cell meet at each, and hold no line, one or two.

That count is tied to the count at the opposite corner by the cell's number, and to the count
across the dot by the loop. So what is known of it travels along a diagonal of numbers.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple, cast

from gridpress.model.grid import Cell
from gridpress.model.message import Message, say, word
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Masks,
    Premise,
    Reasoner,
    Scene,
    Strikes,
    mask_of,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.counting.counts import Count

LINE_TO_THREE = idea(
    "line into a 3",
    "A line that reaches a corner of a 3 turns along it, and the two far sides are lines. So it "
    "is with any number that can spare only one more side.",
)
LINE_TO_ONE = idea(
    "line into a 1",
    "A line that must go on along a side of a 1 uses it up, and the two far sides stay empty. So "
    "it is with any number that needs only one more line.",
)
IN_CORNER = idea(
    "number in a corner",
    "Where nothing else can reach a corner of a cell, the loop takes both sides there or "
    "neither: both for a 3, and neither for a 1.",
)
LINE_OUT = idea(
    "line out of a corner",
    "If a number takes exactly one of the two sides at a corner, one line leaves that corner.",
)
ALONG_DIAGONAL = idea(
    "corner to corner",
    "Count the lines at a corner of a number: at least one, at most one, or exactly one. That "
    "limits its opposite corner, and the corner of the cell across the dot.",
)
WEIGHTS = {LINE_TO_THREE: 1.4, IN_CORNER: 1.8, LINE_TO_ONE: 1.9, LINE_OUT: 2.0}
PER_NUMBER = 0.1  # for each number on a diagonal after the second
CORNERS = ("top left", "top right", "bottom left", "bottom right")
SIDES_AT = ((0, 1), (0, 2), (3, 1), (3, 2))  # among the top, left, right and bottom

Pair = tuple[int, ...]  # the spots of two edges at a dot, or of fewer on the frame


class Number(NamedTuple):
    """A numbered cell. Its corners are in the order of CORNERS, so 3 - n is opposite n."""

    premise: Premise
    value: int
    dots: Sequence[Premise]
    inner: Sequence[Pair]  # its own sides at each corner
    outer: Sequence[Pair]  # the other edges there

    @staticmethod
    def of(premise: Premise, dots: Sequence[Premise]) -> "Number":
        inner = [(premise.spots[a], premise.spots[b]) for a, b in SIDES_AT]
        outer = [tuple([s for s in dot.spots if s not in premise.spots]) for dot in dots]
        return Number(premise, cast(Count, premise.condition).number, dots, inner, outer)


@lru_cache(maxsize=2048)
def _moves(number: int, known: Known) -> dict[str, Known]:
    """What each technique makes of the edges at a corner: two outer, two near, then two far."""
    outer, near, far = known[:2], known[2:4], known[4:]
    if near != (EITHER, EITHER):
        return {}
    owed = number - far.count(ON)
    spare = 2 + far.count(EITHER) - owed

    def settled(pair: Known, mask: int) -> Known:
        return tuple(mask if each == EITHER else each for each in pair)

    moves = {}
    if outer.count(ON) == 1 and spare == 1:
        moves[LINE_TO_THREE] = (*settled(outer, OFF), *near, *settled(far, ON))
    elif sorted(outer) == [OFF, ON] and owed == 1:
        moves[LINE_TO_ONE] = (*outer, *near, *settled(far, OFF))
    elif outer == (OFF, OFF) and 1 in (owed, spare):
        moves[IN_CORNER] = (*outer, *settled(near, OFF if owed == 1 else ON), *far)
    elif sorted(outer) == [OFF, EITHER] and owed == spare == 1:
        moves[LINE_OUT] = (*settled(outer, ON), *near, *far)
    return {technique: kept for technique, kept in moves.items() if kept != known}


class AtCorner(Reasoner):
    """One number, and what comes to one of its corners."""

    in_chains = False  # there, the number is packed with its corners

    def __init__(self, number: Number, technique: str) -> None:
        super().__init__([number.premise, *number.dots])
        self.number, self.technique, self.weight = number, technique, WEIGHTS[technique]

    def _found(self, masks: Mapping[int, int] | Masks) -> Iterator[tuple[int, Strikes]]:
        _, value, _, inner, outer = self.number
        for corner, (a, b) in enumerate(inner):
            if masks[a] == masks[b] == EITHER:
                spots = (*outer[corner], a, b, *inner[3 - corner])
                known = (OFF, OFF, *itemgetter(*spots)(masks))[-6:]
                if kept := _moves(value, known).get(self.technique):
                    each = zip(spots, kept[-len(spots) :], strict=True)
                    yield corner, tuple((s, masks[s] ^ m) for s, m in each if masks[s] != m)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if known[:4].count(EITHER) < 2:
            return known
        masks = dict(zip(self.spots, known, strict=True))
        for _, strikes in self._found(masks):
            return [*(masks | {spot: EITHER ^ struck for spot, struck in strikes}).values()]
        return known

    def reasons(self, scene: Scene) -> list[Message]:
        corner, _ = next(self._found(scene.masks))
        if self.technique == LINE_TO_THREE:
            said = say(
                "corner.into-three",
                "a line reaches the {corner} corner of {clue}, which can spare only one more "
                "side, and must spare it there",
            )
        elif self.technique == LINE_TO_ONE:
            said = say(
                "corner.into-one",
                "the line at the {corner} corner of {clue} can only go on along one of its "
                "sides, and that is the last line that it needs",
            )
        elif self.technique == LINE_OUT:
            said = say(
                "corner.out",
                "{clue} takes exactly one of the two sides at its {corner} corner, and that line "
                "has only one way on",
            )
        elif scene.becoming(OFF):
            said = say(
                "corner.neither",
                "the loop takes both sides at the {corner} corner of {clue} or neither, and both "
                "would be too many",
            )
        else:
            said = say(
                "corner.both",
                "the loop takes both sides at the {corner} corner of {clue} or neither, and "
                "neither would leave too few",
            )
        return scene.so(said(corner=word(CORNERS[corner]), clue=scene.clue()))


# A set of counts is a mask, in which bit n stands for n lines.
DOT = -1  # in place of a number, between two pairs that meet at a dot


@cache
def _counts(*masks: int) -> int:
    return mask_of(map(sum, product(*map(values_in, masks))))


@cache
def _passed(counts: int, link: int) -> int:
    """What these counts on one side of a number, or of a dot, allow on the other."""
    totals = (0, 2) if link == DOT else (link,)
    return mask_of(n for n in range(3) for had in values_in(counts) if n + had in totals)


def _amount(counts: int) -> Message:
    return {
        0b001: say("corner.none", "no line"),
        0b010: say("corner.one", "exactly one line"),
        0b100: say("corner.two", "two lines"),
        0b011: say("corner.most", "at most one line"),
        0b110: say("corner.least", "at least one line"),
        0b101: say("corner.even", "two lines or none"),
    }[counts]


class Stretch(NamedTuple):
    """Counts travel from the pairs `first` and `last` to `target`, and settle an edge of it."""

    length: int
    first: int
    target: int
    last: int
    strikes: Strikes


class CornerToCorner(Reasoner):
    """Numbers that follow each other corner to corner, each entered at `corner`."""

    technique = ALONG_DIAGONAL
    weight = 2.3
    in_chains = False

    def __init__(self, numbers: Sequence[Number], corner: int) -> None:
        dots = [number.dots[end] for number in numbers for end in (corner, 3 - corner)]
        super().__init__([*(number.premise for number in numbers), *dict.fromkeys(dots)])
        self.numbers, self.corner = numbers, corner
        own = [number.inner[end] for number in numbers for end in (corner, 3 - corner)]
        self.pairs = [numbers[0].outer[corner], *own, numbers[-1].outer[3 - corner]]
        self.links = [DOT, *(link for number in numbers for link in (number.value, DOT))]

    def _own(self, masks: Mapping[int, int] | Masks) -> list[int]:
        return [_counts(*[masks[spot] for spot in pair]) for pair in self.pairs]

    def _carried(self, own: Sequence[int], start: int, end: int) -> list[int]:
        """The counts that are left at each pair from `start` to `end`."""
        step, counts = 1 if end > start else -1, [own[start]]
        for at in range(start, end, step):
            counts.append(own[at + step] & _passed(counts[-1], self.links[min(at, at + step)]))
        return counts

    def _struck(self, masks: Mapping[int, int] | Masks, target: int, counts: int) -> Strikes:
        pair = self.pairs[target]
        have, blank = sum(masks[s] == ON for s in pair), [s for s in pair if masks[s] == EITHER]
        struck = {1 << have: ON, 1 << have + len(blank): OFF}.get(counts)
        return tuple((spot, struck) for spot in blank) if struck else ()

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.spots, known, strict=True))
        own, last = self._own(masks), len(self.pairs) - 1
        left = map(int.__and__, self._carried(own, 0, last), self._carried(own, last, 0)[::-1])
        for target, counts in enumerate(left):
            if not counts:
                return None
            if counts != own[target]:
                masks |= {s: EITHER ^ struck for s, struck in self._struck(masks, target, counts)}
        return [*masks.values()]

    def _shortest(self, masks: Masks) -> Stretch:
        own, size = self._own(masks), len(self.pairs)
        for length in range(1, size):
            for first in range(size - length):
                last = first + length
                down, up = self._carried(own, first, last), self._carried(own, last, first)[::-1]
                for target, (a, b) in enumerate(zip(down, up, strict=True), first):
                    if strikes := self._struck(masks, target, a & b):
                        return Stretch(length, first, target, last, strikes)
        raise AssertionError("the diagonal has nothing to strike")

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        found = self._shortest(masks)
        numbers = sum(link != DOT for link in self.links[found.first : found.last])
        return round(self.weight + PER_NUMBER * max(0, numbers - 2), 2), found.strikes

    def reasons(self, scene: Scene) -> list[Message]:
        own, found, said = self._own(scene.masks), self._shortest(scene.masks), []
        for start in (found.first, found.last):
            step = 1 if found.target > start else -1
            for moved, counts in enumerate(self._carried(own, start, found.target)[1:]):
                source = start + step * moved
                said.append(self._told(scene, source, source + step, counts, first=not moved))
        return [*said, scene.conclusion]

    def _told(self, scene: Scene, source: int, to: int, counts: int, first: bool) -> Message:
        inside = 0 < to < len(self.pairs) - 1
        at = (to if inside else source) - 1
        clue = scene.clue(self.numbers[at // 2].premise.condition.cited()[0])
        corner = word(CORNERS[3 - self.corner if at % 2 else self.corner])
        if not inside:
            said = say("diagonal.out", "that leaves {amount} to go on from the corner")
            return said(amount=_amount(counts))
        if self.links[min(source, to)] != DOT:
            said = say("diagonal.across", "it then has {amount} at its {corner} corner")
            if first:
                said = say("diagonal.start", "{clue} must have {amount} at its {corner} corner")
        elif first:
            said = say(
                "diagonal.enter",
                "to avoid a branch or a dead end, {clue} has {amount} at its {corner} corner",
            )
        else:
            said = say(
                "diagonal.dot", "across that dot, {clue} has {amount} at its {corner} corner"
            )
        return said(clue=clue, corner=corner, amount=_amount(counts))


def runs(numbers: Mapping[Cell, Number]) -> Iterator[tuple[list[Number], int]]:
    """Each diagonal of two or more numbers, from the top, with the corner at which it enters."""
    for corner, across in ((0, 1), (1, -1)):
        for row, col in numbers:
            if (row - 1, col - across) not in numbers:
                run: list[Number] = []
                while number := numbers.get((row + len(run), col + across * len(run))):
                    run.append(number)
                if run[1:]:
                    yield run, corner
