"""Setters for the rules that a puzzle may add."""

from gridpress.generate.setter import Setter
from gridpress.generate.setters.variants.base import WholeGrid
from gridpress.generate.setters.variants.cages import CageTiling
from gridpress.generate.setters.variants.figures import Figures
from gridpress.generate.setters.variants.margins import DiagonalSums, MarginNumbers
from gridpress.generate.setters.variants.marks import (
    CircleMarks,
    CornerDigits,
    EdgeMarks,
    GreyDotMarks,
    ParityMarks,
    SignMarks,
)
from gridpress.generate.setters.variants.patches import CagesWithSigns, MagicPatches, SignedCages
from gridpress.generate.spec import Spec
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles import GENRES, find_rule
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.rules.loops.rooms import SkipRooms
from gridpress.rules.loops.single import FullLoop

_WITH_CLUES = (
    CageTiling,
    Figures,
    MarginNumbers,
    DiagonalSums,
    EdgeMarks,
    SignMarks,
    ParityMarks,
    CornerDigits,
    CircleMarks,
    GreyDotMarks,
    SignedCages,
    CagesWithSigns,
    MagicPatches,
)


def _setter(rule: Rule) -> type[Setter] | None:
    if rule.reads:
        return next((setter for setter in _WITH_CLUES if rule.name in setter.serves), None)
    # These say what an answer is, so the genre's own setter sees to them.
    return None if isinstance(rule, Doppelganger | FullLoop | SkipRooms) else WholeGrid


def setters_for(spec: Spec) -> list[type[Setter]]:
    found = (_setter(find_rule(GENRES[spec.genre], name)) for name in spec.rules)
    return list(dict.fromkeys(filter(None, found)))


def check(spec: Spec, blank: Puzzle) -> None:
    """Raises InputError for rules that cannot be generated, alone or together."""
    genre = GENRES[spec.genre]
    possible = [rule.name for rule in genre.variants if _setter(rule) or not rule.reads]
    for name in spec.rules:
        rule = find_rule(genre, name)
        if name not in possible:
            raise InputError(
                f"puzzles with the rule {rule.name} cannot be generated; the rules that can are "
                + ", ".join(sorted(possible))
            )
        rule.check(blank)
    if {"xv", "negative-xv", "difference", "non-consecutive"} <= set(spec.rules):
        raise InputError(
            "negative-xv and non-consecutive cannot be generated together with both their marks: "
            "a 2 beside a 3 would need a V and a dot in one place"
        )
