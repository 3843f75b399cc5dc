"""Lines that rule how each digit differs from the next."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, product
from operator import ne

from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.paths import steps_of
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder, Number
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner
from gridpress.model.rule import Condition
from gridpress.rules.variants.base import ClueRule, NumberedRule, OpenLine, WholeLine
from gridpress.rules.variants.relations import Pair, Triple
from gridpress.rules.variants.steps.pairs import (
    LINE_PAIRS,
    class_steps,
    no_middle_digits,
    whisper_steps,
)


class Whispers(NumberedRule):
    name = "whispers"
    pairs_technique = LINE_PAIRS
    colours: tuple[str, ...] = ("green",)
    aliases: tuple[str, ...] = ("whisper", "german-whispers")
    heading = "Whispers"
    reads = LINES
    look = "line of broad dashes"
    sentence = "Digits that follow each other on {look:a} differ by at least {usual}."
    more = "A number on the line gives the least difference instead."
    called = "the whisper line at {first}"
    demands = "neighbours on {clue} differ by at least {value}"

    def usual(self, side: int) -> int:
        return (side + 1) // 2

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return "asks for a difference of at least 0" if clue.value == 0 else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        least = self.number(clue, puzzle)
        return (Pair(pair, lambda a, b: abs(a - b) >= least) for pair in pairwise(clue.cells))

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        return whisper_steps(premises, notebook)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        yield from no_middle_digits(premises, notebook)
        yield from super().reasoners(premises, notebook)


class DutchWhispers(Whispers):
    name = "dutch-whispers"
    colours = ("orange",)
    aliases = ("dutch-whisper", "dutch")
    heading = "Dutch whispers"
    look = "line of double dashes"
    called = "the Dutch whisper line at {first}"

    def usual(self, side: int) -> int:
        return max(super().usual(side) - 1, 1)


class ChineseWhispers(NumberedRule):
    name = "chinese-whispers"
    pairs_technique = LINE_PAIRS
    aliases = ("chinese-whisper",)
    heading = "Chinese whispers"
    reads = LINES
    look = "double row of ticks"
    sentence = "Digits that follow each other on {look:a} differ by at most {usual}."
    more = "A number on the line gives the greatest difference instead."
    called = "the Chinese whisper line at {first}"
    demands = "neighbours on {clue} differ by at most {value}"

    def usual(self, side: int) -> int:
        return 2

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        most = self.number(clue, puzzle)
        return (Pair(step, lambda a, b: abs(a - b) <= most) for step in steps_of(clue.cells))


def _odd_and_even(a: int, b: int) -> bool:
    return (a + b) % 2 == 1


class ParityLine(ClueRule):
    name = "parity-line"
    pairs_technique = LINE_PAIRS
    colours = ("red",)
    aliases = ("parity", "parity-lines")
    heading = "Parity lines"
    reads = LINES
    look = "chequered line"
    sentence = "Odd and even digits take turns along {look:a}."
    called = "the parity line at {first}"
    demands = "odd and even digits take turns along {clue}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(step, _odd_and_even) for step in steps_of(clue.cells))

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        return class_steps(premises, 2, notebook)


def _alike_in_parity(a: int, b: int) -> bool:
    return (a + b) % 2 == 0


class SameParity(ClueRule):
    name = "same-parity"
    pairs_technique = LINE_PAIRS
    aliases = ("same-parity-line",)
    heading = "Same parity lines"
    reads = LINES
    look = "band with a thin white core"
    sentence = "The digits on {look:a} are all odd, or all even."
    about_zero = "0 is even."
    called = "the same parity line at {first}"
    demands = "the digits on {clue} are all odd or all even"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(step, _alike_in_parity) for step in steps_of(clue.cells))


def _one_divides(a: int, b: int) -> bool:
    return not min(a, b) or max(a, b) % min(a, b) == 0


class Factor(ClueRule):
    name = "factor-line"
    pairs_technique = LINE_PAIRS
    colours = ("yellow",)
    aliases = ("factor-lines",)
    heading = "Factor lines"
    reads = LINES
    look = "line with crossbars"
    sentence = (
        "Of two digits that follow each other on {look:a}, one is a multiple of the other. They "
        "may be equal."
    )
    about_zero = "0 is a multiple of every digit."
    called = "the factor line at {first}"
    demands = "of two neighbours on {clue}, one is a multiple of the other"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(step, _one_divides) for step in steps_of(clue.cells))


class ComparesSteps(WholeLine):
    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return None if steps_of(clue.cells)[1:] else "has only two cells"


def _threes(clue: Clue) -> Iterable[tuple[Cell, Cell, Cell]]:
    return zip(clue.cells, clue.cells[1:], clue.cells[2:], strict=False)


def _equally_apart(a: int, b: int, c: int) -> bool:
    return abs(a - b) == abs(b - c)


class SameDifference(ComparesSteps):
    name = "same-difference"
    colours = ("turquoise",)
    aliases = ("same-difference-line", "same-difference-lines")
    heading = "Same difference lines"
    branches = True
    look = "double line"
    sentence = (
        "Digits that follow each other on {look:a} always differ by the same amount, which may "
        "vary from line to line."
    )
    called = "the same difference line at {first}"
    demands = "neighbours on {clue} always differ by the same amount"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Triple(three, _equally_apart) for three in _threes(clue) if three[0] != three[2])


@dataclass(slots=True, eq=False)
class UnequalDifferences(Condition):
    """Two pairs of spots, which may share one, differ by different amounts."""

    pairs: tuple[tuple[int, ...], ...]  # as positions among the spots

    def holds(self, values: Sequence[int]) -> bool:
        (a, b), (c, d) = self.pairs
        return abs(values[a] - values[b]) != abs(values[c] - values[d])

    def encode(self, encoder: Encoder) -> None:
        first, second = (self._difference(encoder, *pair) for pair in self.pairs)
        for amount, lit in first.items():
            encoder.clause([-lit, -second.get(amount, FALSE)])

    def _difference(self, encoder: Encoder, i: int, j: int) -> Number:
        left, right = encoder.digit[self.spots[i]], encoder.digit[self.spots[j]]

        def make() -> Number:
            difference = encoder.number({abs(a - b) for a, b in product(left, right)})
            for a, b in product(left, right):
                encoder.clause([-left[a], -right[b], difference[abs(a - b)]])
            return difference

        return encoder.shared((type(self), self.spots[i], self.spots[j]), make)

    def likeness(self) -> Hashable:
        return type(self), self.pairs


class DifferentDifference(ComparesSteps):
    name = "different-difference"
    aliases = ("different-difference-line", "different-difference-lines")
    heading = "Different difference lines"
    branches = True
    look = "triple line"
    sentence = "On {look:a}, no two pairs of neighbouring digits differ by the same amount."
    called = "the different difference line at {first}"
    demands = "no two pairs of neighbours on {clue} differ by the same amount"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        for steps in combinations(steps_of(clue.cells), 2):
            cells = tuple(dict.fromkeys(steps[0] + steps[1]))
            yield UnequalDifferences(cells, tuple(tuple(map(cells.index, s)) for s in steps))


def _halfway(a: int, b: int, c: int) -> bool:
    return a + c == 2 * b


class SequenceLine(OpenLine, ComparesSteps):
    name = "sequence-line"
    aliases = ("sequence", "sequence-lines")
    heading = "Sequence lines"
    look = "string of beads"
    sentence = (
        "Along {look:a}, the digits rise in equal steps from one of its ends, or are all the same."
    )
    called = "the sequence line at {first}"
    demands = "digits go in equal steps along {clue}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Triple(three, _halfway) for three in _threes(clue))


def in_order(a: int, b: int, c: int) -> bool:
    return a < b < c or a > b > c


class AmbiguousThermometer(OpenLine):
    name = "ambiguous-thermometer"
    aliases = ("ambiguous-thermo",)
    heading = "Ambiguous thermometers"
    look = "band with white dashes"
    sentence = "Digits rise along {look:a}, starting from one end or the other."
    called = "the ambiguous thermometer at {first}"
    demands = "digits rise along {clue} from one end or the other"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return [Triple(three, in_order) for three in _threes(clue)] or [Pair(clue.cells, ne)]
