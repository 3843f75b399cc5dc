"""Rules about how close shaded cells may lie: never side by side, or never in a pool."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gridpress.model.encoder import Encoder
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import ON, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.some import SomeOff


class NoPool(SomeOff):
    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        sea = scene.layer.fact((1,), (0,))(who=scene.names(scene.having(ON)))
        if scene.strikes:
            return scene.so(say("pool.nearly", "{sea} and must not become a pool", sea=sea))
        return [say("pool", "{sea}, a 2×2 pool", sea=sea)]


class NoPools(Rule):
    name = "no-pools"
    sentence = "No block of two by two cells is all shaded."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for r in range(puzzle.grid.rows - 1):
            for c in range(puzzle.grid.cols - 1):
                yield NoPool(((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)))


class Apart(Condition):
    """No two spots that follow each other are both shaded."""

    routine = True
    spacing = say("apart.spacing", "no two sharing a side")

    def holds(self, values: Sequence[int]) -> bool:
        return (1, 1) not in pairwise(values)

    def encode(self, encoder: Encoder) -> None:
        clause, shaded = encoder.clause, encoder.on
        for unshaded in pairwise([-shaded[spot] for spot in self.spots]):
            clause(unshaded)

    def parts(self) -> Iterable[Condition]:
        return map(Apart, pairwise(self.spots))

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            said = say("apart.never", "{things} never share a side")
        else:
            said = say("apart.broken", "the {things} {cells} share a side", cells=scene.place)
        return scene.so(said(things=scene.plural(ON)))

    def follows(self, scene: Scene) -> list[Message]:
        spots = [spot for spot, _ in scene.strikes]
        causes = {spot for premise in scene.premises for spot in premise.spots} - set(spots)
        blanks = {"cells": scene.names(spots), "causes": scene.names(causes)}
        if causes == {spot for spot, _ in scene.latest}:
            who = say(
                "apart.its", "{causes|its|their} {cells|neighbour|neighbours} {cells}", **blanks
            )
            return [scene.facts(who=who(count=len(spots)))]
        beside = say("apart.beside", "{facts}, as {cells|a neighbour|neighbours} of {causes}")
        return [beside(facts=scene.facts, **blanks)]


@dataclass(eq=False)
class ShadedApart(Rule):
    name = "shaded-apart"
    sentence: str = "Two shaded cells never share a side, though they may touch at a corner."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return map(Apart, puzzle.grid.row_cells + puzzle.grid.col_cells)
