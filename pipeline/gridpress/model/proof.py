"""What the verifier found out about a puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # `--help` needs this module, and should not wait for the whole model
    from gridpress.model.puzzle import Puzzle, Solution

DEFAULT_TIMEOUT = 60.0  # seconds for one puzzle


class Verdict(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    MISMATCH = "mismatch"  # unique, but the stored solution differs
    UNVERIFIED = "unverified"
    TIMEOUT = "timeout"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Proof:
    verdict: Verdict
    solutions: tuple["Solution", ...] = ()  # at most two
    seconds: float = 0.0
    notes: tuple[str, ...] = ()
    out_of_time: bool = False  # so more time may give another verdict, or other notes
    inferred: Mapping[str, Any] | None = field(default=None, hash=False)
    """The `genre`, `rules` and `read-as` that were worked out for a drawing."""
    guess: bool = False  # only uniqueness speaks for what was inferred
    puzzle: "Puzzle | None" = field(default=None, repr=False)  # the drawing, read as was inferred

    @property
    def solution(self) -> "Solution | None":
        """The solution, only if it may be presented as such."""
        return self.solutions[0] if self.verdict is Verdict.UNIQUE else None
