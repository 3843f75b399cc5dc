"""How a solver places objects that never touch, so many to a unit, and how each step is told.

Sets of cells are integers, with a bit for each spot's number.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import combinations, product
from math import comb
from operator import and_, or_
from typing import NamedTuple, cast

from gridpress.model.bits import bits_where
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Grid
from gridpress.model.message import Message, listed, say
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
from gridpress.model.rule import Condition
from gridpress.rules.counting.units import COLUMNS, ROWS, UnitCount
from gridpress.rules.techniques import COUNTING

MOST_WAYS = 250  # choices of cells in one unit; nobody looks through more
MOST_LISTED = 6  # cells
MOST_LINES = 5  # rows or columns that are counted together


@dataclass(slots=True, eq=False)
class AtMost(Condition):
    """A unit that has enough takes no more. Without a `unit`, the spots all touch each other."""

    most: int

    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) <= self.most

    def encode(self, encoder: Encoder) -> None:
        encoder.count([encoder.on[spot] for spot in self.spots], 0, self.most)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Enough(premise, self.most)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return self.follows(scene)
        placed = scene.having(ON)
        if not self.unit:
            return [say("scatter.touch", "{cells} touch", cells=scene.names(placed))]
        many = scene.things(len(placed))
        return [say("scatter.too-many", "{who} has {things}", who=self.unit, things=many)]

    def follows(self, scene: Scene) -> list[Message]:
        full = tuple(dict.fromkeys(filter(None, (p.condition.unit for p in scene.premises))))
        touched = [s for p in scene.premises if not p.condition.unit for s in p.spots]
        causes = scene.names(set(scene.having(ON, touched)))
        if not full and scene.puzzle.closed:
            why = say("scatter.open-around", "the open cells that touch {cells}", cells=causes)
        elif not full:
            why = say("scatter.around", "the cells that touch {cells}", cells=causes)
        elif touched:
            english = "the cells that touch {cells}, and the other cells of {units},"
            why = say("scatter.around-and-rest", english, cells=causes, units=full)
        else:
            why = say("scatter.rest", "the other cells of {units}", units=full)
        return [scene.layer.fact((0,), (1,))(who=why(count=2))]


class Enough(Reasoner):
    def __init__(self, premise: Premise, most: int) -> None:
        super().__init__([premise])
        self.most = most

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if (placed := known.count(ON)) < self.most:
            return known
        return [ON if mask == ON else OFF for mask in known] if placed == self.most else None


@dataclass(slots=True, eq=False)
class Wanted(UnitCount):
    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield LastCells(premise)
        for most, weight in (2, 1.4), (4, 1.7), (7, 2.1), (len(self.spots), 2.5):
            yield Placing(premise, notebook, most, weight)
            if most >= len(self.spots):
                break


class Way(NamedTuple):
    """One way to finish a unit."""

    taken: int
    barred: int  # the unit's other cells, and all that touch the ones taken


class Unit(NamedTuple):
    """A unit as it stands."""

    premise: Premise
    free: int  # its open cells
    need: int

    @property
    def name(self) -> Message:
        return cast(Message, self.premise.condition.unit)

    def ways(self, grid: Grid) -> Sequence[Way] | None:
        """None if they are too many to look through."""
        few = self.need > 0 and comb(self.free.bit_count(), self.need) <= MOST_WAYS
        return _ways(grid, self.free, self.need) if few else None


@lru_cache(maxsize=8)
def _touching(grid: Grid) -> list[int]:
    return [mask_of(r * grid.cols + c for r, c in grid.touching[cell]) for cell in grid.cells]


@lru_cache(maxsize=4096)
def _ways(grid: Grid, free: int, need: int) -> Sequence[Way]:
    touching, partial = _touching(grid), [(0, 0)]
    for _ in range(need):
        partial = [
            (taken | 1 << spot, near | touching[spot])
            for taken, near in partial
            for spot in values_in(free)
            if 1 << spot > taken and not near >> spot & 1
        ]
    return [Way(taken, (near | free) & ~taken) for taken, near in partial]


def _agreed(ways: Sequence[Way]) -> Way:
    return Way(*(reduce(and_, each) for each in zip(*ways, strict=True)))


class UnitReasoner(Reasoner):
    def __init__(self, premises: Sequence[Premise], counted: Sequence[Premise]) -> None:
        super().__init__(premises)
        self._bits = [1 << spot for spot in self.spots]
        self._counted = [(p, _cells_in(p), cast(UnitCount, p.condition).number) for p in counted]

    def units(self, known: Known) -> tuple[int, list[Unit]]:
        """The open cells, and how each counted unit stands."""
        free, placed = bits_where(self._bits, known, EITHER), bits_where(self._bits, known, ON)
        return free, [
            Unit(premise, cells & free, number - (cells & placed).bit_count())
            for premise, cells, number in self._counted
        ]

    def marked(self, known: Known, way: Way) -> Sequence[int]:
        if not any(way):
            return known
        return [
            mask if mask != EITHER else ON if bit & way.taken else OFF if bit & way.barred else mask
            for bit, mask in zip(self._bits, known, strict=True)
        ]


@lru_cache(maxsize=256)
def _cells_in(premise: Premise) -> int:
    return mask_of(premise.spots)


def _needs(scene: Scene, unit: Unit) -> Message:
    more = unit.need < cast(UnitCount, unit.premise.condition).number
    things = scene.things(unit.need, more)
    return say("scatter.needs", "{who} needs {things}", who=unit.name, things=things)


class LastCells(UnitReasoner):
    technique = idea(
        "last cells", "A row, column or region with just enough cells left uses them all."
    )

    def __init__(self, premise: Premise) -> None:
        super().__init__([premise], [premise])

    def narrowed(self, known: Known) -> Sequence[int] | None:
        free, (unit,) = self.units(known)
        spare = free.bit_count() - unit.need
        return None if spare < 0 else known if spare else self.marked(known, Way(free, 0))

    def reasons(self, scene: Scene) -> list[Message]:
        free, (unit,) = self.units(self.known(scene.masks))
        needs, n = _needs(scene, unit), free.bit_count()
        if not scene.strikes:
            english = "{needs} and has {n|no|only |only }{count} open {n|cells|cell|cells} left"
            return [say("scatter.short", english, needs=needs, n=n, count=_number(n))]
        english = "{needs} and has just {n:word} open {n|cell|cells}"
        return scene.so(say("scatter.last", english, needs=needs, n=n))


class Placing(UnitReasoner):
    """What all the ways to finish one unit have in common."""

    technique = idea(
        "placing",
        "List the ways to finish one row, column or region. A cell that they all use is taken, "
        "and one that they all rule out is empty.",
    )

    def __init__(self, premise: Premise, notebook: Notebook, most: int, weight: float) -> None:
        """It looks only while the unit has no more than `most` cells open."""
        own = _cells_in(premise)
        blocks = [each for each in _blocks(notebook) if _cells_in(each) & own]
        super().__init__([premise, *blocks], [premise])
        self.grid, self.most, self.weight = notebook.puzzle.grid, most, weight
        self.in_chains = most == 4 or most >= len(premise.spots)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if known[: len(self.premises[0].spots)].count(EITHER) > self.most:
            return known
        _, (unit,) = self.units(known)
        if (ways := unit.ways(self.grid)) is None:
            return known
        if not ways:
            return None
        last_cells = unit.free.bit_count() == unit.need  # which is a plainer step
        return known if last_cells else self.marked(known, _agreed(ways))

    def reasons(self, scene: Scene) -> list[Message]:
        _, (unit,) = self.units(self.known(scene.masks))
        needs, cells = _needs(scene, unit), values_in(unit.free)
        if len(cells) < unit.need:
            return LastCells(unit.premise).reasons(scene)
        where = say("scatter.its-cells", "its open cells")
        if not cells[MOST_LISTED:]:
            where = scene.listed(cells, "and" if unit.need > 1 else "or")
        if not scene.strikes:
            english = "{needs}, which cannot fit in {where} without touching"
            return [say("scatter.no-fit", english, needs=needs, where=where)]
        if unit.need == 1:
            placed = say("scatter.one-of", "{needs}, in {where}", needs=needs, where=where)
            english = "{cells} {cells|touches|touch} each of those"
            barred = scene.names(scene.becoming(OFF))
            return [placed, *scene.so_they(say("scatter.beside", english, cells=barred))]
        english = "{needs} in {where}, and they must not touch"
        wherever = say("scatter.wherever", "wherever they go, {facts}", facts=scene.facts)
        return [say("scatter.apart", english, needs=needs, where=where), wherever]


@lru_cache(maxsize=1)
def _blocks(notebook: Notebook) -> list[Premise]:
    return [
        p for p in notebook.premises if isinstance(p.condition, AtMost) and not p.condition.unit
    ]


class Share(NamedTuple):
    """How many more a unit can place within some lines."""

    unit: Unit
    least: int
    most: int


class Counting(UnitReasoner):
    """Some rows or columns need so many, and the units that cross them must supply just those."""

    technique = COUNTING
    in_chains = False

    def __init__(
        self, lines: Sequence[Premise], crossing: Sequence[Premise], notebook: Notebook
    ) -> None:
        within = reduce(or_, map(_cells_in, lines))
        crossing = [each for each in crossing if _cells_in(each) & within]
        super().__init__([*lines, *crossing], [*lines, *crossing])
        self.size, self.within, self.grid = len(lines), within, notebook.puzzle.grid
        self.weight = 1.4 + 0.4 * min(self.size, 3) + 0.1 * max(self.size - 3, 0)

    def share(self, unit: Unit) -> Share:
        inside, outside = unit.free & self.within, unit.free & ~self.within
        return Share(unit, unit.need * (not outside), unit.need * bool(inside))

    def standing(self, known: Known) -> tuple[int, list[Unit], list[Share]]:
        free, units = self.units(known)
        crossing = (unit for unit in units[self.size :] if unit.need > 0)
        return free, units[: self.size], [*map(self.share, crossing)]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        _, lines, shares = self.standing(known)
        if not all(line.need > 0 for line in lines):
            return known  # fewer lines tell it
        need, barred = sum(line.need for line in lines), 0
        if sum(share.least for share in shares) == need:
            barred = self.within & sum(share.unit.free for share in shares if not share.least)
        elif sum(share.most for share in shares) == need:
            barred = ~self.within & sum(share.unit.free for share in shares if share.most)
        return self.marked(known, Way(0, barred))

    def opening(self, scene: Scene, lines: Sequence[Unit]) -> Message:
        need = sum(line.need for line in lines)
        whole = sum(cast(UnitCount, line.premise.condition).number for line in lines)
        english = "{lines} {lines|needs|need} {things}"
        things = scene.things(need, need < whole)
        return say("scatter.lines", english, lines=_names(lines), things=things, count=need)

    def reasons(self, scene: Scene) -> list[Message]:
        _, lines, shares = self.standing(self.known(scene.masks))
        needs = self.opening(scene, lines)
        if sum(share.least for share in shares) == sum(line.need for line in lines):
            who = _names([share.unit for share in shares if share.least])
            english = (
                "{who} {who|needs|need} just as many, and {who|has|have} no open cell elsewhere"
            )
            reason = say("scatter.confined", english, who=who)
        else:
            who = _names([share.unit for share in shares if share.most])
            english = (
                "only {who} can supply {n|it|them}, and that leaves {who|it|them} none to spare"
            )
            reason = say("scatter.supplied", english, who=who, n=needs.blanks["count"])
        return [needs, *scene.so(reason)]


class CloseCounting(Counting):
    """As `Counting`, with each unit's least and most found from the ways to finish it."""

    technique = idea(
        "close counting",
        "Find the least and the most that each region can put in some rows or columns, and "
        "compare the total with what those need.",
    )

    def __init__(
        self, lines: Sequence[Premise], crossing: Sequence[Premise], notebook: Notebook
    ) -> None:
        super().__init__(lines, crossing, notebook)
        self.weight += 0.9
        # It needs every cell that touches those units, and so, in practice, the whole grid.
        UnitReasoner.__init__(self, [*self.premises, *_blocks(notebook)], self.premises)

    def share(self, unit: Unit) -> Share:
        inside = [unit.free & self.within, unit.free & ~self.within]
        most, elsewhere = (_room(self.grid, cells, unit.need) for cells in inside)
        return Share(unit, unit.need - elsewhere, most)

    def findings(self, known: Known) -> Iterator[tuple[Share, bool, int, Way]]:
        """A unit, whether it is held down or up, to how many within the lines, and what follows."""
        free, lines, shares = self.standing(known)
        if not all(line.need > 0 for line in lines):
            return
        need = sum(line.need for line in lines)
        spare = need - sum(share.least for share in shares)
        slack = sum(share.most for share in shares) - need
        for share in shares:
            if spare < share.most - share.least:
                part, bound = ~self.within, share.least + spare
                yield (
                    share,
                    True,
                    bound,
                    self._holding(share.unit, part, share.unit.need - bound, free),
                )
            if slack < share.most - share.least:
                bound = share.most - slack
                yield share, False, bound, self._holding(share.unit, self.within, bound, free)

    def _holding(self, unit: Unit, part: int, least: int, free: int) -> Way:
        """What follows if the unit has at least so many in this part of the grid."""
        if ways := [w for w in unit.ways(self.grid) or () if (w.taken & part).bit_count() >= least]:
            found = _agreed(ways)
        else:
            some = Unit(unit.premise, unit.free & part, least).ways(self.grid)
            taken, barred = _agreed(some) if some else (0, 0)
            rest = unit.free & ~part if least == unit.need else 0
            found = Way(taken, barred & ~unit.free | rest)
        return Way(found.taken, found.barred & free)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        ways = [way for *_, way in self.findings(known)]
        both = zip(Way(0, 0), *ways, strict=True)
        return self.marked(known, Way(*(reduce(or_, each) for each in both)))

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """One unit at a time."""
        *_, way = self._most_telling(masks, strikes)
        return self.weight, tuple(each for each in strikes if sum(way) >> each[0] & 1)

    def _most_telling(self, masks: Masks, strikes: Strikes) -> tuple[Share, bool, int, Way]:
        struck = mask_of(spot for spot, _ in strikes)
        return max(self.findings(self.known(masks)), key=lambda f: (sum(f[3]) & struck).bit_count())

    def reasons(self, scene: Scene) -> list[Message]:
        _, lines, shares = self.standing(self.known(scene.masks))
        held, down, bound, _ = self._most_telling(scene.masks, scene.strikes)
        counts: dict[int, list[Unit]] = {}
        for share in shares:
            if (count := share.least if down else share.most) and share != held:
                counts.setdefault(count, []).append(share.unit)
        english = "{n:word}{units|| each} from {units}"
        each = listed(say("scatter.from", english, n=n, units=_names(u)) for n, u in counts.items())
        who = held.unit.name
        if down:
            others = say("scatter.at-least", "that must include at least {each}", each=each)
            english = "{who} adds {n|none|at most |at most }{bound} there"
            left = say("scatter.held-down", english, who=who, n=bound, bound=_number(bound))
        else:
            others = say("scatter.at-most", "that can include at most {each}", each=each)
            english = "{who} must add at least {n:word} there"
            left = say("scatter.held-up", english, who=who, n=bound)
        if counts:
            left = say("so", "{reason}, so {facts}", reason=others, facts=left)
        else:
            left = say("conclusion", "so {facts}", facts=left)
        however = say("scatter.however", "however it is then filled, {facts}", facts=scene.facts)
        shut_out = held.unit.free & self.within if down and not bound else 0
        plain = all(shut_out >> spot & 1 for spot, _ in scene.strikes)
        return [self.opening(scene, lines), left, scene.conclusion if plain else however]


def _number(count: int) -> Message | str:
    return say("scatter.count", "{n:word}", n=count) if count else ""


@lru_cache(maxsize=4096)
def _room(grid: Grid, cells: int, most: int) -> int:
    """How many, up to `most`, fit in these cells without touching."""
    if not cells or not most:
        return 0
    first = cells & -cells
    apart = cells & ~first & ~_touching(grid)[first.bit_length() - 1]
    with_it = 1 + _room(grid, apart, most - 1)
    return most if with_it == most else max(with_it, _room(grid, cells & ~first, most))


def _names(units: Sequence[Unit]) -> Message:
    """'rows 1 and 2', rather than 'row 1 and row 2'."""
    sort = cast(UnitCount, units[0].premise.condition).units
    if not units[1:]:
        return units[0].name
    return sort.several(
        numbers=tuple(unit.name.blanks["number"] for unit in units),
        cells=tuple(unit.name.blanks["cell"] for unit in units),
        count=len(units),
    )


def counting(premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    sorts: dict[object, list[Premise]] = {}
    for premise in premises:
        if isinstance(premise.condition, Wanted):
            sorts.setdefault(premise.condition.units, []).append(premise)
    straight = [sorts.pop(sort) for sort in (ROWS, COLUMNS) if sort in sorts]
    for lines, regions in product(straight, sorts.values()):
        for size in range(1, min(MOST_LINES, len(lines) - 1) + 1):
            for first in range(len(lines) - size + 1):
                yield Counting(lines[first : first + size], regions, notebook)
                yield CloseCounting(lines[first : first + size], regions, notebook)
        for one, other in combinations(range(len(lines)), 2):
            if other > one + 1:
                yield (apart := Counting([lines[one], lines[other]], regions, notebook))
                apart.weight += 0.4
