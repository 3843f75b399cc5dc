"""A deduction, and a step: a deduction as taken, with its routine consequences."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gridpress.explain.board import Masks, Part, Strikes

if TYPE_CHECKING:
    from gridpress.explain.reasoner import Reasoner


@dataclass(frozen=True, slots=True)
class Link:
    """One move of a chain. The last has no strikes: there, a condition breaks."""

    reasoner: "Reasoner"
    strikes: Strikes


@dataclass(frozen=True, slots=True)
class Deduction:
    technique: str
    weight: float  # how hard it is to see, from 1 up
    strikes: Strikes
    parts: tuple[Part, ...]  # with what is known so far, these alone imply the strikes
    digits: int = 0  # for a sudoku pattern: the mask of its digits,
    pattern: tuple[int, ...] = ()  # and its spots
    chain: tuple[Link, ...] = ()  # for a supposition: what would follow from the struck value


@dataclass(frozen=True, slots=True)
class Step:
    deduction: Deduction
    before: Masks
    after: Masks
    decided: tuple[int, ...]  # by the deduction itself
    followed: tuple[Link, ...]  # the routine consequences
    cleared: tuple[Part, ...]  # the groups from which a decided digit was struck
