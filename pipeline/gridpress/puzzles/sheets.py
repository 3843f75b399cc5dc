"""From meaning to appearance: the Sheet of a puzzle, with or without a solution."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from gridpress.kinds.clues.holes import HOLES
from gridpress.model.grid import Cell, Cells, Grid, areas
from gridpress.model.puzzle import Code, Puzzle, Solution
from gridpress.model.rule import Rule
from gridpress.model.sheet import (
    BLACK,
    Depth,
    Line,
    Mark,
    Pen,
    Role,
    Ruling,
    Shape,
    Sheet,
    Text,
    Weight,
    centre,
)
from gridpress.puzzles.colour_key import in_patterns
from gridpress.puzzles.registry import genre_of, variants_of


def sheet_of(
    puzzle: Puzzle,
    solution: Solution | None = None,
    highlight: Iterable[Cell] = (),
    checklist: Literal["compact", "full", "none"] = "compact",
    patterns: bool = True,
) -> Sheet:
    """Without `patterns`, the setter's colours are kept as they are, as a link needs."""
    marks = in_patterns(puzzle) if patterns else [*puzzle.decoration, *puzzle.unclaimed]
    ruling = puzzle.ruling or Ruling()
    if puzzle.genre is not None:
        genre = genre_of(puzzle)
        ruling = puzzle.ruling or genre.ruling
        if holes := frozenset(_holes(puzzle)):
            ruling = replace(ruling, holes=holes)
        for rule in variants_of(puzzle):
            marks += rule.draw(puzzle)
        for kind in genre.kinds.values():
            if clues := puzzle.of_kind(kind.name):
                marks += kind.draw(clues, puzzle)
                if checklist != "none":
                    marks += kind.checklist(clues, puzzle, checklist == "compact")
        if solution is not None:
            marks += _crisp(genre.answer.draw(puzzle, solution), marks)
    taken = {cell for mark in marks for cell in mark.cells}
    marks += [_code_arrow(code, taken, Sheet(puzzle.grid, tuple(marks))) for code in puzzle.codes]
    marks += map(_ring, highlight)
    return Sheet(puzzle.grid, tuple(marks), ruling, _enclosed_holes(puzzle), _gap(puzzle))


def _gap(puzzle: Puzzle) -> float:
    """Boxes stand apart only where nothing but the genre's own clues is drawn on them."""
    if puzzle.genre is None or puzzle.ruling or puzzle.unclaimed or puzzle.decoration:
        return 0
    return 0 if variants_of(puzzle) else genre_of(puzzle).gap


def _holes(puzzle: Puzzle) -> list[Cell]:
    if puzzle.overlap:
        return sorted(puzzle.overlap.outside)
    return [clue.cells[0] for clue in puzzle.of_kind(HOLES.name)]


def _enclosed_holes(puzzle: Puzzle) -> Cells:
    """With the frame all round it, a hole looks like a region."""
    grid, holes = puzzle.grid, _holes(puzzle)
    parts = areas(holes, grid.neighbours.__getitem__) if holes else ()
    inner = (part for part in parts if all(len(grid.neighbours[cell]) == 4 for cell in part))
    return tuple(cell for part in inner for cell in part)


def sample_of(rule: Rule) -> Sheet | None:
    """One of the rule's clues on its own, for a legend."""
    if not (rule.reads and rule.reads.sample):
        return None
    clue, grid = rule.reads.sample, Grid.of(1, 3)
    clue = replace(clue, rules=(rule.name,), value=rule.own_value or clue.value)
    marks = rule.reads.draw([clue], Puzzle(None, grid, defined=(rule,)))
    return Sheet(Grid.of(1, len(clue.cells)), tuple(marks), Ruling("none", frame=False))


def _crisp(answer: Iterable[Mark], below: Iterable[Mark]) -> Iterable[Mark]:
    """Grey digits are weak on grey clues, so beside any of those the answer is all in black."""
    if all(mark.layer >= Depth.GRID for mark in below):
        return answer
    return [replace(mark, colour=BLACK) if isinstance(mark, Text) else mark for mark in answer]


def _code_arrow(code: Code, taken: set[Cell], sheet: Sheet) -> Mark:
    """An arrow left of a row or above a column, in the nearest margin cell that is free."""
    across = code.axis == "row"
    top, left = sheet.corner
    cell = (code.index, left - 1) if across else (top - 1, code.index)
    while cell in taken:
        cell = (cell[0], cell[1] - 1) if across else (cell[0] - 1, cell[1])
    x, y = centre(cell)
    outline = (-0.26, -0.05), (0, -0.05), (0, -0.17), (0.3, 0), (0, 0.17), (0, 0.05), (-0.26, 0.05)
    points = [(x + a, y + b) if across else (x + b, y + a) for a, b in (*outline, outline[0])]
    return Line(
        role=Role.CODE, layer=Depth.OVER, cells=(cell,), points=tuple(points), pen=None, fill=BLACK
    )


def _ring(cell: Cell) -> Mark:
    """Dotted, since a solid one would pass for a white pearl or a circled number."""
    pen = Pen(width=Weight.HEAVY, dash=(0, 0.14))
    return Shape(
        role=Role.HIGHLIGHT, at=centre(cell), cells=(cell,), width=0.8, height=0.8, pen=pen
    )
