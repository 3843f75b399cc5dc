"""What holds cell by cell: ships never meet at a corner, and a given part is what it shows."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, product

from gridpress.kinds.clues.ships import ENDS, MIDDLE, SHIP_PARTS, WATER, part_at
from gridpress.kinds.layers.ships import Ships
from gridpress.model.clue import Clue, Value
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.grid import ORTHOGONAL, Cell, Cells
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import OFF, Note, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.shading.touching import NotBoth


class NotCornerToCorner(NotBoth):
    routine = True

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return self.follows(scene)
        return [say("corners.broken", "the ship cells {cells} meet at a corner", cells=scene.place)]

    def follows(self, scene: Scene) -> list[Message]:
        return scene.so(say("corners.never", "ship cells never meet at a corner"))


class ShipsApart(Rule):
    name = "ships-apart"
    sentence = "Ships never touch, not even at a corner."
    needs = (Ships,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for cell in puzzle.grid.cells:
            for other in puzzle.grid.reach(cell, ((1, -1), (1, 1))):
                yield NotCornerToCorner((cell, other))


@dataclass(slots=True, eq=False)
class IsPart(Condition):
    """The spots are the cell, and then those of its neighbours that its part tells of."""

    cells: Cells
    part: Value

    def holds(self, values: Sequence[int]) -> bool:
        found = part_at(self.cells[0], {*compress(self.cells, values)})
        return found != WATER if self.part is None else found == self.part

    def encode(self, encoder: Encoder) -> None:
        (row, col), on = self.cells[0], {cell: encoder.on[cell] for cell in self.cells}
        encoder.clause([-on[row, col] if self.part == WATER else on[row, col]])
        beside = {(a, b): on.get((row + a, col + b), FALSE) for a, b in ORTHOGONAL}
        if self.part == MIDDLE:
            up, left, right, down = beside.values()
            for either in product((up, down), (left, right)):
                encoder.clause(either)
        else:
            for step, ship in beside.items():
                encoder.clause([ship if step == ENDS.get(self.part) else -ship])

    def likeness(self) -> Hashable:
        row, col = self.cells[0]
        return IsPart, self.part, tuple((r - row, c - col) for r, c in self.cells)

    def reasons(self, scene: Scene) -> list[Message]:
        """Only a middle part is left to be worked out."""
        who, water = scene.clue(), scene.having(OFF)
        if not scene.strikes:
            return [say("middle.stuck", "{who} cannot go on to two opposite sides", who=who)]
        edge = say("middle.edge", "{who} lies on the edge, and its ship must run along it")
        turned = say("middle.water", "{who} has water at {water}, and must go on the other way")
        return scene.so(turned(who=who, water=scene.names(water)) if water else edge(who=who))


class PlainlyShown(IsPart):
    routine = True

    def reasons(self, scene: Scene) -> list[Message]:
        return []

    def opening(self, scene: Scene) -> list[Message]:
        return [say("parts.shown", "the clues in the grid show that {facts}", facts=scene.facts)]


class PartsAsShown(Rule):
    name = "parts-as-shown"
    sentence = (
        "Some cells may show water, as waves, or a part of a ship: a rounded end, a square middle, "
        "or a circle for a ship of one cell."
    )
    more = "A diamond is any part of a ship."
    needs = (Ships, SHIP_PARTS)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        unnamed = any(clue.value is None for clue in puzzle.of_kind(SHIP_PARTS.name))
        return [self.say(), *self.say_more(unnamed)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(SHIP_PARTS.name):
            yield _shown(clue, clue.value, puzzle)

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        yield from self.conditions(puzzle)
        for clue in puzzle.of_kind(SHIP_PARTS.name):
            if clue.value == MIDDLE:
                yield _shown(clue, None, puzzle)


def _shown(clue: Clue, part: Value, puzzle: Puzzle) -> Condition:
    cell: Cell = clue.cells[0]
    cells = (cell,) if part in (WATER, None) else (cell, *puzzle.grid.neighbours[cell])
    return (IsPart if part == MIDDLE else PlainlyShown)(cells, cells, part, clue=clue)
