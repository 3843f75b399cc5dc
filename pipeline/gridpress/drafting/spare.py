"""For a unique puzzle: the clues that could each be left out."""

from collections.abc import Iterator

from gridpress.drafting.edits import answer_of, fix_of, left_out, proper_clues, prove
from gridpress.drafting.report import Fix
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle, Solution


def spare_clues(puzzle: Puzzle, solution: Solution, clock: Clock) -> Iterator[tuple[Clue, Fix]]:
    """Without one of them, the same answer is still the only one. Raises OutOfTime."""
    answer = answer_of(puzzle, solution)
    for clue in proper_clues(puzzle):
        if changed := left_out(clue, puzzle).made(puzzle):
            proof = prove(changed, clock)
            if proof.solution is not None and answer_of(changed, proof.solution) == answer:
                yield clue, fix_of(puzzle, changed, proof)
