"""Works out what a drawing leaves unsaid. That takes the solver, so it is a part of proving.

`infer` gives plain data, which may be cached, and `applied` makes a puzzle of that.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from gridpress import solve
from gridpress.kinds.layers.cells import Digits
from gridpress.model.clock import Clock
from gridpress.model.proof import DEFAULT_TIMEOUT, Proof, Verdict
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of
from gridpress.solve.verifier import verdict_on


@dataclass(frozen=True, slots=True)
class InferredMeaning:
    meaning: Mapping[str, Any] | None  # `genre`, `rules` and `read-as`; None if none was accepted
    notes: tuple[str, ...] = ()
    guess: bool = False  # nothing that the setter wrote or stored bears it out
    out_of_time: bool = False
    doubt: str | None = None  # why the drawing cannot be proved as it stands
    solution: Solution | None = None  # if its search has shown it to be the only one


def is_open(puzzle: Puzzle) -> bool:
    """Whether there is anything to work out, and anything to work from.

    Rules are inferred for genres of digits alone, as only their setters mix rules freely.
    """
    if puzzle.genre is None:
        return True
    evidence = puzzle.unclaimed or puzzle.about.title or puzzle.about.prose or puzzle.solution
    return puzzle.may_mean_more and bool(evidence) and genre_of(puzzle).has(Digits)


def infer(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> InferredMeaning:
    if not is_open(puzzle):
        return InferredMeaning(None)
    from gridpress.inference.choosing_rules import choose_genre_and_rules, choose_rules

    clock = Clock(timeout)
    if puzzle.genre:
        return choose_rules(puzzle, clock)
    from gridpress.inference.choosing import choose

    plain = choose(puzzle, clock)
    if plain.meaning or plain.out_of_time:
        return plain
    ruled = choose_genre_and_rules(puzzle, clock)
    return ruled if ruled.meaning else replace(ruled, notes=(*plain.notes, *ruled.notes))


def applied(puzzle: Puzzle, inference: InferredMeaning) -> Puzzle:
    """The puzzle with the meaning that was accepted, if any, and the notes among its remarks."""
    if inference.meaning:
        from gridpress.inference.readings import read_with

        puzzle = read_with(puzzle, inference.meaning)
    if inference.doubt:
        puzzle = replace(puzzle, unknown=(*puzzle.unknown, inference.doubt))
    return replace(puzzle, remarks=tuple(dict.fromkeys((*inference.notes, *puzzle.remarks))))


def with_meaning(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Puzzle:
    """The puzzle as `verify` would work it out. Its `remarks` say what was found, or why not."""
    return applied(puzzle, infer(puzzle, timeout)) if is_open(puzzle) else puzzle


def prepared(puzzle: Puzzle, timeout: float, wanted: bool) -> tuple[Puzzle, float]:
    """The puzzle to work on, and the seconds that are left for it."""
    if not (wanted and is_open(puzzle)):
        return puzzle, timeout
    clock = Clock(timeout)
    return with_meaning(puzzle, timeout), round(max(clock.left, 0), 2)


def verify(
    puzzle: Puzzle,
    timeout: float = DEFAULT_TIMEOUT,
    engine: str = "sat",
    cross_check: bool = False,
    *,
    infer: bool = True,
) -> Proof:
    """`timeout` is in seconds, for each engine that runs.

    With `infer`, a drawing's meaning is worked out first, and the proof is of `Proof.puzzle`.
    """
    if infer and is_open(puzzle):
        return _verify_open(puzzle, Clock(timeout), engine, cross_check)
    return solve.verify(puzzle, timeout, engine, cross_check)


def _verify_open(puzzle: Puzzle, clock: Clock, engine: str, cross_check: bool) -> Proof:
    found = infer(puzzle, clock.limit)
    read = applied(puzzle, found)
    left = round(max(clock.left, 0), 2)
    if found.solution and engine == "sat":
        proof = verdict_on(
            read, Proof(Verdict.UNIQUE, (found.solution,)), left, engine, cross_check
        )
    else:
        proof = solve.verify(read, left, engine, cross_check)
    return replace(
        proof,
        seconds=clock.elapsed,
        out_of_time=proof.out_of_time or found.out_of_time,
        inferred=found.meaning,
        guess=found.guess,
        puzzle=read if found.meaning else None,
    )
