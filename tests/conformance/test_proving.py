"""For every genre, the encodings admit exactly the answers that the predicates do."""

from dataclasses import dataclass, replace
from itertools import islice
from math import dist, prod
from random import Random

import pytest

from conformance.examples import altered, every_genre, solved_example
from gridpress import api
from gridpress.model.clock import Clock
from gridpress.model.encoder import FALSE
from gridpress.model.rule import Condition
from gridpress.model.turn import turns
from gridpress.puzzles import GENRES, domains_of, rules_of, violations
from gridpress.puzzles.likeness import census, family_census, likeness, turned
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem

MOST_FILLINGS = 2**18  # of the part of a board that is left open
MOST_SOLUTIONS = 300


@dataclass(slots=True, eq=False)
class Pinned(Condition):
    value: int

    def holds(self, values):
        return values[0] == self.value

    def encode(self, encoder):
        (spot,) = self.spots
        if spot in encoder.digit:
            encoder.clause([encoder.digit[spot].get(self.value, FALSE)])
        else:
            encoder.clause([encoder.on[spot] if self.value else -encoder.on[spot]])


def place(spot):
    return spot if isinstance(spot[0], int) else [sum(each) / 2 for each in zip(*spot, strict=True)]


def small_part(problem, answer, random):
    """The problem with all but one neighbourhood filled in from an answer."""
    centre = place(random.choice(problem.spots))
    near = sorted(problem.spots, key=lambda spot: dist(place(spot), centre))
    while prod(len(problem.domains[spot]) for spot in near) > MOST_FILLINGS:
        near.pop()
    pins = [Pinned((spot,), value) for spot, value in answer.items() if spot not in near]
    return replace(problem, conditions=[*problem.conditions, *pins])


def solutions(engine, problem):
    return list(islice(engine.solutions(problem, Clock(60)), MOST_SOLUTIONS))


@every_genre
def test_the_example_has_one_solution_and_a_solution_code(genre):
    puzzle = solved_example(genre)
    assert api.verify(puzzle).verdict == "unique", "the example must have just one solution"
    assert not violations(puzzle, puzzle.solution)
    assert puzzle.codes, "the example needs a line such as `solution-code: row 1`"
    assert all(api.solution_codes(puzzle, puzzle.solution).values())


@every_genre
def test_no_two_layers_share_a_spot(genre):
    puzzle = solved_example(genre)
    assert list(domains_of(puzzle)) == list(GENRES[genre].answer.spots(puzzle))


@every_genre
def test_both_engines_give_the_same_whole_sets(genre):
    example, counts = solved_example(genre), []
    known = dict(zip(domains_of(example), example.solution, strict=True))
    for seed in range(12):
        problem = Problem.of(altered(genre, seed))
        answer = {spot: known[spot] for spot in problem.domains if spot in known}
        if seed % 2 and (other := next(sat.solutions(problem, Clock(60)), None)):
            answer = dict(zip(problem.domains, other, strict=True))
        small = small_part(problem, answer, Random(seed))
        if len(found := solutions(sat, small)) < MOST_SOLUTIONS:
            assert sorted(found) == sorted(solutions(reference, small)), f"seed {seed}"
            counts.append(len(found))
    assert sum(map(bool, counts)) >= 3, "too few boards have solutions for this to mean much"


def breaking_alone(name, puzzle):
    """Answers that obey every rule but this one."""
    others = [c for rule in rules_of(puzzle) if rule.name != name for c in rule.conditions(puzzle)]
    for answer in islice(sat.solutions(Problem(domains_of(puzzle), others), Clock(60)), 40):
        if {violation.rule for violation in violations(puzzle, answer)} == {name}:
            yield answer


@pytest.mark.parametrize("name", sorted({r.name for genre in GENRES.values() for r in genre.rules}))
def test_a_board_breaks_each_rule_alone_and_its_encoding_refuses_that(name):
    """One genre suffices, since in another the rule may follow from the rest."""
    users = [genre for genre in GENRES if any(rule.name == name for rule in GENRES[genre].rules)]
    puzzles = (altered(genre, seed) for seed in range(12) for genre in users)
    puzzle, answer = next((each, wrong) for each in puzzles for wrong in breaking_alone(name, each))
    problem = Problem.of(puzzle)
    pins = [Pinned((spot,), value) for spot, value in zip(problem.domains, answer, strict=True)]
    assert not solutions(sat, replace(problem, conditions=[*problem.conditions, *pins]))


@every_genre
def test_a_turned_puzzle_is_as_sound_and_is_known_for_the_same(genre):
    puzzle = solved_example(genre)
    for turn in turns(puzzle.grid):
        image = turned(puzzle, turn)
        assert api.verify(image).verdict == "unique", turn
        for key in (likeness, census, family_census):
            assert key(image) == key(puzzle), turn
