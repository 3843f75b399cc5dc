"""scl text as a normalised Puzzle. It holds a drawing; `formats.drawing` gives that a meaning."""

import re
from collections import Counter
from dataclasses import replace
from typing import Literal

from gridpress.draw.pictures import named
from gridpress.formats.base import Hints
from gridpress.formats.drawing.claims import without
from gridpress.formats.drawing.meaning import Drawing, puzzle_of
from gridpress.formats.sudoku_sites.cages import without_zero_sums
from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, inside, items, listed, shown
from gridpress.formats.sudokupad.board import area_of, digits_of, read_regions, ruled
from gridpress.formats.sudokupad.checks import groups_of, is_latin
from gridpress.formats.sudokupad.details import (
    about_of,
    check_of,
    details_of,
    diagonals,
    is_box,
    is_unseen_group,
    read_cages,
    read_settings,
)
from gridpress.formats.sudokupad.figures import KEYS, read_figures
from gridpress.formats.sudokupad.items import items_of, ruling_items
from gridpress.formats.sudokupad.notation import parse, unparse
from gridpress.formats.sudokupad.roles import with_roles
from gridpress.formats.sudokupad.tidying import scenery, tidied
from gridpress.formats.sudokupad.units import cells_near, check_extent, is_on, number, words
from gridpress.model.grid import Grid, borders, cell_name, parse_cell
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import GREY, Depth, Mark, Ruling, Shape, Sheet
from gridpress.puzzles import normalise

_FOG = ("foglight", "fogofwar", "foglink", "triggereffect")
_OF_REGIONS = re.compile(r"chaos construction|columns?,? (?:and|or) (?:\S+ ){0,3}region", re.I)
_READ = {"cells", "regions", "cages", "metadata", "metaData", "global", *KEYS, *_FOG}
_IDLE = {"id", "cellSize", "videos", "settings", "duration", "publishedAt"}
_STYLES: tuple[Literal["solid", "dashed", "none"], ...] = ("solid", "dashed", "none")


def decode(text: str, hints: Hints) -> Puzzle:
    hidden: list[str] = []
    data = parse(text, hidden)
    with inside("cages"):
        if boxes := [cage["cells"] for cage in items(data.get("cages")) if is_box(cage)]:
            data["regions"] = [*listed(data.get("regions")), *boxes]
            data["cages"] = [cage for cage in items(data["cages"]) if not is_box(cage)]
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
    pictures = _our_pictures(data) if ours else []
    found.marks += pictures
    stated = read_figures(data, origin, found).union(pictures)
    # Where the solver finds the regions there are none, but the clues are drawn as in any sudoku.
    chaos = grid.rows == grid.cols and bool(_OF_REGIONS.search(words(details.get("rules"))))
    foreign = (sudoku or chaos) and not (ours or stated)
    found.marks = tidied(found.marks, grid) if foreign else found.marks
    thermos = foreign and "thermo" in words(details.get("rules")).lower()
    found.marks = with_roles(found.marks, stated, grid, sudoku, thermos)
    ruling, found.marks = (ours, found.marks) if ours else ruled(canvas, found.marks, grid, boxed)
    idle = scenery(found.marks, grid, borders(grid, regions)) if foreign and boxed else []
    found.marks = without(found.marks, idle)
    read_regions(regions, found, ruling.holes)
    with inside("cages"):
        # Ours only repeat the rules, and those are known once the drawing has been read.
        unseen = [cage for cage in cages if ours and is_unseen_group(cage)]
        repeated = {origin.cells(cage["cells"]) for cage in unseen} - diagonals(grid).keys()
        rest = [c for c in cages if c not in unseen or origin.cells(c["cells"]) not in repeated]
        groups = read_cages(rest, regions, origin, found) | repeated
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
    puzzle = _with_scenery(without_zero_sums(puzzle_of(drawing, hints)), idle)
    facts = [] if puzzle.genre else [f"the rule {tag}" for tag in drawing.tags]
    if repeated:
        strays = sorted(repeated.difference(groups_of(puzzle), [()]))
        facts += [f"the hidden cage at {cell_name(cells[0])}" for cells in strays]
    free = is_on(details.get("norowcol")) and not groups >= {*grid.row_cells, *grid.col_cells}
    if free and not puzzle.overlap and (puzzle.genre is None or is_latin(puzzle)):
        facts.append("the setting 'norowcol', by which rows and columns may repeat digits")
    return replace(puzzle, unknown=tuple(dict.fromkeys((*puzzle.unknown, *facts))))


def _with_scenery(puzzle: Puzzle, marks: list[Mark]) -> Puzzle:
    if not marks:
        return puzzle
    remark = "its backdrop, borders, redrawn grid lines or white padding were taken as decoration"
    decoration = tuple(dict.fromkeys((*marks, *puzzle.decoration)))
    return normalise(replace(puzzle, decoration=decoration, remarks=(*puzzle.remarks, remark)))


def _our_ruling(name: str, data: Item, grid: Grid) -> Ruling | None:
    """The grid that we named, if it is still drawn so. Its items are taken out of the data."""
    parts = name.split()
    style = next((style for style in _STYLES if style in parts), None)
    if style is None:
        return None
    holes = frozenset(map(parse_cell, re.findall(r"r[0-9]{1,3}c[0-9]{1,3}", name)))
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


def _our_pictures(data: Item) -> list[Mark]:
    """The pictures that we named, if still drawn so. Their strokes are taken out of the data."""
    lines = [(_spelling(item), item) for item in items(data.get("lines"))]
    spare = Counter(spelling for spelling, _ in lines)
    pictures: list[Mark] = []
    for _, item in lines:
        form, *sizes = words(item.get("data-picture")).rsplit(" ", 5)
        if len(sizes) == 5 and named(form):
            x, y, width, height, angle = (number(size, 3600) for size in sizes)
            shape = Shape(at=(x, y), form=form, width=width, height=height, angle=angle)
            layer = Depth.OVER if item.get("target") == "overlay" else Depth.UNDER
            shape = replace(shape, layer=layer, cells=cells_near(shape.at))
            for each in (shape, replace(shape, fill=GREY)):
                first, *rest = (stroke for _, stroke in items_of(each))
                first |= {"data-picture": item["data-picture"]}
                if (own := Counter(map(_spelling, (first, *rest)))) <= spare:
                    spare.subtract(own)
                    pictures.append(each)
                    break
    data["lines"] = []
    for spelling, item in lines:
        data["lines"] += [item] if spare[spelling] > 0 else []
        spare[spelling] -= 1
    return pictures


def _spelling(item: Item) -> str:
    """The same for an item that another program has saved again."""
    return re.sub(r'"|\.0\b', "", unparse(dict(sorted(item.items())))).lower()
