"""Holes: cells that are no part of the board."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark


class Holes(ClueKind):
    """They draw no marks: the Sheet's ruling leaves them out, and frames what is left."""

    name = "hole"
    key = "holes"
    closes = True

    def pieces(self, clue: Clue) -> Iterable[Clue]:
        return [replace(clue, cells=(cell,)) for cell in clue.cells] or [clue]

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if not clue.cells or clue.value is not None or clue.origin:
            raise InputError("a hole takes only its cell, like holes: [r1c1, r2c3]")
        return clue

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return ()

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        return iter(())


HOLES = Holes()
