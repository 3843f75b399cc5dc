"""What is asked of the generator, and a puzzle in the making."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from gridpress.generate.counts import ClueCount
from gridpress.generate.masks import Mask
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.puzzles import genre_of, normalise

MIDDLING = 3  # stars, which a draft misses as often from below as from above


@dataclass(frozen=True, slots=True)
class Spec:
    """What each puzzle is to be like. Names are in their one spelling."""

    genre: str
    grid: Grid
    rules: tuple[str, ...] = ()
    difficulty: int | None = None  # stars; None takes whatever comes
    symmetry: str | None = None  # a name from `symmetry.SYMMETRIES`; None is the usual one
    every_clue: bool = False  # keep all the clues that could be spared
    total: bool = False  # give the total, where the genre has one to give
    seed: int = 0
    each: int | None = None  # the whole puzzle's number, such as of stars in each row
    layout: str | None = None  # of a sudoku: "samurai", "jigsaw", "9x9 at r1c1 r7c7"
    letters: str = ""  # for the digits, or a word to hide
    picture: bytes | None = field(default=None, repr=False)  # the content of an image file
    counts: tuple[ClueCount, ...] = ()
    mask: Mask | None = None  # the cells that hold the clues


@dataclass(frozen=True)
class Draft:
    """A normalised puzzle, and an answer that obeys it. There may be others."""

    puzzle: Puzzle
    solution: Solution

    @staticmethod
    def of(puzzle: Puzzle, answer: Mapping[Spot, int]) -> "Draft":
        """Normalises the puzzle, whose clues may decide its spots. Those left out hold 0."""
        puzzle = normalise(puzzle)
        spots = genre_of(puzzle).answer.spots(puzzle)
        return Draft(puzzle, tuple([answer.get(spot, 0) for spot in spots]))

    @cached_property
    def answer(self) -> Mapping[Spot, int]:
        spots = genre_of(self.puzzle).answer.spots(self.puzzle)
        return dict(zip(spots, self.solution, strict=True))

    def with_clues(self, clues: Iterable[Clue]) -> "Draft":
        return Draft.of(replace(self.puzzle, clues=tuple(clues)), self.answer)
