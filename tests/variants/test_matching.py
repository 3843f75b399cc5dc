"""Rules that a setter gives as a regular expression."""

import random
import re

import pytest

from gridpress import api
from gridpress.formats.writing import write
from gridpress.puzzles import violations
from solve.boards import all_solutions

PATH = "r2c3 r1c2 r2c1 r2c2 r3c3"
PLACES = 6, 1, 4, 5, 10


def puzzle_of(expression, clues=f"lines: [{{rule: mine, cells: {PATH}}}]", reads="line", size=4):
    rule = f"{{name: mine, reads: {reads}, matches: '{expression}', sentence: It is so.}}"
    return api.load_text(f"genre: sudoku\nsize: {size}\ndefine: [{rule}]\n{clues}")


def random_expression(rng, depth=2):
    def piece():
        atoms = ["1", "2", ".", ".", "[13]", "[^2-3]"]
        atom = f"({random_expression(rng, depth - 1)})" if depth and rng.random() < 0.4 else ""
        return (atom or rng.choice(atoms)) + rng.choice(["", "", "*", "+", "?", "{2}", "{1,2}"])

    runs = ("".join(piece() for _ in range(rng.randint(0, 3))) for _ in range(rng.randint(1, 2)))
    return "|".join(runs) or "4"


def test_the_encoding_and_the_predicate_agree_with_python():
    every = all_solutions(api.load_text("genre: sudoku\nsize: 4\nrules: [disjoint-groups]"))
    rng, telling = random.Random(1), 0
    for expression in (random_expression(rng) for _ in range(25)):
        clues = f"rules: [disjoint-groups]\nlines: [{{rule: mine, cells: {PATH}}}]"
        puzzle = puzzle_of(expression, clues)
        read = {grid: "".join(str(grid[place]) for place in PLACES) for grid in every}
        wanted = {grid for grid in every if re.fullmatch(expression, read[grid])}
        assert set(all_solutions(puzzle)) == wanted, expression
        assert all(bool(violations(puzzle, g)) != (g in wanted) for g in every[::20]), expression
        telling += 0 < len(wanted) < len(every)
    assert telling > 5


def test_both_engines_find_the_same_solutions():
    puzzle = puzzle_of("1 (2|3)+ .*")
    assert [] != sorted(all_solutions(puzzle)) == sorted(all_solutions(puzzle, "constraint"))


@pytest.mark.parametrize("form", ["yaml", "penpa", "sudokupad", "text"])
def test_it_is_kept_with_its_direction(form):
    assert write(puzzle_of("1 (2|3)+ .*"), form)[1] == ()


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("12a", "character 3 of '12a': use digits"),
        ("(1", "never closed"),
        ("1)", "never opened"),
        ("1+?", "must follow a digit"),
        ("1{3,2}", "least count first"),
        ("(.{99}){99}", "too long"),
        ("(" * 9, "too deep"),
    ],
)
def test_a_slip_is_named(expression, cause):
    with pytest.raises(api.InputError, match=cause):
        puzzle_of(expression)


def test_digits_of_two_figures_are_refused():
    with pytest.raises(api.InputError, match="below 10"):
        puzzle_of(".*", size=12)
