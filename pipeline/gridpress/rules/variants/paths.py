"""Rules for lines with a bulb or with marked ends."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import prod
from operator import le, lt

from gridpress.kinds.clues.variants import paths as kinds
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import Sum
from gridpress.rules.variants.base import SUMS_TRIED_FROM, ClueRule, NumberedRule
from gridpress.rules.variants.line_steps import in_order
from gridpress.rules.variants.relations import Pair, Triple
from gridpress.rules.variants.steps.pairs import ThermometerRange
from gridpress.rules.variants.steps.places import RoomBetween
from gridpress.rules.variants.tallies import FirstCountsVariety


class Thermometer(ClueRule):
    name = "thermometer"
    aliases = ("thermo", "thermometers")
    heading = "Thermometers"
    reads = kinds.THERMOMETERS
    sentence = "Digits rise along a thermometer, starting from its bulb."
    called = "the thermometer at {first}"
    demands = "digits rise along {clue}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(pair, lt) for pair in pairwise(clue.cells))

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        yield ThermometerRange(premises, notebook, strict=True)


class SlowThermometer(ClueRule):
    name = "slow-thermometer"
    aliases = ("slow-thermo",)
    heading = "Slow thermometers"
    reads = kinds.THERMOMETERS
    look = "beaded thermometer"
    sentence = "Digits rise or stay the same along {look:a}, starting from its bulb."
    called = "the slow thermometer at {first}"
    demands = "digits never fall along {clue}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(pair, le) for pair in pairwise(clue.cells))

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        yield ThermometerRange(premises, notebook, strict=False)


class Arrow(ClueRule):
    name = "arrow"
    try_from = SUMS_TRIED_FROM
    aliases: tuple[str, ...] = ("arrows",)
    heading = "Arrows"
    reads = kinds.ARROWS
    sentence = "The digits along an arrow sum to the digit in its circle."
    more = "A longer bulb holds one number, read rightward or downward."
    called = "the arrow at {first}"
    demands = "the digits along {clue} sum to the number in its bulb"

    def messages(self, puzzle: Puzzle) -> list[Message]:
        long = any(clue.origin for clue in puzzle.read_by(self.name))
        return [self.say(), *self.say_more(long)]

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return "has no shaft" if len(clue.cells) == 1 else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if shaft := clue.cells[1:]:
            yield self.of_parts(clue.origin or clue.cells[:1], shaft)

    def of_parts(self, bulb: Cells, shaft: Cells) -> Condition:
        return _sums_to(bulb, shaft, 1)


def _sums_to(bulb: Cells, shaft: Cells, times: int) -> Sum:
    weights = {cell: times * 10 ** (len(bulb) - place) for place, cell in enumerate(bulb, 1)}
    for cell in shaft:
        weights[cell] = weights.get(cell, 0) - 1
    return Sum(list(weights), list(weights.values()))


class AverageArrow(Arrow):
    name = "average-arrow"
    aliases = ("average-arrows",)
    heading = "Average arrows"
    look = "dashed arrow"
    sentence = "The digit in a circle is the average of the digits along its {look}."
    called = "the average arrow at {first}"
    demands = "the bulb of {clue} is the average of the digits along it"

    def of_parts(self, bulb: Cells, shaft: Cells) -> Condition:
        return _sums_to(bulb, shaft, len(shaft))


@dataclass(slots=True, eq=False)
class Multiplies(Condition):
    """The first few digits, read as one number, are the product of the others."""

    places: int

    def holds(self, values: Sequence[int]) -> bool:
        return int("".join(map(str, values[: self.places]))) == prod(values[self.places :])

    def encode(self, encoder: Encoder) -> None:
        def step(state: tuple[int, int], position: int, digit: int) -> tuple[int, int]:
            goal, so_far = state
            if position < self.places:
                return 10 * goal + digit, 1
            so_far *= digit
            # A product that has missed the goal is kept as one too high, which only a 0 changes.
            return goal, so_far if not so_far or (goal and goal % so_far == 0) else goal + 1

        numbers = [encoder.digit[spot] for spot in self.spots]
        start: tuple[int, int] = 0, 1
        encoder.automaton(numbers, start, step, lambda state: state[0] == state[1])

    def likeness(self) -> Hashable:
        return type(self), self.places


class ProductArrow(Arrow):
    name = "product-arrow"
    aliases = ("product-arrows",)
    heading = "Product arrows"
    look = "dotted arrow"
    sentence = "The digits along {look:a} multiply to the digit in its circle."
    called = "the product arrow at {first}"
    demands = "the digits along {clue} multiply to the number in its bulb"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if clue.origin[3:]:
            raise InputError(f"the product arrow at {clue.place} has a bulb of over three cells")
        return clue

    def of_parts(self, bulb: Cells, shaft: Cells) -> Condition:
        return Multiplies(bulb + shaft, len(bulb))


class VarietyArrow(Arrow):
    name = "variety-arrow"
    aliases = ("count-distinct",)
    heading = "Variety arrows"
    look = "arrow of dashes and double dots"
    sentence = "The digit in a circle counts the different digits along its {look}."
    called = "the variety arrow at {first}"
    demands = "the bulb of {clue} counts the different digits along it"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if clue.origin[1:]:
            raise InputError(f"the variety arrow at {clue.place} needs a bulb of one cell")
        return clue

    def of_parts(self, bulb: Cells, shaft: Cells) -> Condition:
        return FirstCountsVariety(bulb + shaft)


class CountsToTwin(Condition):
    """The second digit says how many spots further on the first digit stands again."""

    def holds(self, values: Sequence[int]) -> bool:
        digit, steps, *rest = values
        return 1 <= steps <= len(rest) and rest[steps - 1] == digit

    def encode(self, encoder: Encoder) -> None:
        first, second, *rest = (encoder.digit[spot] for spot in self.spots)
        for steps, chosen in second.items():
            twin = rest[steps - 1] if 1 <= steps <= len(rest) else {}
            for digit, lit in first.items():
                encoder.clause([-chosen, -lit, twin.get(digit, FALSE)])

    def likeness(self) -> Hashable:
        return type(self)


class ValueIndexing(ClueRule):
    name = "value-indexing"
    heading = "Value indexing"
    reads = kinds.ARROWS
    look = "dash-and-dot arrow"
    sentence = (
        "A circled digit comes again on its {look}. The first digit after the circle counts the "
        "steps from its own cell to that place."
    )
    called = "the indexing arrow at {first}"
    demands = "the first digit along {clue} says how many cells later the circled digit comes again"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if clue.origin[1:] or not clue.cells[2:]:
            raise InputError(
                f"the indexing arrow at {clue.place} needs a bulb of one cell, and two cells more"
            )
        return clue

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield CountsToTwin(clue.cells)


class Between(ClueRule):
    name = "between"
    try_from = SUMS_TRIED_FROM
    aliases = ("between-line", "between-lines")
    heading = "Between lines"
    reads = kinds.BETWEEN_LINES
    sentence = (
        "Digits on a pale line between two circles lie strictly between those in the circles."
    )
    called = "the between line at {first}"
    demands = "the digits on {clue} lie strictly between its circles"

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return "has no cell between its circles" if len(clue.cells) == 2 else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        first, *inner, last = clue.cells
        for cell in inner:
            yield Triple((first, cell, last), in_order)

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        yield RoomBetween(premises, notebook)


class DoubleArrow(ClueRule):
    name = "double-arrow"
    try_from = SUMS_TRIED_FROM
    aliases = ("double-arrows",)
    heading = "Double arrows"
    reads = kinds.DOUBLE_ARROWS
    look = "thin line"
    sentence = "Digits on {look:a} between two circles have the same sum as those in the circles."
    called = "the double arrow at {first}"
    demands = "the digits along {clue} have the same sum as its circles"

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return "has no cell between its circles" if len(clue.cells) == 2 else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        first, *inner, last = clue.cells
        if inner:
            yield Sum.balance((first, last), inner)


class SumsToEnds(Condition):
    """The inner digits sum to the two at the ends, read as one number in either order."""

    def holds(self, values: Sequence[int]) -> bool:
        first, *inner, last = values
        return sum(inner) in (10 * first + last, 10 * last + first)

    def encode(self, encoder: Encoder) -> None:
        first, *inner, last = (encoder.digit[spot] for spot in self.spots)
        tens = encoder.number(first.keys() | last.keys())
        units = encoder.number(tens)
        for one, other in ((first, last), (last, first)):
            for a, is_a in one.items():
                encoder.clause([-is_a, tens[a], units[a]])
                for b, is_b in other.items():
                    encoder.clause([-is_a, -is_b, -tens[a], units[b]])
                    encoder.clause([-is_a, -is_b, -units[a], tens[b]])
        weights = [10, 1, *[-1] * len(inner)]

        def step(owed: int, position: int, digit: int) -> int | None:
            owed += weights[position] * digit
            return owed if owed >= 0 else None

        encoder.automaton([tens, units, *inner], 0, step, lambda owed: owed == 0)

    def likeness(self) -> Hashable:
        return type(self)


class SplitPeas(ClueRule):
    name = "split-peas"
    colours = ("green",)
    aliases = ("split-pea", "pea-line", "pea-lines")
    heading = "Split peas"
    reads = kinds.PEA_LINES
    look = "dashed line"
    sentence = (
        "Digits on {look:a} between two circles sum to a number whose tens are in one circle and "
        "whose units are in the other."
    )
    called = "the split pea line at {first}"
    demands = "the digits along {clue} sum to its circles, read as one number in either order"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if puzzle.grid.rows > 9:
            raise InputError(f"the split pea line at {clue.place} needs digits below 10")
        return clue

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return "has no cell between its circles" if len(clue.cells) == 2 else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.cells[2:]:
            yield SumsToEnds(clue.cells)


class Lockout(NumberedRule):
    name = "lockout"
    aliases = ("lockout-line", "lockout-lines")
    heading = "Lockout lines"
    reads = kinds.LOCKOUT_LINES
    sentence = (
        "The digits in two joined diamonds differ by at least {usual}. Each digit on the line "
        "between is higher than both or lower than both."
    )
    more = "A number on the line gives the least difference instead."
    called = "the lockout line at {first}"
    demands = (
        "the diamonds of {clue} differ by at least {value}, and its other digits lie outside them"
    )

    def usual(self, side: int) -> int:
        return side // 2

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        first, *inner, last = clue.cells
        least = self.number(clue, puzzle)
        yield Pair((first, last), lambda a, b: abs(a - b) >= least)
        for cell in inner:
            yield Triple((first, cell, last), lambda a, b, c: not min(a, c) <= b <= max(a, c))


RULES = (
    Arrow(),
    AverageArrow(),
    ProductArrow(),
    VarietyArrow(),
    ValueIndexing(),
    DoubleArrow(),
    Between(),
    SplitPeas(),
    Lockout(),
    Thermometer(),
    SlowThermometer(),
)
