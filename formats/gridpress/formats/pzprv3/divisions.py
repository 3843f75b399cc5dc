"""Divisions with clues of their own: given borders, and dots at the centres of regions."""

from contextlib import suppress
from dataclasses import replace

from gridpress.formats.codecs import adding
from gridpress.formats.layouts.dots import clues_in, rows_of
from gridpress.formats.pzprv3.blocks import FileBlock, Steps, answer_of, answered, entered_digit
from gridpress.formats.pzprv3.lines import FileLines, cell_rows, drawn, edge_rows, number
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.rooms import BORDERS
from gridpress.kinds.layers.division import SizedDivision
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Edge, edge
from gridpress.model.puzzle import Puzzle

_GIVEN = ("X", "-X")
_SIZES = SizedDivision()


class SizesAndBorders(FileBlock):
    """Entered numbers, then the sides, where X is a given border. Either may give the answer."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        sizes = lines.cells(puzzle.grid, entered_digit)
        sides = lines.steps(puzzle.grid, lambda token: "X" if token in _GIVEN else drawn(token))
        puzzle = adding(puzzle, (Clue(BORDERS.name, s) for s in sides if sides[s] == "X"))
        if any(sizes.values()):
            sizes |= {c.cells[0]: c.number for c in puzzle.of_kind(NUMBERS.name) if c.number}
            with suppress(InputError):
                return replace(puzzle, solution=_SIZES.sized(puzzle, sizes))
        begun = True in sides.values() or any(sizes.values())
        return answered(puzzle, {s: 1 for s in sides if sides[s]}) if begun else puzzle

    def write(self, puzzle: Puzzle) -> list[str]:
        grid, answer = puzzle.grid, answer_of(puzzle)
        sizes = _SIZES.labels(puzzle, puzzle.solution) if puzzle.solution else ()
        entered = dict(zip(grid.cells, sizes, strict=False))
        entered |= {clue.cells[0]: 0 for clue in puzzle.of_kind(NUMBERS.name)}
        given: set[Edge] = {edge(*clue.cells) for clue in puzzle.of_kind(BORDERS.name)}
        marks = edge_rows(grid, given), edge_rows(grid, {s for s in grid.edges if answer[s]})
        return cell_rows(grid, lambda cell: entered.get(cell) or ".") + [
            "".join("X" if a == "1" else b for a, b in zip(*rows, strict=True))
            for rows in zip(*marks, strict=True)
        ]


class DotRows(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        for row in range(2 * puzzle.grid.rows - 1):
            if "-" in (text := lines.take()):
                raise InputError("'-' is not a dot; write 1 for white and 2 for black")
            puzzle = adding(puzzle, clues_in(text, row, 2 * puzzle.grid.cols - 1))
        return puzzle

    def write(self, puzzle: Puzzle) -> list[str]:
        return ["".join(row) for row in rows_of(puzzle, "1", "2", "X")]


class BordersAndColours(Steps):
    """The colours that a solver gives to cells are no part of the answer."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        holes = {clue.cells[0] for clue in puzzle.of_kind("hole")}
        borders = {side: 1 for side in lines.edges(puzzle.grid) if holes.isdisjoint(side)}
        if lines.next[:1].isdigit():
            lines.cells(puzzle.grid, number)
        return answered(puzzle, borders)

    def write(self, puzzle: Puzzle) -> list[str]:
        return super().write(puzzle) + cell_rows(puzzle.grid, lambda _: 0)


SIZES, DOTS, COLOURED = SizesAndBorders(), DotRows(), BordersAndColours()
