"""A Puzzle as scl data that opens ready to solve."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import count

from gridpress.formats.drawing.codes import code_arrows
from gridpress.formats.drawing.tagline import rules_text
from gridpress.formats.sudoku_sites.data import Item
from gridpress.formats.sudokupad.checks import checks_of, outlined
from gridpress.formats.sudokupad.details import FLAGS
from gridpress.formats.sudokupad.items import items_of, ruling_items
from gridpress.formats.sudokupad.notation import unparse
from gridpress.formats.sudokupad.units import PIXELS
from gridpress.kinds.clues.numbers import GIVENS, NUMBER
from gridpress.kinds.walls import wall_mark
from gridpress.model.grid import Cell, borders, cell_names
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Line, Mark, Outline, Pen, Role, Ruling, Text
from gridpress.puzzles.sheets import sheet_of


def encode(puzzle: Puzzle) -> str:
    sheet, grid = sheet_of(puzzle, patterns=False), puzzle.grid
    marks = [*_kept_apart(mark for mark in sheet.marks if mark.role is not Role.CODE)]
    marks += code_arrows(puzzle.codes, marks)
    token = GIVENS.lettered(puzzle.letters).token
    givens = {
        clue.cells[0]: {"value": token(clue.value) if puzzle.letters else clue.value}
        for clue in puzzle.of_kind(GIVENS.name)
    }
    cages, native = _cages(marks)
    native.update(map(wall_mark, borders(grid, outlined(puzzle))))
    groups, settings = checks_of(puzzle, cages)
    native.update(mark for mark in marks if mark.clue and mark.clue.kind == GIVENS.name)
    data: Item = {
        "cellSize": PIXELS,
        "metadata": _metadata(puzzle, sheet.ruling, settings),
        "cells": [[givens.get(cell, {}) for cell in row] for row in grid.row_cells],
        **groups,
    }
    drawn = [placed for mark in marks if mark not in native for placed in items_of(mark)]
    for key, item in (*ruling_items(grid, sheet.ruling), *drawn):
        data.setdefault(key, []).append(item)
    # The site keeps a solver's progress under the id, so each puzzle needs its own.
    return unparse({"id": f"gridpress-{sha256(unparse(data).encode()).hexdigest()[:16]}", **data})


def _kept_apart(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Touching lines of one colour read as one, so each gets a tint that the eye cannot tell."""
    tints: dict[tuple[Pen, Cell], set[int]] = {}
    for mark in marks:
        if isinstance(mark, Line) and mark.role is Role.LINE and mark.clue and (pen := mark.pen):
            met = [tints.setdefault((pen, cell), set()) for cell in mark.cells]
            tint = next(n for n in count() if not any(n in taken for taken in met))
            for taken in met:
                taken.add(tint)
            colour = f"#{int(pen.colour[1:], 16) ^ tint:06x}"
            yield replace(mark, pen=replace(pen, colour=colour))
        else:
            yield mark


def _cages(marks: Iterable[Mark]) -> tuple[list[Item], set[Mark]]:
    """The cages that the site can draw itself, and the marks that they replace."""
    cages: list[Item] = []
    native: set[Mark] = set()
    sums = {(m.clue, m.cells): m for m in marks if isinstance(m, Text) and m.clue}
    for mark in marks:
        if isinstance(mark, Outline) and mark.pen == Outline().pen and mark.cells:
            cage: Item = {"cells": mark.cells}
            first: Cell = min(mark.cells)
            label = sums.get((mark.clue, (first,))) if mark.clue else None
            if label and NUMBER.fullmatch(label.text):
                cage["value"] = label.text
                native.add(label)
            if mark.clue and "killer" in mark.clue.rules:
                cage["unique"] = True
            cages.append(cage)
            native.add(mark)
    return cages, native


def _metadata(puzzle: Puzzle, ruling: Ruling, settings: Item) -> Item:
    about = puzzle.about
    found: Item = {"title": about.title, "author": about.author, "rules": rules_text(puzzle)}
    found |= {"source": about.url, "date": about.date, "difficulty": about.difficulty}
    found |= {flag: flag in (rule.replace("-", "") for rule in puzzle.rules) for flag in FLAGS}
    style = [ruling.lines, *["dots"] * ruling.dots, *["frame"] * ruling.frame]
    found["data-ruling"] = " ".join((*style, cell_names(sorted(ruling.holes)))).strip()
    return {key: value for key, value in (found | settings).items() if value}
