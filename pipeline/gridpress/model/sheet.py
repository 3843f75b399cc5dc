"""A Sheet is appearance: marks in grid units, from which every picture and drawing link is made.

A point is (x, y), with y downward: cell (r, c) spans x from c to c+1 and y from r to r+1. The
playing area starts at the origin, so marks in the top and left margins have negative coordinates.
"""

from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum
from math import floor
from typing import Literal

from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Cells, Grid, cell_name
from gridpress.model.message import Message

Point = tuple[float, float]
Colour = str
"""Always `#rrggbb`, in lower case."""

BLACK: Colour = "#000000"
DARK: Colour = "#404040"
GREY: Colour = "#808080"
LIGHT: Colour = "#bfbfbf"  # 25% ink: the palest grey that every printer holds evenly
WHITE: Colour = "#ffffff"


class Role(StrEnum):
    """What a mark is to someone who sees the drawing but does not know the rules."""

    SHADING = "shading"  # Fill
    NUMBER = "number"  # Text of ordinary size: in a cell, in the margin, on an edge or a corner
    CORNER_TEXT = "corner text"  # small Text, such as a cage's sum
    WALL = "wall"  # Line along cell sides, from corner to corner
    LINE = "line"  # Line from centre to centre
    CAGE = "cage"  # Outline
    THERMOMETER = "thermometer"  # a Line from the bulb, and a Shape for the bulb
    ARROW = "arrow"  # a Line from the bulb with a head, and a Shape for the bulb
    SYMBOL = "symbol"  # Shape, or any other piece of a picture
    CODE = "code"  # the arrow or letter that points at a row or column of the solution code
    HIGHLIGHT = "highlight"  # ours: where two solutions differ


class Depth(IntEnum):
    """Painting order. Marks of one layer are painted in the order given."""

    FILL = 0
    UNDER = 1
    GRID = 2
    WALL = 3
    OVER = 4
    TEXT = 5


class Weight(Enum):
    """Line weights that a template sets in points, so that they do not shrink with the grid."""

    FINE = "fine"
    MEDIUM = "medium"
    HEAVY = "heavy"


@dataclass(frozen=True, slots=True)
class Pen:
    colour: Colour = BLACK
    width: Weight | float = Weight.FINE  # a float is in cells, for bands that scale with the grid
    dash: tuple[float, ...] = ()  # on and off lengths in cells; an `on` of 0 is a round dot
    twin: float = 0  # a double line: how far apart its strands are, in cells
    trim: float = 0  # the share of each step that is left out at either end


ERASER = Pen(WHITE, Weight.HEAVY)
"""A Line in this pen, along one side of a cell in the GRID layer, takes that side's ruling away."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Mark:
    role: Role
    layer: Depth
    cells: Cells = ()  # the cells it stands in, runs through, or lies between
    answer: bool = False  # part of the solution, not of the puzzle
    clue: Clue | None = field(default=None, compare=False)  # the clue that drew it, if any

    def __str__(self) -> str:
        return f"{self.role} at {cell_name(self.cells[0])}" if self.cells else str(self.role)


@dataclass(frozen=True, slots=True, kw_only=True)
class Fill(Mark):
    """Its cells, filled."""

    role: Role = Role.SHADING
    layer: Depth = Depth.FILL
    colour: Colour = LIGHT


@dataclass(frozen=True, slots=True, kw_only=True)
class Line(Mark):
    """A path. It is closed when its last point is its first."""

    role: Role = Role.LINE
    layer: Depth = Depth.UNDER
    points: tuple[Point, ...]
    pen: Pen | None = Pen()
    fill: Colour | None = None
    head: float = 0  # length in cells of an open arrowhead at the last point


@dataclass(frozen=True, slots=True, kw_only=True)
class Outline(Mark):
    """A line just inside the border of its cells."""

    role: Role = Role.CAGE
    layer: Depth = Depth.WALL
    pen: Pen = Pen(dash=(0.08, 0.06))


@dataclass(frozen=True, slots=True, kw_only=True)
class Shape(Mark):
    role: Role = Role.SYMBOL
    layer: Depth = Depth.OVER
    at: Point
    form: str = "circle"  # from `draw.shapes` or `draw.pictures`; a long circle is a pill
    width: float
    height: float
    pen: Pen | None = Pen()
    fill: Colour | None = None
    angle: float = 0  # degrees, clockwise


@dataclass(frozen=True, slots=True, kw_only=True)
class Text(Mark):
    role: Role = Role.NUMBER
    layer: Depth = Depth.TEXT
    at: Point  # the middle of the digits' height, at the side that `align` names
    text: str
    size: float = 0.65  # the type size in cells
    colour: Colour = BLACK
    bold: bool = False
    align: Literal["left", "centre", "right"] = "centre"
    angle: float = 0
    backing: Colour | None = None  # a patch that hides whatever runs behind the text
    spread: tuple[Point, ...] = ()  # where each word, or each line if it has lines, is from `at`
    message: Message | None = field(default=None, compare=False)  # `text`, if it is our words


@dataclass(frozen=True, slots=True)
class Ruling:
    """How the empty grid is drawn."""

    lines: Literal["solid", "dashed", "none"] = "solid"
    dots: bool = False  # at every corner
    frame: bool = True
    holes: frozenset[Cell] = frozenset()  # cells that are no part of the board


@dataclass(frozen=True, slots=True)
class Sheet:
    grid: Grid
    marks: tuple[Mark, ...] = ()
    ruling: Ruling = Ruling()
    crossed: Cells = ()  # holes that could be taken for cells, so print crosses them out
    gap: float = 0  # if set, print draws a box in each cell in place of the ruling, so far apart

    @property
    def corner(self) -> Cell:
        """The top left cell of all that is ruled, which may take in the margins."""
        lines = (m for m in self.marks if isinstance(m, Line) and m.role is Role.WALL)
        points = [(0.0, 0.0), *(point for line in lines for point in line.points)]
        return round(min(y for _, y in points)), round(min(x for x, _ in points))


def centre(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def middle(cells: Cells) -> Point:
    xs, ys = zip(*map(centre, cells), strict=True)
    return sum(xs) / len(cells), sum(ys) / len(cells)


def cell_at(point: Point) -> Cell:
    return floor(point[1]), floor(point[0])


def centred_in(point: Point) -> Cell | None:
    """The cell whose centre this point is, allowing for the nudges that editors give to text."""
    cell = cell_at(point)
    x, y = centre(cell)
    return cell if abs(point[0] - x) < 0.15 and abs(point[1] - y) < 0.15 else None


def lightness(colour: Colour) -> float:
    """The grey that a colour prints as, from 0 for black to 1 for white."""
    red, green, blue = bytes.fromhex(colour[1:])
    return round((0.299 * red + 0.587 * green + 0.114 * blue) / 255, 4)
