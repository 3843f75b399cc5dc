"""Given cells of a grid that is filled with two symbols. We spell them 0 and 1."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from gridpress.kinds.clues.numbers import CellNumbers, numbers_in
from gridpress.kinds.clues.pearls import circles_in
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, cell_at

_PAIRS = ("01", "12", "wb", "ox", "○●", "⚪⚫")


def as_bits(symbols: Iterable[object]) -> dict[str, int]:
    """The bit that each symbol stands for. A 1 means nothing until its partner is known."""
    used = {str(symbol) for symbol in symbols}
    for pair in _PAIRS:
        if used <= set(pair):
            return {symbol: bit for bit, symbol in enumerate(pair)}
    raise InputError(
        f"this grid mixes {', '.join(sorted(used))[:40]}; use one pair of symbols, such as "
        "0 and 1, and write . for an empty cell"
    )


def symbols_in(marks: Sequence[Mark], grid: Grid) -> dict[Cell, tuple[Value, Mark]]:
    """The digits of a drawing or, if it has none, its white and black circles."""
    digits = numbers_in(marks).items()
    found: dict[Cell, tuple[Value, Mark]] = {
        cell: each for cell, each in digits if cell in grid and each[0] in (0, 1, 2)
    }
    return found or {cell_at(m.at): (colour[0], m) for m, colour in circles_in(marks, grid)}


class GivenBits(CellNumbers):
    def parse(self, token: str) -> Value:
        if len(token) != 1 or token.lower() not in "".join(_PAIRS):
            raise InputError(f"'{token[:20]}' is not a clue; write 0, 1 or .")
        return int(token) if token.isdigit() else token.lower()

    def respelt(self, clues: Sequence[Clue]) -> Sequence[Clue]:
        bits = as_bits(clue.value for clue in clues if clue.kind == self.name)
        return [replace(c, value=bits[str(c.value)]) if c.kind == self.name else c for c in clues]

    def remark(self, typed: Clue, clue: Clue) -> str | None:
        if typed.value == clue.value:
            return None
        pair = next(pair for pair in _PAIRS[1:] if str(typed.value) in pair)
        return f"{pair[0]} and {pair[1]} were read as 0 and 1"

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        return ([Clue(self.name, (cell,), bit) for bit in (0, 1)] for cell in puzzle.board.cells)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        drawn = symbols_in(marks, grid)
        with suppress(InputError):
            bits = as_bits(symbol for symbol, _ in drawn.values())
            for cell, (symbol, mark) in drawn.items():
                yield Found((Clue(self.name, (cell,), bits[str(symbol)]),), (mark,))


GIVEN_BITS = GivenBits("bit", bold=True, open=False)
