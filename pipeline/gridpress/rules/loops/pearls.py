"""Masyu's pearls: where the loop turns, and where it runs straight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gridpress.kinds.clues.pearls import PEARLS
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.grid import ORTHOGONAL, Edge, edge
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule

Arm = tuple[int, int]


@dataclass(slots=True, eq=False)
class AtPearl(Condition):
    """The spots are the pearl's arms: up to two edges each, going up, left, right and down."""

    lengths: Sequence[int]

    def axes(self, each: Sequence[int], missing: int) -> tuple[tuple[Arm, Arm], tuple[Arm, Arm]]:
        """The two upright arms and the two level ones, as (near edge, far edge)."""
        arms, start = [], 0
        for length in self.lengths:
            near, far, *_ = *each[start : start + length], missing, missing
            arms.append((near, far))
            start += length
        up, left, right, down = arms
        return (up, down), (left, right)


class StraightThrough(AtPearl):
    def holds(self, values: Sequence[int]) -> bool:
        taken = [axis for axis in self.axes(values, 0) if any(near for near, _ in axis)]
        if len(taken) != 1:
            return False
        (near, far), (other_near, other_far) = taken[0]
        return bool(near and other_near) and not (far and other_far)

    def encode(self, encoder: Encoder) -> None:
        upright, level = self.axes([encoder.on[spot] for spot in self.spots], FALSE)
        for (near, far), (other_near, other_far) in (upright, level):
            encoder.clause([-near, other_near])
            encoder.clause([near, -other_near])
            encoder.clause([-near, -far, -other_far])
        encoder.count([upright[0][0], level[0][0]], 1, 1)


class TurnsAt(AtPearl):
    def holds(self, values: Sequence[int]) -> bool:
        legs = [[far for near, far in axis if near] for axis in self.axes(values, 0)]
        return legs == [[1], [1]]

    def encode(self, encoder: Encoder) -> None:
        for axis in self.axes([encoder.on[spot] for spot in self.spots], FALSE):
            encoder.count([near for near, _ in axis], 1, 1)
            for near, far in axis:
                encoder.clause([-near, far])


@dataclass(eq=False)
class Pearls(Rule):
    name: str
    colour: str
    condition: type[AtPearl]
    sentence: str

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(PEARLS.name):
            if clue.value == self.colour:
                ((r, c),) = clue.cells
                arms: list[list[Edge]] = []
                for dr, dc in ORTHOGONAL:
                    cells = puzzle.grid.reach((r, c), ((0, 0), (dr, dc), (2 * dr, 2 * dc)))
                    arms.append([edge(a, b) for a, b in pairwise(cells)])
                spots = [each for arm in arms for each in arm]
                yield self.condition(spots, [len(arm) for arm in arms], clue=clue)


WHITE_PEARLS = Pearls(
    "white-pearls",
    "white",
    StraightThrough,
    "It runs straight through every white pearl, and turns in the cell before it, the cell after "
    "it, or both.",
)
BLACK_PEARLS = Pearls(
    "black-pearls",
    "black",
    TurnsAt,
    "It turns at every black pearl, and runs straight through the cells before and after it.",
)
