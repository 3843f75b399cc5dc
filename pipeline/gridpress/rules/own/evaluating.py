"""What a formula comes to for given digits, and how large its numbers could ever be.

Arithmetic is exact. Sizes are bounded before any digit is tried, so no limit can be met in the
middle of a search and be taken for "false".
"""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from gridpress.rules.own.parsing import Expression, Numeric

MOST_FIGURES = 300
_LARGEST: int = 10**MOST_FIGURES

Names = Mapping[str, Numeric | tuple[int, ...]]


class Undefined(Exception):
    """A division by zero, an index past the end, or the least or greatest of nothing."""


def whole(number: Numeric) -> int:
    if number.denominator != 1:
        raise Undefined
    return int(number)


def _power(base: Numeric, exponent: Numeric) -> Numeric:
    return base ** whole(exponent) if exponent >= 0 else Fraction(base) ** whole(exponent)


OPERATORS: Mapping[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction,
    "//": operator.floordiv, "%": operator.mod, "**": _power,
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le,
    ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_APPLIED: Mapping[str, Callable[..., Any]] = {
    **OPERATORS,
    "abs": abs, "len": len, "max": max, "min": min, "product": prod, "sum": sum,
    "same": operator.eq,
    "different": lambda items: len(set(items)),
    "in": lambda item, items: item in items,
    "index": lambda items, index: items[whole(index)],
    "list": lambda *items: items,
}  # fmt: skip


def holds(formula: Expression, names: Names) -> bool:
    """Digits for which a formula is undefined do not obey it."""
    try:
        return bool(value_of(formula, names))
    except Undefined:
        return False


def value_of(term: Expression, names: Names) -> Any:
    """Raises Undefined. `and` and `or` stop at the first part that settles them."""
    match term.op:
        case "number":
            return term.number
        case "name":
            return names[term.text]
        case "and":
            return all(value_of(part, names) for part in term.parts)
        case "or":
            return any(value_of(part, names) for part in term.parts)
    parts = [value_of(part, names) for part in term.parts]
    if term.op == "slice":
        return parts[0][whole(parts[1]) : whole(parts[2]) : whole(term.number)]
    try:
        return _APPLIED[term.op](*parts)
    except (ZeroDivisionError, IndexError, ValueError):
        raise Undefined from None


class Size(NamedTuple):
    """Of a number, or of every item in a list."""

    most: int  # of its numerator and its denominator, without sign
    whole: bool = True
    signed: bool = False  # whether it may be negative
    length: int = 1


def size_of(term: Expression, names: Mapping[str, Size]) -> Size:
    """Raises InputError for the first term that could outgrow the limit."""
    size = _size(term, [size_of(part, names) for part in term.parts], names)
    if size.most >= _LARGEST:
        raise term.error(f"this could grow past the limit of {MOST_FIGURES} figures")
    return size._replace(most=max(size.most, 1))


def _raised(base: int, exponent: int) -> int:
    if (base.bit_length() - 1) * exponent > _LARGEST.bit_length():
        return _LARGEST
    return int(base**exponent)


def _size(term: Expression, parts: list[Size], names: Mapping[str, Size]) -> Size:  # noqa: C901 - a table
    plain, signed = all(part.whole for part in parts), any(part.signed for part in parts)
    match term.op, parts:
        case "number", _:
            return Size(max(*map(abs, term.number.as_integer_ratio())), type(term.number) is int)
        case "name", _:
            return names[term.text]
        case "list", _:
            return Size(max((part.most for part in parts), default=1), plain, signed, len(parts))
        case "slice", [items, *_]:
            return items
        case "index" | "min" | "max", [items, *_]:
            return items._replace(length=1)
        case "abs", [number]:
            return number._replace(signed=False)
        case "len" | "different", [items]:
            return Size(items.length)
        case "sum", [items]:
            most = items.most if plain else _raised(items.most, items.length)
            return Size(most * items.length, plain, signed)
        case "product", [items]:
            return Size(_raised(items.most, items.length), plain, signed)
        case "+" | "-", [a, b]:
            most = a.most + b.most if plain else 2 * a.most * b.most
            return Size(most, plain, signed or term.op == "-")
        case "*" | "/", [a, b]:
            return Size(a.most * b.most, plain and term.op == "*", signed)
        case "//", [a, b]:
            return Size(a.most if b.whole else a.most * b.most, True, signed)
        case "%", [a, b]:
            return Size(b.most if plain else a.most * b.most**2, plain, b.signed)
        case "**", [a, b]:
            if not b.whole:
                raise term.error("a power must be a whole number; for a root, square both sides")
            return Size(_raised(a.most, b.most), a.whole and not b.signed, a.signed)
    return Size(1)
