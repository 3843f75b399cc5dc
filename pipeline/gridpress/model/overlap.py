"""Square grids that share some of their cells, like the five of a Samurai."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid, areas, cell_name, cell_names, parse_cell
from gridpress.model.message import Message, say, word

NAMED = {
    "samurai": "9x9 at r1c1 r1c13 r7c7 r13c1 r13c13",
    "twin": "9x9 at r1c1 r7c7",
    "triple": "9x9 at r1c1 r4c4 r7c7",
    "butterfly": "9x9 at r1c1 r1c4 r4c1 r4c4",
    "flower": "9x9 at r1c4 r4c1 r4c4 r4c7 r7c4",
    "sohei": "9x9 at r1c7 r7c1 r7c13 r13c7",
}
SIDES = range(4, 26)
MOST_GRIDS = 60
GRIDS_AT = Message("grids-at", " Their top left cells are {cells}.")

_SPELT = re.compile(r"([0-9]{1,3})(?:\s*[x×]\s*\1)?\s+at\s+(.+)", re.DOTALL)
_PLACES = (
    ("top-left", "top", "top-right"),
    ("left", "centre", "right"),
    ("bottom-left", "bottom", "bottom-right"),
)


@dataclass(frozen=True)
class OverlappingGrids:
    side: int
    corners: Cells  # each grid's top left cell, in reading order

    @staticmethod
    def of(side: int, corners: Iterable[Cell]) -> "OverlappingGrids":
        """Raises InputError unless the grids make one board."""
        made = OverlappingGrids(side, tuple(sorted(set(corners))))
        if side not in SIDES:
            raise InputError(f"a layout's grids must have {SIDES[0]} to {SIDES[-1]} cells a side")
        if not 1 < len(made.corners) <= MOST_GRIDS:
            raise InputError(f"a layout needs from 2 to {MOST_GRIDS} different grids")
        if any(min(axis) for axis in zip(*made.corners, strict=True)):
            raise InputError("a layout's grids must start from row 1 and from column 1")
        _, *apart = areas(made.corners, lambda a: (b for b in made.corners if made._shared(a, b)))
        if apart:
            raise InputError(f"the grid at {cell_name(apart[0][0])} is not joined to the first")
        return made

    @staticmethod
    def parse(text: str) -> "OverlappingGrids | None":
        """From a name or `9x9 at r1c1 r7c7`. None if the text is neither."""
        if not (match := _SPELT.fullmatch(NAMED.get(text, text))):
            return None
        return OverlappingGrids.of(
            int(match[1]), map(parse_cell, re.findall(r"[^\s,;]+", match[2]))
        )

    def __str__(self) -> str:
        spelt = f"{self.side}x{self.side} at {cell_names(self.corners)}"
        return next((name for name, same in NAMED.items() if same == spelt), spelt)

    def _shared(self, a: Cell, b: Cell) -> int:
        return max(0, self.side - abs(a[0] - b[0])) * max(0, self.side - abs(a[1] - b[1]))

    @property
    def board(self) -> Grid:
        return Grid.of(*(max(axis) + self.side for axis in zip(*self.corners, strict=True)))

    def placed(self, cells: Cells, corner: Cell) -> Cells:
        """Some cells of one grid, as the board numbers them."""
        return tuple((row + corner[0], col + corner[1]) for row, col in cells)

    @cached_property
    def grids(self) -> tuple[Cells, ...]:
        cells = Grid.of(self.side, self.side).cells
        return tuple(self.placed(cells, corner) for corner in self.corners)

    @cached_property
    def outside(self) -> frozenset[Cell]:
        return frozenset(self.board.cells).difference(*self.grids)

    @property
    def shown_by_outline(self) -> bool:
        """Whether the grids share only corners, so that a solver can see where each lies."""
        return all(self._shared(a, b) <= self.side for a, b in combinations(self.corners, 2))

    @cached_property
    def names(self) -> dict[Cell, Message]:
        """By corner: "the top-left grid", or "the grid at r1c7" where two would share a name."""

        def third(start: int, length: int) -> int:
            before, beyond = start, length - self.side - start
            return 1 + (before > beyond) - (before < beyond)

        rows, cols = self.board.rows, self.board.cols
        places = {(r, c): _PLACES[third(r, rows)][third(c, cols)] for r, c in self.corners}
        if len(set(places.values())) < len(places):
            return {c: say("grid.at", "the grid at {cell}", cell=cell_name(c)) for c in places}
        return {c: say("grid.named", "the {place} grid", place=word(places[c])) for c in places}
