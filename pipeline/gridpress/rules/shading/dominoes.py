"""Shaded cells that form dominoes, and what that means for a room that needs so many of them."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from gridpress.kinds.layers.cells import Shading
from gridpress.model.bits import bit_grid
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Grid
from gridpress.model.message import Message, say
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
    once_only,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Tallying, needs
from gridpress.rules.counting.units import SoManyInEach, UnitCount
from gridpress.rules.shading.domino_steps import Elbow, NoFreePartner

MOST_OPEN = 3  # cells of a room whose every filling is spelled out

BySpot = Mapping[int, int] | Sequence[int]  # masks, by the numbers of their spots


@dataclass(slots=True, eq=False)
class AllPaired(Condition):
    """The spots are all the cells of the grid."""

    grid: Grid

    def holds(self, values: Sequence[int]) -> bool:
        board = bit_grid(self.grid)
        shaded, width = board.where(values, 1), board.width
        _, beside_one = once_only((shaded << 1, shaded >> 1, shaded << width, shaded >> width))
        return not shaded & ~beside_one

    def encode(self, encoder: Encoder) -> None:
        clause, on = encoder.clause, encoder.on
        for cell, beside in self.grid.neighbours.items():
            unshaded, others = -on[cell], [on[other] for other in beside]
            clause([unshaded, *others])
            for first, second in combinations(others, 2):
                clause((unshaded, -first, -second))

    def parts(self) -> Iterable[Condition]:
        for cell, beside in self.grid.neighbours.items():
            yield HasPartner((cell, *beside))
            yield NoThird((cell, *beside))


class HasPartner(Condition):
    """The spots are a cell, then its neighbours. If it is shaded, so is at least one of them."""

    def holds(self, values: Sequence[int]) -> bool:
        return not values[0] or any(values[1:])

    def encode(self, encoder: Encoder) -> None:
        cell, *beside = (encoder.on[spot] for spot in self.spots)
        encoder.clause([-cell, *beside])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Partnering([premise])

    def reasons(self, scene: Scene) -> list[Message]:
        cell = scene.name(scene.spots[0])
        if scene.becoming(ON):
            one = say("domino.one-way", "{cell} has only one way left to complete its domino")
            return scene.so(one(cell=cell))
        alone = say("domino.alone", "{cell} has no neighbour left to make a domino with")
        return scene.so_they(alone(cell=cell))


class Partnering(Reasoner):
    technique = idea(
        "domino",
        "A shaded cell with one possible partner left pairs with it, and a cell with none is "
        "unshaded.",
    )

    def narrowed(self, known: Known) -> Sequence[int] | None:
        cell, *beside = known
        free = len(beside) - beside.count(OFF)
        if not free:
            return [cell & OFF, *beside]
        if cell == ON and free == 1:
            return [cell, *(OFF if mask == OFF else ON for mask in beside)]
        return known


class NoThird(Condition):
    """The spots are a cell, then its neighbours. If it is shaded, at most one of them is."""

    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return not values[0] or sum(values[1:]) <= 1

    def encode(self, encoder: Encoder) -> None:
        cell, *beside = (encoder.on[spot] for spot in self.spots)
        encoder.count(beside, 0, 1, when=cell)

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return self.follows(scene)
        many = say("domino.too-big", "{cells} are shaded and joined, too many for a domino")
        return [many(cells=scene.names(scene.having(ON)))]

    def follows(self, scene: Scene) -> list[Message]:
        middles = [premise.spots for premise in scene.premises]
        pairs = {tuple(sorted(scene.having(ON, s))) for s in middles if scene.masks[s[0]] == ON}
        between = {spots[0] for spots in middles if scene.masks[spots[0]] != ON}
        said = []
        if pairs:
            made = say("domino.made", "the {pairs|domino|dominoes} {pairs} {pairs|is|are} complete")
            names = tuple(
                say("domino", "{first}–{second}", first=scene.name(a), second=scene.name(b))
                for a, b in sorted(pairs)
            )
            rest = (spot for spot, _ in scene.strikes if spot not in between)
            said += scene.only(rest).so(made(pairs=names))
        if between:
            joins = say("domino.between", "{cells} would {n||each }join two shaded cells")
            said += scene.only(between).so_they(joins(cells=scene.names(between), n=len(between)))
        return said


class Dominoes(Rule):
    name = "dominoes"
    sentence = (
        "Shaded cells form dominoes: each shares a side with exactly one other. "
        "A domino may cross a bold line, and dominoes may touch at a corner."
    )
    needs = (Shading,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield AllPaired(puzzle.grid.cells, puzzle.grid)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        return Elbow(premises), NoFreePartner(premises)


class InRoom(Reasoner):
    """A room's count, weighed with the dominoes. Each subclass finds cells to leave unshaded."""

    def __init__(self, room: Premise, number: int, around: Mapping[int, Premise]) -> None:
        super().__init__([room, *(around[spot] for spot in room.spots)])
        self.room, self.number = room.spots, number
        self.beside = {s: around[s].spots[1:] for s in self.spots}

    @abstractmethod
    def unshaded(self, masks: BySpot, blank: list[int], owed: int) -> Iterable[int]: ...

    def state(self, masks: BySpot) -> tuple[list[int], int]:
        """The room's open cells, and how many of them are to be shaded."""
        owed = self.number - sum(masks[spot] == ON for spot in self.room)
        return [spot for spot in self.room if masks[spot] == EITHER], owed

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.spots, known, strict=True))
        blank, owed = self.state(masks)
        struck = set(self.unshaded(masks, blank, owed)) if 0 < owed < len(blank) else ()
        return [OFF if spot in struck else mask for spot, mask in masks.items()]

    def partners(self, masks: BySpot, spot: int) -> list[int]:
        return [other for other in self.beside[spot] if masks[other] != OFF]

    def needs(self, scene: Scene) -> Message:
        return needs(scene, scene.subject, self.number, self.room)


class LastIsPartner(InRoom):
    """A shaded cell can only be paired within its room, which uses up the room's last."""

    technique = idea(
        "half domino",
        "If a shaded cell must find its partner in its own room, that partner uses up one of the "
        "room's shaded cells.",
    )
    weight = 1.4

    def _half(self, masks: BySpot, blank: list[int]) -> int | None:
        for spot in self.room:
            if masks[spot] == ON and {*blank}.issuperset(self.partners(masks, spot) or [spot]):
                return spot
        return None

    def unshaded(self, masks: BySpot, blank: list[int], owed: int) -> Iterable[int]:
        half = self._half(masks, blank) if owed == 1 else None
        return () if half is None else (spot for spot in blank if spot not in self.beside[half])

    def reasons(self, scene: Scene) -> list[Message]:
        half = self._half(scene.masks, self.state(scene.masks)[0])
        assert half is not None
        said = say("domino.last", "{needs}: {partners}, to complete the domino at {cell}")
        partners = scene.listed(sorted(self.partners(scene.masks, half)), "or")
        return scene.so(said(needs=self.needs(scene), partners=partners, cell=scene.name(half)))


class NoWholeDomino(InRoom):
    """A room that needs one more cannot take both halves of a new domino."""

    technique = idea(
        "no room for a domino",
        "A room that needs one more shaded cell cannot hold both halves of a new domino.",
    )
    weight = 1.6

    def unshaded(self, masks: BySpot, blank: list[int], owed: int) -> Iterable[int]:
        inside = set(blank) if owed == 1 else set()
        return (spot for spot in inside if inside.issuperset(self.partners(masks, spot)))

    def reasons(self, scene: Scene) -> list[Message]:
        said = say("domino.whole", "{needs}, but a domino on {cells} would add two")
        cells = scene.listed(sorted(scene.becoming(OFF)), "or")
        return scene.so_they(said(needs=self.needs(scene), cells=cells))


class ThreeEitherWay(InRoom):
    """However a small room is filled, a cell beside it would make a group of three."""

    technique = idea(
        "small room",
        "A cell is unshaded if it would make a group of three however the room beside it is "
        "filled.",
    )
    weight = 1.8

    def unshaded(self, masks: BySpot, blank: list[int], owed: int) -> Iterable[int]:
        if len(blank) > MOST_OPEN:
            return ()
        shaded = {spot for spot in self.spots if masks[spot] == ON}
        ways = [shaded.union(way) for way in combinations(blank, owed)]
        rim = (spot for spot in self.spots if masks[spot] == EITHER and spot not in blank)
        return (spot for spot in rim if all(self._third(spot, way) for way in ways))

    def _third(self, spot: int, shaded: set[int]) -> bool:
        met = shaded.intersection(self.beside[spot])
        return len(met) > 1 or any(not shaded.isdisjoint(self.beside[other]) for other in met)

    def reasons(self, scene: Scene) -> list[Message]:
        ways = tuple(map(scene.names, combinations(*self.state(scene.masks))))
        few = say("domino.ways", "{needs}: {ways:, or }", needs=self.needs(scene), ways=ways)
        third = say(
            "domino.third",
            "whichever it is, shading {cells} would make a group of three or more",
            cells=scene.listed(sorted(scene.becoming(OFF)), "or"),
            fronted=True,
        )
        return [few, *scene.so_they(third)]


class RoomOfDominoes(UnitCount):
    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield (counting := Tallying(premise, self.number))
        counting.counts = False  # the reasoners below weigh it with its neighbours, in better words
        around = {p.spots[0]: p for p in notebook.premises if isinstance(p.condition, HasPartner)}
        for make in (LastIsPartner, NoWholeDomino, ThreeEitherWay):
            yield make(premise, self.number, around)


class PairedInEach(SoManyInEach):
    """The same conditions, for a genre that has `Dominoes`: they are explained together."""

    needs = (Dominoes,)
    looks_at = ("room",)

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        for each in self.conditions(puzzle):
            if isinstance(each, UnitCount):
                yield RoomOfDominoes(each.spots, each.number, each.units, unit=each.unit)
