"""Numbers on the grid's points: one slot for each point, in reading order."""

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.slots import FOUR
from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.model.puzzle import Puzzle


class PointSlots(LinkBlock):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        points = puzzle.grid.corners.cells
        slots = FOUR.read(body, len(points)).items()
        return adding(puzzle, (POINT_NUMBERS.at(points[at], n, puzzle.grid) for at, n in slots))

    def write(self, puzzle: Puzzle) -> str:
        points, values = puzzle.grid.corners, POINT_NUMBERS.values(puzzle).items()
        return FOUR.write({r * points.cols + c: n for (r, c), n in values}, len(points.cells))


POINTS = PointSlots()
