"""Rules for plain lines, which a legend tells apart."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby, pairwise
from math import isqrt
from operator import eq

from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.paths import forks, is_closed, links_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, areas
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner, Scene, mask_of, values_in
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import Sum
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.latin.units import DistinctInRegions, regions_of
from gridpress.rules.variants import line_steps, line_sums
from gridpress.rules.variants.base import (
    SUMS_TRIED_FROM,
    ClueRule,
    NumberedRule,
    OpenLine,
    WholeLine,
)
from gridpress.rules.variants.equal_sums import EqualSums
from gridpress.rules.variants.relations import Consecutive, Pair
from gridpress.rules.variants.steps.pairs import LINE_PAIRS, MATCHING, class_steps
from gridpress.rules.variants.steps.polygons import polygon_steps
from gridpress.rules.variants.steps.sets import OnlyPlaceInClue, RenbanRange


def _within(span: int, path: Cells) -> list[tuple[Cell, Cell]]:
    """The pairs of different cells that lie in one run of so many."""
    span = min(span, len(path))
    path += path[1 : span - 1] if is_closed(path) else ()
    pairs = (pair for gap in range(1, span) for pair in zip(path, path[gap:], strict=False))
    return [(a, b) for a, b in dict.fromkeys(pairs) if a != b]


class Mirrored(OpenLine):
    lacks = "middle"

    def pairs(self, path: Cells) -> list[tuple[Cell, Cell]]:
        return list(zip(path[: len(path) // 2], path[::-1], strict=False))


class Renban(WholeLine):
    name = "renban"
    try_from = SUMS_TRIED_FROM
    colours = ("purple", "pink")
    heading = "Renban"
    branches = True
    look = "broad line"
    sentence = "{look:A} holds a run of consecutive digits, in any order and without repeats."
    called = "the renban line at {first}"
    demands = "{clue} holds a run of consecutive digits"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        cells = tuple(dict.fromkeys(clue.cells))
        yield Distinct(cells, LINES.describe(clue))
        yield Consecutive(cells)

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        distinct, run = premises
        size, digits = len(run.spots), values_in(notebook.start[run.spots[0]])
        runs = [mask_of(digits[low : low + size]) for low in range(len(digits) - size + 1)]
        yield (line := RenbanRange([run, distinct], runs))
        yield OnlyPlaceInClue(line)


class Palindrome(Mirrored):
    name = "palindrome"
    pairs_technique = MATCHING
    colours = ("grey",)
    aliases = ("palindromes",)
    heading = "Palindromes"
    look = "thin line"
    sentence = "The digits on {look:a} read the same from either end."
    called = "the palindrome at {first}"
    demands = "{clue} reads the same from either end"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(pair, eq) for pair in self.pairs(clue.cells))


class UniqueLine(WholeLine):
    name = "unique-line"
    aliases = ("unique-lines", "no-repeat-line")
    heading = "Unique lines"
    branches = True
    look = "band with white dots"
    sentence = "Digits do not repeat on {look:a}."
    called = "the unique line at {first}"
    demands = "digits do not repeat on {clue}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Distinct(tuple(dict.fromkeys(clue.cells)), LINES.describe(clue))


def _stretches(path: Cells, owner: Mapping[Cell, int]) -> list[list[Cell]]:
    """The parts of a line between borders. A cell where it forks counts once."""
    if forks([path]):
        links = links_of([path])
        return list(areas(links, lambda cell: [c for c in links[cell] if owner[c] == owner[cell]]))
    closed = is_closed(path)
    stretches = [list(cells) for _, cells in groupby(path[:-1] if closed else path, owner.get)]
    if closed and stretches[1:] and owner[path[0]] == owner[path[-2]]:
        stretches[0] += stretches.pop()
    return stretches


class RegionSum(WholeLine):
    name = "region-sum"
    try_from = SUMS_TRIED_FROM
    colours = ("blue",)
    aliases = ("region-sum-line",)
    heading = "Region sum lines"
    branches = True
    needs = (DistinctInRegions,)
    look = "line of large dots"
    sentence = "The {region} borders cut {look:a} into stretches that have equal sums."
    called = "the region sum line at {first}"
    demands = "every stretch of {clue} has the same sum"

    def check(self, puzzle: Puzzle) -> None:
        covered = {cell for region in regions_of(puzzle) for cell in region}
        for clue in puzzle.read_by(self.name):
            if not covered.issuperset(clue.cells):
                raise InputError(f"the {self.name} line at {clue.place} has a cell in no region")

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        within = any({*region} >= {*clue.cells} for region in regions_of(puzzle))
        return "crosses no border" if within else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        owner = {cell: n for n, region in enumerate(regions_of(puzzle)) for cell in region}
        shortest, *others = sorted(_stretches(clue.cells, owner), key=len)
        return (EqualSums.balance(shortest, other) for other in others)


class Entropic(WholeLine):
    name = "entropic"
    pairs_technique = LINE_PAIRS
    colours = ("orange", "yellow")
    aliases = ("entropic-line", "entropy")
    heading = "Entropic lines"
    needs_one_to_n = True
    look = "dash-and-dot line"
    sentence = (
        "On {look:a}, digits one or two steps apart come from different groups: {1}, {2} and {3}."
    )
    called = "the entropic line at {first}"
    demands = "low, middle and high digits take turns along {clue}"

    def messages(self, puzzle: Puzzle) -> list[Message]:
        third = puzzle.grid.rows // 3
        return [self.say(**{str(i): f"{(i - 1) * third + 1}–{i * third}" for i in (1, 2, 3)})]

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if puzzle.grid.rows % 3:
            raise InputError(f"{self.name} needs thirds, which {puzzle.grid.rows} digits lack")

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        third = puzzle.grid.rows // 3
        for pair in _within(3, clue.cells):
            yield Pair(pair, lambda a, b: (a - 1) // third != (b - 1) // third)

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        return class_steps(premises, 3, notebook)


class Modular(NumberedRule, WholeLine):
    name = "modular"
    pairs_technique = LINE_PAIRS
    colours = ("turquoise",)
    aliases = ("modular-line",)
    heading = "Modular lines"
    look = "line of small dots"
    sentence = (
        "On {look:a}, digits one or two steps apart leave different remainders when divided by 3."
    )
    more = (
        "On one with a number, digits fewer than that many steps apart leave different remainders "
        "when divided by that number instead."
    )
    least = 2
    called = "the modular line at {first}"
    demands = "the three remainders on division by 3 take turns along {clue}"

    def usual(self, side: int) -> int:
        return 3

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        n = self.number(clue, puzzle)
        return (Pair(pair, lambda a, b: a % n != b % n) for pair in _within(n, clue.cells))

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        period = self.number(premises[0].condition.cited()[0], notebook.puzzle)
        return class_steps(premises, period, notebook)

    def demand(self, scene: Scene) -> Message | None:
        if (n := scene.premise.condition.cited()[0].value) is None:
            return super().demand(scene)
        said = say("modular.by", "the remainders on division by {n} take turns along {clue}")
        return said(n=n, clue=scene.subject)


class Nabner(WholeLine):
    name = "nabner"
    pairs_technique = LINE_PAIRS
    colours = ("yellow",)
    heading = "Nabner"
    branches = True
    look = "line of thin dashes"
    sentence = "Any two digits on {look:a}, however far apart, differ by at least 2."
    called = "the nabner line at {first}"
    demands = "any two digits on {clue} differ by at least 2"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        for pair in combinations(dict.fromkeys(clue.cells), 2):
            yield Pair(pair, lambda a, b: abs(a - b) >= 2)


class Zipper(Mirrored):
    name = "zipper"
    try_from = SUMS_TRIED_FROM
    colours = ("purple",)
    aliases = ("zipper-line",)
    heading = "Zipper lines"
    look = "ribbed line"
    sentence = (
        "On {look:a}, all pairs of digits equally far from the middle have the same sum. If the "
        "middle is a cell, it holds that sum."
    )
    called = "the zipper line at {first}"
    demands = (
        "digits equally far from the middle of {clue} "
        "{odd|sum to the middle digit|make the same sum}"
    )

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return "is a zipper of just one pair" if len(clue.cells) == 2 else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        pairs, (half, odd) = self.pairs(clue.cells), divmod(len(clue.cells), 2)
        middle = clue.cells[half : half + 1] if odd else pairs.pop()
        return (Sum.balance(middle, pair) for pair in pairs)

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        return {**super().blanks(clue, scene), "odd": len(clue.cells) % 2}


def _triangular_product(a: int, b: int) -> bool:
    square = 8 * a * b + 1  # n is triangular exactly when 8n + 1 is a square
    return isqrt(square) ** 2 == square


class TriangularProduct(ClueRule):
    name = "triangular-product"
    pairs_technique = LINE_PAIRS
    heading = "Triangular product"
    credit = "Triangular product lines follow KenGlue’s “Δ Polygon Doppelganger”."
    reads = LINES
    sentence = (
        "Two digits that follow each other along a line multiply to a triangular number: "
        "0, 1, 3, 6, 10, 15, 21, 28, 36, 45 and so on."
    )
    _among_others = sentence.replace("a line", "a plain grey line")
    called = "the line at {first}"
    demands = "neighbours on {clue} multiply to a triangular number (0, 1, 3, 6, 10…)"

    def messages(self, puzzle: Puzzle) -> list[Message]:
        alone = all(clue.rules == (self.name,) for clue in puzzle.of_kind(LINES.name))
        return [self.say() if alone else Message("text", self._among_others)]

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(pair, _triangular_product) for pair in pairwise(clue.cells))

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        return polygon_steps(premises, notebook)


RULES = (
    Renban(),
    Palindrome(),
    line_steps.Whispers(),
    line_steps.DutchWhispers(),
    RegionSum(),
    Entropic(),
    Modular(),
    Nabner(),
    Zipper(),
    line_steps.ChineseWhispers(),
    line_steps.ParityLine(),
    line_steps.SameParity(),
    line_steps.SameDifference(),
    line_sums.SumLine(),
    line_steps.SequenceLine(),
    line_steps.AmbiguousThermometer(),
    UniqueLine(),
    line_steps.DifferentDifference(),
    line_steps.Factor(),
    line_sums.TotalLine(),
    line_sums.ProductLine(),
    line_sums.Lunchbox(),
    TriangularProduct(),
)
