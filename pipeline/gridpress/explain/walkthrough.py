"""The two questions that are asked from outside: how is it solved, and how hard is it?"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gridpress.explain.board import Board, is_open, values_in
from gridpress.explain.chains import tidied
from gridpress.explain.grading import Grade, grade_of
from gridpress.explain.path import Path
from gridpress.explain.steps import Step
from gridpress.explain.trimming import trimmed
from gridpress.explain.words import Teller, teller_for
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.clue import Clue
from gridpress.model.proof import DEFAULT_TIMEOUT, Verdict
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of
from gridpress.solve import verify


class NotExplained(Exception):
    """The puzzle is not proved unique, or time ran out. The message says which."""

    def __init__(self, verdict: Verdict, message: str) -> None:
        super().__init__(verdict, message)
        self.verdict, self.message = verdict, message

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Told:
    """One step in words. The first four fields are those of `explain --json`."""

    technique: str
    text: str
    clues: tuple[str, ...]
    decides: Mapping[str, str | int]
    removes: Mapping[str, tuple[int, ...]]  # candidates struck from cells that stay open
    step: Step
    cited: tuple[Clue, ...]


@dataclass(frozen=True, slots=True)
class Walkthrough:
    steps: tuple[Told, ...]
    grade: Grade
    board: Board


def _out_of_time(clock: Clock, steps: int) -> NotExplained:
    message = f"{clock.limit:g} s ran out after {steps} steps; raise --timeout"
    return NotExplained(Verdict.TIMEOUT, message)


def _steps(puzzle: Puzzle, clock: Clock) -> tuple[Board, list[Step]]:
    proof = verify(puzzle, clock.limit)
    if proof.solution is None:
        refusal = f"only a unique puzzle can be explained or graded; this is '{proof.verdict}'"
        raise NotExplained(proof.verdict, "; ".join([refusal, *proof.notes]))
    board, steps = Board(puzzle, proof.solution), []
    try:
        for step in Path(board, clock).steps():
            steps.append(step)
    except OutOfTime:
        raise _out_of_time(clock, len(steps)) from None
    return board, steps


def grade(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Grade:
    """Raises NotExplained."""
    return grade_of(_steps(puzzle, Clock(timeout))[1], genre_of(puzzle))


def explain(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Walkthrough:
    """Raises NotExplained."""
    clock = Clock(timeout)
    board, steps = _steps(puzzle, clock)
    teller = teller_for(board)
    try:
        tidy = [replace(step, deduction=tidied(step.deduction, step.before)) for step in steps]
        told = [_told(step, teller) for step in trimmed(board, tidy, clock)]
    except OutOfTime:
        raise _out_of_time(clock, len(steps)) from None
    return Walkthrough(tuple(told), grade_of(steps, genre_of(puzzle)), board)


def _told(step: Step, teller: Teller) -> Told:
    board, after = teller.board, step.after
    decided = [*step.decided, *(spot for link in step.followed for spot, _ in link.strikes)]
    values = {spot: values_in(after[spot])[0] for spot in decided if spot < board.answer_size}
    cited = teller.cited(step)
    return Told(
        step.deduction.technique,
        teller.text(step),
        tuple(dict.fromkeys(clue.place for clue in cited)),
        {teller.key(spot): ".#"[v] if board.yes_or_no else v for spot, v in values.items()},
        {
            teller.key(spot): values_in(struck)
            for spot, struck in step.deduction.strikes
            if is_open(after[spot]) or spot >= board.answer_size
        },
        step,
        cited,
    )
