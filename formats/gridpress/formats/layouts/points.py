"""A grid of numbers on points, which has one more row and column than the puzzle has of cells."""

import re
from collections.abc import Mapping, Sequence

from gridpress.formats.layouts import GridLayout, LaidOut, TypedRow
from gridpress.formats.tokens import GRID, clue_at, token_rows
from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle

_BLANKS = (".", "-", "_", "·", "+", "")


class OnPoints(GridLayout):
    keys = ()

    def read(self, typed: Mapping[str, Sequence[TypedRow]], size: Grid | None) -> LaidOut:
        rows = [row for row in typed.get(GRID, ()) if row.text.strip()]
        if size and not rows:
            return LaidOut(size, ())
        tokens = [_tokens(row.text) for row in rows]
        widths = list(map(len, tokens))
        if len(rows) < 2 or (width := max(set(widths), key=widths.count)) < 2:
            raise InputError("this puzzle needs a grid, with a number or . for every point")
        grid, clues = Grid.of(len(rows) - 1, width - 1), []
        if size and size not in (grid, grid.corners):
            raise InputError(f"{size} cells have {size.corners} points, not {grid.corners}")
        for row, points, own in zip(rows, grid.corners.row_cells, tokens, strict=True):
            with row.blamed():
                if len(own) != width:
                    raise InputError(f"this row has {len(own)} points, but the others have {width}")
                for point, token in zip(points, own, strict=True):
                    if token not in _BLANKS:
                        value = clue_at(point, token, [POINT_NUMBERS]).value
                        clues.append(POINT_NUMBERS.at(point, value, grid))
        counted = f"the size {size} was taken to count points, so the grid has {grid} cells"
        return LaidOut(grid, tuple(clues), (counted,) if size == grid.corners else ())

    def write(self, puzzle: Puzzle) -> dict[str, list[str]]:
        tokens = {at: POINT_NUMBERS.token(n) for at, n in POINT_NUMBERS.values(puzzle).items()}
        return {GRID: token_rows(puzzle.grid.corners, tokens)}


def _tokens(text: str) -> list[str]:
    if re.search("[,;]", text) or ("\t" in text and " " not in text.strip()):
        return [token for part in re.split("[,;\t]", text) for token in part.split() or [""]]
    words = text.split()
    return words if words[1:] else list(words[0])


ON_POINTS = OnPoints()
