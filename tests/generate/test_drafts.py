"""Setters that solve their own drafts, to spare gradings, must agree with the grader."""

from itertools import islice

import pytest

from gridpress.explain import grade
from gridpress.generate.attempts import attempt
from gridpress.generate.setters.double_choco import WIDEST
from gridpress.generate.spec import Spec
from gridpress.kinds.clues.grey_cells import GREY_CELLS
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle


def made(genre, side, stars, attempts):
    spec = Spec(genre, Grid.of(side, side), difficulty=stars, seed=1)
    outcomes = (attempt(spec, number, 60) for number in range(attempts))
    return (each for each in outcomes if isinstance(each, Puzzle))


@pytest.mark.parametrize(
    ("genre", "side", "stars"),
    [
        ("shikaku", 10, 3),
        ("galaxies", 8, 3),
        ("nonogram", 12, 3),
        ("kakuro", 7, 3),
        ("fillomino", 7, 1),
        ("fillomino", 7, 3),
    ],
)
def test_few_attempts_give_the_stars_asked_for(genre, side, stars):
    puzzles = list(islice(made(genre, side, stars, 10), 2))
    assert [grade(puzzle).difficulty for puzzle in puzzles] == [stars, stars]


def test_one_colour_of_a_double_choco_has_only_small_areas():
    puzzle = next(made("double-choco", 8, 2, 10))
    grey = {clue.cells[0] for clue in puzzle.of_kind(GREY_CELLS.name)}
    colours = grey, set(puzzle.grid.cells) - grey
    assert min(max(map(len, puzzle.grid.areas(cells))) for cells in colours) <= WIDEST
