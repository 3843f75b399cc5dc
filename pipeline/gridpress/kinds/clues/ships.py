"""Ships: the parts and the water that a grid shows, and the fleet that is printed under it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.model.clue import Clue, Compound, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import MAX_SIDE, ORTHOGONAL, Cell, Grid, Step
from gridpress.model.kinds import CellKind, ClueKind, Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, Mark, Point, Shape, cell_at, centre, centred_in
from gridpress.model.turn import Turn


@dataclass(frozen=True, slots=True)
class ShipEnd(Compound):
    sign: str

    def __str__(self) -> str:
        return self.sign


WATER, SINGLE, MIDDLE = "~", "o", "#"
LEFT, TOP, RIGHT, BOTTOM = map(ShipEnd, "<^>v")
ENDS: dict[Value, Step] = {LEFT: (0, 1), TOP: (1, 0), RIGHT: (0, -1), BOTTOM: (-1, 0)}
"""Each end, and the way in which its ship goes on."""

MOST_SHIPS = 200
_END_BEFORE = {step: end for end, step in ENDS.items()}
_PICTURES = (SINGLE, MIDDLE, *ENDS, WATER)  # the variants of the picture, from 1
_PICTURE = re.compile(r"battleship_[BGW] ([1-8])")
_SPELLINGS = {  # the first sign of each is ours
    sign: part
    for part, signs in zip(_PICTURES, ("o●", "#m■□", "<◀", "^▲", ">▶", "v▼", "~x≈"), strict=True)
    for sign in signs
} | dict.fromkeys("?*")
_NAMES: dict[Value, str] = {
    WATER: "water", SINGLE: "one-cell ship", MIDDLE: "middle part", None: "ship part",
    LEFT: "left end", TOP: "top end", RIGHT: "right end", BOTTOM: "bottom end",
}  # fmt: skip
_SHIP = re.compile("o|<#*>")
_COMPACT = 0.5  # the size of the fleet's cells on a page


def part_at(cell: Cell, ships: Collection[Cell]) -> Value:
    """What a cell shows. A bend is none of the parts that have a name."""
    if cell not in ships:
        return WATER
    onward = [(a, b) for a, b in ORTHOGONAL if (cell[0] + a, cell[1] + b) in ships]
    if any((-a, -b) in onward for a, b in onward):
        return MIDDLE
    return None if onward[1:] else _END_BEFORE[onward[0]] if onward else SINGLE


def part_mark(part: Value, at: Point, scale: float = 1) -> Shape:
    size, cells = 0.8 * scale, (cell_at(at),)
    if part is None:
        return Shape(at=at, cells=cells, form="diamond", width=0.7, height=0.7, fill=BLACK)
    form = f"battleship_B {_PICTURES.index(part) + 1}"
    return Shape(at=at, cells=cells, form=form, width=size, height=size)


def parts_in(marks: Iterable[Mark]) -> dict[Shape, Value]:
    """The last variant is a dot, which is water too."""
    shapes = (mark for mark in marks if isinstance(mark, Shape) and not mark.angle)
    each = ((shape, _PICTURE.fullmatch(shape.form)) for shape in shapes)
    return {shape: (*_PICTURES, WATER)[int(match[1]) - 1] for shape, match in each if match}


class ShipParts(CellKind):
    name = "ship part"

    def parse(self, token: str) -> Value:
        if token.lower() not in _SPELLINGS:
            raise InputError(
                f"'{token[:20]}' is not a clue; write ~ for water, o for a one-cell ship, "
                "< > ^ or v for an end, # for a middle, or ? for any part"
            )
        return _SPELLINGS[token.lower()]

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells) != 1:
            raise InputError(f"the {self.name} at {clue.place} must stand in exactly one cell")
        return replace(clue, value=self.parse(self.token(clue.value)))

    def describe(self, clue: Clue) -> Message:
        part = word(_NAMES[clue.value])
        return say("clue.ship-part", "the {part} at {cell}", part=part, cell=clue.place)

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        return ([Clue(self.name, (cell,), p) for p in _PICTURES] for cell in puzzle.board.cells)

    def turned(self, clues: Sequence[Clue], turn: Turn) -> Iterable[Clue]:
        ends = {end: _END_BEFORE[turn.step(step)] for end, step in ENDS.items()}
        return [replace(c, value=ends.get(c.value, c.value)) for c in super().turned(clues, turn)]

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [replace(part_mark(c.value, centre(c.cells[0])), clue=c) for c in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        shapes = (mark for mark in marks if isinstance(mark, Shape))
        unnamed = dict.fromkeys(m for m in shapes if (m.form, m.fill) == ("diamond", BLACK))
        for mark, part in (parts_in(marks) | unnamed).items():
            if (cell := centred_in(mark.at)) and cell in grid:
                yield Found((Clue(self.name, (cell,), part),), (mark,))


@dataclass(frozen=True, slots=True)
class Fleet(Compound):
    lengths: tuple[int, ...]  # longest first

    @staticmethod
    def of(lengths: Iterable[int]) -> "Fleet":
        return Fleet(tuple(sorted(lengths, reverse=True)))

    @staticmethod
    def usual(longest: int) -> "Fleet":
        """One of the longest ship, two of the next, and so on."""
        return Fleet.of(n for n in range(1, longest + 1) for _ in range(n, longest + 1))

    def __str__(self) -> str:
        return " ".join(map(str, self.lengths))


class FleetList(ClueKind):
    name = key = "fleet"
    one_line = True

    def parse(self, token: str) -> Fleet:
        if not re.fullmatch(r"\[?(?:[0-9]{1,3}(?:[\s,]+|(?=\]?$)))+\]?", token):
            raise InputError(
                f"'{token[:30]}' is not a fleet; give each ship's length, like fleet: 3 2 2 1 1 1"
            )
        return Fleet.of(map(int, re.findall("[0-9]+", token)))

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        fleet = clue.value if isinstance(clue.value, Fleet) else self.parse(self.token(clue.value))
        if clue.cells or clue.origin or not 0 < len(fleet.lengths) <= MOST_SHIPS:
            raise InputError(f"a fleet is a list of 1 to {MOST_SHIPS} lengths, and has no place")
        if not 0 < fleet.lengths[-1] <= fleet.lengths[0] <= MAX_SIDE:
            raise InputError(f"each ship of the fleet must be from 1 to {MAX_SIDE} cells long")
        if any(other.value != clue.value for other in puzzle.of_kind(self.name)):
            raise InputError("the fleet is given twice; keep one")
        return replace(clue, value=fleet)

    def lengths(self, clue: Clue) -> tuple[int, ...]:
        return clue.value.lengths if isinstance(clue.value, Fleet) else ()

    def describe(self, clue: Clue) -> Message:
        return say("clue.fleet", "the fleet")

    def implied(self, puzzle: Puzzle, answer: Sequence[Mark]) -> Iterator[tuple[Clue, str]]:
        """One of the usual fleets, if the numbers add up to just its cells."""
        grid, counts = puzzle.grid, puzzle.of_kind(LINE_COUNTS.name)
        known = [clue for clue in counts if clue.origin and clue.number is not None]
        rows = [c.number or 0 for c in known if 0 <= c.origin[0][0] < grid.rows]
        cols = [c.number or 0 for c in known if 0 <= c.origin[0][1] < grid.cols]
        sums = {sum(each) for each, n in ((rows, grid.rows), (cols, grid.cols)) if len(each) == n}
        for fleet in map(Fleet.usual, (3, 4, 5)):
            if sums == {sum(fleet.lengths)}:
                yield Clue(self.name, (), fleet), "custom, as none is named and the numbers agree"

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return ()

    def checklist(self, clues: Sequence[Clue], puzzle: Puzzle, compact: bool) -> Iterable[Mark]:
        """In lines as wide as the grid, with a gap of one cell between ships."""
        grid, scale, lines = puzzle.grid, _COMPACT if compact else 1, [""]
        for length, count in Counter(self.lengths(clues[0])).items():
            ship = f"{SINGLE} " if length == 1 else f"<{MIDDLE * (length - 2)}> "
            for together in (count, *[1] * (count - 1)):  # equal ships share a line if they can
                if lines[-1] and (len(lines[-1] + ship * together) - 1) * scale > grid.cols:
                    lines.append("")
                lines[-1] += ship
        for row, line in enumerate(lines):
            left = (grid.cols - (len(line) - 1) * scale) / 2 if compact else 0
            y = grid.rows + (0.6 + 0.65 * row if compact else 1.5 + row)
            for col, part in enumerate(line):
                if part != " ":
                    mark = part_mark(_SPELLINGS[part], (left + (col + 0.5) * scale, y), scale)
                    yield replace(mark, clue=clues[0])

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Whole ships that lie across, outside the grid. A stray part leaves all unexplained."""
        parts = {m: part for m, part in parts_in(marks).items() if cell_at(m.at) not in grid}
        rows = groupby(sorted(parts, key=lambda mark: mark.at[::-1]), lambda mark: mark.at[1])
        text = " ".join("".join(str(parts[mark]) for mark in row) for _, row in rows)
        if text and not _SHIP.sub("", text).strip():
            fleet = Fleet.of(map(len, _SHIP.findall(text)))
            yield Found((Clue(self.name, (), fleet),), tuple(parts))


SHIP_PARTS, FLEET = ShipParts(), FleetList()
