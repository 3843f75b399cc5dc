"""Shading on a grid whose clues stand on the points, and so cover the cells' corners."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gridpress.kinds.layers.cells import Shading
from gridpress.model.message import Message, word
from gridpress.model.progress import DOTS, Progress, small_text
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, WHITE, Mark, centre

_MIDDLES = Message(
    "walk-middles", "The small number in a cell’s middle is the step that decides it."
)


@dataclass(frozen=True)
class ShadingAmongPoints(Shading):
    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        yield from self.draw(puzzle, progress.values(puzzle.grid.cells))
        for cell in filter(progress.known.__contains__, puzzle.grid.cells):
            (x, y), shaded = centre(cell), progress.known[cell]
            numbered = progress.fine and cell in progress.new
            if numbered:
                number = small_text((x, y), str(progress.new[cell]), bold=True)
                yield replace(number, colour=WHITE if shaded else BLACK)
            if not shaded:
                yield replace(progress.dot(cell), at=(x, y + 0.27 * numbered))

    def legend(self, progress: Progress) -> Iterable[Message]:
        return *[_MIDDLES] * progress.fine, DOTS(off=word(self.terms.off.one))
