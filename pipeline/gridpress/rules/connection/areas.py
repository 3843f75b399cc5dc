"""The cells of one colour stay in one piece."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import log2

from gridpress.model.encoder import Encoder
from gridpress.model.grid import Grid, cut_off
from gridpress.model.layer import FEW
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    OFF,
    ON,
    Known,
    Masks,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
    values_in,
)
from gridpress.model.rule import Condition, Rule

LARGE_POCKET = 8  # cells. A larger one is no harder to see
_INSIDE = bytes.maketrans(b"\0\1", b"10"), bytes.maketrans(b"\0\1", b"01")


@dataclass(slots=True, eq=False)
class Connected(Condition):
    """The cells of one colour, if there are any, form one area."""

    grid: Grid
    shaded: bool

    def holds(self, values: Sequence[int]) -> bool:
        # Cells are bits, with a spare column so that no step wraps round to the next row.
        width, cols = self.grid.cols + 1, self.grid.cols
        flags = bytes(values).translate(_INSIDE[self.shaded])
        inside = int(b"0".join(flags[i : i + cols] for i in range(0, len(flags), cols)), 2)
        reached, before = inside & -inside, 0
        while reached != before:
            before = reached
            reached |= inside & (reached << 1 | reached >> 1 | reached << width | reached >> width)
        return reached == inside

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        cells = [
            cell for cell, on in zip(self.grid.cells, values, strict=True) if on == self.shaded
        ]
        spot_at = dict(zip(self.grid.cells, self.spots, strict=True))
        return map(spot_at.__getitem__, cut_off(cells, self.grid.neighbours.__getitem__))

    def encode(self, encoder: Encoder) -> None:
        sign = 1 if self.shaded else -1
        encoder.connected(self.grid, [sign * encoder.on[cell] for cell in self.spots])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield OneArea(premise, self.grid.links, self.shaded)

    def reasons(self, scene: Scene) -> list[Message]:
        inside, outside = (ON, OFF) if self.shaded else (OFF, ON)
        things, said = scene.plural(inside), []
        if not scene.strikes:
            broken = say("area.cut", "{who} {who|is|are} cut off from the other {things}")
            return [broken(who=self._cut_off(scene, None), things=things)]
        if gates := sorted(scene.becoming(inside)):
            first, *others = gates
            gate = say(
                "area.gate",
                "if {cell} were {state}, {who} would be cut off from the other {things}",
            )(cell=scene.name(first), state=word(scene.term(outside).one), fronted=True)
            said += scene.only([first]).so(gate(who=self._cut_off(scene, first), things=things))
            likewise = say(
                "area.likewise",
                "likewise {cells} {cells|is|are each} the only link between two groups of {things}",
            )(cells=scene.names(others), things=things)
            said += scene.only(others).so_they(likewise) if others else []
        if lost := scene.becoming(outside):
            apart = say("area.lost", "no path joins {cells} to the {things}", things=things)
            said += scene.only(lost).so_they(apart(cells=scene.names(lost)))
        return said

    def _cut_off(self, scene: Scene, without: int | None) -> Message:
        """The smallest group that is parted from the others of its colour."""
        inside, index = ON if self.shaded else OFF, {scene.cell(s): s for s in scene.spots}
        cells = [scene.cell(s) for s in scene.spots if scene.masks[s] & inside and s != without]
        found = self.grid.areas(cells)
        groups = (scene.having(inside, map(index.__getitem__, area)) for area in found)
        group = min(filter(None, groups), key=len)
        if len(group) <= FEW:
            return scene.names(group)
        start = () if without is None else self.grid.neighbours[scene.cell(without)]
        named = min(group, key=lambda spot: (scene.cell(spot) not in start, spot))
        return say("area.group", "the group at {cell}", cell=scene.name(named))


@dataclass(eq=False)
class UnshadedConnected(Rule):
    name = "unshaded-connected"
    sentence: str = "The unshaded cells form one area, joined side to side."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield Connected(puzzle.grid.cells, puzzle.grid, shaded=False)


@dataclass(eq=False)
class ShadedConnected(Rule):
    name = "shaded-connected"
    sentence: str = "The shaded cells form one sea, joined side to side."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield Connected(puzzle.grid.cells, puzzle.grid, shaded=True)


class OneArea(Reasoner):
    technique = "connectivity"
    weight = 1.7
    wide = True

    def __init__(self, premise: Premise, links: Sequence[Sequence[int]], shaded: bool) -> None:
        super().__init__([premise])
        self.links = links
        self.inside, self.outside = (ON, OFF) if shaded else (OFF, ON)
        self._as_digits = bytes(ord("1" if mask == self.inside else "0") for mask in range(256))
        self._as_walls = bytes(mask == self.outside for mask in range(256))
        self._pieces = lru_cache(maxsize=512)(partial(pieces, self.links))

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """The fewer cells would be walled in, the sooner it is seen."""
        first = self.spots[0]  # not 0 where the shading lies over digits
        sizes = [self._pocket(masks[first:], spot - first, struck) for spot, struck in strikes]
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
        for piece, cuts in self._pieces(cells.translate(self._as_walls)):
            if not piece & needed:
                for cell in values_in(piece):
                    kept[cell] = self.outside
            elif needed & ~piece:
                return None
            else:
                for cell, behind in cuts:
                    if needed & behind and needed & ~behind:
                        kept[cell] = self.inside
        return kept


def pieces(links: Sequence[Sequence[int]], walls: bytes) -> list[tuple[int, list[tuple[int, int]]]]:
    """The pieces into which walls divide a graph, by Tarjan's search for cut points.

    `walls` has a byte for each cell: 1 for a wall, else 0. Each piece comes with its cuts: a cell,
    and the cells that reach the rest only through it. Sets of cells are the bits of an integer.
    """
    depth = [len(walls) + 1 if wall else 0 for wall in walls]  # so no wall is a way back
    found = []
    for root in range(len(walls)):
        if depth[root]:
            continue
        depth[root] = low = 1
        cell, onward, behind = root, iter(links[root]), 1 << root
        trail, cuts = [], []
        while True:
            for other in onward:
                if not depth[other]:
                    trail.append((cell, onward, low, behind))
                    depth[other] = low = depth[cell] + 1
                    cell, onward, behind = other, iter(links[other]), 1 << other
                    break
                if depth[other] < low:
                    low = depth[other]
            else:
                if not trail:
                    break
                cell, onward, earlier_low, earlier = trail.pop()
                if low >= depth[cell]:
                    cuts.append((cell, behind))
                if earlier_low < low:
                    low = earlier_low
                behind |= earlier
        found.append((behind, cuts))
    return found
