"""Two groups of cells with one sum, where digits seldom repeat within a group."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from operator import eq

from gridpress.model.encoder import Encoder, Number
from gridpress.rules.counting.sums import Sum, used_digits


class EqualSums(Sum):
    """Made by `balance`. Each side's sum is a number of its own, which conditions share."""

    def encode(self, encoder: Encoder) -> None:
        encoder.pair(self._side(encoder, 1), self._side(encoder, -1), eq)

    def _side(self, encoder: Encoder, sign: int) -> Number:
        weighted = zip(self.spots, self.weights, strict=True)
        numbers = [encoder.digit[spot] for spot, weight in weighted for _ in range(sign * weight)]
        if len(numbers) == 1:
            return numbers[0]
        # Not keyed by the cells, since doublers put values in place of their digits.
        key = EqualSums, *(tuple(number.items()) for number in numbers)
        return encoder.shared(key, partial(_total, encoder, numbers))


def _total(encoder: Encoder, numbers: Sequence[Number]) -> Number:
    sums = {0}
    for number in numbers:
        sums = {so_far + digit for so_far in sums for digit in number or (0,)}
    total = encoder.number(sorted(sums))
    encoder.automaton(
        [total, *numbers],
        0,
        lambda owed, place, value: owed - value if place else value,
        lambda owed: owed == 0,
    )
    if numbers[2:]:
        _by_sets(encoder, numbers, total)
    return total


def _by_sets(encoder: Encoder, numbers: Sequence[Number], total: Number) -> None:
    """Unless a digit repeats, the digits used make the total. That spares every reordering."""
    twice = [
        -encoder.any([-lit, -second[digit]])
        for first, second in combinations(numbers, 2)
        for digit, lit in first.items()
        if digit in second
    ]
    used = used_digits(encoder, numbers)
    digits, excused = [*used], (-1, 0)

    def step(state: tuple[int, int], place: int, value: int) -> tuple[int, int] | None:
        """The state is how many digits are still to come, and the sum so far."""
        left, so_far = state
        if state == excused or (place == 0 and value):
            return excused
        if place > len(digits):
            return excused if (left, so_far) == (0, value) else None
        return (left - value, so_far + value * digits[place - 1]) if left >= value else None

    choices = [{0: -lit, 1: lit} for lit in (encoder.any(twice), *used.values())]
    encoder.automaton([*choices, total], (len(numbers), 0), step, excused.__eq__)
