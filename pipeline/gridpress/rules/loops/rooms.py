"""A loop that passes through each room once, and what it must visit on its way."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS, WALLS, rooms_of, walls_of
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder, Lit
from gridpress.model.grid import Cell, Cells, Edge, cell_name, edge
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Note,
    Notebook,
    Premise,
    Reasoner,
    Scene,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.loops.routes import Routes
from gridpress.rules.loops.single import IT
from gridpress.rules.loops.visits import InAndOut, LineEnters, OverGroups, loose_ends, visit_notes


def room_name(first: Cell) -> Message:
    return say("room.at", "the room at {cell}", cell=cell_name(first))


def rooms_by_cell(puzzle: Puzzle) -> dict[Cell, Cells]:
    return {cell: room for room in rooms_of(puzzle) for cell in room}


def doors_between(puzzle: Puzzle) -> dict[tuple[Cell, Cell], list[Edge]]:
    """The steps that lead from one room to another. A room goes by its first cell."""
    room, doors = rooms_by_cell(puzzle), dict[tuple[Cell, Cell], list[Edge]]()
    for step in puzzle.grid.edges:
        if (a := room[step[0]][0]) != (b := room[step[1]][0]):
            doors.setdefault((a, b) if a < b else (b, a), []).append(step)
    return doors


@dataclass(slots=True, eq=False)
class Crossings(Condition):
    """The spots are steps across walls, of which the loop takes `most` at most."""

    most: int
    why: Message

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) <= self.most

    def encode(self, encoder: Encoder) -> None:
        encoder.count([encoder.on[spot] for spot in self.spots], 0, self.most)

    def likeness(self) -> Hashable:
        return type(self), self.most

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return scene.so(self.why)
        taken = scene.names(scene.having(ON))
        return [
            say("crossings.over", "the loop takes {taken}, yet {why}", taken=taken, why=self.why)
        ]


class InOnceOutOnce(Count):
    """The spots are the steps out of a room."""

    def reasons(self, scene: Scene) -> list[Message]:
        taken, ways = len(scene.having(ON)), len(scene.spots) - len(scene.having(OFF))
        if scene.premises[1:]:
            said = say(
                "doors.both",
                "the loop must enter and leave {room} exactly once, and {broken|every|any other} "
                "choice of ways in and out fails inside it",
                broken=not scene.strikes,
            )
        elif taken > 2:
            said = say("doors.over", "the loop passes through {room} more than once")
        elif taken == 2:
            said = say("doors.full", "the loop already enters and leaves {room}")
        else:
            said = say(
                "doors.few",
                "the loop must enter and leave {room}, which has {n||only |only }{n} in or out",
            )
        return scene.so(said(room=self.unit, n=counted(ways, "way")), loop=IT)


class EachRoomOnce(Rule):
    """A grid with no walls is one room, which the loop never leaves."""

    name = "each-room-once"
    presumes = ("single-loop",)
    sentence = "The loop passes through every room, and never comes back to one that it has left."
    more = "It never crosses a wall that has the same room on both sides."
    needs = (ROOMS, THROUGH_CELLS)
    suppose_from = 3.1  # a solver looks at the routes through each room first

    def messages(self, puzzle: Puzzle) -> list[Message]:
        said = self.say()
        if SkipRooms.name in puzzle.rules:
            said = Message("text", "The loop never comes back to a room that it has left.")
        return [said, *self.say_more(puzzle.of_kind(WALLS.name))]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        doors: dict[Cell, list[Edge]] = {}
        for pair, steps in doors_between(puzzle).items():
            for first in pair:
                doors.setdefault(first, []).extend(steps)
        for first, steps in doors.items():
            room = room_name(first)
            if SkipRooms.name in puzzle.rules:
                once = say("doors.once", "{room} may be entered and left only once", room=room)
                yield Crossings(steps, 2, once)
            else:
                yield InOnceOutOnce(steps, 2, unit=room)
        for wall in puzzle.of_kind(WALLS.name):
            never = say("doors.stray", "a wall inside a room is never crossed")
            yield Crossings([edge(*wall.cells)], 0, never)

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        yield from self.conditions(puzzle)
        for cell, note in visit_notes(puzzle, notes).items():
            yield LineEnters([note, *puzzle.grid.edges_at[cell]])
            yield InAndOut([note, *puzzle.grid.edges_at[cell]])
        if rooms_of(puzzle)[2:] and SkipRooms.name not in puzzle.rules:
            twice = say(
                "doors.twice",
                "two crossings between the rooms at {rooms} would leave all the other rooms out",
            )
            for pair, steps in doors_between(puzzle).items():
                if steps[1:]:
                    yield Crossings(steps, 1, twice(rooms=(*map(cell_name, pair),)))

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        yield from loose_ends(notebook)
        rooms = {room_name(room[0]): room for room in rooms_of(notebook.puzzle)}
        at = notebook.by_spot(notebook.premises)
        for each in premises:
            if isinstance(each.condition, InOnceOutOnce) and each.condition.unit:
                yield Routes(each, rooms[each.condition.unit], notebook, at)


class CellsVisited(OverGroups):
    """The groups are the cells of a room, and the clue counts them."""

    @property
    def number(self) -> int:
        return (self.clue and self.clue.number) or 0

    def allows(self, used: Sequence[bool]) -> bool:
        return sum(used) == self.number

    def state(self, encoder: Encoder, used: Sequence[Lit]) -> None:
        encoder.count(used, self.number, self.number)


class CountOfVisits(Count):
    """The same, of the cells' notes."""

    def reasons(self, scene: Scene) -> list[Message]:
        have, left = len(scene.having(ON)), len(scene.spots) - len(scene.having(OFF))
        if scene.premises[1:]:
            return []
        if have > self.number:
            said = say("visited.over", "the loop visits {have} in the room of {clue}")
        elif have == self.number:
            said = say(
                "visited.full",
                "the room of {clue} {have|allows|already has its|already has its} {have} "
                "on the loop",
            )
        else:
            said = say(
                "visited.few",
                "the room of {clue} has {left||only |only }{left} that the loop can visit",
            )
        cells = {"have": counted(have, "cell"), "left": counted(left, "cell")}
        return scene.so(said(clue=scene.clue(), **cells))


class CountsVisits(Rule):
    name = "counts-visits"
    sentence = "A number counts the cells of its room that the loop visits."
    needs = (EachRoomOnce, ROOM_NUMBERS)
    looks_at = ("room",)

    def _numbered(self, puzzle: Puzzle) -> Iterable[tuple[Clue, int, Cells]]:
        room = rooms_by_cell(puzzle)
        clues = puzzle.of_kind(ROOM_NUMBERS.name)
        return ((c, c.number, room[c.cells[0]]) for c in clues if c.number is not None)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue, _, room in self._numbered(puzzle):
            yield CellsVisited.of([puzzle.grid.edges_at[cell] for cell in room], clue=clue)

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        visited = visit_notes(puzzle, notes)
        for clue, number, room in self._numbered(puzzle):
            yield CountOfVisits([visited[cell] for cell in room], number, clue=clue)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        for room in rooms_of(puzzle):
            count = sum(any(map(answer.get, puzzle.grid.edges_at[cell])) for cell in room)
            yield Clue(ROOM_NUMBERS.name, room[:1], count)


class EitherVisited(Condition):
    """The spots are the steps at two cells; in a walkthrough, the two cells' notes."""

    def holds(self, values: Sequence[int]) -> bool:
        return any(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([encoder.on[spot] for spot in self.spots])

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.having(EITHER):
            both = say("either.neither", "{cells} share a wall and are both off the loop")
            return [both(cells=scene.listed(scene.spots))]
        said = say("either.one", "{cell} and {other}, across a wall, cannot both be off the loop")
        off, other = scene.listed(scene.having(OFF)), scene.listed(scene.having(EITHER))
        return scene.so(said(cell=off, other=other))


class WayOutAcrossWall(Reasoner):
    """A cell has two ways out, one of them across a wall. The cell there is visited anyway."""

    technique = idea(
        "way out across a wall",
        "If one of a cell's only two ways out crosses a wall, the cell beyond is on the loop, "
        "whether or not the first one is.",
    )
    weight = 1.7
    in_chains = False

    def __init__(self, through: Premise, wall: Premise, entered: Premise) -> None:
        super().__init__([through, wall, entered])
        self.beyond = len(through.spots)  # its place, after the cell and the cell's steps
        (door,) = set(through.spots) & set(entered.spots)
        self.door = self.spots.index(door)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        ways = [at for at in range(1, self.beyond) if known[at] != OFF]
        if len(ways) == 2 and self.door in ways:
            return *known[: self.beyond], known[self.beyond] & ON, *known[self.beyond + 1 :]
        return known

    def reasons(self, scene: Scene) -> list[Message]:
        cell, other = scene.name(self.spots[0]), scene.name(self.spots[self.beyond])
        said = say(
            "either.through",
            "the loop can only pass {cell} by way of {other}, across the wall, and may not miss "
            "both",
        )
        return scene.so(said(cell=cell, other=other))


class VisitsBesideWalls(Rule):
    name = "visits-beside-walls"
    sentence = "Of two cells with a wall between them, the loop visits at least one."
    needs = (EachRoomOnce,)
    looks_at = ("room",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        steps = puzzle.grid.edges_at
        for a, b in sorted(walls_of(puzzle)):
            yield EitherVisited([*dict.fromkeys((*steps[a], *steps[b]))])

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        visited = visit_notes(puzzle, notes)
        return (EitherVisited([visited[a], visited[b]]) for a, b in sorted(walls_of(puzzle)))

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        through, entered = (
            {each.spots[0]: each for each in notebook.premises if isinstance(each.condition, kind)}
            for kind in (InAndOut, LineEnters)
        )
        for wall in premises if through else ():
            for cell, other in (wall.spots, wall.spots[::-1]):
                yield WayOutAcrossWall(through[cell], wall, entered[other])


class SkipRooms(Rule):
    """It asks nothing itself: `EachRoomOnce` asks less where it is in force."""

    name = "skip-rooms"
    aliases = ("empty-rooms",)
    heading = "Skipped rooms"
    sentence = "The loop need not visit every room."
    needs = (VisitsBesideWalls,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return ()
