"""Explaining and generating Hashi and Yajilin."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from conformance.examples import altered
from explain.test_steps import check
from gridpress import api
from gridpress.explain import explain
from gridpress.generate.symmetry import orbit
from gridpress.model.clock import Clock
from gridpress.model.grid import Grid, areas
from gridpress.puzzles import rules_of
from gridpress.rules.connection.links import Links
from gridpress.solve import sat
from gridpress.solve.problem import Problem

both = pytest.mark.parametrize("genre", ["hashi", "yajilin"])


@both
@pytest.mark.parametrize("seed", [0, 1, 3])
def test_walkthroughs_restate_the_rules_exactly(genre, seed):
    puzzle = altered(genre, seed)
    stated = Problem.of(puzzle)
    conditions = [each for rule in rules_of(puzzle) for each in rule.restated(puzzle, {})]
    restated = replace(stated, conditions=conditions)
    for one, other in (stated, restated), (restated, stated):
        assert all(map(other.solved_by, islice(sat.solutions(one, Clock(60)), 100)))


@both
def test_a_generated_puzzle_has_its_symmetry_and_stars(genre):
    (puzzle,) = api.generate(genre, size=7, difficulty=2, symmetry="half-turn", seed=1, jobs=1)
    cells = {clue.cells[0] for clue in puzzle.clues}
    assert all(cells.issuperset(orbit(cell, puzzle.grid, "half-turn")) for cell in cells)
    assert check(explain(puzzle)).grade.difficulty == 2


@pytest.mark.parametrize(
    ("link", "technique", "words"),
    [
        ("yajilin/7/7/h2122a21a21i21g41q", "two ways out", "only two ways out"),
        ("yajilin/7/7/c20h31k41c41b10g11h11", "parity", "Ends must pair up"),
        ("yajilin/7/7/e31a21o10a10a3142f40m", "packing", "on both sides of"),
        ("hashi/7/7/2g3g2g2m2h1h2h1j3i2g1m3g3h1g", "isolation", "between two 2s"),
        ("hashi/7/7/2h2h2m3g4h3m12i1m1g3g4g3g1", "isolation", "would complete both"),
    ],
)
def test_the_usual_techniques_are_told(link, technique, words):
    steps = check(explain(api.load(f"https://puzz.link/p?{link}"))).steps
    assert any(each.step.deduction.technique == technique and words in each.text for each in steps)


def test_lone_links_are_just_those_whose_loss_parts_the_graph():
    grid, random = Grid.of(3, 4), Random(1)
    links = Links(grid.edges)

    def parts(usable):
        return len([*areas(grid.cells, lambda cell: (to for n, to in links.at[cell] if usable[n]))])

    for _ in range(30):
        usable = [random.random() < 0.7 for _ in grid.edges]
        found = [place for place, _ in links.lone(usable, dict.fromkeys(grid.cells, 1))]
        without = ([*usable[:n], False, *usable[n + 1 :]] for n in range(len(usable)))
        lone = {n for n, fewer in enumerate(without) if parts(fewer) > parts(usable)}
        assert (set(found) - {None}, found.count(None)) == (lone, parts(usable))
