"""Signs that compare the sums of two cages. A clue's cells are those on either side of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridpress.kinds.clues.signs import Signs
from gridpress.kinds.clues.variants.base import Symbol, backings, cells_round
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import WHITE, Depth, Mark, Pen, Text, middle

EQUAL = "="
_BOX = Symbol("square", 0.3, Pen(), WHITE, Depth.OVER)


class CageSigns(Signs):
    """In a box, so that they are not taken for signs between two digits."""

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        if clue.value != EQUAL:
            return super().spelt(clue, grid)
        sign = super().spelt(replace(clue, value="<"), grid)
        return replace(sign, cells=tuple(sorted(sign.cells)), value=EQUAL)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            yield (box := _BOX.on(tuple(sorted(clue.cells)), clue))
            if clue.value == EQUAL:
                yield Text(at=box.at, cells=box.cells, text=EQUAL, size=0.3, bold=True, clue=clue)
            else:
                yield replace(self.chevron(clue), width=0.13, height=0.17, fill=None)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for found in (*super().find(marks, grid), *self._equals(marks, grid)):
            at = middle(found.clues[0].cells)
            boxes = (box for box in _BOX.among(marks) if box.at == at and box not in found.marks)
            yield replace(found, marks=(*found.marks, *boxes))

    def _equals(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark in (m for m in marks if isinstance(m, Text) and m.text.strip() == EQUAL):
            if cells := cells_round(mark.at, 2, grid):
                yield Found((Clue(self.name, cells, EQUAL),), (mark, *backings(marks, mark.at)))


CAGE_SUM_SIGNS = CageSigns("greater-than-killer", "cage-signs")
