"""A Puzzle is meaning: a grid, clues, rules, and whatever else its source held."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from gridpress.model.board import Board
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Edge, Grid
from gridpress.model.overlap import OverlappingGrids
from gridpress.model.sheet import Mark, Ruling

if TYPE_CHECKING:
    from gridpress.model.rule import Rule

CellIn = tuple[int, int, str]
"""A cell's row and column, and the key of a layer that lies over the cell's digit."""

Spot = Cell | Edge | CellIn
"""One thing that the solver decides: a cell's shade or digit, or whether a loop takes an edge."""

Solution = tuple[int, ...]
"""A value for each spot of the answer, layer by layer. Shaded and on the loop are 1.

A stored solution may stop short of the layers that its puzzle has added to the genre's.
"""

ReadAs = Mapping[str, tuple[str, ...]]
"""The meaning that a drawing lacks: rules by sort of mark, like {"outside": ("skyscrapers",)}."""


@dataclass(frozen=True, slots=True)
class Code:
    """A row or column that solvers send in to show that they have finished."""

    axis: Literal["row", "column"]
    index: int

    def __str__(self) -> str:
        return f"{self.axis} {self.index + 1}"


@dataclass(frozen=True, slots=True)
class About:
    title: str | None = None
    author: str | None = None
    date: str | None = None
    url: str | None = None
    difficulty: str | None = None  # as the setter gave it: "3", "hard"
    notes: str | None = None
    prose: str | None = None  # the setter's own rule text, which `puzzles.prose` reads


@dataclass(frozen=True, slots=True)
class Unread:
    """What a link holds beside its drawing, and only a genre can give a meaning."""

    tags: tuple[str, ...] = ()  # the editor's names for the genre and its variants
    board: str | None = None  # the genre that the editor's grid is made for
    check: tuple[Mark, ...] | None = None  # the answer that the answer check accepts
    answer: tuple[Mark, ...] = ()  # the answer layer, which may be mere scribbles


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Readers finish with `normalise`, which checks a puzzle and gives it one spelling."""

    genre: str | None  # None is a drawing that nobody has given a meaning
    grid: Grid
    clues: tuple[Clue, ...] = ()
    rules: tuple[str, ...] = ()  # variant rules for the whole grid; clues name their own
    about: About = About()
    codes: tuple[Code, ...] = ()
    solution: Solution | None = None  # the source's claim: always checked, never printed
    letters: str = ""  # what is written for the digits from 1 up, if not their numbers
    overlap: OverlappingGrids | None = None  # where the board is made of several grids

    unclaimed: tuple[Mark, ...] = ()  # drawn but not understood: they print, and bar a proof
    unknown: tuple[str, ...] = ()  # the same for facts that draw nothing, each as a phrase
    decoration: tuple[Mark, ...] = ()  # drawn, and known to mean nothing
    ruling: Ruling | None = None  # the author's grid, where it is not the genre's

    stated: bool = field(default=False, compare=False)  # a user, not a guess, gave the meaning
    remarks: tuple[str, ...] = field(default=(), compare=False)  # the reader's warnings
    assumed: tuple[str, ...] = field(default=(), compare=False)  # rules read by custom alone
    drawn_answer: Solution | None = field(default=None, compare=False)  # wrong, or just unfinished
    unread: Unread = field(default=Unread(), compare=False)  # of a drawing with no genre
    used_keys: frozenset[str] | None = field(default=None, compare=False)
    """The `read-as` keys that picked something, once a reader has applied them to its marks."""
    closed: frozenset[Cell] = field(default=frozenset(), compare=False)  # set by `normalise`
    doubts: tuple[str, ...] = field(default=(), compare=False)
    """Clues that look like slips, which bar a proof. `normalise` finds them afresh each time, so
    they follow the clues into any format, and go when the clues are mended."""

    defined: tuple["Rule", ...] = ()  # the setter's own rules, which join the genre's variants
    drawn: tuple[Mark, ...] = field(default=(), compare=False, repr=False)
    """A link's marks before any was claimed, which show what colour the setter gave each clue."""

    @property
    def board(self) -> Board:
        return Board.of(self.grid, self.closed)

    def of_kind(self, kind: str) -> list[Clue]:
        return [clue for clue in self.clues if clue.kind == kind]

    def read_by(self, rule: str) -> list[Clue]:
        return [clue for clue in self.clues if rule in clue.rules]

    @property
    def all_read(self) -> bool:
        """Whether its genre, clues and rules are all that there is to it."""
        return self.genre is not None and not self.unclaimed and not self.unknown

    @property
    def may_mean_more(self) -> bool:
        """Whether it is a drawing whose meaning nobody has given in full."""
        drawn = self.used_keys is not None
        return self.genre is None or bool(self.unclaimed) or (drawn and not self.stated)

    @property
    def understood(self) -> bool:
        return self.all_read and not self.doubts


def rules_named(puzzle: Puzzle) -> set[str]:
    """By the puzzle itself, or by any of its clues."""
    return {*puzzle.rules, *[name for clue in puzzle.clues for name in clue.rules]}
