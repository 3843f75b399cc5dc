"""A layer that puts a 0 or a 1 in every cell."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from gridpress.kinds.clues.bits import GIVEN_BITS, as_bits, symbols_in
from gridpress.kinds.clues.numbers import number_text
from gridpress.kinds.layers.cells import CellLayer, code_text, line_of, rows_of, tokens_of
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.layer import Term, Terms
from gridpress.model.message import Message
from gridpress.model.progress import NUMBERS, WEDGES, Progress
from gridpress.model.puzzle import Code, Puzzle, Solution
from gridpress.model.sheet import BLACK, DARK, Mark


def _givens(puzzle: Puzzle) -> dict[Cell, int]:
    return {clue.cells[0]: clue.number or 0 for clue in puzzle.of_kind(GIVEN_BITS.name)}


@dataclass(frozen=True)
class Bits(CellLayer):
    name = "bits"
    key = "digits"
    terms = Terms(Term("1", "1s", "1"), Term("0", "0s", "0"))
    code_reading = "Give the digits in order, left to right or downward."

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        given = _givens(puzzle)
        return [
            replace(number_text(cell, bit), colour=DARK, answer=True)
            for cell, bit in zip(puzzle.grid.cells, solution, strict=True)
            if cell not in given
        ]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        drawn = {cell: symbol for cell, (symbol, _) in symbols_in(marks, puzzle.grid).items()}
        with suppress(InputError, KeyError):
            bits = as_bits(drawn.values())
            known = _givens(puzzle) | {cell: bits[str(symbol)] for cell, symbol in drawn.items()}
            return tuple(known[cell] for cell in puzzle.grid.cells)
        return None

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        return [" ".join(map(str, row)) for row in rows_of(puzzle.grid, solution)]

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        tokens = [token.lower() for token in tokens_of(puzzle.grid, lines)]
        try:
            bits = as_bits(tokens)
        except InputError:
            raise InputError("the solution must have a 0 or a 1 in every cell") from None
        return tuple(bits[token] for token in tokens)

    def to_json(self, puzzle: Puzzle, solution: Solution) -> object:
        return [list(row) for row in rows_of(puzzle.grid, solution)]

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        return code_text(line_of(puzzle.grid, solution, code))

    def value_key(self, value: int, puzzle: Puzzle) -> str | int:
        return value

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        given = _givens(puzzle)
        for cell in puzzle.grid.cells:
            if cell in progress.known and cell not in given:
                digit = number_text(cell, progress.known[cell], bold=cell in progress.new)
                yield replace(digit, colour=BLACK, size=0.5, answer=True)
                if cell in progress.new:
                    yield progress.tag(cell)

    def legend(self, progress: Progress) -> Iterable[Message]:
        return (NUMBERS if progress.fine else WEDGES,)
