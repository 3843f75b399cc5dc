"""A score and stars, from the hardest steps of a path and how many of them there are."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from gridpress.explain.steps import GIVENS, TakenStep
from gridpress.model.genre import Genre

NEARLY = 0.3  # a step this close to the hardest counts as one of the hardest
MOST_FOR_COUNT = 0.35  # less than the gap between two families of techniques


@dataclass(frozen=True, slots=True)
class Grade:
    difficulty: int  # stars, from 1 to 5
    score: float
    hardest: str  # the technique


def grade_of(steps: Iterable[TakenStep], genre: Genre) -> Grade:
    """No step is kept, as each holds a copy of the whole grid."""
    weighed = [(step.deduction.weight, step.deduction.technique) for step in steps]
    if not weighed:  # no spot takes an answer
        return Grade(1, 1.0, GIVENS)
    top, hardest = max(weighed, key=lambda each: each[0])
    count = sum(weight >= top - NEARLY for weight, _ in weighed)
    score = round(max(top, 1) + MOST_FOR_COUNT * (count - 1) / (count + 5), 2)
    return Grade(1 + bisect_right(genre.stars, score), score, hardest)
