"""Hitori's numbers: of those that repeat in a line, all but one are shaded."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class OneUnshadedAtMost(Condition):
    """The spots are the cells of one row or column that hold `number`."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return values.count(0) <= 1

    def encode(self, encoder: Encoder) -> None:
        shaded = [encoder.on[spot] for spot in self.spots]
        if len(shaded) == 2:
            encoder.clause(shaded)
        else:
            encoder.count(shaded, len(shaded) - 1, len(shaded))


@dataclass(eq=False)
class UnshadedDistinctInLines(Rule):
    numbers: ClueKind

    name = "unshaded-distinct"
    sentence = "No number appears unshaded twice in a row or column."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        # As in puzz.link, a 0 is no number here, and never clashes.
        clues = puzzle.of_kind(self.numbers.name)
        numbered = [(c.cells[0], c.value) for c in clues if isinstance(c.value, int) and c.value]
        for axis in (0, 1):
            twins: dict[tuple[int, int], list[Cell]] = {}
            for cell, number in numbered:
                twins.setdefault((cell[axis], number), []).append(cell)
            for (_, number), cells in twins.items():
                if len(cells) > 1:
                    yield OneUnshadedAtMost(cells, number)
