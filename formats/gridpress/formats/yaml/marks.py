"""Marks and rulings in a puzzle file, so that what nobody has explained is still kept.

A mark's keys are the fields of its class. Those at their default are left out.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, fields
from enum import Enum
from typing import Any, TypeVar

from gridpress.formats.yaml import blocks
from gridpress.formats.yaml.nodes import Node
from gridpress.model import sheet
from gridpress.model.errors import unknown
from gridpress.model.grid import Cells, cell_names
from gridpress.model.sheet import Depth, Mark, Pen, Point, Role, Ruling, Weight

T = TypeVar("T")
Built = TypeVar("Built", bound=Mark | Pen | Ruling)
SORTS: dict[str, type[Mark]] = {
    sort.__name__.lower(): sort
    for sort in (sheet.Fill, sheet.Line, sheet.Outline, sheet.Shape, sheet.Text)
}
_FARTHEST = 1000


def read_mark(node: Node) -> Mark:
    sort = node.fields().get("mark")
    if sort is None:
        raise node.error(f"say which mark this is, with 'mark:' and one of {', '.join(SORTS)}")
    mark = _built(_choice(SORTS)(sort), node, ["mark"])
    if isinstance(mark, sheet.Line) and not mark.points:
        raise node.error("this line has no points")
    return mark


def read_ruling(node: Node) -> Ruling:
    return _built(Ruling, node)


def write_mark(mark: Mark) -> dict[str, object]:
    return {"mark": type(mark).__name__.lower(), **write_fields(mark)}


def write_fields(value: Any) -> dict[str, object]:
    held = ((field, getattr(value, field.name)) for field in fields(value) if field.compare)
    return {field.name: _plain(field.name, part) for field, part in held if part != field.default}


def _plain(key: str, value: Any) -> object:
    if key in ("cells", "holes"):
        return cell_names(value if key == "cells" else sorted(value))
    if isinstance(value, Pen):
        return write_fields(value)
    if isinstance(value, Enum):
        return _name(value)
    return "none" if value is None else value


def _name(member: Enum) -> str:
    return member.name.lower().replace("_", "-")


def _built(sort: type[Built], node: Node, extra: Iterable[str] = ()) -> Built:
    wanted = [field for field in fields(sort) if field.compare]
    node.fields([*(field.name for field in wanted), *extra])
    assert isinstance(node.value, dict)
    values: dict[str, Any] = {}
    for field in wanted:
        if given := node.value.get(field.name):
            reader = _pen_width if (sort, field.name) == (Pen, "width") else _READERS[field.name]
            absent = given.value == "none" and "None" in str(field.type)
            values[field.name] = None if absent else reader(given)
        elif field.default is MISSING:
            raise node.error(f"this mark needs '{field.name}'")
    return sort(**values)


def _choice(options: Mapping[str, T]) -> Callable[[Node], T]:
    def read(node: Node) -> T:
        if (name := node.text().lower()) not in options:
            raise unknown("value", name, options, node.place)
        return options[name]

    return read


def _number(node: Node, least: float = -_FARTHEST) -> float:
    text = node.text()
    try:
        if least <= float(text) <= _FARTHEST:
            return float(text)
    except ValueError:
        pass
    raise node.error(f"'{text[:20]}' is not a number from {least} to {_FARTHEST}")


def _length(node: Node) -> float:
    return _number(node, 0)


def _pen_width(node: Node) -> Weight | float:
    weights = {weight.value: weight for weight in Weight}
    return weights.get(node.text()) or _length(node)


def _point(node: Node) -> Point:
    if len(parts := node.items()) != 2:
        raise node.error("write a point like [1.5, 2]: across, then down")
    return _number(parts[0]), _number(parts[1])


def _colour(node: Node) -> str:
    if not re.fullmatch(r"#[0-9a-f]{6}", colour := node.text().lower()):
        raise node.error("write a colour like '#bfbfbf', in quotes")
    return colour


def _cells(node: Node) -> Cells:
    """Unlike a clue, a mark may stand far out in the margin, as at r-1c3."""
    cells = []
    for word in blocks.words(node):
        if not (match := re.fullmatch(r"r(-?[0-9]{1,3})c(-?[0-9]{1,3})", word.lower())):
            raise node.error(f"'{word[:30]}' is not a cell; write it like r2c3")
        cells.append((int(match[1]) - 1, int(match[2]) - 1))
    return tuple(cells)


_READERS: dict[str, Callable[[Node], object]] = {
    **dict.fromkeys(("colour", "fill", "backing"), _colour),
    **dict.fromkeys(("width", "height", "size", "head", "twin", "trim"), _length),
    **dict.fromkeys(("text", "form"), Node.text),
    **dict.fromkeys(
        ("answer", "bold", "dots", "frame"),
        _choice({"true": True, "yes": True, "false": False, "no": False}),
    ),
    "role": _choice({_name(role): role for role in Role}),
    "layer": _choice({_name(layer): layer for layer in Depth}),
    "align": _choice({name: name for name in ("left", "centre", "right")}),
    "lines": _choice({name: name for name in ("solid", "dashed", "none")}),
    "angle": _number,
    "at": _point,
    **dict.fromkeys(("points", "spread"), lambda node: tuple(map(_point, node.items()))),
    "dash": lambda node: tuple(map(_length, node.items())),
    "pen": lambda node: _built(Pen, node),
    "cells": _cells,
    "holes": lambda node: frozenset(_cells(node)),
}
