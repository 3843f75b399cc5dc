"""Kurodoko's numbers: how many unshaded cells a clue sees."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import not_

from gridpress.model.encoder import TRUE, Encoder
from gridpress.model.grid import ORTHOGONAL
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class Sees(Condition):
    """The spots are the clue's four lines of sight, one after another, each from its near end."""

    rays: Sequence[slice]
    number: int

    def holds(self, values: Sequence[int]) -> bool:
        seen = sum(len(list(takewhile(not_, values[ray]))) for ray in self.rays)
        return 1 + seen == self.number

    def encode(self, encoder: Encoder) -> None:
        runs = []
        for ray in self.rays:
            clear = [TRUE]
            for cell in self.spots[ray]:
                clear.append(-encoder.any([-clear[-1], encoder.on[cell]]))
            runs.append(clear[1:])
        encoder.lengths(runs, self.number - 1)


@dataclass(eq=False)
class CountsInSight(Rule):
    numbers: ClueKind

    name = "counts-in-sight"
    sentence = (
        "A number counts the cells that it sees along its row and column, its own included. "
        "Shaded cells block the view."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.numbers.name):
            if clue.number is None:
                continue
            cells: list[tuple[int, int]] = []
            rays = []
            for step in ORTHOGONAL:
                # Seeing `number` cells one way is already too many, so those beyond never matter.
                ray = puzzle.grid.ray(clue.cells[0], step)[: clue.number]
                rays.append(slice(len(cells), len(cells) + len(ray)))
                cells += ray
            yield Sees(cells, rays, clue.number, clue=clue)
