"""Rules for lines with a bulb or with marked ends."""

from collections.abc import Iterable
from itertools import pairwise
from operator import le, lt

from gridpress.kinds.clues.variants import paths as kinds
from gridpress.model.clue import Clue
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import Sum
from gridpress.rules.variants.base import ClueRule, NumberedRule
from gridpress.rules.variants.relations import Pair, Triple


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


class SlowThermometer(ClueRule):
    name = "slow-thermometer"
    aliases = ("slow-thermo",)
    heading = "Slow thermometers"
    reads = kinds.THERMOMETERS
    sentence = "Digits rise or stay the same along a beaded thermometer, starting from its bulb."
    called = "the slow thermometer at {first}"
    demands = "digits never fall along {clue}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(pair, le) for pair in pairwise(clue.cells))


class Arrow(ClueRule):
    name = "arrow"
    aliases = ("arrows",)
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
        bulb, shaft = clue.origin or clue.cells[:1], clue.cells[1:]
        weights = {cell: 10 ** (len(bulb) - place) for place, cell in enumerate(bulb, 1)}
        for cell in shaft:
            weights[cell] = weights.get(cell, 0) - 1
        if shaft:
            yield Sum(list(weights), list(weights.values()))


class Between(ClueRule):
    name = "between"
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
            yield Triple((first, cell, last), lambda a, b, c: a < b < c or a > b > c)


class DoubleArrow(ClueRule):
    name = "double-arrow"
    aliases = ("double-arrows",)
    heading = "Double arrows"
    reads = kinds.DOUBLE_ARROWS
    sentence = (
        "Digits on a thin line between two circles have the same sum as those in the circles."
    )
    called = "the double arrow at {first}"
    demands = "the digits along {clue} have the same sum as its circles"

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return "has no cell between its circles" if len(clue.cells) == 2 else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        first, *inner, last = clue.cells
        if inner:
            yield Sum.balance((first, last), inner)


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


RULES = (Arrow(), DoubleArrow(), Between(), Lockout(), Thermometer(), SlowThermometer())
