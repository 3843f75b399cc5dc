"""Lines as setters draw them, and what the line rules make of loops, forks and numbers."""

from dataclasses import replace
from itertools import product

import pytest

from gridpress import api
from gridpress.formats.drawing.claims import claim
from gridpress.formats.writing import write
from gridpress.kinds.clues.line_patterns import NUMBERED, PATTERNS
from gridpress.kinds.clues.lines import LINES, points_of
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_names
from gridpress.model.sheet import LIGHT, WHITE, Line, Pen, Role, Shape, centre
from gridpress.puzzles import GENRES, normalise
from gridpress.rules.variants.line_sums import CutIntoSums
from solve.boards import all_solutions, cells
from variants.line_rows import FOUR, LINE_ROWS, line
from variants.variant_rows import read

JOINED = ("r1c3 r1c2 r1c1", "r1c3 r2c3 r3c3")
LOOP = ("r1c1 r1c2 r2c2", "r1c1 r2c1 r2c2")
FORK = ("r1c1 r1c2 r1c3", "r1c2 r2c2")
CROSS = ("r2c1 r2c2 r2c3", "r1c2 r2c2 r3c2")
TOUCH = ("r2c1 r2c2 r1c2", "r2c3 r2c2 r3c2")


def stroke(path, **look):
    return Line(points=points_of(cells(path)), cells=cells(path), **look)


def ring(place, **look):
    look = {"fill": WHITE, **look}
    return Shape(at=centre(cells(place)[0]), cells=cells(place), width=0.8, height=0.8, **look)


def claimed(marks, **read_as):
    read_as = {key.replace("_", "-"): (rule,) for key, rule in read_as.items()}
    return normalise(claim(replace(read(""), unclaimed=tuple(marks)), read_as))


def paths(puzzle):
    return sorted(cell_names(clue.cells) for clue in puzzle.clues if clue.rules)


@pytest.mark.parametrize(
    ("strokes", "rule", "found"),
    [
        (JOINED, "zipper", ["r1c1 r1c2 r1c3 r2c3 r3c3"]),
        (LOOP, "renban", ["r1c1 r1c2 r2c2 r2c1 r1c1"]),
        (LOOP, "zipper", []),
        (FORK, "renban", ["r1c1 r1c2 r1c3 r1c2 r2c2"]),
        (FORK, "whispers", sorted(FORK)),
        (FORK, "palindrome", []),
        (CROSS, "palindrome", sorted(CROSS)),
        (CROSS, "renban", []),
        (TOUCH, "palindrome", []),
    ],
)
def test_strokes_that_meet_are_read_only_where_nothing_is_guessed(strokes, rule, found):
    puzzle = claimed(map(stroke, strokes), lines=rule)
    assert paths(puzzle) == found
    assert bool(puzzle.unclaimed) != bool(found)


@pytest.mark.parametrize("form", ["yaml", "penpa", "sudokupad"])
@pytest.mark.parametrize("rule", ["renban", "total-line:10"])
def test_a_forked_line_survives_a_link(rule, form):
    puzzle = claimed(map(stroke, FORK), lines=rule)
    other = read(line("zipper", "r4c1 r4c2 r4c3")).read_by("zipper")
    puzzle = normalise(replace(puzzle, clues=(*puzzle.clues, *other)))
    assert len(paths(puzzle)) == 2
    assert write(puzzle, form)[1] == ()


def test_the_cell_where_a_region_sum_line_forks_counts_once():
    found = all_solutions(claimed(map(stroke, ("r1c1 r1c2 r1c3", "r1c2 r2c3")), lines="region-sum"))
    assert not found  # r1c3 and r2c3 are separate stretches, which cannot be equal
    found = all_solutions(claimed(map(stroke, (FOUR, "r1c2 r2c2")), lines="region-sum"))
    assert found
    assert all(s[0] + s[1] + s[5] == s[2] + s[3] for s in found)


@pytest.mark.parametrize(("role", "head"), [(Role.THERMOMETER, 0), (Role.ARROW, 0.2)])
def test_a_branch_is_traced_back_to_its_bulb(role, head):
    def drawn(*strokes):
        marks = [ring("r1c1", role=role), *(stroke(each, role=role, head=head) for each in strokes)]
        return claimed(marks, **{f"{role}s": str(role)})

    assert paths(drawn("r1c1 r1c2 r1c3", "r1c2 r2c2")) == ["r1c1 r1c2 r1c3", "r1c1 r1c2 r2c2"]
    two_ways = drawn("r1c1 r1c2 r2c2 r3c2", "r1c1 r2c1 r2c2 r2c3", "r2c2 r3c3")
    assert [mark.cells for mark in two_ways.unclaimed] == [cells("r2c2 r3c3")]


def test_a_line_is_cut_at_each_circle_but_not_at_a_disc():
    marks = [stroke("r1c1 r1c2 r1c3 r2c3 r3c3"), ring("r1c1"), ring("r3c3", fill=None)]
    chain = claimed([*marks, ring("r1c3")], between_lines="between")
    assert (paths(chain), chain.unclaimed) == (["r1c1 r1c2 r1c3", "r1c3 r2c3 r3c3"], ())
    disc = ring("r1c3", fill="#dddddd", pen=None)
    assert not paths(claimed([*marks, disc], between_lines="between"))


def test_two_kinds_of_line_may_share_their_circles():
    marks = [stroke("r1c1 r1c2 r1c3", pen=Pen(LIGHT)), stroke("r1c1 r2c2 r1c3", pen=Pen("#ff0000"))]
    read_as = {"between_lines@grey": "between", "double_arrows@red": "double-arrow"}
    puzzle = claimed([*marks, ring("r1c1"), ring("r1c3")], **read_as)
    assert (len(paths(puzzle)), puzzle.unclaimed) == (2, ())


@pytest.mark.parametrize("name", LINE_ROWS)
def test_a_sudokupad_link_loses_nothing(name):
    yaml, _, _, *side = LINE_ROWS[name]
    assert write(read(yaml, *side), "sudokupad")[1] == ()


def test_every_line_rule_has_its_own_pattern_and_shows_its_number():
    rules = [rule for rule in GENRES["sudoku"].variants if rule.reads is LINES]
    assert len({PATTERNS[rule.name] for rule in rules}) == len(rules)
    assert {rule.name for rule in rules if rule.numbered} == NUMBERED


def test_a_stretch_may_run_on_round_a_closed_sum_line():
    digits = (3, 4, 6, 7)
    assert CutIntoSums(digits, 10, closed=True).holds(digits)
    assert not CutIntoSums(digits, 10, closed=False).holds(digits)


@pytest.mark.parametrize("zero", ["", "rules: [doppelganger]\n"])
@pytest.mark.parametrize(
    "yaml",
    [
        *(
            line("sum-line", path, f", value: {n}")
            for n, path in product((4, 5), ("r1c2 r1c3 r2c3 r3c2", "r1c2 r1c3 r2c3 r2c2 r1c2"))
        ),
        line("lunchbox", FOUR, ", value: 2"),
        line("modular", "r1c2 r2c2 r3c2 r4c2 r4c3", ", value: 4"),
        line("different-difference", "r1c1 r1c2 r1c3 r1c2 r2c2"),
        "arrows: [{rule: product-arrow, from: r1c1 r1c2, cells: r1c2 r2c2 r3c3 r3c4}]",
        "pea-lines: [r1c2 r1c3 r2c3 r3c3 r3c4 r4c3 r4c2]",
    ],
)
def test_both_engines_agree_on_long_and_closed_lines(yaml, zero):
    puzzle = read(f"{zero}{yaml}\ngrid: |\n  . . . .\n  . . . .\n  . . . .\n  . 2 . .")
    assert (found := sorted(all_solutions(puzzle)))
    assert found == sorted(all_solutions(puzzle, "constraint"))


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        (line("total-line", FOUR), "needs a value"),
        (line("sum-line", FOUR, ", value: 0"), "from 1 up"),
        (line("modular", FOUR, ", value: 1"), "from 2 up"),
        (line("parity-line", FOUR, ", value: 2"), "the parity line at r1c1 takes no value"),
        (line("sequence-line", "r1c1 r1c2 r2c2 r1c1"), "has no ends"),
        (line("value-indexing", "r1c1 r1c2", key="arrows"), "two cells more"),
    ],
)
def test_a_malformed_line_is_refused(yaml, cause):
    with pytest.raises(InputError, match=cause):
        read(yaml)


@pytest.mark.parametrize("rule", ["sum-line", "total-line", "product-line", "lunchbox", "modular"])
def test_a_huge_number_is_no_burden(rule):
    puzzle = read(line(rule, FOUR, ", value: 999999999"))
    assert api.verify(puzzle).verdict == ("multiple" if rule == "modular" else "none")
