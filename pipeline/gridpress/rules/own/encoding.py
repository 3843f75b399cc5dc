"""A formula as clauses, term by term, so that the fillings of a large clue are never listed.

Each term becomes an unknown with one statement for each value that it can take, and a table ties
it to its parts. A sum or product is a chain of such tables, and grows with its running totals.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from typing import Any

from gridpress.model.encoder import FALSE, TRUE, Encoder, Lit
from gridpress.rules.own.evaluating import OPERATORS, Undefined, whole
from gridpress.rules.own.parsing import Expression, Sort

MOST_ROWS = 300_000  # in all the tables of one clue

Unknown = Mapping[Any, Lit]
"""For each value, the statement that the term has it. None is the value of an undefined term."""

Items = Sequence[Unknown]
Cases = list[tuple[Lit, Items | None]]
"""A list. One case is true; there are several where digits decide how it is sliced."""

Shrink = Callable[[Any], Any]

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_FOLDS: Mapping[str, tuple[Callable[[Any, Any], Any], int | None]] = {
    "sum": (operator.add, 0),
    "product": (operator.mul, 1),
    "min": (min, None),
    "max": (max, None),
}


class TooManyRows(Exception):
    """What was stated up to here only defines new unknowns, and so does no harm."""


def known(value: object) -> Unknown:
    return {value: TRUE}


class Tables:
    def __init__(self, encoder: Encoder, names: Mapping[str, Unknown | Items]) -> None:
        self.encoder, self.names, self.rows = encoder, names, 0
        self.made: dict[str, Unknown] = {}

    def state(self, formula: Expression) -> None:
        """Raises TooManyRows."""
        for term in formula.parts if formula.op == "and" else (formula,):
            self.encoder.clause([lit for value, lit in self.one(term).items() if value])

    def one(self, term: Expression) -> Unknown:
        if term.sort is Sort.TRUTH or not term.parts:  # the parts of a comparison share its text
            return self._one(term)
        if term.text not in self.made:
            self.made[term.text] = self._one(term)
        return self.made[term.text]

    def _one(self, term: Expression) -> Unknown:
        match term.op, term.parts:
            case "number", _:
                return known(term.number)
            case "name", _:
                named = self.names[term.text]
                assert isinstance(named, Mapping)
                return named
            case "and" | "or", parts:
                return self.joined(map(self.one, parts), settled_by=term.op == "or")
            case "abs", [number]:
                return self.table(self.one(number), known(0), lambda a, _: abs(a))
            case "in", [item, items]:
                sought = self.one(item)
                found = self.over(items, lambda each: self.among(sought, each))
                return self.table(sought, found, lambda _, there: there)
            case "same", [first, second]:
                return self.over(first, lambda a: self.over(second, lambda b: self.same(a, b)))
            case "index", [items, index]:
                return self.over(items, lambda each: self.item(each, self.one(index)))
            case "len", [items]:
                return self.over(items, lambda each: known(len(each)))
            case "different", [items]:
                return self.over(items, self.different)
            case op, [items]:
                return self.over(items, lambda each: self.folded(op, each))
        return self.table(*self.sides(term), OPERATORS[term.op])

    def sides(self, term: Expression) -> tuple[Unknown, Unknown]:
        """A long sum or product has few values, if all that matters is a remainder or a bound."""
        left, right = term.parts
        if term.op in (*_COMPARISONS, "%") and left.op in ("sum", "product"):
            other = self.one(right)
            return self.shrunk(left, term.op, other), other
        if term.op in _COMPARISONS and right.op in ("sum", "product"):
            other = self.one(left)
            return other, self.shrunk(right, term.op, other)
        return self.one(left), self.one(right)

    def shrunk(self, total: Expression, op: str, other: Unknown) -> Unknown:
        def folded(items: Items) -> Unknown:
            values = (value for unknown in (*items, other) for value in unknown)
            if other and all(type(value) is int and value >= 0 for value in values):
                top = max(other)
                if total.op == "product" and op in ("==", "!=") and len(other) == 1 and top:
                    return self.folded(total.op, items, lambda v: top + 1 if v and top % v else v)
                if op != "%":
                    return self.folded(total.op, items, lambda value: min(value, top + 1))
                if len(other) == 1 and top:
                    return self.folded(total.op, items, lambda value: value % top)
            return self.folded(total.op, items)

        return self.over(total.parts[0], folded)

    def folded(self, op: str, items: Items, shrink: Shrink = lambda value: value) -> Unknown:
        step, empty = _FOLDS[op]
        if not items:
            return known(empty)
        return reduce(lambda x, y: self.table(x, y, lambda a, b: shrink(step(a, b))), items)

    def joined(self, truths: Iterable[Unknown], settled_by: bool) -> Unknown:
        def step(a: Any, b: Any) -> bool | None:
            return a if a is None or a == settled_by else None if b is None else bool(b)

        return reduce(
            lambda x, y: self.table(x, y, step, lenient=True), truths, known(not settled_by)
        )

    def among(self, sought: Unknown, items: Items) -> Unknown:
        return self.joined((self.table(sought, item, operator.eq) for item in items), True)

    def same(self, first: Items, second: Items) -> Unknown:
        if len(first) != len(second):
            return known(False)
        pairs = zip(first, second, strict=True)
        return self.joined((self.table(a, b, operator.eq) for a, b in pairs), False)

    def different(self, items: Items) -> Unknown:
        values = dict.fromkeys(value for item in items for value in item if value is not None)
        used = (self.encoder.any([item.get(value, FALSE) for item in items]) for value in values)
        return self.folded("sum", [{0: -lit, 1: lit} for lit in used])

    def item(self, items: Items, index: Unknown) -> Unknown:
        places = range(-len(items), len(items))
        return self.chosen(
            [(lit, items[int(at)] if at in places else known(None)) for at, lit in index.items()]
        )

    def over(self, term: Expression, make: Callable[[Items], Unknown]) -> Unknown:
        """What `make` gives for the items of a list."""
        cases = self.cases(term)
        return self.chosen(
            [(lit, known(None) if items is None else make(items)) for lit, items in cases]
        )

    def cases(self, term: Expression) -> Cases:
        if term.op == "name":
            named = self.names[term.text]
            assert isinstance(named, Sequence)
            return [(TRUE, named)]
        if term.op == "list":
            items = [self.one(part) for part in term.parts]
            undefined = self.encoder.any([item.get(None, FALSE) for item in items])
            both: Cases = [(-undefined, items), (undefined, None)]
            return [case for case in both if case[0] != FALSE]
        step = whole(term.number)
        start, stop = map(self.one, term.parts[1:])
        ends = self.table(start, stop, lambda a, b: (whole(a), whole(b)))
        cases = self.cases(term.parts[0])
        self.spend(len(cases) * len(ends) * 100)  # each case has tables of its own to come
        return [
            (
                -self.encoder.any([-lit, -cut]),
                None if items is None or at is None else items[at[0] : at[1] : step],
            )
            for lit, items in cases
            for at, cut in ends.items()
        ]

    def chosen(self, cases: Sequence[tuple[Lit, Unknown]]) -> Unknown:
        """The unknown of whichever case is true."""
        if len(cases) == 1:
            return cases[0][1]
        self.spend(sum(len(unknown) for _, unknown in cases))
        result = self.fresh(value for _, unknown in cases for value in unknown)
        for case, unknown in cases:
            for value, lit in result.items():
                self.encoder.clause([-case, -lit, unknown.get(value, FALSE)])
            for value, lit in unknown.items():
                self.encoder.clause([-case, -lit, result[value]])
        return result

    def table(
        self, first: Unknown, second: Unknown, op: Callable[[Any, Any], Any], lenient: bool = False
    ) -> Unknown:
        """`op` of the two. Unless it is `lenient`, it is undefined where either of them is."""
        self.spend(len(first) * len(second))
        rows = [
            (x, y, _outcome(op, a, b) if lenient or (a is not None and b is not None) else None)
            for a, x in first.items()
            for b, y in second.items()
        ]
        result = self.fresh(value for _, _, value in rows)
        if len(result) < 2:
            return result
        # Only the first clause is needed. The rest let what is known of one narrow the others.
        partners: dict[tuple[Lit, int], set[Lit]] = defaultdict(set)
        for x, y, value in rows:
            self.encoder.clause([-x, -y, z := result[value]])
            partners[z, 0].add(x)
            partners[z, 1].add(y)
            partners[x, 2].add(z)
            partners[y, 3].add(z)
        sizes = len(first), len(second), len(result), len(result)
        for (lit, column), others in partners.items():
            if len(others) < sizes[column]:
                self.encoder.clause([-lit, *others])
        return result

    def fresh(self, values: Iterable[Any]) -> Unknown:
        each = dict.fromkeys(values)
        return dict(zip(each, self.encoder.number(range(len(each))).values(), strict=True))

    def spend(self, rows: int) -> None:
        self.encoder.check()
        self.rows += rows
        if self.rows > MOST_ROWS:
            raise TooManyRows


def _outcome(op: Callable[[Any, Any], Any], a: object, b: object) -> Any:
    try:
        return op(a, b)
    except (Undefined, ZeroDivisionError):
        return None
