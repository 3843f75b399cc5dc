"""Blocks: the parts of a link's body. Each ties a codec's slots to clues, in both directions."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Protocol

from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.codecs import Codec
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle


class Block(Protocol):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        """The puzzle so far, with this block's clues added."""

    def write(self, puzzle: Puzzle) -> str: ...


@dataclass(frozen=True, slots=True)
class InCells:
    """One slot for each cell, in reading order."""

    kind: ClueKind
    codec: Codec
    least: int = 0  # a smaller number means nothing to the site's rules, and is not written

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells = puzzle.grid.cells
        slots = self.codec.read(body, len(cells))
        clues = (Clue(self.kind.name, (cells[at],), value) for at, value in slots.items())
        return replace(puzzle, clues=(*puzzle.clues, *clues))

    def write(self, puzzle: Puzzle) -> str:
        slots = {
            row * puzzle.grid.cols + col: clue.number
            for clue in puzzle.of_kind(self.kind.name)
            for row, col in clue.cells
            if clue.number is None or clue.number >= self.least
        }
        return self.codec.write(slots, len(puzzle.grid.cells))


@dataclass(frozen=True, slots=True)
class Implied:
    """Clues that the site draws by itself. It gets them right only on grids with these sides."""

    kind: ClueKind
    sides: Container[int]

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        puzzle = replace(puzzle, clues=(*puzzle.clues, *self.kind.usual(puzzle.grid)))
        if puzzle.grid.rows in self.sides:
            return puzzle
        doubt = f"the {self.kind.key}, which puzz.link draws wrongly on a {puzzle.grid} grid"
        return replace(puzzle, unknown=(*puzzle.unknown, doubt))

    def write(self, puzzle: Puzzle) -> str:
        if puzzle.grid.rows not in self.sides:
            raise InputError(
                f"puzz.link would draw the wrong {self.kind.key} on a grid of {puzzle.grid} cells; "
                "choose another format"
            )
        return ""
