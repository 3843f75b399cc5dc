"""Shading that keeps changing: along every row and column, or across every wall."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby

from gridpress.kinds.clues.rooms import walls_of
from gridpress.kinds.layers.cells import Shading
from gridpress.model.encoder import Encoder
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import OFF, ON, Scene
from gridpress.model.rule import Condition, Rule


class NoFour(Condition):
    """The spots are a straight line."""

    def holds(self, values: Sequence[int]) -> bool:
        return all(len(list(run)) < 4 for _, run in groupby(values))

    def encode(self, encoder: Encoder) -> None:
        on = [encoder.on[spot] for spot in self.spots]
        for a, b, c, d in zip(on, on[1:], on[2:], on[3:], strict=False):
            encoder.clause((a, b, c, d))
            encoder.clause((-a, -b, -c, -d))

    def parts(self) -> Iterable[Condition]:
        return (NoFour(self.spots[at : at + 4]) for at in range(len(self.spots) - 3))

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        mask = ON if scene.having(ON) else OFF
        alike = scene.layer.fact((mask == ON,), (mask != ON,))(who=scene.names(scene.having(mask)))
        if scene.strikes:
            return scene.so(
                say("four.nearly", "{alike} and must not become four in a line")(alike=alike)
            )
        return [say("four.made", "{alike}, four in a line", alike=alike)]


class NoFourInLine(Rule):
    name = "no-four-in-line"
    sentence = (
        "No four cells that follow each other in a row or column are all shaded, "
        "or all unshaded, even across walls."
    )
    needs = (Shading,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return map(NoFour, puzzle.grid.row_cells + puzzle.grid.col_cells)


class Opposite(Condition):
    """The spots are the two sides of a wall."""

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] != values[1]

    def encode(self, encoder: Encoder) -> None:
        a, b = (encoder.on[spot] for spot in self.spots)
        encoder.clause((a, b))
        encoder.clause((-a, -b))

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        said = say("wall.sides", "the wall between {cells} needs just one shaded side")
        return scene.so(said(cells=scene.place))


class ShadedBesideWalls(Rule):
    name = "shaded-beside-walls"
    heading = "Walls"
    sentence = "Of the two cells on either side of a wall, exactly one is shaded."
    needs = (NoFourInLine,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return map(Opposite, sorted(walls_of(puzzle)))
