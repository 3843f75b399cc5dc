"""The ways in which a key's objects place their clues, each in both directions."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridpress.formats.fpuzzles.fields import cell_of, cells_of, name_of, names_of
from gridpress.formats.sudoku_sites.data import Item, listed, shown
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, Grid

Places = Iterator[tuple[Cells, Cells]]
"""The `cells` and `origin` of each clue that one object holds."""

_DIRECTIONS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


class Placement(NamedTuple):
    fields: tuple[str, ...]
    read: Callable[[Item, Grid], Places]
    write: Callable[[Clue], Item]


def _cell(item: Item, grid: Grid) -> Places:
    yield (cell_of(item.get("cell")),), ()


def _group(item: Item, grid: Grid) -> Places:
    yield cells_of(item.get("cells")), ()


def _each(item: Item, grid: Grid) -> Places:
    return (((cell,), ()) for cell in cells_of(item.get("cells")))


def _lines(item: Item, grid: Grid) -> Places:
    return ((cells_of(line), ()) for line in listed(item.get("lines")))


def _outside(item: Item, grid: Grid) -> Places:
    margin = cell_of(item.get("cell"))
    yield grid.facing(margin), (margin,)


def _clone(item: Item, grid: Grid) -> Places:
    yield cells_of(item.get("cloneCells")), cells_of(item.get("cells"))


def _diagonal(item: Item, grid: Grid) -> Places:
    margin, direction = cell_of(item.get("cell")), item.get("direction")
    step = _DIRECTIONS.get(str(direction))
    if direction and not step:
        raise InputError(f"{shown(direction)} is not one of {', '.join(_DIRECTIONS)}")
    ray = grid.ray(margin, step) if step else ()
    cells = cells_of(item.get("cells")) or ray
    if step and set(cells) != set(ray):
        raise InputError(f"the cells of {name_of(margin)} are not its diagonal going {direction}")
    yield ray or cells, (margin,)


def _write_diagonal(clue: Clue) -> Item:
    (row, col), (first_row, first_col) = clue.origin[0], clue.cells[0]
    direction = ("U" if first_row < row else "D") + ("L" if first_col < col else "R")
    return {"cell": name_of((row, col)), "direction": direction, "cells": names_of(clue.cells)}


def _arrow(item: Item, grid: Grid) -> Places:
    bulb = tuple(sorted(cells_of(item.get("cells"))))
    for path in [*map(cells_of, listed(item.get("lines")))] or [bulb[:1]]:
        yield path, () if bulb == path[:1] else bulb


def _write_arrow(clue: Clue) -> Item:
    lines = [names_of(clue.cells)] if clue.cells[1:] else []
    return {"lines": lines, "cells": names_of(clue.origin or clue.cells[:1])}


CELL = Placement(("cell",), _cell, lambda clue: {"cell": name_of(clue.cells[0])})
GROUP = Placement(("cells",), _group, lambda clue: {"cells": names_of(clue.cells)})
EACH = GROUP._replace(read=_each)
LINES = Placement(("lines",), _lines, lambda clue: {"lines": [names_of(clue.cells)]})
OUTSIDE = Placement(("cell",), _outside, lambda clue: {"cell": name_of(clue.origin[0])})
DIAGONAL = Placement(("cell", "direction", "cells"), _diagonal, _write_diagonal)
ARROW = Placement(("cells", "lines"), _arrow, _write_arrow)
CLONE = Placement(
    ("cells", "cloneCells"),
    _clone,
    lambda clue: {"cells": names_of(clue.origin), "cloneCells": names_of(clue.cells)},
)
