"""What solvers jot down beside the grid, such as the digit that a Doppelganger row lacks.

A note is one more spot. With it, a wide condition can be restated as small, ordinary ones.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import singledispatch
from itertools import combinations

from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.puzzle import Spot
from gridpress.model.rule import Condition
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.latin.doppelganger import LackDifferently, ZeroForOneDigit


@dataclass(frozen=True, slots=True)
class Note:
    """The digit that a unit lacks."""

    unit: str  # such as "row 3"
    cells: Sequence[Spot]

    @property
    def values(self) -> range:
        return range(1, len(self.cells) + 1)

    def value_in(self, answer: Mapping[Spot, int]) -> int:
        (lacking,) = set(self.values).difference(map(answer.__getitem__, self.cells))
        return lacking


@dataclass(slots=True, eq=False)
class DifferAtZero(Condition):
    """The spots are a cell and two notes, which differ if the cell holds 0."""

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] != 0 or values[1] != values[2]

    def encode(self, encoder: Encoder) -> None:
        cell, first, second = (encoder.digit[spot] for spot in self.spots)
        for digit in first.keys() & second.keys():
            encoder.clause([-cell.get(0, FALSE), -first[digit], -second[digit]])


@singledispatch
def restated(condition: Condition, notes: dict[Spot, Note]) -> Iterable[Condition]:
    """Conditions that say the same. Any note that they need is added to `notes`."""
    return (condition,)


@restated.register
def _(condition: ZeroForOneDigit, notes: dict[Spot, Note]) -> Iterable[Condition]:
    spot = (-2, len(notes))  # off the board, and off its margin
    notes[spot] = Note(condition.unit, condition.spots)
    return (Distinct((*condition.spots, spot), condition.unit),)


@restated.register
def _(condition: LackDifferently, notes: dict[Spot, Note]) -> Iterable[Condition]:
    spot_of = {tuple(note.cells): spot for spot, note in notes.items()}
    spots = [spot_of[tuple(unit)] for unit in condition.units]
    if condition.zero:
        return [DifferAtZero((condition.zero, *pair)) for pair in combinations(spots, 2)]
    return (Distinct(spots, f"the digits lacking from each {notes[spots[0]].unit.split()[0]}"),)
