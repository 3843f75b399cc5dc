"""What SudokuPad checks as a puzzle is solved, and how a link tells it which checks apply.

Unless told, the site takes every row, column and region to hold the digits from 1 to its size,
and adds them up. Where that is untrue, we give cages instead, in which it only looks for repeats.
"""

from collections.abc import Iterator, Sequence
from typing import cast

from gridpress.formats.sudoku_sites.data import Item
from gridpress.formats.sudokupad.details import BOX, FLAGS, diagonals
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.layers.cells import CellLayer, Digits
from gridpress.model.grid import Cells
from gridpress.model.letters import letter_of
from gridpress.model.notices import advised
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles import genre_of
from gridpress.puzzles.registry import rules_of, values_of
from gridpress.rules.latin.units import DistinctInLines, DistinctInRegions

_HIGHEST = 9  # of the site's keys
_UNCHECKED = "SudokuPad cannot check the answer to this puzzle."


def is_latin(puzzle: Puzzle) -> bool:
    """Whether its genre forbids repeats in rows and columns."""
    return puzzle.genre is not None and genre_of(puzzle).has(DistinctInLines)


def groups_of(puzzle: Puzzle) -> list[Cells]:
    """The groups of cells in which no digit repeats, but for those that a setting stands for."""
    rules = rules_of(puzzle) if _has_digits(puzzle) else []
    return list(dict.fromkeys(group for rule in rules for group in _groups(rule, puzzle)))


def checks_of(puzzle: Puzzle, cages: Sequence[Item]) -> tuple[Item, Item]:
    """The `regions` and `cages`, given the cages that are drawn; and entries for the metadata."""
    if not _has_digits(puzzle):
        told = {"norowcol": True, "msgvalid": _UNCHECKED} if puzzle.genre else {}
        return {"cages": cages}, told
    grid, regions = puzzle.grid, outlined(puzzle)
    lines = [*grid.row_cells, *grid.col_cells]
    own = [*regions, *(tuple(sorted(cage["cells"])) for cage in cages if cage.get("unique"))]
    usual = is_latin(puzzle) and _add_up(lines, puzzle)
    seen = [set(cells) for cells in own + lines * usual]
    unseen = [cells for cells in groups_of(puzzle) if not any(s.issuperset(cells) for s in seen)]
    # The site looks for its rows and columns only as far as the regions and cages reach.
    if usual and not _span([*regions, *unseen, *(cage["cells"] for cage in cages)], puzzle):
        usual, unseen = False, [*lines, *unseen]
    cages = [*cages, *({"cells": cells, "unique": True, "hidden": True} for cells in unseen)]
    if not _add_up(regions, puzzle):
        regions, cages = [], cages + [{"cells": cells, "unique": True, **BOX} for cells in regions]
    return {"regions": regions, "cages": cages}, {"norowcol": not usual, **_solution(puzzle)}


def outlined(puzzle: Puzzle) -> list[Cells]:
    """The regions that the site outlines itself. It would want digits in any others too."""
    if puzzle.genre and genre_of(puzzle).has(DistinctInRegions):
        return [clue.cells for clue in puzzle.of_kind(REGIONS.name)]
    return []


def needs_pen(puzzle: Puzzle) -> bool:
    """Whether part of the answer is drawn with lines. The site hides that tool unless asked."""
    layers = genre_of(puzzle).layers if puzzle.genre else ()
    return not all(isinstance(layer, CellLayer) for layer in layers)


def letters_of(puzzle: Puzzle) -> str:
    """Those of its answer. The site hides the tool for them too."""
    return genre_of(puzzle).answer.letters(puzzle) if puzzle.genre else ""


def obstacles(puzzle: Puzzle) -> Iterator[str]:
    if letters := letters_of(puzzle):
        if not letters.isascii():
            yield f"SudokuPad has keys for A to Z only, and not for all of {letters}"
    elif _has_digits(puzzle) and (last := values_of(puzzle)[-1]) > _HIGHEST:
        yield advised(
            f"this grid cannot be filled in on SudokuPad, whose digits stop at {_HIGHEST}, "
            f"as it needs numbers up to {last}",
            "use --to penpa",
        )


def _has_digits(puzzle: Puzzle) -> bool:
    """Whether its answer is digits, with nothing else but the layers that the puzzle adds."""
    if puzzle.genre is None:
        return False
    genre = genre_of(puzzle)
    return len(genre.layers) - len(genre.added_layers) == 1 and isinstance(genre.layers[0], Digits)


def _groups(rule: Rule, puzzle: Puzzle) -> Iterator[Cells]:
    if rule.name.replace("-", "") not in FLAGS:
        for condition in (each for each in rule.conditions(puzzle) if each.distinct):
            cells = cast(Cells, tuple(sorted(condition.spots)))
            # A hidden cage on a diagonal reads as that rule, and a clue there is another one.
            if not (condition.clue and cells in diagonals(puzzle.grid)):
                yield cells


def _add_up(units: Sequence[Cells], puzzle: Puzzle) -> bool:
    values = values_of(puzzle)
    plain = not puzzle.closed and not letters_of(puzzle)
    return plain and all(values == range(1, len(unit) + 1) for unit in units)


def _span(groups: Sequence[Cells], puzzle: Puzzle) -> bool:
    """Whether they reach all four sides of the grid, if there are any."""
    cells = [cell for group in groups for cell in group]
    rows, cols = {row for row, _ in cells}, {col for _, col in cells}
    return not cells or ({0, puzzle.grid.rows - 1} <= rows and {0, puzzle.grid.cols - 1} <= cols)


def _solution(puzzle: Puzzle) -> Item:
    """One character to a cell, and a dot for a cell that stays empty."""
    digits = (puzzle.solution or ())[: len(puzzle.grid.cells)]
    if digits and (letters := letters_of(puzzle)):
        return {"solution": "".join(letter_of(n, letters) for n in digits).lower()}
    if not digits or max(digits) > _HIGHEST:
        return {}
    each = zip(puzzle.grid.cells, digits, strict=True)
    return {"solution": "".join("." if cell in puzzle.closed else str(n) for cell, n in each)}
