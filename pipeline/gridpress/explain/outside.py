"""Quick reasoners for outside clues, whose lines have too many fillings to list."""

from collections.abc import Sequence

from gridpress.explain.board import Part, values_in
from gridpress.explain.reasoner import Known, Reasoner


class Skyline(Reasoner):
    """Follows the highest building so far, and how many have been seen, along a line.

    Of the rule that digits differ it uses only this: the highest of k is at least the kth digit.
    """

    weight = 1.9

    def __init__(self, parts: Sequence[Part], number: int, lowest: int) -> None:
        super().__init__(parts)
        self.number, self.lowest = number, lowest

    def narrowed(self, known: Known) -> Sequence[int] | None:
        # For each highest digit, the counts of buildings that can go with it, as bits.
        layers = [{-1: 1}]
        for place, mask in enumerate(known):
            ahead: dict[int, int] = {}
            for highest, counts in layers[-1].items():
                for top in self._tops(highest, mask, place):
                    ahead[top] = ahead.get(top, 0) | counts << (top > highest)
            layers.append(ahead)
        wanted = dict.fromkeys(layers.pop(), 1 << self.number)
        kept = [0] * len(known)
        for place in reversed(range(len(known))):
            before: dict[int, int] = {}
            for highest, counts in layers[place].items():
                for top in self._tops(highest, known[place], place):
                    if fitting := counts & wanted.get(top, 0) >> (top > highest):
                        before[highest] = before.get(highest, 0) | fitting
                        kept[place] |= 1 << top if top > highest else known[place] & (1 << top) - 1
            wanted = before
        return kept

    def _tops(self, highest: int, mask: int, place: int) -> Sequence[int]:
        """What the highest digit may be after one more cell."""
        tops = mask >> highest + 1 << highest + 1
        if highest > 0 and mask & (1 << highest) - 1:
            tops |= 1 << highest
        least = self.lowest + place
        return values_in(tops >> least << least)


class Indexing(Reasoner):
    """The first digit says which cell holds the number; a 0 says that none does."""

    weight = 1.8

    def __init__(self, parts: Sequence[Part], number: int) -> None:
        super().__init__(parts)
        self.number = number

    def narrowed(self, known: Known) -> Sequence[int] | None:
        digit, kept = 1 << self.number, [0] * len(known)
        for first in values_in(known[0]):
            line = [1 << first, *(mask & ~(1 << first) for mask in known[1:])]
            line = [m & (digit if n == first else ~digit) for n, m in enumerate(line, 1)]
            if all(line) and first <= len(line):
                kept = [*map(int.__or__, kept, line)]
        return kept
