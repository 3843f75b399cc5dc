r"""Numbers on the grid's points, and diagonals: 1 for \ and 2 for /."""

from dataclasses import replace

from gridpress.formats.codecs import adding
from gridpress.formats.pzprv3.blocks import Clues, FileBlock
from gridpress.formats.pzprv3.lines import FileLines, cell_rows
from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle


class PointGrid(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        read = lines.cells(puzzle.grid.corners, Clues(POINT_NUMBERS.name).parse).items()
        return adding(puzzle, (POINT_NUMBERS.at(at, c.value, puzzle.grid) for at, c in read if c))

    def write(self, puzzle: Puzzle) -> list[str]:
        tokens = {at: "-" if n is None else n for at, n in POINT_NUMBERS.values(puzzle).items()}
        return cell_rows(puzzle.grid.corners, lambda point: tokens.get(point, "."))


class Slashes(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        ways = [way for way in lines.cells(puzzle.grid, _way).values() if way is not None]
        if len(ways) == len(puzzle.grid.cells):
            return replace(puzzle, solution=tuple(ways))
        remark = "the answer entered in this file is unfinished, so it was left out"
        return replace(puzzle, remarks=(*puzzle.remarks, remark)) if ways else puzzle

    def write(self, puzzle: Puzzle) -> list[str]:
        ways = dict(zip(puzzle.grid.cells, puzzle.solution or (), strict=False))
        return cell_rows(puzzle.grid, lambda cell: ways[cell] + 1 if ways else ".")


def _way(token: str) -> int | None:
    if token not in ("1", "2", "."):
        raise InputError(f"'{token[:20]}' is in the answer; write 1 for \\, 2 for /, else .")
    return None if token == "." else int(token) - 1


POINTS, SLASHES = PointGrid(), Slashes()
