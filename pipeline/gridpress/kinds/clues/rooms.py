"""Rooms of any size that fill the grid, a number for each, and stray walls inside them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.numbers import CellNumbers, numbers_in
from gridpress.kinds.clues.regions import Regions
from gridpress.kinds.walls import wall_mark, walls_in
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Edge, Grid, areas, borders, cell_name, edge, enclosed
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, Role, Text, cell_at


class Rooms(Regions):
    name = "room"

    def usual(self, grid: Grid) -> tuple[Clue, ...]:
        return ()  # without walls the grid is one room, which needs no clue

    def doubt(self, clue: Clue) -> str | None:
        return None  # a room of one cell is an ordinary one

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        first = next((each for each in puzzle.clues if each.kind == self.name), None)
        is_first, clue, grid = clue == first, super().normalise(clue, puzzle), puzzle.grid
        if is_first:  # once is enough, and there may be thousands of rooms
            filling = [*puzzle.of_kind(self.name), *puzzle.of_kind(HOLES.name)]
            if sum(len(each.cells) for each in filling) < len(grid.cells):
                bare = min(set(grid.cells).difference(*(each.cells for each in filling)))
                raise InputError(f"{cell_name(bare)} is in no room; give every cell one")
        if not clue.cells[1:]:
            return clue
        walls = {tuple(sorted(wall.cells)) for wall in puzzle.of_kind(WALLS.name)}

        def open_sides(cell: Cell) -> list[Cell]:
            return [other for other in grid.neighbours[cell] if edge(cell, other) not in walls]

        _, *apart = areas(clue.cells, open_sides)
        if apart:
            raise InputError(
                f"the room at {clue.place} is cut off from its cell {cell_name(apart[0][0])}; "
                "give each room a label of its own"
            )
        return clue

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Stray walls are found here too, since one stroke may be both a border and a stray."""
        walls = {mark: sides for mark, sides in walls_in(marks, grid).items() if sides}
        if inner := {side for sides in walls.values() for side in sides}:
            yield Found(rooms_within(grid, inner), tuple(walls))


class Walls(ClueKind):
    """Walls that have one room on both sides. `cells` are the two that a wall parts."""

    name = "wall"
    key = "walls"
    only_drawn = True

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        cells = tuple(sorted(clue.cells))
        if len(cells) != 2 or cells[1] not in puzzle.grid.neighbours[cells[0]]:
            raise InputError(f"the wall at {clue.place} must part two neighbours, like r1c1 r1c2")
        if clue.value is not None or clue.origin:
            raise InputError(f"the wall at {clue.place} takes only its two cells")
        if self.only_drawn and cells[1] not in room_at(cells[0], puzzle):
            raise InputError(f"the wall at {clue.place} already parts two rooms; leave it out")
        return replace(clue, cells=cells)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [wall_mark(edge(*clue.cells)) for clue in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        return iter(())  # they come with the rooms


class Borders(Walls):
    """Borders of the answer's regions that are given."""

    name = "border"
    key = "borders"
    only_drawn = False

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark, sides in walls_in(marks, grid).items():
            if sides:
                yield Found(tuple(Clue(self.name, side) for side in sides), (mark,))


class RoomNumbers(CellNumbers):
    """A number may be written anywhere in its room. It settles in the room's first cell."""

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        room = room_at(super().normalise(clue, puzzle).cells[0], puzzle)
        inside = set(room)
        for other in puzzle.of_kind(self.name):
            if other.cells != clue.cells and not inside.isdisjoint(other.cells):
                raise InputError(
                    f"the numbers at {clue.place} and {other.place} are in one room; "
                    "keep one, or check the regions"
                )
        return replace(clue, cells=(min(room),))

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        for room in puzzle.of_kind(ROOMS.name):
            yield map(partial(Clue, self.name, room.cells[:1]), range(len(room.cells) + 1))

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            ((row, col),), text = clue.cells, self.token(clue.value)
            yield Text(
                role=Role.CORNER_TEXT,
                at=(col + 0.14, row + 0.34),
                cells=clue.cells,
                text=text,
                size=min(0.52, round(1.3 / len(text), 2)),
                align="left",
                clue=clue,
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Setters write them large or small, in the middle of a cell or in its corner."""
        drawn = {
            replace(mark, role=Role.NUMBER, at=(col + 0.5, row + 0.5)): mark
            for mark in marks
            if isinstance(mark, Text) and len(mark.cells) == 1
            for row, col in [cell_at(mark.at)]
        }
        for cell, (value, mark) in numbers_in(drawn).items():
            if cell in grid:
                yield Found((Clue(self.name, (cell,), value),), (drawn[mark],))


def rooms_of(puzzle: Puzzle) -> list[Cells]:
    """Without walls the grid is one room."""
    return [room.cells for room in puzzle.of_kind(ROOMS.name)] or [puzzle.grid.cells]


def room_at(cell: Cell, puzzle: Puzzle) -> Cells:
    rooms = (room.cells for room in puzzle.of_kind(ROOMS.name) if cell in room.cells)
    return next(rooms, puzzle.grid.cells)


def adjoining(puzzle: Puzzle) -> list[tuple[Cells, Cells, list[Edge]]]:
    """Each two rooms that share a side, and the edges between them."""
    rooms = rooms_of(puzzle)
    owner = {cell: number for number, room in enumerate(rooms) for cell in room}
    between: dict[tuple[int, int], list[Edge]] = {}
    for a, b in puzzle.grid.edges:
        if (one := owner.get(a, -1)) != (other := owner.get(b, -1)):
            between.setdefault((one, other) if one < other else (other, one), []).append((a, b))
    return [(rooms[a], rooms[b], edges) for (a, b), edges in between.items() if a >= 0]


def rooms_within(grid: Grid, walls: set[Edge]) -> tuple[Clue, ...]:
    """The rooms that these walls enclose, then the walls that are left standing inside one."""
    rooms = [room for room in enclosed(grid, walls) if room != grid.cells]
    strays = sorted(walls.difference(borders(grid, rooms)))
    return *(Clue(ROOMS.name, room) for room in rooms), *(Clue(WALLS.name, s) for s in strays)


def without_holes(puzzle: Puzzle) -> Puzzle:
    """A hole is in no room, whatever the map says, and it parts the cells round it like a wall."""
    holes = {cell for clue in puzzle.of_kind(HOLES.name) for cell in clue.cells}
    if not holes:
        return puzzle
    walls = {tuple(sorted(wall.cells)): wall for wall in puzzle.of_kind(WALLS.name)}

    def open_sides(cell: Cell) -> list[Cell]:
        return [c for c in puzzle.grid.neighbours.get(cell, ()) if edge(cell, c) not in walls]

    clues = [clue for clue in puzzle.clues if clue.kind not in (ROOMS.name, WALLS.name)]
    part_of: dict[Cell, Cell] = {cell: cell for cell in holes}
    for room in puzzle.of_kind(ROOMS.name) or [Clue(ROOMS.name, puzzle.grid.cells)]:
        if holes.isdisjoint(room.cells):
            clues.append(room)
            continue
        for part in areas([cell for cell in room.cells if cell not in holes], open_sides):
            clues.append(replace(room, cells=tuple(part)))
            part_of |= dict.fromkeys(part, part[0])
    clues += (wall for wall in walls.values() if len({*map(part_of.get, wall.cells)}) < 2)
    return replace(puzzle, clues=tuple(clues))


def walls_of(puzzle: Puzzle) -> set[Edge]:
    """Every wall inside the frame: the reverse of `rooms_within`."""
    between = borders(puzzle.grid, rooms_of(puzzle))
    return {*between, *(edge(*wall.cells) for wall in puzzle.of_kind(WALLS.name))}


ROOMS = Rooms()
WALLS = Walls()
BORDERS = Borders()
ROOM_NUMBERS = RoomNumbers("room number")
