"""Generated Slitherlink, Masyu and Nurikabe: unique, graded as asked, and good to look at."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gridpress import api
from gridpress.explain import grade
from gridpress.generate.attempts import attempt
from gridpress.generate.setters import blank_puzzle, setters_for
from gridpress.generate.setters.nurikabe import Coasts
from gridpress.generate.spec import Draft, Spec
from gridpress.generate.symmetry import orbit
from gridpress.model.clock import Clock
from gridpress.model.grid import Grid
from gridpress.puzzles import genre_of
from gridpress.solve.problem import Problem
from support import run

GENRES = ("slitherlink", "masyu", "nurikabe")


def made(genre, rows, cols, **options):
    spec = Spec(genre, Grid.of(rows, cols), **options)
    puzzle = next(filter(None, (attempt(spec, number, 120) for number in range(40))))
    assert api.verify(replace(puzzle, solution=None)).verdict == "unique"
    return puzzle


def visited(puzzle):
    steps = genre_of(puzzle).answer.steps(puzzle.grid, puzzle.solution)
    return {point for step in steps for point in step}


def symmetric(puzzle, symmetry):
    cells = {clue.cells[0] for clue in puzzle.clues}
    return all(cells.issuperset(orbit(cell, puzzle.grid, symmetry)) for cell in cells)


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("stars", [1, 3])
def test_the_stars_are_those_asked_for(genre, stars):
    assert grade(made(genre, 5, 5, difficulty=stars), 120).difficulty == stars


def test_slitherlink_is_symmetric_and_fills_the_board():
    puzzle = made("slitherlink", 5, 5)
    assert symmetric(puzzle, "half-turn")
    assert len(visited(puzzle)) > 0.6 * 36


def test_masyu_has_both_colours_and_fills_the_board():
    puzzle = made("masyu", 7, 7)
    assert {clue.value for clue in puzzle.clues} == {"white", "black"}
    assert len(visited(puzzle)) > 0.6 * 49


def test_nurikabe_has_varied_islands_and_few_ones():
    sizes = Counter(clue.value for clue in made("nurikabe", 7, 7, difficulty=2).clues)
    assert len(sizes) >= 3
    assert 4 * sizes[1] <= sizes.total()


@pytest.mark.parametrize("genre", ["masyu", "nurikabe"])
def test_a_symmetry_is_kept_when_asked_for(genre):
    assert symmetric(made(genre, 6, 6, symmetry="half-turn"), "half-turn")


@pytest.mark.parametrize(
    ("genre", "rows", "cols", "points"),
    [("masyu", 5, 6, 30), ("masyu", 6, 5, 30), ("slitherlink", 4, 5, 30)],
)
def test_a_full_loop_visits_every_point(genre, rows, cols, points):
    assert len(visited(made(genre, rows, cols, rules=("full-loop",)))) == points


@pytest.mark.parametrize(("genre", "side"), [("masyu", 5), ("slitherlink", 4)])
def test_no_full_loop_through_an_odd_number_of_points(genre, side):
    assert attempt(Spec(genre, Grid.of(side, side), ("full-loop",)), 0, 120) is None


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("size", [(1, 1), (1, 4), (2, 2), (3, 2)])
def test_a_tiny_board_gives_a_sound_puzzle_or_none(genre, size):
    puzzle = attempt(Spec(genre, Grid.of(*size)), 0, 120)
    assert puzzle is None or api.verify(puzzle).verdict == "unique"


@pytest.mark.parametrize("genre", GENRES)
def test_a_varied_draft_differs_and_still_obeys_its_clues(genre):
    spec = Spec(genre, Grid.of(6, 6))
    setter, puzzle = setters_for(spec, Random(1), Clock(120))[0], blank_puzzle(spec)
    draft = Draft(puzzle, next(filter(None, (setter.answer(puzzle) for _ in range(20)))))
    draft = draft.with_clues(setter.propose(draft))
    for _ in range(4):
        before, draft = draft, setter.vary(draft, spec.grid.cells)
        assert draft != before
        for condition in Problem.of(draft.puzzle).conditions:
            assert condition.holds([draft.answer[spot] for spot in condition.spots])


def test_plain_steps_leave_open_an_island_that_could_lie_two_ways():
    bits = Coasts(Grid.of(2, 2))
    assert bits.undecided(bits.of([(0, 0), (0, 1)]), bits.of([(0, 0)])) == bits.of([(0, 1), (1, 0)])


def test_a_full_loop_on_an_odd_board_is_refused_at_once():
    status, _, err = run("generate", "slitherlink", "--size", 10, "--rules", "full-loop")
    assert status == 2 and "no loop fills a 10x10 grid" in err
