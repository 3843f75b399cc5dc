"""python-sat's Gluecard: Glucose with native at-most constraints, run in slices of a time limit."""

from collections.abc import Callable, Sequence
from functools import partial

# The bindings are called directly: on easy puzzles the wrapper class costs more than the search.
import pysolvers

from gridpress.model.encoder import Lit
from gridpress.solve.clock import Clock

# The work done between looks at the clock, and so at Ctrl-C: a few tenths of a second.
FIRST_CONFLICTS = 400
CONFLICTS = 3_000
PROPAGATIONS = 2_000_000


class Glucose:
    def __init__(self) -> None:
        self._solver = solver = pysolvers.gluecard41_new()
        self._delete = partial(pysolvers.gluecard41_del, solver)
        self.add: Callable[[Sequence[Lit]], object] = partial(pysolvers.gluecard41_add_cl, solver)
        self.at_most: Callable[[Sequence[Lit], int], object] = partial(
            pysolvers.gluecard41_add_am, solver
        )

    def __del__(self) -> None:
        self._delete()

    def solve(self, assumptions: Sequence[Lit], clock: Clock) -> bool:
        """Whether there is a model."""
        conflicts = FIRST_CONFLICTS
        while True:
            clock.check()
            pysolvers.gluecard41_cbudget(self._solver, conflicts)
            pysolvers.gluecard41_pbudget(self._solver, PROPAGATIONS)
            found: bool | None = pysolvers.gluecard41_solve_lim(self._solver, assumptions, 0, 0)
            if found is not None:
                return found
            conflicts = min(2 * conflicts, CONFLICTS)

    def model(self) -> list[Lit]:
        """Variable v stands at v - 1."""
        model: list[Lit] = pysolvers.gluecard41_model(self._solver)
        return model

    def prefer(self, lits: Sequence[Lit]) -> None:
        """Try these first, until the search learns better."""
        pysolvers.gluecard41_setphases(self._solver, lits)

    def core(self) -> list[Lit]:
        """The assumptions to blame for the last failure."""
        return pysolvers.gluecard41_core(self._solver) or []
