"""Rules about two cells that share a side: dots, X and V, their absence, and extremes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import gt, lt

from gridpress.kinds.clues.variants.borders import BLACK_DOTS, GREY_DOTS, WHITE_DOTS, XV
from gridpress.kinds.clues.variants.cells import MAXIMUM, MINIMUM
from gridpress.kinds.layers.cells import Digits
from gridpress.model.clue import Clue
from gridpress.model.grid import Edge
from gridpress.model.kinds import ClueKind
from gridpress.model.message import OR, Message, joined, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.variants.base import ClueRule, NumberedRule
from gridpress.rules.variants.relations import Pair
from gridpress.rules.variants.steps.pairs import DOT_PAIRS, EXTREMES, UNMARKED, Partners

_DOTS = WHITE_DOTS, BLACK_DOTS, GREY_DOTS


def in_ratio(ratio: int, a: int, b: int) -> bool:
    return a == ratio * b or b == ratio * a


def _unmarked(puzzle: Puzzle, *kinds: ClueKind) -> list[Edge]:
    marked = {clue.cells for kind in kinds for clue in puzzle.of_kind(kind.name)}
    return [
        edge for edge in puzzle.grid.edges if edge not in marked and puzzle.closed.isdisjoint(edge)
    ]


class Difference(NumberedRule):
    name = "difference"
    pairs_technique = DOT_PAIRS
    aliases = ("white-dots",)
    heading = "White dots"
    reads = WHITE_DOTS
    colours = ("white",)
    sentence = "Digits joined by a white dot differ by {usual}."
    more = "A number in the dot gives the difference instead."
    called = "the white dot between {cells}"
    demands = "the digits on {clue} differ by {value}"

    def usual(self, side: int) -> int:
        return 1

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        difference = self.number(clue, puzzle)
        yield Pair(clue.cells, lambda a, b: abs(a - b) == difference)


class Ratio(NumberedRule):
    name = "ratio"
    pairs_technique = DOT_PAIRS
    aliases = ("black-dots",)
    heading = "Black dots"
    reads = BLACK_DOTS
    colours: tuple[str, ...] = ("black",)
    sentence = "Of two digits joined by a black dot, one is twice the other."
    more = "A number in the dot gives the factor instead."
    called = "the black dot between {cells}"
    demands = "one digit on {clue} is {times} the other"

    def usual(self, side: int) -> int:
        return 2

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Pair(clue.cells, partial(in_ratio, self.number(clue, puzzle)))

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        n = self.number(clue, scene.puzzle)
        times = word("twice") if n == 2 else say("ratio.times", "{n} times", n=n)
        return {**super().blanks(clue, scene), "times": times}


class XVSums(ClueRule):
    name = "xv"
    pairs_technique = DOT_PAIRS
    heading = "XV"
    reads = XV
    sentence = "Digits joined by an X sum to 10, and by a V to 5."
    called = "the {value} between {cells}"
    demands = "the digits on {clue} sum to {xv}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        total = 10 if clue.value == "X" else 5
        yield Pair(clue.cells, lambda a, b: a + b == total)

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        return {**super().blanks(clue, scene), "xv": 10 if clue.value == "X" else 5}


class NegativeRule(Rule):
    """It forbids some pairs of digits on every side that has no mark."""

    needs = (Digits,)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        return (Partners(pair, notebook, UNMARKED) for pair in premises)

    def subject(self, scene: Scene) -> Message:
        return say("side.plain", "the plain side between {cells}", cells=scene.names(scene.spots))


class NonConsecutive(NegativeRule):
    name = "non-consecutive"
    heading = "Non-consecutive"
    sentence = "Digits that share a side never differ by 1{unless}."

    def messages(self, puzzle: Puzzle) -> list[Message]:
        dots = any(puzzle.of_kind(kind.name) for kind in _DOTS)
        return [self.say(unless=Message("unless-dot", ", unless a dot joins them") if dots else "")]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for edge in _unmarked(puzzle, *_DOTS):
            yield Pair(edge, lambda a, b: abs(a - b) != 1)

    def demand(self, scene: Scene) -> Message:
        return say("non-consecutive", "neighbours with no dot between them cannot differ by 1")


class NegativeRatio(NegativeRule):
    name = "negative-ratio"
    heading = "No other ratios"
    sentence = "Of two digits that share a side with no dot, neither is {ratios} times the other."
    _twice = sentence.replace("{ratios} times", "twice")

    def _ratios(self, puzzle: Puzzle) -> list[int]:
        dots = puzzle.of_kind(BLACK_DOTS.name)
        return sorted({Ratio().number(dot, puzzle) for dot in dots}) or [2]

    def messages(self, puzzle: Puzzle) -> list[Message]:
        ratios = self._ratios(puzzle)
        english = self._twice if ratios == [2] else self.sentence
        return [Message("text", english, {"ratios": joined(ratios, OR)})]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        ratios = self._ratios(puzzle)
        for edge in _unmarked(puzzle, *_DOTS):
            yield Pair(edge, lambda a, b: not any(in_ratio(ratio, a, b) for ratio in ratios))

    def demand(self, scene: Scene) -> Message:
        return say(
            "negative-ratio", "neighbours with no dot between them cannot be in a black dot’s ratio"
        )


class NegativeXV(NegativeRule):
    name = "negative-xv"
    heading = "No other X or V"
    sentence = "Digits that share a side with no X or V sum to neither 5 nor 10."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for edge in _unmarked(puzzle, XV):
            yield Pair(edge, lambda a, b: a + b not in (5, 10))

    def demand(self, scene: Scene) -> Message:
        return say("negative-xv", "neighbours with no X or V between them cannot sum to 5 or 10")


class NegativeV(NegativeRule):
    name = "negative-v"
    heading = "No other V"
    sentence = "Digits that share a side with no V never sum to 5."
    letter, total = "V", 5

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        marked = {clue.cells for clue in puzzle.of_kind(XV.name) if clue.value == self.letter}
        for edge in _unmarked(puzzle):
            if edge not in marked:
                yield Pair(edge, self._allowed)

    def _allowed(self, a: int, b: int) -> bool:
        return a + b != self.total

    def demand(self, scene: Scene) -> Message:
        said = say("negative-sum", "neighbours with no {letter} between them cannot sum to {total}")
        return said(letter=self.letter, total=self.total)


class NegativeX(NegativeV):
    name = "negative-x"
    heading = "No other X"
    sentence = "Digits that share a side with no X never sum to 10."
    letter, total = "X", 10


class ExtremeRule(ClueRule):
    order: Callable[[int, int], bool]

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        alike = {each.cells[0] for each in puzzle.read_by(self.name)}
        for other in puzzle.grid.neighbours[clue.cells[0]]:
            if other not in alike:
                yield Pair((clue.cells[0], other), self.order)


class Minimum(ExtremeRule):
    name = "minimum"
    pairs_technique = EXTREMES
    heading = "Minimum"
    reads = MINIMUM
    colours = ("grey",)
    order = staticmethod(lt)
    sentence = (
        "A digit with arrowheads pointing in is lower than each digit beside, above or below it "
        "that lacks the same mark."
    )
    called = "the minimum at {first}"
    demands = "{clue} is lower than its unmarked neighbours"


class Maximum(ExtremeRule):
    name = "maximum"
    pairs_technique = EXTREMES
    aliases = ("fortress",)
    heading = "Maximum"
    reads = MAXIMUM
    colours = ("grey",)
    order = staticmethod(gt)
    sentence = (
        "A digit with arrowheads pointing out is higher than each digit beside, above or below it "
        "that lacks the same mark."
    )
    called = "the maximum at {first}"
    demands = "{clue} is higher than its unmarked neighbours"
