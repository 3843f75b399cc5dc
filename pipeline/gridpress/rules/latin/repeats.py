"""Hitori's numbers: of those that repeat in a line, all but one are shaded."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from operator import itemgetter
from typing import cast

from gridpress.model.clue import Clue, Value
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Cells
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import OFF, Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.latin.distinct import numbered
from gridpress.rules.shading.repeats import EqualNumbers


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

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        (row, col), (other_row, _) = map(scene.cell, scene.spots[:2])
        line = numbered("row", row + 1) if row == other_row else numbered("column", col + 1)
        if scene.strikes:
            said = say("twins.one", "{line} already has {state:a} {number} at {cells}")
        else:
            said = say("twins.two", "{line} has two {state} {number}s, at {cells}")
        state, cells = word(scene.term(OFF).one), scene.names(scene.having(OFF))
        return scene.so(said(line=line, state=state, number=self.number, cells=cells))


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

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        return EqualNumbers(premises, notebook).openings()
