"""Which conditions have the same predicate, so that one table serves them all, in any puzzle."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from gridpress.model.rule import Condition
from gridpress.rules.counting.counts import Count, Unshaded
from gridpress.rules.counting.liars import LiesWhenShaded
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.latin.repeats import OneUnshadedAtMost
from gridpress.rules.loops.pearls import AtPearl
from gridpress.rules.loops.single import PassesOrMisses
from gridpress.rules.sight.skyline import Seen
from gridpress.rules.spacing import Apart
from gridpress.rules.variants.relations import Pair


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
