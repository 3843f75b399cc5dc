"""A division into dominoes, in which each of a full set lies once. An open side is a domino."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from gridpress.kinds.clues.pips import PIPS, dominoes_of, numbers_of, set_size
from gridpress.kinds.layers.division import Division
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Edge, Grid, cell_name
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Impossible, Rule

if TYPE_CHECKING:
    from gridpress.model.reasoning import Note, Notebook, Premise, Reasoner


@dataclass(slots=True, eq=False)
class OneOpen(Condition):
    """Just one of the sides is no border. They are a cell's, or one domino's places."""

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) == len(values) - 1

    def encode(self, encoder: Encoder) -> None:
        encoder.count([-encoder.on[side] for side in self.spots], 1, 1)

    def likeness(self) -> Hashable:
        return type(self)


def check_size(cells: int) -> int:
    if size := set_size(cells):
        return size
    raise InputError(
        f"no set of dominoes covers {cells} cells; "
        "a grid has one more column than rows, such as 5x6 or 7x8"
    )


@lru_cache(maxsize=4)
def _cells(grid: Grid, closed: frozenset[Cell]) -> tuple[OneOpen, ...]:
    """They are the same for every draft."""
    return tuple(
        OneOpen(sides, unit=say("domino-set.cell", "{cell}", cell=cell_name(cell)))
        for cell in grid.cells
        if cell not in closed
        for sides in [[side for side in grid.edges_at[cell] if closed.isdisjoint(side)]]
    )


@lru_cache(maxsize=512)
def _name(low: int, high: int) -> Message:
    return say("domino-set.domino", "the {low}-{high}", low=low, high=high)


class CutIntoDominoes(Rule):
    name = "cut-into-dominoes"
    sentence = ""  # the goal says it
    needs = (Division,)

    def conditions(self, puzzle: Puzzle) -> Iterable[OneOpen]:
        return _cells(puzzle.grid, puzzle.closed)

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        from gridpress.rules.regions.domino_steps import NeedsPartner, OnePartner

        for each in self.conditions(puzzle):
            yield from (sort(each.spots, unit=each.unit) for sort in (NeedsPartner, OnePartner))


class EachDominoOnce(Rule):
    name = "each-domino-once"
    sentence = "Use each domino listed under the grid exactly once. It may lie any way round."
    needs = (Division, PIPS)
    suppose_from = 3.0  # after a cell and a domino have been weighed together

    def check(self, puzzle: Puzzle) -> None:
        clues = puzzle.of_kind(PIPS.name)
        if not clues:  # a grid that is yet to be set
            return
        for cell in sorted({*puzzle.board.cells} - {clue.cells[0] for clue in clues}):
            raise InputError(f"{cell_name(cell)} has no number; write 0 for a domino's blank half")
        check_size(len(clues))
        numbers = numbers_of(clues)
        for clue in (clue for clue in clues if clue.value not in numbers):
            raise InputError(
                f"{PIPS.describe(clue)} is on no domino: "
                f"this grid's set goes from {numbers[0]} to {numbers[-1]}"
            )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        clues = puzzle.of_kind(PIPS.name)
        if not clues:
            yield OneOpen((), unit=say("domino-set.empty", "a grid without numbers"))
        for (low, high), sides in self._places(puzzle, clues).items():
            yield OneOpen(sides, unit=_name(low, high))
        numbers, times = numbers_of(clues), Counter(clue.value for clue in clues)
        for number in [n for n in numbers if times[n] != len(numbers) + 1][:1]:
            reason = f"a set has {len(numbers) + 1} of each number, but {number} is in the grid"
            yield Impossible((), f"{reason} {times[number]} times")

    def _places(self, puzzle: Puzzle, clues: Sequence[Clue]) -> dict[tuple[int, ...], list[Edge]]:
        number = {clue.cells[0]: clue.number or 0 for clue in clues}
        places: dict[tuple[int, ...], list[Edge]] = {pair: [] for pair in dominoes_of(clues)}
        for a, b in puzzle.grid.edges:
            if a in number and b in number:
                places.get(tuple(sorted((number[a], number[b]))), []).append((a, b))
        return places

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        from gridpress.rules.regions.domino_steps import NeedsPlace, UsedOnce

        for each in self.conditions(puzzle):
            yield from (sort(each.spots, unit=each.unit) for sort in (NeedsPlace, UsedOnce))

    def reasoners(
        self, premises: Sequence["Premise"], notebook: "Notebook"
    ) -> Iterable["Reasoner"]:
        from gridpress.rules.regions.domino_steps import confinements

        return confinements(notebook)
