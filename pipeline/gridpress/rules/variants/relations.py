"""Conditions about which digits a few cells hold."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.message import Message
from gridpress.model.reasoning import Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Options
from gridpress.rules.counting.sums import by_sets, used_digits
from gridpress.rules.variants.steps.places import IndexAndPlace
from gridpress.rules.variants.steps.sums import unrepeated_within


@dataclass(slots=True, eq=False)
class Among(Condition):
    """The one spot holds one of these digits."""

    digits: Collection[int]

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] in self.digits

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([encoder.digit[self.spots[0]].get(digit, FALSE) for digit in self.digits])

    def narrow(self, options: Options) -> None:
        options[self.spots[0]] &= set(self.digits)


@dataclass(slots=True, eq=False)
class Appears(Condition):
    """The digit is there at least so many times."""

    digit: int
    times: int

    def holds(self, values: Sequence[int]) -> bool:
        return values.count(self.digit) >= self.times

    def encode(self, encoder: Encoder) -> None:
        places = [encoder.digit[spot].get(self.digit, FALSE) for spot in self.spots]
        encoder.count(places, self.times, len(places))


@dataclass(slots=True, eq=False)
class Triple(Condition):
    """The digits of three cells stand in a relation."""

    allowed: Callable[[int, int, int], bool]

    def holds(self, values: Sequence[int]) -> bool:
        return self.allowed(*values)

    def encode(self, encoder: Encoder) -> None:
        first, middle, last = (encoder.digit[spot] for spot in self.spots)
        rows = {row for row in product(first, middle, last) if self.allowed(*row)}
        for a, c in product(first, last):
            encoder.clause([-first[a], -last[c], *(middle[b] for b in middle if (a, b, c) in rows)])
        # Not needed, but they let one known digit narrow the others.
        before, after = {row[:2] for row in rows}, {row[1:] for row in rows}
        encoder.pair(first, middle, lambda a, b: (a, b) in before)
        encoder.pair(middle, last, lambda b, c: (b, c) in after)


class Consecutive(Condition):
    """The digits are different and leave no gap."""

    def holds(self, values: Sequence[int]) -> bool:
        return sorted(values) == list(range(min(values), min(values) + len(values)))

    def encode(self, encoder: Encoder) -> None:
        size = len(self.spots)
        used = used_digits(encoder, [encoder.digit[spot] for spot in self.spots])
        lowest = encoder.number(used)
        for low, lit in lowest.items():
            for digit in range(low, low + size):
                encoder.clause([-lit, used.get(digit, FALSE)])
        for digit, lit in used.items():
            encoder.clause([-lit, *(lowest[low] for low in lowest if 0 <= digit - low < size)])

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        return by_sets(scene)


@dataclass(slots=True, eq=False)
class Indexes(Condition):
    """The digit at one position of a unit names the position that holds that position's number."""

    position: int  # from 1

    def holds(self, values: Sequence[int]) -> bool:
        named = values[self.position - 1]
        return named <= len(values) and values[named - 1] == self.position

    def encode(self, encoder: Encoder) -> None:
        here = [encoder.digit[spot].get(self.position, FALSE) for spot in self.spots]
        for named, lit in encoder.digit[self.spots[self.position - 1]].items():
            encoder.clause([-lit, *here[named - 1 : named]])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterator[Reasoner]:
        yield IndexAndPlace([premise, *unrepeated_within(premise, notebook)], self.position)


@dataclass(slots=True, eq=False)
class Pair(Condition):
    """The digits of two cells stand in a relation."""

    allowed: Callable[[int, int], bool]

    def holds(self, values: Sequence[int]) -> bool:
        return self.allowed(*values)

    def encode(self, encoder: Encoder) -> None:
        first, second = self.spots
        encoder.pair(encoder.digit[first], encoder.digit[second], self.allowed)

    def likeness(self) -> Hashable:
        return type(self), self.allowed
