"""Every variant rule: what it rejects, and that its encoding says what its predicate says."""

import random
from dataclasses import replace

import pytest

from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import DIAGONAL, SIDES, Grid
from gridpress.puzzles import GENRES, normalise, violations
from solve.boards import all_solutions, board, cells
from variants.variant_rows import ROWS, line, read

RULES = {rule.name: rule for rule in GENRES["sudoku"].variants}
NEED_ONE_TO_N = {"sandwich", "x-sum", "entropic", "row-indexer", "column-indexer", "box-indexer"}
NEED_ONE_TO_N |= {"equality-cage", "before-highest", "full-rank", "shared-rank"}
NEED_ROOM = {"one-five-nine", "dutch-flatmates", "global-entropy"}  # 4x4 will not do
AS_IN_ITS_ROW = {
    "magic-square",
    "look-and-say",
    "equal-sum-cage",
    "same-sum-cage",
    "same-digits-cage",
    "different-sum-cage",
    "greater-than-killer",
}  # chance seldom gives these


def given(puzzle, digits):
    pairs = zip(puzzle.grid.cells, digits.replace(" ", ""), strict=False)
    givens = [Clue("given", (cell,), int(digit)) for cell, digit in pairs if digit != "."]
    return normalise(replace(puzzle, clues=(*puzzle.clues, *givens)))


def test_every_rule_has_a_row():
    assert ROWS.keys() == RULES.keys()


@pytest.mark.parametrize("name", ROWS)
def test_a_rule_alone_rejects_its_wrong_answer(name):
    row = ROWS[name]
    puzzle = read(row.yaml, row.side)
    (right,) = all_solutions(given(puzzle, row.obeys), most=1)
    assert not violations(puzzle, right)
    (wrong,) = all_solutions(given(read("", row.side), row.breaks), most=1)
    assert {each.rule for each in violations(puzzle, wrong)} == {name}
    assert not all_solutions(given(puzzle, row.breaks), most=1)


def random_clue(rule, grid, rng):
    """Any clue for the rule, well formed or not."""
    path = [rng.choice(grid.cells)]
    for _ in range(rng.choice([0, 1, 1, 2, 2, 3, 4])):
        path.append(rng.choice(grid.touching[path[-1]]))
    row, col = path[0]
    margin = rng.choice([cell for side in SIDES for cell in grid.margin(side)])
    places, origin = rng.choice(
        [
            (path, []),
            (path, [(row, col), (row, col + 1)]),
            ([(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)], []),
            (grid.ray(margin, rng.choice(DIAGONAL)), [margin]),
        ]
    )
    digits = tuple(rng.choices(range(5), k=rng.randint(1, 3)))
    value = rng.choice([None, rng.randint(0, 4), rng.randint(0, 10), rng.randint(3, 10), digits])
    value = rng.choice("<>") if rule.name == "inequality" else value
    value = f"{rng.choice('<>')}{value}" if rule.name == "bounded-cage" else value
    return Clue(rule.reads.name, tuple(places), value, (rule.name,), tuple(origin))


def random_board(rule, side, zero, rng):
    """A few digits are given, to keep the whole set small."""
    base = board("sudoku", side, side, rules=["doppelganger"] * zero)
    for _ in range(2000):
        clues = [random_clue(rule, Grid.of(side, side), rng)] if rule.reads else []
        if rule.name in AS_IN_ITS_ROW:
            clues = [clue for clue in read(ROWS[rule.name].yaml).clues if clue.rules]
        try:
            puzzle = normalise(
                replace(base, clues=(*base.clues, *clues), rules=(*base.rules, rule.name))
            )
        except InputError:
            continue
        first = "".join(map(str, rng.sample(range(not zero, side + 1), 2 + zero)))
        if side > 4 and (found := all_solutions(given(puzzle, first), most=1)):
            first = "".join("." if digit < 4 else str(digit) for digit in found[0])
        return given(puzzle, first)
    raise AssertionError(f"no well-formed clue for {rule.name}")


@pytest.mark.parametrize("zero", [False, True], ids=["plain", "doppelganger"])
@pytest.mark.parametrize("name", ROWS)
def test_both_engines_find_the_same_solutions(name, zero):
    if zero and name in NEED_ONE_TO_N:
        with pytest.raises(InputError, match=f"{name} presumes.*doppelganger"):
            read(f"rules: [doppelganger]\n{ROWS[name].yaml}", ROWS[name].side)
        return
    side = 4 if zero else ROWS[name].side
    if zero and name in NEED_ROOM:
        with pytest.raises(InputError, match=name):
            read(ROWS[name].yaml)
        return
    rng, solvable = random.Random(name), 0
    for _ in range(120):
        puzzle = random_board(RULES[name], side, zero, rng)
        found = all_solutions(puzzle)
        if found or side == 4:
            assert sorted(found) == sorted(all_solutions(puzzle, "constraint")), puzzle.clues
        solvable += bool(found)
        fixed = not RULES[name].reads or name in AS_IN_ITS_ROW
        if solvable >= (1 if zero else 3) or (zero and fixed):
            return
    raise AssertionError("too few boards have solutions for the comparison to mean much")


def test_dots_lift_the_negative_constraints():
    dotted = read("rules: [non-consecutive, negative-ratio]\nblack-dots: [r1c1 r1c2]")
    broken = {each.spots for each in violations(dotted, tuple(map(int, "1234341221434321")))}
    assert cells("r1c1 r1c2") not in broken
    assert cells("r1c3 r1c4") in broken


def test_a_long_bulb_is_read_as_a_number():
    puzzle = read("arrows: [{from: r1c2 r1c1, cells: r1c2 r1c3 r2c2 r3c1}]")
    assert {solution[:2] for solution in all_solutions(puzzle)} == {(1, 2)}


@pytest.mark.parametrize("path", ["r1c1 r2c1 r2c2 r2c3 r1c4", "r1c1 r1c2 r2c2 r1c2 r2c3 r2c4 r1c4"])
def test_long_stretches_are_encoded_as_they_are_checked(path):
    puzzle = read(line("region-sum", path))
    found = all_solutions(puzzle)
    assert found
    assert sorted(found) == sorted(all_solutions(puzzle, "constraint"))


def test_a_closed_region_sum_line_joins_its_first_and_last_stretch():
    loop = read(line("region-sum", "r1c2 r1c3 r2c3 r2c2 r1c2"))
    assert all(s[1] + s[5] == s[2] + s[6] for s in all_solutions(loop))
    assert all_solutions(loop)


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        ("white-dots: [r1c1 r2c2]", "share a side"),
        ("xv: [r1c1 r1c2]", "X or V"),
        ("cages: [r1c1 r1c1]", "twice"),
        ("thermometers: [r1c1 r1c3]", "jumps"),
        ("odd: [{value: 3, cells: r1c1}]", "no value"),
        ("candidates: [{digits: [0, 1], cells: r1c1}]", "not a digit"),
        ("quadruples: [{digits: [1], cells: r1c1 r1c2 r1c3 r1c4}]", "around a corner"),
        ("little-killers: [{sum: 3, cells: r1c1}]", "margin cell"),
        ("clones: [{from: r1c1, cells: r2c3 r2c4}]", "as many"),
        (line("renban", "r1c1 r1c2", ", value: 3"), "no value"),
        (line("zipper", "r1c1 r1c2 r2c2 r1c1"), "closed"),
        (line("entropic", "r1c1 r1c2"), "thirds"),
    ],
)
def test_a_malformed_clue_is_refused(yaml, cause):
    with pytest.raises(InputError, match=cause):
        read(yaml)
