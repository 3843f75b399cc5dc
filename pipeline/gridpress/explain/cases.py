"""The last resort: a small set of conditions that the SAT solver shows to leave one value.

The idea of explaining by minimal unsatisfiable cores is from Demystify (Espasa, Gent, Hoffmann,
Jefferson and Lynch, arXiv 2104.15040).
"""

from math import log2

from gridpress.explain.steps import CASES, Deduction
from gridpress.explain.toolkit import Toolkit
from gridpress.model.encoder import Lit
from gridpress.model.reasoning import Masks, Premise, is_open
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

TRIED = 24  # spots whose cores are compared
LEAST_FOR_CASES = 7.0  # more than the longest chain weighs
MOST_TO_PARE = 40  # conditions in a core that is made minimal


class Cases:
    def __init__(self, kit: Toolkit) -> None:
        self.notebook = notebook = kit.notebook
        self.routine = [premise for premise in notebook.premises if premise.condition.routine]
        always = [premise.condition for premise in self.routine]
        self.search = Search(Problem(notebook.domains, always), kit.clock)
        self.premises = {self.search.optional([p.condition]): p for p in (*kit.groups, *kit.others)}
        self.lits = [self.search.statements(spot) for spot in notebook.spots]

    def smallest(self, masks: Masks) -> Deduction:
        for lits, mask in zip(self.lits, masks, strict=True):
            for value, lit in lits.items():
                if not mask >> value & 1:
                    self.search.solver.add([-lit])  # what is known stays known
        blank = [spot for spot, mask in enumerate(masks) if is_open(mask)]
        blank.sort(key=lambda spot: masks[spot].bit_count())
        fewest = blank[: max(TRIED, len(blank) // (4 if self.notebook.pencilled else 1))]
        cores = {
            spot: self._core(spot, list(self.premises))
            for spot in fewest[:: len(fewest) // TRIED or 1]
        }
        spot = min(cores, key=lambda each: len(cores[each] or ()))
        core = cores[spot]
        if core is None:
            raise AssertionError("the puzzle has a second solution")
        for guard in core.copy() if len(core) <= MOST_TO_PARE else ():
            if guard in core:
                smaller = self._core(spot, [each for each in core if each != guard])
                core = core if smaller is None else smaller
        premises: tuple[Premise, ...] = (*(self.premises[guard] for guard in core), *self.routine)
        strikes = ((spot, masks[spot] & ~self.notebook.truth[spot]),)
        weight = round(LEAST_FOR_CASES + log2(len(core) + 1) / 3, 2)
        return Deduction(CASES, weight, strikes, premises)

    def _core(self, spot: int, guards: list[Lit]) -> list[Lit] | None:
        """Those of the guards that rule out every other value at the spot, if they do."""
        wrong = -self.lits[spot][self.notebook.truth[spot].bit_length() - 1]
        if self.search.find([wrong, *guards]) is not None:
            return None
        return sorted(lit for lit in self.search.solver.core() if lit in self.premises)
