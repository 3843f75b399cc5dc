"""Rules that tie shading to a loop through the cells."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Edge
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Note,
    Notebook,
    Premise,
    Reasoner,
    Scene,
)
from gridpress.model.rule import Condition, Rule
from gridpress.rules.spacing import Apart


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
class KeptOut(Condition):
    """The half of that which goes without saying: the loop takes no step into a shaded cell."""

    routine = untold = True

    def holds(self, values: Sequence[int]) -> bool:
        return not (values[0] and any(values[1:]))

    def encode(self, encoder: Encoder) -> None:
        shaded, *steps = map(encoder.on.__getitem__, self.spots)
        for step in steps:
            encoder.clause((-shaded, -step))

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        cell = scene.name(scene.spots[0])
        if scene.strikes:
            return scene.so(
                say("visits.not-both", "{cell} cannot be both shaded and on the loop", cell=cell)
            )
        return [say("visits.enters", "the loop enters {cell}, which is shaded", cell=cell)]


@dataclass(slots=True, eq=False)
class Visited(Condition):
    """The other half: the loop enters and leaves a cell that is not shaded."""

    def holds(self, values: Sequence[int]) -> bool:
        return bool(values[0]) or sum(values) >= 2

    def encode(self, encoder: Encoder) -> None:
        shaded, *steps = map(encoder.on.__getitem__, self.spots)
        encoder.count(steps, 2, max(2, len(steps)), when=-shaded)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield WaysOut([premise])

    def reasons(self, scene: Scene) -> list[Message]:
        cell, *steps = scene.spots
        blanks = {"cell": scene.name(cell), "n": len(steps) - len(scene.having(OFF, steps))}
        if not scene.strikes:
            stuck = say(
                "visits.stuck",
                "the loop must visit {cell}, which has {n|no way|only one way|ways} out",
            )
            return [stuck(**blanks)]
        if scene.masks[cell] == OFF:
            return scene.so(
                say(
                    "visits.two-ways",
                    "the loop must visit {cell}, which has only two ways out",
                    **blanks,
                )
            )
        dead = say(
            "visits.dead-end",
            "the loop could {n|not reach|enter|enter} {cell}{n|| but not leave it|}",
        )
        return scene.so(dead(**blanks), who=say("they", "{count|it|they}", count=1))


class WaysOut(Reasoner):
    def narrowed(self, known: Known) -> Sequence[int] | None:
        cell, *steps = known
        ways = len(steps) - steps.count(OFF)
        if ways < 2:
            return cell & ON, *steps
        return (cell, *(mask & ON or OFF for mask in steps)) if ways == 2 and cell == OFF else known


class Corner(Reasoner):
    """A cell with two ways out is shaded or passed through. Either way, both lead to the loop."""

    technique = "two ways out"
    weight = 1.4

    def __init__(self, visited: Premise, beside: Sequence[int], others: Iterable[Premise]) -> None:
        """`beside` has the cell that each step leads to."""
        super().__init__([visited, *others])
        self.ways = [(step, self.spots.index(cell)) for step, cell in enumerate(beside, 1)]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept, ways = list(known), [cell for step, cell in self.ways if known[step] != OFF]
        if known[0] == EITHER and len(ways) == 2:
            for cell in ways:
                kept[cell] &= OFF if known[cell] == EITHER else EITHER
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        ways = [
            self.spots[cell] for step, cell in self.ways if scene.masks[self.spots[step]] != OFF
        ]
        corner = say(
            "visits.corner",
            "{cell} either is shaded or takes the loop through its only ways out, {ways}",
        )
        return [corner(cell=scene.name(self.spots[0]), ways=scene.names(ways)), scene.either_way]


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

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        for whole in self.conditions(puzzle):
            yield KeptOut(whole.spots)
            yield Visited(whole.spots)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        apart = {frozenset(p.spots): p for p in notebook.premises if isinstance(p.condition, Apart)}
        kept_out = {p.spots[0]: p for p in premises if isinstance(p.condition, KeptOut)}
        for visited in (p for p in premises if isinstance(p.condition, Visited)):
            cell, *steps = visited.condition.spots
            ends = (end for step in cast(list[Edge], steps) for end in step if end != cell)
            beside = [notebook.index[end] for end in ends]
            spacing = [apart.get(frozenset((visited.spots[0], other))) for other in beside]
            if len(beside) > 1 and all(spacing):
                yield Corner(
                    visited, beside, [*filter(None, spacing), *map(kept_out.__getitem__, beside)]
                )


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
