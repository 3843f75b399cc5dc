"""Smullyanic Dynasty's numbers: true in a knight, false in a knave."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.model.encoder import Encoder
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class LiesWhenShaded(Condition):
    """The spots are a domain, with the clue's own cell first."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return (sum(values) == self.number) != bool(values[0])

    def encode(self, encoder: Encoder) -> None:
        knave, *around = [encoder.on[spot] for spot in self.spots]
        encoder.count(around, self.number, self.number, when=-knave)
        encoder.count_not(around, self.number - 1, when=knave)


@dataclass(eq=False)
class CountsLieWhenShaded(Rule):
    numbers: ClueKind

    name = "counts-lie-when-shaded"
    sentence = (
        "A cell’s domain is the cell itself and the cells that touch it, corners included. "
        "A knight’s number is the count of knaves in its domain. A knave’s number is anything "
        "but that count, in which the knave counts too."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.numbers.name):
            if clue.number is not None:
                domain = clue.cells + puzzle.grid.touching[clue.cells[0]]
                yield LiesWhenShaded(domain, clue.number, clue=clue)
