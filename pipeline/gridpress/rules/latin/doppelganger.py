"""Doppelganger: a 0 stands in for one digit of each row, column and box."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from gridpress.model.encoder import FALSE, Encoder, Number
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells
from gridpress.model.layer import FEW, Values, tells_rest
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import Note, Notebook, Premise, Reasoner, Scene, mask_of, values_in
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition
from gridpress.rules.latin.distinct import Distinct, is_written, numbered
from gridpress.rules.latin.units import (
    DistinctInRegions,
    RuleOnRegions,
    region_blanks,
    region_word,
    regions_of,
)
from gridpress.rules.latin.zeros import DifferAtZero, confined_zeros, units_of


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


class ZeroForOneDigit(Condition):
    """The unit holds one 0 and lacks one other digit."""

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


class Doppelganger(RuleOnRegions):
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

    def check(self, puzzle: Puzzle) -> None:
        side = puzzle.grid.rows
        if [len(region) for region in regions_of(puzzle)] != [side] * side:
            raise InputError(f"doppelganger needs {side} boxes or regions of {side} cells each")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        rows, cols, regions = puzzle.grid.row_cells, puzzle.grid.col_cells, regions_of(puzzle)
        for units in (rows, cols, regions):
            yield from map(ZeroForOneDigit, units)
            yield LackDifferently.of(units)
        for region in regions:
            for row, col in region:
                yield LackDifferently.of((rows[row], cols[col], region), zero=(row, col))

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        """Solvers note the digit that each unit lacks. With its note, it holds every digit."""
        rows, cols, regions = puzzle.grid.row_cells, puzzle.grid.col_cells, regions_of(puzzle)
        lacks = {}
        for kind, units in (("row", rows), ("column", cols), (region_word(puzzle), regions)):
            for number, cells in enumerate(units, 1):
                unit = numbered(kind, number)
                lacks[cells] = LackingDigit(unit, cells).added_to(notes)
                yield UnitWithZero((*cells, lacks[cells]), unit)
            every = say("lacking.all", "the digits lacking from each {kind}", kind=word(kind))
            yield LackingDigits([lacks[cells] for cells in units], every)
        for region in regions:
            for row, col in region:
                yield DifferAtZero(((row, col), lacks[rows[row]], lacks[cols[col]], lacks[region]))

    def demand(self, scene: Scene) -> Message:
        said = say("zero.demand", "the row, column and {region} of a 0 lack three different digits")
        return said(**region_blanks(scene.puzzle))

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        units = (each for each in premises if type(each.condition) is UnitWithZero)
        zeros = [each for each in premises if isinstance(each.condition, DifferAtZero)]
        return confined_zeros(units, zeros)


class LackingDigit(Note):
    technique = idea(
        "lacking digit",
        "Note the one digit that each row, column and box lacks: it must hold all the others. "
        "Every digit is lacking from just one row, one column and one box.",
    )

    def __init__(self, unit: Message, cells: Cells) -> None:
        self.subject, self.cells, self.values = unit, cells, range(1, len(cells) + 1)
        self.key = f"lacking from {unit}"

    @property
    def name(self) -> Message:
        return say("lacking", "the digit that {unit} lacks", unit=self.subject)

    def value_in(self, answer: Mapping[Spot, int]) -> int:
        (lacking,) = _lacking([answer[cell] for cell in self.cells])
        return lacking

    def fact(self, left: Values, struck: Values) -> Message:
        if tells_rest(left, struck):
            return say("lacking.is", "{who} {who|lacks|each lack} {digits:or}", digits=left)
        return say("lacking.is-not", "{who} must hold {digits}", digits=struck)

    def reasons(self, scene: Scene) -> list[Message]:
        (digit,) = values_in(scene.after[scene.strikes[0][0]])
        said = say("lacking.last", "{unit} must hold {rest}, so it lacks {digit}", digit=digit)
        return [said(unit=self.subject, rest=tuple(each for each in self.values if each != digit))]


class UnitWithZero(Distinct):
    """The spots are a unit's cells, then its note."""

    def must_hold(self, scene: Scene, digit: int) -> list[Message]:
        note, notebook = scene.spots[-1], scene.notebook
        if digit == mask_of([0]):
            return []
        rivals = [s for s in scene.having(digit, sorted(notebook.peers[note])) if notebook.note(s)]
        if is_written(scene, note):
            said = say("lacking.other", "{unit} lacks {lacks}, so it must hold {digit:a}")
        elif rivals:
            said = say(
                "lacking.taken", "{digit} is already lacking from {rival}, so {unit} must hold it"
            )
            said = said(rival=units_of(scene, rivals[0]))
        elif scene.masks[note].bit_count() > FEW:
            said = say("lacking.known", "{unit} is known to hold {digit:a}")
        else:
            said = say(
                "lacking.among", "{unit} can lack only {lacks:or}, so it must hold {digit:a}"
            )
        return [said(unit=self.unit, digit=values_in(digit), lacks=values_in(scene.masks[note]))]

    def hidden_single(self, scene: Scene, spot: int, digit: int) -> list[Message]:
        if spot != scene.spots[-1]:
            return super().hidden_single(scene, spot, digit)
        said = say(
            "lacking.no-place", "{unit} has no place left for {digit:a}, so it lacks {digit}"
        )
        return [said(unit=self.unit, digit=values_in(digit))]

    def causes(self, scene: Scene, spots: list[int], digit: int) -> list[Message]:
        notes = [spot for spot in spots if scene.notebook.note(spot)]
        cells = super().causes(scene, [spot for spot in spots if spot not in notes], digit)
        said = say("lacking.cause", "{unit} lacking {digit}", digit=values_in(digit))
        return [*cells, *(said(unit=units_of(scene, note)) for note in notes)]

    def twins(self, scene: Scene, first: int, second: int) -> Message:
        if second != scene.spots[-1]:
            return super().twins(scene, first, second)
        said = say("lacking.has", "{unit} lacks {digit}, yet has one in {cell}")
        return said(unit=self.unit, cell=scene.name(first))

    def only_place(self, scene: Scene) -> Message:
        if scene.strikes[0][0] != scene.spots[-1]:
            return super().only_place(scene)
        return say("lacking.nowhere", "no place in {unit}", unit=self.unit)

    def two_at_once(self, scene: Scene, spot: int) -> Message:
        if not scene.notebook.note(spot):
            return super().two_at_once(scene, spot)
        return say("lacking.two", "{unit} has to lack {digits} at once", unit=units_of(scene, spot))


class LackingDigits(UnitWithZero):
    """The spots are the notes of all the rows, all the columns, or all the regions."""

    def _of_kind(self, said: Message) -> Message:
        return said(kind=self.unit.blanks["kind"])

    def subject(self, scene: Scene) -> Message:
        return self._of_kind(say("lacking.each", "each {kind} lacking a different digit"))

    def where(self) -> Message:
        return say("lacking.where", "among {notes}", notes=self.unit)

    def hidden_single(self, scene: Scene, spot: int, digit: int) -> list[Message]:
        said = say("lacking.some", "some {kind} must lack {digit}, and only {unit} still can")
        return [self._of_kind(said)(digit=values_in(digit), unit=units_of(scene, spot))]

    def twins(self, scene: Scene, first: int, second: int) -> Message:
        return say(
            "lacking.same", "{units} both lack {digit}", units=units_of(scene, first, second)
        )

    def only_place(self, scene: Scene) -> Message:
        return self._of_kind(say("lacking.only", "no other {kind} can"))

    def no_place(self, digit: int) -> Message:
        return self._of_kind(say("lacking.none", "no {kind} can lack {digit}", digit=digit))
