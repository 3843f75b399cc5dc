"""Clues about the regions that the solver finds. They all ask whether two cells are parted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, combinations, pairwise

from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.clues.variants.cell_arrows import CELL_ARROWS, ways_of
from gridpress.kinds.clues.variants.circles import CIRCLES
from gridpress.kinds.paths import is_closed
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, TRUE, Encoder, Lit
from gridpress.model.errors import InputError
from gridpress.model.grid import ORTHOGONAL, Cell, Cells, Edge, Grid, Step, edge, enclosed
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition
from gridpress.rules.hybrids.base import across_layers
from gridpress.rules.variants.base import ClueRule
from gridpress.rules.variants.tallies import digit_counts


def together(encoder: Encoder, a: Cell, b: Cell, grid: Grid) -> Lit:
    """The statement that two cells lie in one region. `DigitsInRegions` makes it exact."""
    steps = abs(a[0] - b[0]) + abs(a[1] - b[1])
    if steps < 2:
        return -encoder.on[edge(a, b)] if steps else TRUE
    return encoder.shared(("together", *edge(a, b)), encoder.flag) if steps < grid.rows else FALSE


def spread(encoder: Encoder, near: dict[Cell, Lit], grid: Grid) -> dict[Cell, Lit]:
    """For each cell, that open sides lead to one of these within the span of a region."""
    for _ in range(grid.rows - 1):
        encoder.check()
        ways = {
            cell: [-encoder.any([encoder.on[edge(cell, to)], -near[to]]) for to in beside]
            for cell, beside in grid.neighbours.items()
        }
        near = {cell: encoder.any([near[cell], *ways[cell]]) for cell in grid.cells}
    return near


@dataclass(slots=True, eq=False)
class AboutRegions(Condition):
    """The spots are some cells' digits, then the sides that tell whether each pair is joined.

    Cells that share no side may be joined by a long way round, so they need all the sides.
    """

    cells: Cells
    pairs: Sequence[Edge]
    grid: Grid
    alone: bool = field(default=False, kw_only=True)  # it cannot lean on the rule of the regions

    def __post_init__(self) -> None:
        beside = all(b in self.grid.neighbours[a] for a, b in self.pairs)
        sides = [edge(*pair) for pair in self.pairs] if beside else self.grid.edges
        self.spots = [*self.cells, *dict.fromkeys(sides)]

    def parts(self) -> Iterable[Condition]:
        return (replace(self, alone=True),)

    def joined(self, values: Sequence[int]) -> list[bool]:
        border: dict[Spot, int] = dict(zip(self.spots, values, strict=True))
        if all(edge(*pair) in border for pair in self.pairs):
            return [not border[edge(*pair)] for pair in self.pairs]
        regions = enclosed(self.grid, filter(border.get, self.grid.edges))
        return [any(a in region and b in region for region in regions) for a, b in self.pairs]

    def joins(self, encoder: Encoder) -> list[Lit]:
        lits = [together(encoder, a, b, self.grid) for a, b in self.pairs]
        for (a, b), lit in zip(self.pairs, lits, strict=True):
            if self.alone and b not in self.grid.neighbours[a]:
                start = dict.fromkeys(self.grid.cells, FALSE) | {a: TRUE}
                reached = encoder.shared(("reach", a), partial(spread, encoder, start, self.grid))
                encoder.clause([-lit, reached[b]])
                encoder.clause([lit, -reached[b]])
        return lits

    def reasons(self, scene: Scene) -> list[Message]:
        return across_layers(scene)


@dataclass(slots=True, eq=False)
class SeenInRegion(AboutRegions):
    """The pairs are steps away from the one cell. Each line of them counts as far as a border."""

    own: int  # what the cell counts for itself

    def holds(self, values: Sequence[int]) -> bool:
        seen = {*self.cells}
        for (a, b), joined in zip(self.pairs, self.joined(values), strict=True):
            if joined and a in seen:
                seen.add(b)
        return values[0] == self.own + len(seen) - 1

    def encode(self, encoder: Encoder) -> None:
        seen = {self.cells[0]: TRUE}
        for (a, b), lit in zip(self.pairs, self.joins(encoder), strict=True):
            seen[b] = -encoder.any([-seen[a], -lit])
        digit_counts(encoder, self.cells[0], [*seen.values()][1 - self.own :])


class RegionsMet(AboutRegions):
    """The pairs are all those among some cells, and the digit counts their regions."""

    def holds(self, values: Sequence[int]) -> bool:
        later = {b for (_, b), on in zip(self.pairs, self.joined(values), strict=True) if on}
        return values[0] == len({*chain(*self.pairs)} - later)

    def encode(self, encoder: Encoder) -> None:
        earlier: dict[Cell, list[Lit]] = {cell: [] for cell in chain(*self.pairs)}
        for (_, b), lit in zip(self.pairs, self.joins(encoder), strict=True):
            earlier[b].append(lit)
        digit_counts(encoder, self.cells[0], [-encoder.any(lits) for lits in earlier.values()])


class EqualStretches(AboutRegions):
    """The cells are those of a line, and the pairs its steps. It may be closed."""

    def holds(self, values: Sequence[int]) -> bool:
        size, joined = len(self.cells), self.joined(values)
        sums = [values[0]]
        for on, digit in zip(joined, values[1:size], strict=False):
            sums.append(sums.pop() + digit if on else digit)
        if len(joined) == size and joined[-1] and sums[1:]:
            sums = [sums[0] + sums[-1], *sums[1:-1]]
        return len(set(sums)) == 1

    def encode(self, encoder: Encoder) -> None:
        """Each cell has the sum of its stretch so far, which no region's digits can pass."""
        totals = range(1, self.grid.rows * (self.grid.rows + 1) // 2 + 1)
        each, so_far = encoder.number(totals), [encoder.number(totals) for _ in self.cells]
        joins = self.joins(encoder)
        if len(joins) < len(self.cells):
            joins.append(FALSE)
        else:  # a ring within one region must still be opened somewhere
            joins[-1] = -encoder.any([-joins[-1], -encoder.any([-lit for lit in joins])])
        for place, cell in enumerate(self.cells):
            before, here, joined = so_far[place - 1], so_far[place], joins[place - 1]
            for total in totals:
                encoder.clause([joined, -before[total], each[total]])
                encoder.clause([joined, before[total], -each[total]])
            for digit, lit in encoder.digit[cell].items():
                encoder.clause([joined, -lit, here[digit]])
                for total in totals:
                    encoder.clause([-joined, -lit, -before[total], here.get(total + digit, FALSE)])
                    encoder.clause([-joined, -lit, -here[total], before.get(total - digit, FALSE)])


class OfRegions(ClueRule):
    implies = ("chaos-construction",)


class RegionSeen(OfRegions):
    name = "region-seen"
    heading = "Region views"
    reads: ClueKind = CIRCLES
    look = "dash-and-dot circle"
    sentence = (
        "The digit in {look:a} counts the cells that it sees along its row and column, itself "
        "included. Region borders block the view."
    )
    called = "the circle at {first}"
    demands = "the digit in {clue} counts the cells of its region that it sees"
    own = 1

    def ways(self, clue: Clue) -> Sequence[Step]:
        return ORTHOGONAL

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        (cell,), grid = clue.cells, puzzle.grid
        steps = (pairwise((cell, *grid.ray(cell, way))) for way in self.ways(clue))
        yield SeenInRegion((), clue.cells, [*chain(*steps)], grid, self.own)


class RegionArrows(RegionSeen):
    name = "region-arrows"
    aliases: tuple[str, ...] = ("chaos-arrows",)
    heading = "Region arrows"
    reads = CELL_ARROWS
    look = ""
    sentence = (
        "A digit with arrows counts the cells of its region that it sees where they point, itself "
        "included. A cell of another region blocks the view."
    )
    called = ""

    def ways(self, clue: Clue) -> Sequence[Step]:
        return ways_of(clue)


class RegionAhead(RegionArrows):
    name = "region-ahead"
    aliases = ()
    heading = "Region ahead"
    sentence = RegionArrows.sentence.replace("itself included", "not itself")
    demands = "the digit in {clue} counts the other cells of its region that it sees"
    own = 0


class RegionCount(OfRegions):
    name = "region-count"
    aliases = ("chaos-count",)
    heading = "Region counts"
    reads = CIRCLES
    look = "grey dotted circle"
    sentence = (
        "The digit in {look:a} counts the cells of its region among its own cell and those that "
        "touch it, corners included."
    )
    called = "the circle at {first}"
    demands = "the digit in {clue} counts itself and the cells of its region that touch it"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        (cell,), grid = clue.cells, puzzle.grid
        yield SeenInRegion((), clue.cells, [(cell, to) for to in grid.touching[cell]], grid, 1)


class RegionsNear(OfRegions):
    name = "regions-near"
    heading = "Regions nearby"
    reads = CIRCLES
    look = "pale broken circle"
    sentence = (
        "The digit in {look:a} counts the different regions among its own cell and those that "
        "touch it, corners included."
    )
    called = "the circle at {first}"
    demands = "the digit in {clue} counts the regions in and around its cell"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        block = (*clue.cells, *puzzle.grid.touching[clue.cells[0]])
        yield RegionsMet((), clue.cells, [*combinations(block, 2)], puzzle.grid)


class ChaosRegionSum(ClueRule):
    name = "region-sum"
    aliases = ("region-sum-line",)
    colours = ("blue",)
    heading = "Region sum lines"
    reads = LINES
    whole_line = True
    sentence = "The region borders cut a line of large dots into stretches that have equal sums."
    called = "the region sum line at {first}"
    demands = "every stretch of {clue} has the same sum"

    def _cells(self, clue: Clue) -> Cells:
        return clue.cells[: -1 if is_closed(clue.cells) else None]

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(set(clue.cells)) < len(self._cells(clue)):
            raise InputError(f"the {self.name} line at {clue.place} must not meet itself")
        return clue

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield EqualStretches((), self._cells(clue), [*pairwise(clue.cells)], puzzle.grid)


RULES = (RegionSeen(), RegionArrows(), RegionAhead(), RegionCount(), RegionsNear())
