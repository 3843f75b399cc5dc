"""Doppelganger: a 0 stands in for one digit of each row, column and box."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from gridpress.model.encoder import FALSE, Encoder, Number
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule
from gridpress.rules.latin.units import DistinctInRegions, region_blanks, region_word, regions_of


def _lacking(values: Sequence[int]) -> set[int]:
    return set(range(1, len(values) + 1)).difference(values)


def _lacking_number(encoder: Encoder, unit: Sequence[Spot]) -> Number:
    """For each digit from 1, the statement that the unit lacks it."""
    lacks = {}
    for digit in range(1, len(unit) + 1):
        places = [encoder.digit[cell].get(digit, FALSE) for cell in unit]
        lacks[digit] = -encoder.any(places)
    return lacks


def shared_lacking(encoder: Encoder, unit: Sequence[Spot]) -> Number:
    return encoder.shared(("lacking", unit), partial(_lacking_number, encoder, unit))


@dataclass(slots=True, eq=False)
class ZeroForOneDigit(Condition):
    """The unit holds one 0 and lacks one other digit."""

    unit: str

    def holds(self, values: Sequence[int]) -> bool:
        return values.count(0) == 1 and len(_lacking(values)) == 1

    def encode(self, encoder: Encoder) -> None:
        encoder.count([encoder.digit[cell].get(0, FALSE) for cell in self.spots], 1, 1)
        encoder.count(list(shared_lacking(encoder, self.spots).values()), 1, 1)


@dataclass(slots=True, eq=False)
class LackDifferently(Condition):
    """No two of the units lack the same digit; or, given a `zero`, not if that cell holds 0."""

    units: Sequence[Cells]
    zero: Spot | None = None

    @classmethod
    def of(cls, units: Sequence[Cells], zero: Spot | None = None) -> "LackDifferently":
        return cls(sorted({cell for unit in units for cell in unit}), units, zero)

    def holds(self, values: Sequence[int]) -> bool:
        digit = dict(zip(self.spots, values, strict=True))
        if self.zero and digit[self.zero] != 0:
            return True
        lacking = [_lacking([digit[cell] for cell in unit]) for unit in self.units]
        return not any(a & b for a, b in combinations(lacking, 2))

    def encode(self, encoder: Encoder) -> None:
        lacking = [shared_lacking(encoder, unit) for unit in self.units]
        if not self.zero:
            encoder.distinct(lacking)
            return
        is_zero = encoder.digit[self.zero].get(0, FALSE)
        for a, b in combinations(lacking, 2):
            for digit in a:
                encoder.clause([-is_zero, -a[digit], -b[digit]])


class Doppelganger(Rule):
    name = "doppelganger"
    heading = "Doppelganger"
    needs = (DistinctInRegions,)
    credit = "The Doppelganger rule is by Kafkapharnaum."
    sentence = (
        "Every row, column and {region} holds one 0, and so lacks one of the digits 1 to {n}. "
        "No two rows lack the same digit; nor do two columns, or two {regions}. At each 0, its "
        "row, its column and its {region} lack three different digits. For any other rule, 0 is "
        "simply zero."
    )

    def digits(self, digits: range) -> range:
        return range(digits.stop)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(**region_blanks(puzzle))]

    def check(self, puzzle: Puzzle) -> None:
        side = puzzle.grid.rows
        if [len(region) for region in regions_of(puzzle)] != [side] * side:
            raise InputError(f"doppelganger needs {side} boxes or regions of {side} cells each")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        rows, cols, regions = puzzle.grid.row_cells, puzzle.grid.col_cells, regions_of(puzzle)
        for word, units in (("row", rows), ("column", cols), (region_word(puzzle), regions)):
            for number, unit in enumerate(units, 1):
                yield ZeroForOneDigit(unit, f"{word} {number}")
            yield LackDifferently.of(units)
        for region in regions:
            for row, col in region:
                yield LackDifferently.of((rows[row], cols[col], region), zero=(row, col))
