"""Regions of any shape, which are known by how many cells they have.

No size is ever capped. The encoding tells small sizes apart and calls the rest large, and what
that leaves unsaid is added as cuts, whenever a model breaks it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.rooms import BORDERS
from gridpress.kinds.layers.division import SizedDivision
from gridpress.model.encoder import FALSE, TRUE, Encoder, Lit, Number
from gridpress.model.grid import Cell, Edge, Grid, edge
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule
from gridpress.rules.regions.flooding import Flood, flood, floods
from gridpress.rules.regions.limits import LIMITS, SizesRule

if TYPE_CHECKING:
    from gridpress.model.reasoning import Note

FEWEST_TOLD = max(rule.most for rule in LIMITS)  # sizes that the encoding tells apart
MOST_TOLD = 20


@dataclass(frozen=True)
class Sizes:
    """For each cell, the size of its region: from 1 to `large`, which means that or more."""

    grid: Grid
    large: int

    @staticmethod
    def of(puzzle: Puzzle) -> "Sizes":
        given = (clue.number or 0 for clue in puzzle.of_kind(NUMBERS.name))
        return Sizes(puzzle.grid, 1 + max([FEWEST_TOLD, *(n for n in given if n <= MOST_TOLD)]))

    def numbers(self, encoder: Encoder) -> Mapping[Cell, Number]:
        return encoder.shared(self, partial(self._define, encoder))

    def _define(self, encoder: Encoder) -> Mapping[Cell, Number]:
        grid, on, clause = self.grid, encoder.on, encoder.clause
        size = {cell: encoder.number(range(1, self.large + 1)) for cell in grid.cells}
        for a, b in grid.edges:
            border = on[a, b]
            clause((border, -size[a][1]))
            for here, there in zip(size[a].values(), size[b].values(), strict=True):
                clause((border, -here, there))
                clause((border, here, -there))
        for cell, sides in grid.edges_at.items():
            clause([size[cell][1], *(-on[side] for side in sides)])
            for first, second in combinations(sides, 2):
                clause((on[first], on[second], -size[cell][2]))
        encoder.lazily(partial(self._cuts, on, size))
        return size

    def _cuts(
        self, on: Mapping[Spot, Lit], size: Mapping[Cell, Number], true: Sequence[bool]
    ) -> Iterator[list[Lit]]:
        for region in floods(self.grid, lambda side: true[on[side]]):
            count = len(region.cells)
            claimed = next(n for n, lit in size[region.cells[0]].items() if true[lit])
            if claimed > count:
                opened = [-on[side] for side in region.rim]
                for cell in region.cells:
                    yield [*opened, *(size[cell][n] for n in range(1, count + 1))]
            elif claimed < min(count, self.large):
                parted = [on[side] for side in region.tree[:claimed]]
                yield [*parted, *(size[region.cells[0]][n + 1] for n in range(claimed, self.large))]


@dataclass(slots=True, eq=False)
class UnequalAcross(Condition):
    """Each border has two different sizes on its sides, so none ends inside a region."""

    sizes: Sizes

    def holds(self, values: Sequence[int]) -> bool:
        return bool(self.could_hold(values))

    def could_hold(self, values: Sequence[int | None]) -> bool:
        return not any(self.at_fault(values))

    def at_fault(self, values: Sequence[int | None]) -> Iterator[Spot]:
        drawn = dict(zip(self.sizes.grid.edges, values, strict=True))
        regions = floods(self.sizes.grid, lambda side: drawn[side] != 0)
        done = {r: len(r.cells) if all(map(drawn.get, r.rim)) else r for r in regions}
        size = {cell: known for region, known in done.items() for cell in region.cells}
        return ((a, b) for (a, b), border in drawn.items() if border and size[a] == size[b])

    def encode(self, encoder: Encoder) -> None:
        size = self.sizes.numbers(encoder)
        for a, b in self.sizes.grid.edges:
            for n in range(1, self.sizes.large):
                encoder.clause((-encoder.on[a, b], -size[a][n], -size[b][n]))
        encoder.lazily(partial(self._cuts, encoder.on))

    def _cuts(self, on: Mapping[Spot, Lit], true: Sequence[bool]) -> Iterator[list[Lit]]:
        def otherwise(region: Flood) -> list[Lit]:
            return [*(on[side] for side in region.tree), *(-on[side] for side in region.rim)]

        regions = floods(self.sizes.grid, lambda side: true[on[side]])
        large = {cell: r for r in regions if len(r.cells) >= self.sizes.large for cell in r.cells}
        for a, b in self.sizes.grid.edges if large else ():
            if true[on[a, b]] and a in large and b in large:
                if large[a] is large[b]:
                    yield [-on[a, b], *(on[side] for side in large[a].between(a, b))]
                elif len(large[a].cells) == len(large[b].cells):
                    yield [*{*otherwise(large[a]), *otherwise(large[b])}]


@dataclass(slots=True, eq=False)
class HasSize(Condition):
    """The cell's region has so many cells. The spots are the sides of the cells within reach."""

    cell: Cell
    size: int
    near: Sequence[Cell]
    sizes: Sizes

    def holds(self, values: Sequence[int]) -> bool:
        return self.could_hold(values)

    def could_hold(self, values: Sequence[int | None]) -> bool:
        drawn, grid = dict(zip(self.spots, values, strict=True)), self.sizes.grid
        least = flood(grid, self.cell, lambda side: drawn.get(side) != 0)
        most = least if None not in values else flood(grid, self.cell, lambda s: drawn.get(s, 1))
        return len(least.cells) <= self.size <= len(most.cells)

    def encode(self, encoder: Encoder) -> None:
        on, size, large = encoder.on, self.sizes.numbers(encoder), self.sizes.large
        encoder.clause([size[self.cell].get(min(self.size, large), FALSE)])
        if self.size > len(self.near):
            encoder.clause([FALSE])
        elif self.size >= large:
            encoder.lazily(partial(self._cuts, on))
        elif self.size > 2:  # counting its cells outright spares most of the cuts
            inside = {cell: encoder.flag() for cell in self.near} | {self.cell: TRUE}
            for cell, lit in inside.items():
                beside = [inside.get(other, FALSE) for other in self.sizes.grid.neighbours[cell]]
                encoder.clause((-lit, size[cell][self.size]))
                encoder.clause((-lit, *beside))
                for other, also in zip(self.sizes.grid.neighbours[cell], beside, strict=True):
                    encoder.clause((-lit, on[edge(cell, other)], also))
            encoder.lengths([[lit] for lit in inside.values()], self.size)

    def _cuts(self, on: Mapping[Spot, Lit], true: Sequence[bool]) -> Iterator[list[Lit]]:
        region = flood(self.sizes.grid, self.cell, lambda side: true[on[side]])
        if len(region.cells) < self.size:
            yield [-on[side] for side in region.rim] or [FALSE]
        elif len(region.cells) > self.size:
            yield [on[side] for side in region.tree[: self.size]]


@dataclass(slots=True, eq=False)
class NoneLarger(Condition):
    most: int
    sizes: Sizes

    def holds(self, values: Sequence[int]) -> bool:
        return self.could_hold(values)

    def could_hold(self, values: Sequence[int | None]) -> bool:
        drawn = dict(zip(self.spots, values, strict=True))
        regions = floods(self.sizes.grid, lambda side: drawn[side] != 0)
        return all(len(region.cells) <= self.most for region in regions)

    def encode(self, encoder: Encoder) -> None:
        for size in self.sizes.numbers(encoder).values():
            encoder.clause([size[n] for n in range(1, self.most + 1)])


@dataclass(slots=True, eq=False)
class Parted(Condition):
    given = True
    unsaid = "A given border stays as it is."

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] == 1

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([encoder.on[self.spots[0]]])


class NumberIsSize(SizesRule):
    name = "number-is-size"
    sentence = (
        "A number tells how many cells its region has. "
        "A region may hold one number, several, or none."
    )
    more = "A question mark stands for any number."
    needs = (NUMBERS, SizedDivision)
    suppose_from = 3.2  # solvers first look at the shapes that a region could take
    looks_at = ("border",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        unknown = any(clue.value is None for clue in puzzle.of_kind(NUMBERS.name))
        return [self.say(), *self.say_more(unknown)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid, sizes = puzzle.grid, Sizes.of(puzzle)
        for clue in puzzle.of_kind(NUMBERS.name):
            if (size := clue.number) is not None:
                near = _within(grid, clue.cells[0], max(size - 1, 0))
                sides: dict[Edge, None] = {s: None for cell in near for s in grid.edges_at[cell]}
                yield HasSize([*sides], clue.cells[0], size, near, sizes, clue=clue)

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        from gridpress.rules.regions.growing import growth

        return growth(puzzle)


def _within(grid: Grid, cell: Cell, steps: int) -> list[Cell]:
    row, col = cell
    return [
        near
        for r in range(max(row - steps, 0), min(row + steps + 1, grid.rows))
        for spare in [steps - abs(r - row)]
        for near in grid.row_cells[r][max(col - spare, 0) : col + spare + 1]
    ]


class EqualSizesApart(Rule):
    name = "equal-sizes-apart"
    sentence = "Two regions of the same size never share a side."
    more = "A given border must part two regions."
    needs = (BORDERS, SizedDivision)
    looks_at = ("number",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(puzzle.of_kind(BORDERS.name))]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(BORDERS.name):
            yield Parted([edge(*clue.cells)], clue=clue)
        yield UnequalAcross(puzzle.grid.edges, Sizes.of(puzzle))

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        """Solvers never weigh this rule apart from the numbers, so that rule tells both."""
        return (each for each in self.conditions(puzzle) if each.given)
