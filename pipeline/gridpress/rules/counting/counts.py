"""Rules whose numbers count shaded cells: around a clue, in a room, or on the whole board."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class Count(Condition):
    """So many of the spots are shaded, or on the loop."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) == self.number

    def encode(self, encoder: Encoder) -> None:
        encoder.count([*map(encoder.on.__getitem__, self.spots)], self.number, self.number)


@dataclass(slots=True, eq=False)
class Unshaded(Condition):
    """The spots are the cells of these clues."""

    clues: Sequence[Clue]

    def holds(self, values: Sequence[int]) -> bool:
        return not any(values)

    def encode(self, encoder: Encoder) -> None:
        for spot in self.spots:
            encoder.clause([-encoder.on[spot]])

    def parts(self) -> Iterable[Condition]:
        return (Unshaded(clue.cells, (clue,), clue=clue) for clue in self.clues)


@dataclass(eq=False)
class CluesUnshaded(Rule):
    numbers: ClueKind
    sentence: str = "A cell with a number is never shaded."

    name = "clues-unshaded"

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        clues = puzzle.of_kind(self.numbers.name)
        yield Unshaded([clue.cells[0] for clue in clues], clues)


@dataclass(eq=False)
class CountsAround(Rule):
    numbers: ClueKind
    sentence: str

    name = "counts-around"

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        touching = puzzle.grid.touching
        return [
            Count(touching[clue.cells[0]], clue.value, clue=clue)
            for clue in puzzle.of_kind(self.numbers.name)
            if isinstance(clue.value, int)
        ]


@dataclass(eq=False)
class CountsAll(Rule):
    total: ClueKind
    sentence: str

    name = "total"

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(total=clue.value) for clue in puzzle.of_kind(self.total.name)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.total.name):
            if clue.number is not None:
                yield Count(puzzle.grid.cells, clue.number, clue=clue)
