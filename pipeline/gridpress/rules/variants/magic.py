"""Magic squares, in which every row, column and long diagonal has the same sum."""

from collections.abc import Iterable, Iterator
from math import isqrt

from gridpress.kinds.clues.variants.squares import MAGIC_SQUARES, SMALLEST, square_at
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, cell_name
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import Sum
from gridpress.rules.latin.units import LatinRule
from gridpress.rules.variants.base import ClueRule


def _balances(square: Cells) -> Iterator[Condition]:
    side = isqrt(len(square))
    lines = [square[:: side + 1], square[side - 1 : -1 : side - 1]]
    for index in range(side):
        lines += square[index * side : (index + 1) * side], square[index::side]
    for line in lines:
        if side > SMALLEST:
            yield from [Sum.balance(line, lines[0])] if line != lines[0] else ()
        else:  # the four lines through the middle show that the sum is three times its digit
            yield Sum.balance(line, [square[4]] * 3)


def _demand(scene: Scene, square: Cells) -> Message:
    if len(square) > SMALLEST**2:
        return say("magic", "all lines of the magic square have the same sum")
    said = say("magic.three", "each line of the magic square sums to three times {middle}")
    return said(middle=cell_name(square[4]))


class MagicSquare(ClueRule):
    name = "magic-square"
    aliases = ("magic-squares",)
    heading = "Magic squares"
    reads = MAGIC_SQUARES
    colours = ("grey", "blue")
    sentence = (
        "In a shaded square marked M, every row, every column and both long diagonals have the "
        "same sum."
    )

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return _balances(clue.cells)

    def demand(self, scene: Scene) -> Message:
        return _demand(scene, scene.premise.condition.cited()[0].cells)


class MagicCentre(LatinRule):
    name = "magic-centre"
    aliases = ("magic-center",)
    heading = "Magic centre"
    sentence = (
        "In the {side}×{side} square at the centre of the grid, every row, every column and both "
        "long diagonals have the same sum."
    )

    def _side(self, puzzle: Puzzle) -> int:
        return SMALLEST if puzzle.grid.rows % 2 else SMALLEST + 1

    def _square(self, puzzle: Puzzle) -> Cells:
        first = (puzzle.grid.rows - self._side(puzzle)) // 2
        return square_at((first, first), self._side(puzzle))

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if puzzle.grid.rows < SMALLEST or not puzzle.closed.isdisjoint(self._square(puzzle)):
            raise InputError(f"{self.name} needs a square of digits at the centre of the grid")

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(side=self._side(puzzle))]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return _balances(self._square(puzzle))

    def demand(self, scene: Scene) -> Message:
        return _demand(scene, self._square(scene.puzzle))
