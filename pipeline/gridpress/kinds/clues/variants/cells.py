"""Marks in single cells. One entry may list several cells."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridpress.kinds.clues.lines import ROW
from gridpress.kinds.clues.variants.areas import fills_within, sole_fills
from gridpress.kinds.clues.variants.base import (
    Nook,
    Symbol,
    VariantKind,
    cells_round,
    digits_in,
    digits_text,
)
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import LIGHT, Fill, Mark, Outline, Role, Shape, Text, centre, centred_in
from gridpress.model.turn import Turn

_FOOT = Nook(0, 1, 0.22)
_FORMS = {
    "circle": ("circle",),
    "square": ("square", "rectangle"),
    "diamond": ("diamond",),
    "star": ("star",),
}
_STARS = frozenset("★☆⭐🌟")
_TURNED = "square", "diamond"


def _called(mark: Mark) -> tuple[str, ...]:
    """The words for a mark that does no more than single its cells out."""
    if isinstance(mark, Fill):
        return "shade", "highlight"
    if isinstance(mark, Outline) and len(mark.cells) == 1:
        return ("cage",)
    if isinstance(mark, Text) and mark.text.strip(" \ufe0f") in _STARS and centred_in(mark.at):
        return ("star",)
    if isinstance(mark, Shape) and mark.role is Role.SYMBOL and centred_in(mark.at):
        upright = mark.form == "circle" or not mark.angle % 90
        form = mark.form.removeprefix("rounded-") if upright else mark.form.replace(*_TURNED)
        if all(0.4 < size < 1.05 for size in (mark.width, mark.height)):
            return _FORMS.get(form, ())
    return ()


class InCell(VariantKind):
    def stand_ins(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """A cell with two such marks has none, since its place could not say which is meant."""
        plain = [mark for mark in marks if _called(mark) and all(c in grid for c in mark.cells)]
        crowd = Counter(cell for mark in plain for cell in mark.cells)
        own = {mark for found in self.find(marks, grid) for mark in found.marks}
        for mark in () if self.valued else plain:
            if mark.cells and mark not in own and all(crowd[cell] == 1 for cell in mark.cells):
                clues = tuple(Clue(self.name, (cell,)) for cell in mark.cells)
                yield Found(clues, (mark,), called=_called(mark))

    def pieces(self, clue: Clue) -> Iterable[Clue]:
        return [replace(clue, cells=(cell,)) for cell in clue.cells] or [clue]

    def describe(self, clue: Clue) -> Message:
        kind = word(self.name.replace("-", " "))
        return say("clue.mark", "the {kind} mark at {cell}", kind=kind, cell=clue.place)


class Parity(InCell):
    def __init__(self, name: str, form: str) -> None:
        super().__init__(name, name, name)
        self.symbol = Symbol(form, 0.76, None, LIGHT)
        self.sample = Clue(name, ROW[:1])

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [self.symbol.on(clue.cells, clue) for clue in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for shape in self.symbol.among(marks):
            if cells := cells_round(shape.at, 1, grid):
                yield Found((Clue(self.name, cells),), (shape,))


class Extreme(InCell):
    """A shaded cell, with a chevron at each side that points to the lower digit."""

    mimics = True  # editors keep only the shading

    def __init__(self, name: str, turn: int) -> None:
        super().__init__(name, name, name)
        self.turn = turn
        self.sample = Clue(name, ROW[:1])

    def _chevrons(self, cell: Cell, clue: Clue | None = None) -> Iterator[Shape]:
        x, y = centre(cell)
        for quarter, (dx, dy) in enumerate(((1, 0), (0, 1), (-1, 0), (0, -1))):
            at, angle = (x + 0.39 * dx, y + 0.39 * dy), (90 * quarter + self.turn) % 360
            yield Shape(
                at=at,
                cells=(cell,),
                form="chevron",
                width=0.09,
                height=0.24,
                angle=angle,
                clue=clue,
            )

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            yield Fill(cells=clue.cells, clue=clue)
            yield from self._chevrons(clue.cells[0], clue)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        present = set(marks)
        for cell in grid.cells:
            if fills := fills_within(marks, (cell,)):
                chevrons = present.intersection(self._chevrons(cell))
                yield Found((Clue(self.name, (cell,)),), (*fills, *chevrons))


class Indexer(InCell):
    """A letter. Each sort has its own corner, since a cell may be several at once."""

    def __init__(self, name: str, nook: Nook, transposed: str) -> None:
        super().__init__(name, f"{name}s", name)
        self.nook, self.letter = nook, name[0].upper()
        self.transposed = transposed  # what it becomes when rows and columns change places

    def turned(self, clues: Sequence[Clue], turn: Turn) -> Iterable[Clue]:
        name = self.transposed if turn.transposed else self.name
        return [replace(c, kind=name, rules=(name,)) for c in super().turned(clues, turn)]

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [self.nook.text(clue.cells[0], self.letter, clue) for clue in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for cell, mark in self.nook.texts(marks, grid).items():
            if mark.text == self.letter:
                yield Found((Clue(self.name, (cell,)),), (mark,))
        if not any(m.text == self.letter for m in self.nook.texts(marks, grid).values()):
            for cell in grid.cells:  # most setters only tint the cells
                if fills := sole_fills(marks, (cell,)):
                    yield Found((Clue(self.name, (cell,)),), fills)


class Candidates(InCell):
    value_key = "digits"
    valued = True

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        return replace(clue, value=tuple(dict.fromkeys(self.digits(clue))))

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            text = digits_text(clue.value, puzzle.grid)
            yield replace(_FOOT.text(clue.cells[0], text, clue), size=min(0.22, 1.5 / len(text)))

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for cell, mark in _FOOT.texts(marks, grid).items():
            if digits := digits_in(mark.text, grid):
                yield Found((Clue(self.name, (cell,), digits),), (mark,))


ODD = Parity("odd", "circle")
EVEN = Parity("even", "square")
MINIMUM = Extreme("minimum", 180)
MAXIMUM = Extreme("maximum", 0)
ROW_INDEXERS = Indexer("row-indexer", Nook(1, -1), "column-indexer")
COLUMN_INDEXERS = Indexer("column-indexer", Nook(1, 1), "row-indexer")
BOX_INDEXERS = Indexer("box-indexer", Nook(-1, 1), "box-indexer")
FRIENDLY_CELLS = Indexer("friendly-cell", Nook(0, -1), "friendly-cell")
CANDIDATES = Candidates("candidates", "candidates", "candidates")
