"""One loop, and the clues that steer it: numbers beside it, and pearls on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress

from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import THROUGH_CELLS, Loop
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Grid, areas, cut_off
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count


@dataclass(slots=True, eq=False)
class PassesOrMisses(Condition):
    """The spots are the edges that meet at `point`: the loop takes two of them, or none."""

    point: Cell

    unsaid = "The loop has no loose end, and never branches, crosses or meets itself."

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) in (0, 2)

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        return compress(self.spots, values)

    def encode(self, encoder: Encoder) -> None:
        edges = [encoder.on[spot] for spot in self.spots]
        encoder.count(edges, 0, 2)
        for index, edge in enumerate(edges):  # no dead end
            others = edges.copy()
            others[index] = -edge
            encoder.clause(others)


@dataclass(slots=True, eq=False)
class OnePiece(Condition):
    """The spots are all the edges of `points`. Some are taken, and those hang together."""

    points: Grid

    unsaid = "There is one loop, all in one piece."

    def holds(self, values: Sequence[int]) -> bool:
        links: dict[Cell, list[Cell]] = {}
        for a, b in compress(self.points.edges, values):
            links.setdefault(a, []).append(b)
            links.setdefault(b, []).append(a)
        return len(list(areas(links, links.__getitem__))) == 1

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        meeting = self.points.edges_at
        return cut_off(compress(self.points.edges, values), lambda s: meeting[s[0]] + meeting[s[1]])

    def encode(self, encoder: Encoder) -> None:
        encoder.loop(self.points, [encoder.on[spot] for spot in self.spots])


@dataclass(eq=False)
class SingleLoop(Rule):
    loop: Loop
    unless_no_room: bool = False  # whether a board whose every step is closed needs no loop

    name = "single-loop"
    sentence = "The loop never branches, and never crosses or meets itself."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        points = self.loop.points(puzzle.grid)
        closed = self.loop.closed(puzzle)
        for point, edges in points.edges_at.items():
            if steps := [step for step in edges if step not in closed] if closed else edges:
                yield PassesOrMisses(steps, point)
        if len(closed) < len(points.edges) or not self.unless_no_room:
            yield OnePiece(points.edges, points)


@dataclass(eq=False)
class CountsSides(Rule):
    numbers: ClueKind

    name = "counts-sides"
    sentence = "A number counts the sides of its cell that the loop runs along."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.numbers.name):
            if clue.number is not None:
                ((r, c),) = clue.cells
                nw, ne, sw, se = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
                yield Count(((nw, ne), (nw, sw), (ne, se), (sw, se)), clue.number, clue=clue)


@dataclass(eq=False)
class FullLoop(Rule):
    loop: Loop
    sentence: str

    name = "full-loop"
    heading = "Full loop"
    clashes = (Shading,)  # it would leave no cell to shade

    def __post_init__(self) -> None:
        self.needs = (self.loop,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        closed = puzzle.closed if self.loop is THROUGH_CELLS else ()
        meeting = self.loop.points(puzzle.grid).edges_at
        return (Count(edges, 2) for point, edges in meeting.items() if point not in closed)
