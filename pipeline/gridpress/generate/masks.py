"""Reading a mask: the cells that are to hold clues, as typed text or as a picture."""

from dataclasses import dataclass
from hashlib import sha256

from gridpress.model.errors import InputError
from gridpress.model.grid import MAX_SIDE, Cells, Grid

FILLED, BLANK = "#Xx*Oo@123456789■█●", ".-_0·□"


@dataclass(frozen=True, slots=True)
class Mask:
    grid: Grid
    cells: Cells
    digest: str  # by which saved runs know it; retyping the same shape does not change it


def read_mask(content: bytes, grid: Grid | None) -> Mask:
    """A typed mask says what the size is, and a picture is fitted to the grid."""
    if (text := _text(content)) is not None:
        return _typed(text, grid)
    from gridpress.generate.pictures import shading_of

    if grid is None:
        raise InputError("this is not text, and a picture needs a size, like 9")
    return Mask(grid, tuple(sorted(shading_of(content, grid))), sha256(content).hexdigest()[:8])


def _text(content: bytes) -> str | None:
    wide = content[:2] in (b"\xff\xfe", b"\xfe\xff")
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeError:
        return None
    return None if "\0" in text or text[:2] in ("P1", "P2", "P3", "P5", "P6") else text


def _typed(text: str, asked: Grid | None) -> Mask:
    lines = [(n, "".join(line.split())) for n, line in enumerate(text.splitlines(), 1)]
    lines = [(number, row) for number, row in lines if row]
    for number, row in lines:
        for sign in (sign for sign in row if sign not in FILLED + BLANK):
            raise InputError(f"line {number} has {sign!r}; type # for a clue and . for none")
        if len(row) != len(lines[0][1]):
            raise InputError(
                f"line {number} has {len(row)} cells, but line {lines[0][0]} has "
                f"{len(lines[0][1])}; type # for a clue and . for none"
            )
    rows = [row for _, row in lines]
    cells = tuple((r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s in FILLED)
    if not cells:
        raise InputError("the mask marks no cell; type # for a clue and . for none")
    size = f"{len(rows)}x{len(rows[0])}"
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise InputError(f"the mask is {size}, but a grid has at most {MAX_SIDE} cells a side")
    grid = Grid.of(len(rows), len(rows[0]))
    if asked not in (None, grid):
        raise InputError(f"the mask is {size}, but the grid is {asked}")
    return Mask(grid, cells, sha256(repr((size, cells)).encode()).hexdigest()[:8])
