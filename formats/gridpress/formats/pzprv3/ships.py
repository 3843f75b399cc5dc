"""A fleet and its grid; then the ships that were entered, and a tick for each piece."""

from gridpress.formats.puzzlink.ships import bank_of, part_codes, with_bank, with_parts
from gridpress.formats.pzprv3.blocks import FileBlock, Shaded, answer_of, answered
from gridpress.formats.pzprv3.line_counts import counted_rows, read_counted
from gridpress.formats.pzprv3.lines import FileLines, cell_rows, number, spelt
from gridpress.kinds.layers.ships import shown_cells
from gridpress.model.puzzle import Puzzle


class BankAndParts(FileBlock):
    lettered = True

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        head = lines.take()
        pieces = [] if head.isalpha() else [lines.take() for _ in range(number(head))]
        puzzle, cells = read_counted(lines, with_bank(puzzle, head, pieces), _code)
        return with_parts(puzzle, {cell: code for cell, some in cells.items() for code in some})

    def write(self, puzzle: Puzzle) -> list[str]:
        letter, pieces = bank_of(puzzle)
        tokens = {cell: "-" if n is None else n for cell, n in part_codes(puzzle).items()}
        bank = [letter] if letter else [str(len(pieces)), *pieces]
        return [*bank, *counted_rows(puzzle, lambda cell: tokens.get(cell, "."))]


def _code(token: str) -> list[int | None]:
    return [] if token == "." else [None if token == "-" else number(token)]


class EnteredShips(Shaded):
    """The given parts are not entered."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        puzzle = super().read(lines, puzzle)
        if lines.next and {*lines.next.split()} <= {"0", "1"}:
            lines.take()
        return (
            answered(puzzle, dict.fromkeys(shown_cells(puzzle), 1)) if puzzle.solution else puzzle
        )

    def write(self, puzzle: Puzzle) -> list[str]:
        answer, shown = answer_of(puzzle), shown_cells(puzzle)
        rows = cell_rows(puzzle.grid, lambda cell: ".#"[answer[cell] and cell not in shown])
        return [*rows, *spelt([[0] * len(bank_of(puzzle)[1])])]


BANK_AND_PARTS, ENTERED_SHIPS = BankAndParts(), EnteredShips()
