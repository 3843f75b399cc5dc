"""How a draft stands to the difficulty that was asked for, and where its trouble lies."""

from collections.abc import Iterable
from dataclasses import dataclass

from gridpress.explain.grading import NEARLY, Scale
from gridpress.explain.path import SolvingPath
from gridpress.explain.toolkit import notebook_of
from gridpress.generate.spec import Draft
from gridpress.generate.thinning import Thinner
from gridpress.model.clock import Clock
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Spot
from gridpress.model.reasoning import is_open


@dataclass(frozen=True, slots=True)
class Judgement:
    miss: float  # 0 on target; below 0 too easy; above 0 too hard
    trouble: list[Cell]


def cells_of(spots: Iterable[Spot]) -> list[Cell]:
    """An edge stands for its first end."""
    return [spot[0] if isinstance(spot[0], tuple) else spot[:2] for spot in spots]


def judge(draft: Draft, stars: int, clock: Clock) -> Judgement:
    """The draft must be unique. No time goes on steps that are too hard in any case."""
    scale, notebook = Scale.of(draft.puzzle), notebook_of(draft.puzzle, draft.solution)
    least, beyond = scale.scores(stars)
    path = SolvingPath(notebook, clock)
    steps = list(path.steps(scale.ceiling(stars)))
    spots = notebook.spots[: notebook.answer_size]
    if not path.solved:
        blank = [spot for spot, mask in zip(spots, path.masks, strict=False) if is_open(mask)]
        return Judgement(1 + len(blank) / len(spots), cells_of(blank))
    grade = scale.grade(steps)
    if grade.difficulty <= stars:
        miss = 0 if grade.difficulty == stars else grade.score - least
        return Judgement(miss, list(draft.puzzle.grid.cells))
    top = max(step.deduction.weight for step in steps) - NEARLY
    hard = [spot for s in steps if s.deduction.weight >= top for spot, _ in s.deduction.strikes]
    return Judgement(0.01 + grade.score - beyond, cells_of(notebook.spots[spot] for spot in hard))


def doubtful_cells(draft: Draft, clock: Clock) -> list[Cell]:
    """Where a second solution differs, if there is one."""
    second = Thinner(draft, (), clock).second_solution(()) or draft.solution
    each = zip(draft.answer, draft.solution, second, strict=True)
    return cells_of(spot for spot, ours, theirs in each if ours != theirs)
