"""The two questions that are asked from outside: how is it solved, and how hard is it?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from gridpress.explain.chains import tidied
from gridpress.explain.grading import Grade, Scale
from gridpress.explain.joining import joined
from gridpress.explain.path import SolvingPath
from gridpress.explain.steps import ExplainedStep, TakenStep
from gridpress.explain.toolkit import notebook_of
from gridpress.explain.trimming import trimmed
from gridpress.explain.wording import worded
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.notices import advised, chained
from gridpress.model.proof import DEFAULT_TIMEOUT, Verdict
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, is_open, values_in
from gridpress.solve import verify


class NotExplained(Exception):
    """The puzzle is not proved unique, or time ran out. The message says which."""

    def __init__(self, verdict: Verdict, message: str) -> None:
        super().__init__(verdict, message)
        self.verdict, self.message = verdict, message

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Walkthrough:
    steps: tuple[ExplainedStep, ...]
    grade: Grade
    notebook: Notebook

    @property
    def deductions(self) -> tuple[ExplainedStep, ...]:
        """The steps taken apart, each with its reason in full."""
        return tuple(part for step in self.steps for part in step.parts)


def _out_of_time(clock: Clock, steps: int) -> NotExplained:
    message = advised(f"{clock.limit:g} s ran out after {steps} steps", "raise --timeout")
    return NotExplained(Verdict.TIMEOUT, message)


def _notebook(puzzle: Puzzle, clock: Clock) -> Notebook:
    proof = verify(puzzle, clock.limit)
    if proof.solution is None:
        refusal = f"only a unique puzzle can be explained or graded; this is '{proof.verdict}'"
        raise NotExplained(proof.verdict, chained(refusal, *proof.notes))
    return notebook_of(puzzle, proof.solution)


def _steps(notebook: Notebook, clock: Clock) -> Iterator[TakenStep]:
    taken = 0
    try:
        for step in SolvingPath(notebook, clock).steps():
            taken += 1
            yield step
    except OutOfTime:
        raise _out_of_time(clock, taken) from None


def grade(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Grade:
    """Raises NotExplained."""
    clock = Clock(timeout)
    notebook = _notebook(puzzle, clock)  # first, as it refuses a drawing with no genre
    return Scale.of(puzzle).grade(_steps(notebook, clock))


def explain(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Walkthrough:
    """Raises NotExplained."""
    clock = Clock(timeout)
    notebook = _notebook(puzzle, clock)
    steps = list(_steps(notebook, clock))
    try:
        tidy = [replace(step, deduction=tidied(step.deduction, step.before)) for step in steps]
        told, written = [], set[int]()
        for step in trimmed(notebook, tidy, clock):
            told.append(_explained(step, notebook, written))
            written.update(step.decided)
    except OutOfTime:
        raise _out_of_time(clock, len(steps)) from None
    return Walkthrough(tuple(joined(told, notebook)), Scale.of(puzzle).grade(steps), notebook)


def _explained(step: TakenStep, notebook: Notebook, written: set[int]) -> ExplainedStep:
    puzzle, after = notebook.puzzle, step.after
    decides: dict[str, str | int] = {}
    removes: dict[str, tuple[int, ...]] = {}
    for spot, struck in chain(step.deduction.strikes, *(link.strikes for link in step.followed)):
        note, layer = notebook.note(spot), notebook.layer(spot)
        key = note.key if note else layer.spot_key(notebook.spots[spot], puzzle)
        if note or is_open(after[spot]):
            removes[key] = tuple(sorted({*removes.get(key, ()), *values_in(struck)}))
        elif spot in step.decided or not notebook.pencilled or step.followed:
            decides[key] = layer.value_key(values_in(after[spot])[0], puzzle)
    sentences, cited = worded(notebook, step, written)
    if (single := step.deduction.pattern) and not single.spots[1:] and step.decided:
        note = notebook.note(single.spots[0])
        if note and note.technique:
            step = replace(step, deduction=replace(step.deduction, technique=note.technique))
    return ExplainedStep.of(step, sentences, cited, decides, removes)
