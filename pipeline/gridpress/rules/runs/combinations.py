"""The sets of different digits from 1 to 9 that make a sum. In a mask, bit d is the digit d."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

Masks = tuple[int, ...]

ANY_DIGIT = 0b1111111110
DIGIT_SETS = {0: frozenset[int]()}
for _digit in range(1, 10):
    DIGIT_SETS |= {mask | 1 << _digit: digits | {_digit} for mask, digits in DIGIT_SETS.items()}
MASKS = {digits: mask for mask, digits in DIGIT_SETS.items()}

COMBINATIONS: dict[tuple[int, int], list[int]] = {}
"""By their sum and their number of digits."""
for _mask, _digits in DIGIT_SETS.items():
    COMBINATIONS.setdefault((sum(_digits), len(_digits)), []).append(_mask)


def combinations_for(total: int, masks: Masks) -> list[int]:
    """Those that have a digit for every cell, a cell for every digit, and each digit written in."""
    somewhere = written = 0
    for mask in masks:
        somewhere |= mask
        if not mask & mask - 1:
            written |= mask
    return [
        digits
        for digits in COMBINATIONS.get((total, len(masks)), ())
        if digits & somewhere == digits
        and digits & written == written
        and all(map(digits.__and__, masks))
    ]


@lru_cache(maxsize=1 << 15)
def narrowed(total: int, masks: Masks) -> Masks | None:
    """The candidates that a quick look at each combination leaves, or None if none fits."""
    kept = None
    for digits in combinations_for(total, masks):
        if own := _placed(digits, [mask & digits for mask in masks]):
            kept = own if kept is None else list(map(int.__or__, kept, own))
    return tuple(kept) if kept else None


def _placed(digits: int, masks: list[int]) -> list[int] | None:
    """Follows up the cells that have one digit left, and the digits that have one cell."""
    while True:
        somewhere = twice = written = 0
        for mask in masks:
            twice |= somewhere & mask
            somewhere |= mask
            if not mask & mask - 1:
                if written & mask or not mask:
                    return None
                written |= mask
        if somewhere != digits:
            return None
        lone = digits & ~twice & ~written
        if not lone and not written & twice:
            return masks
        after = [mask & lone or mask & ~written if mask & mask - 1 else mask for mask in masks]
        if any((own := mask & lone) & own - 1 for mask in after):
            return None
        masks = after


def written_in(masks: Masks) -> int:
    """The digits of the cells that have only one."""
    return reduce(or_, [mask for mask in masks if not mask & mask - 1], 0)


def rests(total: int, masks: Masks) -> list[int]:
    """What the open cells can hold between them, going by the written digits alone."""
    written = written_in(masks)
    if written.bit_count() < sum([not mask & mask - 1 for mask in masks]):
        return []
    every = COMBINATIONS.get((total, len(masks)), ())
    return [digits ^ written for digits in every if digits & written == written]


def among(sets: Iterable[int], masks: Masks) -> Masks:
    """The open cells keep the digits that are in some set."""
    allowed = reduce(or_, sets, 0)
    return tuple([mask & allowed if mask & mask - 1 else mask for mask in masks])


@lru_cache(maxsize=1 << 15)
def by_sum(total: int, masks: Masks) -> Masks | None:
    """What a solver sees without pencil marks."""
    return among(sets, masks) if (sets := rests(total, masks)) else None


@lru_cache(maxsize=1 << 15)
def by_trial(total: int, masks: Masks) -> Masks | None:
    """Just the candidates that are in some way to fill the run."""
    if (quick := narrowed(total, masks)) is None:
        return None
    used = [{0}]  # the sets of digits that the cells so far can hold
    for mask in quick:
        used.append({s | 1 << d for s in used[-1] for d in DIGIT_SETS[mask & ~s]})
    ends, kept = used.pop().intersection(COMBINATIONS[total, len(masks)]), []
    for mask in reversed(quick):
        before = used.pop()
        steps = [(s ^ 1 << d, 1 << d) for s in ends for d in DIGIT_SETS[mask & s]]
        ends = {s for s, _ in steps if s in before}
        kept.append(sum({digit for s, digit in steps if s in before}))
    return tuple(kept[::-1]) if ends else None
