"""On boards with odd clues, the encodings admit exactly the answers that the predicates do."""

import random

import pytest

from gridpress.model.clue import Clue
from gridpress.model.grid import SIDES, Grid, enclosed
from gridpress.puzzles import GENRES
from gridpress.rules.connection import islands
from gridpress.solve import sat
from gridpress.solve.solvers import Minicard, TooHard
from solve.boards import all_solutions, board, outside


def scattered(rng, genre, values, most, sizes=((1, 4), (3, 3), (3, 4), (4, 3)), **more):
    grid = Grid.of(*rng.choice(sizes))
    kind = GENRES[genre].clues[0].name
    cells = rng.sample(grid.cells, min(rng.randint(1, most), len(grid.cells)))
    clues = [Clue(kind, (cell,), rng.choice(values)) for cell in cells]
    return board(genre, grid.rows, grid.cols, [*clues, *more.pop("clues", ())], **more)


def heyawake(rng):
    grid = Grid.of(rng.randint(2, 3), 4)
    walls = rng.sample(grid.edges, len(grid.edges) * 3 // 5)
    rooms = enclosed(grid, walls)
    clues = [Clue("room", room) for room in rooms]
    clues += [Clue("wall", wall) for wall in walls if any({*wall} <= {*room} for room in rooms)]
    number = GENRES["heyawake"].clues[0].name
    clues.append(Clue(number, rng.choice(rooms)[:1], rng.choice([None, 0, 1, 1, 2])))
    return board("heyawake", grid.rows, grid.cols, clues)


def skyscrapers(rng):
    grid = Grid.of(*rng.choice([(3, 3), (4, 4), (2, 4)]))
    margin = rng.sample([cell for side in SIDES for cell in grid.margin(side)], 3)
    clues = [outside(cell, rng.choice([1, 2, 2, 2, 3])) for cell in margin]
    return board("skyscrapers", grid.rows, grid.cols, clues)


def full(rng):
    return ["full-loop"] * (rng.random() < 0.2)


BOARDS = {
    "hitori": lambda rng: scattered(rng, "hitori", [None, 0, 1, 1, 2, 2, 3], 12),
    "heyawake": heyawake,
    "kurodoko": lambda rng: scattered(rng, "kurodoko", [None, 0, 1, 2, 3, 3, 4, 5, 6], 2),
    "nurikabe": lambda rng: scattered(rng, "nurikabe", [None, 0, 1, 2, 2, 3, 4, 5, 6, 9], 2),
    "minesweeper": lambda rng: scattered(
        rng,
        "minesweeper",
        [None, 0, 1, 2, 3],
        3,
        clues=[Clue(GENRES["minesweeper"].clues[1].name, (), rng.randint(2, 5))]
        * rng.randint(0, 1),
    ),
    "slitherlink": lambda rng: scattered(
        rng, "slitherlink", [None, 0, 1, 2, 2, 3, 4], 3, ((1, 3), (2, 3), (3, 3)), rules=full(rng)
    ),
    "masyu": lambda rng: scattered(
        rng, "masyu", ["white", "black"], 2, ((3, 3), (3, 4), (4, 4)), rules=full(rng)
    ),
    "skyscrapers": skyscrapers,
}


def compare(genre):
    solvable = 0
    for seed in range(24):
        puzzle = BOARDS[genre](random.Random(seed))
        found = all_solutions(puzzle)
        assert sorted(found) == sorted(all_solutions(puzzle, "constraint")), f"seed {seed}"
        solvable += bool(found)
    assert solvable >= 6, "too few boards have solutions for the comparison to mean much"


@pytest.mark.parametrize("genre", BOARDS)
def test_whole_solution_sets_are_equal(genre):
    compare(genre)


def test_also_with_islands_too_large_for_steps(monkeypatch):
    monkeypatch.setattr(islands, "MOST_STEP_VARIABLES", 0)
    compare("nurikabe")


@pytest.mark.parametrize("genre", ["nurikabe", "skyscrapers"])
def test_also_when_the_stronger_solver_takes_over_midway(monkeypatch, genre):
    class GivesUp(Minicard):
        asked = 0

        def solve(self, assumptions, clock):
            self.asked += 1
            if self.asked > 2:
                raise TooHard
            return super().solve(assumptions, clock)

    monkeypatch.setattr(sat, "Minicard", GivesUp)
    compare(genre)


@pytest.mark.parametrize(("side", "loops"), [(1, 1), (2, 13), (3, 213), (4, 9349)])
def test_the_known_counts_of_loops_on_a_grid(side, loops):
    assert len(all_solutions(board("slitherlink", side, side))) == loops
