"""Cages that ask something other than a killer cage does. Each has a sign in its corner."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from math import prod
from operator import ne
from typing import cast

from gridpress.kinds.clues.variants.areas import CAGES
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, cell_name
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner, Scene, values_in
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import ComparedSums, Sum, by_sets
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.variants.base import SUMS_TRIED_FROM
from gridpress.rules.variants.groups import GroupRule
from gridpress.rules.variants.relations import Appears, Pair
from gridpress.rules.variants.steps.sets import CageFactors, OnlyPlaceInClue
from gridpress.rules.variants.steps.sums import unrepeated_within
from gridpress.rules.variants.tallies import Matched, Tally, Variety


@dataclass(slots=True, eq=False)
class Product(Condition):
    """The digits multiply to the total."""

    total: int

    def holds(self, values: Sequence[int]) -> bool:
        return prod(values) == self.total

    def encode(self, encoder: Encoder) -> None:
        def step(so_far: int, _: int, digit: int) -> int | None:
            if not self.total:
                return min(1, so_far * digit)
            return so_far * digit if digit and self.total % (so_far * digit) == 0 else None

        numbers = [encoder.digit[spot] for spot in self.spots]
        encoder.automaton(numbers, 1, step, lambda whole: whole == self.total)

    def likeness(self) -> Hashable:
        return type(self), self.total

    def reasons(self, scene: Scene) -> list[Message]:
        return by_sets(scene)


@dataclass(slots=True, eq=False)
class NoPartMakes(Condition):
    """No choice of one or more of the digits has this sum."""

    total: int

    def holds(self, values: Sequence[int]) -> bool:
        parts = (part for n in range(len(values)) for part in combinations(values, n + 1))
        return all(sum(part) != self.total for part in parts)

    def encode(self, encoder: Encoder) -> None:
        # For each sum up to the total: that the digits so far can make it.
        made: dict[int, int] = {}
        for spot in self.spots:
            now = {total: encoder.flag() for total in range(self.total + 1)}
            for total, lit in made.items():
                encoder.clause([-lit, now[total]])
            for digit, here in encoder.digit[spot].items():
                if digit in now:
                    encoder.clause([-here, now[digit]])
                for total, lit in made.items():
                    if total + digit in now:
                        encoder.clause([-here, -lit, now[total + digit]])
            made = now
        encoder.clause([-made[self.total]])

    def likeness(self) -> Hashable:
        return type(self), self.total


@dataclass(slots=True, eq=False)
class SumWithin(Condition):
    totals: range

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) in self.totals

    def encode(self, encoder: Encoder) -> None:
        numbers = [encoder.digit[spot] for spot in self.spots]
        encoder.automaton(numbers, 0, lambda total, _, d: total + d, self.totals.__contains__)

    def likeness(self) -> Hashable:
        return type(self), self.totals


class CageRule(GroupRule):
    reads = CAGES
    called = "the cage at {first}"
    numbered = True  # whether each cage needs a number. If not, it takes none
    repeats = True  # whether digits may repeat in a cage
    lists_digits = False  # its number is read figure by figure, so a leading 0 would be lost
    suits_overlap = False

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        spelt = CAGES.spelt(CAGES.unsigned(clue, self.name), puzzle.grid)
        if self.numbered and (spelt.number is None or spelt.number < 0):
            raise InputError(f"the {self.name} at {clue.place} must have a number from 0 to 999999")
        if self.lists_digits and str(clue.value).strip().startswith("0"):
            raise InputError(f"the {self.name} at {clue.place} cannot start with 0; put that last")
        if not self.numbered and spelt.value is not None and not clue.rules[1:]:
            raise InputError(f"the {self.name} at {clue.place} takes no value")
        return spelt

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if not self.repeats:
            yield Distinct(clue.cells, CAGES.describe(clue))
        yield from self.of_cage(clue, clue.number or 0, puzzle)

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        return ()

    def demand(self, scene: Scene) -> Message | None:
        return None if scene.premise.condition.distinct else super().demand(scene)


class SumCage(CageRule):
    name = "sum-cage"
    try_from = SUMS_TRIED_FROM
    aliases = ("sum-cages", "repeat-cage")
    heading = "Sum cages"
    sentence = (
        "The digits in a cage marked + add up to its number. They may repeat if the other rules "
        "allow."
    )
    demands = "{clue} sums to {value}"

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        yield Sum(cage.cells, [1] * len(cage.cells), number)


class BoundedCage(CageRule):
    name = "bounded-cage"
    try_from = SUMS_TRIED_FROM
    colours = ("black",)
    heading = "Bounded sums"
    sentence = (
        "No digit repeats in a cage that has a sign before its number. Its sum is less than that "
        "number (<), or more (>)."
    )
    demands = "{clue} sums to {less|less|more} than {bound}"
    numbered = repeats = False
    own_value = "<12"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        """Sums are whole, so that ≤10 is <11."""
        text = "".join(str(clue.value).split()).replace("<=", "≤").replace(">=", "≥")
        bound = re.fullmatch("([<>≤≥])([0-9]{1,4})", text)
        if not bound or text == "≥0" or clue.rules[1:]:
            raise InputError(
                f"the {self.name} at {clue.place} needs a value such as '<12' or '>12'"
            )
        sign, shift = {"≤": ("<", 1), "≥": (">", -1)}.get(bound[1], (bound[1], 0))
        return replace(clue, value=f"{sign}{int(bound[2]) + shift}")

    def _bound(self, cage: Clue) -> tuple[bool, int]:
        return str(cage.value)[0] == "<", int(str(cage.value)[1:])

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        (less, bound), most = self._bound(cage), len(cage.cells) * puzzle.grid.rows
        yield SumWithin(cage.cells, range(bound) if less else range(bound + 1, most + 1))

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        less, bound = self._bound(clue)
        return {**super().blanks(clue, scene), "less": less, "bound": bound}


class ProductCage(CageRule):
    name = "product-cage"
    try_from = SUMS_TRIED_FROM
    aliases: tuple[str, ...] = ("product-cages", "product")
    heading = "Product cages"
    sentence = (
        "The digits in a cage marked × multiply to its number. They may repeat if the other rules "
        "allow."
    )
    demands = "{clue} multiplies to {value}"

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        yield Product(cage.cells, number)

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        product = premises[-1]
        for group in unrepeated_within(product, notebook):
            if len(group.spots) == len(product.spots):
                total = cast(Product, product.condition).total
                digits = values_in(notebook.start[product.spots[0]])
                yield (cage := CageFactors([product, group], total, digits))
                yield OnlyPlaceInClue(cage)


class KillerProduct(ProductCage):
    name = "killer-product"
    aliases = ("product-killer",)
    heading = "Killer products"
    sentence = "The digits in a cage marked ×D are all different, and multiply to its number."
    repeats = False


class Rellik(CageRule):
    name = "rellik-cage"
    aliases = ("rellik",)
    heading = "Rellik cages"
    sentence = (
        "No digit repeats in a cage marked R. None of its digits is its number, and no two or "
        "more of them add up to it."
    )
    demands = "no digits of {clue} may make {value}, alone or together"
    repeats = False

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        if number <= len(cage.cells) * puzzle.grid.rows:
            yield NoPartMakes(cage.cells, number)


class LookAndSay(CageRule):
    name = "look-and-say"
    heading = "Look and say"
    sentence = (
        "Read the number of a cage marked # in pairs, each a count and a digit: 2314 means that "
        "the cage holds exactly two 3s and exactly one 4."
    )
    demands = "{clue} holds {pairs}"
    lists_digits = True

    def _pairs(self, number: int) -> list[tuple[int, int]]:
        figures = [*map(int, str(number))]
        return [*zip(figures[::2], figures[1::2], strict=False)]

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        clue = super().normalise(clue, puzzle)
        if len(str(clue.value)) % 2:
            raise InputError(
                f"the {self.name} at {clue.place} needs pairs of a count and a digit, such as 2314"
            )
        return clue

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        return (Tally(cage.cells, (digit,), n, n) for n, digit in self._pairs(number))

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        said = say("look-and-say.pair", "the digit {digit} in exactly {cells}")
        pairs = (said(digit=d, cells=counted(n, "cell")) for n, d in self._pairs(clue.number or 0))
        return {**super().blanks(clue, scene), "pairs": tuple(pairs)}


class ListingCage(CageRule):
    """Each figure of its number is a digit."""

    lists_digits = True

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if puzzle.grid.rows > 9:
            raise InputError(f"{self.name} lists digits side by side, so they must be below 10")

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        return {**super().blanks(clue, scene), "digits": tuple(map(int, str(clue.value)))}


class Contains(ListingCage):
    name = "contains"
    aliases = ("contains-at-least",)
    heading = "Listed digits"
    sentence = "A cage marked C holds each digit before the C, at least as often as it is listed."
    demands = "{clue} must hold {digits}"

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        return (Appears(cage.cells, int(d), times) for d, times in Counter(str(number)).items())


class VarietyCage(CageRule):
    name = "variety-cage"
    heading = "Variety cages"
    sentence = "The number of a cage marked N says how many different digits it holds."
    demands = "{clue} holds {digits}"

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        yield Variety(cage.cells, number)

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        digits = counted(clue.number or 0, "different digit")
        return {**super().blanks(clue, scene), "digits": digits}


class EqualityCage(CageRule):
    name = "equality-cage"
    aliases = ("equality-cages",)
    heading = "Equality cages"
    sentence = (
        "No digit repeats in a cage marked E. Half of its digits are odd and half even; half are "
        "from 1 to {low} and half from {high} to {n}."
    )
    demands = "{clue} has as many odd digits as even ones, and as many low as high"
    numbered = repeats = False
    needs_one_to_n = True

    def messages(self, puzzle: Puzzle) -> list[Message]:
        half = puzzle.grid.rows // 2
        first, *rest = super().messages(puzzle)
        return [first(low=half, high=puzzle.grid.rows - half + 1), *rest]

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells) % 2:
            raise InputError(f"the {self.name} at {clue.place} needs an even number of cells")
        return super().normalise(clue, puzzle)

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        digits, half = range(1, puzzle.grid.rows + 1), len(cage.cells) // 2
        for part in (digits[::2], digits[: len(digits) // 2], digits[(len(digits) + 1) // 2 :]):
            yield Tally(cage.cells, part, half, half)


class Vault(CageRule):
    name = "vault"
    aliases = ("vaults",)
    heading = "Vaults"
    sentence = (
        "No digit of a cage marked V appears in a cell outside it that shares a side with it. "
        "Digits may repeat inside if the other rules allow."
    )
    demands = "no digit of {clue} appears next to it"
    numbered = False

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        rim = {other for cell in cage.cells for other in puzzle.grid.neighbours[cell]}
        for other in sorted(rim.difference(cage.cells, puzzle.closed)):
            yield from (Pair((cell, other), ne) for cell in cage.cells)


class ComparedCages(CageRule):
    """Each cage is compared with the others of its rule."""

    numbered = False
    two_by_two = True

    @abstractmethod
    def compared(self, cells: Cells, others: Cells, puzzle: Puzzle) -> Iterable[Condition]: ...

    def of_cage(self, cage: Clue, number: int, puzzle: Puzzle) -> Iterable[Condition]:
        for other in self.others(cage, puzzle):
            for condition in self.compared(cage.cells, other.cells, puzzle):
                condition.also = (other,)
                yield condition

    def others(self, cage: Clue, puzzle: Puzzle) -> Sequence[Clue]:
        """Those before it. All pairs help a solver, but among many cages a chain must do."""
        cages = puzzle.read_by(self.name)
        if len(cages) > 6:
            return [before for before, after in pairwise(cages) if after == cage]
        return cages[: cages.index(cage)]

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        other = scene.premise.condition.cited()[-1]
        return {**super().blanks(clue, scene), "other": cell_name(other.cells[0])}


class EqualSumCages(ComparedCages):
    name = "equal-sum-cage"
    try_from = SUMS_TRIED_FROM
    aliases: tuple[str, ...] = ("equal-sum-cages", "equal-sums")
    heading = "Equal sums"
    sentence = "No digit repeats in a cage marked =. All these cages have the same sum."
    demands = "{clue} has the same sum as the cage at {other}"
    repeats = False

    def compared(self, cells: Cells, others: Cells, puzzle: Puzzle) -> Iterable[Condition]:
        yield Sum.balance(cells, others)


class SameSumCages(EqualSumCages):
    name = "same-sum-cage"
    aliases = ("same-sum-cages",)
    heading = "Same sums"
    sentence = (
        "All cages marked =+ have the same sum. Digits may repeat in them if the other rules allow."
    )
    repeats = True


class DifferentSumCages(ComparedCages):
    name = "different-sum-cage"
    try_from = SUMS_TRIED_FROM
    aliases = ("different-sum-cages", "different-sums")
    heading = "Different sums"
    sentence = "No digit repeats in a cage marked ≠. No two of these cages have the same sum."
    demands = "{clue} cannot have the same sum as the cage at {other}"
    repeats = False

    def others(self, cage: Clue, puzzle: Puzzle) -> Sequence[Clue]:
        cages = puzzle.read_by(self.name)
        return cages[: cages.index(cage)]

    def compared(self, cells: Cells, others: Cells, puzzle: Puzzle) -> Iterable[Condition]:
        yield ComparedSums(cells + others, len(cells), ne)


class SameDigitsCages(ComparedCages):
    name = "same-digits-cage"
    aliases = ("same-digits-cages", "same-values")
    heading = "Same digits"
    sentence = "All cages marked S hold the same digits, each equally often, in any order."
    demands = "{clue} holds the same digits as the cage at {other}"

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        for a, b in combinations(puzzle.read_by(self.name), 2):
            if len(a.cells) != len(b.cells) or set(a.cells) & set(b.cells):
                raise InputError(
                    f"the {self.name}s at {a.place} and {b.place} must be of one size, and apart"
                )

    def compared(self, cells: Cells, others: Cells, puzzle: Puzzle) -> Iterable[Condition]:
        return (Matched(cells + others, digit) for digit in range(1, puzzle.grid.rows + 1))


RULES = (
    SumCage(),
    BoundedCage(),
    ProductCage(),
    KillerProduct(),
    EqualSumCages(),
    SameSumCages(),
    DifferentSumCages(),
    SameDigitsCages(),
    Rellik(),
    EqualityCage(),
    LookAndSay(),
    Contains(),
    VarietyCage(),
    Vault(),
)
