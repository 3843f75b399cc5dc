"""Cages whose digits make a target by adding, subtracting, multiplying or dividing."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, product
from math import prod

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
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.sums import MOST_SETS, by_sets
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.rules.latin.units import Fixed

MOST_TRIED = 7000  # fillings of a cage that is weighed against a row or column

Running = tuple[int, int, int]
"""The sum, the product and the largest of the digits so far. 0 is one that can be of no use."""


def result(operation: str, digits: Sequence[int]) -> int | None:
    """Subtraction and division start from the largest digit. Division must be exact."""
    *rest, largest = sorted(digits)
    if operation == DIVIDE:
        return None if largest % prod(rest) else largest // prod(rest)
    return {PLUS: sum(digits), TIMES: prod(digits), MINUS: largest - sum(rest)}[operation]


@dataclass(slots=True, eq=False)
class Makes(Condition):
    """The digits make the target. They may repeat."""

    target: Target

    @property
    def operations(self) -> Sequence[str]:
        return self.target.operation or OPERATIONS

    def holds(self, values: Sequence[int]) -> bool:
        return any(result(each, values) == self.target.number for each in self.operations)

    def encode(self, encoder: Encoder) -> None:
        numbers, goal = [encoder.digit[spot] for spot in self.spots], self.target.number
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


class LockedInCage(Reasoner):
    """A digit that a cage must have in one row or column can stand nowhere else in that line."""

    technique = "cage and line"
    in_chains = False

    def __init__(self, cage: Premise, line: Premise, notebook: Notebook) -> None:
        self.cage, self.line, self.start = cage, line, notebook.start
        self.apart = list(notebook.within(cage))
        super().__init__([cage, line, *self.apart])
        self.shared = [at for at, spot in enumerate(cage.spots) if spot in line.spots]
        self.weight = 2.2 + len(cage.spots) / 10

    @cached_property
    def fillings(self) -> list[tuple[int, ...]]:
        spots = self.cage.spots
        rows = list(product(*(values_in(self.start[spot]) for spot in spots)))
        for premise in (*self.apart, self.cage):
            places = [spots.index(spot) for spot in premise.spots]
            rows = [row for row in rows if premise.condition.holds([row[at] for at in places])]
        return rows

    def left(self, known: Known) -> list[tuple[int, ...]]:
        return [r for r in self.fillings if all(m >> v & 1 for m, v in zip(known, r, strict=False))]

    def narrowed(self, known: Known) -> Sequence[int]:
        locked, size = -1, len(self.cage.spots)
        for row in self.left(known):
            locked &= mask_of(row[at] for at in self.shared)
        return known if locked < 0 else (*known[:size], *(mask & ~locked for mask in known[size:]))

    def reasons(self, scene: Scene) -> list[Message]:
        digits = values_in(mask_of(v for _, struck in scene.strikes for v in values_in(struck)))
        sets = tuple(sorted({tuple(sorted(row)) for row in self.left(self.known(scene.masks))}))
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
            if prod(notebook.start[spot].bit_count() for spot in cage.spots) <= MOST_TRIED:
                for line in lines:
                    if 1 < len({*cage.spots} & {*line.spots}) < len(line.spots):
                        yield LockedInCage(cage, line, notebook)
