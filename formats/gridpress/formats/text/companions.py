"""The unlabelled grids that follow a puzzle and belong to it: its map, then its solution."""

from dataclasses import replace
from itertools import groupby, pairwise

from gridpress.formats.text.cells import is_map, map_fault
from gridpress.formats.text.grids import TextGrid, is_size, take_grid
from gridpress.formats.text.lines import BLANKS, LineSort, TextLine
from gridpress.formats.text.splitting import Passage
from gridpress.formats.tokens import cell_kinds, map_kind
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre


def take_companions(rows: list[TextLine], board: TextGrid, genre: Genre) -> list[TextGrid]:
    """Removes them from `rows`. A faulty map is an error of the puzzle, which it would change."""
    found: list[TextGrid] = []
    while rows and len(found) < 2:
        rest = rows[:250]
        before, start = len(rest), rest[0].number
        wanted = not found and cell_kinds(genre) and map_kind(genre)
        meant = wanted and _resembles_map(rest, board)
        try:
            other = take_grid(rest, board.grid, square=False)
            if meant and other.grid != board.grid:
                raise InputError(f"it has {other.grid} cells, and the puzzle {board.grid}")
            if meant and (fault := map_fault(other.grid, other.cells)):
                raise InputError(fault)
        except InputError as error:
            if not meant:
                break
            del rows[: before - len(rest)]
            raise InputError(
                f"the grid on line {start} looks like this puzzle's map of regions, but "
                f"{error.cause}; mend it, or put 'regions:' or a title above it"
            ) from None
        as_map = wanted and is_map(other.grid, other.cells)
        if not meant and (other.sized or not (as_map or _is_answer(other, board, genre))):
            break
        found.append(replace(other, sized=False))
        del rows[: before - len(rest)]
    return found


def with_last_as_solution(passage: Passage, gaps: bool) -> Passage | None:
    """The passage as if `solution:` stood above the rows that follow its one empty line.

    With `gaps`, the puzzle may have empty lines of its own, and the last one counts.
    """
    parts = [list(rows) for full, rows in groupby(passage.rows, lambda r: bool(r.text)) if full]
    if not parts or (parts[2:] and not gaps):
        return None
    if not parts[1:] and is_size(parts[0], None):
        return None  # the one grid, with its size, is the puzzle's own
    label = TextLine(parts[-1][0].number, LineSort.FIELD, "", "solution")
    rows = [row for row in passage.rows if parts[1:] and row.number <= parts[-2][-1].number]
    return replace(passage, rows=rows, labelled={**passage.labelled, label: parts[-1]})


def _resembles_map(rows: list[TextLine], board: TextGrid) -> bool:
    """Whether the next rows are nearly full, with equal tokens side by side as clues seldom are."""
    lines = [line.cells for line in rows if line.sort is LineSort.ROW][: board.grid.rows]
    cells = [cell for line in lines for cell in line]
    pairs = [pair for line in lines for pair in pairwise(line)]
    pairs += [pair for two in pairwise(lines) for pair in zip(*two, strict=False)]
    alike = sum(a == b and a not in BLANKS and a not in ("0", "00", "#") for a, b in pairs)
    blank = sum(cell in ("", ".", "-", "_") for cell in cells)
    return 3 * alike >= len(cells) > 5 * blank


def _is_answer(other: TextGrid, board: TextGrid, genre: Genre) -> bool:
    if GIVENS in genre.clues:
        full = all(cell.isdigit() for cell in other.cells)
        unfinished = not all(cell.isdigit() and int(cell) for cell in board.cells)
        rows = [line.cells for line in other.lines]
        return (
            full
            and unfinished
            and all(len(row) == len(set(row)) for row in rows)
            and ("0" not in other.cells or "." in board.cells)
        )
    marks = {"#"} if cell_kinds(genre) else {"#", "*"}  # where it could be a blank, * is no mark
    return bool(marks & set(other.cells)) and set(other.cells) <= BLANKS | {"#"}
