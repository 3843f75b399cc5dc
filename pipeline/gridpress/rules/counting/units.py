"""Units (rows, columns, regions), and the rule that puts so many marked cells in each."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gridpress.kinds.clues.rooms import rooms_of
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, cell_name
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Impossible, Rule
from gridpress.rules.counting.counts import Count


@dataclass(frozen=True)
class Units:
    """One way to share out the cells: each lies in just one of its units."""

    word: str  # "row"; its plural adds an s
    name: Message  # of one unit, by its {number} or its first {cell}
    several: Message  # likewise, by their {numbers} or {cells}
    cells: Callable[[Puzzle], Sequence[Cells]]

    def of(self, puzzle: Puzzle) -> Iterable[tuple[Message, Cells]]:
        for number, cells in enumerate(self.cells(puzzle), 1):
            yield self.name(number=number, cell=cell_name(cells[0])), cells


ROWS = Units(
    "row",
    Message("unit.row", "row {number}"),
    Message("unit.rows", "rows {numbers}"),
    lambda puzzle: puzzle.grid.row_cells,
)
COLUMNS = Units(
    "column",
    Message("unit.column", "column {number}"),
    Message("unit.columns", "columns {numbers}"),
    lambda puzzle: puzzle.grid.col_cells,
)
EACH_REGION = Units(
    "region",
    Message("unit.region", "the region at {cell}"),
    Message("unit.regions", "the regions at {cells}"),
    rooms_of,
)
EACH_ROOM = Units(
    "room",
    Message("unit.room", "the room at {cell}"),
    Message("unit.rooms", "the rooms at {cells}"),
    rooms_of,
)


@dataclass(slots=True, eq=False)
class UnitCount(Count):
    """The spots are one whole unit."""

    units: Units


@dataclass(eq=False)
class SoManyInEach(Rule):
    units: tuple[Units, ...]
    number: int | ClueKind  # fixed, or the kind of the whole-puzzle clue that gives it
    sentence: str  # may hold {number}

    name = "so-many-in-each"

    def wanted(self, puzzle: Puzzle) -> int:
        if isinstance(self.number, int):
            return self.number
        for clue in puzzle.of_kind(self.number.name):
            if clue.number is not None:
                return clue.number
        raise InputError(
            f"the {self.number.name} is missing, and the grid's size does not imply it; "
            f"give it like {self.number.key}: 2, or in a drawing write that above the grid"
        )

    def check(self, puzzle: Puzzle) -> None:
        self.wanted(puzzle)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(number=self.wanted(puzzle))]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        number = self.wanted(puzzle)
        each = [(units, [*units.of(puzzle)]) for units in self.units]
        for units, named in each:
            yield from (UnitCount(cells, number, units, unit=name) for name, cells in named)
        for (one, ours), (other, theirs) in pairwise(each):
            if number and len(ours) != len(theirs):
                reason = f"{one.word}s: {len(ours)}, {other.word}s: {len(theirs)}"
                yield Impossible((), f"the totals cannot agree ({reason})")
