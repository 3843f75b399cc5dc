"""How a draft stands to the difficulty that was asked for, and where its trouble lies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from gridpress.explain import grade
from gridpress.explain.grading import NEARLY, Grade, Scale
from gridpress.explain.path import SolvingPath
from gridpress.explain.steps import GIVENS, TakenStep
from gridpress.explain.toolkit import notebook_of
from gridpress.generate.spec import Draft
from gridpress.generate.thinning import Thinner
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Spot
from gridpress.model.reasoning import Notebook, is_open
from gridpress.solve import verify

FEW_HARD = 3  # steps, for which a clue put back since may well have opened an easier way

_GRADES: WeakKeyDictionary[Draft, Grade] = WeakKeyDictionary()  # those that judging has found


@dataclass(frozen=True, slots=True)
class Judgement:
    miss: float  # 0 on target; below 0 too easy; above 0 too hard
    trouble: list[Cell]
    steps: Sequence[TakenStep] = ()  # those worth recalling for a draft with other clues
    notebook: Notebook | None = None


def cells_of(spots: Iterable[Spot]) -> list[Cell]:
    """An edge stands for its first end."""
    return [spot[0] if isinstance(spot[0], tuple) else spot[:2] for spot in spots]


def judge(draft: Draft, stars: int, clock: Clock) -> Judgement:
    """The draft must be unique. No time goes on steps that are too hard in any case."""
    judged, found = _judged(notebook_of(draft.puzzle, draft.solution), stars, clock, ())
    if found:
        _GRADES[draft] = found
    return judged


def estimate(draft: Draft, stars: int, clock: Clock, earlier: Judgement) -> Judgement:
    """As `judge`, but from the steps that served for the same answer with other clues.

    These may no longer be the simplest, so the draft may be easier than it says. Where a few of
    them would decide the matter, they are looked for afresh.
    """
    notebook, before = notebook_of(draft.puzzle, draft.solution), earlier.notebook
    recalled: Sequence[TakenStep] = ()
    if before and (before.spots, before.truth) == (notebook.spots, notebook.truth):
        gone = set(before.puzzle.clues).difference(draft.puzzle.clues)
        recalled = [step for step in earlier.steps if not gone or gone.isdisjoint(_cited(step))]
    judged, found = _judged(notebook, stars, clock, recalled)
    if found and judged.miss == 0:
        lighter = _lighter(judged.steps)
        doubted = {id(s.deduction) for s in judged.steps} - {id(s.deduction) for s in lighter}
        if len(doubted) <= FEW_HARD and any(id(s.deduction) in doubted for s in recalled):
            return _judged(notebook, stars, clock, lighter)[0]
    return judged


def _lighter(steps: Sequence[TakenStep]) -> list[TakenStep]:
    """Without the hardest."""
    top = max((step.deduction.weight for step in steps), default=0)
    return [step for step in steps if step.deduction.weight < top - NEARLY]


def _cited(step: TakenStep) -> Iterable[Clue]:
    return (clue for premise in step.deduction.premises for clue in premise.condition.cited())


def _judged(
    notebook: Notebook, stars: int, clock: Clock, recalled: Sequence[TakenStep]
) -> tuple[Judgement, Grade | None]:
    scale, path = Scale.of(notebook.puzzle), SolvingPath(notebook, clock)
    least, beyond = scale.scores(stars)
    steps = list(path.steps(scale.ceiling(stars), recalled))
    useful = [step for step in steps if step.deduction.technique != GIVENS]
    spots = notebook.spots[: notebook.answer_size]
    if not path.solved:
        blank = [spot for spot, mask in zip(spots, path.masks, strict=False) if is_open(mask)]
        useful += path.untaken
        return Judgement(1 + len(blank) / len(spots), cells_of(blank), useful, notebook), None
    found = scale.grade(steps)
    if found.difficulty <= stars:
        miss = 0 if found.difficulty == stars else found.score - least
        return Judgement(miss, list(notebook.puzzle.grid.cells), useful, notebook), found
    top = max(step.deduction.weight for step in steps) - NEARLY
    hard = [spot for s in steps if s.deduction.weight >= top for spot, _ in s.deduction.strikes]
    trouble = cells_of(notebook.spots[spot] for spot in hard)
    return Judgement(0.01 + found.score - beyond, trouble, _lighter(useful), notebook), found


def graded(draft: Draft, clock: Clock) -> Grade:
    """What `grade` gives, without walking again a path that `judge` has walked to its end.

    The ordinary verifier proves the draft in any case. Raises NotExplained.
    """
    puzzle, found = replace(draft.puzzle, solution=draft.solution), _GRADES.get(draft)
    if found and verify(puzzle, clock.left).solution == draft.solution:
        return found
    return grade(puzzle, clock.left)


def doubtful_cells(draft: Draft, clock: Clock) -> list[Cell]:
    """Where a second solution differs, if there is one."""
    second = Thinner(draft, (), clock).second_solution(()) or draft.solution
    each = zip(draft.answer, draft.solution, second, strict=True)
    return cells_of(spot for spot, ours, theirs in each if ours != theirs)
