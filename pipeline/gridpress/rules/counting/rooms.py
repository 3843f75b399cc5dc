"""Heyawake's rooms: a count of shaded cells in each, and no long unshaded runs through them."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import cast

from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS, walls_of
from gridpress.model.grid import Cells
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import OFF, ON, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.reasoning.openings import Opening, Standard
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.some import SomeOn
from gridpress.rules.counting.ways import apart_around, connections, few_ways

FULL_ROOM = Standard(
    idea(
        "full room",
        "A 2 in a 1×3 room, or a 5 in a 3×3, only fits as a chequerboard from the room's corners. "
        "So it is with any room of odd sides that is more than half shaded.",
    ),
    1.3,
    say(
        "rooms.full", "{first} only fits in its room as a chequerboard, with no two sharing a side"
    ),
)
CORNER_ROOM = Standard(
    idea("2 in a corner", "A 2 in a 2×2 room in a corner of the grid shades that corner."),
    1.6,
    say(
        "rooms.corner",
        "{first} takes one diagonal of its room, and the wrong one would cut off the grid's corner",
    ),
)
EDGE_ROOM = Standard(
    idea(
        "3 at the edge",
        "A 3 in a 2×3 room with a long side on the edge shades the middle of that side.",
    ),
    1.7,
    say(
        "rooms.edge",
        "{first} zigzags through its room, and the wrong zigzag would cut off a cell on the edge",
    ),
)
MOST_IN_FULL_ROOM = 15  # cells


def _openings(room: Premise, notebook: Notebook) -> Iterator[Opening]:
    cells, grid = cast(Cells, room.condition.spots), notebook.puzzle.grid
    rows, cols = (sorted(set(each)) for each in zip(*cells, strict=True))
    shape = len(rows), len(cols), cast(Count, room.condition).number
    if len(cells) != len(rows) * len(cols) or not 1 < len(cells) <= MOST_IN_FULL_ROOM:
        return
    beside = {cell: len(grid.neighbours[cell]) for cell in cells}
    if 2 * shape[2] == len(cells) + 1:
        standard, shaded = FULL_ROOM, [min(cells)]
    elif shape == (2, 2, 2):
        standard, shaded = CORNER_ROOM, [cell for cell in cells if beside[cell] == 2]
    elif shape in ((2, 3, 3), (3, 2, 3)):
        middle = [(r, c) for r, c in cells if r in rows[1:-1] or c in cols[1:-1]]
        standard, shaded = EDGE_ROOM, [cell for cell in middle if beside[cell] == 3]
    else:
        return
    apart, beyond = apart_around(room.spots, notebook), connections(notebook)
    if standard is FULL_ROOM:
        apart, beyond = [each for each in apart if set(room.spots).issuperset(each.spots)], []
    for first in shaded[:1] if apart else ():
        gives = {notebook.index[c]: ON for c in cells if (sum(c) + sum(first)) % 2 == 0}
        clues = room.condition.cited()
        yield Opening(standard, notebook, [room, *apart], gives, clues, beyond=beyond)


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

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        premises = [each for each in premises if isinstance(each.condition, Count)]
        for room in premises:
            yield from _openings(room, notebook)
        runs = [each for each in notebook.premises if isinstance(each.condition, SomeShaded)]
        yield from few_ways(premises, notebook, runs)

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
