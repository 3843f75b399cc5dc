"""Two of python-sat's solvers, run in slices so that a time limit and Ctrl-C are heeded.

Glucose is not among them: it looks at its budget only when it restarts, which can take minutes.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Any

# The bindings are called directly: on easy puzzles the wrapper classes cost more than the search.
import pysolvers

from gridpress.model.clock import Clock
from gridpress.model.encoder import Lit

# One slice of work: a few tenths of a second at most.
CONFLICTS = 2_000
PROPAGATIONS = 2_000_000


class TooHard(Exception):
    """The solver has used up the slices that it was allowed."""


class Solver:
    name: str

    def __init__(self, slices: float = inf) -> None:
        self.slices = slices
        self._solver = getattr(pysolvers, f"{self.name}_new")()
        self._delete = self._bound("del")
        self.add: Callable[[Sequence[Lit]], object] = self._bound("add_cl")
        self.at_most: Callable[[Sequence[Lit], int], object] | None = None

    def _bound(self, function: str) -> Callable[..., Any]:
        return partial(getattr(pysolvers, f"{self.name}_{function}"), self._solver)

    def __del__(self) -> None:
        self._delete()

    def solve(self, assumptions: Sequence[Lit], clock: Clock) -> bool:
        """Whether there is a model."""
        clock.check()
        while (found := self._slice(assumptions)) is None:
            clock.check()
            self.slices -= 1
            if self.slices <= 0:
                raise TooHard
        return found

    def _slice(self, assumptions: Sequence[Lit]) -> bool | None:
        raise NotImplementedError

    def model(self) -> list[Lit]:
        """Variable v stands at v - 1."""
        model: list[Lit] = self._bound("model")()
        return model

    def prefer(self, lits: Sequence[Lit]) -> None:
        """Try these first, if the solver takes passing advice."""

    def core(self) -> list[Lit]:
        """The assumptions to blame for the last failure."""
        return self._bound("core")() or []


class Minicard(Solver):
    """MiniSat with native at-most constraints: quick to load, and enough for nearly all puzzles."""

    name = "minicard"

    def __init__(self, slices: float = inf) -> None:
        super().__init__(slices)
        self.at_most = self._bound("add_am")

    def _slice(self, assumptions: Sequence[Lit]) -> bool | None:
        return self.within(assumptions, CONFLICTS)

    def within(self, assumptions: Sequence[Lit], conflicts: int) -> bool | None:
        """Whether there is a model, or None if it takes more conflicts to tell."""
        pysolvers.minicard_cbudget(self._solver, conflicts)
        pysolvers.minicard_pbudget(self._solver, PROPAGATIONS)
        found: bool | None = pysolvers.minicard_solve_lim(self._solver, assumptions, 0, 0)
        return found

    def refutes_outright(self, assumptions: Sequence[Lit]) -> bool:
        """Whether they clash by propagation alone, with no search."""
        return not pysolvers.minicard_propagate(self._solver, assumptions, 0, 0)[0]

    def implied(self, assumptions: Sequence[Lit]) -> list[Lit]:
        """What follows from them by propagation, as far as any clash."""
        lits: list[Lit] = pysolvers.minicard_propagate(self._solver, assumptions, 0, 0)[1]
        return lits

    def prefer(self, lits: Sequence[Lit]) -> None:
        pysolvers.minicard_setphases(self._solver, lits)


class Cadical(Solver):
    """Slower to load, and stronger in a long search."""

    name = "cadical195"

    def __del__(self) -> None:
        self._delete(None)  # it has no proof file to close

    def _slice(self, assumptions: Sequence[Lit]) -> bool | None:
        pysolvers.cadical195_cbudget(self._solver, CONFLICTS)
        self._assumed = assumptions
        found: int = pysolvers.cadical195_solve_lim(self._solver, assumptions, 0)
        return found == 1 if found else None

    def core(self) -> list[Lit]:
        return self._bound("core")(self._assumed) or []
