"""Shaded cells that make a loop or a snake, one cell wide."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress

from gridpress.model.encoder import Encoder
from gridpress.model.grid import Grid
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import ON, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.connection.areas import Connected
from gridpress.rules.shading.blocks import NoChequerboard
from gridpress.rules.shading.spacing import NoPools


@dataclass(slots=True, eq=False)
class Joins(Condition):
    """The spots are a cell, then its neighbours. If it is shaded, `least` to two of those are."""

    least: int

    def holds(self, values: Sequence[int]) -> bool:
        return not values[0] or self.least <= sum(values[1:]) <= 2

    def encode(self, encoder: Encoder) -> None:
        cell, *beside = (encoder.on[spot] for spot in self.spots)
        encoder.count(beside, self.least, 2, cell)

    def likeness(self) -> Hashable:
        return type(self), self.least

    def subject(self, scene: Scene) -> Message:
        return say("joins.subject", "the way through {cell}", cell=scene.name(scene.spots[0]))

    def demand(self, scene: Scene) -> Message:
        said = say("joins", "if shaded, {cell} has {ends|one or|exactly} two shaded neighbours")
        return said(cell=scene.name(scene.spots[0]), ends=self.least < 2, fronted=True)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return scene.so(self.demand(scene))
        many = len(scene.having(ON, scene.spots[1:])) > 2
        said = say("joins.broken", "the shaded {cell} has too {many|many|few} shaded neighbours")
        return [said(cell=scene.name(scene.spots[0]), many=many)]


@dataclass(slots=True, eq=False)
class HasEnds(Condition):
    """The spots are all the cells. Some are shaded, and so many have one shaded neighbour."""

    grid: Grid
    ends: int

    def holds(self, values: Sequence[int]) -> bool:
        beside = (sum(values[n] for n in links) for links in compress(self.grid.links, values))
        return any(values) and [*beside].count(1) == self.ends

    def encode(self, encoder: Encoder) -> None:
        on = [encoder.on[spot] for spot in self.spots]
        counts = (encoder.at_least([on[n] for n in links]) for links in self.grid.links)
        ends = [-encoder.any([-lit, -n[1], n[2]]) for lit, n in zip(on, counts, strict=True)]
        encoder.clause(on)
        encoder.count(ends, self.ends, self.ends)

    def subject(self, scene: Scene) -> Message:
        return say("ends.subject", "the need for {ends}", ends=counted(self.ends, "loose end"))

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            return [say("ends.broken", "nothing meets {need}", need=self.subject(scene))]
        return scene.so(self.demand(scene))

    def demand(self, scene: Scene) -> Message:
        said = say("ends", "there must be shaded cells, with {ends} among them")
        return said(ends=counted(self.ends, "loose end"))


class NoCornerTouch(NoChequerboard):
    """Among cells that are one line, a chequerboard is the line touching itself at a corner."""

    def parts(self) -> Iterable[Condition]:
        return self.each()

    def reasons(self, scene: Scene) -> list[Message]:
        said = say("corner.kept", "the shaded cells may not meet at only a corner within {cells}")
        if not scene.strikes:
            said = say("corner.broken", "two of {cells} are shaded and meet at only a corner")
        return scene.so(said(cells=scene.place))


@dataclass(eq=False)
class OneCellWide(Rule):
    ends: int
    corners_may_touch: bool = False

    name = "one-cell-wide"
    sentence = ""

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid = puzzle.grid
        for cell, beside in grid.neighbours.items():
            yield Joins((cell, *beside), 1 if self.ends else 2)
        yield HasEnds(grid.cells, grid, self.ends)
        yield Connected(grid.cells, grid, shaded=True)
        yield from NoPools().conditions(puzzle)
        if not self.corners_may_touch:
            yield NoCornerTouch(grid.cells, grid.cols)
