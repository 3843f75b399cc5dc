"""Triangles that leave white rectangles, and numbers that count them.

An area whose every corner is a right angle, seen from inside, is a rectangle. Corners lie only on
the grid's points, so the rule is one small condition at each point.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import cast

from gridpress.kinds.clues.black_cells import BLACK_CELLS
from gridpress.kinds.layers.triangles import (
    BOTTOM_LEFT,
    BOTTOM_RIGHT,
    TOP_LEFT,
    TOP_RIGHT,
    Triangles,
)
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.grid import Cell, cell_name
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import Note, Scene
from gridpress.model.rule import Condition, Rule

# Clockwise round a point, from the cell at its top left: the triangle that covers the point, the
# one whose white half comes second, the one that faces it, and the one whose white half is first.
_ROUND = (
    (BOTTOM_RIGHT, BOTTOM_LEFT, TOP_LEFT, TOP_RIGHT),
    (BOTTOM_LEFT, TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT),
    (TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT),
    (TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT, TOP_LEFT),
)
_POINT_IS_AT = "bottom right", "bottom left", "top left", "top right"
_FACING = {  # the triangles that show their white half to a neighbour
    (-1, 0): (BOTTOM_LEFT, BOTTOM_RIGHT),
    (1, 0): (TOP_LEFT, TOP_RIGHT),
    (0, -1): (TOP_RIGHT, BOTTOM_RIGHT),
    (0, 1): (TOP_LEFT, BOTTOM_LEFT),
}
_WHITE = 1  # the mask of a cell that is known to be white


@cache
def _square(places: tuple[int, ...], values: tuple[int, ...]) -> bool:
    """Each letter is 45 degrees round the point: w in a white cell, t in a triangle's white half.

    A straight diagonal side passes a white cell. A triangle there would leave a strip half a
    diagonal wide, which no right angle can end.
    """
    eighths = ["##"] * 4
    for place, value in zip(places, values, strict=True):
        eighths[place] = ("##", "#/", "tt", "/#")[_ROUND[place].index(value)] if value else "ww"
    before, black, after = "".join(eighths).partition("#")
    angles = (after + before).split("#")
    return not black or all(len(angle) in (0, 2, 4) and angle != "/tt/" for angle in angles)


@dataclass(slots=True, eq=False)
class RightAngles(Condition):
    """The spots are the white cells round a point, and `places` says which of the four they are."""

    places: tuple[int, ...]

    def holds(self, values: Sequence[int]) -> bool:
        return _square(self.places, tuple(values))

    def encode(self, encoder: Encoder) -> None:
        white, opens, faces, closes = ([FALSE] * 4 for _ in range(4))
        for at, spot in zip(self.places, self.spots, strict=True):
            number = encoder.digit[spot]
            white[at] = number.get(0, FALSE)
            opens[at], faces[at], closes[at] = (number.get(v, FALSE) for v in _ROUND[at][1:])
        clause = encoder.clause
        for at in self.places:
            # A diagonal turns at a right angle, or runs straight on past a white cell.
            for start, end, beside in (opens, closes, at - 3), (closes, opens, at - 1):
                if start[at] != FALSE:
                    clause((-start[at], end[beside], white[beside]))
                    clause((-start[at], end[beside], end[at - 2]))
        if len(self.places) > 2:  # three blank quarters make the fourth blank
            blank = [encoder.any(pair) for pair in zip(white, faces, strict=True)]
            for at in range(4):
                clause((blank[at], -blank[at - 1], -blank[at - 2], -blank[at - 3]))

    def likeness(self) -> Hashable:
        return RightAngles, self.places

    def subject(self, scene: Scene) -> Message:
        return say(
            "triangles.point",
            "the {corner} corner of {cell}",
            corner=word(_POINT_IS_AT[self.places[0]]),
            cell=cell_name(cast(Cell, self.spots[0])),
        )

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            why = say("triangles.broken", "a white area cannot keep to right angles at {point}")
        elif len(scene.having(_WHITE)) == len(self.spots) - 1 > 1:
            why = say("triangles.bend", "a white area cannot bend round {point}")
        elif self._diagonal_ends_here(scene):
            why = say("triangles.on", "a diagonal must turn squarely or run straight on at {point}")
        else:
            why = say("triangles.square", "any white corner at {point} must be a right angle")
        return scene.so(why(point=self.subject(scene)))

    def _diagonal_ends_here(self, scene: Scene) -> bool:
        each = zip(self.places, scene.spots, strict=True)
        return any(scene.masks[spot] == 1 << end for at, spot in each for end in _ROUND[at][1::2])


@dataclass(slots=True, eq=False)
class BacksToBlack(Condition):
    """What solvers see at once: no white half lies against the frame or a black cell."""

    barred: frozenset[int]

    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] not in self.barred

    def encode(self, encoder: Encoder) -> None:
        for value in self.barred:
            encoder.clause([-encoder.digit[self.spots[0]].get(value, FALSE)])

    def likeness(self) -> Hashable:
        return BacksToBlack, self.barred

    def opening(self, scene: Scene) -> list[Message]:
        why = say(
            "triangles.backs",
            "a triangle beside the frame or a black cell must turn its black side to it, "
            "or it would leave a sharp white corner",
        )
        white = scene.only(scene.becoming(_WHITE))
        return [why, white.conclusion] if white.strikes else [why]


class WhiteRectangles(Rule):
    name = "white-rectangles"
    sentence = "Every white area that is left is a rectangle, either upright or at 45 degrees."
    needs = (Triangles,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        white = set(puzzle.board.cells)
        for r, c in puzzle.grid.corners.cells:
            around = (r - 1, c - 1), (r - 1, c), (r, c), (r, c - 1)
            if places := tuple([at for at in range(4) if around[at] in white]):
                yield RightAngles([around[at] for at in places], places)

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        white = set(puzzle.board.cells)
        for r, c in puzzle.board.cells:
            walled = (own for (a, b), own in _FACING.items() if (r + a, c + b) not in white)
            if barred := frozenset(value for own in walled for value in own):
                yield BacksToBlack([(r, c)], barred)
        yield from self.conditions(puzzle)


@dataclass(slots=True, eq=False)
class TriangleCount(Condition):
    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return sum(map(bool, values)) == self.number

    def encode(self, encoder: Encoder) -> None:
        shaded = [-encoder.digit[spot].get(0, FALSE) for spot in self.spots]
        encoder.count(shaded, self.number, self.number)

    def likeness(self) -> Hashable:
        return TriangleCount, self.number

    def reasons(self, scene: Scene) -> list[Message]:
        have = sum(not scene.masks[spot] & _WHITE for spot in scene.spots)
        room = len(scene.spots) - len(scene.having(_WHITE))
        if have > self.number:
            why = say("triangles.over", "{who} has too many triangles")
        elif have < self.number:
            why = say("triangles.short", "{who} needs {things} and has room for {room}")
            why = why(room=say("triangles.room", "{n||only |only }{n:word}", n=room))
        elif have:
            why = say("triangles.full", "{who} already has its {things}")
        else:
            why = say("triangles.none", "{who} allows no triangle beside it")
        return scene.so(why(who=scene.subject, things=counted(self.number, "triangle")))


class CountsTriangles(Rule):
    name = "counts-triangles"
    sentence = "A number counts the triangles in the cells that share a side with its own."
    needs = (BLACK_CELLS, Triangles)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        among, neighbours = puzzle.board.among, puzzle.grid.neighbours
        return [
            TriangleCount(among(neighbours[clue.cells[0]]), clue.number, clue=clue)
            for clue in puzzle.of_kind(BLACK_CELLS.name)
            if clue.number is not None
        ]
