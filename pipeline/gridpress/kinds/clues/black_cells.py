"""Black cells, which take no answer. One may bear a white number about the four cells beside it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridpress.kinds.clues.numbers import CellNumbers, number_text, numbers_in
from gridpress.kinds.clues.pearls import circles_in
from gridpress.kinds.colours import is_plain
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, GREY, WHITE, Fill, Mark, cell_at, lightness

_BARE = frozenset("#xXB?■█")


class BlackCells(CellNumbers):
    closes = True

    def parse(self, token: str) -> Value:
        if token not in (*_BARE, *"01234"):
            raise InputError(f"'{token[:20]}' is not a clue; write 0 to 4, # for a black cell or .")
        return None if token in _BARE else int(token)

    def token(self, value: Value) -> str:
        return "#" if value is None else str(value)

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if (clue.number or 0) > 4:
            raise InputError(f"the number at {clue.place} must be from 0 to 4")
        return super().normalise(clue, puzzle)

    def emptied(self, clue: Clue) -> Clue:
        return replace(clue, value=None)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            yield Fill(cells=clue.cells, colour=BLACK, clue=clue)
            if clue.value is not None:
                yield replace(number_text(clue.cells[0], clue.value, clue, bold=True), colour=WHITE)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Penpa+ may put a black disc behind a number. One that cannot be seen is not taken."""
        numbers = numbers_in(marks)
        discs = {cell_at(m.at): m for m, colour in circles_in(marks, grid) if colour == "black"}
        for fill in marks:
            if isinstance(fill, Fill) and _is_dark(fill) and all(c in grid for c in fill.cells):
                clues, taken = [], list[Mark]([fill])
                for cell in fill.cells:
                    value, text = numbers.get(cell, (None, None))
                    if text and text.colour == fill.colour:
                        value, text = None, None
                    clues.append(Clue(self.name, (cell,), value))
                    hidden = text or fill.colour == BLACK
                    taken += filter(None, (text, discs.get(cell) if hidden else None))
                yield Found(tuple(clues), tuple(taken))


class PlainBlackCells(CellKind):
    """Black cells that never bear a number."""

    name = "plain black cell"
    closes = True

    def parse(self, token: str) -> Value:
        if token not in _BARE - {"?"} | {"*", "b"}:
            raise InputError(f"'{token[:20]}' is not a clue; write # for a black cell, or .")
        return None

    def token(self, value: Value) -> str:
        return "#"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells) != 1 or clue.value is not None:
            raise InputError(f"the black cell at {clue.place} must be one cell, with no number")
        return clue

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return BLACK_CELLS.draw(clues, puzzle)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for fill in marks:
            if isinstance(fill, Fill) and _is_dark(fill) and all(c in grid for c in fill.cells):
                yield Found(tuple(Clue(self.name, (cell,)) for cell in fill.cells), (fill,))


def _is_dark(fill: Fill) -> bool:
    return is_plain(fill) and lightness(fill.colour) <= lightness(GREY)


BLACK_CELLS = BlackCells("black cell")
PLAIN_BLACK_CELLS = PlainBlackCells()
