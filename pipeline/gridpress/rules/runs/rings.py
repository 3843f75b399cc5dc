"""Tapa's clues: the lengths of the shaded runs in the ring of eight cells round a clue."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import log2

from gridpress.kinds.clues.rings import RING_NUMBERS, numbers_of, ring_value
from gridpress.model.clue import Clue, Value
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Grid
from gridpress.model.message import Message, counted, say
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
)
from gridpress.model.rule import Condition
from gridpress.rules.counting.some import SomeOn
from gridpress.rules.counting.ways import few_ways
from gridpress.rules.variants.hidden_zero import NoHiddenZero, RingsRule

CLOCKWISE = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))

Places = tuple[int, ...]
"""Which of a ring's eight cells are on the grid."""


def ring_of(cell: Cell, grid: Grid) -> tuple[list[Cell], Places]:
    ring = [(cell[0] + down, cell[1] + across) for down, across in CLOCKWISE]
    places = tuple(place for place, other in enumerate(ring) if other in grid)
    return [ring[place] for place in places], places


@cache
def runs_in(values: tuple[int, ...], places: Places) -> tuple[int, ...]:
    shaded = dict(zip(places, values, strict=True))
    first, gap, rest = "".join(".#"[shaded.get(place, 0)] for place in range(8)).partition(".")
    return tuple(len(run) for run in (rest + first).split(gap or ".") if run)


@dataclass(slots=True, eq=False)
class Ring(Condition):
    """The spots are the cells round the clue, clockwise."""

    places: Places
    value: Value

    def holds(self, values: Sequence[int]) -> bool:
        runs, numbers = runs_in(tuple(values), self.places), numbers_of(self.value)
        if not runs or self.value is None:
            return self.value in (0, None) and len(runs) < 2
        return len(runs) == len(numbers) and all(
            runs.count(number) >= numbers.count(number) for number in numbers if number is not None
        )

    def encode(self, encoder: Encoder) -> None:
        shaded = [encoder.on[spot] for spot in self.spots]
        for clause in _clauses(self.places, self.value):
            encoder.clause([sign * shaded[index] for index, sign in clause])

    def likeness(self) -> Hashable:
        return Ring, self.places, self.value

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield FittingRuns(premise, _ways(self.places, self.value))

    def reasons(self, scene: Scene) -> list[Message]:
        known, clue = tuple(scene.masks[spot] for spot in scene.spots), scene.clue()
        ways = _fitting(_ways(self.places, self.value), known)
        if not ways:
            return [say("ring.none", "there is no way to shade around {clue}", clue=clue)]
        if not scene.strikes or scene.premises[1:]:
            return []
        if self.value == 0:
            return scene.so(say("ring.zero", "nothing around {clue} is shaded", clue=clue))
        if len(ways) == 1 and not scene.becoming(ON) and ways[0] == _bits(known, ON):
            return scene.so(say("ring.full", "{clue} has all its shaded cells", clue=clue))
        if len(ways) == 1:
            return scene.so(
                say("ring.one", "there is only one way to shade around {clue}")(clue=clue)
            )
        several = say("ring.ways", "there are {ways} to shade around {clue}", clue=clue)
        every = say("ring.every", "in all of them, {facts}", facts=scene.facts)
        return [several(ways=counted(len(ways), "way")), every if ways[2:] else scene.either_way]


class NotZero(SomeOn):
    """A lone `?` that may not be 0."""


class RunsInRings(RingsRule):
    name = "runs-in-rings"
    sentence = (
        "A clue gives the lengths of the runs of shaded cells in the ring of cells around it, in "
        "any order. At least one unshaded cell lies between two runs."
    )
    more = "Each ? stands for one run of any length{lone||. A ? that is alone may also be 0}."
    needs = (RING_NUMBERS,)
    presumes = ("clues-unshaded",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        values = [clue.value for clue in puzzle.of_kind(RING_NUMBERS.name)]
        lone = None in values and NoHiddenZero.name not in puzzle.rules
        hidden = any(None in numbers_of(value) for value in values)
        return [self.say(), *self.say_more(hidden, lone=1 + lone)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(RING_NUMBERS.name):
            yield Ring(*ring_of(clue.cells[0], puzzle.grid), clue.value, clue=clue)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        return few_ways(premises, notebook)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        for cell in puzzle.board.cells:
            ring, places = ring_of(cell, puzzle.grid)
            runs = runs_in(tuple(answer[other] for other in ring), places)
            yield Clue(RING_NUMBERS.name, (cell,), ring_value(runs))


class FittingRuns(Reasoner):
    def __init__(self, premise: Premise, ways: Sequence[int]) -> None:
        super().__init__([premise])
        self.ways = ways

    def narrowed(self, known: Known) -> Sequence[int] | None:
        shaded = unshaded = 0
        for way in _fitting(self.ways, known):
            shaded, unshaded = shaded | way, unshaded | ~way
        kept = [ON * (shaded >> n & 1) | OFF * (unshaded >> n & 1) for n in range(len(known))]
        return kept if all(kept) else None

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """The more ways there are, the harder it is to see what they share."""
        ways = len(_fitting(self.ways, self.known(masks)))
        return round(self.weight + 0.3 * log2(min(ways, 8)), 2), strikes


def _bits(known: Known, mask: int) -> int:
    return sum(1 << index for index, each in enumerate(known) if each == mask)


def _fitting(ways: Sequence[int], known: Known) -> list[int]:
    shaded, unshaded = _bits(known, ON), _bits(known, OFF)
    return [way for way in ways if way & (shaded | unshaded) == shaded]


@cache
def _ways(places: Places, value: Value) -> list[int]:
    """Each has a bit for each spot. They are built run by run, and owe nothing to `holds`."""
    rings = {0}
    for number in numbers_of(value):
        lengths = range(value is not None, 9) if number is None else [number]
        runs = {_turned((1 << length) - 1, by) for length in lengths for by in range(8)}
        halos = [(run, run | _turned(run, 1) | _turned(run, 7)) for run in runs]
        rings = {ring | run for ring in rings for run, halo in halos if not ring & halo}
    on_grid = sum(1 << place for place in places)
    return sorted(
        sum((ring >> place & 1) << index for index, place in enumerate(places))
        for ring in rings
        if not ring & ~on_grid
    )


def _turned(ring: int, by: int) -> int:
    return (ring << by | ring >> 8 - by) & 255


@cache
def _clauses(places: Places, value: Value) -> list[list[tuple[int, int]]]:
    """Clauses that forbid all the other fillings, each as short as it can be made.

    A set of fillings is an integer with a bit for each. A literal is a spot's index and a sign.
    """
    spots, everything = range(len(places)), (1 << (1 << len(places))) - 1
    allowed = sum(1 << way for way in _ways(places, value))
    left, clauses = everything & ~allowed, []
    while left:
        filling = left.bit_length() - 1
        forbidden, clause = 1 << filling, []
        for index in spots:
            shaded = filling >> index & 1
            flipped = forbidden >> (1 << index) if shaded else forbidden << (1 << index)
            if flipped & allowed:
                clause.append((index, -1 if shaded else 1))
            else:
                forbidden |= flipped
        clauses.append(clause)
        left &= ~forbidden
    return clauses
