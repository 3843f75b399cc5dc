"""The ships in the grid are just those of the fleet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import TYPE_CHECKING

from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.kinds.clues.ships import FLEET
from gridpress.kinds.layers.ships import Ships
from gridpress.model.encoder import Encoder, Lit
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Impossible, Rule
from gridpress.rules.counting.lines import totals

if TYPE_CHECKING:
    from gridpress.model.reasoning import Notebook, Premise, Reasoner

MOST_TRIED = 40_000  # the grid's cells, times the sum of the fleet's different lengths


def places_for(length: int, grid: Grid) -> Iterator[Cells]:
    for line in grid.row_cells + (grid.col_cells if length > 1 else ()):
        yield from (line[start : start + length] for start in range(len(line) - length + 1))


@dataclass(slots=True, eq=False)
class WholeFleet(Condition):
    """Each area of ship cells is straight, and they have these lengths. The spots are all cells."""

    grid: Grid
    lengths: Sequence[int]

    def holds(self, values: Sequence[int]) -> bool:
        ships = list(self.grid.areas(compress(self.grid.cells, values)))
        straight = all(any(len({cell[axis] for cell in s}) == 1 for axis in (0, 1)) for s in ships)
        return straight and sorted(map(len, ships)) == sorted(self.lengths)

    def encode(self, encoder: Encoder) -> None:
        on, beside = encoder.on, self.grid.neighbours
        covering: dict[Cell, list[Lit]] = {cell: [] for cell in self.grid.cells}
        for length, wanted in Counter(self.lengths).items():
            flags = []
            for cells in places_for(length, self.grid):
                water = sorted({other for cell in cells for other in beside[cell]} - {*cells})
                shape = [*(on[cell] for cell in cells), *(-on[cell] for cell in water)]
                flags.append(flag := encoder.flag())
                encoder.clause([flag, *(-lit for lit in shape)])
                for lit in shape:
                    encoder.clause((-flag, lit))
                for cell in cells:
                    covering[cell].append(flag)
            encoder.count(flags, wanted, wanted)
        for cell, flags in covering.items():
            encoder.clause([-on[cell], *flags])

    def reasoners(self, premise: "Premise", notebook: "Notebook") -> Iterable["Reasoner"]:
        from gridpress.rules.ships.fleet_steps import fleet_reasoners

        return fleet_reasoners(premise, notebook, self.lengths)


class PlaceTheFleet(Rule):
    name = "whole-fleet"
    presumes = ("ships-apart",)
    sentence = "Use each ship shown under the grid once, lying across or down."
    needs = (Ships, FLEET, LINE_COUNTS)
    suppose_from = 3.0  # after looking for where the longest ship goes

    def check(self, puzzle: Puzzle) -> None:
        fleets = puzzle.of_kind(FLEET.name)
        if not (fleets or puzzle.unclaimed) and puzzle.clues:
            raise InputError(
                "no fleet is named, and the numbers do not add up to a usual one; "
                "give each ship's length, like fleet: 3 2 2 1 1 1"
            )
        if any(len(puzzle.grid.cells) * sum({*FLEET.lengths(c)}) > MOST_TRIED for c in fleets):
            raise InputError(
                "this fleet has too many places to try: the grid's cells, times the sum of the "
                f"ships' different lengths, may be at most {MOST_TRIED:,}"
            )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid = puzzle.grid
        for clue in puzzle.of_kind(FLEET.name):
            lengths = FLEET.lengths(clue)
            yield WholeFleet(grid.cells, grid, lengths, clue=clue)
            for lines, total in totals(puzzle).items():
                if total != sum(lengths):
                    reason = f"the {lines}' numbers add up to {total}"
                    yield Impossible((), f"{reason}, but the fleet has {sum(lengths)} cells")
                    break
            # With the water below it and to its right, a ship takes two cells for each, and two.
            if 2 * (sum(lengths) + len(lengths)) > (grid.rows + 1) * (grid.cols + 1):
                yield Impossible((), "the grid is too small for the fleet's ships to lie apart")
