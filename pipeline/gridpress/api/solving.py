"""How a person solves a puzzle, and how hard that is, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Puzzle

if TYPE_CHECKING:
    from gridpress.explain import Grade, Walkthrough


@dataclass(frozen=True, slots=True)
class Step:
    technique: str
    text: str
    clues: tuple[str, ...]
    decides: Mapping[str, str | int]
    removes: Mapping[str, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Explanation:
    steps: tuple[Step, ...]
    grade: "Grade"


def summary(walkthrough: "Walkthrough") -> Explanation:
    steps = (Step(s.technique, s.text, s.clues, s.decides, s.removes) for s in walkthrough.steps)
    return Explanation(tuple(steps), walkthrough.grade)


def explain(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Explanation:
    """Raises NotExplained unless the puzzle is proved unique, and solved in time."""
    from gridpress.explain import explain as walk

    return summary(walk(puzzle, timeout))


def grade(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> "Grade":
    """Raises NotExplained, as `explain` does."""
    from gridpress.explain import grade as measure

    return measure(puzzle, timeout)
