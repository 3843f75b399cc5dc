"""A count for the whole board, printed under the grid."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, Text, cell_at


@dataclass(frozen=True)
class Total(ClueKind):
    name: str
    key: str  # also the plural of what is counted

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if clue.cells or clue.origin or clue.number is None or clue.number < 0:
            raise InputError(f"the {self.name} must be one number from 0 up, like {self.key}: 10")
        if any(other.value != clue.value for other in puzzle.of_kind(self.name)):
            raise InputError(f"the {self.name} is given twice; keep one")
        return clue

    def describe(self, clue: Clue) -> Message:
        return say("clue.total", "the {kind} of {value}", kind=word(self.name), value=clue.value)

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        yield (Clue(self.name, (), total) for total in range(len(puzzle.grid.cells) + 1))

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        at = puzzle.grid.cols / 2, puzzle.grid.rows + 0.5
        for clue in clues:
            said = Message("", "{what}: {count}")(what=self.words()[0], count=clue.value)
            yield Text(
                at=at, cells=(cell_at(at),), text=str(said), message=said, size=0.5, clue=clue
            )

    def words(self) -> Sequence[Message]:
        return (Message(f"caption-{self.key}", self.key.capitalize()),)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        caption = rf"{self.key}\s*[:=]?\s*([0-9]{{1,6}})|([0-9]{{1,6}})\s*{self.key}"
        for mark in marks:
            if not isinstance(mark, Text) or cell_at(mark.at) in grid:
                continue
            if match := re.fullmatch(caption, mark.text.strip(), re.IGNORECASE):
                yield Found((Clue(self.name, (), int(match[1] or match[2])),), (mark,))


MINES = Total("mine total", "mines")
