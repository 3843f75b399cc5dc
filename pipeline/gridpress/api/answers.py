"""A solution as JSON, as text, or as the codes of a contest."""

from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of, violations


def answered(puzzle: Puzzle, solution: Solution) -> Puzzle:
    """A drawing's solution is in the form of the genre and layers that `verify` inferred."""
    if puzzle.genre:
        if puzzle.may_mean_more and len(solution) > len(genre_of(puzzle).answer.spots(puzzle)):
            from gridpress.inference import with_meaning

            return with_meaning(puzzle)
        return puzzle
    from gridpress.inference.readings import solved_by

    return solved_by(puzzle, solution)


def as_proved(puzzle: Puzzle, solution: Solution) -> Puzzle:
    """Also with the rules that `verify` inferred for its marks, if the solution obeys them."""
    if not (puzzle.genre and puzzle.unclaimed):
        return answered(puzzle, solution)
    from gridpress.inference import with_meaning

    read = with_meaning(puzzle)
    whole = len(solution) == len(genre_of(read).answer.spots(read))
    return read if read.understood and whole and not violations(read, solution) else puzzle


def to_json(puzzle: Puzzle, solution: Solution) -> object:
    """A solution in the form that `verify --json` gives."""
    puzzle = answered(puzzle, solution)
    return genre_of(puzzle).answer.to_json(puzzle, solution)


def to_text(puzzle: Puzzle, solution: Solution, *, like: Solution | None = None) -> str:
    """A solution as a puzzle file has it. A region that `like` has too gets the same label."""
    puzzle = answered(puzzle, solution)
    return "\n".join(genre_of(puzzle).answer.to_text_like(puzzle, solution, like or solution))


def solution_codes(puzzle: Puzzle, solution: Solution) -> dict[str, str]:
    """Such as {"row 2": "2013"}."""
    puzzle = answered(puzzle, solution)
    answer = genre_of(puzzle).answer
    return {str(code): answer.code(puzzle, solution, code) for code in puzzle.codes}
