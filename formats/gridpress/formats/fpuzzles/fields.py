"""The small values of f-puzzles JSON, checked as they are read, and what a reading gathers."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid, cell_name, parse_cell
from gridpress.model.sheet import Mark

Item = dict[str, Any]
"""One JSON object: the puzzle, a cell, a constraint or a cosmetic."""

FOG = "fog, which cannot work on paper"


@dataclass(slots=True)
class Findings:
    grid: Grid
    clues: list[Clue] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


@contextmanager
def inside(key: str) -> Iterator[None]:
    """Names the key in any error."""
    try:
        yield
    except InputError as error:
        raise InputError(f"in '{key}', {error.cause}") from None


def absent(value: object) -> bool:
    """0 is never absent."""
    return value is None or value is False or value in ("", [], {})


def shown(value: object) -> str:
    return f"'{' '.join(str(value).split())[:30]}'"


def listed(value: object) -> list[Any]:
    if absent(value):
        return []
    if not isinstance(value, list):
        raise InputError(f"{shown(value)} should be a list")
    return value


def items(value: object) -> list[Item]:
    for item in (found := listed(value)):
        if not isinstance(item, dict):
            raise InputError(f"{shown(item)} should be an object")
    return found


def value_of(value: object) -> int | str | None:
    """A number from 0 up, whether or not it is quoted; anything else as text."""
    text = "" if absent(value) else str(value).strip()
    return int(text) if re.fullmatch(r"[0-9]{1,6}", text) else text or None


def number(value: object) -> int:
    found = value_of(value)
    if not isinstance(found, int):
        raise InputError(f"{shown(value)} should be a number from 0 up")
    return found


def cell_of(name: object) -> Cell:
    return parse_cell(str(name))


def cells_of(names: object) -> Cells:
    return tuple(map(cell_of, listed(names)))


def name_of(cell: Cell) -> str:
    return cell_name(cell).upper()


def names_of(cells: Iterable[Cell]) -> list[str]:
    return [name_of(cell) for cell in cells]
