"""Reasoners for staying in one piece: an area, or a loop."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import log2

from gridpress.explain.board import EITHER, OFF, ON, Masks, Part, Strikes, values_in
from gridpress.explain.cuts import pieces
from gridpress.explain.reasoner import Known, Reasoner
from gridpress.model.grid import Grid

LARGE_POCKET = 8  # cells. A larger one is no harder to see


class OneArea(Reasoner):
    technique = "connectivity"
    weight = 1.7
    wide = True

    def __init__(self, part: Part, grid: Grid, shaded: bool) -> None:
        super().__init__([part])
        self.links = grid.links
        self.inside, self.outside = (ON, OFF) if shaded else (OFF, ON)
        self._as_digits = bytes(ord("1" if mask == self.inside else "0") for mask in range(256))
        self._as_walls = bytes(mask == self.outside for mask in range(256))
        self._pieces = lru_cache(maxsize=512)(partial(pieces, self.links))

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """The fewer cells would be walled in, the sooner it is seen."""
        sizes = [self._pocket(masks, spot, struck) for spot, struck in strikes]
        least = min(sizes)
        chosen = tuple(each for each, size in zip(strikes, sizes, strict=True) if size == least)
        return round(self.weight + 0.3 * log2(least), 2), chosen

    def _pocket(self, masks: Masks, spot: int, struck: int) -> int:
        """The size of the smallest area that the struck value would cut off."""
        if struck == self.inside:
            return self._spread(masks, spot, None)
        beside = [cell for cell in self.links[spot] if masks[cell] != self.outside]
        return min((self._spread(masks, cell, spot) for cell in beside), default=1)

    def _spread(self, masks: Masks, start: int, wall: int | None) -> int:
        area = [start]
        for cell in area:
            onward = (to for to in self.links[cell] if masks[to] != self.outside and to != wall)
            area += [to for to in onward if to not in area]
            if len(area) >= LARGE_POCKET:
                return LARGE_POCKET
        return len(area)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if self.inside not in known:
            return known
        cells = bytes(known)
        needed = int(cells.translate(self._as_digits)[::-1], 2)
        kept = list(known)
        for piece in self._pieces(cells.translate(self._as_walls)):
            if not piece.cells & needed:
                for cell in values_in(piece.cells):
                    kept[cell] = self.outside
            elif needed & ~piece.cells:
                return None
            else:
                for cell, behind in piece.cuts:
                    if needed & behind and needed & ~behind:
                        kept[cell] = self.inside
        return kept


class OneLoop(Reasoner):
    """A stretch of the loop may not close while another is left out."""

    technique = "single loop"
    weight = 1.5
    wide = True

    def __init__(self, part: Part, points: Grid, ends: Sequence[Part]) -> None:
        super().__init__([part])
        self.parts = (part, *ends)  # it takes for granted that the loop never branches
        self.edges = points.edges
        self.place = {edge: place for place, edge in enumerate(points.edges)}

    def narrowed(self, known: Known) -> Sequence[int] | None:
        far_end: dict[tuple[int, int], tuple[int, int]] = {}
        closed = 0
        for (a, b), mask in zip(self.edges, known, strict=True):
            if mask == ON:
                first, last = far_end.pop(a, a), far_end.pop(b, b)
                if first == b:
                    closed += 1
                else:
                    far_end[first], far_end[last] = last, first
        if closed:
            return None if far_end or closed > 1 else [ON if m == ON else OFF for m in known]
        kept = list(known)
        if len(far_end) > 2:
            for ends in far_end.items():
                if (place := self.place.get(ends)) is not None and known[place] == EITHER:
                    kept[place] = OFF
        return kept if any(mask & ON for mask in known) else None
