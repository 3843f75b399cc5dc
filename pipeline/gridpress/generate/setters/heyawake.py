"""Heyawake: rooms first, then a shading that suits them, then its counts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist
from random import Random

from gridpress.generate.answers import answer_granting
from gridpress.generate.judging import doubtful_cells, judge
from gridpress.generate.setter import Setter
from gridpress.generate.setters.dynasty import as_solution, filled, shaded_in
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import images
from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

RECUT = 0.5  # how often a variation moves walls as well as shaded cells
EMPTY, CHEQUERED = 0.1, 0.6  # the shares of rooms that are wished so
FEWEST_NUMBERED = 0.25  # of the rooms
LARGE = 150  # cells
CELLS_PER_CHANGE = 16  # of those that a grading leaves open, since that takes long
MANY_ROOMS = 8  # enough to expect a number above 1

Wish = dict[Cell, int]

ODDS = {
    (1, 1): 0.05,
    (1, 2): 0.6,
    (1, 3): 1.5,
    (1, 4): 0.6,
    (1, 5): 0.2,
    (2, 2): 6.0,
    (2, 3): 5.0,
    (2, 4): 1.2,
    (2, 5): 0.3,
    (3, 3): 5.0,
    (3, 4): 1.0,
}
"""How often a room has each shape, by its shorter and its longer side."""
SHAPES = {shape: odds for sides, odds in ODDS.items() for shape in (sides, sides[::-1])}
TRIES = 6  # tilings drawn, of which the one with the fewest tiny rooms is kept


def tiling(cells: Sequence[Cell], grid: Grid, symmetry: str, random: Random) -> list[Cells]:
    """The cells must have the symmetry themselves."""
    tilings = [list(_rooms(set(cells), grid, symmetry, random)) for _ in range(TRIES)]
    return min(tilings, key=lambda rooms: sum(max(0, 3 - len(room)) for room in rooms))


def _rooms(free: set[Cell], grid: Grid, symmetry: str, random: Random) -> Iterator[Cells]:
    while free:
        top, left = min(free)
        choices, odds = [], []
        for (height, width), chance in SHAPES.items():
            room = tuple((top + r, left + c) for r in range(height) for c in range(width))
            rooms = images(room, grid, symmetry)
            covered = [cell for image in rooms for cell in image]
            if len(free.intersection(covered)) == len(covered):
                choices.append(rooms)
                odds.append(chance)
        for room in random.choices(choices, odds)[0]:
            free.difference_update(room)
            yield room


class RoomCounts(Setter):
    kinds = (ROOM_NUMBERS,)

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        rooms = tiling(puzzle.grid.cells, puzzle.grid, self.symmetry, self.random)
        return [Clue(ROOMS.name, room) for room in rooms] if len(rooms) > 1 else []

    def answer(self, puzzle: Puzzle) -> Solution | None:
        rooms = [room.cells for room in puzzle.of_kind(ROOMS.name)]
        return self._shading(puzzle, self._striking(rooms)) if rooms else None

    def draft(self, puzzle: Puzzle) -> Draft | None:
        """A large grid often has a corner that is too hard with every number. That is redrawn."""
        draft, stars = super().draft(puzzle), self.spec.difficulty
        if not (draft and stars) or len(puzzle.grid.cells) <= LARGE:
            return draft
        draft = draft.with_clues([*puzzle.clues, *self.propose(draft)])
        for _ in range(len(puzzle.grid.cells)):
            changes = 1
            if not (trouble := doubtful_cells(draft, self.clock)):
                if (judged := judge(draft, stars, self.clock)).miss <= 0:
                    return draft.with_clues(draft.puzzle.of_kind(ROOMS.name))
                trouble, changes = judged.trouble, 1 + len(judged.trouble) // CELLS_PER_CHANGE
            for _ in range(changes):
                draft = self.vary(draft, trouble) or draft
        return None

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return [
            Clue(ROOM_NUMBERS.name, room.cells[:1], sum(draft.answer[cell] for cell in room.cells))
            for room in draft.puzzle.of_kind(ROOMS.name)
        ]

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        """The symmetry is that of the rooms, not of their numbers."""
        return [[clue] for clue in clues]

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        grid, centre = self.spec.grid, self.random.choice(near)
        rooms = [room.cells for room in draft.puzzle.of_kind(ROOMS.name)]
        spot = {centre, *self.random.sample(grid.neighbours[centre], 1)}
        local = [room for room in rooms if not spot.isdisjoint(room)]
        if self.random.random() < RECUT:
            gone = {image for room in local for image in images(room, grid, self.symmetry)}
            cells = [cell for room in gone for cell in room]
            local = tiling(cells, grid, self.symmetry, self.random)
            rooms = [room for room in rooms if room not in gone] + local
        puzzle = replace(draft.puzzle, clues=tuple(Clue(ROOMS.name, room) for room in rooms))
        # Cells far from the change are the last to give way.
        outside = [cell for cell in grid.cells if all(cell not in room for room in local)]
        outside.sort(key=lambda cell: -dist(cell, centre))
        kept = [{cell: draft.answer[cell]} for cell in outside]
        solution = self._shading(puzzle, [*kept, *self._striking(local)])
        if solution is None or len(rooms) < 2:
            return draft
        varied = Draft(puzzle, solution)
        return varied.with_clues([*puzzle.clues, *self.propose(varied)])

    def accepts(self, draft: Draft) -> bool:
        numbers = [clue.value for clue in draft.puzzle.of_kind(ROOM_NUMBERS.name)]
        rooms = len(draft.puzzle.of_kind(ROOMS.name))
        some = self.spec.every_clue or FEWEST_NUMBERED * rooms <= len(numbers) < rooms
        return some and (rooms < MANY_ROOMS or not set(numbers) <= {0, 1})

    def _striking(self, rooms: Sequence[Cells]) -> list[Wish]:
        """Some rooms empty and some chequered: theirs are the numbers that say most."""
        wishes = []
        for room in self.random.sample(rooms, len(rooms)):
            luck = self.random.random()
            parity = sum(room[0]) if len(room) % 2 else self.random.randrange(2)
            if luck < EMPTY and len(room) <= 6:
                wishes.append(dict.fromkeys(room, 0))
            elif luck > 1 - CHEQUERED and len(room) > 2:
                wishes.append({cell: 1 for cell in room if sum(cell) % 2 == parity % 2})
        return wishes

    def _shading(self, puzzle: Puzzle, wishes: Sequence[Wish]) -> Solution | None:
        """A shading that grants most wishes, the earlier before the later, filled up elsewhere."""
        if (solution := answer_granting(Search(Problem.of(puzzle), self.clock), wishes)) is None:
            return None
        shaded = shaded_in(Draft(puzzle, solution))
        empty = {
            cell for wish in wishes if shaded.isdisjoint(wish) for cell in wish if not wish[cell]
        }
        # One more shaded cell never makes a run longer.
        return as_solution(
            filled(puzzle.grid, self.random, self.clock, shaded, sparing=empty), puzzle.grid
        )


SETTERS = (RoomCounts,)
