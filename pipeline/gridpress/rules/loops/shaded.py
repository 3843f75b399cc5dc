"""Rules that tie shading to a loop through the cells."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class ShadedOrVisited(Condition):
    """The spots are a cell and its steps. Either it is shaded, or the loop enters and leaves."""

    def holds(self, values: Sequence[int]) -> bool:
        return not any(values[1:]) if values[0] else sum(values) >= 2

    def encode(self, encoder: Encoder) -> None:
        clause = encoder.clause
        shaded, *steps = map(encoder.on.__getitem__, self.spots)
        for index, step in enumerate(steps):
            clause((-shaded, -step))
            others = steps.copy()
            others[index] = shaded
            clause(others)
        if not steps:
            clause((shaded,))


@dataclass(slots=True, eq=False)
class OutsideLoop(Condition):
    """The spots are a cell, then the steps crossed on a way in from the frame to its corner."""

    def holds(self, values: Sequence[int]) -> bool:
        return not (values[0] and sum(values[1:]) % 2)

    def encode(self, encoder: Encoder) -> None:
        shaded, *steps = map(encoder.on.__getitem__, self.spots)
        inside = FALSE
        for step in steps:
            inside = encoder.shared(
                ("differ", inside, step), partial(_differ, encoder, inside, step)
            )
        encoder.clause((-shaded, -inside))


def _differ(encoder: Encoder, a: Lit, b: Lit) -> Lit:
    return encoder.any([-encoder.any([a, -b]), -encoder.any([-a, b])])


class LoopVisitsUnshaded(Rule):
    name = "loop-visits-unshaded"
    sentence = (
        "The loop visits every empty cell that is not shaded, and no other. "
        "A cell with a clue is never shaded."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        steps, closed = puzzle.grid.edges_at, puzzle.closed
        for cell in puzzle.board.cells:
            yield ShadedOrVisited([cell, *filter(closed.isdisjoint, steps[cell])])


class ShadedOutside(Rule):
    name = "shaded-outside"
    heading = "Shaded outside"
    sentence = "Every shaded cell lies outside the loop."
    needs = (Shading, THROUGH_CELLS)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid = puzzle.grid
        for r, c in puzzle.board.cells:
            if 0 < r < grid.rows - 1 and 0 < c < grid.cols - 1:
                upright = [((r - 1, col), (r, col)) for col in range(grid.cols)]
                level = [((row, c - 1), (row, c)) for row in range(grid.rows)]
                ways = upright[:c], upright[:c:-1], level[:r], level[:r:-1]
                yield OutsideLoop([(r, c), *min(ways, key=len)])
