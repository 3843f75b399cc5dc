"""In the solution of a variant, the digits are what a reader checks. The clues step back."""

from dataclasses import replace

from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import (
    BLACK,
    LIGHT,
    Colour,
    Line,
    Mark,
    Outline,
    Pen,
    Role,
    Shape,
    Sheet,
    Text,
    centred_in,
    lightness,
)
from gridpress.puzzles.registry import variants_of

_PALER = 0.7  # of the way to the palest grey that prints evenly, so that shades keep their order
_PALER_TEXT = 0.5
_SLIMMER = 0.55
_BAND = 0.8  # a line as wide as this covers its cells, and must go on doing so


def receded(sheet: Sheet, puzzle: Puzzle, black_text: bool = False) -> Sheet:
    """A solved sheet, with its variants' clues paler and slimmer. No mark is left out."""
    answer = [mark for mark in sheet.marks if mark.answer]
    written = answer and all(isinstance(mark, Text) for mark in answer)
    if not (written and puzzle.genre and variants_of(puzzle)):
        return sheet
    return replace(sheet, marks=tuple(_receded(mark, sheet, black_text) for mark in sheet.marks))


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
