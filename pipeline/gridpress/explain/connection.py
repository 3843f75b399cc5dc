"""Reasoners for staying in one piece: an area, or a loop."""

from collections.abc import Iterator, Sequence

from gridpress.explain.board import EITHER, OFF, ON, Part
from gridpress.explain.reasoner import Known, Reasoner
from gridpress.model.grid import Grid


class OneArea(Reasoner):
    technique = "connectivity"
    weight = 1.7
    wide = True

    def __init__(self, part: Part, grid: Grid, shaded: bool) -> None:
        super().__init__([part])
        self.links = [[r * grid.cols + c for r, c in grid.neighbours[cell]] for cell in grid.cells]
        self.inside, self.outside = (ON, OFF) if shaded else (OFF, ON)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if self.inside not in known:
            return known
        # Tarjan's search for cut points: one must be inside if it has inside cells behind it.
        links, inside, outside = self.links, self.inside, self.outside
        root = known.index(inside)
        depth, low = [0] * len(known), [0] * len(known)
        needed = [mask == inside for mask in known]
        kept = [mask & outside for mask in known]  # as for the cells that are never reached
        depth[root] = low[root] = 1
        kept[root] = inside
        trail: list[tuple[int, Iterator[int]]] = [(root, iter(links[root]))]
        while trail:
            cell, onward = trail[-1]
            for other in onward:
                if depth[other]:
                    if depth[other] < low[cell]:
                        low[cell] = depth[other]
                elif known[other] != outside:
                    depth[other] = low[other] = len(trail) + 1
                    kept[other] = known[other]
                    trail.append((other, iter(links[other])))
                    break
            else:
                trail.pop()
                if trail:
                    parent = trail[-1][0]
                    low[parent] = min(low[parent], low[cell])
                    if needed[cell]:
                        needed[parent] = True
                        if low[cell] >= depth[parent]:
                            kept[parent] = inside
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
