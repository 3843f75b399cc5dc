"""Metadata and cages. SudokuPad also uses cages for titles, settings, fog and unseen groups."""

import re
import unicodedata
from collections.abc import Sequence

from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, items, listed, shown
from gridpress.formats.sudokupad.board import Canvas
from gridpress.formats.sudokupad.units import Origin, ink, is_on, words
from gridpress.kinds.clues.numbers import number_text
from gridpress.kinds.picking import FOG, UNCOVERED
from gridpress.model.grid import Cells, Grid, cell_name
from gridpress.model.puzzle import About
from gridpress.model.sheet import BLACK, WHITE, Mark, Outline, Pen, Role, Text

FLAGS = ("antiknight", "antiking", "nonconsecutive")
BOX = {"style": "box", "type": "region"}  # a cage that is drawn as a region, but not added up
_TEXTS = ("title", "author", "rules", "solution", "source", "date", "difficulty", "notes")
_IDLE = re.compile(r"msg\w+|bgimage\w+|data-ruling|norowcol")
_FANCY = re.compile("[\U0001d400-\U0001d7ff]")  # stand-ins for bold type, which book fonts lack
_NAMED = re.compile(r"\s*([A-Za-z]\w*):\s*(.*)", re.DOTALL)


def details_of(data: Item) -> tuple[Item, list[Item]]:
    """The metadata from every place that holds it, and the cages that are cages."""
    details = {key: data[key] for key in (*_TEXTS, *FLAGS, "norowcol") if key in data}
    for key in ("metaData", "metadata"):
        details |= items([data.get(key) or {}])[0]
    details |= dict.fromkeys(map(words, listed(data.get("global"))), True)
    if isinstance(details.get("rules"), list):
        details["rules"] = "\n".join(map(words, details["rules"]))
    cages = []
    for cage in items(data.get("cages")):
        value = words(cage.get("value"))
        match = _NAMED.fullmatch(value)
        name, text = (match[1].lower(), match[2]) if match else (value, "true")
        if value.upper() in ("FOW", "FOGLIGHT") or name == "foglight":
            details["foglight"] = True
        elif not (absent(cage.get("cells")) or (match and (name in _TEXTS or name[:3] == "msg"))):
            cages.append(cage)
        elif name[:1].isalpha() and absent(details.get(name)):
            details[name] = text.replace("\\n", "\n")
        elif name == "rules" and text not in words(details[name]):
            details[name] = f"{details[name]}\n{text}"
    return details, cages


def about_of(details: Item) -> About:
    source = words(details.get("source"))  # often only the name of an editor
    plain = ("title", "author", "date", "difficulty", "notes")
    prose = _FANCY.sub(lambda m: unicodedata.normalize("NFKC", m[0]), words(details.get("rules")))
    return About(
        **{name: words(details.get(name)) or None for name in plain},
        url=source if re.match(r"https?://|www\.", source) else None,
        prose=prose or None,
    )


def read_settings(details: Item, found: Gathered) -> None:
    for name in (name for name, value in details.items() if is_on(value)):
        if name in FLAGS:
            found.rules.append(name)
        elif name == "foglight":
            found.unknown.append(FOG)
            found.remarks.append(UNCOVERED)
        elif name == "bgimage":
            found.unknown.append("a background picture, which may hold clues")
        elif name not in _TEXTS and not _IDLE.fullmatch(name):
            found.unknown.append(f"the setting {shown(name)}")


def is_box(cage: Item) -> bool:
    plain = cage.keys() == {*BOX, "cells", "unique"}
    return plain and BOX.items() <= cage.items() and is_on(cage["unique"])


def is_unseen_group(cage: Item) -> bool:
    """Whether it is hidden, and says only that no digit repeats."""
    return cage.keys() == {"cells", "unique", "hidden"} and all(map(is_on, cage.values()))


def read_cages(
    cages: Sequence[Item], regions: Sequence[Cells], origin: Origin, found: Gathered
) -> set[Cells]:
    """Returns the unseen groups in which no digit repeats."""
    grid, groups = found.grid, set()
    houses = {*grid.row_cells, *grid.col_cells, *regions}
    for cage in cages:
        if not (cells := origin.cells(cage.get("cells"))):
            continue
        value, total = words(cage.get("value")), words(cage.get("sum"))
        place, distinct = cell_name(cells[0]), is_on(cage.get("unique"))
        edge = ink(cage.get("outlineC") or cage.get("borderColor") or BLACK)[0]
        if not (is_on(cage.get("hidden")) or cage.get("style") in ("hidden", "")):
            if edge:
                found.marks.append(Outline(cells=cells, pen=Pen(edge, dash=Outline().pen.dash)))
            found.marks += _label(cage, cells, value)
            if edge and total in ("", value) and cage.get("unique") is not False:
                continue
            found.unknown.append(f"the unseen settings of the cage at {place}")
            continue
        usual = {value, total} <= {"", str(grid.rows * (grid.rows + 1) // 2)}
        if cage.get("unique") is False and not (value or total):
            continue  # it only sets the extent of the canvas
        if usual and distinct and (rule := diagonals(grid).get(cells)):
            found.rules.append(rule)
        elif not (usual and cells in houses):
            found.unknown.append(f"the hidden cage at {place}")
        elif distinct:
            groups.add(cells)
    return groups


def diagonals(grid: Grid) -> dict[Cells, str]:
    return {
        tuple((row, row) for row in range(grid.rows)): "falling-diagonal",
        tuple((row, grid.cols - 1 - row) for row in range(grid.rows)): "rising-diagonal",
    }


def _label(cage: Item, cells: Cells, value: str) -> list[Mark]:
    row, col = cells[0]
    label = Text(
        role=Role.CORNER_TEXT,
        at=(col + 0.08, row + 0.17),
        cells=cells[:1],
        text=value,
        size=0.28,
        colour=ink(cage.get("fontC") or cage.get("textColor") or BLACK)[0] or WHITE,
        align="left",
        backing=WHITE,
    )
    return [label] if value else []


def check_of(details: Item, canvas: Canvas, found: Gathered) -> tuple[Mark, ...] | None:
    """The stored solution, which has one character for each cell of the canvas."""
    stored = details.get("solution")
    text = ",".join(map(words, stored)) if isinstance(stored, list) else words(stored)
    values = re.split(r"\s*,\s*", text) if "," in text else list(text)
    if set(values) <= {"0"}:
        return None
    if len(values) != len(canvas):
        found.remarks.append("its stored solution does not fit the grid, and was ignored")
        return None
    pairs = zip(canvas, values, strict=True)
    return tuple(number_text(cell, value) for cell, value in pairs if value not in ".?")
