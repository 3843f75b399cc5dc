"""The cells of one colour stay in one piece."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from math import log2
from operator import or_

from gridpress.model.bits import BitGrid, bit_grid, each_bit
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Grid, cut_off
from gridpress.model.layer import FEW
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Masks,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
)
from gridpress.model.rule import Condition, Rule
from gridpress.rules.techniques import CONNECTIVITY

LARGE_POCKET = 8  # cells. A larger one is no harder to see


@dataclass(slots=True, eq=False)
class Connected(Condition):
    """The cells of one colour, if there are any, form one area."""

    grid: Grid
    shaded: bool

    def holds(self, values: Sequence[int]) -> bool:
        board = bit_grid(self.grid)
        inside = board.where(values, self.shaded)
        return board.flood(inside & -inside, inside) == inside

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
        yield OneArea(premise, self.grid, self.shaded)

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
    technique = CONNECTIVITY
    weight = 1.7
    wide = True

    def __init__(self, premise: Premise, grid: Grid, shaded: bool, framed: bool = False) -> None:
        """If it is `framed`, all that lies beyond the edge belongs to the area."""
        super().__init__([premise])
        self.links, self.board = grid.links, bit_grid(grid)
        self.inside, self.outside = (ON, OFF) if shaded else (OFF, ON)
        self.beyond = self.board.frame if framed else 0
        self.walls = WallGroups(self.board, self.board.frame ^ self.beyond)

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
        board, cells = self.board, bytes(known)
        if not (needed := board.where(cells, self.inside) | self.beyond):
            return known
        blank, first = board.where(cells, EITHER), self.beyond or needed & -needed
        area = board.flood(first, needed | blank)
        if needed & ~area:
            return None
        gaps = self.walls.gaps(board.cells & ~(needed | blank)) & blank & area
        gates = gaps and sum(g for g in each_bit(gaps) if needed & ~board.flood(first, area ^ g))
        if not (gates or blank & ~area):
            return known
        kept = list(known)
        for settled, mask in (gates, self.inside), (blank & ~area, self.outside):
            for place in board.places(settled):
                kept[place] = mask
        return kept


class WallGroups:
    """Cells that touch, even at a corner, in groups. Only a ring of one group cuts an area in two.

    One question is much like the last, so its groups are built on those of earlier ones.
    """

    def __init__(self, board: BitGrid, frame: int) -> None:
        self.board = board
        self.earlier = [(0, {frame: board.gaps(frame)})]  # walls, and their groups with the gaps

    def gaps(self, walls: int) -> int:
        """The cells that would close a ring."""
        while self.earlier[-1][0] & ~walls:
            self.earlier.pop()
        before, groups = self.earlier[-1]
        if walls != before:
            groups = dict(groups)
            for wall in each_bit(walls ^ before):
                around = self.board.around(wall)
                for group in [group for group in groups if group & around]:
                    wall |= group
                    del groups[group]
                groups[wall] = self.board.gaps(wall)
            self.earlier.append((walls, groups))
        return reduce(or_, groups.values())
