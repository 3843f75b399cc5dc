"""Lists of runs: a line of numbers for each row and for each column, or the picture itself."""

import re
from collections.abc import Mapping, Sequence

from gridpress.formats.layouts import LaidOut, Layout, TypedRow
from gridpress.formats.tokens import GRID
from gridpress.kinds.clues.runs import RUN_LENGTHS, lengths_of, line_clues, lines_of, run_clue
from gridpress.kinds.layers.cells import runs
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle

_ROWS, _COLUMNS = ("rows", "left"), ("columns", "cols", "top")
_SHADED, _PICTURE = "#xX*█■", re.compile(r"[#xX*█■._·\s-]+")


class Lists(Layout):
    keys = (*_ROWS, *_COLUMNS, "width", "height")

    def read(self, typed: Mapping[str, Sequence[TypedRow]], size: Grid | None) -> LaidOut:
        rows, columns = _under(_ROWS, typed), _under(_COLUMNS, typed)
        bare = [row for row in typed.get(GRID, ()) if row.text.strip()]
        if rows and columns:
            found = _listed(rows, columns)
            for row in (row for row in bare if row.text.strip(" ._-")):
                cause = "this stands under neither rows nor columns; write 0 for an empty line"
                raise InputError(f"{cause}, and put an answer under solution", row.place)
        elif rows or columns or not bare:
            raise InputError("this puzzle needs a list of 'rows:' and a list of 'columns:'")
        elif all(_PICTURE.fullmatch(row.text) for row in bare):
            found = _pictured(bare)
        else:
            found = _unlabelled(typed[GRID], size)
        grid = found.grid
        for key, count in (("height", grid.rows), ("width", grid.cols)):
            for row in (row for row in typed.get(key, ()) if row.text.strip() != str(count)):
                raise InputError(f"the lists make the {key} {count}, not this", row.place)
        if size and {size.rows, size.cols} != {grid.rows, grid.cols}:
            raise InputError(
                f"the size is given as {size}, but there are {grid.rows} rows and {grid.cols} "
                "columns; write 0 for an empty line"
            )
        return found

    def write(self, puzzle: Puzzle) -> dict[str, list[str]]:
        lists = [RUN_LENGTHS.token(clue.value) for clue in line_clues(puzzle)]
        return {"rows": lists[: puzzle.grid.rows], "columns": lists[puzzle.grid.rows :]}

    def split(self, text: str) -> list[str]:
        """`3 1, 2`, `3,1; 2`, `3 1 | 2` or `[[3, 1], [2]]`."""
        text = text.strip()
        if text.count("[") > 1:
            return re.findall(r"\[[^\[\]]*\]|[^\s,\[\]][^,\[\]]*", text)
        text = text.removeprefix("[").removesuffix("]")
        return text.split(next((mark for mark in "|/;," if mark in text), None))


def _under(keys: Sequence[str], typed: Mapping[str, Sequence[TypedRow]]) -> Sequence[TypedRow]:
    given = [key for key in keys if key in typed]
    if given[1:]:
        raise InputError(f"'{given[0]}' and '{given[1]}' mean the same; keep one")
    return typed[given[0]] if given else ()


def _listed(rows: Sequence[TypedRow], columns: Sequence[TypedRow]) -> LaidOut:
    grid, clues = Grid.of(len(rows), len(columns)), []
    for margin, row in zip(lines_of(grid), (*rows, *columns), strict=True):
        with row.blamed():
            clues.append(Clue(RUN_LENGTHS.name, (), RUN_LENGTHS.parse(row.text), (), (margin,)))
    return LaidOut(grid, tuple(clues))


def _pictured(rows: Sequence[TypedRow]) -> LaidOut:
    picture = ["".join(row.text.split()) for row in rows]
    grid = Grid.of(len(picture), len(picture[0]))
    for row, cells in zip(rows, picture, strict=True):
        if len(cells) != grid.cols:
            raise InputError(f"this row has {len(cells)} cells, not {grid.cols}", row.place)
    clues = (
        run_clue(margin, runs(picture[row][col] in _SHADED for row, col in line))
        for margin, line in lines_of(grid).items()
    )
    return LaidOut(grid, tuple(clues), ("the numbers were worked out from the picture",))


def _unlabelled(typed: Sequence[TypedRow], size: Grid | None) -> LaidOut:
    """Collections give the columns first. If the totals then differ, the rows may be first."""
    lines = [row for row in typed if row.text.strip()]
    if size and len(lines) < size.rows + size.cols:  # an empty line may stand for itself
        lines = list(typed[: max(size.rows + size.cols, typed.index(lines[-1]) + 1)])
    if not size or len(lines) != size.rows + size.cols:
        raise InputError(
            "put 'rows:' and 'columns:' above the two lists; or give the size, and then a line "
            "for each column and for each row, with 0 for an empty one"
        )
    parted = not typed[typed.index(lines[size.rows]) - 1].text.strip() and size.rows != size.cols
    readings = {
        "columns": _listed(lines[size.cols :], lines[: size.cols]),
        "rows": _listed(lines[: size.rows], lines[size.rows :]),
    }
    first = max(readings, key=lambda key: (_balanced(readings[key]), parted == (key == "rows")))
    return readings[first]._replace(remarks=(f"the first list was read as the {first}",))


def _balanced(found: LaidOut) -> bool:
    totals = [sum(lengths_of(clue) or ()) for clue in found.clues]
    return sum(totals[: found.grid.rows]) == sum(totals[found.grid.rows :])


LISTS = Lists()
