"""A drawing's stored solution: its answer check, or an answer layer that is more than scribbles."""

from collections.abc import Sequence
from dataclasses import replace

from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.sheet import Mark
from gridpress.puzzles import genre_of, violations


def with_solution(puzzle: Puzzle, check: Sequence[Mark] | None, layer: Sequence[Mark]) -> Puzzle:
    answer = genre_of(puzzle).answer
    remarks = list(puzzle.remarks)
    solution = None if check is None else answer.find(check, puzzle)
    if check is not None and solution is None:
        remarks.append("its answer check does not give a whole answer, and was ignored")
    if layer:
        drawn = answer.find(layer, puzzle)
        if drawn is None:
            remarks.append("its answer layer holds marks but no finished answer; they were ignored")
        elif not _finished(puzzle, drawn):
            remarks.append("its answer layer is unfinished or wrong, so it is no stored solution")
            puzzle = replace(puzzle, drawn_answer=drawn)  # only the proved answer can tell which
        elif solution is None:
            solution = drawn
        elif solution != drawn:
            remarks.append("its answer layer differs from its answer check, and was ignored")
    return replace(puzzle, solution=solution, remarks=tuple(remarks))


def _finished(puzzle: Puzzle, drawn: Solution) -> bool:
    """A blank spot may be empty or just undecided, so with blanks only a valid answer counts."""
    draw = genre_of(puzzle).answer.draw
    full = len([*draw(puzzle, drawn)]) >= len([*draw(puzzle, (1,) * len(drawn))])
    return full or not violations(puzzle, drawn)
