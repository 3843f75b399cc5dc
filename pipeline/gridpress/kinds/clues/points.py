"""Numbers on the points where grid lines meet, the rim included.

A clue's `origin` is its point, as a cell of `grid.corners`. Its `cells` are those that meet there.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridpress.kinds.clues.numbers import NUMBER, NUMBERS
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid, cell_name
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import WHITE, Mark, Point, Role, Shape, Text
from gridpress.model.turn import Turn

_AROUND = ((-1, -1), (-1, 0), (0, -1), (0, 0))


def _point_at(at: Point, grid: Grid) -> Cell | None:
    point = round(at[1]), round(at[0])
    close = abs(at[1] - point[0]) < 0.1 and abs(at[0] - point[1]) < 0.1
    return point if close and point in grid.corners else None


class PointNumbers(ClueKind):
    name = "point number"
    key = "grid"
    disjoint = True

    def at(self, point: Cell, value: Value, grid: Grid) -> Clue:
        return Clue(self.name, grid.reach(point, _AROUND), value, origin=(point,))

    def values(self, puzzle: Puzzle) -> dict[Cell, int | None]:
        return {clue.origin[0]: clue.number for clue in puzzle.of_kind(self.name)}

    def parse(self, token: str) -> Value:
        return NUMBERS.parse(token)

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.origin) != 1 or clue.origin[0] not in puzzle.grid.corners:
            raise InputError(f"the number at {clue.place} must stand on one point of the grid")
        if clue.value is not None and (clue.number is None or clue.number < 0):
            raise InputError(f"the number on the point {clue.place} must be from 0 up")
        return self.at(clue.origin[0], clue.value, puzzle.grid)

    def describe(self, clue: Clue) -> Message:
        (row, col), cell = clue.origin[0], max(clue.cells or clue.origin)
        corner = f"{'bottom' if row > cell[0] else 'top'} {'right' if col > cell[1] else 'left'}"
        said = say("clue.point", "the {value} at the {corner} of {cell}")
        return said(value=self.token(clue.value), corner=word(corner), cell=cell_name(cell))

    def turned(self, clues: Sequence[Clue], turn: Turn) -> Iterable[Clue]:
        points = replace(turn, grid=turn.grid.corners)
        return [self.at(points.cells(c.origin)[0], c.value, turn.result) for c in clues]

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        for point in puzzle.grid.corners.cells:
            yield [self.at(point, number, puzzle.grid) for number in range(5)]

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            at, text = (clue.origin[0][1], clue.origin[0][0]), self.token(clue.value)
            yield Shape(at=at, cells=clue.cells, width=0.62, height=0.62, fill=WHITE, clue=clue)
            yield Text(at=at, cells=clue.cells, text=text, size=0.46, clue=clue)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """The white disc is optional, and an empty one is a `?`."""
        there: dict[Cell, list[Text | Shape]] = {}
        for mark in marks:
            if isinstance(mark, Text | Shape) and (point := _point_at(mark.at, grid)):
                there.setdefault(point, []).append(mark)
        for point, own in there.items():
            texts = [mark for mark in own if isinstance(mark, Text)]
            shapes = (mark for mark in own if isinstance(mark, Shape) and mark.width > 0.4)
            discs = [mark for mark in shapes if (mark.form, mark.fill) == ("circle", WHITE)]
            token = " ".join(mark.text.strip() for mark in texts) or "?"
            plain = all(mark.role is Role.NUMBER and not mark.angle for mark in texts)
            if (texts or discs) and plain and (token == "?" or NUMBER.fullmatch(token)):
                yield Found((self.at(point, self.parse(token), grid),), (*texts, *discs[:1]))


POINT_NUMBERS = PointNumbers()
