"""A solution as JSON, as text, or as the codes of a contest."""

from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of


def to_json(puzzle: Puzzle, solution: Solution) -> object:
    """A solution in the form that `verify --json` gives."""
    return genre_of(puzzle).answer.to_json(puzzle, solution)


def to_text(puzzle: Puzzle, solution: Solution, *, like: Solution | None = None) -> str:
    """A solution as a puzzle file has it. A region that `like` has too gets the same label."""
    return "\n".join(genre_of(puzzle).answer.to_text_like(puzzle, solution, like or solution))


def solution_codes(puzzle: Puzzle, solution: Solution) -> dict[str, str]:
    """Such as {"row 2": "2013"}."""
    answer = genre_of(puzzle).answer
    return {str(code): answer.code(puzzle, solution, code) for code in puzzle.codes}
