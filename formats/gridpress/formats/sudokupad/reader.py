"""scl text as a normalised Puzzle. It holds a drawing; `formats.drawing` gives that a meaning."""

import re
from dataclasses import replace
from typing import Literal

from gridpress.formats.base import Hints
from gridpress.formats.drawing.meaning import Drawing, puzzle_of
from gridpress.formats.sudoku_sites.cages import without_zero_sums
from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, inside, items, listed, shown
from gridpress.formats.sudokupad.board import area_of, digits_of, read_regions, ruled
from gridpress.formats.sudokupad.details import (
    about_of,
    check_of,
    details_of,
    read_cages,
    read_settings,
)
from gridpress.formats.sudokupad.figures import KEYS, read_figures
from gridpress.formats.sudokupad.items import ruling_items
from gridpress.formats.sudokupad.notation import parse, unparse
from gridpress.formats.sudokupad.roles import with_roles
from gridpress.formats.sudokupad.units import check_extent, is_on, words
from gridpress.formats.sudokupad.writer import is_latin
from gridpress.model.grid import Grid, parse_cell
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Ruling, Sheet

_FOG = ("foglight", "fogofwar", "foglink", "triggereffect")
_READ = {"cells", "regions", "cages", "metadata", "metaData", "global", *KEYS, *_FOG}
_IDLE = {"id", "cellSize", "videos", "settings", "duration", "publishedAt"}
_STYLES: tuple[Literal["solid", "dashed", "none"], ...] = ("solid", "dashed", "none")


def decode(text: str, hints: Hints) -> Puzzle:
    hidden: list[str] = []
    data = parse(text, hidden)
    canvas, grid, origin = area_of(data)
    found = Gathered(grid, unknown=hidden)
    with inside("metadata"):
        details, cages = details_of(data)
    if any(key in data for key in _FOG):
        details["foglight"] = True
    read_settings(details, found)
    strange = [key for key in data if key not in {*_READ, *_IDLE, *details}]
    found.unknown += [f"the key {shown(key)}" for key in strange if not absent(data[key])]

    ours = _our_ruling(words(details.get("data-ruling")), data, grid)
    regions = [cells for each in listed(data.get("regions")) if (cells := origin.cells(each))]
    sudoku = grid.rows == grid.cols and any(len(region) == grid.rows for region in regions)
    boxed = {cell for region in regions for cell in region}.issuperset(grid.cells)
    check_extent(data)
    stated = read_figures(data, origin, found)
    found.marks = with_roles(found.marks, stated, grid, sudoku)
    ruling, found.marks = (ours, found.marks) if ours else ruled(canvas, found.marks, grid, boxed)
    read_regions(regions, found)
    with inside("cages"):
        groups = read_cages(cages, regions, origin, found)
    found.marks += digits_of(canvas, found)
    check = check_of(details, canvas, found)

    drawing = Drawing(
        Sheet(grid, tuple(dict.fromkeys(found.marks)), ruling),
        about_of(details),
        tags=tuple(dict.fromkeys(found.rules)),
        board="sudoku" if sudoku else None,
        facts=tuple(dict.fromkeys(found.unknown)),
        check=check,
        remarks=tuple(dict.fromkeys(found.remarks)),
    )
    puzzle = without_zero_sums(puzzle_of(drawing, hints))
    facts = [] if puzzle.genre else [f"the rule {tag}" for tag in drawing.tags]
    free = is_on(details.get("norowcol")) and not groups >= {*grid.row_cells, *grid.col_cells}
    if free and (puzzle.genre is None or is_latin(puzzle)):
        facts.append("the setting 'norowcol', by which rows and columns may repeat digits")
    return replace(puzzle, unknown=tuple(dict.fromkeys((*puzzle.unknown, *facts))))


def _our_ruling(named: str, data: Item, grid: Grid) -> Ruling | None:
    """The grid that we named, if it is still drawn so. Its items are taken out of the data."""
    parts = named.split()
    style = next((style for style in _STYLES if style in parts), None)
    if style is None:
        return None
    holes = frozenset(map(parse_cell, re.findall(r"r[0-9]{1,3}c[0-9]{1,3}", named)))
    ruling = Ruling(style, "dots" in parts, "frame" in parts, holes.intersection(grid.cells))
    own = {(key, _spelling(item)) for key, item in ruling_items(grid, ruling)}
    present = [(key, _spelling(item), item) for key in KEYS for item in items(data.get(key))]
    if not own <= {(key, spelling) for key, spelling, _ in present}:
        return None
    data |= {key: [] for key in KEYS}
    for key, spelling, item in present:
        if (key, spelling) not in own:
            data[key].append(item)
    return ruling


def _spelling(item: Item) -> str:
    """The same for an item that another program has saved again."""
    return re.sub(r'"|\.0\b', "", unparse(dict(sorted(item.items())))).lower()
