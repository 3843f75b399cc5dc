"""From a grid's tokens to clues: cell clues, a sudoku's digits, and maps of regions."""

from collections.abc import Iterator, Sequence

from gridpress.formats.text.lines import BLANKS
from gridpress.formats.tokens import clue_at
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid, areas, cell_name
from gridpress.model.kinds import ClueKind


def cell_clues(kinds: Sequence[ClueKind], grid: Grid, tokens: Sequence[str]) -> Iterator[Clue]:
    for cell, token in zip(grid.cells, tokens, strict=True):
        try:
            if token not in ("", "."):
                yield clue_at(cell, token, kinds)
        except InputError:
            # The rarer blanks are blanks only where no kind has a use for them.
            if token not in BLANKS:
                raise


def as_digits(tokens: list[str], digits: range, remarks: list[str]) -> list[str]:
    """Given digits in decimal. A 0 is a blank only where it is no digit and no other blank is."""
    seen = {token.upper() for token in tokens}
    blanks = seen & BLANKS
    if len(digits) > 10 and (letters := {t for t in seen - blanks if len(t) == 1 and t.isalpha()}):
        alphabet = "123456789ABCDEFGHIJKLMNOPQ"
        if not seen & set("123456789"):
            alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXY"
        elif "0" in seen and blanks and letters <= set("ABCDEF") and 0 not in digits:
            alphabet = "0123456789ABCDEF"
        names = {name: str(n) for n, name in enumerate(alphabet[: digits[-1]], 1)}
        remarks.append(f"{alphabet[0]} to {[*names][-1]} were read as 1 to {len(names)}")
        tokens = [t if t in BLANKS else names.get(t.upper(), t) for t in tokens]
    zeros = [token for token in tokens if token in ("0", "00")]
    if not zeros or blanks:
        return tokens
    if 0 not in digits:
        return ["." if token in ("0", "00") else token for token in tokens]
    if len(zeros) > len(digits):
        raise InputError("0 is a digit under these rules, so write . for an empty cell")
    return tokens


def mapped(kind: ClueKind, grid: Grid, tokens: Sequence[str]) -> list[Clue]:
    """Equal tokens form a region, and a cell with `.` is in none."""
    regions: dict[str, list[Cell]] = {}
    for cell, token in zip(grid.cells, tokens, strict=True):
        if token not in ("", "."):
            regions.setdefault(token, []).append(cell)
    return [Clue(kind.name, tuple(cells)) for cells in regions.values()]


def is_map(grid: Grid, tokens: Sequence[str]) -> bool:
    """Whether every cell has a token, and equal tokens lie together."""
    return len(set(tokens)) > 1 and map_fault(grid, tokens) is None


def map_fault(grid: Grid, tokens: Sequence[str]) -> str | None:
    owner = dict(zip(grid.cells, tokens, strict=True))
    if bare := [cell for cell, token in owner.items() if token in ("", ".", "#")]:
        return f"{cell_name(bare[0])} is in no region"
    parts = areas(grid.cells, lambda a: [b for b in grid.neighbours[a] if owner[a] == owner[b]])
    seen = set()
    for cell, *_ in sorted(parts, key=len, reverse=True):
        if owner[cell] in seen:
            return f"the {owner[cell][:20]} at {cell_name(cell)} is cut off from the others"
        seen.add(owner[cell])
    return None
