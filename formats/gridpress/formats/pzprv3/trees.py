"""Trees, tents and the numbers that count them, in one block."""

from gridpress.formats.codecs import adding
from gridpress.formats.pzprv3.blocks import FileBlock, answer_of, answered
from gridpress.formats.pzprv3.line_counts import counted_rows, read_counted
from gridpress.formats.pzprv3.lines import FileLines
from gridpress.kinds.clues.trees import TREES
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_TREE, _TENT = "1", "A"


def _checked(token: str) -> str:
    if token not in (_TREE, _TENT, ".", "-"):
        raise InputError(f"'{token[:20]}' is in the grid; write 1 for a tree, A for a tent, else .")
    return token


class Campsite(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        puzzle, cells = read_counted(lines, puzzle, _checked)
        trees = (Clue(TREES.name, (cell,)) for cell, token in cells.items() if token == _TREE)
        return answered(adding(puzzle, trees), {c: token == _TENT for c, token in cells.items()})

    def write(self, puzzle: Puzzle) -> list[str]:
        tents = answer_of(puzzle)
        return counted_rows(
            puzzle, lambda cell: _TREE if cell in puzzle.closed else _TENT if tents[cell] else "."
        )


CAMPSITE = Campsite()
