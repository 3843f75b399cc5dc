"""A reasoner says what one condition, or a small group, rules out given the candidates.

Spots are numbered, and a spot's candidates are a mask in which bit v stands for the value v.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING

from gridpress.model.message import Message

if TYPE_CHECKING:
    from gridpress.model.reasoning import Premise, Scene

Masks = Sequence[int]
Known = tuple[int, ...]
"""The masks of a reasoner's own spots."""

Strikes = tuple[tuple[int, int], ...]
"""Spots, each with the mask of the candidates that it loses."""

OFF, ON, EITHER = 1, 2, 3  # the masks of a yes-or-no spot
CLOSED = 1  # the mask with which a spot starts if it takes no answer
MEMORY = 200_000  # masks, in all the questions whose answers one reasoner keeps
UNASKED: Strikes = ((-1, 0),)


@lru_cache(maxsize=4096)
def values_in(mask: int) -> tuple[int, ...]:
    return tuple(value for value in range(mask.bit_length()) if mask >> value & 1)


def mask_of(values: Iterable[int]) -> int:
    return sum(1 << value for value in set(values))


def is_open(mask: int) -> bool:
    return bool(mask & (mask - 1))


def once_only(masks: Masks) -> tuple[int, int]:
    """The values that have a place among these candidates, and those that have just one."""
    somewhere = twice = 0
    for mask in masks:
        twice |= somewhere & mask
        somewhere |= mask
    return somewhere, somewhere & ~twice


def after(masks: Masks, strikes: Strikes) -> list[int]:
    left = list(masks)
    for spot, struck in strikes:
        left[spot] &= ~struck
    return left


class Reasoner(ABC):
    technique = "single clue"
    weight = 1.0  # how hard its deductions are to see, from 1 up
    routine = False  # too plain to be a step of its own
    wide = False  # it reads the whole board, so a chain asks it last
    in_chains = True  # whether it is quick and plain enough to ask within a supposition
    partial = False  # it misses some of what its condition implies, so a table must back it up
    counts = False  # it adds up its spots, so it is worth weighing with its neighbours

    def __init__(self, premises: Sequence["Premise"]) -> None:
        self.premises = tuple(premises)
        every = premises[0].spots if len(premises) == 1 else [s for p in premises for s in p.spots]
        self.spots = spots = tuple(dict.fromkeys(every))
        self.known: Callable[[Masks], Known] = (
            itemgetter(*spots) if spots[1:] else lambda masks: (masks[spots[0]],)
        )
        self.answers: dict[Known, Strikes | None] = {}

    @abstractmethod
    def narrowed(self, known: Known) -> Sequence[int] | None:
        """The same masks with the impossible values taken out, or None."""

    def look(self, masks: Masks) -> Strikes | None:
        """The candidates ruled out, or None if the conditions can no longer be met."""
        known = self.known(masks)
        if (strikes := self.answers.get(known, UNASKED)) is not UNASKED:
            return strikes
        return self.answer(known)

    def answer(self, known: Known) -> Strikes | None:
        """As `look`, for a question that is not yet among the `answers`."""
        if len(self.answers) * len(known) > MEMORY:
            self.answers.clear()
        kept = self.narrowed(known)
        strikes: Strikes | None = None
        if kept is known or (kept is not None and tuple(kept) == known):
            strikes = ()
        elif kept is not None and all(kept):
            each = zip(self.spots, known, kept, strict=True)
            strikes = tuple([(spot, was & ~now) for spot, was, now in each if was != now])
        self.answers[known] = strikes
        return strikes

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """Those of its strikes that are easiest to see, and their weight as a step."""
        return self.weight, strikes

    def reasons(self, scene: "Scene") -> list[Message]:
        """As `Condition.reasons`, and asked first. Only the clues that it names are cited."""
        return []

    def briefly(self, scene: "Scene") -> Message | None:
        """One clause for a move in a chain of digits, if "r1c1 is 3 (row 1)" would not do."""
        return None
