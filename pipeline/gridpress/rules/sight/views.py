"""Kurodoko's numbers: how many unshaded cells a clue sees."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import not_

from gridpress.model.clue import Clue
from gridpress.model.encoder import TRUE, Encoder
from gridpress.model.grid import ORTHOGONAL
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Rule

WAYS = ("upward", "to the left", "to the right", "downward")  # as in ORTHOGONAL


@dataclass(slots=True, eq=False)
class Sees(Condition):
    """The spots are the clue's four lines of sight, one after another, each from its near end."""

    rays: Sequence[slice]
    number: int

    def holds(self, values: Sequence[int]) -> bool:
        seen = sum(len(list(takewhile(not_, values[ray]))) for ray in self.rays)
        return 1 + seen == self.number

    def encode(self, encoder: Encoder) -> None:
        runs = []
        for ray in self.rays:
            clear = [TRUE]
            for cell in self.spots[ray]:
                clear.append(-encoder.any([-clear[-1], encoder.on[cell]]))
            runs.append(clear[1:])
        encoder.lengths(runs, self.number - 1)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Sight(premise, self.rays, self.number)

    def reasons(self, scene: Scene) -> list[Message]:
        target, clue = self.number, scene.clue()
        rays = [scene.spots[ray] for ray in self.rays]
        sure = [_run(scene, ray, OFF) for ray in rays]
        most = [_run(scene, ray, OFF, EITHER) for ray in rays]
        seen, possible = 1 + sum(sure), 1 + sum(most)
        blanks = {"clue": clue, "seen": counted(seen, "cell"), "all": counted(possible, "cell")}
        choices = _choices(scene, rays, target)
        if seen > target:
            return [say("sight.over", "{clue} sees at least {seen}", **blanks)]
        if possible < target:
            return [say("sight.under", "{clue} can see only {all}", **blanks)]
        if not scene.strikes:
            return [say("sight.no-choice", "{choices}, and no choice adds up", choices=choices)]
        if seen == target:
            full = say("sight.full", "{clue} already sees {seen}, its own included", **blanks)
            return scene.so(full)
        if possible == target:
            return scene.so(
                say("sight.all", "{clue} needs every cell that it can still see", **blanks)
            )
        spare = possible - target
        where = {spot: (way, far) for way, ray in enumerate(rays) for far, spot in enumerate(ray)}
        clear, totals = scene.becoming(OFF), {}
        for spot in scene.becoming(ON):
            way, far = where[spot]
            totals[spot] = seen - sure[way] + far + 1 + _run(scene, rays[way][far + 1 :], OFF)
        needed = all(far < most[way] - spare for way, far in map(where.__getitem__, clear))
        if not needed or any(total <= target for total in totals.values()):
            every = say("sight.every", "in every choice that adds up, {facts}", facts=scene.facts)
            return [choices, every]
        said = []
        if len(ways := {where[spot][0] for spot in clear}) == 1:
            way = ways.pop()
            limit = say(
                "sight.one-way",
                "{clue} can count at most {rest:word} without looking {way}, "
                "so it needs {least:word} that way",
            )(clue=clue, rest=possible - most[way], way=word(WAYS[way]), least=most[way] - spare)
            said += scene.only(clear).thus(limit)
        elif ways:
            limit = say(
                "sight.spare",
                "{clue} has only {all} in view, so no view can be cut by more than {spare:word}",
            )
            said += scene.only(clear).thus(limit(spare=spare, **blanks))
        for spot, total in totals.items():
            saw = say("sight.if", "if {who} saw {cell}, it would see at least {seen}", fronted=True)
            saw = saw(who=word("it") if said else clue, cell=scene.name(spot))
            said += scene.only([spot]).so(saw(seen=counted(total, "cell")))
        return said


@dataclass(eq=False)
class CountsInSight(Rule):
    numbers: ClueKind

    name = "counts-in-sight"
    sentence = (
        "A number counts the cells that it sees along its row and column, its own included. "
        "Shaded cells block the view."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.numbers.name):
            if clue.number is None:
                continue
            cells: list[tuple[int, int]] = []
            rays = []
            for step in ORTHOGONAL:
                # Seeing `number` cells one way is already too many, so those beyond never matter.
                ray = puzzle.grid.ray(clue.cells[0], step)[: clue.number]
                rays.append(slice(len(cells), len(cells) + len(ray)))
                cells += ray
            yield Sees(cells, rays, clue.number, clue=clue)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        for cell in puzzle.board.cells:
            rays = ([answer[each] for each in puzzle.grid.ray(cell, step)] for step in ORTHOGONAL)
            yield Clue(self.numbers.name, (cell,), 1 + sum([*ray, 1].index(1) for ray in rays))


class Sight(Reasoner):
    weight = 1.2

    def __init__(self, premise: Premise, rays: Sequence[slice], number: int) -> None:
        super().__init__([premise])
        self.rays = rays
        self.others = number - 1

    def narrowed(self, known: Known) -> Sequence[int] | None:
        lengths = [_lengths(known[ray]) for ray in self.rays]
        kept = list(known)
        for index, ray in enumerate(self.rays):
            sums = {0}
            for other in lengths[:index] + lengths[index + 1 :]:
                sums = {total + length for total in sums for length in other}
            fitting = [length for length in lengths[index] if self.others - length in sums]
            if not fitting:
                return None
            end = ray.start + fitting[0]
            kept[ray.start : end] = [OFF] * fitting[0]
            if len(fitting) == 1 and end < ray.stop:
                kept[end] = ON
        return kept


def _lengths(ray: Known) -> list[int]:
    """How many cells may be seen along one ray."""
    nearest_shaded = ray.index(ON) if ON in ray else len(ray)
    return [n for n in range(nearest_shaded) if ray[n] == EITHER] + [nearest_shaded]


def _run(scene: Scene, ray: Sequence[int], *through: int) -> int:
    return len([*takewhile(lambda spot: scene.masks[spot] in through, ray)])


def _choices(scene: Scene, rays: Sequence[Sequence[int]], target: int) -> Message:
    """Where each view may stop, short of seeing too many that way alone."""
    views = []
    for way, ray in zip(WAYS, rays, strict=True):
        stops = tuple(n for n in _lengths(tuple(scene.masks[s] for s in ray)) if n < target)
        if stops not in ((), (0,)):
            views.append(say("sight.view", "{stops:or} {way}", stops=stops, way=word(way)))
    said = say("sight.choices", "{clue} must see {others}, from {views:; }", clue=scene.clue())
    return said(others=counted(target - 1, "other cell"), views=tuple(views))
