"""Blocks with two sums, down first; and then the sums of the runs that start at the frame."""

from itertools import groupby
from string import ascii_uppercase

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import DIGITS, Body
from gridpress.kinds.clues.blocks import Sums, block, blocks_of, sums_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle

_SUMS = "-" + DIGITS[1:20] + ascii_uppercase  # none, then 1 to 45
_WHITE = DIGITS[20:]  # 1 to 16 white cells


class BlockSums(LinkBlock):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells, at = puzzle.grid.cells, 0
        clues: dict[Cell, Clue] = {}
        while at < len(cells):
            if (char := body.take()) in _WHITE:
                at += _WHITE.index(char)
            elif char == ".":
                clues[cells[at]] = block(cells[at])
            else:
                clues[cells[at]] = block(cells[at], Sums(_sum(char, body), _sum(body.take(), body)))
            at += 1
        if at > len(cells):
            body.remarks.append("the link's last run of white cells overshoots; check its size")
        for cell in _margin(puzzle.grid, clues):
            total = _sum(body.take(), body)
            clues[cell] = block(cell, Sums(down=total) if cell[0] < 0 else Sums(across=total))
        return adding(puzzle, clues.values())

    def write(self, puzzle: Puzzle) -> str:
        clues, text = blocks_of(puzzle), ""
        for closed, run in groupby(puzzle.grid.cells, clues.__contains__):
            if closed:
                for sums in (sums_of(clues[cell]) for cell in run):
                    text += "." if sums == Sums() else _char(sums.down) + _char(sums.across)
            else:
                whole, rest = divmod(len(list(run)), len(_WHITE))
                text += _WHITE[-1] * whole + (_WHITE[rest - 1] if rest else "")
        margin = (sums_of(clues.get(cell)) for cell in _margin(puzzle.grid, clues))
        return text + "".join(_char(sums.down or sums.across) for sums in margin)


def _margin(grid: Grid, blocks: dict[Cell, Clue]) -> list[Cell]:
    """The margin cells that face a white cell."""
    cells = grid.margin("top") + grid.margin("left")
    return [(row, col) for row, col in cells if (max(row, 0), max(col, 0)) not in blocks]


def _sum(char: str, body: Body) -> int:
    if char not in _SUMS + "0":  # older links write 0 for no sum
        raise body.stray()
    return max(_SUMS.find(char), 0)


def _char(total: int) -> str:
    if total >= len(_SUMS):
        raise InputError(f"puzz.link cannot write the sum {total}; choose another format")
    return _SUMS[total]


BLOCK_SUMS = BlockSums()
