"""Grids that are written together with the clues above them and to their left."""

from collections.abc import Iterator

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.runs import clues_of, numbers_of, slots_of
from gridpress.formats.pzprv3.blocks import FileBlock, answer_of, answered
from gridpress.formats.pzprv3.lines import FileLines, number, spelt
from gridpress.kinds.clues.blocks import Sums, block, blocks_of, sums_of, whole_board
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.puzzle import Puzzle


def _tokens(lines: FileLines, rows: list[Cells]) -> Iterator[tuple[Cell, str]]:
    """Those that are not `.`, a row at a time, so that an error has its line."""
    for cells in rows:
        yield from (x for x in zip(cells, lines.row(len(cells), str), strict=True) if x[1] != ".")


class SumGrid(FileBlock):
    """A block is `across,down`, and one in the margin has only its one sum. -1 or 0 is none."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        tokens = _tokens(lines, whole_board(puzzle.grid))
        return adding(puzzle, [self._parse(cell, token) for cell, token in tokens])

    def write(self, puzzle: Puzzle) -> list[str]:
        clues = blocks_of(puzzle)

        def token(cell: Cell) -> object:
            sums = sums_of(clues.get(cell))
            if cell in puzzle.grid:
                return f"{sums.across or -1},{sums.down or -1}" if cell in clues else "."
            return sums.across or sums.down or (0 if cell == (-1, -1) else -1)

        return spelt([*map(token, row)] for row in whole_board(puzzle.grid))

    def _parse(self, cell: Cell, token: str) -> Clue:
        sums = [0 if part == "-1" else number(part) for part in token.split(",")]
        if len(sums) != (2 if min(cell) >= 0 else 1):
            raise InputError(f"'{token[:20]}' is not a block; write across,down or a margin's sum")
        return block(cell, Sums(sums[-1] * (cell[1] >= 0), sums[0] * (cell[0] >= 0)))


class RunsAndShading(FileBlock):
    """Laid out as printed. `c3` is a 3 that the solver has ticked off."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        grid, numbers, shaded = puzzle.grid, {}, {}
        slots = {cell for own in slots_of(grid).values() for cell in own}
        for cell, token in _tokens(lines, self._rows(grid)):
            if cell in slots:
                numbers[cell] = number(token.removeprefix("c"))
            elif cell in grid and token in ("#", "+"):
                shaded[cell] = int(token == "#")
            else:
                raise InputError(f"'{token[:20]}' cannot stand there; check the size")
        return answered(adding(puzzle, clues_of(grid, numbers)), shaded)

    def write(self, puzzle: Puzzle) -> list[str]:
        numbers, answer = numbers_of(puzzle), answer_of(puzzle)
        rows = self._rows(puzzle.grid)
        return spelt([numbers.get(cell) or ".#"[answer.get(cell, 0)] for cell in r] for r in rows)

    def _rows(self, grid: Grid) -> list[Cells]:
        rows, cols = (range(-((side + 1) // 2), side) for side in (grid.rows, grid.cols))
        return [tuple((row, col) for col in cols) for row in rows]


SUMS, RUNS = SumGrid(), RunsAndShading()
