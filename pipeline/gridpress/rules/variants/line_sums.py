"""Lines whose digits, or some of them, make a given number."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from gridpress.kinds.clues.targets import TIMES, Target
from gridpress.kinds.paths import is_closed
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import Sum, used_digits
from gridpress.rules.latin.arithmetic import Makes
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.variants.base import SUMS_TRIED_FROM, NumberedRule, OpenLine, WholeLine


@dataclass(slots=True, eq=False)
class CutIntoSums(Condition):
    """The digits, in order, can be cut into stretches that each make the total."""

    total: int
    closed: bool  # so a stretch may run on from the last spot to the first

    def holds(self, values: Sequence[int]) -> bool:
        whole = sum(values)
        if not whole or whole % self.total:
            return False
        starts = range(len(values) if self.closed else 1)
        cuts = range(self.total, whole, self.total)
        return any({*accumulate([*values[i:], *values[:i]])}.issuperset(cuts) for i in starts)

    def could_hold(self, values: Sequence[int | None]) -> bool | None:
        running = 0
        for value in () if self.closed else values:
            if value is None:
                break
            if (running := running % self.total + value) > self.total:
                return False
        return None

    def encode(self, encoder: Encoder) -> None:
        numbers = [encoder.digit[spot] for spot in self.spots]
        most = sum(max(number, default=0) for number in numbers)
        carried = encoder.number(range(min(self.total, most + 1) if self.closed else 1))

        def step(state: tuple[int, int], position: int, value: int) -> tuple[int, int] | None:
            """What the first stretch takes from the end of the line, and the running sum."""
            if position == 0:
                return value, value
            running = state[1] % self.total + value
            return (state[0], running) if running <= self.total else None

        encoder.automaton([carried, *numbers], (0, 0), step, lambda s: s[0] == s[1] % self.total)
        encoder.clause([lit for number in numbers for value, lit in number.items() if value])

    def likeness(self) -> Hashable:
        return type(self), self.total, self.closed


class SumLine(NumberedRule, WholeLine):
    name = "sum-line"
    colours = ("grey",)
    aliases = ("sum-lines", "ten-line", "ten-lines", "10-line", "10-lines")
    heading = "Sum lines"
    least = 1
    look = "chain of rings"
    sentence = (
        "The digits along {look:a} can be cut into one or more stretches that each sum to {usual}."
    )
    more = "A number on the line gives the sum instead."
    called = "the sum line at {first}"
    demands = "{clue} must split into stretches that each sum to {value}"

    def usual(self, side: int) -> int:
        return 10

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        closed = is_closed(clue.cells)
        yield CutIntoSums(clue.cells[closed:], self.number(clue, puzzle), closed)


class LineWithNumber(WholeLine):
    """It has no usual number, so each line needs its own."""

    numbered = True
    least = 1

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if clue.number is None or clue.number < self.least:
            raise InputError(
                f"the {self.name} clue at {clue.place} needs a value, a number from {self.least} up"
            )
        return super().normalise(clue, puzzle)


class TotalLine(LineWithNumber):
    name = "total-line"
    try_from = SUMS_TRIED_FROM
    aliases = ("total-lines",)
    heading = "Total lines"
    branches = True
    look = "outlined band"
    sentence = "The digits on {look:a} sum to its number. They may repeat."
    called = "the total line at {first}"
    demands = "the digits on {clue} sum to {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        cells = tuple(dict.fromkeys(clue.cells))
        yield Sum(cells, [1] * len(cells), clue.number or 0)


class ProductLine(LineWithNumber):
    name = "product-line"
    aliases = ("product-lines",)
    heading = "Product lines"
    branches = True
    look = "band with dark dots"
    sentence = "The digits on {look:a} multiply to its number. They may repeat."
    called = "the product line at {first}"
    demands = "the digits on {clue} multiply to {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        target = Target(number=clue.number or 0, operation=TIMES)
        yield Makes(tuple(dict.fromkeys(clue.cells)), target)


@dataclass(slots=True, eq=False)
class BetweenExtremes(Condition):
    """The digits differ, and those that lie between the lowest and the highest make the total."""

    total: int

    def holds(self, values: Sequence[int]) -> bool:
        first, last = sorted((values.index(min(values)), values.index(max(values))))
        return len(set(values)) == len(values) and sum(values[first + 1 : last]) == self.total

    def encode(self, encoder: Encoder) -> None:
        numbers = [encoder.digit[spot] for spot in self.spots]
        encoder.distinct(numbers)
        used = used_digits(encoder, numbers)
        lower = {d: encoder.any([FALSE, *(used[e] for e in used if e < d)]) for d in used}
        higher = {d: encoder.any([FALSE, *(used[e] for e in used if e > d)]) for d in used}
        fillings = []  # for each spot: its digit, or -1 for the lowest and the highest
        for number in numbers:
            fillings.append(filling := encoder.number([-1, *number]))
            for digit, lit in number.items():
                encoder.clause([-lit, lower[digit], filling[-1]])
                encoder.clause([-lit, higher[digit], filling[-1]])
                encoder.clause([-lit, -lower[digit], -higher[digit], filling[digit]])

        def step(state: tuple[int, int], _: int, value: int) -> tuple[int, int] | None:
            ends, owed = state
            ends, owed = (ends + 1, owed) if value < 0 else (ends, owed - value * (ends == 1))
            return (ends, owed) if ends <= 2 and owed >= 0 else None

        encoder.automaton(fillings, (0, self.total), step, lambda state: state == (2, 0))

    def likeness(self) -> Hashable:
        return type(self), self.total


class Lunchbox(LineWithNumber, OpenLine):
    name = "lunchbox"
    aliases = ("lunchboxes",)
    heading = "Lunchboxes"
    least = 0
    look = "ladder"
    sentence = (
        "Digits on {look:a} do not repeat. Its number is the sum of those that stand between its "
        "lowest and its highest digit."
    )
    called = "the lunchbox at {first}"
    demands = "the digits between the lowest and the highest on {clue} sum to {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Distinct(tuple(dict.fromkeys(clue.cells)), self.reads.describe(clue))
        yield BetweenExtremes(clue.cells, clue.number or 0)
