"""Nurikabe's islands: each unshaded area holds one number, which is its size.

Each island has a variable for every cell that it could reach. Those are tied to its number by
steps: a cell is within k steps of the number only if a neighbour is within k - 1.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from operator import not_
from typing import cast

from gridpress.model.encoder import FALSE, TRUE, Encoder, Lit
from gridpress.model.grid import Cell, Grid, areas
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule

MOST_STEP_VARIABLES = 6000  # for one island; a larger one is kept in one piece by cuts alone


@dataclass(slots=True, eq=False)
class Island(Condition):
    """The spots are the cells in reach of the number, from its own cell on, then those around."""

    grid: Grid
    size: int | None
    reach: Mapping[Cell, int]  # the fewest steps to each cell

    def holds(self, values: Sequence[int]) -> bool:
        land = [cell for cell, shaded in zip(self.shore(), values, strict=True) if not shaded]
        if values[0]:
            return False
        island = next(areas(land, self.grid.neighbours.__getitem__))
        return all(cell in self.reach for cell in island) and self.size in (None, len(island))

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        land = compress(self.shore(), map(not_, values))
        return self.spots[:1] if values[0] else next(areas(land, self.grid.neighbours.__getitem__))

    def shore(self) -> Sequence[Cell]:
        return cast("Sequence[Cell]", self.spots)

    def members(self, encoder: Encoder) -> dict[Cell, Lit]:
        """For each cell in reach, the statement that it is part of this island."""

        def make() -> dict[Cell, Lit]:
            return {cell: encoder.flag() if steps else TRUE for cell, steps in self.reach.items()}

        return encoder.shared(("island", self.spots[0]), make)

    def encode(self, encoder: Encoder) -> None:
        member, shaded, clause = self.members(encoder), encoder.on, encoder.clause
        for cell, lit in member.items():
            clause([-lit, -shaded[cell]])
            for other in self.grid.neighbours[cell]:
                clause([-lit, shaded[other], member.get(other, FALSE)])
        if self.size is not None:
            encoder.count(list(member.values()), self.size, self.size)
        if self.size and sum(self.size - s for s in self.reach.values()) <= MOST_STEP_VARIABLES:
            self._encode_steps(encoder, member, self.size - 1)
        else:
            encoder.connected(self.grid, [member.get(cell, FALSE) for cell in self.grid.cells])

    def _encode_steps(self, encoder: Encoder, member: Mapping[Cell, Lit], most: int) -> None:
        # A step changes a cell's colour on a chessboard, so every second k can be left out.
        within: dict[tuple[Cell, int], Lit] = {}
        for cell, least in self.reach.items():
            for k in range(least, most + 1, 2):
                within[cell, k] = member[cell] if k + 2 > most or not least else encoder.flag()
        for (cell, k), lit in within.items():
            if self.reach[cell]:
                before = [within.get((other, k - 1), FALSE) for other in self.grid.neighbours[cell]]
                encoder.clause([-lit, *before])
                if later := within.get((cell, k + 2)):
                    encoder.clause([-lit, later])


@dataclass(slots=True, eq=False)
class NoStrayLand(Condition):
    """Every unshaded cell belongs to the island of some number. The spots are the whole grid."""

    grid: Grid
    islands: Sequence[Island]

    def holds(self, values: Sequence[int]) -> bool:
        return not self.at_fault(values)

    def at_fault(self, values: Sequence[int]) -> list[Cell]:
        numbered = {island.spots[0] for island in self.islands}
        land = compress(self.grid.cells, map(not_, values))
        found = areas(land, self.grid.neighbours.__getitem__)
        return [cell for area in found if numbered.isdisjoint(area) for cell in area]

    def encode(self, encoder: Encoder) -> None:
        owners: dict[Cell, list[Lit]] = {cell: [] for cell in self.grid.cells}
        for island in self.islands:
            for cell, lit in island.members(encoder).items():
                owners[cell].append(lit)
        for cell, lits in owners.items():
            encoder.count([encoder.on[cell], *lits], 1, 1)


@dataclass(eq=False)
class NumberedIslands(Rule):
    numbers: ClueKind

    name = "islands"
    sentence = (
        "The unshaded cells form islands, joined side to side. Each island holds exactly one "
        "number, which counts its cells."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid, clues = puzzle.grid, puzzle.of_kind(self.numbers.name)
        beside: dict[Cell, set[Cell]] = {}
        for clue in clues:
            for cell in clue.cells + grid.neighbours[clue.cells[0]]:
                beside.setdefault(cell, set()).add(clue.cells[0])
        islands = []
        for clue in clues:
            reach = _reach(grid, clue.cells[0], clue.number, beside)
            around = {other: None for cell in reach for other in grid.neighbours[cell]}
            islands.append(Island([*(reach | around)], grid, clue.number, reach, clue=clue))
        yield from islands
        yield NoStrayLand(grid.cells, grid, islands)


def _reach(
    grid: Grid, home: Cell, size: int | None, beside: Mapping[Cell, set[Cell]]
) -> dict[Cell, int]:
    """The cells that an island could take without touching another number."""
    steps, queue = {home: 0}, [home]
    for cell in queue:
        if size is not None and steps[cell] + 1 >= size:
            break
        for other in grid.neighbours[cell]:
            if other not in steps and beside.get(other, set()) <= {home}:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps
