"""The readings of a drawing whose genre is known: a rule for each mark, and rules with none.

Nothing here searches.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from math import dist
from typing import Any

from gridpress.formats.drawing.claims import without
from gridpress.inference.marks import MarkGroup, assumed_groups, groups_among, kinds_with_rules
from gridpress.inference.options import Ground, MarkMeaning, Options
from gridpress.kinds.colours import colour_of
from gridpress.kinds.picking import DECORATION, UNDRAWN
from gridpress.model.clock import Clock
from gridpress.model.notices import Notice
from gridpress.model.sheet import BLACK, Line, Mark, Shape

MOST_GROUPS = 100  # more are a picture, and no set of clues
LEAST_CONTRAST = 16  # between two colours that the eye tells apart, as a distance in RGB
FOG_KEY = f"{UNDRAWN}@fog"


@dataclass(frozen=True, slots=True)
class Reading:
    options: tuple[MarkMeaning, ...]
    named: tuple[str, ...] = ()  # rules with no marks, which the setter's words speak of
    borne_out: tuple[str, ...] = ()  # and those that only the stored solution does
    decoration: tuple[str, ...] = ()  # the keys of marks that the setter calls so
    unfogged: bool = False  # every clue under the fog is shown

    @property
    def news(self) -> list[MarkMeaning]:
        """What custom had not already settled."""
        return [option for option in self.options if option.is_news]

    @property
    def rules(self) -> list[str]:
        return [*self.named, *self.borne_out]

    @property
    def read_as(self) -> dict[str, list[str]]:
        meanings = {option.group.key: list(option.meaning) for option in self.news}
        meanings |= {key: list(DECORATION) for key in self.decoration}
        return meanings | ({FOG_KEY: ["harmless"]} if self.unfogged else {})

    @property
    def is_news(self) -> bool:
        return bool(self.news or self.rules or self.decoration or self.unfogged)

    @property
    def ground(self) -> Ground:
        """That of its weakest part."""
        grounds = [option.ground for option in self.news]
        return min((*grounds, Ground.SOLUTION if self.borne_out else Ground.WORDS))

    @property
    def splits_look_alikes(self) -> bool:
        """Whether it gives two rules to marks that no solver could tell apart. Which is which
        is then a part of the puzzle, and a proof of one choice is no proof of it.
        """
        pairs = combinations((each for each in self.options if each.group.marks), 2)
        return any(a.meaning != b.meaning and _look_alike(a.group, b.group) for a, b in pairs)

    def meaning(self, genre: str | None) -> dict[str, Any]:
        """What a puzzle file would say beside its `source:` to get this reading."""
        return {"genre": genre, "rules": self.rules, "read-as": self.read_as}

    @property
    def said(self) -> Notice:
        """As the command line would give it, or plainly: `black cages as killer`."""
        flags = [f"--read-as {key}={'+'.join(names)}" for key, names in self.read_as.items()]
        words = [f"{_marks(key)} as {' and '.join(names)}" for key, names in self.read_as.items()]
        if self.rules:
            flags.append(f"--rules {','.join(self.rules)}")
            words.append(f"the rule{'s' * (len(self.rules) > 1)} {', '.join(self.rules)}")
        return Notice(" ".join(flags), plain=", ".join(words))


def _look_alike(first: MarkGroup, second: MarkGroup) -> bool:
    a, b = (group.found[0].marks[0] for group in (first, second))
    if not (first.kind is second.kind and isinstance(a, Line) and isinstance(b, Line)):
        return False
    shades = (bytes.fromhex(colour_of(mark)[1:]) for mark in (a, b))
    pens = {mark.pen and replace(mark.pen, colour=BLACK) for mark in (a, b)}
    return len(pens) == 1 and dist(*shades) < LEAST_CONTRAST


def _marks(key: str) -> str:
    sort, _, pick = key.partition("@")
    if not pick:
        return sort
    return f"{pick} {sort}" if pick.replace("-", "").isalpha() else f"{sort} ({pick})"


class MarkReadings:
    """The ways to give every mark a meaning, the likeliest first. Raises OutOfTime."""

    def __init__(self, options: Options, clock: Clock) -> None:
        self.options, self.clock, self.puzzle = options, clock, options.puzzle
        marks = self.puzzle.unclaimed
        self.groups = list(groups_among(marks, kinds_with_rules(self.puzzle), self.puzzle))
        self.groups += options.stand_ins
        self._known: dict[object, list[MarkMeaning]] = {}
        self._dead_ends: set[tuple[Mark, ...]] = set()

    def __iter__(self) -> Iterator[tuple[MarkMeaning, ...]]:
        if self.strange() or len(self.groups) > MOST_GROUPS:
            return
        assumed = [self._options(group) for group in assumed_groups(self.puzzle)]
        for cover in self._covers(self.puzzle.unclaimed, self.groups):
            for doubled in filter(None, self._doubled(cover)):
                yield from product(*cover, doubled, *assumed)
            yield from product(*cover, *assumed)

    def _doubled(self, cover: Sequence[list[MarkMeaning]]) -> Iterator[list[MarkMeaning]]:
        """The rings that end lines may be clues of their own too, if the words plainly say so."""
        taken = [options[0].group for options in cover]
        for group in self.groups:
            rings = all(isinstance(mark, Shape) for mark in group.marks)
            if rings and all(g.kind is not group.kind and group.may_stand_beside(g) for g in taken):
                yield [each for each in self._options(group) if each.ground >= Ground.WORDS]

    def strange(self) -> set[Mark]:
        """The marks that look like no kind of clue."""
        return set(self.puzzle.unclaimed).difference(*(group.marks for group in self.groups))

    def _options(self, group: MarkGroup) -> list[MarkMeaning]:
        key = group.key, group.found
        if key not in self._known:
            self.clock.check()
            self._known[key] = self.options.of(group, self.groups)
        return self._known[key]

    def _covers(
        self, marks: Sequence[Mark], groups: Sequence[MarkGroup]
    ) -> Iterator[tuple[list[MarkMeaning], ...]]:
        """Groups that take each mark once. Of those that want one mark, the best grounded wins."""
        if not marks:
            yield ()
            return
        if tuple(marks) in self._dead_ends:
            return
        self.clock.check()
        # A line may be only a part of something, such as a thermometer's stem.
        first = next((mark for mark in marks if not isinstance(mark, Line)), marks[0])
        rivals = [own for g in groups if first in g.marks and (own := self._options(g))]
        reached: Ground | None = None
        for options in sorted(rivals, key=lambda own: (-own[0].ground, -len(own[0].group.marks))):
            if reached is not None and options[0].ground < reached:
                return
            taken = options[0].group
            rest = without(marks, taken.marks)
            for cover in self._covers(rest, self._regrouped(rest, groups, taken)):
                reached = options[0].ground
                yield options, *cover
        if reached is None:
            self._dead_ends.add(tuple(marks))

    def _regrouped(
        self, marks: Sequence[Mark], groups: Sequence[MarkGroup], taken: MarkGroup
    ) -> list[MarkGroup]:
        """Groups that are whole keep their keys, which tell apart the shades of one colour."""
        whole = [group for group in groups if group.may_stand_beside(taken)]
        left = (g for g in groups if g not in whole and not g.called)
        cut = dict.fromkeys(g.kind for g in left if g.marks - taken.marks)
        known = [group.found for group in whole]
        return whole + [g for g in groups_among(marks, cut, self.puzzle) if g.found not in known]
