"""Numbers outside the grid count the marked cells of their rows and columns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.model.clue import Clue
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Impossible, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.units import COLUMNS, ROWS


def line_name(clue: Clue) -> Message:
    row, col = clue.origin[0]
    return COLUMNS.name(number=col + 1) if row < 0 else ROWS.name(number=row + 1)


def totals(puzzle: Puzzle) -> dict[str, int]:
    """What the numbers of the "rows" and of the "columns" add up to, where none is missing."""
    grid, numbers = puzzle.grid, LINE_COUNTS.by_place(puzzle)
    each = [numbers.get(index) for index in range(grid.cols + grid.rows)]
    sides = {"rows": each[grid.cols :], "columns": each[: grid.cols]}
    return {name: sum(filter(None, side)) for name, side in sides.items() if None not in side}


@dataclass(eq=False)
class CountsInLines(Rule):
    sentence: str

    name = "counts-in-lines"
    more = "A row or column without a number may hold any number of them."
    needs = (LINE_COUNTS,)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(len(totals(puzzle)) < 2)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(LINE_COUNTS.name):
            if clue.number is not None:
                cells = puzzle.board.among(clue.cells)
                yield Count(cells, clue.number, clue=clue, unit=line_name(clue))
        if len({*(sums := totals(puzzle)).values()}) > 1:
            reason = "the rows' numbers add up to {rows}, but the columns' to {columns}"
            yield Impossible((), reason.format_map(sums))

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        grid = puzzle.grid
        for index, line in enumerate(grid.col_cells + grid.row_cells):
            yield LINE_COUNTS.at(index, sum(answer.get(cell, 0) for cell in line), grid)
