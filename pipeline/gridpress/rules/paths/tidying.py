"""Where cells may stay empty, the paths of any solution can be pulled tight.

A move shortens a path, or keeps its length and shifts it a row down, so the moves come to an end.
Each leaves a solution, with a cell empty. So if only one solution is tight, and it fills the grid,
there is no other at all: any other would have led to it by a move.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, compress

from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, areas, links_of
from gridpress.model.puzzle import Solution
from gridpress.model.reasoning import Notebook, Premise, Reasoner
from gridpress.model.rule import Condition, Tidying
from gridpress.rules.paths.pair_steps import BendsNest, NoDetour, from_uniqueness
from gridpress.rules.paths.pairs import PairsJoined


@dataclass(slots=True, eq=False)
class PulledTight(Condition):
    """No pair's path runs beside itself, or could cut through an empty cell to gain by it."""

    pairs: PairsJoined

    def _crossings(self) -> Iterator[tuple[Cell, Cell, Cell]]:
        """A cell and two neighbours, unless the way through it would shift a bend upward."""
        for cell, beside in self.pairs.grid.neighbours.items():
            for a, b in combinations(beside, 2):
                if a[0] < cell[0] or a[0] == b[0]:
                    yield cell, a, b

    def holds(self, values: Sequence[int]) -> bool:
        edges, ends = self.pairs.grid.edges, self.pairs.ends
        counts, links = Counter(c.value for c in ends.values()), links_of(compress(edges, values))
        for path in map(set, areas(links, links.__getitem__)):
            if any(counts[ends[cell].value] == 2 for cell in path & ends.keys()):
                gaps = [step for step, on in zip(edges, values, strict=True) if not on]
                gaps += [(a, b) for cell, a, b in self._crossings() if cell not in links]
                if any(map(path.issuperset, gaps)):
                    return False
        return True

    def encode(self, encoder: Encoder) -> None:
        label, counts = (
            self.pairs.labels(encoder),
            Counter(c.value for c in self.pairs.ends.values()),
        )
        # Two cells with a number that has just one path must be on the same path.
        single = [n for n, count in enumerate(counts.values()) if count == 2]
        gaps = [(encoder.on[a, b], a, b) for a, b in self.pairs.grid.edges]
        gaps += [(-label[cell][-1], a, b) for cell, a, b in self._crossings()]
        for excuse, a, b in gaps:
            encoder.check()
            for n in single:
                encoder.clause((excuse, -label[a][n], -label[b][n]))

    def cited(self) -> Sequence[Clue]:
        return self.pairs.cited()

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterator[Reasoner]:
        yield NoDetour(premise, notebook, self.pairs.ends)


def tidying(pairs: PairsJoined) -> Tidying:
    local = [
        each
        for each in from_uniqueness(pairs.grid, pairs.ends)
        if not isinstance(each, BendsNest) or each.inside[0] > each.corner[0]
    ]

    def fills_grid(solution: Solution) -> bool:
        return len(links_of(compress(pairs.grid.edges, solution))) == len(pairs.grid.cells)

    return Tidying([*local, PulledTight(pairs.spots, pairs)], fills_grid)
