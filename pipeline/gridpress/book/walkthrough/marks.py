"""A diagram as a Sheet. The layers draw the answer so far; this adds what the steps cite."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil, sqrt

from gridpress.book.walkthrough.diagrams import Diagram
from gridpress.draw.extent import Extent
from gridpress.draw.measure import ALIGN
from gridpress.kinds.clues.variants.paths import ARROWS
from gridpress.model.clue import Clue, Compound
from gridpress.model.grid import Grid
from gridpress.model.progress import SMALL, Progress, small_text
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.sheet import (
    BLACK,
    DARK,
    GREY,
    LIGHT,
    WHITE,
    Depth,
    Line,
    Mark,
    Outline,
    Pen,
    Role,
    Shape,
    Sheet,
    Text,
    Weight,
    cell_at,
    centre,
    centred_in,
)
from gridpress.puzzles import genre_of, values_of
from gridpress.puzzles.sheets import sheet_of

_BESIDE = 4  # the most candidates that a note has room for beside the grid
_HALF = 0.5  # of a cell: smaller numbers share their cell with something


def bare(puzzle: Puzzle) -> Sheet:
    """Without a caption above the grid, which would part the columns from their labels."""
    whole = sheet_of(replace(puzzle, codes=()), checklist="none")
    above = _captions(whole)
    return replace(whole, marks=tuple(mark for mark in whole.marks if mark not in above))


def _captions(whole: Sheet) -> list[Mark]:
    captions = (m for m in whole.marks if m.clue and not m.clue.cells and not m.clue.origin)
    return [mark for mark in captions if any(row < 0 for row, _ in mark.cells)]


def _raised_captions(puzzle: Puzzle) -> Iterator[Mark]:
    for mark in _captions(sheet_of(replace(puzzle, codes=()), checklist="none")):
        if isinstance(mark, Text | Shape):
            yield replace(mark, at=(mark.at[0], mark.at[1] - 0.55))


def _inset(empty: Sheet) -> float:
    """How far small type keeps from a cell's sides, so as to clear the cages drawn inside them."""
    return 0.15 if any(isinstance(mark, Outline) for mark in empty.marks) else 0.06


def pencil_size(puzzle: Puzzle) -> float:
    return min(SMALL, (1.02 - 2 * _inset(bare(puzzle))) / ceil(sqrt(len(values_of(puzzle)))))


def sheet(puzzle: Puzzle, diagram: Diagram, around: Extent, fine: bool) -> Sheet:
    """`around` is the reach of the bare puzzle. Without `fine`, cells hold no small type."""
    empty = bare(puzzle)
    taken = {cell for mark in empty.marks if isinstance(mark, Text) for cell in mark.cells}
    progress = Progress(
        diagram.known, diagram.new, diagram.pencil, diagram.struck, fine, taken, values_of(puzzle)
    )
    corners = (mark for mark in empty.marks if isinstance(mark, Text) and mark.align == "left")
    cornered = {cell_at(mark.at) for mark in corners if mark.clue}
    progress = replace(progress, cornered=cornered, inset=_inset(empty))
    answer, cited = genre_of(puzzle).answer, dict.fromkeys(_cited(diagram, empty))
    clues, so_far = empty.marks, answer.draw_progress(puzzle, progress)
    if answer.pencilled:
        clues, so_far = tuple(map(_behind_digits, clues)), _clear_of((*clues, *cited), so_far)
    marks = [
        *clues,
        *so_far,
        *cited,
        *_raised_captions(puzzle),
        *_bearings(puzzle.grid, around, fine),
    ]
    if not fine:  # with no room for candidates, a ring says which cells have lost some
        losing = (
            spot for spot, digits in diagram.struck.items() if digits and spot in puzzle.grid.cells
        )
        marks += (
            Shape(
                role=Role.HIGHLIGHT,
                at=centre(cell),
                width=0.5,
                height=0.5,
                pen=Pen(DARK),
            )
            for cell in losing
            if cell not in diagram.known
        )
    for _, cells, digits in diagram.notes:
        if fine and (side := side_of(puzzle.grid, cells, digits)):
            x, y = centre(next(cell for cell in puzzle.grid.cells if cell in cells))
            at = (around.right + 0.5, y) if side == "row" else (x, around.bottom + 0.3)
            marks.append(small_text(at, f"[{''.join(map(str, digits))}]", bold=len(digits) == 1))
    return replace(empty, marks=tuple(marks), gap=0)  # pencil marks need the whole cell


def _behind_digits(mark: Mark) -> Mark:
    """An arrow or a circle in its usual ink would swallow the digits that are written on it."""
    if not (mark.clue and isinstance(mark, Line | Shape) and mark.pen):
        return mark
    if mark.clue.kind == ARROWS.name and mark.pen.colour == GREY:
        return replace(mark, pen=replace(mark.pen, colour=LIGHT))
    if isinstance(mark, Shape) and mark.layer is Depth.UNDER and mark.pen.colour == BLACK:
        return replace(mark, pen=replace(mark.pen, colour=GREY))
    return mark


def _clear_of(below: Iterable[Mark], marks: Iterable[Mark]) -> Iterator[Mark]:
    """A step's number stands in its cell's corner, where a ring or border would strike it."""
    rims = (m for m in below if isinstance(m, Outline) or (isinstance(m, Shape) and m.pen))
    rimmed = {cell for rim in rims if rim.layer is not Depth.OVER for cell in rim.cells}
    for mark in marks:
        if isinstance(mark, Text) and mark.align == "right" and cell_at(mark.at) in rimmed:
            mark = mark if mark.colour == WHITE else replace(mark, backing=WHITE)
        yield mark


def side_of(grid: Grid, cells: tuple[Spot, ...], digits: tuple[int, ...]) -> str | None:
    """Whether a note stands beside its row or its column. Any other goes in the caption."""
    if len(digits) > _BESIDE or grid.rows > 9:
        return None
    return "row" if cells in grid.row_cells else "column" if cells in grid.col_cells else None


def _bearings(grid: Grid, around: Extent, fine: bool) -> Iterator[Mark]:
    every = fine or max(grid.rows, grid.cols) < 10
    for row in range(grid.rows):
        if every or row % 5 == 4 or not row:
            mark = small_text((around.left - 0.18, row + 0.5), f"r{row + 1}")
            yield replace(mark, colour=DARK, align="right")
    for col in range(grid.cols):
        if every or col % 5 == 4 or not col:
            yield replace(
                small_text((col + 0.5, around.top - (0.3 if fine else 0.45)), f"c{col + 1}"),
                colour=DARK,
            )


def _cited(diagram: Diagram, empty: Sheet) -> Iterator[Mark]:
    """A ring about a clue in one cell, and a dotted border about a larger one."""
    round_ = {cell for mark in empty.marks if isinstance(mark, Shape) for cell in mark.cells}
    texts = [mark for mark in empty.marks if isinstance(mark, Text)]
    cornered = {text.cells: text for text in texts if text.align == "left"}
    outlined: dict[Clue | None, list[Outline]] = {}
    for mark in (mark for mark in empty.marks if isinstance(mark, Outline)):
        outlined.setdefault(mark.clue, []).append(mark)
    dotted = Pen(width=Weight.MEDIUM, dash=(0, 0.11))
    for clue in diagram.cited:
        cells, own = clue.origin or clue.cells, [text for text in texts if text.clue == clue]
        if len(cells) > 1 and clue in outlined:  # a second border would run into its own
            yield from (replace(mark, pen=Pen(width=Weight.MEDIUM)) for mark in outlined[clue])
        elif len(cells) > 1:
            yield Outline(role=Role.HIGHLIGHT, cells=cells, pen=dotted)
        elif cells and own and own[0].at == cells[0][::-1]:  # on a point of the grid
            yield Shape(role=Role.HIGHLIGHT, at=own[0].at, width=0.84, height=0.84, pen=dotted)
        elif cells in cornered:
            yield _ring_about(cornered[cells])
        elif len({text.cells for text in own}) > 1:
            yield _ring_about_list(own)
        elif cells and own and all(text.size < _HALF and not centred_in(text.at) for text in own):
            yield from map(_ring_about, own)
        elif cells and isinstance(clue.value, Compound):  # such as a number with its arrow
            yield Outline(role=Role.HIGHLIGHT, cells=cells, pen=dotted)
        elif cells:
            size, pen = (0.94, dotted) if cells[0] in round_ else (0.6, Pen(DARK))
            long = cells[0] not in round_ and any(text.text[1:] for text in own)
            width = 0.88 if long else size
            yield Shape(role=Role.HIGHLIGHT, at=centre(cells[0]), width=width, height=size, pen=pen)


def _ring_about(number: Text) -> Shape:
    """A ring in the middle of the cell would strike through a number in its corner."""
    (x, y), size = number.at, number.size
    length = len(number.text) * size / 2
    at = x + length * (0.5 - ALIGN[number.align]), y
    return Shape(role=Role.HIGHLIGHT, at=at, width=length + size / 2, height=size, pen=Pen())


def _ring_about_list(numbers: Sequence[Text]) -> Shape:
    left, top, right, bottom = (f(n.at[i] for n in numbers) for f in (min, max) for i in (0, 1))
    at, width, height = ((left + right) / 2, (top + bottom) / 2), right - left, bottom - top
    return Shape(role=Role.HIGHLIGHT, at=at, width=width + 0.7, height=height + 0.7, pen=Pen())
