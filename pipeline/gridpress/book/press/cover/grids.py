"""The book's own puzzles on its front. None is solved, and a contest shows only its examples."""

from dataclasses import replace

from gridpress.book.contents import Section
from gridpress.book.press.cover.jacket import LEAST_TYPE, Jacket
from gridpress.draw.box import Box, Figure, Run, Stroke, flatten, rectangle
from gridpress.draw.paint import extent, paint
from gridpress.model.sheet import Colour, Sheet, Text, Weight
from gridpress.puzzles.sheets import sheet_of

_BORDER = 0.06  # of a card, all round its grid
_LEAST_CELL = 12  # points; a grid with smaller cells would be a blur
_SWELL = 1.5  # how much small clues, such as cage sums, may be enlarged to the least type
_HEAVIEST = 2.25  # points, for a frame
_TRIED = 8  # of each section's puzzles


def chosen(jacket: Jacket, side: float, most: int) -> list[Sheet]:
    """Those that are legible on a card of this side, from sections far apart."""
    groups = [group for s in jacket.book.sections if (group := _legible(jacket, s, side))]
    groups = [group for group in groups if not _looks_solved(group[0])] or groups
    if len(groups) > 3:
        groups = [groups[0], groups[len(groups) // 2], groups[-1]]
    return [group[n] for n in range(most) for group in groups if n < len(group)][:most]


def card(jacket: Jacket, sheet: Sheet, side: float, face: Colour, edge: Colour | None) -> Box:
    kit = jacket.book.template.kit
    # Large print's type and lines would choke a grid that is only an ornament.
    lighter = min(1, _HEAVIEST / kit.weights[Weight.HEAVY])
    weights = {name: weight * lighter for name, weight in kit.weights.items()}
    kit = replace(kit, weights=weights, least_type=min(kit.least_type, LEAST_TYPE))
    within = extent([sheet], kit)
    grid = paint(sheet, side * (1 - 2 * _BORDER) / max(within.width, within.height), kit, within)
    paper = Figure(
        (rectangle(0, 0, side, side),), Stroke(edge, 1.5, cap="square") if edge else None, face
    )
    return Box(side, side, (paper,), (((side - grid.width) / 2, (side - grid.height) / 2, grid),))


def _looks_solved(sheet: Sheet) -> bool:
    """As a Hitori does, with a number in every cell."""
    numbers = sum(isinstance(mark, Text) for mark in sheet.marks)
    return numbers > 0.7 * sheet.grid.rows * sheet.grid.cols


def _legible(jacket: Jacket, section: Section, side: float) -> list[Sheet]:
    """The fullest first, since a sparse grid is a blank square from afar."""
    # A drawing that is printed on trust may be of any sort, and is seldom the book's best face.
    proved = any(not item.trusted for item in jacket.book.items())
    shown = [item for item in section.puzzles if not (proved and item.trusted)]
    puzzles = () if jacket.book.template.settings.contest else shown[:_TRIED]

    def fits(sheet: Sheet) -> bool:
        sizes = (mark.size for mark in sheet.marks if isinstance(mark, Text) and mark.clue)
        least = max(_LEAST_CELL, LEAST_TYPE / _SWELL / min(sizes, default=1))
        if side / max(sheet.grid.rows, sheet.grid.cols) < least:
            return False
        inks = (ink for _, _, ink in flatten(card(jacket, sheet, side, jacket.panel, None)))
        return all(ink.size >= LEAST_TYPE for ink in inks if isinstance(ink, Run))

    sheets = [sheet_of(item.puzzle) for item in puzzles]
    sheets.sort(key=lambda sheet: (_looks_solved(sheet), -len(sheet.marks)))
    sheets += [sheet_of(section.example.puzzle)] if section.example else []
    return list(filter(fits, sheets))
