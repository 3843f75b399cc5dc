"""A setter's own rules, from the file that defines them to proofs, pages, links and books."""

import json
import pickle
import re
from dataclasses import replace

import pypdfium2
import pytest

from gridpress import api
from gridpress.formats.writing import write
from gridpress.jobs.cache import key_of
from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.model.sheet import Line, Role
from gridpress.puzzles import find_genre
from gridpress.puzzles.likeness import likeness
from gridpress.puzzles.sheets import sheet_of
from gridpress.puzzles.wording import wording_of
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem
from support import ROOT, run

DOCS = (ROOT / "docs" / "own-rules.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"```yaml\n(.*?)```", DOCS, re.DOTALL)[0]
SUDOKU = "genre: sudoku\nsize: 4"


def rule(reads, formula, name="mine", sentence="It is {n} so."):
    key = "whole" if "digits" in formula else "pairs"
    return json.dumps({"name": name, "reads": reads, key: formula, "sentence": sentence})


def text_of(reads, formula, clues="", start=SUDOKU):
    return f"{start}\ndefine:\n  - {rule(reads, formula)}\n{clues}\n"


def puzzle_of(*parts, **more):
    return api.load_text(text_of(*parts, **more))


def line(cells, more=""):
    return f"lines: [{{rule: mine, cells: {cells}{more}}}]"


def answers(puzzle, engine=sat):
    return set(engine.solutions(Problem.of(puzzle), Clock(60)))


@pytest.fixture(scope="module")
def every_grid():
    return answers(api.load_text(SUDOKU))


def test_a_formula_may_hold_of_any_two_cells_in_either_order(every_grid):
    text = text_of("line", "a - b != 2", line("r1c1 r1c2 r2c3")).replace('"pairs"', '"any-two"')
    puzzle = api.load_text(text)
    wanted = {
        g for g in every_grid if 2 not in (abs(g[0] - g[1]), abs(g[0] - g[6]), abs(g[1] - g[6]))
    }
    assert answers(puzzle) == answers(puzzle, reference) == wanted
    assert write(puzzle, "penpa")[1] == ()


@pytest.mark.parametrize(
    ("reads", "formula", "clues", "wanted"),
    [
        ("line", "a < b", line("r2c2 r1c2 r1c1"), lambda g: g[5] < g[1] < g[0]),
        ("line", "a - b == value", line("r1c2 r1c1", ", value: 2"), lambda g: g[1] - g[0] == 2),
        (
            "lines",
            "sum(digits) == 6",
            line("r1c2 r2c3 r2c2 r1c2"),
            lambda g: g[1] + g[5] + g[6] == 6,
        ),
        (
            "cage",
            "digits[0] == value * digits[1]",
            "cages: [{rule: mine, value: 1, cells: r2c3 r1c2}]",
            lambda g: g[1] == g[6],
        ),
        (
            "outside",
            "sum(digits[:digits[0]]) == value",
            "outside: [{rule: mine, right: 5 . . .}]",
            lambda g: (g[3], g[2]) == (2, 3),
        ),
        (
            "arrow",
            "digits[0] == product(digits[1:])",
            "arrows: [{rule: mine, cells: r2c3 r1c2 r1c1}]",
            lambda g: g[6] == g[1] * g[0],
        ),
        (
            "thermometer",
            "b == a + 1",
            "thermometers: [{rule: mine, cells: r1c2 r1c1}]",
            lambda g: g[0] == g[1] + 1,
        ),
        (
            "between-line",
            "digits[0] > digits[1]",
            "between-lines: [{rule: mine, cells: r1c1 r1c2 r1c3}]",
            lambda g: g[0] > g[1] < g[2],
        ),
        (
            "white dot",
            "a + b == n",
            "white-dots: [{rule: mine, cells: r1c1 r1c2}]",
            lambda g: g[0] + g[1] == 4,
        ),
        (
            "odd",
            "digits[0] in [2, 3]",
            "odd: [{rule: mine, cells: r1c1 r1c2}]",
            lambda g: {g[0], g[1]} == {2, 3},
        ),
        (
            "quadruple",
            "value[0] not in digits",
            "quadruples: [{rule: mine, digits: 1, cells: r2c2 r2c3 r3c2 r3c3}]",
            lambda g: 1 not in (g[5], g[6], g[9], g[10]),
        ),
    ],
)
def test_both_engines_give_what_the_formula_says(every_grid, reads, formula, clues, wanted):
    puzzle, expected = puzzle_of(reads, formula, clues), set(filter(wanted, every_grid))
    assert 0 < len(expected) < len(every_grid)
    assert answers(puzzle) == answers(puzzle, reference) == expected


@pytest.mark.parametrize(
    ("reads", "formula", "ours"),
    [
        ("knight-moves", "a != b", "anti-knight"),
        ("king-moves", "a != b", "anti-king"),
        ("neighbours", "a + 1 != b", "non-consecutive"),
    ],
)
@pytest.mark.parametrize("listed", ["", "rules: [mine]"])
def test_a_rule_for_the_whole_grid_can_say_what_ours_does(reads, formula, ours, listed):
    start = "genre: sudoku\ngrid: [1 3 5 2 4 6" + ", . . . . . ." * 5 + "]"
    expected = answers(api.load_text(f"{start}\nrules: [{ours}]"))
    assert expected
    assert answers(puzzle_of(reads, formula, listed, start=start)) == expected


@pytest.mark.parametrize(
    "genre", ["calcudoku", "futoshiki", "hidoku", "kakuro", "skyscrapers", "suguru"]
)
def test_in_any_genre_of_digits(genre):
    start = find_genre(genre).example_file
    plain = api.load_text(start)
    grid, answer = plain.grid, dict(zip(plain.grid.cells, api.verify(plain).solution, strict=True))
    first, second = next(
        (a, b) for a in answer for b in grid.neighbours[a] if answer[a] > answer[b] > 0
    )
    clues = line(" ".join(f"r{r + 1}c{c + 1}" for r, c in (first, second)))
    true, false = (puzzle_of("line", formula, clues, start=start) for formula in ("a > b", "a < b"))
    assert (api.verify(true).verdict, api.verify(false).verdict) == ("unique", "none")
    for form in ("yaml", "text", "penpa"):
        assert api.load_text(api.convert(true, form).text).defined == true.defined


@pytest.mark.parametrize(
    "formula", ["sum(digits) == value * value", "product(digits) == 2 ** value * 9"]
)
def test_a_large_clue_is_not_filled_in_every_way(formula):
    cells = " ".join(f"r{i}c{i}" for i in range(1, 10))
    clue = f"cages: [{{rule: mine, value: 5, cells: {cells}}}]"
    puzzle = puzzle_of("cage", formula, clue, start="genre: sudoku\nsize: 9")
    search = sat.Search(Problem.of(puzzle), Clock(60))
    assert not search.formula.lazy
    assert search.formula.last < 5000
    assert search.problem.solved_by(search.find())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (text_of("line", "a +* b", line("r1c1 r1c2")), "4: in the rule mine: at character 4"),
        (text_of("line", "9 ** 9 ** 9 > a", line("r1c1 r1c2")), "4: .*'9 .. 9 .. 9'.*300 figures"),
        (text_of("neighbours", "a ** b ** (a * b) > 1"), "4: .*300 figures"),
        (text_of("line", "a ** 0.5 > b", line("r1c1 r1c2")), "must be a whole number"),
        (text_of("line", "digits[2] > 1", line("r1c1 r1c2")), "4: .*line from r1c1.*no such place"),
        (text_of("line", "a % (n - 4) > 1", line("r1c1 r1c2")), "divides by zero"),
        (text_of("line", "a > value", line("r1c1 r1c2")), "5: the line from r1c1 needs a number"),
        (text_of("neighbours", "a > value"), "unknown name 'value'"),
        (text_of("neighbours", "sum(digits) > 1"), "takes 'pairs' alone"),
        (text_of("cgae", "a > b"), "did you mean 'cage'"),
        (text_of("cage", "a > b", line("r1c1 r1c2")), "mine cannot apply to the line"),
        (text_of("line", "a > b", start="genre: masyu\nsize: 4"), "no genre of digits"),
        (text_of("line", "a > b", f"  - {rule('cage', 'a > b')}"), "5: .*defined twice"),
        (text_of("cage", "a > b", "cages: [r1c1 r1c2]").replace("mine", "killer"), "another name"),
        (f"{SUDOKU}\ndefine: [{{name: x, reads: line, pairs: a < b}}]", "needs 'sentence'"),
        (text_of("neighbours", "a != b", "rules: [doublers]"), "mine has no agreed meaning"),
    ],
    ids=range(16),
)
def test_an_error_names_its_place(text, said):
    with pytest.raises(InputError, match=said):
        api.load_text(text)


def test_an_index_may_be_guarded(every_grid):
    puzzle = puzzle_of("line", "len(digits) < 3 or digits[2] > 1", line("r1c1 r1c2"))
    assert answers(puzzle) == every_grid


def test_what_binds_nothing_is_not_passed_over():
    assert "no clue names it" in puzzle_of("line", "a < b").remarks[0]
    ignored = puzzle_of("cage", "a < b", "cages: [{rule: mine, value: 3, cells: r1c1 r1c2}]")
    assert "never uses" in ignored.doubts[0]


def test_a_rule_takes_the_place_of_ours_of_that_name(every_grid):
    text = text_of("line", "a + b == 4", line("r1c1 r1c2")).replace("mine", "renban")
    puzzle = api.load_text(text)
    assert answers(puzzle) == {grid for grid in every_grid if grid[0] + grid[1] == 4}
    assert "not gridpress's rule" in puzzle.remarks[0]


def test_the_example_is_proved_and_explained():
    puzzle = api.load_text(EXAMPLE)
    assert api.verify(puzzle, cross_check=True).verdict == "unique"
    told = " ".join(step.text for step in api.explain(puzzle).steps)
    assert all(own.sentence.rstrip(".") in told for own in puzzle.defined)


def test_the_sentence_stays_text_and_each_line_rule_has_its_own_sample():
    more = f"  - {rule('line', 'a != b', 'other')}\n"
    more += "lines: [{rules: [mine, other], cells: r1c1 r1c2}]"
    _, mine, other = wording_of(puzzle_of("line", "a + b > 3", more)).items
    assert (mine.heading, mine.text) == ("Mine", "It is {n} so.")
    pens = [[m.pen for m in item.sample.marks if isinstance(m, Line)] for item in (mine, other)]
    assert pens[0] != pens[1]


def test_the_rules_say_which_cage_is_which():
    cages = "cages: [{rule: mine, cells: r1c1 r1c2}, {sum: 3, cells: r4c1 r4c2}]"
    assert "Mine: the cage at r1c1." in wording_of(puzzle_of("cage", "a < b", cages)).items[-1].text


@pytest.mark.parametrize("form", ["yaml", "text", "penpa", "sudokupad"])
def test_our_formats_keep_the_definitions(form):
    odd = "“<b>1+1; a=b</b>” 100% & {n} #2, gridpress: x=y"
    rules = [
        rule("line", "a - b < value", sentence=odd),
        rule("line", "digits[0] > digits[1]", "ring"),
        rule("line", "(a + b) % 2 == 1", "steps"),
        rule("cage", "product(digits) == value", "times"),
        rule("knight-moves", "a + b != 2", "knights"),
    ]
    puzzle = api.load_text(
        f"genre: sudoku\nsize: 6\ndefine: [{', '.join(rules)}]\n"
        "lines: [{rule: mine, value: 2, cells: r2c3 r1c2 r1c1}, {rule: steps, cells: r6c2 r6c1},\n"
        "  {rule: ring, cells: r4c5 r3c5 r3c4 r4c4 r4c5}, {rule: renban, cells: r1c5 r1c6}]\n"
        "cages: [{rule: times, value: 6, cells: r4c1 r4c2}, {sum: 7, cells: r6c5 r6c6}]"
    )
    text, losses = write(puzzle, form)
    assert [loss for loss in losses if loss.serious] == []
    assert api.load_text(text) == puzzle


@pytest.mark.parametrize("form", ["ipuz", "fpuzzles", "puzzlink"])
def test_other_formats_name_the_loss(form):
    with pytest.raises(InputError, match="the definition of the rule odd-steps"):
        api.convert(api.load_text(EXAMPLE), form)


@pytest.mark.parametrize("form", ["penpa", "sudokupad", "fpuzzles"])
def test_read_as_takes_a_rule_and_the_block_offers_it(form):
    known = puzzle_of("line", "a + b == 4", line("r1c1 r1c2"))
    marks = tuple(replace(m, clue=None) for m in sheet_of(known).marks if m.role is Role.LINE)
    bare = replace(api.load_text(SUDOKU), unclaimed=marks[:1])
    start = f"source: {write(bare, form)[0]}"
    assert "mine" in " ".join(
        api.verify(puzzle_of("line", "a + b == 4", start=start), infer=False).notes
    )
    read = puzzle_of("line", "a + b == 4", "read-as: {lines: mine}", start=start)
    assert (read.clues, read.defined, read.unclaimed) == (known.clues, known.defined, ())


def test_the_formula_is_part_of_what_a_puzzle_is():
    first, second = (puzzle_of("line", f"a {sign} b", line("r1c1 r1c2")) for sign in "<>")
    assert key_of(first) != key_of(second)
    assert likeness(first) != likeness(second)
    assert likeness(first) == likeness(puzzle_of("line", "a<b", line("r1c4 r1c3")))
    assert likeness(first) != likeness(puzzle_of("line", "a<b", line("r1c2 r1c1")))
    copy = pickle.loads(pickle.dumps(first))
    assert (copy, key_of(copy), answers(copy)) == (first, key_of(first), answers(first))
    left, right = (
        f"cages: [{{rule: mine, cells: {cells}}}]" for cells in ("r1c1 r1c2", "r1c3 r1c4")
    )
    assert likeness(puzzle_of("cage", "a < b", left)) != likeness(puzzle_of("cage", "a < b", right))


def test_in_a_book_the_nearest_definition_counts(tmp_path):
    entry = {
        "genre": "sudoku",
        "grid": [". . 3 4", "3 4 . .", ". . 4 3", "4 3 2 1"],
        "lines": {"rule": "mine", "cells": "r1c1 r1c2"},
    }
    up, down = (
        json.loads(rule("line", f, sentence=s)) for f, s in (("a < b", "Up."), ("a > b", "Down."))
    )
    book = {
        "title": "Own",
        "define": up,
        "example": "none",
        "puzzles": [entry, entry | {"define": down}],
    }
    (path := tmp_path / "book.yaml").write_text(json.dumps(book))
    status, out, err = run("build", path, "-o", tmp_path / "book.pdf", "--jobs", 1)
    assert status == 0, out + err
    pages = pypdfium2.PdfDocument(tmp_path / "book.pdf")
    printed = " ".join(page.get_textpage().get_text_range() for page in pages)
    assert "Up." in printed
    assert "Down." in printed

    book = {
        "title": "Own",
        "define": up,
        "generate": {"genre": "sudoku", "size": 4, "rules": "mine"},
    }
    path.write_text(json.dumps(book))
    assert "cannot be generated" in " ".join(run("build", path)[2].split())
