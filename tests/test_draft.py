"""`draft`: its claims on puzzles that are small enough to check by brute force, and its command."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from gridpress import api
from gridpress.drafting import desk
from gridpress.drafting.edits import named
from gridpress.drafting.filling import deciding_grid
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.puzzles import normalise
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem
from support import run

FULL = (1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1)


def text(rows, genre="sudoku", more=""):
    grid = "".join(f"  {' '.join(row)}\n" for row in rows.split())
    return f"genre: {genre}\n{more}\ngrid: |\n{grid}"


def load(rows, genre="sudoku", more=""):
    return api.load_text(text(rows, genre, more))


EMPTY = ".... .... .... ...."
TWO = "1..4 .4.. ..4. 4..1"


def with_givens(givens):
    empty = load(EMPTY)
    clues = (Clue("given", (divmod(index, 4),), digit) for index, digit in givens)
    return normalise(replace(empty, clues=(*empty.clues, *clues)))


@pytest.fixture(scope="module")
def grids():
    return list(reference.solutions(Problem.of(load(EMPTY)), Clock()))


def fitting(grids, givens):
    return [grid for grid in grids if all(grid[index] == digit for index, digit in givens)]


@pytest.mark.parametrize(("limit", "count", "exact"), [(288, 288, True), (287, 287, False)])
def test_the_count_is_exact_up_to_the_limit_itself(limit, count, exact):
    report = api.draft(load(EMPTY), limit=limit)
    assert (report.count, report.exact, len(report.values)) == (count, exact, 16)
    assert len(report.fixes[0].places) == 4  # the fewest that any 4x4 sudoku has


@pytest.mark.parametrize("seed", range(8))
def test_no_fewer_givens_would_make_it_unique(grids, seed):
    givens = Random(seed).sample(list(enumerate(FULL)), 2 + seed % 3)
    left = fitting(grids, givens)
    least = next(
        size
        for size in range(5)
        for cells in combinations(range(16), size)
        for seen in [[tuple(grid[cell] for cell in cells) for grid in left]]
        if 1 in map(seen.count, seen)
    )
    report = api.draft(with_givens(givens))
    assert report.count == len(left)
    assert min((len(fix.places) for fix in report.fixes), default=0) == least


@pytest.mark.parametrize("seed", range(8))
def test_no_fewer_givens_clash(grids, seed):
    random, givens = Random(seed), []
    while fitting(grids, givens):  # no digit repeats in plain sight, so that a clash takes several
        cells = random.sample(range(16), 6)
        givens = [(cell, random.randint(1, 4)) for cell in cells]
        givens *= all(fitting(grids, pair) for pair in combinations(givens, 2))
    sets = (part for size in range(7) for part in combinations(givens, size))
    least = len(next(part for part in sets if not fitting(grids, part)))
    report = api.draft(with_givens(givens))
    named = [g for g in givens if f"r{g[0] // 4 + 1}c{g[0] % 4 + 1}" in report.clash.places]
    assert (len(named), report.clash.fewest, fitting(grids, named)) == (least, True, [])
    assert not report.notes  # the verifier's own account of the clash would say it twice


def test_a_fix_keeps_the_symmetry_and_a_smaller_one_follows():
    report = api.draft(load(TWO))
    first, last = report.fixes[0], report.fixes[-1]
    cells = {clue.cells[0] for clue in first.puzzle.of_kind("given")}
    assert (report.symmetry, first.symmetric) == ("half-turn", True)
    assert cells == {(3 - row, 3 - col) for row, col in cells}
    assert len(last.places) < len(first.places)


def test_the_first_fix_leads_to_the_stored_solution():
    puzzle = replace(load("1... .... .... ...."), solution=FULL)
    first = api.draft(puzzle).fixes[0]
    assert first.solution == first.puzzle.solution == FULL


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ("cages: [r1c1 r1c2]", "Give the cage at r1c1 the number 3."),
        ("inequality-signs: [r1c1 < r1c2]", "Add the sign r1c2 < r1c3."),
        ("outside: [{rule: x-sum, value: 1, from: r0c1}]", "Add a 6 above column 2 (x-sum)."),
    ],
)
def test_a_new_mark_can_be_drawn_from_its_words(marks, words):
    assert words in [fix.text for fix in api.draft(load(TWO, more=marks)).fixes]


@pytest.mark.parametrize(
    "marks",
    [
        "cages: [{sum: 3, cells: r1c1 r1c2}]",
        "white-dots: [r1c1 r1c2]\nblack-dots: [r1c2 r1c3]",
        "xv: [{value: V, cells: r1c1 r1c2}]\ninequality-signs: [r3c1 < r3c2]",
        "inequality-signs: [r1c1 < r1c2]",
        "outside: [{rule: x-sum, value: 1, from: r0c1}]",
        "little-killers: [{sum: 3, from: r0c3, cells: r1c2 r2c1}]",
        "quadruples: [{digits: [1, 2], cells: r2c2 r2c3 r3c2 r3c3}]",
    ],
)
def test_a_puzzle_without_givens_is_first_fixed_without_them(grids, marks):
    puzzle = load(EMPTY, more=marks)
    fixed = api.load_text(api.convert(api.draft(puzzle).fixes[0].puzzle, "yaml").text)
    assert {clue.kind for clue in fixed.clues} == {clue.kind for clue in puzzle.clues}
    assert sum(map(Problem.of(fixed).solved_by, grids)) == 1
    places = [frozenset(clue.origin or clue.cells) for clue in fixed.clues if clue.rules]
    assert len(set(places)) == len(places)


def test_a_dot_is_not_spare_where_its_absence_would_say_something():
    (marked,) = api.generate("sudoku", 4, rules=["difference", "non-consecutive"], seed=1)
    digits = enumerate(api.verify(marked).solution)
    clues = (*marked.clues, *(Clue("given", (divmod(n, 4),), digit) for n, digit in digits))
    filled, dots = normalise(replace(marked, clues=clues)), len(marked.read_by("difference"))
    assert dots
    assert len(api.draft(filled).spare) == 16
    assert len(api.draft(replace(filled, rules=())).spare) == 16 + dots


def test_a_missing_dot_is_found_where_a_negative_rule_needs_it():
    (marked,) = api.generate("sudoku", 4, rules=["difference", "non-consecutive"], seed=1)
    *_, dot = marked.read_by("difference")
    report = api.draft(replace(marked, clues=tuple(c for c in marked.clues if c != dot)))
    assert report.verdict == "none"
    assert marked.clues in [fix.puzzle.clues for fix in report.fixes]


def test_a_layer_that_the_puzzle_adds_has_its_own_values():
    report = api.draft(load("1234 3412 2143 4321", more="rules: [yin-yang]"))
    assert report.values["r1c2 shaded"] == (".", "#")
    assert report.forced["r1c1"] == 1
    assert api.verify(report.fixes[0].puzzle).verdict == "unique"
    assert "Shading:" in api.draft_text(report)
    assert api.draft_pictures(report).files[0].startswith(b"%PDF")


def test_regions_that_the_solver_finds_are_fixed_by_given_borders():
    report = api.draft(load("1234 3412 2143 4321", more="rules: [chaos-construction]"))
    assert report.count == 23
    assert report.fixes[0].text.startswith("Add a border between r")
    assert api.verify(report.fixes[0].puzzle).verdict == "unique"


def test_signs_that_start_in_one_cell_are_named_by_their_two_cells():
    puzzle = api.load_text("genre: sudoku\nsize: 4\ninequality-signs: [r2c1 < r1c1, r2c1 < r2c2]")
    assert sorted(named(clue, puzzle) for clue in puzzle.of_kind("inequality-signs")) == [
        "the sign between r1c1 and r2c1",
        "the sign between r2c1 and r2c2",
    ]


def test_spare_marks_that_start_in_one_cell_are_told_apart():
    marks = "white-dots: [r1c1 r1c2]\nthermometers: [r1c1 r1c2, r1c1 r2c1]"
    texts = {fix.text for fix in api.draft(load("1234 3412 2143 4321", more=marks)).spare}
    assert "Remove the white dot between r1c1 and r1c2." in texts
    assert "Remove the thermometer at r1c1 that ends at r2c1." in texts


def test_a_black_cell_stays_when_its_number_is_spared():
    (fix,) = api.draft(load(".2.", "akari")).spare
    assert (fix.text, fix.puzzle.closed) == ("Take the number from the 2 at r1c2.", {(0, 1)})


@pytest.mark.parametrize(
    ("genre", "rows", "words"),
    [
        ("tapa", "7 . .|. 11 .|. . .", "with a 1-1 at r1c1"),
        ("castle-wall", "w0v . .|. . .|. . b0<", "r1c1 from w0v to b0v"),
    ],
)
def test_a_clue_of_several_parts_is_mended(genre, rows, words):
    grid = "".join(f"  {row}\n" for row in rows.split("|"))
    fixes = api.draft(api.load_text(f"genre: {genre}\ngrid: |\n{grid}")).fixes
    assert any(words in fix.text for fix in fixes)


def test_an_island_is_mended():
    report = api.draft(load("1.. ... ..1", "nurikabe"))
    assert report.verdict == "none"
    for fix in report.fixes:
        assert api.verify(fix.puzzle).verdict == "unique"
    assert report.fixes


def test_what_time_did_not_allow_is_not_claimed(monkeypatch):
    monkeypatch.setattr(desk, "_share", lambda *_: Clock(-1))
    report = api.draft(load(EMPTY))
    assert (report.count, report.exact, report.forced, report.fixes) == (2, False, {}, ())
    assert report.unknown == ("count", "values", "fixes", "logic")
    assert "at least 2 solutions" in api.draft_text(report)
    unique = api.draft(load("1..4 .41. 2..3 .3.."))
    assert "spare" in unique.unknown
    assert "No clue" not in api.draft_text(unique)
    assert api.draft(load("11.. .... .... ....")).unknown == ("clash", "fixes")


def test_nothing_is_said_of_a_puzzle_that_is_not_understood():
    report = api.draft(replace(load(TWO), unknown=("a rule of its own",)))
    assert (report.verdict, report.count, report.values, report.fixes) == (
        "unverified",
        None,
        {},
        (),
    )


def test_the_command_prints_json_and_draws(tmp_path):
    (file := tmp_path / "a.yaml").write_text(text(TWO))
    status, out, _ = run("draft", file, "--json", "-o", tmp_path / "a.png")
    record = json.loads(out)
    assert (status, record["verdict"], record["exact"], record["spare"]) == (
        1,
        "multiple",
        True,
        [],
    )
    assert record["values"]["r1c2"] == [2, 3]
    assert api.verify(api.load_text(record["fixes"][0]["puzzle"])).verdict == "unique"
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    out = run("draft", file)[1]
    assert "[23]" in out
    assert "two solutions differ" not in out


def test_the_exit_statuses(tmp_path):
    (good := tmp_path / "a.yaml").write_text(text("1234 3412 2143 432."))
    assert run("draft", good)[0] == 0
    status, out, _ = run("draft", good, tmp_path / "missing.yaml", "--json", "--jobs", 1)
    assert (status, [json.loads(line)["verdict"] for line in out.splitlines()]) == (
        2,
        ["unique", "unreadable"],
    )
    for usage in ["--limit", 0], ["-o", "a.txt"], ["--template", "page"], ["-", "--watch"]:
        assert run("draft", good, *usage)[0] == 2


def test_watching_reads_again_after_each_save(tmp_path):
    (file := tmp_path / "a.yaml").write_text("genre: [")
    rounds = api.watch_inputs([file])
    assert next(rounds)[0].error
    file.write_text(text(TWO))
    assert next(rounds)[0].puzzle == load(TWO)


@pytest.mark.parametrize(
    ("more", "possible"),
    [
        ("rules: [doublers]", False),
        (
            "rules: [doublers]\ncages: [{sum: 11, cells: r2c1 r2c2}, {sum: 8, cells: r3c2 r3c3}]",
            True,
        ),
        ("rules: [loop, loop-whispers]", True),
        ("rules: [loop, loop-parity]", False),
    ],
)
def test_digits_decide_an_added_layer_whenever_some_grid_does(more, possible):
    puzzle = load("12.. .... .... ....", more=more)
    problem = Problem.of(puzzle)
    layouts = Counter(each[:16] for each in sat.solutions(problem, Clock()))
    assert (1 in layouts.values()) == possible
    grid = deciding_grid(puzzle, problem, Clock())
    assert layouts[grid.solution[:16]] == 1 if possible else "cannot fix it" in grid.obstacle


def test_givens_fix_a_loop_whose_first_solutions_all_have_rivals():
    report = api.draft(api.load_text("genre: sudoku\nsize: 6\nrules: [loop, loop-parity]"), limit=5)
    assert report.fixes and all(api.verify(fix.puzzle).solution for fix in report.fixes)


def test_the_report_says_why_givens_cannot_fix_it():
    report = api.draft(load("1234 3412 2143 432.", more="rules: [doublers]"))
    assert report.notes == (
        "given digits cannot fix it: every filled grid leaves a choice of doublers",
    )


def test_a_loose_numberlink_gets_new_pairs():
    puzzle = load("1..... ...... ..2... ...... ....2. .....1", "numberlink")
    fixes = api.draft(puzzle, limit=60).fixes
    assert fixes and all(api.verify(fix.puzzle).solution for fix in fixes)
    assert all(set(puzzle.clues) < set(fix.puzzle.clues) for fix in fixes)


def equal_cages(*cells):
    return f"cages: [{', '.join(f'{{rule: equal-sum-cage, cells: {each}}}' for each in cells)}]"


@pytest.mark.parametrize(
    ("rows", "more", "places", "rules"),
    [
        (EMPTY, "circles: [r1c1, r1c2]", "r1c1 r1c2", ()),
        ("1... .... .... ....", "circles: [r1c1, r2c3, r3c2]", "r1c1 r1c1 r2c3 r3c2", ()),
        (
            "1... ..1. .... ....",
            "circles: [{rule: distinct-circles, cells: r1c1 r2c3 r3c2}]",
            "r1c1 r1c1 r2c3 r2c3",
            (),
        ),
        (EMPTY, equal_cages("r1c1", "r3c2 r3c3", "r4c1"), "r1c1 r4c1", ()),
        (
            "...... " * 6,
            equal_cages("r1c1", *(f"r{r}c3 r{r}c4" for r in range(1, 6)), "r6c1"),
            "r1c1 r6c1",
            (),
        ),
        (
            ".1.... ...1.. ...... ...... ...... ......",
            "rules: [anti-knight, disjoint-groups]",
            "r1c2 r2c4",
            ("anti-knight",),
        ),
        (TWO, "rules: [anti-king]", "", ("anti-king",)),
    ],
)
def test_a_clash_names_all_that_it_rests_on_and_no_more(rows, more, places, rules):
    clash = api.draft(load(rows, more=more)).clash
    assert (" ".join(clash.places), clash.rules) == (places, rules)


def test_the_verifier_blames_no_clue_alone_that_needs_another():
    (note,) = api.verify(load(EMPTY, more=equal_cages("r1c1", "r4c1"))).notes
    assert "r1c1" in note and "r4c1" in note


@pytest.mark.parametrize(
    ("rows", "more", "words"),
    [
        (EMPTY, "rules: [anti-king]", "Drop the rule anti-king."),
        (EMPTY, "circles: [r1c1, r1c2]", "Add a circle at r2c3."),
        (EMPTY, "arrows: [r1c1 r1c2 r1c3 r1c4]", "Take r1c4 off the arrow at r1c1."),
        ("4... .... .... ....", "thermometers: [r1c1 r1c2]", "Reverse the thermometer at r1c1."),
        (EMPTY, "circles: [r1c1, r1c2, r1c3]", "the circles at r1c1, r1c2 and r1c3"),
    ],
)
def test_a_clash_of_marks_or_rules_is_mended(rows, more, words):
    assert words in " ".join(api.draft_text(api.draft(load(rows, more=more))).split())


def test_a_stored_solution_points_to_the_slip():
    puzzle = load(TWO, more="cages: [{sum: 8, cells: r1c1 r1c2}]")
    report = api.draft(replace(puzzle, solution=FULL))
    assert report.notes[0].startswith("the stored solution breaks killer")
    assert report.fixes[0].text == "Change the cage at r1c1 to 3."
