"""The picture on a front cover: a few of the book's own puzzles, fanned like a hand of cards."""

from dataclasses import replace
from itertools import chain, islice

from gridpress.book.contents import Book, Section
from gridpress.draw.box import Box, Contour, Figure, Run, Stroke, flatten, rectangle
from gridpress.draw.paint import extent, paint
from gridpress.draw.shapes import turned
from gridpress.model.sheet import Point, Sheet
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import Template

_BORDER = 0.07  # of a card, all round its grid
LEAST_TYPE = 7
_LEAST_CELL = 12  # points; a grid with smaller cells would be a blur
# Across and down from the middle, the side, all in shares of the width; and the turn.
_HANDS = {
    1: ((0, 0, 0.7, -4),),
    2: ((0.19, -0.09, 0.52, 9), (-0.15, 0.06, 0.6, -6)),
    3: ((-0.225, -0.13, 0.46, -11), (0.225, -0.14, 0.46, 10), (0, 0.095, 0.58, -3)),
}
DEPTH = 0.82  # of the width


def cover_picture(book: Book, width: float) -> Box:
    sheets = _chosen(book, width)
    ink: list[Figure | Run] = []
    for sheet, (x, y, side, angle) in zip(sheets[::-1], _HANDS.get(len(sheets), ()), strict=True):
        middle = (width * (0.5 + x), width * (DEPTH / 2 + y))
        ink += spun(_card(sheet, width * side, book.template), angle, middle)
    return Box(width, width * DEPTH, tuple(ink))


def _chosen(book: Book, width: float) -> list[Sheet]:
    """Up to three, from sections far apart; or one, if none is legible on a small card."""
    for most in (3, 1):
        side = width * min(card[2] for card in _HANDS[most])
        groups = [_legible(section, side, book.template) for section in book.sections]
        groups = [group for group in groups if group]
        if len(groups) > 3:
            groups = [groups[0], groups[len(groups) // 2], groups[-1]]
        if sheets := [group[rank] for rank in range(3) for group in groups if rank < len(group)]:
            return sheets[:most]
    return []


def _legible(section: Section, side: float, template: Template) -> list[Sheet]:
    """Only an example is shown solved, and a contest shows nothing else."""
    example, puzzles = section.example, () if template.settings.contest else section.puzzles
    sheets = chain(
        [sheet_of(example.puzzle, example.solution)] if example else [],
        (sheet_of(item.puzzle) for item in puzzles),
    )

    def fits(sheet: Sheet) -> bool:
        if side / max(sheet.grid.rows, sheet.grid.cols) < _LEAST_CELL:
            return False
        inks = (ink for _, _, ink in flatten(_card(sheet, side, template)))
        return all(ink.size >= LEAST_TYPE for ink in inks if isinstance(ink, Run))

    return list(islice(filter(fits, sheets), 3))


def _card(sheet: Sheet, side: float, template: Template) -> Box:
    within, colours = extent([sheet], template.kit), template.settings.cover
    cell = side * (1 - 2 * _BORDER) / max(within.width, within.height)
    grid = paint(sheet, cell, template.kit, within)
    edge = Stroke(colours.ground, 1.5, cap="square")
    face = Figure((rectangle(0, 0, side, side),), edge, colours.panel)
    return Box(side, side, (face,), (((side - grid.width) / 2, (side - grid.height) / 2, grid),))


def spun(box: Box, angle: float, middle: Point) -> list[Figure | Run]:
    """The box's ink, turned clockwise about its middle, which moves to `middle`."""
    ink: list[Figure | Run] = []
    for x, y, piece in flatten(box, -box.width / 2, -box.height / 2):

        def put(point: Point, x: float = x, y: float = y) -> Point:
            return turned((x + point[0], y + point[1]), angle, middle)

        if isinstance(piece, Run):
            ink.append(replace(piece, at=put(piece.at), angle=piece.angle + angle))
            continue
        contours = tuple(
            Contour(put(part.start), tuple(tuple(map(put, s)) for s in part.steps), part.closed)
            for part in piece.contours
        )
        ink.append(replace(piece, contours=contours))
    return ink
