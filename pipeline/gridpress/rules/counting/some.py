"""The two simplest conditions on yes-or-no spots. Rules subclass them to add their own words."""

from collections.abc import Sequence

from gridpress.model.encoder import Encoder
from gridpress.model.rule import Condition


class SomeOn(Condition):
    __slots__ = ()

    def holds(self, values: Sequence[int]) -> bool:
        return any(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([encoder.on[spot] for spot in self.spots])


class SomeOff(Condition):
    __slots__ = ()

    def holds(self, values: Sequence[int]) -> bool:
        return not all(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([-encoder.on[spot] for spot in self.spots])
