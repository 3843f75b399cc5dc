"""The numbers from 1 up, each in a cell that touches the one before."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import cast

from gridpress.kinds.layers.paths import CellCount
from gridpress.model.encoder import Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import Note, Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Options, Rule
from gridpress.rules.latin.units import Fixed, Givens

MOST_CELLS = 900  # any may hold any number, so memory grows with the square of this


def _steps(a: Spot, b: Spot) -> int:
    (r, c), (s, d) = cast(tuple[Cell, Cell], (a, b))
    return max(abs(r - s), abs(c - d))


@dataclass(slots=True, eq=False)
class FarEnough(Condition):
    """Two numbers differ by at least the steps between their cells."""

    def holds(self, values: Sequence[int]) -> bool:
        return abs(values[0] - values[1]) >= _steps(*self.spots)

    def encode(self, encoder: Encoder) -> None:
        first, second = (encoder.digit[spot] for spot in self.spots)
        encoder.pair(first, second, lambda *two: self.holds(two))


@dataclass(slots=True, eq=False)
class CountedOut(Condition):
    """The spots are all the open cells, and there are just as many numbers."""

    grid: Grid

    def holds(self, values: Sequence[int]) -> bool:
        path = sorted(zip(values, self.spots, strict=True))
        return all(n == m + 1 and _steps(a, b) == 1 for (m, a), (n, b) in pairwise(path))

    def parts(self) -> Iterable[Condition]:
        return map(FarEnough, combinations(self.spots, 2))

    def narrow(self, options: Options) -> None:
        from gridpress.rules.paths.gaps import Gaps

        cells = cast(Sequence[Cell], self.spots)
        gaps = Gaps.of(
            self.grid, cells, {c: min(options[c]) for c in cells if len(options[c]) == 1}
        )
        for cell in cells:
            if len(options[cell]) > 1:
                options[cell].intersection_update(gaps.numbers_for(gaps.bit(cell)))

    def encode(self, encoder: Encoder) -> None:
        numbers, last = encoder.digit, len(self.spots)
        encoder.distinct([numbers[cell] for cell in self.spots])
        for cell in cast(Sequence[Cell], self.spots):
            encoder.check()
            around = [numbers[other] for other in self.grid.touching[cell]]
            for value, lit in numbers[cell].items():
                for near in (value - 1, value + 1):
                    if 0 < near <= last:
                        encoder.clause([-lit, *[each[near] for each in around if near in each]])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        from gridpress.rules.paths.gaps import TECHNIQUES, FillingGaps

        return [FillingGaps(premise, self.grid, *technique) for technique in TECHNIQUES]


class ConsecutiveTouch(Rule):
    name = "consecutive-touch"
    sentence = "Consecutive numbers are in cells that touch, at a side or a corner."
    needs = (CellCount,)
    suppose_from = 9  # to strike candidates one by one would take hundreds of steps

    def check(self, puzzle: Puzzle) -> None:
        if (cells := len(puzzle.board.cells)) > MOST_CELLS:
            raise InputError(
                f"the {puzzle.grid} grid has {cells} cells to number; the most is {MOST_CELLS}"
            )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield CountedOut(puzzle.board.cells, puzzle.grid)

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        return self.conditions(puzzle)


class FixedNumber(Fixed):
    unsaid = "A given number stays as it is."

    def opening(self, scene: Scene) -> list[Message]:
        numbers = counted(len(scene.strikes), "given number")
        return [say("given-numbers", "start from the {numbers}", numbers=numbers)]


class GivenNumbers(Givens):
    looks_at = ("given",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for each in cast(Iterable[Fixed], super().conditions(puzzle)):
            yield FixedNumber(each.spots, each.digit, clue=each.clue)
