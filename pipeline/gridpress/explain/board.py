"""A puzzle as a person works on it: spots with candidates, and the small conditions between them.

Spots are numbered, and a spot's candidates are a mask in which bit v stands for the value v.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gridpress.explain.notes import Note, restated
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition, Rule
from gridpress.puzzles import domains_of, rules_of, values_of

Masks = Sequence[int]
Strikes = tuple[tuple[int, int], ...]
"""Spots, each with the mask of the candidates that it loses."""

OFF, ON, EITHER = 1, 2, 3  # the masks of a yes-or-no spot
CLOSED = 1  # the mask with which a spot starts if it takes no answer


@lru_cache(maxsize=4096)
def values_in(mask: int) -> tuple[int, ...]:
    return tuple(value for value in range(mask.bit_length()) if mask >> value & 1)


def mask_of(values: Iterable[int]) -> int:
    return sum(1 << value for value in set(values))


def is_open(mask: int) -> bool:
    return bool(mask & (mask - 1))


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """One condition, too small to split further."""

    rule: Rule
    condition: Condition
    spots: tuple[int, ...]  # in the condition's order

    @property
    def clues(self) -> Sequence[Clue]:
        return self.condition.cited()


class Board:
    def __init__(self, puzzle: Puzzle, solution: Solution) -> None:
        self.puzzle = puzzle
        self.values = values_of(puzzle)
        self.yes_or_no = self.values == range(2)
        domains = domains_of(puzzle)
        answer = dict(zip(domains, solution, strict=True))
        self.notes: dict[Spot, Note] = {}
        stated = [
            (rule, condition)
            for rule in rules_of(puzzle)
            for whole in rule.conditions(puzzle)
            for part in whole.parts()
            for condition in restated(part, self.notes)
        ]
        self.answer_size = len(answer)  # the notes are numbered after the answer's spots
        self.spots = [*answer, *self.notes]
        self.index = {spot: number for number, spot in enumerate(self.spots)}
        self.parts = [
            Part(rule, condition, tuple(map(self.index.__getitem__, condition.spots)))
            for rule, condition in stated
            if condition.spots
        ]
        notes = self.notes.values()
        self.domains = domains | {spot: note.values for spot, note in self.notes.items()}
        self.start = [(1 << each.stop) - (1 << each.start) for each in self.domains.values()]
        # The solution only spares us trying suppositions that must fail to fail. No step cites it.
        self.truth = [1 << value for value in (*solution, *(n.value_in(answer) for n in notes))]
