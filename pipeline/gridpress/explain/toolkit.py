"""Which reasoner serves which condition. One that is not named here gets an exact, general one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import combinations

from gridpress.explain.board import Board, Part
from gridpress.explain.connection import OneArea, OneLoop
from gridpress.explain.counts import Counting, Sight
from gridpress.explain.islands import Growth, OutOfReach
from gridpress.explain.outside import Indexing, Skyline
from gridpress.explain.reasoner import Reasoner
from gridpress.explain.tables import Glance, Oracle, Overlap, Table, exact
from gridpress.explain.units import NoRepeat, OnlyPlace, once_only
from gridpress.model.clock import Clock
from gridpress.rules.connection.areas import Connected
from gridpress.rules.connection.islands import Island, NoStrayLand
from gridpress.rules.counting.counts import Count, Unshaded
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.latin.units import Fixed
from gridpress.rules.loops.single import OnePiece, PassesOrMisses
from gridpress.rules.sight.skyline import Seen
from gridpress.rules.sight.views import Sees
from gridpress.rules.spacing import Apart
from gridpress.rules.variants.outside import Room

ROUTINE = (Apart, PassesOrMisses, Unshaded)
MOST_PACKED = 30  # cells in a room whose count is weighed together with the routine rules


class Toolkit:
    def __init__(self, board: Board, clock: Clock) -> None:
        self.board, self.clock = board, clock
        self.givens = [part for part in board.parts if isinstance(part.condition, Fixed)]
        self.groups = [part for part in board.parts if isinstance(part.condition, Distinct)]
        self.units = [part for part in self.groups if self._holds_every_digit(part)]
        self.routine = [self._routine(p) for p in board.parts if isinstance(p.condition, ROUTINE)]
        self.plain_at: list[list[Part]] = [[] for _ in board.spots]
        for part in (*self.groups, *(each.parts[0] for each in self.routine)):
            for spot in part.spots:
                self.plain_at[spot].append(part)
        self.others = [
            part
            for part in board.parts
            if not isinstance(part.condition, (*ROUTINE, Fixed, Distinct))
        ]

    def _holds_every_digit(self, part: Part) -> bool:
        digits, _ = once_only([self.board.start[spot] for spot in part.spots])
        return digits.bit_count() == len(part.spots)

    def _routine(self, part: Part) -> Reasoner:
        reasoner = Table([part], self.board, distinct=False)
        reasoner.routine = True
        return reasoner

    @cached_property
    def alone(self) -> list[Reasoner]:
        """For the conditions one by one, the easiest first."""
        made: list[Reasoner] = []
        for part in self.others:
            self.clock.check()
            made += self._quick(part)
            made.append(self._reasoner(part, made))
        return sorted(made, key=lambda reasoner: reasoner.weight)

    def _quick(self, part: Part) -> list[Reasoner]:
        """What can be seen of an outside clue without going through the whole line."""
        match part.condition:
            case Seen(number=number):
                return [Skyline([part, *self._within(part)], number, self.board.values[0])]
            case Room(number=number):
                return [Indexing([part, *self._within(part)], number)]
        return []

    def _reasoner(self, part: Part, earlier: list[Reasoner]) -> Reasoner:
        match part.condition:
            case Count(number=number):
                return Counting(part, number)
            case Sees(rays=rays, number=number):
                return Sight(part, rays, number)
            case Connected(grid=grid, shaded=shaded):
                return OneArea(part, grid, shaded)
            case OnePiece(points=points):
                return OneLoop(part, points, [each.parts[0] for each in self.routine])
            case Island() as island:
                return Growth(part, island)
            case NoStrayLand():
                return OutOfReach(part, [each for each in earlier if isinstance(each, Growth)])
        if self.board.yes_or_no:
            return exact([part], self.board, self.clock)
        # Nobody weighs digits that repeat in a row, so those are left out from the start.
        reasoner = exact([part, *self._within(part)], self.board, self.clock)
        reasoner.weight = 1.6 + min(len(reasoner.spots), 9) ** 2 / 50
        return reasoner

    def _within(self, part: Part) -> Iterator[Part]:
        """The plain conditions among a part's spots."""
        spots, seen = set(part.spots), set[frozenset[int]]()
        for plain in dict.fromkeys(each for spot in part.spots for each in self.plain_at[spot]):
            shared = tuple(spot for spot in plain.spots if spot in spots)
            if len(shared) < 2 or frozenset(shared) in seen:
                continue
            seen.add(frozenset(shared))
            if shared == plain.spots:
                yield plain
            elif plain.condition.piecemeal:
                some = [self.board.spots[spot] for spot in shared]
                yield Part(plain.rule, replace(plain.condition, spots=some), shared)

    @cached_property
    def packed(self) -> list[Reasoner]:
        """A count together with the routine rules among its cells, which limit how they pack."""
        made = []
        for single in self.alone if self.board.yes_or_no else ():
            part = single.parts[0]
            if isinstance(single, Table | Counting) and 2 < len(part.spots) <= MOST_PACKED:
                self.clock.check()
                for routine, weight in self._packings(single):
                    made.append(reasoner := exact([part, *routine], self.board, self.clock))
                    reasoner.technique, reasoner.weight = "packing", round(weight, 2)
        return sorted(made, key=lambda reasoner: reasoner.weight)

    def _packings(self, single: Reasoner) -> Iterator[tuple[list[Part], float]]:
        part = single.parts[0]
        weight = 1.7 + len(part.spots) / 25
        if within := list(self._within(part)):
            yield within, weight
        if isinstance(single, Counting):
            # A rule that ties two of its spots to others, as at the corner of a numbered cell.
            touching = Counter(each for spot in part.spots for each in self.plain_at[spot])
            corners = [each for each, shared in touching.items() if 1 < shared < len(each.spots)]
            yield from (([*within, corner], weight + 0.1) for corner in corners)
            if corners[1:]:
                yield [*within, *corners], weight + 0.5

    @cached_property
    def overlaps(self) -> list[Reasoner]:
        own = [each for each in self.packed if each.spots == each.parts[0].spots]
        tables = {each.parts[0]: each for each in (*self.alone, *own)}
        at: dict[int, list[Table]] = {}
        for part, each in tables.items():
            if isinstance(each, Counting) and len(part.spots) <= 9:
                each = Table([part], self.board, distinct=False)
            if isinstance(each, Table):
                for spot in each.spots:
                    at.setdefault(spot, []).append(each)
        shared: dict[tuple[Table, Table], int] = {}
        for here in at.values():
            for pair in combinations(here, 2):
                shared[pair] = shared.get(pair, 0) + 1
        return [Overlap(*pair) for pair, count in shared.items() if count > 1]

    @cached_property
    def in_chains(self) -> list[Reasoner]:
        plain = [*self.routine, *(NoRepeat([part]) for part in self.groups)]
        rest = [Glance(r) if isinstance(r, Oracle) else r for r in (*self.alone, *self.packed)]
        return [*plain, *(OnlyPlace([part]) for part in self.units), *rest]
