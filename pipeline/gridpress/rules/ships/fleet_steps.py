"""How a solver uses the fleet, and how each step is told.

A ship is found once it has water all round it. Sets of cells are bits, in reading order.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from gridpress.model.grid import Cells, Grid, cell_name
from gridpress.model.message import Message, listed, say
from gridpress.model.reasoning import (
    OFF,
    ON,
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    mask_of,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.counting.counts import Count
from gridpress.rules.ships.fleet import places_for
from gridpress.rules.ships.parts import NotCornerToCorner

MOST_PLACES = 5  # that are weighed together, and named
_NONE_FITS = say("fleet.none-fits", "none of the ships still to be found fits at {cells:or}")


class Berth(NamedTuple):
    """Where a ship could lie."""

    cells: Cells
    ship: int
    water: int

    @property
    def name(self) -> Message:
        first, last = cell_name(self.cells[0]), cell_name(self.cells[-1])
        return say("range", "{a} to {b}", a=first, b=last) if self.cells[1:] else listed([first])


class Sighting(NamedTuple):
    """Cells that must be ship and water, and why. With none of either, it is a dead end."""

    ship: int
    water: int
    reason: Message
    lines: Sequence[Premise] = ()  # the counts that it rests on


class Chart(NamedTuple):
    ship: int
    water: int
    wanted: Counter[int]  # how many of each length are still to be found
    free: list[Berth]  # where those could lie
    found: int


def _bits(cells: Iterable[tuple[int, int]], grid: Grid) -> int:
    return sum({1 << row * grid.cols + col for row, col in cells})


@lru_cache(maxsize=32)
def _berths(length: int, grid: Grid) -> list[Berth]:
    return [
        Berth(cells, ship, _bits((n for c in cells for n in grid.touching[c]), grid) & ~ship)
        for cells in places_for(length, grid)
        for ship in [_bits(cells, grid)]
    ]


@lru_cache(maxsize=8)
def _chart(known: Known, grid: Grid, lengths: Sequence[int]) -> Chart:
    ship, water = (sum([1 << at for at, m in enumerate(known) if m == s]) for s in (ON, OFF))
    every = (berth for length in dict.fromkeys(lengths) for berth in _berths(length, grid))
    fitting = [b for b in every if not (b.ship & water or b.water & ship)]
    whole = [b for b in fitting if not (b.ship & ~ship or b.water & ~water)]
    wanted, found = Counter(lengths), sum(berth.ship for berth in whole)
    wanted.subtract(len(berth.cells) for berth in whole)
    free = [b for b in fitting if wanted[len(b.cells)] > 0 and not b.ship & found]
    return Chart(ship, water, wanted, free, found)


class FleetReasoner(Reasoner):
    wide = True

    def __init__(self, premises: Sequence[Premise], grid: Grid, lengths: Sequence[int]) -> None:
        super().__init__(premises)
        self.grid, self.lengths = grid, lengths

    @abstractmethod
    def sightings(self, chart: Chart) -> Iterator[Sighting]: ...

    def _first(self, known: Known) -> Sighting | None:
        chart = _chart(known, self.grid, self.lengths)
        for each in self.sightings(chart):
            if each.ship & ~chart.ship or each.water & ~chart.water or not each.ship | each.water:
                return each
        return None

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (first := self._first(known)):
            return known
        masks = list(known)
        for cells, mask in (first.ship, ON), (first.water, OFF):
            for at in values_in(cells):
                masks[at] = mask
        return masks if first.ship | first.water else None

    def reasons(self, scene: Scene) -> list[Message]:
        """A chain may tell only some of the strikes, so its reason is sought by them."""
        ship, water = (mask_of(scene.becoming(mask)) for mask in (ON, OFF))
        for each in self.sightings(_chart(self.known(scene.masks), self.grid, self.lengths)):
            shows = not (ship & ~each.ship or water & ~each.water)
            if shows and bool(each.ship | each.water) == bool(scene.strikes):
                scene.cite(self.premises[0], *each.lines)
                if not each.lines:
                    return scene.so(each.reason)
                english = "given the {lines|number|numbers} for {lines}, {reason}"
                lines = tuple(line.condition.unit for line in self.premises if line in each.lines)
                said = say("fleet.heeding", english, lines=lines, reason=each.reason)
                return scene.so(said(fronted=True))
        return []


class FinishingShip(FleetReasoner):
    technique = idea(
        "finishing a ship",
        "See which of the missing ships can cover a ship cell. Mark what all of them agree on.",
    )
    weight = 1.6

    def sightings(self, chart: Chart) -> Iterator[Sighting]:
        for length in (length for length, count in chart.wanted.items() if count < 0):
            english = "the grid has more ships of length {length} than the fleet"
            yield Sighting(0, 0, say("fleet.too-many", english, length=length))
        for at in values_in(chart.ship & ~chart.found):
            cell, own = cell_name(self.grid.cells[at]), [b for b in chart.free if b.ship >> at & 1]
            if not own:
                yield Sighting(0, 0, _NONE_FITS(cells=(cell,)))
                continue
            english = (
                "of those still to be found, only a ship of length {lengths:or} fits at {cell}"
            )
            lengths = tuple(sorted({len(berth.cells) for berth in own}))
            ship = reduce(and_, (berth.ship for berth in own))
            water = reduce(and_, (berth.water for berth in own))
            yield Sighting(ship, water, say("fleet.fits", english, lengths=lengths, cell=cell))


class NoShipFits(FleetReasoner):
    technique = idea("no ship fits", "A cell where none of the missing ships fits is water.")
    weight = 2.0

    def sightings(self, chart: Chart) -> Iterator[Sighting]:
        reached = reduce(or_, (berth.ship for berth in chart.free), chart.ship | chart.water)
        if bare := 2 ** len(self.grid.cells) - 1 & ~reached:
            cells = tuple(cell_name(self.grid.cells[at]) for at in values_in(bare))
            yield Sighting(0, bare, _NONE_FITS(cells=cells))


class RoomForShips(FleetReasoner):
    """Looks for the longest ships first, and heeds the numbers outside."""

    technique = idea(
        "room for the longest ship",
        "A long ship fits in few places. If there are just as many places as ships, "
        "they lie there.",
    )
    weight = 2.2
    spare = 0  # places beyond the number of ships

    def sightings(self, chart: Chart) -> Iterator[Sighting]:
        owed = [
            (premise, line, premise.condition.number - (line & chart.ship).bit_count())
            for premise in self.premises
            if isinstance(premise.condition, Count)
            for line in [sum(1 << spot for spot in premise.spots)]
        ]

        def overfull(ship: int) -> Premise | None:
            new = ship & ~chart.ship
            return next((p for p, line, left in owed if (new & line).bit_count() > left), None)

        for length, count in (+chart.wanted).items():
            tried = {b: overfull(b.ship) for b in chart.free if len(b.cells) == length}
            places = [berth for berth, line in tried.items() if not line]
            if len(places) > min(count + self.spare, MOST_PLACES):
                continue
            apart = [each for each in combinations(places, count) if _apart(each)]
            ways = {sum(b.ship for b in way): reduce(or_, (b.water for b in way)) for way in apart}
            lines = [*tried.values(), *map(overfull, ways)]
            ways = {ship: water for ship, water in ways.items() if not overfull(ship)}
            ship, water = (reduce(and_, each) if ways else 0 for each in (ways, ways.values()))
            if ship | water or not ways:
                reason = _room(length, count, places, len(ways), count < self.lengths.count(length))
                yield Sighting(ship, water, reason, [*dict.fromkeys(filter(None, lines))])


class EitherPlace(RoomForShips):
    technique = idea(
        "wherever the ship lies",
        "Try each place that is left for a ship. Mark what all of them agree on.",
    )
    weight = 2.6
    spare = MOST_PLACES
    in_chains = False


def _apart(berths: Sequence[Berth]) -> bool:
    return not any(a.ship & (b.ship | b.water) for a, b in combinations(berths, 2))


def _room(length: int, count: int, places: Sequence[Berth], ways: int, more: bool) -> Message:
    one = say("fleet.ship", "the {more||remaining }ship of length {length}")
    several = say("fleet.ships", "the {count:word} {more||remaining }ships of length {length}")
    who = (several if count > 1 else one)(more=1 + more)
    blanks = {"who": who(count=count, length=length), "count": count}
    if not places:
        return say("fleet.no-room", "there is no room for {who}", **blanks)
    english = "{who} can lie only at {places:or}"
    only = say("fleet.only", english, places=tuple(berth.name for berth in places), **blanks)
    if not ways:
        return say("fleet.crowded", "{only}, which is not room enough", only=only)
    if len(places) == count:
        english = "there is room for {who} only at {places}"
        return say("fleet.just", english, places=tuple(berth.name for berth in places), **blanks)
    if count == 1:
        return only
    return say("fleet.together", "{only}, and must fit together", only=only)


def fleet_reasoners(fleet: Premise, notebook: Notebook, lengths: Sequence[int]) -> list[Reasoner]:
    corners = [p for p in notebook.premises if isinstance(p.condition, NotCornerToCorner)]
    counts = [p for p in notebook.premises if isinstance(p.condition, Count)]
    plain, grid = [fleet, *corners], notebook.puzzle.grid
    return [
        *(sort(plain, grid, lengths) for sort in (FinishingShip, NoShipFits)),
        *(sort([*plain, *counts], grid, lengths) for sort in (RoomForShips, EitherPlace)),
    ]
