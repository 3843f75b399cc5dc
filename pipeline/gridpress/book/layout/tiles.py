"""A tile is a grid, or two abreast, with its words. It is measured often and painted once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from msgspec.structs import replace as amend

from gridpress.book.contents import Item
from gridpress.book.layout.flow import Block
from gridpress.draw.box import Box, sideways
from gridpress.draw.paint import Extent, Kit, paint_plain, reach
from gridpress.draw.plain import plain
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, Mark, Sheet, Text
from gridpress.puzzles import genre_of
from gridpress.puzzles.receding import receded
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.schema import CellSizes
from gridpress.templates.template import Template

_PICTURE_CELL = 0.65  # of the usual size: nothing is written in the cells of a picture
_APART = 0.7  # of a cell
_SWELL = 1.3  # how much a floor on type may enlarge text before it runs into its neighbours
_SECONDARY = 0.5  # of a cell: smaller text, such as a cage's sum, may be left out of a solution
_DIGITS = 0.6  # of a cell: the text that a solution must show
_SMALLEST = 0.28  # of a cell: still smaller text is ornament, and asks for no larger cells


@dataclass(frozen=True, slots=True)
class Printable:
    """A sheet, measured."""

    sheet: Sheet  # of plain marks
    within: Extent
    solved: bool
    least_cell: float  # below this its clues cannot be set legibly
    frame_top: int  # in cells; a Kakuro's frame takes in its top row of clues

    @classmethod
    def of(cls, item: Item, solved: bool, t: Template) -> "Printable":
        if solved and item.own_solution:
            return cls._of(item.own_solution, True, t)
        sheet = sheet_of(item.puzzle, item.proved if solved else None)
        return cls._of(receded(sheet, item.puzzle, t.settings.layout.black_answers), solved, t)

    @classmethod
    def at_the_back(cls, item: Item, t: Template) -> "Printable":
        return cls._of(solution_sheet(item, t), True, t)

    @classmethod
    def _of(cls, sheet: Sheet, solved: bool, t: Template) -> "Printable":
        top = sheet.corner[0]
        marks = map(_black, sheet.marks) if t.settings.layout.black_answers else sheet.marks
        sheet, kit = replace(sheet, marks=tuple(plain(marks))), t.kit
        sizes = (mark.size for mark in sheet.marks if isinstance(mark, Text))
        smallest = max(min(sizes, default=1), _DIGITS if solved else _SMALLEST)
        least = max(kit.least_type, kit.floor_type) / _SWELL / smallest
        return cls(sheet, reach(sheet.grid, sheet.marks, kit), solved, least, top)

    @property
    def written(self) -> bool:
        """Whether its answer is written, and not shaded or drawn."""
        return any(mark.answer and isinstance(mark, Text) for mark in self.sheet.marks)

    def painted(self, cell: float, kit: Kit, within: Extent) -> Box:
        sheet = self.sheet
        if self.solved:
            least = min(max(kit.least_type, kit.floor_type) / _SWELL / cell, _SECONDARY)
            kept = (
                m for m in sheet.marks if m.answer or not isinstance(m, Text) or m.size >= least
            )
            sheet = replace(sheet, marks=tuple(kept))
        return paint_plain(sheet, cell, kit, within)


def solution_sheet(item: Item, t: Template) -> Sheet:
    """For a page of solutions, where a picture stands without its clues."""
    if item.own_solution:
        return item.own_solution
    puzzle = replace(item.puzzle, clues=()) if _paints(item.puzzle) else item.puzzle
    sheet = sheet_of(puzzle, item.proved, checklist="none")
    return receded(sheet, puzzle, t.settings.layout.black_answers)


def suited(t: Template, puzzles: Iterable[Puzzle]) -> Template:
    """With smaller cells, if all these puzzles paint pictures."""
    if not all(map(_paints, puzzles)):
        return t
    grid = t.settings.grid
    sizes = {
        key: CellSizes(own.least * _PICTURE_CELL, own.most * _PICTURE_CELL)
        for key, own in (("puzzle", grid.puzzle), ("solution", grid.solution))
    }
    return replace(t, settings=amend(t.settings, grid=amend(grid, **sizes)))


def _paints(puzzle: Puzzle) -> bool:
    return puzzle.genre is not None and genre_of(puzzle).answer.picture


def _black(mark: Mark) -> Mark:
    return replace(mark, colour=BLACK) if mark.answer and isinstance(mark, Text) else mark


Words = Callable[[float], Box]
"""From a width to words set in it. Their height must not depend on any page number."""


@dataclass(eq=False, slots=True)
class Tile:
    item: Item
    drawings: Sequence[Printable]
    template: Template
    head: Words
    foot: Words
    most_columns: int = 4
    preface: Sequence[Block] = ()  # rules that are too long to share a page with the grid
    labelled: bool = False  # its head is a mere label, and stays close to the grid
    cell: float = 0  # in points; this and the next two are settled with its section
    columns: int = 1  # the most that its row may have
    share: float = 0  # of a page's allowance of tiles
    page: int = 0
    turned: bool = False  # whether its one grid lies on its side
    within: Extent = field(init=False)  # as it lies on the page
    _depths: dict[float, tuple[float, float]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.within = Extent.around([drawing.within for drawing in self.drawings])
        if self.turned:
            self.within = Extent(0, 0, self.within.height, self.within.width)
        ruling = self.drawings[0].sheet.ruling
        if self.drawings[1:] and ruling.lines == "none" and not ruling.frame:
            # With nothing to show where each ends, two grids abreast would read as one.
            left, _, right, _ = self.within
            self.within = self.within._replace(left=left - _APART, right=right + _APART)

    def depths(self, columns: float) -> tuple[float, float]:
        """Of its head and its foot."""
        if columns not in self._depths:
            width = column_width(columns, self.template)
            self._depths[columns] = self.head(width).height, self.foot(width).height
        return self._depths[columns]

    def widest_cell(self, columns: int) -> float:
        if columns > self.most_columns:
            return 0
        return column_width(columns * len(self.drawings), self.template) / self.within.width

    def largest_cell(self, columns: int, height: float) -> float:
        if not (widest := self.widest_cell(columns)):
            return 0
        return max(0, min(widest, (height - sum(self.depths(columns))) / self.within.height))

    @property
    def full_page_cell(self) -> float:
        return self.largest_cell(1, self.template.height)

    @property
    def overhang(self) -> float:
        """From the top of its drawings to the top of their frame."""
        return 0 if self.turned else (self.drawings[0].frame_top - self.within.top) * self.cell

    def turn(self) -> None:
        self.turned = not self.turned
        self.__post_init__()

    def least_cell(self) -> float:
        return max(drawing.least_cell for drawing in self.drawings)

    def painted(self, columns: float, drop: float) -> Box:
        """With the top of its drawings `drop` below the top of its head."""
        t = self.template
        width, own = column_width(columns, t), column_width(columns * len(self.drawings), t)
        parts = [(0.0, 0.0, self.head(width))]
        for index, drawing in enumerate(self.drawings):
            if self.turned:
                grid = sideways(drawing.painted(self.cell, t.kit, drawing.within))
                middle = self.within.width / 2
            else:
                grid = drawing.painted(self.cell, t.kit, self.within)
                # The eye centres the frame, not the clues beside it, if there is room for that.
                middle = (drawing.sheet.corner[1] + drawing.sheet.grid.cols) / 2
            left = own / 2 + (self.within.left - middle) * self.cell
            left = max(0, min(left, own - grid.width))
            parts.append((index * (own + t.gap) + left, drop, grid))
        below, foot = drop + self.within.height * self.cell, self.foot(width)
        return Box(width, below + foot.height, parts=(*parts, (0, below, foot)))


def column_width(columns: float, t: Template) -> float:
    return (t.width + t.gap) / columns - t.gap
