"""The two straight arms that run from a circle on the loop to the next turns."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate, combinations, pairwise, permutations, product, starmap, takewhile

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
from gridpress.model.rule import Condition, Rule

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

    def reasons(self, scene: Scene) -> list[Message]:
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
        ways = list(self.ways([scene.masks[spot] for spot in scene.spots]))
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
    technique = "arm lengths"

    def __init__(self, premise: Premise, arms: Arms) -> None:
        super().__init__([premise])
        self.arms = arms

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (spans := _spans(self.arms.circle, self.arms.lengths(known))):
            return None
        kept, first = list(known), 0
        for size, (least, most) in zip(self.arms.sizes, spans, strict=True):
            kept[first : first + least] = [ON] * least
            if most == least < size:
                kept[first + least] = OFF
            first += size
        return kept

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        ways = len(list(self.arms.ways(self.known(masks))))
        return self.weight + 0.2 * min(ways - 1, MOST_WAYS), strikes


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
