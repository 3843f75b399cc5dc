"""Clues of any kind, to and from the value under the kind's key.

The form follows the shape of the clues, never the name of their kind: a block of tokens, a block
of areas, rows along the margins, one number for the whole board, or a list that holds any clue.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.formats.tokens import clue_at, is_outside, margin_rows
from gridpress.formats.yaml import blocks
from gridpress.formats.yaml.nodes import Node
from gridpress.kinds.clues.totals import Total
from gridpress.model.clue import Clue, Compound, Label, Value
from gridpress.model.genre import Genre
from gridpress.model.grid import SIDES, Cell, Grid, area_label, cell_name, cell_names
from gridpress.model.kinds import CellKind, ClueKind
from gridpress.model.overlap import OverlappingGrids

NONE = "none"
LABEL = "label"
VALUE = "value"  # serves for any kind, as a cage's number need not be a sum
_WHOLE = re.compile(r"-?[0-9]{1,18}")


def kind_under(key: str, genre: Genre) -> ClueKind | None:
    return next((k for k in genre.kinds.values() if key in (k.key, *k.other_keys)), None)


def placed_clues(
    node: Node,
    kind: ClueKind,
    grid: Grid,
    sharing: Sequence[ClueKind] = (),
    overlap: OverlappingGrids | None = None,
) -> list[tuple[Clue, Node]]:
    """Each clue with the row or entry that gives it. `sharing` are all the kinds in its grid."""
    text = node.value.strip() if isinstance(node.value, str) else ""
    if text.lower() == NONE:
        return []
    if isinstance(kind, CellKind):
        return list(_in_cells(node, sharing or [kind], grid, overlap))
    if kind.one_line:
        if isinstance(node.value, dict):
            raise node.error(f"write the {kind.name} on one line, as a list of its pieces")
        with node.blamed():
            typed = " ".join(item.text() for item in node.items()).strip()
            return [(Clue(kind.name, (), kind.parse(typed)), node)] if typed else []
    if kind.disjoint and (node.block or node.folded or "\n" in text):
        areas: dict[str, list[Cell]] = {}
        for cell, token, _ in blocks.filled(node, grid):
            areas.setdefault(token, []).append(cell)
        return [(Clue(kind.name, tuple(area)), node) for area in areas.values()]
    if _WHOLE.fullmatch(text):
        return [(Clue(kind.name, (), int(text)), node)]
    if text and isinstance(kind, Total):
        raise node.error(f"'{text[:20]}' is not a whole number; write it like {kind.key}: 2")
    return [(clue, item) for item in node.items() for clue in _entry(item, kind, grid)]


def _in_cells(
    node: Node, kinds: Sequence[ClueKind], grid: Grid, overlap: OverlappingGrids | None
) -> Iterator[tuple[Clue, Node]]:
    for cell, token, row in blocks.filled(node, grid):
        if not is_outside(cell, token, overlap):
            with row.blamed():
                yield clue_at(cell, token, kinds), row


def _entry(node: Node, kind: ClueKind, grid: Grid) -> Iterator[Clue]:
    if isinstance(node.value, str) and (sign := re.fullmatch(r"(\w+) *([<=>]) *(\w+)", node.value)):
        cells = _on_board(replace(node, value=f"{sign[1]} {sign[3]}"), grid)
        yield Clue(kind.name, cells, sign[2])
        return
    if not isinstance(node.value, dict):
        yield Clue(kind.name, _on_board(node, grid))
        return
    labels = [LABEL] if kind.labelled else []
    fields = node.fields(("rule", "rules", "cells", "from", kind.value_key, VALUE, *labels, *SIDES))
    if VALUE in fields and kind.value_key != VALUE:
        if kind.value_key in fields:
            raise node.error(f"give '{kind.value_key}' or '{VALUE}', not both")
        fields[kind.value_key] = fields.pop(VALUE)
    rules = tuple(
        name for key in ("rule", "rules") if key in fields for name in fields[key].names()
    )
    sides = [side for side in SIDES if side in fields]
    for side in sides:
        margin = grid.margin(side)
        for cell, token in zip(margin, blocks.fitted(fields[side], len(margin), side), strict=True):
            if token not in blocks.BLANKS:
                with fields[side].blamed():
                    yield Clue(kind.name, grid.facing(cell), kind.parse(token), rules, (cell,))
    if fields.keys() & {"cells", "from", kind.value_key}:
        yield Clue(
            kind.name,
            _on_board(fields["cells"], grid) if "cells" in fields else (),
            _value(fields, kind),
            rules,
            blocks.cells(fields["from"]) if "from" in fields else (),
        )
    elif not sides:
        raise node.error("this clue has no place; give its cells, or top, bottom, left or right")


def _on_board(node: Node, grid: Grid) -> tuple[Cell, ...]:
    cells = blocks.cells(node)
    for cell in cells:
        if cell not in grid:
            raise node.error(f"{cell_name(cell)} is outside the {grid} grid")
    return cells


def _value(fields: dict[str, Node], kind: ClueKind) -> Value:
    node = fields.get(kind.value_key)
    if LABEL in fields:
        if node:
            raise node.error(f"give a {kind.value_key} or a {LABEL}, not both")
        return Label(fields[LABEL].text().strip()) or None
    if node is None:
        return None
    if not isinstance(node.value, list):
        with node.blamed():
            return kind.parse(node.text().strip())
    if not all(_WHOLE.fullmatch(item.text()) for item in node.value):
        raise node.error("a list of values may hold only whole numbers; put no [ ] round words")
    return tuple(int(item.text()) for item in node.value)


def left_empty(fields: dict[str, Node], genre: Genre) -> Iterator[str]:
    """A note for each key that should hold clues, or a part of one, and holds nothing."""
    for key, node in fields.items():
        if kind := kind_under(key, genre):
            entries = (item.value for item in node.items() if isinstance(item.value, dict))
            for name, part in ((key, node), *(pair for each in entries for pair in each.items())):
                if not part.value and name not in ("rule", "rules"):
                    yield f"line {part.line}: '{name}' is empty, so it gives no clue"
                elif (name, part.value) == (kind.value_key, "?") and not kind.open:
                    yield f"line {part.line}: the ? was read as no value, so the usual one holds"


def write_clues(clues: Sequence[Clue], kind: ClueKind, grid: Grid) -> object:
    if not clues:
        return NONE
    if kind.one_line:
        return kind.token(clues[0].value)
    if kind.disjoint and all(map(_is_area, clues)):
        labels = {cell: area_label(n) for n, clue in enumerate(clues) for cell in clue.cells}
        return blocks.block(grid, labels)
    if list(clues) == [Clue(kind.name, (), clues[0].number)] and clues[0].number is not None:
        return str(clues[0].number)
    if kind.disjoint and all(_is_in_margin(clue, grid) for clue in clues):
        return list(_margins(clues, kind, grid))
    return [_written(clue, kind) for clue in clues]


def _is_area(clue: Clue) -> bool:
    return bool(clue.cells) and clue == Clue(clue.kind, tuple(sorted(clue.cells)))


def _is_in_margin(clue: Clue, grid: Grid) -> bool:
    facing = len(clue.origin) == 1 and clue.cells and clue.cells == grid.facing(clue.origin[0])
    return bool(facing) and isinstance(clue.value, int | None)


def _margins(clues: Sequence[Clue], kind: ClueKind, grid: Grid) -> Iterator[dict[str, object]]:
    for rules in dict.fromkeys(clue.rules for clue in clues):
        rows = margin_rows(grid, (clue for clue in clues if clue.rules == rules), kind)
        yield {"rules": rules, **rows} if rules else {**rows}


def _written(clue: Clue, kind: ClueKind) -> object:
    entry: dict[str, object] = {}
    if clue.rules:
        entry |= {"rules": clue.rules} if clue.rules[1:] else {"rule": clue.rules[0]}
    if isinstance(clue.value, Label):
        entry[LABEL] = str(clue.value)
    elif clue.value is not None:
        typed = isinstance(clue.value, Compound)
        other = kind.value_key == "sum" and set(clue.rules) - {kind.default_rule}
        entry[VALUE if other else kind.value_key] = kind.token(clue.value) if typed else clue.value
    if clue.origin:
        entry["from"] = cell_names(clue.origin)
    cells = cell_names(clue.cells)
    return entry | {"cells": cells} if entry else cells
