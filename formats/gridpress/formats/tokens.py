"""What YAML and plain text share: a grid of tokens, which several clue kinds may fill."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.outside import OutsideNumbers
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import SIDES, Cell, Grid, cell_name
from gridpress.model.kinds import CellKind, ClueKind
from gridpress.model.overlap import OverlappingGrids
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of, normalise

GRID = CellKind.key
_HOLE = "x"


def cell_kinds(genre: Genre, key: str = GRID, letters: str = "") -> list[ClueKind]:
    """The kinds whose tokens stand in the grid under this key. Holes join the main one."""
    kinds = [k.lettered(letters) for k in genre.clues if isinstance(k, CellKind) and k.key == key]
    return [*kinds, HOLES] if kinds and key == GRID and HOLES in genre.clues else kinds


def map_kind(genre: Genre) -> ClueKind | None:
    """The kind that a map without a label shows."""
    return next((kind for kind in genre.clues if kind.key == "regions"), None)


def sides_of(genre: Genre) -> dict[str, str]:
    """The keys that each hold one margin's clues, with the side that each means."""
    return {key: side for kind in genre.clues for key, side in kind.sides.items()}


def is_outside(cell: Cell, token: str, overlap: OverlappingGrids | None) -> bool:
    """Whether the token only says that its cell lies in none of the grids."""
    return overlap is not None and token.lower() == _HOLE and cell in overlap.outside


def clue_at(cell: Cell, token: str, kinds: Sequence[ClueKind]) -> Clue:
    """The clue of the first kind that can read the token."""
    if HOLES in kinds and token.lower() == _HOLE:
        return Clue(HOLES.name, (cell,))
    causes = []
    for kind in kinds:
        try:
            if kind is not HOLES:
                return Clue(kind.name, (cell,), kind.parse(token))
        except InputError as error:
            causes.append(error.cause)
    raise InputError(f"{cell_name(cell)}: {'; or: '.join(causes)}")


def tokens_of(puzzle: Puzzle, kinds: Sequence[ClueKind]) -> dict[Cell, str]:
    outside = dict.fromkeys(puzzle.closed if puzzle.overlap else (), _HOLE)
    return outside | {
        clue.cells[0]: _HOLE if kind is HOLES else kind.lettered(puzzle.letters).token(clue.value)
        for kind in kinds
        for clue in puzzle.of_kind(kind.name)
    }


def token_rows(grid: Grid, tokens: Mapping[Cell, str]) -> list[str]:
    width = max(map(len, tokens.values()), default=1)
    return [" ".join(tokens.get(cell, ".").rjust(width) for cell in row) for row in grid.row_cells]


def margin_value(kind: ClueKind, token: str) -> Value:
    lettered = isinstance(kind, OutsideNumbers) and kind.letters
    return (kind if lettered else NUMBERS).parse(token)


def margin_rows(grid: Grid, clues: Iterable[Clue], kind: ClueKind) -> dict[str, str]:
    """A row of tokens for each side that has any of these outside clues."""
    tokens = {clue.origin[0]: kind.token(clue.value) for clue in clues}
    used = (side for side in SIDES if tokens.keys() & grid.margin(side))
    return {side: " ".join(tokens.get(cell, ".") for cell in grid.margin(side)) for side in used}


def solution_in(rows: Sequence[str], puzzle: Puzzle) -> Solution:
    """A layer's spots may depend on the clues, so this comes after they have all been read."""
    with suppress(InputError):  # a fault in the clues is reported later, with its own place
        puzzle = normalise(puzzle)
    genre, full = genre_of(puzzle), [row for row in rows if row.strip()]
    if genre.heading and len(full) == puzzle.grid.rows + genre.heading:
        rows = [" ".join(row.replace(",", " ").split()[genre.heading :]) for row in full]
        rows = rows[genre.heading :]
    return genre.answer.from_text(puzzle, rows)
