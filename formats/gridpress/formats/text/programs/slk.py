"""An .slk file: a size, the clues, then the horizontal and vertical edges, with # comments."""

import re

from gridpress.formats.codecs import as_entered
from gridpress.formats.text.cells import cell_clues
from gridpress.formats.tokens import cell_kinds
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import normalise
from gridpress.puzzles.registry import genre_known_as

_SIZE = re.compile(r"([0-9]{1,3})\s+([0-9]{1,3})")
_EDGES = re.compile(r"[-|.xX]+")


def detect(text: str) -> bool:
    """The vertical edges give it away, as their rows are one wider than the grid."""
    lines = [line for _, line in _lines(text[:60000])]
    size = _SIZE.fullmatch(lines[0]) if lines else None
    edges = lines[int(size[1]) + 2 :] if size else []
    if not (size and edges and all(map(_EDGES.fullmatch, edges))):
        return False
    return {int(size[2]), int(size[2]) + 1} <= {*map(len, edges)}


def read(text: str) -> Puzzle:
    genre = genre_known_as("text-form", "slk")
    assert genre
    (_, size), *lines = _lines(text)
    grid = Grid.of(*map(int, size.split()))
    widths = [grid.cols] * (2 * grid.rows + 1) + [grid.cols + 1] * grid.rows
    for (number, line), width in zip(lines, widths, strict=False):
        if len(line) != width:
            raise InputError(f"line {number} has {len(line)} signs, where {width} belong")
    if len(lines) != len(widths):
        raise InputError(
            f"an .slk file of {grid} cells has {len(widths)} rows of clues and edges, "
            f"but this has {len(lines)}"
        )
    signs, count = "".join(line for _, line in lines), len(grid.cells)
    clues = tuple(cell_clues(cell_kinds(genre), grid, signs[:count]))
    drawn = tuple(int(sign in "-|") for sign in signs[count:])
    solution = drawn if any(drawn) else None
    remarks = ("this was read as an .slk file, whose edges are no clues",)
    return as_entered(
        normalise(Puzzle(genre.name, grid, clues, solution=solution, remarks=remarks))
    )


def _lines(text: str) -> list[tuple[int, str]]:
    lines = (line.partition("#")[0].strip() for line in text.split("\n"))
    return [(number, line) for number, line in enumerate(lines, 1) if line]
