"""What f-puzzles and SudokuPad data share: JSON checked as it is read, and what a reading finds."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.sheet import Mark

Item = dict[str, Any]
"""One JSON object: the puzzle, a cell, a constraint or a cosmetic."""


@dataclass(slots=True)
class Gathered:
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


def object_of(pairs: list[tuple[str, Any]], hidden: list[str]) -> Item:
    """As in a browser, the last of two equal keys wins. What that hides joins `hidden`."""
    item = dict(pairs)
    hidden += [
        f"the key {shown(key)}, which is given twice"
        for key, value in pairs
        if value is not item[key] and value != item[key] and not absent(value)
    ]
    return item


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
