"""Reasoners for groups of cells in which no digit repeats."""

from collections.abc import Sequence

from gridpress.explain.reasoner import Known, Reasoner


def once_only(masks: Sequence[int]) -> tuple[int, int]:
    """The digits that have a place among these candidates, and those that have just one."""
    somewhere = twice = 0
    for mask in masks:
        twice |= somewhere & mask
        somewhere |= mask
    return somewhere, somewhere & ~twice


class NoRepeat(Reasoner):
    """A digit that is settled in one cell is struck from the others."""

    technique = "no repeat"
    routine = True

    def narrowed(self, known: Known) -> Sequence[int] | None:
        settled = [mask for mask in known if not mask & (mask - 1)]
        if len(set(settled)) < len(settled):
            return None
        free = ~sum(settled)
        return [mask & free if mask & (mask - 1) else mask for mask in known]


class OnlyPlace(Reasoner):
    """In a unit that must hold every digit, one with a single place goes there."""

    technique = "hidden single"

    def narrowed(self, known: Known) -> Sequence[int] | None:
        somewhere, once = once_only(known)
        if somewhere.bit_count() < len(known) or any((m & once).bit_count() > 1 for m in known):
            return None
        return [mask & once or mask for mask in known]
