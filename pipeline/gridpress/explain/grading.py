"""A score and stars, from the hardest steps of a path, how many there are, and the grid's size."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from gridpress.explain.steps import GIVENS, TakenStep
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of

NEARLY = 0.3  # a step this close to the hardest counts as one of the hardest
MOST_FOR_COUNT = 0.35  # less than the gap between two families of techniques
SEARCHING = 3.2  # what a step weighs beyond this is the trouble of finding it
FULL_SIZE = 64  # cells. A smaller grid has fewer places to search
FEWEST_FOR_FIVE = 25  # cells. A smaller grid soon yields to trial and error


@dataclass(frozen=True, slots=True)
class Grade:
    difficulty: int  # stars, from 1 to 5
    score: float
    hardest: str  # the technique


@dataclass(frozen=True, slots=True)
class Scale:
    """How weights become a score and stars, for puzzles of one genre and size."""

    thresholds: tuple[float, ...]  # the least scores for two stars and up
    share: float = 1  # of the trouble of searching

    @staticmethod
    def of(puzzle: Puzzle) -> "Scale":
        cells, stars = len(puzzle.grid.cells), genre_of(puzzle).stars
        return Scale(stars if cells >= FEWEST_FOR_FIVE else stars[:-1], min(1, cells / FULL_SIZE))

    @property
    def most_stars(self) -> int:
        return len(self.thresholds) + 1

    def scores(self, stars: int) -> tuple[float, float]:
        """The least score that earns so many stars, and the least that earns more."""
        bounds = (-inf, *self.thresholds, inf, inf)
        return bounds[stars - 1], bounds[stars]

    def ceiling(self, stars: int) -> float:
        """A path with a heavier step than this earns more stars."""
        beyond = self.scores(stars)[1] - 0.001
        return min(beyond, SEARCHING) + max(0, beyond - SEARCHING) / self.share

    def grade(self, steps: Iterable[TakenStep]) -> Grade:
        """No step is kept, as each holds a copy of the whole grid."""
        weighed = [(step.deduction.weight, step.deduction.technique) for step in steps]
        if not weighed:  # no spot takes an answer
            return Grade(1, 1.0, GIVENS)
        top, hardest = max(weighed, key=lambda each: each[0])
        count = sum(weight >= top - NEARLY for weight, _ in weighed)
        score = max(top, 1) + MOST_FOR_COUNT * (count - 1) / (count + 5)
        score = round(min(score, SEARCHING) + max(0, score - SEARCHING) * self.share, 2)
        return Grade(1 + bisect_right(self.thresholds, score), score, hardest)
