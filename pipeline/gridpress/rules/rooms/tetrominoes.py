"""One tetromino in each room, and no two of the same shape side by side."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from typing import TYPE_CHECKING

from gridpress.kinds.clues.rooms import WALLS, adjoining, rooms_of
from gridpress.kinds.layers.cells import Shading
from gridpress.model.encoder import Encoder, Lit
from gridpress.model.grid import Cell, Cells, Edge, edge
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.units import EACH_ROOM

if TYPE_CHECKING:
    from gridpress.model.reasoning import Notebook, Premise, Reasoner

Place = tuple[str, Cells]
"""A shape's letter, and the cells that it covers."""

_SHAPES = {
    "L": ((0, 0), (1, 0), (2, 0), (2, 1)),
    "I": ((0, 0), (1, 0), (2, 0), (3, 0)),
    "T": ((0, 0), (0, 1), (0, 2), (1, 1)),
    "S": ((0, 1), (0, 2), (1, 0), (1, 1)),
}


def _from_first(cells: Iterable[Cell]) -> Cells:
    (top, left), *rest = sorted(cells)
    return tuple((r - top, c - left) for r, c in rest)


_LETTERS = {
    _from_first((down * r, right * c) for r, c in cells): letter
    for letter, shape in _SHAPES.items()
    for cells in (shape, [(c, r) for r, c in shape])
    for down in (1, -1)
    for right in (1, -1)
}
"""Each of the 18 ways that a shape can lie, as the steps from its first cell to the others."""


@lru_cache(maxsize=1024)
def places_in(room: Cells, walls: frozenset[Edge] = frozenset()) -> tuple[Place, ...]:
    inside, found = set(room), []
    for r, c in room:
        for ((a, b), (d, e), (f, g)), letter in _LETTERS.items():
            if (r + a, c + b) in inside and (r + d, c + e) in inside and (r + f, c + g) in inside:
                found.append((letter, ((r, c), (r + a, c + b), (r + d, c + e), (r + f, c + g))))
    return tuple(p for p in found if not any(a in p[1] and b in p[1] for a, b in walls))


def _covered(encoder: Encoder, places: Sequence[Place]) -> list[Lit]:
    """For each place, that all its cells are shaded."""

    def define() -> list[Lit]:
        on = encoder.on
        return [-encoder.any([-on[cell] for cell in cells]) for _, cells in places]

    return encoder.shared(("tetromino places", places), define)


def _letters(encoder: Encoder, places: Sequence[Place]) -> dict[str, Lit]:
    """For each shape, that one of its places is covered."""

    def define() -> dict[str, Lit]:
        ways: dict[str, list[Lit]] = {}
        for (letter, _), covered in zip(places, _covered(encoder, places), strict=True):
            ways.setdefault(letter, []).append(covered)
        return {letter: encoder.any(lits) for letter, lits in ways.items()}

    return encoder.shared(("tetromino letters", places), define)


@dataclass(slots=True, eq=False)
class OneTetromino(Condition):
    """The spots are a room. Its shaded cells are just those of one of the places."""

    places: Sequence[Place]

    def holds(self, values: Sequence[int]) -> bool:
        shaded = set(compress(self.spots, values))
        return len(shaded) == 4 and any(shaded.issuperset(cells) for _, cells in self.places)

    def could_hold(self, values: Sequence[int | None]) -> bool | None:
        return values.count(1) <= 4 <= len(values) - values.count(0)

    def encode(self, encoder: Encoder) -> None:
        covered = _covered(encoder, self.places)
        ways: dict[Spot, list[Lit]] = {}
        for (_, cells), lit in zip(self.places, covered, strict=True):
            for cell in cells:
                ways.setdefault(cell, []).append(lit)
        for spot in self.spots:
            encoder.clause([-encoder.on[spot], *ways.get(spot, ())])
        encoder.count(covered, 1, 1)

    def reasoners(self, premise: "Premise", notebook: "Notebook") -> Iterable["Reasoner"]:
        from gridpress.rules.rooms.tetromino_steps import fittings

        return fittings(premise, notebook)


@dataclass(slots=True, eq=False)
class NoTwins(Condition):
    """The spots are two rooms. If shading crosses their border, they have no shape in common."""

    border: Sequence[Edge]
    first: Sequence[Place]
    second: Sequence[Place]

    def holds(self, values: Sequence[int]) -> bool:
        shaded = set(compress(self.spots, values))
        if not any(shaded.issuperset(pair) for pair in self.border):
            return True
        ours, theirs = (
            {letter for letter, cells in places if shaded.issuperset(cells)}
            for places in (self.first, self.second)
        )
        return ours.isdisjoint(theirs)

    def encode(self, encoder: Encoder) -> None:
        on, theirs = encoder.on, _letters(encoder, self.second)
        for letter, ours in _letters(encoder, self.first).items():
            if letter in theirs:
                for a, b in self.border:
                    encoder.clause((-on[a], -on[b], -ours, -theirs[letter]))

    def reasoners(self, premise: "Premise", notebook: "Notebook") -> Iterable["Reasoner"]:
        from gridpress.rules.rooms.tetromino_steps import side_by_side

        return side_by_side(premise, notebook)


def _places(puzzle: Puzzle) -> dict[Cells, Sequence[Place]]:
    strays = {edge(*wall.cells) for wall in puzzle.of_kind(WALLS.name)}
    return {room: places_in(room, _within(strays, room)) for room in rooms_of(puzzle)}


def _within(walls: Set[Edge], room: Cells) -> frozenset[Edge]:
    inside = set(room) if walls else ()
    return frozenset(wall for wall in walls if wall[0] in inside)


class TetrominoInEach(Rule):
    name = "tetromino-in-each"
    sentence = "Each outlined room holds one tetromino: four shaded cells in an L, I, T or S shape."
    more = "A tetromino never crosses a wall, even one that ends inside its room."
    needs = (Shading,)
    looks_at = ("room",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(puzzle.of_kind(WALLS.name))]

    def conditions(self, puzzle: Puzzle) -> Iterator[Condition]:
        places = _places(puzzle)
        for name, room in EACH_ROOM.of(puzzle):
            yield OneTetromino(room, places[tuple(room)], unit=name)


class TouchingShapesDiffer(Rule):
    name = "touching-shapes-differ"
    sentence = (
        "Tetrominoes that share a side have different shapes. "
        "A turned or mirrored shape counts as the same."
    )
    needs = (TetrominoInEach,)
    looks_at = ("room",)

    def conditions(self, puzzle: Puzzle) -> Iterator[Condition]:
        places = _places(puzzle)
        for first, second, border in adjoining(puzzle):
            yield NoTwins((*first, *second), border, places[first], places[second])
