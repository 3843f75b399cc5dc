"""Conditions about how many cells hold certain digits."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass

from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.puzzle import Spot
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import used_digits


def holds_any(encoder: Encoder, spot: Spot, digits: Collection[int]) -> Lit:
    """The statement that the spot holds one of these digits."""
    return encoder.any([lit for digit, lit in encoder.digit[spot].items() if digit in digits])


def digit_counts(encoder: Encoder, spot: Spot, lits: Sequence[Lit]) -> None:
    """The spot's digit says how many of the statements are true."""
    at_least = encoder.at_least(lits)
    for count, lit in encoder.digit[spot].items():
        if count > len(lits):
            encoder.clause([-lit])
        else:
            encoder.clause([-lit, at_least[count]])
            encoder.clause([-lit, -at_least[count + 1]])


@dataclass(slots=True, eq=False)
class Tally(Condition):
    """From `least` to `most` of the spots hold one of these digits."""

    digits: Collection[int]
    least: int
    most: int

    def holds(self, values: Sequence[int]) -> bool:
        return self.least <= sum(value in self.digits for value in values) <= self.most

    def encode(self, encoder: Encoder) -> None:
        lits = [holds_any(encoder, spot, self.digits) for spot in self.spots]
        encoder.count(lits, self.least, self.most)

    def likeness(self) -> Hashable:
        return type(self), tuple(self.digits), self.least, self.most


@dataclass(slots=True, eq=False)
class FirstCounts(Condition):
    """The first spot's digit says how many of the others hold one of these digits."""

    digits: Collection[int]

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] == sum(value in self.digits for value in values[1:])

    def encode(self, encoder: Encoder) -> None:
        lits = [holds_any(encoder, spot, self.digits) for spot in self.spots[1:]]
        digit_counts(encoder, self.spots[0], lits)


class FirstCountsVariety(Condition):
    """The first spot's digit says how many different digits the others hold."""

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] == len(set(values[1:]))

    def encode(self, encoder: Encoder) -> None:
        used = used_digits(encoder, [encoder.digit[spot] for spot in self.spots[1:]])
        digit_counts(encoder, self.spots[0], [*used.values()])

    def likeness(self) -> Hashable:
        return type(self)


@dataclass(slots=True, eq=False)
class Variety(Condition):
    """The spots hold exactly so many different digits."""

    count: int

    def holds(self, values: Sequence[int]) -> bool:
        return len(set(values)) == self.count

    def could_hold(self, values: Sequence[int | None]) -> bool:
        return len(set(values) - {None}) <= self.count

    def encode(self, encoder: Encoder) -> None:
        used = used_digits(encoder, [encoder.digit[spot] for spot in self.spots])
        if self.count > len(used):
            encoder.clause([FALSE])
        else:
            encoder.count([*used.values()], self.count, self.count)


@dataclass(slots=True, eq=False)
class Matched(Condition):
    """The two halves of the spots hold the digit equally often."""

    digit: int

    def holds(self, values: Sequence[int]) -> bool:
        half = len(values) // 2
        return values[:half].count(self.digit) == values[half:].count(self.digit)

    def encode(self, encoder: Encoder) -> None:
        lits = [encoder.digit[spot].get(self.digit, FALSE) for spot in self.spots]
        half = len(lits) // 2
        encoder.count([*lits[:half], *(-lit for lit in lits[half:])], half, half)
