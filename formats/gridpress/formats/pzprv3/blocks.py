"""Blocks: the grids of a file. Each ties its tokens to clues or to the answer, both ways.

What a solver has entered goes to `solution`, never among the clues. An open digit is 0 there.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import compress
from typing import Protocol

from gridpress.formats.pzprv3.lines import Lines, cell_rows, drawn, edge_rows, number, spelt
from gridpress.kinds.clues.numbers import GIVENS, NUMBERS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.rooms import rooms_within, walls_of
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle


class Block(Protocol):
    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        """The puzzle so far, with this block added."""

    def write(self, puzzle: Puzzle) -> list[str]: ...


@dataclass(frozen=True, slots=True)
class Clues:
    """A token for each cell: `.` is empty and `-` is a `?`."""

    kind: ClueKind
    symbols: tuple[str, ...] = ()  # the values that 1, 2, ... stand for

    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        return _adding(puzzle, lines.cells(puzzle.grid, self.parse))

    def write(self, puzzle: Puzzle) -> list[str]:
        tokens = self.tokens(puzzle)
        return cell_rows(puzzle.grid, lambda cell: tokens.get(cell, "."))

    def parse(self, token: str) -> Clue | None:
        if token == ".":
            return None
        if not self.symbols:
            return Clue(self.kind.name, (), None if token == "-" else number(token))
        if not 0 < number(token) <= len(self.symbols):
            raise InputError(f"'{token}' is not a {self.kind.name}")
        return Clue(self.kind.name, (), self.symbols[int(token) - 1])

    def tokens(self, puzzle: Puzzle) -> dict[Cell, Value]:
        spellings: dict[Value, Value] = {name: at for at, name in enumerate(self.symbols, 1)}
        spellings[None] = "-"
        clues = puzzle.of_kind(self.kind.name)
        return {clue.cells[0]: spellings.get(clue.value, clue.value) for clue in clues}


class CluesAndShading:
    """Numbers and the answer in one grid."""

    clues = Clues(NUMBERS)

    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        def parse(token: str) -> tuple[Clue | None, bool]:
            return None if token in ("#", "+") else self.clues.parse(token), token == "#"

        cells = lines.cells(puzzle.grid, parse)
        puzzle = _adding(puzzle, {cell: clue for cell, (clue, _) in cells.items()})
        return _answered(puzzle, (shaded for _, shaded in cells.values()))

    def write(self, puzzle: Puzzle) -> list[str]:
        tokens = {cell: ".#"[value] for cell, value in _answer(puzzle).items()}
        clues = self.clues.tokens(puzzle)
        return cell_rows(puzzle.grid, lambda cell: clues.get(cell, tokens[cell]))


class Rooms:
    """Numbered rooms, or in pzprv3.1 the walls themselves, which may end inside a room."""

    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        grid = puzzle.grid
        if lines.revised:
            walls = lines.edges(grid)
        else:
            lines.row(1, number)
            room = lines.cells(grid, number)
            walls = {(a, b) for a, b in grid.edges if room[a] != room[b]}
        return replace(puzzle, clues=(*puzzle.clues, *rooms_within(grid, walls)))

    def write(self, puzzle: Puzzle) -> list[str]:
        return edge_rows(puzzle.grid, walls_of(puzzle))


class Framed:
    """The grid within its margins: outside clues, givens as `q3`, and entered digits."""

    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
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
                    entered.append(_digit(token))
        return _filled(replace(puzzle, clues=(*puzzle.clues, *clues)), entered)

    def write(self, puzzle: Puzzle) -> list[str]:
        tokens: dict[Cell, Value] = {cell: n or "." for cell, n in _answer(puzzle).items()}
        tokens |= {clue.cells[0]: f"q{clue.value}" for clue in puzzle.of_kind(GIVENS.name)}
        for clue in puzzle.of_kind(OUTSIDE.name):
            if clue.value is not None:  # the editor's checker can never meet a `?` here
                tokens[clue.origin[0]] = clue.value
        rows, cols = range(-1, puzzle.grid.rows + 1), range(-1, puzzle.grid.cols + 1)
        return spelt([tokens.get((row, col), ".") for col in cols] for row in rows)


class Shading:
    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        return _answered(puzzle, lines.cells(puzzle.grid, _shaded).values())

    def write(self, puzzle: Puzzle) -> list[str]:
        answer = _answer(puzzle)
        return cell_rows(puzzle.grid, lambda cell: ".#"[answer[cell]])


class Digits:
    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        return _filled(puzzle, lines.cells(puzzle.grid, _digit).values())

    def write(self, puzzle: Puzzle) -> list[str]:
        answer = _answer(puzzle) | {clue.cells[0]: 0 for clue in puzzle.of_kind(GIVENS.name)}
        return cell_rows(puzzle.grid, lambda cell: answer[cell] or ".")


class Steps:
    """A loop through the centres of cells."""

    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        steps = lines.edges(puzzle.grid)
        return _answered(puzzle, (step in steps for step in puzzle.grid.edges))

    def write(self, puzzle: Puzzle) -> list[str]:
        return edge_rows(puzzle.grid, set(compress(puzzle.grid.edges, puzzle.solution or ())))


class Sides:
    """A loop along the sides of cells, upright ones first. In pzprv3.1, cell colours precede it."""

    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        if lines.revised:
            lines.cells(puzzle.grid, number)
        corners = puzzle.grid.corners
        upright = lines.cells(Grid(corners.rows - 1, corners.cols), drawn)
        level = lines.cells(Grid(corners.rows, corners.cols - 1), drawn)
        return _answered(puzzle, (*level.values(), *upright.values()))

    def write(self, puzzle: Puzzle) -> list[str]:
        corners = puzzle.grid.corners
        rows = edge_rows(corners, set(compress(corners.edges, puzzle.solution or ())))
        return cell_rows(puzzle.grid, lambda _: 0) + rows[corners.rows :] + rows[: corners.rows]


class Jottings:
    """A solver's marks between cells, which are no part of the answer."""

    def read(self, lines: Lines, puzzle: Puzzle) -> Puzzle:
        lines.edges(puzzle.grid)
        return puzzle

    def write(self, puzzle: Puzzle) -> list[str]:
        return []


def _shaded(token: str) -> bool:
    if token not in ("#", "+", "."):
        raise InputError(f"'{token[:20]}' is in the answer; write # for shaded, else . or +")
    return token == "#"


def _digit(token: str) -> int:
    bare = re.sub(r"\[[0-9,]*\]$", "", token)  # pencil marks
    return 0 if bare == "." else number(bare)


def _adding(puzzle: Puzzle, clues: Mapping[Cell, Clue | None]) -> Puzzle:
    placed = (replace(clue, cells=(cell,)) for cell, clue in clues.items() if clue)
    return replace(puzzle, clues=(*puzzle.clues, *placed))


def _answer(puzzle: Puzzle) -> dict[Cell, int]:
    cells = puzzle.grid.cells
    return dict(zip(cells, puzzle.solution or [0] * len(cells), strict=True))


def _answered(puzzle: Puzzle, values: Iterable[int]) -> Puzzle:
    answer = tuple(map(int, values))
    return replace(puzzle, solution=answer) if any(answer) else puzzle


def _filled(puzzle: Puzzle, entered: Iterable[int]) -> Puzzle:
    digits = dict(zip(puzzle.grid.cells, entered, strict=True))
    if not any(digits.values()):
        return puzzle
    digits |= {clue.cells[0]: clue.number or 0 for clue in puzzle.of_kind(GIVENS.name)}
    return _answered(puzzle, digits.values())
