"""Reading text: each puzzle or its error, and no line left out without a word."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gridpress.clues.numbers import GIVENS
from gridpress.formats.base import Hints
from gridpress.formats.text.boards import Board, parse_size, take_board
from gridpress.formats.text.cells import cell_kind_of, is_map, map_kind_of
from gridpress.formats.text.drafts import Draft, are_one_liners, drafts_of, one_line
from gridpress.formats.text.lines import BLANKS, Line, Sort, lines_of
from gridpress.formats.text.meaning import one_line_puzzle, puzzle_of
from gridpress.genres import find_genre, genre_named_in
from gridpress.genres.sudoku import SUDOKU
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle

Results = Iterator[tuple[int, Puzzle | InputError]]


def detect(text: str) -> bool:
    lines = lines_of(text[:20000])
    rows = [line for line in lines if line.sort is Sort.ROW]
    if any(re.match(r"#\s*genre:", line) for line in text[:200].splitlines()) and rows:
        return True
    words = sum(line.sort is Sort.WORDS for line in lines)
    grid_like = len(rows) > 1 or any(len(one_line(line)[0]) >= 16 for line in rows)
    return grid_like and words <= len(rows) + 3


def read(text: str, hints: Hints) -> Results:
    for draft in drafts_of(lines_of(text)):
        first = min((line.number for line in (*draft.fields, *draft.above, *draft.rows)), default=1)
        try:
            yield from _puzzles(draft, hints, first)
        except InputError as error:
            yield first, error


def _puzzles(draft: Draft, hints: Hints, first: int) -> Results:
    if not draft.rows:
        raise InputError("there is no grid here; write one row to a line, with . for an empty cell")
    genre = _named_genre(draft, hints)
    square = genre is not None and GIVENS in genre.clues
    if (square or not genre) and are_one_liners(draft.rows):
        yield from _one_liners(draft, genre or SUDOKU, hints)
        return
    size = _stated_size(draft)
    rows = list(draft.rows)
    while rows:
        before = len(rows)
        try:
            board = take_board(rows, size, square or (not genre and _is_banded(rows)))
            if size and board.grid != size:
                raise InputError(f"the size is given as both {size} and {board.grid}; keep one")
            meant = genre or _guessed(board)
            extras = _companions(rows, board, meant)
            puzzle = puzzle_of(_share(draft, not rows), meant, hints, board, extras)
            if not genre:
                guess = f"no genre is named, so this was read as {meant.title}; see --genre"
                puzzle = replace(puzzle, remarks=(*puzzle.remarks, guess))
            yield first, puzzle
        except InputError as error:
            if len(rows) == before:
                raise
            yield first, error
        while rows and rows[0].sort is Sort.GAP:
            del rows[0]
        first = rows[0].number if rows else first


def _share(draft: Draft, last: bool) -> Draft:
    """What stands above a run of grids holds for all of them, and what is below for the last."""
    if last:
        return draft
    top = draft.rows[0].number
    fields = [line for line in draft.fields if line.number < top]
    labelled = {line: block for line, block in draft.labelled.items() if line.number < top}
    return Draft(fields, draft.above, [], labelled)


def _one_liners(draft: Draft, genre: Genre, hints: Hints) -> Results:
    lines = [line for line in draft.rows if line.sort is Sort.ROW]
    shares = {last: _share(draft, last) for last in (False, True)}
    for line in lines:
        try:
            yield line.number, one_line_puzzle(shares[line is lines[-1]], genre, hints, line)
        except InputError as error:
            yield line.number, error


def _named_genre(draft: Draft, hints: Hints) -> Genre | None:
    named = {find_genre(name) for name in (hints.genre, *draft.values("genre")) if name}
    if len(named) > 1:
        names = " and ".join(sorted(genre.name for genre in named))
        raise InputError(f"two genres are named, {names}; keep one")
    titles = [*draft.values("title"), *(line.text for line in draft.above)]
    return named.pop() if named else genre_named_in(" ".join(titles)[:500])


def _stated_size(draft: Draft) -> Grid | None:
    sizes = set(map(parse_size, draft.values("size")))
    if len(sizes) > 1 or any(total is not None for _, total in sizes):
        raise InputError("give one size, as rows and columns, like 5x7")
    return sizes.pop()[0] if sizes else None


def _is_banded(rows: list[Line]) -> bool:
    return len(rows[0].cells) in (4, 6, 8, 9, 12, 16, 25) and len(rows) >= len(rows[0].cells)


def _guessed(board: Board) -> Genre:
    """Sudoku is the one genre that a bare grid gives away: a square in which no digit repeats."""
    side, cells = board.grid.cols, board.cells
    blanks = BLANKS if BLANKS.intersection(cells) else {"0", "00"}
    lines = [cells[i * side : (i + 1) * side] for i in range(side)]
    lines += [cells[i::side] for i in range(side)]
    filled = [[cell for cell in line if cell not in blanks] for line in lines]
    distinct = all(len(line) == len(set(line)) and "?" not in line for line in filled)
    if board.grid.rows == side and distinct and all(k.usual(board.grid) for k in SUDOKU.clues[1:]):
        return SUDOKU
    raise InputError(
        "this grid names no genre and is no sound sudoku; use --genre, or put the genre's name "
        "on a line above it"
    )


def _companions(rows: list[Line], board: Board, genre: Genre) -> list[Board]:
    """Takes the grids that follow a puzzle and belong to it: its map, then its solution."""
    found: list[Board] = []
    wants_map = cell_kind_of(genre) and map_kind_of(genre)
    while rows and len(found) < 2:
        rest = rows[:250]
        before = len(rest)
        try:
            other = take_board(rest, board.grid, square=False)
        except InputError:
            break
        as_map = wants_map and not found and is_map(other.grid, other.cells)
        if other.sized or not (as_map or _is_answer(other, board, genre)):
            break
        found.append(other)
        del rows[: before - len(rest)]
    return found


def _is_answer(other: Board, board: Board, genre: Genre) -> bool:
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
    return "#" in other.cells and set(other.cells) <= BLANKS | {"#"}
