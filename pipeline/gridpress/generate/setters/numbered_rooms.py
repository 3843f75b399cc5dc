"""Rooms that hold 1 to their size. Few maps can be filled, so the digits are laid with them."""

from collections.abc import Iterable
from itertools import product
from typing import cast

from gridpress.generate.setter import Setter
from gridpress.generate.setters.default import GivenDigits
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.rooms import ROOMS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import rules_of
from gridpress.rules.latin.rooms import OneToSize
from gridpress.rules.latin.spaced import EqualNeverTouch

# How often a room of each size is tried first. Where it does not fit, a smaller one is.
MOSTLY_FIVES = {5: 1}
MIXED = {2: 2, 3: 4, 4: 5, 5: 4, 6: 2}
TURNS = 60  # for each cell, of laying a room or taking some up
TAKEN_UP = (1, 1, 1, 2)  # rooms at a time; with more, the gaps spread faster than they are filled
GROWTHS = 6  # tries at a room of one size

Room = dict[Cell, int]
Clashes = dict[tuple[Cell, int], list[tuple[Cell, int]]]


def _clashes(blank: Puzzle, highest: int, clock: Clock) -> Clashes:
    """For a digit in a cell, the digits in other cells that it rules out."""
    digits = range(1, highest + 1)
    clashes: Clashes = {each: [] for each in product(blank.grid.cells, digits)}
    for rule in rules_of(blank):
        for whole in () if isinstance(rule, OneToSize) else rule.conditions(blank):
            for pair in clock.during(whole.parts()):
                first, second = cast(Cells, pair.spots)
                for a, b in product(digits, digits):
                    if not pair.holds((a, b)):
                        clashes[first, a].append((second, b))
                        clashes[second, b].append((first, a))
    return clashes


class FilledRooms(Setter):
    kinds = (ROOMS,)
    removable = False
    obvious_stars = 0
    rank = 2

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        """The tightest empty cell gets a room. If none fits, a room near it is taken up."""
        grid, sizes = puzzle.grid, MOSTLY_FIVES if self.genre.has(EqualNeverTouch) else MIXED
        self.digits = range(1, max(sizes) + 1)
        self.clashes = _clashes(puzzle, max(sizes), self.clock)
        self.against = dict.fromkeys(self.clashes, 0)
        self.free = {cell: list(self.digits) for cell in grid.cells}  # those with none against
        self.room_of: dict[Cell, Room] = {}
        self.freedom = {cell: self._freedom(cell) for cell in grid.cells}  # of the empty cells
        for turn in self.clock.during(range(turns := TURNS * len(grid.cells))):
            if not self.freedom:
                break
            least = min(self.freedom.values())
            cell = self.random.choice([c for c, each in self.freedom.items() if each == least])
            (wish,) = self.random.choices(list(sizes), list(sizes.values()))
            sizes_left = range(wish, min(self.free[cell], default=wish + 1) - 1, -1)
            tries = (size for size in sizes_left for _ in range(GROWTHS))
            room = next(filter(None, (self._grown(cell, size) for size in tries)), None)
            lenience = (0.2 if sizes is MOSTLY_FIVES else 0.8) + 3 * turn / turns
            lenience /= 1 if len(room or ()) > 1 else 3  # a lone cell gives its digit away
            if room and (len(room) >= min(wish, 4) or self.random.random() < lenience):
                self._lay(room, 1)
            else:
                near = [other for other in grid.touching[cell] if other in self.room_of]
                for other in self.random.sample(near, min(len(near), self.random.choice(TAKEN_UP))):
                    self._lay(self.room_of.get(other, {}), -1)
        return [
            Clue(ROOMS.name, cells)
            for cells in dict.fromkeys(tuple(self.room_of.get(c, [c])) for c in grid.cells)
        ]

    def answer(self, puzzle: Puzzle) -> Solution:
        """If the rooms were never finished, it breaks a rule and the attempt ends."""
        return tuple(self.room_of.get(cell, {cell: 1})[cell] for cell in puzzle.grid.cells)

    def _freedom(self, cell: Cell) -> int:
        sides = [other for other in self.spec.grid.neighbours[cell] if other not in self.room_of]
        return len(self.free[cell]) + len(sides)

    def _grown(self, start: Cell, size: int) -> Room | None:
        room: Room = {}
        edge, unused, free = [start], set(range(1, size + 1)), self.free
        while unused:
            options = [(cell, digit) for cell in edge for digit in free[cell] if digit in unused]
            if self.spec.rules:  # without a variant rule, only equal digits clash
                taken = {clash for each in room.items() for clash in self.clashes[each]}
                options = [option for option in options if option not in taken]
            if not options:
                return None
            cell, digit = self.random.choice(options)
            room[cell] = digit
            unused.remove(digit)
            beside = (*edge, *self.spec.grid.neighbours[cell])
            edge = [other for other in beside if other not in room and other not in self.room_of]
        return room

    def _lay(self, room: Room, sign: int) -> None:
        """With a sign of -1, it is taken up again."""
        changed: list[Cell] = []
        for cell, digit in room.items():
            for clash in self.clashes[cell, digit]:
                self.against[clash] = count = self.against[clash] + sign
                if count == (sign > 0):
                    free = self.free[clash[0]]
                    (free.remove if count else free.append)(clash[1])
                    changed.append(clash[0])
            changed += cell, *self.spec.grid.neighbours[cell]
            if sign > 0:
                self.room_of[cell] = room
                del self.freedom[cell]
            else:
                del self.room_of[cell]
        self.freedom |= {
            c: self._freedom(c) for c in dict.fromkeys(changed) if c not in self.room_of
        }


class RoomGivens(GivenDigits):
    @property
    def usual_symmetry(self) -> str:
        return "none"  # the rooms have none

    def propose(self, draft: Draft) -> Iterable[Clue]:
        """Nobody prints the 1 of a room of one cell."""
        alone = {room.cells for room in draft.puzzle.of_kind(ROOMS.name)}
        return [clue for clue in super().propose(draft) if clue.cells not in alone]


SETTERS = (FilledRooms, RoomGivens)
