"""Boxes, bars, `zones` and `cages`, as the regions, rules and clues that they stand for."""

import re
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from gridpress.formats.ipuz.cells import style_of
from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, inside, items, listed, shown
from gridpress.kinds.clues.regions import REGIONS, boxes
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Edge, Grid, borders, cell_name, enclosed

CAGE, EXTRA_REGION = "cage", "extra-region"
ORIGIN = "gridpress"
WINDOWS = tuple(
    tuple(product(range(top, top + 3), range(left, left + 3)))
    for top, left in product((1, 5), repeat=2)
)

_SHAPES = ("rect", "line", "cells")
_LOOKS = ("highlight", "color", "border", "colorborder", "colortext", "named")


class CellGroup(NamedTuple):
    cells: Cells
    item: Item


def diagonals(side: int) -> dict[Cells, str]:
    return {
        tuple((n, n) for n in range(side)): "falling-diagonal",
        tuple((n, side - 1 - n) for n in range(side)): "rising-diagonal",
    }


def groups_of(data: Item, found: Gathered) -> tuple[list[CellGroup], list[CellGroup]]:
    """The zones and the cages. Some programs count columns and rows from 1, and some from 0."""
    side, zones, cages = found.grid.rows, list[CellGroup](), list[CellGroup]()
    for key, groups, own in (("zones", zones, ()), ("cages", cages, ("value", "operator"))):
        with inside(key):
            for item in items(data.get(key)):
                groups.append(CellGroup(_places(item, side), item))
                strange = [k for k in item if k not in (*_SHAPES, "style", *own)]
                strange += [k for k in style_of(item, data) if k not in _LOOKS]
                found.unknown += [f"{shown(k)} in '{key}'" for k in strange]
    numbers = {n for group in (*zones, *cages) for place in group.cells for n in place}
    first = 0 if 0 in numbers else 1
    if not numbers <= set(range(first, first + side)):
        raise InputError(f"a zone or a cage leaves the grid; count its cells from 1 to {side}")
    zones, cages = (
        [CellGroup(tuple((r - first, c - first) for r, c in cells), item) for cells, item in groups]
        for groups in (zones, cages)
    )
    # A stored solution would show up a wrong guess.
    settled = data.get("origin") == ORIGIN or data.get("solution") or _has_windows(zones)
    if numbers and numbers.isdisjoint((0, side)) and not settled:
        found.unknown.append("the places of the zones and cages, which may count from 0 or from 1")
    return zones, cages


def _has_windows(zones: list[CellGroup]) -> bool:
    return set(WINDOWS) <= {zone.cells for zone in zones}


def _places(item: Item, side: int) -> Cells:
    places: list[Cell] = []
    for pair in listed(item.get("cells")):
        col, row = _numbers(pair, 2, side)
        places.append((row, col))
    if rect := item.get("rect"):
        left, top, right, bottom = _numbers(rect, 4, side)
        places += product(range(top, bottom + 1), range(left, right + 1))
    if line := listed(item.get("line")):
        flat = [n for part in line for n in (part if isinstance(part, list) else [part])]
        col, row, across, down, length = _numbers(flat, 5, side)
        places += [(row + down * n, col + across * n) for n in range(length)]
    if not places or len(set(places)) < len(places):
        raise InputError(f"{shown(item)} has no cells, or has one twice")
    return tuple(sorted(places))


def _numbers(value: object, count: int, side: int) -> list[int]:
    texts = [str(each) for each in listed(value)]
    if len(texts) != count or not all(re.fullmatch("-?[0-9]{1,3}", text) for text in texts):
        raise InputError(f"{shown(value)} should be {count} whole numbers")
    if any(abs(int(text)) > side for text in texts):
        raise InputError(f"{shown(value)} is outside the grid")
    return [int(text) for text in texts]


def read_regions(
    data: Item, kinds: Collection[str], bars: set[Edge], zones: list[CellGroup], found: Gathered
) -> list[Cells]:
    """Returns the zones that are not regions."""
    grid, rest = found.grid, [zone.cells for zone in zones]
    if data.get("boxes") not in (True, False, None):
        raise InputError(f"'boxes' should be true or false, not {shown(data['boxes'])}")
    barred = enclosed(grid, bars)
    if not all(len(cells) == grid.rows for cells in barred):
        barred = []
    tiles = [c for c in rest if len(c) == grid.rows and c not in diagonals(grid.rows)]
    if not _fill(tiles, grid):  # extra regions may follow a jigsaw's own
        tiles = tiles[: grid.rows] if _fill(tiles[: grid.rows], grid) else []
    regions = barred or tiles
    unsaid = data.get("boxes") is None and not regions
    if data.get("boxes") or (unsaid and not {"latinsquare", "jigsawsudoku"} & set(kinds)):
        if "jigsawsudoku" in kinds and regions and set(regions) != set(boxes(grid.rows)):
            found.unknown.append("the boxes, which this jigsaw has as well as its own regions")
        if not (regions := list(boxes(grid.rows))):
            found.unknown.append(f"the boxes, which do not fit a {grid} grid")
        elif unsaid:
            found.remarks.append("the file does not say 'boxes', so the usual ones were taken")
    elif "jigsawsudoku" in kinds and not regions:
        found.unknown.append("the jigsaw's regions, which neither zones nor bars give in full")
    if bars - set(borders(grid, regions)):
        found.unknown.append("the bars that are not borders of regions")
    found.clues += [Clue(REGIONS.name, cells) for cells in regions]
    return [cells for cells in rest if cells not in regions]


def _fill(areas: list[Cells], grid: Grid) -> bool:
    return tuple(sorted(cell for area in areas for cell in area)) == grid.cells


def read_zones(zones: list[Cells], kinds: Collection[str], found: Gathered) -> None:
    """A kind that names a variant brings its usual zones, if the file lists none."""
    side, extra = found.grid.rows, []
    rules = diagonals(side)
    for cells in zones:
        if cells in rules:
            found.rules.append(rules[cells])
        elif len(cells) == side:
            extra.append(cells)
        else:
            found.unknown.append(f"the zone of {len(cells)} cells at {cell_name(cells[0])}")
    if "diagonalsudoku" in kinds and not found.rules:
        found.rules += rules.values()
    if "hypersudoku" in kinds and not extra:
        if side == len(WINDOWS[0]):
            extra += WINDOWS
        else:
            found.unknown.append("the hypersudoku's extra regions, which no zones give")
    found.clues += [Clue(EXTRA_REGION, cells) for cells in extra]


def read_cages(cages: list[CellGroup], killer: bool, found: Gathered) -> None:
    for cells, item in cages:
        value, place = item.get("value"), cell_name(cells[0])
        total = re.fullmatch(r"\+?([0-9]{1,4})(?:\.0+)?", str(value).strip())
        if item.get("operator") not in ("+", "", None):
            found.unknown.append(
                f"the cage at {place}, with the operator {shown(item['operator'])}"
            )
        elif total or absent(value):
            found.clues.append(Clue(CAGE, cells, int(total[1]) if total else None))
        else:
            found.unknown.append(f"the cage at {place}, whose sum {shown(value)} is not a number")
    if cages and not killer:
        found.unknown.append("whether digits may repeat in a cage, as the kind is not killersudoku")
