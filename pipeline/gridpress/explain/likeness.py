"""Which conditions have the same predicate, so that one table serves them all, in any puzzle."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from gridpress.model.rule import Condition
from gridpress.rules.conditions import Distinct, Pair
from gridpress.rules.counting import Count, Unshaded
from gridpress.rules.dynasty import Apart
from gridpress.rules.liars import LiesWhenShaded
from gridpress.rules.loops import PassesOrMisses
from gridpress.rules.pearls import AtPearl
from gridpress.rules.repeats import OneUnshadedAtMost
from gridpress.rules.skyline import Seen


@dataclass(frozen=True, slots=True)
class Predicate:
    """A condition on some columns of a table. Equal ones allow the same rows."""

    likeness: Hashable
    places: tuple[int, ...]
    condition: Condition = field(compare=False)


def likeness(condition: Condition) -> Hashable:
    """All that `holds` reads besides the values. A condition not named here is like no other."""
    match condition:
        case Apart() | PassesOrMisses() | Unshaded() | Distinct() | OneUnshadedAtMost():
            return type(condition)
        case Count() | LiesWhenShaded() | Seen():
            return type(condition), condition.number
        case AtPearl():
            return type(condition), *condition.lengths
        case Pair():
            return type(condition), condition.allowed
    return condition
