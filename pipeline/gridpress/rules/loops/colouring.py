"""Slitherlink: cells lie inside the loop or outside it, and each line parts the two."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, cast

from gridpress.kinds.layers.loops import ON_SIDES
from gridpress.model.grid import Cell, Edge, cell_name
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
)
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.loops.corners import Number

INSIDE_AND_OUTSIDE = idea(
    "inside and outside",
    "Crossing a line takes you from inside the loop to outside, or back. So a line lies between "
    "two neighbouring places just when they are on different sides.",
)
BEYOND = (-1, -1)  # all that lies outside the grid
WITH_NUMBER = 0.15  # added to the weight


class Find(NamedTuple):
    cells: tuple[Cell, Cell]
    differ: bool  # whether they lie on different sides of the loop
    masks: dict[int, int]  # what follows, by the places of the spots
    number: Number | None = None  # which lies next to both
    sides: Sequence[int] = ()  # its sides towards them


class SidesOfLoop(Reasoner):
    technique = INSIDE_AND_OUTSIDE
    weight = 2.6
    wide = True
    in_chains = False

    def __init__(self, dots: Sequence[Premise], numbers: Sequence[Number], book: Notebook) -> None:
        super().__init__([*dots, *(number.premise for number in numbers)])
        self.numbers, self.notebook = numbers, book

    @cached_property
    def place(self) -> dict[int, int]:
        return {spot: place for place, spot in enumerate(self.spots)}

    @cached_property
    def parted(self) -> list[tuple[Cell, Cell]]:
        """The two cells beside each edge."""
        grid, edges = self.notebook.puzzle.grid, cast(list[Edge], self.notebook.spots)
        pairs = (ON_SIDES.beside(edges[spot]) for spot in self.spots)
        return [(a if a in grid else BEYOND, b if b in grid else BEYOND) for a, b in pairs]

    def _colours(self, known: Known) -> dict[Cell, tuple[Cell, bool]]:
        """For each cell, the first that known edges lead to, and whether it is on another side."""
        links: dict[Cell, list[tuple[Cell, bool]]] = {c: [] for two in self.parted for c in two}
        for (a, b), mask in zip(self.parted, known, strict=True):
            if mask != EITHER:
                links[a].append((b, mask == ON))
                links[b].append((a, mask == ON))
        colours: dict[Cell, tuple[Cell, bool]] = {}
        for first in links:
            if first not in colours:
                colours[first], area = (first, False), [first]
                for cell in area:
                    for other, line in links[cell]:
                        if other not in colours:
                            colours[other] = first, colours[cell][1] != line
                            area.append(other)
        return colours

    def _finds(self, known: Known) -> Iterator[Find]:
        colours = self._colours(known)
        for place, (a, b) in enumerate(self.parted):
            if known[place] == EITHER and colours[a][0] == colours[b][0]:
                differ = colours[a] != colours[b]
                yield Find((a, b), differ, {place: ON if differ else OFF})
        for number in self.numbers:
            sides = [self.place[spot] for spot in number.premise.spots]
            blank = [side for side in sides if known[side] == EITHER]
            owed = number.value - sum(known[side] == ON for side in sides)
            (cell,) = number.premise.condition.cited()[0].cells
            for pair in combinations(blank, 2):
                a, b = (self.parted[side][self.parted[side][0] == cell] for side in pair)
                if colours[a][0] == colours[b][0] and a != b:
                    differ = colours[a] != colours[b]
                    if masks := _counted(pair, blank, owed, differ):
                        yield Find((a, b), differ, masks, number, pair)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        found = next(self._finds(known), None)
        return [found.masks.get(at, mask) for at, mask in enumerate(known)] if found else known

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        found = next(self._finds(self.known(masks)))
        return self.weight + WITH_NUMBER * bool(found.number), strikes

    def reasons(self, scene: Scene) -> list[Message]:
        found = next(self._finds(self.known(scene.masks)))
        beyond = say("colouring.beyond", "the outside of the grid")
        first, second = (beyond if c == BEYOND else cell_name(c) for c in found.cells)
        if found.differ:
            said = say(
                "colouring.differ",
                "a way over known sides from {first} to {second} crosses the loop an odd number "
                "of times, so just one of them is inside it",
            )
            pair = say("colouring.one", "{clue} therefore takes exactly one of {sides}")
        else:
            said = say(
                "colouring.same",
                "a way over known sides from {first} to {second} crosses the loop an even number "
                "of times, so they lie on the same side of it",
            )
            pair = say("colouring.both", "{clue} therefore takes both or neither of {sides}")
        told = [said(first=first, second=second)]
        if found.number:
            scene = scene.about(found.number.premise)
            sides = scene.names(self.spots[side] for side in found.sides)
            told.append(pair(clue=scene.clue(), sides=sides))
        return [*told, scene.but(premises=scene.premises[:1]).conclusion]


def _counted(pair: Sequence[int], blank: Sequence[int], owed: int, differ: bool) -> dict[int, int]:
    """What a number makes of its open sides, given that two of them differ, or are alike."""
    rest = [side for side in blank if side not in pair]
    if differ:
        return dict.fromkeys(rest, OFF if owed == 1 else ON) if owed in (1, len(rest) + 1) else {}
    return (
        dict.fromkeys(pair, OFF if owed == 1 else ON) if owed in (1, len(rest) + 1) and rest else {}
    )
