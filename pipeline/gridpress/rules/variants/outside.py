"""Rules that read a number outside the grid. A condition's spots run away from the clue."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import cast

from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.variants.diagonals import LITTLE_KILLERS
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import (
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    is_open,
    mask_of,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import FirstSum, SandwichSum, Sum
from gridpress.rules.sight.double_clues import for_rooms, for_skyscrapers
from gridpress.rules.sight.orders import long_line
from gridpress.rules.sight.skyline import Seen
from gridpress.rules.variants.base import SUMS_TRIED_FROM, ClueRule
from gridpress.rules.variants.relations import Appears
from gridpress.rules.variants.steps.sets import (
    SandwichCrusts,
    SandwichFilling,
    XSumLengths,
    first_sums,
    sandwiches,
    whole_line,
)


@dataclass(slots=True, eq=False)
class Room(Condition):
    """The first digit says which cell holds the number; a 0 says that none does."""

    number: int

    digit_by_digit = True

    def holds(self, values: Sequence[int]) -> bool:
        if values[0] == 0:
            return self.number not in values
        return values[0] <= len(values) and values[values[0] - 1] == self.number

    def encode(self, encoder: Encoder) -> None:
        here = [encoder.digit[cell].get(self.number, FALSE) for cell in self.spots]
        for room, first in encoder.digit[self.spots[0]].items():
            if room == 0:
                for lit in here:
                    encoder.clause([-first, -lit])
            else:
                encoder.clause([-first, *here[room - 1 : room]])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Indexing([premise, *notebook.within(premise)], self.number)
        yield from long_line(premise, notebook, room=self.number)

    def reasons(self, scene: Scene) -> list[Message]:
        line, digit, lost = scene.spots, 1 << self.number, dict(scene.strikes)
        first, barred, why = scene.name(line[0]), [], []
        for value in values_in(lost.pop(line[0], 0)):
            if value > 1 and value != self.number and not scene.masks[line[value - 1]] & digit:
                barred.append(value)
            elif harm := self._harm(scene, value):
                why.append(harm(value=value))
            else:
                return []
        if barred:
            no_fit = say(
                "rooms.barred", "{values:a} in {first} would point at {cells}, where no {n} fits"
            )
            cells = scene.listed((line[value - 1] for value in barred), "or")
            why.append(no_fit(values=tuple(barred), cells=cells))
        if lost and not (last := self._elsewhere(scene, lost)):
            return []
        said = [each(first=first, n=self.number) for each in (*why, *(last if lost else ()))]
        return [scene.demand, *said, scene.conclusion] if said else []

    def _harm(self, scene: Scene, value: int) -> Message | None:
        """Why the first digit cannot be this."""
        line, homes = scene.spots, scene.having(1 << self.number, scene.spots[1:])
        if value == 0 == self.number:
            return say("rooms.zero", "{value:a} in {first} would say that there is no 0")
        if value == 1 != self.number:
            return say("rooms.itself", "{value:a} in {first} would point at itself, not at {n:a}")
        if value == self.number != 1:
            second = say("rooms.second", "{value:a} in {first} would put a second {n} in {cell}")
            return second(cell=scene.name(line[value - 1]))
        if homes and line.index(homes[0]) + 1 != value:
            deny = say("rooms.deny", "{value:a} in {first} would deny the {n} in {cell}")
            return deny(cell=scene.name(homes[0]))
        return None

    def _elsewhere(self, scene: Scene, lost: dict[int, int]) -> list[Message]:
        """Why the other cells lose these digits, if there is a plain reason."""
        line, digit, left = scene.spots, 1 << self.number, scene.after[scene.spots[0]]
        rooms = tuple(line.index(spot) + 1 for spot in lost)
        if {*lost.values()} == {digit} and not left & mask_of(rooms) and is_open(left):
            need = say(
                "rooms.need", "{n:a} in {cells} would need {rooms:a} in {first}", rooms=rooms
            )
            return [need(cells=scene.listed(lost, "or"))]
        plain = dict(Indexing([scene.premise], self.number).look(scene.masks) or ())
        if any(struck & ~plain.get(spot, 0) for spot, struck in lost.items()):
            return []
        puts = say("rooms.puts", "{first}, which puts the {n} in {cell}", n=self.number)
        none = say("rooms.none", "{first}, which means no {n} in the line", n=self.number)
        cases = tuple(
            (puts if value else none)(
                first=scene.holds(line[0], 1 << value), cell=scene.name(line[value - 1])
            )
            for value in values_in(left)
        )
        return [say("rooms.cases", "{cases||either }{cases:, or }", cases=cases)]


@dataclass(slots=True, eq=False)
class SeenWithRepeats(Condition):
    """So many digits are higher than all before them. Unlike those of `Seen`, they may repeat."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return len({*accumulate(values, max)}) == self.number

    def encode(self, encoder: Encoder) -> None:
        def step(state: tuple[int, int], _: int, digit: int) -> tuple[int, int] | None:
            highest, seen = max(state[0], digit), state[1] + (digit > state[0])
            return (highest, seen) if seen <= self.number else None

        numbers = [encoder.digit[spot] for spot in self.spots]
        encoder.automaton(numbers, (-1, 0), step, lambda state: state[1] == self.number)

    def likeness(self) -> Hashable:
        return type(self), self.number


class OutsideRule(ClueRule):
    """Each number gives one condition on the line that it faces. A `?` gives none."""

    reads: ClueKind = OUTSIDE
    condition: Callable[[Cells, int], Condition]

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield self.condition(clue.cells, clue.number)


class LittleKiller(ClueRule):
    name = "little-killer"
    try_from = SUMS_TRIED_FROM
    aliases = ("little-killers", "little-killer-sum")
    heading = "Little killer"
    reads = LITTLE_KILLERS
    sentence = (
        "A number with an arrow is the sum of the diagonal that it points along. Digits may "
        "repeat there if the other rules allow."
    )
    called = "the diagonal from {first}"
    demands = "{clue} sums to {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield Sum(clue.cells, [1] * len(clue.cells), clue.number)


class DiagonalSkyscrapers(ClueRule):
    name = "diagonal-skyscrapers"
    heading = "Diagonal skyscrapers"
    reads = LITTLE_KILLERS
    try_from = SUMS_TRIED_FROM
    sentence = (
        "A number with an arrow counts the digits on its diagonal that are higher than every one "
        "before them. The first always counts."
    )
    called = "the diagonal from {first}"
    demands = "the number of digits seen along {clue} is {value}"

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if any(clue.rules != (self.name,) for clue in puzzle.of_kind(LITTLE_KILLERS.name)):
            raise InputError(f"{self.name} clues would look like the other numbers with arrows")

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield SeenWithRepeats(clue.cells, clue.number)


class Frame(ClueRule):
    name = "frame-sum"
    heading = "Frame sums"
    reads = OUTSIDE
    try_from = SUMS_TRIED_FROM
    sentence = "A number outside the grid is the sum of the first three digits from its side."
    demands = "for {clue}, the first three digits sum to {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield Sum(clue.cells[:3], [1] * len(clue.cells[:3]), clue.number)


class FirstThree(ClueRule):
    name = "first-three"
    heading = "First three"
    reads = OUTSIDE
    sentence = "A digit outside the grid is in one of the first three cells from its side."
    demands = "for {clue}, one of the first three cells holds the {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield Appears(clue.cells[:3], clue.number, 1)


class Sandwich(OutsideRule):
    name = "sandwich"
    aliases = ("sandwich-sum",)
    heading = "Sandwich"
    condition = SandwichSum
    needs_one_to_n = True
    sentence = (
        "A number outside the grid is the sum of the digits between the 1 and the {n} of its row "
        "or column."
    )
    demands = "for {clue}, the digits between the 1 and the {top} sum to {value}"

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        if every := whole_line(premises[0], notebook):
            splits = sandwiches(cast(SandwichSum, premises[0].condition).total, every)
            yield SandwichCrusts(premises, splits)
            yield SandwichFilling(premises, splits, every)


class XSum(OutsideRule):
    name = "x-sum"
    aliases = ("x-sums",)
    heading = "X-sums"
    condition = FirstSum
    needs_one_to_n = True
    sentence = (
        "Let X be the digit nearest to a number outside the grid. That number is the sum of the "
        "first X digits from its side."
    )
    demands = "for {clue}, the nearest digit says how many digits sum to {value}"

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        if every := whole_line(premises[0], notebook):
            total = cast(FirstSum, premises[0].condition).total
            yield XSumLengths(premises, first_sums(total, every), every)


class Skyscrapers(OutsideRule):
    name = "skyscrapers"
    heading = "Skyscrapers"
    condition = Seen
    try_from = 1.9
    sentence = (
        "Read the digits as the heights of buildings. A number outside the grid counts the "
        "buildings seen from there: those higher than every one before them."
    )
    about_zero = "A 0 is seen only when it stands first."

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        return for_skyscrapers(premises, notebook)

    def demand(self, scene: Scene) -> Message | None:
        demand = scene.premise.condition.demand(scene)
        shared = scene.premise.condition.cited()[0].rules[1:]
        return say("skyline.as", "as a skyscraper clue, {it}", it=demand) if shared else demand


class NumberedRooms(OutsideRule):
    name = "numbered-rooms"
    heading = "Numbered rooms"
    condition = Room
    sentence = (
        "Let X be the digit nearest to a number outside the grid. That number is the digit in "
        "the Xth cell from its side."
    )
    about_zero = "If X is 0, the number is not in that row or column at all."
    demands = "as a numbered room, {clue} means that {first} counts the cells up to the {value}"

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        return for_rooms(premises, notebook)


class Indexing(Reasoner):
    """The first digit says which cell holds the number; a 0 says that none does."""

    technique = idea(
        "numbered room",
        "The first digit points at the number’s own cell. Strike a first digit that points where "
        "the number cannot go, and strike the number from every cell that none can point at.",
    )
    weight = 1.8
    partial = True

    def __init__(self, premises: Sequence[Premise], number: int) -> None:
        super().__init__(premises)
        self.number = number

    def narrowed(self, known: Known) -> Sequence[int] | None:
        digit, kept = 1 << self.number, [0] * len(known)
        for first in values_in(known[0]):
            line = [1 << first, *(mask & ~(1 << first) for mask in known[1:])]
            line = [m & (digit if n == first else ~digit) for n, m in enumerate(line, 1)]
            if all(line) and first <= len(line):
                kept = [*map(int.__or__, kept, line)]
        return kept
