"""The clues that could be added to a puzzle, each with the solutions that it is true of."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest

from gridpress.drafting.edits import Answer, Edit, place_of
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.rooms import BORDERS
from gridpress.kinds.clues.variants.shades import GivenShade
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition
from gridpress.puzzles import genre_of, values_of
from gridpress.solve.problem import Problem

MOST_VALUES = 200  # tried at one place
MOST_ASKED = 120  # solutions whose true clues are asked for, or on which wide conditions are tried
NARROW = 12  # spots of a condition that is quickly tried on any number of solutions


@dataclass(slots=True, eq=False)
class Offer:
    clue: Clue
    edit: Edit  # it may take the place of a `?`
    conditions: list[Condition]
    room: frozenset[object] = frozenset()  # two that share some cannot both be added
    allows: int = 0  # a bit for each solution of the pool

    def is_true_of(self, answer: Answer) -> bool:
        return all(each.holds([answer.get(s, 0) for s in each.spots]) for each in self.conditions)


Offering = Callable[[Puzzle, Sequence[Answer], Clock], Iterable[Offer]]


class Pool:
    """Solutions, and the offers that tell them apart. Only a proof shows that an offer helps:
    some clues change what the others mean.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        problem: Problem,
        solutions: Sequence[Solution],
        offering: Offering,
        clock: Clock,
    ) -> None:
        self.spots = problem.spots
        asked = solutions[:: -(-len(solutions) // MOST_ASKED)]
        answers = [dict(zip(self.spots, each, strict=True)) for each in asked]
        offers = [
            offer
            for offer in offering(puzzle, answers, clock)
            if all(spot in problem.domains for each in offer.conditions for spot in each.spots)
        ]
        wide = any(len(each.spots) > NARROW for offer in offers for each in offer.conditions)
        self.solutions = list(asked if wide else solutions)
        # Whether no solution, and no clue that is true of one, was passed over.
        by_digits = all(offer.clue.kind == GIVENS.name for offer in offers)
        self.whole = by_digits or len(asked) == len(solutions)
        self._having: dict[Spot, dict[int, int]] = {spot: {} for spot in self.spots}
        for spot, column in zip(self.spots, zip(*self.solutions, strict=True), strict=True):
            for value in set(column):
                bits = "".join(["01"[each == value] for each in reversed(column)])
                self._having[spot][value] = int(bits, 2)
        self._fillings: dict[tuple[Spot, ...], list[tuple[list[int], int]]] = {}
        for offer in clock.during(offers):
            offer.allows = self._allowed_by(offer.conditions)
        self.offers = [offer for offer in offers if offer.allows]

    @property
    def everything(self) -> int:
        return (1 << len(self.solutions)) - 1

    def add(self, solution: Solution) -> None:
        value, bit = dict(zip(self.spots, solution, strict=True)), 1 << len(self.solutions)
        self.solutions.append(solution)
        for offer in self.offers:
            if offer.is_true_of(value):
                offer.allows |= bit

    def _allowed_by(self, conditions: Iterable[Condition]) -> int:
        """A condition is tried once for each way in which the solutions fill its spots."""
        allowed = self.everything
        for each in conditions:
            if (spots := tuple(each.spots)) not in self._fillings:
                ways: list[tuple[list[int], int]] = [([], self.everything)]
                for spot in spots:
                    ways = [
                        ([*values, value], both)
                        for values, bits in ways
                        for value, having in self._having[spot].items()
                        if (both := bits & having)
                    ]
                self._fillings[spots] = ways
            ways = self._fillings[spots]
            allowed &= sum(bits for values, bits in ways if bits & allowed and each.holds(values))
        return allowed


def own_offers(puzzle: Puzzle, answers: Sequence[Answer], clock: Clock) -> Iterator[Offer]:
    """The genre's own clues."""
    own = (_offers(kind, puzzle, answers, clock) for kind in genre_of(puzzle).clues)
    return chain(*own, _of_added_layer(puzzle))


def _offers(
    kind: ClueKind, puzzle: Puzzle, answers: Sequence[Answer], clock: Clock
) -> Iterator[Offer]:
    """As in `generate`, all places are tried at once, since a condition names its clue."""
    rules = genre_of(puzzle).rules
    blanks = {place_of(c): c for c in puzzle.of_kind(kind.name) if c.value is None}
    taken = {place_of(c)[1] for c in puzzle.of_kind(kind.name) if c.value is not None}
    places: dict[object, dict[Clue, None]] = {}
    for clue in _possible(kind, puzzle, answers, clock):
        free = place_of(clue) in blanks or not kind.closes
        if free and place_of(clue)[1] not in taken and clue.value is not None:
            places.setdefault(place_of(clue), {})[clue] = None
    # A `?` is tried apart from the new places, where a clue may change the board.
    rows = (
        zip_longest(*(clues for place, clues in places.items() if (place in blanks) == blank))
        for blank in (True, False)
    )
    for row in clock.during(chain(*rows)):
        tried = {clue: list[Condition]() for clue in row if clue}
        gone = {blanks.get(place_of(clue)) for clue in tried}
        trial = replace(puzzle, clues=(*(c for c in puzzle.clues if c not in gone), *tried))
        for whole in (each for rule in rules for each in rule.conditions(trial)):
            for part in (whole,) if whole.clue else whole.parts():
                if part.clue in tried:
                    tried[part.clue].append(part)
        for clue, conditions in tried.items():
            blank = blanks.get(place_of(clue))
            if conditions:
                yield Offer(clue, Edit((blank,) if blank else (), (clue,)), conditions)


def _of_added_layer(puzzle: Puzzle) -> Iterator[Offer]:
    """Marks that give away a shading, or regions, which the puzzle has added to its genre."""
    genre = genre_of(puzzle)
    for rule in genre.variants if genre.layers[1:] else ():
        clues = []
        if isinstance(kind := rule.reads, GivenShade):
            clues = [Clue(kind.name, (cell,), rules=(rule.name,)) for cell in puzzle.board.cells]
        elif BORDERS in rule.adds and rule.name in puzzle.rules:
            clues = [Clue(BORDERS.name, edge) for edge in puzzle.grid.edges]
        for clue in clues:
            own = [each for each in rule.conditions(replace(puzzle, clues=(clue,))) if each.clue]
            yield Offer(clue, Edit((), (clue,)), own)


def _possible(
    kind: ClueKind, puzzle: Puzzle, answers: Sequence[Answer], clock: Clock
) -> Iterable[Clue]:
    """Those that the rules say are true of some answer, or else the kind's candidates."""

    def true(answer: Answer) -> list[Clue]:
        given = (c for rule in genre_of(puzzle).rules for c in rule.true_clues(puzzle, answer))
        return [clue for clue in given if clue.kind == kind.name]

    if true(answers[0]):
        return (clue for answer in clock.during(answers) for clue in true(answer))
    if kind.name == GIVENS.name:  # its candidates stop short of a long path's numbers
        digits = values_of(puzzle)
        return (Clue(kind.name, (cell,), d) for cell in puzzle.board.cells for d in digits if d)
    return candidates(kind, puzzle)


def candidates(kind: ClueKind, puzzle: Puzzle) -> Iterator[Clue]:
    """Also at the cells that clues of this kind close."""
    own = {cell for clue in puzzle.of_kind(kind.name) for cell in clue.cells}
    opened = replace(puzzle, closed=puzzle.closed - own) if kind.closes else puzzle
    return (clue for place in kind.candidates(opened) for clue in islice(place, MOST_VALUES))
