"""Any genre's rule may be borrowed, so each must declare all that it reads and presumes."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from conformance.examples import solved_example
from gridpress.explain.toolkit import Toolkit
from gridpress.model.clock import Clock
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook
from gridpress.puzzles import GENRES, domains_of, genre_of
from gridpress.puzzles.lending import kinds_read, with_presumed
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem
from published import WHOLE

ROUNDS = 12 if WHOLE else 4
EVERY = [(genre.name, rule.name) for genre in GENRES.values() for rule in genre.rules]
every_rule = pytest.mark.parametrize(("genre", "name"), EVERY)


def rule_of(genre, name):
    return next(rule for rule in GENRES[genre].rules if rule.name == name)


def kinds_asked_for(rule, puzzle, monkeypatch):
    asked, of_kind = set(), Puzzle.of_kind
    with monkeypatch.context() as patch:
        patch.setattr(Puzzle, "of_kind", lambda self, kind: asked.add(kind) or of_kind(self, kind))
        fresh = replace(puzzle)
        rule.check(fresh)
        rule.messages(fresh)
        list(rule.conditions(fresh))
        list(rule.restated(fresh, {}))
    return asked & {kind.name for kind in GENRES[puzzle.genre].clues}


@every_rule
def test_a_rule_declares_the_clues_that_it_reads(genre, name, monkeypatch):
    rule, home = rule_of(genre, name), GENRES[genre]
    declared = {kind.name for each in with_presumed(rule, home) for kind in kinds_read(each, home)}
    assert kinds_asked_for(rule, solved_example(genre), monkeypatch) <= declared, "see `looks_at`"


def misled(rules, puzzle, answer, random):
    """A walkthrough's reasoner that, shown part of this answer, strikes out some of the rest."""
    notebook = Notebook(puzzle, genre_of(puzzle), rules, domains_of(puzzle), answer)
    kit, truth = Toolkit(notebook, Clock(60)), notebook.truth
    for shown in (0.3, 0.6, 0.8, 1):
        both = zip(truth, notebook.start, strict=True)
        masks = [true if random.random() < shown else every for true, every in both]
        for reasoner in (*kit.routine, *kit.alone):
            strikes = reasoner.look(masks)
            if strikes is None or any(truth[spot] & struck for spot, struck in strikes):
                return reasoner
    return None


def disagreement(rules, puzzle, rounds=ROUNDS):
    """Walks away from the puzzle's answer, trying every filling of a few spots at each step."""
    domains, random = domains_of(puzzle), Random(0)
    problem = Problem(domains, [each for rule in rules for each in rule.conditions(puzzle)])
    search, answer = sat.Search(problem, Clock(60)), puzzle.solution

    def encoded(values, free=()):
        fixed = [(s, v) for s, v in zip(domains, values, strict=True) if s not in free]
        lits = [search.statements(spot).get(value) for spot, value in fixed]
        return None if None in lits else search.find(lits)

    def place(spot):
        ends = [end for end in spot if isinstance(end, tuple)] or [spot]
        return complex(*(sum(end[axis] for end in ends) / len(ends) for axis in (0, 1)))

    for turn in range(rounds):
        centre = place(random.choice(problem.spots))
        near = sorted(domains, key=lambda spot: abs(place(spot) - centre) + random.random())
        free = near[: 9 if max(map(len, domains.values())) <= 2 else 3]
        left = zip(domains.items(), answer, strict=True)
        few = {spot: whole if spot in free else range(v, v + 1) for (spot, whole), v in left}
        ways = [*islice(reference.solutions(replace(problem, domains=few), Clock(60)), 60)]
        ways = [way for way in ways if problem.solved_by(way)]
        for answer in random.sample(ways, min(len(ways), 12)):
            if not encoded(answer):
                return f"the encoding forbids {answer}"
        if not problem.solved_by(found := encoded(answer, near[: len(near) // 2])):
            return f"the encoding allows {found}"
        answer = random.choice([answer, found])
        if turn % 2 and (reasoner := misled(rules, puzzle, answer, random)):
            return f"{type(reasoner).__name__} rules out {answer}"
    return None


@every_rule
def test_a_rule_is_encoded_and_reasoned_truly_with_only_what_it_presumes(genre, name):
    rules = with_presumed(rule_of(genre, name), GENRES[genre])
    if len(rules) < len(GENRES[genre].rules):  # all of them together have their own test
        assert not disagreement(rules, solved_example(genre)), "see `presumes`"
