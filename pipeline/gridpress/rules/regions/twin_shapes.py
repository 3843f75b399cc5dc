"""The blocks that a grid has room for: a white part and a grey one of one shape, side by side."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from gridpress.model.grid import Cell, Cells, Edge, Grid

Part = frozenset[Cell]
MOST_PARTS = 12_000  # that are grown for one grid. Larger parts are left unlisted


def turnings(cells: Collection[Cell]) -> Iterator[Cells]:
    """The eight ways to turn and mirror a shape, each sorted and starting at (0, 0)."""
    for down, across in (1, 1), (1, -1), (-1, 1), (-1, -1):
        yield _moved([(r * down, c * across) for r, c in cells])
        yield _moved([(c * down, r * across) for r, c in cells])


def _moved(cells: Collection[Cell]) -> Cells:
    top, left = min(cells)
    return tuple(sorted([(r - top, c - left) for r, c in cells]))


@lru_cache(maxsize=MOST_PARTS)
def _least(cells: Cells) -> Cells:
    return min(turnings(cells))


def shape_of(cells: Collection[Cell]) -> Cells:
    """The same for two sets of cells just if one can be turned or mirrored onto the other."""
    return _least(_moved(cells))


class Listing(NamedTuple):
    pairs: list[tuple[Part, Part]]  # white, then grey: every block with parts up to `largest`
    largest: int
    unlisted: frozenset[Cell]  # the cells that could lie in a larger part


@dataclass(frozen=True)
class Colouring:
    grid: Grid
    grey: frozenset[Cell]
    numbers: tuple[tuple[Cell, int], ...] = ()  # only parts that obey these are listed

    @cached_property
    def alike(self) -> Mapping[Cell, list[Cell]]:
        """Each cell's neighbours of its own colour."""
        grey, each = self.grey, self.grid.neighbours.items()
        return {cell: [c for c in near if (c in grey) == (cell in grey)] for cell, near in each}

    def mixed(self, side: Edge) -> bool:
        return (side[0] in self.grey) != (side[1] in self.grey)

    def sides(self, cells: Part) -> tuple[list[Edge], list[Edge]]:
        """Those inside the cells, and those round them."""
        inner, rim = [], []
        for cell in cells:
            for side in self.grid.edges_at[cell]:
                if side[side[0] == cell] not in cells:
                    rim.append(side)
                elif side[0] == cell:
                    inner.append(side)
        return inner, rim

    @cached_property
    def listing(self) -> Listing:
        """Parts grow a cell at a time. One whose shape the other colour lacks grows no further."""
        given = dict(self.numbers)
        wanted = {frozenset([c]): given.get(c) for c in self.grid.cells}  # each with its number
        pairs, size, spare = list[tuple[Part, Part]](), 0, MOST_PARTS
        while True:
            size += 1
            shapes: dict[Cells, tuple[list[Part], list[Part]]] = {}
            for part in wanted:
                shapes.setdefault(shape_of(part), ([], []))[part <= self.grey].append(part)
            growing: list[tuple[Part, int | None]] = []
            for both in filter(all, shapes.values()):
                white, grey = ([p for p in own if wanted[p] in (None, size)] for own in both)
                pairs += self._touching(white, grey)
                growing += [(p, wanted[p]) for own in both for p in own if wanted[p] != size]
            wanted = {}
            for part, number in growing:
                for cell in {c for own in part for c in self.alike[own]} - part:
                    own = given.get(cell, number)
                    if own is None or (own > size and number in (None, own)):
                        wanted[part | {cell}] = own
                if len(wanted) > spare:
                    return Listing(pairs, size, Part().union(*(part for part, _ in growing)))
            if not wanted:
                return Listing(pairs, size, Part())
            spare -= len(wanted)

    def _touching(self, white: list[Part], grey: list[Part]) -> Iterator[tuple[Part, Part]]:
        holding: dict[Cell, list[Part]] = {}
        for part in grey:
            for cell in part:
                holding.setdefault(cell, []).append(part)
        for part in white if grey else ():
            around = (c for cell in part for c in self.grid.neighbours[cell] if c in holding)
            twins = dict.fromkeys(twin for cell in around for twin in holding[cell])
            yield from ((part, twin) for twin in twins)
