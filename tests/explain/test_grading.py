"""Grades follow the hardest step, are the same every time, and are never made up."""

import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from gridpress.api import load, verify
from gridpress.explain import grade
from gridpress.explain.grading import Scale
from gridpress.explain.path import SolvingPath
from gridpress.explain.steps import Deduction, TakenStep
from gridpress.explain.toolkit import notebook_of
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES
from support import EXAMPLES, example

# One solution with five sets of givens, each made to need the next family of techniques.
LADDER = [
    "..3.48.6.264....9.95.267.1...21....44.758.3.11.5..2.8...9.24.3.....39276....15849",
    "7..9...6.2.4....9..5...7....8.1.........8.3....5....87..9.241.....83.....2...5..9",
    "7..948.6...4...7......6......21........5..3..1...9..87..9....3..4......6.2.7.58..",
    "..3.4..6.2.4.......5.2...1...21.....4.7.8.3.1..5..2.8...9....3.....39..6.....58..",
    "..3.4.5..26....7..9.........8.1......9..86..1.3..........6...3.5....9.76.2..15..9",
]
NAMES = ["doppelganger-4x4", "heyawake-7x7", "masyu-7x7", "nurikabe-7x7", "sudoku-thermo-6x6"]


def sudoku(givens):
    return load(f"https://puzz.link/p?sudoku/9/9/{givens.replace('.', 'g')}")


def path_of(puzzle, clock=None):
    return SolvingPath(notebook_of(puzzle, verify(puzzle).solution), clock or Clock())


def graded(scale, *weights):
    return scale.grade(TakenStep(Deduction("step", w, (), ()), (), (), (), (), ()) for w in weights)


def scale_of(side, genre="sudoku"):
    return Scale.of(Puzzle(genre, Grid.of(side, side)))


def score(*weights):
    return graded(scale_of(9), *weights).score


def test_each_family_of_sudoku_techniques_earns_a_star():
    assert [grade(sudoku(givens)).difficulty for givens in LADDER] == [1, 2, 3, 4, 5]


def test_more_hard_steps_count_for_less_than_a_harder_one():
    assert score(2.6) == score(1, 1, 1, 2.6) < score(2.6, 2.6) < score(*[2.6] * 99) < score(3.2)


def test_a_search_weighs_less_in_a_small_grid_and_a_pattern_the_same():
    small, middle, large = map(scale_of, (4, 6, 9))
    assert graded(small, 5).score < graded(middle, 5).score < graded(large, 5).score == 5
    assert graded(small, 2.6) == graded(large, 2.6)


@pytest.mark.parametrize("genre", GENRES)
def test_a_4x4_never_gets_five_stars(genre):
    assert graded(scale_of(4, genre), *[20] * 9).difficulty == 4


@pytest.mark.parametrize("side", [5, 6, 9])
@pytest.mark.parametrize("stars", [1, 2, 3, 4])
def test_the_ceiling_is_where_one_step_earns_another_star(side, stars):
    scale = scale_of(side)
    below, above = (graded(scale, scale.ceiling(stars) + by).difficulty for by in (-0.02, 0.02))
    assert (below, above) == (stars, stars + 1)


@pytest.mark.parametrize("name", ["kurodoko-7x7", "slitherlink-6x6"])
def test_a_grid_full_of_clues_is_easier(name):
    puzzle = example(name)
    solution, model, added = verify(puzzle).solution, puzzle.clues[0], []
    truth = dict(zip(path_of(puzzle).notebook.spots, solution, strict=True))
    for cell in set(puzzle.grid.cells) - {clue.cells[0] for clue in puzzle.clues}:
        for number in range(14):
            clue = replace(model, cells=(cell,), value=number)
            alone = replace(puzzle, clues=(clue,))
            stated = (c for rule in GENRES[puzzle.genre].rules for c in rule.conditions(alone))
            if all(c.holds([truth[spot] for spot in c.spots]) for c in stated):
                added.append(clue)
    full = replace(puzzle, clues=(*puzzle.clues, *sorted(added, key=lambda clue: clue.cells)))
    assert grade(full).difficulty < grade(puzzle).difficulty


@pytest.mark.parametrize("genre", GENRES.values(), ids=GENRES)
def test_thresholds_rise(genre):
    assert all(low < high for low, high in pairwise((1, *genre.stars)))


@pytest.mark.parametrize("name", NAMES)
def test_no_finder_has_a_lighter_step_than_the_one_taken(name):
    puzzle = example(name)
    path, other = path_of(puzzle), path_of(puzzle)
    finders = other.finders()
    for step in path.steps():
        weight = step.deduction.weight
        for least, find in finders:
            if weight and least <= weight + 0.5 and (found := find(list(step.before))):
                assert found.weight >= max(least, weight)
        other.written.update(path.written)
    assert path.solved


def test_a_ceiling_stops_the_path_before_a_heavier_step():
    path = path_of(sudoku(LADDER[3]))
    assert max(step.deduction.weight for step in path.steps(ceiling=3)) <= 3
    assert not path.solved
    assert list(path_of(sudoku(LADDER[2])).steps(ceiling=3))[-1].after == tuple(path.notebook.truth)


def test_the_path_stops_when_time_is_up():
    clock = Clock()
    steps = path_of(sudoku(LADDER[4]), clock).steps()
    next(steps)
    clock.limit = 0
    with pytest.raises(OutOfTime):
        next(steps)


def test_a_grade_depends_on_neither_hash_seeds_nor_earlier_puzzles():
    files = [str(EXAMPLES / f"{name}.yaml") for name in NAMES]
    script = (
        "import sys; from gridpress.api import load; from gridpress.explain import grade\n"
        "for file in sys.argv[1:]: print(grade(load(file)))"
    )
    fresh = subprocess.check_output(
        [sys.executable, "-c", script, *reversed(files)],
        env={**os.environ, "PYTHONHASHSEED": "7"},
        text=True,
    )
    assert fresh.splitlines()[::-1] == [str(grade(load(file))) for file in files]
