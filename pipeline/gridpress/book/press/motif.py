"""The picture on a front cover: a few of the book's own puzzles, fanned like a hand of cards."""

from dataclasses import replace

from gridpress.book.contents import Book, Item
from gridpress.draw.box import Box, Contour, Figure, Run, Stroke, flatten, rectangle
from gridpress.draw.paint import extent, paint
from gridpress.draw.shapes import turned
from gridpress.genres.sheets import sheet_of
from gridpress.model.sheet import Point, Sheet
from gridpress.templates.template import Template

_BORDER = 0.07  # of a card, all round its grid
_LEAST_CELL = 13  # points; a grid with smaller cells would be a blur
# Across and down from the middle, the side, all in shares of the width; and the turn.
_HANDS = {
    1: ((0, 0, 0.7, -4),),
    2: ((0.19, -0.09, 0.52, 9), (-0.15, 0.06, 0.6, -6)),
    3: ((-0.225, -0.13, 0.46, -11), (0.225, -0.14, 0.46, 10), (0, 0.095, 0.58, -3)),
}
DEPTH = 0.82  # of the width


def motif(book: Book, width: float) -> Box:
    sheets = _chosen(book, width)
    ink: list[Figure | Run] = []
    for sheet, (x, y, side, angle) in zip(sheets[::-1], _HANDS.get(len(sheets), ()), strict=True):
        middle = (width * (0.5 + x), width * (DEPTH / 2 + y))
        ink += spun(_card(sheet, width * side, book.template), angle, middle)
    return Box(width, width * DEPTH, tuple(ink))


def _chosen(book: Book, width: float) -> list[Sheet]:
    """Up to three, from sections far apart. Only an example is shown solved, or in a contest."""
    secret = book.template.settings.contest

    def fits(item: Item) -> bool:
        grid = item.puzzle.grid
        return width * 0.36 / (max(grid.rows, grid.cols) + 1) >= _LEAST_CELL

    groups = []
    for section in book.sections:
        example = section.example
        own = [sheet_of(example.puzzle, example.solution)] if example and fits(example) else []
        puzzles = [] if secret else [item for item in section.puzzles if fits(item)]
        groups.append([*own, *(sheet_of(item.puzzle) for item in puzzles[:3])])
    groups = [group for group in groups if group]
    if len(groups) > 3:
        groups = [groups[0], groups[len(groups) // 2], groups[-1]]
    sheets = [group[rank] for rank in range(3) for group in groups if rank < len(group)][:3]
    if not sheets and not secret:  # all are large, so the smallest has the front to itself
        items = sorted(book.items(), key=lambda item: item.puzzle.grid.rows * item.puzzle.grid.cols)
        return [sheet_of(item.puzzle) for item in items[:1]]
    return sheets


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
