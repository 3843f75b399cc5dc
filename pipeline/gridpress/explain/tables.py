"""Reasoners for any condition at all: from its predicate if it is small, else from its encoding."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, reduce
from itertools import permutations, product
from math import perm, prod
from operator import and_, getitem

from gridpress.model.clock import Clock
from gridpress.model.encoder import Number
from gridpress.model.reasoning import (
    Known,
    Notebook,
    Premise,
    Reasoner,
    Strikes,
    mask_of,
    values_in,
)
from gridpress.model.rule import Condition
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

MOST_ROWS = 7000
SHARED_MEMORY = 1024  # answers kept for each kind of table
FEW_ROWS = 64  # in a table that can be asked only a few hundred questions
MOST_TABLES = 4096  # that are kept for later puzzles
AT_A_GLANCE = 100  # fillings that a chain may try for a condition with no table


@dataclass(frozen=True, slots=True)
class Predicate:
    """A condition on some columns of a table. Equal ones allow the same rows."""

    likeness: Hashable
    places: tuple[int, ...]
    condition: Condition = field(compare=False)


class Column(dict[int, int]):
    """For a mask of one spot's values, the rows that have one of them there, as bits."""

    def __missing__(self, mask: int) -> int:
        self[mask] = rows = sum(self.get(1 << value, 0) for value in values_in(mask))
        return rows


def _bits(flags: Sequence[bool]) -> int:
    return int(bytes(flags[::-1]).translate(bytes.maketrans(b"\0\1", b"01")) or b"0", 2)


@lru_cache(maxsize=64)
def _all_rows(start: Known, distinct: bool) -> tuple[list[tuple[int, ...]], list[Column]]:
    options = [values_in(mask) for mask in start]
    rows = list(permutations(options[0], len(start)) if distinct else product(*options))
    columns = [
        Column({1 << v: _bits([row[place] == v for row in rows]) for v in values})
        for place, values in enumerate(options)
    ]
    return rows, columns


def _supported(rows: int, columns: Sequence[Column], known: Known) -> list[int]:
    """The values that each spot has in these rows, which must all fit what is known."""
    if not rows:
        return [0] * len(known)
    kept = list(known)
    for place, mask in enumerate(known):
        if mask & (mask - 1):
            column = columns[place]
            for value in values_in(mask):
                if not rows & column[1 << value]:
                    kept[place] ^= 1 << value
    return kept


@lru_cache(maxsize=2048)
def _obeying(predicate: Predicate, start: Known, distinct: bool) -> int:
    rows, columns = _all_rows(start, distinct)
    holds, places = predicate.condition.holds, predicate.places
    if places == tuple(range(len(start))):
        return _bits([*map(holds, rows)])
    if len(set(places)) != 2 or len(places) > 2:
        return _bits([holds([row[place] for place in places]) for row in rows])
    first, second = (columns[place] for place in places)
    pairs = product(*(values_in(start[place]) for place in places))
    return sum(first[1 << a] & second[1 << b] for a, b in pairs if holds((a, b)))


@lru_cache(maxsize=512)
def _narrowings(start: Known, distinct: bool, allowed: int) -> dict[Known, Sequence[int] | None]:
    """One memory for all the tables that have these rows."""
    return {}


@dataclass(frozen=True, slots=True)
class Rows:
    """What a table is made of."""

    columns: list[Column]
    allowed: int
    kept: dict[Known, Sequence[int] | None]
    answers: dict[Known, Strikes | None] | None  # shared only where there can be few


_TABLES: dict[Hashable, Rows] = {}  # the same ones return in draft after draft


class Table(Reasoner):
    """Every way to fill the spots, as the bits of one integer."""

    def __init__(self, premises: Sequence[Premise], notebook: Notebook, distinct: bool) -> None:
        super().__init__(premises)
        start = self.known(notebook.start)
        key = start, distinct, *[(each.condition.likeness(), each.spots) for each in premises]
        if (rows := _TABLES.get(key)) is None:
            if len(_TABLES) > MOST_TABLES:
                _TABLES.clear()
            rows = _TABLES[key] = self._rows(start, distinct)
        self.columns, self.allowed, self._kept = rows.columns, rows.allowed, rows.kept
        if rows.answers is not None:
            self.answers = rows.answers

    def _rows(self, start: Known, distinct: bool) -> Rows:
        rows, columns = _all_rows(start, distinct)
        allowed = (1 << len(rows)) - 1
        for premise in self.premises:
            if not (distinct and premise.condition.distinct):
                places = tuple(map(self.spots.index, premise.spots))
                predicate = Predicate(premise.condition.likeness(), places, premise.condition)
                allowed &= _obeying(predicate, start, distinct)
        few = len(rows) <= FEW_ROWS and not distinct
        return Rows(columns, allowed, _narrowings(start, distinct, allowed), {} if few else None)

    def live(self, known: Known) -> int:
        return reduce(and_, map(getitem, self.columns, known), self.allowed)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if known not in self._kept:
            if len(self._kept) > SHARED_MEMORY:
                self._kept.clear()
            rows = self.live(known)
            self._kept[known] = _supported(rows, self.columns, known) if rows else None
        return self._kept[known]


class Oracle(Reasoner):
    """A table too long to list. A solver of its own finds rows as they are needed."""

    def __init__(self, premises: Sequence[Premise], notebook: Notebook, clock: Clock) -> None:
        super().__init__(premises)
        self.notebook, self.clock = notebook, clock
        self.rows: list[list[int]] = []

    @cached_property
    def search(self) -> Search:
        spots = [self.notebook.spots[spot] for spot in self.spots]
        domains = {spot: self.notebook.domains[spot] for spot in spots}
        conditions = [premise.condition for premise in self.premises]
        return Search(Problem(domains, conditions), self.clock)

    @cached_property
    def lits(self) -> list[Number]:
        return [self.search.statements(spot) for spot in self.search.problem.spots]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = [0] * len(known)
        for row in self.rows[-200:]:
            if all(map(int.__and__, row, known)):
                kept = [*map(int.__or__, kept, row)]
        struck = [
            -lit
            for lits, mask in zip(self.lits, known, strict=True)
            for value, lit in lits.items()
            if not mask >> value & 1
        ]
        for place, mask in enumerate(known):
            for value in values_in(mask):
                if kept[place] >> value & 1 or value not in self.lits[place]:
                    continue
                if found := self.search.find([*struck, self.lits[place][value]]):
                    self.rows.append([1 << each for each in found])
                    kept = [*map(int.__or__, kept, self.rows[-1])]
            if not kept[place]:
                return None
        return kept


class Glance(Reasoner):
    """An oracle's cheap stand-in. It has nothing to say until few fillings are left."""

    def __init__(self, oracle: Oracle) -> None:
        super().__init__(oracle.premises)
        self.technique, self.weight = oracle.technique, oracle.weight
        self.places = [
            [self.spots.index(spot) for spot in premise.spots] for premise in self.premises
        ]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if prod(map(int.bit_count, known)) > AT_A_GLANCE:
            return known
        rows = list(product(*map(values_in, known)))
        for premise, places in zip(self.premises, self.places, strict=True):
            rows = [
                row for row in rows if premise.condition.holds([row[place] for place in places])
            ]
        return [mask_of(column) for column in zip(*rows, strict=True)] if rows else None


def exact(premises: Sequence[Premise], notebook: Notebook, clock: Clock) -> Reasoner:
    """A reasoner that misses nothing which these premises imply."""
    spots = {spot for premise in premises for spot in premise.spots}
    start = [notebook.start[spot] for spot in spots]
    distinct = len(set(start)) == 1 and any(
        premise.condition.distinct and spots == set(premise.spots) for premise in premises
    )
    size = perm(start[0].bit_count(), len(start)) if distinct else prod(map(int.bit_count, start))
    if size <= MOST_ROWS:
        return Table(premises, notebook, distinct)
    return Oracle(premises, notebook, clock)


class Overlap(Reasoner):
    """Two tables, which must agree on the spots that they share."""

    technique = "two clues"
    weight = 2.9

    def __init__(self, first: Table, second: Table) -> None:
        super().__init__([*dict.fromkeys(first.premises + second.premises)])
        self.tables = first, second

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.spots, known, strict=True))
        first, second = self.tables
        own = [tuple(masks[spot] for spot in table.spots) for table in self.tables]
        agreed = [(first.live(own[0]), second.live(own[1]))]
        for place, spot in enumerate(second.spots):
            if spot in first.spots and masks[spot].bit_count() > 1:
                here, there = first.columns[first.spots.index(spot)], second.columns[place]
                agreed = [
                    (left, right)
                    for value in values_in(masks[spot])
                    for a, b in agreed
                    if (left := a & here[1 << value]) and (right := b & there[1 << value])
                ]
        for side, table in enumerate(self.tables):
            rows = sum(pair[side] for pair in agreed)
            masks.update(zip(table.spots, _supported(rows, table.columns, own[side]), strict=True))
        return list(masks.values())
