"""A puzzle, its solution and its key, each cut to its ink."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from gridpress.book.bare.sizes import LARGEST, SMALLEST_CELL, GridSize
from gridpress.book.contents import Item
from gridpress.book.layout import key, prose
from gridpress.book.layout.captions import narrowed
from gridpress.book.layout.flow import column
from gridpress.book.layout.tiles import Printable
from gridpress.book.render import Kind, write_pdf
from gridpress.draw.box import INCH, MM, Box
from gridpress.draw.crop import cropped, ink_of
from gridpress.draw.extent import Extent
from gridpress.draw.paint import paint_plain
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Sheet, Weight
from gridpress.puzzles.registry import variants_of
from gridpress.templates.template import Template

_ANSWER_LINE = 0.12  # of a cell
_CLOSE = 0.002  # points
_NARROWEST_KEY = 50 * MM
_MOST_PIXELS = 50e6


@dataclass(frozen=True, slots=True)
class FramedGrids:
    boxes: dict[str, Box]  # the puzzle and any solution, of one size
    cell: float
    least_cell: float  # below this its clues cannot be set legibly


def framed(item: Item, size: GridSize, kind: Kind, t: Template) -> FramedGrids:
    drawings = {"puzzle": Printable.of(item, False, t)}
    if item.solution is not None:
        drawings["solution"] = Printable.of(item, True, t)
    within = drawings["puzzle"].within

    def painted(cell: float) -> tuple[list[Box], Extent]:
        boxes = [paint_plain(each.sheet, cell, t.kit, within) for each in drawings.values()]
        return boxes, _frame(boxes, drawings["puzzle"].sheet, within, cell, t)

    width, dot = size.width, INCH / size.dpi
    if width and kind == "png":
        width = max(1, round(width / dot)) * dot
    cell = width / within.width if width else size.cell
    boxes, ink = painted(cell)
    # Lines keep their weight, so the ink is not quite in proportion to the cell.
    for _ in range(20):
        if not width or abs(ink.width - width) < _CLOSE:
            break
        cell += (width - ink.width) / max(ink.width / cell, 0.5)
        if cell < SMALLEST_CELL / 2:
            break
        boxes, ink = painted(cell)
    if cell < SMALLEST_CELL:
        raise InputError("at this width its cells would be under 1 mm; give a larger one")
    if width:
        ink = ink.inset((ink.width - width) / 2, 0)
    if max(ink.width, ink.height) > LARGEST + _CLOSE:
        raise InputError("it would be over 200 inches long; give a smaller size")
    cut = {part: cropped(box, ink) for part, box in zip(drawings, boxes, strict=True)}
    return FramedGrids(cut, cell, drawings["puzzle"].least_cell)


def _frame(boxes: Sequence[Box], sheet: Sheet, within: Extent, cell: float, t: Template) -> Extent:
    """The ink, and room for an answer's, so that the frame is the same with no solution at hand."""
    ink, x, y = ink_of(*boxes), -within.left * cell, -within.top * cell
    board = Extent(x, y, x + sheet.grid.cols * cell, y + sheet.grid.rows * cell)
    if not (ink.width and ink.height):
        return board
    ruling = sheet.ruling
    if ruling.frame or ruling.holes or sheet.gap or (ruling.lines == "none" and not ruling.dots):
        return ink
    over = max(t.kit.weights[Weight.HEAVY], _ANSWER_LINE * cell) / 2  # it may lie on the border
    return Extent.around([ink, board.inset(-over, -over)])


def key_box(puzzle: Puzzle, setters: str, ours: bool, width: float, t: Template) -> Box | None:
    """For the text that will be printed with it: the setter's, and perhaps our wording."""
    samples = _samples(puzzle, t) if ours else []
    blocks = key.blocks(puzzle, setters, narrowed(t, max(width, _NARROWEST_KEY)), samples)
    if not blocks:
        return None
    box = column(blocks)
    return cropped(box, ink_of(box))


def _samples(puzzle: Puzzle, t: Template) -> list[tuple[str, Sheet]]:
    """Of two rules that both speak of "a line", only their samples tell which line is whose."""
    kinds = {rule.name: rule.reads.name for rule in variants_of(puzzle) if rule.reads}
    shared = {kind for kind, rules in Counter(kinds.values()).items() if rules > 1}
    items = prose.wording(puzzle, t).items
    return [(i.heading, i.sample) for i in items if i.sample and kinds.get(i.name) in shared]


def encoded(box: Box, kind: Kind, dpi: float, title: str, author: str, t: Template) -> bytes:
    if kind == "pdf":
        return write_pdf([box], title, author, t)
    if kind == "svg":
        from gridpress.draw.svg import to_svg

        return to_svg(box, title=title, grey=t.settings.grey, searchable=False)
    from gridpress.draw.png import to_png

    dot = INCH / dpi
    across, down = (max(1, ceil(side / dot - 0.01)) for side in (box.width, box.height))
    if across * down >= _MOST_PIXELS:
        raise InputError(
            f"{across} by {down} pixels is over the limit of 50 million; "
            "give a lower resolution, or use PDF or SVG"
        )
    # A hair short of whole pixels, as the renderer rounds up and then stretches the page to fit.
    whole = Box((across - 0.05) * dot, (down - 0.05) * dot, parts=((0, 0, box),))
    return to_png(write_pdf([whole], title, author, t), dpi)
