"""What is known of a draft, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gridpress.model.clue import Clue
from gridpress.model.proof import Verdict
from gridpress.model.puzzle import Puzzle, Solution, Spot

Shown = str | int
"""A spot's value, as in `explain --json`."""


@dataclass(frozen=True, slots=True)
class Fix:
    """A change to the clues, and what was proved of the changed puzzle."""

    text: str  # such as "Add a 2 at r3c4."
    puzzle: Puzzle = field(repr=False)
    verdict: Verdict  # unique; only a mend may be multiple
    solution: Solution | None = field(repr=False)  # if it is unique
    places: tuple[str, ...]  # where the clues change
    symmetric: bool = False  # the clues had a pattern, and still have it


@dataclass(frozen=True, slots=True)
class Clash:
    """Clues that cannot all be met. None of them can be left out of it, if `minimal`."""

    clues: tuple[str, ...]  # such as "the 3 at r1c1"
    places: tuple[str, ...]
    minimal: bool
    fewest: bool  # proved: no smaller set clashes
    rules: tuple[str, ...] = ()  # the added rules that it needs, besides those of its clues


@dataclass(frozen=True, slots=True)
class Logic:
    """How far a person gets."""

    steps: int
    decides: Mapping[str, Shown]  # the spots that those steps settle, beyond the givens
    forced: int  # how many such spots all the solutions agree on
    total: int  # how many there are to fill
    difficulty: int  # the stars of those steps
    hardest: str  # their hardest technique
    finished: bool  # false if time ran out, so that logic may go further


@dataclass(frozen=True, slots=True)
class DraftReport:
    """`unknown` names each part that time did not allow. Such a part holds only what was proved."""

    puzzle: Puzzle = field(repr=False)  # with the meaning that was worked out for it, if any
    verdict: Verdict
    count: int | None = None  # None if the rules are in doubt
    exact: bool = False  # if not, there are at least `count`
    forced: Mapping[str, Shown] = field(default_factory=dict)
    values: Mapping[str, tuple[Shown, ...]] = field(default_factory=dict)
    fixes: tuple[Fix, ...] = ()
    smallest: bool = False  # no smaller set of added clues was passed over
    symmetry: str | None = None  # the pattern of the clues, named as for `generate`
    clash: Clash | None = None
    mends: tuple[Fix, ...] = ()  # single changes that give an impossible puzzle several solutions
    spare: tuple[Fix, ...] = ()
    logic: Logic | None = None
    unknown: tuple[str, ...] = ()  # of count, values, fixes, clash, spare and logic
    notes: tuple[str, ...] = ()
    inferred: Mapping[str, Any] | None = None
    seconds: float = 0.0

    # For showing it, and no part of the public interface.
    options: Mapping[Spot, tuple[int, ...]] = field(default_factory=dict, repr=False)
    unsettled: frozenset[Spot] = field(default=frozenset(), repr=False)  # may take other values
    ringed: tuple[Clue, ...] = field(default=(), repr=False)
