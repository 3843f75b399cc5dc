"""Nurikabe's sea: the shaded cells stay in one piece, and never widen into a pool."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.model.encoder import Encoder
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule
from gridpress.rules.dynasty import Connected


@dataclass(slots=True, eq=False)
class NoPool(Condition):
    def holds(self, values: Sequence[int]) -> bool:
        return not all(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([-encoder.on[spot] for spot in self.spots])


class ShadedConnected(Rule):
    name = "shaded-connected"
    sentence = "The shaded cells form one sea, joined side to side."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield Connected(puzzle.grid.cells, puzzle.grid, shaded=True)


class NoPools(Rule):
    name = "no-pools"
    sentence = "No block of two by two cells is all shaded."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for r in range(puzzle.grid.rows - 1):
            for c in range(puzzle.grid.cols - 1):
                yield NoPool(((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)))
