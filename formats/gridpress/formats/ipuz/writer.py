"""A sudoku as ipuz JSON, with a line for each row, zone and cage."""

import json
from collections.abc import Iterable

from gridpress.formats.base import SUDOKU
from gridpress.formats.ipuz import details
from gridpress.formats.ipuz.cells import CHARSET
from gridpress.formats.ipuz.groups import EXTRA_REGION, ORIGIN, WINDOWS, diagonals
from gridpress.formats.sudoku_sites.data import Item
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS, boxes
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.puzzle import Puzzle

_SUDOKU = "http://ipuz.org/sudoku"


def write(puzzle: Puzzle) -> str:
    if puzzle.genre != SUDOKU:
        raise InputError("gridpress writes only sudoku as ipuz; choose another format")
    side = puzzle.grid.rows
    regions = [clue.cells for clue in puzzle.of_kind(REGIONS.name)]
    boxed = bool(regions) and set(regions) == set(boxes(side))
    lines = [cells for cells, rule in diagonals(side).items() if rule in puzzle.rules]
    extra = [clue.cells for clue in puzzle.read_by(EXTRA_REGION) if len(clue.cells) == side]
    cages = puzzle.read_by("killer")
    variants = {
        "latinsquare": not regions,
        "jigsawsudoku": regions and not boxed,
        "diagonalsudoku": lines[1:],
        "hypersudoku": set(extra) == set(WINDOWS),
        "killersudoku": cages,
    }
    givens = {clue.cells[0]: clue.number or 0 for clue in puzzle.of_kind(GIVENS.name)}
    data: Item = {
        "version": "http://ipuz.org/v2",
        "kind": [f"{_SUDOKU}#1", *(f"{_SUDOKU}/{name}#1" for name, has in variants.items() if has)],
        **details.written(puzzle.about),
        "origin": ORIGIN,
        "charset": CHARSET[:side],
        "boxes": boxed,
        "puzzle": _rows(givens, puzzle.grid),
    }
    zones = [] if boxed else _groups(regions, {"border": 3})
    if zones := zones + _groups(lines + extra, {"highlight": True}):
        data["zones"] = zones
    if cages:
        data["cageborder"] = "dashed"
        data["cages"] = [
            {"cells": _places(cage.cells)}
            | ({} if cage.number is None else {"value": cage.number, "operator": "+"})
            for cage in cages
        ]
    if puzzle.solution and len(puzzle.solution) == side * side:
        digits = dict(zip(puzzle.grid.cells, puzzle.solution, strict=True))
        data["solution"] = _rows(digits, puzzle.grid)
    fields = ",\n".join(f'  "{key}": {_json(value)}' for key, value in data.items())
    return f"{{\n{fields}\n}}\n"


def _rows(digits: dict[Cell, int], grid: Grid) -> list[list[int | str]]:
    symbols: list[int | str] = [*range(10), *CHARSET[9:]]
    return [[symbols[digits.get(cell, 0)] for cell in row] for row in grid.row_cells]


def _groups(areas: Iterable[Cells], style: Item) -> list[Item]:
    return [{"cells": _places(cells), "style": style} for cells in areas]


def _places(cells: Cells) -> list[list[int]]:
    return [[col + 1, row + 1] for row, col in cells]


def _json(value: object) -> str:
    if isinstance(value, list) and not isinstance(value[0], str):
        return "[\n" + ",\n".join(f"    {json.dumps(each)}" for each in value) + "\n  ]"
    return json.dumps(value, ensure_ascii=False)
