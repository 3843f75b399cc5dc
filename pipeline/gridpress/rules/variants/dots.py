"""Rules for dots that are neither white nor black. Setters colour them, and we give them shapes."""

from collections.abc import Iterable

from gridpress.kinds.clues.variants.borders import GREY_DOTS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition
from gridpress.rules.variants.base import ClueRule, NumberedRule
from gridpress.rules.variants.neighbours import Ratio, in_ratio
from gridpress.rules.variants.relations import Pair
from gridpress.rules.variants.steps.pairs import DOT_PAIRS


class SumDot(ClueRule):
    name = "sum-dot"
    pairs_technique = DOT_PAIRS
    aliases = ("sum-dots",)
    heading = "Sum dots"
    reads = GREY_DOTS
    numbered = True
    sentence = "Digits joined by a grey square with a number add up to that number."
    called = "the square between {cells}"
    demands = "the digits on {clue} sum to {value}"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if clue.number is None or clue.number < 0:
            raise InputError(f"the {self.name} at {clue.place} must have a number from 0 up")
        return clue

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Pair(clue.cells, lambda a, b: a + b == clue.number)


class WhisperDot(NumberedRule):
    name = "whisper-dot"
    pairs_technique = DOT_PAIRS
    aliases = ("whisper-dots",)
    heading = "Whisper dots"
    reads = GREY_DOTS
    colours = ("green",)
    sentence = "Digits joined by a small grey diamond differ by {usual} or more."
    more = "A number in the diamond gives the least difference instead."
    called = "the diamond between {cells}"
    demands = "the digits on {clue} differ by {value} or more"

    def usual(self, side: int) -> int:
        return (side + 1) // 2

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        least = self.number(clue, puzzle)
        yield Pair(clue.cells, lambda a, b: abs(a - b) >= least)


class RatioDot(Ratio):
    name = "ratio-dot"
    aliases = ("ratio-dots",)
    heading = "Ratio dots"
    reads = GREY_DOTS
    colours = ()
    sentence = "Of two digits joined by a grey dot with a number, one is that many times the other."
    more = ""
    called = "the grey dot between {cells}"

    def usual(self, side: int) -> int:
        return GREY_DOTS.usual_ratio

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say()]


class BareDotRule(ClueRule):
    reads = GREY_DOTS

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if clue.value is not None:
            raise InputError(f"the {self.name} at {clue.place} takes no value")
        return clue


class ParityDot(BareDotRule):
    name = "parity-dot"
    pairs_technique = DOT_PAIRS
    aliases = ("parity-dots",)
    heading = "Parity dots"
    colours = ("red",)
    sentence = "Of two digits joined by an empty grey square, one is odd and one is even."
    about_zero = "0 is even."
    called = "the square between {cells}"
    demands = "one digit on {clue} is odd and the other even"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Pair(clue.cells, lambda a, b: (a + b) % 2 == 1)


class KropkiDot(BareDotRule):
    name = "kropki-dot"
    pairs_technique = DOT_PAIRS
    aliases = ("ambiguous-kropki",)
    heading = "Grey dots"
    colours = ("grey",)
    sentence = "Digits joined by an empty grey dot differ by 1, or one is twice the other."
    called = "the grey dot between {cells}"
    demands = "the digits on {clue} differ by 1, or one is twice the other"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Pair(clue.cells, lambda a, b: abs(a - b) == 1 or in_ratio(2, a, b))


RULES = (SumDot(), WhisperDot(), RatioDot(), ParityDot(), KropkiDot())
