"""Little killer clues. `origin` is the margin cell, and `cells` its diagonal, nearest first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import atan2, degrees, dist

from gridpress.kinds.clues.numbers import number_text, numbers_in
from gridpress.kinds.clues.variants.base import VariantKind
from gridpress.model.clue import Clue, Value
from gridpress.model.grid import DIAGONAL, Cell, Grid, Step
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, Pen, Point, Shape, Text, Weight, cell_at, centre


def _step(clue: Clue) -> Step:
    (row, col), (first_row, first_col) = clue.origin[0], clue.cells[0]
    return first_row - row, first_col - col


def _toward(cell: Cell, step: Step, share: float) -> Point:
    x, y = centre(cell)
    return x + step[1] * share, y + step[0] * share


def _angle(step: Step) -> float:
    return round(degrees(atan2(*step))) % 360


def _nudged(marks: Sequence[Mark]) -> dict[Cell, tuple[Value, Text]]:
    """The numbers that stand alone in a cell, even if they were moved aside for an arrow."""
    texts = [mark for mark in marks if isinstance(mark, Text)]
    originals = {replace(text, at=centre(cell_at(text.at))): text for text in texts}
    crowd = Counter(cell_at(text.at) for text in texts)
    found = numbers_in(originals).items()
    return {cell: (value, originals[text]) for cell, (value, text) in found if crowd[cell] == 1}


class LittleKillers(VariantKind):
    value_key = "sum"
    valued = sourced = True

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        if len(clue.origin) != 1 or clue.origin[0] in grid or _step(clue) not in DIAGONAL:
            raise self.fault(clue, "needs 'from': the margin cell diagonally before its first cell")
        cells = grid.ray(clue.origin[0], _step(clue))
        if clue.cells not in (cells, cells[:1]):
            raise self.fault(clue, "must list its whole diagonal, or only the first cell")
        if clue.value is not None and (clue.number is None or clue.number < 0):
            raise self.fault(clue, "must have a number from 0 up as its sum")
        return replace(clue, cells=cells)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        crowd = Counter(cell for clue in puzzle.clues for cell in clue.origin)
        for clue in clues:
            cell, step = clue.origin[0], _step(clue)
            text = replace(number_text(cell, clue.value, clue, bold=True), size=0.48)
            shared = crowd[cell] > 1
            yield replace(text, at=_toward(cell, step, 0.2), size=0.28) if shared else text
            yield Shape(
                at=_toward(cell, step, 0.41 if shared else 0.36),
                cells=(cell,),
                form="arrow",
                width=0.16 if shared else 0.27,
                height=0.18,
                pen=Pen(width=Weight.MEDIUM),
                angle=_angle(step),
                clue=clue,
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        arrows = [mark for mark in marks if isinstance(mark, Shape) and mark.form == "arrow"]
        for cell, (value, text) in (_nudged(marks) | numbers_in(marks)).items():
            own = [
                (arrow, grid.ray(cell, step))
                for step in DIAGONAL
                for arrow in arrows
                if arrow.angle % 360 == _angle(step)
                and dist(arrow.at, _toward(cell, step, 0.25)) < 0.4
            ]
            if cell not in grid and len(own) == 1 and own[0][1]:
                arrow, cells = own[0]
                yield Found((Clue(self.name, cells, value, origin=(cell,)),), (text, arrow))


LITTLE_KILLERS = LittleKillers("little-killer", "little-killers", "little-killer")
