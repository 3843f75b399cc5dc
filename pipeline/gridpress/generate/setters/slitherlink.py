"""Slitherlink: a loop with many turns, and a number in every cell."""

from collections.abc import Iterable

from gridpress.generate.setters.loops import STRAIGHT, LoopSetter, RandomLoop
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.loops import ON_SIDES
from gridpress.model.clue import Clue


class SideCounts(LoopSetter):
    kinds = (NUMBERS,)
    loop = ON_SIDES
    usual_symmetry = "half-turn"
    heats = (0.5, 0.7, 1.3, 1.3, 1.3)
    sight = 0

    def worth(self, drawn: RandomLoop, point: int) -> float:
        ways = drawn.ways[point]
        return 0 if not ways else 0.7 if ways in STRAIGHT else 1

    def clues(self, drawn: RandomLoop) -> Iterable[Clue]:
        for cell in self.spec.grid.cells:
            yield Clue(NUMBERS.name, (cell,), drawn.sides(drawn.at(cell)).bit_count())

    def accepts(self, draft: Draft) -> bool:
        """A board crammed with numbers looks machine-made."""
        cells = len(self.spec.grid.cells)
        return self.spec.every_clue or len(draft.puzzle.clues) <= max(12, 0.75 * cells)


SETTERS = (SideCounts,)
