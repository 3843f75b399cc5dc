"""Classic sudoku and Skyscrapers, through the shared search."""

from dataclasses import replace
from itertools import count

import pytest

from gridpress.api import Verdict, grade, verify
from gridpress.generate.attempts import attempt
from gridpress.generate.spec import Spec
from gridpress.generate.symmetry import SYMMETRIES
from gridpress.model.grid import Grid

IMAGES = {
    "half-turn": lambda r, c: (5 - r, 5 - c),
    "quarter-turn": lambda r, c: (c, 5 - r),
    "mirror": lambda r, c: (r, 5 - c),
    "both-mirrors": lambda r, c: (5 - r, c),
    "diagonal": lambda r, c: (c, r),
}


def made(genre, side, **wishes):
    spec = Spec(genre, Grid.of(side, side), **wishes)
    return next(filter(None, (attempt(spec, number, 60) for number in count())))


def givens(puzzle):
    return {clue.cells[0] for clue in puzzle.of_kind("given")}


@pytest.mark.parametrize(("genre", "side"), [("sudoku", 9), ("skyscrapers", 5)])
@pytest.mark.parametrize("stars", range(1, 6))
def test_every_difficulty_is_met(genre, side, stars):
    puzzle = made(genre, side, difficulty=stars)
    assert verify(puzzle).verdict is Verdict.UNIQUE
    assert grade(puzzle).difficulty == stars


@pytest.mark.parametrize("symmetry", sorted(SYMMETRIES.keys() - {"none"}))
def test_the_givens_keep_their_pattern(symmetry):
    cells = givens(made("sudoku", 6, symmetry=symmetry))
    assert 0 < len(cells) < 30
    assert {IMAGES[symmetry](*cell) for cell in cells} == cells


def test_with_no_pattern_and_no_difficulty_no_given_can_be_spared():
    puzzle = made("sudoku", 6, symmetry="none")
    for given in puzzle.of_kind("given"):
        fewer = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue != given))
        assert verify(fewer).verdict is Verdict.MULTIPLE


def test_every_clue_keeps_the_margin_but_never_gives_the_answer():
    puzzle = made("skyscrapers", 5, every_clue=True)
    assert len(puzzle.of_kind("outside")) == 20
    assert len(givens(puzzle)) < 4
