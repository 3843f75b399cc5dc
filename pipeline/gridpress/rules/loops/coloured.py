"""Castle Wall's clues: a colour says which side of the loop, and a number counts its steps."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, pairwise
from typing import cast

from gridpress.kinds.clues.arrows import Pointer
from gridpress.kinds.clues.coloured_arrows import COLOURED_ARROWS, split
from gridpress.model.bits import flags
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Edge, Grid, Step, edge
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle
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
from gridpress.rules.counting.counts import Count
from gridpress.rules.loops.colouring import INSIDE_AND_OUTSIDE
from gridpress.rules.loops.inside import is_odd, way_in
from gridpress.rules.loops.single import PassesOrMisses

CLOSED_STEP = -1  # its place among the masks, where one more is added for it

Sides = dict[int, tuple[bool, Clue | None]]
"""By a corner's number: whether it is inside, and the clue that shows it, if not the frame."""


def steps_ahead(puzzle: Puzzle, cell: Cell, step: Step) -> list[Edge]:
    """The steps that the loop could take along a row or column, from a clue to the frame."""
    closed = puzzle.closed
    pairs = pairwise(puzzle.grid.ray(cell, step))
    return [edge(a, b) for a, b in pairs if a not in closed and b not in closed]


class StepsAhead(Count):
    """The spots are the steps that an arrow points along."""

    def reasons(self, scene: Scene) -> list[Message]:
        have, blank, clue = len(scene.having(ON)), len(scene.having(EITHER)), scene.clue()
        owed = self.number - have
        if owed < 0:
            over = say("steps.over", "{clue} has {steps}, {extra:word} too many", clue=clue)
            return [over(steps=counted(have, "step"), extra=-owed)]
        steps = counted(owed or have, "more step" if owed and have else "step")
        if owed:
            need = say("steps.needs", "{clue} needs {steps}", clue=clue, steps=steps)
        else:
            need = say(
                "steps.full", "{clue} {steps|allows|already has its|already has its} {steps}"
            )
            need = need(clue=clue, steps=steps)
        if scene.premises[1:] and owed <= blank:
            if not all(isinstance(each.condition, PassesOrMisses) for each in scene.premises[1:]):
                return []
            said = say(
                "steps.choice",
                "{needs}, and {broken|every|any other} choice leaves a branch or dead end",
            )
            return scene.so(said(needs=need, broken=not scene.strikes))
        short = say("steps.short", "{needs} and has room for only {n:word}", needs=need, n=blank)
        if owed and not blank:
            short = say("steps.no-room", "{needs} and has no room left", needs=need)
        return scene.so(short if owed else need)


class CountsSteps(Rule):
    name = "counts-steps"
    sentence = (
        "A number counts the loop's steps, from one cell to the next, that run along its row or "
        "column in the direction of its arrow, past any other clues, as far as the edge."
    )
    looks_at = ("coloured clue",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(COLOURED_ARROWS.name):
            if isinstance(arrow := split(clue)[1].value, Pointer) and arrow.number is not None:
                yield StepsAhead(
                    steps_ahead(puzzle, clue.cells[0], arrow.step), arrow.number, clue=clue
                )


def _lies(scene: Scene, clue: Clue | None) -> Message:
    if clue is None:
        return say("side.frame", "the edge of the grid is outside the loop")
    side = word("inside") if split(clue)[0] == "white" else word("outside")
    return say("side.clue", "{clue} is {side} the loop", clue=scene.clue(clue), side=side)


@dataclass(slots=True, eq=False)
class OnItsSide(Condition):
    """The spots are the steps crossed on a way in from the frame to the clue."""

    inside: bool
    grid: Grid

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) % 2 == self.inside

    def encode(self, encoder: Encoder) -> None:
        odd = is_odd(encoder, [encoder.on[spot] for spot in self.spots])
        encoder.clause([odd if self.inside else -odd])
        if self.spots and self.clue:  # it follows, but a solver is slow to see it
            ((row, col),) = self.clue.cells
            face = encoder.faces(self.grid)[row][col]
            encoder.clause([face if self.inside else -face])

    def likeness(self) -> Hashable:
        return type(self), self.inside

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            said = say("side.wrong", "{clue} lies on the wrong side of the loop")
            return [said(clue=scene.clue())]
        said = say(
            "side.crossings",
            "{lies}, so the way to it from the edge crosses the loop an {parity} number of times, "
            "at {steps:or}",
        )(steps=tuple(map(scene.name, scene.spots)))
        parity = word("odd") if self.inside else word("even")
        return scene.thus(said(lies=_lies(scene, self.clue), parity=parity))


class InsideOrOutside(Reasoner):
    """The side of the loop changes at each line, so it spreads from the clues and the frame."""

    technique = INSIDE_AND_OUTSIDE
    weight = 1.6
    wide = True

    def __init__(self, premises: Sequence[Premise], notebook: Notebook) -> None:
        ends = [each for each in notebook.premises if isinstance(each.condition, PassesOrMisses)]
        super().__init__([*premises, *ends])
        grid, place = notebook.puzzle.grid, {spot: at for at, spot in enumerate(self.spots)}
        corner = {point: number for number, point in enumerate(grid.corners.cells)}
        ends_of = {step: [corner[end] for end in _corners(step)] for step in grid.edges}
        self.parted = {spot: ends_of[cast(Edge, notebook.spots[spot])] for spot in self.spots}
        self.links: list[list[tuple[int, int]]] = [[] for _ in corner]
        for step, (a, b) in ends_of.items():
            at = place.get(notebook.index[step], CLOSED_STEP)
            self.links[a].append((b, at))
            self.links[b].append((a, at))
        frame = [corner[r, c] for r, c in corner if r in (0, grid.rows) or c in (0, grid.cols)]
        self.seeds: Sides = dict.fromkeys(frame, (False, None))
        for clue in (clue for each in premises for clue in each.condition.cited()):
            ((r, c),) = clue.cells
            for point in (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1):
                self.seeds.setdefault(corner[point], (split(clue)[0] == "white", clue))

    def spread(self, known: Known) -> tuple[Sides, Sequence[int]]:
        """The sides that are known, and two corners that disagree if there are any."""
        sides, waiting, masks = dict(self.seeds), [*self.seeds], (*known, OFF)
        for corner in waiting:
            inside, clue = sides[corner]
            for other, at in self.links[corner]:
                if (mask := masks[at]) == EITHER:
                    continue
                if other not in sides:
                    sides[other] = inside != (mask == ON), clue
                    waiting.append(other)
                elif sides[other][0] != (inside != (mask == ON)):
                    return sides, (corner, other)
        return sides, ()

    def narrowed(self, known: Known) -> Sequence[int] | None:
        sides, clash = self.spread(known)
        if clash:
            return None
        kept = list(known)
        for at, (a, b) in compress(enumerate(self.parted.values()), flags(known, EITHER)):
            if a in sides and b in sides:
                kept[at] = OFF if sides[a][0] == sides[b][0] else ON
        return kept

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        sides, _ = self.spread(self.known(masks))
        groups: dict[Hashable, list[tuple[int, int]]] = {}
        for spot, struck in strikes:
            sources = frozenset(sides[corner][1] for corner in self.parted[spot])
            groups.setdefault((sources, struck), []).append((spot, struck))
        most = max(groups.values(), key=len)
        return self.weight, tuple(most)

    def reasons(self, scene: Scene) -> list[Message]:
        sides, clash = self.spread(self.known(scene.masks))
        corners = [corner for spot, _ in scene.strikes for corner in self.parted[spot]] or clash
        lies = tuple(_lies(scene, clue) for clue in dict.fromkeys(sides[c][1] for c in corners))
        known = say("side.known", "{lies}", lies=lies)
        if not scene.strikes:
            said = say("side.clash", "{known}, and the lines so far cannot fit that", known=known)
            return [said]
        changes = say("side.changes", "the side changes at each line crossed, so {what}")
        differ = say("side.differ", "{steps} {n|lies|lie} between the inside and the outside")
        same = say("side.same", "{steps} {n|does|do} not part the inside from the outside")
        told = [known]
        for mask, what in (ON, differ), (OFF, same):
            if spots := scene.becoming(mask):
                why = changes(what=what(steps=scene.listed(spots), n=len(spots)))
                told += scene.only(spots).thus(why)
        return told


def _corners(step: Edge) -> tuple[Cell, Cell]:
    """The ends of the side that a step crosses."""
    (row, col), second = step
    return second, (row + 1, col + 1)


class ColoursTellSides(Rule):
    name = "colours-tell-sides"
    presumes = ("single-loop",)
    sentence = (
        "The loop never enters a clue's cell. White clues lie inside it, and black clues outside."
    )
    more = "A grey clue may lie on either side."
    looks_at = ("coloured clue",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        colours = [split(clue)[0] for clue in puzzle.of_kind(COLOURED_ARROWS.name)]
        return [self.say(), *self.say_more("grey" in colours)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(COLOURED_ARROWS.name):
            colour, steps = split(clue)[0], way_in(puzzle.grid, clue.cells[0])
            if colour == "white" or (colour == "black" and steps):
                yield OnItsSide(steps, colour == "white", puzzle.grid, clue=clue)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        yield InsideOrOutside(premises, notebook)
