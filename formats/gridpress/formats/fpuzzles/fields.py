"""The numbers and cell names of f-puzzles JSON, checked as they are read."""

import re
from collections.abc import Iterable

from gridpress.formats.sudoku_sites.data import absent, listed, shown
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, cell_name, parse_cell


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
