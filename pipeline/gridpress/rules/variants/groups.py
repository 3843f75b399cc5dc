"""Rules about groups of cells: cages, extra regions, clones and quadruples."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import eq

from gridpress.kinds.clues.variants.areas import CAGES, CLONES, EXTRA_REGIONS
from gridpress.kinds.clues.variants.borders import ANTI_QUADRUPLES, QUADRUPLES
from gridpress.kinds.clues.variants.cage_signs import CAGE_SUM_SIGNS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import DistinctSum
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.variants.base import SUMS_TRIED_FROM, ClueRule, DigitsRule, digits_of
from gridpress.rules.variants.relations import Among, Appears, Pair
from gridpress.rules.variants.steps.pairs import MATCHING
from gridpress.rules.variants.steps.places import RoomForDigits


class GroupRule(ClueRule):
    more = "Pieces with the same letter count as one."
    suits_overlap = True

    def messages(self, puzzle: Puzzle) -> list[Message]:
        split = any(list(puzzle.grid.areas(clue.cells))[1:] for clue in puzzle.read_by(self.name))
        return [self.say(), *self.say_more(split)]


class Killer(GroupRule):
    name = "killer"
    try_from = SUMS_TRIED_FROM
    aliases = ("killer-cage", "killer-cages", "cages")
    heading = "Killer cages"
    reads = CAGES
    colours = ("black",)
    sentence = "No digit repeats in a dashed cage. A number in its corner is the sum of its digits."
    called = "the cage at {first}"
    numbered = True

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        if clue.value is not None or clue.cells[1:]:
            return None
        compared = any(clue.cells[0] in sign.cells for sign in puzzle.of_kind(CAGE_SUM_SIGNS.name))
        return None if compared else "has one cell and no sum"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Distinct(clue.cells, CAGES.describe(clue))
        if clue.number is not None:
            yield DistinctSum(clue.cells, clue.number)


class ExtraRegion(GroupRule):
    name = "extra-region"
    aliases = ("extra-regions",)
    heading = "Extra regions"
    reads = EXTRA_REGIONS
    colours = ("grey",)
    arithmetic = False
    sentence = "No digit repeats in a shaded, outlined area."

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return None if clue.cells[1:] else "has one cell (a comma in a list starts a new clue)"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Distinct(clue.cells, EXTRA_REGIONS.describe(clue))


class Clone(ClueRule):
    name = "clone"
    pairs_technique = MATCHING
    aliases = ("clones",)
    heading = "Clones"
    reads = CLONES
    colours = ("grey",)
    sentence = "Shaded cells with matching labels, such as A1 and a1, hold the same digit."
    called = "the clone at {first}"
    demands = "matching cells of {clue} hold the same digit"

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return "pairs each cell with itself" if clue.origin == clue.cells else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(pair, eq) for pair in zip(clue.origin, clue.cells, strict=True))


class Quadruple(DigitsRule):
    name = "quadruple"
    aliases = ("quadruples",)
    heading = "Quadruples"
    reads = QUADRUPLES
    colours = ("white",)
    sentence = (
        "Each digit in a ring on a corner appears in the four cells around it, at least as often "
        "as it is listed."
    )
    called = "the quadruple at {first}"
    demands = "the cells around {clue} must hold {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        for digit, times in Counter(digits_of(clue, puzzle)).items():
            yield Appears(clue.cells, digit, times)

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        yield RoomForDigits(premises, digits_of(premises[0].condition.cited()[0], notebook.puzzle))


class AntiQuadruple(DigitsRule):
    name = "anti-quadruple"
    aliases = ("anti-quadruples", "exclusion")
    heading = "Anti-quadruples"
    reads = ANTI_QUADRUPLES
    sentence = "No digit in a grey oval on a corner appears in the four cells around it."
    called = "the grey oval at {first}"
    demands = "the cells around {clue} cannot hold {value:or}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        others = set(range(puzzle.grid.rows + 1)).difference(digits_of(clue, puzzle))
        return (Among((cell,), others) for cell in clue.cells)


class HighestOfFour(DigitsRule):
    name = "highest-of-four"
    aliases = ("quad-max",)
    heading = "Highest of four"
    reads = QUADRUPLES
    sentence = "The digit in a heavy ring on a corner is the highest in the four cells around it."
    called = "the heavy ring at {first}"
    demands = "the highest digit around {clue} is {value}"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if QUADRUPLES.digits(clue)[1:]:
            raise InputError(f"the {self.name} clue at {clue.place} takes just one digit")
        return clue

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        (highest,) = digits_of(clue, puzzle)
        yield from (Among((cell,), range(highest + 1)) for cell in clue.cells)
        yield Appears(clue.cells, highest, 1)
