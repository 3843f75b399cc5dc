"""Capes: unshaded cells with just one unshaded neighbour."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import not_

from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.grid import ORTHOGONAL
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.connection.areas import UnshadedConnected
from gridpress.rules.shading.blocks import TwoColours
from gridpress.rules.sight.views import WAYS


@dataclass(slots=True, eq=False)
class Cape(Condition):
    """The spots are four rays, as in `Sees`. One starts with `run` unshaded cells; no other does.

    For a cape with no number, each ray is one cell and `run` is 1.
    """

    rays: Sequence[slice]
    run: int

    def holds(self, values: Sequence[int]) -> bool:
        runs = (len(list(takewhile(not_, values[ray]))) for ray in self.rays)
        return [run for run in runs if run] == [self.run]

    def encode(self, encoder: Encoder) -> None:
        on = [*map(encoder.on.__getitem__, self.spots)]
        rays = [on[ray] for ray in self.rays if on[ray]]
        encoder.count([-ray[0] for ray in rays], 1, 1)
        for ray in rays:
            if not 0 < self.run <= len(ray):
                encoder.clause([ray[0]])
                continue
            for far, lit in enumerate(ray[1:], 1):
                encoder.clause((ray[0], lit if far == self.run else -lit))

    def ways(self, known: Known) -> Iterator[tuple[str, list[int]]]:
        """Each direction in which it can still run, and the masks that would follow."""
        starts = {ray.start for ray in self.rays if known[ray]}
        for way, ray in zip(WAYS, self.rays, strict=True):
            if 0 < self.run <= len(known[ray]):
                wanted = [ON if place in starts else EITHER for place in range(len(known))]
                wanted[ray] = [*[OFF] * self.run, ON][: len(known[ray])]
                if all(kept := [a & b for a, b in zip(known, wanted, strict=True)]):
                    yield way, kept

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield CapeWays(premise, self)

    def reasons(self, scene: Scene) -> list[Message]:
        known = tuple(scene.masks[spot] for spot in scene.spots)
        ways = tuple(word(way) for way, _ in self.ways(known))
        exits = scene.having(OFF, (s for ray in self.rays for s in scene.spots[ray][:1]))
        if exits[1:]:
            said = say("cape.exits", "{clue} is no cape, as {cells} beside it are unshaded")
        elif not ways:
            said = say("cape.stuck", "{clue} has no direction left in which it fits")
        elif exits:
            said = say("cape.runs", "{clue} is a cape that already runs {ways:or}")
        else:
            said = say("cape.ways", "{clue} is a cape that can only run {ways:or}")
        return scene.so(said(clue=scene.clue(), ways=ways, cells=scene.names(exits)))


class CapeWays(Reasoner):
    technique = idea(
        "cape",
        "A circle has exactly one unshaded neighbour, so see in which directions its line still "
        "fits.",
    )
    weight = 1.2

    def __init__(self, premise: Premise, cape: Cape) -> None:
        super().__init__([premise])
        self.cape = cape

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = [0] * len(known)
        for _, masks in self.cape.ways(known):
            kept = [a | b for a, b in zip(kept, masks, strict=True)]
        return kept


@dataclass(slots=True, eq=False)
class NotCape(Condition):
    """The spots are a cell, then its neighbours."""

    may_be_alone: bool  # not if a circle is unshaded too, for the two must be joined

    def holds(self, values: Sequence[int]) -> bool:
        exits = len(values) - 1 - sum(values[1:])
        return bool(values[0]) or exits > 1 or (self.may_be_alone and not exits)

    def encode(self, encoder: Encoder) -> None:
        cell, *beside = map(encoder.on.__getitem__, self.spots)
        exits = [-lit for lit in beside]
        for at, lit in enumerate(beside):
            encoder.clause([cell, *[lit] * self.may_be_alone, *exits[:at], *exits[at + 1 :]])
        if not (beside or self.may_be_alone):
            encoder.clause([cell])

    def parts(self) -> Iterable[Condition]:
        return (NotCape(self.spots, True),)  # a cell alone breaks the other rule, not this one

    def likeness(self) -> Hashable:
        return NotCape, self.may_be_alone

    def reasons(self, scene: Scene) -> list[Message]:
        cell, *beside = scene.spots
        exits = len(beside) - len(scene.having(ON, beside))
        if self.may_be_alone:
            return []
        if scene.masks[cell] == EITHER:
            said = say("cape.would", "if {cell} were unshaded, it would be cut off", fronted=True)
            if exits:
                said = say("cape.dead-end", "{cell} has no circle and would be a dead end")
            return scene.so_they(said(cell=scene.name(cell)))
        if scene.strikes:
            said = say("cape.through", "the unshaded {cell} has no circle and needs two ways out")
        elif exits:
            said = say("cape.bare", "the unshaded {cell} is a dead end with no circle")
        else:
            said = say("cape.alone", "the unshaded {cell} is cut off")
        return scene.so(said(cell=scene.name(cell)))


class TightCorner(Reasoner):
    """A cell with no circle has two ways out, and they would complete an unshaded 2×2 block."""

    technique = idea(
        "tight corner",
        "An unshaded cell with no circle needs two ways out, and those must not complete an "
        "unshaded 2×2 block.",
    )
    weight = 1.6

    def __init__(self, cell: Premise, block: Premise) -> None:
        super().__init__([cell, block])  # so the last spot is the block's far corner
        self.others = [at for at, spot in enumerate(cell.spots) if spot not in block.spots]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if known[0] == EITHER and known[-1] == OFF and all(known[at] == ON for at in self.others):
            return [ON, *known[1:]]
        return known

    def reasons(self, scene: Scene) -> list[Message]:
        cell, *_, far = self.spots
        said = say(
            "cape.corner",
            "if {cell} were unshaded, it would be a dead end with no circle, "
            "or else make an unshaded 2×2 block with {far}",
        )
        return scene.so_they(said(cell=scene.name(cell), far=scene.name(far), fronted=True))


@dataclass(eq=False)
class CirclesAreCapes(Rule):
    circles: ClueKind

    name = "circles-are-capes"
    sentence = (
        "A circle marks a cape: a cell with exactly one unshaded cell beside it. Its number, if it "
        "has one, counts the unshaded cells in a straight line from it, its own included."
    )
    presumes = ("clues-unshaded",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.circles.name):
            reach, run = (1, 1) if clue.number is None else (clue.number or 1, clue.number - 1)
            cells: list[Spot] = []
            rays = []
            for step in ORTHOGONAL:
                ray = puzzle.grid.ray(clue.cells[0], step)[:reach]
                rays.append(slice(len(cells), len(cells) + len(ray)))
                cells += ray
            yield Cape(cells, rays, run, clue=clue)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        for cell in puzzle.board.cells:
            rays = ([answer[each] for each in puzzle.grid.ray(cell, step)] for step in ORTHOGONAL)
            runs = [run for ray in rays if (run := [*ray, 1].index(1))]
            if len(runs) == 1 and not answer[cell]:
                yield Clue(self.circles.name, (cell,), 1 + runs[0])


@dataclass(eq=False)
class CapesAreCircled(Rule):
    circles: ClueKind

    name = "capes-are-circled"
    sentence = "No unshaded cell without a circle is a cape."
    needs = (UnshadedConnected,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        circled = {clue.cells[0] for clue in puzzle.of_kind(self.circles.name)}
        each = puzzle.grid.neighbours.items()
        return [NotCape((cell, *near), not circled) for cell, near in each if cell not in circled]

    def restated(self, puzzle: Puzzle, notes: object) -> Iterable[Condition]:
        return self.conditions(puzzle)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        if notebook.puzzle.of_kind(self.circles.name):
            at = notebook.by_spot(p for p in notebook.premises if type(p.condition) is TwoColours)
            yield from (
                TightCorner(cell, block) for cell in premises for block in at[cell.spots[0]]
            )
