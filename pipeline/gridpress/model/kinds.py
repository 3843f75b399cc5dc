"""What clue kinds implement. They own notation and looks, and state no rule."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from gridpress.model.clue import Clue, Value
from gridpress.model.grid import Grid
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark
from gridpress.model.turn import Turn


@dataclass(frozen=True, slots=True)
class Found:
    """Clues recognised in a drawing, as yet without rules, and the marks they account for."""

    clues: tuple[Clue, ...]
    marks: tuple[Mark, ...]
    pieced: bool = False  # the lines fork or meet, so where each one runs is a guess
    crossed: bool = False  # pieced, but only by going straight over one another
    whole: "Found | None" = None  # pieced by forks alone: the same marks as one clue
    called: tuple[str, ...] = ()  # of a stand-in: the words for its mark, such as "square"


class ClueKind(ABC):
    name: str  # what `Clue.kind` holds
    key: str  # where a puzzle file lists such clues, and what `read-as` calls their marks
    other_keys: tuple[str, ...] = ()  # which a puzzle file may use in its place
    value_key: str = "value"  # what a puzzle file calls the clue's value, such as "sum"
    valued = True  # whether a clue may have a value, under a rule with no `own_value`
    labelled: bool = False  # whether text may stand in place of that value, and mean nothing
    open: bool = True  # whether `?` leaves that value open, and does not give the usual one
    disjoint: bool = False  # whether a cell may belong to only one clue of this kind
    closes: bool = False  # whether its cells take no answer, like Kakuro's blocks
    only_drawn: bool = False  # whether its clues may mean nothing, so that no rule need read them
    one_line: bool = False  # whether it is one value for the whole puzzle, typed after its key
    heading: int = 0  # the margin's rows and columns that people type and draw inside the grid
    alike: bool = False  # whether its clues look the same whichever rule reads them
    default_rule: str = ""  # reads a clue that names no rule
    mimics: bool = False  # whether an editor may reduce its marks to those of another kind
    shares_symbols: bool = False  # whether one of its symbols may serve another such kind too
    stands_for: tuple["ClueKind", ...] = ()  # kinds whose rules `read-as` may give its marks
    zero_is_blank: bool = False  # whether a text grid may have 0 for its empty cells
    sides: Mapping[str, str] = {}  # keys of a file that each hold one margin's clues, and its side
    sample: Clue | None = None  # for a legend: a clue in the first three cells of a row

    @abstractmethod
    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        """The marks for all of a puzzle's clues of this kind."""

    @abstractmethod
    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """The marks that look like this kind. A doubtful one is left for the user to explain."""

    @abstractmethod
    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        """The clue in its one spelling. Raises InputError if it is malformed."""

    def checklist(self, clues: Sequence[Clue], puzzle: Puzzle, compact: bool) -> Iterable[Mark]:
        """Pieces for a solver to tick off, under the grid. Small pictures go without them.

        They are `compact` on a page, but an editor may have only one size for each symbol.
        """
        return ()

    def doubt(self, clue: Clue) -> str | None:
        """Why a normalised clue looks like a slip, and what to do. It bars a proof."""
        return None

    def remark(self, typed: Clue, clue: Clue) -> str | None:
        """What the user should know about how a clue as it was typed became this one."""
        return None

    def parse(self, token: str) -> Value:
        """The value that a puzzle file spells so. A kind with a type of its own overrides this."""
        if re.fullmatch(r"-?[0-9]{1,18}", token):
            return int(token)
        return None if token == "?" else token

    def token(self, value: Value) -> str:
        return "?" if value is None else str(value)

    def lettered(self, letters: str) -> "ClueKind":
        """The kind as it is read and written in a puzzle that has these letters for digits."""
        return self

    def customary(self, marks: Sequence[Mark], grid: Grid) -> Iterable[Found]:
        """Of what `find` gives, that which players take for `default_rule` without being told."""
        return ()

    def stand_ins(self, marks: Sequence[Mark], grid: Grid) -> Iterable[Found]:
        """Marks of another look, which are such clues only if words or their places say so."""
        return ()

    def pieces(self, clue: Clue) -> Iterable[Clue]:
        """The clues that one entry stands for, where it may list several at once."""
        return (clue,)

    def respelt(self, clues: Sequence[Clue]) -> Sequence[Clue]:
        """All a puzzle's clues in order, where what one of ours means depends on the others."""
        return clues

    def words(self) -> Sequence[Message]:
        """Those that `draw` writes, which a book may translate. Their keys begin `caption-`."""
        return ()

    def describe(self, clue: Clue) -> Message:
        """Words for a message, such as "the 3 at r1c1"."""
        return say(
            "clue", "the {kind} at {cell}", kind=word(self.name.replace("-", " ")), cell=clue.place
        )

    def turned(self, clues: Sequence[Clue], turn: Turn) -> Iterable[Clue]:
        """All of a puzzle's clues of this kind, turned. A value with a direction must turn too."""
        return [replace(c, cells=turn.cells(c.cells), origin=turn.cells(c.origin)) for c in clues]

    def candidates(self, puzzle: Puzzle) -> Iterable[Iterable[Clue]]:
        """For generating: for each place, the clues that could stand there, likeliest first."""
        return ()

    def emptied(self, clue: Clue) -> Clue | None:
        """For generating: what stays of a clue that closes its cell, if its value is spared."""
        return None

    def implied(self, puzzle: Puzzle, answer: Sequence[Mark]) -> Iterator[tuple[Clue, str]]:
        """For a source that lacks a clue it needs: what its title or answer says, and which."""
        return iter(())

    def usual(self, grid: Grid) -> tuple[Clue, ...]:
        """The clues that go without saying where a format is silent, such as a sudoku's boxes."""
        return ()

    def usual_in(self, puzzle: Puzzle) -> tuple[Clue, ...]:
        """As `usual`, for a puzzle that may have overlapping grids."""
        return self.usual(puzzle.grid)


class CellKind(ClueKind):
    """A kind with at most one clue to a cell, written as one token of a text grid."""

    key = "grid"
    disjoint = True

    @abstractmethod
    def parse(self, token: str) -> Value:
        """The value of a token that is not blank. Raises InputError."""
