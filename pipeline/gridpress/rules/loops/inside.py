"""What may lie inside a loop."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Cell, Edge, Grid
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import EITHER, Scene
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class OutsideLoop(Condition):
    """The spots are a cell, then the steps crossed on a way in from the frame to its corner."""

    def holds(self, values: Sequence[int]) -> bool:
        return not (values[0] and sum(values[1:]) % 2)

    def encode(self, encoder: Encoder) -> None:
        shaded, *steps = map(encoder.on.__getitem__, self.spots)
        encoder.clause((-shaded, -is_odd(encoder, steps)))

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        cell = scene.name(scene.spots[0])
        if scene.masks[scene.spots[0]] == EITHER:
            would = say("outside.would", "if shaded, {cell} would lie inside the loop", cell=cell)
            return scene.so(would(fronted=True))
        if not scene.strikes:
            return [say("outside.broken", "{cell} is shaded, and lies inside the loop", cell=cell)]
        return scene.so(
            say("outside.must", "the shaded cell at {cell} must lie outside the loop", cell=cell)
        )


def way_in(grid: Grid, cell: Cell) -> list[Edge]:
    """The steps crossed on the shortest way from the frame to a corner of the cell.

    If the loop misses the cell, it goes round it just when it takes an odd number of these.
    """
    r, c = cell
    if not (0 < r < grid.rows - 1 and 0 < c < grid.cols - 1):
        return []
    upright = [((r - 1, col), (r, col)) for col in range(grid.cols)]
    level = [((row, c - 1), (row, c)) for row in range(grid.rows)]
    return min(upright[:c], upright[:c:-1], level[:r], level[:r:-1], key=len)


def is_odd(encoder: Encoder, steps: Iterable[Lit]) -> Lit:
    odd = FALSE
    for step in steps:
        odd = encoder.shared(("differ", odd, step), partial(_differ, encoder, odd, step))
    return odd


def _differ(encoder: Encoder, a: Lit, b: Lit) -> Lit:
    return encoder.any([-encoder.any([a, -b]), -encoder.any([-a, b])])


class ShadedOutside(Rule):
    name = "shaded-outside"
    heading = "Shaded outside"
    sentence = "Every shaded cell lies outside the loop."
    needs = (Shading, THROUGH_CELLS)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for cell in puzzle.board.cells:
            if steps := way_in(puzzle.grid, cell):
                yield OutsideLoop([cell, *steps])
