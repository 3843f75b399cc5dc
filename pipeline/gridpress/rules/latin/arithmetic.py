"""Cages whose digits make a target by adding, subtracting, multiplying or dividing."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import compress, product
from math import prod
from operator import or_

from gridpress.kinds.clues.rooms import rooms_of
from gridpress.kinds.clues.targets import (
    DIVIDE,
    HIDDEN,
    MINUS,
    OPERATIONS,
    PLUS,
    TARGETS,
    TIMES,
    Target,
    target_of,
)
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, Scene, mask_of, values_in
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.sums import MOST_SETS, by_sets
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.rules.latin.units import Fixed

MOST_TRIED = 7000  # fillings of a cage that is weighed against a row or column

Running = tuple[int, int, int]
"""The sum, the product and the largest of the digits so far. 0 is one that can be of no use."""


def result(operation: str, digits: Sequence[int]) -> int | None:
    """Subtraction and division start from the largest digit. Division must be exact."""
    if operation in (PLUS, TIMES):
        return sum(digits) if operation == PLUS else prod(digits)
    *rest, largest = sorted(digits)
    if operation == DIVIDE:
        return None if largest % prod(rest) else largest // prod(rest)
    return largest - sum(rest)


@dataclass(slots=True, eq=False)
class Makes(Condition):
    """The digits make the target. They may repeat."""

    target: Target

    @property
    def operations(self) -> Sequence[str]:
        return self.target.operation or OPERATIONS

    def holds(self, values: Sequence[int]) -> bool:
        if operation := self.target.operation:
            return result(operation, values) == self.target.number
        return any(result(each, values) == self.target.number for each in OPERATIONS)

    def encode(self, encoder: Encoder) -> None:
        numbers, goal = [encoder.digit[spot] for spot in self.spots], self.target.number
        if len(numbers) == 2:  # the commonest size, and far shorter as a table
            rows, _ = _fillings(self.target, tuple(map(mask_of, numbers)), ())
            encoder.pair(numbers[0], numbers[1], lambda a, b: (a, b) in rows)
            return
        add, subtract, multiply, divide = (each in self.operations for each in OPERATIONS)
        top = max((digit for number in numbers for digit in number), default=0)
        most_sum = max(add * goal, subtract * (2 * top - goal))

        def step(so_far: Running, _: int, digit: int) -> Running | None:
            total, times = so_far[0] + digit, so_far[1] * digit
            if (so_far != start and not so_far[0]) or total > most_sum:
                total = 0
            if times and not (multiply and goal % times == 0) and not (divide and times <= top**2):
                times = 0
            largest = max(so_far[2], digit) if subtract or divide else 1
            return (total, times, largest) if total or times else None

        def accept(whole: Running) -> bool:
            total, times, largest = whole
            by_sum = (add and total == goal) or (subtract and 2 * largest - total == goal)
            by_product = (multiply and times == goal) or (divide and largest**2 == goal * times)
            return bool((total and by_sum) or (times and by_product))

        start = 0, 1, 0
        encoder.automaton(numbers, start, step, accept)

    def likeness(self) -> Hashable:
        return type(self), self.target

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        if fillings := CageFillings.of(premise, notebook):
            yield TargetCombinations(fillings)

    def demand(self, scene: Scene) -> Message:
        said = {
            PLUS: say("cage.sum", "{who} must add up to {n}"),
            TIMES: say("cage.product", "{who} must multiply to {n}"),
            MINUS: say("cage.difference", "{who} needs a difference of {n}"),
            DIVIDE: say("cage.quotient", "{who} needs a quotient of {n}"),
            HIDDEN: say("cage.hidden", "{who} must make {n} by one of the four operations"),
        }[self.target.operation]
        return said(who=scene.subject, n=self.target.number)

    def reasons(self, scene: Scene) -> list[Message]:
        return by_sets(scene)


class CageFillings:
    """Every way to fill a cage that has few enough, as the bits of one integer."""

    def __init__(self, cage: Premise, target: Target, notebook: Notebook) -> None:
        self.premises = cage, *notebook.within(cage)
        apart = (p for p in self.premises if p.condition.distinct)
        places = tuple(tuple(map(cage.spots.index, premise.spots)) for premise in apart)
        start = tuple(notebook.start[spot] for spot in cage.spots)
        self.rows, self.having = _fillings(target, start, places)

    @staticmethod
    def of(cage: Premise, notebook: Notebook) -> "CageFillings | None":
        few = prod(notebook.start[spot].bit_count() for spot in cage.spots) <= MOST_TRIED
        if few and isinstance(cage.condition, Makes):
            return CageFillings(cage, cage.condition.target, notebook)
        return None

    def left(self, known: Known) -> int:
        rows = -1
        for having, mask in zip(self.having, known, strict=False):
            rows &= sum([having[digit] for digit in values_in(mask)])
        return rows

    def with_digit(self, digit: int, places: Iterable[int]) -> int:
        return reduce(or_, [self.having[place].get(digit, 0) for place in places])

    def sets(self, known: Known) -> tuple[tuple[int, ...], ...]:
        left = self.left(known)
        rows = (row for number, row in enumerate(self.rows) if left >> number & 1)
        return tuple(sorted({tuple(sorted(row)) for row in rows}))


@lru_cache(maxsize=2048)
def _fillings(
    target: Target, start: Known, apart: tuple[tuple[int, ...], ...]
) -> tuple[list[tuple[int, ...]], list[dict[int, int]]]:
    """The fillings; and for each cell and digit, those that have the digit there."""
    options, holds = [values_in(mask) for mask in start], Makes((), target).holds
    rows = list(filter(holds, product(*options)))
    for places in apart:
        rows = [row for row in rows if len({row[at] for at in places}) == len(places)]
    having = [dict.fromkeys(digits, 0) for digits in options]
    for number, row in enumerate(rows):
        for place, digit in enumerate(row):
            having[place][digit] |= 1 << number
    return rows, having


class TargetCombinations(Reasoner):
    """Which digits a cage can use, without asking which cell takes which."""

    technique = idea(
        "target combinations",
        "List the sets of digits that make a cage's target. A digit that is in none of them can "
        "stand nowhere in the cage.",
    )
    partial = True
    in_chains = False  # the cage's table finds all of this

    def __init__(self, fillings: CageFillings) -> None:
        super().__init__(fillings.premises)
        self.fillings = fillings
        self.weight = 1.6 + len(self.spots) ** 2 / 100

    def narrowed(self, known: Known) -> Sequence[int]:
        left, places = self.fillings.left(known), range(len(known))
        digits = values_in(reduce(or_, known))
        used = mask_of(each for each in digits if left & self.fillings.with_digit(each, places))
        return [mask & used for mask in known]


class LockedInCage(Reasoner):
    technique = idea(
        "cage and line",
        "If every way to fill a cage puts a digit in one row or column, that digit can stand "
        "nowhere else in that line.",
    )
    in_chains = False

    def __init__(self, fillings: CageFillings, line: Premise) -> None:
        cage, *apart = fillings.premises
        super().__init__([cage, line, *apart])
        self.fillings, self.line, self.size = fillings, line, len(cage.spots)
        self.shared = [at for at, spot in enumerate(cage.spots) if spot in line.spots]
        self.weight = 2.3 + self.size / 10

    def narrowed(self, known: Known) -> Sequence[int]:
        if not (left := self.fillings.left(known)):
            return known
        outside = known[self.size :]
        digits = values_in(reduce(or_, outside))
        locked = mask_of(d for d in digits if not left & ~self.fillings.with_digit(d, self.shared))
        return *known[: self.size], *(mask & ~locked for mask in outside)

    def reasons(self, scene: Scene) -> list[Message]:
        digits = values_in(mask_of(v for _, struck in scene.strikes for v in values_in(struck)))
        sets = self.fillings.sets(self.known(scene.masks))
        listing = say("cage.sets", "with the candidates left, that can only be {sets:, or }")
        locked = say("cage.locked", "however it is filled, it has {digits} in {line}")
        return [
            scene.demand,
            *([] if sets[MOST_SETS:] else [listing(sets=sets)]),
            *scene.so(locked(digits=digits, line=scene.about(self.line).subject)),
        ]


def cages_of(puzzle: Puzzle) -> list[tuple[Clue, Cells]]:
    """Each target with its cage. A cage without one binds nothing."""
    cages = {min(cage): cage for cage in rooms_of(puzzle)}
    return [(clue, cages[clue.cells[0]]) for clue in puzzle.of_kind(TARGETS.name)]


class CagesMakeTargets(Rule):
    name = "targets"
    sentence = (
        "The digits in each outlined cage make the number in its corner, by the operation shown. "
        "A digit may repeat in a cage."
    )
    further = (
        Message("one-cell", "A cage of one cell simply holds its number."),
        Message(
            "no-operation", "Where a larger cage shows no operation, it may be any of the four."
        ),
        Message(
            "from-largest",
            "To subtract or divide, start from the cage's largest digit, "
            "and take away or divide by all the others.",
        ),
        Message("from-larger", "To subtract or divide, start from the larger digit."),
    )
    looks_at = ("room", "target")
    try_from = 1.95  # asking which cell takes which digit weighs more than listing the sets

    def check(self, puzzle: Puzzle) -> None:
        if Doppelganger.name in puzzle.rules:
            raise InputError(f"targets have no agreed meaning with the 0 of {Doppelganger.name}")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue, cage in cages_of(puzzle):
            target = target_of(clue)
            yield (
                Makes(cage, target, clue=clue)
                if cage[1:]
                else Fixed(cage, target.number, clue=clue)
            )

    def messages(self, puzzle: Puzzle) -> list[Message]:
        used = {(target_of(clue).operation, len(cage)) for clue, cage in cages_of(puzzle)}
        ordered = [size for operation, size in used if operation not in (PLUS, TIMES)]
        longest = max(ordered, default=0)
        needed = (
            any(size == 1 for _, size in used),
            any(operation == HIDDEN and size > 1 for operation, size in used),
            longest > 2,
            longest == 2,
        )
        return [self.say(), *compress(self.further, needed)]

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        lines = [
            p for p in notebook.premises if p.condition.distinct and notebook.holds_every_digit(p)
        ]
        for cage in premises:
            if fillings := CageFillings.of(cage, notebook):
                for line in lines:
                    if 1 < len({*cage.spots} & {*line.spots}) < len(line.spots):
                        yield LockedInCage(fillings, line)
