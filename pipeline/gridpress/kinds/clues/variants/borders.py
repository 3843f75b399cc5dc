"""Marks where cells meet: dots and letters on a side, and quadruples on a corner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist

from gridpress.kinds.clues.lines import ROW
from gridpress.kinds.clues.numbers import NUMBER
from gridpress.kinds.clues.variants.base import (
    Symbol,
    VariantKind,
    backings,
    cells_round,
    digits_in,
    digits_text,
    texts_at,
)
from gridpress.kinds.colours import colour_of, name_of
from gridpress.model.clue import Clue
from gridpress.model.grid import Cells, Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import (
    BLACK,
    LIGHT,
    WHITE,
    Colour,
    Depth,
    Mark,
    Pen,
    Role,
    Shape,
    Text,
    Weight,
    middle,
)


class OnSide(VariantKind):
    valued = True

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        if len(clue.cells) != 2 or clue.cells[1] not in grid.neighbours[clue.cells[0]]:
            raise self.fault(clue, "must lie between two cells that share a side")
        return super().spelt(clue, grid)


class Dots(OnSide):
    open = False

    def __init__(self, name: str, rule: str, fill: Colour, ink: Colour) -> None:
        super().__init__(name, f"{name}s", rule)
        self.symbol, self.ink = Symbol("circle", 0.26, Pen(), fill, Depth.OVER), ink

    def _symbol(self, clue: Clue) -> Symbol:
        return self.symbol

    def _text(self, clue: Clue) -> str:
        return "" if clue.value is None else str(clue.value)

    def _dots(self, marks: Sequence[Mark]) -> Iterable[Shape]:
        return self.symbol.among(marks)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            dot = self._symbol(clue).on(clue.cells, clue)
            if not (text := self._text(clue)):
                yield dot
                continue
            size = 0.38 + 0.06 * (len(text) > 1) + 0.1 * (dot.form == "diamond")
            yield replace(dot, width=size, height=size)
            yield Text(at=dot.at, cells=dot.cells, text=text, size=0.28, colour=self.ink, clue=clue)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for dot in self._dots(marks):
            cells, texts = cells_round(dot.at, 2, grid), texts_at(marks, dot.at)
            if cells and len(texts) < 2 and all(NUMBER.fullmatch(mark.text) for mark in texts):
                value = int(texts[0].text) if texts else None
                yield Found((Clue(self.name, cells, value),), (dot, *texts))

    def customary(self, marks: Sequence[Mark], grid: Grid) -> Iterable[Found]:
        """A number in a dot might be a sum as well as a difference."""
        colour = name_of(self.symbol.fill)
        bare = (found for found in self.find(marks, grid) if not found.marks[1:])
        return [found for found in bare if name_of(colour_of(found.marks[0])) == colour]


WHITE_DOTS = Dots("white-dot", "difference", WHITE, BLACK)
BLACK_DOTS = Dots("black-dot", "ratio", BLACK, WHITE)


class GreyDots(Dots):
    """Setters tell these apart by colour. In print, each rule has a shape, or a number in one."""

    sample = Clue("grey-dot", ROW[:2])
    stands_for = (WHITE_DOTS, BLACK_DOTS)
    usual_ratio = 3
    forms = {  # noqa: RUF012
        "sum-dot": "square",
        "whisper-dot": "diamond",
        "parity-dot": "square",
        "kropki-dot": "circle",
        "ratio-dot": "circle",
    }

    def _symbol(self, clue: Clue) -> Symbol:
        form = next((self.forms[rule] for rule in clue.rules if rule in self.forms), "circle")
        return replace(self.symbol, form=form, size=0.28 if form in ("circle", "square") else 0.36)

    def _text(self, clue: Clue) -> str:
        """A ratio is shown even if it is the usual one. Only a legend's sum dot has no sum."""
        unnumbered = {"ratio-dot": str(self.usual_ratio), "sum-dot": "?"}
        return super()._text(clue) or "".join(unnumbered.get(rule, "") for rule in clue.rules)

    def _dots(self, marks: Sequence[Mark]) -> Iterable[Shape]:
        small = (m for m in marks if isinstance(m, Shape) and 0.15 < m.width < 0.6 and m.fill)
        dots = (m for m in small if m.role is Role.SYMBOL and m.form in self.forms.values())
        return [dot for dot in dots if name_of(colour_of(dot)) not in ("black", "white")]

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        if clue.rules[1:]:
            raise self.fault(clue, "can show only one rule")
        return super().spelt(clue, grid)

    def customary(self, marks: Sequence[Mark], grid: Grid) -> Iterable[Found]:
        return ()


class Letters(OnSide):
    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        letter = {"X": "X", "10": "X", "V": "V", "5": "V"}.get(str(clue.value).upper())
        if not letter:
            raise self.fault(clue, "needs the value X or V")
        return super().spelt(replace(clue, value=letter), grid)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            at, text = middle(clue.cells), str(clue.value)
            yield Text(
                at=at, cells=clue.cells, text=text, size=0.36, bold=True, backing=WHITE, clue=clue
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark in (mark for mark in marks if isinstance(mark, Text) and not mark.angle):
            if mark.text.upper() in ("X", "V") and (cells := cells_round(mark.at, 2, grid)):
                yield Found((Clue(self.name, cells, mark.text),), (mark, *backings(marks, mark.at)))


class Quadruples(VariantKind):
    value_key = "digits"
    valued = True

    def __init__(self, name: str, fill: Colour) -> None:
        super().__init__(name, f"{name}s", name)
        self.symbol = Symbol("circle", 0.5, Pen(), fill, Depth.OVER)

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        clue = super().spelt(replace(clue, value=self.digits(clue)), grid)
        if clue.cells != cells_round(middle(clue.cells), 4, grid):
            raise self.fault(clue, "needs the four cells around a corner")
        if len(self.digits(clue)) > 4:
            raise self.fault(clue, "has more than four digits")
        return clue

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            text, ring = digits_text(clue.value, puzzle.grid), self.symbol.on(clue.cells, clue)
            pen = Pen(width=Weight.HEAVY) if "highest-of-four" in clue.rules else ring.pen
            yield replace(ring, width=max(0.46, 0.2 + 0.15 * len(text)), height=0.46, pen=pen)
            yield Text(at=ring.at, cells=clue.cells, text=text, size=0.26, clue=clue)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Editors set the digits in one text, in two rows, or one by one.

        Setters tint a ring by laying a disc over it, so it is white only if all its discs are.
        """
        rings: dict[Cells, list[Shape]] = {}
        for mark in (m for m in marks if isinstance(m, Shape) and m.role is Role.SYMBOL):
            fits = mark.form == "circle" and 0.28 < mark.height < 1.02
            if fits and (cells := cells_round(mark.at, 4, grid)):
                rings.setdefault(cells, []).append(mark)
        for cells, discs in rings.items():
            white = all(name_of(disc.fill or WHITE) == "white" for disc in discs)
            texts = [m for m in marks if isinstance(m, Text) and dist(m.at, middle(cells)) < 0.33]
            parts = [digits_in(text.text.replace(",", " "), grid) for text in texts]
            digits = tuple(digit for part in parts for digit in part)
            if white == (self.symbol.fill == WHITE) and all(parts) and 0 < len(digits) <= 4:
                yield Found((Clue(self.name, cells, digits),), (*discs[::-1], *texts))


GREY_DOTS = GreyDots("grey-dot", "", LIGHT, BLACK)
XV = Letters("xv", "xv", "xv")
QUADRUPLES = Quadruples("quadruple", WHITE)
ANTI_QUADRUPLES = Quadruples("anti-quadruple", LIGHT)
