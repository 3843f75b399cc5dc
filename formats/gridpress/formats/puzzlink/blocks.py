"""Blocks: the parts of a link's body. Each ties a codec's slots to clues, in both directions."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.codecs import BITS, Codec
from gridpress.kinds.clues.rooms import ROOMS, rooms_within, walls_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import SIDES, Cell, Edge, Grid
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
    optional: bool = False  # whether the block is left out when it is empty

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        if self.optional and body.finished:
            return puzzle
        cells = puzzle.grid.cells
        slots = self.codec.read(body, len(cells))
        clues = (Clue(self.kind.name, (cells[at],), value) for at, value in slots.items())
        return _adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        slots = {
            row * puzzle.grid.cols + col: clue.number
            for clue in puzzle.of_kind(self.kind.name)
            for row, col in clue.cells
            if clue.number is None or clue.number >= self.least
        }
        if self.optional and not slots:
            return ""
        return self.codec.write(slots, len(puzzle.grid.cells))


@dataclass(frozen=True, slots=True)
class Symbols:
    """One slot for each cell, which holds the position of its value in `values`, from 1."""

    kind: ClueKind
    codec: Codec
    values: tuple[str, ...]

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells = puzzle.grid.cells
        slots = self.codec.read(body, len(cells)).items()
        if not body.finished and not body.rest.strip("0./"):  # spare slots, all of them empty
            body.remarks.append("the link goes on with empty cells after its grid; check its size")
            body.at = len(body.text)
        clues = (Clue(self.kind.name, (cells[at],), self.values[n - 1]) for at, n in slots if n)
        return _adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        slots = {
            row * puzzle.grid.cols + col: self.values.index(str(clue.value)) + 1
            for clue in puzzle.of_kind(self.kind.name)
            for row, col in clue.cells
        }
        return self.codec.write(slots, len(puzzle.grid.cells))


class RoomWalls:
    """A bit for each pair of neighbours. Left-and-right pairs and the rest are padded apart."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        halves = self._halves(puzzle.grid)
        walls = {half[at] for half in halves for at in BITS.read(body, len(half))}
        return _adding(puzzle, rooms_within(puzzle.grid, walls))

    def write(self, puzzle: Puzzle) -> str:
        walls = walls_of(puzzle)
        return "".join(
            BITS.write({at: 1 for at, pair in enumerate(half) if pair in walls}, len(half))
            for half in self._halves(puzzle.grid)
        )

    def _halves(self, grid: Grid) -> tuple[tuple[Edge, ...], ...]:
        across = grid.rows * (grid.cols - 1)
        return grid.edges[:across], grid.edges[across:]


@dataclass(frozen=True, slots=True)
class InRooms:
    """One slot for each room, in the reading order of their first cells."""

    kind: ClueKind
    codec: Codec

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        firsts = self._firsts(puzzle)
        slots = self.codec.read(body, len(firsts)).items()
        return _adding(puzzle, (Clue(self.kind.name, (firsts[at],), n) for at, n in slots))

    def write(self, puzzle: Puzzle) -> str:
        slot = {cell: at for at, cell in enumerate(self._firsts(puzzle))}
        slots = {slot[clue.cells[0]]: clue.number for clue in puzzle.of_kind(self.kind.name)}
        return self.codec.write(slots, len(slot))

    def _firsts(self, puzzle: Puzzle) -> list[Cell]:
        return sorted(room.cells[0] for room in puzzle.of_kind(ROOMS.name)) or [(0, 0)]


@dataclass(frozen=True, slots=True)
class InMargins:
    """One slot for each margin cell: top, bottom, left, then right."""

    kind: ClueKind
    codec: Codec

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        grid, rim = puzzle.grid, self._rim(puzzle.grid)
        slots = self.codec.read(body, len(rim)).items()
        clues = (Clue(self.kind.name, grid.facing(rim[at]), n, (), (rim[at],)) for at, n in slots)
        return _adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        rim = self._rim(puzzle.grid)
        slots = {rim.index(clue.origin[0]): clue.number for clue in puzzle.of_kind(self.kind.name)}
        return self.codec.write(slots, len(rim))

    def _rim(self, grid: Grid) -> list[Cell]:
        return [cell for side in SIDES for cell in grid.margin(side)]


@dataclass(frozen=True, slots=True)
class Implied:
    """Clues that the site draws by itself. It gets them right only on grids with these sides."""

    kind: ClueKind
    sides: Container[int]

    def add(self, puzzle: Puzzle) -> Puzzle:
        puzzle = _adding(puzzle, self.kind.usual(puzzle.grid))
        if puzzle.grid.rows in self.sides:
            return puzzle
        doubt = f"the {self.kind.key}, which puzz.link draws wrongly on a {puzzle.grid} grid"
        return replace(puzzle, unknown=(*puzzle.unknown, doubt))

    def check(self, grid: Grid) -> None:
        if grid.rows not in self.sides:
            raise InputError(
                f"puzz.link would draw the wrong {self.kind.key} on a grid of {grid} cells; "
                "choose another format"
            )


def _adding(puzzle: Puzzle, clues: Iterable[Clue]) -> Puzzle:
    return replace(puzzle, clues=(*puzzle.clues, *clues))
