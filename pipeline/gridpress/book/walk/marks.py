"""A scene as a Sheet. Each answer kind has its own marks, and all read in black and white."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import singledispatch
from math import ceil, sqrt

from gridpress.book.walk.scenes import Scene
from gridpress.draw.extent import Extent
from gridpress.kinds.layers.cells import Digits, Shading
from gridpress.kinds.layers.loops import Loop
from gridpress.model.grid import Cell, Grid
from gridpress.model.layer import Layer
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.sheet import (
    BLACK,
    DARK,
    GREY,
    WHITE,
    Depth,
    Line,
    Mark,
    Outline,
    Pen,
    Point,
    Role,
    Shape,
    Sheet,
    Text,
    Weight,
    centre,
)
from gridpress.puzzles import genre_of, values_of
from gridpress.puzzles.sheets import sheet_of

SMALL = 0.3  # of a cell: step numbers, pencil marks and the like
_BESIDE = 4  # the most candidates that a note has room for beside the grid


def bare(puzzle: Puzzle) -> Sheet:
    return sheet_of(replace(puzzle, codes=()))


def pencil_size(puzzle: Puzzle) -> float:
    return min(SMALL, 0.9 / ceil(sqrt(len(values_of(puzzle)))))


def diagram(puzzle: Puzzle, scene: Scene, around: Extent, fine: bool) -> Sheet:
    """`around` is the reach of the bare puzzle. Without `fine`, cells hold no small type."""
    sheet = bare(puzzle)
    marks = [
        *sheet.marks,
        *_progress(genre_of(puzzle).answer, puzzle, scene, fine),
        *_cited(scene, sheet),
        *_bearings(puzzle.grid, around, fine),
    ]
    for _, cells, digits in scene.notes:
        if fine and (side := side_of(puzzle.grid, cells, digits)):
            x, y = centre(next(cell for cell in puzzle.grid.cells if cell in cells))
            at = (around.right + 0.5, y) if side == "row" else (x, around.bottom + 0.3)
            marks.append(_small(at, f"[{''.join(map(str, digits))}]", bold=len(digits) == 1))
    return replace(sheet, marks=tuple(marks))


def side_of(grid: Grid, cells: tuple[Spot, ...], digits: tuple[int, ...]) -> str | None:
    """Whether a note stands beside its row or its column. Any other goes in the caption."""
    if len(digits) > _BESIDE or grid.rows > 9:
        return None
    return "row" if cells in grid.row_cells else "column" if cells in grid.col_cells else None


def _small(at: Point, text: str, bold: bool = False) -> Text:
    return Text(role=Role.CORNER_TEXT, at=at, text=text, size=SMALL, bold=bold)


def _stroke(points: Iterable[Point], pen: Pen, layer: Depth = Depth.OVER) -> Line:
    return Line(role=Role.HIGHLIGHT, layer=layer, points=tuple(points), pen=pen)


def _bearings(grid: Grid, around: Extent, fine: bool) -> Iterator[Mark]:
    for row in range(grid.rows):
        if fine or row % 5 == 4 or not row:
            mark = _small((around.left - 0.18, row + 0.5), f"r{row + 1}")
            yield replace(mark, colour=DARK, align="right")
    for col in range(grid.cols):
        if fine or col % 5 == 4 or not col:
            yield replace(_small((col + 0.5, around.top - 0.3), f"c{col + 1}"), colour=DARK)


def _cited(scene: Scene, sheet: Sheet) -> Iterator[Mark]:
    """A ring about a clue in one cell, and a dotted border about a larger one."""
    round_ = {cell for mark in sheet.marks if isinstance(mark, Shape) for cell in mark.cells}
    cornered = {m.cells: m for m in sheet.marks if isinstance(m, Text) and m.align == "left"}
    dotted = Pen(width=Weight.MEDIUM, dash=(0, 0.11))
    for cells in dict.fromkeys(clue.origin or clue.cells for clue in scene.cited):
        if len(cells) > 1:
            yield Outline(role=Role.HIGHLIGHT, cells=cells, pen=dotted)
        elif cells in cornered:
            yield _ring_about(cornered[cells])
        elif cells:
            size, pen = (0.94, dotted) if cells[0] in round_ else (0.62, Pen())
            yield Shape(role=Role.HIGHLIGHT, at=centre(cells[0]), width=size, height=size, pen=pen)


def _ring_about(number: Text) -> Shape:
    """A ring in the middle of the cell would strike through a number in its corner."""
    (x, y), size = number.at, number.size
    length = len(number.text) * size / 2
    at = x + length / 2, y
    return Shape(role=Role.HIGHLIGHT, at=at, width=length + size / 2, height=size, pen=Pen())


def _tag(cell: Cell, number: int, fine: bool, dark: bool = False) -> Mark:
    """The step's number in a corner of its cell, or where that would not fit, a wedge."""
    (y, x), colour = cell, WHITE if dark else BLACK
    if fine:
        tag = _small((x + 0.95, y + 0.18), str(number), bold=True)
        return replace(tag, align="right", colour=colour)
    corner = (x + 0.6, y), (x + 1, y), (x + 1, y + 0.4), (x + 0.6, y)
    return Line(role=Role.HIGHLIGHT, layer=Depth.OVER, points=corner, pen=None, fill=colour)


@singledispatch
def _progress(answer: Layer, puzzle: Puzzle, scene: Scene, fine: bool) -> Iterator[Mark]:
    raise NotImplementedError(f"an answer of {answer.name} has no marks for a walkthrough")


@_progress.register
def _(answer: Shading, puzzle: Puzzle, scene: Scene, fine: bool) -> Iterator[Mark]:
    cells = puzzle.grid.cells
    yield from answer.draw(puzzle, tuple(scene.known.get(cell, 0) for cell in cells))
    taken = {cell for mark in bare(puzzle).marks if isinstance(mark, Text) for cell in mark.cells}
    for cell in cells:
        if scene.known.get(cell) == 0:
            x, y = centre(cell)
            at = (x + 0.33, y + 0.33) if cell in taken else (x, y)
            yield Shape(role=Role.HIGHLIGHT, at=at, width=0.14, height=0.14, pen=None, fill=BLACK)
        if cell in scene.new:
            dark = bool(scene.known[cell]) and answer.colour <= GREY
            yield _tag(cell, scene.new[cell], fine, dark)


@_progress.register
def _(answer: Digits, puzzle: Puzzle, scene: Scene, fine: bool) -> Iterator[Mark]:
    cells, values = puzzle.grid.cells, values_of(puzzle)
    for mark in answer.draw(puzzle, tuple(scene.known.get(cell, 0) for cell in cells)):
        if isinstance(mark, Text) and (cell := mark.cells[0]) in scene.known:
            new = cell in scene.new
            yield replace(mark, bold=new, colour=BLACK, size=0.56)
            if new:
                yield _tag(cell, scene.new[cell], fine)
    across, size = ceil(sqrt(len(values))), pencil_size(puzzle)
    down = ceil(len(values) / across)
    for cell in cells if fine else ():
        struck = scene.struck.get(cell, ())
        for digit in (*scene.pencil.get(cell, ()), *struck):
            row, col = divmod(values.index(digit), across)
            x = cell[1] + 0.08 + 0.84 * (col + 0.5) / across
            y = cell[0] + 0.06 + 0.88 * (row + 0.5) / down
            yield replace(_small((x, y), str(digit)), size=size, colour=BLACK)
            if digit in struck:
                d = size * 0.42
                yield _stroke(((x - d, y + d), (x + d, y - d)), Pen(), Depth.TEXT)


@_progress.register
def _(answer: Loop, puzzle: Puzzle, scene: Scene, fine: bool) -> Iterator[Mark]:
    edges = [edge for edge in answer.points(puzzle.grid).edges if edge in scene.known]
    for edge in sorted(edges, key=scene.new.__contains__):
        new = edge in scene.new
        ends = [(col + answer.inset, row + answer.inset) for row, col in edge]
        if scene.known[edge]:
            yield _stroke(ends, Pen(BLACK, 0.14) if new else Pen(GREY, 0.08))
            continue
        x, y = (sum(pair) / 2 for pair in zip(*ends, strict=True))
        d, pen = (0.11, Pen(BLACK, Weight.MEDIUM)) if new else (0.07, Pen(GREY))
        yield _stroke(((x - d, y - d), (x + d, y + d)), pen)
        yield _stroke(((x - d, y + d), (x + d, y - d)), pen)
