"""Digits that go no higher than the size of their room."""

from collections.abc import Mapping

from gridpress.kinds.clues.rooms import rooms_of
from gridpress.kinds.layers.cells import Digits
from gridpress.model.puzzle import Puzzle, Spot


class RoomDigits(Digits):
    def values(self, puzzle: Puzzle) -> range:
        return range(1, max(map(len, rooms_of(puzzle))) + 1)

    def narrower(self, puzzle: Puzzle) -> Mapping[Spot, range]:
        return {cell: range(1, len(room) + 1) for room in rooms_of(puzzle) for cell in room}
