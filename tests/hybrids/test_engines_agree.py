"""Both engines give the same whole set of solutions, and each rule rules something out."""

from dataclasses import replace
from functools import cache
from operator import contains, ne

import pytest

from gridpress import api
from gridpress.model.clock import Clock
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES, normalise, violations
from gridpress.puzzles.registry import addable_to
from gridpress.rules.hybrids.table import EVERY
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem
from hybrids.hybrid_boards import FILLED, NEARLY, sudoku

YY = "rules: [yin-yang]"
CAGE = "cages: [{{rule: {}, sum: {}, cells: r1c2 r2c1 r2c2}}]"
LINE = "lines: [{{rule: {}, cells: r2c1 r2c2 r3c2 r3c3}}]"
ARROWS = "cell-arrows: [{{rule: {}, cells: {}, pointing: {}}}]"
CHAOS = "rules: [chaos]", "grid: 12345 34512 51234 23451 45123", "borders: [r5c1 r5c2]"
OF_REGIONS = [
    "circles: [{rule: region-count, cells: r2c2}]",
    "circles: [{rule: regions-near, cells: r3c4}]",
    ARROWS.format("region-arrows", "r2c1", "down down-right right"),
    ARROWS.format("region-ahead", "r1c1", "down down-right"),
    "lines: [{rule: region-sum, cells: r1c1 r1c2 r2c1}]",
    "lines: [{rule: region-sum, cells: r1c1 r1c2 r2c2 r2c1 r1c1}]",
    "lines: [{rule: region-sum, cells: r1c2 r1c3 r1c4 r2c4 r2c3 r1c2}]",
]
OVER_DIGITS = [
    (FILLED, "circles: [{rule: region-seen, cells: r1c3}]"),
    ("rules: [chaos-construction]", NEARLY, "borders: [r1c1 r1c2]", LINE.format("region-sum")),
    ("rules: [yin-yang, shaded-doubled]", NEARLY, CAGE.format("killer", 13)),
    ("rules: [yin-yang, shaded-negated]", NEARLY, CAGE.format("killer", 1)),
    ("rules: [doublers]", NEARLY, CAGE.format("killer", 11)),
    ("rules: [doublers]", NEARLY, "lines: [{rule: renban, cells: r1c3 r2c3}]"),
    ("rules: [doublers]", NEARLY, LINE.format("same-difference")),
    ("rules: [doublers]", NEARLY, "lines: [{rule: parity-line, cells: r2c1 r2c2 r3c2}]"),
    ("rules: [triplers]", NEARLY, "lines: [{rule: whispers, value: 4, cells: r2c1 r2c2}]"),
    ("rules: [halvers]", NEARLY, CAGE.format("killer", 7)),
    ("rules: [halvers]", NEARLY, "black-dots: [r2c2 r3c2]"),
    ("rules: [negators]", NEARLY, "arrows: [r2c3 r2c2 r2c1]"),
    ("rules: [nullifiers]", NEARLY, "thermometers: [r2c1 r1c2]"),
    ("rules: [snake, shaded-consecutive]", FILLED),
    ("rules: [snake, shaded-whispers]", FILLED),
    ("rules: [snake, shaded-multiples]", FILLED),
    ("rules: [snake, shaded-parity, shaded-dutch]", FILLED),
    ("rules: [shaded-loop]", NEARLY),
    ("rules: [touching-loop]", FILLED),
    ("rules: [shaded-connected, shaded-apart]", FILLED),
    ("rules: [unshaded-connected, never-touch]", FILLED),
    ("rules: [no-plain-blocks, shaded-apart, no-pools]", FILLED),
    ("rules: [loop-consecutive]", "grid: 1234 4321 2143 3412"),
    ("rules: [loop-whispers]", "grid: 1324 4231 2413 3142"),
    ("rules: [loop-multiples]", FILLED),
    ("rules: [loop-parity, loop-dutch]", "grid: 1234 4321 2143 3412"),
    ("rules: [full-loop]", FILLED),
    (YY, FILLED, "shaded: [r1c1]", "unshaded: [r3c3]"),
    (YY, NEARLY, CAGE.format("shaded-sum", 6)),
    (YY, NEARLY, CAGE.format("shaded-even", "'?'")),
    (YY, NEARLY, "outside: [{rule: first-shaded-sum, left: . 7 . .}]"),
    (YY, NEARLY, LINE.format("colour-sum")),
    (YY, NEARLY, "circles: [{rule: shaded-around, cells: r2c2}]"),
    (YY, FILLED, ARROWS.format("shaded-ahead", "r2c2", "left down down-right")),
    (YY, NEARLY, "circles: [{rule: colour-seen, cells: r2c2}]"),
]
BORROWING = [
    "genre: slitherlink\nrules: [inside-outside]\ngrid: |\n  ...\n  .2.\n  ...\n"
    "pearls: |\n  w..\n  ...\n  ..b",
    "genre: simple-loop\nrules: [pearls]\nsize: 4\npearls: |\n  b...\n  ....\n  ...w\n  ....",
    "genre: masyu\nsize: 4\nrules: [each-room-once]\nregions: |\n  AABB\n  AABB\n  CCCB\n  CCCB",
    "genre: masyu\nsize: 3\nrules: [visits-beside-walls]\nregions: |\n  AAB\n  AAB\n  CCC",
    "genre: nonogram\nrules: [counts-around]\nrows: [1, 1, 1]\ncolumns: [1, 1, 1]\n"
    "numbers: |\n  .2.\n  ...\n  ...",
    "genre: nonogram\nrules: [counts-in-sight]\nrows: [1, 1, 1]\ncolumns: [1, 1, 1]\n"
    "numbers: |\n  .2.\n  ...\n  ...",
]


@cache
def solutions(puzzle, engine=sat):
    return sorted(engine.solutions(Problem.of(puzzle), Clock(60)))


def agreed(puzzle):
    found = solutions(puzzle)
    assert found == solutions(puzzle, reference)
    assert not any(violations(puzzle, each) for each in found[:5])
    return found


@pytest.mark.parametrize("lines", OVER_DIGITS, ids=" ".join)
def test_a_layer_over_digits(lines):
    assert agreed(sudoku(*lines))


@pytest.mark.parametrize("clue", OF_REGIONS)
def test_a_clue_about_regions_keeps_the_divisions_that_its_predicate_allows(clue):
    """Walkthroughs encode the parts."""
    whole, every = Problem.of(puzzle := sudoku(*CHAOS, clue)), solutions(sudoku(*CHAOS))
    parts = [part for condition in whole.conditions for part in condition.parts()]
    wanted = [*filter(whole.solved_by, every)]
    assert 0 < len(wanted) < len(every)
    assert sorted(sat.solutions(Problem(whole.domains, parts), Clock(60))) == wanted
    assert solutions(puzzle) == wanted


@pytest.mark.parametrize("clue", OF_REGIONS)
def test_both_engines_agree_on_a_clue_about_regions(clue):
    """The reference engine takes too long over all the sides, so it is told those on which a
    division that obeys the clue agrees with the nearest ones that do not.
    """
    whole = Problem.of(puzzle := sudoku(*CHAOS, clue))
    good = solutions(puzzle)
    others = [each for each in solutions(sudoku(*CHAOS)) if each not in good]
    bad = sorted(others, key=lambda each: sum(map(ne, each, good[0])))[:3]
    seen = zip(whole.domains, zip(good[0], *bad, strict=True), strict=True)
    domains = {spot: range(min(values), max(values) + 1) for spot, values in seen}
    found = sorted(reference.solutions(Problem(domains, whole.conditions), Clock(60)))
    assert found == [each for each in good if all(map(contains, domains.values(), each))]


@pytest.mark.parametrize("text", BORROWING, ids=lambda text: " ".join(text.split()[1:6]))
def test_a_rule_that_brings_its_clues(text):
    puzzle = api.load_text(text)
    own = {kind.name for kind in GENRES[puzzle.genre].clues}
    plain = replace(puzzle, rules=(), clues=tuple(c for c in puzzle.clues if c.kind in own))
    assert set() < set(agreed(puzzle)) < set(solutions(plain))


@pytest.mark.parametrize("rule", [r.name for r in addable_to(GENRES["mosaic"]) if not r.adds])
def test_a_rule_of_shading(rule):
    found = agreed(
        normalise(Puzzle("mosaic", Grid.of(*(2, 4) if "four" in rule else (3, 3)), rules=(rule,)))
    )
    assert 0 < len(found) < 2 ** len(found[0])


def test_every_rule_is_tried():
    puzzles = [*(sudoku(*lines) for lines in OVER_DIGITS), *map(api.load_text, BORROWING)]
    puzzles += (sudoku(*CHAOS, clue) for clue in OF_REGIONS)
    tried = {n for p in puzzles for n in (*p.rules, *(r for c in p.clues for r in c.rules))}
    tried |= {rule.name for rule in addable_to(GENRES["mosaic"])}
    assert tried >= {rule.name for rule in EVERY}


@pytest.mark.parametrize(
    ("rule", "size", "count"),
    [("shaded-loop", 3, 1), ("shaded-loop", 2, 0), ("snake", 2, 8), ("yin-yang", 2, 12)],
)
def test_counts_that_are_known(rule, size, count):
    assert len(solutions(normalise(Puzzle("mosaic", Grid.of(size, size), rules=(rule,))))) == count


def test_regions_are_counted_by_their_borders():
    """A 4x4 grid has 117 divisions into tetrominoes. These are those with every digit in each."""
    from itertools import combinations

    puzzle = sudoku("rules: [chaos]", FILLED)
    digit = {clue.cells[0]: clue.value for clue in puzzle.clues}
    pieces = [
        set(four)
        for four in combinations(puzzle.grid.cells, 4)
        if len({digit[cell] for cell in four}) == 4 and len([*puzzle.grid.areas(four)]) == 1
    ]

    def tilings(left):
        return sum(tilings(left - p) for p in pieces if min(left) in p and p <= left) if left else 1

    assert len(solutions(puzzle)) == tilings(set(digit)) > 1
