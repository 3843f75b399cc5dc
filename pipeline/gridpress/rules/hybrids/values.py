"""Cells whose digits count for more or less, such as doublers.

No other rule knows of them. Its conditions are wrapped, so that they are shown values for digits.
"""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from math import isqrt
from operator import ne
from typing import cast

from gridpress.kinds.layers.over_digits import SHADING, Modifiers, ShadingOverDigits
from gridpress.model.encoder import FALSE, Encoder, Lit, Number
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import OFF, ON, Known, Notebook, Premise, Reasoner, Scene, is_open
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.sums import DistinctSum, Sum, used_digits
from gridpress.rules.hybrids.base import PairIf, across_layers, check_alone
from gridpress.rules.latin.distinct import numbered
from gridpress.rules.latin.units import (
    DistinctInRegions,
    RuleOnRegions,
    region_word,
    regions_of,
)
from gridpress.rules.variants.relations import Consecutive, Pair, Triple

READ_VALUES = frozenset(
    """killer sum-cage arrow double-arrow little-killer region-sum renban whispers dutch-whispers
    zipper thermometer slow-thermometer between lockout difference ratio xv non-consecutive
    negative-ratio negative-xv negative-x negative-v minimum maximum inequality
    chinese-whispers total-line equal-sum-cage same-sum-cage sum-dot whisper-dot ratio-dot
    kropki-dot nabner same-difference sequence-line ambiguous-thermometer parity-line
    same-parity""".split()  # noqa: SIM905
)
"""The rules that add or compare, and that setters agree to apply to values."""
NEED_WHOLE_VALUES = ("nabner", "parity-line", "same-parity")  # a half is neither odd nor even
READ_DIGITS = frozenset(("odd", "even", "clone", "quadruple", "candidates", "palindrome"))
"""The rules that go on reading digits, besides those that letters would serve as well."""

BY_VALUE = Message("values", "Use the cells’ values for this, in place of their digits.")
SUM_BY_VALUE = Message("sum-values", "The sum is of the cells’ values, which may repeat.")


def note_on_values(rule: str) -> Message:
    """In a cage that forbids repeats it is still the digits that differ, and not their values."""
    return SUM_BY_VALUE if rule in ("killer", "equal-sum-cage") else BY_VALUE


@dataclass(frozen=True)
class Worth:
    """A digit is worth itself times `on` where the layer marks its cell, and else times `off`."""

    layer: ShadingOverDigits
    on: float
    off: float = 1

    def of(self, digit: int, marked: int) -> int:
        # A half is exact as a float, and only a Pair or a Triple is ever shown one.
        return cast(int, digit * (self.on if marked else self.off))

    def number(self, encoder: Encoder, cell: Cell) -> Number:
        marked, ways = encoder.on[self.layer.at([cell])[0]], dict[int, list[Lit]]()
        for digit, lit in encoder.digit[cell].items():
            ways.setdefault(self.of(digit, 1), []).append(-encoder.any([-lit, -marked]))
            ways.setdefault(self.of(digit, 0), []).append(-encoder.any([-lit, marked]))
        number = {value: lit for value in ways if (lit := encoder.any(ways[value])) != FALSE}
        encoder.count([*number.values()], 1, 1)
        return number

    def applied(self, condition: Condition) -> "OnValues":
        cells, worth = cast(Cells, condition.spots), self
        if isinstance(condition, Sum) and self.on % 1:  # sums are encoded in whole numbers
            worth = replace(self, on=round(2 * self.on), off=2 * self.off)
            condition = replace(condition, total=2 * condition.total)
        spots = [*cells, *self.layer.at(cells)]
        return OnValues(spots, condition, worth, clue=condition.clue, also=condition.also)


@dataclass(slots=True, eq=False)
class OnValues(Condition):
    """The spots are some cells' digits, then their marks. `inner` holds of their values."""

    inner: Condition
    worth: Worth

    def holds(self, values: Sequence[int]) -> bool:
        size = len(self.inner.spots)
        return self.inner.holds([*map(self.worth.of, values[:size], values[size:])])

    def encode(self, encoder: Encoder) -> None:
        values: dict[Spot, Number] = {
            cell: encoder.shared((self.worth, cell), partial(self.worth.number, encoder, cell))
            for cell in cast(Cells, self.inner.spots)
        }
        digits = encoder.digit
        encoder.digit = ChainMap(values, cast(dict[Spot, Number], digits))
        try:
            self.inner.encode(encoder)
        finally:
            encoder.digit = digits

    def reasons(self, scene: Scene) -> list[Message]:
        return across_layers(scene)


class CageOnValues(OnValues):
    """`inner` is a plain Sum, and the digits differ. As in any killer cage, the search is quicker
    for knowing which digits are used, so the sum is also stated over those.
    """

    def holds(self, values: Sequence[int]) -> bool:
        digits = values[: len(self.inner.spots)]
        return len(set(digits)) == len(digits) and OnValues.holds(self, values)

    def encode(self, encoder: Encoder) -> None:
        OnValues.encode(self, encoder)
        size, total = len(self.inner.spots), cast(Sum, self.inner).total
        numbers = [encoder.digit[cell] for cell in self.spots[:size]]
        marks = [encoder.on[spot] for spot in self.spots[size:]]
        used = used_digits(encoder, numbers)
        digits, uses = [*used], list[Number]()
        for digit, lit in used.items():
            both = ([-n.get(digit, FALSE), -on] for n, on in zip(numbers, marks, strict=True))
            marked = encoder.any([-encoder.any(each) for each in both])
            uses.append({-1: -lit, 0: -encoder.any([-lit, marked]), 1: marked})

        def step(state: tuple[int, int], place: int, use: int) -> tuple[int, int] | None:
            count, so_far = state
            if use < 0:
                return state
            return (count + 1, so_far + self.worth.of(digits[place], use)) if count < size else None

        encoder.automaton(uses, (0, 0), step, lambda state: state == (size, total))


@dataclass(frozen=True)
class ValuesFor:
    """What a rule does in place of those of its methods that speak of digits."""

    rule: Rule
    modifier: "Modifier"

    def _refusal(self, what: str) -> InputError:
        return InputError(f"{what} has no agreed meaning together with {self.modifier.name}")

    def conditions(self, puzzle: Puzzle) -> Iterator[Condition]:
        worth = self.modifier.worth
        kinds = Sum | Pair | Triple if worth.on % 1 else Sum | Pair | Triple | Consecutive
        for each in self.rule.conditions(puzzle):
            if isinstance(each, DistinctSum):
                plain = worth.applied(Sum(each.spots, [1] * len(each.spots), each.total))
                yield CageOnValues(plain.spots, plain.inner, plain.worth, clue=each.clue)
            elif isinstance(each, kinds):
                yield worth.applied(each)
            elif not each.distinct:
                raise self._refusal(f"the rule {self.rule.name}")
            elif self.rule.name != "renban":  # there it is the values that differ
                yield each

    def check(self, puzzle: Puzzle) -> None:
        self.rule.check(puzzle)
        halved = self.modifier.worth.on % 1 and self.rule.name in NEED_WHOLE_VALUES
        if halved or self.rule.name not in READ_VALUES:
            raise self._refusal(f"the rule {self.rule.name}")
        for clue in puzzle.read_by(self.rule.name):
            if self.rule.name == "arrow" and clue.origin:
                raise self._refusal(f"the long bulb of the arrow at {clue.place}")
        list(self.conditions(puzzle))

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [*self.rule.messages(puzzle), note_on_values(self.rule.name)]

    def demand(self, scene: Scene) -> Message | None:
        own = self.rule.demand(scene)
        if not own and self.rule.name == "killer":
            total = scene.premise.condition.cited()[0].value
            own = say("values.sum", "{who} makes {total}", who=scene.subject, total=total)
        return own and say("values.demand", "with values for digits, {demand}", demand=own)

    def changed(self) -> Rule:
        """A copy, so that all else about the rule is as it was."""
        rule = copy(self.rule)
        for name in ("conditions", "check", "messages", "demand"):
            setattr(rule, name, getattr(self, name))
        for name in ("restated", "reasoners", "reasons"):
            setattr(rule, name, partial(getattr(Rule, name), rule))
        return rule


class Modifier(RuleOnRegions):
    worth: Worth
    needs = (DistinctInRegions,)  # other genres of digits have arithmetic of their own

    def changed(self, other: Rule) -> Rule:
        plain = not other.arithmetic or other.name in READ_DIGITS or isinstance(other, Modifier)
        return other if plain else ValuesFor(other, self).changed()

    def check(self, puzzle: Puzzle) -> None:
        check_alone(self, MODIFIERS, puzzle)


class NotTwice(Reasoner):
    """There are too many pairs of cells to give each a table."""

    weight = 1.6

    def narrowed(self, known: Known) -> Sequence[int] | None:
        a, b, a_mark, b_mark = known
        if a_mark == b_mark == ON:
            return a if is_open(b) else a & ~b, b if is_open(a) else b & ~a, ON, ON
        if a == b and not is_open(a) and ON in (a_mark, b_mark):
            return a, b, *(mark if mark == ON else OFF for mark in (a_mark, b_mark))
        return known


class MarkedPair(PairIf):
    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield NotTwice([premise])

    def subject(self, scene: Scene) -> Message:
        return say(
            "marked.subject", "no digit twice among the {things}", things=self._things(scene)
        )

    def demand(self, scene: Scene) -> Message:
        return say(
            "marked.demand", "no two {things} hold the same digit", things=self._things(scene)
        )

    def reasons(self, scene: Scene) -> list[Message]:
        cells, things = scene.names(scene.spots[:2]), self._things(scene)
        said = say("marked.both", "{cells} cannot be two {things} with the same digit")
        if not scene.strikes:
            said = say("marked.twice", "{cells} are two {things} with the same digit")
        return scene.so(said(cells=cells, things=things))

    def _things(self, scene: Scene) -> Message:
        return word(scene.notebook.layer(scene.spots[2]).terms.on.many)


class MarkedDiffer(Condition):
    """The spots are all the digits, then their marks. Each digit is marked once."""

    def holds(self, values: Sequence[int]) -> bool:
        size = len(values) // 2
        marked = [d for d, on in zip(values[:size], values[size:], strict=True) if on]
        return sorted(marked) == [*range(1, isqrt(size) + 1)]

    def encode(self, encoder: Encoder) -> None:
        size, places = len(self.spots) // 2, dict[int, list[Lit]]()
        for cell, mark in zip(self.spots[:size], self.spots[size:], strict=True):
            for digit, lit in encoder.digit[cell].items():
                places.setdefault(digit, []).append(-encoder.any([-lit, -encoder.on[mark]]))
        for digit in range(1, isqrt(size) + 1):
            encoder.count(places.get(digit, [FALSE]), 1, 1)

    def parts(self) -> Iterable[Condition]:
        """The rule marks as many cells as there are digits, so it is enough that none repeats."""
        size = len(self.spots) // 2
        cells = zip(self.spots[:size], self.spots[size:], strict=True)
        return (
            MarkedPair((a, b, a_mark, b_mark), ne)
            for (a, a_mark), (b, b_mark) in combinations(cells, 2)
            if a[0] != b[0] and a[1] != b[1]
        )


class OneInEach(Modifier):
    def __init__(self, noun: str, sign: str, times: float, value: str) -> None:
        self.layer = layer = Modifiers(noun=noun, sign=sign)
        self.name, self.aliases, self.heading = layer.key, (noun,), layer.key.capitalize()
        self.worth, self.adds = Worth(layer, times), (layer,)
        self.sentence = (
            f"Place one {noun} in every row, column and {{region}}. No two {noun}s hold the same "
            f"digit. The value of a {noun} is {value}; that of any other cell is its digit."
        )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid = puzzle.grid
        units = ("row", grid.row_cells), ("column", grid.col_cells)
        for kind, each in (*units, (region_word(puzzle), regions_of(puzzle))):
            for number, cells in enumerate(each, 1):
                yield Count(self.layer.at(cells), 1, unit=numbered(kind, number))
        yield MarkedDiffer([*grid.cells, *self.layer.at(grid.cells)])


class ShadedValues(Modifier):
    implies = ("shading",)

    def __init__(self, name: str, heading: str, times: int, value: str) -> None:
        self.name, self.heading, self.worth = name, heading, Worth(SHADING, times)
        self.sentence = f"The value of a shaded cell is {value}; that of any other is its digit."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return ()


MODIFIERS = (
    OneInEach("doubler", "×2", 2, "twice its digit"),
    OneInEach("tripler", "×3", 3, "three times its digit"),
    OneInEach("halver", "÷2", 0.5, "half its digit"),
    OneInEach("negator", "\N{EN DASH}", -1, "minus its digit"),
    OneInEach("nullifier", "×0", 0, "zero"),
    ShadedValues("shaded-doubled", "Doubled shading", 2, "twice its digit"),
    ShadedValues("shaded-negated", "Negated shading", -1, "minus its digit"),
)
