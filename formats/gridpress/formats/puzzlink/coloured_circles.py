"""White and black circles. A slot holds twice the number, if there is one, plus 1 for black."""

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.slots import NUM
from gridpress.kinds.clues.coloured_circles import COLOURED_CIRCLES, ColouredCircle, circle_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle


class CircleSlots(LinkBlock):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells, clues = puzzle.grid.cells, []
        for at, slot in NUM.read(body, len(cells)).items():
            if slot is None:
                raise InputError(f"the circle at {cell_name(cells[at])} has no colour in the link")
            circle = ColouredCircle(bool(slot % 2), slot // 2 or None)
            clues.append(Clue(COLOURED_CIRCLES.name, (cells[at],), circle))
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        slots = {}
        for clue in puzzle.of_kind(COLOURED_CIRCLES.name):
            (row, col), circle = clue.cells[0], circle_of(clue)
            slots[row * puzzle.grid.cols + col] = 2 * (circle.number or 0) + circle.black
        return NUM.write(slots, len(puzzle.grid.cells))


CIRCLES = CircleSlots()
