"""A puzzle's solution code: read from its solution, or given by its setter."""

import re
from collections.abc import Iterable, Iterator

from gridpress.book.contents import Item
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of


def code_in(puzzle: Puzzle, solution: Solution) -> str:
    return ", ".join(genre_of(puzzle).answer.code(puzzle, solution, code) for code in puzzle.codes)


def code_of(item: Item) -> str:
    """Empty if it has none."""
    return item.own_code if item.code_reading else _read(item) or item.own_code


def miscoded(items: Iterable[Item]) -> Iterator[InputError]:
    """Of two codes for one puzzle, markers could use the wrong one."""
    for item in items:
        ours = "" if item.code_reading else _read(item)
        if ours and item.own_code and _bare(ours) != _bare(item.own_code):
            which = "stored" if item.trusted else "proved"
            yield InputError(
                f"its code is given as '{item.own_code[:60]}', but its {which} solution reads "
                f"'{ours}'; if the code is read in another way, say how under 'code-reading:'",
                item.source,
            )


def _read(item: Item) -> str:
    puzzle = item.puzzle
    solution = puzzle.solution if item.trusted else item.solution
    return "" if solution is None else code_in(puzzle, solution)


def _bare(code: str) -> str:
    return re.sub(r"[\s,;]", "", code).casefold()
