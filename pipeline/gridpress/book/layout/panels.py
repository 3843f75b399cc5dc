"""Grids with their captions, and the cell size at which a number of them fit a space."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridpress.book.codes import code_in
from gridpress.book.layout.flow import Block
from gridpress.book.layout.prose import code_places
from gridpress.draw.box import MM, Box, spread, stack
from gridpress.draw.paint import Extent, extent, paint
from gridpress.draw.text import lines
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.sheet import Sheet
from gridpress.puzzles.receding import receded
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.schema import CellSizes
from gridpress.templates.template import Template

Caption = tuple[tuple[str, str], ...]
"""Paragraphs, each as the name of a style and its text."""


@dataclass(frozen=True, slots=True)
class Panel:
    sheet: Sheet
    above: Caption = ()
    below: Caption = ()


@dataclass(frozen=True, slots=True)
class PanelPlan:
    """How panels are set: so many to a row, at one cell size in points."""

    columns: int
    cell: float


def code_caption(puzzle: Puzzle, solution: Solution | None, template: Template) -> Caption:
    """What to send in; with a solution, the code itself."""
    if not puzzle.codes:
        return ()
    if solution is None:
        places = code_places(puzzle, template)
        return (("note", f"{template.say('code')}: {places}"),)
    return *code_caption(puzzle, None, template), ("code", code_in(puzzle, solution))


def before_and_after(puzzle: Puzzle, solution: Solution, label: str, t: Template) -> list[Panel]:
    after = receded(sheet_of(puzzle, solution), puzzle, t.settings.layout.black_answers)
    return [
        Panel(sheet_of(puzzle), (("label", label),)),
        Panel(after, (("label", t.say("solution")),), code_caption(puzzle, solution, t)),
    ]


def reach(panels: Sequence[Panel], template: Template) -> Extent:
    return extent([panel.sheet for panel in panels], template.kit)


def column_width(columns: int, template: Template) -> float:
    return (template.width + template.gap) / columns - template.gap


def largest_cell(panel: Panel, within: Extent, columns: int, height: float, t: Template) -> float:
    """For one panel in one of `columns` columns, no taller than `height` with its captions."""
    width = column_width(columns, t)
    cell = width / within.width
    # Smaller cells narrow the captions, which may then take more lines: repeat until it settles.
    while cell > 0:
        words = sum(box.height for box in _captions(panel, within, cell, width, t))
        if (fitting := (height - words) / within.height) >= cell:
            break
        cell = fitting
    return cell


def plan(panels: Sequence[Panel], height: float, sizes: CellSizes, template: Template) -> PanelPlan:
    """Side by side; one below another only if that rescues cells that would be too small."""
    within = reach(panels, template)

    def trial(columns: int) -> PanelPlan:
        rows = len(panels) // columns
        room = (height + template.gap) / rows - template.gap
        cell = min(largest_cell(panel, within, columns, room, template) for panel in panels)
        return PanelPlan(columns, min(cell, sizes.most * MM))

    abreast = trial(len(panels))
    if abreast.cell >= sizes.least * MM:
        return abreast
    return max(abreast, trial(1), key=lambda option: option.cell)


def rows(
    panels: Sequence[Panel], layout: PanelPlan, template: Template, within: Extent | None = None
) -> list[Block]:
    """Rows of panels. In each row the frames of the grids stand level."""
    width, blocks = column_width(layout.columns, template), []
    for start in range(0, len(panels), layout.columns):
        row = panels[start : start + layout.columns]
        top = min(0, reach(row, template).top)
        parts = [_parts(panel, within, top, layout.cell, width, template) for panel in row]
        head = max(above.height for above, _, _ in parts)
        boxes = [stack([Box(0, head - part[0].height), *part]) for part in parts]
        box = spread(boxes, template.width, layout.columns, template.gap)
        blocks.append(Block(box, template.gap))
    return blocks


def _parts(
    panel: Panel, within: Extent | None, top: float, cell: float, width: float, t: Template
) -> tuple[Box, Box, Box]:
    own = reach([panel], t)
    within = within or Extent(own.left, top, own.right, own.bottom)
    above, below = _captions(panel, within, cell, width, t)
    grid = paint(panel.sheet, cell, t.kit, within)
    inset = (width - grid.width) / 2
    return above, Box(width, grid.height, parts=((inset, 0, grid),)), below


def _captions(
    panel: Panel, within: Extent, cell: float, width: float, t: Template
) -> tuple[Box, Box]:
    """Flush with the left of the grid's frame."""
    frame = (width - within.width * cell) / 2 - within.left * cell
    left, space = min(frame, width / 2), t.beat * 0.4

    def caption(paragraphs: Caption, y: float) -> Box:
        set_ = [lines(text, t.styles[style], width - left) for style, text in paragraphs]
        words = stack([box for boxes in set_ for box in boxes])
        return Box(width, words.height and words.height + space, parts=((left, y, words),))

    return caption(panel.above, 0), caption(panel.below, space)
