"""Heyawake's rooms: a count of shaded cells in each, and no long unshaded runs through them."""

from collections.abc import Hashable, Iterable
from itertools import pairwise

from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS, walls_of
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import OFF, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.some import SomeOn


class SomeShaded(SomeOn):
    """The spots are a straight run across two walls."""

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            said = say(
                "run.would-cross", "{state:a} run from {first} to {last} would cross two walls"
            )
        else:
            said = say("run.crosses", "the {state} run from {first} to {last} crosses two walls")
        first, last = scene.name(scene.spots[0]), scene.name(scene.spots[-1])
        return scene.so(said(state=word(scene.term(OFF).one), first=first, last=last))


class CountsInRooms(Rule):
    name = "room-counts"
    sentence = "A number counts the shaded cells in its room. Its own cell may be shaded."
    looks_at = ("room", "room number")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        room_of = {cell: room.cells for room in puzzle.of_kind(ROOMS.name) for cell in room.cells}
        unwalled = [cell for cell in puzzle.grid.cells if cell not in room_of]
        for clue in puzzle.of_kind(ROOM_NUMBERS.name):
            if clue.number is not None:
                yield Count(room_of.get(clue.cells[0], unwalled), clue.number, clue=clue)

    def subject(self, scene: Scene) -> Message:
        return say("room", "the room of {clue}", clue=scene.clue())


class RunsCrossOneWall(Rule):
    """Walls are counted, not rooms: a run that leaves a room and comes back has crossed two."""

    name = "runs-cross-one-wall"
    sentence = "A straight run of unshaded cells crosses one wall at most."
    looks_at = ("room",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid, walls = puzzle.grid, walls_of(puzzle)
        for line in grid.row_cells + grid.col_cells:
            before_walls = [i for i, pair in enumerate(pairwise(line)) if pair in walls]
            for first, second in pairwise(before_walls):
                yield SomeShaded(line[first : second + 2])
