"""Each word of the encoding vocabulary admits exactly what it says, with or without a guard."""

import random
from itertools import product

import pytest

from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.encoder import FALSE, TRUE
from gridpress.model.grid import Grid
from gridpress.solve.formula import Formula
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search
from gridpress.solve.solvers import Cadical, Minicard
from gridpress.solve.tally import tally


def fresh(make=Minicard):
    solver = make()
    return solver, Formula(solver)


@pytest.mark.parametrize("seed", range(300))
def test_counts_admit_the_same_rows_as_arithmetic(seed):
    rng = random.Random(seed)
    solver, formula = fresh(Minicard if seed % 3 else Cadical)
    flags = list(formula.flags(7))
    signed = [TRUE, FALSE, *flags, *(-flag for flag in flags)]
    stated = []
    for _ in range(rng.randint(1, 4)):
        lits = rng.choices(signed, k=rng.randint(0, 13))  # repeats and opposites included
        when, guard = rng.choice(signed), rng.choice([TRUE, *flags])
        least = rng.randint(-1, len(lits))
        most = rng.randint(least, len(lits) + 1)
        with formula.only_if(guard):
            if rng.random() < 0.3:
                formula.count_not(lits, least, when)
                stated.append((lits, when, guard, set(range(14)) - {least}))
            else:
                formula.count(lits, least, most, when)
                stated.append((lits, when, guard, range(least, most + 1)))
    for row in product(*((flag, -flag) for flag in flags)):
        true = {TRUE, *row}
        expected = all(
            sum(lit in true for lit in lits) in allowed
            for lits, when, guard, allowed in stated
            if when in true and guard in true
        )
        assert solver.solve(row, Clock()) == expected


@pytest.mark.parametrize("top", [1, 3, 7])
def test_a_tally_counts_exactly_up_to_its_top(top):
    solver, formula = fresh()
    lits = list(formula.flags(7))
    at_least = tally(lits, top, formula.flags, solver.add)
    for row in product(*((lit, -lit) for lit in lits)):
        count = sum(lit > 0 for lit in row)
        assert solver.solve(row, Clock())
        for k in range(1, top + 1):
            assert not solver.solve([*row, -at_least[k] if count >= k else at_least[k]], Clock())


@pytest.mark.parametrize("total", [0, 3, 7, 9, 10])
def test_an_automaton_admits_the_words_that_it_accepts(total):
    solver, formula = fresh()
    numbers = [formula.number(range(1, 4)) for _ in range(3)]
    guard = formula.flag()
    with formula.only_if(guard):
        formula.automaton(numbers, 0, lambda so_far, _, digit: so_far + digit, total.__eq__)
    for word in product(range(1, 4), repeat=3):
        row = [number[digit] for number, digit in zip(numbers, word, strict=True)]
        assert solver.solve([guard, *row], Clock()) == (sum(word) == total)
        assert solver.solve([-guard, *row], Clock())


@pytest.mark.parametrize("make", [Minicard, Cadical])
def test_the_time_limit_stops_a_hopeless_search(make):
    search = Search(Problem({}, ()), Clock(0.1), make())
    formula = search.formula
    pigeons = [formula.number(range(19)) for _ in range(20)]
    for hole in range(19):
        formula.count([pigeon[hole] for pigeon in pigeons], 0, 1)
    with pytest.raises(OutOfTime):
        search.find()


@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 4), (4, 1), (3, 5)])
def test_the_numbered_links_of_a_grid_are_its_neighbours(rows, cols):
    grid = Grid.of(rows, cols)
    assert [tuple(grid.cells[n] for n in near) for near in grid.links] == [
        *grid.neighbours.values()
    ]
