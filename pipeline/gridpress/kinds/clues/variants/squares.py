"""Magic squares: shaded and outlined, with an M in the corner."""

from collections.abc import Iterable, Iterator, Sequence
from math import isqrt

from gridpress.kinds.clues.lines import ROW
from gridpress.kinds.clues.variants.areas import fills_within, outlines_in, patches_in, sole_fills
from gridpress.kinds.clues.variants.base import Nook, VariantKind
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import LIGHT, Fill, Mark, Outline, Pen

_CORNER, _LETTER = Nook(-1, -1, 0.28), "M"
SMALLEST = 3


def square_at(corner: Cell, side: int) -> Cells:
    return tuple((corner[0] + row, corner[1] + col) for row in range(side) for col in range(side))


def _is_square(cells: Cells) -> bool:
    side = isqrt(len(cells))
    return side >= SMALLEST and cells == square_at(cells[0], side)


class MagicSquares(VariantKind):
    sample = Clue("magic-square", ROW[:1])

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        clue = super().spelt(clue, grid)
        if not _is_square(clue.cells):
            raise self.fault(clue, "must list all the cells of a square, 3 by 3 or larger")
        return clue

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            yield Fill(cells=clue.cells, clue=clue)
            yield Outline(cells=clue.cells, pen=Pen(), clue=clue)
            yield _CORNER.text(clue.cells[0], _LETTER, clue, LIGHT)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Without our letter, any square will do that is shaded, or is a cage with no number."""
        texts = _CORNER.texts(marks, grid)
        outlines = {tuple(sorted(set(each.cells))): each for each in outlines_in(marks, grid)}
        squares = [cells for cells in outlines if _is_square(cells)]
        ours = [cells for cells in squares if cells[0] in texts and texts[cells[0]].text == _LETTER]
        for cells in ours:
            own = outlines[cells], texts[cells[0]], *fills_within(marks, cells)
            yield Found((Clue(self.name, cells),), own)
        if ours:
            return
        drawn = {cells: (outlines[cells],) for cells in squares if cells[0] not in texts}
        patches = (cells for areas in patches_in(marks, grid) for cells in areas)
        for cells in dict.fromkeys((*drawn, *filter(_is_square, patches))):
            if shown := (*drawn.get(cells, ()), *sole_fills(marks, cells)):
                yield Found((Clue(self.name, cells),), shown)


MAGIC_SQUARES = MagicSquares("magic-square", "magic-squares", "magic-square")
