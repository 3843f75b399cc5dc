"""In the solution of a variant, the digits are what a reader checks. The clues step back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import (
    BLACK,
    LIGHT,
    WHITE,
    Colour,
    Depth,
    Line,
    Mark,
    Outline,
    Pen,
    Role,
    Shape,
    Sheet,
    Text,
    cell_at,
    centre,
    centred_in,
    lightness,
)
from gridpress.puzzles.registry import variants_of

_PALER = 0.7  # of the way to the palest grey that prints evenly, so that shades keep their order
_PALER_TEXT = 0.5
_SLIMMER = 0.55
_CLEAR = 0.62  # of a cell: the white around a digit
_STRUNG = (Role.LINE, Role.THERMOMETER)  # an arrow keeps its head, which ends at a digit
_BAND = 0.8  # a line as wide as this covers its cells, and must go on doing so


def receded(sheet: Sheet, puzzle: Puzzle, black_text: bool = False) -> Sheet:
    """A solved sheet, with its variants' clues paler and slimmer. No mark is left out."""
    answer = [mark for mark in sheet.marks if mark.answer]
    written = answer and all(isinstance(mark, Text) for mark in answer)
    if not (written and puzzle.genre and variants_of(puzzle)):
        return sheet
    marks = [_receded(mark, sheet, black_text) for mark in sheet.marks]
    return replace(sheet, marks=(*marks, *_clearings(marks)))


def _clearings(marks: Sequence[Mark]) -> Iterator[Shape]:
    """A slim line would strike out a digit, so it stops short of each. Bulbs and tints stay."""
    low = [mark for mark in marks if mark.layer < Depth.GRID]
    lines = [m for m in low if isinstance(m, Line) and m.role in _STRUNG and not m.fill]
    crossed = {cell for line in lines for cell in line.cells}
    taken = {cell for m in low if not (m in lines or isinstance(m, Shape)) for cell in m.cells}
    taken |= {cell_at(mark.at) for mark in low if isinstance(mark, Shape)}
    digits = {centred_in(mark.at) for mark in marks if isinstance(mark, Text)}
    for cell in sorted((crossed - taken) & digits):
        yield Shape(
            layer=Depth.UNDER, at=centre(cell), width=_CLEAR, height=_CLEAR, pen=None, fill=WHITE
        )


def _receded(mark: Mark, sheet: Sheet, black_text: bool) -> Mark:
    if mark.role in (Role.WALL, Role.CODE, Role.HIGHLIGHT):
        return mark
    match mark:
        case Text(answer=True):
            return replace(mark, colour=BLACK)
        case Text():
            cell = centred_in(mark.at)
            given = cell is not None and cell in sheet.grid and mark.role is Role.NUMBER
            # Text on a dot or in a bulb needs all its contrast.
            on_edge = len(mark.cells) > 1 and mark.role is not Role.CORNER_TEXT
            if not (black_text or given or on_edge):
                return replace(mark, colour=_paler(mark.colour, _PALER_TEXT), bold=False)
        case Outline():
            return replace(mark, pen=_pen(mark.pen))
        case Line() | Shape():
            pen = mark.pen and _pen(mark.pen)
            return replace(mark, pen=pen, fill=mark.fill and _paler(mark.fill, _PALER))
    return mark


def _pen(pen: Pen) -> Pen:
    width = pen.width
    if isinstance(width, float) and width < _BAND:
        width *= _SLIMMER
    return replace(pen, colour=_paler(pen.colour, _PALER), width=width)


def _paler(colour: Colour, share: float) -> Colour:
    if lightness(colour) >= lightness(LIGHT):
        return colour
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(LIGHT[1:]), strict=True)
    return "#" + bytes(round(own + (pale - own) * share) for own, pale in pairs).hex()
