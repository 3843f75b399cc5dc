"""Blocks: the grids of a file. Each ties its tokens to clues or to the answer, both ways.

What a solver has entered goes to `solution`, never among the clues. An open digit is 0 there.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink import blocks as link
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.site import with_rooms
from gridpress.formats.pzprv3.lines import FileLines, cell_rows, drawn, edge_rows, number, spelt
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.numbers import GIVENS, NUMBERS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.rooms import walls_of
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Edge, Grid, enclosed
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.puzzles import genre_of


class FileBlock(ABC):
    heading = 0  # the rows at the top and columns at the left that the file's size leaves out
    square = False  # whether one line gives the size
    lettered = False  # whether it may start with a line of one letter, which is then no flag
    revised = 0  # the revision that what it writes needs: 1 for the header pzprv3.1

    @abstractmethod
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        """The puzzle so far, with this block added."""

    @abstractmethod
    def write(self, puzzle: Puzzle) -> list[str]: ...


class SquareWithBoxes(FileBlock):
    """As in a link, they take no text."""

    square = True

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        return link.ImpliedBoxes().read(Body(""), puzzle)

    def write(self, puzzle: Puzzle) -> list[str]:
        return link.ImpliedBoxes().write(puzzle).splitlines()


@dataclass(frozen=True)
class OneNumber(FileBlock):
    """A number for the whole puzzle, on a line of its own."""

    kind: str

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        return adding(puzzle, [Clue(self.kind, (), lines.row(1, number)[0])])

    def write(self, puzzle: Puzzle) -> list[str]:
        return [str(clue.value) for clue in puzzle.of_kind(self.kind)]


@dataclass(frozen=True)
class Clues(FileBlock):
    """A token for each cell: `.` is empty and `-` is a `?`."""

    kind: str
    symbols: tuple[str, ...] = ()  # the values that 1, 2, ... stand for

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        return placing(puzzle, lines.cells(puzzle.grid, self.parse))

    def write(self, puzzle: Puzzle) -> list[str]:
        tokens = self.tokens(puzzle)
        return cell_rows(puzzle.grid, lambda cell: tokens.get(cell, "."))

    def parse(self, token: str) -> Clue | None:
        if token == ".":
            return None
        if not self.symbols:
            return Clue(self.kind, (), None if token == "-" else number(token))
        if not 0 < number(token) <= len(self.symbols):
            raise InputError(f"'{token}' is not a {self.kind}")
        return Clue(self.kind, (), self.symbols[int(token) - 1])

    def tokens(self, puzzle: Puzzle) -> dict[Cell, Value]:
        spellings: dict[Value, Value] = {name: at for at, name in enumerate(self.symbols, 1)}
        spellings[None] = "-"
        clues = puzzle.of_kind(self.kind)
        return {clue.cells[0]: spellings.get(clue.value, clue.value) for clue in clues}


class Starred(Clues):
    """Clues with no value, each written `*`."""

    def parse(self, token: str) -> Clue | None:
        if token not in ("*", "."):
            raise InputError(f"'{token[:20]}' is in the grid; write * for a {self.kind}, else .")
        return Clue(self.kind, ()) if token == "*" else None

    def tokens(self, puzzle: Puzzle) -> dict[Cell, Value]:
        return dict.fromkeys(super().tokens(puzzle), "*")


class CluesAndHoles(Clues):
    def parse(self, token: str) -> Clue | None:
        return Clue(HOLES.name, ()) if token == "#" else super().parse(token)

    def tokens(self, puzzle: Puzzle) -> dict[Cell, Value]:
        return super().tokens(puzzle) | {hole.cells[0]: "#" for hole in puzzle.of_kind(HOLES.name)}


@dataclass(frozen=True)
class CluesAndShading(FileBlock):
    """Numbers and the answer in one grid."""

    clues: Clues = Clues(NUMBERS.name)

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        def parse(token: str) -> tuple[Clue | None, bool]:
            return None if token in ("#", "+") else self.clues.parse(token), token == "#"

        cells = lines.cells(puzzle.grid, parse)
        puzzle = placing(puzzle, {cell: clue for cell, (clue, _) in cells.items()})
        return answered(puzzle, {cell: shaded for cell, (_, shaded) in cells.items()})

    def write(self, puzzle: Puzzle) -> list[str]:
        answer, clues = answer_of(puzzle), self.clues.tokens(puzzle)
        return cell_rows(puzzle.grid, lambda cell: clues.get(cell, ".#"[answer[cell]]))


class RoomMap(FileBlock):
    """Numbered rooms, or in pzprv3.1 the walls themselves, which may end inside a room."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        grid = puzzle.grid
        if lines.revised >= max(1, self.revised):
            walls = lines.edges(grid)
        else:
            lines.row(1, number)
            room = lines.cells(grid, number)
            walls = {(a, b) for a, b in grid.edges if room[a] != room[b]}
        return with_rooms(puzzle, walls)

    def write(self, puzzle: Puzzle) -> list[str]:
        rooms = enclosed(puzzle.grid, walls_of(puzzle))
        numbers = {cell: index for index, room in enumerate(rooms) for cell in room}
        return [str(len(rooms)), *cell_rows(puzzle.grid, numbers.get)]


class WallGrid(RoomMap):
    revised = 1

    def write(self, puzzle: Puzzle) -> list[str]:
        return edge_rows(puzzle.grid, walls_of(puzzle))


class LaterWallGrid(WallGrid):
    """In some genres, pzprv3.1 still has numbered rooms."""

    revised = 2


class BareWalls(WallGrid):
    """The walls themselves, whatever the file's header says."""

    revised = 0

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        return with_rooms(puzzle, lines.edges(puzzle.grid))


class Framed(FileBlock):
    """The grid within its margins: outside clues, givens as `q3`, and entered digits."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        grid, clues, entered = puzzle.grid, [], []
        for row in range(-1, grid.rows + 1):
            for col, token in enumerate(lines.row(grid.cols + 2, str), -1):
                cell = row, col
                if cell not in grid and token != ".":
                    value = None if token in ("-2", "-") else number(token)
                    clues.append(Clue(OUTSIDE.name, (), value, origin=(cell,)))
                elif token.startswith("q"):
                    clues.append(Clue(GIVENS.name, (cell,), number(token[1:])))
                    entered.append(0)
                elif cell in grid:
                    entered.append(entered_digit(token))
        return _filled(adding(puzzle, clues), entered)

    def write(self, puzzle: Puzzle) -> list[str]:
        tokens: dict[Spot, Value] = {cell: n or "." for cell, n in answer_of(puzzle).items()}
        tokens |= {clue.cells[0]: f"q{clue.value}" for clue in puzzle.of_kind(GIVENS.name)}
        for clue in puzzle.of_kind(OUTSIDE.name):
            if clue.value is not None:  # the editor's checker can never meet a `?` here
                tokens[clue.origin[0]] = clue.value
        rows, cols = range(-1, puzzle.grid.rows + 1), range(-1, puzzle.grid.cols + 1)
        return spelt([tokens.get((row, col), ".") for col in cols] for row in rows)


class Shaded(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        return answered(puzzle, lines.cells(puzzle.grid, _shaded))

    def write(self, puzzle: Puzzle) -> list[str]:
        answer = answer_of(puzzle)
        return cell_rows(puzzle.grid, lambda cell: ".#"[answer[cell]])


class Entered(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        return _filled(puzzle, lines.cells(puzzle.grid, entered_digit).values())

    def write(self, puzzle: Puzzle) -> list[str]:
        answer = answer_of(puzzle) | {clue.cells[0]: 0 for clue in puzzle.of_kind(GIVENS.name)}
        return cell_rows(puzzle.grid, lambda cell: answer[cell] or ".")


class Steps(FileBlock):
    """What lies between neighbours: a loop through their centres, or a division's borders."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        return answered(puzzle, dict.fromkeys(lines.edges(puzzle.grid), 1))

    def write(self, puzzle: Puzzle) -> list[str]:
        return edge_rows(puzzle.grid, set(filter(answer_of(puzzle).get, puzzle.grid.edges)))


class Sides(FileBlock):
    """A loop along the sides of cells, upright ones first. In pzprv3.1, cell colours precede it."""

    revised = 1

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        if lines.revised:
            lines.cells(puzzle.grid, number)
        corners = puzzle.grid.corners
        upright = lines.cells(Grid(corners.rows - 1, corners.cols), drawn)
        level = lines.cells(Grid(corners.rows, corners.cols - 1), drawn)
        states = *level.values(), *upright.values()
        return answered(puzzle, dict(zip(corners.edges, states, strict=True)))

    def write(self, puzzle: Puzzle) -> list[str]:
        corners = puzzle.grid.corners
        rows = edge_rows(corners, set(filter(answer_of(puzzle).get, corners.edges)))
        return cell_rows(puzzle.grid, lambda _: 0) + rows[corners.rows :] + rows[: corners.rows]


class Jottings(FileBlock):
    """A solver's marks between cells, which are no part of the answer."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        lines.edges(puzzle.grid)
        return puzzle

    def write(self, puzzle: Puzzle) -> list[str]:
        return []


class CellJottings(FileBlock):
    """A solver's circles and crosses in cells."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        lines.cells(puzzle.grid, number)
        return puzzle

    def write(self, puzzle: Puzzle) -> list[str]:
        return cell_rows(puzzle.grid, lambda _: 0)


class Ticks(FileBlock):
    """A solver's marks on the numbers that are done with."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        if {*lines.cells(puzzle.grid, str).values()} - {".", "-"}:
            raise InputError("only ticks, written -, may follow the grid")
        return puzzle

    def write(self, puzzle: Puzzle) -> list[str]:
        return []


def _shaded(token: str) -> bool:
    if token not in ("#", "+", "."):
        raise InputError(f"'{token[:20]}' is in the answer; write # for shaded, else . or +")
    return token == "#"


def entered_digit(token: str) -> int:
    bare = re.sub(r"\[[0-9,]*\]$", "", token)  # pencil marks
    return 0 if bare in (".", "+", "-") else number(bare)


def placing(puzzle: Puzzle, clues: Mapping[Cell, Clue | None]) -> Puzzle:
    return adding(puzzle, (replace(clue, cells=(cell,)) for cell, clue in clues.items() if clue))


def answer_of(puzzle: Puzzle) -> dict[Spot, int]:
    """The stored value of each spot of every layer, or 0."""
    spots = genre_of(puzzle).answer.spots(puzzle)
    return dict(zip(spots, puzzle.solution or [0] * len(spots), strict=True))


def answered(puzzle: Puzzle, values: Mapping[Cell, int] | Mapping[Edge, int]) -> Puzzle:
    """The puzzle with these spots of its answer filled in."""
    given: dict[object, int] = dict(values.items())
    answer = tuple(int(given.get(spot, was)) for spot, was in answer_of(puzzle).items())
    return replace(puzzle, solution=answer) if any(answer) else puzzle


def _filled(puzzle: Puzzle, entered: Iterable[int]) -> Puzzle:
    digits = dict(zip(puzzle.grid.cells, entered, strict=True))
    if not any(digits.values()):
        return puzzle
    digits |= {clue.cells[0]: clue.number or 0 for clue in puzzle.of_kind(GIVENS.name)}
    return answered(puzzle, digits)
