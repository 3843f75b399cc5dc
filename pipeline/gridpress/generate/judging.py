"""How a draft stands to the difficulty that was asked for, and where its trouble lies."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from weakref import WeakKeyDictionary

from gridpress.explain import grade
from gridpress.explain.grading import MOST_FOR_COUNT, NEARLY, Grade, Scale
from gridpress.explain.path import SolvingPath
from gridpress.explain.steps import GIVENS, TakenStep
from gridpress.explain.toolkit import notebook_of
from gridpress.generate.setter import Setter
from gridpress.generate.spec import MIDDLING, Draft
from gridpress.generate.thinning import Thinner
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Spot
from gridpress.model.reasoning import Notebook, is_open
from gridpress.solve import verify

FEW_OPEN, OPEN_SHARE = 40, 0.3  # spots, and a share of all the spots besides

_GRADES: WeakKeyDictionary[Draft, Grade] = WeakKeyDictionary()  # those that judging has found


@dataclass(frozen=True, slots=True)
class Judgement:
    miss: float  # 0 on target; below 0 too easy; above 0 too hard
    trouble: list[Cell]
    steps: Sequence[TakenStep] = ()  # those worth recalling for a draft with other clues
    notebook: Notebook | None = None
    stuck: Mapping[Spot, int] = field(default_factory=dict)  # the masks, if no step was left
    sure: bool = True  # or it is only an estimate


def cells_of(spots: Iterable[Spot]) -> list[Cell]:
    """An edge stands for its first end."""
    return [spot[0] if isinstance(spot[0], tuple) else spot[:2] for spot in spots]


def most_open(draft: Draft, setters: Sequence[Setter]) -> float:
    """At three stars, a draft that needs a supposition with more spots open is taken as too hard.

    In some genres most such drafts are, and it takes long to find out.
    """
    if not all(each.opens_plainly and each.spec.difficulty == MIDDLING for each in setters):
        return inf
    return FEW_OPEN + OPEN_SHARE * len(draft.solution)


def judge(draft: Draft, stars: int, clock: Clock, widest: float = inf) -> Judgement:
    """The draft must be unique. No time goes on steps that are too hard in any case.

    Nothing is supposed while more than `widest` spots are open, and then it may not be sure.
    """
    path = SolvingPath(notebook_of(draft.puzzle, draft.solution), clock, widest)
    judged, found = _judged(path, stars, ())
    if found and judged.sure:
        _GRADES[draft] = found
    return judged


def estimate(
    draft: Draft, stars: int, clock: Clock, earlier: Judgement, widest: float = inf
) -> Judgement:
    """As `judge`, but from the steps that served for the same answer with other clues.

    These may no longer be the simplest, so the draft may be easier than it says.
    """
    notebook, before = notebook_of(draft.puzzle, draft.solution), earlier.notebook
    recalled: Sequence[TakenStep] = ()
    if before and (before.spots, before.truth) == (notebook.spots, notebook.truth):
        gone = set(before.puzzle.clues).difference(draft.puzzle.clues)
        recalled = [step for step in earlier.steps if not gone or gone.isdisjoint(_cited(step))]
    return _judged(SolvingPath(notebook, clock, widest), stars, recalled)[0]


def _lighter(steps: Sequence[TakenStep]) -> list[TakenStep]:
    """Without the hardest."""
    top = max((step.deduction.weight for step in steps), default=0)
    return [step for step in steps if step.deduction.weight < top - NEARLY]


def _cited(step: TakenStep) -> Iterable[Clue]:
    return (clue for premise in step.deduction.premises for clue in premise.condition.cited())


def _judged(
    path: SolvingPath, stars: int, recalled: Sequence[TakenStep]
) -> tuple[Judgement, Grade | None]:
    notebook, scale = path.notebook, Scale.of(path.notebook.puzzle)
    least, beyond = scale.scores(stars)
    path.looks_ahead = stars == 5  # four stars are reached sooner without
    steps: list[TakenStep] = []
    for step in path.steps(scale.ceiling(stars), recalled):
        steps.append(step)
        near = step.deduction.weight > beyond - MOST_FOR_COUNT
        if near and scale.grade(steps).difficulty > stars:
            break  # the number of its hard steps has made it too hard already
    useful = [step for step in steps if step.deduction.technique != GIVENS]
    masks = dict(zip(notebook.spots[: notebook.answer_size], path.masks, strict=False))
    blank = [spot for spot, mask in masks.items() if is_open(mask)]
    found, undone = scale.grade(steps), len(blank) / max(len(masks), 1)
    judged = Judgement(0, list(notebook.puzzle.grid.cells), useful, notebook, sure=path.simplest)
    if found.difficulty > stars:
        top = max(step.deduction.weight for step in steps) - NEARLY
        hard = [spot for s in steps if s.deduction.weight >= top for spot, _ in s.deduction.strikes]
        trouble = cells_of(notebook.spots[spot] for spot in hard)
        miss = 0.01 + found.score - beyond if path.solved else 1 + undone
        return replace(judged, miss=miss, trouble=trouble, steps=_lighter(useful)), None
    if not path.solved:
        useful += path.untaken
        return replace(judged, miss=1 + undone, trouble=cells_of(blank), stuck=masks), None
    return replace(judged, miss=0 if found.difficulty == stars else found.score - least), found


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
