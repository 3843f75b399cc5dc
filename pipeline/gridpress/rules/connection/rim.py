"""Rules that join up both colours, and what follows along the rim of the grid."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

from gridpress.model.encoder import Encoder, Lit
from gridpress.model.grid import Cell, Grid, areas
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
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.connection.areas import Connected, OneArea, UnshadedConnected
from gridpress.rules.shading.blocks import NoChequerboard


@dataclass(slots=True, eq=False)
class ReachEdge(Condition):
    """Every shaded area has a cell on the rim. The spots are all the cells."""

    grid: Grid

    def inland(self, shaded: Iterable[int]) -> Iterator[list[int]]:
        """The areas that do not, with cells numbered in reading order."""
        links = self.grid.links
        found = areas(compress(range(len(links)), shaded), links.__getitem__)
        return (area for area in found if all(len(links[cell]) == 4 for cell in area))

    def holds(self, values: Sequence[int]) -> bool:
        return not any(self.inland(values))

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        return [self.spots[cell] for area in self.inland(values) for cell in area]

    def encode(self, encoder: Encoder) -> None:
        on, links = [*map(encoder.on.__getitem__, self.spots)], self.grid.links
        for lit, beside in zip(on, links, strict=True):
            if len(beside) == 4:
                encoder.clause([-lit, *map(on.__getitem__, beside)])

        def cuts(true: Sequence[bool]) -> Iterator[list[Lit]]:
            for area in self.inland(map(true.__getitem__, on)):
                shore = {other for cell in area for other in links[cell]}.difference(area)
                yield [-on[area[0]], *map(on.__getitem__, shore)]

        encoder.lazily(cuts)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield WayOut(premise, self.grid)

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            shut = say("edge.shut", "the shaded cell at {cell} cannot reach the edge")
            return [shut(cell=self._trapped(scene, None))]
        said = []
        for gate in scene.becoming(ON):
            way = say("edge.gate", "the shaded cell at {cell} can reach the edge only through {by}")
            said += scene.only([gate]).so(way(cell=self._trapped(scene, gate), by=scene.name(gate)))
        if lost := scene.becoming(OFF):
            apart = say("edge.lost", "unshaded cells part {cells} from the edge")
            said += scene.only(lost).so_they(apart(cells=scene.names(lost)))
        return said

    def _trapped(self, scene: Scene, gate: int | None) -> Message:
        """A shaded cell that has no way out, or none but the gate."""
        passable = (scene.masks[spot] != OFF and spot != gate for spot in scene.spots)
        shaded = scene.having(ON, (scene.spots[c] for area in self.inland(passable) for c in area))
        beside = () if gate is None else self.grid.links[gate]
        return scene.name(min(shaded, key=lambda spot: (spot not in beside, spot)))


class WayOut(OneArea):
    """With all beyond the edge as one more shaded cell, the shaded cells form one area."""

    technique = idea(
        "way to the edge",
        "Every shaded cell needs a shaded path to the edge. Keep its last way out, and "
        "leave unshaded what has none.",
    )

    def __init__(self, premise: Premise, grid: Grid) -> None:
        super().__init__(premise, grid, shaded=True, framed=True)
        links = [near if len(near) == 4 else [*near, len(grid.cells)] for near in grid.links]
        rim = [cell for cell, near in enumerate(grid.links) if len(near) < 4]
        self.links = [*links, rim]

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        return super().plainest((*self.known(masks), ON), strikes)


class ShadedReachEdge(Rule):
    name = "shaded-reach-edge"
    sentence = "Every shaded cell is joined to the edge of the grid by shaded cells, side to side."
    needs = (UnshadedConnected,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid = puzzle.grid
        return ReachEdge(grid.cells, grid), NoChequerboard(grid.cells, grid.cols)

    def restated(self, puzzle: Puzzle, notes: object) -> Iterable[Condition]:
        grid = puzzle.grid
        return ReachEdge(grid.cells, grid), *NoChequerboard(grid.cells, grid.cols).each()


class TwoArcs(Condition):
    """The spots go round the rim. If each colour is one area, they change colour at most twice."""

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values[at - 1] != value for at, value in enumerate(values)) <= 2

    def encode(self, encoder: Encoder) -> None:
        on = [*map(encoder.on.__getitem__, self.spots)]
        starts = [encoder.flag() for _ in on]
        for at, start in enumerate(starts):
            encoder.clause((on[at - 1], -on[at], start))
        encoder.count(starts, 0, 1)

    def parts(self) -> Iterable[Condition]:
        return ()  # an answer that breaks it has a colour in pieces, and that says where

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield RoundTheRim([premise])

    def reasons(self, scene: Scene) -> list[Message]:
        known = tuple(scene.masks[spot] for spot in scene.spots)
        gaps = _gaps(known)
        if not scene.strikes:
            turns = [scene.spots[b] for a, b in gaps if known[a] != known[b]][:4]
            broken = say(
                "rim.broken", "{cells} alternate in colour round the rim, which splits a colour"
            )
            return [broken(cells=scene.listed(turns))]
        said = [say("rim.arcs", "neither colour may be split, so each has one stretch of the rim")]
        said = [] if scene.supposed else said
        for a, b in gaps:
            between = scene.only(scene.spots[at] for at in range(a + 1, b))
            if between.strikes:
                mask = known[a]
                other = scene.spots[known.index(mask ^ EITHER)]
                stretch = say(
                    "rim.stretch",
                    "{colour} must run round the rim from {a} to {b} without passing {other}",
                )(colour=word(scene.term(mask).one), other=scene.name(other))
                ends = scene.name(scene.spots[a]), scene.name(scene.spots[b])
                said += between.so(stretch(a=ends[0], b=ends[1]))
        return said


def _gaps(known: Known) -> list[tuple[int, int]]:
    """Each settled place on the rim after the one before it, which for the first is negative."""
    settled = [at for at, mask in enumerate(known) if mask != EITHER]
    return list(zip([at - len(known) for at in settled[-1:]] + settled, settled, strict=False))


class RoundTheRim(Reasoner):
    technique = idea(
        "round the rim",
        "Each colour has at most one stretch of the rim, or one of them would be split in two.",
    )
    weight = 1.6

    def narrowed(self, known: Known) -> Sequence[int] | None:
        gaps, kept = _gaps(known), list(known)
        changes = sum(known[a] != known[b] for a, b in gaps)
        for a, b in gaps if changes else ():
            for at in range(a + 1, b) if known[a] == known[b] else ():
                kept[at] = known[a]
        return kept if changes <= 2 else None


def _rim(grid: Grid) -> list[Cell]:
    """Clockwise, each cell once. In a grid one cell wide, that is from end to end."""
    rows, cols = grid.row_cells, grid.col_cells
    return list(dict.fromkeys((*rows[0], *cols[-1], *rows[-1][::-1], *cols[0][::-1])))


@dataclass(eq=False)
class BothConnected(Rule):
    sentence: str

    name = "both-connected"

    def _large(self, grid: Grid) -> list[Condition]:
        return [*(Connected(grid.cells, grid, on) for on in (True, False)), TwoArcs(_rim(grid))]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return *self._large(puzzle.grid), NoChequerboard(puzzle.grid.cells, puzzle.grid.cols)

    def restated(self, puzzle: Puzzle, notes: object) -> Iterable[Condition]:
        grid = puzzle.grid
        return *self._large(grid), *NoChequerboard(grid.cells, grid.cols).each()
