"""Rules for the whole grid about where digits may stand."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from gridpress.kinds.clues.variants.squares import square_at
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition
from gridpress.model.sheet import BLACK, Line, Mark, Pen, Weight
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.rules.latin.units import LatinRule
from gridpress.rules.variants.board import FallingDiagonal, RisingDiagonal
from gridpress.rules.variants.relations import Indexes
from gridpress.rules.variants.steps.places import SameFewDigits
from gridpress.rules.variants.tallies import Tally, Variety


@dataclass(slots=True, eq=False)
class Accompanied(Condition):
    """If the first spot holds the digit, one of the others holds the companion listed for it."""

    digit: int
    companions: Sequence[int]

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] != self.digit or any(map(int.__eq__, values[1:], self.companions))

    def encode(self, encoder: Encoder) -> None:
        wanted = zip(self.spots, (self.digit, *self.companions), strict=True)
        first, *others = (encoder.digit[spot].get(digit, FALSE) for spot, digit in wanted)
        encoder.clause([-first, *others])


@dataclass(slots=True, eq=False)
class NotTwins(Condition):
    """The two spots do not both hold this digit."""

    digit: int

    def holds(self, values: Sequence[int]) -> bool:
        return not values[0] == values[1] == self.digit

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([-encoder.digit[spot].get(self.digit, FALSE) for spot in self.spots])

    def demand(self, scene: Scene) -> Message:
        said = say("taxicab", "{a} and {b} are {n} steps apart, so they cannot both hold {n:a}")
        return said(a=scene.name(scene.spots[0]), b=scene.name(scene.spots[1]), n=self.digit)


class WholeBoardRule(LatinRule):
    """It presumes a digit in every cell, and perhaps one size of grid."""

    side: int | None = None

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if self.side not in (None, puzzle.grid.rows):
            raise InputError(f"{self.name} needs a {self.side}x{self.side} grid, not {puzzle.grid}")
        if puzzle.closed and not puzzle.overlap:
            raise InputError(f"{self.name} needs a digit in every cell")


class AntiDiagonals(WholeBoardRule):
    name = "anti-diagonals"
    aliases = ("three-digit-diagonals",)
    heading = "Anti-diagonals"
    sentence = "Each of the two dashed diagonals holds exactly three different digits."
    arithmetic = False
    _both = FallingDiagonal(), RisingDiagonal()

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for line in (line for diagonal in self._both for line in diagonal.conditions(puzzle)):
            yield Variety(line.spots, 3, unit=line.unit)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        return (SameFewDigits(premise, 3, notebook) for premise in premises)

    def draw(self, puzzle: Puzzle) -> Iterable[Mark]:
        lines = (m for diagonal in self._both for m in diagonal.draw(puzzle) if isinstance(m, Line))
        return [replace(line, pen=Pen(BLACK, Weight.FINE, (0.12, 0.1))) for line in lines]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Iterable[Mark]:
        """Only once it is named, since by custom no digit repeats on a marked diagonal."""
        falling, rising = ([*diagonal.find(marks, puzzle)] for diagonal in self._both)
        named = not {self.name, *self.aliases}.isdisjoint(puzzle.rules)
        return falling + rising if falling and rising and named else ()

    def demand(self, scene: Scene) -> Message:
        return say(
            "anti-diagonals", "{who} holds exactly three different digits", who=scene.subject
        )


class MixedBlocks(WholeBoardRule):
    """Every 2x2 block holds a digit from each of three sets."""

    @abstractmethod
    def sets(self, side: int) -> Sequence[Collection[int]]: ...

    def messages(self, puzzle: Puzzle) -> list[Message]:
        first, second, third = map(tuple, self.sets(puzzle.grid.rows))
        return [self.say(one=first, two=second, three=third)]

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if not all(self.sets(puzzle.grid.rows)):
            raise InputError(f"{self.name} cannot part the digits of a {puzzle.grid} grid in three")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        side = puzzle.grid.rows
        for row, col in product(range(side - 1), repeat=2):
            block: Cells = square_at((row, col), 2)
            yield from (Tally(block, digits, 1, 4) for digits in self.sets(side))

    def demand(self, scene: Scene) -> Message:
        tally = scene.premise.condition
        assert isinstance(tally, Tally)
        said = say("mixed-block", "the 2×2 block at {cell} needs {digits:a}")
        return said(cell=scene.name(scene.spots[0]), digits=tuple(tally.digits))


_EVERY_BLOCK = "Every 2×2 block of cells holds {one:a}; {two:a}; and {three:a}."


class GlobalEntropy(MixedBlocks):
    name = "global-entropy"
    aliases = ("entropy",)
    heading = "Global entropy"
    sentence = _EVERY_BLOCK

    def sets(self, side: int) -> Sequence[Collection[int]]:
        third = 0 if side % 3 else side // 3
        return [range(1 + third * n, 1 + third * (n + 1)) for n in range(3)]


class GlobalModular(MixedBlocks):
    name = "global-modular"
    aliases = ("global-mod",)
    heading = "Global modular"
    sentence = _EVERY_BLOCK

    def sets(self, side: int) -> Sequence[Collection[int]]:
        return [range(first, side + 1, 3) for first in (1, 2, 3)]


class AntiTaxicab(WholeBoardRule):
    name = "anti-taxicab"
    heading = "Anti-taxicab"
    sentence = (
        "Two cells with the same digit X are never exactly X steps apart, counting the steps "
        "across and down by the shortest way."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for a, b in combinations(puzzle.grid.cells, 2):
            down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
            if down and across and down + across <= puzzle.grid.rows:  # lines see to the rest
                yield NotTwins((a, b), down + across)


class DutchFlatmates(WholeBoardRule):
    name = "dutch-flatmates"
    aliases = ("flatmates",)
    heading = "Dutch flatmates"
    sentence = "Every 5 has a 1 directly above it or a 9 directly below it, or both."
    side = 9

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for row, col in puzzle.grid.cells:
            mates = {(row - 1, col): 1, (row + 1, col): 9}
            cells = [cell for cell in mates if cell in puzzle.grid]
            yield Accompanied(((row, col), *cells), 5, [mates[cell] for cell in cells])

    def demand(self, scene: Scene) -> Message:
        said = say("flatmates", "a 5 in {cell} needs a 1 above it or a 9 below it")
        return said(cell=scene.name(scene.spots[0]))


class OneFiveNine(WholeBoardRule):
    name = "one-five-nine"
    aliases = ("159",)
    heading = "159"
    sentence = (
        "A digit in column 1 names the column in which its row holds the 1. Columns 5 and 9 do "
        "the same for the 5 and the 9."
    )
    side = 9

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if Doppelganger.name in puzzle.rules:
            raise InputError(f"{self.name} has no agreed meaning with {Doppelganger.name}")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return (Indexes(row, digit) for row in puzzle.grid.row_cells for digit in (1, 5, 9))

    def demand(self, scene: Scene) -> Message:
        indexes = scene.premise.condition
        assert isinstance(indexes, Indexes)
        said = say("one-five-nine", "{cell} names the column in which its row holds the {digit}")
        return said(cell=scene.name(scene.spots[indexes.position - 1]), digit=indexes.position)


RULES = (
    AntiDiagonals(),
    GlobalEntropy(),
    GlobalModular(),
    AntiTaxicab(),
    DutchFlatmates(),
    OneFiveNine(),
)
