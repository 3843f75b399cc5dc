"""One island in each room, clear of the others, and unlike its neighbours in size."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress
from typing import cast

from gridpress.kinds.clues.rooms import ROOM_NUMBERS, adjoining, rooms_of
from gridpress.kinds.layers.cells import Shading
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Cell, Cells, Grid, borders
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import Note, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.rooms import CountsInRooms
from gridpress.rules.counting.units import EACH_ROOM
from gridpress.rules.shading.spacing import Apart

LARGEST_TALLIED = 60  # cells of a room. A tally grows with the square of that


def _at_least(encoder: Encoder, room: Sequence[Spot]) -> Sequence[Lit]:
    return encoder.shared(
        ("room tally", tuple(room)), lambda: encoder.at_least([encoder.on[c] for c in room])
    )


@dataclass(slots=True, eq=False)
class OneIsland(Condition):
    """The spots are a room."""

    grid: Grid

    def holds(self, values: Sequence[int]) -> bool:
        return len(list(self.grid.areas(compress(cast(Cells, self.spots), values)))) == 1

    def encode(self, encoder: Encoder) -> None:
        on = {cell: encoder.on[cell] for cell in cast(Cells, self.spots)}
        encoder.clause([*on.values()])
        if len(on) < 3:
            return
        if len(on) <= LARGEST_TALLIED:
            # A piece of one or two cells is the whole island. In a small room that says it all.
            at_least, neighbours = _at_least(encoder, self.spots), self.grid.neighbours
            beside = {cell: [other for other in neighbours[cell] if other in on] for cell in on}
            for a, near in beside.items():
                encoder.clause([-on[a], -at_least[2], *map(on.__getitem__, near)])
                for b in near:
                    if a < b:
                        rim = [on[c] for c in near + beside[b] if c != a and c != b]
                        encoder.clause([-on[a], -on[b], -at_least[3], *rim])
            if len(on) >= 6:
                encoder.lazily(partial(self._cuts, on, at_least, set()))
            return
        rows, cols = zip(*on, strict=True)
        top, left = min(rows), min(cols)
        box = Grid.of(max(rows) - top + 1, max(cols) - left + 1)
        encoder.connected(box, [on.get((top + r, left + c), FALSE) for r, c in box.cells])

    def _cuts(
        self,
        on: Mapping[Cell, Lit],
        at_least: Sequence[Lit],
        whole: set[bytes],
        true: Sequence[bool],
    ) -> Iterator[list[Lit]]:
        """A piece with nothing shaded round it is the whole island, so that is no larger."""
        shaded = bytes(map(true.__getitem__, on.values()))
        if shaded in whole:  # most rooms stay as they are from one answer to the next
            return
        pieces = list(self.grid.areas(compress(on, shaded)))
        if len(pieces) == 1:
            whole.add(shaded)
            return
        for piece in pieces:
            near = {other for cell in piece for other in self.grid.neighbours[cell]}
            rim = [on[cell] for cell in on if cell in near and cell not in piece]
            yield from ([-on[cell], -at_least[len(piece) + 1], *rim] for cell in piece)


class IslandCount(Count):
    def encode(self, encoder: Encoder) -> None:
        if self.number <= len(self.spots) <= LARGEST_TALLIED:
            at_least = _at_least(encoder, self.spots)
            encoder.clause([at_least[self.number]])
            encoder.clause([-at_least[self.number + 1]])
        else:
            Count.encode(self, encoder)


@dataclass(slots=True, eq=False)
class UnequalCounts(Condition):
    """The spots are two rooms, the first of `size` cells."""

    size: int

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values[: self.size]) != sum(values[self.size :])

    def encode(self, encoder: Encoder) -> None:
        first, second, on = self.spots[: self.size], self.spots[self.size :], encoder.on
        if max(len(first), len(second)) > LARGEST_TALLIED:
            encoder.count_not([*(on[c] for c in first), *(-on[c] for c in second)], len(second))
            return
        ours, theirs = _at_least(encoder, first), _at_least(encoder, second)
        for n in range(min(len(first), len(second)) + 1):
            encoder.clause((-ours[n], ours[n + 1], -theirs[n], theirs[n + 1]))


class AcrossWall(Apart):
    def parts(self) -> Iterable[Condition]:
        return (self,)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return scene.so(say("wall.apart", "islands never touch across a wall"))
        return [say("wall.touch", "the islands at {cells} touch across a wall", cells=scene.place)]

    def follows(self, scene: Scene) -> list[Message]:
        return [say("wall.beyond", "across the wall, {facts}", facts=scene.facts, fronted=True)]


class IslandInEach(Rule):
    name = "island-in-each"
    sentence = "Each outlined room holds one island: shaded cells that are joined side to side."
    needs = (Shading,)
    looks_at = ("room",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return (OneIsland(room, puzzle.grid, unit=name) for name, room in EACH_ROOM.of(puzzle))

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        from gridpress.rules.rooms.island_steps import sized_islands

        return sized_islands(puzzle, notes)


class IslandsCounted(CountsInRooms):
    sentence = "A number is the size of its room's island. Its own cell may be shaded."
    needs = (IslandInEach,)
    looks_at = ("room", "room number")

    def conditions(self, puzzle: Puzzle) -> Iterator[Count]:
        for each in super().conditions(puzzle):
            yield IslandCount(each.spots, cast(Count, each).number, clue=each.clue)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        for room in rooms_of(puzzle):
            yield Clue(ROOM_NUMBERS.name, room[:1], sum(answer[cell] for cell in room))

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        from gridpress.rules.rooms.island_steps import given_sizes

        return given_sizes(self.conditions(puzzle), puzzle, notes)


class IslandsApart(Rule):
    name = "islands-apart"
    sentence = "Islands in different rooms never share a side."
    needs = (IslandInEach,)
    looks_at = ("room",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return map(AcrossWall, borders(puzzle.grid, rooms_of(puzzle)))


class NeighboursDifferInSize(Rule):
    name = "neighbours-differ-in-size"
    sentence = "Rooms that share a wall have islands of different sizes."
    needs = (IslandInEach,)
    looks_at = ("room",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return (UnequalCounts((*a, *b), len(a)) for a, b, _ in adjoining(puzzle))

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        from gridpress.rules.rooms.island_steps import unequal_sizes

        return unequal_sizes(puzzle, notes)
