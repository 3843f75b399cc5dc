"""Reading text: each puzzle or its error, and no line left out without a word."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile, islice, pairwise

from gridpress.formats.base import SUDOKU, Hints
from gridpress.formats.layouts import layout_keys, layout_of
from gridpress.formats.text.answers import Result, Results, take_solution, with_full_grids_joined
from gridpress.formats.text.companions import take_companions, with_last_as_solution
from gridpress.formats.text.genres import (
    is_solution_heading,
    lines_for,
    stated_in,
    titled_in,
    without_foreign_labels,
)
from gridpress.formats.text.grids import SIZE, TextGrid, is_size, parse_size, take_grid
from gridpress.formats.text.headings import join_size, lone_number
from gridpress.formats.text.laid_out import laid_out
from gridpress.formats.text.line_counts import take_counted
from gridpress.formats.text.lines import BLANKS, LABEL, SUDOKU_KEYS, LineSort, TextLine, lines_of
from gridpress.formats.text.margins import take_framed
from gridpress.formats.text.meaning import one_line_puzzle, puzzle_of, takes_total
from gridpress.formats.text.splitting import Passage, are_one_liners, one_line, passages_of
from gridpress.formats.tokens import sides_of
from gridpress.kinds.clues.letters import OUTSIDE_LETTERS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import MAX_SIDE, SIDES, Grid
from gridpress.model.notices import Notice, advised, chained
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES, find_genre, genre_named_in, violations
from gridpress.puzzles.registry import genres_named_in
from gridpress.rules.latin.units import DistinctInLines

_LISTS = re.compile(r"^[# \t]*(?:columns|cols)[ \t]*:[ \t]*[0-9\[]", re.I | re.MULTILINE)
_WIDE_ROW = re.compile(r"^[0-9.?_,; \t-]{1500,100001}", re.MULTILINE)
# Sudoku programs count their singles, and that word is also a genre's name.
_TECHNIQUE = re.compile(r"\b(?:number\s+of|hidden|naked)\s+singles\b", re.IGNORECASE)
_NO_GENRE = chained(
    "this grid names no genre and is no sound sudoku;",
    Notice("use --genre, or", plain=""),
    "put the genre's name on a line above it",
    between=" ",
)


def detect(text: str) -> bool:
    lines = lines_of(text[:20000])
    rows = [line for line in lines if line.sort is LineSort.ROW]
    if any(re.match(r"#\s*genre:", line) for line in text[:200].splitlines()) and rows:
        return True
    if sum(line.key in SIDES for line in lines) > 1 or _LISTS.search(text[:20000]):
        return True
    words = sum(line.sort is LineSort.WORDS for line in lines)
    grid_like = len(rows) > 1 or any(len(one_line(line)[0]) >= 16 for line in rows)
    if (grid_like and words <= len(rows) + 3) or any(len(row.text) > 9999 for row in rows):
        return True
    labels = {label[1].lower() for line in lines if (label := LABEL.fullmatch(line.text.strip()))}
    if labels and any(len(labels & {*layout_keys(genre)}) > 1 for genre in titled_in(lines)):
        return True
    return _has_lettered_grid(lines)


def read(text: str, hints: Hints) -> Results:
    if wide := _far_too_wide(text):
        yield wide, InputError(f"this grid is over the limit of {MAX_SIDE}x{MAX_SIDE} cells")
        return
    plain = lines_of(text)
    if not any(map(is_solution_heading, plain)):
        yield from with_full_grids_joined(_read(text, plain, hints, headed=False), text)
        return
    # The word may be a mere title or note, as it always was in the first release.
    results = list(_read(text, plain, hints, headed=True))
    if not _all_read(results) and _all_read(other := list(_read(text, plain, hints, headed=False))):
        results = other
    yield from with_full_grids_joined(results, text)


def _read(text: str, plain: list[TextLine], hints: Hints, headed: bool) -> Results:
    stated = stated_in(plain, hints.genre)
    named = stated if hints.genre else stated | titled_in(plain)
    first = {genre for genre in named if genre.since == 1}
    if named != first and stated <= first:
        results = list(_passages(lines_for(text, plain, first, headed), hints, later=False))
        if _all_read(results):
            yield from results
            return
    yield from _passages(lines_for(text, plain, named, headed), hints, later=named != first)


def _has_lettered_grid(lines: list[TextLine]) -> bool:
    """Whether words and the line beside them are about as many short cells, often repeated."""
    for pair in pairwise(line for line in lines if line.sort in (LineSort.ROW, LineSort.WORDS)):
        if LineSort.WORDS in (pair[0].sort, pair[1].sort):
            narrow, wide = sorted((line.cells for line in pair), key=len)
            tokens = {*narrow, *wide}
            even = 2 < len(narrow) >= len(wide) - 1 and len(tokens) <= len(narrow)
            if even and max(map(len, tokens)) <= 5 and tokens.isdisjoint("/="):
                return True
    return False


def _all_read(results: Iterable[Result]) -> bool:
    return all(isinstance(found, Puzzle) for _, found in results)


def _any_read(results: Iterable[Result]) -> bool:
    return any(isinstance(found, Puzzle) for _, found in results)


def _passages(lines: list[TextLine], hints: Hints, later: bool) -> Results:
    """Labelled lines may part a puzzle from its solution, which then opens the next passage."""
    last: Result | None = None
    for passage in passages_of(lines):
        if last and isinstance(last[1], Puzzle) and passage == Passage(rows=passage.rows):
            last = last[0], take_solution(passage.rows, last[1])
            if not passage.rows:
                continue
        for result in _titled(passage, hints, later):
            if last:
                yield last
            last = result
    if last:
        yield last


def _titled(passage: Passage, hints: Hints, later: bool) -> Iterable[Result]:
    """With `later`, a title may name a later genre, if its puzzle reads in no other way."""
    results = _passage(passage, hints, None)
    titled = genres_named_in(_titles(passage)) if later and not passage.values("genre") else []
    newer = [genre for genre in titled if genre.since > 1]
    if len(newer) != 1 or hints.genre:
        return results
    if _any_read(before := list(results)) and _all_read(before):
        return before
    after = list(_passage(passage, hints, newer[0]))
    if _any_read(before) and not (len(after) == 1 and _all_read(after)):
        return before  # but the answer of a later genre's puzzle may read as a sudoku by itself
    return before if titled[1:] and not _any_read(after) else after


def _passage(passage: Passage, hints: Hints, genre: Genre | None) -> Results:
    lines = *passage.fields, *passage.above, *passage.rows
    first = min((line.number for line in lines), default=1)
    try:
        genre = genre or _named_genre(passage, hints)
        passage = without_foreign_labels(passage, genre)
        if genre and genre.since > 1 and (solved := _solved(passage, genre, hints)):
            yield first, solved
        elif not (genre and layout_of(genre)) and (count := _count(passage.rows)):
            yield from _counted(passage, genre, hints, count)
        else:
            yield from _puzzles(passage, genre, hints, first)
    except InputError as error:
        yield first, error


def _count(rows: list[TextLine]) -> int | None:
    """The number of puzzles, on a line of its own that is neither a size nor a row."""
    count = lone_number(rows[0]) if rows else None
    lines = [line for line in rows[1:300] if line.sort is LineSort.ROW] if count else []
    if not (count and lines):
        return None
    if are_one_liners(lines):
        return count
    width = len(lines[0].cells)
    if lone_number(lines[0]) and width < 3:
        return None
    if is_size(lines, None) and (width != len(rows[0].cells) or lines[0].tokens[1:]):
        return count
    framed = width == count + 2 and len(lines) != count * width
    several = not framed and (count == 1 or len(lines) >= 2 * width)
    return count if several and width not in (count, len(rows[0].cells)) else None


def _counted(passage: Passage, genre: Genre | None, hints: Hints, count: int) -> Results:
    head, *rows = passage.rows
    rows = list(dropwhile(lambda line: line.sort is LineSort.GAP, rows))
    found = _puzzles(replace(passage, rows=rows), genre, hints, rows[0].number)
    results = list(with_full_grids_joined(found))
    remark = f"line {head.number} was read as the number of puzzles"
    if count != len(results):
        remark = f"line {head.number} holds only the number {count}, and was passed over"
    if len(results) != count > 1:
        remark += f"; if it counts the puzzles, check them, as there are {len(results)}"
    for line, puzzle in results:
        if remark and isinstance(puzzle, Puzzle):
            puzzle, remark = replace(puzzle, remarks=(*puzzle.remarks, remark)), ""
        yield line, puzzle


def _solved(passage: Passage, genre: Genre, hints: Hints) -> Puzzle | None:
    """An unlabelled answer may look like another puzzle. It is an answer if it solves the first."""
    if labelled := with_last_as_solution(passage, gaps=bool(layout_of(genre))):
        with suppress(InputError):
            (_, found), *others = _puzzles(labelled, genre, hints, 1)
            if others or not isinstance(found, Puzzle) or not found.solution:
                return None
            if not violations(found, found.solution):
                line = [*labelled.labelled][-1].number
                remark = f"the grid on line {line} was read as the solution"
                return replace(found, remarks=(*found.remarks, remark))
    return None


def _far_too_wide(text: str) -> int | None:
    """The line on which a huge grid starts, found without splitting it into millions of cells."""
    rows = list(islice(_WIDE_ROW.finditer(text), MAX_SIDE + 1))
    huge = len(rows) > MAX_SIDE or any(row.end() - row.start() > 100_000 for row in rows)
    return text.count("\n", 0, rows[0].start()) + 1 if huge else None


def _puzzles(passage: Passage, genre: Genre | None, hints: Hints, first: int) -> Results:
    if genre and (layout := layout_of(genre)):
        results = laid_out(passage, genre, layout, hints, _stated_size(passage))
        yield from ((line or first, found) for line, found in results)
        return
    counted = sides_of(genre) if genre else {}
    labels = {*SIDES, *counted}
    sides = [line for line in (*passage.fields, *passage.labelled) if line.key in labels]
    if genre and sides and (bare := _left_out(passage, sides)):
        yield first, puzzle_of(passage, genre, hints, bare, [])
        return
    if not passage.rows:
        if not genre and _has_lettered_grid(passage.above):
            raise InputError(_NO_GENRE)
        raise InputError("there is no grid here; write one row to a line, with . for an empty cell")
    square = genre is not None and genre.has(DistinctInLines)
    lettered = genre is not None and genre.has(OUTSIDE_LETTERS)
    framed = (lettered or (square and genre is not None and OUTSIDE in genre.clues)) and not sides
    if (square or not genre) and are_one_liners(passage.rows):
        yield from _one_liners(passage, genre or GENRES[SUDOKU], hints)
        return
    size = _stated_size(passage)
    totalled = square or not genre or takes_total(genre)
    rows = list(passage.rows)
    while rows:
        join_size(rows)
        before = len(rows)
        try:
            board = take_framed(rows, size, lettered) if framed else None
            board = take_counted(rows, size) if counted and not (sides or framed) else board
            banded = not genre and _is_banded(rows)
            board = board or take_grid(rows, size, square or banded, totalled)
            if size and board.sized and board.grid != size:
                raise InputError(f"the size is given as both {size} and {board.grid}; keep one")
            meant = genre or _guessed(board)
            extras = take_companions(rows, board, meant)
            puzzle = puzzle_of(_share(passage, not rows), meant, hints, board, extras)
            puzzle = take_solution(rows, puzzle)
            if not genre:
                guess = advised(
                    f"no genre is named, so this was read as {meant.title}", "see --genre"
                )
                doubts = (
                    f"its title names {other.title}; if it is one, add the line genre: {other.name}"
                    for other in genres_named_in(_titles(passage))
                    if other.since > 1
                )
                puzzle = replace(puzzle, remarks=(*puzzle.remarks, guess, *doubts))
            yield first, puzzle
        except InputError as error:
            if len(rows) == before:
                raise
            yield first, error
        while rows and rows[0].sort is LineSort.GAP:
            del rows[0]
        first = rows[0].number if rows else first


def _left_out(passage: Passage, sides: list[TextLine]) -> TextGrid | None:
    """The empty grid of a puzzle that gives only its margins, and perhaps its size."""
    rows = [" ".join(line.tokens) for line in passage.rows if line.sort is LineSort.ROW]
    if rows[1:] or (rows and not SIZE.fullmatch(rows[0])):
        return None
    across = [len(side.cells) for side in sides if side.key in ("top", "bottom", "columns", "cols")]
    down = [len(side.cells) for side in sides if side.key in ("left", "right", "rows")]
    grid, total = parse_size(rows[0]) if rows else (_stated_size(passage), None)
    grid = grid or Grid.of((down or across)[0], (across or down)[0])
    return TextGrid(grid, sides[:1], ["."] * len(grid.cells), sized=True, total=total)


def _share(passage: Passage, last: bool) -> Passage:
    """What stands above a run of grids holds for all of them, and what is below for the last."""
    if last:
        return passage
    top = passage.rows[0].number
    fields = [line for line in passage.fields if line.number < top]
    labelled = {line: block for line, block in passage.labelled.items() if line.number < top}
    return Passage(fields, passage.above, [], labelled)


def _one_liners(passage: Passage, genre: Genre, hints: Hints) -> Results:
    lines = [line for line in passage.rows if line.sort is LineSort.ROW]
    shares = {last: _share(passage, last) for last in (False, True)}
    for line in lines:
        try:
            yield line.number, one_line_puzzle(shares[line is lines[-1]], genre, hints, line)
        except InputError as error:
            yield line.number, error


def _named_genre(passage: Passage, hints: Hints) -> Genre | None:
    named = {find_genre(name) for name in (hints.genre, *passage.values("genre")) if name}
    if not named and any(map(passage.values, SUDOKU_KEYS)):
        return GENRES[SUDOKU]
    if len(named) > 1:
        names = " and ".join(sorted(genre.name for genre in named))
        raise InputError(f"two genres are named, {names}; keep one")
    return named.pop() if named else genre_named_in(_titles(passage))


def _titles(passage: Passage) -> str:
    words = " ".join([*passage.values("title"), *(line.text for line in passage.above)])[:500]
    return _TECHNIQUE.sub("", words)


def _stated_size(passage: Passage) -> Grid | None:
    sizes = set(map(parse_size, passage.values("size")))
    if len(sizes) > 1 or any(total is not None for _, total in sizes):
        raise InputError("give one size, as rows and columns, like 5x7")
    return sizes.pop()[0] if sizes else None


def _is_banded(rows: list[TextLine]) -> bool:
    return len(rows[0].cells) in (4, 6, 8, 9, 12, 16, 25) and len(rows) >= len(rows[0].cells)


def _guessed(board: TextGrid) -> Genre:
    """Sudoku is the one genre that a bare grid gives away: a square in which no digit repeats."""
    side, cells = board.grid.cols, board.cells
    blanks = BLANKS if BLANKS.intersection(cells) else {"0", "00"}
    lines = [cells[i * side : (i + 1) * side] for i in range(side)]
    lines += [cells[i::side] for i in range(side)]
    filled = [[cell for cell in line if cell not in blanks] for line in lines]
    distinct = all(len(line) == len(set(line)) and "?" not in line for line in filled)
    if (
        board.grid.rows == side
        and distinct
        and all(k.usual(board.grid) for k in GENRES[SUDOKU].clues[1:])
    ):
        return GENRES[SUDOKU]
    raise InputError(_NO_GENRE)
