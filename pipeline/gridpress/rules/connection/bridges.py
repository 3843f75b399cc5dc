"""Bridges between islands: how many end at each, that none cross, and that all hang together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress

from gridpress.kinds.layers.bridges import Bridges
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Cell, Cells, Edge, cut_off
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Options, Rule


def _bridged(encoder: Encoder, pair: Spot) -> Lit:
    return -encoder.digit[pair].get(0, FALSE)


@dataclass(slots=True, eq=False)
class BridgeCount(Condition):
    """The spots are the pairs that one island belongs to. They have so many bridges in all."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) == self.number

    def encode(self, encoder: Encoder) -> None:
        counts = [encoder.digit[pair] for pair in self.spots]
        runs = [(-count.get(0, FALSE), count.get(2, FALSE)) for count in counts]
        encoder.lengths(runs, self.number)

    def narrow(self, options: Options) -> None:
        each = [options[pair] for pair in self.spots]
        if all(each):
            spare, lacking = sum(map(max, each)) - self.number, self.number - sum(map(min, each))
            if spare < 2 or lacking < 2:
                for counts in each:
                    counts.intersection_update(
                        range(max(counts) - spare, min(counts) + lacking + 1)
                    )


@dataclass(slots=True, eq=False)
class Crossing(Condition):
    """The spots are two pairs whose bridges would cross."""

    def holds(self, values: Sequence[int]) -> bool:
        return not all(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([-_bridged(encoder, pair) for pair in self.spots])


@dataclass(slots=True, eq=False)
class OneNetwork(Condition):
    """There is a bridge, and the bridges join all the islands."""

    spots: Sequence[Edge]
    islands: Cells

    def holds(self, values: Sequence[int]) -> bool:
        return any(values) and not self.apart(values)

    def apart(self, values: Sequence[int]) -> set[Cell]:
        """The islands outside the largest network."""
        links: dict[Cell, list[Cell]] = {island: [] for island in self.islands}
        for a, b in compress(self.spots, values):
            links[a].append(b)
            links[b].append(a)
        return set(cut_off(links, links.__getitem__))

    def at_fault(self, values: Sequence[int]) -> Iterable[Edge]:
        apart = self.apart(values)
        return [pair for pair in self.spots if not apart.isdisjoint(pair)]

    def encode(self, encoder: Encoder) -> None:
        index = {island: number for number, island in enumerate(self.islands)}
        links = [(index[a], index[b], _bridged(encoder, (a, b))) for a, b in self.spots]
        encoder.clause([lit for _, _, lit in links] or [FALSE])
        encoder.joined(len(index), links)


@dataclass(eq=False)
class CountsBridges(Rule):
    bridges: Bridges

    name = "counts-bridges"
    sentence = "A number counts the bridges that end at its island."
    more = "An island with a ? may have any number."

    def messages(self, puzzle: Puzzle) -> list[Message]:
        open_ones = any(clue.value is None for clue in puzzle.of_kind(self.bridges.kind.name))
        return [self.say(), *self.say_more(open_ones)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        ending: dict[Cell, list[Edge]] = {island: [] for island in self.bridges.islands(puzzle)}
        for pair in self.bridges.spots(puzzle):
            ending[pair[0]].append(pair)
            ending[pair[1]].append(pair)
        for clue in puzzle.of_kind(self.bridges.kind.name):
            if isinstance(clue.value, int):
                yield BridgeCount(ending[clue.cells[0]], clue.value, clue=clue)


@dataclass(eq=False)
class BridgesNeverCross(Rule):
    bridges: Bridges

    name = "bridges-never-cross"
    sentence = "A bridge never crosses another bridge, or passes over an island."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        across: dict[Cell, Edge] = {}
        for pair in self.bridges.spots(puzzle):  # those along the rows come first
            (top, left), (bottom, right) = pair
            for col in range(left + 1, right):
                across[top, col] = pair
            for row in range(top + 1, bottom):
                if other := across.get((row, left)):
                    yield Crossing((other, pair))


@dataclass(eq=False)
class IslandsJoined(Rule):
    bridges: Bridges

    name = "islands-joined"
    sentence = "The bridges join all the islands into one network."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield OneNetwork(self.bridges.spots(puzzle), self.bridges.islands(puzzle))
