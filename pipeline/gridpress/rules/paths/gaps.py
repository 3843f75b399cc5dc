"""How players fill the gaps in a chain of numbers.

Each technique starts from the numbers written so far and writes more, so no candidates are kept.
A set of cells is an integer with a bit for each, and a spare column that stops rows wrapping.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial, reduce
from itertools import pairwise, permutations
from operator import or_
from typing import NamedTuple, cast

from gridpress.model.bits import each_bit
from gridpress.model.grid import Cell, Grid, cell_name
from gridpress.model.message import Message, counted, listed, say
from gridpress.model.reasoning import Known, Premise, Reasoner, Scene, is_open
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.techniques import DEAD_END

LONGEST_ROUTE = 9  # missing numbers whose routes a person would try
MOST_ROUTES = 40
MOST_TRIED = 4  # places for one number
SHORT_TRIAL = 4  # moves. A longer one may use the harder techniques too

Route = tuple[int, ...]


class Move(NamedTuple):
    written: dict[int, int]  # each number's cell
    why: Message
    before: tuple[Message, ...] = ()  # whole sentences that lead up to it


class Gaps:
    """A gap is a range of missing numbers, between two that are written or at an end."""

    def __init__(self, width: int, board: int, at: dict[int, int]) -> None:
        self.width, self.board, self.at, self.last = width, board, at, board.bit_count()
        self.empty = board & ~reduce(or_, at.values(), 0)
        written = pairwise([0, *sorted(at), self.last + 1])
        self.gaps = sorted((range(a + 1, b) for a, b in written if b > a + 1), key=len)

    @staticmethod
    def of(grid: Grid, cells: Sequence[Cell], numbers: Mapping[Cell, int]) -> "Gaps":
        bits = {(r, c): 1 << r * (grid.cols + 1) + c for r, c in cells}
        return Gaps(grid.cols + 1, sum(bits.values()), {n: bits[c] for c, n in numbers.items()})

    def bit(self, cell: Cell) -> int:
        return 1 << cell[0] * self.width + cell[1]

    def name(self, cell: int) -> str:
        return cell_name(divmod(cell.bit_length() - 1, self.width))

    def names(self, cells: int, conjunction: str = "and") -> Message:
        return listed(map(self.name, each_bit(cells)), conjunction)

    def around(self, cells: int) -> int:
        beside = cells << 1 | cells >> 1
        row = cells | beside
        return beside | row << self.width | row >> self.width

    def writing(self, more: dict[int, int]) -> "Gaps":
        return Gaps(self.width, self.board, self.at | more)

    def ends(self, gap: range) -> tuple[int, ...]:
        return tuple(n for n in (gap.start - 1, gap.stop) if n in self.at)

    def run(self, gap: range) -> Message:
        if len(gap) == 1:
            return listed([str(gap.start)])
        return say("gap.run", "{first} to {last}", first=gap.start, last=gap[-1])

    @cached_property
    def places(self) -> dict[int, int]:
        """For each missing number, the cells within its steps of both ends of its gap."""
        places = {n: self.empty for gap in self.gaps for n in gap}
        for gap in self.gaps:
            for end, numbers in ((gap.start - 1, gap), (gap.stop, gap[::-1])):
                if reach := self.at.get(end):
                    for number in numbers:
                        reach = self.around(reach) & self.empty
                        places[number] &= reach
        return places

    def numbers_for(self, cell: int) -> list[int]:
        return [number for number, cells in self.places.items() if cells & cell]

    def routes_of(self, gap: range) -> list[Route] | None:
        """The ways to write a gap's numbers, unless they are too many to try."""
        if len(gap) > LONGEST_ROUTE:
            return None
        routes: list[Route] = [(cell,) for cell in each_bit(self.places[gap.start])]
        for number in gap[1:]:
            cells = self.places[number]
            routes = [
                (*r, c) for r in routes for c in each_bit(self.around(r[-1]) & cells & ~sum(r))
            ]
            if len(routes) > 4 * MOST_ROUTES:
                return None
        return routes if len(routes) <= MOST_ROUTES else None

    @cached_property
    def routes(self) -> dict[range, list[Route]]:
        return {gap: routes for gap in self.gaps if (routes := self.routes_of(gap))}

    def own_cells(self, gap: range) -> int:
        """The empty cells that no other gap can reach."""
        return self.empty & ~reduce(or_, (c for n, c in self.places.items() if n not in gap), 0)

    @cached_property
    def loose(self) -> dict[int, int]:
        """By their cells, the written numbers that still lack the one before or after."""
        return {self.at[end]: end for gap in self.gaps for end in self.ends(gap)}

    def ways(self) -> Iterator[tuple[int, int]]:
        """Each empty cell, with those to which the chain could still link it."""
        usable = self.empty | sum(self.loose)
        return ((cell, self.around(cell) & usable) for cell in each_bit(self.empty))

    def fault(self) -> Message | None:
        for number, cells in self.places.items():
            if not cells:
                return say("gap.no-place", "no cell is left for {number}", number=number)
        if stray := self.own_cells(range(0)):
            return say("gap.stray", "no number can reach {cell}", cell=self.name(stray & -stray))
        for cell, ways in self.ways():
            ends = self.places.get(1, 0) | self.places.get(self.last, 0)
            if not is_open(ways) and not cell & ends:
                return say("gap.dead-end", "{cell} is a dead end", cell=self.name(cell))
        return None


def _agreed(gap: range, routes: Sequence[Route]) -> dict[int, int]:
    columns = zip(gap, zip(*routes, strict=True), strict=False)
    return {number: cells[0] for number, cells in columns if len(set(cells)) == 1}


def only_neighbour(gaps: Gaps) -> Iterator[Move]:
    for gap in gaps.gaps:
        for number in (gap.start, gap[-1]):
            beside = tuple(n for n in (number - 1, number + 1) if n in gaps.at)
            cells = gaps.empty
            for other in beside:
                cells &= gaps.around(gaps.at[other])
            if beside and cells.bit_count() == 1:
                said = say("gap.touch", "only one empty cell touches {n||both }{beside}")
                yield Move({number: cells}, said(beside=beside, n=len(beside)))


def only_route(gaps: Gaps, longest: int = 3) -> Iterator[Move]:
    for gap in gaps.gaps:
        if len(gap) <= longest and len(routes := gaps.routes_of(gap) or []) == 1:
            said = say("gap.one-route", "there is only one route for {run}", run=gaps.run(gap))
            yield Move(_agreed(gap, routes), said)


def dead_end(gaps: Gaps) -> Iterator[Move]:
    for cell, ways in gaps.ways():
        if ways.bit_count() > 2 or {1, gaps.last}.intersection(gaps.numbers_for(cell)):
            continue
        for end in (gaps.loose[way] for way in each_bit(ways) if way in gaps.loose):
            missing = [n for n in (end - 1, end + 1) if n in gaps.places]
            if len(missing) == 1 and gaps.places[missing[0]] & cell:
                said = say(
                    "gap.two-ways",
                    "the chain can enter and leave {cell} only by {ways}, and {end} lacks only {n}",
                )(cell=gaps.name(cell), ways=gaps.names(ways), end=end, n=missing[0])
                yield Move({missing[0]: cell}, said)


def within_reach(gaps: Gaps) -> Iterator[Move]:
    for gap in gaps.gaps:
        for number in gap:
            if gaps.places[number].bit_count() == 1 and gaps.ends(gap):
                far = say("gap.from", "{steps} from {end}")
                each = tuple(
                    far(steps=counted(abs(number - e), "step"), end=e) for e in gaps.ends(gap)
                )
                said = say("gap.reach", "through empty cells, only one cell is {each}", each=each)
                yield Move({number: gaps.places[number]}, said)


def only_number(gaps: Gaps) -> Iterator[Move]:
    once = twice = 0
    for cells in gaps.places.values():
        once, twice = once | cells, twice | once & cells
    for cell in each_bit(once & ~twice):
        said = say("gap.one-number", "only one missing number can reach {cell}")
        yield Move({gaps.numbers_for(cell)[0]: cell}, said(cell=gaps.name(cell)))


def _those(gap: range, routes: Sequence[Route], gaps: Gaps, that: Message | str) -> Iterator[Move]:
    if agreed := _agreed(gap, routes):
        said = say("gap.all-agree", "the {n:word} routes for {run}{that} agree on {numbers}")
        if len(routes) == 1:
            said = say("gap.just-one", "there is only one route for {run}{that}")
        yield Move(agreed, said(n=len(routes), run=gaps.run(gap), that=that, numbers=tuple(agreed)))


def routes_agree(gaps: Gaps) -> Iterator[Move]:
    for gap, routes in gaps.routes.items():
        yield from _those(gap, routes, gaps, "")


def must_visit(gaps: Gaps) -> Iterator[Move]:
    for gap, routes in gaps.routes.items():
        own = gaps.own_cells(gap) & ~reduce(int.__and__, map(sum, routes))
        visiting = [route for route in routes if sum(route) & own == own]
        through = say("gap.through", " through {n|that cell|those cells}", n=own.bit_count())
        for move in _those(gap, visiting, gaps, through) if own else ():
            only = say("gap.own", "no numbers but {run} can reach {cells}")
            yield move._replace(before=(only(run=gaps.run(gap), cells=gaps.names(own)),))


def leave_room(gaps: Gaps) -> Iterator[Move]:
    for (gap, routes), (other, theirs) in permutations(gaps.routes.items(), 2):
        taken = set(map(sum, theirs))
        kept = [route for route in routes if not all(map(sum(route).__and__, taken))]
        if len(kept) < len(routes):
            room = say("gap.room", " that {n|leaves|leave} room for {run}", run=gaps.run(other))
            yield from _those(gap, kept, gaps, room(n=len(kept)))


def _refuted(gaps: Gaps, number: int, cell: int, depth: int) -> Message | None:
    """What goes wrong if the number is written there, within so many plain moves."""
    now, forced = gaps.writing({number: cell}), list[Message]()
    heaviest = 3 if depth > SHORT_TRIAL else 2
    plain = [find for _, weight, find in TECHNIQUES if weight <= heaviest]
    for _ in range(depth + 1):
        if fault := now.fault():
            said = say("gap.then", "with {number} at {cell}, {fault}")
            if forced:
                said = say("gap.forces", "{number} at {cell} would force {moves}, and then {fault}")
            return said(number=number, cell=gaps.name(cell), moves=tuple(forced), fault=fault)
        if not (move := next((move for find in plain for move in find(now)), None)):
            break
        into = say("gap.into", "{number} into {cell}")
        forced += [into(number=n, cell=gaps.name(at)) for n, at in move.written.items()]
        now = now.writing(move.written)
    return None


def trial(gaps: Gaps, depth: int) -> Iterator[Move]:
    for number, cells in sorted(gaps.places.items(), key=lambda each: each[1].bit_count()):
        if cells.bit_count() > MOST_TRIED:
            break
        faults = {cell: _refuted(gaps, number, cell, depth) for cell in each_bit(cells)}
        if len(left := [cell for cell, fault in faults.items() if not fault]) == 1:
            said = say("gap.choice", "{number} can only be at {cells}", number=number)
            before = said(cells=gaps.names(cells, "or")), *filter(None, faults.values())
            yield Move({number: left[0]}, say("gap.left", "one place is left"), before)


Technique = Callable[[Gaps], Iterator[Move]]

_ONLY_NEIGHBOUR = idea(
    "only neighbour",
    "A missing number touches the numbers before and after it. If one empty cell "
    "does that, it goes there.",
)
_ONLY_ROUTE = idea(
    "only route",
    "If only one route of the right length joins two numbers, write the numbers between along it.",
)
_COUNTING_STEPS = idea(
    "counting steps",
    "A missing number is no more steps from a written one than the difference between them.",
)
_ONLY_NUMBER = idea("only number", "If only one missing number can reach a cell, it goes there.")
_COMMON_CELL = idea(
    "common cell",
    "If every route between two numbers has the same number in the same cell, write it.",
)
_CELL_TO_VISIT = idea(
    "cell to visit",
    "Every cell gets a number. If only one gap in the chain can reach a cell, its "
    "route passes through it.",
)
_LEAVING_ROOM = idea(
    "leaving room", "Drop each route that leaves no way to fill another gap in the chain."
)

TECHNIQUES: tuple[tuple[str, float, Technique], ...] = (
    (_ONLY_NEIGHBOUR, 1.0, only_neighbour),
    (_ONLY_ROUTE, 1.3, only_route),
    (DEAD_END, 1.8, dead_end),
    (_COUNTING_STEPS, 1.9, within_reach),
    (_ONLY_NUMBER, 2.0, only_number),
    (_COMMON_CELL, 2.6, routes_agree),
    (_CELL_TO_VISIT, 2.7, must_visit),
    (_LEAVING_ROOM, 2.8, leave_room),
    ("supposition", 3.4, partial(trial, depth=1)),
    ("supposition", 3.7, partial(trial, depth=SHORT_TRIAL)),
    ("supposition", 4.4, partial(trial, depth=14)),
)


class FillingGaps(Reasoner):
    in_chains = False

    def __init__(self, premise: Premise, grid: Grid, name: str, weight: float, find: Technique):
        super().__init__([premise])
        self.technique, self.weight, self.find, self.grid = name, weight, find, grid
        self.cells = cast(Sequence[Cell], premise.condition.spots)

    def _move(self, known: Known) -> tuple[Gaps, Move | None]:
        each = zip(self.cells, known, strict=True)
        written = {cell: mask.bit_length() - 1 for cell, mask in each if not is_open(mask)}
        gaps = Gaps.of(self.grid, self.cells, written)
        return gaps, next(self.find(gaps), None)

    def narrowed(self, known: Known) -> Sequence[int]:
        gaps, move = self._move(known)
        if not move:
            return known
        new = {cell: 1 << number for number, cell in move.written.items()}
        return [new.get(gaps.bit(c), mask) for c, mask in zip(self.cells, known, strict=True)]

    def reasons(self, scene: Scene) -> list[Message]:
        _, move = self._move(self.known(scene.masks))
        return [*move.before, *scene.so(move.why)] if move else []
