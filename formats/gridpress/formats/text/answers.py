"""A solution that follows its puzzle, in our notation or with one token to a cell."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from gridpress.formats.text.lines import BLANKS, LineSort, TextLine, cells_of
from gridpress.formats.tokens import cell_kinds, clue_at, solution_in, tokens_of
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.layers.bridges import Bridges
from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import LoopOnSides, LoopThroughCells
from gridpress.kinds.layers.objects import Objects
from gridpress.kinds.layers.paths import Paths
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Edge, Grid, cell_name, edge
from gridpress.model.layer import Layer
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of, normalise, violations

Result = tuple[int, Puzzle | InputError]  # with the line on which it starts
Results = Iterator[Result]

_SPOKEN_OF = re.compile("solution|answer|lösung", re.IGNORECASE)
_MOST_AHEAD = 500
_MARKED = frozenset("xX#*■█")
_COMPASS = {"n": (-1, 0), "s": (1, 0), "w": (0, -1), "e": (0, 1), "o": (0, 1)}  # o is Ost
_WAYS = re.compile("[nsweo]{2}")
_WAYS_OR_END = re.compile("[nsweo]{1,2}")
_BY_CELLS = (Shading, LoopOnSides, LoopThroughCells, Bridges)
_ACROSS, _DOWN = {"1": 1, "2": 2}, {"a": 1, "b": 2}


def answer_in(rows: Sequence[str], puzzle: Puzzle) -> Solution:
    """Raises the error of our own notation, as that is the one to write."""
    try:
        return solution_in(rows, puzzle)
    except InputError as error:
        grid, full = puzzle.grid, [row for row in rows if row.strip()]
        if full and is_size_of(full[0], grid):
            return answer_in(full[1:], puzzle)
        cells = [cells_of(row) for row in full]
        if [*map(len, cells)] == [len(grid.cells)] and grid.rows > 1:
            lines = (cells[0][at : at + grid.cols] for at in range(0, len(cells[0]), grid.cols))
            return answer_in([*map(" ".join, lines)], puzzle)
        with suppress(InputError):
            if [*map(len, cells)] == [grid.cols] * grid.rows:
                return answer_by_cells(cells, normalise(puzzle))
        raise error from None


def is_size_of(text: str, grid: Grid) -> bool:
    sides = re.split(r"[\s,;x×]+", text.strip(" \t,;"))
    return len(sides) <= 2 and {*sides} == {str(grid.rows), str(grid.cols)}


def answer_by_cells(rows: Sequence[Sequence[str]], puzzle: Puzzle) -> Solution:
    """As janko.at has it: x is shaded or inside the loop, and `ne` is a line from north to east.

    Bridges are 1 or 2 across and a or b down. A clue may be repeated in its cell.
    """
    genre = genre_of(puzzle)
    if any(layer.typed_as_clues or not isinstance(layer, _BY_CELLS) for layer in genre.layers):
        return solution_in([*map(" ".join, rows)], puzzle)
    clues = tokens_of(puzzle, cell_kinds(genre))
    each = zip(puzzle.grid.cells, (token for row in rows for token in row), strict=True)
    tokens = {
        cell: token
        for cell, token in each
        if token not in ("", ".", "-", "_", clues.get(cell)) and cell not in puzzle.closed
    }
    solution = tuple(value for layer in genre.layers for value in _layer(layer, tokens, puzzle))
    for cell, token in tokens.items():
        raise InputError(f"'{token[:20]}' at {cell_name(cell)} means nothing in a solution")
    return solution


def _layer(layer: Layer, tokens: dict[Cell, str], puzzle: Puzzle) -> Iterable[int]:
    """Removes the tokens that it uses."""
    if isinstance(layer, Bridges):
        steps: dict[Edge, int] = {}
        for counts, ways in ((_ACROSS, "we"), (_DOWN, "ns")):
            for cell in [cell for cell, token in tokens.items() if token in counts]:
                steps |= dict.fromkeys(_steps(cell, ways), counts[tokens.pop(cell)])
        return layer.from_steps(puzzle, steps)
    if isinstance(layer, LoopThroughCells):
        ways_out = _WAYS_OR_END if isinstance(layer, Paths) else _WAYS
        cells = [cell for cell, token in tokens.items() if ways_out.fullmatch(token)]
        taken = {step for cell in cells for step in _steps(cell, tokens.pop(cell))}
        return [int(spot in taken) for spot in layer.spots(puzzle)]
    signs = _MARKED.union(layer.signs if isinstance(layer, Objects) else "")
    marked = {cell for cell in [*tokens] if tokens[cell] in signs and tokens.pop(cell)}
    if isinstance(layer, LoopOnSides):
        sides = map(layer.beside, layer.points(puzzle.grid).edges)
        return [len(marked.intersection(cells)) % 2 for cells in sides]
    return [int(spot in marked) for spot in layer.spots(puzzle)]


def _steps(cell: Cell, ways: str) -> list[Edge]:
    return [edge(cell, (cell[0] + _COMPASS[way][0], cell[1] + _COMPASS[way][1])) for way in ways]


def take_solution(rows: list[TextLine], puzzle: Puzzle) -> Puzzle:
    """Removes the next rows if they solve the puzzle, or are an answer that holds no clue."""
    genre = genre_of(puzzle)
    if puzzle.solution or not rows or _is_full(puzzle):
        return puzzle
    blank = (0,) * len(genre.answer.spots(puzzle))
    lines = list(islice((line for line in rows if line.sort is LineSort.ROW), 402))
    sized = bool(lines) and is_size_of(lines[0].text, puzzle.grid)
    for height in sorted({puzzle.grid.rows, len(genre.answer.to_text(puzzle, blank))}):
        block = lines[sized : sized + height]
        try:
            solution = answer_in([line.text for line in block], puzzle)
        except InputError:
            continue
        if any(solution) and (_has_no_clue(block, puzzle) or not violations(puzzle, solution)):
            del rows[: rows.index(block[-1]) + 1]
            while rows and rows[0].sort is LineSort.GAP:
                del rows[0]
            return _solved(puzzle, solution, block[0].number)
    return puzzle


def _has_no_clue(lines: Sequence[TextLine], puzzle: Puzzle) -> bool:
    kinds = cell_kinds(genre_of(puzzle))
    tokens = {cell for line in lines for cell in line.cells}
    for token in tokens - {"", "."} if kinds else ():
        with suppress(InputError):
            return not clue_at((0, 0), token, kinds)
    return bool(kinds) or tokens <= BLANKS | _MARKED


def with_full_grids_joined(results: Iterable[Result], text: str = "") -> Results:
    """A full grid that has the givens of the puzzle before it is that puzzle's solution.

    In a text that speaks of solutions, they may also stand together after many puzzles.
    """
    reach = _MOST_AHEAD if _SPOKEN_OF.search(text) else 1
    held: list[Result] = []
    for line, found in results:
        if isinstance(found, Puzzle) and _is_full(found) and _join(held, found, line):
            continue
        held.append((line, found))
        if len(held) > reach:
            yield held.pop(0)
    yield from held


def _join(held: list[Result], full: Puzzle, line: int) -> bool:
    """One given in five may differ from the grid just above, so that a slip is reported."""
    digits, title = full.of_kind(GIVENS.name), full.about.title
    known, last = set(digits), len(held) - 1
    for at in (last, *range(last)) if held else ():
        start, puzzle = held[at]
        if isinstance(puzzle, InputError) or puzzle.solution or puzzle.grid != full.grid:
            continue
        if title not in (None, puzzle.about.title) and not _SPOKEN_OF.search(title or ""):
            continue
        givens = puzzle.of_kind(GIVENS.name)
        wrong = sum(clue not in known for clue in givens)
        near = 5 * wrong < len(givens) < len(digits) and (at == last or not wrong)
        if near and len(genre_of(puzzle).layers) == 1:
            held[at] = start, _solved(puzzle, tuple(clue.number or 0 for clue in digits), line)
            return True
    return False


def _is_full(puzzle: Puzzle) -> bool:
    size = len(puzzle.grid.cells)
    return len(puzzle.clues) >= size and len(puzzle.of_kind(GIVENS.name)) == size


def _solved(puzzle: Puzzle, solution: Solution, line: int) -> Puzzle:
    remark = f"the grid on line {line} was read as the solution"
    return replace(puzzle, solution=solution, remarks=(*puzzle.remarks, remark))
