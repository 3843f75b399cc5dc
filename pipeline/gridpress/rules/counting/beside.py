"""Numbers that count the marked cells on their four sides."""

from collections.abc import Iterable
from dataclasses import dataclass

from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count


@dataclass(eq=False)
class CountsBeside(Rule):
    numbers: ClueKind
    sentence: str

    name = "counts-beside"

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        among, neighbours = puzzle.board.among, puzzle.grid.neighbours
        return [
            Count(among(neighbours[clue.cells[0]]), clue.number, clue=clue)
            for clue in puzzle.of_kind(self.numbers.name)
            if clue.number is not None
        ]
