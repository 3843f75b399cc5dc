"""The numbers on a set of dominoes, laid out as a grid, and the list of that set."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from math import isqrt

from gridpress.kinds.clues.numbers import CellNumbers
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, Role, Text, cell_at

_LISTED = re.compile(r"([0-9]{1,2}) ?[-:|\N{EN DASH}] ?([0-9]{1,2})")


def set_size(cells: int) -> int | None:
    """How many different numbers the set has that covers so many cells, if one does."""
    size = isqrt(cells)
    return size if size and size * (size + 1) == cells else None


def numbers_of(clues: Sequence[Clue]) -> range:
    """Those of the set, which starts at 1 if the grid shows no 0."""
    first = int(all(clue.value for clue in clues))
    return range(first, first + isqrt(len(clues)))


def dominoes_of(clues: Sequence[Clue]) -> list[tuple[int, int]]:
    return list(combinations_with_replacement(numbers_of(clues), 2))


class Pips(CellNumbers):
    def checklist(self, clues: Sequence[Clue], puzzle: Puzzle, compact: bool) -> Iterable[Mark]:
        """In lines of an odd length, which a set fills exactly."""
        grid, numbers = puzzle.grid, numbers_of(clues)
        across = min(len(numbers) | 1, grid.cols)
        left = (grid.cols - across) / 2 if compact else 0
        for index, (low, high) in enumerate(dominoes_of(clues)):
            row, col = divmod(index, across)
            at = left + col + 0.5, grid.rows + (row + 1) / 2
            yield Text(
                role=Role.CORNER_TEXT,
                at=at,
                cells=(cell_at(at),),
                text=f"{low}-{high}",
                size=0.36 if numbers[-1] < 10 else 0.33,
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """A list of anything but the whole set makes another puzzle, so it is left unexplained."""
        found = list(super().find(marks, grid))
        yield from found
        outside = (m for m in marks if isinstance(m, Text) and cell_at(m.at) not in grid)
        listed = {m: match for m in outside if (match := _LISTED.fullmatch(m.text.strip()))}
        pairs = sorted(tuple(sorted(map(int, match.groups()))) for match in listed.values())
        if pairs and pairs == dominoes_of([each.clues[0] for each in found]):
            yield Found((), tuple(listed))


PIPS = Pips("number", open=False)
