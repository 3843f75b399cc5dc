"""Blocks that are each a white part and a grey part of the same shape.

No size is ever capped. The encoding chooses among the blocks that could be listed, and calls any
other large. What a large block must obey is added as cuts, whenever a model breaks it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, cast

from gridpress.kinds.clues.grey_cells import GREY_CELLS
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.division import Division
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Cell, Edge
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Impossible, Rule
from gridpress.rules.regions.flooding import Flood, flood, floods
from gridpress.rules.regions.twin_shapes import Colouring, Part, shape_of

if TYPE_CHECKING:
    from gridpress.model.reasoning import Note, Notebook, Premise, Reasoner


class Choices(NamedTuple):
    """Statements that may all be false, so that defining them rules nothing out."""

    binding: Lit  # that every cell has made its choice
    parts: Mapping[Cell, list[tuple[int, Lit]]]  # the listed parts that hold it, with their sizes
    large: Mapping[Cell, Lit]  # that it lies in a larger one


def _choices(colouring: Colouring, encoder: Encoder) -> Choices:
    return encoder.shared(colouring, partial(_define, colouring, encoder))


def _define(colouring: Colouring, encoder: Encoder) -> Choices:
    grid, on, clause, listing = colouring.grid, encoder.on, encoder.clause, colouring.listing
    large = {cell: encoder.flag() if cell in listing.unlisted else FALSE for cell in grid.cells}
    blocks: dict[Part, list[Lit]] = {}
    across: dict[Edge, list[Lit]] = {side: [] for side in grid.edges if colouring.mixed(side)}
    for white, grey in listing.pairs:
        block = encoder.flag()
        for part in white, grey:
            blocks.setdefault(part, []).append(block)
        for side in (s for c in white for s in grid.edges_at[c] if s[s[0] == c] in grey):
            clause((-block, -on[side]))
            across[side].append(block)
    parts: dict[Cell, list[tuple[int, Lit]]] = {cell: [] for cell in grid.cells}
    for part, own in blocks.items():
        chosen = encoder.any(own)
        if own[1:]:
            encoder.count(own, 0, 1)
        inner, rim = colouring.sides(part)
        for lit in [-on[s] for s in inner] + [on[s] for s in rim if s not in across]:
            clause((-chosen, lit))
        for cell in part:
            parts[cell].append((len(part), chosen))
    binding = encoder.flag()
    for cell, holding in parts.items():
        ways = [large[cell], *(lit for _, lit in holding)]
        clause([-binding, *ways])
        encoder.count(ways, 0, 1)
    for side, own in across.items():
        clause([-binding, on[side], large[side[0]], *own])
    if listing.unlisted:
        for a, b in grid.edges:
            clause((on[a, b], -large[a], large[b]))
            clause((on[a, b], large[a], -large[b]))
    return Choices(binding, parts, large)


def _cuts(
    colouring: Colouring, on: Mapping[Spot, Lit], large: Mapping[Cell, Lit], true: Sequence[bool]
) -> Iterator[list[Lit]]:
    def otherwise(part: Flood) -> list[Lit]:
        rim = (-on[side] for side in part.rim if not colouring.mixed(side))
        return [*(on[side] for side in part.tree), *rim]

    grid = colouring.grid
    parts = floods(grid, lambda side: true[on[side]] or colouring.mixed(side))
    part_at = {cell: part for part in parts for cell in part.cells}
    for part in parts:
        if not true[large[part.cells[0]]]:
            continue
        doors = [side for side in part.rim if not true[on[side]]]
        if len(part.cells) <= colouring.listing.largest:
            rim = [-on[side] for side in part.rim if not colouring.mixed(side)]
            yield from ([-large[cell], *rim] for cell in part.cells)
        elif not doors:
            yield [-on[side] for side in part.rim] or [FALSE]
        for door in doors[:1]:
            twin = part_at[door[part_at[door[0]] is part]]
            if len(twin.cells) != len(part.cells) or shape_of(twin.cells) != shape_of(part.cells):
                yield [on[door], *otherwise(part), *otherwise(twin)]
    for region in floods(grid, lambda side: true[on[side]]):
        inner, _ = colouring.sides(Part(region.cells))
        for side in [side for side in inner if true[on[side]]][:2]:
            yield [-on[side], *(on[each] for each in region.between(*side))]
        firsts = list({part_at[cell]: cell for cell in reversed(region.cells)}.values())
        for colour in True, False:
            if (own := [cell for cell in firsts if (cell in colouring.grey) == colour])[1:]:
                way = [on[side] for side in region.between(*own[:2])]
                yield [*way, *(-on[s] for s in part_at[own[0]].rim if not colouring.mixed(s))]


@dataclass(slots=True, eq=False)
class PartSize(Condition):
    """The cell's part has so many cells. The spots are all the sides."""

    cell: Cell
    size: int
    colouring: Colouring

    def holds(self, values: Sequence[int]) -> bool:
        return self.could_hold(values)

    def could_hold(self, values: Sequence[int | None]) -> bool:
        drawn = dict(zip(self.spots, values, strict=True))
        grid, mixed = self.colouring.grid, self.colouring.mixed
        least = flood(grid, self.cell, lambda side: drawn[side] != 0 or mixed(side))
        most = flood(grid, self.cell, lambda side: drawn[side] or mixed(side))
        return len(least.cells) <= self.size <= len(most.cells)

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        return self.colouring.grid.edges_at[self.cell]

    def encode(self, encoder: Encoder) -> None:
        """The cuts say it all. The clauses spare most of them."""
        binding, parts, large = _choices(self.colouring, encoder)
        if self.size <= self.colouring.listing.largest:
            encoder.clause([-binding, *(lit for n, lit in parts[self.cell] if n == self.size)])
        else:
            encoder.clause([-binding, large[self.cell]])
        encoder.lazily(partial(self._cuts, encoder.on))

    def _cuts(self, on: Mapping[Spot, Lit], true: Sequence[bool]) -> Iterator[list[Lit]]:
        mixed = self.colouring.mixed
        part = flood(self.colouring.grid, self.cell, lambda side: true[on[side]] or mixed(side))
        if len(part.cells) < self.size:
            yield [-on[side] for side in part.rim if not mixed(side)] or [FALSE]
        elif len(part.cells) > self.size:
            yield [on[side] for side in part.tree[: self.size]] or [FALSE]


@dataclass(slots=True, eq=False)
class TwinParts(Condition):
    """Every region is a block, and obeys these numbers, which keep the list of blocks short."""

    colouring: Colouring
    numbers: Sequence[Clue] = ()

    def _sizes(self, colouring: Colouring) -> Iterator[PartSize]:
        for clue in self.numbers:
            yield PartSize(self.spots, clue.cells[0], clue.number or 0, colouring, clue=clue)

    def holds(self, values: Sequence[int]) -> bool:
        return self.could_hold(values)

    def could_hold(self, values: Sequence[int | None]) -> bool:
        return not any(self.at_fault(values)) and len(self.colouring.grid.cells) > 1

    def at_fault(self, values: Sequence[int | None]) -> Iterator[Spot]:
        grid, grey = self.colouring.grid, self.colouring.grey
        drawn, given = dict(zip(grid.edges, values, strict=True)), dict(self.colouring.numbers)
        for region in floods(grid, lambda side: drawn[side] != 0):
            cells = Part(region.cells)
            inner, rim = self.colouring.sides(cells)
            yield from filter(drawn.get, inner)
            halves, numbers = (cells - grey, cells & grey), {given[c] for c in cells if c in given}
            if any(max(map(len, halves)) > number for number in numbers):
                yield from inner + rim
            elif all(map(drawn.get, rim)):
                whole = all(len([*grid.areas(half)]) == 1 for half in halves)
                twins = whole and shape_of(halves[0]) == shape_of(halves[1])
                yield from () if twins and numbers <= {len(halves[0])} else inner + rim

    def encode(self, encoder: Encoder) -> None:
        binding, _, large = _choices(self.colouring, encoder)
        encoder.clause([binding])
        if self.colouring.listing.unlisted:
            encoder.lazily(partial(_cuts, self.colouring, encoder.on, large))
        for size in self._sizes(self.colouring):
            size.encode(encoder)

    def parts(self) -> Iterable[Condition]:
        bare = replace(self.colouring, numbers=())
        return TwinParts(self.spots, bare), *self._sizes(bare)

    def cited(self) -> Sequence[Clue]:
        return self.numbers

    def reasoners(self, premise: "Premise", notebook: "Notebook") -> Iterable["Reasoner"]:
        from gridpress.rules.regions.twin_steps import FinishedBlocks

        yield FinishedBlocks([premise])


class TwinBlocks(Rule):
    name = "twin-blocks"
    sentence = (
        "Each block is one white part and one grey part of the same size and shape, "
        "though one may be turned or mirrored. A number tells how many cells its own part has. "
        "A block may hold one number, several, or none."
    )
    more = "A question mark stands for any number."
    needs = (GREY_CELLS, NUMBERS, Division)
    suppose_from = 3.3  # solvers first look at the blocks that could hold a cell

    def messages(self, puzzle: Puzzle) -> list[Message]:
        unknown = any(clue.value is None for clue in puzzle.of_kind(NUMBERS.name))
        return [self.say(), *self.say_more(unknown)]

    def _whole(self, puzzle: Puzzle) -> TwinParts:
        grey = Part(clue.cells[0] for clue in puzzle.of_kind(GREY_CELLS.name))
        clues = [clue for clue in puzzle.of_kind(NUMBERS.name) if clue.number is not None]
        numbers = tuple((clue.cells[0], cast(int, clue.number)) for clue in clues)
        return TwinParts(puzzle.grid.edges, Colouring(puzzle.grid, grey, numbers), clues)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grey, cells = len(puzzle.of_kind(GREY_CELLS.name)), len(puzzle.grid.cells)
        if 2 * grey != cells:
            yield Impossible((), f"{grey} of the {cells} cells are grey, but just half must be")
        yield self._whole(puzzle)

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        from gridpress.rules.regions.twin_steps import cell_by_cell

        whole = self._whole(puzzle)
        yield from cell_by_cell(whole.colouring, whole.numbers)
        if whole.colouring.listing.unlisted:
            yield whole
