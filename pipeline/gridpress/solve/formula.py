"""The Encoder's vocabulary, put into clauses and at-most constraints."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Protocol

from gridpress.model.clock import Clock, TooLarge
from gridpress.model.encoder import FALSE, TRUE, Lit, Made, Number, State
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Spot
from gridpress.solve.automata import live_moves, state_moves
from gridpress.solve.cuts import Area, Lazy, Network, OwnCuts
from gridpress.solve.loops import OneLoop
from gridpress.solve.tally import spell_out, tally

LARGEST_TALLY = 50_000  # statements times their bound, which is about its count of clauses
MOST_STATEMENTS = 2_000_000  # with their clauses, up to about a gigabyte


class Store(Protocol):
    """Whatever keeps the constraints: a SAT solver, or a list."""

    add: Callable[[Sequence[Lit]], object]
    at_most: Callable[[Sequence[Lit], int], object] | None


class Formula:
    def __init__(self, store: Store, clock: Clock | None = None) -> None:
        self._clock = clock or Clock()
        self.on: Mapping[Spot, Lit] = {}
        self.digit: Mapping[Spot, Number] = {}
        self.lazy: list[Lazy] = []  # connectivity, which the search enforces as it goes
        self.last = TRUE
        self._limit = store.at_most or partial(spell_out, store.add, self.flags)
        self._add = store.add
        self._guard = TRUE
        self._shared: dict[Hashable, Any] = {}
        self.clause: Callable[[Sequence[Lit]], object] = store.add
        store.add([TRUE])

    def check(self) -> None:
        """Raises OutOfTime. One condition can be vast, so the costlier words call this too."""
        self._clock.check()
        if self.last > MOST_STATEMENTS:
            raise TooLarge

    @contextmanager
    def only_if(self, guard: Lit) -> Iterator[None]:
        """What is stated inside binds only while `guard` is true."""
        before = self._guard, self.clause
        self._guard = guard
        self.clause = self._add if guard == TRUE else lambda lits: self._add([-guard, *lits])
        try:
            yield
        finally:
            self._guard, self.clause = before

    def flag(self) -> Lit:
        self.last += 1
        return self.last

    def flags(self, count: int) -> range:
        self.last += count
        if count > 16:
            self.check()
        return range(self.last - count + 1, self.last + 1)

    def number(self, values: Iterable[int]) -> Number:
        return self._one_of(values)

    def _one_of(self, values: Iterable[State]) -> dict[State, Lit]:
        listed = list(values)
        if len(listed) == 1:
            return {listed[0]: TRUE}
        lits = list(self.flags(len(listed)))
        self.clause(lits)
        if lits:
            self._limit(lits, 1)
        return dict(zip(listed, lits, strict=True))

    def any(self, lits: Sequence[Lit]) -> Lit:
        open_lits = [lit for lit in lits if lit != FALSE]
        if TRUE in open_lits:
            return TRUE
        if len(open_lits) < 2:
            return open_lits[0] if open_lits else FALSE
        some = self.flag()
        self._add([-some, *open_lits])
        for lit in open_lits:
            self._add([some, -lit])
        return some

    def shared(self, key: Hashable, make: Callable[[], Made]) -> Made:
        if key not in self._shared:
            with self.only_if(TRUE):  # a definition must outlive the condition that asked first
                self._shared[key] = make()
        made: Made = self._shared[key]
        return made

    def count(self, lits: Sequence[Lit], least: int, most: int, when: Lit = TRUE) -> None:
        size = len(lits)
        if self._guard != TRUE:
            when = -self.any([-when, -self._guard]) if when != TRUE else self._guard
        if size > 8 and 2 * least > size:  # the false ones are fewer to count
            lits, least, most = [-lit for lit in lits], size - most, size - least
        if size > 8 and 2 < least <= most < size - 2 and size * most < LARGEST_TALLY:
            at_least = tally(lits, most + 1, self.flags, self._add)
            self._add([-when, at_least[least]])
            self._add([-when, -at_least[most + 1]])
            return
        if when == TRUE and least == most and 1 < most < size - 1:  # the commonest, so made short
            self._limit(lits, most)
            self._limit([-lit for lit in lits], size - most)
            return
        if most < size:
            self._at_most(lits, most, when)
        if least > 0:
            self._at_most([-lit for lit in lits], size - least, when)

    def at_least(self, lits: Sequence[Lit]) -> Sequence[Lit]:
        return tally(lits, len(lits), self.flags, self._add)

    def lengths(self, runs: Sequence[Sequence[Lit]], total: int) -> None:
        lits = [lit for run in runs for lit in run]  # the runs are partial sums already
        if total < len(lits):
            self._at_most(lits, total, self._guard)
        if total > 0:
            self._at_most([-lit for lit in lits], len(lits) - total, self._guard)

    def _at_most(self, lits: Sequence[Lit], most: int, when: Lit) -> None:
        spare = len(lits) - most
        if most < 0:
            self._add([-when])
        elif most == 0:
            for lit in lits:
                self._add((-when, -lit))
        elif spare == 1:
            self._add([-when, *[-lit for lit in lits]])
        elif when == TRUE:
            self._limit(lits, most)
        else:  # a true `when` uses up the slack that a false one leaves
            self._limit([*lits, *[when] * spare], len(lits))

    def count_not(self, lits: Sequence[Lit], total: int, when: Lit = TRUE) -> None:
        if total == 0:
            self.clause([-when, *lits])
        elif total == len(lits):
            self.clause([-when, *[-lit for lit in lits]])
        elif 0 < total < len(lits):
            fewer, more = self.flags(2)
            self.clause([-when, fewer, more])
            self._at_most(lits, total - 1, fewer)
            self._at_most([-lit for lit in lits], len(lits) - total - 1, more)

    def distinct(self, numbers: Sequence[Number]) -> None:
        places: dict[int, list[Lit]] = {}
        for number in numbers:
            for value, lit in number.items():
                places.setdefault(value, []).append(lit)
        if len(places) < len(numbers):
            self.clause([FALSE])
        # With no value to spare, each must be used: this gives the solver hidden singles.
        least = int(len(places) == len(numbers))
        for lits in places.values():
            if lits != [TRUE]:
                self.count(lits, least, 1)

    def pair(self, first: Number, second: Number, allowed: Callable[[int, int], bool]) -> None:
        self.check()
        table = {(a, b) for a in first for b in second if allowed(a, b)}
        for a, lit in first.items():
            self._needs(lit, [other for b, other in second.items() if (a, b) in table], second)
        for b, lit in second.items():
            self._needs(lit, [other for a, other in first.items() if (a, b) in table], first)

    def _needs(self, lit: Lit, partners: list[Lit], among: Number) -> None:
        if len(partners) < len(among):
            self.clause([-lit, *partners])

    def automaton(
        self,
        numbers: Sequence[Number],
        start: State,
        step: Callable[[State, int, int], State | None],
        accept: Callable[[State], bool],
    ) -> None:
        here = {start: TRUE}
        live = live_moves(numbers, start, step, accept, self._clock)
        for number, moves in zip(numbers, live, strict=True):
            ahead = dict.fromkeys(to for exits in moves.values() for to in exits.values())
            there = self._one_of(ahead)
            state_moves(self.clause, here, number, moves, there)
            here = there
        if not numbers and not accept(start):
            self.clause([FALSE])

    def connected(self, grid: Grid, inside: Sequence[Lit]) -> None:
        self.lazy.append(Area(grid, inside, self._guard))

    def joined(self, nodes: int, links: Sequence[tuple[int, int, Lit]]) -> None:
        self.lazy.append(Network(nodes, links, self._guard))

    def lazily(self, cuts: Callable[[Sequence[bool]], Iterable[list[Lit]]]) -> None:
        self.lazy.append(OwnCuts(cuts, self._guard))

    def faces(self, points: Grid) -> Sequence[Sequence[Lit]]:
        rows, cols = points.rows - 1, points.cols - 1
        return self.shared(
            ("faces", rows, cols), lambda: [list(self.flags(cols)) for _ in range(rows)]
        )

    def loop(self, points: Grid, taken: Sequence[Lit]) -> None:
        self.lazy.append(OneLoop(self, points, taken, self._guard))
