"""How far a walkthrough has come, and the marks that layers share to show it.

All of them read in black and white.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from gridpress.model.grid import Cell
from gridpress.model.message import Message
from gridpress.model.puzzle import Solution, Spot
from gridpress.model.sheet import (
    BLACK,
    GREY,
    WHITE,
    Depth,
    Line,
    Mark,
    Pen,
    Point,
    Role,
    Shape,
    Text,
    Weight,
    centre,
)

SMALL = 0.3  # of a cell: step numbers, pencil marks and the like

NUMBERS = Message(
    "walk-numbers", "The number in a cell’s top right corner is the step that decides it."
)
WEDGES = Message("walk-wedges", "A wedge marks each cell that they decide.")
DOTS = Message("walk-shading", "A dot marks a cell known to be {off}.")
CROSSES = Message(
    "walk-lines", "A cross marks where no line can go. New marks are black, and earlier ones grey."
)


@dataclass(frozen=True, slots=True)
class Progress:
    """The answer as far as it is known in one diagram."""

    known: Mapping[Spot, int] = field(default_factory=dict)
    new: Mapping[Spot, int] = field(default_factory=dict)  # those decided here, by which step
    pencil: Mapping[Spot, tuple[int, ...]] = field(default_factory=dict)  # what open spots may be
    struck: Mapping[Spot, tuple[int, ...]] = field(default_factory=dict)  # ruled out here
    fine: bool = True  # whether the cells are large enough to hold small type
    taken: Collection[Cell] = ()  # the cells whose middles hold a clue
    digits: range = range(1, 10)  # all that a cell could hold, by the rules in force
    cornered: Collection[Cell] = ()  # the cells that have a clue in their top left corner
    inset: float = 0.06  # how far small type keeps from a cell's sides

    def only(self, spots: Iterable[Spot]) -> "Progress":
        """As far as it concerns these spots."""
        own = set(spots)
        return replace(
            self,
            known={spot: value for spot, value in self.known.items() if spot in own},
            new={spot: step for spot, step in self.new.items() if spot in own},
            pencil={spot: values for spot, values in self.pencil.items() if spot in own},
            struck={spot: values for spot, values in self.struck.items() if spot in own},
        )

    def values(self, spots: Iterable[Spot]) -> Solution:
        """A solution to draw, with 0 for whatever is still open."""
        return tuple(self.known.get(spot, 0) for spot in spots)

    def dot(self, cell: Cell) -> Shape:
        """For a cell that is known to stay empty."""
        x, y = centre(cell)
        at = (x + 0.33, y + 0.33) if cell in self.taken else (x, y)
        return Shape(role=Role.HIGHLIGHT, at=at, width=0.14, height=0.14, pen=None, fill=BLACK)

    def tag(self, cell: Cell, dark: bool = False) -> Mark:
        """The step's number in a corner of its cell, or where that would not fit, a wedge."""
        (y, x), colour = cell, WHITE if dark else BLACK
        if self.fine:
            tag = small_text((x + 1.01 - self.inset, y + 0.1 + self.inset), str(self.new[cell]))
            return replace(tag, align="right", colour=colour, size=SMALL * 0.85)
        corner = (x + 0.6, y), (x + 1, y), (x + 1, y + 0.4), (x + 0.6, y)
        return Line(role=Role.HIGHLIGHT, layer=Depth.OVER, points=corner, pen=None, fill=colour)

    def cross(self, spot: Spot, at: Point) -> Iterator[Mark]:
        """For an edge that is known to stay empty."""
        x, y = at
        d, pen = (0.11, Pen(BLACK, Weight.MEDIUM)) if spot in self.new else (0.07, Pen(GREY))
        yield stroke(((x - d, y - d), (x + d, y + d)), pen)
        yield stroke(((x - d, y + d), (x + d, y - d)), pen)


def small_text(at: Point, text: str, bold: bool = False) -> Text:
    return Text(role=Role.CORNER_TEXT, at=at, text=text, size=SMALL, bold=bold)


def stroke(points: Iterable[Point], pen: Pen, layer: Depth = Depth.OVER) -> Line:
    return Line(role=Role.HIGHLIGHT, layer=layer, points=tuple(points), pen=pen)


def faded(mark: Mark) -> Mark:
    """A line of an earlier step."""
    if isinstance(mark, Line) and mark.pen:
        return replace(mark, pen=replace(mark.pen, colour=GREY))
    return mark
