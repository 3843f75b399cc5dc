"""Minarism's clues, one token for each pair of neighbours: a sign, or a difference."""

from gridpress.formats.puzzlink.signs import with_signs
from gridpress.formats.pzprv3.blocks import FileBlock
from gridpress.formats.pzprv3.lines import FileLines, number, spelt
from gridpress.kinds.clues.signs import GREATER, LESS, SIGNS
from gridpress.model.puzzle import Puzzle

_MARKS = {"a": LESS, "b": GREATER, ".": "?", "0": ""}
_TOKENS = {mark: token for token, mark in _MARKS.items()}


def _mark(token: str) -> str:
    return _MARKS[token] if token in _MARKS else str(number(token))


class SignGrid(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        marks = lines.steps(puzzle.grid, _mark)
        return with_signs(puzzle, {pair: mark for pair, mark in marks.items() if mark})

    def write(self, puzzle: Puzzle) -> list[str]:
        signs, rows = SIGNS.by_edge(puzzle), puzzle.grid.row_cells
        across = ([((r, c - 1), (r, c)) for r, c in row[1:]] for row in rows)
        down = ([((r - 1, c), (r, c)) for r, c in row] for row in rows[1:])
        return spelt([_TOKENS[signs.get(pair, "")] for pair in row] for row in (*across, *down))


SIGN_GRID = SignGrid()
