"""One puzzle on a screen: its words as text, and its pictures as SVG."""

from gridpress import explain
from gridpress.book import screen
from gridpress.book.screen import ShownDraft, ShownPuzzle, ShownWalkthrough
from gridpress.drafting.report import DraftReport
from gridpress.inference import prepared
from gridpress.model.proof import DEFAULT_TIMEOUT, Proof
from gridpress.model.puzzle import Puzzle


def show_puzzle(puzzle: Puzzle, proof: Proof | None = None) -> ShownPuzzle:
    """Its grids and its rules, as far as this proof bears them out. It solves nothing."""
    return screen.shown_puzzle((proof and proof.puzzle) or puzzle, proof)


def show_walkthrough(
    puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT, *, infer: bool = True
) -> ShownWalkthrough:
    """Raises NotExplained, as `explain` does."""
    return screen.shown_walkthrough(explain.explain(*prepared(puzzle, timeout, infer)))


def show_draft(report: DraftReport) -> ShownDraft:
    return screen.shown_draft(report)
