"""PyPI's puzzlekit as a contender. It finds one solution, which our rules then judge."""

from contextlib import redirect_stdout
from io import StringIO
from math import isqrt
from time import perf_counter

from benchmarks.contenders import Outcome, Status
from benchmarks.corpus import Record
from gridpress.api import InputError, Puzzle
from gridpress.model.grid import Cell, Edge
from gridpress.model.puzzle import Solution
from gridpress.puzzles import genre_of, violations

Board = list[list[str]]

SOLVERS = {
    "balance-loop": "balance_loop",
    "heyawake": "heyawake",
    "hitori": "hitori",
    "kurodoko": "kuromasu",
    "masyu": "masyu",
    "minesweeper": "minesweeper",
    "nurikabe": "nurikabe",
    "skyscrapers": "skyscraper",
    "slitherlink": "slitherlink",
    "sudoku": "sudoku",
}
# It reads these from the corpus's own text.
FROM_TEXT = {"calcudoku": "ken_ken", "dominosa": "dominos"} | {
    name: name for name in ("binairo", "hidoku", "mosaic", "suguru")
}
MARGINS = {"top": "cols_top", "bottom": "cols_bottom", "left": "rows_left", "right": "rows_right"}
TOP, LEFT, BOTTOM, RIGHT = 8, 4, 2, 1  # its Slitherlink answer sums these for each cell


class Unsuited(Exception):
    """puzzlekit has no way to state this puzzle."""


def preload() -> None:
    """Its imports take seconds. Workers that are forked after this need not repeat them."""
    try:
        from puzzlekit.solvers import get_solver_class
    except ImportError:
        raise InputError("puzzlekit is not installed; start this with benchmarks/run") from None
    for name in (SOLVERS | FROM_TEXT).values():
        get_solver_class(name)


def puzzlekit(record: Record, limit: float) -> Outcome:
    from puzzlekit import solve

    puzzle = record.puzzle
    try:
        question = _question(record)
    except Unsuited as reason:
        return Outcome(Status.UNSUITED, detail=str(reason))
    start = perf_counter()
    try:
        with redirect_stdout(StringIO()):
            result = solve(
                question, (SOLVERS | FROM_TEXT)[str(puzzle.genre)], {"time_limit_sec": limit}
            )
    except Exception as error:  # whatever a peer raises is a result, and the run goes on
        return Outcome(Status.FAILED, detail=repr(error)[:80])
    seconds, data = perf_counter() - start, result.solution_data
    if data["status"] == "Infeasible":
        return Outcome(Status.RIGHT if record.verdict == "none" else Status.WRONG, seconds, "none")
    if data["status"] not in ("Optimal", "Feasible"):
        if seconds > 0.9 * limit or data["status"] == "Timeout":
            return Outcome(Status.LATE, limit)
        return Outcome(Status.FAILED, detail=data["status"])
    if faults := violations(puzzle, _solution(puzzle, data["solution_grid"].matrix)):
        return Outcome(Status.WRONG, seconds, f"breaks {faults[0].rule}")
    return Outcome(Status.RIGHT, seconds)


def _board(puzzle: Puzzle, tokens: dict[Cell, str]) -> Board:
    return [[tokens.get(cell, "-") for cell in row] for row in puzzle.grid.row_cells]


def _question(record: Record) -> dict[str, object] | str:
    puzzle, grid = record.puzzle, record.puzzle.grid
    if puzzle.genre in FROM_TEXT and "\n" in record.source:
        return record.source
    if puzzle.genre not in SOLVERS:
        raise Unsuited("not put to it")
    kind = genre_of(puzzle).clues[0]
    tokens = {clue.cells[0]: kind.token(clue.value) for clue in puzzle.of_kind(kind.name)}
    if "?" in tokens.values():
        raise Unsuited("no ? clues")
    if puzzle.genre == "masyu":
        tokens = {clue.cells[0]: str(clue.value)[0] for clue in puzzle.clues}
    question = {"num_rows": grid.rows, "num_cols": grid.cols, "grid": _board(puzzle, tokens)}
    return question | _extras(record)


def _extras(record: Record) -> dict[str, object]:
    puzzle, grid = record.puzzle, record.puzzle.grid
    match puzzle.genre:
        case "sudoku" if isqrt(grid.rows) ** 2 != grid.rows:
            raise Unsuited("square boxes only")
        case "minesweeper":
            if record.mine_total is None:
                raise Unsuited("it needs the mine total")
            return {"num_mines": record.mine_total}
        case "heyawake":
            if puzzle.of_kind("wall"):
                raise Unsuited("no walls inside a room")
            rooms = enumerate(puzzle.of_kind("room"))
            names = {cell: str(index) for index, room in rooms for cell in room.cells}
            return {"region_grid": _board(puzzle, names)}
        case "skyscrapers":
            seen = {clue.origin[0]: str(clue.value or "-") for clue in puzzle.clues if clue.origin}
            return {"val": grid.rows, "diagonal": False} | {
                key: [seen.get(cell, "-") for cell in grid.margin(side)]
                for side, key in MARGINS.items()
            }
    return {}


def _solution(puzzle: Puzzle, board: Board) -> Solution:
    grid = puzzle.grid
    if puzzle.genre in FROM_TEXT:
        return genre_of(puzzle).answer.from_text(puzzle, [" ".join(row) for row in board])
    match puzzle.genre:
        case "sudoku" | "skyscrapers":
            return tuple(int(board[r][c]) for r, c in grid.cells)
        case "masyu" | "balance-loop":
            return tuple(int("se"[r == to] in board[r][c]) for (r, c), (to, _) in grid.edges)
        case "slitherlink":
            return tuple(_on_side(board, edge) for edge in grid.corners.edges)
    return tuple(int(board[r][c] in ("x", "#")) for r, c in grid.cells)


def _on_side(board: Board, edge: Edge) -> int:
    (r, c), (to, _) = edge
    row, col = min(r, len(board) - 1), min(c, len(board[0]) - 1)
    side = (TOP if row == r else BOTTOM) if r == to else (LEFT if col == c else RIGHT)
    return int(bool(int(board[row][col].replace("-", "0")) & side))
