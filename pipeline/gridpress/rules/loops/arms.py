"""The two straight arms that run from a circle on the loop to the next turns."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate, combinations, pairwise, permutations, product, starmap, takewhile
from typing import cast

from gridpress.kinds.clues.coloured_circles import COLOURED_CIRCLES, ColouredCircle, circle_of
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import ORTHOGONAL, Cell, Edge, Grid, edge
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
from gridpress.rules.loops.single import dots_of

WAYS = ("up", "left", "right", "down")
MOST_WAYS = 3  # that are spelled out

Lengths = tuple[tuple[int, ...], ...]
"""For each direction, how long an arm can be there."""


def _rays(grid: Grid, cell: Cell, most: int | None = None) -> list[list[Edge]]:
    lines = (pairwise((cell, *grid.ray(cell, step)[:most])) for step in ORTHOGONAL)
    return [[edge(a, b) for a, b in line] for line in lines]


def _arms(rays: Iterable[Iterable[int]]) -> list[int]:
    return [length for ray in rays if (length := len([*takewhile(bool, ray)]))]


def _fits(circle: ColouredCircle, one: int, other: int) -> bool:
    return (one != other) == circle.black and circle.number in (None, one + other)


@lru_cache(maxsize=1 << 10)
def _slices(*sizes: int) -> list[slice]:
    return [*starmap(slice, pairwise(accumulate(sizes, initial=0)))]


@lru_cache(maxsize=1 << 14)
def _lengths(ray: Known) -> tuple[int, ...]:
    ray += (OFF,)
    return tuple([n for n in range(ray.index(OFF) + 1) if ray[n] != ON])


@lru_cache(maxsize=1 << 12)
def _ways(circle: ColouredCircle, lengths: Lengths) -> Sequence[dict[int, int]]:
    drawn = {way for way, own in enumerate(lengths) if own[0]}
    return [
        {a: m, b: n}
        for a, b in combinations(range(4), 2)
        if drawn <= {a, b}
        for m, n in product(lengths[a], lengths[b])
        if m and n and _fits(circle, m, n)
    ]


@lru_cache(maxsize=1 << 14)
def _spans(circle: ColouredCircle, lengths: Lengths) -> Sequence[tuple[int, int]]:
    """The least and the most that each arm can measure. Empty if no two fit."""
    each = ([way.get(at, 0) for way in _ways(circle, lengths)] for at in range(4))
    return [(min(own), max(own)) for own in each if own]


@dataclass(slots=True, eq=False)
class Arms(Condition):
    """The spots are the steps in line with a circle, going up, left, right and down from it."""

    sizes: Sequence[int]
    circle: ColouredCircle

    def rays(self, each: Sequence[int]) -> list[list[int]]:
        return [list(each[ray]) for ray in _slices(*self.sizes)]

    def fits(self, one: int, other: int) -> bool:
        return _fits(self.circle, one, other)

    def holds(self, values: Sequence[int]) -> bool:
        arms = _arms(self.rays(values))
        return len(arms) == 2 and self.fits(*arms)

    def could_hold(self, values: Sequence[int | None]) -> bool:
        return any(self.ways([EITHER if value is None else 1 << value for value in values]))

    def ways(self, known: Sequence[int]) -> Sequence[dict[int, int]]:
        """Each pair of arms that is still possible, as the length in each of two directions."""
        return _ways(self.circle, self.lengths(tuple(known)))

    def lengths(self, known: Known) -> Lengths:
        return tuple([_lengths(known[ray]) for ray in _slices(*self.sizes)])

    def encode(self, encoder: Encoder) -> None:
        def both(a: Lit, b: Lit) -> Lit:
            return -encoder.any([-a, -b])

        runs = self.rays([encoder.on[spot] for spot in self.spots])
        for run in runs:  # each becomes "the arm reaches this far"
            for at in range(1, len(run)):
                pair = run[at - 1], run[at]
                run[at] = encoder.shared(("both", *pair), partial(both, *pair))
        runs = [run for run in runs if run]
        encoder.count([run[0] for run in runs], 2, 2)
        if self.circle.number:
            encoder.lengths(runs, self.circle.number)
        for one, other in permutations(runs, 2):
            reach = [*other, *[FALSE] * (len(one) + 1)]
            for at, (this, further) in enumerate(pairwise([*one, FALSE])):
                if self.circle.number:  # one arm's length settles the other's
                    rest = self.circle.number - at - 1
                    if not (0 < rest <= len(other) and self.fits(at + 1, rest)):
                        encoder.clause([-this, further, -other[0]])
                    elif rest > 1:
                        encoder.clause([-this, further, -other[0], other[rest - 1]])
                elif self.circle.black:
                    encoder.clause([-this, further, -reach[at], reach[at + 1]])
                elif at:
                    encoder.clause([-this, -other[0], reach[at]])

    def likeness(self) -> Hashable:
        return self.circle, *self.sizes

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield ArmLengths(premise, self)
        if self.clue and (dots := dots_of(notebook, premise.spots[0])):
            grid, cell, most = notebook.puzzle.grid, self.clue.cells[0], self.sizes
            rays = [
                grid.ray(cell, step)[:size] for step, size in zip(ORTHOGONAL, most, strict=True)
            ]
            if all(each in dots for ray in rays for each in ray):
                yield BlockedArms(premise, self, [[dots[each] for each in ray] for ray in rays])

    def reasons(self, scene: Scene) -> list[Message]:
        return self.told(scene, self.ways([scene.masks[spot] for spot in scene.spots]))

    def told(self, scene: Scene, ways: Sequence[dict[int, int]]) -> list[Message]:
        number, clue = self.circle.number, scene.clue()
        arms = (
            say("arms.unequal", "two unequal arms")
            if self.circle.black
            else say("arms.equal", "two equal arms")
        )
        if number:
            arms = say("arms.total", "{arms} that add up to {n}", arms=arms, n=number)
        if not scene.strikes:
            return [say("arms.broken", "{clue} cannot have {arms}", clue=clue, arms=arms)]
        needs = say("arms.needs", "{clue} needs {arms}", clue=clue, arms=arms)
        if len(ways) > MOST_WAYS:
            return [needs, say("arms.many", "however they run, {facts}", facts=scene.facts)]
        arm = say("arms.arm", "{n} {way}")
        each = [tuple(arm(n=n, way=word(WAYS[at])) for at, n in way.items()) for way in ways]
        pairs = tuple(say("arms.pair", "{arms}", arms=pair) for pair in each)
        few = say(
            "arms.few", "{needs}, and they can only run {ways:, or }", needs=needs, ways=pairs
        )
        return [few, scene.whichever if ways[1:] else scene.conclusion]


class ArmLengths(Reasoner):
    technique = idea(
        "arm lengths",
        "List the pairs of arms that a circle can still have. What they all share is certain.",
    )

    def __init__(self, premise: Premise, arms: Arms, dots: Sequence[Premise] = ()) -> None:
        super().__init__([premise, *dots])
        self.arms = arms

    def lengths(self, known: Known) -> Lengths:
        return self.arms.lengths(known)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (spans := _spans(self.arms.circle, self.lengths(known))):
            return None
        kept, first = list(known), 0
        for size, (least, most) in zip(self.arms.sizes, spans, strict=True):
            kept[first : first + least] = [ON] * least
            if most == least < size:
                kept[first + least] = OFF
            first += size
        return kept

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        ways = len(_ways(self.arms.circle, self.lengths(self.known(masks))))
        return self.weight + 0.2 * min(ways - 1, MOST_WAYS), strikes


class BlockedArms(ArmLengths):
    technique = idea(
        "blocked arm",
        "An arm ends where another line comes in from the side, and cannot end where it has no "
        "way to turn.",
    )
    weight = 1.7
    in_chains = False

    def __init__(self, premise: Premise, arms: Arms, rays: Sequence[Sequence[Premise]]) -> None:
        """`rays` has the premise at each cell that an arm may reach."""
        super().__init__(premise, arms, [dot for ray in rays for dot in ray])
        ((row, col),), place = premise.condition.cited()[0].cells, self.spots.index
        self.sideways = [
            [
                [
                    place(spot)
                    for spot, step in zip(dot.spots, dot.condition.spots, strict=True)
                    if any(r != row and c != col for r, c in cast(Edge, step))
                ]
                for dot in ray
            ]
            for ray in rays
        ]

    def lengths(self, known: Known) -> Lengths:
        left = []
        for lengths, ray in zip(super().lengths(known), self.sideways, strict=True):
            turns = [[known[at] for at in steps] for steps in ray[: lengths[-1]]]
            most = next((n for n, masks in enumerate(turns, 1) if ON in masks), len(turns))
            may_end = {0, *(n for n, masks in enumerate(turns[:most], 1) if set(masks) - {OFF})}
            left.append(tuple([n for n in lengths if n in may_end]))
        return tuple(left)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return super().narrowed(known) if all(self.lengths(known)) else None

    def reasons(self, scene: Scene) -> list[Message]:
        ways = _ways(self.arms.circle, self.lengths(self.known(scene.masks)))
        said = say("arms.blocked", "an arm must turn where a line joins it, and needs room to turn")
        return [said, *self.arms.told(scene, ways)]


class ArmsAtCircles(Rule):
    name = "arms-at-circles"
    sentence = (
        "It passes through every circle, and may turn there. From a circle, two straight arms run "
        "to the next turns: equally long at a white circle, and unequal at a black one."
    )
    more = "A number is the sum of the two arms' lengths, in steps from one cell to the next."
    looks_at = ("coloured circle",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        circles = map(circle_of, puzzle.of_kind(COLOURED_CIRCLES.name))
        return [self.say(), *self.say_more(any(circle.number for circle in circles))]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(COLOURED_CIRCLES.name):
            circle = circle_of(clue)
            # One step beyond the longest arm is enough to see that an arm is too long.
            most = circle.number and (circle.number if circle.black else circle.number // 2 + 1)
            rays = _rays(puzzle.grid, clue.cells[0], most)
            steps = [step for ray in rays for step in ray]
            yield Arms(steps, [len(ray) for ray in rays], circle, clue=clue)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        for cell in puzzle.board.cells:
            if arms := _arms(map(answer.__getitem__, ray) for ray in _rays(puzzle.grid, cell)):
                circle = ColouredCircle(arms[0] != arms[1], sum(arms))
                yield Clue(COLOURED_CIRCLES.name, (cell,), circle)
