"""The sets of different digits from 1 to 9 that make a sum. In a mask, bit d is the digit d."""

from functools import lru_cache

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
