"""Hitori's numbers: of those that repeat in a line, all but one are shaded."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from operator import itemgetter
from typing import cast

from gridpress.model.clue import Clue, Value
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Cells
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class OneUnshadedAtMost(Condition):
    """The spots are the cells of one row or column that hold `number`."""

    number: int
    kind: str

    def holds(self, values: Sequence[int]) -> bool:
        return values.count(0) <= 1

    def parts(self) -> Iterable[Condition]:
        return (
            OneUnshadedAtMost(two, self.number, self.kind) for two in combinations(self.spots, 2)
        )

    def cited(self) -> Sequence[Clue]:
        return [Clue(self.kind, (cell,), self.number) for cell in cast(Cells, self.spots)]

    def encode(self, encoder: Encoder) -> None:
        shaded = [*map(encoder.on.__getitem__, self.spots)]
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
        cells_with: defaultdict[Value, list[Cell]] = defaultdict(list)
        for clue in puzzle.of_kind(self.numbers.name):
            cells_with[clue.value] += clue.cells
        for number, cells in cells_with.items():
            if isinstance(number, int) and number:  # as in puzz.link, a 0 never clashes
                for line in (itemgetter(0), itemgetter(1)):
                    for _, group in groupby(sorted(cells, key=line), line):
                        if len(twins := [*group]) > 1:
                            yield OneUnshadedAtMost(twins, number, self.numbers.name)
