"""Bulbs shine along their rows and columns, as far as a closed cell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import TYPE_CHECKING

from gridpress.model.board import Board
from gridpress.model.encoder import Encoder, Lit
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule

if TYPE_CHECKING:
    from gridpress.model.reasoning import Notebook, Premise, Reasoner


@dataclass(slots=True, eq=False)
class NoneInSight(Condition):
    """The spots are the board's cells."""

    board: Board

    def holds(self, values: Sequence[int]) -> bool:
        bulbs = set(compress(self.board.cells, values))
        return all(len(bulbs.intersection(run)) < 2 for run in self.board.stretches)

    def encode(self, encoder: Encoder) -> None:
        for run in self.board.stretches:
            if run[1:]:
                encoder.count([encoder.on[cell] for cell in run], 0, 1)

    def parts(self) -> Iterable[Condition]:
        from gridpress.rules.sight.light_steps import OneBulb

        return (OneBulb(run, 1) for run in self.board.stretches if run[1:])


@dataclass(slots=True, eq=False)
class AllLit(Condition):
    """The spots are the board's cells."""

    board: Board

    def holds(self, values: Sequence[int]) -> bool:
        bulbs = set(compress(self.board.cells, values))
        shining = (run for run in self.board.stretches if not bulbs.isdisjoint(run))
        return len({cell for run in shining for cell in run}) == len(values)

    def encode(self, encoder: Encoder) -> None:
        across: dict[Cell, Lit] = {}
        for run in self.board.stretches:
            shines = encoder.any([encoder.on[cell] for cell in run])
            for cell in run:
                if cell in across:
                    encoder.clause([across[cell], shines])
                else:
                    across[cell] = shines

    def parts(self) -> Iterator[Condition]:
        from gridpress.rules.sight.light_steps import NeedsLight

        sight: dict[Cell, list[Cells]] = {cell: [] for cell in self.board.cells}
        for run in self.board.stretches:
            for cell in run:
                sight[cell].append(run)
        for cell, (across, down) in sight.items():
            yield NeedsLight([*dict.fromkeys((cell, *across, *down))])


class EveryCellLit(Rule):
    name = "every-cell-lit"
    sentence = (
        "A bulb lights its own cell, and its row and column as far as a black cell. "
        "Every white cell must be lit."
    )
    suppose_from = 2.6

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield AllLit(puzzle.board.cells, puzzle.board)

    def reasoners(
        self, premises: Sequence["Premise"], notebook: "Notebook"
    ) -> Iterable["Reasoner"]:
        from gridpress.rules.sight.light_steps import shutting_out

        return shutting_out(notebook)


class BulbsOutOfSight(Rule):
    name = "bulbs-out-of-sight"
    sentence = "No bulb shines on another."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield NoneInSight(puzzle.board.cells, puzzle.board)
