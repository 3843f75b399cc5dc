"""Which of a proof's notes a build passes on. A hundred puzzles' notes must stay readable."""

from collections.abc import Sequence

from gridpress.formats.drawing.meaning import custom_remarks
from gridpress.model.notices import Notice
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.prose import mentions, unaccounted
from gridpress.solve.doubts import without_form


def worth_a_warning(puzzle: Puzzle, notes: Sequence[str]) -> list[str]:
    """For a proved puzzle. Marks that were read by custom need no warning if that is borne out."""
    usual = custom_remarks(puzzle.assumed) if puzzle.assumed and _borne_out(puzzle) else []
    return [note for note in notes if note not in usual]


def _borne_out(puzzle: Puzzle) -> bool:
    """By the test that an inferred reading must pass, not to be called a guess."""
    if puzzle.solution is not None and not unaccounted(puzzle):
        return True
    stated = {each.rule for each in mentions(puzzle) if each.plain and not each.negated}
    return stated.issuperset(puzzle.assumed)


def in_brief(notes: Sequence[str]) -> list[str]:
    """For a puzzle that is not proved. The form to fill in would take a screen for each."""
    kept = without_form(notes)
    advice = Notice("'gridpress verify' lists what its marks could mean", plain="")
    return [*kept, advice] if len(kept) < len(notes) else kept
