"""Chaos construction: the solver finds a sudoku's regions. The answer holds only their borders."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from typing import NamedTuple

from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.clues.rooms import BORDERS
from gridpress.kinds.layers.division import Division
from gridpress.model.encoder import FALSE, TRUE, Encoder
from gridpress.model.grid import Cell, Grid, areas, borders, cell_name, edge, enclosed
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import (
    OFF,
    ON,
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
    is_open,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.hybrids.base import check_alone
from gridpress.rules.hybrids.region_clues import ChaosRegionSum, spread, together
from gridpress.rules.hybrids.ties import DrawnLoop
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.rules.latin.units import DistinctInRegions
from gridpress.rules.regions.sizes import Parted

FOUND_REGIONS = Division(shades_finished=False)


@dataclass(slots=True, eq=False)
class DigitsInRegions(Condition):
    """The spots are the cells, then the sides. The borders enclose regions of every digit once."""

    grid: Grid

    def holds(self, values: Sequence[int]) -> bool:
        grid, value = self.grid, dict(zip(self.spots, values, strict=True))
        walls = [side for side in grid.edges if value[side]]
        regions, digits = enclosed(grid, walls), [*range(1, grid.rows + 1)]
        return borders(grid, regions) == walls and all(
            sorted(value[cell] for cell in region) == digits for region in regions
        )

    def could_hold(self, values: Sequence[int | None]) -> bool:
        grid, value = self.grid, dict(zip(self.spots, values, strict=True))
        joined = enclosed(grid, (side for side in grid.edges if value[side] != 0))
        owner = {cell: area for area in joined for cell in area}
        known = ([value[cell] for cell in area if value[cell]] for area in joined)
        return (
            all(len(set(digits)) == len(digits) for digits in known)
            and not any(value[a, b] and owner[a] is owner[b] for a, b in grid.edges)
            and max(map(len, joined)) <= grid.rows
            and min(map(len, enclosed(grid, filter(value.get, grid.edges)))) >= grid.rows
        )

    def encode(self, encoder: Encoder) -> None:
        """Regions have no labels, which a search would try in every order."""
        self._none_twice(encoder)
        for digit in range(1, self.grid.rows + 1):
            self._within_reach(encoder, digit)

    def _none_twice(self, encoder: Encoder) -> None:
        """Cells that open sides join are together, and then hold different digits."""
        grid, digit = self.grid, encoder.digit
        joined = {(cell, cell): TRUE for cell in grid.cells}
        for a, b in combinations(grid.cells, 2):
            encoder.check()
            joined[a, b] = joined[b, a] = together(encoder, a, b, grid)
            for d in digit[a].keys() & digit[b].keys() if joined[a, b] != FALSE else ():
                encoder.clause([-joined[a, b], -digit[a][d], -digit[b][d]])
        for (a, b), lit in joined.items():
            for c in grid.neighbours[b] if lit != FALSE and a != b else ():
                encoder.clause([-lit, -joined[b, c], joined[a, c]])
                encoder.clause([-lit, joined[b, c], -joined[a, c]])  # not needed, but quicker
            if lit != FALSE and a != b and b not in grid.neighbours[a]:  # likewise
                encoder.clause([-lit, *(joined[a, c] for c in grid.neighbours[b])])

    def _within_reach(self, encoder: Encoder, digit: int) -> None:
        here = {cell: encoder.digit[cell].get(digit, FALSE) for cell in self.grid.cells}
        for lit in spread(encoder, here, self.grid).values():
            encoder.clause([lit])

    def subject(self, scene: Scene) -> Message:
        return say("chaos.subject", "the regions")

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield JoinedCells(premise, self.grid)


class Consequence(NamedTuple):
    """Places among the condition's spots, each with the mask that it loses. None if it breaks."""

    why: Message
    strikes: Strikes | None


class JoinedGroup(NamedTuple):
    cells: list[Cell]  # known to lie in one region
    digits: list[int]  # the masks of those that are placed


class JoinedCells(Reasoner):
    """What the cells joined so far mean for their digits, and for the sides around them."""

    technique = idea(
        "growing a region",
        "Cells that are known to share a region cannot repeat a digit, and the region must go on "
        "growing until it has its full size.",
    )
    weight = 1.8
    wide = True

    def __init__(self, premise: Premise, grid: Grid) -> None:
        super().__init__([premise])
        self.grid = grid
        self.place = {spot: place for place, spot in enumerate(premise.condition.spots)}

    def _findings(self, known: Known) -> Iterator[Consequence]:
        grid, place = self.grid, self.place

        def joined(cell: Cell) -> Iterator[Cell]:
            return (to for to in grid.neighbours[cell] if known[place[edge(cell, to)]] == OFF)

        groups = [
            JoinedGroup(cells, [mask for cell in cells if not is_open(mask := known[place[cell]])])
            for cells in areas(grid.cells, joined)
        ]
        owner = {cell: group for group in groups for cell in group.cells}
        for group in groups:
            near = ((a, b) for a in group.cells for b in grid.neighbours[a])
            sides = [(place[edge(a, b)], b, owner[b]) for a, b in near]
            inner = sorted({side for side, _, other in sides if other is group})
            outer = [each for each in sides if each[2] is not group]
            blanks = {"cell": cell_name(group.cells[0]), "n": grid.rows}
            found = chain(self._within(group, inner, known), self._around(group, outer, known))
            yield from (Consequence(why(**blanks), strikes) for why, strikes in found)

    def _within(
        self, group: JoinedGroup, sides: Sequence[int], known: Known
    ) -> Iterator[Consequence]:
        places, size = [self.place[cell] for cell in group.cells], self.grid.rows
        if len(places) > size or len(set(group.digits)) < len(group.digits):
            yield Consequence(_SPOILT, None)
        if ON in (known[side] for side in sides):
            yield Consequence(_SPLIT, None)
        if sides:
            yield Consequence(_WITHIN, tuple((side, ON) for side in sides))
        for digit in group.digits:
            if others := [p for p in places if known[p] & digit and is_open(known[p])]:
                yield Consequence(_HAS(digit=values_in(digit)), tuple((p, digit) for p in others))
        for digit in range(1, size + 1) if len(places) == size else ():
            if len(homes := [place for place in places if known[place] >> digit & 1]) == 1:
                yield Consequence(_ONE_HOME(digit=digit), ((homes[0], ~(1 << digit)),))

    def _around(
        self, group: JoinedGroup, sides: Sequence[tuple[int, Cell, JoinedGroup]], known: Known
    ) -> Iterator[Consequence]:
        parted = [other for side, _, other in sides if known[side] == ON]
        exits = [each for each in sides if known[each[0]] != ON]
        for side, to, other in exits:
            if other in parted:
                yield Consequence(_PARTED(other=cell_name(to)), ((side, OFF),))
            elif len(group.cells) + len(other.cells) > self.grid.rows:
                yield Consequence(_TOO_LARGE(other=cell_name(to)), ((side, OFF),))
            elif both := sorted({*group.digits} & {*other.digits}):
                why = _TWICE(other=cell_name(to), digit=values_in(both[0]))
                yield Consequence(why, ((side, OFF),))
            elif not known[self.place[to]] & ~sum(set(group.digits)):
                yield Consequence(_NO_DIGIT(other=cell_name(to)), ((side, OFF),))
        if len(group.cells) < self.grid.rows and all(each[2] is exits[0][2] for each in exits):
            way = tuple((side, ON) for side, _, _ in exits)
            yield Consequence(_ONE_WAY, way) if way else Consequence(_SHUT, None)

    def _first(self, known: Known) -> Consequence | None:
        """One finding at a time, so that each step has one reason."""
        live = None
        for why, strikes in self._findings(known):
            if strikes is None:
                return Consequence(why, None)
            if strikes := tuple((p, mask & known[p]) for p, mask in strikes if mask & known[p]):
                if any(mask == known[p] for p, mask in strikes):
                    return Consequence(_CANNOT(why=why), None)
                live = live or Consequence(why, strikes)
        return live

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (found := self._first(known)):
            return known
        if found.strikes is None:
            return None
        struck = dict(found.strikes)
        return [mask & ~struck.get(place, 0) for place, mask in enumerate(known)]

    def reasons(self, scene: Scene) -> list[Message]:
        known = self.known(scene.masks)
        wanted = {(self.spots.index(spot), mask) for spot, mask in scene.strikes}
        if not wanted:
            found = self._first(known)
            return [found.why] if found and found.strikes is None else []
        for why, strikes in self._findings(known):
            struck = dict(strikes or ())
            if all(not mask & known[p] & ~struck.get(p, 0) for p, mask in wanted):
                return scene.so(why)
        return []


_SPOILT = say("chaos.spoilt", "the region of {cell} has over {n:word} cells, or a digit twice")
_WITHIN = say("chaos.within", "no border runs between two cells of the region of {cell}")
_SPLIT = say("chaos.split", "a border runs between two cells of the region of {cell}")
_PARTED = say(
    "chaos.parted", "the regions of {cell} and {other} have a border between them already"
)
_HAS = say("chaos.has", "the region of {cell} has its {digit} already")
_TOO_LARGE = say("chaos.large", "joined to {other}, the region of {cell} would pass {n:word} cells")
_TWICE = say("chaos.twice", "joined to {other}, the region of {cell} would hold {digit} twice")
_NO_DIGIT = say("chaos.no-digit", "the region of {cell} has every digit that {other} could be")
_SHUT = say("chaos.shut", "the region of {cell} is shut in with fewer than {n:word} cells")
_ONE_WAY = say(
    "chaos.one-way", "the region of {cell} needs more cells, and has one place to grow into"
)
_ONE_HOME = say("chaos.home", "the finished region of {cell} has one place for {digit:a}")
_CANNOT = say("chaos.cannot", "{why}, which contradicts what is known")


class GivenBorder(Parted):
    def opening(self, scene: Scene) -> list[Message]:
        return [say("chaos.given", "copy {n}", n=counted(len(scene.strikes), "given border"))]


class ChaosConstruction(Rule):
    name = "chaos-construction"
    aliases = ("chaos",)
    heading = "Chaos construction"
    sentence = (
        "Divide the grid into regions of {n} cells, joined side to side. No digit repeats in a "
        "region."
    )
    more = "Some of the borders are given."
    arithmetic = False
    needs = (DistinctInRegions,)
    adds = (FOUND_REGIONS, BORDERS)
    replaces = (REGIONS, DistinctInRegions)

    def changed(self, other: Rule) -> Rule:
        return ChaosRegionSum() if other.name == ChaosRegionSum.name else other

    def check(self, puzzle: Puzzle) -> None:
        check_alone(self, (Doppelganger(), DrawnLoop()), puzzle)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(puzzle.of_kind(BORDERS.name))]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(BORDERS.name):
            yield GivenBorder([edge(*clue.cells)], clue=clue)
        yield DigitsInRegions([*puzzle.grid.cells, *puzzle.grid.edges], puzzle.grid)
