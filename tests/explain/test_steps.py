"""Every step follows from its cited clues and the earlier steps, and the steps end at the solution.

The judge is the SAT encoding of the puzzle's own rules, which shares no code with the reasoners.
"""

import pytest

from explain.solved import PUZZLES, each_puzzle, walkthrough_of
from gridpress.api import verify
from gridpress.explain import explain
from gridpress.model.clock import Clock
from gridpress.model.encoder import FALSE
from gridpress.model.reasoning import CLOSED, values_in
from gridpress.model.rule import Rule
from gridpress.puzzles import GENRES, rules_of
from gridpress.rules.latin.doppelganger import LackingDigit, shared_lacking
from gridpress.rules.loops.visits import AnyTaken
from gridpress.rules.rooms.island_steps import IslandSize
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search
from published import WHOLE, published
from support import example


class Judge:
    """A solver in which each clue binds only when it is cited."""

    def __init__(self, puzzle, notebook):
        problem = Problem.of(puzzle)
        parts = [part for whole in problem.conditions for part in whole.parts()]
        # A rule may restate itself with what solvers see at a glance, such as where numbers reach.
        restated = (p for p in notebook.premises if type(p.rule).restated is not Rule.restated)
        # Its notes are spots too, but for the digits that units lack, which are stated apart.
        lacking = {spot for spot, note in notebook.notes.items() if isinstance(note, LackingDigit)}
        parts += [p.condition for p in restated if lacking.isdisjoint(p.condition.spots)]
        domains = {spot: each for spot, each in notebook.domains.items() if spot not in lacking}
        always = [part for part in parts if not part.cited()]
        self.search = Search(Problem(domains, always), Clock())
        self.guards = [(set(p.cited()), self.search.optional([p])) for p in parts if p.cited()]
        self.lits = [
            self.noted(notebook.notes[spot]) if spot in lacking else self.search.statements(spot)
            for spot in notebook.spots
        ]

    def noted(self, note):
        formula = self.search.formula
        if isinstance(note, IslandSize):
            at_least = formula.at_least([formula.on[cell] for cell in note.room])
            return {n: -formula.any([-at_least[n], at_least[n + 1]]) for n in note.values}
        if isinstance(note, AnyTaken):
            some = formula.any([formula.on[step] for step in note.steps])
            return {0: -some, 1: some}
        return shared_lacking(formula, note.cells)

    def follows(self, step, cited):
        assumed = [guard for clues, guard in self.guards if clues <= set(cited)]
        for lits, mask in zip(self.lits, step.before, strict=True):
            assumed += [-lit for value, lit in lits.items() if not mask >> value & 1]
        struck = [
            lits.get(value, FALSE)
            for lits, before, after in zip(self.lits, step.before, step.after, strict=True)
            for value in values_in(before & ~after)
        ]
        some = self.search.formula.any(struck)
        return self.search.find([*assumed, some]) is None


def check(walkthrough):
    puzzle = walkthrough.notebook.puzzle
    notebook, steps = walkthrough.notebook, walkthrough.deductions
    judge, masks, decided = Judge(puzzle, notebook), tuple(notebook.start), []
    for told in steps:
        assert tuple(told.step.before) == masks
        assert judge.follows(told.step, told.cited), told.text
        assert told.clues == tuple(dict.fromkeys(clue.place for clue in told.cited))
        masks = tuple(told.step.after)
        decided += told.decides
    solution = verify(puzzle).solution
    assert masks[: len(solution)] == tuple(1 << value for value in solution)
    assert (
        len(decided)
        == len(set(decided))
        == sum(mask != CLOSED for mask in notebook.start[: len(solution)])
    )
    return walkthrough


@each_puzzle
def test_our_examples(source):
    check(walkthrough_of(source))


def test_the_examples_have_every_rule():
    shown = {r.name for each in PUZZLES for r in rules_of(walkthrough_of(each).notebook.puzzle)}
    assert shown >= {rule.name for g in GENRES.values() for rule in (*g.rules, *g.variants)}


@pytest.mark.parametrize("genre", GENRES)
def test_published_puzzles(corpus, genre):
    small = [r for r in published(corpus, genre) if r.verdict == "unique" and r.cells <= 81]
    for record in small if WHOLE else sorted(small, key=lambda record: record.cells)[:1]:
        check(explain(record.puzzle))


def test_the_judge_rejects_a_step_whose_clue_is_not_cited():
    puzzle = example("smullyanic-5x5")
    walkthrough = explain(puzzle)
    first = walkthrough.steps[0]
    assert first.cited
    assert not Judge(puzzle, walkthrough.notebook).follows(first.step, ())
