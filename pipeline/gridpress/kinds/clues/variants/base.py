"""What the variant kinds share: checks on a clue's parts, and small marks to draw and find."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import dist

from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid, cell_name
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import (
    BLACK,
    WHITE,
    Colour,
    Depth,
    Mark,
    Pen,
    Point,
    Role,
    Shape,
    Text,
    cell_at,
    lightness,
    middle,
)


class VariantKind(ClueKind):
    """A kind whose clues go to one rule unless they name another."""

    valued = False
    sourced = False  # whether a clue may have an origin

    def __init__(self, name: str, key: str, rule: str) -> None:
        self.name, self.key, self.default_rule = name, key, rule

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if not clue.cells:
            raise InputError(f"a clue under '{self.key}' has no cells")
        if clue.origin and not self.sourced:
            raise self.fault(clue, "takes no 'from'")
        return self.spelt(clue, puzzle.grid)

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        """The rest of `normalise`. By default the cells are a set."""
        if len(set(clue.cells)) < len(clue.cells):
            raise self.fault(clue, "lists a cell twice")
        return replace(clue, cells=tuple(sorted(clue.cells)))

    def fault(self, clue: Clue, cause: str) -> InputError:
        return InputError(f"{self.describe(clue)} {cause}")

    def digits(self, clue: Clue) -> tuple[int, ...]:
        """The value as a sorted list."""
        digits = (clue.value,) if isinstance(clue.value, int) else clue.value
        if isinstance(digits, str) and all(part.isdecimal() for part in digits.split()):
            digits = tuple(int(part[:9]) for part in digits.split())
        if not digits or not isinstance(digits, tuple):
            raise self.fault(clue, "needs its digits, such as digits: [1, 2]")
        return tuple(sorted(digits))

    def check_origin(self, clue: Clue, grid: Grid) -> None:
        for cell in clue.origin:
            if cell not in grid:
                raise InputError(f"{cell_name(cell)} is outside the {grid} grid")


@dataclass(frozen=True, slots=True)
class Symbol:
    form: str
    size: float
    pen: Pen | None
    fill: Colour
    layer: Depth = Depth.UNDER

    def on(self, cells: Cells, clue: Clue, role: Role = Role.SYMBOL) -> Shape:
        return Shape(
            role=role,
            layer=self.layer,
            cells=cells,
            at=middle(cells),
            form=self.form,
            width=self.size,
            height=self.size,
            pen=self.pen,
            fill=self.fill,
            clue=clue,
        )

    def among(self, marks: Sequence[Mark], role: Role = Role.SYMBOL) -> Iterator[Shape]:
        """The shapes of this form, and of about this size and tone."""
        for mark in marks:
            if isinstance(mark, Shape) and (mark.role, mark.form) == (role, self.form):
                tone = abs(lightness(mark.fill) - lightness(self.fill)) if mark.fill else 1
                if tone < 0.2 and abs(mark.height - self.size) < 0.22:
                    yield mark


def cells_round(at: Point, count: int, grid: Grid) -> Cells:
    """The 1, 2 or 4 cells that meet at a point; none if it is another sort of place."""
    near = {cell_at((at[0] + dx, at[1] + dy)) for dx in (-0.1, 0.1) for dy in (-0.1, 0.1)}
    cells = tuple(sorted(near))
    fits = len(cells) == count and all(cell in grid for cell in cells)
    return cells if fits and dist(middle(cells), at) < 0.15 else ()


def texts_at(marks: Sequence[Mark], at: Point) -> list[Text]:
    return [mark for mark in marks if isinstance(mark, Text) and dist(mark.at, at) < 0.15]


def backings(marks: Sequence[Mark], at: Point) -> list[Shape]:
    """The small white patches that hide the grid's line behind a sign. They show nothing."""
    shapes = (mark for mark in marks if isinstance(mark, Shape) and dist(mark.at, at) < 0.1)
    blank = (s for s in shapes if s.fill == WHITE and (not s.pen or s.pen.colour == WHITE))
    return [shape for shape in blank if max(shape.width, shape.height) < 0.5]


def digits_text(digits: object, grid: Grid) -> str:
    assert isinstance(digits, tuple)
    return (" " if grid.rows > 9 else "").join(map(str, digits))


def digits_in(text: str, grid: Grid) -> tuple[int, ...]:
    parts = text.split() if grid.rows > 9 else list("".join(text.split()))
    plain = all(part.isdecimal() and len(part) < 3 for part in parts)
    return tuple(map(int, parts)) if plain else ()


@dataclass(frozen=True, slots=True)
class Nook:
    """A place for small text in a cell: -1, 0 or 1 across, and -1 or 1 down."""

    across: int
    down: int
    size: float = 0.24

    def text(self, cell: Cell, text: str, clue: Clue, backing: Colour | None = None) -> Text:
        return Text(
            role=Role.CORNER_TEXT,
            cells=(cell,),
            at=(cell[1] + 0.5 + 0.42 * self.across, cell[0] + 0.5 + 0.33 * self.down),
            text=text,
            size=self.size,
            colour=BLACK,
            align="centre" if not self.across else "left" if self.across < 0 else "right",
            backing=backing,
            clue=clue,
        )

    def texts(self, marks: Sequence[Mark], grid: Grid) -> dict[Cell, Text]:
        """Each cell's text in this place, where it has just one."""
        found: dict[Cell, list[Text]] = {}
        for mark in marks:
            if isinstance(mark, Text) and mark.role is Role.CORNER_TEXT:
                place = tuple((v % 1 > 0.6) - (v % 1 < 0.4) for v in mark.at)
                if place == (self.across, self.down) and cell_at(mark.at) in grid:
                    found.setdefault(cell_at(mark.at), []).append(mark)
        return {cell: texts[0] for cell, texts in found.items() if len(texts) == 1}
