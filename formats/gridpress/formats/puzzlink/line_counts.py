"""Numbers that count their lines: a slot above each column, then one left of each row."""

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.slots import RIM
from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.model.puzzle import Puzzle


class TopAndLeft(LinkBlock):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        grid = puzzle.grid
        slots = RIM.read(body, grid.cols + grid.rows).items()
        return adding(puzzle, (LINE_COUNTS.at(index, number, grid) for index, number in slots))

    def write(self, puzzle: Puzzle) -> str:
        return RIM.write(LINE_COUNTS.by_place(puzzle), puzzle.grid.cols + puzzle.grid.rows)


TOP_AND_LEFT = TopAndLeft()
