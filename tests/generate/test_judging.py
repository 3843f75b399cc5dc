"""The short cuts in judging a draft must agree with the long way."""

from dataclasses import replace
from functools import cache

import pytest

from gridpress.explain import NotExplained, grade
from gridpress.explain.path import SolvingPath
from gridpress.explain.toolkit import notebook_of
from gridpress.explain.trials import Trials, replayed
from gridpress.generate.attempts import attempt
from gridpress.generate.judging import estimate, graded, judge
from gridpress.generate.spec import Draft, Spec
from gridpress.generate.thinning import Thinner
from gridpress.kinds.clues.bits import GIVEN_BITS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About, Puzzle
from gridpress.model.reasoning import EITHER, OFF, values_in

SIDES = {"slitherlink": 5, "kurodoko": 6, "slant": 6, "skyscrapers": 5, "binairo": 8}


@cache
def made(genre):
    spec = Spec(genre, Grid.of(SIDES[genre], SIDES[genre]), difficulty=3, seed=1)
    puzzle = next(filter(None, (attempt(spec, number, 60) for number in range(99))))
    return Draft(puzzle, puzzle.solution)


def without(draft, clue):
    return draft.with_clues(each for each in draft.puzzle.clues if each != clue)


@pytest.mark.parametrize("genre", SIDES)
def test_a_remembered_grade_is_the_graders(genre):
    draft = made(genre)
    assert judge(draft, 3, Clock()).miss == 0
    assert graded(draft, Clock()) == grade(draft.puzzle)
    assert draft.puzzle.about.difficulty == "3" == str(grade(draft.puzzle).difficulty)


def test_a_judgement_that_passed_over_suppositions_gives_no_grade():
    draft = made("kurodoko")
    draft = replace(draft, puzzle=replace(draft.puzzle, about=About()))  # one not yet judged
    judged = judge(draft, 3, Clock(), widest=0)
    assert judged.miss > 1
    assert not judged.sure
    assert graded(draft, Clock()) == grade(draft.puzzle)


def test_a_clue_helps_only_if_it_strikes_something():
    """Two 0s in the first row settle the rest of it."""
    puzzle = Puzzle("binairo", Grid.of(4, 4))
    bits = (0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 1)
    cells = puzzle.grid.cells
    givens = [Clue(GIVEN_BITS.name, (cell,), bit) for cell, bit in zip(cells, bits, strict=True)]
    thinner = Thinner(Draft(puzzle, bits).with_clues(givens), [[c] for c in givens], Clock())
    masks = dict.fromkeys(cells, EITHER) | {(0, 0): OFF, (0, 2): OFF}
    assert [*thinner.helping(masks, [0, 1, 3, 15])] == [15]


def test_a_judged_draft_is_still_proved():
    draft = made("kurodoko")
    judge(draft, 3, Clock())
    bare = draft.with_clues(draft.puzzle.clues[:1])
    with pytest.raises(NotExplained):
        graded(bare, Clock())


@pytest.mark.parametrize("genre", SIDES)
def test_no_step_is_recalled_that_rested_on_a_clue_now_gone(genre):
    """Else a draft with a second solution would seem to be solved."""
    draft, ambiguous = made(genre), 0
    earlier = judge(draft, 3, Clock())
    assert estimate(draft, 3, Clock(), earlier).miss < 1
    for clue in draft.puzzle.clues[:6]:
        fewer = without(draft, clue)
        try:
            grade(replace(fewer.puzzle, solution=None))
        except NotExplained:
            ambiguous += 1
            assert estimate(fewer, 3, Clock(), earlier).miss > 1
    assert ambiguous


@pytest.mark.parametrize("genre", ["slitherlink", "kurodoko", "slant"])
def test_remembered_trials_find_what_fresh_ones_do(genre):
    draft = made(genre)
    path = SolvingPath(notebook_of(draft.puzzle, draft.solution), Clock())
    kept, refuted = Trials(path.kit), 0
    for step in path.steps():
        fresh = Trials(path.kit)
        for trials in (kept, fresh):
            trials.start_from(step.after)
        for spot, (mask, truth) in enumerate(zip(step.after, path.notebook.truth, strict=True)):
            for guess in ((spot, 1 << value) for value in values_in(mask & ~truth)):
                links = kept.refutation(guess, 99, thorough=True)
                assert bool(links) == bool(fresh.refutation(guess, 99, thorough=True))
                assert not links or replayed(step.after, guess, links)
                refuted += bool(links)
    assert refuted
