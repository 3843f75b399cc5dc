"""Cells that hold a clue with no value, such as a tree."""

from dataclasses import dataclass

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import DIGITS, Body
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle

_MOST = 18  # cells to a character


@dataclass(frozen=True)
class MarkedCells(LinkBlock):
    """A character is one cell and up to 17 empty ones. From `i` on, that cell is empty too."""

    kind: str

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells, clues, at = puzzle.grid.cells, [], 0
        while at < len(cells):
            empty, gap = divmod(body.number(1, 2 * _MOST), _MOST)
            if not empty:
                clues.append(Clue(self.kind, (cells[at],)))
            at += 1 + gap
        if at > len(cells):
            body.remarks.append("the link's last run of empty cells overshoots; check its size")
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        marked = {clue.cells[0] for clue in puzzle.of_kind(self.kind)}
        codes: list[int] = []
        for cell in puzzle.grid.cells:
            if cell in marked or not codes or codes[-1] % _MOST == _MOST - 1:
                codes.append(0 if cell in marked else _MOST)
            else:
                codes[-1] += 1
        return "".join(DIGITS[code] for code in codes)


TREES = MarkedCells("tree")
