"""Conditions about sums.

Where digits cannot repeat, the sum is stated over the set of digits used and not over the cells.
That is how people reason ("17 in two is 8 and 9"), and it spares the solver every reordering.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from gridpress.model.encoder import FALSE, TRUE, Encoder, Lit, Number
from gridpress.model.grid import Cell
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Spot
from gridpress.model.reasoning import Scene, mask_of
from gridpress.model.rule import Condition

MOST_SETS = 4  # that a reason lists


@dataclass(slots=True, eq=False)
class Sum(Condition):
    """The digits, each times its weight, make the total."""

    weights: Sequence[int]
    total: int = 0

    @classmethod
    def balance(cls, left: Iterable[Cell], right: Iterable[Cell]) -> "Sum":
        """Both sides have one sum. A cell counts as often as it is listed."""
        weights = Counter(left)
        weights.subtract(right)
        return cls(list(weights), list(weights.values()))

    def holds(self, values: Sequence[int]) -> bool:
        return sum(w * v for w, v in zip(self.weights, values, strict=True)) == self.total

    def encode(self, encoder: Encoder) -> None:
        numbers = [encoder.digit[spot] for spot in self.spots]
        terms = [[w * v for v in n] or [0] for w, n in zip(self.weights, numbers, strict=True)]
        rest = [
            range(sum(map(min, terms[i:])), sum(map(max, terms[i:])) + 1)
            for i in range(1, len(terms) + 1)
        ]

        def step(owed: int, position: int, digit: int) -> int | None:
            owed -= self.weights[position] * digit
            return owed if owed in rest[position] else None

        encoder.automaton(numbers, self.total, step, lambda owed: owed == 0)


@dataclass(slots=True, eq=False)
class ComparedSums(Condition):
    """The sum of the first so many digits stands in the relation to the sum of the others."""

    size: int
    relation: Callable[[int, int], bool]

    def holds(self, values: Sequence[int]) -> bool:
        return self.relation(sum(values[: self.size]), sum(values[self.size :]))

    def encode(self, encoder: Encoder) -> None:
        """Each sum is one unknown, however many others it is compared with."""
        sides = tuple(self.spots[: self.size]), tuple(self.spots[self.size :])
        first, second = (encoder.shared(("sum", s), partial(_sum_of, encoder, s)) for s in sides)
        encoder.pair(first, second, self.relation)

    def likeness(self) -> Hashable:
        return ComparedSums, self.size, self.relation


def _sum_of(encoder: Encoder, spots: Sequence[Spot]) -> Number:
    so_far = encoder.digit[spots[0]]
    for digits in (encoder.digit[spot] for spot in spots[1:]):
        sums = encoder.number(sorted({a + b for a in so_far for b in digits}))
        for digit, here in digits.items():
            for before, lit in so_far.items():
                encoder.clause([-here, -lit, sums[before + digit]])
            for total, lit in sums.items():
                encoder.clause([-here, -lit, so_far.get(total - digit, FALSE)])
        for total, lit in sums.items():  # not needed, but it passes a bound on the sum back
            encoder.clause([-lit, *(so_far.get(total - digit, FALSE) for digit in digits)])
        for before, lit in so_far.items():
            encoder.clause([-lit, *(sums[before + digit] for digit in digits)])
        so_far = sums
    return so_far


def used_digits(encoder: Encoder, numbers: Sequence[Number]) -> dict[int, Lit]:
    """For each digit, the statement that one of the numbers is it."""
    digits = sorted({digit for number in numbers for digit in number})
    return {d: encoder.any([number.get(d, FALSE) for number in numbers]) for d in digits}


def _set_sums(encoder: Encoder, has: Mapping[int, Lit], size: Number, total: int) -> None:
    """So many digits are in the set, and they make the total."""
    digits = sorted(has, reverse=True)

    def step(state: tuple[int, int], position: int, value: int) -> tuple[int, int] | None:
        if position == 0:
            return value, total
        count, owed = state[0] - value, state[1] - value * digits[position - 1]
        return (count, owed) if 0 <= count <= len(digits) - position and owed >= 0 else None

    choices = [{0: -has[digit], 1: has[digit]} for digit in digits]
    encoder.automaton([size, *choices], (0, 0), step, lambda state: state == (0, 0))


def _stretch_sums(
    encoder: Encoder, line: Sequence[Number], inside: Sequence[Lit], size: Number, total: int
) -> None:
    """The line holds each of 1 to N once, and the cells that are inside make the total."""
    encoder.distinct(line)
    has = {digit: encoder.flag() for digit in range(1, len(line) + 1)}
    for number, within in zip(line, inside, strict=True):
        for digit, lit in number.items():
            encoder.clause([-lit, -within, has[digit]])
            encoder.clause([-lit, within, -has[digit]])
    _set_sums(encoder, has, size, total)


def by_sets(scene: Scene) -> list[Message]:
    """The sets of digits that fit, where they alone account for the strikes."""
    rows = scene.fillings(scene.spots) if scene.strikes else None
    sets = sorted({tuple(sorted(row)) for row in rows or ()})
    used = mask_of(digit for row in sets for digit in row)
    if not 0 < len(sets) <= MOST_SETS or any(used & struck for _, struck in scene.strikes):
        return []
    said = say("sets", "{fresh||with the candidates left, }that can only be {sets:, or }")
    fresh = all(scene.masks[spot] == scene.notebook.start[spot] for spot in scene.spots)
    return [scene.demand, said(fresh=fresh, sets=tuple(sets)), scene.conclusion]


@dataclass(slots=True, eq=False)
class DistinctSum(Condition):
    """Different digits make the total."""

    total: int

    def holds(self, values: Sequence[int]) -> bool:
        return len(set(values)) == len(values) and sum(values) == self.total

    def encode(self, encoder: Encoder) -> None:
        numbers = [encoder.digit[spot] for spot in self.spots]
        _set_sums(encoder, used_digits(encoder, numbers), {len(numbers): TRUE}, self.total)

    def likeness(self) -> Hashable:
        return type(self), self.total

    def demand(self, scene: Scene) -> Message:
        said = say("sum", "{who} makes {total} in {cells}", who=scene.subject, total=self.total)
        return said(cells=counted(len(self.spots), "cell"))

    def reasons(self, scene: Scene) -> list[Message]:
        return by_sets(scene)


@dataclass(slots=True, eq=False)
class SandwichSum(Condition):
    """In a line of different digits, those between the lowest and the highest make the total."""

    total: int

    def holds(self, values: Sequence[int]) -> bool:
        if len(set(values)) < len(values) or not {1, len(values)} <= set(values):
            return False
        first, last = sorted((values.index(1), values.index(len(values))))
        return sum(values[first + 1 : last]) == self.total

    def encode(self, encoder: Encoder) -> None:
        line, n = [encoder.digit[spot] for spot in self.spots], len(self.spots)
        crust = [encoder.any([cell.get(1, FALSE), cell.get(n, FALSE)]) for cell in line]
        size = encoder.number(range(n - 1))
        for i, j in combinations(range(n), 2):
            encoder.clause([-crust[i], -crust[j], size[j - i - 1]])
        for i in range(n):
            for gap, lit in size.items():
                others = [crust[j] for j in (i - gap - 1, i + gap + 1) if 0 <= j < n]
                encoder.clause([-crust[i], -lit, *others])
        inside = [
            -encoder.any([-encoder.any(crust[:i]), -encoder.any(crust[i + 1 :]), crust[i]])
            for i in range(n)
        ]
        _stretch_sums(encoder, line, inside, size, self.total)


@dataclass(slots=True, eq=False)
class FirstSum(Condition):
    """In a line of different digits, the first says how many make the total."""

    total: int

    def holds(self, values: Sequence[int]) -> bool:
        return len(set(values)) == len(values) and sum(values[: values[0]]) == self.total

    def encode(self, encoder: Encoder) -> None:
        line = [encoder.digit[spot] for spot in self.spots]
        inside = [
            encoder.any([lit for x, lit in line[0].items() if x > i]) for i in range(len(line))
        ]
        _stretch_sums(encoder, line, inside, line[0], self.total)
