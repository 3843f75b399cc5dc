"""How his games spell a value for each cell, and the walls between cells."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from string import ascii_lowercase

from gridpress.model.clue import Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Edge, Grid, cell_name

_GAPS = {letter: length for length, letter in enumerate(ascii_lowercase, 1)}


class CellSpelling(ABC):
    """Clues in reading order, with a letter for each gap: `a` is one empty cell and `z` is 26."""

    token = "."  # a pattern for one clue or one letter
    between = ""  # stands between two clues that have no gap

    @abstractmethod
    def value(self, token: str) -> Value:
        """None if the token is no clue."""

    @abstractmethod
    def spelt(self, value: Value) -> str | None:
        """None if the game has no such clue."""

    def is_clue(self, token: str) -> bool:
        return self.value(token) is not None

    def read(self, text: str, cells: Sequence[Cell]) -> dict[Cell, Value]:
        values, at = dict[Cell, Value](), 0
        for match in re.finditer(self.token, text):
            if (token := match[0]) == self.between:
                continue
            if at >= len(cells):
                raise InputError(f"'{text[match.start() :][:20]}' comes after the grid is full")
            if self.is_clue(token):
                values[cells[at]] = self.value(token)
                at += 1
            elif token in _GAPS:
                at += _GAPS[token]
            else:
                raise InputError(f"the '{token[:20]}' at {cell_name(cells[at])} is not a clue")
        if at != len(cells):
            raise InputError(f"there are {at} cells for a grid of {len(cells)}; copy the ID again")
        return values

    def write(self, values: Mapping[Cell, Value], cells: Sequence[Cell]) -> str:
        pieces = []
        for filled, run in groupby(cells, values.__contains__):
            if filled:
                pieces.append(self.between.join(self._token(values[cell], cell) for cell in run))
            else:
                whole, rest = divmod(len(list(run)), len(_GAPS))
                pieces.append("z" * whole + (ascii_lowercase[rest - 1] if rest else ""))
        return "".join(pieces)

    def _token(self, value: Value, cell: Cell) -> str:
        if (token := self.spelt(value)) is None:
            raise InputError(f"the {'?' if value is None else value} at {cell_name(cell)}")
        return token


class Decimals(CellSpelling):
    """Numbers from 1 up. His programs would take a 0 for an empty cell, and never write one."""

    token = "[0-9]+|."
    between = "_"

    def value(self, token: str) -> Value:
        return int(token) if re.fullmatch("[1-9][0-9]{0,4}", token) else None

    def spelt(self, value: Value) -> str | None:
        return str(value) if self.value(str(value)) else None


@dataclass
class OneCharacter(CellSpelling):
    """One character for each clue."""

    values: Mapping[str, Value]

    @classmethod
    def counting(cls, characters: str, first: int) -> "OneCharacter":
        return cls({character: number for number, character in enumerate(characters, first)})

    def value(self, token: str) -> Value:
        return self.values.get(token)

    def is_clue(self, token: str) -> bool:
        return token in self.values  # even one without a value, like a bare black cell

    def spelt(self, value: Value) -> str | None:
        return next((token for token, held in self.values.items() if held == value), None)


NUMBERS = Decimals()


def _edges(grid: Grid) -> list[Edge]:
    """Along each row, and then down each column."""
    lines = (*grid.row_cells, *grid.col_cells)
    return [pair for line in lines for pair in pairwise(line)]


def read_walls(text: str, grid: Grid) -> list[Edge]:
    """A letter counts the open edges before a wall, and `_` is none. A last wall ends it."""
    edges, walls, at = _edges(grid), [], 0
    for letter in text:
        if letter != "_" and letter not in _GAPS:
            raise InputError(f"'{letter}' cannot stand among the walls")
        at += _GAPS.get(letter, 0)
        if letter != "z":
            walls.append(at)
            at += 1
    if walls[-1:] != [len(edges)] or at != len(edges) + 1:
        raise InputError(f"the walls do not fit a {grid} grid; copy the ID again")
    return [edges[at] for at in walls[:-1]]


def write_walls(walls: Collection[Edge], grid: Grid) -> str:
    pattern = "".join("|" if pair in walls else " " for pair in _edges(grid))
    runs = (divmod(len(run), len(_GAPS)) for run in pattern.split("|"))
    return "".join("z" * whole + f"_{ascii_lowercase}"[rest] for whole, rest in runs)
