"""What is asked of the generator, and a puzzle in the making."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.puzzles import genre_of, normalise


@dataclass(frozen=True, slots=True)
class Order:
    """Names are in their one spelling."""

    genre: str
    grid: Grid
    rules: tuple[str, ...] = ()
    difficulty: int | None = None  # stars; None takes whatever comes
    symmetry: str | None = None  # a name from `symmetry.SYMMETRIES`; None is the genre's habit
    every_clue: bool = False  # keep all the clues that could be spared
    total: bool = False  # give the total, where the genre has one to give
    seed: int = 0


@dataclass(frozen=True)
class Draft:
    """A normalised puzzle, and an answer that obeys it. There may be others."""

    puzzle: Puzzle
    solution: Solution

    @cached_property
    def answer(self) -> Mapping[Spot, int]:
        spots = genre_of(self.puzzle).answer.spots(self.puzzle)
        return dict(zip(spots, self.solution, strict=True))

    def with_clues(self, clues: Iterable[Clue]) -> "Draft":
        return Draft(normalise(replace(self.puzzle, clues=tuple(clues))), self.solution)
