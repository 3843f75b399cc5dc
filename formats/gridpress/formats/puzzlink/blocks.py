"""Blocks: the parts of a link's body. Each ties a row of slots to clues, in both directions."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.site import with_rooms
from gridpress.formats.puzzlink.slots import BITS, Spelling
from gridpress.kinds.clues.numbers import NUMBER
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.clues.rooms import rooms_of, walls_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Edge, Grid
from gridpress.model.puzzle import Puzzle


class LinkBlock(ABC):
    heading = 0  # the rows at the top and columns at the left that the link's size leaves out

    @abstractmethod
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        """The puzzle so far, with this block's clues added."""

    @abstractmethod
    def write(self, puzzle: Puzzle) -> str: ...


@dataclass(frozen=True)
class InCells(LinkBlock):
    """One slot for each cell, in reading order."""

    kind: str
    spelling: Spelling
    least: int = 0  # a smaller number means nothing to the site's rules, and is not written
    optional: bool = False  # whether the block is left out when it is empty

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        if self.optional and body.finished:
            return puzzle
        cells = puzzle.grid.cells
        slots = self.spelling.read(body, len(cells))
        clues = (Clue(self.kind, (cells[at],), value) for at, value in slots.items())
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        slots = {
            row * puzzle.grid.cols + col: clue.number
            for clue in puzzle.of_kind(self.kind)
            for row, col in clue.cells
            if clue.number is None or clue.number >= self.least
        }
        if self.optional and not slots:
            return ""
        return self.spelling.write(slots, len(puzzle.grid.cells))


@dataclass(frozen=True)
class Symbols(LinkBlock):
    """One slot for each cell, which holds the position of its value in `values`, from 1."""

    kind: str
    spelling: Spelling
    values: tuple[str, ...]

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells = puzzle.grid.cells
        slots = self.spelling.read(body, len(cells)).items()
        if not body.finished and not body.rest.strip("0./"):  # spare slots, all of them empty
            body.remarks.append("the link goes on with empty cells after its grid; check its size")
            body.at = len(body.text)
        clues = (Clue(self.kind, (cells[at],), self.values[n - 1]) for at, n in slots if n)
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        slots = {
            row * puzzle.grid.cols + col: self.values.index(str(clue.value)) + 1
            for clue in puzzle.of_kind(self.kind)
            for row, col in clue.cells
        }
        return self.spelling.write(slots, len(puzzle.grid.cells))


@dataclass(frozen=True)
class Leading(LinkBlock):
    """A number for the whole puzzle, in decimal, then a slash."""

    kind: str

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        number, slash, _ = body.rest.partition("/")
        if not slash or not NUMBER.fullmatch(number):
            raise InputError(f"the link lacks the {self.kind} after its size; copy the link again")
        body.at += len(number) + 1
        return adding(puzzle, [Clue(self.kind, (), int(number))])

    def write(self, puzzle: Puzzle) -> str:
        return "".join(f"{clue.value}/" for clue in puzzle.of_kind(self.kind))


@dataclass(frozen=True)
class CellBits(LinkBlock):
    """A bit for each cell. It is left out when no cell has a clue of the kind."""

    kind: str
    leads: bool = False  # another block follows, so this one is never left out

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells = puzzle.grid.cells
        slots = () if body.finished and not self.leads else BITS.read(body, len(cells))
        return adding(puzzle, (Clue(self.kind, (cells[at],)) for at in slots))

    def write(self, puzzle: Puzzle) -> str:
        marked, cells = {clue.cells[0] for clue in puzzle.of_kind(self.kind)}, puzzle.grid.cells
        slots = {at: 1 for at, cell in enumerate(cells) if cell in marked}
        return BITS.write(slots, len(cells)) if marked or self.leads else ""


class RoomWalls(LinkBlock):
    """A bit for each pair of neighbours. Left-and-right pairs and the rest are padded apart."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        return with_rooms(puzzle, self.read_walls(body, puzzle.grid))

    def write(self, puzzle: Puzzle) -> str:
        return self.write_walls(walls_of(puzzle), puzzle.grid)

    def read_walls(self, body: Body, grid: Grid) -> set[Edge]:
        return {half[at] for half in self._halves(grid) for at in BITS.read(body, len(half))}

    def write_walls(self, walls: set[Edge], grid: Grid) -> str:
        return "".join(
            BITS.write({at: 1 for at, pair in enumerate(half) if pair in walls}, len(half))
            for half in self._halves(grid)
        )

    def _halves(self, grid: Grid) -> tuple[tuple[Edge, ...], ...]:
        across = grid.rows * (grid.cols - 1)
        return grid.edges[:across], grid.edges[across:]


class WallsOrLabels(RoomWalls):
    """Old links with the flag `d` have a character for each cell, which names its room."""

    def read_walls(self, body: Body, grid: Grid) -> set[Edge]:
        if "d" not in body.flags:
            return super().read_walls(body, grid)
        label = {cell: body.take() for cell in grid.cells}
        return {(a, b) for a, b in grid.edges if label[a] != label[b]}


@dataclass(frozen=True)
class InRooms(LinkBlock):
    """One slot for each room, in the reading order of their first cells."""

    kind: str
    spelling: Spelling

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        firsts = self._firsts(puzzle)
        slots = self.spelling.read(body, len(firsts)).items()
        return adding(puzzle, (Clue(self.kind, (firsts[at],), n) for at, n in slots))

    def write(self, puzzle: Puzzle) -> str:
        slot = {cell: at for at, cell in enumerate(self._firsts(puzzle))}
        slots = {slot[clue.cells[0]]: clue.number for clue in puzzle.of_kind(self.kind)}
        return self.spelling.write(slots, len(slot))

    def _firsts(self, puzzle: Puzzle) -> list[Cell]:
        return sorted(room[0] for room in rooms_of(puzzle))


@dataclass(frozen=True)
class InMargins(LinkBlock):
    """One slot for each margin cell: top, bottom, left, then right."""

    kind: str
    spelling: Spelling

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        grid, rim = puzzle.grid, puzzle.grid.margins
        slots = self.spelling.read(body, len(rim)).items()
        clues = (Clue(self.kind, grid.facing(rim[at]), n, (), (rim[at],)) for at, n in slots)
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        rim = puzzle.grid.margins
        slots = {rim.index(clue.origin[0]): clue.number for clue in puzzle.of_kind(self.kind)}
        return self.spelling.write(slots, len(rim))


class ImpliedBoxes(LinkBlock):
    """The site draws a sudoku's boxes by itself, and gets them right only on some grids."""

    sides = (4, 6, 9, 16, 25)

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        puzzle = adding(puzzle, REGIONS.usual(puzzle.grid))
        if puzzle.grid.rows in self.sides:
            return puzzle
        doubt = f"the regions, which puzz.link draws wrongly on a {puzzle.grid} grid"
        return replace(puzzle, unknown=(*puzzle.unknown, doubt))

    def write(self, puzzle: Puzzle) -> str:
        if puzzle.grid.rows not in self.sides:
            raise InputError(
                f"puzz.link would draw the wrong regions on a grid of {puzzle.grid} cells; "
                "choose another format"
            )
        return ""
