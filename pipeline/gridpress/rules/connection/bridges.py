"""Bridges between islands: how many end at each, and that none cross."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import cast

from gridpress.kinds.layers.bridges import Bridges
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Cell, Edge, cell_name
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    Known,
    Note,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    is_open,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Options, Rule


def bridged(encoder: Encoder, pair: Spot) -> Lit:
    return -encoder.digit[pair].get(0, FALSE)


def _first_and_second(encoder: Encoder, pairs: Iterable[Spot]) -> list[tuple[Lit, Lit]]:
    return [(bridged(encoder, pair), encoder.digit[pair].get(2, FALSE)) for pair in pairs]


@dataclass(slots=True, eq=False)
class BridgeCount(Condition):
    """The spots are the pairs that one island belongs to. They have so many bridges in all."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) == self.number

    def encode(self, encoder: Encoder) -> None:
        encoder.lengths(_first_and_second(encoder, self.spots), self.number)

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
class NotTooMany(Condition):
    """The half of a count that solvers apply without thinking: a full island takes no more."""

    number: int

    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) <= self.number

    def encode(self, encoder: Encoder) -> None:
        encoder.count([*chain(*_first_and_second(encoder, self.spots))], 0, self.number)

    def likeness(self) -> Hashable:
        return type(self), self.number

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return self.follows(scene)
        return [
            say("bridges.over", "{who} has {n:word} {n|bridge|bridges}")(
                who=scene.subject, n=_built(scene)
            )
        ]

    def opening(self, scene: Scene) -> list[Message]:
        if any(clue.number != 1 for each in scene.premises for clue in each.condition.cited()):
            return []
        return [say("bridges.ones", "no double bridge can end at a 1")]

    def follows(self, scene: Scene) -> list[Message]:
        full, nearly = list[Message](), list[Message]()
        for each in map(scene.about, dict.fromkeys(scene.premises)):
            lacking = cast(NotTooMany, each.premise.condition).number - _built(each)
            (nearly if lacking else full).append(each.subject)
        said = [say("bridges.full", "{who} {who|is|are} complete", who=tuple(full))] * bool(full)
        if nearly:
            said.append(
                say(
                    "bridges.nearly",
                    "{who} {who|lacks|each lack} only one more bridge",
                    who=tuple(nearly),
                )
            )
        return [say("bridges.both", "{said:, and }", said=tuple(said))]


@dataclass(slots=True, eq=False)
class EnoughBridges(Condition):
    """The other half: an island's neighbours must supply its number."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) >= self.number

    def encode(self, encoder: Encoder) -> None:
        bridges = [*chain(*_first_and_second(encoder, self.spots))]
        encoder.count(bridges, self.number, len(bridges))

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        limits = (p for spot in premise.spots for p in notebook.plain_at[spot])
        ones = {
            spot
            for each in limits
            if isinstance(each.condition, NotTooMany) and each.condition.number == 1
            for spot in each.spots
        }
        most = [1 if spot in ones else 2 for spot in premise.spots]
        yield JustEnough(premise, self.number, most)
        yield OneToSpare(premise, self.number, most)
        yield RoomForBridges(premise, self.number)

    def reasons(self, scene: Scene) -> list[Message]:
        (island,) = self.cited()[0].cells
        most = {spot: values_in(scene.masks[spot])[-1] for spot in scene.spots}
        sources = tuple(
            say("bridges.to", "{n:word} to {cell}", n=n, cell=cell_name(cell))
            for spot, n in most.items()
            for cell in scene.edge(spot)
            if n and cell != island
        )
        room = sum(most.values())
        blanks = {"who": scene.subject, "n": room, "sources": sources}
        if room < self.number:
            short = say(
                "bridges.short", "{who} has room for {n||only |only }{n:word} {n|bridge|bridges}"
            )
            return [short(**blanks)]
        if room > self.number:
            spare = say(
                "bridges.spare",
                "{who} has room for {n:word} bridges ({sources}) and can spare only one",
            )
            return scene.so(spare(**blanks))
        if not sources[1:]:
            return scene.so(say("bridges.one-way", "{who} has only one way to go", **blanks))
        return scene.so(
            say("bridges.all", "{who} needs every bridge that it has room for", **blanks)
        )


class RoomForBridges(Reasoner):
    technique = idea(
        "less room",
        "Where only one bridge can go, as to an island that lacks just one, there is less room "
        "than the numbers suggest. Count again what an island’s neighbours can take.",
    )
    weight = 1.6

    def __init__(self, premise: Premise, number: int) -> None:
        super().__init__([premise])
        self.number = number

    def narrowed(self, known: Known) -> Sequence[int] | None:
        most = [mask.bit_length() - 1 for mask in known]
        spare = sum(most) - self.number
        return [mask & -1 << max(n - spare, 0) for mask, n in zip(known, most, strict=True)]


class JustEnough(RoomForBridges):
    """It speaks only where nobody need count what the neighbours still lack."""

    technique = idea(
        "just enough room",
        "If an island’s number is all that its neighbours can take, draw every one of those "
        "bridges.",
    )
    weight = 1.0
    spare = 0

    def __init__(self, premise: Premise, number: int, most: Sequence[int]) -> None:
        super().__init__(premise, number)
        self.most = most  # for each pair, by the islands' numbers alone

    def narrowed(self, known: Known) -> Sequence[int] | None:
        built = [values_in(mask)[0] for mask in known]
        lacking = self.number - sum(built)
        each = zip(known, self.most, built, strict=True)
        room = [min(most - n, lacking) for mask, most, n in each if is_open(mask)]
        spare = sum(room) - lacking
        plain = spare <= self.spare and spare < max(room, default=1)
        return super().narrowed(known) if plain else known


class OneToSpare(JustEnough):
    technique = idea(
        "one to spare",
        "If an island has room for just one bridge more than its number, it has at least one "
        "wherever it has room for two.",
    )
    weight = 1.3
    spare = 1


def _built(scene: Scene) -> int:
    return sum(values_in(scene.masks[spot])[0] for spot in scene.spots)


@dataclass(slots=True, eq=False)
class NoCrossing(Condition):
    """The spots are two pairs whose bridges would cross."""

    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return not all(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([-bridged(encoder, pair) for pair in self.spots])

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return self.follows(scene)
        return [say("bridges.cross", "the bridges {pairs} cross", pairs=scene.names(scene.spots))]

    def follows(self, scene: Scene) -> list[Message]:
        pairs = scene.names(spot for spot, _ in scene.strikes)
        return [
            say("bridges.blocked", "bridges cannot cross, which rules out {pairs}", pairs=pairs)
        ]


@dataclass(eq=False)
class CountsBridges(Rule):
    bridges: Bridges

    name = "counts-bridges"
    sentence = "A number counts the bridges that end at its island."
    more = "An island with a ? may have any number."
    looks_at = ("number",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        open_ones = any(clue.value is None for clue in puzzle.of_kind(self.bridges.kind.name))
        return [self.say(), *self.say_more(open_ones)]

    def conditions(self, puzzle: Puzzle) -> Iterable[BridgeCount]:
        ending: dict[Cell, list[Edge]] = {island: [] for island in self.bridges.islands(puzzle)}
        for pair in self.bridges.spots(puzzle):
            ending[pair[0]].append(pair)
            ending[pair[1]].append(pair)
        for clue in puzzle.of_kind(self.bridges.kind.name):
            if isinstance(clue.value, int):
                yield BridgeCount(ending[clue.cells[0]], clue.value, clue=clue)

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        for count in self.conditions(puzzle):
            yield NotTooMany(count.spots, count.number, clue=count.clue)
            yield EnoughBridges(count.spots, count.number, clue=count.clue)


@dataclass(eq=False)
class BridgesNeverCross(Rule):
    bridges: Bridges

    name = "bridges-never-cross"
    sentence = "A bridge never crosses another bridge, or passes over an island."
    looks_at = ("number",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        across: dict[Cell, Edge] = {}
        for pair in self.bridges.spots(puzzle):  # those along the rows come first
            (top, left), (bottom, right) = pair
            for col in range(left + 1, right):
                across[top, col] = pair
            for row in range(top + 1, bottom):
                if other := across.get((row, left)):
                    yield NoCrossing((other, pair))
