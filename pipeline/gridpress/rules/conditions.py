"""Conditions that several rules share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.rule import Condition, Options


@dataclass(slots=True, eq=False)
class Fixed(Condition):
    """The one spot holds this digit."""

    digit: int

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] == self.digit

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([encoder.digit[self.spots[0]].get(self.digit, FALSE)])

    def narrow(self, options: Options) -> None:
        options[self.spots[0]] &= {self.digit}


@dataclass(slots=True, eq=False)
class Distinct(Condition):
    """No digit repeats."""

    unit: str  # such as "row 3"

    piecemeal = True

    def holds(self, values: Sequence[int]) -> bool:
        return len(set(values)) == len(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.distinct([encoder.digit[spot] for spot in self.spots])

    def narrow(self, options: Options) -> None:
        each = [options[spot] for spot in self.spots]
        taken = set().union(*(digits for digits in each if len(digits) == 1))
        for digits in each:
            if len(digits) > 1:
                digits -= taken


@dataclass(slots=True, eq=False)
class Pair(Condition):
    """The digits of two cells stand in a relation."""

    allowed: Callable[[int, int], bool]

    def holds(self, values: Sequence[int]) -> bool:
        return self.allowed(*values)

    def encode(self, encoder: Encoder) -> None:
        first, second = self.spots
        encoder.pair(encoder.digit[first], encoder.digit[second], self.allowed)
