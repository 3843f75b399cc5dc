"""Rules for the whole grid that forbid repeats: diagonals, chess moves and disjoint groups."""

from collections.abc import Iterable, Sequence

from gridpress.kinds.clues.letters import letter_count
from gridpress.kinds.layers.cells import Digits
from gridpress.kinds.layers.letters import SparseLetters
from gridpress.model.errors import InputError
from gridpress.model.grid import Step
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Need, Rule
from gridpress.model.sheet import GREY, Line, Mark, Pen, Point, Role
from gridpress.rules.latin.distinct import Differ, Distinct
from gridpress.rules.latin.letters import EachLetterOnce
from gridpress.rules.latin.units import (
    DistinctInLines,
    DistinctInRegions,
    LatinRule,
    RuleOnRegions,
    region_blanks,
    regions_of,
)


class Diagonal(LatinRule):
    rising: bool
    arithmetic = False

    def _corners(self, side: int) -> list[Point]:
        return [(x, side - x if self.rising else x) for x in range(side + 1)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        n = puzzle.grid.rows
        cells = [(n - 1 - col if self.rising else col, col) for col in range(n)]
        yield Distinct(cells, word(f"the {self.heading.lower()}"))

    def draw(self, puzzle: Puzzle) -> Iterable[Mark]:
        first, *_, last = self._corners(puzzle.grid.rows)
        yield Line(role=Role.SYMBOL, points=(first, last), pen=Pen(GREY))

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Iterable[Mark]:
        corners = set(self._corners(puzzle.grid.rows))
        return [m for m in marks if isinstance(m, Line) and corners.issuperset(m.points)]


class RisingDiagonal(Diagonal):
    name = "rising-diagonal"
    aliases = ("positive-diagonal",)
    heading = "Rising diagonal"
    sentence = "No digit repeats on the diagonal from bottom left to top right."
    rising = True


class FallingDiagonal(Diagonal):
    name = "falling-diagonal"
    aliases = ("negative-diagonal",)
    heading = "Falling diagonal"
    sentence = "No digit repeats on the diagonal from top left to bottom right."
    rising = False


class LettersOnDiagonals(Rule):
    name = "diagonals"
    heading = "Diagonals"
    sentence = "Each of the two long diagonals also holds every letter exactly once."
    needs = (SparseLetters,)
    _both = FallingDiagonal(), RisingDiagonal()

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for line in (line for diagonal in self._both for line in diagonal.conditions(puzzle)):
            yield EachLetterOnce(line.spots, letter_count(puzzle), unit=line.unit)

    def draw(self, puzzle: Puzzle) -> Iterable[Mark]:
        return [mark for diagonal in self._both for mark in diagonal.draw(puzzle)]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Iterable[Mark]:
        falling, rising = ([*diagonal.find(marks, puzzle)] for diagonal in self._both)
        return falling + rising if falling and rising else ()


class ChessMove(Rule):
    needs: tuple[Need, ...] = (Digits,)
    moves: tuple[Step, ...]  # half of them, so that each pair comes once
    unit: Message
    arithmetic = False

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for cell in puzzle.board.cells:
            for other in puzzle.board.among(puzzle.grid.reach(cell, self.moves)):
                yield Differ((cell, other), self.unit)


class AntiKnight(ChessMove):
    name = "anti-knight"
    heading = "Anti-knight"
    sentence = "Cells a chess knight’s move apart hold different digits."
    unit = word("a knight’s move")
    moves = ((1, -2), (1, 2), (2, -1), (2, 1))


class AntiKing(ChessMove):
    name = "anti-king"
    heading = "Anti-king"
    needs = (DistinctInLines,)
    sentence = "Cells that touch, even at a corner, hold different digits."
    unit = word("a king’s move")
    moves = ((1, -1), (1, 1))  # rows and columns see to the rest


class DisjointGroups(RuleOnRegions):
    name = "disjoint-groups"
    heading = "Disjoint groups"
    arithmetic = False
    needs = (DistinctInRegions,)
    sentence = "No digit takes the same place, in reading order, in more than one {region}."

    def check(self, puzzle: Puzzle) -> None:
        if len({len(region) for region in regions_of(puzzle)}) != 1:
            raise InputError(f"{self.name} needs boxes or regions, all of one size")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for number, group in enumerate(zip(*regions_of(puzzle), strict=True), 1):
            place = say("place.of-each", "place {number} of each {region}", **region_blanks(puzzle))
            yield Distinct(group, place(number=number))
