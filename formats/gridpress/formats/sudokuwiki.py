"""Links to the solvers on sudokuwiki.org. See docs/formats.md."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from gridpress.formats.base import SUDOKU, Format, Hints, only_puzzle
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid, cell_name
from gridpress.model.notices import advised
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import normalise

_LINK = re.compile(
    r"\s*(?:https?://)?(?:www\.)?sudokuwiki\.org/(?P<page>[\w/-]*)(?:\.\w+)?"
    r"\?(?:\S*?&)?bd=(?P<board>[^&#]*)",
    re.IGNORECASE,
)
_GRID = Grid.of(9, 9)
_DIAGONALS = ("rising-diagonal", "falling-diagonal")
_PAGES = {"sudoku": ("S9B", ()), "sudokux": ("X9B", _DIAGONALS)}
"""For each solver that we read, how its packed boards begin, and its rules."""


def _detect(text: str) -> bool:
    return _LINK.match(text) is not None


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    return only_puzzle(lambda: _puzzle(text))


def _puzzle(text: str) -> Puzzle:
    if not (link := _LINK.match(text)):
        raise InputError("this is not a sudokuwiki link with a board after bd=")
    if link["page"].lower() not in _PAGES:
        raise InputError(
            f"this link is for sudokuwiki's '{link['page'][:40]}' solver, and gridpress reads only "
            "those for Sudoku and Sudoku X; type the puzzle into a puzzle file"
        )
    (header, rules), board = _PAGES[link["page"].lower()], unquote(link["board"]).strip()
    if re.match("[A-Z][0-9][A-Z]", board) and not board.startswith(header):
        raise InputError(
            f"this sudokuwiki board is packed as {board[:3]}, but this solver's begin with "
            f"{header}; ask for the link with 81 digits"
        )
    packed = board.startswith(header)
    values = _values(board.removeprefix(header), 2 if packed else 1)
    cells = zip(_GRID.cells, values, strict=True)
    # In a packed board, 10 to 18 are a solver's digits, and what is higher are candidates.
    givens = [Clue(GIVENS.name, (cell,), value) for cell, value in cells if 1 <= value <= 9]
    remarks = ("the digits and candidates that a solver entered were left out",) * (max(values) > 9)
    clues = (*givens, *REGIONS.usual(_GRID))
    return normalise(Puzzle(SUDOKU, _GRID, clues, rules, remarks=remarks))


def _values(board: str, width: int) -> list[int]:
    if len(board) != width * len(_GRID.cells):
        raise InputError(
            f"this sudokuwiki board has {len(board)} characters, but needs "
            f"{width * len(_GRID.cells)}; copy the whole link again"
        )
    if stray := re.search("[^0-9.*_]" if width == 1 else "[^0-9a-z]", board):
        cell = cell_name(_GRID.cells[stray.start() // width])
        raise InputError(f"{stray[0]!r} at {cell} is not a digit; write 0 for an empty cell")
    board = re.sub("[.*_]", "0", board)
    return [int(board[start : start + width], 36) for start in range(0, len(board), width)]


def _write(puzzle: Puzzle) -> str:
    if puzzle.genre != SUDOKU or puzzle.grid != _GRID:
        raise InputError(advised("a sudokuwiki link can hold only a 9x9 sudoku", "try --to penpa"))
    givens = {clue.cells[0]: clue.number for clue in puzzle.of_kind(GIVENS.name)}
    board = "".join(str(givens.get(cell) or 0) for cell in _GRID.cells)
    page = "SudokuX.aspx" if set(_DIAGONALS) <= set(puzzle.rules) else "sudoku.htm"
    link = f"https://www.sudokuwiki.org/{page}?bd={board}"
    back = _puzzle(link)
    # Other formats can mark a puzzle as incomplete. This link would pass for the whole of one.
    if (back.clues, back.rules) != (puzzle.clues, puzzle.rules) or not puzzle.understood:
        raise InputError(
            advised("a sudokuwiki link holds only givens and both diagonals", "try --to penpa")
        )
    return link


FORMAT = Format("sudokuwiki", _detect, _read, _write, link=True)
