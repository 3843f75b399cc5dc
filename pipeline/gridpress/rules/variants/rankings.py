"""Outside clues about the order of the digits in a line. Spots run away from the clue."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, TRUE, Encoder, Lit, Number
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner
from gridpress.model.rule import Condition
from gridpress.rules.variants.outside import OutsideRule
from gridpress.rules.variants.relations import Among
from gridpress.rules.variants.steps.sets import RoomBeforeHighest, sums_before_highest, whole_line
from gridpress.rules.variants.steps.sums import unrepeated_within

_DONE = -1  # an automaton's state once the clue is met


@dataclass(slots=True, eq=False)
class FirstHidden(Condition):
    """The first digit that is lower than the one before it is this one."""

    digit: int

    def holds(self, values: Sequence[int]) -> bool:
        hidden = [value for n, value in enumerate(values) if value < max(values[: n + 1])]
        return hidden[:1] == [self.digit]

    def encode(self, encoder: Encoder) -> None:
        def step(highest: int, _: int, digit: int) -> int | None:
            if highest == _DONE or digit >= highest:
                return _DONE if highest == _DONE else digit
            return _DONE if digit == self.digit else None

        numbers = [encoder.digit[spot] for spot in self.spots]
        encoder.automaton(numbers, 0, step, lambda state: state == _DONE)

    def likeness(self) -> Hashable:
        return type(self), self.digit


@dataclass(slots=True, eq=False)
class SumBeforeTop(Condition):
    """The digits before the highest of the line, which is its length, make the total."""

    total: int

    def holds(self, values: Sequence[int]) -> bool:
        return len(values) in values and sum(values[: values.index(len(values))]) == self.total

    def encode(self, encoder: Encoder) -> None:
        def step(owed: int, _: int, digit: int) -> int | None:
            if owed == _DONE or (digit == len(self.spots) and not owed):
                return _DONE
            return owed - digit if digit < len(self.spots) and digit <= owed else None

        numbers = [encoder.digit[spot] for spot in self.spots]
        encoder.automaton(numbers, self.total, step, lambda owed: owed == _DONE)

    def likeness(self) -> Hashable:
        return type(self), self.total


@dataclass(slots=True, eq=False)
class Ranked(Condition):
    """Read as numbers, so many of the other lines are below this one."""

    line: Cells
    others: Sequence[Cells]
    below: int
    may_tie: bool

    def holds(self, values: Sequence[int]) -> bool:
        digit = dict(zip(self.spots, values, strict=True))
        own, *others = ([digit[cell] for cell in line] for line in (self.line, *self.others))
        alone = self.may_tie or own not in others
        return alone and sum(other < own for other in others) == self.below

    def encode(self, encoder: Encoder) -> None:
        lower = []
        for other in self.others:
            less, tied = FALSE, TRUE
            for a, b in zip(other, self.line, strict=True):
                less = encoder.any([less, -encoder.any([-tied, -_less(encoder, a, b)])])
                tied = -encoder.any([-tied, _less(encoder, a, b), _less(encoder, b, a)])
            encoder.clause([TRUE if self.may_tie else -tied])
            lower.append(less)
        encoder.count(lower, self.below, self.below)


def _less(encoder: Encoder, a: Cell, b: Cell) -> Lit:
    """The statement that the first cell's digit is lower than the second's."""

    def make() -> Lit:
        less = encoder.flag()
        first: Number = encoder.digit[a]
        for digit, lit in first.items():
            for higher, sign in ((True, -1), (False, 1)):
                fitting = (each for d, each in encoder.digit[b].items() if (d > digit) == higher)
                encoder.clause([-lit, sign * less, *fitting])
        return less

    return FALSE if a == b else encoder.shared(("less", a, b), make)


class HiddenSkyscraper(OutsideRule):
    name = "hidden-skyscraper"
    aliases = ("hidden-skyscrapers",)
    heading = "Hidden skyscrapers"
    condition = FirstHidden
    sentence = (
        "A number outside the grid is the first digit from its side that is lower than the digit "
        "before it."
    )
    demands = "from {clue}, the digits rise until they drop to the {value}"


class BeforeHighest(OutsideRule):
    name = "before-highest"
    aliases = ("before-nine", "before-9")
    heading = "Before the highest"
    condition = SumBeforeTop
    needs_one_to_n = True
    sentence = (
        "A number outside the grid is the sum of the digits between it and the {n} of its row or "
        "column."
    )
    demands = "for {clue}, the digits before the {top} sum to {value}"

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        if every := whole_line(premises[0], notebook):
            total = cast(SumBeforeTop, premises[0].condition).total
            line = [*premises, *unrepeated_within(premises[0], notebook)]
            yield RoomBeforeHighest(line, sums_before_highest(total, every), every)


class FullRank(OutsideRule):
    name = "full-rank"
    heading = "Full rank"
    needs_one_to_n = True
    sentence = (
        "Read every row and column as a number, from each of its ends, and rank all these numbers "
        "from the lowest, which is 1. A number outside the grid is the rank of the one read from "
        "its side, which ties with no other."
    )
    demands = "for {clue}, the line read from there has rank {value} (each digit begins four lines)"
    may_tie = False

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if puzzle.closed:
            raise InputError(f"{self.name} needs a digit in every cell")

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is None:
            return
        grid = puzzle.grid
        possible = 0 < clue.number <= len(grid.margins)
        yield Among(clue.cells[:1], [(clue.number + 3) // 4] if possible else [])
        if possible:
            others = [grid.facing(margin) for margin in grid.margins if margin not in clue.origin]
            yield Ranked(grid.cells, clue.cells, others, clue.number - 1, self.may_tie)


class SharedRank(FullRank):
    name = "shared-rank"
    aliases = ("full-rank-ties",)
    heading = "Full rank with ties"
    sentence = FullRank.sentence.replace(
        ", which ties with no other.", ". Equal numbers share the lowest of their ranks."
    )
    may_tie = True


RULES = (HiddenSkyscraper(), BeforeHighest(), FullRank(), SharedRank())
