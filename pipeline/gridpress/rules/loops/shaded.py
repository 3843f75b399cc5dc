"""A loop that visits every cell which is not shaded."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from gridpress.model.encoder import Encoder
from gridpress.model.grid import Edge
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import OFF, ON, Known, Note, Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.loops.patterns import Corners, Exits, LooseEnds, OneOfTwo, Pinch
from gridpress.rules.loops.single import PassesOrMisses
from gridpress.rules.shading.spacing import Apart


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


class LoopVisitsUnshaded(Rule):
    name = "loop-visits-unshaded"
    sentence = (
        "The loop visits every empty cell that is not shaded, and no other. "
        "A cell with a clue is never shaded."
    )
    looks_at = ("arrow clue",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        steps, closed = puzzle.grid.edges_at, puzzle.closed
        for cell in puzzle.board.cells:
            yield ShadedOrVisited([cell, *filter(closed.isdisjoint, steps[cell])])

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        for whole in self.conditions(puzzle):
            yield KeptOut(whole.spots)
            yield Visited(whole.spots)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        """These take for granted that shaded cells never touch."""
        apart = [each for each in notebook.premises if isinstance(each.condition, Apart)]
        if not apart:
            return
        exits: Exits = {}
        for cell, *steps in (premise.spots for premise in premises):
            ends = {step: cast(Edge, notebook.spots[step]) for step in steps}
            exits[cell] = {
                n: s for s in steps for end in ends[s] if (n := notebook.index[end]) != cell
            }
        yield LooseEnds(
            [p for p in notebook.premises if isinstance(p.condition, PassesOrMisses)], notebook
        )
        yield Corners([*premises, *apart], exits)
        for count in notebook.premises:
            line = set(count.spots)
            if isinstance(count.condition, Count) and line <= exits.keys():
                own = [each for each in premises if each.spots[0] in line]
                own += [each for each in apart if line.issuperset(each.spots)]
                if count.condition.number > 0:
                    yield OneOfTwo(count, own, exits)
                if count.condition.number > 1:
                    yield Pinch(count, own, exits)
