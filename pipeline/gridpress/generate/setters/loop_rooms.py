"""Rooms laid along a loop, so that it passes through each once. A genre adds its clues."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress
from math import exp

from gridpress.generate.setters.loops import RandomLoop, WindingLoop
from gridpress.generate.spec import Draft
from gridpress.generate.thinning import Thinner
from gridpress.kinds.clues.rooms import ROOMS, rooms_of
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, areas, links_of
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import violations
from gridpress.rules.loops.rooms import SkipRooms

SWEEPS = 12  # tries for each cell, in making the rooms compact
HEAT = 0.4
CHANGES = 200  # tried in one mending

Labels = dict[Cell, int]


class RoomsAlongLoop(WindingLoop):
    stretches = (4.0, 4.0, 4.0, 4.0)  # the loop's cells in an average room, for one to four stars
    least = 1  # cells in a room
    whole_gaps = False  # whether cells off the loop that touch must share a room
    most_stars = 4

    @property
    def stretch(self) -> float:
        return self.stretches[min(self.spec.difficulty or 3, 4) - 1]

    def check(self) -> None:
        self.check_sides(4)

    def clues_for(self, bare: Draft, before: Draft | None) -> Iterable[Clue]:
        """True clues for these rooms and this loop. `before` is the draft that was changed."""
        return ()

    def draft(self, puzzle: Puzzle) -> Draft | None:
        solution = self.winding()
        if solution is None:
            return None
        grid, links = puzzle.grid, self.links(solution)
        order = self.in_order(solution)
        count = 2 * max(2, round(len(order) / self.stretch / 2))
        labels = {cell: at * count // len(order) for at, cell in enumerate(order)}
        if SkipRooms.name in self.spec.rules:
            for at, cell in enumerate(grid.cells, count):
                if cell not in labels and (gap := self._with(cell, links))[1:]:
                    labels |= dict.fromkeys(gap, at)
        while len(labels) < len(grid.cells):
            cell, other = self.random.sample(self.random.choice(grid.edges), 2)
            if other in labels and cell not in labels:
                labels |= dict.fromkeys(self._with(cell, links), labels[other])
        for _ in range(SWEEPS * len(grid.cells)):
            labels = self._reshaped(labels, links, self.random.choice(grid.cells), HEAT) or labels
        return (
            self._built(puzzle, labels, solution, None)
            if self._sound(labels, links, range(count))
            else None
        )

    def links(self, solution: Solution) -> dict[Cell, list[Cell]]:
        return dict(links_of(compress(self.spec.grid.edges, solution)))

    def in_order(self, solution: Solution) -> list[Cell]:
        links = self.links(solution)
        order = [start := min(links), links[start][0]]
        while len(order) < len(links):
            order.append(next(cell for cell in links[order[-1]] if cell != order[-2]))
        return order

    def rival(self, draft: Draft) -> Solution | None:
        return Thinner(draft, (), self.clock).second_solution(())

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """A wall moves or the loop bends, so as to spoil a second solution if there is one."""
        rival, grid = self.rival(draft), self.spec.grid
        labels = {cell: at for at, room in enumerate(rooms_of(draft.puzzle)) for cell in room}
        near = [cell for cell in near if cell in grid] or grid.cells  # not a solver's notes
        links, varied = self.links(draft.solution), draft
        for _ in range(CHANGES):
            cell = self.random.choice(grid.touching[self.random.choice(near)])
            if self.random.random() < 0.5:
                if not (moved := self._reshaped(labels, links, cell, 3 * HEAT)):
                    continue
                varied = self._built(draft.puzzle, moved, draft.solution, draft)
            elif bent := self._bent(draft.solution, labels, cell):
                varied = self._built(draft.puzzle, labels, bent, draft)
            else:
                continue
            if not rival or violations(varied.puzzle, rival):
                return varied
        return varied

    def _with(self, cell: Cell, links: dict[Cell, list[Cell]]) -> Sequence[Cell]:
        """The cell, and those that must be in the same room."""
        if cell in links or not self.whole_gaps:
            return [cell]
        grid = self.spec.grid
        gaps = areas([c for c in grid.cells if c not in links], grid.neighbours.__getitem__)
        return next(gap for gap in gaps if cell in gap)

    def _reshaped(
        self, labels: Labels, links: dict[Cell, list[Cell]], cell: Cell, heat: float
    ) -> Labels | None:
        """The cell joins a room next door. A longer wall is the less likely."""
        beside = self.spec.grid.neighbours
        old, new = labels[cell], labels[self.random.choice(links.get(cell) or beside[cell])]
        if old == new:
            return None
        cells = self._with(cell, links)
        around = [labels[other] for each in cells for other in beside[each] if other not in cells]
        if self.random.random() > exp((around.count(new) - around.count(old)) / heat):
            return None
        moved = labels | dict.fromkeys(cells, new)
        size = [*moved.values()].count(new)
        return (
            moved if size <= 2.6 * self.stretch and self._sound(moved, links, (old, new)) else None
        )

    def _bent(self, solution: Solution, labels: Labels, cell: Cell) -> Solution | None:
        grid = self.spec.grid
        drawn = RandomLoop(grid, self.random, solution)
        square = drawn.at(cell)
        if square not in drawn.squares or not drawn.bend([square]):
            return None
        drawn.flip(square)
        links = self.links(bent := drawn.solution())
        gaps = ((a, b) for a, b in grid.edges if a not in links and b not in links)
        if self.whole_gaps and any(labels[a] != labels[b] for a, b in gaps):
            return None
        rooms = {labels[grid.cells[corner]] for corner in drawn.corners(square)}
        return bent if self._sound(labels, links, rooms) else None

    def _sound(self, labels: Labels, links: dict[Cell, list[Cell]], rooms: Iterable[int]) -> bool:
        """Each of these rooms is in one piece, and the loop passes through it once."""
        for label in rooms:
            room = [cell for cell in labels if labels[cell] == label]
            doors = sum(labels[other] != label for cell in room for other in links.get(cell, ()))
            skipped = SkipRooms.name in self.spec.rules and links.keys().isdisjoint(room)
            pieces = areas(room, self.spec.grid.neighbours.__getitem__)
            if (doors != 2 and not skipped) or len(room) < self.least or len([*pieces]) != 1:
                return False
        return True

    def _built(
        self, puzzle: Puzzle, labels: Labels, solution: Solution, before: Draft | None
    ) -> Draft:
        rooms: dict[int, list[Cell]] = {}
        for cell in puzzle.grid.cells:
            rooms.setdefault(labels[cell], []).append(cell)
        walled = tuple(Clue(ROOMS.name, tuple(room)) for room in rooms.values())
        bare = Draft(replace(puzzle, clues=walled), solution)
        return bare.with_clues([*walled, *self.clues_for(bare, before)])

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return ()  # they came with the rooms

    def accepts(self, draft: Draft) -> bool:
        """Where rooms may be skipped, one is."""
        skipped = map(self.links(draft.solution).keys().isdisjoint, rooms_of(draft.puzzle))
        return SkipRooms.name not in self.spec.rules or any(skipped)
