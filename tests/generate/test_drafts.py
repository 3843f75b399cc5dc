"""Setters that solve their own drafts, to spare gradings, must agree with the grader."""

from itertools import islice
from random import Random

import pytest

from gridpress.explain import grade
from gridpress.generate.answers import answer_granting
from gridpress.generate.attempts import attempt
from gridpress.generate.judging import doubtful_cells
from gridpress.generate.setters import blank_puzzle
from gridpress.generate.setters.calcudoku import _allowed, _exchanges
from gridpress.generate.setters.castle_wall import CluesBesideLoop, _keeping
from gridpress.generate.setters.double_choco import WIDEST
from gridpress.generate.setters.simple_loop import BlackCellsOffLoop
from gridpress.generate.spec import Draft, Spec
from gridpress.kinds.clues.grey_cells import GREY_CELLS
from gridpress.kinds.clues.targets import Target
from gridpress.model.clock import Clock
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.rules.latin.arithmetic import cages_of
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search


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


def test_an_exchange_between_two_lines_leaves_a_latin_square():
    puzzle = next(made("calcudoku", 5, 2, 10))
    draft, grid = Draft(puzzle, puzzle.solution), puzzle.grid
    exchanges = [*_exchanges(draft)]
    assert sum(map(len, exchanges)) == 2 * 10 * 10  # ten pairs of lines each way, of ten cells
    for changed in exchanges:
        digits = {**draft.answer, **changed}
        assert all(draft.answer[cell] != digit for cell, digit in changed.items())
        assert all(len({*map(digits.get, line)}) == 5 for line in grid.row_cells + grid.col_cells)
    own = {cage: clue.value for clue, cage in cages_of(puzzle)}
    assert not [*_allowed(exchanges, own, draft)]
    rows = dict.fromkeys(grid.row_cells, Target(15, "+"))  # which every Latin square obeys
    assert [*_allowed(exchanges, rows, draft)] == exchanges


def test_simple_loops_one_solver_doubts_the_same_drafts_as_a_fresh_one():
    spec = Spec("simple-loop", Grid.of(6, 6))
    setter, doubted = BlackCellsOffLoop(spec, Random(1), Clock()), set()
    blank = blank_puzzle(spec)
    for _ in range(3):
        raw, mended = setter._blackened(blank, setter.winding()), setter.draft(blank)
        for draft in filter(None, (raw, mended)):
            doubted.add(doubt := bool(setter._doubtful(draft.solution)))
            assert doubt == bool(doubtful_cells(draft, Clock()))
    assert doubted == {True, False}


def test_a_castle_wall_clue_that_is_taken_away_opens_its_cell():
    spec, random = Spec("castle-wall", Grid.of(6, 6), every_clue=True), Random(1)
    setter = CluesBesideLoop(spec, random, Clock())
    full = next(filter(None, (setter.draft(blank_puzzle(spec)) for _ in range(10))))
    thinner, count, verdicts = setter._thinner(full), len(full.puzzle.clues), set()
    for size in [*range(1, count + 1)] * 2:
        kept = random.sample(range(count), size)
        verdicts.add(unique := thinner.unique(kept))
        assert unique == (not doubtful_cells(_keeping(full, kept), Clock()))
    assert verdicts == {True, False}


def test_the_earlier_wish_is_granted_each_time_that_a_solver_is_asked():
    search = Search(Problem.of(blank_puzzle(Spec("sudoku", Grid.of(4, 4)))), Clock())
    one, pair = {(0, 0): 1}, {(0, 1): 1, (0, 0): 2}
    assert answer_granting(search, [one, pair])[0] == 1
    assert answer_granting(search, [pair, one])[:2] == (2, 1)
