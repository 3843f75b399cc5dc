"""The bridges join all the islands, and what solvers deduce from that."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from math import inf, log2

from gridpress.kinds.layers.bridges import Bridges
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.grid import Cell, Cells, Edge, areas, cell_name, links_of
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    Known,
    Masks,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.connection.bridges import NotTooMany, bridged
from gridpress.rules.connection.links import Links
from gridpress.rules.techniques import CONNECTIVITY

NONE, SOME = 0b001, 0b110  # the masks of no bridge, and of one or two
MOST_NAMED = 4  # islands of a group
LARGE_GROUP = 8  # a larger one is no harder to see


@dataclass(slots=True, eq=False)
class OneNetwork(Condition):
    """There is a bridge, and the bridges join all the islands."""

    spots: Sequence[Edge]
    islands: Cells

    def groups(self, joined: Iterable[int]) -> list[list[Cell]]:
        """The islands that hang together by those pairs whose flag is set."""
        links: dict[Cell, list[Cell]] = {island: [] for island in self.islands}
        links |= links_of(compress(self.spots, joined))
        return list(areas(links, links.__getitem__))

    def holds(self, values: Sequence[int]) -> bool:
        return any(values) and len(self.groups(values)) == 1

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        largest = set(max(self.groups(values), key=len, default=()))
        return [pair for pair in self.spots if not largest.issuperset(pair)]

    def encode(self, encoder: Encoder) -> None:
        index = {island: number for number, island in enumerate(self.islands)}
        links = [(index[a], index[b], bridged(encoder, (a, b))) for a, b in self.spots]
        encoder.clause([lit for _, _, lit in links] or [FALSE])
        encoder.joined(len(index), links)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Isolation(premise, self, notebook)
        yield OnlyWay(premise, self)


class AboutGroups(Reasoner, ABC):
    """Each strike concerns one group of islands. The smaller it is, the sooner it is seen."""

    wide = True

    def __init__(self, premises: Sequence[Premise], network: OneNetwork) -> None:
        super().__init__(premises)
        self.network = network

    @abstractmethod
    def group(self, masks: Masks, spot: int) -> list[Cell]: ...

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        sizes = {strike: len(self.group(masks, strike[0])) for strike in strikes}
        first = min(sizes, key=sizes.__getitem__)
        weight = self.weight + 0.4 * log2(min(max(sizes[first], 2), LARGE_GROUP) / 2)
        # Solvers deal with every pair of 1s, or of 2s, at once.
        alike = (each for each in strikes if sizes[each] == 2 and each[1] == first[1] != NONE)
        return round(weight, 2), tuple(alike) or (first,)


class Isolation(AboutGroups):
    """No bridge may complete a group of islands while others are left out."""

    technique = idea(
        "isolation", "No bridge may complete a group of islands while others are still left out."
    )
    weight = 1.7

    def __init__(self, premise: Premise, network: OneNetwork, notebook: Notebook) -> None:
        limits = [each for each in notebook.premises if isinstance(each.condition, NotTooMany)]
        super().__init__([premise, *limits], network)
        clues = (clue for each in limits for clue in each.condition.cited())
        self.clues = {clue.cells[0]: clue for clue in clues}
        self.numbers = dict.fromkeys(network.islands, inf)
        self.numbers |= {cell: clue.number or 0 for cell, clue in self.clues.items()}

    def narrowed(self, known: Known) -> Sequence[int] | None:
        built, lacking = [values_in(mask)[0] for mask in known], self.numbers.copy()
        for (a, b), count in zip(self.network.spots, built, strict=True):
            lacking[a] -= count
            lacking[b] -= count
        groups = self.network.groups(built)
        owner = {island: index for index, group in enumerate(groups) for island in group}
        unfinished = [sum(lacking[island] != 0 for island in group) for group in groups]
        kept = list(known)
        for place, (a, b) in enumerate(self.network.spots):
            both = {owner[a], owner[b]}
            last_two = len(both) < len(groups) and sum(unfinished[each] for each in both) == 2
            if last_two and 0 < lacking[a] == lacking[b] <= 2:
                kept[place] &= ~(1 << built[place] + int(lacking[a]))
        return kept

    def group(self, masks: Masks, spot: int) -> list[Cell]:
        groups = self.network.groups(s == spot or not masks[s] & NONE for s in self.spots)
        island, _ = self.network.spots[self.spots.index(spot)]
        return next(group for group in groups if island in group)

    def reasons(self, scene: Scene) -> list[Message]:
        groups = [self.group(scene.masks, spot) for spot, _ in scene.strikes]
        scene.cited += [self.clues[island] for group in groups for island in group]
        numbers = {struck for _, struck in scene.strikes}
        if groups[1:] and len(numbers) == 1 and not any(group[2:] for group in groups):
            twins = say(
                "network.twins", "a {n|single|double} bridge between two {n}s would cut them off"
            )
            return scene.so(twins(n=values_in(*numbers)[0]))
        said = []
        for (spot, struck), group in zip(scene.strikes, groups, strict=True):
            ends = scene.edge(spot)
            reason = say(
                "network.isolates",
                "a {n|single|double} bridge between {ends} would complete both",
                n=values_in(struck)[0],
                ends=tuple(scene.clue(self.clues[island]) for island in ends),
            )
            if group[2:]:
                tail = say("network.group", "{reason} and cut off their group of {n:word} islands")
            else:
                tail = say("network.pair", "{reason} and cut them off from the rest")
            said += scene.only([spot]).so(tail(reason=reason, n=len(group)))
        if not said:  # the one value left to a pair would do it
            said = [
                say("network.closed", "a group of islands is complete and cut off from the rest")
            ]
        return said


class OnlyWay(AboutGroups):
    """A pair needs a bridge if nothing else could join the islands on its two sides."""

    technique = CONNECTIVITY
    weight = 2.3

    def __init__(self, premise: Premise, network: OneNetwork) -> None:
        super().__init__([premise], network)
        self.links = Links(network.spots)
        self.each = dict.fromkeys(network.islands, 1)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = list(known)
        for place, islands in self.links.lone([mask != NONE for mask in known], self.each):
            if place is not None:
                kept[place] &= SOME
            elif islands < len(self.each):
                return None
        return kept

    def group(self, masks: Masks, spot: int) -> list[Cell]:
        return min(self.network.groups(s != spot and masks[s] != NONE for s in self.spots), key=len)

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            cut = say("network.cut", "{who} {who|is|are} cut off from the rest")
            return [cut(who=_named(self.group(scene.masks, -1)))]
        way = say("network.way", "{who} {who|has|have} only one way to reach the rest")
        return [
            sentence
            for spot, _ in scene.strikes
            for sentence in scene.only([spot]).so(way(who=_named(self.group(scene.masks, spot))))
        ]


def _named(group: Sequence[Cell]) -> Message:
    cells = tuple(map(cell_name, sorted(group)))
    if cells[MOST_NAMED:]:
        many = say("network.many", "the {count:word} islands that include {cell}")
        return many(count=len(cells), cell=cells[0])
    return say(
        "network.few", "the {count|island|islands} at {cells}", cells=cells, count=len(cells)
    )


@dataclass(eq=False)
class IslandsJoined(Rule):
    bridges: Bridges

    name = "islands-joined"
    sentence = "The bridges join all the islands into one network."
    looks_at = ("number",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield OneNetwork(self.bridges.spots(puzzle), self.bridges.islands(puzzle))
