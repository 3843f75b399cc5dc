"""Slant's circuits, and its grid of points."""

from itertools import product

import pytest

from gridpress import api
from gridpress.model.clock import Clock
from gridpress.puzzles import GENRES, violations
from gridpress.solve import sat
from gridpress.solve.problem import Problem


def slant(text):
    return api.load_text(text, genre="slant")


def test_reaching_the_rim_is_the_same_as_closing_no_circuit():
    empty = api.load_text("genre: slant\nsize: 3\n")
    allowed = {each for each in product((0, 1), repeat=9) if not violations(empty, each)}
    assert set(sat.solutions(Problem.of(empty), Clock(60))) == allowed
    oblong = GENRES["slant"].answer.from_text(empty, ["/\\\\", "\\\\\\", "\\\\/"])
    assert oblong not in allowed


def test_the_rim_is_no_line():
    puzzle = slant(". 2 .\n. . .\n")
    solution = api.verify(puzzle).solution
    assert GENRES["slant"].answer.to_json(puzzle, solution) == ["/\\"]


def test_a_0_off_the_rim_forces_a_circuit():
    assert api.verify(slant(". . .\n. 0 .\n. . .\n")).verdict == "none"


def test_a_size_that_fits_neither_cells_nor_points_is_refused():
    with pytest.raises(api.InputError, match="5x5 points, not 3x3"):
        api.load_text("genre: slant\nsize: 4\ngrid: |\n  1 . .\n  . . .\n  . . .\n")


def test_a_mistyped_number_is_reported():
    with pytest.raises(api.InputError, match="r2c2: 'l' is not a clue"):
        slant("1 . .\n. l .\n. . .\n")


def test_janko_text_has_a_row_for_each_row_of_points():
    text = (
        "begin\npuzzle gokigen\nsize 2\nproblem\n- - -\n- 4 -\n- - -\nsolution\n\\ /\n/ \\\nend\n"
    )
    puzzle = api.load_text(text)
    assert puzzle.solution == api.verify(puzzle).solution == (0, 1, 1, 0)
