"""Setters for the rules that a sudoku may add."""

from gridpress.generate.order import Order
from gridpress.generate.setter import Setter
from gridpress.generate.setters.variants.base import WholeGrid
from gridpress.generate.setters.variants.cages import Cages
from gridpress.generate.setters.variants.figures import Figures
from gridpress.generate.setters.variants.margins import LittleKillers, OutsideNumbers
from gridpress.generate.setters.variants.marks import EdgeMarks, Parity, Quadruples
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES, find_rule
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.rules.variants import VARIANTS

_WITH_CLUES = (Cages, Figures, OutsideNumbers, LittleKillers, EdgeMarks, Parity, Quadruples)

SETTERS: dict[str, type[Setter]] = {
    **{r.name: WholeGrid for r in VARIANTS if not r.reads and r.name != Doppelganger.name},
    **{name: setter for setter in _WITH_CLUES for name in setter.serves},
}


def check(order: Order, blank: Puzzle) -> None:
    """Raises InputError for rules that cannot be generated, alone or together."""
    genre = GENRES[order.genre]
    possible = [rule.name for rule in genre.variants if rule.name in SETTERS or not rule.reads]
    for name in order.rules:
        rule = find_rule(genre, name)
        if rule.name not in possible:
            raise InputError(
                f"puzzles with the rule {rule.name} cannot be generated; the rules that can are "
                + ", ".join(sorted(possible))
            )
        rule.check(blank)
    if {"xv", "negative-xv", "difference", "non-consecutive"} <= set(order.rules):
        raise InputError(
            "negative-xv and non-consecutive cannot be generated together with both their marks: "
            "a 2 beside a 3 would need a V and a dot in one place"
        )
