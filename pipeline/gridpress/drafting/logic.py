"""How far a person gets by the steps of a walkthrough, before the puzzle opens up."""

from collections.abc import Sequence

from gridpress.drafting.report import Logic
from gridpress.drafting.survey import SolutionSurvey
from gridpress.explain.cases import LEAST_FOR_CASES
from gridpress.explain.grading import Scale
from gridpress.explain.path import SolvingPath
from gridpress.explain.steps import GIVENS, TakenStep
from gridpress.explain.toolkit import notebook_of
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import is_open, values_in


def logic_of(puzzle: Puzzle, survey: SolutionSurvey, clock: Clock) -> Logic:
    """Steps of up to four stars are taken. The survey must have settled every spot."""
    scale, notebook = Scale.of(puzzle), notebook_of(puzzle, survey.solutions[0])
    real = [sum(1 << value for value in seen) for seen in survey.seen]
    notebook.truth[: len(real)] = real  # so that no time goes on supposing what can be
    path = SolvingPath(notebook, clock)
    given = {spot for premise in path.kit.givens for spot in premise.spots}
    blank = [n for n in range(len(real)) if is_open(notebook.start[n]) and n not in given]
    forced = [spot for spot in blank if not is_open(real[spot])]
    steps: list[TakenStep] = []
    masks: Sequence[int] = notebook.start
    finished, ceiling = True, min(scale.ceiling(4), LEAST_FOR_CASES - 0.001)
    try:
        for step in path.steps(ceiling=ceiling) if forced else ():
            if any(can & ~left for can, left in zip(real, step.after, strict=False)):
                break  # it takes uniqueness for granted
            steps.append(step)
            masks = step.after
            if path.written.issuperset(forced):
                break
    except OutOfTime:
        finished = False
    decides = {
        layer.spot_key(notebook.spots[n], puzzle): layer.value_key(values_in(real[n])[0], puzzle)
        for n in forced
        if not is_open(masks[n])
        for layer in [notebook.layer(n)]
    }
    grade = scale.grade(steps)
    taken = sum(step.deduction.technique != GIVENS for step in steps)
    return Logic(taken, decides, len(forced), len(blank), grade.difficulty, grade.hardest, finished)
