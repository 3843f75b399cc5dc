"""Parts: the keys under `puzzle`. Each ties its text to clues, in both directions.

A part writes only the clues that it can spell. A bare grid counts as the key `grid`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from gridpress.formats.pzl.grids import characters, drawn, labels, number
from gridpress.formats.yaml.nodes import Node
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.clues.rooms import rooms_of, rooms_within
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import SIDES, Grid
from gridpress.model.puzzle import Puzzle

Fields = dict[str, Node]


class PzlPart(Protocol):
    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        """Clues, and facts that are not understood. It removes the fields that it has used."""

    def write(self, puzzle: Puzzle) -> dict[str, object]: ...


def required(fields: Fields, key: str) -> Node:
    if key not in fields:
        raise InputError(f"the key '{key}' is missing or empty")
    return fields.pop(key)


@dataclass(frozen=True, slots=True)
class Characters:
    """A digit or a symbol for each clue, and `.` for an empty cell."""

    kind: str
    key: str = "grid"
    symbols: Mapping[str, Value] | None = None  # in place of digits
    big: bool = False  # whether letters may stand for the numbers listed under `replace`
    optional: bool = False

    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        if self.optional and self.key not in fields:
            return
        values = self._values()
        if self.big and "replace" in fields:
            values |= {key: number(node) for key, node in fields.pop("replace").fields().items()}
        for cell, node in characters(required(fields, self.key), grid):
            if (char := node.text()) in values:
                yield Clue(self.kind, (cell,), values[char])
            elif char != ".":
                raise node.error(f"'{char}' is not a clue; write . or one of {''.join(values)}")

    def write(self, puzzle: Puzzle) -> dict[str, object]:
        clues = puzzle.of_kind(self.kind)
        large = sorted({c.number for c in clues if self.big and c.number and c.number > 9})
        letters = dict(zip(labels(), large, strict=False))
        chars = {value: char for char, value in (self._values() | letters).items()}
        cells = {clue.cells[0]: chars[clue.value] for clue in clues if clue.value in chars}
        if self.optional and not cells:
            return {}
        return {self.key: drawn(puzzle.grid, cells), **({"replace": letters} if letters else {})}

    def _values(self) -> dict[str, Value]:
        return dict(self.symbols or {str(digit): digit for digit in range(10)})


@dataclass(frozen=True, slots=True)
class LetteredRooms:
    """A wall stands wherever two characters differ."""

    key: str

    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        room = {cell: node.text() for cell, node in characters(required(fields, self.key), grid)}
        yield from rooms_within(grid, {(a, b) for a, b in grid.edges if room[a] != room[b]})

    def write(self, puzzle: Puzzle) -> dict[str, object]:
        named = zip(rooms_of(puzzle), labels(), strict=False)
        return {self.key: drawn(puzzle.grid, {cell: name for room, name in named for cell in room})}


@dataclass(frozen=True, slots=True)
class Whole:
    """A number for the whole puzzle."""

    kind: str
    key: str

    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        yield Clue(self.kind, (), number(required(fields, self.key)))

    def write(self, puzzle: Puzzle) -> dict[str, object]:
        return {self.key: puzzle.of_kind(self.kind)[0].value}


class SideLists:
    """A list for each side, and `digits`, a caption that names the range."""

    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        if "digits" in fields and fields["digits"].text().replace(" ", "") == f"1-{grid.rows}":
            del fields["digits"]  # any other range stays behind, as a key that is not understood
        for side in filter(fields.__contains__, SIDES):
            node, cells = fields.pop(side), grid.margin(side)
            if len(items := node.items()) != len(cells):
                raise node.error(f"'{side}' has {len(items)} entries, but needs {len(cells)}")
            for cell, item in zip(cells, items, strict=True):
                if item.text() not in ("-", "."):
                    yield Clue(OUTSIDE.name, (), number(item), origin=(cell,))

    def write(self, puzzle: Puzzle) -> dict[str, object]:
        clues = puzzle.of_kind(OUTSIDE.name)
        numbers = {clue.origin[0]: clue.value for clue in clues if clue.value is not None}
        sides = {s: [numbers.get(cell, "-") for cell in puzzle.grid.margin(s)] for s in SIDES}
        return {"digits": f"1-{puzzle.grid.rows}", **sides}


class UnwrittenBoxes:
    """puzzle-draw adds a sudoku's boxes by itself."""

    sides = (4, 6, 8, 9)

    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        yield from REGIONS.usual(grid)
        if grid.rows not in self.sides:
            yield f"the boxes that puzzle-draw gives a {grid} grid"

    def write(self, puzzle: Puzzle) -> dict[str, object]:
        if puzzle.grid.rows not in self.sides:
            raise InputError(
                f"a .pzl sudoku has 4, 6, 8 or 9 rows, not {puzzle.grid.rows}; "
                "choose another format"
            )
        return {}
