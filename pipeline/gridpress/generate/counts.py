"""How many clues of some sort a puzzle is to have: the request, and which clues it means."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError

Amount = int | str | tuple[int, int]
"""Like 45, "45-50" or (45, 50)."""

Amounts = Amount | Mapping[str, Amount]
"""Of the genre's own clues, or by rule: "20-25, thermometer=4" or {"thermometer": 4}."""


@dataclass(frozen=True, slots=True, order=True)
class ClueCount:
    """Of the clues that one variant rule reads, or else of the genre's own clues of one kind."""

    rule: str
    kind: str
    least: int
    most: int

    def counts(self, clue: Clue) -> bool:
        if self.rule:
            return self.rule in clue.rules
        return clue.kind == self.kind and not clue.rules and clue.value is not None

    def among(self, clues: Iterable[Clue]) -> int:
        return sum(map(self.counts, clues))

    def miss(self, found: int) -> int:
        """Above 0 for too many, and below 0 for too few."""
        return max(0, found - self.most) - max(0, self.least - found)

    @property
    def span(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}-{self.most}"

    @property
    def noun(self) -> str:
        return "givens" if self.kind == GIVENS.name else f"{self.rule} clues".strip()

    @property
    def option(self) -> str:
        return f"--clues {self.rule}={self.span}" if self.rule else f"--{self.noun} {self.span}"

    def __str__(self) -> str:
        return f"{self.span} {self.noun}"


def span_of(amount: Amount) -> tuple[int, int]:
    text = "-".join(map(str, amount)) if isinstance(amount, tuple | list) else str(amount)
    if not (found := re.fullmatch(r"\s*([0-9]{1,5})\s*(?:[-–]\s*([0-9]{1,5})\s*)?", text)):
        raise InputError(f"'{text[:20]}' is no number of clues; write one like 45, or 45-50")
    least, most = int(found[1]), int(found[2] or found[1])
    if least > most:
        raise InputError(f"write the smaller number of clues first: {most}-{least}")
    return least, most


def by_rule(amounts: Amounts) -> list[tuple[str, Amount]]:
    """The genre's own clues have no rule's name."""
    if isinstance(amounts, Mapping):
        return list(amounts.items())
    if not isinstance(amounts, str):
        return [("", amounts)]
    parts = (part.rpartition("=") for part in amounts.split(","))
    return [(rule.strip(), amount) for rule, _, amount in parts]


def can_total(sizes: Sequence[int], count: ClueCount) -> bool:
    """Whether some of the groups of these sizes make up such a count."""
    totals = {0}
    for size in sizes:
        totals |= {total + size for total in totals if total + size <= count.most}
    return max(totals) >= count.least
