"""The encodings admit exactly the answers that the predicates do."""

import random

import pytest

from gridpress.model.clue import Clue
from gridpress.model.grid import SIDES, Grid
from solve.boards import all_solutions, board, outside


def smullyanic(rng):
    grid = Grid.of(rng.randint(1, 4), rng.randint(2, 4))
    values = [None, 0, 1, 1, 1, 2, 2, 3, 4, 9]
    clued = rng.sample(grid.cells, rng.randint(1, len(grid.cells)) // 2 + 1)
    clues = [Clue("number", (cell,), rng.choice(values)) for cell in clued]
    return board("smullyanic-dynasty", grid.rows, grid.cols, clues)


def polygon_sudoku(rng):
    grid = Grid.of(4, 4)
    rules = ["doppelganger"] * (rng.random() < 0.6)
    clues = [Clue("given", (rng.choice(grid.cells),), rng.randint(1 - len(rules), 4))]
    for cell in rng.sample([cell for side in SIDES for cell in grid.margin(side)], 2):
        readers = rng.sample(["skyscrapers", "numbered-rooms"], rng.choice([1, 1, 2]))
        clues.append(outside(cell, rng.randint(1, 3), *readers))
    path = [rng.choice(grid.cells)]
    for _ in range(rng.randint(1, 3)):
        path.append(rng.choice(grid.touching[path[-1]]))
    clues.append(Clue("line", tuple(path), rules=("triangular-product",)))
    return board("sudoku", 4, 4, clues, rules)


@pytest.mark.parametrize("make", [smullyanic, polygon_sudoku])
def test_whole_solution_sets_are_equal(make):
    solvable = 0
    for seed in range(30):
        puzzle = make(random.Random(seed))
        found = all_solutions(puzzle)
        assert sorted(found) == sorted(all_solutions(puzzle, "constraint")), f"seed {seed}"
        solvable += bool(found)
    assert solvable >= 8, "too few boards have solutions for the comparison to mean much"
