"""What solvers know of a loop that visits every unshaded cell, where no shaded cells touch."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import cast

from gridpress.model.grid import Cell, Edge, areas, cell_name
from gridpress.model.message import Message, say
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Masks,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
    mask_of,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.connection.links import Links
from gridpress.rules.counting.counts import Count, needs

MOST_CORNERS = 4  # told in one step

Exits = dict[int, dict[int, int]]
"""By the numbers of the spots: for each cell, its neighbours, and the step to each."""


class Corners(Reasoner):
    """A cell with two ways out is shaded or passed through. Either way, both lead to the loop."""

    technique = idea(
        "two ways out",
        "A cell with only two ways out is shaded or passed through, so both of those neighbours "
        "are unshaded.",
    )
    weight = 1.4
    wide = True

    def __init__(self, premises: Sequence[Premise], exits: Exits) -> None:
        super().__init__(premises)
        self.exits = exits

    def _corners(self, masks: Mapping[int, int] | Masks) -> Iterator[tuple[int, list[int]]]:
        """Each such cell, with those of its two neighbours that are not yet known."""
        for cell, exits in self.exits.items():
            if masks[cell] == EITHER:
                ways = [other for other, step in exits.items() if masks[step] != OFF]
                if len(ways) == 2 and (news := [way for way in ways if masks[way] == EITHER]):
                    yield cell, news

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.spots, known, strict=True))
        return [*(masks | {way: OFF for _, news in self._corners(masks) for way in news}).values()]

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        ways = {way for _, news in islice(self._corners(masks), MOST_CORNERS) for way in news}
        return self.weight, tuple(strike for strike in strikes if strike[0] in ways)

    def reasons(self, scene: Scene) -> list[Message]:
        untold, cells = set(scene.becoming(OFF)), []
        for cell, news in self._corners(scene.masks):
            if untold.intersection(news):
                untold.difference_update(news)
                cells.append(cell)
        corner = say("visits.corner", "{cells} {cells|has|each have} only two ways out")
        either = say(
            "visits.either",
            "whether {cells|it|such a cell} is shaded or on the loop, "
            "both must lead to unshaded cells",
        )
        names = scene.names(cells)
        return [corner(cells=names), *scene.so(either(cells=names))]


class LooseEnds(Reasoner):
    """The loop leaves an area as often as it enters, so loose ends in one come in pairs."""

    technique = idea(
        "parity",
        "The loop leaves an area as often as it enters, so the loose ends in an area come in "
        "pairs.",
    )
    weight = 2.6
    in_chains = False

    def __init__(self, premises: Sequence[Premise], notebook: Notebook) -> None:
        super().__init__(premises)
        self.steps = [cast(Edge, notebook.spots[spot]) for spot in self.spots]
        self.links = Links(self.steps)

    def _ends(self, known: Known) -> dict[Cell, int]:
        return {c: sum(known[s] == ON for s, _ in at) % 2 for c, at in self.links.at.items()}

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = list(known)
        for place, ends in self.links.lone([mask == EITHER for mask in known], self._ends(known)):
            if place is not None:
                kept[place] = ON if ends % 2 else OFF
            elif ends % 2:
                return None
        return kept

    def _side(self, masks: Masks, way: int) -> list[Cell]:
        """The smaller of the two areas that this step alone joins."""
        usable = [masks[spot] == EITHER and spot != way for spot in self.spots]
        every = areas(self.links.at, lambda at: (to for s, to in self.links.at[at] if usable[s]))
        ends = set(self.steps[self.spots.index(way)])
        return min((area for area in every if not ends.isdisjoint(area)), key=len)

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        return self.weight, (min(strikes, key=lambda each: len(self._side(masks, each[0]))),)

    def reasons(self, scene: Scene) -> list[Message]:
        ends, said = self._ends(self.known(scene.masks)), []
        for spot, _ in scene.strikes:
            area = self._side(scene.masks, spot)
            holds = say(
                "parity.area",
                "the unfinished area of {size:word} {size|cell|cells} at {cell} holds {n:word} "
                "loose {n|end|ends}, and its only way out is {step}",
                size=len(area),
                cell=cell_name(min(area)),
                n=sum(map(ends.__getitem__, area)),
                step=scene.name(spot),
            )
            said += [holds, *scene.only([spot]).so(say("parity.pairs", "ends must pair up"))]
        return said


@lru_cache(maxsize=4096)
def _packings(
    touching: tuple[bool, ...], number: int, cells: Known, narrow: tuple[int, ...]
) -> list[int]:
    """What each cell is in some packing, found by a pass along the line and a pass back."""
    states: list[set[tuple[int, int, int]]] = [{(0, 0, 0)}]  # the count, and the last two cells

    def moves(place: int) -> Iterator[tuple[tuple[int, int, int], tuple[int, int, int]]]:
        for total, before, last in states[place]:
            barred = (last and touching[place - 1]) or (before and place - 1 in narrow)
            for value in values_in(cells[place] & (OFF if barred else EITHER)):
                if total + value <= number:
                    yield (total, before, last), (total + value, last, value)

    for place in range(len(cells)):
        states.append({to for _, to in moves(place)})
    kept, live = [], {state for state in states[-1] if state[0] == number}
    for place in reversed(range(len(cells))):
        good = [(start, to) for start, to in moves(place) if to in live]
        kept.append(mask_of(to[2] for _, to in good))
        live = {start for start, _ in good}
    return kept[::-1]


class Pinch(Reasoner):
    """A count along a line, whose shaded cells must leave a way through any cell between two."""

    technique = "packing"
    weight = 2.2

    def __init__(self, count: Premise, others: Iterable[Premise], exits: Exits) -> None:
        super().__init__([count, *others])
        self.line, self.number = count.spots, cast(Count, count.condition).number
        self.touching = tuple(after in exits[cell] for cell, after in pairwise(self.line))
        self.sideways = {  # for each cell with a neighbour before and after it, its other steps
            place: [
                step
                for other, step in exits[cell].items()
                if other not in self.line[place - 1 : place + 2]
            ]
            for place, cell in enumerate(self.line[1:-1], 1)
            if self.touching[place - 1] and self.touching[place]
        }

    def _narrow(self, masks: Mapping[int, int] | Masks) -> list[int]:
        """The places of the cells that have no two such steps left."""
        each = self.sideways.items()
        return [place for place, steps in each if sum(masks[s] != OFF for s in steps) < 2]

    def _packings(self, cells: Sequence[int], narrow: Sequence[int]) -> list[int]:
        return _packings(self.touching, self.number, tuple(cells), tuple(narrow))

    def narrowed(self, known: Known) -> Sequence[int] | None:
        cells, rest = known[: len(self.line)], known[len(self.line) :]
        if EITHER in cells and (narrow := self._narrow(dict(zip(self.spots, known, strict=True)))):
            kept = self._packings(cells, narrow)
            if kept != self._packings(cells, ()):  # or plain packing has said it
                return *kept, *rest
        return known

    def reasons(self, scene: Scene) -> list[Message]:
        cells = [scene.masks[cell] for cell in self.line]
        narrow = self._narrow(scene.masks)
        kept = self._packings(cells, narrow)
        for place in narrow.copy():
            if self._packings(cells, fewer := [each for each in narrow if each != place]) == kept:
                narrow = fewer
        need = say(
            "visits.pinch",
            "{who} needs {things}, but no two may touch, or lie on both sides of {cells:or}, "
            "which would leave the loop no way through",
            who=scene.subject,
            things=scene.things(self.number),
            cells=tuple(scene.name(self.line[place]) for place in narrow),
        )
        return [
            need,
            scene.conclusion if scene.strikes else say("visits.no-fit", "they do not fit"),
        ]


class OneOfTwo(Reasoner):
    """A count along a line, which cannot do without both of two neighbouring cells."""

    technique = idea(
        "one of two is shaded",
        "If a number needs one of two neighbouring cells shaded, the loop cannot join those two.",
    )
    weight = 1.8
    in_chains = False

    def __init__(self, count: Premise, others: Iterable[Premise], exits: Exits) -> None:
        super().__init__([count, *others])
        self.line, self.number = count.spots, cast(Count, count.condition).number
        self.steps = [exits[cell].get(after) for cell, after in pairwise(self.line)]

    def _room(self, cells: Sequence[int]) -> int:
        """The most that can be shaded. The neighbours of shaded cells are already unshaded."""
        room, last = 0, False
        for mask, step in zip(cells, [None, *self.steps], strict=True):
            last = mask == ON or (mask == EITHER and not (last and step is not None))
            room += last
        return room

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks, cells = dict(zip(self.spots, known, strict=True)), known[: len(self.line)]
        for at, step in enumerate(self.steps):
            if step is not None and masks[step] == cells[at] == cells[at + 1] == EITHER:
                without = [*cells[:at], OFF, OFF, *cells[at + 2 :]]
                masks[step] = OFF if self._room(without) < self.number else EITHER
        return [*masks.values()]

    def reasons(self, scene: Scene) -> list[Message]:
        said = say(
            "visits.one-of-two",
            "{needs}, and a line along {steps} would leave too little room, so the loop avoids "
            "{steps|it|them}",
        )
        need = needs(scene, scene.subject, self.number, self.line)
        steps = scene.listed(scene.becoming(OFF), "or")
        return [said(needs=need, steps=steps)]
