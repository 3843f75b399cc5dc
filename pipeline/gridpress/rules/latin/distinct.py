"""Conditions that several rules share."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gridpress.model.encoder import Encoder
from gridpress.model.message import Message
from gridpress.model.rule import Condition, Options


@dataclass(slots=True, eq=False)
class Distinct(Condition):
    """No digit repeats."""

    unit: Message = field()

    piecemeal = distinct = True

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
