"""The small vocabulary in which conditions are encoded."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from gridpress.model.grid import Grid
from gridpress.model.puzzle import Spot

Lit = int
"""A statement that is true or false. `-lit` is its negation."""

TRUE: Lit = 1
FALSE: Lit = -1

Number = Mapping[int, Lit]
"""An unknown number: for each value that it may take, the statement that it does."""

State = TypeVar("State", bound=Hashable)
Made = TypeVar("Made")


class Encoder(Protocol):
    on: Mapping[Spot, Lit]
    """For the spots of yes-or-no layers: that the spot is shaded, or on the loop."""

    digit: Mapping[Spot, Number]
    """For the spots of the other layers. Values already ruled out may be missing."""

    clause: Callable[[Sequence[Lit]], object]
    """States that at least one is true."""

    def check(self) -> None:
        """Raises OutOfTime. A condition with very many clauses calls it as it goes."""

    def flag(self) -> Lit:
        """A new statement, for a condition's own use."""

    def number(self, values: Iterable[int]) -> Number:
        """A new unknown that takes exactly one of these values."""

    def any(self, lits: Sequence[Lit]) -> Lit:
        """The statement that at least one of them is true."""

    def shared(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """What `make` gave for this key the first time: a definition that conditions share."""

    def count(self, lits: Sequence[Lit], least: int, most: int, when: Lit = TRUE) -> None:
        """If `when` is true, from `least` to `most` of them are."""

    def at_least(self, lits: Sequence[Lit]) -> Sequence[Lit]:
        """Item k says that k or more are true, up to one more than all. Keep `lits` short."""

    def lengths(self, runs: Sequence[Sequence[Lit]], total: int) -> None:
        """So many are true in all. Each run is known to be true up to some point, then false."""

    def count_not(self, lits: Sequence[Lit], total: int, when: Lit = TRUE) -> None:
        """If `when` is true, the number of them that are true is not `total`."""

    def distinct(self, numbers: Sequence[Number]) -> None:
        """No two are equal."""

    def pair(self, first: Number, second: Number, allowed: Callable[[int, int], bool]) -> None:
        """A table of two columns, given by its test."""

    def automaton(
        self,
        numbers: Sequence[Number],
        start: State,
        step: Callable[[State, int, int], State | None],
        accept: Callable[[State], bool],
    ) -> None:
        """Read in order, the numbers lead from `start` to an accepted state.

        `step(state, position, value)` gives the next state, or None to refuse the value.
        """

    def connected(self, grid: Grid, inside: Sequence[Lit]) -> None:
        """The cells that are inside, if any, form one area. `inside` follows `grid.cells`."""

    def joined(self, nodes: int, links: Sequence[tuple[int, int, Lit]]) -> None:
        """The links that are true join all the nodes, which are numbered from 0."""

    def lazily(self, cuts: Callable[[Sequence[bool]], Iterable[list[Lit]]]) -> None:
        """Clauses too many to state. Given a model, which says whether each statement is true,
        `cuts` gives some that it breaks, and none only if it breaks none.
        """

    def faces(self, points: Grid) -> Sequence[Sequence[Lit]]:
        """For each square of four points, by its top left one: that `loop` goes round it."""

    def loop(self, points: Grid, taken: Sequence[Lit]) -> None:
        """The edges taken form one loop. `taken` follows `points.edges`.

        It is for the caller to say that each point has two of them, or none.
        """
