"""Heyawake: rooms first, then a shading that suits them, then its counts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gridpress.clues.rooms import ROOM_NUMBERS, ROOMS
from gridpress.generate.order import Draft
from gridpress.generate.setter import Setter
from gridpress.generate.setters.shading.patterns import as_solution, filled, shaded_in
from gridpress.generate.setters.shading.tilings import images, tiling
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

RECUT = 0.5  # how often a variation moves walls as well as shaded cells


class RoomCounts(Setter):
    def frame(self, puzzle: Puzzle) -> Iterable[Clue]:
        rooms = tiling(puzzle.grid.cells, puzzle.grid, self.symmetry, self.random)
        return [Clue(ROOMS.name, room) for room in rooms] if len(rooms) > 1 else []

    def answer(self, puzzle: Puzzle) -> Solution | None:
        rooms = [room.cells for room in puzzle.of_kind(ROOMS.name)]
        return self._shading(puzzle, self._striking(rooms), {}) if rooms else None

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return [
            Clue(ROOM_NUMBERS.name, room.cells[:1], sum(draft.answer[cell] for cell in room.cells))
            for room in draft.puzzle.of_kind(ROOMS.name)
        ]

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        """The symmetry is that of the rooms, not of their numbers."""
        return [[clue] for clue in clues]

    def owns(self, clue: Clue) -> bool:
        return clue.kind == ROOM_NUMBERS.name

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        grid, centre = self.order.grid, self.random.choice(near)
        rooms = [room.cells for room in draft.puzzle.of_kind(ROOMS.name)]
        spot = {centre, *self.random.sample(grid.neighbours[centre], 1)}
        local = [room for room in rooms if not spot.isdisjoint(room)]
        if self.random.random() < RECUT:
            gone = {image for room in local for image in images(room, grid, self.symmetry)}
            cells = [cell for room in gone for cell in room]
            local = tiling(cells, grid, self.symmetry, self.random)
            rooms = [room for room in rooms if room not in gone] + local
        puzzle = replace(draft.puzzle, clues=tuple(Clue(ROOMS.name, room) for room in rooms))
        before = shaded_in(draft)
        kept = {cell: int(cell in before) for cell in grid.cells}
        for cell in (cell for room in local for cell in room):
            del kept[cell]
        solution = self._shading(puzzle, self._striking(local), kept)
        if solution is None or len(rooms) < 2:
            return draft
        varied = Draft(puzzle, solution)
        return varied.with_clues([*puzzle.clues, *self.propose(varied)])

    def accepts(self, draft: Draft) -> bool:
        numbers, rooms = (len(draft.puzzle.of_kind(kind.name)) for kind in (ROOM_NUMBERS, ROOMS))
        return self.order.every_clue or numbers < rooms

    def _striking(self, rooms: Sequence[Cells]) -> dict[Cell, int]:
        """Some rooms empty and some as full as can be: theirs are the numbers that say most."""
        wishes = {}
        for room in rooms:
            luck, parity = self.random.random(), sum(room[0]) + (len(room) % 2 == 0) * self._coin()
            if luck < 0.15 and len(room) <= 6:
                wishes |= dict.fromkeys(room, 0)
            elif luck > 0.5:
                wishes |= {cell: 1 for cell in room if (sum(cell) + parity) % 2 == 0}
        return wishes

    def _coin(self) -> int:
        return self.random.randrange(2)

    def _shading(
        self, puzzle: Puzzle, wished: dict[Cell, int], kept: dict[Cell, int]
    ) -> Solution | None:
        """A shading that grants most wishes and keeps most cells, filled up elsewhere."""
        search = Search(Problem.of(puzzle), self.clock)
        wishes = [search.statements(cell)[value] for cell, value in (kept | wished).items()]
        while (solution := search.find(wishes)) is None:
            if not (blamed := sorted(search.solver.core())):
                return None
            wishes.remove(self.random.choice(blamed))
        shaded = shaded_in(Draft(puzzle, solution))
        empty = [cell for cell, value in (kept | wished).items() if not value]
        return as_solution(filled(puzzle.grid, self.random, shaded, sparing=empty), puzzle.grid)
