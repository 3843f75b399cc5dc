"""The cells of one colour stay in one piece."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.model.encoder import Encoder
from gridpress.model.grid import Grid, cut_off
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule

_INSIDE = bytes.maketrans(b"\0\1", b"10"), bytes.maketrans(b"\0\1", b"01")


@dataclass(slots=True, eq=False)
class Connected(Condition):
    """The cells of one colour, if there are any, form one area."""

    grid: Grid
    shaded: bool

    def holds(self, values: Sequence[int]) -> bool:
        # Cells are bits, with a spare column so that no step wraps round to the next row.
        width, cols = self.grid.cols + 1, self.grid.cols
        flags = bytes(values).translate(_INSIDE[self.shaded])
        inside = int(b"0".join(flags[i : i + cols] for i in range(0, len(flags), cols)), 2)
        reached, before = inside & -inside, 0
        while reached != before:
            before = reached
            reached |= inside & (reached << 1 | reached >> 1 | reached << width | reached >> width)
        return reached == inside

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        cells = [
            cell for cell, on in zip(self.grid.cells, values, strict=True) if on == self.shaded
        ]
        return cut_off(cells, self.grid.neighbours.__getitem__)

    def encode(self, encoder: Encoder) -> None:
        sign = 1 if self.shaded else -1
        encoder.connected(self.grid, [sign * encoder.on[cell] for cell in self.spots])


@dataclass(eq=False)
class UnshadedConnected(Rule):
    name = "unshaded-connected"
    sentence: str = "The unshaded cells form one area, joined side to side."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield Connected(puzzle.grid.cells, puzzle.grid, shaded=False)


class ShadedConnected(Rule):
    name = "shaded-connected"
    sentence = "The shaded cells form one sea, joined side to side."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield Connected(puzzle.grid.cells, puzzle.grid, shaded=True)
