"""One numbered attempt at a puzzle. Its outcome depends on the spec and the number alone."""

from dataclasses import replace
from random import Random

from gridpress.explain import NotExplained, grade
from gridpress.generate.search import Attempt
from gridpress.generate.spec import Spec
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.puzzle import About, Puzzle
from gridpress.solve.solvers import TooHard


def attempt(spec: Spec, number: int, timeout: float) -> Puzzle | None:
    """Raises OutOfTime: to pass over a slow attempt would make a run depend on the machine."""
    clock = Clock(timeout)
    # The sections of a book may share a seed, but must not share their answers.
    random = Random(f"{spec.genre}/{spec.difficulty}/{spec.seed}/{number}")
    try:
        draft = Attempt(spec, random, clock).run()
    except TooHard:
        return None
    if draft is None:
        return None
    # The search's own bookkeeping is not trusted: the ordinary verifier and grader have the say.
    puzzle = replace(draft.puzzle, solution=draft.solution)
    try:
        stars = grade(puzzle, clock.left).difficulty
    except NotExplained as refusal:
        if refusal.verdict == "timeout":
            raise OutOfTime from None
        return None
    if spec.difficulty not in (None, stars):
        return None
    return replace(puzzle, about=About(difficulty=str(stars)))
