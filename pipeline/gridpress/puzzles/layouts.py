"""What `layout` may say of a sudoku: jigsaw, Windoku, or where its overlapping grids lie."""

from dataclasses import replace
from math import isqrt

from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.clues.variants.areas import EXTRA_REGIONS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError, unknown
from gridpress.model.grid import Grid
from gridpress.model.overlap import NAMED, OverlappingGrids
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.registry import genre_of

JIGSAW, WINDOKU = "jigsaw", "windoku"
NAMES = (*NAMED, JIGSAW, WINDOKU)
_ALIASES = {"gattai-5": "samurai", "twodoku": "twin", "irregular": JIGSAW, "hyper": WINDOKU}


def find_layout(text: str) -> str:
    """The layout in its one spelling. Raises InputError."""
    name = text.strip().lower()
    name = _ALIASES.get(name, name)
    if name in NAMES:
        return name
    if overlap := OverlappingGrids.parse(name):
        return str(overlap)
    raise unknown("layout", text, NAMES)


def with_overlap(puzzle: Puzzle, layout: str | None) -> Puzzle:
    """With the layout's grids, if it has several. A reader needs them before it reads a cell."""
    overlap = OverlappingGrids.parse(find_layout(layout)) if layout else None
    if overlap is None or overlap == puzzle.overlap:
        return puzzle
    if puzzle.overlap:
        raise InputError(f"the layout is given as both {puzzle.overlap} and {overlap}; keep one")
    if overlap.board != puzzle.grid:
        raise InputError(f"the layout {overlap} needs {overlap.board} cells, not {puzzle.grid}")
    puzzle, boxes = replace(puzzle, overlap=overlap), set(REGIONS.usual(puzzle.grid))
    if not boxes or not boxes <= set(puzzle.clues):
        return puzzle
    clues = (clue for clue in puzzle.clues if clue not in boxes)
    return replace(puzzle, clues=(*clues, *REGIONS.usual_in(puzzle)))


def with_layout(puzzle: Puzzle, layout: str | None) -> Puzzle:
    """For a puzzle that has all its own clues. It does no harm if it has the layout already."""
    if not layout:
        return puzzle
    check_takes_layout(puzzle)
    if (name := find_layout(layout)) == WINDOKU:
        return replace(puzzle, clues=(*puzzle.clues, *_windows(puzzle.grid)))
    if name == JIGSAW and set(puzzle.of_kind(REGIONS.name)) == set(REGIONS.usual_in(puzzle)):
        raise InputError("a jigsaw needs a map of its regions, under 'regions:'")
    return with_overlap(puzzle, name)


def check_takes_layout(puzzle: Puzzle) -> None:
    if not (genre := genre_of(puzzle)).takes_layouts:
        raise InputError(f"{genre.title} has no layouts")


def _windows(grid: Grid) -> list[Clue]:
    """Squares as large as a box, with one cell between them and round them."""
    side = isqrt(grid.rows)
    if side < 2 or grid != Grid.of(side * side, side * side):
        raise InputError(f"a Windoku needs square boxes, as in a 9x9 grid, and not {grid} cells")
    starts, cells = range(1, grid.rows - side, side + 1), Grid.of(side, side).cells
    windows = (tuple((top + r, left + c) for r, c in cells) for top in starts for left in starts)
    return [Clue(EXTRA_REGIONS.name, window, rules=("extra-region",)) for window in windows]
