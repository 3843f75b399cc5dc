"""A rule by which the cells of certain digits form one area."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, mask_of
from gridpress.model.rule import Condition
from gridpress.rules.variants.cages import ListingCage
from gridpress.rules.variants.tallies import Tally, holds_any


@dataclass(slots=True, eq=False)
class DigitsJoined(Condition):
    """The spots that hold one of these digits, if there are any, form one area."""

    grid: Grid
    digits: Collection[int]

    def holds(self, values: Sequence[int]) -> bool:
        return self.could_hold(values)

    def could_hold(self, values: Sequence[int | None]) -> bool:
        held = dict(zip(cast(Cells, self.spots), values, strict=True))
        sure = {cell for cell, value in held.items() if value in self.digits}
        room = [cell for cell, value in held.items() if value is None or cell in sure]
        return not sure or any(sure.issubset(area) for area in self.grid.areas(room))

    def encode(self, encoder: Encoder) -> None:
        inside = {spot: holds_any(encoder, spot, self.digits) for spot in self.spots}
        encoder.connected(self.grid, [inside.get(cell, FALSE) for cell in self.grid.cells])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield AreaOfDigits(premise, self.grid, mask_of(self.digits))


class AreaOfDigits(Reasoner):
    """A cell that the area cannot reach is outside it, and one that it must pass is inside."""

    weight = 2.2
    partial = True

    def __init__(self, premise: Premise, grid: Grid, wanted: int) -> None:
        super().__init__([premise])
        self.grid, self.wanted = grid, wanted
        self.cells = cast(Cells, premise.condition.spots)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.cells, known, strict=True))
        sure = {cell for cell, mask in masks.items() if not mask & ~self.wanted}
        if not sure:
            return known
        area = self._around(sure, [cell for cell, mask in masks.items() if mask & self.wanted])
        if not area:
            return None
        for cell in masks.keys() - sure:
            if cell not in area:
                masks[cell] &= ~self.wanted
            elif not self._around(sure, area - {cell}):
                masks[cell] &= self.wanted
        return [*masks.values()]

    def _around(self, sure: set[Cell], room: Collection[Cell]) -> set[Cell]:
        """The part of the room that has all the sure cells, if one does."""
        return next((set(area) for area in self.grid.areas(room) if sure.issubset(area)), set())


class ConnectedCage(ListingCage):
    name = "connected-cage"
    aliases = ("connected-values",)
    heading = "Joined digits"
    sentence = (
        "In a cage marked J, the cells that hold any of the digits before the J form one area, "
        "joined by their sides within the cage. There is at least one such cell."
    )
    demands = "{clue} must hold {digits:a}, and all such cells in it form one area"

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        digits = frozenset(map(int, str(number)))
        yield Tally(cage.cells, digits, 1, len(cage.cells))
        yield DigitsJoined(cage.cells, puzzle.grid, digits)
